"""What a simulation found, and how sure it is."""

from __future__ import annotations

from collections.abc import Mapping
from math import sqrt
from sys import getsizeof
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault, Problem
from rulewright.engines.outcomes import Outcomes, Reasons, is_number
from rulewright.model.terms import MEASURED

Z_95 = 1.959963984540054
# Refused runs are counted under (REFUSED, place): no result can equal that, even after pickling.
REFUSED = Ellipsis

# What a result, and each part of one, costs beyond itself to be counted, sorted and shown.
_BYTES_EACH, _BYTES_A_PART = 900, 100
_MOST_NOTICED = 100_000
_ASK_FOR_LESS = "ask for less, such as one field, a total or a comparison, or use fewer runs"


class Counts(Outcomes[int]):
    """How many runs gave each value. With `refused` they add up to `runs`, or to `given` if there is that."""

    def __init__(
        self,
        counts: dict[Any, int],
        refusals: dict[Problem, int],
        seed: int,
        interrupted: bool = False,
        replayed: int | None = None,
        noticed: Mapping[Any, int] | None = None,
    ) -> None:
        super().__init__(counts, refusals)
        self.backend, self.replayed = "python" if replayed is None else "native", replayed or 0
        self._noticed = noticed or {}
        self.report: Any = None  # a `FightReport`, if one was asked for
        self.seed, self.interrupted, self.refused = seed, interrupted, sum(refusals.values())
        self.runs = sum(counts.values()) + self.refused

    def interval(self, value: Any) -> tuple[float, float]:
        """Where the true chance of `value` lies, with 95% confidence. The value need not have come up."""
        return wilson(self.get(value, 0), self.runs if self.given is None else self.given)

    @property
    def margin(self) -> float | None:
        """The true mean is this near to `mean`, with 95% confidence."""
        runs = sum(count for value, count in self.items() if is_number(value))
        return None if runs < 2 or self.deviation is None else Z_95 * self.deviation / sqrt(runs - 1)

    def __repr__(self) -> str:
        stopped = ", interrupted=True" if self.interrupted else ""
        return f"Counts({self._weights}, runs={self.runs}, refused={self.refused}, seed={self.seed}{stopped})"


def is_refusal(key: Any) -> bool:
    return type(key) is tuple and len(key) == 2 and key[0] is REFUSED


def take_refusals(counts: dict[Any, int], reasons: Reasons) -> dict[Problem, int]:
    """What is left in `counts` is the results."""
    return reasons.weighed({place: counts.pop((REFUSED, place)) for place in reasons if (REFUSED, place) in counts})


def wilson(count: int, runs: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest for rare results and few runs."""
    if not runs:
        return 0.0, 1.0
    square = Z_95 * Z_95
    centre = (count + square / 2) / (runs + square)
    reach = Z_95 * sqrt(count * (runs - count) / runs + square / 4) / (runs + square)
    return centre - reach if count else 0.0, centre + reach if count < runs else 1.0


def weighed(value: Any, weight: int) -> int:
    """The `weight` of the different results so far, with one more. Refuses to let it grow too large."""
    weight += _BYTES_EACH + _size(value)
    if weight > limits.OUTCOME_BYTES:
        raise Fault(
            "limit-outcomes",
            "there are too many different results to count within 150 MB of memory",
            _ASK_FOR_LESS,
        )
    return weight


def check_noticed(noticed: Mapping[Any, int]) -> None:
    """Only measures, and the report on a fight, can notice so many things."""
    if len(noticed) <= _MOST_NOTICED:
        return
    if 2 * sum(fact[0] == MEASURED for fact in noticed) > len(noticed):
        summary = "the measures have too many different values to count within 150 MB of memory"
        raise Fault("limit-outcomes", summary, _ASK_FOR_LESS)
    summary = "there are too many different fighters to report on within 150 MB of memory"
    raise Fault("limit-outcomes", summary, "give fighters the same names in every run, or use fewer runs")


def _size(value: Any) -> int:
    if isinstance(value, tuple):
        return getsizeof(value) + _BYTES_A_PART * len(value) + sum(map(_size, value))
    if isinstance(value, dict):
        return getsizeof(value) + _size(tuple(value.values()))
    if isinstance(value, str):  # it is copied as it is written out, and escaped unless it is ASCII
        return getsizeof(value) + len(value) * (3 if value.isascii() else 24)
    return 0 if type(value) is int and 0 <= value <= 256 else getsizeof(value)
