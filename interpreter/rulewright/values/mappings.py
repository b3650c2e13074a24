"""What can be worked out of mappings while compiling. A mapping is a tuple of `(key, value)` pairs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeGuard

Pairs = tuple[tuple[Any, Any], ...]
# "list", "mapping" or "record", and the shapes of its parts. A part that has no parts has None. The others go by
# their positions among all the shapes, since a record may hold others like itself.
Shape = tuple[str, tuple[int | None, ...]]


def are_pairs(data: object) -> TypeGuard[Sequence[Sequence[Any]]]:
    """Whether data from outside has the shape of a mapping."""
    return isinstance(data, list | tuple) and all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in data)


def keyed(*pairs: tuple[Any, Any]) -> Pairs:
    """A key that is given twice has its first place and its last value."""
    return tuple(dict(pairs).items())


def side(pairs: Pairs, position: int) -> tuple[Any, ...]:
    """The keys, or the values."""
    return tuple([pair[position] for pair in pairs])


def value_at(pairs: Pairs, key: Any, missing: Any) -> Any:
    for own, value in pairs:
        if own == key:
            return value
    return missing


def unordered(value: Any, shapes: tuple[Shape, ...], number: int | None = 0) -> Any:
    """A value that is equal to another just when the two differ at most in the order of their mappings' keys."""
    if number is None or value is None:
        return value
    kind, parts = shapes[number]
    if kind == "mapping":
        return tuple(sorted((key, unordered(item, shapes, parts[0])) for key, item in value))
    if kind == "list":
        return tuple([unordered(item, shapes, parts[0]) for item in value])
    return tuple([unordered(item, shapes, part) for item, part in zip(value, parts, strict=True)])
