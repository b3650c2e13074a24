"""Writes the trace, as cheap tuples of a kind, a depth and raw values. `engines.play.story` puts them in words."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.base import limits
from rulewright.model.layout import Ref
from rulewright.model.types import HOLDING
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine
from rulewright.runtime.uses import Action, limit_of
from rulewright.values.geometry import MapGrid

_MOST = limits.TRACE_LINES


def _noter(kind: str) -> Callable[..., None]:
    def note(machine: Machine, *details: Any) -> None:
        if len(machine.trace) <= _MOST:
            machine.trace.append((kind, *details))

    return note


note_call = _noter("call")
note_action = _noter("action")
note_trigger = _noter("trigger")
note_row = _noter("row")
note_say = _noter("say")
note_answer = _noter("answer")
note_change = _noter("change")
note_new = _noter("new")
note_revoke = _noter("revoke")
note_spend = _noter("spend")
note_emit = _noter("emit")
note_boundary = _noter("boundary")
note_time = _noter("time")


def note_grant(machine: Machine, depth: int, holding: Ref, *details: Any) -> None:
    """The name is kept as it is now, since a later step may change it."""
    if len(machine.trace) <= _MOST:
        machine.trace.append(("grant", depth, holding, *details, spell(machine, holding, HOLDING)))


def note_use(machine: Machine, depth: int, action: Action) -> None:
    limit = limit_of(machine, action)
    if limit >= 0 and not machine.rules.limits[limit].timed and len(machine.trace) <= _MOST:
        machine.trace.append(("spend", depth, action, 1, False))


def note_modifiers(machine: Machine, depth: int, field: tuple[Any, ...], owner: Ref, *sum_: Any) -> None:
    """A field is read again and again, so its modifiers are explained only when they or it have changed."""
    if len(machine.trace) <= _MOST and machine.explained.get((owner, field[0].id)) != sum_:
        machine.explained[owner, field[0].id] = sum_
        machine.trace.append(("modifiers", depth, field, owner, *sum_))


def note_working(machine: Machine, *details: Any) -> None:
    """It is kept apart, with its place in the trace, so that it takes none of the trace's room."""
    if len(machine.workings) <= _MOST and len(machine.trace) < _MOST:
        machine.workings.append((len(machine.trace), ("working", *details)))


def note_map(machine: Machine, depth: int, grid: MapGrid, name: str, marker: Callable[..., str]) -> None:
    if len(machine.trace) <= _MOST:
        drawn, place = machine.rules.maps[name], len(machine.trace)
        machine.charge(len(drawn.cells))
        marks = [marker(cell) or drawn.rows[y][x] for (x, y), cell in drawn.cells.items()]
        # A mark may have noted a field's modifiers since, and who may see the map is kept by its place.
        machine.trace.insert(place, ("map", depth, grid.shape, name, marks))
