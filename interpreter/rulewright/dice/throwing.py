"""Throws a pool. Its value is worked out at once, and what became of each die only when somebody asks."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from math import floor

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.dice.faces import EXPLOSIONS, KEEPS, extremes, joined, kept_ranks, matching, spelled
from rulewright.dice.modifiers import ShownDie, Throw, Value, read
from rulewright.dice.pool import Die, Pool
from rulewright.dice.sources import MOST_SCALED_SIDES, Seeded, Source

__all__ = ["Detail", "Thrower", "Value", "shown", "spelled", "throw", "thrower", "thrown", "validate"]

# The pool and every face in the order thrown, which is enough to play the throw again.
Detail = tuple[Pool, list[int]]
Thrower = Callable[[Source], tuple[Value, Detail]]


def validate(pool: Pool) -> None:
    """Raise a Fault unless the pool can be thrown."""
    size, die, modifiers = pool[:3]
    if size < 0:
        raise Fault("bad-dice", f"cannot throw {size} dice", "keep the count at 0 or more, as in max(0, n)")
    if die.sides < 1:
        percentile = '; for percentile dice (d00), write "d100"' if die.sides == 0 else ""
        raise Fault("bad-dice", f"a die cannot have {die.sides} sides", f"give it 1 side or more{percentile}")
    if size > limits.DICE.most:
        raise limits.DICE.fault(f"this throw has {size:,}")
    if die.digits and (die.digits > limits.NUMBER.most or extremes(die)[1] >> limits.NUMBER.most):
        raise limits.NUMBER.fault(f"a die of {die.digits:,} digits")
    for modifier in modifiers:
        if modifier.kind in KEEPS and modifier.number < 0:
            verb = "keep" if modifier.kind[0] == "k" else "drop"
            raise Fault("bad-dice", f"cannot {verb} {modifier.number} dice", f"{verb} 0 or more")
        if modifier.kind == "rr":
            (lowest, top), (low, high) = extremes(die), matching(modifier)
            if low <= lowest and top <= high:
                raise limits.REROLLS.fault(f"every face of {spelled(pool)} is thrown again")
        if modifier.kind in EXPLOSIONS and len(set(extremes(die))) == 1:
            raise limits.REROLLS.fault(f"every face of {spelled(pool)} explodes")


def throw(pool: Pool, source: Source) -> tuple[Value, Detail]:
    return _recent_thrower(pool)(source)


def thrown(detail: Detail) -> int:
    """How many dice were thrown, with rerolls and explosions. A d66 counts once."""
    return len(detail[1])


def shown(detail: Detail) -> list[ShownDie]:
    """Each die in the order thrown, and what became of it."""
    pool, faces = detail
    return Throw(pool, faces[: pool.size], iter(faces[pool.size :]).__next__).shown()


def thrower(pool: Pool) -> Thrower:
    """A function that throws this pool, specialised for the common shapes. The pool is validated here, once."""
    validate(pool)
    general = _general(pool)
    if pool.die.faces or pool.die.digits or pool.die.sides > MOST_SCALED_SIDES:
        return general
    if pool.reading != "total" or len(pool.modifiers) > 1:
        return general
    if not pool.modifiers:
        return _single(pool, general) if pool.size == 1 else _summed(pool, general)
    return _BY_MODIFIER[pool.modifiers[0].kind](pool, general)


_recent_thrower = lru_cache(maxsize=512)(thrower)


def _drawing(die: Die, source: Source) -> Callable[[], int]:
    if not die.digits:
        return partial(source.face, die)
    digit = Die(die.sides)
    return lambda: joined([source.face(digit) for _ in range(die.digits)])


def _general(pool: Pool) -> Thrower:
    def general(source: Source) -> tuple[Value, Detail]:
        draw = _drawing(pool.die, source)
        faces = [draw() for _ in range(pool.size)]
        value = Throw(pool, faces, draw).value() if pool.modifiers else read(pool, faces)
        return value, (pool, faces)

    return general


# Fast paths for a seeded source. Each inlines `Seeded.face`, since calling it costs more than throwing the die.


def _single(pool: Pool, general: Thrower) -> Thrower:
    sides = float(pool.die.sides)

    def single(source: Source) -> tuple[Value, Detail]:
        if type(source) is not Seeded:
            return general(source)
        face = floor(source.random() * sides) + 1
        return face, (pool, [face])

    return single


def _summed(pool: Pool, general: Thrower) -> Thrower:
    sides, dice = float(pool.die.sides), range(pool.size)

    def summed(source: Source) -> tuple[Value, Detail]:
        if type(source) is not Seeded:
            return general(source)
        random = source.random
        faces = [floor(random() * sides) + 1 for _ in dice]
        return sum(faces), (pool, faces)

    return summed


def _kept(pool: Pool, general: Thrower) -> Thrower:
    sides, dice = float(pool.die.sides), range(pool.size)
    ranks = kept_ranks(pool.modifiers[0], pool.size)

    def kept(source: Source) -> tuple[Value, Detail]:
        if type(source) is not Seeded:
            return general(source)
        random = source.random
        faces = [floor(random() * sides) + 1 for _ in dice]
        return sum(sorted(faces)[ranks]), (pool, faces)

    return kept


def _counted(pool: Pool, general: Thrower) -> Thrower:
    sides, dice = float(pool.die.sides), range(pool.size)
    low, high = _matching_faces(pool)

    def counted(source: Source) -> tuple[Value, Detail]:
        if type(source) is not Seeded:
            return general(source)
        random = source.random
        faces = [floor(random() * sides) + 1 for _ in dice]
        return len([face for face in faces if low <= face <= high]), (pool, faces)

    return counted


def _rerolled(pool: Pool, general: Thrower) -> Thrower:
    sides, dice = float(pool.die.sides), range(pool.size)
    low, high = _matching_faces(pool)
    once = pool.modifiers[0].kind == "ro"
    tries = range(limits.REROLLS.most)

    def rerolled(source: Source) -> tuple[Value, Detail]:
        if type(source) is not Seeded:
            return general(source)
        random = source.random
        faces, total = [], 0
        for _ in dice:
            faces.append(floor(random() * sides) + 1)
        for die in dice:
            face = faces[die]
            if low <= face <= high:
                for _ in tries:
                    face = floor(random() * sides) + 1
                    faces.append(face)
                    if once or not low <= face <= high:
                        break
                else:
                    raise limits.REROLLS.fault(spelled(pool))
            total += face
        return total, (pool, faces)

    return rerolled


def _exploded(pool: Pool, general: Thrower) -> Thrower:
    sides, dice, top = float(pool.die.sides), range(pool.size), pool.die.sides

    def exploded(source: Source) -> tuple[Value, Detail]:
        if type(source) is not Seeded:
            return general(source)
        random = source.random
        faces = [floor(random() * sides) + 1 for _ in dice]
        value = Throw(pool, faces, _drawing(pool.die, source)).value() if top in faces else sum(faces)
        return value, (pool, faces)

    return exploded


def _matching_faces(pool: Pool) -> tuple[int, int]:
    """The modifier's bounds as ints, which compare faster than infinities."""
    low, high = matching(pool.modifiers[0])
    return int(max(low, 1)), int(min(high, pool.die.sides))


_BY_MODIFIER = {
    **dict.fromkeys(KEEPS, _kept),
    **dict.fromkeys(EXPLOSIONS, _exploded),
    "rr": _rerolled,
    "ro": _rerolled,
    "cs": _counted,
}
