"""The machine's own methods, and the loop that plays runs.

These may count more steps than Python does, but never fewer. Python decides about a run that is out of steps.
"""

from __future__ import annotations

from typing import Any

from rulewright.base import limits
from rulewright.model.layout import ALIVE, HOLDINGS, KIND, Ref
from rulewright.native.kernel import dicts
from rulewright.native.kernel.lasting import keep
from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import REGISTERS, Fixed, Form, Register
from rulewright.native.primitives import (
    at,
    attempted,
    form_of,
    hand_back,
    is_small,
    is_unwinding,
    marks_of,
    next_run,
    put,
    refuse,
    set_length,
    set_marks,
    swap_regions,
    whole,
)
from rulewright.runtime import answers, errors, examples, lists, rows, watch
from rulewright.runtime.machine import Machine

_STEPS_TO_BEGIN = 20


def play(machine: Machine, entry: Any, budget: int) -> bool:
    """Plays runs until one takes it past the `budget` of steps. Gives whether there may be more."""
    swap_regions()
    REGISTERS[Register.RESULTS], REGISTERS[Register.NOTICED] = dicts.empty(), dicts.empty()
    REGISTERS[Register.MEMO] = REGISTERS[Register.MEMO] or dicts.empty()
    swap_regions()
    while next_run():
        set_length(machine.rows, 0)
        REGISTERS[Register.LIVING], REGISTERS[Register.NOTICING] = [], None
        machine.steps, machine.sheets, machine.watch = limits.STEPS.most, 0, None
        result = attempted(entry, None, None)
        machine.charge(0)
        if is_unwinding(result):
            result = Fixed.REFUSED, REGISTERS[Register.SITE], REGISTERS[Register.REASON]
        _count(REGISTERS[Register.RESULTS], result)
        if REGISTERS[Register.NOTICING] is not None:
            for noticed in REGISTERS[Register.NOTICING][dicts.KEYS]:
                _count(REGISTERS[Register.NOTICED], noticed)
        REGISTERS[Register.STEPS] = limits.STEPS.most - machine.steps
        budget -= _STEPS_TO_BEGIN + REGISTERS[Register.STEPS]
        if budget < 0:
            return True
    return False


def _count(counts: Any, value: Any) -> None:
    position = dicts.position_of(counts, value)
    if position < 0:
        keep(counts, value, 1)
    else:
        put(counts[dicts.VALUES], position, whole(at(counts[dicts.VALUES], position)) + 1)


@twin_of(examples.notice)
def notice(machine: Machine, value: Any) -> None:
    REGISTERS[Register.NOTICING] = REGISTERS[Register.NOTICING] or dicts.empty()
    dicts.set_default(REGISTERS[Register.NOTICING], value, None)


@twin_of(answers.answer_in_game)
def answer_in_game(machine: Machine, topic: Any, text: Any, given: Any, terms: Any) -> Any:
    hand_back()


def refused(reason: Any) -> None:
    REGISTERS[Register.REASON], REGISTERS[Register.SITE] = reason, 0
    refuse()


def called(closure: Any, first: Any = None, second: Any = None) -> Any:
    result = attempted(closure, first, second)
    if is_unwinding(result):
        refuse()
    return result


@twin_of(errors.objection)
def objection(machine: Machine, trial: Any) -> Any:
    return REGISTERS[Register.REASON] if is_unwinding(attempted(trial, None, None)) else None


@twin_of(watch.shown)
def _shown(machine: Machine, formula: Any, sheet: Any) -> Any:
    if formula is None:
        return None
    steps = machine.steps
    value = attempted(formula, sheet, None)
    machine.charge(0)
    machine.steps = steps
    return None if is_unwinding(value) else value


@twin_of(Machine.charge)
def charge(machine: Machine, steps: int) -> None:
    machine.steps -= steps
    if machine.steps < 0:
        hand_back()


@twin_of(lists.weigh_inside)
def weigh_inside(machine: Machine, items: Any) -> None:
    steps = 0
    for item in items:
        if is_small(item):
            continue
        if form_of(item) == Form.TUPLE:
            steps += 1 + (len(item) >> 2)
            for inner in item:
                if not is_small(inner):
                    weigh_inside(machine, item)
                    break
        elif form_of(item) == Form.TEXT:
            steps += len(item) >> 5
    machine.charge(steps)


@twin_of(lists.same)
def same(machine: Machine, left: Any, right: Any) -> bool:
    """Python counts no steps for a list and itself. Here, equal constants are one list where there they may be two."""
    if left is None or right is None or len(left) != len(right):
        return left is right
    return bool(lists.weighed(machine, left) == right)


def held(machine: Machine, sheet: int, entries: Any, mark: int) -> Any:
    """There are nearly always none. A tuple of holdings never changes, so it keeps a `mark` that says so."""
    holdings = machine.rows[sheet][HOLDINGS]
    if marks_of(holdings) & mark:
        machine.steps -= len(holdings) >> 2
        return ()
    found = rows.held(machine, Ref(sheet), entries)
    if not found:
        set_marks(holdings, marks_of(holdings) + mark)
    return found


def begin_world(machine: Machine, row: Any) -> None:
    machine.rows.append(list(row))
    ref = len(machine.rows) - 1
    if ref > 0:
        machine.rows[ref][HOLDINGS] = row[HOLDINGS][:]  # a constant may be shared, and so must not be marked
        if row[ALIVE]:
            REGISTERS[Register.LIVING].append(ref)


@twin_of(Machine.set_alive)
def set_alive(machine: Machine, ref: int, alive: bool) -> None:
    machine.rows[ref][ALIVE] = alive
    if alive:
        REGISTERS[Register.LIVING].append(ref)
    else:
        REGISTERS[Register.HAS_LOST] = True


@twin_of(Machine.living)
def living(machine: Machine) -> Any:
    if REGISTERS[Register.HAS_LOST]:
        REGISTERS[Register.LIVING] = [ref for ref in REGISTERS[Register.LIVING] if machine.rows[ref][ALIVE]]
        REGISTERS[Register.HAS_LOST] = False
    machine.charge(len(REGISTERS[Register.LIVING]) >> 2)
    return REGISTERS[Register.LIVING]


@twin_of(Machine.living_of)
def living_of(machine: Machine, kinds: Any) -> Any:
    return [ref for ref in machine.living() if machine.rows[ref][KIND] in kinds]


@twin_of(Machine.replace_rows)
def replace_rows(machine: Machine, _: Any) -> None:
    """Only with themselves, after some have come back to life."""
    machine.charge(len(machine.rows) >> 2)
    REGISTERS[Register.LIVING], REGISTERS[Register.HAS_LOST] = list(range(1, len(machine.rows))), True


@twin_of(Machine.number)
def number(machine: Machine, ref: int) -> int:
    machine.charge(ref >> 2)
    return len([other for other in range(1, ref + 1) if machine.rows[other][KIND] == machine.rows[ref][KIND]])
