"""What outlasts a run: Python's answers, and whatever else is worth remembering."""

from __future__ import annotations

from typing import Any

from rulewright.native.kernel import dicts
from rulewright.native.layout import ABSENT, REGISTERS, Register
from rulewright.native.primitives import (
    ask_python,
    at,
    flipped,
    form_of,
    hand_back,
    is_lasting,
    is_small,
    new,
    put,
    set_steps_left,
    steps_left,
    swap_regions,
)


def keep(table: Any, key: Any, value: Any) -> Any:
    """Adds a new key to a lasting dict. Gives the copy of the value that is kept."""
    swap_regions()
    value = _copied(value)
    dicts.insert(table, _copied(key), value)
    swap_regions()
    return value


def _copied(value: Any) -> Any:
    if is_small(value) or is_lasting(value):
        return value
    copy = new(form_of(value), len(value))
    for position in range(len(value)):
        put(copy, position, _copied(at(value, position)))
    return copy


def in_python(*request: Any) -> Any:
    """Has Python call a function that reads no rows, just once for the same arguments. Its steps count each time."""
    answer = dicts.get(REGISTERS[Register.MEMO], request)
    if answer is None:
        answer = keep(REGISTERS[Register.MEMO], request, _asked(request))
    set_steps_left(steps_left() - answer[1])
    return answer[0]


def _asked(request: Any) -> Any:
    REGISTERS[Register.ANSWER] = ABSENT
    ask_python(request)
    if REGISTERS[Register.ANSWER] is ABSENT:
        hand_back()
    return REGISTERS[Register.ANSWER]


def attribute(owner: Any, slot: int, name: Any) -> Any:
    kept = at(owner, slot)
    return flipped(kept) if kept != 0 else _fetched(owner, slot, name)


def _fetched(owner: Any, slot: int, name: Any) -> Any:
    value = _asked((getattr, owner, name))[0]
    set_attribute(owner, slot, value)
    return value


def set_attribute(owner: Any, slot: int, value: Any) -> None:
    put(owner, slot, flipped(value))
