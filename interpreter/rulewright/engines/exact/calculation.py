"""The exact odds of a query: explores its states as far as is needed, and solves them."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulewright.base import limits
from rulewright.base.host import uncollected
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.dice.distribution import distribution
from rulewright.dice.pool import Pool
from rulewright.engines.exact.compiled import Compiled
from rulewright.engines.exact.effort import Effort
from rulewright.engines.exact.explorer import Explorer
from rulewright.engines.exact.formula import formula_odds
from rulewright.engines.exact.solve import settle
from rulewright.engines.exact.transitions import Transitions
from rulewright.engines.outcomes import Outcomes, Progress, in_whole_parts
from rulewright.ir.pipeline import StartAgain
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.rules import MAIN, Query, Rules
from rulewright.runtime.export import in_order

NEGLIGIBLE = Fraction(1, 10**12)
CUTOFF = NEGLIGIBLE / 100
NEVER_ENDING = (limits.STEPS.code, limits.CALLS.code)  # these leave the other results standing


class Odds(Outcomes[Fraction]):
    """Each value with its chance. Those, `unresolved` and `refused` add up to exactly 1.

    If it is `approximate`, each chance is too low by at most `unresolved`. `limits` has the parts of
    `unresolved` on which play would stop at a limit, the likeliest first.
    """

    def __init__(
        self,
        chances: dict[Any, Fraction],
        unresolved: Fraction,
        refusals: dict[Problem, Fraction] | None = None,
        approximate: bool = False,
        limits: Mapping[Problem, Fraction] | None = None,
    ) -> None:
        super().__init__(chances, refusals or {})
        self.unresolved, self.approximate = unresolved, approximate
        self.limits = dict(sorted((limits or {}).items(), key=lambda pair: -pair[1]))
        self.refused = sum(self.refusals.values(), Fraction(0))

    def __repr__(self) -> str:
        parts = [f"{value!r}: {float(chance):.6g}" for value, chance in self.items()]
        rest = {"refused": self.refused, "unresolved": self.unresolved}
        parts += [f"{word}={float(chance):.6g}" for word, chance in rest.items() if chance]
        if self.approximate:
            parts.append("approximate=True")
        return f"Odds({', '.join(parts)})"


class Calculation:
    """The odds of one query, for any number of arguments. It is compiled at most once, and a small formula never is."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query) -> None:
        self.rules, self.options, self.query = rules, options, query
        self.noticed: set[Any] = set()  # by a probe, in the last odds

    @cached_property
    def compiled(self) -> Compiled:
        return Compiled(self.rules, self.options, self.query)

    @property
    def shows_numbers(self) -> bool:
        """Whether a sheet's number, as in "goblin 2", has got into any odds so far."""
        return "compiled" in vars(self) and bool(self.compiled.numbered)

    def odds(self, args: tuple[Any, ...] = (), progress: Progress | None = None, effort: float = 1) -> Odds:
        """`effort` is the share of the usual budget that it may use."""
        try:
            match self.query.functions[MAIN].body:
                case [
                    c.Return(c.Op(ops.THROW, (c.Const(pool),)) | c.Op(ops.FIT, (c.Op(ops.THROW, (c.Const(pool),)),)))
                ]:
                    return _of_pool(pool)
                case [c.Return(value)] if chances := formula_odds(value):
                    return Odds(chances, Fraction(0))
            return self._explored(args, Effort(effort, progress), CUTOFF)
        except Fault as fault:
            raise Error([fault.at(self.query.place)]) from None

    @uncollected()
    def _explored(self, args: tuple[Any, ...], effort: Effort, cutoff: Fraction) -> Odds:
        transitions = Transitions(self.compiled, cutoff, effort)
        explorer = Explorer(self.compiled, self.compiled.entry, (0, *args), transitions)
        self.noticed = explorer.machine.noticed = transitions.noticed
        try:
            chances, stopped, cut, approximate = settle(explorer, NEGLIGIBLE / 5)
        except StartAgain:
            effort.memory = 0
            return self._explored(args, effort, cutoff)
        refused = {stop: chance for stop, chance in stopped.items() if isinstance(stop, Place)}
        past_limits = {
            s: chance for s, chance in stopped.items() if isinstance(s, Problem) and chance >= NEGLIGIBLE / 5
        }
        for problem in past_limits:
            if problem.code not in NEVER_ENDING:
                raise Error([problem])
        if cut * 2 >= NEGLIGIBLE:  # many throws each left a little unfollowed, so follow them further
            return self._explored(args, effort, cutoff / int(cut / NEGLIGIBLE * 20))
        parts, whole = in_whole_parts([*refused.values(), *chances.values()])
        unresolved = Fraction(whole - sum(parts), whole)
        approximate |= transitions.approximate
        if not approximate and (circling := unresolved - sum(past_limits.values())) > NEGLIGIBLE * 1000:
            past_limits[limits.STEPS.fault("a loop goes round for ever").at(self.query.place)] = circling
        ordered = in_order(chances, self.query.gives)
        return Odds(ordered, unresolved, transitions.reasons.weighed(refused), approximate, past_limits)


def _of_pool(pool: Pool) -> Odds:
    outcomes, total, cut = distribution(pool, CUTOFF)
    return Odds({value: Fraction(weight, total) for value, weight in outcomes}, Fraction(cut, total))
