"""Applies the changes that modifiers make to a value."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulewright.base import limits
from rulewright.model.layout import Ref
from rulewright.runtime.machine import Machine
from rulewright.values.arithmetic import Number, ceil, fit, floor, multiply, nearest
from rulewright.values.mappings import keyed, value_at

At = tuple[Any, Any] | None  # the one key of a mapping that is changed, and what it has if it is missing
Change = tuple[str, Any, str, str, Ref, At]  # operation, amount, group, rounding, holding, key


def modified(machine: Machine, value: Any, changes: tuple[Change, ...], order: tuple[str, ...]) -> Any:
    if type(value) is tuple:  # each change to a key copies the mapping
        machine.charge(len(value) * sum(1 for change in changes if change[5]) >> 2)
    if len(changes) == 1:
        return _apply(value, changes[0])
    machine.steps -= len(changes) * (2 + (len(changes) >> 6))  # gathering them copied the earlier ones each time
    for _, value in applied(value, changes, order):  # noqa: B020, B007
        pass
    return value


def applied(value: Any, changes: tuple[Change, ...], order: tuple[str, ...]) -> Iterator[tuple[Change, Any]]:
    """Each change that counts, with the value after it."""
    for operation in order:
        alike = [change for change in changes if change[0] == operation]
        if not alike:
            continue
        strongest: dict[tuple[str, At], Change] = {}
        for change in alike:
            group = change[2], change[5]
            if change[2] and (group not in strongest or _force(value, change) >= _force(value, strongest[group])):
                strongest[group] = change
        for change in alike:
            if not change[2] or strongest[change[2], change[5]] is change:
                value = _apply(value, change)
                yield change, value


def lowest_write(machine: Machine, low: Number, changes: tuple[Change, ...], order: tuple[str, ...]) -> Number:
    """The stored value at which the total is just down to `low`, so that a write can use up a bonus."""
    scaling = tuple(
        (operation, amount, group, "", ref, at)
        for operation, amount, group, _, ref, at in changes
        if operation in ("add", "times")
    )
    if not scaling:
        return low
    at_low = modified(machine, low, scaling, order)
    slope = modified(machine, low + 1, scaling, order) - at_low
    return low - ceil(Fraction(at_low - low, slope)) if at_low > low and slope > 0 else low


def part_at(value: Any, at: At) -> Any:
    """What a change is made to."""
    return value_at(value, at[0], at[1]) if at and value is not None else value


def _apply(value: Any, change: Change) -> Any:
    if at := change[5]:
        return None if value is None else keyed(*value, (at[0], _changed(part_at(value, at), change)))
    return _changed(value, change)


def _changed(value: Any, change: Change) -> Any:
    operation, amount, _, rounding, _, _ = change
    if operation == "set":
        value = amount
    elif value is None:
        return None
    elif operation == "add":
        value += amount
        if not isinstance(value, str | tuple):
            value = fit(value)
        elif len(value) > limits.LENGTH.most:
            raise limits.LENGTH.fault()
    elif operation == "times":
        value = multiply(value, amount)
    else:
        value = max(value, amount) if operation == "min" else min(value, amount)
    if not rounding:
        return value
    return floor(value) if rounding == "down" else ceil(value) if rounding == "up" else nearest(value)


def _force(value: Any, change: Change) -> Any:
    """How far a change moves the value. Among changes to anything but a number, the newest is taken."""
    value = part_at(value, change[5])
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        return 0
    if change[0] == "times":
        return abs(change[1] - 1)
    return abs(_changed(value, change) - value)
