"""Matches the fighters of trial fights to the table's sheets. A simulation numbers namesakes in its own way."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from rulewright.campaign.census import ordinal
from rulewright.campaign.player_view import PlayerView
from rulewright.campaign.state import State
from rulewright.model.layout import Ref
from rulewright.model.watching import Fact
from rulewright.runtime.format import row_name
from rulewright.runtime.machine import Machine


def number_sheets(machine: Machine, state: State) -> None:
    """The game's own keep their numbers, and those that a trial makes are counted."""
    handles = state.handles
    machine.ordinal = lambda ref: ordinal(handles[ref]) if ref < len(handles) else machine.number(ref)


class Names:
    def __init__(self, view: PlayerView, fighters: list[Ref]) -> None:
        machine = view.state.machine()
        machine.ordinal = None
        self._view, self._namesakes = view, defaultdict[str, list[Ref]](list)  # by the simulation's name, oldest first
        for ref in sorted(fighters):
            self._namesakes[row_name(machine, ref)].append(ref)
        self.sheets: dict[str, Ref] = {}  # by the table's name. Those that the rules rename are not among them

    def put_into(self, noticed: Mapping[Any, int]) -> Counter[Any]:
        """The same facts, with the names that the tracker has."""
        unused = {name: iter(refs) for name, refs in self._namesakes.items()}
        oldest_first = sorted((place, who) for sort, who, _, place in noticed if sort == Fact.PLACE)
        renamed = {}
        for who in dict.fromkeys(who for _, who in oldest_first):
            if who[0] in unused and (ref := next(unused[who[0]], None)):
                self.sheets[name := self._view.name(ref)] = ref
                renamed[who] = name, who[1], 0  # so that no newcomer of that name is taken for it
        return Counter({(sort, renamed.get(who, who), *rest): n for (sort, who, *rest), n in noticed.items()})

    def written_on(self, rows: tuple[tuple[Any, ...], ...]) -> tuple[tuple[Any, ...], ...]:
        """Rows on which namesakes have the tracker's names, for the rules to say."""
        written = list(rows)
        for name, ref in self.sheets.items():
            kind, row = self._view.kind(ref), rows[ref]
            field = kind.named_by or kind.fields.get("name")
            if field and field.role == "stored" and isinstance(row[field.slot], str) and row[field.slot]:
                written[ref] = (*row[: field.slot], name, *row[field.slot + 1 :])
        return tuple(written)
