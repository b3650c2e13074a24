"""Tells one trial fight that a side lost."""

from __future__ import annotations

from random import Random

from rulewright.analysis.fights.losses import losses
from rulewright.campaign.census import ordinal
from rulewright.campaign.state import State
from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Prepared
from rulewright.engines.play.highlights import highlights
from rulewright.engines.play.story import tell
from rulewright.present.wording import line_in_words
from rulewright.runtime.machine import Machine
from rulewright.table.messages import StoryLine


def told(state: State, ready: Prepared, args: tuple[object, ...], side: str, seed: int) -> list[StoryLine] | None:
    """It is played again with its trace, and is None unless that is lost too. The dice would bury what happens."""
    machine, handles = Machine(ready.game.rules, Seeded(Random(seed))), state.handles
    machine.ordinal = lambda ref: ordinal(handles[ref]) if ref < len(handles) else machine.number(ref)
    ready.function(machine, 0, *args)
    if not losses(dict.fromkeys(machine.noticed, 1), side):
        return None
    lines = (line for line in highlights(tell(machine)) if line["kind"] not in ("throw", "row"))
    return [{"kind": line["kind"], "text": line_in_words(line)} for line in lines]
