"""The outcomes of a throw, with whole-number weights.

A throw is a pool, a pool whose outcomes are merged by the test that reads them, a deal, or a rule that touches no
sheet.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import lcm
from typing import Any

from rulewright.base.problems import Error, Fault, Problem
from rulewright.dice.distribution import distribution
from rulewright.dice.sources import Given
from rulewright.engines.exact.canonicalise import State
from rulewright.engines.exact.compiled import Compiled
from rulewright.engines.exact.dealer import Dealer
from rulewright.engines.exact.effort import SECOND, Effort
from rulewright.engines.exact.explorer import CUT, ENDLESS, FIRST_STOP, NO_THROW, Block, Explorer, Stop, Weighed
from rulewright.engines.exact.solve import settle
from rulewright.engines.outcomes import Reasons
from rulewright.ir.passes.cards.dealing import Deal
from rulewright.runtime.machine import Machine


class Transitions:
    """Works out each throw's outcomes once, following explosions until less than about `cutoff` is left."""

    def __init__(self, compiled: Compiled, cutoff: Fraction, effort: Effort) -> None:
        self.compiled, self.cutoff, self.effort = compiled, cutoff, effort
        self.known: dict[tuple[Any, ...], Weighed] = {NO_THROW: ([(None, 1)], 1, {})}
        self.dealer = Dealer(compiled, cutoff, effort)
        self.approximate = False
        self.noticed: set[Any] = set()  # in the rules that were solved apart
        self.reasons, self.stops = Reasons(), dict[Stop, int]()

    def stop(self, problem: Problem) -> int:
        """The outcome number of a refusal or a limit. A query and the rules solved apart for it share these numbers."""
        stop = self.reasons.note(problem) if problem.code == "refused" else problem
        return self.stops.setdefault(stop, FIRST_STOP - len(self.stops))

    def begin(self, state: State) -> tuple[Weighed, Block]:
        """The outcomes of a state's throw that is not yet known, and the block that takes each."""
        if type(state[0][0]) is Deal:
            return self.dealer.begin(state, self.known)
        return self.weigh(state[0]), state[1]

    def weigh(self, throw: tuple[Any, ...]) -> Weighed:
        first, *rest = throw
        try:
            if callable(first):
                weighed = self._solved(first, tuple(rest))
            elif type(throw) is not tuple:  # a fixed throw, whose pool other places may share
                weighed = self.known.get((first,)) or self.weigh((first,))
            elif rest:
                weighed = self._lumped(self.known.get((first,)) or self.weigh((first,)), rest[0], rest[1:])
            else:
                outcomes, total, cut = distribution(first, self.cutoff)
                weighed = outcomes, total, {CUT: cut} if cut else {}
        except Fault as fault:
            raise Error([self.compiled.problem(fault)]) from None
        self.effort.work += len(weighed[0]) * (10 + weighed[1].bit_length() // 20)
        self.effort.memory += 300 + len(weighed[0]) * (100 + weighed[1].bit_length() // 8)
        self.known[throw] = weighed
        return weighed

    def _lumped(self, weighed: Weighed, read: Callable[..., Any], names: list[Any]) -> Weighed:
        machine, lumps = Machine(self.compiled.rules, Given(())), dict[Any, int]()
        for outcome, weight in weighed[0]:
            value = read(machine, *names, outcome)
            lumps[value] = lumps.get(value, 0) + weight
        self.effort.work += len(weighed[0]) * 3
        return list(lumps.items()), weighed[1], weighed[2]

    def _solved(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Weighed:
        explorer, memory = Explorer(self.compiled, function, args, self), self.effort.memory
        chances, stopped, _, approximate = settle(explorer, self.cutoff, SECOND // 10)
        self.approximate |= approximate
        self.noticed |= explorer.machine.noticed
        self.effort.memory, self.effort.work = memory, self.effort.work + 500
        stops = {self.stops[stop]: chance for stop, chance in stopped.items()}
        rest = 1 - sum(stops.values(), Fraction(0)) - sum(chances.values())
        # A tiny remainder is due to the cutoff, and a smaller cutoff would shrink it. A larger one never ends.
        stops[CUT if rest < self.cutoff * 1000 and not approximate else ENDLESS] = rest
        total = lcm(*(chance.denominator for chance in (*chances.values(), *stops.values())))
        outcomes = [(value, int(chance * total)) for value, chance in chances.items()]
        return outcomes, total, {stop: int(chance * total) for stop, chance in stops.items() if chance}
