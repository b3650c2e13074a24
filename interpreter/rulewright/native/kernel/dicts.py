"""Dicts and sets, which keep their order. A short one is searched, and a long one has an index by hash."""

from __future__ import annotations

from typing import Any

from rulewright.native.kernel.lists import items_of, repeated, zipped
from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import ABSENT, Form
from rulewright.native.primitives import at, form_of, in_table, new, put, scattered, whole

KEYS, VALUES, INDEX = 0, 1, 2
_LONGEST_SEARCHED = 6


def empty() -> Any:
    made = new(Form.DICT, 3)
    made[KEYS], made[VALUES], made[INDEX] = [], [], None
    return made


def hashed(key: Any) -> int:
    return _hashed(key) if Form.INT < form_of(key) <= Form.RANGE and len(key) else scattered(key)


def _hashed(key: Any) -> int:
    found = 1
    if form_of(key) != Form.RANGE:  # all empty ranges are equal
        for item in key:
            found = scattered(found + hashed(item))
    return found


def position_of(table: Any, key: Any) -> int:
    """Or -1."""
    keys, index = table[KEYS], table[INDEX]
    if index is None:
        for position in range(len(keys)):
            if at(keys, position) == key:
                return position
        return -1
    slot = hashed(key)
    while True:
        position = whole(at(index, slot & (len(index) - 1)))
        if position < 0 or at(keys, position) == key:
            return position
        slot += 1


@twin_of("get")
def get(table: Any, key: Any, missing: Any = None) -> Any:
    if form_of(table) == Form.TABLE:
        value = in_table(table, key)
        return missing if value is ABSENT else value
    position = position_of(table, key)
    return missing if position < 0 else at(table[VALUES], position)


def store(table: Any, key: Any, value: Any) -> None:
    position = position_of(table, key)
    if position >= 0:
        put(table[VALUES], position, value)
    else:
        insert(table, key, value)


def insert(table: Any, key: Any, value: Any) -> None:
    """A key that it does not have."""
    table[KEYS].append(key)
    table[VALUES].append(value)
    size = len(table[KEYS])
    if size <= _LONGEST_SEARCHED:
        return
    first = size - 1
    if table[INDEX] is None or 2 * size > len(table[INDEX]):
        table[INDEX], first = repeated([-1], 32 if table[INDEX] is None else 2 * len(table[INDEX])), 0
    index = table[INDEX]
    for position in range(first, size):
        slot = hashed(at(table[KEYS], position))
        while whole(at(index, slot & (len(index) - 1))) >= 0:
            slot += 1
        put(index, slot & (len(index) - 1), position)


@twin_of("setdefault")
def set_default(table: Any, key: Any, value: Any) -> None:
    if position_of(table, key) < 0:
        insert(table, key, value)


@twin_of("items")
def pairs_of(table: Any) -> Any:
    return zipped(items_of(table), table[VALUES])


@twin_of("values")
def values_of(table: Any) -> Any:
    return table[VALUES]


@twin_of(dict)
def of_pairs(pairs: Any) -> Any:
    made = empty()
    for key, value in pairs:
        store(made, key, value)
    return made


@twin_of(dict.fromkeys, set)
def of_keys(keys: Any) -> Any:
    made = empty()
    for key in keys:
        set_default(made, key, None)
    return made
