"""The actions that a sheet has, and why one cannot be used just now. The terminal and the table both offer these."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.base.problems import Fault
from rulewright.campaign.fights import FightStatus
from rulewright.campaign.player_view import PlayerView, SecretAccess
from rulewright.model import functions as fn
from rulewright.model.layout import HOLDER, Ref
from rulewright.model.rules import Routine


class Availability(NamedTuple):
    why_not: str | None
    in_turn: bool  # its sheet's turn is next, in a fight that will ask what it does, and might offer this action


def actions_of(view: PlayerView, sheet: Ref) -> Iterator[tuple[Ref, Routine]]:
    """Its own and its holdings', each with its owner. A reaction is left out: it is offered when its event happens."""
    for owner in (sheet, *view.holdings(sheet)):
        for index in view.kind(owner).actions.values():
            if not view.rules.actions[index].reacts:
                yield owner, view.rules.actions[index]


def availability(view: PlayerView, owner: Ref, action: Routine) -> Availability:
    """Where a secret decides it, a player finds out only by trying."""
    sheet = view.state.rows[owner][HOLDER] or owner
    is_up = any(fight.acting == (sheet,) and _asks(view, fight) for fight in view.fights)
    waiting = None if view.is_referee else _why_wait(view, sheet)
    obstacle = _obstacle(view, owner, action) if is_up or not waiting else None
    return Availability(obstacle or waiting, is_up and bool(action.tags) and not obstacle)


def _asks(view: PlayerView, fight: FightStatus) -> bool:
    turn = view.rules.procedures.get(fight.keys.turn)
    return bool(turn and turn.gives_turns)


def _obstacle(view: PlayerView, owner: Ref, action: Routine) -> str | None:
    try:
        reason: str | None = view.call(fn.Unavailable(action.index), owner, True)
    except SecretAccess:
        return None
    except Fault as fault:
        return fault.summary if view.is_referee else None
    return reason


def _why_wait(view: PlayerView, sheet: Ref) -> str | None:
    """Where a fight's turn asks its fighters what they do, players act in no other way until it is over."""
    for fight in view.fights:
        if fight.is_over:
            continue
        if _asks(view, fight):
            return "a fight is on, so you can do only what your turn offers"
        if fight.keys.acting and sheet in fight.order and sheet not in fight.acting:
            return "it is not your turn"
    return None
