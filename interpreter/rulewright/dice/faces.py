"""What a die can show, which faces a modifier picks out, and how a pool is written."""

from collections.abc import Sequence
from itertools import product
from math import inf

from rulewright.dice.pool import Die, Pool, PoolModifier

KEEPS = ("kh", "kl", "dh", "dl")
REROLLS = ("rr", "ro")
EXPLOSIONS = ("!", "!!")


def face_count(die: Die) -> int:
    """How many equally likely ways the die can fall."""
    if die.digits:
        return int(die.sides**die.digits)
    return len(die.faces) or die.sides


def all_faces(die: Die) -> Sequence[int]:
    """Every way the die can fall, repeats included. Look at `face_count` first: a die may be huge."""
    if die.digits:
        return [joined(digits) for digits in product(range(1, die.sides + 1), repeat=die.digits)]
    return die.faces or range(1, die.sides + 1)


def joined(digits: Sequence[int]) -> int:
    """The number that these digits make, read from the left."""
    number = 0
    for digit in digits:
        number = number * 10 + digit
    return number


def extremes(die: Die) -> tuple[int, int]:
    """The lowest face and the top one."""
    if die.digits:
        return joined([1] * die.digits), joined([die.sides] * die.digits)
    return (min(die.faces), max(die.faces)) if die.faces else (1, die.sides)


def matching(modifier: PoolModifier) -> tuple[float, float]:
    """The first and last value that the modifier's comparison accepts."""
    compare, number = modifier.compare, modifier.number
    if compare == "=":
        return number, number
    if compare[0] == "<":
        return -inf, number if compare == "<=" else number - 1
    return number if compare == ">=" else number + 1, inf


def kept_ranks(modifier: PoolModifier, count: int) -> slice:
    """Which of `count` dice, sorted from the lowest, a keep or drop leaves."""
    number = min(modifier.number, count)
    if modifier.kind == "kh":
        return slice(count - number, count)
    if modifier.kind == "dl":
        return slice(number, count)
    return slice(0, number if modifier.kind == "kl" else count - number)


def spelled(pool: Pool) -> str:
    """The dice and their modifiers as a ruleset would write them. Dice with symbols go by their name."""
    if pool.die.symbols:
        return f"{pool.size} {pool.die.symbols.label}"
    return _numeral(pool.size) + spelled_die(pool.die) + "".join(map(_spelled_modifier, pool.modifiers))


def spelled_die(die: Die) -> str:
    if die.digits:
        return "d" + str(die.sides) * die.digits
    if die.faces:
        return "dF" if die.faces == (-1, 0, 1) else f"d[{','.join(map(str, die.faces))}]"
    reads_as_digits = die.sides > 6 and not str(die.sides).strip("6")
    return f"d({die.sides})" if reads_as_digits else f"d{_numeral(die.sides)}"


def _spelled_modifier(modifier: PoolModifier) -> str:
    if modifier.kind in EXPLOSIONS:
        return modifier.kind
    compare = "" if modifier.compare == "=" else modifier.compare
    return modifier.kind + compare + _numeral(modifier.number)


def _numeral(number: int) -> str:
    return str(number) if number >= 0 else f"({number})"
