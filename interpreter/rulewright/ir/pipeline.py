"""The passes, and a way to look at the code that each one gives."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum, auto

from rulewright.model import code as c
from rulewright.model import functions as fn


class Pass(IntEnum):
    """In order. Play stops after FLATTEN, a campaign adds INSTRUMENT, simulation skips that, and odds add the rest.

    PROBE adds notes, for `balance`, `--report` and `--explain` alone.
    """

    CHECK = auto()
    PROBE = auto()
    FLATTEN = auto()
    INSTRUMENT = auto()
    INLINE = auto()
    PRUNE = auto()
    DEAL = auto()
    FUSE = auto()
    CPS = auto()


class StartAgain(Exception):
    """Odds took a shortcut that has turned out not to hold, so the states must be found again without it."""


Accepts = Callable[[fn.Key, int], bool]  # whether a function can be called with so many arguments, after some pass
Observer = Callable[[Pass, Mapping[fn.Key, c.Function], Accepts], None]
_observers: list[Observer] = []


@contextmanager
def observing(observer: Observer) -> Iterator[None]:
    _observers.append(observer)
    try:
        yield
    finally:
        _observers.remove(observer)


def passed(done: Pass, functions: dict[fn.Key, c.Function]) -> dict[fn.Key, c.Function]:
    """For a pass that gives a whole program."""
    for observer in _observers:
        observer(done, functions, lambda key, count: key in functions and len(functions[key].params) == count)
    return functions


def passed_one(done: Pass, key: fn.Key, function: c.Function, accepts: Accepts) -> c.Function:
    """For a pass that gives each function when it is wanted, so that those which it calls may not exist yet."""
    for observer in _observers:
        observer(done, {key: function}, accepts)
    return function
