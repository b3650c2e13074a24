"""Tuples and lists. A list that grows may move, so whatever grows one gives it back."""

from __future__ import annotations

from itertools import islice
from typing import Any

from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import Form
from rulewright.native.primitives import at, form_of, hand_back, move, new, put, room_of, set_length, set_room

_LONGEST_BY_HAND = 12  # to copy, since `move` calls out of the module


def appended(items: Any, item: Any) -> Any:
    size = len(items)
    if size >= (1 << room_of(items)) >> 1:
        items = _with_room(items)
    put(items, size, item)
    set_length(items, size + 1)
    return items


def _with_room(items: Any) -> Any:
    room = 3
    while (1 << room) >> 1 <= len(items):
        room += 1
    larger = new(Form.LIST, (1 << room) >> 1)
    set_room(larger, room)
    copy_into(larger, 0, items, 0, len(items))
    return larger


def copy_into(target: Any, start: int, source: Any, first: int, count: int) -> None:
    if count > _LONGEST_BY_HAND:
        move(target, start, source, first, count)
        return
    for position in range(count):
        put(target, start + position, at(source, first + position))


def part(form: int, items: Any, first: int, count: int) -> Any:
    copy = new(form, count)
    copy_into(copy, 0, items, first, count)
    return copy


def joined(form: int, left: Any, right: Any) -> Any:
    both = new(form, len(left) + len(right))
    copy_into(both, 0, left, 0, len(left))
    copy_into(both, len(left), right, 0, len(right))
    return both


def repeated(items: Any, times: int) -> Any:
    """Only of one item."""
    copies = new(form_of(items), times)
    for position in range(times):
        put(copies, position, at(items, 0))
    return copies


def items_of(items: Any) -> Any:
    """As a tuple or a list."""
    return items if form_of(items) <= Form.LIST else _items_of(items)


def _items_of(items: Any) -> Any:
    if form_of(items) == Form.DICT:
        return at(items, 0)
    if form_of(items) != Form.RANGE:
        hand_back()
    start: int = items.start
    numbers = new(Form.TUPLE, items.stop - start)
    for position in range(len(numbers)):
        put(numbers, position, start + position)
    return numbers


@twin_of(tuple)
def as_tuple(items: Any) -> Any:
    items = items_of(items)
    return items if form_of(items) == Form.TUPLE else part(Form.TUPLE, items, 0, len(items))


@twin_of(list)
def as_list(items: Any) -> Any:
    items = items_of(items)
    return part(Form.LIST, items, 0, len(items))


@twin_of(range)
def as_range(start: Any, stop: Any) -> Any:
    numbers = new(Form.RANGE, 2)
    put(numbers, 0, start)
    put(numbers, 1, stop)
    return numbers


@twin_of(reversed)
def backwards(items: Any) -> Any:
    copy = new(Form.TUPLE, len(items))
    for position in range(len(items)):
        put(copy, position, at(items, len(items) - 1 - position))
    return copy


@twin_of(enumerate)
def enumerated(items: Any) -> Any:
    return [(position, at(items, position)) for position in range(len(items))]


@twin_of(zip)
def zipped(left: Any, right: Any) -> Any:
    return [(at(left, position), at(right, position)) for position in range(len(left))]


@twin_of(islice)
def first_of(items: Any, most: int) -> Any:
    return part(Form.TUPLE, items, 0, min(most, len(items)))


@twin_of("index")
def index(items: Any, sought: Any) -> int:
    for position in range(len(items)):
        if at(items, position) == sought:
            return position
    hand_back()


@twin_of(sum)
def total(numbers: Any) -> Any:
    found = 0
    for number in numbers:
        found += number
    return found


@twin_of(all)
def all_hold(tests: Any) -> bool:
    return False not in tests
