"""Shares the runs out in batches, and adds up their counts.

A batch is as many whole chunks as take about a tenth of a second. Batches are added in order, so the first
failure and the words of refusals are the same for any number of workers, and an interrupted simulation equals a
shorter one.
"""

from __future__ import annotations

import os
from collections import Counter, deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from random import Random
from typing import TYPE_CHECKING, Any

from rulewright.base.problems import Error, Fault
from rulewright.engines.outcomes import Progress, Reasons
from rulewright.engines.simulate.chunks import boundary_after, chunks
from rulewright.engines.simulate.counts import Counts, check_noticed, take_refusals, weighed
from rulewright.engines.simulate.plan import Simulation
from rulewright.engines.simulate.program import Batch
from rulewright.engines.simulate.worker import SerialisedProgram, play_batch
from rulewright.runtime.export import in_order

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Batches = Generator[Batch, None, None]
_BATCH_SECONDS = 0.1
_MOST_IN_BATCH = 1_000_000


def simulate(
    plan: Simulation,
    args: Sequence[Any] = (),
    *,
    runs: int = 10_000,
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Counts:
    """By the back end that the plan has chosen. With an `executor`, `workers` says how many of its own to keep busy."""
    seed = Random().getrandbits(32) if seed is None else seed
    if executor is not None:
        batches = _shared(plan, args, seed, runs, executor, max(workers, os.cpu_count() or 1))
    elif workers > 1:
        batches = _pooled(plan, args, seed, runs, workers)
    else:
        batches = _alone(plan, args, seed, runs)
    counts: dict[Any, int] = {}
    reasons, noticed = Reasons(), Counter[Any]()
    replayed: int | None = None
    done = weight = 0
    interrupted = False
    try:
        with closing(batches):
            for batch in batches:
                for value in batch.counts.keys() - counts.keys():
                    weight = weighed(value, weight)
                for refusal in batch.reasons.values():
                    reasons.note(refusal)
                # One update each, so that Ctrl-C cannot leave half of a batch counted.
                counts.update({value: counts.get(value, 0) + n for value, n in batch.counts.items()})
                dict.update(noticed, {fact: noticed[fact] + n for fact, n in batch.noticed.items()})
                check_noticed(noticed)
                replayed = replayed if batch.replayed is None else (replayed or 0) + batch.replayed
                done += sum(batch.counts.values())
                if progress:
                    progress(done, runs)
    except KeyboardInterrupt:
        interrupted = True
    except Fault as fault:
        raise Error([fault.at(plan.subject.place)]) from None
    refusals = take_refusals(counts, reasons)
    return Counts(in_order(counts, plan.subject.gives), refusals, seed, interrupted, replayed, noticed)


class _Pace:
    """Cuts the runs into batches, by how long the last one took."""

    def __init__(self, runs: int, workers: int) -> None:
        self._runs, self._workers, self._size = runs, workers, 1
        # Many workers get longer batches, or handing them out would be the slow part.
        self._seconds = _BATCH_SECONDS * max(1, workers // 8)

    def __iter__(self) -> Iterator[range]:
        first = 0
        while first < self._runs:
            share = (self._runs - first) // (2 * self._workers - 1)
            end = min(self._runs, boundary_after(first + min(self._size, share)))
            yield range(first, end)
            first = end

    def timed(self, runs: range, batch: Batch) -> Batch:
        fitting = int(len(runs) * self._seconds / max(batch.seconds, 1e-6))
        self._size = min(fitting, 16 * len(runs), _MOST_IN_BATCH)
        return batch


def _alone(plan: Simulation, args: Sequence[Any], seed: int, runs: int) -> Batches:
    pace = _Pace(runs, 1)
    for some in pace:
        yield pace.timed(some, plan.runner.play(args, chunks(seed, some)))


def _pooled(plan: Simulation, args: Sequence[Any], seed: int, runs: int, workers: int) -> Batches:
    from rulewright.engines.simulate.pool import LocalPool, useful

    with LocalPool(useful(workers)) as pool:
        yield from _shared(plan, args, seed, runs, pool, useful(workers))


def _shared(plan: Simulation, args: Sequence[Any], seed: int, runs: int, executor: Executor, workers: int) -> Batches:
    from concurrent.futures import BrokenExecutor, CancelledError

    pace, most_in_flight = _Pace(runs, workers), 2 * workers + 1
    flying: deque[tuple[range, Future[Batch | None]]] = deque()

    def send(serialised: SerialisedProgram, some: range) -> Future[Batch | None]:
        return executor.submit(play_batch, serialised, args, seed, some)

    def land() -> Batch:
        some, future = flying.popleft()
        batch = future.result() or send(plan.serialised, some).result()
        assert batch
        return pace.timed(some, batch)

    try:
        for number, some in enumerate(pace):
            serialised = plan.serialised if number < 2 * most_in_flight else SerialisedProgram(plan.serialised.key)
            flying.append((some, send(serialised, some)))
            if len(flying) >= most_in_flight:
                yield land()
        while flying:
            yield land()
    except (BrokenExecutor, CancelledError, OSError) as error:
        summary = f"a worker was lost or could not start ({str(error) or type(error).__name__})"
        raise Fault("worker-lost", summary, "try again, with fewer workers if memory is short") from None
    finally:
        for _, future in flying:
            future.cancel()
