"""The open question's panel, for one viewer."""

from __future__ import annotations

from rulewright.campaign.inputs import Inputs
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.campaign.saved import AnswerPrompt, OpenPrompt
from rulewright.model.types import TypeKind
from rulewright.present.rewording import reworded
from rulewright.runtime.format import as_worded
from rulewright.table import menu, real_dice
from rulewright.table.fog import without_hidden_cells, without_places
from rulewright.table.log import REFUSED, story, title
from rulewright.table.messages import AimedAction, PromptPanel, Seat

_MOST_RULES = 4


def panel(view: PlayerView, asked: OpenPrompt, attempt: Inputs) -> PromptPanel:
    asked = without_hidden_cells(view, asked)
    sheet = view.state.refs.get(asked["for"] or "")
    is_theirs = bool(sheet and asked.get("shown"))
    creator = asked.get("player") if asked.get("shown") else None  # their character is not yet part of the game
    referee = "referee" if view.is_referee else "the referee"
    made: PromptPanel = {
        "title": title(view, asked),
        "story": story(view, asked["trace"]),
        "by": creator or (view.name(sheet) if sheet in view.known and is_theirs else referee),
        "yours": view.is_referee or creator == view.viewer.name or (is_theirs and sheet in view.own),
    }
    if is_theirs and sheet in view.known:
        made["for"] = asked["for"]
    throws = real_dice.throws(view.viewer, attempt)
    backable, cancellable = _may_back(view.viewer, asked, attempt), _may_cancel(view.viewer, attempt)
    if made["yours"] or throws or backable or cancellable:
        made |= {"id": attempt.asked_at, "throws": throws, "backable": backable, "cancellable": cancellable}
    if not made["yours"]:
        return made
    made |= {
        "kind": asked["kind"],
        "refusal": reworded(view.rules, _refusal(view, asked)),
        "for": asked["for"] if view.is_referee or creator or sheet in view.known else None,  # its kind may be secret
        "whose": "",
        "aim": None,
    }
    if asked["kind"] == "throw":
        if view.state.refs.get(asked.get("whose") or "") in view.known:
            made |= {"for": asked["whose"], "whose": asked["name"]}
        made["within"] = asked.get("within", [])[-_MOST_RULES:]
        if "sides" in asked:
            made["sides"] = asked["sides"]
        return made | {"text": asked.get("words", asked["text"]), "die": asked["die"], "count": asked["count"]}
    text, default = asked["text"], asked["default"]
    if not view.is_referee and (shown := asked["shown"]):
        text, default = shown["text"], shown["default"]
    if asked["takes"] == TypeKind.BOOL:
        default = default and as_worded(default)
    elif default in asked["choices"]:
        default = menu.label(view, asked, asked["choices"].index(default))
    elif default:
        guessed = default if asked["takes"] == TypeKind.TEXT else reworded(view.rules, default)
        default = asked.get("default_label") or guessed
    made |= {"text": text, "default": default, "type": menu.control(view, asked), "leavable": asked["has_default"]}
    return made | {"aim": _aim(view, asked)}


def _may_back(viewer: Viewer, asked: OpenPrompt, attempt: Inputs) -> bool:
    """A player may take back an answer of their own, until it has led to a throw or may have shown a secret."""
    if viewer.is_referee:
        return bool(attempt.stops) and not attempt.ahead
    if not (attempt.replies and attempt.stops and asked.get("fresh")):
        return False
    last = attempt.replies[-1]
    return last["by"] == viewer.name and not last["faces"] and last["at"] == attempt.stops[-1]


def _may_cancel(viewer: Viewer, attempt: Inputs) -> bool:
    return viewer.is_referee or (attempt.starter == viewer.name and not attempt.committed)


def _aim(view: PlayerView, asked: AnswerPrompt) -> AimedAction | None:
    during = asked.get("during")
    if not during or (owner := view.state.refs.get(during["of"])) not in view.known:
        return None
    index = view.kind(owner).actions.get(during["id"])
    aim = None if index is None else view.rules.actions[index].aim
    is_aimed = aim and aim.param == asked["about"] and (view.is_referee or view.owns(owner))
    return {"of": during["of"], "name": during["id"]} if is_aimed else None


def _refusal(view: PlayerView, asked: OpenPrompt) -> str:
    """Why the last answer was not taken, if it was not."""
    if view.is_referee or not asked["refusal"]:
        return asked.get("reason", asked["refusal"])
    shown = asked["shown"] if asked["kind"] == "ask" else None
    return without_places(view, shown.get("refusal", "") if shown else "") or REFUSED


def asked_player(asked: OpenPrompt, seats: list[Seat]) -> str:
    """The name of the seated player whose question it is, if it is one's."""
    if not asked.get("shown"):
        return ""
    return asked.get("player") or next((seat["name"] for seat in seats if asked["for"] in seat["sheets"]), "")
