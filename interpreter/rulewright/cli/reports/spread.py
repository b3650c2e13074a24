"""Exact odds and simulated counts in one shape, with the figures that charts, plots and CSV all show."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.base.problems import Problem
from rulewright.cli.terminal import output
from rulewright.engines.outcomes import in_whole_parts, is_number
from rulewright.engines.simulate.counts import Counts, wilson
from rulewright.present.shortening import kept_apart
from rulewright.runtime.format import as_text
from rulewright.values.arithmetic import Number

if TYPE_CHECKING:
    from rulewright.engines.exact.calculation import Odds

_MOST_SERIES, _MOST_REASONS = 6, 5


class Spread:
    """What was `found`, as whole `weights` out of one `total`. `words` gives a result as people read it."""

    def __init__(self, found: Odds | Counts, words: Callable[[object], str] = as_text) -> None:
        self.found, self.words = found, words
        self.weights: Mapping[Any, int]
        self.refusals: Mapping[Problem, int]
        if isinstance(found, Counts):
            self.weights, self.refusals, self.total = found, found.refusals, found.runs
            self.unresolved, self.approximate = 0, False
        else:
            parts, self.total = in_whole_parts([found.unresolved, *found.values(), *found.refusals.values()])
            self.unresolved, self.approximate = parts[0], found.approximate
            self.weights = dict(zip(found, parts[1:], strict=False))
            self.refusals = dict(zip(found.refusals, parts[1 + len(found) :], strict=True))
        self.counts = found if isinstance(found, Counts) else None
        self.simulated, self.refused = self.counts is not None, sum(self.refusals.values())
        self.numbers = [value for value in self.weights if is_number(value)]

    @property
    def margin(self) -> float | None:
        return None if self.counts is None else self.counts.margin

    def label(self, result: object) -> str:
        return spelled(self.words(result))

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


class Swept(NamedTuple):
    """A spread for each value of the varied `name`. Without a name, there is just one."""

    name: str
    values: Sequence[Any]
    spreads: Sequence[Spread]

    @staticmethod
    def of(spread: Spread) -> Swept:
        return Swept("", [None], [spread])

    @property
    def is_finished(self) -> bool:
        last = self.spreads[-1].counts
        return len(self.spreads) == len(self.values) and not (last is not None and last.interrupted)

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
            (self.spreads[0].label(value), [spread.weights.get(value, 0) for spread in self.spreads])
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
        value, worst = max(zip(self.values, self.spreads, strict=False), key=lambda p: p[1].share(p[1].unresolved))
        if limits := worst.limits():
            notes += [f"Unresolved most with {self.name} {spelled(value)}:", *limits]
        return notes

    def reasons(self) -> list[str]:
        """Those of the value that was refused most."""
        pairs = zip(self.values, self.spreads, strict=False)
        value, worst = max(pairs, key=lambda pair: pair[1].share(pair[1].refused))
        return [f"Refused most with {self.name} {spelled(value)}:", *worst.reasons()] if worst.refused else []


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
    return kept_apart(labels, lambda label: output.length(label) <= columns, "...")
