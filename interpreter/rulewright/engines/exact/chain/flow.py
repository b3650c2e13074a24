"""Where an absorbing Markov chain ends: exactly if that is affordable, and otherwise within a known error.

State 0 is the start. A target below 0 is an outcome. A state with no row is unexplored.
"""

from __future__ import annotations

from fractions import Fraction
from math import gcd
from typing import NamedTuple, cast

from rulewright.base import limits
from rulewright.engines.exact.chain.elimination import Budget, Spent, product_cost, shares
from rulewright.engines.exact.chain.graph import Row, Rows, components

EXACT_SECONDS = 3
ROUNDED_SECONDS = 6
_MOST_BITS_HELD = 2 * 10**9
_FIXED_ONE = 1 << 118
_FIXED_TOLERANCE = _FIXED_ONE // (2 * 10**13)
_SMALL_LOOP = 12
# Dividing once per state loses up to its total, which is only negligible for a short one.
_SHORT_TOTAL = 1 << 40


class Solution(NamedTuple):
    """`masses` and `unresolved` add to 1. If `approximate`, each mass is short by at most `unresolved`."""

    masses: dict[int, Fraction]
    unresolved: Fraction
    approximate: bool


def solve(rows: Rows, times: int = 1) -> Solution:
    """The chance of each outcome. Unresolved mass reaches an unexplored state, or loops for ever.

    It may take `times` the usual work to settle a loop that is too large to be solved exactly.
    """
    groups = components(rows)
    flow = _Flow(cast("list[Row]", rows))
    approximate = False
    try:
        flow.run_exactly(groups, Budget(EXACT_SECONDS))
    except Spent:
        approximate = True
        try:
            flow.run_rounded(groups[flow.passed :], Budget(ROUNDED_SECONDS * times))
        except Spent:
            states = len(groups[flow.passed])
            raise limits.STATES.fault(f"a loop among {states:,} states takes too long to settle") from None
    ended = {target: mass for target, mass in flow.masses.items() if target < 0 and mass}
    masses = {outcome: Fraction(mass, flow.one) for outcome, mass in ended.items()}
    return Solution(masses, Fraction(flow.one - sum(ended.values()), flow.one), approximate)


class _Flow:
    """Pushes probability through the strongly connected groups in order, as whole numbers over `one`.

    Mass that is rounded away or never leaves a loop is dropped, and so counts as unresolved.
    """

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.masses = {0: 1}
        self.one = 1
        self.passed = 0
        self.rescales: dict[int, int] = {}

    def run_exactly(self, groups: list[list[int]], budget: Budget) -> None:
        """If the budget runs out, the masses are left as they were before group number `passed`."""
        rows, masses = self.rows, self.masses
        get = masses.get
        edge_cost = 0  # Only the length of the numbers is charged: the number of edges is already limited.
        for number, group in enumerate(groups):
            self.passed = number
            if len(group) > 1:
                self._eliminate(group, budget)
                edge_cost = self.one.bit_length() // 12
                continue
            state = group[0]
            weights, total = rows[state]
            if state in weights:
                weights = weights.copy()
                total -= weights.pop(state)
                if not total:
                    continue
            budget.left -= (len(weights) + 3) * edge_cost
            if budget.left < 0:
                raise Spent
            share, rest = divmod(masses[state], total)
            if rest:
                self._make_divisible(total // gcd(rest, total), budget)
                edge_cost = self.one.bit_length() * (total.bit_length() // 60 + 1) // 12
                share = masses[state] // total
            del masses[state]
            for target, weight in weights.items():
                masses[target] = get(target, 0) + share * weight
            if edge_cost > 300 and len(masses) * self.one.bit_length() > _MOST_BITS_HELD:
                budget.left = -1
        self.passed = len(groups)
        bits = self.one.bit_length()
        budget.spend(len(masses) * bits * bits // 600)  # For putting each fraction in its lowest terms.

    def run_rounded(self, groups: list[list[int]], budget: Budget) -> None:
        """Go on in fixed point. Every division rounds down, so no outcome gets more than its due."""
        self.masses = {target: mass * _FIXED_ONE // self.one for target, mass in self.masses.items()}
        self.one = _FIXED_ONE
        tolerance = _FIXED_TOLERANCE // max(1, sum(len(group) > 1 for group in groups))
        for group in groups:
            if len(group) == 1:
                self._sweep(group)
            elif len(group) > _SMALL_LOOP:
                self._settle(group, tolerance, budget)
            elif exits := self._exits(group):
                self._leave(exits, *self._shares(group, budget))
            for state in group:
                self.masses.pop(state, 0)
            self.passed += 1

    def _make_divisible(self, factor: int, budget: Budget) -> None:
        """Multiplies the denominator by `factor`, or by a power of it if it keeps coming up, to rescale less often."""
        times = self.rescales[factor] = self.rescales.get(factor, 0) + 1
        self._rescale(factor ** min(times, 64), budget)

    def _rescale(self, factor: int, budget: Budget) -> None:
        masses, bits = self.masses, self.one.bit_length()
        if len(masses) * (bits + factor.bit_length()) > _MOST_BITS_HELD:
            raise Spent
        budget.spend(len(masses) * product_cost(bits, factor.bit_length()))
        for target, mass in masses.items():
            masses[target] = mass * factor
        self.one *= factor

    def _eliminate(self, group: list[int], budget: Budget) -> None:
        if exits := self._exits(group):
            found, denominator = self._shares(group, budget)
            budget.spend(len(exits) * product_cost(self.one.bit_length() + denominator.bit_length(), 0))
            if denominator > 1:
                self._rescale(denominator, budget)
            self._leave(exits, found, 1)
        for state in group:
            self.masses.pop(state, 0)

    def _shares(self, group: list[int], budget: Budget) -> tuple[dict[int, int], int]:
        entering = {state: self.masses.get(state, 0) for state in group}
        return shares({state: self.rows[state] for state in group}, entering, budget)

    def _exits(self, group: list[int]) -> list[tuple[int, int, int]]:
        """The state, target and weight of each edge that leaves the group."""
        inside = set(group)
        edges = ((state, edge) for state in group for edge in self.rows[state][0].items())
        return [(state, target, weight) for state, (target, weight) in edges if target not in inside]

    def _leave(self, exits: list[tuple[int, int, int]], found: dict[int, int], divisor: int) -> None:
        for state, target, weight in exits:
            self.masses[target] = self.masses.get(target, 0) + found[state] * weight // divisor

    def _settle(self, group: list[int], tolerance: int, budget: Budget) -> None:
        """Push mass round a loop until next to none is left in it."""
        if not self._exits(group):
            return
        work = sum(500 + 130 * len(self.rows[state][0]) for state in group)
        while sum([self.masses.get(state, 0) for state in group]) > tolerance:
            budget.spend(work)
            self._sweep(group)

    def _sweep(self, states: list[int]) -> None:
        rows, masses = self.rows, self.masses
        get = masses.get
        for state in states:
            weights, total = rows[state]
            leaving = total - weights.get(state, 0)
            if not leaving or not (mass := get(state, 0)):
                continue
            if leaving < _SHORT_TOTAL:
                share = mass // leaving
                for target, weight in weights.items():
                    masses[target] = get(target, 0) + share * weight
            else:
                for target, weight in weights.items():
                    masses[target] = get(target, 0) + mass * weight // leaving
            masses[state] = 0
