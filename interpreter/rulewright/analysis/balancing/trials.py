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
from rulewright.ir.passes.usage_probe import probed
from rulewright.model.rules import Kind, Query, Rules

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Shares of the usual budget of exact odds: for one entry, and for all of them.
_EFFORT_EACH, _EFFORT_IN_ALL = 0.05, 0.6
_MOST_MISSES = 3
_FEWEST_SHARED = 4000  # runs that are worth starting other processes for


class Trial(NamedTuple):
    """`results` has a count for each value, or its chance if `runs` is None. So has `refusals`."""

    results: Mapping[Any, int | Fraction]
    refusals: Mapping[Problem, int | Fraction]
    runs: int | None
    exercised: bool


class Trials(ExitStack):
    """Compiles the scenario at most once for odds, and once for simulation."""

    def __init__(
        self, rules: Rules, options: Mapping[str, Any], query: Query, catalog: Kind, backend: Backend | None
    ) -> None:
        super().__init__()
        signatures = Signatures(rules, ChainMap(query.functions, rules.functions))
        self._rules, self._query = probed(rules, query, catalog, signatures.checked)
        self._options, self._backend = options, backend
        self._plan = Simulation(self._rules, options, self._query, identity(rules, options, query, catalog.index))
        self._pool: Executor | None = None

    def exact(self, entries: Sequence[int]) -> Iterator[tuple[int, Trial]]:
        """Those that a small budget allows. A scenario that is too large for several in a row is given up."""
        calculation, misses = Calculation(self._rules, self._options, self._query), 0
        for entry in entries:
            try:
                odds = calculation.odds((entry,), effort=min(_EFFORT_EACH, _EFFORT_IN_ALL / len(entries)))
            except Error as error:
                if error.problems[0].code != limits.STATES.code:
                    raise self._blamed(error, entry) from None
                odds = None
            if odds is not None and not odds.approximate and odds.unresolved < NEGLIGIBLE:
                misses = 0
                yield entry, Trial(dict(odds), odds.refusals, None, entry in calculation.noticed)
            elif (misses := misses + 1) == _MOST_MISSES:
                return

    def simulated(self, entries: Sequence[int], runs: int, seed: int, workers: int) -> Iterator[tuple[int, Trial]]:
        """Every entry gets the same dice, and its counts do not depend on who plays it."""
        from concurrent.futures import BrokenExecutor

        from rulewright.engines.simulate.pool import LocalPool, useful

        if not entries:
            return
        plan = self._plan
        plan.choose(self._backend, entries[:1], runs * len(entries))
        plays: list[Callable[[], Batch | None]]
        if useful(workers) > 1 and (self._pool or runs * len(entries) >= _FEWEST_SHARED):
            packed = plan.serialised
            self._pool = pool = self._pool or self.enter_context(LocalPool(useful(workers)))
            plays = [pool.submit(play_batch, packed, (entry,), seed, range(runs)).result for entry in entries]
        else:
            plays = [partial(plan.runner.play, (entry,), chunks(seed, range(runs))) for entry in entries]
        for entry, play in zip(entries, plays, strict=True):
            try:
                yield entry, _trial(play(), entry, runs)
            except Error as error:
                raise self._blamed(error, entry) from None
            except BrokenExecutor:
                fault = Fault("worker-lost", "a worker was lost", "try again, with fewer workers if memory is short")
                raise Error([fault.at(self._query.place)]) from None

    def _blamed(self, error: Error, entry: int) -> Error:
        word = self._rules.kinds[entry].about.id
        return Error([problem._replace(summary=f'with "{word}", {problem.summary}') for problem in error.problems])


def _trial(batch: Batch | None, entry: int, runs: int) -> Trial:
    assert batch
    refusals = take_refusals(batch.counts, batch.reasons)
    return Trial(batch.counts, refusals, runs, entry in batch.noticed)
