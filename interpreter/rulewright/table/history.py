"""Undo, redo and giving up a step, each with words for what it did."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.campaign.commit import Outcome
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.campaign.saved import Deed, OpenPrompt
from rulewright.campaign.session import Session
from rulewright.campaign.values import read_number
from rulewright.model.times import length_in_words
from rulewright.table import log
from rulewright.table.messages import News


class Ending(NamedTuple):
    """A step that asked a question and then left no entry in the log. With no `outcome`, it was given up."""

    revision: int
    asked: OpenPrompt
    outcome: Outcome | None = None
    by: str | None = None  # the player who ended it

    def news(self, view: PlayerView) -> News | None:
        title = log.title(view, self.asked, otherwise="")
        who, what = self.by or "The referee", f"“{title}”" if title else "the step"
        if self.outcome:
            text = log.unlogged(view, self.asked, self.outcome)
        elif self.asked.get("reopened"):
            text = f"{who} left {what} as it was."
        else:
            text = f"{who} cancelled {what}. None of it has happened."
        return {"id": self.revision, "text": text} if text else None


def undo(campaign: Session) -> str:
    """A running watch would always have the last action, so its time goes back with the action before it."""
    with campaign.together():
        if asked := campaign.question:
            title = _title(campaign, asked)
            campaign.undo()
            return f"Took back the last answer or throw of “{title}”." if campaign.question else ""
        is_running, lengths, said = campaign.watch["running"], [], []
        while is_running and (last := campaign.log(1)) and "wait" in (order := last[0]["order"]):
            lengths.append(read_number(order["wait"]))
            campaign.undo()
        if (last := campaign.log(1)) or not lengths:
            campaign.undo()
            said.append(f"“{_title(campaign, last[0])}”")  # whatever it removed has a name again
        if lengths:
            with campaign.reading() as state:
                said.append(f"{length_in_words(state.rules.units, sum(lengths))} on the watch")
        return f"Undid {', and '.join(said)}." + (" The watch is paused." if is_running else "")


def redo(campaign: Session) -> str:
    with campaign.together():
        return f"Redid “{_title(campaign, campaign.redo())}”."


def _title(campaign: Session, done: Deed) -> str:
    with campaign.reading() as state:
        return log.title(PlayerView(state, Viewer()), done)
