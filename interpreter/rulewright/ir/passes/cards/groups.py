"""Values that can flow into one another, and what the rules can tell about them (Steensgaard's unification)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulewright.ir.pipeline import StartAgain
from rulewright.model import functions as fn

ITEMS = None  # among a group's parts, stands for every position


class Group:
    """The names, fields and expressions that can hold the same value. Its `parts` are what is inside those values.

    The rest is filled in once all groups have been joined, and only on those that are their own `root`.
    """

    is_ordered = False  # the order of its items is read
    is_seen = False  # a rule may tell any two of its values apart
    is_compared = False  # its values are tested for being equal to one another
    has_merged = False  # in this exploration, a value has stood for others because nothing yet told them apart
    views: tuple[fn.Key, ...] = ()  # functions that give all else that is ever read of one value
    constants: tuple[tuple[Group, Any], ...] = ()  # those that hold its values, each with its own group

    def __init__(self) -> None:
        self._above: Group | None = None
        self.parts: dict[int | None, Group] = {}

    def __repr__(self) -> str:
        return "<values>"

    @property
    def root(self) -> Group:
        top = self
        while top._above:
            top = top._above
        if self._above:
            self._above = top
        return top

    @property
    def items(self) -> Group:
        return self.part(ITEMS)

    def part(self, position: int | None) -> Group:
        parts = self.root.parts
        if ITEMS in parts or position in parts:
            return (parts.get(ITEMS) or parts[position]).root
        holder, part = Group(), Group()
        holder.parts[position] = part
        self.join(holder)
        return part.root

    def join(self, other: Group) -> Group:
        pending = [(self, other)]
        while pending:
            kept, gone = (group.root for group in pending.pop())
            if kept is gone:
                continue
            gone._above = kept
            parts = [*kept.parts.items(), *gone.parts.items()]
            is_list = ITEMS in kept.parts or ITEMS in gone.parts
            kept.parts = {}
            for position, part in parts:
                pending.append((kept.parts.setdefault(ITEMS if is_list else position, part), part))
        return self.root

    def note_new(self) -> None:
        """Generated code calls this before it works out a new value, which may equal just one of those merged."""
        if self.has_merged and not self.is_seen:
            self.is_seen = True
            raise StartAgain


def inside(groups: Iterable[Group]) -> set[Group]:
    """Their parts, at any depth."""
    found: set[Group] = set()
    pending = [group.root for group in groups]
    while pending:
        fresh = {part.root for part in pending.pop().parts.values()} - found
        found |= fresh
        pending += fresh
    return found


def holds(outer: Group, inner: Group) -> bool:
    return outer.root is inner or (bool(outer.root.parts) and inner in inside([outer]))
