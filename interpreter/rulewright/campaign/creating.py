"""A step by which a player makes a character of their own. Its command names the `player`, and is saved."""

from __future__ import annotations

from typing import Any

from rulewright.campaign.draft import Draft
from rulewright.campaign.saved import Command, Forget, Hide, MapChange, Note, OpenPrompt, Update
from rulewright.model import types as t
from rulewright.model.layout import ALIVE, HOLDER, KIND, Ref
from rulewright.secrecy import audiences


def player_of(command: Command | Forget | Update | MapChange | Hide | Note) -> str | None:
    player = command.get("player")
    return player if isinstance(player, str) else None


def hand(player: str) -> str:
    """Stands among the handles of those who throw real dice, for a player's sheet that is yet to be."""
    return f"player {player}"


def is_theirs(draft: Draft, sheet: Ref | None) -> bool:
    """Whether what is asked for this sheet falls to the player: it is new and no secret, or there is none yet."""
    if not sheet:
        return True
    return sheet >= len(draft.state.rows) and audiences.includes(audiences.of_row(draft.machine, sheet), sheet)


def character(draft: Draft, command: Command) -> Ref | None:
    """Which sheet the step will give is not known until it ends. The first new one of the right kind stands for it."""
    rules, rows = draft.state.rules, draft.machine.rows
    routine = rules.routine(command["call"]) if "call" in command else None
    wanted = (routine.gives if routine else None) or t.NOTHING
    made = (Ref(ref) for ref in range(len(draft.state.rows), len(rows)) if rows[ref][ALIVE] and not rows[ref][HOLDER])
    return next((ref for ref in made if t.fits(rules.kinds[rows[ref][KIND]].type, wanted.required)), None)


def mark(question: OpenPrompt, draft: Draft, command: Command) -> None:
    """Says if the question is the player's, and which new sheets they see as their own while it is open."""
    if not (player := player_of(command)):
        return
    refs = {draft.handle_of(Ref(ref)): Ref(ref) for ref in range(1, len(draft.machine.rows))}
    own, whose = [character(draft, command)], refs.get(question["for"] or "")
    if (whose or question["kind"] == "throw") and is_theirs(draft, whose):
        question["player"] = player
        own.append(whose)
    question["made"] = [draft.handle_of(ref) for ref in dict.fromkeys(own) if ref]


def given(draft: Draft, command: Command, value: Any) -> str | None:
    """The handle of the sheet that goes to the player. One that was there before is the referee's to give."""
    is_new = player_of(command) and isinstance(value, int) and value >= len(draft.state.rows)
    return draft.handle_of(value) if is_new and draft.machine.rows[value][ALIVE] else None
