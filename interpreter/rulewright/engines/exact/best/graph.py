"""A game of chance and choice, as a graph. Nothing here knows of rules or dice.

A state is a row, as in a Markov chain. One that has a side is a decision, whose targets are its answers, with the
default first. Play that never ends scores 0.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

from rulewright.base import graphs
from rulewright.engines.exact.chain.graph import Row, components

CHANCE, RAISES, LOWERS = 0, 1, -1
Policy = list[int]  # the target that is chosen at each decision
Moves = Callable[[int], Iterable[int]]
T = TypeVar("T")


class Figures(Protocol):
    def __getitem__(self, target: int, /) -> Any: ...


class Values(NamedTuple):
    """The least and the most that each state or outcome can be worth."""

    low: Figures
    high: Figures


class Graph:
    """Of `count` states, those with no row are unexplored. An outcome's score is None if it is not known."""

    def __init__(
        self, rows: list[Row], count: int, sides: Sequence[int], scores: Mapping[int, Fraction | None]
    ) -> None:
        self.rows, self.count, self.sides, self.scores = rows, count, sides, scores

    @cached_property
    def groups(self) -> list[list[int]]:
        return components(self.rows)

    @cached_property
    def traps(self) -> dict[int, set[int]]:
        """By the number of each group that has any, the states among which play can be kept for ever."""
        loops = (pair for pair in enumerate(self.groups) if self.is_loop(pair[1]))
        return {number: kept for number, group in loops if (kept := self.lasting(group[::-1], self.targets))}

    def targets(self, state: int) -> Collection[int]:
        return self.rows[state][0]

    def is_loop(self, group: list[int]) -> bool:
        return len(group) > 1 or group[0] in self.rows[group[0]][0]

    def defaults(self) -> Policy:
        return [next(iter(targets)) for targets, _ in self.rows]

    def following(self, policy: Policy) -> Moves:
        return lambda state: (policy[state],) if self.sides[state] else self.rows[state][0]

    def lasting(self, states: Iterable[int], moves: Moves, hostile: int = CHANCE) -> set[int]:
        """The most of the states that play can stay among. Chance and the `hostile` side will leave if they can."""
        left, sides = list(states), self.sides
        kept = set(left)
        while True:
            for state in left:
                if sides[state] in (CHANCE, hostile):
                    if not kept.issuperset(moves(state)):
                        kept.remove(state)
                elif kept.isdisjoint(moves(state)):
                    kept.remove(state)
            if len(kept) == len(left):
                return kept
            left = [state for state in reversed(left) if state in kept]  # a long path may run either way

    def end_components(self, states: set[int], moves: Moves) -> Iterator[set[int]]:
        """The largest sets that play can stay in for ever, and go all round."""
        pending = [self.lasting(states, moves)]
        while pending:
            some = pending.pop()
            inside = {state: some.intersection(moves(state)) for state in some}
            for part in graphs.components(inside, inside.__getitem__):
                if len(kept := self.lasting(part, moves)) == len(part):
                    yield kept
                elif kept:
                    pending.append(kept)

    def stuck(self, states: Collection[int], policy: Policy) -> set[int]:
        """Those of the states from which the policy never leaves them."""
        inside, moves = set(states), self.following(policy)
        leaving = [state for state in states if not inside.issuperset(moves(state))]
        return inside - reaching(sources_of(states, moves), leaving)

    def policy(self, values: Values) -> Policy:
        """It keeps to the default wherever that may be as good as any answer."""
        policy, rows, (low, high) = self.defaults(), self.rows, values
        sides = self.sides
        for group in self.groups:
            for state in group:
                if (side := sides[state]) == RAISES and high[policy[state]] < low[state]:
                    policy[state] = max(rows[state][0], key=low.__getitem__)
                elif side == LOWERS and low[policy[state]] > high[state]:
                    policy[state] = min(rows[state][0], key=high.__getitem__)
        for trap in self.traps.values():
            self._get_out(self.stuck(trap, policy), policy, values)
        return policy

    def _get_out(self, stuck: set[int], policy: Policy, values: Values) -> None:
        """An answer that only puts off a win looks as good as the win, but not if it is given every time."""
        low, high = values

        def ways_out(state: int) -> list[int]:
            if self.sides[state] == RAISES and low[state] > 0:
                return [target for target in self.targets(state) if high[target] >= low[state]]
            if self.sides[state] == LOWERS and high[state] < 0:
                return [target for target in self.targets(state) if low[target] <= high[state]]
            return []

        led_from, open_to = sources_of(stuck, self.following(policy)), sources_of(stuck, ways_out)
        stuck = {state for state in stuck if low[state] > 0 or high[state] < 0}
        free = deque(target for target in open_to if target not in stuck)
        while free:
            target = free.popleft()
            for state in open_to.get(target, ()):
                if state in stuck:
                    policy[state] = target
                    freed = reaching(led_from, [state], among=stuck)
                    stuck -= freed
                    free += freed

    def starting_again(self, refusals: set[int], ignored: int) -> Graph | None:
        """The graph in which a refused run starts afresh, and so does not count. None if every run is refused.

        An answer that can only lead to a refusal, or to the `ignored` outcome, is no choice.
        """
        sources = sources_of(range(len(self.rows)), self.targets)
        may_fail = reaching(sources, refusals)
        doomed = may_fail - reaching(sources, sources.keys() - may_fail - {ignored})
        if 0 in doomed:
            return None
        rows = self.rows.copy()
        for state in {state for target in doomed for state in sources.get(target, ())} - doomed:
            weights, total = rows[state]
            kept = {target: weight for target, weight in weights.items() if target not in doomed}
            if not self.sides[state]:
                kept[0] = total - sum(kept.values())
            rows[state] = kept, total
        return Graph(rows, self.count, self.sides, self.scores)


def sources_of(states: Iterable[int], moves: Moves) -> dict[int, list[int]]:
    sources = defaultdict(list)
    for state in states:
        for target in moves(state):
            sources[target].append(state)
    return sources


def reaching(sources: Mapping[T, list[T]], targets: Iterable[T], among: set[T] | None = None) -> set[T]:
    """The targets, and all that lead to them."""
    pending = list(targets)
    found = set(pending)
    while pending:
        for state in sources.get(pending.pop(), ()):
            if state not in found and (among is None or state in among):
                found.add(state)
                pending.append(state)
    return found
