"""Drops the rows that nothing can reach any more, and numbers the rest in order.

Without this, a loop that makes a sheet or grants a holding would never meet the same state twice.
"""

from __future__ import annotations

from functools import cached_property
from operator import itemgetter
from typing import Any

from rulewright.model.layout import ALIVE, ENGINE, HOLDER, HOLDINGS, KIND, Ref
from rulewright.odds.compiled import Compiled

_IS_ALIVE = itemgetter(ALIVE)
_MAY_HOLD_ROWS = frozenset((Ref, tuple))


class Tidier:
    def __init__(self, compiled: Compiled) -> None:
        self.compiled = compiled
        self.has_seen_dead = False  # from then on, any step may drop the last name of such a row

    @cached_property
    def noticed(self) -> set[int]:
        """The kinds that can matter though nothing names them."""
        kinds = self.compiled.rules.kinds
        return self.compiled.enumerated() | {kind.index for kind in kinds if kind.triggers or kind.about.id == "world"}

    def tidied(self, state: tuple[Any, ...], rows_before: int) -> tuple[Any, ...]:
        """Gives the same object if nothing goes. Living rows pile up only when some are added."""
        world = state[4]
        if not all(map(_IS_ALIVE, world[1:])):
            self.has_seen_dead = True
        elif len(world) <= max(rows_before, 1):
            return state
        pending: list[Any] = [ENGINE, state[:4]]
        for number, row in enumerate(world[1:], 1):
            if row[ALIVE] and row[HOLDER] is None:
                kinds = (row[KIND], *(world[holding][KIND] for holding in row[HOLDINGS]))
                pending += [] if self.noticed.isdisjoint(kinds) else [Ref(number)]
        reached: set[int] = set()
        while pending:
            value = pending.pop()
            if type(value) is tuple:
                pending += [part for part in value if type(part) in _MAY_HOLD_ROWS]
            elif value not in reached:
                reached.add(value)
                pending.append(world[value])
        if len(reached) == len(world):
            return state
        numbers = {old: Ref(new) for new, old in enumerate(sorted(reached))}
        kept = (*state[:4], tuple([world[old] for old in numbers]))
        return kept if max(reached) < len(reached) else _renumbered(kept, numbers)


def _renumbered(values: tuple[Any, ...], numbers: dict[int, Ref]) -> tuple[Any, ...]:
    if _MAY_HOLD_ROWS.isdisjoint(map(type, values)):
        return values
    return tuple([numbers[v] if type(v) is Ref else _renumbered(v, numbers) if type(v) is tuple else v for v in values])
