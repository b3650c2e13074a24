"""Sorting, searching what is sorted, and heaps."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any

from rulewright.native.kernel.lists import appended, as_list, copy_into, part
from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import Form
from rulewright.native.primitives import at, put, set_length
from rulewright.runtime import lists

_LONGEST_INSERTED = 12


@twin_of(sorted)
def in_order(items: Any) -> Any:
    items = as_list(items)
    if len(items) > 1:
        _sort(items, 0, len(items))
    return items


@twin_of(lists.sorted_by)
def sorted_by(pairs: Any) -> Any:
    ranked = sorted([(at(pairs, position)[1], position) for position in range(len(pairs))])
    return tuple([at(pairs, position)[0] for _, position in ranked])


def _sort(items: Any, first: int, stop: int) -> None:
    """Merge sort, down to stretches that are short enough for insertion."""
    if stop - first <= _LONGEST_INSERTED:
        for position in range(first + 1, stop):
            item, hole = at(items, position), position
            while hole > first and item < at(items, hole - 1):
                put(items, hole, at(items, hole - 1))
                hole -= 1
            put(items, hole, item)
        return
    middle = (first + stop) >> 1
    _sort(items, first, middle)
    _sort(items, middle, stop)
    earlier, taken = part(Form.LIST, items, first, middle - first), 0
    while taken < len(earlier) and middle < stop:
        if at(items, middle) < at(earlier, taken):
            put(items, first, at(items, middle))
            middle += 1
        else:
            put(items, first, at(earlier, taken))
            taken += 1
        first += 1
    copy_into(items, first, earlier, taken, len(earlier) - taken)


@twin_of(min)
def least(items: Any) -> Any:
    found = items[0]
    for item in items:
        found = min(found, item)
    return found


@twin_of(max)
def greatest(items: Any) -> Any:
    found = items[0]
    for item in items:
        found = max(found, item)
    return found


@twin_of(bisect_right)
def place_after(items: Any, sought: Any) -> int:
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) >> 1
        if sought < at(items, middle):
            high = middle
        else:
            low = middle + 1
    return low


def pushed(heap: Any, item: Any) -> Any:
    hole = len(heap)
    heap = appended(heap, item)
    while hole > 0 and item < at(heap, (hole - 1) >> 1):
        put(heap, hole, at(heap, (hole - 1) >> 1))
        hole = (hole - 1) >> 1
    put(heap, hole, item)
    return heap


def without_least(heap: Any) -> Any:
    size, hole = len(heap) - 1, 0
    if size == 0:
        return []
    item = at(heap, size)
    set_length(heap, size)
    while (child := 2 * hole + 1) < size:
        if child + 1 < size and at(heap, child + 1) < at(heap, child):
            child += 1
        if not at(heap, child) < item:
            break
        put(heap, hole, at(heap, child))
        hole = child
    put(heap, hole, item)
    return heap
