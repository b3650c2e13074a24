"""Exact odds and simulated counts in one shape, with the figures that charts, plots and CSV all show."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from rulewright.base.problems import Problem
from rulewright.base.words import counted, length
from rulewright.engines.outcomes import in_whole_parts, is_number
from rulewright.engines.simulate.counts import Counts, wilson
from rulewright.model.types import Type
from rulewright.present.plots.plot import Estimate
from rulewright.present.shortening import kept_apart
from rulewright.runtime.format import as_text
from rulewright.values.arithmetic import Number

if TYPE_CHECKING:
    from rulewright.engines.exact.calculation import Odds

Words = Callable[[object, Type], str]
_MOST_REASONS = 5


class Spread:
    """What was `found`, as whole `weights` out of one `total`. `words` gives a result as people read it."""

    def __init__(self, found: Odds | Counts, words: Words | None = None) -> None:
        self.found, self.words = found, words
        self.weights: Mapping[Any, int]
        self.refusals: Mapping[Problem, int]
        if isinstance(found, Counts):
            self.weights, self.refusals, self.total = found, found.refusals, found.runs
            self.total = self.total if found.given is None else found.given
            self.unresolved, self.approximate = 0, False
        else:
            parts, self.total = in_whole_parts([found.unresolved, *found.values(), *found.refusals.values()])
            self.unresolved, self.approximate = parts[0], found.approximate
            self.weights = dict(zip(found, parts[1:], strict=False))
            self.refusals = dict(zip(found.refusals, parts[1 + len(found) :], strict=True))
        self.counts = found if isinstance(found, Counts) else None
        self.simulated, self.refused = self.counts is not None, sum(self.refusals.values())
        self.numbers = [value for value in self.weights if is_number(value)]
        self.others = {value: weight for value, weight in self.weights.items() if not is_number(value)}
        self.interrupted = self.counts is not None and self.counts.interrupted

    @property
    def margin(self) -> float | None:
        return None if self.counts is None else self.counts.margin

    def label(self, result: object) -> str:
        return spelled(self.words(result, self.found._type) if self.words else result)

    def share(self, weight: int) -> float:
        return weight / self.total if self.total else 0.0

    def weight(self, result: object) -> int:
        """It may be another call's result, and to Python a truth equals a number."""
        if is_number(result):
            return self.weights.get(result, 0) if self.numbers else 0
        return self.others.get(result, 0)

    def exactly(self, result: object) -> Fraction:
        return Fraction(self.weight(result), self.total or 1)

    def results_with(self, other: Spread) -> list[Any]:
        """Those of either. Numbers come first, in order."""
        return [*sorted({*self.numbers, *other.numbers}), *(self.others | other.others)]

    def percent(self, weight: int) -> str:
        """Only the impossible is 0%, and only the certain 100%."""
        if weight in (0, self.total):
            return "100%" if weight else "0%"
        text = f"{self.share(weight):.2%}"
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)

    def interval(self, weight: int) -> tuple[float, float]:
        return wilson(weight, self.total)

    def chance(self, weight: int) -> Estimate:
        return Estimate(self.share(weight), self.interval(weight) if self.simulated else None, self.percent(weight))

    def held(self) -> float:
        """The share of all runs in which the condition holds."""
        return float(self.found.given or 0) / (1 if self.counts is None else max(1, self.counts.runs))

    def held_in_words(self) -> str:
        if self.counts is not None:
            return f"{self.total:,} of {self.counts.runs:,}"
        return f"{self.held():.2%}" if self.held() >= 0.0001 else f"1 in {round(1 / Fraction(self.found.given or 1)):,}"

    def summary(self) -> str:
        found = self.found
        if found.mean is None:
            return "" if self.weights else "No result came of it."
        mean = figure(found.mean)
        if (margin := self.margin) is not None:
            mean += f" (give or take {figure(margin)})"
        elif not (self.simulated or self.unresolved) and Fraction(mean) != found.mean:
            mean += f" ({found.mean})" if found.mean.denominator < 10**9 else ""
        text = f"Mean {mean}, deviation {figure(found.deviation or 0)}, median {spelled(found.median)}"
        partial = self.refused or len(self.numbers) < len(self.weights) or self.share(self.unresolved) > 1e-6
        return f"{text}, where there is a number" if partial else text

    def notes(self) -> list[str]:
        """All that keeps the results from being the whole, exact truth."""
        notes = []
        if self.counts is not None:
            stopped = "Stopped early, after " if self.counts.interrupted else ""
            notes.append(f"{stopped}{counted(self.counts.runs, 'run')} with seed {self.counts.seed}.")
        if self.approximate:
            notes.append(f"Approximate: each chance may be too low, by at most {self.small(self.unresolved)}.")
        if self.unresolved:
            notes.append(f"Unresolved: {self.small(self.unresolved)} was not followed to its end.")
            notes += self.limits()
        if self.refused:
            notes.append(f"Refused: {self.small(self.refused)} met something that the rules do not allow.")
        return notes

    def limits(self) -> list[str]:
        """A line for each limit at which play would stop."""
        found = {} if isinstance(self.found, Counts) else self.found.limits
        return [
            f"  {self.small(int(chance * self.total))} at {each.place}: {each.code}: {each.summary}"
            for each, chance in list(found.items())[:_MOST_REASONS]
        ]

    def small(self, weight: int) -> str:
        """A share that may be tiny. It is rounded to the safe side, since it bounds an error."""
        if not weight or weight * 10_000 >= self.total:
            return self.percent(weight)
        odds = self.total // weight
        if odds < 10**6:
            return f"1 in {odds:,}"
        return f"under 1 in 10^{min(len(str(min(odds - 1, 10**99))) - 1, 99)}"

    def reasons(self) -> list[str]:
        """A line for each of the commonest places that refused."""
        lines = [
            f"  {self.small(weight)} at {each.place}{', such as' * bool(each.hint)}: {' '.join(each.summary.split())}"
            for each, weight in self.refusals.items()
        ]
        more = len(lines) - _MOST_REASONS
        return lines if more <= 1 else [*lines[:_MOST_REASONS], f"  And at {more:,} more places; --json lists them."]


def spelled(value: object) -> str:
    return " ".join(as_text(value).split()) or '""'


def listed(values: Iterable[object]) -> str:
    words = [spelled(value) for value in values]
    return ", ".join(words) if len(words) <= 6 else f"{words[0]}, {words[1]} and {len(words) - 2} more"


def figure(value: float | Number) -> str:
    """Two decimal places, or three digits of something smaller."""
    number = float(value)
    if number and not 0.1 <= abs(number) < 1e12:
        return f"{number:.3g}"
    return f"{number:.2f}".rstrip("0").rstrip(".")


def shortened(labels: Sequence[str], columns: int) -> list[str]:
    return kept_apart(labels, lambda label: length(label) <= columns, "...")
