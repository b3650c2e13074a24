"""What a viewer may do, and the form that each action and procedure has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from rulewright.base.problems import Fault
from rulewright.campaign.actions import actions_of, availability
from rulewright.campaign.player_view import PlayerView, SecretAccess, refusal
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.kept import FACES, die_of
from rulewright.model.layout import HOLDER, Ref
from rulewright.model.printed import folded
from rulewright.model.rules import Param, Routine, Rules, Secrecy
from rulewright.model.types import TypeKind
from rulewright.present.sheets.campaign import uses_left
from rulewright.runtime.answers import Unanswered
from rulewright.runtime.format import action_name, as_text
from rulewright.table.fog import refuse_hidden_cell, without_places
from rulewright.table.messages import Choice, Control, Input, Offer
from rulewright.values.mappings import are_pairs

YES_OR_NO: list[Choice] = [{"value": value, "label": as_text(value)} for value in (True, False)]
# A menu cannot send one of these back.
_UNLISTED = (TypeKind.ACTION, TypeKind.RECORD, TypeKind.LIST, TypeKind.MAPPING, TypeKind.RANGE)
_MOST_LISTED = 200
_MOST_NUMBERS = 20  # more are quicker to type than to find
_MOST_NESTED = 2  # a record may hold others like itself, and its form has to end


def procedures(view: PlayerView) -> list[Offer]:
    return [_shared_offer(routine) for routine in _on_offer(view) if not is_creator(view, routine)]


def creators(view: PlayerView) -> list[Offer]:
    return [offer(routine) for routine in _on_offer(view) if is_creator(view, routine)]


def is_creator(view: PlayerView, routine: Routine) -> bool:
    """Whether it is a procedure by which this viewer makes a character of their own."""
    gives = routine.gives or t.NOTHING
    return not view.is_referee and gives.required.kind is TypeKind.SHEET and is_everyones(routine)


def _on_offer(view: PlayerView) -> list[Routine]:
    return [routine for routine in _in_order(view.rules) if _is_offered(view, routine, None)]


@lru_cache(maxsize=8)
def _in_order(rules: Rules) -> list[Routine]:
    """As written, but for the group that most often has sheets choose actions: turns are what is pressed most."""
    as_written = sorted(rules.routines(), key=lambda routine: routine.about.place[:2])
    turns = Counter(each.group for each in as_written if each.group and each.gives_turns)
    leading = [group for group, _ in turns.most_common(1)]
    return sorted(as_written, key=lambda routine: routine.group not in leading)


def actions(view: PlayerView, sheet: Ref) -> list[Offer]:
    found = []
    for owner, action in actions_of(view, sheet):
        if _is_offered(view, action, owner):
            card = offer(action)
            card["of"] = view.state.handles[owner]
            if owner != sheet:
                card["name"] = action_name(view.name(owner), card["name"])
            reason, card["in_turn"] = availability(view, owner, action)
            card["uses"], card["unavailable"] = _uses(view, owner, action.index), _worded(view, reason)
            found.append(card)
    return found


def _uses(view: PlayerView, owner: Ref, index: int) -> str:
    left = uses_left(view, owner, index)
    return left.brief if left else ""


def offered(view: PlayerView, name: str, of: str | None) -> Routine:
    """Refuses whatever is not offered to this viewer."""
    owner = view.find(of) if of else None
    index = view.kind(owner).actions.get(name) if owner else None
    routine = view.rules.routine(name) if not owner else None if index is None else view.rules.actions[index]
    if routine is None or not _is_offered(view, routine, owner):
        raise refusal("that is not on offer to you")
    return routine


def permit(view: PlayerView, name: str, of: str | None, arguments: Mapping[str, Any]) -> str | None:
    """Refuses a call that the viewer may not make. Gives the handle of the sheet that a player makes it for."""
    routine = offered(view, name, of)
    if view.is_referee:
        return None
    for word, value in arguments.items():
        if word not in routine.params or not _is_open(view, routine.params[word]):
            raise refusal("that is not on offer to you")
        _vet(view, value, routine.params[word].type)
    if of:
        owner = view.find(of)
        if reason := _worded(view, availability(view, owner, routine).why_not):
            raise refusal(reason)
        return view.state.handles[view.state.rows[owner][HOLDER] or owner]
    if subject := routine.subject:
        given = arguments.get(subject)
        handles = given if isinstance(given, list) else [given]
        if not (given and all(view.owns(view.find(handle)) for handle in handles)):
            raise refusal("you can act only for your own sheets")
        return str(handles[0])
    return next(iter(view.viewer.sheets or ()), None)


def form(view: PlayerView, name: str, of: str | None) -> list[Input]:
    """An action asks for whatever is left blank, with the choices that its earlier answers lead to."""
    routine = offered(view, name, of)
    inputs = [_input(view, routine, param, of) for param in routine.params.values() if _is_open(view, param)]
    if of and inputs and inputs[0]["id"] == next(iter(routine.params)):
        _narrow(view, routine, view.find(of), inputs[0])
    for later in inputs[1:] if of else ():
        _narrow_later(view, routine, view.find(of or ""), later)
    return inputs


def _input(view: PlayerView, routine: Routine, param: Param, of: str | None) -> Input:
    is_subject = not (of or view.is_referee) and param.about.id == routine.subject
    accepted = control(view, param.type, is_subject)
    if "ordered" in accepted:
        accepted["ordered"] = param.is_ordered
    if not of and (listed := _listed(view, routine, param)) is not None:
        if is_subject:
            own = [choice["value"] for choice in accepted.get("item", accepted).get("choices", listed)]
            listed = [choice for choice in listed if choice["value"] in own]
        _restrict(accepted, param, listed, _how_many(view, routine, param))
    default = _fixed_default(view, param)
    blank = "as the rules say" if not param.required else "ask me next" if of else ""
    return {
        "id": param.about.id,
        "name": param.about.label,
        "text": _plain(param.about.text),
        "required": is_subject or (param.required and not of),
        "blank": "" if default == "" and param.type.kind is TypeKind.TEXT else blank,
        "type": accepted,
        "default": default,
    }


def _restrict(accepted: Control, param: Param, choices: list[Choice], several: tuple[int, int] | None) -> None:
    (accepted["item"] if param.is_several else accepted)["choices"] = choices
    if param.is_several:
        accepted["ordered"] = param.is_ordered
    if several:
        accepted["several"] = [max(0, several[0]), min(several[1], len(choices))]


def control(view: PlayerView, type: t.Type, own: bool = False, depth: int = 0) -> Control:
    """With `own`, only the viewer's own sheets and holdings are among its choices. It is inside `depth` records."""
    rules, inner = view.rules, type.required
    data: Control = {"kind": inner.kind, "optional": type.kind is TypeKind.OPTIONAL}
    values: Any
    match inner.kind:
        case TypeKind.LIST:
            data["item"] = control(view, inner.inner, own, depth)
            return {**data, "ordered": True} if "choices" in data["item"] else data
        case TypeKind.MAPPING:
            return {**data, "pair": [control(view, part, depth=depth) for part in inner.contents]}
        case TypeKind.RECORD:
            fields = rules.records[inner.path].fields.values()
            if depth < _MOST_NESTED and all(_is_open(view, field) for field in fields):
                data["fields"] = [_part(view, field, depth + 1) for field in fields]
            return data
        case TypeKind.BOOL:
            return {**data, "choices": YES_OR_NO}
        case TypeKind.CHOICE:
            values = inner.path
        case TypeKind.SHEET | TypeKind.HOLDING:
            fitting = (ref for ref in view.living() if t.fits(view.kind(ref).type, inner))
            values = [ref for ref in fitting if not own or view.owns(ref)]
        case TypeKind.ENTRY:
            values = [index for index in rules.family(inner) if len(rules.kinds[index].type.path) > 1]
        case TypeKind.MAP:
            values = [word for word, m in rules.maps.items() if t.fits(m.gives, inner.inner) and view.allows(m.about)]
        case _:
            return data
    return {**data, "choices": _choices(view, values, inner)}


def _part(view: PlayerView, field: Param, depth: int) -> Input:
    about, type = field.about, control(view, field.type, depth=depth)
    return {"id": about.id, "name": about.label, "text": _plain(about.text), "required": True, "type": type}


def as_given(view: PlayerView, value: Any, type: t.Type) -> Any:
    """A value as a form sends it."""
    type = type.required
    if value is None or type.kind in (TypeKind.INT, TypeKind.BOOL, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.MAP):
        return value
    match type.kind:
        case TypeKind.LIST:
            return [as_given(view, item, type.inner) for item in value]
        case TypeKind.MAPPING:
            return [[as_given(view, key, type.keys), as_given(view, item, type.inner)] for key, item in value]
        case TypeKind.SHEET | TypeKind.HOLDING:
            return view.state.handles[value]
        case TypeKind.ENTRY:
            return ".".join(view.rules.kinds[value].type.path)
        case TypeKind.CELL:
            return ", ".join(map(str, value if value[2] else value[:2]))
        case TypeKind.THROW:
            return f"{' '.join(map(str, value[FACES])) or 'nothing'} on {die_of(value)}"
        case TypeKind.RECORD:
            fields = zip(view.rules.records[type.path].fields.items(), value, strict=True)
            return {word: as_given(view, part, field.type) for (word, field), part in fields}
        case TypeKind.RANGE:
            return f"{value.start}..{value.stop - 1}"
    return str(value) if type.kind is TypeKind.NUMBER else view.words(value, type)


def _choices(view: PlayerView, values: Any, type: t.Type, details: Mapping[Any, str] = {}) -> list[Choice]:
    found = []
    if type.kind is TypeKind.SHEET and all(view.rules.kinds[index].fight for index in view.rules.family(type)):
        going_on = {fight.ref for fight in view.fights if not fight.is_over}
        values = sorted(values, key=lambda ref: (ref not in going_on, -ref))  # a form starts on the latest that is on
    for value in values:
        with suppress(SecretAccess):
            choice: Choice = {"value": as_given(view, value, type), "label": view.words(value, type)}
            if type.kind is TypeKind.HOLDING:
                choice["label"] += f" ({view.name(view.state.rows[value][HOLDER])})"
            elif type.kind is TypeKind.SHEET:
                choice["handle"] = choice["value"]
            elif type.kind is TypeKind.CELL and value:
                choice["cell"] = list(value)
            if detail := details.get(value):
                choice["detail"] = without_places(view, detail)
            found.append(choice)
    return found


def offer(routine: Routine) -> Offer:
    about, has_odds = routine.about, routine.gives not in (None, t.NOTHING)
    has_odds = has_odds and (routine.gives or t.NOTHING).required.kind not in (TypeKind.SHEET, TypeKind.HOLDING)
    return {
        "id": about.id,
        "of": None,
        "name": about.label,
        "text": about.text,
        "group": routine.group,
        "odds": has_odds,
        "aim": routine.aim.param if routine.aim else None,
    }


# A large game has hundreds of procedures, which every seat's state lists after every move.
_shared_offer = lru_cache(maxsize=2048)(offer)


def is_everyones(routine: Routine) -> bool:
    """Whether it is a procedure for players that is done for no sheet."""
    return routine.by == "players" and not isinstance(routine.key, fn.Action) and not routine.subject


def _is_offered(view: PlayerView, routine: Routine, owner: Ref | None) -> bool:
    if routine.reacts or not (routine.about.shown or routine.group):
        return False
    is_theirs = routine.by == "players" and (view.owns(owner) if owner else bool(view.own) or is_everyones(routine))
    return view.is_referee or (is_theirs and view.allows(routine.about, owner))


def _is_open(view: PlayerView, param: Param) -> bool:
    return view.is_referee or param.about.secret is not Secrecy.REFEREE


def _vet(view: PlayerView, value: Any, type: t.Type) -> None:
    """A player gives only what their form could have offered."""
    accepted = control(view, type)
    if type.required.kind is TypeKind.CELL:
        refuse_hidden_cell(view, value)
    if isinstance(value, list) and "item" in accepted:
        for item in value:
            _vet(view, item, type.required.inner)
    elif "pair" in accepted and are_pairs(value):
        for key, item in value:
            _vet(view, key, type.required.keys)
            _vet(view, item, type.required.inner)
    elif "fields" in accepted and isinstance(value, dict):
        for word, field in view.rules.records[type.required.path].fields.items():
            _vet(view, value.get(word), field.type)
    elif value is not None and (
        isinstance(value, dict)
        or "item" in accepted
        or "pair" in accepted
        or ("choices" in accepted and not any(_means(value, choice, type) for choice in accepted["choices"]))
    ):
        raise refusal("that is not one of the choices")


def _means(value: Any, choice: Choice, type: t.Type) -> bool:
    is_member = type.required.kind is TypeKind.CHOICE and isinstance(value, str)
    return folded(value) == folded(choice["value"]) if is_member else bool(value == choice["value"])


def _worded(view: PlayerView, reason: str | None) -> str | None:
    return reason and without_places(view, reason.replace("_", " "))


def _narrow(view: PlayerView, routine: Routine, owner: Ref, first: Input) -> None:
    """Starts the action on a scratch machine, to hear what it offers for its first parameter."""
    view.machine = view.new_machine()
    view.machine.attended = True
    try:
        view.call(routine.key, owner, *[c.Blank.ASKED] * len(routine.params))
    except Unanswered as stop:
        text = without_places(view, stop.question.text)
        first["text"] = text if first["text"] or routine.params[first["id"]].about.text else ""
        param, type = routine.params[first["id"]], stop.choice_type.required
        if stop.offered and type.kind not in _UNLISTED and stop.question.is_list == param.is_several:
            details = dict(zip(stop.offered, stop.question.details, strict=False))
            _restrict(first["type"], param, _choices(view, stop.offered, type, details), stop.question.several)
            first["required"] = param.required
    except (Fault, SecretAccess):
        pass  # the form stays as wide as the type, and the action itself will say what is wrong


def _narrow_later(view: PlayerView, routine: Routine, owner: Ref, later: Input) -> None:
    """Lists what is offered for a choice or a few numbers, if that is the same whatever is chosen before it."""
    param = routine.params[later["id"]]
    earlier = list(routine.params.values())[: list(routine.params).index(later["id"])]
    most = {TypeKind.INT: _MOST_NUMBERS, TypeKind.CHOICE: _MOST_LISTED}.get(param.type.kind)
    if not most or not param.stands_alone or any(each.required for each in earlier):
        return
    view.machine = view.new_machine()
    view.machine.attended = True
    blanks = [c.Blank.MISSING] * len(earlier) + [c.Blank.ASKED] * (len(routine.params) - len(earlier))
    try:
        view.call(routine.key, owner, *blanks)
    except Unanswered as stop:
        if stop.topic[0] == param.about and 0 < len(stop.offered) <= most:
            details = dict(zip(stop.offered, stop.question.details, strict=False))
            later["type"]["choices"] = _choices(view, stop.offered, param.type, details)
    except (Fault, SecretAccess):
        pass  # it stays as wide as its type


def _listed(view: PlayerView, routine: Routine, param: Param) -> list[Choice] | None:
    """A procedure's `from`, if it is known beforehand, is short enough for a menu, and comes of no secret."""
    key, type = fn.Choices(routine.about.id, param.about.id), param.type.required
    type = type.inner.required if param.is_several else type
    if key not in view.rules.functions or type.kind in _UNLISTED:
        return None
    with suppress(Fault, SecretAccess):
        if len(values := view.call(key)) <= _MOST_LISTED:
            return _choices(view, values, type, _details(view, fn.Detail(key.procedure, key.param), values))
    return None


def _details(view: PlayerView, key: fn.Detail, values: Any) -> dict[Any, str]:
    """A choice goes without one that comes of a secret."""
    found = {}
    for value in values if key in view.rules.functions else ():
        with suppress(Fault, SecretAccess):
            found[value] = view.call(key, value)
    return found


def _how_many(view: PlayerView, routine: Routine, param: Param) -> tuple[int, int] | None:
    with suppress(Fault, SecretAccess):
        if (key := fn.HowMany(routine.about.id, param.about.id)) in view.rules.functions:
            count = view.call(key)
            return count.start, count.stop - 1
    return None


def _fixed_default(view: PlayerView, param: Param) -> str | None:
    with suppress(SecretAccess):
        return param.default and view.words(param.default.value, param.type)
    return None


def _plain(text: str) -> str:
    return "" if "${" in text else text
