"""Python's operators, for values whose form is not known until they are met."""

from __future__ import annotations

import operator
from typing import Any

from rulewright.native.kernel import dicts, lists, numbers
from rulewright.native.kernel.lasting import in_python
from rulewright.native.kernel.numbers import denominator, numerator
from rulewright.native.layout import ABSENT, Form
from rulewright.native.primitives import at, form_of, hand_back, in_table, is_small, put, whole


def equal(left: Any, right: Any) -> bool:
    """Of two words that differ."""
    form = form_of(left)
    if form == Form.INT or form > Form.RANGE or form != form_of(right) or len(left) != len(right):
        return False
    for position in range(len(left)):
        if at(left, position) != at(right, position):
            if form == Form.RANGE and left.start >= left.stop and right.start >= right.stop:
                hand_back()  # they are equal, but they read differently, so Python's answer for one is not the other's
            return False
    return True


def compare(left: Any, right: Any) -> int:
    """Less than 0 if `left` comes first, and more if `right` does."""
    form = form_of(left)
    if form == Form.TUPLE or form == Form.LIST or form == Form.OBJECT:
        for position in range(min(len(left), len(right))):
            mine, theirs = at(left, position), at(right, position)
            if mine != theirs:
                return -1 if mine < theirs else 1
        return len(left) - len(right)
    if left is right:
        return 0
    if form == Form.HUGE and is_small(right) and left[0]:
        return whole(left[0])
    if form_of(right) == Form.HUGE and is_small(left) and right[0]:
        return -whole(right[0])
    if form == Form.TEXT or form == Form.HUGE or form_of(right) == Form.HUGE:
        return -1 if in_python(operator.lt, left, right) else 1
    return numerator(left) * denominator(right) - numerator(right) * denominator(left)


def lesser(left: Any, right: Any) -> Any:
    return left if left <= right else right


def greater(left: Any, right: Any) -> Any:
    return left if left >= right else right


def add(left: Any, right: Any) -> Any:
    form = form_of(left)
    if form == Form.TUPLE and not (left and right):
        return left or right
    if form == Form.TUPLE or form == Form.LIST:
        return lists.joined(form, left, right)
    return in_python(operator.add, left, right) if form == Form.TEXT else numbers.add(left, right)


def multiply(left: Any, right: Any) -> Any:
    return lists.repeated(left, right) if form_of(left) == Form.LIST else numbers.multiply(left, right)


def contains(items: Any, sought: Any) -> bool:
    return in_table(items, sought) is not ABSENT if form_of(items) == Form.TABLE else _contains(items, sought)


def _contains(items: Any, sought: Any) -> bool:
    form = form_of(items)
    if form <= Form.LIST:
        return _is_listed(items, sought)
    if form == Form.DICT:
        return dicts.position_of(items, sought) >= 0
    if form == Form.RANGE:
        return form_of(sought) != Form.FRACTION and bool(items.start <= sought < items.stop)
    return bool(in_python(operator.contains, items, sought))


def _is_listed(items: Any, sought: Any) -> bool:
    """Most tuples, such as cells, differ in a number that they start with."""
    first = sought[0] if form_of(sought) == Form.TUPLE and sought else None
    for item in items:  # noqa: SIM110 (a generator would be worked out to its end)
        if (not is_small(first) or (not is_small(item) and item[0] is first)) and item == sought:
            return True
    return False


def subscript(items: Any, key: Any) -> Any:
    if form_of(items) > Form.LIST:
        return _subscript(items, key)
    position: int = key
    return at(items, position if position >= 0 else position + len(items))


def _subscript(items: Any, key: Any) -> Any:
    if form_of(items) == Form.RANGE:
        return (items.start if key >= 0 else items.stop) + key
    if form_of(items) == Form.TEXT:
        return in_python(operator.getitem, items, key)
    value = dicts.get(items, key, ABSENT)
    if value is ABSENT:
        hand_back()
    return value


def set_subscript(items: Any, key: Any, value: Any) -> None:
    if form_of(items) == Form.LIST:
        put(items, key, value)
    else:
        dicts.store(items, key, value)


def sliced(items: Any, first: Any, stop: Any) -> Any:
    if form_of(items) > Form.LIST:
        return in_python(_slice_of, items, first, stop)
    start = 0 if first is None else _within(first, len(items))
    end = len(items) if stop is None else _within(stop, len(items))
    return lists.part(form_of(items), items, start, end - start)


def _within(position: int, size: int) -> int:
    return min(position, size) if position >= 0 else max(0, position + size)


def _slice_of(items: Any, first: int | None, stop: int | None) -> Any:
    return items[first:stop]
