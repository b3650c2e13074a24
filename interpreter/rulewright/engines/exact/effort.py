"""The budget of exact odds. Work and memory are counted, not measured, so that no answer depends on the machine."""

from __future__ import annotations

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
