"""The two inner loops for a graph that is too large for fractions. `sweeps.wat` is their twin, to the last bit."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from typing import Any

ROUNDING = 2.0**-52
SETTLED = 2.0**-50
Arrays = Mapping[str, "array[Any]"]


class Sweeps:
    """Groups are numbered, and their states are `order[ends[group]:ends[group + 1]]`.

    A state's edges are `starts[state]` up to `starts[state + 1]` of `targets` and `chances`. A target below 0 counts
    from the end of `low`, `high` or `masses`.
    """

    def __init__(self, arrays: Arrays) -> None:
        self.arrays: dict[str, memoryview[Any]] = {name: memoryview(items) for name, items in arrays.items()}

    def narrow(self, first: int, stop: int, most: int) -> None:
        """Brings `low` and `high` closer, from the last of these groups to the first, in at `most` sweeps of each.

        No score is larger than 1, and each sum is widened by more than rounding can have cost it.
        """
        order, ends, starts, targets, chances, sides, low, high = map(
            self.arrays.__getitem__, ("order", "ends", "starts", "targets", "chances", "sides", "low", "high")
        )
        for group in reversed(range(first, stop)):
            for _ in range(most):
                has_moved = False
                for state in order[ends[group] : ends[group + 1]][::-1]:
                    edges = range(starts[state], starts[state + 1])
                    if sides[state]:
                        best = max if sides[state] > 0 else min
                        least, top = best(low[targets[e]] for e in edges), best(high[targets[e]] for e in edges)
                    else:
                        least = top = 0.0
                        for edge in edges:
                            least += chances[edge] * low[targets[edge]]
                            top += chances[edge] * high[targets[edge]]
                        slack = (len(edges) + 2) * ROUNDING
                        least, top = least - slack * (abs(least) + 2), top + slack * (abs(top) + 2)
                    has_moved |= least - low[state] > SETTLED or high[state] - top > SETTLED
                    low[state], high[state] = max(low[state], least), min(high[state], top)
                if not has_moved:
                    break

    def push(self, first: int, stop: int, most: int) -> None:
        """Moves whole `masses` on to the outcomes, rounding down, and adds to `visits` all that passes each state.

        A state whose `chosen` target is not 0 sends everything there.
        """
        order, ends, starts, targets, chances, chosen, masses, visits = map(
            self.arrays.__getitem__, ("order", "ends", "starts", "targets", "chances", "chosen", "masses", "visits")
        )
        for group in range(first, stop):
            for _ in range(most):
                has_moved = False
                for state in order[ends[group] : ends[group + 1]]:
                    if not (mass := masses[state]):
                        continue
                    has_moved, masses[state] = True, 0
                    visits[state] += mass
                    if chosen[state]:
                        masses[chosen[state]] += mass
                        continue
                    for edge in range(starts[state], starts[state + 1]):
                        masses[targets[edge]] += int(mass * (1 - SETTLED) * chances[edge])
                if not has_moved:
                    break
