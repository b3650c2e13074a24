"""Plays a batch of runs and counts their results, here or in a worker."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from random import Random
from threading import Lock
from time import perf_counter
from types import FunctionType
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.base.host import allow_depth
from rulewright.base.problems import Error, Fault, Place
from rulewright.codegen.emitter import Unit
from rulewright.codegen.linker import Linker
from rulewright.dice.sources import Seeded
from rulewright.engines.outcomes import Reasons
from rulewright.engines.simulate.chunks import chunks
from rulewright.engines.simulate.counts import is_refusal, weighed
from rulewright.engines.simulate.loop import tally
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind
from rulewright.runtime.export import PLAIN, Exporter
from rulewright.runtime.machine import Machine, Refusal, Row

# These can point into the rows, and so mean nothing once they are cleared.
_OF_ONE_RUN = (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ACTION, TypeKind.DICE)
# Only a process of `pool.LocalPool` ever adds to this, when its work is no longer wanted.
dismissed: list[bool] = []

_RUNNERS_KEPT = 8
_runners: dict[bytes, BatchRunner] = {}
_linking = Lock()


class Program(NamedTuple):
    rules: Rules
    unit: Unit
    entry: str
    readers: dict[tuple[int, str], str]
    gives: t.Type
    place: Place


class SerialisedProgram(NamedTuple):
    """A packed program. A worker that has had it once needs only its `key`, and gets no `content`."""

    key: bytes
    content: bytes = b""

    @staticmethod
    def of(program: Program) -> SerialisedProgram:
        import pickle
        import zlib
        from hashlib import sha256

        content = zlib.compress(pickle.dumps(program), 1)
        return SerialisedProgram(sha256(content).digest(), content)


class Batch(NamedTuple):
    counts: dict[Any, int]
    reasons: Reasons
    seconds: float


class BatchRunner:
    """A linked program. Playing changes nothing in it, so threads can share one."""

    def __init__(self, program: Program) -> None:
        allow_depth()
        self._program, self._linker = program, Linker()
        self._linker.link(program.unit)
        self._exports_at_once = program.rules.may_hold(program.gives, _OF_ONE_RUN)

    def play(self, args: Sequence[Any], seed: int, runs: range) -> Batch:
        started = perf_counter()
        generator, reasons = Random(0), Reasons()
        machine = Machine(self._program.rules, Seeded(generator))

        def reason(refusal: Refusal) -> Place:
            return reasons.note(self._linker.problem(refusal, self._program.place))

        try:
            counts = tally(_starts(machine, generator, seed, runs), self._one_run(args), reason)
            if not self._exports_at_once and self._program.gives.required.kind not in PLAIN:
                counts = self._exported_counts(machine, counts)
        except RecursionError:
            raise Error([limits.CALLS.fault().at(self._program.place)]) from None
        except Fault as fault:
            raise Error([self._linker.problem(fault, self._program.place)]) from None
        return Batch(counts, reasons, perf_counter() - started)

    def _one_run(self, args: Sequence[Any]) -> Callable[[Machine], Any]:
        """The entry itself, with its depth and arguments as defaults, since Python calls that quickest."""
        entry = self._linker.namespace[self._program.entry]
        play = FunctionType(entry.__code__, entry.__globals__, argdefs=(0, *args))
        return (lambda machine: self._exported(machine, play(machine))) if self._exports_at_once else play

    def _exported_counts(self, machine: Machine, raw: dict[Any, int]) -> dict[Any, int]:
        counts: dict[Any, int] = {}
        weight = 0
        for value, count in raw.items():
            key = value if is_refusal(value) else self._exported(machine, value)
            counts[key] = counts.get(key, 0) + count
            weight = weighed(key, weight)
        return counts

    def _exported(self, machine: Machine, value: Any) -> Any:
        functions, readers = self._linker.namespace, self._program.readers
        exporter = Exporter(machine, lambda field, ref: functions[readers[field.tag]](machine, 0, ref), True)
        machine.steps = limits.STEPS.most
        return exporter.export(value, self._program.gives)


def _starts(machine: Machine, generator: Random, seed: int, runs: range) -> Iterator[Machine]:
    """The same machine, made ready for each run. This is hot, so all that it touches is a local."""
    rows, no_rows, steps, stopping = machine.rows, list[Row](), limits.STEPS.most, dismissed
    for chunk_seed, size in chunks(seed, runs):
        generator.seed(chunk_seed)
        for _ in repeat(None, size):
            if stopping:
                return
            if rows:
                machine.replace_rows(no_rows)
                machine.sheets = 0
            machine.steps = steps
            yield machine


def play_batch(serialised: SerialisedProgram, args: Sequence[Any], seed: int, runs: range) -> Batch | None:
    """What a worker is asked to do. None asks for the same again, with the program's content."""
    with _linking:
        runner = _runners.get(serialised.key)
        if runner is None:
            if not serialised.content:
                return None
            import pickle
            import zlib

            allow_depth()
            if len(_runners) >= _RUNNERS_KEPT:
                del _runners[next(iter(_runners))]
            runner = _runners[serialised.key] = BatchRunner(pickle.loads(zlib.decompress(serialised.content)))
    return runner.play(args, seed, runs)
