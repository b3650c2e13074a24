"""One game, from a new campaign to undoing all of it. It depends on nothing but its ruleset, seed and number."""

import os
import tempfile
from contextlib import suppress
from random import Random
from typing import NamedTuple

import rulewright

from . import history
from .canaries import Eavesdropper
from .client import REFEREE, Client, Failed
from .hands import Blinded, Hands
from .ledger import Ledger
from .moves import Robot
from .reach import Reach, request

LENGTH = 500  # moves in a game, before it is wound up
_LESSONS = 32
_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # saves would spend their time waiting for a disk


class Finding(NamedTuple):
    """Those with the same `kind` and `where` are taken to have one cause."""

    kind: str
    where: str
    detail: str
    move: int


class Played(NamedTuple):
    moves: int
    findings: list[Finding]
    reached: set[tuple[str, str]]


def play(ruleset, seed, number, length=LENGTH, tell=lambda line: None):
    """`tell` takes a line for each move."""
    random, findings, hands = Random(f"{seed} {number}"), [], None
    rules = rulewright.load(ruleset)._rules

    def found(kind, where, detail):
        findings.append(Finding(kind, where, detail, hands.moves if hands else 0))
        tell(f"   FOUND {kind}: {where}")

    reach, ledger = Reach(rules), Ledger()
    eavesdropper = Eavesdropper(rules, ledger, found)
    with (
        tempfile.TemporaryDirectory(dir=_MEMORY) as folder,
        Client(os.path.join(folder, "robot.campaign"), found, eavesdropper) as client,
        suppress(Blinded),
    ):
        eavesdropper.client, options = client, _options(rules, random)
        tell(f"options: {options}")
        rulewright.Campaign.new(client.path, ruleset, options=options).close()
        client.sit()
        hands = Hands(client, random, reach, ledger, found, tell)
        try:
            _play(Robot(hands, _lessons(rules, seed, number)), hands, length, number)
        except Failed as failed:  # outside any move, as when the sheets' values are read
            hands.judge(failed, "looking at the game")
    reach.reached |= {request(*each) for each in client.served}
    return Played(hands.moves if hands else 0, findings, reach.reached)


def _play(robot, hands, length, number):
    start = history.snapshot(hands)
    robot.begin(with_a_fight=number % 2 == 0)
    while hands.moves < length:
        robot.move()
    robot.make("end_fights")
    hands.send(REFEREE, "watch", running=False)
    history.there_and_back(hands, start)
    history.reopen(hands)


def _options(rules, random):
    """Every other game or so is played by the book."""
    choices = {
        word: [True, False] if option.type.kind == "bool" else option.type.path
        for word, option in rules.options.items()
        if option.type.kind in ("bool", "choice")
    }
    share = random.choice([0, 0.5])
    return {word: random.choice(among) for word, among in choices.items() if random.random() < share}


def _lessons(rules, seed, number):
    """The games of one seed work through the procedures and entries in turn, with no need to hear of one another."""
    lessons = set()
    for names in (
        list(rules.procedures),
        [".".join(kind.type.path) for kind in rules.kinds if kind.type.kind != "sheet"],
    ):
        Random(seed).shuffle(names)
        lessons |= {names[(number * _LESSONS + place) % len(names)] for place in range(_LESSONS) if names}
    return lessons
