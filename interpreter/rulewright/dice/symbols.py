"""Dice whose sides show symbols. A throw of them gives a count for each symbol that its dice have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from operator import add
from typing import TYPE_CHECKING

from rulewright.dice.pool import Symbols

if TYPE_CHECKING:
    from rulewright.dice.effort import DiceBudget

Counts = tuple[int, ...]
BLANK = "blank"


def counted(symbols: Symbols, faces: Iterable[int]) -> Counts:
    shown = [symbols.sides[face - 1] for face in faces]
    return tuple(sum(side[place] for side in shown) for place in range(len(symbols.names)))


def weights(symbols: Symbols, size: int, effort: DiceBudget) -> dict[Counts, int]:
    """In how many ways each result can fall. The dice are added one at a time, so equal results merge as it goes."""
    from rulewright.dice.effort import step_cost

    sides, width = Counter(symbols.sides), len(symbols.names)
    bits, totals = size * len(symbols.sides).bit_length(), {(0,) * width: 1}
    for _ in range(size):
        effort.spend(len(totals) * len(sides) * (400 + step_cost(bits, width)))
        grown: dict[Counts, int] = {}
        for side, ways in sides.items():
            for total, weight in totals.items():
                joined = tuple(map(add, total, side))
                grown[joined] = grown.get(joined, 0) + ways * weight
            effort.hold(len(grown), bits, width)
        totals = grown
    return totals


def sides_in_words(symbols: Symbols) -> list[str]:
    """Each as "success + 2 advantage"."""
    return [" + ".join(_terms(symbols.names, side, "")) or BLANK for side in symbols.sides]


def symbols_in_words(names: tuple[str, ...], counts: Counts) -> str:
    """As "1 success, 2 threat"."""
    return ", ".join(_terms(names, counts, "1 ")) or "nothing"


def _terms(names: tuple[str, ...], counts: Counts, one: str) -> list[str]:
    pairs = zip(names, counts, strict=True)
    return [(one if count == 1 else f"{count} ") + name.replace("_", " ") for name, count in pairs if count]
