"""`dice` values that are one throw plus a fixed number, and so can be read, compared and changed.

A `dice` value is a tuple: the key of the function that rolls it, its text, its mean, its `Shape` or None, and then the
values that the function reads.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from rulewright.base.problems import Fault, some_of
from rulewright.dice.faces import EXPLOSIONS, spelled
from rulewright.dice.pool import Die, Pool, PoolModifier
from rulewright.dice.throwing import validate
from rulewright.values.arithmetic import Number, fit

TEXT, MEAN, SHAPE, CAPTURED = 1, 2, 3, 4
PARTS = ("count", "sides", "bonus", "explodes")
DiceValue = tuple[Any, ...]
_MOST_FOR_A_MEAN = 200


class Shape(NamedTuple):
    pool: Pool
    bonus: int

    @property
    def text(self) -> str:
        return spelled(self.pool) + (f"{self.bonus:+}" if self.bonus else "")


@lru_cache(maxsize=256)
def mean_of_pool(pool: Pool) -> Number | None:
    size, die, modifiers, reading = pool[:4]
    if reading == "total" and not (modifiers or die.faces or die.digits):
        return fit(Fraction(size * (die.sides + 1), 2))
    if size * die.sides > _MOST_FOR_A_MEAN or len(modifiers) > 1 or reading != "total":
        return None
    from rulewright.dice.distribution import distribution

    outcomes, total, _ = distribution(pool)
    return Fraction(sum(value * weight for value, weight in outcomes), total).limit_denominator(10**6)


def text_of(dice: DiceValue) -> str:
    """As it was written, but just a name that held a number is that number. Only then is the text also its key."""
    is_number = len(dice) == CAPTURED + 1 and dice[TEXT] in dice[0].parts
    return str(dice[CAPTURED if is_number else TEXT])


def dice_part(dice: DiceValue, word: str) -> int | bool:
    pool, bonus = _plain_shape(dice, f'has no "{word}"')
    return (pool.size, pool.die.sides, bonus, bool(pool.modifiers))[PARTS.index(word)]


def altered(
    dice: DiceValue, count: int | None, sides: int | None, bonus: int | None, explodes: bool | None, key: object
) -> DiceValue:
    """A part that is None stays as it was. The function with that `key` rolls any shape."""
    pool, old_bonus = _plain_shape(dice, "cannot be changed")
    if explodes is not None and explodes != bool(pool.modifiers):
        pool = pool._replace(modifiers=(PoolModifier("!"),) if explodes else ())
    pool = pool._replace(size=pool.size if count is None else count, die=pool.die if sides is None else Die(sides))
    validate(pool)
    shape, mean = Shape(pool, old_bonus if bonus is None else int(fit(bonus))), mean_of_pool(pool)
    return key, shape.text, None if mean is None else mean + shape.bonus, shape, shape


def rung(dice: DiceValue, steps: int, ladder: tuple[int, ...]) -> int:
    """The sides that are so many steps along the ladder."""
    sides = _plain_shape(dice, "cannot be stepped").pool.die.sides
    if sides not in ladder:
        summary = f"a d{sides} is not on the ladder, which has {some_of(f'd{each}' for each in ladder) or 'no dice'}"
        raise Fault("bad-dice", summary, "list the sides that it can have, as in ladder=[4, 6, 8, 10, 12, 20]")
    return ladder[max(0, min(len(ladder) - 1, ladder.index(sides) + steps))]


def likeness(value: Any) -> Any:
    """The value with each of its dice replaced by their shape, so that `d6` and `1d6 + 0` are equal.

    A throw's name makes no difference either.
    """
    if type(value) is Pool:
        return Pool(*value[:4])
    if type(value) is not tuple:
        return value
    return value[SHAPE] if len(value) > SHAPE and type(value[SHAPE]) is Shape else tuple(map(likeness, value))


def _plain_shape(dice: DiceValue, trouble: str) -> Shape:
    shape: Shape | None = dice[SHAPE]
    if shape:
        _, die, modifiers = shape.pool[:3]
        if die == Die(die.sides) and len(modifiers) < 2 and all(each.kind in EXPLOSIONS for each in modifiers):
            return shape
    summary = f'"{dice[TEXT]}" {trouble}, since it is not a fixed number of like dice with a fixed bonus'
    raise Fault(
        "bad-dice", summary, 'write dice such as "2d6 + 1" or "1d8!", or work them out with altered(d6, count=n)'
    )
