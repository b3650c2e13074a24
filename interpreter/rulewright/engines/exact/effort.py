"""The budget of exact odds. Work and memory are counted, not measured, so that no answer depends on the machine."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rulewright.base import limits
from rulewright.engines.outcomes import Progress

SECOND = 10_000_000  # work is counted in tenths of a microsecond, and memory in bytes


class Effort:
    """The work and memory spent on one query, including the rules that are solved apart for it.

    It may spend `times` the usual budget. A share of less than 1 leaves it all of the usual states and memory.
    """

    def __init__(self, times: float, progress: Progress | None) -> None:
        self.budget, self.progress = int(limits.ODDS_SECONDS * SECOND * times), progress
        self.times = max(1, int(times))
        self.most_states, self.most_memory = limits.STATES.most * self.times, limits.ODDS_BYTES * self.times
        self.work = self.memory = 0

    @property
    def is_spent(self) -> bool:
        return self.work >= self.budget or self.memory >= self.most_memory


def heft(parts: tuple[Any, ...]) -> int:
    """The work of finding a state again, which goes through all that is inside it, such as the past."""
    work, pending = 0, [parts]
    while pending:
        items = pending.pop()
        pending += [item for item in items if type(item) is tuple]
        work += 1 + len(items) // 2 + 25 * sum(type(item) is Fraction for item in items)  # each is slow to hash
    return work
