"""Compiles units of source into one namespace, and finds the ruleset's place of a failure in them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import NOWHERE, Error, Fault, Place, Problem
from rulewright.codegen.emitter import Emitter, Unit
from rulewright.dice.throwing import thrower
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.runtime.errors import exhausted, too_deep
from rulewright.runtime.machine import Refusal

# What templates may name.
_GIVEN = {f.__name__: f for f in (abs, len, math.floor, partial, Refusal, exhausted, too_deep)}
_LINES_AT_ONCE = 500


def resolve(path: str) -> object:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"rulewright.{module}"), name)


class Linker:
    def __init__(self) -> None:
        self.namespace: dict[str, Any] = {"__builtins__": {}, **_GIVEN}
        self._places: dict[str, list[Place | None]] = {}

    def link(self, unit: Unit) -> None:
        self.namespace |= unit.constants
        self.namespace |= {name: thrower(pool) for name, pool in unit.throwers.items()}
        self.namespace |= {name: resolve(path) for name, path in unit.library.items()}
        # Python's compiler needs some 5 KB a line, so a large program is given to it a few functions at a time.
        first = 0
        for number, line in enumerate(unit.lines):
            if number - first > _LINES_AT_ONCE and line.startswith("def"):
                self._compile(unit.lines[first:number], unit.places[first:number])
                first = number
        self._compile(unit.lines[first:], unit.places[first:])

    def _compile(self, lines: list[str], places: list[Place | None]) -> None:
        file = f"<rules {id(places)}>"
        self._places[file] = places
        try:
            code = compile("\n".join(lines), file, "exec")
        except (IndentationError, MemoryError, RecursionError):
            placed = [
                (len(line) - len(line.lstrip()), place) for line, place in zip(lines, places, strict=True) if place
            ]
            raise Error([limits.NESTING.fault().at(max(placed, default=(0, NOWHERE))[1])]) from None
        exec(code, self.namespace)

    def problem(self, fault: Fault, otherwise: Place) -> Problem:
        """The innermost line with a place is to blame. A built-in has none, so the blame falls on its caller."""
        place, traceback = otherwise, fault.__traceback__
        while traceback:
            if places := self._places.get(traceback.tb_frame.f_code.co_filename):
                place = places[traceback.tb_lineno - 1] or place
            traceback = traceback.tb_next
        return fault.at(place)


def emit_all(functions: Mapping[fn.Key, c.Function], for_odds: bool = False) -> tuple[Unit, dict[fn.Key, str]]:
    names = {key: f"f{number}" for number, key in enumerate(functions)}
    emitter = Emitter(names.__getitem__, for_odds=for_odds)
    for key, function in functions.items():
        emitter.function(names[key], function)
    return emitter.unit, names


class LazyProgram(Linker):
    """Compiles each function when it is first called, so that a short run of a large ruleset starts at once."""

    def __init__(self, lowered: Callable[[fn.Key], c.Function]) -> None:
        from threading import RLock

        super().__init__()
        self._lowered, self._lock = lowered, RLock()
        self._names: dict[fn.Key, str] = {}
        self._compiled: set[str] = set()

    def function(self, key: fn.Key) -> Callable[..., Any]:
        with self._lock:
            name = self._name_of(key)
            if name not in self._compiled:
                self._emit(name, self._lowered(key))
            compiled: Callable[..., Any] = self.namespace[name]
            return compiled

    def provide(self, key: fn.Key, function: Callable[..., Any]) -> None:
        """Lets generated code call a function that is written in Python."""
        self.namespace[self._name_of(key)] = function

    def renew(self, key: fn.Key) -> None:
        """Compiles a function again, if it has been compiled."""
        with self._lock:
            if self._names.get(key) in self._compiled:
                self._emit(self._names[key], self._lowered(key))

    def loose(self, function: c.Function) -> Callable[..., Any]:
        """A function that nothing else calls."""
        with self._lock:
            name = f"q{len(self._compiled)}"
            self._emit(name, function)
            compiled: Callable[..., Any] = self.namespace.pop(name)
            return compiled

    def _emit(self, name: str, function: c.Function) -> None:
        emitter = Emitter(self._name_of, name)
        emitter.function(name, function)
        self.link(emitter.unit)
        self._compiled.add(name)

    def _name_of(self, key: fn.Key) -> str:
        if key not in self._names:
            name = self._names[key] = f"f{len(self._names)}"
            self.namespace[name] = lambda *args: self.function(key)(*args)
        return self._names[key]
