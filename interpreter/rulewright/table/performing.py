"""Plays a command for whoever asked, and words what came of it for them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.base.problems import Error
from rulewright.campaign.commit import Outcome
from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.campaign.saved import Command, Deed
from rulewright.table import log
from rulewright.table.messages import Receipt
from rulewright.table.players import seats_of
from rulewright.table.prompt import asked_player
from rulewright.table.request import Request

_UNCHANGED = "nothing has changed"


def perform(request: Request, view: PlayerView, command: Command, actor: str | None = None) -> Receipt:
    try:
        outcome = request.campaign.perform_at_table(command, actor, request.viewer.player)
    except Error as error:
        is_early = error.problems[0].code == "open-question"
        raise must_wait(request, view) if is_early else refusal(log.complaint(view, error)) from None
    return receipt(view, {"step": "", "order": command, "actor": actor}, outcome)


def must_wait(request: Request, view: PlayerView) -> Error:
    asked = request.campaign.question
    player = asked_player(asked, seats_of(request.campaign)) if asked else ""
    if player and player != view.viewer.name:
        return refusal(f"{player} is being asked something, and that comes first", "try again when they have answered")
    if player or view.is_referee:
        return refusal("a question is open, and it comes first", "answer it or cancel it")
    return refusal("the referee is being asked something, and that comes first", "try again in a moment")


def receipt(view: PlayerView, done: Deed, outcome: Outcome) -> Receipt:
    """What only reads is not logged, so its result is given here."""
    if outcome.number or outcome.question:
        return {}
    if "bar" in done["order"]:  # the rules may tell of a blow that had no effect
        return {"made": _UNCHANGED}
    is_drawn = any(line["kind"] == "map" for line in log.story(view, outcome.trace))
    return {"made": log.unlogged(view, done, outcome) or _UNCHANGED, "drawn": is_drawn}


@contextmanager
def worded_for(view: PlayerView) -> Iterator[None]:
    """An error of the rules may tell of secrets."""
    try:
        yield
    except Error as error:
        raise refusal(log.complaint(view, error)) from None
