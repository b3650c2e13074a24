"""The referee's own `remove`, after which no rule can come upon the sheet.

A rule that removes a sheet knows who names it. A referee does not, and no ruleset can be expected to test every name
before it uses it. So the sheet leaves every list, and a field that may be `none` becomes so. A holding that cannot do
without it ends. Another sheet that cannot do without it stops the removal, since only the referee can say what then.
A field that no rule reads can trip nothing. It is the referee's own record, and keeps the name.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from rulewright.base.problems import Fault
from rulewright.campaign.state import State
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.layout import ALIVE, ENGINE, EXPIRY, FIRST_ROSTER, HOLDER, HOLDINGS, KIND, Ref
from rulewright.model.rules import Field, Rules
from rulewright.model.types import TypeKind
from rulewright.runtime import rows
from rulewright.runtime.errors import is_gone
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine
from rulewright.secrecy.program import call
from rulewright.secrecy.taint_machine import TaintMachine

_NEEDED = object()  # in place of a value that cannot be had without what is gone


def remove(state: State, machine: TaintMachine, given: Ref | tuple[Ref, ...] | None) -> None:
    def perform(key: fn.Key, *args: Any) -> None:
        call(state.instrumented_for(machine.hidden).program.function(key), machine, *args)

    sheets = dict.fromkeys(given if isinstance(given, tuple) else [given] if given else [])
    for sheet in sheets:
        if not machine.rows[sheet][ALIVE]:
            is_gone(machine, sheet)
    # Holdings end first, as their triggers may still want the sheet.
    while ending := _dependent_holdings(machine, _with_holdings(machine, sheets)):
        for holding in ending:
            perform(fn.Revoke(), holding)
    gone = _with_holdings(machine, sheets)
    for owner in [ref for ref in machine.living() if ref not in gone]:
        for field, value in list(_changes(machine, owner, gone)):
            if value is _NEEDED:
                raise _still_named(machine, owner, field)
            perform(fn.Write(field.tag), owner, value)
    engine = machine.rows[ENGINE]
    engine[FIRST_ROSTER:] = [None if ref in gone else ref for ref in engine[FIRST_ROSTER:]]
    for sheet in sheets:
        if machine.rows[sheet][ALIVE]:
            rows.remove(machine, sheet)


def _with_holdings(machine: Machine, sheets: Collection[Ref]) -> set[int]:
    return {ref for sheet in sheets for ref in (sheet, *machine.rows[sheet][HOLDINGS])}


def _dependent_holdings(machine: Machine, gone: Collection[int]) -> list[Ref]:
    """One that lasts by the sheet's turns would otherwise last for ever."""

    def depends(holding: Ref) -> bool:
        expiry = machine.rows[holding][EXPIRY]
        return bool(expiry and expiry[2] in gone) or any(new is _NEEDED for _, new in _changes(machine, holding, gone))

    return sorted(ref for ref in machine.living() if machine.rows[ref][HOLDER] and ref not in gone and depends(ref))


def _changes(machine: Machine, owner: Ref, gone: Collection[int]) -> Iterator[tuple[Field, Any]]:
    row = machine.rows[owner]
    for field in machine.rules.kinds[row[KIND]].fields.values():
        if field.role == "stored":
            value = _without(machine.rules, row[field.slot], field.type, gone)
            if value != row[field.slot] and field.tag in _read_by_rules(machine.rules):
                yield field, value


@lru_cache(maxsize=4)
def _read_by_rules(rules: Rules) -> frozenset[tuple[int, str]]:
    examples = {example.key for example in rules.examples}
    steps = (step for key in rules.functions if key not in examples for step in rules.functions[key].body)
    fields = (field for kind in rules.kinds for field in kind.fields.values())
    formulas = (part for field in fields for part in (field.formula, field.low, field.high) if part)
    timings = [limit.amount for limit in rules.limits] + [each.interval for each in rules.triggers if each.interval]
    nodes = c.walk(*steps, *formulas, *timings)
    keys = (node.key for node in nodes if isinstance(node, c.Call))
    return frozenset(tag for key in keys if fn.access_of(key) in (fn.Read, fn.Base) for tag in fn.fields_of(key))


def _without(rules: Rules, value: Any, type: t.Type, gone: Collection[int]) -> Any:
    match type.kind:
        case TypeKind.OPTIONAL if value is not None:
            inner = _without(rules, value, type.inner, gone)
            return None if inner is _NEEDED else inner
        case TypeKind.SHEET | TypeKind.HOLDING:
            return _NEEDED if value in gone else value
        case TypeKind.ACTION:
            return _NEEDED if value[0] in gone else value
        case TypeKind.LIST:
            items = (_without(rules, item, type.inner, gone) for item in value)
            return tuple(item for item in items if item is not _NEEDED)
        case TypeKind.MAPPING:
            pairs = ((_without(rules, k, type.keys, gone), _without(rules, v, type.inner, gone)) for k, v in value)
            return tuple(pair for pair in pairs if _NEEDED not in pair)
        case TypeKind.RECORD:
            fields = zip(value, rules.records[type.path].fields.values(), strict=True)
            parts = tuple(_without(rules, part, field.type, gone) for part, field in fields)
            return _NEEDED if _NEEDED in parts else parts
    return value


def _still_named(machine: Machine, owner: Ref, field: Field) -> Fault:
    whose = spell(machine, owner, t.SHEET)
    summary = f"that cannot be removed while it is the {field.about.label} of {whose}"
    return Fault("in-use", summary, f"correct the {field.about.label} of {whose} first, or remove that sheet")
