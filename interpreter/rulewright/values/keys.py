"""The keys of a table's rows or a match's cases, arranged to find the one that a value fits."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from rulewright.base.problems import Fault, suggest

ENDLESS = 1 << 300  # past any number that a ruleset can hold


class Span(NamedTuple):
    low: int
    high: int
    row: int


class Keys(NamedTuple):
    """`spans` are sorted. `words` maps every other kind of key. `otherwise` is the `else` row, or -1."""

    table: str
    spans: tuple[Span, ...]
    words: tuple[tuple[object, int], ...]
    otherwise: int = -1
    clamps: bool = False
    noun: str = "row"  # or "column"


def find_case(keys: Keys, value: object) -> int:
    if not keys.spans:
        for word, row in keys.words:
            if word == value:
                return row
        return keys.otherwise
    assert isinstance(value, int)
    low, high, row = keys.spans[max(0, bisect_right(keys.spans, (value, ENDLESS + 1)) - 1)]
    if low <= value <= high or (keys.clamps and not keys.spans[0].low <= value <= keys.spans[-1].high):
        return row
    return keys.otherwise


def find_row(keys: Keys, value: object) -> int:
    row = find_case(keys, value)
    if row < 0:
        raise no_row(keys, value)
    return row


def find_rows(keys: Keys, value: object) -> tuple[int, ...]:
    """Every row that fits, for a table whose rows overlap on purpose."""
    rows = {row for word, row in keys.words if word == value}
    if keys.spans:
        assert isinstance(value, int)
        number = value
        if keys.clamps:
            number = max(keys.spans[0].low, min(value, max(span.high for span in keys.spans)))
        rows = {row for low, high, row in keys.spans if low <= number <= high}
    if not rows and keys.otherwise < 0:
        raise no_row(keys, value)
    return tuple(sorted(rows)) or (keys.otherwise,)


def no_row(keys: Keys, value: object) -> Fault:
    noun = keys.noun
    hint = f'add a {noun} or an "else" {noun}; "outside: clamp" uses the end {noun}s for keys past them'
    if isinstance(value, str):
        hint = suggest(value, (str(word) for word, _ in keys.words))
    return Fault("no-row", f'"{keys.table}" has no {noun} for {value}', hint)


def of_rank(order: tuple[str, ...], rank: int) -> str:
    return order[max(0, min(rank, len(order) - 1))]
