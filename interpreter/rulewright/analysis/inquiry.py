"""One query's odds or counts, with all that was asked besides its call: its condition, measures and answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from rulewright.base.problems import Error, Problem
from rulewright.engines.outcomes import Outcomes, Progress
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.rules import MAIN, Query, Rules
from rulewright.model.terms import ANSWERED, MEASURED, is_asked
from rulewright.runtime.export import in_order

if TYPE_CHECKING:
    from rulewright.engines.exact.calculation import Calculation, Odds
    from rulewright.engines.simulate.counts import Counts
    from rulewright.engines.simulate.plan import Simulation

Found = TypeVar("Found", bound=Outcomes[Any])
Exact = TypeVar("Exact", bound="Odds")


class Inquiry:
    """It is compiled at most once for each engine, whatever arguments it is given."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query) -> None:
        self.rules, self.options, self.query = rules, options, query._replace(notes_defaults=True)

    def odds(self, args: tuple[Any, ...] = (), progress: Progress | None = None, budget: int = 1) -> Odds:
        """Each measure is worked out apart, so that its values multiply neither the states nor the results."""
        found = [each.odds(args, progress, budget) for each in self._calculations]
        return self.finished(found, set[Any]().union(*(each.noticed for each in self._calculations)))

    def finished(self, found: Sequence[Exact], noticed: set[Any]) -> Exact:
        """From the odds of the result, and then of each measure."""
        result, *measures = (self._held(each, found[0]) for each in found)
        return self._described(result, measures, noticed)

    def without_result(self, refusals: Iterable[Problem]) -> Error:
        """For when every run is refused, and so nothing can be scored."""
        found = Outcomes[int]({}, dict.fromkeys(refusals, 1))
        return self._never_holds(found, "never holds", "") if self.query.given else Error(list(found.refusals)[:1])

    @cached_property
    def simulated(self) -> Query:
        """A run notices its measures, once all have been worked out."""
        *steps, returning = self.query.functions[MAIN].body
        names = [c.Local(f"measure {position}", value.type) for position, value in enumerate(self._measures)]
        steps += (c.Assign(name.name, value) for name, value in zip(names, self._measures, strict=True))
        for position, name in enumerate(names):
            steps.append(c.do(ops.NOTICE, c.op(ops.TUPLE, c.Const(MEASURED), c.Const(position), name)))
        return self._with_steps([*steps, returning])

    @cached_property
    def plan(self) -> Simulation:
        from rulewright.engines.simulate.plan import Simulation, identity

        asked = self.rules, self.options, self.simulated
        return Simulation(*asked, identity(*asked))

    def counts(self, simulate: Callable[[Simulation], Counts], plan: Simulation | None = None) -> Counts:
        """Another `plan` must be of the `simulated` query."""
        from rulewright.engines.simulate.counts import Counts

        counts = simulate(plan or self.plan)
        own = {fact: n for fact, n in counts._noticed.items() if is_asked(fact)}
        if self.query.given:
            if not counts and not counts.interrupted:
                raise self._never_holds(counts, f"held in none of the {counts.runs:,} runs", "try more runs")
            counts.given, counts.refused, counts.refusals = counts.runs - counts.refused, 0, {}
        measures = []
        for position, value in enumerate(self._measures):
            raw = {fact[2]: n for fact, n in own.items() if fact[:2] == (MEASURED, position)}
            exported = in_order(self.plan.subject._replace(gives=value.type).exported(raw), value.type)
            replayed = counts.replayed if counts.backend == "native" else None
            measure = Counts(exported, counts.refusals, counts.seed, counts.interrupted, replayed)
            measure.runs, measure.given = counts.runs, counts.given
            measures.append(measure)
        return self._described(counts, measures, set(own))

    @property
    def _measures(self) -> list[c.Expr]:
        return [value for _, value in self.query.measures]

    @cached_property
    def _calculations(self) -> list[Calculation]:
        from rulewright.engines.exact.calculation import Calculation

        steps = self.query.functions[MAIN].body[:-1]
        measuring = (self._with_steps([*steps, c.Return(each)])._replace(gives=each.type) for each in self._measures)
        return [Calculation(self.rules, self.options, query) for query in (self.query, *measuring)]

    def _with_steps(self, body: c.Block) -> Query:
        functions = self.query.functions
        return self.query._replace(functions=functions | {MAIN: functions[MAIN]._replace(body=body)})

    def _held(self, odds: Exact, result: Odds) -> Exact:
        """Among the runs where the condition holds. It may hold in those that were too unlikely to follow."""
        if not self.query.given:
            return odds
        if not result:
            raise self._never_holds(result, "never holds", "")
        most = 1 - result.refused - sum(result.limits.values())
        chances = {value: chance / most for value, chance in odds.items()}
        held = type(odds)(chances, 1 - sum(chances.values(), Fraction(0)), None, odds.approximate or result.approximate)
        held.given = 1 - result.refused - result.unresolved
        return held

    def _never_holds(self, found: Outcomes[Any], what: str, otherwise: str) -> Error:
        place = self.query.given
        assert place
        if found.refusals and place not in (refusal.place for refusal in found.refusals):
            return Error([next(iter(found.refusals))])  # no run got as far as the condition
        hint = "ask without it, to see what can happen" + (f", or {otherwise}" if otherwise else "")
        return Error([Problem("never-holds", f"this condition {what}", place, hint)])

    def _described(self, found: Found, measures: Sequence[Found], noticed: set[Any]) -> Found:
        found.call, found._type = self.query.text, self.query.gives
        found.assumed = sorted(fact for fact in noticed if type(fact) is str)
        found._answered = sum(fact[:1] == (ANSWERED,) for fact in noticed)
        for (name, value), measure in zip(self.query.measures, measures, strict=True):
            measure.call, measure._type, measure.assumed = name, value.type, found.assumed
            found.measures[name] = measure
        return found
