"""Who hears an event."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulewright.model.layout import HOLDINGS, KIND, Ref
from rulewright.runtime.machine import Machine

Heard = tuple[int, Ref, int]  # -priority, owner, trigger: which is the order in which they run
ByKind = dict[int, tuple[tuple[int, int], ...]]


def hearers(
    machine: Machine, event: tuple[Any, ...], plan: tuple[tuple[int, ByKind], ...], none_is_everyone: bool
) -> tuple[Heard, ...]:
    rows, found = machine.rows, []
    for position, by_kind in plan:
        subject = event[position] if position >= 0 else None
        owners: Iterable[Ref] = ()
        if subject is not None:
            owners = (subject, *rows[subject][HOLDINGS])
            machine.steps -= len(owners) >> 2
        elif position < 0 or none_is_everyone:
            owners = machine.living_of(by_kind)
        for owner in owners:
            for rank, trigger in by_kind.get(rows[owner][KIND], ()):
                found.append((rank, owner, trigger))
    return tuple(sorted(found))
