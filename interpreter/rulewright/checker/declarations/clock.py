"""The clock: its units, periods and past."""

from __future__ import annotations

import re
from fractions import Fraction

from rulewright.base.problems import suggest
from rulewright.checker.context import Checker
from rulewright.checker.expressions import conditions, scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.symbols import Sort
from rulewright.values.arithmetic import Number, fit

_LENGTH = re.compile(r"([0-9]{1,30}(?:\.[0-9]{1,9}|/[1-9][0-9]{0,9})?)\s*([^\W\d]\w*)?")


def declare(checker: Checker, node: Node | None) -> None:
    rules = checker.rules
    if node is None:
        return
    if node.broken:
        checker.incomplete.add("clock")
    written = {name.text: value for name, value in checker.section(node, "units", "clock")}
    for name, _ in node.under("units").pairs():
        checker.define(Sort.UNIT, name.text, name.place)
    if written:
        rules.units, rules.states_units = {}, True
        for word in written:
            _unit(checker, written, word, ())
    _periods(checker, node.under("periods"), written)
    if past := node.get("past"):
        rules.past = scalars.fixed(Scope(checker), past.get("keeps"), t.DURATION, "how much past is kept").value or 1
        checker.later(fn.Remembering(), lambda: _remembering(checker, past.get("while")))


def _periods(checker: Checker, listed: Node, units: dict[str, Node]) -> None:
    periods, nested = checker.rules.periods, []
    for item in listed.items():
        if not isinstance(item, Scalar):
            checker.incomplete.add("clock")
            continue
        word, _, outer = item.text.partition(" ends with ")
        checker.define(Sort.PERIOD, word, item.at(0, len(word)))
        if outer:
            checker.refer(item.at(len(item.text) - len(outer), len(item.text)), (Sort.PERIOD, outer))
        checker.vet_name(word, item.place)
        if word in units:
            hint = "a unit has a length, and a period is ended by a step: rename one"
            checker.report("name-taken", f'"{word}" is both a unit and a period', item.place, hint, units[word].place)
        checker.rules.units.pop(word, None)
        periods[word] = frozenset()
        nested += [(word, outer, item.place)] if outer else []
    for word, outer, place in nested:
        inside = periods[word] | {word}
        if outer not in periods:
            checker.report(
                "unknown-period", f'there is no period "{outer}"', place, suggest(outer, periods), unknown=outer
            )
        elif outer in inside:
            checker.report("cycle", f'"{word}" would end with itself', place, 'remove one "ends with"')
        else:
            periods |= {each: held | inside for each, held in periods.items() if each == outer or outer in held}


def _unit(checker: Checker, written: dict[str, Node], word: str, waiting: tuple[str, ...]) -> Number:
    units, node = checker.rules.units, written[word]
    if word in units:
        return units[word]
    length: Number = 1
    match = _LENGTH.fullmatch(node.text.strip()) if isinstance(node, Scalar) else None
    other = printed.singular(match[2], written) if match and match[2] else None
    if match and other and isinstance(node, Scalar):
        checker.refer(node.at(*match.span(2)), (Sort.UNIT, other))
    if word in waiting or len(waiting) > 32:
        checker.report("cycle", f'the unit "{word}" is measured in itself', node.place, 'make the shortest "1"')
    elif match and Fraction(match[1]) and (other or not match[2]):
        length = Fraction(match[1]) * (_unit(checker, written, other, (*waiting, word)) if other else 1)
    elif not node.broken:
        hint = suggest(match[2], written) if match and match[2] else 'write "1" for the shortest, or "10 rounds"'
        checker.report("unknown-unit", "this is not a length of time", node.place, hint)
    units[word] = fit(length) if length.numerator.bit_length() + length.denominator.bit_length() < 200 else 1
    return units[word]


def _remembering(checker: Checker, node: Node | None) -> None:
    scope = Scope(checker)
    with scope.reading('the past\'s "while"'):
        test = conditions.read(scope, node)[0] if node else c.TRUE
    scope.define(fn.Remembering(), [], [c.Return(test)], quiet=True)
