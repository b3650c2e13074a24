"""Plays at the table at random, and exits with 1 if it finds anything. Run it as `python -m tests.robot`."""

import argparse
import gc
import os
import secrets
import shlex
import sys
import textwrap
import time
from collections import Counter, defaultdict
from itertools import count, islice
from multiprocessing import Pool
from pathlib import Path

import rulewright
from rulewright.base.host import allow_depth
from rulewright.frontend.source.files import shipped

from .game import LENGTH, play
from .moves import PARTS, WEIGHTS
from .reach import missed

VAULT = os.path.relpath(Path(__file__).with_name("vault.yaml"))


class Report:
    """Prints a finding when it is first met."""

    def __init__(self, seed, length):
        self.seed, self.length = seed, length
        self.counts, self.moves, self.reached = Counter(), Counter(), defaultdict(set)

    def add(self, ruleset, number, played):
        self.moves[ruleset] += played.moves
        self.reached[ruleset] |= played.reached
        for kind, where, detail, move in played.findings:
            self.counts[ruleset, kind, where] += 1
            if self.counts[ruleset, kind, where] == 1:
                length = "" if self.length == LENGTH else f" --length {self.length}"
                print(f"FOUND in {ruleset}, seed {self.seed}, game {number}, move {move}: {kind}: {where}")
                print(textwrap.indent(detail, "    "))
                replay = f"python -m tests.robot {shlex.quote(ruleset)} --seed {self.seed} --replay {number}{length}"
                print(f"    replay: {replay}\n", flush=True)

    def list_the_missed(self):
        moves = {("move", name.replace("_", " ")) for name in [*WEIGHTS, *PARTS]}
        for ruleset, reached in self.reached.items():
            never = sorted(missed(rulewright.load(ruleset)._rules, reached) | (moves - reached))
            print(f"{ruleset}: {self.moves[ruleset]:,} moves")
            for sort in ("procedure", "action", "question", "move", "request"):
                if names := [name for its_sort, name in never if its_sort == sort]:
                    line = f"{sort}s never reached ({len(names)}): {', '.join(names)}"
                    print(textwrap.fill(line, 120, initial_indent="  ", subsequent_indent="    "))

    def sum_up(self, seconds):
        for (ruleset, kind, where), times in sorted(self.counts.items()):
            print(f"{times:6,} × {ruleset}: {kind}: {where}")
        print(f"seed {self.seed}: {self.moves.total():,} moves in {seconds:.0f} s, {len(self.counts)} findings")


def _games(rulesets):
    """Each ruleset with the number of its game. One that has more to reach gets more games."""
    shares = {}
    for ruleset in rulesets:
        rules = rulewright.load(ruleset)._rules
        shares[ruleset] = 1 + (len(rules.procedures) + len(rules.actions)) // 140
    for lap in count():
        yield from ((ruleset, lap * n + place) for ruleset, n in shares.items() for place in range(n))


def _set_up():
    """Each game has a process of its own, since a fifth of the time would otherwise go on collecting its garbage."""
    allow_depth()
    gc.freeze()
    gc.set_threshold(500_000)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.robot", description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=[*shipped(), VAULT], help="every shipped game, unless given")
    parser.add_argument("--moves", type=int, default=100_000, help="at least how many, in all")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="a new one, unless given")
    parser.add_argument("--length", type=int, default=LENGTH, help="moves in each game, before it is wound up")
    parser.add_argument("--workers", type=int, help="one for each core, unless given")
    parser.add_argument("--replay", type=int, metavar="GAME", help="play only this game, and print every move")
    args = parser.parse_args()
    _set_up()
    print(f"seed {args.seed}", flush=True)
    report, start = Report(args.seed, args.length), time.monotonic()
    if args.replay is not None:
        for ruleset in args.rulesets:
            report.add(ruleset, args.replay, play(ruleset, args.seed, args.replay, args.length, print))
    else:
        games = list(islice(_games(args.rulesets), -(-args.moves // args.length)))
        with Pool(args.workers, _set_up, maxtasksperchild=1) as pool:
            started = [pool.apply_async(play, (ruleset, args.seed, number, args.length)) for ruleset, number in games]
            for (ruleset, number), game in zip(games, started, strict=True):
                report.add(ruleset, number, game.get())
                if report.moves.total() >= args.moves:
                    break
        report.list_the_missed()
    report.sum_up(time.monotonic() - start)
    return bool(report.counts)


if __name__ == "__main__":
    sys.exit(main())
