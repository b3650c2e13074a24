"""Folds many results into few enough bars to take in. No chance is left out."""

from __future__ import annotations

from fractions import Fraction
from itertools import accumulate
from math import floor, log10
from typing import NamedTuple

from rulewright.engines.outcomes import is_number
from rulewright.present.chances.spread import Spread, spelled
from rulewright.values.arithmetic import Number

_FEW = 24  # so many results are shown one by one, however rare
_TAIL = 2000  # a tail is folded while it holds less than one in this many


class Bar(NamedTuple):
    """`at_least` is for numbers only. A `tail` stands for all that lies beyond the others."""

    label: str
    weight: int
    at_least: int | None = None
    tail: bool = False


def bars(spread: Spread, most: int, gaps: bool = False) -> list[Bar]:
    """About `most` bars at most. With `gaps`, whole numbers that never come up get an empty one."""
    others = [value for value in spread.weights if not is_number(value)]
    kept = set(sorted(others, key=spread.weights.__getitem__, reverse=True)[: most - (len(others) > most)])
    found = [Bar(spread.label(value), spread.weights[value]) for value in others if value in kept]
    if len(kept) < len(others):
        weight = sum(spread.weights[value] for value in others if value not in kept)
        found.append(Bar(f"({len(others) - len(kept):,} others)", weight, tail=True))
    if not spread.numbers:
        return found
    numeric = _number_bars(spread, most, gaps)
    above = list(accumulate(bar.weight for bar in reversed(numeric)))[::-1]
    return [bar._replace(at_least=weight) for bar, weight in zip(numeric, above, strict=True)] + found


def _round_step(rough: float) -> Number:
    """The first of 1, 2 and 5 times a power of ten that is at least `rough`."""
    power = Fraction(10) ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return step.numerator if step.denominator == 1 else step


def _number_bars(spread: Spread, most: int, gaps: bool) -> list[Bar]:
    numbers, weights = spread.numbers, spread.weights
    start, end = 0, len(numbers)
    if len(numbers) > _FEW:
        in_order = [weights[value] for value in numbers]
        start, end = _tail_length(in_order), end - _tail_length(in_order[::-1])
    body = numbers[start:end]
    whole = all(type(value) is int for value in numbers)
    span = body[-1] - body[0]
    if len(body) <= most and not (gaps and whole and span < 4 * most and len(body) > 2):
        middle = [Bar(spelled(value), weights[value]) for value in body]
    else:
        step = _round_step(max(float(span + whole) / most, float(whole)))
        # Dice count from 1, so their groups are 1 to 10 and not 0 to 9.
        origin = int(whole and body[0] > 0)
        first, last = ((value - origin) // step for value in (body[0], body[-1]))
        sums = [0] * (last - first + 1)
        for value in body:
            sums[(value - origin) // step - first] += weights[value]
        lows = (origin + (first + number) * step for number in range(len(sums)))
        middle = [Bar(_group(low, step, whole, body), weight) for low, weight in zip(lows, sums, strict=True)]
    if start:
        weight = sum(weights[value] for value in numbers[:start])
        middle.insert(0, Bar(f"{spelled(numbers[start - 1])} or less", weight, tail=True))
    if end < len(numbers):
        weight = sum(weights[value] for value in numbers[end:])
        middle.append(Bar(f"{spelled(numbers[end])} or more", weight, tail=True))
    return middle


def _tail_length(weights: list[int]) -> int:
    """One result alone is not worth folding."""
    whole = sum(weights)
    length = next(number for number, part in enumerate(accumulate(weights)) if part * _TAIL >= whole)
    return length if length > 1 else 0


def _group(low: Number, step: Number, whole: bool, body: list[Number]) -> str:
    if not whole:
        return f"{float(low):.12g} to <{float(low + step):.12g}"
    low, high = max(low, body[0]), min(low + step - 1, body[-1])
    return str(low) if low == high else f"{low} to {high}"
