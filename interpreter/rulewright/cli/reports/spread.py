"""Exact odds and simulated counts in one shape, with the figures that charts, plots and CSV all show."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.cli.terminal import output
from rulewright.simulate.counts import Z_95, Counts, wilson
from rulewright.values.arithmetic import Number

if TYPE_CHECKING:
    from rulewright.odds.exact import Odds

_MOST_SERIES = 6


class Averages(NamedTuple):
    """Of the results that are numbers. A simulated mean is good to within `margin`, with 95% confidence."""

    mean: Fraction
    deviation: float
    median: Number
    lowest: Number
    highest: Number
    margin: float | None


class Spread:
    """Whole `weights` out of one `total`, since adding many long fractions is slow."""

    def __init__(self, found: Odds | Counts) -> None:
        self.counts = found if isinstance(found, Counts) else None
        self.weights: Mapping[Any, int]
        if isinstance(found, Counts):
            self.weights, self.total, self.refused, self.unresolved = found, found.runs, found.refused, 0
            self.approximate = False
        else:
            chances = [found.refused, found.unresolved, *found.values()]
            self.total = lcm(*{p.denominator for p in chances})
            self.refused, self.unresolved, *rest = (p.numerator * (self.total // p.denominator) for p in chances)
            self.weights, self.approximate = dict(zip(found, rest, strict=True)), found.approximate
        self.simulated = self.counts is not None
        self.numbers = [value for value in self.weights if is_number(value)]
        self.averages = self._averages() if self.numbers else None

    def share(self, weight: int) -> float:
        return weight / self.total if self.total else 0.0

    def percent(self, weight: int) -> str:
        """Only the impossible is 0%, and only the certain 100%."""
        if weight in (0, self.total):
            return "100%" if weight else "0%"
        text = f"{self.share(weight):.2%}"
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)

    def interval(self, weight: int) -> tuple[float, float]:
        return wilson(weight, self.total)

    def notes(self) -> list[str]:
        """All that keeps the results from being the whole, exact truth."""
        notes = []
        if self.counts is not None:
            stopped = "Stopped early, after " if self.counts.interrupted else ""
            notes.append(f"{stopped}{output.counted(self.total, 'run')} with seed {self.counts.seed}.")
        if self.approximate:
            notes.append(f"Approximate: each chance may be too low, by at most {self.small(self.unresolved)}.")
        if self.unresolved:
            notes.append(f"Unresolved: {self.small(self.unresolved)} was not followed to its end.")
        if self.refused:
            notes.append(f"Refused: {self.small(self.refused)} met something that the rules do not allow.")
        return notes

    def small(self, weight: int) -> str:
        """A share that may be tiny. It is rounded to the safe side, since it bounds an error."""
        if not weight or weight * 10_000 >= self.total:
            return self.percent(weight)
        odds = self.total // weight
        if odds < 10**6:
            return f"1 in {odds:,}"
        return f"under 1 in 10^{min(len(str(min(odds - 1, 10**99))) - 1, 99)}"

    def _averages(self) -> Averages:
        numbers, weights = self.numbers, self.weights
        whole = sum(weights[value] for value in numbers)
        mean = Fraction(sum(value * weights[value] for value in numbers), whole)
        variance = Fraction(sum(value * value * weights[value] for value in numbers), whole) - mean * mean
        below = 0
        for median in numbers:
            below += weights[median]
            if 2 * below >= whole:
                break
        margin = Z_95 * sqrt(variance / (whole - 1)) if self.simulated and whole > 1 else None
        return Averages(mean, sqrt(variance), median, numbers[0], numbers[-1], margin)


class Swept(NamedTuple):
    """A spread for each value of the varied `name`. Without a name, there is just one."""

    name: str
    values: Sequence[Any]
    spreads: Sequence[Spread]

    @property
    def numeric(self) -> bool:
        return any(spread.numbers for spread in self.spreads)

    def series(self) -> list[tuple[str, list[int]]]:
        """The results that are not numbers, and what gave no result, with their weight in each spread."""
        shares: dict[Any, float] = {}
        for spread in self.spreads:
            for value, weight in spread.weights.items():
                if not is_number(value):
                    shares[value] = shares.get(value, 0) + spread.share(weight)
        if shares and all(isinstance(value, bool) for value in shares):
            shares = {True: 1, False: 0}
        chosen = set(sorted(shares, key=shares.__getitem__, reverse=True)[:_MOST_SERIES])
        series = [
            (spelled(value), [spread.weights.get(value, 0) for spread in self.spreads])
            for value in shares
            if value in chosen
        ]
        others = shares.keys() - chosen
        rest = (
            ("(others)", [sum(w for v, w in s.weights.items() if v in others) for s in self.spreads]),
            ("(refused)", [spread.refused for spread in self.spreads]),
            ("(unresolved)", [spread.unresolved for spread in self.spreads]),
        )
        return series + [(label, weights) for label, weights in rest if any(weights)]

    def notes(self) -> list[str]:
        first, last = self.spreads[0], self.spreads[-1]
        notes = []
        if first.counts is not None:
            notes.append(f"{output.counted(first.total, 'run')} each, with seed {first.counts.seed}.")
        if last.counts is not None and last.counts.interrupted:
            notes.append(f"The last had only {output.counted(last.total, 'run')}.")
        if len(self.spreads) < len(self.values):
            notes.append(f"Stopped early, after {len(self.spreads)} of {len(self.values)} values.")
        if rough := [pair for pair in zip(self.values, self.spreads, strict=False) if pair[1].approximate]:
            worst = max((spread for _, spread in rough), key=lambda s: Fraction(s.unresolved, s.total))
            notes.append(
                f"Approximate for {self.name} {listed(value for value, _ in rough)}: "
                f"each chance may be too low, by at most {worst.small(worst.unresolved)}."
            )
        return notes


def is_number(value: object) -> bool:
    return type(value) in (int, Fraction)


def spelled(value: object) -> str:
    return " ".join(output.spelled(value).split()) or '""'


def listed(values: Iterable[object]) -> str:
    words = [spelled(value) for value in values]
    return ", ".join(words) if len(words) <= 6 else f"{words[0]}, {words[1]} and {len(words) - 2} more"


def figure(value: float | Number) -> str:
    """Two decimal places, or three digits of something smaller."""
    number = float(value)
    if number and not 0.1 <= abs(number) < 1e12:
        return f"{number:.3g}"
    return f"{number:.2f}".rstrip("0").rstrip(".")


def shortened(text: str, columns: int) -> str:
    if output.length(text) <= columns:
        return text
    text = text[:columns]
    while output.length(text) > columns - 3:
        text = text[:-1]
    return f"{text}..."
