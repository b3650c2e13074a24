"""A query as Python, and what plays batches of its runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from random import Random
from time import perf_counter
from types import FunctionType
from typing import Any, NamedTuple, Protocol

from rulewright.base import limits
from rulewright.base.host import allow_depth
from rulewright.base.problems import Error, Fault, Place
from rulewright.codegen.emitter import Unit
from rulewright.codegen.linker import Linker, emit_all
from rulewright.dice.sources import Given, Seeded
from rulewright.engines.outcomes import Reasons
from rulewright.engines.simulate.chunks import Chunk
from rulewright.engines.simulate.counts import is_refusal, weighed
from rulewright.engines.simulate.loop import tally
from rulewright.ir.specialise import ENTRY, Whole
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.terms import IN_GAME
from rulewright.runtime.export import PLAIN, Exporter
from rulewright.runtime.machine import Machine, Refusal, Row

# Only a process of `pool.LocalPool` ever adds to this, when its work is no longer wanted.
dismissed: list[bool] = []


class Subject(NamedTuple):
    """What either back end must know of a query. The `rules` are without their functions."""

    rules: Rules
    gives: t.Type
    place: Place

    @property
    def needs_its_rows(self) -> bool:
        return self.rules.may_hold(self.gives, IN_GAME)

    def exported(self, raw: dict[Any, int]) -> dict[Any, int]:
        """For results that need no rows."""
        if self.gives.required.kind in PLAIN:
            return raw
        counts: dict[Any, int] = {}
        machine, weight = Machine(self.rules, Given(())), 0
        for value, count in raw.items():
            machine.steps = limits.STEPS.most
            key = value if is_refusal(value) else Exporter(machine, lambda *_: None, True).export(value, self.gives)
            counts[key] = counts.get(key, 0) + count
            weight = weighed(key, weight)
        return counts


class Program(NamedTuple):
    unit: Unit
    entry: str
    readers: dict[tuple[int, str], str]

    @staticmethod
    def of(whole: Whole) -> Program:
        unit, names = emit_all(whole.functions)
        return Program(unit, names[ENTRY], {key.tag: names[key] for key in whole.readers})


class Batch(NamedTuple):
    """`noticed` has the runs in which a probe noticed each thing. `replayed` is None unless native code played."""

    counts: dict[Any, int]
    reasons: Reasons
    noticed: Counter[Any]
    seconds: float
    replayed: int | None = None


class Runner(Protocol):
    """Playing changes nothing in it, so threads can share one."""

    def play(self, args: Sequence[Any], chunks: Iterable[Chunk]) -> Batch: ...


class PythonRunner:
    def __init__(self, subject: Subject, program: Program) -> None:
        allow_depth()
        self._subject, self._program, self._linker = subject, program, Linker()
        self._linker.link(program.unit)
        self._needs_its_rows = subject.needs_its_rows

    def play(self, args: Sequence[Any], chunks: Iterable[Chunk], generator: Random | None = None) -> Batch:
        """With a `generator`, a chunk whose seed is "" goes on from where that is."""
        started, reasons, noticed, generator = perf_counter(), Reasons(), Counter[Any](), generator or Random(0)
        machine, place = Machine(self._subject.rules, Seeded(generator)), self._subject.place

        def reason(refusal: Refusal) -> Place:
            return reasons.note(self._linker.problem(refusal, place))

        try:
            counts = tally(_starts(machine, generator, chunks, noticed), self._one_run(args), reason)
            counts = counts if self._needs_its_rows else self._subject.exported(counts)
        except RecursionError:
            raise Error([limits.CALLS.fault().at(place)]) from None
        except Fault as fault:
            raise Error([self._linker.problem(fault, place)]) from None
        return Batch(counts, reasons, noticed, perf_counter() - started)

    def exported(self, machine: Machine, value: Any) -> Any:
        functions, readers = self._linker.namespace, self._program.readers
        exporter = Exporter(machine, lambda field, ref: functions[readers[field.tag]](machine, 0, ref), True)
        machine.steps = limits.STEPS.most
        return exporter.export(value, self._subject.gives)

    def _one_run(self, args: Sequence[Any]) -> Callable[[Machine], Any]:
        """The entry itself, with its depth and arguments as defaults, since Python calls that quickest."""
        entry = self._linker.namespace[self._program.entry]
        play = FunctionType(entry.__code__, entry.__globals__, argdefs=(0, *args))
        return (lambda machine: self.exported(machine, play(machine))) if self._needs_its_rows else play


def _starts(machine: Machine, generator: Random, chunks: Iterable[Chunk], noticed: Counter[Any]) -> Iterator[Machine]:
    """The same machine, made ready for each run. This is hot, so all that it touches is a local."""
    rows, no_rows, steps, stopping, noticing = machine.rows, list[Row](), limits.STEPS.most, dismissed, machine.noticed
    for chunk_seed, size in chunks:
        if chunk_seed != "":
            generator.seed(chunk_seed)
        for _ in repeat(None, size):
            if stopping:
                return
            if rows:
                machine.replace_rows(no_rows)
                machine.sheets, machine.watch = 0, None
            machine.steps = steps
            yield machine
            if noticing:
                for each in noticing:
                    noticed[each] += 1
                noticing.clear()
