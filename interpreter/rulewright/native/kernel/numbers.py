"""Arithmetic on fractions. The emitter does whole numbers in place. Whatever passes 63 bits hands the run back."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rulewright.model.layout import Ref
from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import Form
from rulewright.native.primitives import at, form_of, hand_back, is_small, new, put, quotient, whole
from rulewright.values import arithmetic


def numerator(number: Any) -> int:
    return whole(number) if is_small(number) else _numerator(number)


def _numerator(number: Any) -> int:
    if form_of(number) == Form.BOOL:
        return 1 if number else 0
    if form_of(number) != Form.FRACTION:
        hand_back()
    return whole(at(number, 0))


def denominator(number: Any) -> int:
    return whole(at(number, 1)) if form_of(number) == Form.FRACTION else 1


def fraction(above: int, below: int) -> Any:
    if below == 0:
        hand_back()
    if below < 0:
        above, below = -above, -below
    common, rest = below, abs(above)
    while rest:
        common, rest = rest, common - quotient(common, rest) * rest
    if common == below:
        return quotient(above, common)
    reduced = new(Form.FRACTION, 2)
    put(reduced, 0, quotient(above, common))
    put(reduced, 1, quotient(below, common))
    return reduced


def add(left: Any, right: Any) -> Any:
    above = numerator(left) * denominator(right) + numerator(right) * denominator(left)
    return fraction(above, denominator(left) * denominator(right))


def subtract(left: Any, right: Any) -> Any:
    return add(left, fraction(-numerator(right), denominator(right)))


def multiply(left: Any, right: Any) -> Any:
    return fraction(numerator(left) * numerator(right), denominator(left) * denominator(right))


@twin_of(arithmetic.divide, Fraction)
def divide(left: Any, right: Any) -> Any:
    return fraction(numerator(left) * denominator(right), denominator(left) * numerator(right))


@twin_of(arithmetic.floor_divide)
def floor_divide(left: Any, right: Any) -> int:
    return _floored(numerator(left) * denominator(right), denominator(left) * numerator(right))


def _floored(above: int, below: int) -> int:
    if below < 0:
        above, below = -above, -below
    times = quotient(above, below)  # which traps if that is 0
    return times - 1 if times * below > above else times


@twin_of(arithmetic.ceil_divide)
def ceil_divide(left: Any, right: Any) -> int:
    return -floor_divide(-left, right)


@twin_of(arithmetic.remainder)
def remainder(left: Any, right: Any) -> Any:
    return left - right * floor_divide(left, right)


@twin_of(arithmetic.floor)
def floor(number: Any) -> int:
    return whole(number) if is_small(number) else floor_divide(number, 1)


@twin_of(arithmetic.ceil)
def ceil(number: Any) -> int:
    return -floor(-number)


@twin_of(arithmetic.nearest)
def nearest(number: Any) -> int:
    size = _floored(2 * abs(numerator(number)) + denominator(number), 2 * denominator(number))
    return size if numerator(number) >= 0 else -size


@twin_of(Ref, int)
def as_whole(number: int) -> int:
    return number


@twin_of(bool)
def as_bool(value: Any) -> bool:
    return not not value  # noqa: SIM208 (it is what "bool" is made of)


def absolute(number: Any) -> Any:
    return -number if number < 0 else number
