"""What each modifier does to dice on the table. Every faster way of throwing must agree with this one."""

from __future__ import annotations

from collections.abc import Callable
from typing import NotRequired, TypedDict

from rulewright.base import limits
from rulewright.dice.faces import KEEPS, REROLLS, extremes, kept_ranks, matching, spelled
from rulewright.dice.pool import Pool, PoolModifier
from rulewright.dice.symbols import counted, sides_in_words

Value = int | tuple[int, ...]


class ShownDie(TypedDict):
    """One die in a trace."""

    face: int
    kept: bool
    why: NotRequired[str]  # it was not kept: "dropped", "rerolled" or "uncounted"
    exploded: NotRequired[bool]
    parts: NotRequired[list[int]]  # the faces that added up to it
    shows: NotRequired[str]  # the symbols on that side


class Throw:
    """A pool's first `faces` taken through its modifiers. Further dice come from `draw` and join `faces`.

    A die is known by its place in `values`.
    """

    __slots__ = ("draw", "exploded", "faces", "kept", "parts", "pool", "room", "values", "why")

    def __init__(self, pool: Pool, faces: list[int], draw: Callable[[], int]) -> None:
        self.pool, self.faces, self.draw = pool, faces, draw
        self.values = faces.copy()
        self.kept = list(range(len(faces)))
        self.why: dict[int, str] = {}
        self.exploded: set[int] = set()
        self.parts: dict[int, list[int]] = {}
        self.room = limits.DICE.most - len(faces)
        for modifier in pool.modifiers:
            if modifier.kind in KEEPS:
                self._keep(modifier)
            elif modifier.kind in REROLLS:
                self._reroll(modifier)
            elif modifier.kind == "cs":
                self._count(modifier)
            else:
                self._explode(into_itself=modifier.kind == "!!")
            self.kept = [die for die in range(len(self.values)) if die not in self.why]

    def value(self) -> Value:
        return read(self.pool, [self.values[die] for die in self.kept])

    def shown(self) -> list[ShownDie]:
        items: list[ShownDie] = []
        sides = sides_in_words(self.pool.die.symbols) if self.pool.die.symbols else []
        for die, face in enumerate(self.values):
            item: ShownDie = {"face": face, "kept": die not in self.why}
            if die in self.why:
                item["why"] = self.why[die]
            if die in self.exploded:
                item["exploded"] = True
            if die in self.parts:
                item["parts"] = self.parts[die]
            if sides:
                item["shows"] = sides[face - 1]
            items.append(item)
        return items

    def _keep(self, modifier: PoolModifier) -> None:
        # Of equal dice, the one thrown first stays.
        ties = reversed(self.kept) if modifier.kind in ("kh", "dl") else self.kept
        ranked = sorted(ties, key=self.values.__getitem__)
        del ranked[kept_ranks(modifier, len(ranked))]
        self.why.update(dict.fromkeys(ranked, "dropped"))

    def _count(self, modifier: PoolModifier) -> None:
        low, high = matching(modifier)
        self.why.update({die: "uncounted" for die in self.kept if not low <= self.values[die] <= high})

    def _reroll(self, modifier: PoolModifier) -> None:
        low, high = matching(modifier)
        for die in self.kept:
            times = 0
            while low <= self.values[die] <= high and not (times and modifier.kind == "ro"):
                times += 1
                self.why[die] = "rerolled"
                die = len(self.values)
                self.values.append(self._another(times))

    def _explode(self, into_itself: bool) -> None:
        top = extremes(self.pool.die)[1]
        for die in self.kept:
            face, times = self.values[die], 0
            while face == top:
                times += 1
                self.room -= 1
                if self.room < 0:
                    raise limits.DICE.fault(f"{spelled(self.pool)} exploded into more")
                self.exploded.add(die)
                face = self._another(times)
                if into_itself:
                    self.parts.setdefault(die, [top]).append(face)
                    self.values[die] += face
                else:
                    die = len(self.values)
                    self.values.append(face)

    def _another(self, times: int) -> int:
        if times > limits.REROLLS.most:
            raise limits.REROLLS.fault(spelled(self.pool))
        face = self.draw()
        self.faces.append(face)
        return face


def is_counted(pool: Pool) -> bool:
    """Whether the pool's total is a number of dice rather than their sum."""
    return bool(pool.modifiers) and pool.modifiers[-1].kind == "cs"


def read(pool: Pool, kept: list[int]) -> Value:
    """What the pool gives when these dice are left."""
    if pool.reading == "total":
        return len(kept) if is_counted(pool) else sum(kept)
    if pool.reading == "faces":
        return tuple(sorted(kept, reverse=True))
    if pool.die.symbols:
        return counted(pool.die.symbols, kept)
    if 0 in kept:
        return 0
    product = 1
    for face in kept:
        product *= face
        if product.bit_length() > limits.NUMBER.most:
            raise limits.NUMBER.fault(f"the product of {spelled(pool)}")
    return product
