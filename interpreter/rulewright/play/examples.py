"""Runs a ruleset's own examples, and the checks that can only be made by running."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from rulewright import limits
from rulewright.dice.sources import Seeded
from rulewright.ir.lowering import START
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Rules, Verification
from rulewright.play.game import Game, play
from rulewright.play.run import Failure, Line
from rulewright.problems import Fault, Place, Problem
from rulewright.runtime.machine import Machine


class FailedExample(NamedTuple):
    name: str
    problem: Problem
    trace: list[Line]


class TestReport(NamedTuple):
    """`uncovered` is None unless coverage was asked for."""

    passed: int
    failures: list[FailedExample]
    uncovered: list[c.Branch] | None = None

    @property
    def failed(self) -> int:
        return len(self.failures)


def run_examples(rules: Rules, options: Mapping[str, Any], coverage: bool = False, only: str = "") -> TestReport:
    """`only` keeps the examples whose name or file has it."""
    games: dict[frozenset[tuple[str, Any]], Game] = {}
    failures = []
    examples = [e for e in rules.examples if only in e.about.label or only in e.about.place.file]
    for example in examples:
        chosen = {**options, **example.options}
        key = frozenset(chosen.items())
        game = games[key] = games.get(key) or Game(rules, chosen, covering=coverage)
        seed = 0 if example.seed is None and example.dice is None else example.seed
        try:
            play(
                game.prepare_key(example.key, t.NOTHING, example.about.place),
                seed,
                example.dice,
                example.answers,
            )
        except Failure as failure:
            failures.append(FailedExample(example.about.label, failure.problems[0], failure.trace))
    reached = {branch.place for game in games.values() for branch in game.reached}
    return TestReport(len(examples) - len(failures), failures, _uncovered(rules, reached) if coverage else None)


def verify(rules: Rules, verifications: Iterable[Verification]) -> list[Problem]:
    game, problems = Game(rules, {}), []
    for key, args, code, severity, place in _doubtful(game, verifications):
        try:
            complaint = play(game.prepare_key(key, t.NOTHING, place), seed=0, args=args).result
        except Failure as failure:
            problem = failure.problems[0]
            problems.append(problem._replace(code=code) if problem.code == "refused" else problem)
        else:
            if isinstance(complaint, str):
                problems.append(Problem(code, complaint, place, severity=severity))
    return list(dict.fromkeys(problems))


def _doubtful(game: Game, verifications: Iterable[Verification]) -> Iterator[Verification]:
    """Leaves out the entries that pass a catalog's check. Such checks only read, so one world serves them all."""
    machine = None
    for verification in verifications:
        with suppress(Fault, RecursionError):  # a run of its own will say what went wrong
            if verification.code == "catalog-check":
                if machine is None:
                    machine = Machine(game.rules, Seeded(Random(0)))
                    machine.answers, machine.answered, machine.attended = (), 0, False
                    machine.explained, machine.reached = {}, game.reached
                    game.program.function(START)(machine, 0)
                machine.steps, machine.trace = limits.STEPS.most, []
                if game.program.function(verification.key)(machine, 0, *verification.args) is None:
                    continue
        machine = None
        yield verification


def _uncovered(rules: Rules, reached: set[Place]) -> list[c.Branch]:
    """A rule that several entries share is covered through any one of them."""
    branches = {
        node.value.place: node.value
        for function in rules.functions.values()
        for node in c.walk(*function.body)
        if isinstance(node, c.Const) and isinstance(node.value, c.Branch)
    }
    return [branches[place] for place in sorted(branches) if place not in reached]
