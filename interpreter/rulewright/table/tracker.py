"""The turn tracker: each fight as one viewer sees it, with the presses that carry it on."""

from __future__ import annotations

from rulewright.campaign.commands import calling
from rulewright.campaign.fights import FightStatus
from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.campaign.saved import CallCommand
from rulewright.checker.display.fights import takes_fight
from rulewright.present.sheets.status import in_words
from rulewright.table.messages import FightPanel, Offer
from rulewright.table.offers import offer


def panels(view: PlayerView) -> list[FightPanel]:
    return [_panel(view, fight) for fight in _known(view)]


def starters(view: PlayerView) -> list[Offer]:
    words = (kind.fight.start for kind in view.rules.sheets.values() if kind.fight and view.is_referee)
    return [offer(view.rules.procedures[word]) for word in dict.fromkeys(words) if word]


def press(view: PlayerView, handle: str, ending: bool) -> tuple[CallCommand, str | None]:
    """The call that takes a fight's next turn or ends it, and the handle of the sheet that a player makes it for."""
    fight = _found(view, handle)
    if not (word := _end(view, fight) if ending else _turn(view, fight)):
        raise refusal("that is not yours to press just now")
    routine = view.rules.procedures[word]
    arguments = {next(iter(routine.params)): handle} if takes_fight(routine, view.kind(fight.ref)) else {}
    return calling(word, arguments, None), None if view.is_referee else view.state.handles[fight.acting[0]]


def starts_playable(view: PlayerView, word: str) -> bool:
    """Whether this procedure starts a fight that the viewer may have played on."""
    fights = (kind.fight for kind in view.rules.sheets.values() if kind.fight)
    return view.is_referee and any(keys.play and keys.start and keys.start == word for keys in fights)


def vet_playing_on(view: PlayerView, handle: str) -> None:
    fight = _found(view, handle)
    if fight.is_over:
        raise refusal("that fight is over")
    if not fight.keys.play:
        hint = 'give its "fight" keys a "turn" or a "play", as docs/display.md shows'
        raise refusal("the rules do not say how this fight goes on", hint)


def _found(view: PlayerView, handle: str) -> FightStatus:
    fight = next((fight for fight in _known(view) if view.state.handles[fight.ref] == handle), None)
    if fight is None:
        raise refusal("that fight is no longer on")
    return fight


def _known(view: PlayerView) -> list[FightStatus]:
    return [fight for fight in view.fights if fight.ref in view.known]


def _panel(view: PlayerView, fight: FightStatus) -> FightPanel:
    handles, turn = view.state.handles, view.rules.procedures.get(fight.keys.turn)
    return {
        "handle": handles[fight.ref],
        "order": [handles[ref] for ref in fight.order if ref in view.known],
        "acting": [handles[ref] for ref in fight.acting if ref in view.known],
        "round": fight.round,
        "over": fight.is_over,
        "winner": in_words(view, fight.keys.winner, fight.winner),
        "asks": bool(turn and turn.gives_turns),
        "may_turn": bool(_turn(view, fight)),
        "may_end": bool(_end(view, fight)),
        "may_forecast": view.is_referee and bool(fight.keys.play) and not fight.is_over,
    }


def _turn(view: PlayerView, fight: FightStatus) -> str:
    """A player may take, or pass on, a turn that is theirs alone."""
    is_theirs = view.is_referee or (fight.acting and all(map(view.owns, fight.acting)))
    return fight.keys.turn if is_theirs and not fight.is_over else ""


def _end(view: PlayerView, fight: FightStatus) -> str:
    return fight.keys.end if view.is_referee else ""
