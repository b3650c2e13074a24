"""The language's types, and which fits where.

A sheet's, entry's or holding's `path` is its lineage, so one fits another whose path it starts with. A choice's
`path` is its members, and a record's is its section and name. Lists, maps and optionals have an `item`.
A mapping has a `key` too, and its `item` is the type of its values.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from rulewright.base.problems import some_of


class TypeKind(StrEnum):
    """Each value is the word that rulesets, saves and JSON use."""

    INT = auto()
    NUMBER = auto()
    BOOL = auto()
    TEXT = auto()
    DICE = auto()
    THROW = auto()
    DURATION = auto()
    RANGE = auto()
    CELL = auto()
    ACTION = auto()
    SHEET = auto()
    HOLDING = auto()
    ENTRY = auto()
    CHOICE = auto()
    RECORD = auto()
    LIST = auto()
    MAP = auto()
    MAPPING = auto()
    OPTIONAL = auto()
    NONE = auto()
    NOTHING = auto()
    NEVER = auto()
    UNKNOWN = auto()


_OPTIONAL = TypeKind.OPTIONAL  # Python 3.11 is slow to find an enum's member


class Type(NamedTuple):
    kind: TypeKind
    path: tuple[str, ...] = ()
    item: Type | None = None
    key: Type | None = None

    @property
    def inner(self) -> Type:
        return self.item or UNKNOWN

    @property
    def keys(self) -> Type:
        return self.key or UNKNOWN

    @property
    def contents(self) -> tuple[Type, ...]:
        """Its `key` and `item`, of which it may have neither."""
        return tuple(filter(None, (self.key, self.item)))

    @property
    def required(self) -> Type:
        """The type without its `or none`."""
        return self.inner if self.kind is _OPTIONAL else self

    def __str__(self) -> str:
        match self.kind:
            case TypeKind.OPTIONAL:
                return f"{self.inner} or none"
            case TypeKind.LIST | TypeKind.MAP:
                return self.kind.value if self.item == NEVER else f"{self.kind} of {self.inner}"
            case TypeKind.MAPPING:
                values = f"({self.inner})" if self.inner.kind is _OPTIONAL else self.inner
                return f"mapping of {self.keys} to {values}"
            case TypeKind.CHOICE:
                return some_of(self.path).replace(", ", " | ")
            case TypeKind.SHEET | TypeKind.RECORD if self.path:
                return self.path[-1]
            case TypeKind.ENTRY | TypeKind.HOLDING if self.path:
                return f"{self.kind} of {'.'.join(self.path)}"
        return self.kind.value


INT, NUMBER, BOOL, TEXT = Type(TypeKind.INT), Type(TypeKind.NUMBER), Type(TypeKind.BOOL), Type(TypeKind.TEXT)
DICE, DURATION, RANGE, CELL = Type(TypeKind.DICE), Type(TypeKind.DURATION), Type(TypeKind.RANGE), Type(TypeKind.CELL)
ACTION, SHEET, HOLDING, ENTRY = (
    Type(TypeKind.ACTION),
    Type(TypeKind.SHEET),
    Type(TypeKind.HOLDING),
    Type(TypeKind.ENTRY),
)
THROW = Type(TypeKind.THROW)
SYMBOLS = Type(TypeKind.RECORD, ("dice", "symbols"))  # what dice with symbols give
NONE = Type(TypeKind.NONE)
NOTHING = Type(TypeKind.NOTHING)  # what a procedure without a result gives
NEVER = Type(TypeKind.NEVER)  # the items of an empty list
UNKNOWN = Type(TypeKind.UNKNOWN)  # already reported, so it fits everything and raises no further problem
ANY_LIST, EMPTY_LIST = Type(TypeKind.LIST, (), UNKNOWN), Type(TypeKind.LIST, (), NEVER)

BUILT_IN = {
    t.kind.value: t for t in (INT, NUMBER, BOOL, TEXT, DICE, THROW, DURATION, RANGE, CELL, ACTION, SHEET, HOLDING)
}
_LINEAGES = (TypeKind.SHEET, TypeKind.ENTRY, TypeKind.HOLDING)


def list_of(item: Type) -> Type:
    return Type(TypeKind.LIST, (), item)


def mapping_of(key: Type, value: Type) -> Type:
    """Its values are tuples of `(key, value)` pairs, in the order that the keys were added."""
    return Type(TypeKind.MAPPING, item=value, key=key)


def optional(item: Type) -> Type:
    if item.kind in (TypeKind.OPTIONAL, TypeKind.NONE, TypeKind.UNKNOWN, TypeKind.NEVER):
        return NONE if item == NEVER else item
    return Type(TypeKind.OPTIONAL, (), item)


def choice(members: Iterable[str]) -> Type:
    return Type(TypeKind.CHOICE, tuple(dict.fromkeys(members)))


def is_numeric(type_: Type) -> bool:
    return type_.kind in (TypeKind.INT, TypeKind.NUMBER)


def is_vague(type_: Type) -> bool:
    """Whether a mistake that has been reported is part of it."""
    return type_.kind is TypeKind.UNKNOWN or (type_.item is not None and any(map(is_vague, type_.contents)))


def fits(given: Type, wanted: Type) -> bool:
    """Whether a value of one type serves as the other just as it is."""
    if given == wanted or given.kind in (TypeKind.UNKNOWN, TypeKind.NEVER) or wanted.kind is TypeKind.UNKNOWN:
        return True
    if wanted.kind is TypeKind.OPTIONAL:
        return given.kind is TypeKind.NONE or fits(given.required, wanted.inner)
    if wanted.key:  # "[]" is the empty mapping too
        is_alike = given.key is not None and fits(given.key, wanted.key) and fits(given.inner, wanted.inner)
        return is_alike or given == EMPTY_LIST
    if given.kind != wanted.kind:
        return (given.kind, wanted.kind) in ((TypeKind.INT, TypeKind.NUMBER), (TypeKind.CHOICE, TypeKind.TEXT))
    if given.kind in _LINEAGES:
        return given.path[: len(wanted.path)] == wanted.path
    if given.kind is TypeKind.CHOICE:
        return set(given.path) <= set(wanted.path)
    return given.item is not None and fits(given.item, wanted.inner)


def join(left: Type, right: Type) -> Type | None:
    """The narrowest type that both fit, if there is one."""
    if UNKNOWN in (left, right):
        return UNKNOWN
    if fits(right, left):
        return left
    if fits(left, right):
        return right
    if NOTHING in (left, right):
        return None
    if NONE in (left, right):
        return optional(right if left == NONE else left)
    if TypeKind.OPTIONAL in (left.kind, right.kind):
        inner = join(left.required, right.required)
        return inner and optional(inner)
    if left.kind != right.kind:
        return None
    if left.kind is TypeKind.CHOICE:
        return choice(left.path + right.path)
    if left.kind in _LINEAGES:
        shared = next(i for i, (a, b) in enumerate(zip(left.path, right.path, strict=False)) if a != b)
        return Type(left.kind, left.path[:shared])
    inner = join(left.inner, right.inner) if left.item else None
    if left.key:
        key = join(left.key, right.keys)
        return key and inner and mapping_of(key, inner)
    return inner and Type(left.kind, (), inner)
