"""Throws, as generated code makes them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault, some_of
from rulewright.dice import throwing
from rulewright.dice.pool import Die, Pool, PoolModifier
from rulewright.dice.sources import OutOfDice
from rulewright.model import shapes
from rulewright.runtime.lists import less, weighed
from rulewright.runtime.machine import Machine

_TRACE_LINES = limits.TRACE_LINES


def fill_pool(shape: Pool, size: int, sides: int, *rest: int) -> Pool:
    """A pool with its computed numbers: its size and sides, then its faces, then those of its modifiers."""
    listed = len(shape.die.faces)
    modifiers = tuple(PoolModifier(m.kind, m.compare, n) for m, n in zip(shape.modifiers, rest[listed:], strict=True))
    pool = Pool(size, Die(sides, rest[:listed], *shape.die[2:]), modifiers, shape.reading)
    throwing.validate(pool)
    return pool


def likeness(machine: Machine, value: Any) -> Any:
    return shapes.likeness(weighed(machine, value))


def other_faces(machine: Machine, faces: tuple[int, ...], listed: tuple[int, ...]) -> tuple[int, ...]:
    """Those that are left when one die is taken out for each face listed."""
    machine.charge(len(faces) >> 2)
    left = less(faces, faces, listed)
    if len(left) + len(listed) > len(faces):
        lacking = set(less(listed, listed, faces))
        face = next(face for face in listed if face in lacking)
        lack = f"too few dice that show {face}" if face in faces else f"no die that shows {face}"
        shown = f"its faces are {some_of(map(str, faces))}" if faces else "it has no dice"
        raise Fault("bad-dice", f"this throw has {lack}", shown)
    return left


def throw(machine: Machine, pool: Pool, thrower: Callable[..., Any] | None = None) -> Any:
    value, detail = thrower(machine.source) if thrower else throwing.throw(pool, machine.source)
    machine.charge(throwing.thrown(detail))
    return value


def traced_throw(machine: Machine, depth: int, pool: Pool, thrower: Callable[..., Any] | None = None) -> Any:
    try:
        value, detail = thrower(machine.source) if thrower else throwing.throw(pool, machine.source)
    except OutOfDice as lack:
        lack.during = pool, depth
        raise
    machine.steps -= throwing.thrown(detail)
    if machine.steps < 0:
        raise limits.STEPS.fault()
    if len(machine.trace) <= _TRACE_LINES:
        machine.trace.append(("throw", depth, pool, value, detail))
    return value
