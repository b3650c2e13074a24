"""How each entry did, how sure that is, and whether it lies outside the official spread."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import inf, isfinite, sqrt
from typing import Any, NamedTuple

from rulewright.analysis.balancing.trials import Trial
from rulewright.engines.simulate.counts import Z_95, wilson
from rulewright.ir.trial import WAIVED
from rulewright.model.rules import Kind, Rules

_NEARLY_ALL, _FEWEST_RIVALS = 0.9, 10


class Standing(NamedTuple):
    """How one entry did. `score` and its 95% interval are of the runs that were not refused.

    `status` is "measured", "unexercised" or "refused". `runs` is None if the score is exact. `reason` is that of its
    commonest refusal. If it did better left unused, that is its score, and `if_used` is the other. Its holder was
    `given` the entries that it requires, by name, and any other requirement was `waived`.

    A pack's entry is weighed against its `peers`, by id, though none may match it in the fields that are `unlike`. It
    may have a `flag`: "above" or "below" their spread, or "high" within it.
    """

    id: str
    name: str
    official: bool
    status: str
    score: Fraction | None
    low: float
    high: float
    runs: int | None
    refused: Fraction
    reason: str | None
    flag: str | None = None
    if_used: Fraction | None = None
    given: tuple[str, ...] = ()
    waived: bool = False
    peers: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()

    @property
    def is_best_unused(self) -> bool:
        return self.if_used is not None

    @property
    def is_surely_best_unused(self) -> bool:
        """By more than the luck of the dice would explain."""
        return self.if_used is not None and not self.low <= self.if_used <= self.high

    @property
    def interval(self) -> tuple[float, float] | None:
        """None if the score is exact, or too few runs were played to say."""
        return (self.low, self.high) if self.runs and isfinite(self.low) else None


class Balance(NamedTuple):
    """`entries` has the measured ones first, from the highest score down. `baseline` is any unexercised one.

    Where packs change several catalogs, the first has the `others`, and the ids of those with no scenario.
    """

    title: str
    call: str
    catalog: str
    counted: str | None  # the result whose chance is the score; None if the score is the mean
    seed: int
    entries: list[Standing]
    like: tuple[str, ...] = ()
    least: bool = False
    others: tuple[Balance, ...] = ()
    unweighed: tuple[str, ...] = ()
    is_partial: bool = False  # whether some official entries were left out of those to try

    def having(self, status: str) -> list[Standing]:
        return [entry for entry in self.entries if entry.status == status]

    def peers_of(self, one: Standing) -> list[Standing]:
        return [entry for entry in self.official if entry.id in one.peers]

    @property
    def official(self) -> list[Standing]:
        """The entries that make the official spread."""
        return [entry for entry in self.having("measured") if entry.official]

    @property
    def spread(self) -> tuple[Fraction, Fraction] | None:
        """The lowest and highest official scores."""
        scores = [entry.score for entry in self.official if entry.score is not None]
        return (min(scores), max(scores)) if scores else None

    @property
    def baseline(self) -> Standing | None:
        return min(self.having("unexercised"), key=lambda entry: entry.high - entry.low, default=None)


def standing_of(
    rules: Rules, entry: int, official: bool, trial: Trial, exercised: bool, counted: Any, least: bool
) -> Standing:
    """By the better of using it and abstaining. Abstaining is no choice if the rules refuse only that."""
    one = _scored(rules.kinds[entry], official, trial, exercised, counted)
    if trial.abstaining and (trial.refusals or not trial.abstaining.refusals):
        other = _scored(rules.kinds[entry], official, trial.abstaining, exercised, counted)
        if one.score is not None and other.score is not None and (other.score - one.score) * (-1 if least else 1) > 0:
            one = other._replace(if_used=one.score)
    given = tuple(rules.kinds[index].about.label for index in trial.given)
    return one._replace(given=given, waived=WAIVED in trial.noticed)


def _scored(kind: Kind, official: bool, trial: Trial, exercised: bool, counted: Any) -> Standing:
    played, stopped = sum(trial.results.values()), sum(trial.refusals.values())
    refused = Fraction(stopped) / (played + stopped), next((refusal.summary for refusal in trial.refusals), None)
    known = kind.about.id, kind.about.label, official
    if not played:
        return Standing(*known, "refused", None, -inf, inf, trial.runs, *refused)
    if counted is None:
        score = Fraction(sum(value * weight for value, weight in trial.results.items())) / played
    else:
        score = Fraction(trial.results.get(counted, 0)) / played
    low = high = float(score)
    if trial.runs and counted is not None:
        low, high = wilson(int(score * played), int(played))
    elif trial.runs:
        squares = sum((value - score) ** 2 * weight for value, weight in trial.results.items())
        margin = Z_95 * sqrt(squares / (played - 1) / played) if played > 1 else inf
        margin = max(margin, 3 / float(played))  # runs that all agree do not rule out a rare other result
        low, high = low - margin, high + margin
    return Standing(*known, "measured" if exercised else "unexercised", score, low, high, trial.runs, *refused)


def flag_of(one: Standing, rivals: Sequence[Standing]) -> str | None:
    if not rivals:
        return None
    if all(one.low > rival.high for rival in rivals):
        return "above"
    if all(one.high < rival.low for rival in rivals):
        return "below"
    beaten = sum(one.low > (rival.score or 0) for rival in rivals)
    return "high" if len(rivals) >= _FEWEST_RIVALS and beaten >= _NEARLY_ALL * len(rivals) else None
