"""Tells one trial fight that a side lost."""

from __future__ import annotations

from random import Random
from typing import Any

from rulewright.analysis.fights.losses import losses
from rulewright.campaign.state import State
from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Prepared
from rulewright.engines.play.highlights import highlights
from rulewright.engines.play.story import tell
from rulewright.model.watching import Fact
from rulewright.present.wording import line_in_words, wins
from rulewright.runtime.machine import Machine
from rulewright.table.forecast.names import number_sheets
from rulewright.table.messages import StoryLine

_TOLD = ("say", "answer", "action", "grant", "revoke", "map")  # the dice would bury what happens
_OPENING, _ENDING = 200, 400  # lines that are kept of a long fight


class _Notes(list[tuple[Any, ...]]):
    """A trace that never fills up, since it keeps only what is told, and of a long fight only both ends."""

    left_out = 0

    def append(self, note: tuple[Any, ...]) -> None:
        if note[0] not in _TOLD or (note[0] == "answer" and _is_declined(note[-1])):
            return
        super().append(note)
        if len(self) > _OPENING + _ENDING:
            del self[_OPENING]
            self.left_out += 1


def _is_declined(answer: object) -> bool:
    return answer is False or answer in (None, (), "none", "no")


def told(state: State, ready: Prepared, args: tuple[object, ...], side: str, seed: int) -> list[StoryLine] | None:
    """It is played again with its trace, and is None unless that is lost too. Its last line says who wins."""
    machine = Machine(ready.game.rules, Seeded(Random(seed)))
    number_sheets(machine, state)
    machine.trace = notes = _Notes()
    ready.function(machine, 0, *args)
    if not losses(dict.fromkeys(machine.noticed, 1), side):
        return None
    winner = next(names[0] for sort, _, _, names in machine.noticed if sort == Fact.ENDING)
    ending: StoryLine = {"kind": "say", "text": f"{wins(winner)}."}
    if not notes.left_out:
        return [*_lines(machine, notes), ending]
    gap: StoryLine = {"kind": "cut", "text": "… the middle of this long fight is left out …"}
    return [*_lines(machine, notes[:_OPENING]), gap, *_lines(machine, notes[_OPENING:]), ending]


def _lines(machine: Machine, notes: list[tuple[Any, ...]]) -> list[StoryLine]:
    machine.trace = notes
    return [{"kind": line["kind"], "text": line_in_words(line)} for line in highlights(tell(machine))]
