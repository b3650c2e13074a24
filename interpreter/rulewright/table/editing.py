"""The referee's own forms: correcting a value, making a sheet and giving a holding."""

from __future__ import annotations

from functools import partial
from typing import Any

from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.model import types as t
from rulewright.model.rules import Field, Kind, Rules
from rulewright.present.sheets.view import is_bookkeeping
from rulewright.table.messages import Creatable, Input, Makeable, ReadyMade, StoredValue
from rulewright.table.offers import as_given, control

_BOOKKEEPING = "Bookkeeping"


def stored(view: PlayerView, of: str, word: str) -> StoredValue:
    field = _stored(view.kind(view.find(of)), word)
    value = view.state.rows[view.find(of)][field.slot]
    return {"type": control(view, field.type), "value": as_given(view, value, field.type)}


def became(view: PlayerView, of: str, word: str, given: Any) -> str:
    """What a correction came to."""
    ref = view.state.refs.get(of)
    if ref not in view.living():
        return ""  # a trigger has removed it
    field = _stored(view.kind(ref), word)
    value = view.state.rows[ref][field.slot]
    now = f"{view.name(ref)}: {field.about.label} is now {view.words(value, field.type) or 'empty'}"
    is_cut_short = isinstance(given, int) and value != given
    return f"{now}, since {given} is past its limits." if is_cut_short else f"{now}."


def makeable(view: PlayerView) -> Makeable:
    """A ready-made sheet that is in the game already can be copied."""
    rules = view.rules
    kinds = sorted((kind for word, kind in rules.sheets.items() if word != "world"), key=partial(_unlikeliness, rules))
    places = {kind.type: place for place, kind in enumerate(kinds)}
    labels = {kind.type: kind.about.label for kind in kinds}
    ready = [
        (word, *pair, joined) for (word, pair), joined in zip(rules.roster.items(), view.state.roster, strict=True)
    ]
    ready.sort(key=lambda each: (not each[1].shown, places.get(each[2], len(kinds)), each[1].label.casefold()))
    roster: list[ReadyMade] = [
        {
            "name": f"another {about.label}" if joined else about.label,
            "step": f"copy(roster.{word})" if joined else f"let {_free_name(view, word)} = roster.{word}",
            "group": labels.get(type, _BOOKKEEPING) if about.shown else _BOOKKEEPING,
        }
        for word, about, type, joined in ready
    ]
    shown = ((kind, _BOOKKEEPING if is_bookkeeping(kind) else "Sheets") for kind in kinds if kind.about.shown)
    return {
        "roster": roster,
        "kinds": [_creatable(view, kind, kind.about.id, kind.about.label, group) for kind, group in shown],
    }


def grantable(view: PlayerView, of: str) -> list[Creatable]:
    """Catalogs of badges come first, since those come and go in play, and the rest as they are written."""
    holder, rules = view.kind(view.find(of)), view.rules
    catalogs = [catalog for catalog in rules.catalogs.values() if t.fits(holder.type, catalog.holder)]
    catalogs.sort(key=lambda catalog: -len(holder.display.badges & {*catalog.family}) / len(catalog.family))
    shown, rest = [], []
    for catalog in catalogs:
        for entry in sorted(rules.entries(catalog), key=lambda entry: entry.about.label.casefold()):
            word, name, group = ".".join(entry.type.path), entry.about.label, catalog.about.label
            if entry.about.shown and catalog.about.shown:
                shown.append(_creatable(view, entry, word, name, group))
            else:
                rest.append(_creatable(view, entry, word, f"{group}: {name}", _BOOKKEEPING))
    return shown + rest


def _unlikeliness(rules: Rules, kind: Kind) -> tuple[object, ...]:
    """What is added most is someone with a name, who can act and be hurt, and is more than a base for others."""
    is_base = len(kind.family) > 1 and all(type != kind.type for _, type in rules.roster.values())
    lacks = ("name" not in kind.fields, not kind.actions, not kind.display.bars)
    return is_bookkeeping(kind), sum(lacks), is_base and not is_bookkeeping(kind)


def _free_name(view: PlayerView, word: str) -> str:
    return word if word not in view.state.names else _free_name(view, word + "_")


def _creatable(view: PlayerView, kind: Kind, word: str, name: str, group: str) -> Creatable:
    name_field = kind.named_by or kind.fields.get("name")
    wanted = (f for f in kind.fields.values() if f.role == "stored" and (f.required or f is name_field))
    params = [_input(view, field) for field in wanted]
    return {"id": word, "name": name, "group": group, "text": kind.about.text, "params": params}


def _input(view: PlayerView, field: Field) -> Input:
    about, type = field.about, control(view, field.type)
    return {"id": about.id, "name": about.label, "text": about.text, "required": field.required, "type": type}


def _stored(kind: Kind, word: str) -> Field:
    if word not in kind.fields or kind.fields[word].role != "stored":
        raise refusal("that is not a stored value")
    return kind.fields[word]
