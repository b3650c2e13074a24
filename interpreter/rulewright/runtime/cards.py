"""Lists as exact odds may hold them: in no order that matters, or with cards that nobody has looked at yet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple


class Hidden(NamedTuple):
    """A card of a shuffle, which may still be any of those that its `stock` has left."""

    stock: Any
    position: int


_is_plain = frozenset((tuple, Hidden)).isdisjoint


def as_bag(items: Iterable[Any]) -> tuple[Any, ...]:
    """Sorted, so that lists with the same items are equal. Any order is right, so items that have none stay put."""
    listed = tuple(items)
    if Hidden in map(type, listed):
        listed = _with_whole_stocks_known(listed)
    try:
        return tuple(sorted(listed))
    except TypeError:
        return listed


def _with_whole_stocks_known(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """All that is hidden about the whole rest of a shuffle is its order."""
    for stock in dict.fromkeys(item.stock for item in items if type(item) is Hidden):
        own = [item for item in items if type(item) is Hidden and item.stock is stock]
        if len(own) == len(set(own)) == len(stock.left):
            items = (*(item for item in items if type(item) is not Hidden or item.stock is not stock), *stock.left)
    return items


def face_down(value: Any) -> list[Hidden]:
    """The hidden cards in a value, at any depth."""
    if type(value) is Hidden:
        return [value]
    if type(value) is not tuple or _is_plain(map(type, value)):
        return []
    found = []
    for part in value:
        if type(part) is Hidden:
            found.append(part)
        elif type(part) is tuple:
            found += face_down(part)
    return found


def in_doubt(items: tuple[Any, ...], taken: tuple[Any, ...]) -> tuple[Any, ...]:
    """What must be turned up to work out `items - taken`. That is nothing, if each is there and can have no twin."""
    known = [item for item in items if type(item) is not Hidden]
    stocks = {item.stock for item in items if type(item) is Hidden}
    every = (*known, *(card for stock in stocks for card in stock.left))
    is_sure = bool(stocks) and len(set(every)) == len(every) and not face_down(every) and set(taken) <= set(items)
    return () if is_sure else (taken, items)
