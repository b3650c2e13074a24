"""A simulation that reports on its fights."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from rulewright.analysis.fights.losses import losing_seeds, losses, our_side, side_meant
from rulewright.analysis.fights.report import Story, report_of
from rulewright.analysis.fights.watching import watched
from rulewright.base.problems import Error, Problem
from rulewright.engines.play.game import Game, play
from rulewright.engines.simulate.backends import Backend
from rulewright.engines.simulate.counts import Counts
from rulewright.engines.simulate.plan import Simulation, identity
from rulewright.ir.passes.posing import posed
from rulewright.model.rules import Query, Rules

_FEW = 20
_PATIENCE = 20  # times the runs that it takes, on average, to lose a fight


class Reporter:
    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query, backend: Backend | None) -> None:
        self._asked, self._options, self._backend = (rules, options, query), options, backend
        self._rules, self._query = watched(rules, query)

    def counts(self, runs: int, simulate: Callable[[Simulation], Counts], story: bool | str) -> Counts:
        """They have their `report`. A `story` is of the side that it names, or else of the players'."""
        plan = self._plan(self._query, runs)
        if isinstance(story, str) and runs > 10 * _FEW:
            self._vet(plan, story)
        counts = simulate(plan)
        counts.report = report = report_of(self._rules, counts._noticed, counts.runs)
        if counts.interrupted:
            return counts
        if not report["fights"]:
            raise Error([self._no_fight(counts)])
        if story is not False:
            side = side_meant(report, None if story is True else story, our_side(self._rules, counts._noticed))
            try:
                report["story"] = self._story(counts, side)
            except KeyboardInterrupt:
                counts.interrupted = True
        return counts

    def _plan(self, query: Query, runs: int) -> Simulation:
        plan = Simulation(self._rules, self._options, query, identity(*self._asked, "report", query.keeps_throws))
        plan.choose(self._backend, (), runs)
        return plan

    def _vet(self, plan: Simulation, side: str) -> None:
        """A mistyped side is refused before the long wait."""
        report = report_of(self._rules, plan.runner.play((), [(0, _FEW)]).noticed, _FEW)
        if report["fights"] == _FEW and all(fighter["fights"] == _FEW for fighter in report["fighters"]):
            side_meant(report, side)

    def _story(self, counts: Counts, side: str) -> Story:
        """It tries seeds from the simulation's own upwards, so that one seed gives one story."""
        if lost := losses(counts._noticed, side):
            wait = counts.runs // lost + 1
            plan = self._plan(self._query._replace(keeps_throws=True), wait)
            rules, query = posed(self._rules, self._query)
            ready = Game(rules, self._options).prepare(query)
            for seed in losing_seeds(plan, (), side, range(counts.seed, counts.seed + _PATIENCE * wait)):
                run = play(ready, seed)
                if losses(dict.fromkeys(run._machine.noticed, 1), side):
                    return {"side": side, "seed": seed, "lines": run.trace}
        return {"side": side, "seed": None, "lines": []}

    def _no_fight(self, counts: Counts) -> Problem:
        if counts.refused == counts.runs:
            return next(iter(counts.refusals))
        starts = {kind.fight.start: None for kind in self._rules.sheets.values() if kind.fight and kind.fight.start}
        hint = "give a call that plays a fight to its end"
        hint += f', from "{next(iter(starts))}" on' if starts else ""
        summary = "there is no fight to report on, since this call never has one"
        return Problem("no-fight", summary, self._query.place, f"{hint}, or simulate without a report")
