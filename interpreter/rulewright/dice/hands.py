"""The odds of a hand that is drawn from a deck, in no order: the multivariate hypergeometric distribution."""

from __future__ import annotations

from collections.abc import Sequence
from math import comb
from typing import Any


def count_hands(sizes: Sequence[int], count: int, most: int) -> int:
    """How many different hands there are, from kinds of these sizes. Past `most`, it gives some larger number."""
    count = min(count, sum(sizes) - count)
    ways = [1] + [0] * count
    for size in sizes:
        running, before = 0, ways[:]
        for taken in range(count + 1):
            running += before[taken] - (before[taken - size - 1] if taken > size else 0)
            ways[taken] = running
        if ways[count] > most:
            break
    return ways[count]


def hands(kinds: Sequence[Sequence[Any]], count: int) -> list[tuple[tuple[Any, ...], int]]:
    """Each hand, with the ways to draw it. The cards of a kind are alike, so a hand has the first few of each."""
    done: list[tuple[tuple[Any, ...], int]] = []
    short: list[tuple[tuple[Any, ...], int]] = [((), 1)]
    left = sum(map(len, kinds))
    for kind in kinds:
        left -= len(kind)
        runs = [(tuple(kind[:taken]), comb(len(kind), taken)) for taken in range(min(len(kind), count) + 1)]
        grown: list[tuple[tuple[Any, ...], int]] = []
        for hand, weight in short:
            lacking = count - len(hand)
            for run, ways in runs[max(0, lacking - left) : lacking + 1]:
                (done if len(run) == lacking else grown).append((hand + run, weight * ways))
        short = grown
    return done + short
