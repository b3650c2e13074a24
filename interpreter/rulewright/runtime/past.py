"""The past that can be gone back to.

It is a tuple of (how long ago, the roster, the living rows), oldest first. Each moment at which time stopped is there
twice: as it began, and as it ended.
"""

from __future__ import annotations

from rulewright.model.layout import ALIVE, ENGINE, FIRST_ROSTER, PAST, Ref
from rulewright.runtime.clock import advance
from rulewright.runtime.errors import negative_time
from rulewright.runtime.machine import Machine
from rulewright.values.arithmetic import Number


def has_no_past(machine: Machine) -> bool:
    return not machine.rows[ENGINE][PAST]


def remember(machine: Machine) -> None:
    rows = machine.rows
    living = tuple([(ref, tuple(rows[ref])) for ref in sorted(machine.living())])
    machine.charge(len(living))
    past = rows[ENGINE][PAST]
    if len(past) > 1 and past[-2][0] == 0:
        past = past[:-1]
    rows[ENGINE][PAST] = (*past, (0, tuple(rows[ENGINE][FIRST_ROSTER:]), living))


def begin_moment(machine: Machine) -> None:
    """What has happened so far at this moment counts as before it."""
    engine = machine.rows[ENGINE]
    engine[PAST] = tuple([moment for moment in engine[PAST] if moment[0] > 0])
    remember(machine)


def forget_before(machine: Machine, refs: tuple[Ref, ...]) -> Number:
    """Forgets the moments that lack any of these rows. Gives how far back the rest reach."""
    engine = machine.rows[ENGINE]
    while engine[PAST]:  # a row is there from its making on, so those that lack it are the oldest
        living = {ref for ref, _ in engine[PAST][0][2]}
        machine.charge(len(living))
        if all(ref in living for ref in refs):
            reach: Number = min(engine[PAST][0][0], machine.rules.past)
            return reach
        engine[PAST] = engine[PAST][1:]
    return 0


def forget(machine: Machine) -> None:
    machine.rows[ENGINE][PAST] = ()


def go_back(machine: Machine, length: Number) -> Number:
    """Gives how far it went."""
    if length < 0:
        negative_time()
    rows, past = machine.rows, machine.rows[ENGINE][PAST]
    if not past:
        return 0
    length = min(length, machine.rules.past, past[0][0])
    beginnings = [position for position, moment in enumerate(past) if moment[0] == length]
    position = beginnings[0] if beginnings else sum(moment[0] > length for moment in past) - 1
    ago, roster, living = past[position]
    for ref in list(machine.living()):
        rows[ref][ALIVE] = False
    for ref, row in living:
        rows[ref] = list(row)
    rows[ENGINE][PAST] = tuple([(moment[0] - ago, *moment[1:]) for moment in past[: position + 1]])
    for slot, sheet in enumerate(roster):
        rows[ENGINE][FIRST_ROSTER + slot] = sheet
    machine.replace_rows(rows)
    if ago > length:
        advance(machine, ago - length)
    return length
