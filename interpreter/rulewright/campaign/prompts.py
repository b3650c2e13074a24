"""The question at which a step has stopped, as it is saved."""

from __future__ import annotations

from itertools import takewhile

from rulewright.campaign.draft import Draft
from rulewright.campaign.saved import ActionName, AnswerPrompt, Deed, OpenPrompt, PlayersPrompt, ThrowPrompt
from rulewright.campaign.throws import StepDice
from rulewright.dice import throwing
from rulewright.dice.faces import spelled_die
from rulewright.dice.sources import OutOfDice
from rulewright.dice.symbols import sides_in_words
from rulewright.dice.wording import pool_in_words
from rulewright.engines.play.story import tell
from rulewright.model import functions as fn
from rulewright.model.layout import Ref
from rulewright.model.types import TypeKind
from rulewright.runtime.answers import Unanswered
from rulewright.secrecy import audiences, purposes, redact

_SHOWN = ("say", "map", "grant", "revoke", "change", "new")  # the notes of what a player may have seen happen


def asked(draft: Draft, stop: Unanswered, deed: Deed) -> AnswerPrompt:
    (about, _), prompt, machine = stop.topic, stop.question, draft.machine
    choices = stop.choice_type.required.kind
    is_row = choices in (TypeKind.SHEET, TypeKind.HOLDING)
    shown: PlayersPrompt | None = None
    if revealed := redact.revealed(machine, stop):
        shown = {"text": revealed.text, "default": revealed.default, "choices": revealed.choices}
        if prompt.details:
            shown["has_details"] = revealed.has_details
        if revealed.several:
            shown["several"] = list(revealed.several)
    saved: AnswerPrompt = {
        "kind": "ask",
        "text": prompt.text,
        "type": prompt.type,
        "takes": prompt.takes,
        "optional": prompt.optional,
        "choices": list(prompt.choices),
        "labels": list(prompt.labels),
        "default": prompt.default,
        "default_label": prompt.default_label,
        "by": prompt.by,
        "refusal": "",
        "handles": [draft.handle_of(item) if is_row and item else None for item in stop.offered],
        "cells": [list(item) if choices is TypeKind.CELL and item else None for item in stop.offered],
        "for": draft.handle_of(stop.by) if stop.by else None,
        "secret": about.secret.value,
        "has_default": machine.asked.has_default,
        "shown": shown,
        "step": deed["step"],
        "order": deed["order"],
        "actor": deed["actor"],
        "trace": redact.told(machine, draft.handle_of),
    }
    if prompt.several:
        saved["several"] = list(prompt.several)
    if prompt.is_list:
        saved["ordered"] = prompt.ordered
    if prompt.details:
        saved["details"] = list(prompt.details)
    if choices is TypeKind.ACTION:
        saved["actions"] = [action and _action_name(draft, *action) for action in stop.offered]
    if isinstance((frame := machine.frames[-1]).key, fn.Action) and frame.owner:
        saved["during"], saved["about"] = _action_name(draft, frame.owner, frame.key.action), about.id
    return saved


def _action_name(draft: Draft, owner: Ref, index: int) -> ActionName:
    return {"of": draft.handle_of(owner), "id": draft.state.rules.actions[index].about.id}


def thrown(draft: Draft, lack: OutOfDice, dice: StepDice, deed: Deed) -> ThrowPrompt:
    """A throw that goes on, as when a die explodes, is asked for one die at a time."""
    assert lack.during
    (pool, depth), machine, given = lack.during, draft.machine, dice.used - dice.began
    sheet = machine.frames[-1].thrower
    whose = draft.handle_of(sheet) if sheet else None
    if dice.hands is None:  # every throw is asked of whoever began the step
        player = deed["actor"]
        shown = audiences.includes(redact.throw_audience(machine), draft.state.refs.get(player or "", True))
    else:
        player, shown = whose, dice.is_for_a_player()
    machine.trace.append(("say", depth, "", ""))  # a line in the throw's place, to learn whose rule it is
    line = tell(machine)[-1]
    machine.trace.pop()
    count = max(1, pool.size * (pool.die.digits or 1) - given)
    rule, die, throw = line.get("rule", ""), spelled_die(lack.die), throwing.spelled(pool)
    wanted = f"{count}{die}" if count > 1 else f"another {die}" if given else die
    name = "" if pool.hides_name and shown else pool.name
    plainly, purpose = pool_in_words(pool), " › ".join(filter(None, (purposes.purpose(machine, machine.frames), name)))
    prompt: ThrowPrompt = {
        "kind": "throw",
        "text": _asking_for(wanted, throw, ": ".join(filter(None, (rule, pool.name)))),
        "words": _asking_for(wanted, plainly, purpose),
        "plainly": plainly,
        "purpose": purpose,
        "throw": throw,
        "die": die,
        "count": count,
        "rule": rule,
        "secret": line.get("secret", ""),
        "for": player,
        "shown": shown,
        "whose": whose,
        "name": _name(draft, sheet),
        "within": purposes.rule_names(machine, machine.frames),
        "refusal": "",
        "step": deed["step"],
        "order": deed["order"],
        "actor": deed["actor"],
        "trace": redact.told(machine, draft.handle_of),
    }
    if pool.die.symbols:
        prompt["sides"] = sides_in_words(pool.die.symbols)
    return prompt


def _asking_for(wanted: str, throw: str, purpose: str) -> str:
    """`wanted` may be only a part of the `throw`."""
    rest = throw.removeprefix(f"{wanted}, ").removeprefix(f"1{wanted}, ")
    whole = f" ({rest})" if throw not in (wanted, f"1{wanted}") else ""
    return f"{wanted}{whole}{f' for {purpose}' if purpose else ''}?"


def _name(draft: Draft, sheet: Ref | None) -> str:
    """Of whose throw it is. A fight or the world is nobody."""
    return audiences.public_name(draft.machine, sheet) if sheet and draft.machine.is_someone(sheet) else ""


def has_given_away(draft: Draft, question: OpenPrompt) -> bool:
    """Whether the rules have read a secret since the last answer, and may have let it show.

    Even being asked a question can show it, unless the chosen action is only asking for its parameters.
    """
    machine, player = draft.machine, draft.state.refs.get(question["for"] or "")
    if not any(answered == machine.answered and few != player for few, answered in machine.consulted.items()):
        return False
    key = machine.frames[-1].key
    is_parameter = isinstance(key, fn.Action) and question.get("about") in machine.rules.actions[key.action].params
    since = takewhile(lambda note: note[0] != "answer", reversed(machine.trace))
    return not is_parameter or any(note[0] in _SHOWN for note in since)
