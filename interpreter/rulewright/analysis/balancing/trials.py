"""Plays a scenario for each entry, exactly or many times, and notes whether the entry came into play."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.base import limits
from rulewright.base.problems import Error, Fault, Problem
from rulewright.engines.exact.calculation import NEGLIGIBLE, Calculation
from rulewright.engines.simulate.backends import Backend
from rulewright.engines.simulate.chunks import chunks
from rulewright.engines.simulate.counts import take_refusals
from rulewright.engines.simulate.plan import Simulation, identity
from rulewright.engines.simulate.program import Batch
from rulewright.engines.simulate.worker import play_batch
from rulewright.ir.lowering import Signatures
from rulewright.ir.passes.usage_probe import Usage, probed
from rulewright.ir.trial import is_tried, on_trial
from rulewright.model import code as c
from rulewright.model.rules import MAIN, Kind, Query, Rules

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Shares of the usual budget of exact odds: for one entry, and for all of them.
_EFFORT_EACH, _EFFORT_IN_ALL = 0.05, 0.6
_MOST_MISSES = 3
_FEWEST_SHARED = 4000  # runs that are worth starting other processes for


class Trial(NamedTuple):
    """`results` has a count for each value, or its chance if `runs` is None. So has `refusals`.

    If the holder had something optional to use, `abstaining` is the same trial without using it.
    """

    results: Mapping[Any, int | Fraction]
    refusals: Mapping[Problem, int | Fraction]
    runs: int | None
    noticed: frozenset[object]
    abstaining: Trial | None = None

    @property
    def given(self) -> list[int]:
        """The entries that it required, and that its holder was given."""
        return sorted(each for each in self.noticed if isinstance(each, int))

    @property
    def is_silent(self) -> bool:
        """Whether none of the entry's own rules ran."""
        return self.noticed.isdisjoint((Usage.RAN, Usage.TAKEN))

    @property
    def could_abstain(self) -> bool:
        return Usage.TAKEN in self.noticed or bool(self.given)


class Trials(ExitStack):
    """Compiles the scenario at most once for odds, and once for simulation."""

    def __init__(
        self, rules: Rules, options: Mapping[str, Any], query: Query, catalog: Kind, backend: Backend | None
    ) -> None:
        super().__init__()
        kept_as = identity(rules, options, query, catalog.index)
        called = c.called(query.functions[MAIN].body)
        self._takes_turns = any(each.gives_turns and each.key in called for each in rules.procedures.values())
        rules, query = on_trial(rules, query, catalog)
        signatures = Signatures(rules, ChainMap(query.functions, rules.functions))
        self._rules, self._query = probed(rules, query, catalog, partial(is_tried, rules), signatures.checked)
        self._options, self._backend = options, backend
        self._plan = Simulation(self._rules, options, self._query, kept_as)
        self._pool: Executor | None = None

    def exact(self, entries: Sequence[int]) -> Iterator[tuple[int, Trial]]:
        """Those that a small budget allows. A scenario that is too large for several in a row is given up."""
        effort = min(_EFFORT_EACH, _EFFORT_IN_ALL / max(1, len(entries)))
        if effort < _EFFORT_EACH and self._takes_turns and self._plan.is_large:
            return  # a whole fight of a large game is far past such a share, and compiling to find that out is slow
        calculation, misses = Calculation(self._rules, self._options, self._query), 0
        for entry in entries:
            trial = self._solved(calculation, entry, False, effort)
            if trial and trial.could_abstain:
                abstaining = self._solved(calculation, entry, True, effort)
                trial = abstaining and trial._replace(abstaining=abstaining)
            if trial:
                misses = 0
                yield entry, trial
            elif (misses := misses + 1) == _MOST_MISSES:
                return

    def simulated(self, entries: Sequence[int], runs: int, seed: int, workers: int) -> Iterator[tuple[int, Trial]]:
        """Every entry gets the same dice, and its counts do not depend on who plays it."""
        from concurrent.futures import BrokenExecutor

        from rulewright.engines.simulate.pool import LocalPool, useful

        if not entries:
            return
        plan = self._plan
        plan.choose(self._backend, (entries[0], False), runs * len(entries))
        if useful(workers) > 1 and not self._pool and runs * len(entries) >= _FEWEST_SHARED:
            self._pool = self.enter_context(LocalPool(useful(workers)))

        def begun(*args: int) -> Callable[[], Batch | None]:
            if self._pool:
                return self._pool.submit(play_batch, plan.serialised, args, seed, range(runs)).result
            return partial(plan.runner.play, args, chunks(seed, range(runs)))

        waiting = []
        try:
            for entry, play in [(entry, begun(entry, False)) for entry in entries]:
                if (trial := self._played(play, entry, runs)).could_abstain:
                    waiting.append((entry, trial, begun(entry, True)))
                else:
                    yield entry, trial
            for entry, trial, play in waiting:
                yield entry, trial._replace(abstaining=self._played(play, entry, runs))
        except BrokenExecutor:
            fault = Fault("worker-lost", "a worker was lost", "try again, with fewer workers if memory is short")
            raise Error([fault.at(self._query.place)]) from None

    def _solved(self, calculation: Calculation, entry: int, abstains: bool, effort: float) -> Trial | None:
        try:
            odds = calculation.odds((entry, abstains), effort=effort)
        except Error as error:
            if error.problems[0].code != limits.STATES.code:
                raise self._blamed(error, entry) from None
            return None
        if odds.approximate or odds.unresolved >= NEGLIGIBLE:
            return None
        return Trial(dict(odds), odds.refusals, None, frozenset(calculation.noticed))

    def _played(self, play: Callable[[], Batch | None], entry: int, runs: int) -> Trial:
        try:
            batch = play()
        except Error as error:
            raise self._blamed(error, entry) from None
        assert batch
        refusals = take_refusals(batch.counts, batch.reasons)
        return Trial(batch.counts, refusals, runs, frozenset(batch.noticed))

    def _blamed(self, error: Error, entry: int) -> Error:
        word = self._rules.kinds[entry].about.id
        return Error([problem._replace(summary=f'with "{word}", {problem.summary}') for problem in error.problems])
