"""The odds of a question: explores it as far as it takes, and solves it."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulewright import limits
from rulewright.dice.distribution import distribution
from rulewright.dice.pool import Pool
from rulewright.host import uncollected
from rulewright.model import code as c
from rulewright.model.rules import MAIN, Question, Rules
from rulewright.odds.compiled import Compiled
from rulewright.odds.explorer import SECOND, Effort, Explorer
from rulewright.odds.settling import settle
from rulewright.odds.weighing import Weigher
from rulewright.outcomes import Outcomes, Progress
from rulewright.problems import Error, Fault, Problem
from rulewright.runtime.export import in_order

NEGLIGIBLE = Fraction(1, 10**12)
_CUTOFF = NEGLIGIBLE / 100


class Odds(Outcomes[Fraction]):
    """Each value with its chance. Those, `unresolved` and `refused` add up to exactly 1.

    If it is `approximate`, each chance is too low by at most `unresolved`.
    """

    def __init__(
        self,
        chances: dict[Any, Fraction],
        unresolved: Fraction,
        refusals: dict[Problem, Fraction] | None = None,
        approximate: bool = False,
    ) -> None:
        super().__init__(chances, refusals or {})
        self.unresolved, self.approximate = unresolved, approximate
        self.refused = sum(self.refusals.values(), Fraction(0))

    def __repr__(self) -> str:
        parts = [f"{value!r}: {float(chance):.6g}" for value, chance in self.items()]
        rest = {"refused": self.refused, "unresolved": self.unresolved}
        parts += [f"{word}={float(chance):.6g}" for word, chance in rest.items() if chance]
        return f"Odds({', '.join(parts + ['approximate=True'] * self.approximate)})"


class Calculation:
    """Compiles a question once, if it needs that, for any number of arguments."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], question: Question) -> None:
        self.rules, self.options, self.question = rules, options, question

    @cached_property
    def compiled(self) -> Compiled:
        return Compiled(self.rules, self.options, self.question)

    def odds(self, args: tuple[Any, ...] = (), progress: Progress | None = None, effort: float = 1) -> Odds:
        """`effort` is the share of the usual budget that it may use."""
        try:
            match self.question.functions[MAIN].body:
                case [c.Return(c.Op("throw", (c.Const(pool),)) | c.Op("fit", (c.Op("throw", (c.Const(pool),)),)))]:
                    return _of_pool(pool)
            return self._explored(args, Effort(int(limits.ODDS_SECONDS * SECOND * effort), progress), _CUTOFF)
        except Fault as fault:
            raise Error([fault.at(self.question.place)]) from None

    @uncollected()
    def _explored(self, args: tuple[Any, ...], effort: Effort, cutoff: Fraction) -> Odds:
        weigher = Weigher(self.compiled, cutoff, effort)
        explorer = Explorer(self.compiled, self.compiled.entry, (0, *args), weigher)
        chances, refused, cut, approximate = settle(explorer, NEGLIGIBLE / 5)
        if cut * 2 >= NEGLIGIBLE:  # many throws, each leaving a little
            return self._explored(args, effort, cutoff / int(cut / NEGLIGIBLE * 20))
        unresolved = 1 - sum(refused.values(), Fraction(0)) - sum(chances.values())
        refusals = weigher.reasons.weighed(refused)
        return Odds(in_order(chances, self.question.gives), unresolved, refusals, approximate or weigher.approximate)


def _of_pool(pool: Pool) -> Odds:
    outcomes, total, cut = distribution(pool, _CUTOFF)
    return Odds({value: Fraction(weight, total) for value, weight in outcomes}, Fraction(cut, total))
