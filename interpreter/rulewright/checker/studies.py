"""The questions that a ruleset keeps by name, with the figures that its designer wants.

A study is checked as a query is, so only once the rules are sound. It is kept as written, and read when it is asked.
"""

from __future__ import annotations

import pickle
import re
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.base.problems import Error, Problem, has_errors, suggest
from rulewright.checker.context import Checker, about
from rulewright.checker.declarations import options
from rulewright.checker.query import finish
from rulewright.checker.terms import Asked, Terms
from rulewright.checker.vary import OPTIONS, axes_of, check_point
from rulewright.frontend.arguments import bad_value
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import types as t
from rulewright.model.rules import About, Rules
from rulewright.model.symbols import Symbols

_FIGURE = re.compile(r"(-?[0-9]{1,30}(?:\.[0-9]{1,30}|/[1-9][0-9]{0,30})?) ?(%?)")


class Want(NamedTuple):
    """The chance of a condition, or the mean of a number. `wording` says the range as it was written."""

    is_chance: bool
    of: Scalar
    low: Fraction | None
    high: Fraction | None
    wording: str

    @property
    def subject(self) -> str:
        return f"the {'chance' if self.is_chance else 'mean'} of {self.of.text}"


class Study(NamedTuple):
    """Without `runs`, its odds are exact."""

    about: About
    asked: Asked
    options: dict[str, Any]
    runs: int | None
    seed: int
    wants: list[Want]

    @property
    def tested(self) -> Asked:
        """Its own call, with a measure for each of its `wants` and no other."""
        wants = tuple((t.BOOL if want.is_chance else t.NUMBER, want.of) for want in self.wants)
        return self.asked._replace(terms=self.asked.terms._replace(wants=wants), versus=())


def check(checker: Checker, tree: Node) -> None:
    """A pack may rightly remove what one of its game's studies uses. So only `test` finds fault with those."""
    rules, declared = checker.rules, checker.section(tree, "studies")
    is_sound = not has_errors(checker.problems)
    for name, node in declared:
        rules.studies[name.text] = about(name, node), pickle.dumps(node, -1)
        is_the_games = checker.game is not None and checker.game.under("studies").get(name.text) is node
        if is_sound and not is_the_games and not _is_malformed(node):
            try:
                checker.problems |= dict.fromkeys(_warnings(rules, name.text, checker.symbols))
            except Error as error:
                checker.problems |= dict.fromkeys(error.problems)


def written(rules: Rules, name: str) -> Node:
    node: Node = pickle.loads(rules.studies[name][1])
    return node


def study(rules: Rules, name: str, symbols: Symbols | None = None) -> Study:
    if name not in rules.studies:
        hint = suggest(name, rules.studies) or 'this ruleset has none; add it under "studies"'
        raise bad_value("study", name, f'there is no study "{name}"', hint, "unknown-name")
    node, checker = written(rules, name), Checker(rules)
    checker.symbols = symbols
    chosen = options.chosen(checker, list(node.under("options").pairs()))
    wants = [_want(checker, want) for want in node.under("wants").items()]
    finish(checker)
    terms = Terms(
        tuple(node.under("first").items()),
        node.get("given"),
        tuple(node.under("measures").pairs()),
        tuple(node.under("answers").words()),
    )
    asked = Asked(_scalar(node, "call"), terms, _scalars(node, "versus"), _scalars(node, "vary"))
    runs = int(node.word("runs")) if node.get("runs") else None
    return Study(rules.studies[name][0], asked, chosen, runs, int(node.word("seed", "0")), wants)


def range_in_words(want: Node) -> str:
    start, end = want.word("from"), want.word("to")
    return f"from {start} to {end}" if start and end else f"at least {start}" if start else f"at most {end}"


def _warnings(rules: Rules, name: str, symbols: Symbols | None) -> list[Problem]:
    """It raises the errors."""
    found = study(rules, name, symbols)
    axes = axes_of(rules, found.asked)
    point = [axis.values[0] for axis in axes]
    queries = check_point(rules, found.asked, axes, point, symbols)
    if found.wants:
        queries += check_point(rules, found.tested, axes, point, symbols)
    for axis, vary in zip(axes, found.asked.vary, strict=True):
        if symbols and axis.sort == "option":
            option = rules.options[axis.name.removeprefix(OPTIONS)]
            symbols.refer(vary.at(len(OPTIONS), len(axis.name)), option.about.place)
    return [warning for query in queries for warning in query.warnings]


def _want(checker: Checker, node: Node) -> Want:
    is_chance = node.get("chance") is not None
    if is_chance == (node.get("mean") is not None):
        hint = 'as in "{chance: result == won, from: 40%, to: 60%}"; for two figures, list two'
        raise Error([Problem("bad-study", 'this needs either "chance" or "mean"', node.place, hint)])
    low, high = (_figure(checker, node.get(key), is_chance) for key in ("from", "to"))
    if not (node.get("from") or node.get("to")):
        checker.report("bad-study", "this has no range", node.place, 'add "from", "to" or both')
    elif low is not None and high is not None and low > high:
        checker.report("bad-study", "nothing can be in this range", node.under("from").place, "put the lower end first")
    return Want(is_chance, _scalar(node, "chance" if is_chance else "mean"), low, high, range_in_words(node))


def _figure(checker: Checker, node: Node | None, is_chance: bool) -> Fraction | None:
    if not isinstance(node, Scalar):
        return None
    if found := _FIGURE.fullmatch(node.text.strip()):
        figure = Fraction(found[1]) / (100 if found[2] else 1)
        if (0 <= figure <= 1) if is_chance else not found[2]:
            return figure
    hint = "write it from 0% to 100%, as in 40%" if is_chance else "write a number, as in 12 or 3.5"
    checker.report("bad-study", f'"{node.text}" is not a {"chance" if is_chance else "mean"}', node.place, hint)
    return None


def _scalar(node: Node, key: str) -> Scalar:
    return Scalar("", node.place) if not isinstance(found := node.get(key), Scalar) else found


def _scalars(node: Node, key: str) -> tuple[Scalar, ...]:
    return tuple(item for item in node.under(key).items() if isinstance(item, Scalar))


def _is_malformed(node: Node) -> bool:
    """The schema has then reported it."""
    return node.get("call") is None or any(part.broken for part in node.parts())
