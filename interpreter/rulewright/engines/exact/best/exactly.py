"""The exact value of every state: backward induction, with strategy iteration in loops."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import lcm

from rulewright.engines.exact.best.graph import LOWERS, RAISES, Graph, Values
from rulewright.engines.exact.chain.elimination import Budget, product_cost, shares
from rulewright.engines.exact.chain.graph import Row

_PER_STATE = 4000  # nanoseconds, at the least
_ZERO = Fraction(0)


def exact_values(graph: Graph, budget: Budget) -> Values:
    """Every state must be explored, and every score known. It raises `Spent` if this is not affordable."""
    left = len(graph.rows)
    budget.expect(left * _PER_STATE)
    solver, begun = _Solver(graph, budget), budget.left
    for group in reversed(graph.groups):
        if graph.is_loop(group):
            solver.iterate(group)
        else:
            solver.step(group[0])
        # The numbers only grow, so what is hopeless is given up early.
        left -= len(group)
        if (spent := begun - budget.left) > begun // 20:
            budget.expect(spent * left // (len(graph.rows) - left))
    return Values(solver.values, solver.values)


class _Solver:
    def __init__(self, graph: Graph, budget: Budget) -> None:
        self.graph, self.budget, self.policy = graph, budget, graph.defaults()
        self.values = {outcome: score for outcome, score in graph.scores.items() if score is not None}

    def step(self, state: int) -> None:
        weights, total = self.graph.rows[state]
        if self.graph.sides[state]:
            self.values[state] = self.values[self.best(state)]
        else:
            parts, one = self.in_whole_parts(weights)
            self.values[state] = Fraction(sum([weight * parts[t] for t, weight in weights.items()]), one * total)

    def best(self, state: int) -> int:
        targets = self.graph.targets(state)
        self.charge(targets)
        return (max if self.graph.sides[state] == RAISES else min)(targets, key=self.values.__getitem__)

    def charge(self, targets: Iterable[int]) -> None:
        sizes = [self.values[target].denominator.bit_length() for target in targets]
        self.budget.spend(_PER_STATE + sum([600 + product_cost(bits, bits) for bits in sizes]))

    def in_whole_parts(self, targets: Iterable[int]) -> tuple[dict[int, int], int]:
        values = {target: self.values[target] for target in targets}
        self.charge(values)
        one = lcm(*[value.denominator for value in values.values()])
        return {target: value.numerator * (one // value.denominator) for target, value in values.items()}, one

    def iterate(self, group: list[int]) -> None:
        """One side changes its answers only once the other has found its best reply (Hoffman and Karp's method)."""
        self.evaluate(group)
        while self.improve(group, LOWERS) or self.improve(group, RAISES):
            self.evaluate(group)

    def evaluate(self, group: list[int]) -> None:
        """Values flow against the arrows as chances flow along them, so `shares` is given the loop turned round."""
        graph, stuck = self.graph, self.graph.stuck(group, self.policy)
        self.values |= dict.fromkeys(stuck, _ZERO)
        rows = {s: ({self.policy[s]: 1}, 1) if graph.sides[s] else graph.rows[s] for s in group if s not in stuck}
        exits, one = self.in_whole_parts({t for weights, _ in rows.values() for t in weights if t not in rows})
        turned: dict[int, Row] = {state: ({}, total) for state, (_, total) in rows.items()}
        leaving = dict.fromkeys(rows, 0)
        for state, (weights, _) in rows.items():
            for target, weight in weights.items():
                if target in rows:
                    turned[target][0][state] = weight
                else:
                    leaving[state] += weight * exits[target]
        found, denominator = shares(turned, leaving, self.budget)
        bits = (one := one * denominator).bit_length()
        self.budget.spend(len(found) * (_PER_STATE + 2 * product_cost(bits, bits)))
        self.values |= {state: Fraction(share, one) for state, share in found.items()}

    def improve(self, group: list[int], side: int) -> bool:
        """Only a strictly better answer is taken, which never closes a loop. So that is looked for apart."""
        values, own = self.values, [state for state in group if self.graph.sides[state] == side]
        better = {state: target for state in own if values[target := self.best(state)] != values[state]}
        for state, target in (changes := better or (own and self.stalling(group, side)) or {}).items():
            self.policy[state] = target
        return bool(changes)

    def stalling(self, group: list[int], side: int) -> dict[int, int]:
        """The answers by which a side can go round for ever, where that is better for it than the end."""
        graph, values = self.graph, self.values

        def moves(state: int) -> Iterable[int]:
            if not graph.sides[state]:
                return graph.targets(state)
            if side == LOWERS and graph.sides[state] == RAISES:  # this is the reply to fixed answers
                return [self.policy[state]]
            return [target for target in graph.targets(state) if values[target] == values[state]]

        kept = graph.lasting([state for state in group if values[state].numerator * side < 0], moves, hostile=-side)
        return {s: next(t for t in moves(s) if t in kept) for s in kept if graph.sides[s] == side}
