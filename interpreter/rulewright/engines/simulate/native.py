"""Plays batches as native code, and has Python play again each run that is handed back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random
from time import perf_counter
from typing import Any

from rulewright.base.problems import Error, Fault
from rulewright.dice.sources import Given
from rulewright.engines.outcomes import Reasons
from rulewright.engines.simulate.chunks import Chunk
from rulewright.engines.simulate.counts import REFUSED, weighed
from rulewright.engines.simulate.program import Batch, PythonRunner, Subject, dismissed
from rulewright.native.instance import Instance, Played
from rulewright.native.layout import Fixed
from rulewright.native.module import Module, compiled
from rulewright.runtime.machine import Machine, Refusal

_STEPS_A_CALL = 5_000_000  # some hundredths of a second, after which Ctrl-C is heard
_CHUNKS_AT_ONCE = 512
_MOST_IN_A_ROW = 3  # runs that are handed back, after which Python plays the rest of their chunk


class NativeRunner:
    """`python` is only asked for when it is needed, since linking it takes time."""

    def __init__(self, subject: Subject, module: Module, python: Callable[[], PythonRunner]) -> None:
        self.subject, self.module, self.python = subject, module, python
        self.needs_its_rows = subject.needs_its_rows
        self._code = compiled(module)
        self._idle = [self.new_instance()]

    def new_instance(self) -> Instance:
        return Instance(self._code, self.module.image, self.subject.rules)

    def play(self, args: Sequence[Any], chunks: Iterable[Chunk]) -> Batch:
        started, waiting = perf_counter(), iter(chunks)
        try:
            instance = self._idle.pop()
        except IndexError:  # another thread has it
            instance = self.new_instance()
        if instance.is_worn:
            instance = self.new_instance()
        if not instance.has_room_for(args):
            return self.python().play(args, waiting)
        playing = _Playing(self, instance, args)
        try:
            some: list[Chunk] = []
            while not dismissed and (some := [*some, *islice(waiting, _CHUNKS_AT_ONCE - len(some))]):
                taken = playing.instance.load(some)
                if not taken:  # a seed of a million digits
                    return self.python().play(args, [*some, *waiting])
                playing.play(some)
                del some[:taken]
        except Fault as fault:
            raise Error([fault.at(self.subject.place)]) from None
        self._idle.append(playing.instance)
        return Batch(playing.counts, playing.reasons, playing.noticed, perf_counter() - started, playing.replayed)


class _Playing:
    """One batch. Runs are counted in their order, so that the first refusal and the first error are Python's."""

    def __init__(self, runner: NativeRunner, instance: Instance, args: Sequence[Any]) -> None:
        self.counts: dict[Any, int] = {}
        self.reasons, self.noticed, self.replayed = Reasons(), Counter[Any](), 0
        self.instance, self._runner, self._args, self._weight = instance, runner, args, 0

    def play(self, some: list[Chunk]) -> None:
        instance, generator = self.instance, Random(0)
        seeded, last, in_a_row = -1, (-1, 0), 0  # the chunk that `generator` is in, and where it last played
        while not dismissed:
            played = instance.play(self._args, 0 if self._runner.needs_its_rows else _STEPS_A_CALL)
            is_counted = self._count(played)
            if not played.has_more:
                return
            chunk, left = instance.position
            if played.handed_back or not is_counted:
                if seeded != chunk:
                    generator.seed(some[seeded := chunk][0])
                instance.wind_on(generator)
                in_a_row, last = in_a_row + 1 if last == (chunk, left + 1) else 1, (chunk, left)
                self._replay(generator, 1)
                if not instance.take_dice(generator) or in_a_row == _MOST_IN_A_ROW:
                    self._replay(generator, left)
                    instance.skip_chunk()
            if instance.is_worn:
                instance = self.instance = instance.carried_on_by(self._runner.new_instance())

    def _count(self, played: Played) -> bool:
        """It gives False for a single result that cannot be exported, since Python must say why."""
        runner, results = self._runner, dict[Any, int]()
        for value, count in played.results:
            if type(value) is tuple and value[:1] == (Fixed.REFUSED,):
                refusal = Refusal(value[2]).at(runner.module.places[value[1]] or runner.subject.place)
                value = REFUSED, self.reasons.note(refusal)
            elif runner.needs_its_rows:
                machine = Machine(runner.subject.rules, Given(()))
                machine.replace_rows(self.instance.rows())
                try:
                    value = runner.python().exported(machine, value)
                except (Fault, RecursionError):
                    return False
            results[value] = results.get(value, 0) + count
        self._add(results if runner.needs_its_rows else runner.subject.exported(results))
        self.noticed.update(dict(played.noticed))
        return True

    def _replay(self, generator: Random, runs: int) -> None:
        batch = self._runner.python().play(self._args, [("", runs)], generator)
        for refusal in batch.reasons.values():
            self.reasons.note(refusal)
        self._add(batch.counts)
        self.noticed += batch.noticed
        self.replayed += runs

    def _add(self, counts: dict[Any, int]) -> None:
        for value, count in counts.items():
            if value not in self.counts:
                self._weight = weighed(value, self._weight)
            self.counts[value] = self.counts.get(value, 0) + count
