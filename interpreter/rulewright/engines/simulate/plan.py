"""A query compiled for simulation, by the back end that pays."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING, Any

from rulewright.base import cache
from rulewright.base.host import uncollected
from rulewright.base.problems import Error
from rulewright.engines.simulate.backends import Backend, native_runner
from rulewright.engines.simulate.program import Program, PythonRunner, Runner, Subject
from rulewright.engines.simulate.worker import SerialisedProgram
from rulewright.ir.specialise import Whole, specialise
from rulewright.model import code as c
from rulewright.model.rules import Query, Rules

if TYPE_CHECKING:
    from rulewright.engines.simulate.native import NativeRunner
    from rulewright.native.module import Module

# In seconds, roughly: what compiling takes in any case and for each node of the IR, and the least that a node adds to a
# run of a real game in Python.
_TO_BEGIN, _TO_COMPILE, _TO_RUN = 0.25, 25e-6, 5e-9
_LONGEST_TRIAL, _TRIALS_TO_WARM_UP = 0.01, 5
_SMALLEST_KEPT = 5_000  # nodes. Less is compiled to Python sooner than wasmtime is imported


def identity(rules: Rules, options: Mapping[str, Any], query: Query, *more: object) -> str:
    """What stands for a query that is just as it was checked, in the cache. Without a digest, there is nothing."""
    asked = query.text, query.written_at, query.params, query.terms, query.notes_defaults
    return rules.digest and repr((rules.digest, options, asked, more))


class Simulation:
    """Nothing is compiled until it is wanted. With an `identity`, native code is kept for the next time."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query, identity: str = "") -> None:
        self._rules, self._options, self._query, self._identity = rules, options, query, identity
        declarations = copy(rules)
        declarations.functions, declarations.examples, declarations.effects = {}, [], {}
        self.subject = Subject(declarations, query.gives, query.place)
        self._native: NativeRunner | None = None
        self._serialised: dict[bool, SerialisedProgram] = {}
        self._has_tried = False

    def choose(self, backend: Backend | None, args: Sequence[Any], runs: int) -> None:
        """For all that follows. With no `backend`, it goes native if that repays itself in so many runs."""
        if backend == "python":
            self._native, self._has_tried = None, False
        elif backend and not self._native:
            self._go_native()
        elif not self._has_tried:
            self._weigh(args, runs)

    @property
    def is_large(self) -> bool:
        """Whether compiling it takes a noticeable time. Only a large one is ever kept."""
        return bool(self._kept) or self._size >= _SMALLEST_KEPT

    @property
    def kinds(self) -> set[int]:
        """Those of the sheets and holdings that it is compiled for."""
        return self._whole.kinds

    @property
    def runner(self) -> Runner:
        return self._native or self.python

    @property
    def serialised(self) -> SerialisedProgram:
        if (is_native := bool(self._native)) not in self._serialised:
            module = self._native.module if self._native else None
            self._serialised[is_native] = SerialisedProgram.of(self.subject, self._program, module)
        return self._serialised[is_native]

    @cached_property
    def python(self) -> PythonRunner:
        return PythonRunner(self.subject, self._program)

    @cached_property
    @uncollected()
    def _whole(self) -> Whole:
        return specialise(self._rules, self._options, self._query)

    @cached_property
    def _program(self) -> Program:
        return Program.of(self._whole)

    @cached_property
    def _size(self) -> int:
        return sum(len(c.walk(*function.body)) for function in self._whole.functions.values())

    @cached_property
    def _kept(self) -> bytes | None:
        return cache.recall(self._identity, shelf="module") if self._identity else None

    @uncollected()
    def _module(self) -> Module:
        import pickle
        import zlib

        from rulewright.native.module import assembled

        if self._kept:
            kept: Module = pickle.loads(zlib.decompress(self._kept))
            return kept
        module = assembled(self._rules, self._whole)
        if self._identity and self._size >= _SMALLEST_KEPT:
            cache.keep(self._identity, zlib.compress(pickle.dumps(module, -1), 1), shelf="module")
        return module

    def _weigh(self, args: Sequence[Any], runs: int) -> None:
        if self._kept:
            return self._go_native()
        cost = _TO_BEGIN + _TO_COMPILE * self._size
        if self._size >= _SMALLEST_KEPT and runs * self._size * _TO_RUN > cost:
            return self._go_native()
        in_python = _seconds_a_run(self.python, args, runs)
        if runs * in_python > cost:
            self._go_native()
        # A tiny run can be slower, if each needs Python: for new text, a huge number, or a sheet as its result.
        if self._native and self._size < _SMALLEST_KEPT:
            trials = [_seconds_a_run(self._native, args, runs) for _ in range(_TRIALS_TO_WARM_UP)]
            self._native = self._native if min(trials) < in_python else None

    def _go_native(self) -> None:
        self._native, self._has_tried = native_runner(self.subject, self._module, lambda: self.python), True


def _seconds_a_run(runner: Runner, args: Sequence[Any], runs: int) -> float:
    """By a short trial. It is 0 where there are too few `runs` for one, or where they will hardly get far."""
    played, started = 0, perf_counter()
    while (spent := perf_counter() - started) < _LONGEST_TRIAL:
        if played * 8 >= runs:
            return 0
        try:
            runner.play(args, [(Random().getrandbits(32), played + 1)])
        except Error:
            return 0
        played += played + 1
    return spent / played if played else 0
