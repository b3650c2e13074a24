"""What exact odds and simulated counts have in common: weighted results, their averages, and what was refused."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm, sqrt
from typing import Any, NamedTuple, Self, TypeVar

from rulewright.base.problems import Place, Problem
from rulewright.model.types import UNKNOWN

Weight = TypeVar("Weight", int, Fraction)
# It is called now and then with how much is done, and the total if that is known.
Progress = Callable[[int, int | None], object]


class Reasons(dict[Place, Problem]):
    """The first refusal that was met at each place. Its words may be made from dice, so not all can be kept."""

    def note(self, refusal: Problem) -> Place:
        first = self.setdefault(refusal.place, refusal)
        if not first.hint and first != refusal:
            self[refusal.place] = first._replace(hint="its words vary, and these were met first")
        return refusal.place

    def weighed(self, weights: Mapping[Place, Weight]) -> dict[Problem, Weight]:
        """The commonest comes first."""
        return {self[place]: weights[place] for place in sorted(weights, key=lambda place: (-weights[place], place))}


class _Averages(NamedTuple):
    mean: Fraction | None = None
    deviation: float | None = None
    median: int | Fraction | None = None


class Outcomes(Mapping[Any, Weight]):
    """Each result with its weight, in the order of the results. The averages are of those that are numbers."""

    def __init__(self, weights: dict[Any, Weight], refusals: dict[Problem, Weight]) -> None:
        self._weights: dict[Any, Weight] = weights
        self.refusals: dict[Problem, Weight] = refusals
        # The rest are for whoever asked to fill in.
        self.call = ""
        self.given: Weight | None = None  # of the condition, if there was one
        self.assumed: list[str] = []
        self.measures: dict[str, Self] = {}
        self.versus: dict[str, Self] = {}
        self._type, self._answered, self._varied = UNKNOWN, 0, tuple[str, ...]()

    def __getitem__(self, value: Any) -> Weight:
        return self._weights[value]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def mean(self) -> Fraction | None:
        return self._averages.mean

    @property
    def deviation(self) -> float | None:
        return self._averages.deviation

    @property
    def median(self) -> int | Fraction | None:
        """The lowest that half of the results are at or below."""
        return self._averages.median

    @cached_property
    def _averages(self) -> _Averages:
        numbers = [value for value in self if is_number(value)]
        if not numbers:
            return _Averages()
        pairs = list(zip(numbers, in_whole_parts([self[number] for number in numbers])[0], strict=True))
        whole = sum(weight for _, weight in pairs)
        mean = Fraction(sum(number * weight for number, weight in pairs), whole)
        variance = Fraction(sum(number * number * weight for number, weight in pairs), whole) - mean * mean
        below = 0
        median = next(number for number, weight in pairs if 2 * (below := below + weight) >= whole)
        return _Averages(mean, sqrt(variance), median)


def is_number(value: object) -> bool:
    return type(value) in (int, Fraction)


def in_whole_parts(weights: list[Weight]) -> tuple[list[int], int]:
    """Numerators over one denominator, since adding many long fractions is slow."""
    denominator = lcm(*{weight.denominator for weight in weights})
    return [weight.numerator * (denominator // weight.denominator) for weight in weights], denominator
