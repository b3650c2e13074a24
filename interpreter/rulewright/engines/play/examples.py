"""Runs a ruleset's own examples."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from rulewright.base.problems import Place, Problem
from rulewright.engines.play.game import Game, play
from rulewright.engines.play.lines import Line
from rulewright.engines.play.run import Failure
from rulewright.frontend.source.pieces import is_in_library
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Rules


class FailedExample(NamedTuple):
    name: str
    problem: Problem
    trace: list[Line]


class Uncovered(NamedTuple):
    what: str
    file: str
    line: int
    column: int


class TestReport(NamedTuple):
    """`uncovered` is None unless coverage was asked for."""

    passed: int
    failures: list[FailedExample]
    uncovered: list[Uncovered] | None = None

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
            play(game.prepare_key(example.key, t.NOTHING, example.about.place), seed, example.dice, example.answers)
        except Failure as failure:
            failures.append(FailedExample(example.about.label, failure.problems[0], failure.trace))
    reached = {branch.place for game in games.values() for branch in game.reached}
    return TestReport(len(examples) - len(failures), failures, _uncovered(rules, reached) if coverage else None)


def _uncovered(rules: Rules, reached: set[Place]) -> list[Uncovered]:
    """A rule that several entries share is covered through any one of them. The library has its own examples."""
    branches = {
        node.value.place: node.value
        for function in rules.functions.values()
        for node in c.walk(*function.body)
        if isinstance(node, c.Const) and isinstance(node.value, c.Branch)
    }
    left = sorted(branches.keys() - reached)
    if not is_in_library(rules.about.place.file):
        left = [place for place in left if not is_in_library(place.file)]
    return [Uncovered(branches[place].what, *place[:3]) for place in left]
