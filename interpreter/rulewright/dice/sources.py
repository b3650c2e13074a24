"""Where faces come from: a seeded generator, or values that somebody gave."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import floor
from typing import TYPE_CHECKING

from rulewright.base.problems import Fault, some_of
from rulewright.dice.faces import face_count, spelled_die
from rulewright.dice.pool import Die, Pool

if TYPE_CHECKING:
    from random import Random

# Scaling a 53-bit float favours some faces of a die with more sides than this.
MOST_SCALED_SIDES = 2**32


class Source(ABC):
    __slots__ = ()

    @abstractmethod
    def face(self, die: Die) -> int:
        """Throw one physical die. A die read as digits is asked for one digit at a time."""


class Seeded(Source):
    """Random faces. Fast paths elsewhere must use the same formula as `face`, so that a seed has one result."""

    __slots__ = ("_bits", "random")

    def __init__(self, generator: Random) -> None:
        self.random = generator.random
        self._bits = generator.getrandbits

    def face(self, die: Die) -> int:
        sides, faces, _, _ = die
        if faces:
            return faces[floor(self.random() * len(faces))]
        if sides <= MOST_SCALED_SIDES:
            return floor(self.random() * sides) + 1
        width = (sides - 1).bit_length()
        while (drawn := self._bits(width)) >= sides:
            pass
        return drawn + 1


class OutOfDice(Fault):
    """The given values ran out when `die` was to be thrown."""

    during: tuple[Pool, int] | None = None  # the throw, and the depth of the rule that makes it

    def __init__(self, die: Die, given: int = 0) -> None:
        summary = f"too few dice were given: value {given + 1} is needed, for a {spelled_die(die)}"
        super().__init__("bad-dice", summary, "give one value for each die, in the order thrown")
        self.die = die
        self.args = (die, given)  # What pickling hands back to this constructor.


class Given(Source):
    """One value for each die, in the order thrown; after the last, the faces of `then`."""

    __slots__ = ("then", "used", "values")

    def __init__(self, values: Sequence[int], then: Source | None = None) -> None:
        self.values, self.then, self.used = values, then, 0

    def face(self, die: Die) -> int:
        if self.used < len(self.values):
            value = self.values[self.used]
            self.used += 1
            if not _shows(die, value):
                raise self._lacks(die, value)
            return value
        if self.then is not None:
            return self.then.face(die)
        if face_count(die) == 1:
            return die.faces[0] if die.faces else 1
        raise OutOfDice(die, self.used)

    def finish(self) -> None:
        """Refuse values that no die used."""
        if left := self.values[self.used :]:
            summary = f"too many dice were given: {some_of(map(str, left))} left over"
            raise Fault("bad-dice", summary, f"give one value for each die thrown, which is {self.used} here")

    def _lacks(self, die: Die, value: int) -> Fault:
        faces = some_of(map(str, sorted(set(die.faces)))) if die.faces else f"1 to {die.sides}"
        summary = f"a {spelled_die(die)} cannot show {value!r}, which is value {self.used} of the given dice"
        zeros = f", so give {die.sides} for zeros" if value == 0 and die.sides in (10, 100) and not die.faces else ""
        return Fault("bad-dice", summary, f"its faces are {faces}{zeros}")


def _shows(die: Die, value: object) -> bool:
    if type(value) is not int:
        return False
    return value in die.faces if die.faces else 1 <= value <= die.sides
