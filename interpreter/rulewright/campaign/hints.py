"""What the referee could type next: the calls on offer, and the words that may complete a step."""

from __future__ import annotations

import re
from contextlib import suppress

from rulewright.base.problems import Fault, suggest
from rulewright.campaign.actions import actions_of, availability
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.campaign.state import State
from rulewright.model import types as t
from rulewright.model.layout import ALIVE, Ref
from rulewright.model.rules import Kind, Routine
from rulewright.model.types import TypeKind

_STEP_WORDS = ("let", "new", "remove", "grant", "revoke", "wait", "start", "end", "spend", "refund", "emit", "roster")


def offers(state: State, sheet: str | None) -> list[tuple[str, str]]:
    """Each call as it is typed, with its group or why it is unavailable: the procedures, or a sheet's actions."""
    if sheet is None:
        routines = sorted(state.rules.procedures.values(), key=lambda routine: (not routine.group, routine.group))
        return [(_signature(routine), routine.group) for routine in routines]
    if sheet not in state.refs:
        raise Fault("unknown-name", f'there is no sheet "{sheet}"', suggest(sheet, state.refs))
    view, found = PlayerView(state, Viewer()), []
    for owner, action in actions_of(view, state.refs[sheet]):
        reason = availability(view, owner, action).why_not
        note = action.group if reason is None else f"not now: {reason}"
        found.append((f"{state.handles[owner]}.{_signature(action)}", note))
    return found


def completions(state: State, text: str) -> tuple[str, list[str]]:
    """The word that has been begun at the end of the text, and the words that it could be."""
    rules, path = state.rules, re.split(r"[^\w.]", text)[-1]
    *subject, begun = path.split(".")
    before = text.removesuffix(path)
    if subject:
        words = _members(state, subject)
    elif before.split()[-1:] == ["new"]:
        words = [word for word in rules.sheets if word != "world"]
    elif before.split() in (["start"], ["end"]):
        words = list(rules.periods)
    else:
        handles = (state.handles[ref] for ref in state.refs.values() if state.rows[ref][ALIVE])
        words = [*_parameters(state, before), *state.names, *handles, *rules.procedures, *rules.tables]
        words += [*rules.catalogs, *rules.roster, *rules.units, *rules.members, *_STEP_WORDS]
    return begun, [word for word in dict.fromkeys(words) if word.startswith(begun)]


def _parameters(state: State, before: str) -> list[str]:
    call = re.search(r"(new\s+)?(\w+)\((?:[^()]*,)?\s*$", before) or re.fullmatch(r"\s*()(\w+)\s(?:.*\s)?", before)
    if call and call[1] and call[2] in state.rules.sheets:
        return [f"{word}=" for word in state.rules.sheets[call[2]].filling]
    routine = state.rules.procedures.get(call[2]) if call else None
    return [f"{word}=" for word in routine.params] if routine else []


def _members(state: State, subject: list[str]) -> list[str]:
    rules, (root, *rest) = state.rules, subject
    if not rest and root in ("roster", "options", "maps") and root not in state.names:
        return list(getattr(rules, root))
    with suppress(LookupError):
        if root in state.names or root in state.refs:
            type, ref = state.names.get(root) or (t.SHEET, state.refs[root])
            kind = _kind(state, ref) if ref and type.required.kind in (TypeKind.SHEET, TypeKind.HOLDING) else None
        else:
            kind = rules.catalogs[root] if root in rules.catalogs else rules.kind_of(rules.roster[root][1])
        for word in rest:
            kind = kind and _member(state, kind, word)
        if kind and kind.entries:
            return list(kind.entries)
        if kind:
            held = [word for word, catalog in rules.catalogs.items() if t.fits(kind.type, catalog.holder)]
            return [*kind.fields, *kind.actions, *held]
    return []


def _member(state: State, kind: Kind, word: str) -> Kind | None:
    rules = state.rules
    if word in kind.entries:
        return rules.kinds[kind.entries[word]]
    if word in kind.fields:
        type = kind.fields[word].type.required
        return rules.kind_of(type) if type.kind in (TypeKind.SHEET, TypeKind.HOLDING) else None
    return rules.catalogs[word]


def _kind(state: State, ref: Ref) -> Kind:
    return state.rules.kinds[state.kinds[ref]]


def _signature(routine: Routine) -> str:
    params = (word if param.required else f"[{word}]" for word, param in routine.params.items())
    return f"{routine.about.id}({', '.join(params)})"
