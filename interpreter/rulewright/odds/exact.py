"""The odds of a question: explores it as far as it takes, and solves it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rulewright import limits
from rulewright.dice.distribution import distribution
from rulewright.dice.pool import Pool
from rulewright.model import code as c
from rulewright.model.rules import MAIN, Question, Rules
from rulewright.odds.chain import Row, escaping, solve
from rulewright.odds.compiled import Compiled
from rulewright.odds.explorer import EXPLODED, REFUSED, SECOND, Explorer
from rulewright.problems import Error, Fault
from rulewright.runtime.export import in_order

if TYPE_CHECKING:
    Progress = Callable[[int, int | None], object]

NEGLIGIBLE = Fraction(1, 10**12)
_CUTOFF = NEGLIGIBLE / 100
_MOST_WORK, _MOST_MEMORY = 14 * SECOND, 650_000_000
_FIRST_LOOK = SECOND // 4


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
            return self._explored(args, progress, int(_MOST_WORK * effort), _CUTOFF)
        except Fault as fault:
            raise Error([fault.at(self.question.place)]) from None

    def _explored(self, args: tuple[Any, ...], progress: Progress | None, budget: int, cutoff: Fraction) -> Odds:
        explorer = Explorer(self.compiled, args, cutoff)
        masses, unresolved, approximate = solve(_enough_rows(explorer, progress, budget))
        exploded = masses.get(EXPLODED, 0)
        if exploded * 2 >= NEGLIGIBLE:  # many throws, each leaving a little
            return self._explored(args, progress, budget, cutoff / int(exploded / NEGLIGIBLE * 20))
        for problem, outcome in explorer.past_limits.items():
            if masses.get(outcome, 0) * 10 >= NEGLIGIBLE:
                raise Error([problem])
        chances = {value: masses.pop(outcome) for value, outcome in explorer.results.items() if outcome in masses}
        refused = masses.pop(REFUSED, Fraction(0))
        return Odds(in_order(chances, self.question.gives), unresolved + sum(masses.values()), refused, approximate)


def _of_pool(pool: Pool) -> Odds:
    outcomes, total, cut = distribution(pool, _CUTOFF)
    return Odds({value: Fraction(weight, total) for value, weight in outcomes}, Fraction(cut, total))


def _enough_rows(explorer: Explorer, progress: Progress | None, budget: int) -> list[Row]:
    """All of the states if they can be had. If they seem to have no end, those that hold all but a negligible mass."""
    look, could_stop = _FIRST_LOOK, False
    while True:
        explorer.explore(min(explorer.work + _FIRST_LOOK, look, budget), _MOST_MEMORY)
        if explorer.is_complete:
            return explorer.rows
        if progress:
            progress(len(explorer.rows), None)
        is_spent = (
            explorer.work >= budget or explorer.memory >= _MOST_MEMORY or len(explorer.states) > limits.STATES.most
        )
        if explorer.work >= look or is_spent:
            # Having found that it could stop, it goes on for one more stretch, in case the end is near.
            is_enough = could_stop or _holds_enough(explorer.rows)
            if could_stop or (is_enough and is_spent):
                return _fewest(explorer.rows)
            could_stop, look = is_enough, look * 4
        if is_spent:
            from rulewright.odds.growth import what_grew

            limit = f"{limits.STATES.most:,} states, within a budget of work and memory"
            summary = f"this is past the limit of exact odds ({limit}): {what_grew(explorer)}"
            raise Fault(limits.STATES.code, summary, limits.STATES.hint)


def _holds_enough(rows: list[Row]) -> bool:
    return escaping(rows) * 5 < NEGLIGIBLE


def _fewest(rows: list[Row]) -> list[Row]:
    """Nearly the shortest start of the rows that is enough, since long tails make huge fractions."""
    enough = 16
    while enough < len(rows) and not _holds_enough(rows[:enough]):
        enough *= 2
    step = enough // 4
    for _ in range(3):
        enough -= step if _holds_enough(rows[: enough - step]) else 0
        step //= 2
    return rows[:enough]
