"""The checker's pass over a whole ruleset: names, then declarations, then bodies, then the audit."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from rulewright.base import limits
from rulewright.base.problems import Problem
from rulewright.checker import scenarios, studies
from rulewright.checker.audit import cycles, effects, homebrew, init_order, timers, turns, writes
from rulewright.checker.context import Checker, about
from rulewright.checker.declarations import (
    catalogs,
    clock,
    dice,
    examples,
    maps,
    options,
    procedures,
    records,
    roster,
    sheets,
    tables,
)
from rulewright.checker.display import ruleset as display
from rulewright.frontend.packs.changes import Packed
from rulewright.frontend.packs.merge import without
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model.rules import Rules, Verification
from rulewright.model.symbols import Symbols


class Checked(NamedTuple):
    """`verifications` are the checks that must be run, of those rules that are sound enough to run."""

    rules: Rules
    problems: list[Problem]
    verifications: list[Verification]


def check(tree: Node, symbols: Symbols | None = None, checker: Checker | None = None) -> Checked:
    """`symbols` is filled with every definition and reference, as far as mistakes allow.

    Give a new `checker` to keep what it learns, for the audit of cells.
    """
    checker = checker or Checker(Rules())
    rules = checker.rules
    rules.about = about(Scalar(tree.word("id"), tree.place), tree)._replace(
        name=tree.word("title") or tree.word("name")
    )
    rules.credit = tree.word("credit")
    checker.symbols = symbols
    checker.game = tree.changes.game if isinstance(tree, Packed) else None
    try:
        _declare(checker, tree)
        checker.finish()
        scenarios.check(checker, tree)
        _audit(checker, tree)
    except RecursionError:
        checker.problems[limits.CALLS.fault("rules depend on one another too deeply").at(tree.place)] = None
        return Checked(rules, list(checker.problems), [])
    if symbols:
        symbols.define_declared(rules)
    sound = [v for v in checker.verifications if v.key in checker.facts and not checker.facts[v.key].flawed]
    return Checked(rules, list(checker.problems), sound)


def declarations(tree: Node) -> Checker:
    """A checker that has read only the names and declared types. Their mistakes are left for `check` to say."""
    checker = Checker(Rules())
    checker.rules.about = about(Scalar(tree.word("id"), tree.place), tree)
    with suppress(RecursionError):
        _declare(checker, without(tree, "examples"))
    return checker


def _declare(checker: Checker, tree: Node) -> None:
    declared_sheets = sheets.name_sheets(checker, tree)
    declared_catalogs = catalogs.name_catalogs(checker, tree)
    roster.declare(checker, tree)
    records.name_types(checker, tree)
    dice.declare(checker, tree)
    clock.declare(checker, tree.get("clock"))
    records.declare(checker, tree)
    for kind, node in declared_sheets:
        sheets.declare(checker, kind, node)
    for kind, node in declared_catalogs:
        catalogs.declare(checker, kind, node)
    records.narrow_holders(checker)
    for name, node in checker.section(tree, "tables"):
        tables.declare(checker, name, node)
    for name, node in checker.section(tree, "procedures"):
        procedures.declare(checker, name, node)
    options.declare(checker, tree)
    maps.declare_grid(checker, tree)
    maps.declare(checker, tree)
    for number, node in enumerate(tree.under("examples").items()):
        examples.declare(checker, number, node)


def _audit(checker: Checker, tree: Node) -> None:
    effects.settle(checker)
    turns.settle(checker)
    cycles.report_endless_tables(checker)
    writes.warn(checker)
    timers.warn(checker)
    init_order.settle(checker)
    homebrew.vet(checker, tree)
    display.check(checker, tree)
    studies.check(checker, tree)
