"""Plays a query with decisions, and lets each be settled by playing out its answers many times."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import Any

from rulewright.base import limits
from rulewright.base.host import uncollected
from rulewright.base.problems import Error, Fault
from rulewright.codegen.linker import Linker, emit_all
from rulewright.dice.sources import Seeded
from rulewright.engines.outcomes import Reasons
from rulewright.engines.simulate.backends import native_runner
from rulewright.engines.simulate.counts import REFUSED
from rulewright.engines.simulate.program import Batch, Program, PythonRunner, Runner, Subject
from rulewright.ir.passes.scripting import DECIDING, THROWN, recording, scripted
from rulewright.ir.specialise import ENTRY, Whole, specialise
from rulewright.model.rules import Query, Rules
from rulewright.runtime.machine import Machine, Refusal

Decide = Callable[[Machine, tuple[Any, ...]], Any]  # gives the answer, from the arguments of `DECIDE`


class Rollouts:
    """The run that is being played is in Python. Its `script` so far lets native code go on from the same point."""

    @uncollected()
    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query, args: tuple[Any, ...]) -> None:
        self.whole = whole = specialise(rules, options, query)
        self.args, self.script = args, list[Any]()
        self.reasons, self.noticed = Reasons(), set[Any]()
        self._subject, self._linker = Subject(rules, query.gives, query.place), Linker()
        unit, self._names = emit_all(recording(whole.functions))
        self._linker.link(unit)
        self._linker.namespace[self._names[THROWN]] = lambda _, value: self.script.append(value)
        self._runner = self._quickest(whole._replace(functions=scripted(whole.functions)))

    @property
    def is_native(self) -> bool:
        return not isinstance(self._runner, PythonRunner)

    def play(self, generator: Random, decide: Decide) -> tuple[Any, int]:
        """One run's result, or `(REFUSED, its place)`, and how many steps it took."""

        def deciding(machine: Machine, *throw: Any) -> Any:
            self.script.append(answer := decide(machine, throw))
            return answer

        functions, machine = self._linker.namespace, Machine(self._subject.rules, Seeded(generator))
        functions[self._names[DECIDING]], machine.noticed, self.script = deciding, self.noticed, []
        try:
            result = functions[self._names[ENTRY]](machine, 0, *self.args)
        except Fault as fault:
            problem = self._linker.problem(fault, self._subject.place)
            if not isinstance(fault, Refusal):
                raise Error([problem]) from None
            result = REFUSED, self.reasons.note(problem)
        return result, limits.STEPS.most - machine.steps

    def played_out(self, answers: tuple[Any, ...], seed: int, runs: int) -> Batch:
        """From where the run is now, with these answers and then the defaults."""
        return self._runner.play((*self.args, (*self.script, *answers)), [(seed, runs)])

    def _quickest(self, whole: Whole) -> Runner:
        @cache
        def python() -> PythonRunner:
            return PythonRunner(self._subject, Program.of(whole))

        def module() -> Any:
            from rulewright.native.module import assembled

            return assembled(self._subject.rules, whole)

        return native_runner(self._subject, module, python) or python()
