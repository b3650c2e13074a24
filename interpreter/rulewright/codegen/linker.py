"""Compiles units of source into one namespace, and finds the ruleset's place of a failure in them."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from rulewright import limits
from rulewright.codegen.emitter import Emitter, Unit
from rulewright.dice.throwing import thrower
from rulewright.model import code as c
from rulewright.problems import Error, Fault, Place, Problem
from rulewright.runtime.library import find
from rulewright.runtime.machine import Refusal

_GIVEN = {"abs": abs, "len": len, "floor": math.floor, "partial": partial, "Refusal": Refusal}
_PYTHON_DEPTH = 10_000


@cache
def allow_depth() -> None:
    """The limits on nesting and calls are ours to report, so Python's own must not come first."""
    if sys.getrecursionlimit() < _PYTHON_DEPTH:
        sys.setrecursionlimit(_PYTHON_DEPTH)


class Linker:
    def __init__(self) -> None:
        self.namespace: dict[str, Any] = {"__builtins__": {}, **_GIVEN}
        self._places: dict[str, list[Place | None]] = {}

    def link(self, unit: Unit) -> None:
        file = f"<rules {id(unit.places)}>"
        self._places[file] = unit.places
        self.namespace |= unit.constants
        self.namespace |= {name: thrower(pool) for name, pool in unit.throwers.items()}
        self.namespace |= {f"{name}_": find(name)[0] for name in unit.library}
        try:
            code = compile("\n".join(unit.lines), file, "exec")
        except (IndentationError, MemoryError, RecursionError):
            deepest = max(
                zip(unit.lines, unit.places, strict=True),
                key=lambda line: bool(line[1]) * len(line[0]) - len(line[0].lstrip()),
            )
            raise Error([limits.NESTING.fault().at(deepest[1] or Place("<call>"))]) from None
        exec(code, self.namespace)

    def problem(self, fault: Fault, otherwise: Place) -> Problem:
        """The innermost line with a place is to blame. Machinery has none, so the blame falls on its caller."""
        place, traceback = otherwise, fault.__traceback__
        while traceback:
            if places := self._places.get(traceback.tb_frame.f_code.co_filename):
                place = places[traceback.tb_lineno - 1] or place
            traceback = traceback.tb_next
        return fault.at(place)


def emit_all(functions: Mapping[c.Key, c.Function], hashable: bool = False) -> tuple[Unit, dict[c.Key, str]]:
    names = {key: f"f{number}" for number, key in enumerate(functions)}
    emitter = Emitter(names.__getitem__)
    for key, function in functions.items():
        emitter.hashable = hashable and function.params[:1] == ("stack",)
        emitter.function(names[key], function)
    return emitter.unit, names


class LazyProgram(Linker):
    """Compiles each function when it is first called, so that a short run of a large ruleset starts at once."""

    def __init__(self, lowered: Callable[[c.Key], c.Function]) -> None:
        from threading import RLock

        super().__init__()
        self._lowered, self._lock = lowered, RLock()
        self._names: dict[c.Key, str] = {}
        self._compiled: set[str] = set()

    def function(self, key: c.Key) -> Any:
        with self._lock:
            name = self._name_of(key)
            if name not in self._compiled:
                self._compile(name, self._lowered(key))
            return self.namespace[name]

    def renew(self, key: c.Key) -> None:
        """Compiles a function again, if it has been compiled."""
        with self._lock:
            if self._names.get(key) in self._compiled:
                self._compile(self._names[key], self._lowered(key))

    def loose(self, function: c.Function) -> Any:
        """A function that nothing else calls."""
        with self._lock:
            name = f"q{len(self._compiled)}"
            self._compile(name, function)
            return self.namespace.pop(name)

    def _compile(self, name: str, function: c.Function) -> None:
        emitter = Emitter(self._name_of, name)
        emitter.function(name, function)
        self.link(emitter.unit)
        self._compiled.add(name)

    def _name_of(self, key: c.Key) -> str:
        if key not in self._names:
            name = self._names[key] = f"f{len(self._names)}"
            self.namespace[name] = lambda *args: self.function(key)(*args)
        return self._names[key]
