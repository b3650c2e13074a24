"""Exact arithmetic, held to the limit on a number's size."""

from __future__ import annotations

import math
from fractions import Fraction

from rulewright.base import limits
from rulewright.base.problems import Fault

Number = int | Fraction
_TOO_BIG = 1 << limits.NUMBER.most


def fit(value: Number) -> Number:
    """Whole fractions become ints, which are faster and print plainly."""
    if type(value) is int:
        if -_TOO_BIG < value < _TOO_BIG:
            return value
    elif abs(value.numerator) < _TOO_BIG > value.denominator:
        return value.numerator if value.denominator == 1 else value
    raise limits.NUMBER.fault()


def multiply(left: Number, right: Number) -> Number:
    return fit(left * right)


def divide(left: Number, right: Number) -> Number:
    return fit(Fraction(left, _divisor(right)))


def remainder(left: Number, right: Number) -> Number:
    return left % _divisor(right)


def floor_divide(left: Number, right: Number) -> int:
    return left // _divisor(right)


def ceil_divide(left: Number, right: Number) -> int:
    return -(-left // _divisor(right))


def floor(value: Number) -> int:
    return math.floor(value)


def ceil(value: Number) -> int:
    return math.ceil(value)


def nearest(value: Number) -> int:
    """Halves go away from zero, as they do in rulebooks."""
    whole = (2 * abs(value.numerator) + value.denominator) // (2 * value.denominator)
    return whole if value >= 0 else -whole


def clamp(value: Number, low: Number | None, high: Number | None) -> Number:
    if high is not None and value > high:
        value = high
    return low if low is not None and value < low else value


def span(low: int, high: int) -> range:
    return range(low, high + 1)


def inside(value: Number, numbers: range) -> bool:
    return numbers.start <= value and value + 1 <= numbers.stop  # an open end is too large for native code to change


def decimal(value: Number) -> str:
    """11.75 where the digits end soon, and else a fraction such as 1/3."""
    if value.denominator == 1 or 10**6 % value.denominator:
        return str(value)
    whole, part = divmod(abs(int(value * 10**6)), 10**6)
    return f"{'-' if value < 0 else ''}{whole}.{part:06}".rstrip("0")


def _divisor(value: Number) -> Number:
    if not value:
        raise Fault("division-by-zero", "this divides by zero", "test the divisor first")
    return value
