"""Explores a query with its decisions, and finds the best answer at each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.base.host import uncollected
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.engines.exact.best.bounds import Bounds
from rulewright.engines.exact.best.choices import Choices
from rulewright.engines.exact.best.exactly import exact_values
from rulewright.engines.exact.best.graph import CHANCE, Graph, Policy, Values
from rulewright.engines.exact.calculation import CUTOFF, NEVER_ENDING
from rulewright.engines.exact.chain import flow
from rulewright.engines.exact.chain.elimination import Budget, Spent
from rulewright.engines.exact.compiled import Compiled
from rulewright.engines.exact.effort import SECOND, Effort
from rulewright.engines.exact.explorer import CUT, ENDLESS, Explorer
from rulewright.engines.exact.solve import give_up
from rulewright.ir.passes.decisions import Decision
from rulewright.ir.pipeline import StartAgain

_STRETCH = SECOND // 4
_LOOKS = (SECOND // 50, SECOND // 4, SECOND)  # after so much work, it tests whether the unexplored states still matter
_CLOSE, _CLOSE_ENOUGH = 1e-9, 1e-4  # as shares of the largest score
# Nothing is known of a number that was not followed to its end. It is taken to be at most this many times any found.
_FAR = 1000.0
_HINT = "play fewer questions with --for, or settle for an --estimate"


class Goal(NamedTuple):
    """`sides` has RAISES or LOWERS for each number that a decision may carry."""

    score: Callable[[Any], Fraction]
    is_chance: bool
    sides: Sequence[int]


class Course(NamedTuple):
    """How play by one policy ends. What is `unknown` was not followed, or was rounded away."""

    masses: dict[int, Fraction]
    unknown: Fraction
    visits: list[float]


class Search:
    """`graph` is the game as it was explored. `counted` is the same without refused runs, and has the `values`."""

    def __init__(self, explorer: Explorer, choices: Choices, goal: Goal) -> None:
        self.explorer, self.choices, self.times = explorer, choices, explorer.effort.times
        self.unknown = (0.0, 1.0) if goal.is_chance else (-_FAR, _FAR)
        self.graph = self.counted = self._graph(goal)
        self.refusals = {outcome: stop for stop, outcome in choices.stops.items() if isinstance(stop, Place)}
        if self.refusals:
            counted = self.graph.starting_again(set(self.refusals), ignored=CUT)
            if counted is None:
                raise AllRefused(choices.reasons)
            self.counted = counted
        self.bounds = Bounds(self.counted, self.unknown, self.times)
        self.values, self.is_exact = self._values()
        self.scale = 1 if self.is_exact else self.bounds.scale

    def _graph(self, goal: Goal) -> Graph:
        explorer, rows, zero = self.explorer, self.explorer.rows, Fraction(0)
        throws = (state[0] for state in explorer.states[: len(rows)])
        sides = [goal.sides[throw[1]] if type(throw[0]) is Decision else CHANCE for throw in throws]
        scores: dict[int, Fraction | None] = {CUT: None, ENDLESS: None if self.choices.approximate else zero}
        scores |= {outcome: goal.score(result) for result, outcome in explorer.results.items()}
        for stop, outcome in self.choices.stops.items():
            scores[outcome] = None if isinstance(stop, Problem) and stop.code not in NEVER_ENDING else zero
        if not any(CUT in weights for weights, _ in rows):
            scores[CUT] = zero  # nothing leads to it
        return Graph(rows.copy(), len(explorer.states), sides, scores)

    def _values(self) -> tuple[Values, bool]:
        if self.explorer.is_complete and None not in self.graph.scores.values():
            with suppress(Spent):
                return exact_values(self.counted, Budget(flow.EXACT_SECONDS)), True
        return self.bounds.values(), False

    def worth(self, target: int) -> tuple[Fraction, Fraction]:
        """With best play from there, and how far off that may be."""
        low, high = (Fraction(figures[target]) * self.scale for figures in self.values)
        return (low + high) / 2, (high - low) / 2

    def is_within(self, share: float) -> bool:
        return self.worth(0)[1] <= share * self.scale

    def courses(self, *policies: Policy) -> list[Course]:
        bounds = self.bounds if self.counted is self.graph else Bounds(self.graph, self.unknown, self.times)
        return [self._course(bounds, policy) for policy in policies]

    def _course(self, bounds: Bounds, policy: Policy) -> Course:
        graph, (masses, never, visits) = self.graph, bounds.flow(policy)
        if self.is_exact:
            chain = [({policy[s]: 1}, 1) if graph.sides[s] else row for s, row in enumerate(graph.rows)]
            with suppress(Fault):  # it is given no time to round a loop, since that has been done
                if not (solution := flow.solve(chain, times=0)).approximate:
                    return Course(solution.masses, Fraction(0), visits)
        known = {outcome: mass for outcome, mass in masses.items() if graph.scores[outcome] is not None}
        return Course(known, 1 - never - sum(known.values()), visits)

    def refused(self, course: Course) -> Fraction:
        return Fraction(sum(course.masses.get(outcome, 0) for outcome in self.refusals))

    def mean(self, course: Course) -> tuple[Fraction, Fraction] | None:
        """The score of the runs that are not refused, if there are any, and how far off it may be."""
        counted = 1 - course.unknown - self.refused(course)
        if not counted:
            return None
        total = sum(mass * (self.graph.scores[outcome] or 0) for outcome, mass in course.masses.items())
        least, most = self.unknown if None in self.graph.scores.values() or not self.explorer.is_complete else (-1, 1)
        return total / counted, Fraction(most - least) * self.bounds.scale * course.unknown / (counted + course.unknown)


class AllRefused(Exception):
    def __init__(self, reasons: Mapping[Place, Problem]) -> None:
        self.reasons = reasons


@uncollected()
def search(compiled: Compiled, args: tuple[Any, ...], goal: Goal, effort: Effort) -> Search:
    while True:
        choices = Choices(compiled, CUTOFF, effort)
        explorer = Explorer(compiled, compiled.entry, (0, *args), choices)
        choices.noticed = explorer.machine.noticed
        try:
            return _far_enough(explorer, choices, goal)
        except StartAgain:
            effort.memory = 0


def _far_enough(explorer: Explorer, choices: Choices, goal: Goal) -> Search:
    effort = explorer.effort
    for until in _LOOKS:
        if not _explore(explorer, effort.work + until):
            break
        if (found := Search(explorer, choices, goal)).is_within(_CLOSE):
            _explore(explorer, effort.work + SECOND // 2)  # in case that finds them all
            if not explorer.is_complete:
                return found
            break
    else:
        _explore(explorer, effort.budget)
    if explorer.rows and (found := Search(explorer, choices, goal)).is_within(_CLOSE_ENOUGH):
        return found
    passed = [stop for stop in choices.stops if isinstance(stop, Problem) and stop.code not in NEVER_ENDING]
    if passed:
        raise Error(passed[:1])
    hint = limits.try_a_larger_budget(effort.times, 10, _HINT)
    if explorer.is_complete:
        raise Fault(limits.STATES.code, f"a loop among {len(explorer.rows):,} states takes too long to settle", hint)
    return give_up(explorer, hint)


def _explore(explorer: Explorer, until: int) -> bool:
    """Gives whether there is more to find, and the budget to find it."""
    effort = explorer.effort
    while not (explorer.is_complete or effort.is_spent or len(explorer.states) > effort.most_states):
        if effort.work >= until:
            return True
        explorer.explore(min(effort.work + _STRETCH, until, effort.budget))
        if effort.progress:
            effort.progress(len(explorer.rows), None)
    return False
