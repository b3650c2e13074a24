"""Puts a test that an entry fails into words that say what to write."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rulewright.checker.audit.cells.sets import Test
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import SUFFIX, Field, Rules
from rulewright.model.types import TypeKind

# How a comparison reads if it is to hold, and if it is not.
_COMPARISONS = {
    ops.EQUAL: ("", "not "),
    ops.UNEQUAL: ("not ", ""),
    ops.LESS: ("less than ", "at least "),
    ops.AT_MOST: ("at most ", "more than "),
    ops.MORE: ("more than ", "at most "),
    ops.AT_LEAST: ("at least ", "less than "),
}
_MOST = 4
_FILLED = "is filled in"


def quoted(word: str) -> str:
    return f'"{word.removesuffix(SUFFIX)}"'


def listed(items: Iterable[str], last: str) -> str:
    *others, final = named = list(items)
    if len(named) > _MOST:
        others, final = named[: _MOST - 1], f"{len(named) - _MOST + 1:,} more"
    return f"{', '.join(others)} {last} {final}" if others else final


def unless(rules: Rules, word: str, tests: list[Test], effects: Sequence[str]) -> tuple[str, str]:
    """The summary and hint for a cell that counts only if one of the tests is met. Many are too many to spell out."""
    name, others = quoted(word), list(dict.fromkeys(other for test in tests for other in test.words))
    leave = f"or leave {name} out"
    if len(others) > _MOST:
        alone = {test.words[0] for test in tests if len(test.words) == 1} - {word}  # each of which would be enough
        some = [other for other in effects if other in alone] or others
        such = listed(map(quoted, some[:_MOST]), "or")
        summary = f"{name} has no effect, since nothing else that this entry does makes use of it"
        return summary, f"give it something to work on, such as {such}, {leave}"
    wanted = needs(rules, tests)
    verb = "fill in" if all(need.endswith(_FILLED) for need in wanted) else "change"
    summary = f"{name} has no effect unless {', or '.join(wanted)}"
    return summary, f"{verb} {listed(map(quoted, others), 'or')}, {leave}"


def needs(rules: Rules, tests: Iterable[Test]) -> list[str]:
    """What would meet any one of the tests, as in `"type" is filled in`. Those of one field are said together."""
    by_fields: dict[tuple[str, ...], list[Test]] = {}
    for test in tests:
        by_fields.setdefault(tuple(test.words), []).append(test)
    by_need: dict[str, list[str]] = {}
    for words, alike in by_fields.items():
        need = _need(rules.field((alike[0].catalog, words[0])), alike) if len(words) == 1 else "have other values"
        by_need.setdefault(need, []).append(listed(map(quoted, words), "and"))
    return [f"{listed(names, 'or')} {need}" for need, names in by_need.items()]


def _need(field: Field, tests: list[Test]) -> str:
    def is_met(value: object) -> bool:
        return any(test.is_met_by({field.about.id: value}) for test in tests)

    type, is_optional = field.type.required, field.type.kind is TypeKind.OPTIONAL
    if type == t.BOOL and is_met(True) != is_met(False):
        return "is yes" if is_met(True) else "is no"
    if type.kind is TypeKind.CHOICE:
        good = [member.replace("_", " ") for member in type.path if is_met(member)]
        bad = [member.replace("_", " ") for member in type.path if not is_met(member)]
        if good and bad:
            is_shorter = len(bad) < len(good) and (not is_optional or is_met(None))
            return f"is not {listed(bad, 'or')}" if is_shorter else f"is {listed(good, 'or')}"
        if is_optional:
            return _FILLED if good else "is left empty"
    term, wanted = tests[0].term, tests[0].wanted
    while c.applies(term, ops.NOT):
        term, wanted = term.args[0], not wanted
    match term:
        case c.Op(ops.IS):
            return "is left empty" if wanted else _FILLED
        case c.Op(operation, (c.Local(), c.Const(int() as number))) if t.is_numeric(type) and operation in _COMPARISONS:
            return f"is {_COMPARISONS[operation][not wanted]}{number}"
        case c.Op(ops.CONTAINS, (c.Const(str() as member), c.Local())):
            return f"{'includes' if wanted else 'leaves out'} {member.replace('_', ' ')}"
        case c.Local() | c.Op(_, (c.Op(ops.LEN), c.Const(0))) if type.kind is TypeKind.LIST:
            return "is left empty" if is_met(()) else _FILLED
        case c.Op(ops.EQUAL | ops.UNEQUAL, (c.Local(), c.Const(()))):
            return "is left empty" if is_met(()) else _FILLED
    return "has another value"
