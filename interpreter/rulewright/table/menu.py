"""A question's choices as one viewer is offered them, and which of them an answer means.

A choice's value is its place among those that the viewer is shown, so that no gap tells of one that is hidden.
"""

from __future__ import annotations

import re

from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.campaign.saved import ActionName, AnswerPrompt
from rulewright.model import printed
from rulewright.model.layout import HOLDER
from rulewright.model.printed import folded
from rulewright.model.types import TypeKind
from rulewright.present.rewording import reworded
from rulewright.present.sheets.campaign import uses_left
from rulewright.table.fog import refuse_hidden_cell, without_places
from rulewright.table.messages import Choice, Control
from rulewright.table.offers import YES_OR_NO

_FIRST_SENTENCE = re.compile(r".*?[.!?](?= [A-Z]|$)|.*")


def control(view: PlayerView, asked: AnswerPrompt) -> Control:
    takes, positions = asked["takes"], _positions(view, asked)
    choices = [_choice(view, asked, position, number) for number, position in enumerate(positions, 1)]
    kind = takes if takes in (TypeKind.INT, TypeKind.CELL, TypeKind.DURATION, TypeKind.MAPPING) else "words"
    if "ordered" in asked:
        item: Control = {"kind": "cell" if any(asked["cells"]) else "words", "optional": False, "choices": choices}
        made: Control = {"kind": "list", "optional": asked["optional"], "item": item, "ordered": asked["ordered"]}
        several = (asked if view.is_referee else asked["shown"] or asked).get("several")
        return made | {"several": [several[0], min(several[1], len(choices))]} if several else made
    made = {"kind": kind, "optional": asked["optional"] and not any(_is_none(each["label"]) for each in choices)}
    if asked["choices"]:
        made["choices"] = choices
    elif takes == TypeKind.BOOL:
        made["choices"] = YES_OR_NO
    return made


def meant(view: PlayerView, asked: AnswerPrompt, value: object) -> str | None:
    """What to tell the rules. A player can answer only with what they were shown. The referee may type anything."""
    if value is None or (value == "none" and asked["optional"]):
        return None if value is None else "none"
    if "ordered" in asked and isinstance(value, list):
        return ", ".join(_one(view, asked, each) for each in value)
    if "ordered" in asked and not view.is_referee:
        raise refusal("that is not one of the choices")
    if asked["takes"] == TypeKind.CELL and not asked["choices"]:
        refuse_hidden_cell(view, value)
    if "ordered" in asked or not asked["choices"]:
        return _typed(value)
    return _one(view, asked, value)


def _one(view: PlayerView, asked: AnswerPrompt, value: object) -> str:
    """A choice goes by its value, its words, its sheet's handle or its cell."""
    typed, positions, labels = _typed(value), _positions(view, asked), asked["choices"]
    cell, words = printed.cell(typed), folded(typed)
    found = (
        [position for number, position in enumerate(positions, 1) if typed == f"#{number}"]
        or [position for position in positions if typed in (labels[position], asked["handles"][position])]
        or [position for position in positions if words == folded(labels[position])]
        or [position for position in positions if cell and (asked["cells"][position] or [])[:2] == [*cell[:2]]]
    )
    if not found:
        if view.is_referee:
            return typed
        raise refusal("that is not one of the choices")
    place = f"#{found[0] + 1}"
    return f"#0{place[1:]}" if place in labels else place  # words that look like a place come before the place


def _typed(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str | int) for part in parts):
        raise refusal("the request lacks a proper value")
    return ", ".join(map(str, parts))


def _positions(view: PlayerView, asked: AnswerPrompt) -> list[int]:
    """Of those that are shown, among all the choices. "None" is offered once."""
    shown = None if view.is_referee else asked["shown"]
    positions = shown["choices"] if shown else range(len(asked["choices"]))
    nones = [position for position in positions if _is_none(asked["choices"][position])]
    return [position for position in positions if position not in nones[1:]]


def _is_none(label: str) -> bool:
    return label.casefold() == "none"


def label(view: PlayerView, asked: AnswerPrompt, position: int) -> str:
    """A sheet goes by the name that it has on the page, which tells it from any other."""
    ref = view.state.refs.get(asked["handles"][position] or "")
    if ref in view.known:
        return view.name(ref)
    return asked["labels"][position] if "labels" in asked else reworded(view.rules, asked["choices"][position])


def _choice(view: PlayerView, asked: AnswerPrompt, position: int, number: int) -> Choice:
    choice: Choice = {"label": label(view, asked, position), "value": f"#{number}"}
    if cell := asked["cells"][position]:
        choice["cell"] = cell
    else:
        choice["handle"] = asked["handles"][position]
    has_details = "details" in asked and (view.is_referee or (asked["shown"] and asked["shown"].get("has_details")))
    detail = without_places(view, asked["details"][position]) if has_details else ""
    if "actions" in asked and (action := asked["actions"][position]):
        choice["action"], detail = action, detail or _about(view, action)
    return choice | {"detail": detail} if detail else choice


def _about(view: PlayerView, action: ActionName) -> str:
    """Its uses left, and the first sentence of its text or else of its holding's."""
    owner = view.state.refs.get(action["of"])
    if owner not in view.known or (index := view.kind(owner).actions.get(action["id"])) is None:
        return ""
    text = view.rules.actions[index].about.text
    if not text and view.state.rows[owner][HOLDER]:
        text = view.kind(owner).about.text
    sentence = _FIRST_SENTENCE.findall(" ".join(text.split()))[0]
    left = uses_left(view, owner, index)
    return ". ".join(filter(None, (left and left.brief, "" if "${" in sentence else sentence)))
