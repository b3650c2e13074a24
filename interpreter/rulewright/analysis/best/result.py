"""What is asked of best play, and what it finds."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from rulewright.engines.exact.calculation import Odds
from rulewright.engines.simulate.counts import Counts

if TYPE_CHECKING:
    from rulewright.analysis.best.advice import Advice


class Aim(NamedTuple):
    counting: str | None
    least: bool
    for_: list[str]
    against: list[str]
    budget: int
    estimate: bool
    seed: int | None


class Played:
    """The score with best play, and with the defaults, which is None if they give no result. Each is within `error`."""

    value: Fraction
    default: Fraction | None
    error: Fraction
    approximate: bool
    estimated: bool
    counted: Any  # the result whose chance is the score, or None for the mean
    least: bool
    advice: Sequence[Advice] = ()
    decisions = 0  # how many situations there were to choose in
    unlisted: Sequence[str] = ()  # those of the `assumed` questions that have no list of answers
    unasked: Sequence[str] = ()  # those who were to be played, but are never asked
    secrets: Sequence[str] = ()
    sees_cards = False  # whether any may be drawn or shuffled before a choice
    dodges = False  # whether more runs do not count than with the defaults, being refused or failing the condition
    stalls = Fraction(0)  # the chance of going round for ever

    @property
    def outcomes(self) -> Self:
        return self

    def __repr__(self) -> str:
        figures = {"value": self.value, "default": self.default, "error": self.error}
        parts = (f"{name}={float(figure):.6g}" for name, figure in figures.items() if figure is not None)
        return f"{type(self).__name__}({', '.join(parts)})"


class Best(Played, Odds):
    """The odds under best play."""

    estimated = False


class Estimate(Played, Counts):
    """The counts of runs that were played well. Its `error` holds with 95% confidence."""

    estimated = approximate = True
