"""The language's types, and which fits where.

A sheet's, entry's or holding's `path` is its lineage, so one fits another whose path it starts with. A choice's
`path` is its members, and a record's is its section and name. Lists, maps and optionals have an `item`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.problems import some_of


class Type(NamedTuple):
    kind: str
    path: tuple[str, ...] = ()
    item: Type | None = None

    @property
    def inner(self) -> Type:
        return self.item or UNKNOWN

    @property
    def required(self) -> Type:
        """The type without its `or none`."""
        return self.inner if self.kind == "optional" else self

    def __str__(self) -> str:
        match self.kind:
            case "optional":
                return f"{self.inner} or none"
            case "list" | "map":
                return self.kind if self.item == NEVER else f"{self.kind} of {self.inner}"
            case "choice":
                return some_of(self.path).replace(", ", " | ")
            case "sheet" | "record" if self.path:
                return self.path[-1]
            case "entry" | "holding" if self.path:
                return f"{self.kind} of {'.'.join(self.path)}"
        return self.kind


INT, NUMBER, BOOL, TEXT = Type("int"), Type("number"), Type("bool"), Type("text")
DICE, DURATION, RANGE, CELL = Type("dice"), Type("duration"), Type("range"), Type("cell")
ACTION, SHEET, HOLDING, ENTRY = Type("action"), Type("sheet"), Type("holding"), Type("entry")
NONE = Type("none")
NOTHING = Type("nothing")  # what a procedure without a result gives
NEVER = Type("never")  # the items of an empty list
UNKNOWN = Type("unknown")  # already reported, so it fits everything and raises no further problem
ANY_LIST = Type("list", (), UNKNOWN)

BUILT_IN = {t.kind: t for t in (INT, NUMBER, BOOL, TEXT, DICE, DURATION, RANGE, CELL, ACTION, SHEET, HOLDING)}
_LINEAGES = ("sheet", "entry", "holding")


def list_of(item: Type) -> Type:
    return Type("list", (), item)


def optional(item: Type) -> Type:
    if item.kind in ("optional", "none", "unknown", "never"):
        return NONE if item == NEVER else item
    return Type("optional", (), item)


def choice(members: Iterable[str]) -> Type:
    return Type("choice", tuple(dict.fromkeys(members)))


def is_numeric(type_: Type) -> bool:
    return type_.kind in ("int", "number")


def is_vague(type_: Type) -> bool:
    """Whether a mistake that has been reported is part of it."""
    return type_.kind == "unknown" or (type_.item is not None and is_vague(type_.item))


def fits(given: Type, wanted: Type) -> bool:
    """Whether a value of one type serves as the other just as it is."""
    if given == wanted or given.kind in ("unknown", "never") or wanted.kind == "unknown":
        return True
    if wanted.kind == "optional":
        return given.kind == "none" or fits(given.required, wanted.inner)
    if given.kind != wanted.kind:
        return (given.kind, wanted.kind) in (("int", "number"), ("choice", "text"))
    if given.kind in _LINEAGES:
        return given.path[: len(wanted.path)] == wanted.path
    if given.kind == "choice":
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
    if "optional" in (left.kind, right.kind):
        inner = join(left.required, right.required)
        return inner and optional(inner)
    if left.kind != right.kind:
        return None
    if left.kind == "choice":
        return choice(left.path + right.path)
    if left.kind in _LINEAGES:
        shared = next(i for i, (a, b) in enumerate(zip(left.path, right.path, strict=False)) if a != b)
        return Type(left.kind, left.path[:shared])
    inner = join(left.inner, right.inner) if left.item else None
    return inner and Type(left.kind, (), inner)
