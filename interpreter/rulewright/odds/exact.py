"""The odds of a question: explores it as far as it takes, and solves it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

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
from rulewright.problems import Error, Fault
from rulewright.runtime.export import in_order

if TYPE_CHECKING:
    Progress = Callable[[int, int | None], object]

NEGLIGIBLE = Fraction(1, 10**12)
_CUTOFF = NEGLIGIBLE / 100


class Odds(Mapping[Any, Fraction]):
    """Each value with its chance. Those, `unresolved` and `refused` add up to exactly 1.

    If it is `approximate`, each chance is too low by at most `unresolved`.
    """

    def __init__(
        self,
        chances: dict[Any, Fraction],
        unresolved: Fraction,
        refused: Fraction = Fraction(0),
        approximate: bool = False,
    ) -> None:
        self._chances, self.unresolved, self.refused, self.approximate = (
            chances,
            unresolved,
            refused,
            approximate,
        )

    def __getitem__(self, value: Any) -> Fraction:
        return self._chances[value]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"Odds({', '.join(f'{value!r}: {float(chance):.6g}' for value, chance in self.items())})"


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
        explorer = Explorer(self.compiled, self.compiled.entry, (0, *args), Weigher(self.compiled, cutoff, effort))
        chances, refused, cut, approximate = settle(explorer, NEGLIGIBLE / 5)
        if cut * 2 >= NEGLIGIBLE:  # many throws, each leaving a little
            return self._explored(args, effort, cutoff / int(cut / NEGLIGIBLE * 20))
        unresolved = 1 - refused - sum(chances.values())
        return Odds(
            in_order(chances, self.question.gives), unresolved, refused, approximate or explorer.weigher.approximate
        )


def _of_pool(pool: Pool) -> Odds:
    outcomes, total, cut = distribution(pool, _CUTOFF)
    return Odds({value: Fraction(weight, total) for value, weight in outcomes}, Fraction(cut, total))
