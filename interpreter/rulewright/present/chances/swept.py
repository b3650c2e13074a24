"""The answers to one question: a spread for each value of what it varies, with its measures and its other calls."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.base.words import counted
from rulewright.present.chances.spread import Spread, Words, figure, listed, spelled
from rulewright.present.plots.plot import Estimate, Series
from rulewright.values.arithmetic import Number

if TYPE_CHECKING:
    from rulewright.engines.exact.calculation import Odds
    from rulewright.engines.simulate.counts import Counts

MEAN = "mean"
_MOST_SERIES = 6
_TAIL = 20_000  # a result is left off a table of tails if it is passed, or missed, less than once in this many


class Swept(NamedTuple):
    """A spread for each point, which has a value for each of the `names`. With no name, there is just one.

    `unreached` is how many more there would have been, but for Ctrl-C.
    """

    names: tuple[str, ...]
    points: Sequence[tuple[Any, ...]]
    spreads: Sequence[Spread]
    unreached: int = 0
    is_by_call: bool = False

    @staticmethod
    def of(answers: Sequence[tuple[Any, Odds | Counts]], words: Words | None = None, unreached: int = 0) -> Swept:
        """From what a sweep gives."""
        names = answers[0][1]._varied
        points = [(value,) if len(names) == 1 else value for value, _ in answers]
        return Swept(names, points, [Spread(found, words) for _, found in answers], unreached)

    @property
    def name(self) -> str:
        return ", ".join(self.names)

    @property
    def labels(self) -> list[str]:
        return [", ".join(map(spelled, point)) for point in self.points]

    @property
    def calls(self) -> list[str]:
        found = self.spreads[0].found
        return [found.call, *found.versus]

    @property
    def is_finished(self) -> bool:
        return not self.unreached and not any(spread.interrupted for spread in self.by_call().spreads)

    @property
    def numeric(self) -> bool:
        return any(spread.numbers for spread in self.spreads)

    @property
    def is_yes_or_no(self) -> bool:
        return {type(value) for spread in self.spreads for value in spread.others} == {bool}

    @property
    def gives_nothing(self) -> bool:
        return all(list(spread.weights) == [None] for spread in self.by_call().spreads)

    def where(self, at: int) -> str:
        return ", ".join(f"{name} {spelled(value)}" for name, value in zip(self.names, self.points[at], strict=True))

    def measures(self) -> dict[str, Swept]:
        return {
            name: self._replace(spreads=[Spread(each.found.measures[name], each.words) for each in self.spreads])
            for name in self.spreads[0].found.measures
        }

    def by_call(self, labels: Sequence[str] = ()) -> Swept:
        """Where there are other calls, the call is one more name, and the last. The `labels` stand for the calls."""
        if len(self.calls) == 1 or self.is_by_call:
            return self
        points, spreads = list[tuple[Any, ...]](), list[Spread]()
        for point, spread in zip(self.points, self.spreads, strict=True):
            others = [Spread(found, spread.words) for found in spread.found.versus.values()]
            points += ((*point, label) for label in (labels or self.calls)[: 1 + len(others)])
            spreads += (spread, *others)
        return Swept((*self.names, "call"), points, spreads, self.unreached, is_by_call=True)

    def series(self, most: int = _MOST_SERIES) -> list[tuple[str, list[int]]]:
        """The results that are not numbers, and what gave no result, with their weight in each spread."""
        shares: dict[Any, float] = {}
        labelled_by: dict[Any, Spread] = {}
        for spread in self.spreads:
            for value, weight in spread.others.items():
                shares[value] = shares.get(value, 0) + spread.share(weight)
                labelled_by.setdefault(value, spread)
        if self.is_yes_or_no:
            shares = {True: 1, False: 0}
        chosen = set(sorted(shares, key=shares.__getitem__, reverse=True)[:most])
        series = [
            (labelled_by.get(value, self.spreads[0]).label(value), [each.others.get(value, 0) for each in self.spreads])
            for value in shares
            if value in chosen
        ]
        rest = (
            ("(others)", [sum(w for v, w in s.others.items() if v not in chosen) for s in self.spreads]),
            ("(refused)", [spread.refused for spread in self.spreads]),
            ("(unresolved)", [spread.unresolved for spread in self.spreads]),
        )
        return series + [(label, weights) for label, weights in rest if any(weights)]

    def means(self) -> Series:
        return Series(MEAN, [_mean(spread) for spread in self.spreads])

    def chances(self, most: int = _MOST_SERIES) -> list[Series]:
        return [Series(label, list(map(Spread.chance, self.spreads, each))) for label, each in self.series(most)]

    def at_least(self, most: int) -> tuple[list[Number], list[list[int]]]:
        """Up to so many of the numbers that come up, and for each spread the weight of each of them or more."""
        numbers = sorted({number for spread in self.spreads for number in spread.numbers})
        tails = [list(accumulate(map(spread.weight, reversed(numbers))))[::-1] for spread in self.spreads]
        kept = list(range(len(numbers)))
        if len(kept) > most:
            pairs = list(zip(self.spreads, tails, strict=True))
            telling = [at for at in kept if any(min(t[at], t[0] - t[at]) * _TAIL >= s.total for s, t in pairs)]
            kept = list(range(max(0, telling[0] - 1), telling[-1] + 1)) if telling else kept
            kept = kept[:: -(-len(kept) // most)]
        return [numbers[at] for at in kept], [[tail[at] for at in kept] for tail in tails]

    def notes(self) -> list[str]:
        first, last = self.spreads[0], self.spreads[-1]
        notes = []
        if first.counts is not None:
            notes.append(f"{counted(first.counts.runs, 'run')} each, with seed {first.counts.seed}.")
        if last.counts is not None and last.counts.interrupted:
            notes.append(f"The last had only {counted(last.counts.runs, 'run')}.")
        if self.unreached:
            done = len({point[:-1] if self.is_by_call else point for point in self.points})
            notes.append(f"Stopped early, after {done} of {done + self.unreached} values.")
        if rough := [pair for pair in zip(self.labels, self.spreads, strict=True) if pair[1].approximate]:
            worst = max((spread for _, spread in rough), key=lambda s: Fraction(s.unresolved, s.total))
            notes.append(
                f"Approximate for {self.name} {listed(label for label, _ in rough)}: "
                f"each chance may be too low, by at most {worst.small(worst.unresolved)}."
            )
        at = self.most(spread.unresolved for spread in self.spreads)
        if limits := self.spreads[at].limits():
            notes += [f"Unresolved most with {self.where(at)}:", *limits]
        return notes

    def reasons(self) -> list[str]:
        """Those of the value that was refused most."""
        worst = self.spreads[at := self.most(spread.refused for spread in self.spreads)]
        return [f"Refused most with {self.where(at)}:", *worst.reasons()] if worst.refused else []

    def assumptions(self) -> list[str]:
        """What the figures take for granted: the condition, and the questions that nobody answered."""
        spreads, notes = self.by_call().spreads, []
        if held := sorted((spread for spread in spreads if spread.found.given is not None), key=Spread.held):
            ends = dict.fromkeys(spread.held_in_words() for spread in (held[0], held[-1]))
            notes.append(f"Given: only the runs where the condition holds, which are {' to '.join(ends)}.")
        if names := sorted({name for spread in spreads for name in spread.found.assumed}):
            took = "this question took its default" if len(names) == 1 else "these questions took their defaults"
            notes.append(f"Assumed: {took}: {', '.join(names)}.")
        return notes

    def most(self, weights: Iterable[int]) -> int:
        """Where one weight for each spread has its largest share."""
        shares = list(map(Spread.share, self.spreads, weights))
        return shares.index(max(shares))


def _mean(spread: Spread) -> Estimate | None:
    if spread.found.mean is None:
        return None
    mean, margin = float(spread.found.mean), spread.margin
    return Estimate(mean, None if margin is None else (mean - margin, mean + margin), figure(mean))
