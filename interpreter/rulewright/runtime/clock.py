"""What falls due as time and periods pass."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.base.problems import Fault
from rulewright.model.layout import CLOCK, ENGINE, EXPIRY, HOLDER, HOLDINGS, PAST, SPENT, TIMERS, WATCHERS, Ref
from rulewright.runtime.listeners import Heard
from rulewright.runtime.machine import Machine, Row
from rulewright.values.arithmetic import Number


def start_timer(machine: Machine, owner: Ref, trigger: int, interval: Number) -> None:
    if interval <= 0:
        raise Fault("bad-value", "a trigger cannot fire with no time in between", 'make its "every" longer')
    machine.rows[owner][TIMERS] += ((trigger, interval, interval),)


def pass_boundary(machine: Machine, measure: str, inner: Collection[str], sheet: Ref | None) -> tuple[Ref, ...]:
    """Counts a period off, for one sheet or for everyone, and gives the holdings that end with it.

    Whatever is counted in one of the `inner` periods is over, however many were left.
    """
    rows, ending, (edge, _, period) = machine.rows, [], measure.partition(" ")
    awaited = f"next {period}" if edge == "start" else ""
    owners = list(machine.living()) if sheet is None else [sheet, *rows[sheet][HOLDINGS]]
    if sheet is not None:
        machine.steps -= (len(owners) + len(rows[sheet][WATCHERS])) >> 1
    for owner in owners:
        if rows[owner][SPENT]:
            _recover(machine, rows[owner], measure, 1)
        if rows[owner][SPENT] and inner:
            limits = machine.rules.limits
            rows[owner][SPENT] = tuple([use for use in rows[owner][SPENT] if not _is_in(limits[use[0]].measure, inner)])
    for owner in owners if sheet is None else (*owners[1:], *rows[sheet][WATCHERS]):
        row = rows[owner]
        expiry = row[EXPIRY]
        if inner and expiry and row[HOLDER] and _is_in(expiry[0], inner):
            ending.append(owner)
        if not expiry or expiry[0] not in (measure, awaited) or not (sheet is None or expiry[2] in (None, sheet)):
            continue
        if expiry[0] == awaited:
            row[EXPIRY] = f"end {period}", 1, expiry[2]
        else:
            row[EXPIRY] = measure, expiry[1] - 1, expiry[2]
            if expiry[1] <= 1:
                ending.append(owner)
    return tuple(sorted(ending))


def recover_all(machine: Machine, kinds: tuple[int, ...], measure: str) -> None:
    owners = machine.living_of(kinds)
    machine.charge(len(owners) >> 2)
    for owner in owners:
        if machine.rows[owner][SPENT]:
            _recover(machine, machine.rows[owner], measure, 1)


def advance(machine: Machine, most: Number) -> Number:
    """Moves time on to the next moment at which something is due, and gives how far that was."""
    rows, timed, step = machine.rows, [], most
    for ref in machine.living():
        row = rows[ref]
        expires = bool(row[EXPIRY]) and row[EXPIRY][0] == CLOCK
        if expires or row[TIMERS] or row[SPENT]:
            timed.append((row, expires))
            if expires:
                step = min(step, row[EXPIRY][1])
            for _, remaining, _ in row[TIMERS]:
                step = min(step, remaining)
    machine.charge(len(timed) * 2 + 4)
    for row, expires in timed:
        if expires:
            row[EXPIRY] = CLOCK, row[EXPIRY][1] - step, None
        if row[TIMERS]:
            row[TIMERS] = tuple([(trigger, remaining - step, every) for trigger, remaining, every in row[TIMERS]])
        if row[SPENT]:
            _recover(machine, row, CLOCK, step)
    if rows[ENGINE][PAST]:
        _age(machine, step)
    return step


def expired(machine: Machine) -> tuple[Ref, ...]:
    rows = machine.rows
    return tuple(sorted([ref for ref in machine.living() if rows[ref][EXPIRY] == (CLOCK, 0, None)]))


def due(machine: Machine) -> tuple[Heard, ...]:
    """The timed triggers whose time has come. Their timers start again."""
    rows, found = machine.rows, []
    for ref in machine.living():
        if timers := rows[ref][TIMERS]:
            for trigger, left, _ in timers:
                if not left:
                    found.append((-machine.rules.triggers[trigger].priority, ref, trigger))
            rows[ref][TIMERS] = tuple([(trigger, left or every, every) for trigger, left, every in timers])
    return tuple(sorted(found))


def _is_in(measure: str, periods: Collection[str]) -> bool:
    return measure.partition(" ")[2] in periods


def _recover(machine: Machine, row: Row, measure: str, passed: Number) -> None:
    limits = machine.rules.limits
    row[SPENT] = tuple(
        [
            (index, amount, remaining - passed if limits[index].measure == measure else remaining)
            for index, amount, remaining in row[SPENT]
            if limits[index].measure != measure or remaining > passed
        ]
    )


def _age(machine: Machine, step: Number) -> None:
    """Keeps the moments of `runtime.past` that are within reach, and the last one before them."""
    past = [(ago + step, roster, living) for ago, roster, living in machine.rows[ENGINE][PAST]]
    machine.charge(len(past))
    beyond = sum(moment[0] > machine.rules.past for moment in past)
    machine.rows[ENGINE][PAST] = tuple(past[max(0, beyond - 1) :])
