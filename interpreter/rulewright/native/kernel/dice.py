"""Throws. What a pool gives depends on which faces it has at each point, but never on their order."""

from __future__ import annotations

from typing import Any

from rulewright.base import limits
from rulewright.dice import symbols
from rulewright.dice.faces import KEEPS, REROLLS, extremes
from rulewright.dice.pool import Die, Pool, PoolModifier
from rulewright.dice.sources import MOST_SCALED_SIDES
from rulewright.native.kernel.lasting import in_python
from rulewright.native.kernel.twins import twin_of
from rulewright.native.primitives import die, hand_back
from rulewright.runtime import throws
from rulewright.runtime.machine import Machine


def plain(size: int, sides: int) -> int:
    total = 0
    for _ in range(size):
        total += die(sides)
    return total


@twin_of(throws.throw)
def throw(machine: Machine, pool: Pool) -> Any:
    if pool.die.sides > MOST_SCALED_SIDES or pool.size > limits.DICE.most:
        hand_back()
    before = machine.steps
    faces = [_face(machine, pool.die) for _ in range(pool.size)]
    for modifier in pool.modifiers:
        if modifier.kind in KEEPS:
            faces = _kept(faces, modifier)
        elif modifier.kind == "cs":
            faces = [face for face in faces if _matches(modifier, face)]
        elif modifier.kind in REROLLS:
            faces = [_rerolled(machine, pool.die, modifier, face) for face in faces]
        else:
            faces = _exploded(machine, pool.die, faces, modifier.kind == "!!")
            if before - machine.steps > limits.DICE.most:
                hand_back()
    return _read(pool, faces)


def _face(machine: Machine, kind: Die) -> Any:
    machine.charge(1)
    if kind.faces and not kind.digits:
        return kind.faces[die(len(kind.faces)) - 1]
    number = die(kind.sides)
    for _ in range(1, kind.digits):
        number = number * 10 + die(kind.sides)
    return number


def _kept(faces: list[int], modifier: PoolModifier) -> list[int]:
    number = min(modifier.number, len(faces))
    count = number if modifier.kind in ("kh", "kl") else len(faces) - number
    return sorted(faces)[len(faces) - count :] if modifier.kind in ("kh", "dl") else sorted(faces)[:count]


def _matches(modifier: PoolModifier, face: Any) -> bool:
    if face == modifier.number:
        return modifier.compare in ("=", "<=", ">=")
    return modifier.compare in ("<", "<=") if face < modifier.number else modifier.compare in (">", ">=")


def _rerolled(machine: Machine, kind: Die, modifier: PoolModifier, face: Any) -> Any:
    for times in range(limits.REROLLS.most + 1):
        if not _matches(modifier, face) or (times and modifier.kind == "ro"):
            return face
        face = _face(machine, kind)
    hand_back()


def _exploded(machine: Machine, kind: Die, faces: list[int], into_itself: bool) -> list[int]:
    top, found = in_python(extremes, kind)[1], []
    for face in faces:
        found.append(face)
        times = 0
        while face == top:
            times += 1
            if times > limits.REROLLS.most:
                hand_back()
            face = _face(machine, kind)
            if into_itself:
                found[len(found) - 1] += face
            else:
                found.append(face)
    return found


def _read(pool: Pool, faces: list[int]) -> Any:
    if pool.reading == "total":
        return len(faces) if pool.modifiers and pool.modifiers[-1].kind == "cs" else sum(faces)
    if pool.reading == "faces":
        return tuple(reversed(sorted(faces)))  # noqa: C413 (the subset has no keywords)
    if pool.die.symbols:
        return symbols.counted(pool.die.symbols, faces)
    product = 1
    for face in faces:
        product *= face
    return product
