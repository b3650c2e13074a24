"""Plays a scenario for each entry, exactly or many times, and notes whether the entry came into play."""

from __future__ import annotations

import pickle
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from fractions import Fraction
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.base import limits
from rulewright.base.problems import Error, Fault, Problem
from rulewright.engines.exact.calculation import NEGLIGIBLE, Calculation
from rulewright.engines.simulate.counts import take_refusals
from rulewright.engines.simulate.plan import Simulation
from rulewright.engines.simulate.worker import BatchRunner
from rulewright.ir.lowering import Signatures
from rulewright.ir.passes.usage_probe import Seen, probed
from rulewright.model.rules import Kind, Query, Rules

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Shares of the usual budget of exact odds: for one entry, and for all of them.
_EFFORT_EACH, _EFFORT_IN_ALL = 0.05, 0.6
_MOST_MISSES = 3
_FEWEST_SHARED = 4000  # runs that are worth starting other processes for

_linked: dict[bytes, tuple[BatchRunner, Seen]] = {}


class Trial(NamedTuple):
    """`results` has a count for each value, or its chance if `runs` is None. So has `refusals`."""

    results: Mapping[Any, int | Fraction]
    refusals: Mapping[Problem, int | Fraction]
    runs: int | None
    exercised: bool


class Trials(ExitStack):
    """Compiles the scenario at most once for odds, and once for simulation."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query, catalog: Kind) -> None:
        super().__init__()
        self._seen = Seen()
        signatures = Signatures(rules, ChainMap(query.functions, rules.functions))
        self._rules, self._query = probed(rules, query, catalog, self._seen, signatures.checked)
        self._options = options
        self._pool: Executor | None = None

    def exact(self, entries: Sequence[int]) -> Iterator[tuple[int, Trial]]:
        """Those that a small budget allows. A scenario that is too large for several in a row is given up."""
        calculation, misses = Calculation(self._rules, self._options, self._query), 0
        for entry in entries:
            self._seen.clear()
            try:
                odds = calculation.odds((entry,), effort=min(_EFFORT_EACH, _EFFORT_IN_ALL / len(entries)))
            except Error as error:
                if error.problems[0].code != limits.STATES.code:
                    raise self._blamed(error, entry) from None
                odds = None
            if odds is not None and not odds.approximate and odds.unresolved < NEGLIGIBLE:
                misses = 0
                yield entry, Trial(dict(odds), odds.refusals, None, entry in self._seen)
            elif (misses := misses + 1) == _MOST_MISSES:
                return

    def simulated(self, entries: Sequence[int], runs: int, seed: int, workers: int) -> Iterator[tuple[int, Trial]]:
        """Every entry gets the same dice, and its counts do not depend on who plays it."""
        from concurrent.futures import BrokenExecutor

        from rulewright.engines.simulate.pool import LocalPool, useful

        if not entries:
            return
        plays: list[Callable[[], Trial]]
        if useful(workers) > 1 and (self._pool or runs * len(entries) >= _FEWEST_SHARED):
            packed = self._packed
            self._pool = pool = self._pool or self.enter_context(LocalPool(useful(workers)))
            plays = [pool.submit(_play_packed, packed, entry, runs, seed).result for entry in entries]
        else:
            plays = [partial(_play, self._plan.runner, self._seen, entry, runs, seed) for entry in entries]
        for entry, play in zip(entries, plays, strict=True):
            try:
                yield entry, play()
            except Error as error:
                raise self._blamed(error, entry) from None
            except BrokenExecutor:
                fault = Fault("worker-lost", "a worker was lost", "try again, with fewer workers if memory is short")
                raise Error([fault.at(self._query.place)]) from None

    @cached_property
    def _plan(self) -> Simulation:
        return Simulation(self._rules, self._options, self._query)

    @cached_property
    def _packed(self) -> bytes:
        """Packed together, so that the worker's program notes in the worker's own `Seen`."""
        return pickle.dumps((self._plan.program, self._seen), -1)

    def _blamed(self, error: Error, entry: int) -> Error:
        word = self._rules.kinds[entry].about.id
        return Error([problem._replace(summary=f'with "{word}", {problem.summary}') for problem in error.problems])


def _play(runner: BatchRunner, seen: Seen, entry: int, runs: int, seed: int) -> Trial:
    seen.clear()
    counts, reasons, _ = runner.play((entry,), seed, range(runs))
    refusals = take_refusals(counts, reasons)
    return Trial(counts, refusals, runs, entry in seen)


def _play_packed(packed: bytes, entry: int, runs: int, seed: int) -> Trial:
    if packed not in _linked:
        program, seen = pickle.loads(packed)
        _linked[packed] = BatchRunner(program), seen
    return _play(*_linked[packed], entry, runs, seed)
