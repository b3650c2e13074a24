"""Values and chances in floating point, within bounds that hold however early it stops.

This is interval iteration. Where play can go round for ever, its bounds would never meet, so they are also cut down to
what leaving is worth (the deflating of Kelmendi, Krämer, Křetínský and Weininger).
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, chain
from math import ceil, inf, nextafter
from operator import mul

from rulewright.engines.exact.best.graph import LOWERS, RAISES, Graph, Policy, Values
from rulewright.engines.exact.best.sweeps import SETTLED, Arrays, Sweeps

_ONE = 1 << 62
_FEW_EDGES = 500  # Python has swept them before native code could be loaded
_EDGES_IN_ALL, _FEWEST_SWEEPS, _MOST_SWEEPS = 2 * 10**9, 200, 50_000
_SWEEPS_A_ROUND = 25


class Bounds:
    """Figures are in units of `scale`. A score that is not known is taken to be within `unknown`, in those units."""

    def __init__(self, graph: Graph, unknown: tuple[float, float], times: int = 1) -> None:
        self.graph, self.unknown = graph, unknown
        largest = max((abs(score) for score in graph.scores.values() if score), default=1)
        self.scale = 1 << (ceil(largest) - 1).bit_length()
        # The outcomes are numbered again without gaps, and one more takes the runs that never end.
        self.slots = {outcome: -slot for slot, outcome in enumerate(sorted(graph.scores, reverse=True), 1)}
        self.never, self.size = -len(self.slots) - 1, graph.count + len(self.slots) + 1
        self.moved = {outcome: slot for outcome, slot in self.slots.items() if outcome != slot}
        arrays = self._packed()
        edges = len(arrays["targets"])
        self.most = max(_FEWEST_SWEEPS, min(_MOST_SWEEPS, _EDGES_IN_ALL // edges)) * times
        self.sweeps = _quickest(arrays) if edges > _FEW_EDGES else Sweeps(arrays)

    def _packed(self) -> Arrays:
        graph, rows = self.graph, self.graph.rows
        targets = array("i", chain.from_iterable([weights for weights, _ in rows]))
        if moved := self.moved:
            targets = array("i", map(moved.get, targets, targets))
        return {
            "order": array("i", chain.from_iterable(graph.groups)),
            "ends": array("i", accumulate(map(len, graph.groups), initial=0)),
            "starts": array("i", accumulate([len(weights) for weights, _ in rows], initial=0)),
            "targets": targets,
            "chances": array("d", [weight / total for weights, total in rows for weight in weights.values()]),
            "sides": array("i", graph.sides),
            "chosen": array("i", [0]) * len(rows),
            "masses": array("q", [0]) * self.size,
            **{name: array("d", [0]) * self.size for name in ("low", "high", "visits")},
        }

    def values(self) -> Values:
        graph, low, high = self.graph, self.sweeps.arrays["low"], self.sweeps.arrays["high"]
        ranges = {self.slots[outcome]: self._range(score) for outcome, score in graph.scores.items()}
        every = [(0.0, 0.0), *ranges.values(), *([self.unknown] if graph.count > len(graph.rows) else [])]
        low[:] = array("d", [min(least for least, _ in every)]) * self.size
        high[:] = array("d", [max(most for _, most in every)]) * self.size
        for slot, (least, most) in ranges.items():
            low[slot], high[slot] = least, most
        values = (
            Values(_Renumbered(low, self.moved), _Renumbered(high, self.moved)) if self.moved else Values(low, high)
        )
        stop = len(graph.groups)
        for number, trap in reversed(graph.traps.items()):
            self.sweeps.narrow(number + 1, stop, self.most)
            self._narrow_round(number, trap, values)
            stop = number
        self.sweeps.narrow(0, stop, self.most)
        return values

    def _range(self, score: Fraction | None) -> tuple[float, float]:
        if score is None:
            return self.unknown
        near = float(score := score / self.scale)
        return nextafter(near, -inf) if near > score else near, nextafter(near, inf) if near < score else near

    def _narrow_round(self, number: int, trap: set[int], values: Values) -> None:
        for _ in range(self.most // _SWEEPS_A_ROUND):
            self.sweeps.narrow(number, number + 1, _SWEEPS_A_ROUND)
            if not self._deflate(trap, RAISES, values) + self._deflate(trap, LOWERS, values):
                self.sweeps.narrow(number, number + 1, self.most)
                if not self._deflate(trap, RAISES, values) + self._deflate(trap, LOWERS, values):
                    return

    def _deflate(self, trap: set[int], side: int, values: Values) -> bool:
        """Where its rival can keep play in a loop, a side can hope for no more than 0, or its own best way out."""
        graph, (sure, hoped) = self.graph, values[::side]
        bound, has_moved = self.sweeps.arrays["high" if side == RAISES else "low"], False

        def moves(state: int) -> Collection[int]:
            targets = graph.targets(state)
            if graph.sides[state] != -side:
                return targets
            worst = min(sure[target] * side for target in targets)
            return [target for target in targets if sure[target] * side == worst]

        for states in graph.end_components(trap, moves):
            ways = (target for state in states if graph.sides[state] == side for target in graph.targets(state))
            most = max([0.0, *(hoped[target] * side for target in ways if target not in states)])
            for state in states:
                has_moved |= bound[state] * side - most > SETTLED
                bound[state] = min(bound[state] * side, most) * side
        return has_moved

    def flow(self, policy: Policy) -> tuple[dict[int, Fraction], Fraction, list[float]]:
        """No more than the chance of each outcome, and of never ending; and how often each state comes up in a run."""
        graph, arrays = self.graph, self.sweeps.arrays
        chosen, masses, visits = arrays["chosen"], arrays["masses"], arrays["visits"]
        chosen[:] = array("i", map(mul, map(self.moved.get, policy, policy), map(abs, graph.sides)))
        masses[:], visits[:] = array("q", [0]) * self.size, array("d", [0]) * self.size
        for trap in graph.traps.values():
            for state in graph.stuck(trap, policy):
                chosen[state] = self.never
        masses[0] = _ONE
        self.sweeps.push(0, len(graph.groups), self.most)
        ended = {outcome: Fraction(masses[slot], _ONE) for outcome, slot in self.slots.items() if masses[slot]}
        return ended, Fraction(masses[self.never], _ONE), [mass / _ONE for mass in visits]


class _Renumbered:
    def __init__(self, figures: memoryview[float], moved: dict[int, int]) -> None:
        self.figures, self.moved = figures, moved

    def __getitem__(self, target: int) -> float:
        return self.figures[self.moved.get(target, target)]


def _quickest(arrays: Arrays) -> Sweeps:
    with suppress(ImportError, OSError, RuntimeError):  # wasmtime is not made for every computer
        from wasmtime import WasmtimeError

        from rulewright.engines.exact.best.native_sweeps import NativeSweeps

        with suppress(WasmtimeError):
            if sys.byteorder == "little":
                return NativeSweeps(arrays)
    return Sweeps(arrays)
