"""Making, finding and ending sheets and holdings."""

from __future__ import annotations

from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.model import types as t
from rulewright.model.layout import ALIVE, CLOCK, EXPIRY, HOLDER, HOLDINGS, KIND, WATCHERS, WORLD, Ref
from rulewright.runtime.errors import is_gone, unfilled
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine, Refusal
from rulewright.values.arithmetic import Number

Timer = tuple[str, Number, Ref | None]
_MOST_SHEETS = limits.SHEETS.most


def allocate(machine: Machine, kind: int, holder: Ref | None, blank: tuple[None, ...]) -> Ref:
    """The row is not alive until its fields are filled in."""
    rows = machine.rows
    rows.append([kind, False, (), holder, (), (), (), *blank])
    machine.steps -= len(blank)
    return Ref(len(rows) - 1)


def count_as_filled(machine: Machine, ref: Ref, slot: int) -> None:
    """A field that nothing reads is pruned and so stays blank, which `copy` must not take for one not yet filled."""
    if machine.rows[ref][slot] is None:
        machine.rows[ref][slot] = 0


def activate(machine: Machine, sheet: Ref) -> None:
    machine.sheets += 1
    if machine.sheets > _MOST_SHEETS:
        raise limits.SHEETS.fault()
    machine.set_alive(sheet, True)


def attach(machine: Machine, holding: Ref, timer: Timer | None) -> None:
    holder = machine.rows[machine.rows[holding][HOLDER]]
    machine.charge(len(holder[HOLDINGS]) >> 3)
    holder[HOLDINGS] += (holding,)
    machine.set_alive(holding, True)
    machine.rows[holding][EXPIRY] = None
    set_expiry(machine, holding, timer)


def detach(machine: Machine, holding: Ref) -> None:
    holder = machine.rows[machine.rows[holding][HOLDER]]
    machine.charge(len(holder[HOLDINGS]) >> 3)
    holder[HOLDINGS] = _less(holder[HOLDINGS], holding)
    set_expiry(machine, holding, None)
    machine.set_alive(holding, False)


def set_expiry(machine: Machine, holding: Ref, timer: Timer | None) -> None:
    """A holding that lasts by another sheet's periods is listed there, so that ending a turn need not search."""
    rows, old = machine.rows, machine.rows[holding][EXPIRY]
    if old and old[2]:
        machine.steps -= len(rows[old[2]][WATCHERS]) >> 3
        rows[old[2]][WATCHERS] = _less(rows[old[2]][WATCHERS], holding)
    if timer and timer[2] == rows[holding][HOLDER]:
        timer = timer[0], timer[1], None
    if timer and timer[2]:
        machine.steps -= len(rows[timer[2]][WATCHERS]) >> 5
        rows[timer[2]][WATCHERS] += (holding,)
    rows[holding][EXPIRY] = timer


def timer(measure: str, length: Number | None, whose: Ref | None) -> Timer | None:
    if length is not None and length < (0 if measure == CLOCK else 1):
        raise Fault("bad-value", "this lasts for less than no time", 'hold it up with "max"')
    return None if length is None else (measure, length, whose)


def remove(machine: Machine, sheet: Ref) -> None:
    row = machine.rows[sheet]
    if not row[ALIVE]:
        is_gone(machine, sheet)
    if sheet == WORLD and "world" in machine.rules.sheets:
        raise Fault("not-allowed", "the world cannot be removed")
    for holding in row[HOLDINGS]:
        set_expiry(machine, holding, None)
        machine.set_alive(holding, False)
    machine.set_alive(sheet, False)
    machine.sheets -= 1


def copy(machine: Machine, sheet: Ref) -> Ref:
    rows = machine.rows
    original, twin = rows[sheet], Ref(len(rows))
    if not original[ALIVE]:  # it may still be in the making
        for word, field in machine.rules.kinds[original[KIND]].fields.items():
            if field.tag in machine.rules.awaited and original[field.slot] is None:
                unfilled(word)
    rows.append(list(original))
    rows[twin][HOLDINGS] = rows[twin][WATCHERS] = ()
    activate(machine, twin)
    machine.charge(len(original) * (1 + len(original[HOLDINGS])))
    for holding in original[HOLDINGS]:
        rows.append(list(rows[holding]))
        rows[-1][HOLDER] = twin
        attach(machine, Ref(len(rows) - 1), rows[holding][EXPIRY])
    return twin


def every(machine: Machine, kinds: tuple[int, ...]) -> tuple[Ref, ...]:
    found = sorted(machine.living_of(kinds))
    machine.charge(len(found))
    return tuple(found)


def has(machine: Machine, sheet: Ref, entry: int) -> bool:
    rows = machine.rows
    holdings = rows[sheet][HOLDINGS]
    machine.steps -= len(holdings) >> 2
    for holding in holdings:  # noqa: SIM110 (a generator is three times slower)
        if rows[holding][KIND] == entry:
            return True
    return False


def held(machine: Machine, sheet: Ref, entries: frozenset[int]) -> tuple[Ref, ...]:
    rows = machine.rows
    machine.steps -= len(rows[sheet][HOLDINGS]) >> 2
    return tuple([holding for holding in rows[sheet][HOLDINGS] if rows[holding][KIND] in entries])


def holding(machine: Machine, sheet: Ref, entry: int) -> Ref:
    rows = machine.rows
    machine.steps -= len(rows[sheet][HOLDINGS]) >> 2
    for found in rows[sheet][HOLDINGS]:
        if rows[found][KIND] == entry:
            return found  # type: ignore[no-any-return]
    raise Refusal(f"{spell(machine, sheet, t.SHEET)} does not have {spell(machine, entry, t.ENTRY)}")


def entries_of(machine: Machine, holdings: tuple[Ref, ...]) -> tuple[int, ...]:
    machine.steps -= len(holdings)
    return tuple(machine.rows[holding][KIND] for holding in holdings)


def sheet_of(machine: Machine, owner: Ref) -> Any:
    return machine.rows[owner][HOLDER] or owner


def described(machine: Machine, entry: int, attribute: str) -> Any:
    return getattr(machine.rules.kinds[entry].about, attribute)


def time_left(machine: Machine, holding: Ref) -> Any:
    expiry = machine.rows[holding][EXPIRY]
    return expiry[1] if expiry and expiry[0] == CLOCK else None


def _less(refs: tuple[Ref, ...], gone: Ref) -> tuple[Ref, ...]:
    position = refs.index(gone)
    return refs[:position] + refs[position + 1 :]
