"""Saves what was played: as an action in the history, or as the open question."""

from __future__ import annotations

import json
from copy import copy
from typing import Any, NamedTuple

from rulewright.campaign.creating import player_of
from rulewright.campaign.draft import Draft
from rulewright.campaign.inputs import Inputs, read_inputs
from rulewright.campaign.journal import Journal, vet_trace
from rulewright.campaign.running import Played, play
from rulewright.campaign.saved import AnswerPrompt, Deed, OpenPrompt, SavedType
from rulewright.campaign.store import to_text
from rulewright.campaign.values import plain
from rulewright.engines.play.lines import Line, Seen
from rulewright.model import printed
from rulewright.model.types import TypeKind


class Outcome(NamedTuple):
    """It has a `question` if it stopped to ask, and its `number` in the history if it was added there."""

    result: Any
    trace: list[Line]
    question: OpenPrompt | None = None
    number: int | None = None
    seed: int | None = None
    seen: Seen = False  # of the result
    dropped: str = ""  # what had been given ahead and proved wrong, and why
    gives: SavedType | None = None  # the type of the result


def keep(journal: Journal, played: Played, words: str, merging: bool = False) -> Outcome:
    inputs, number = played.inputs, None
    seed = inputs.seed if played.faces and (inputs.then == "throw" or None in inputs.dice) else None
    if played.question:
        inputs = inputs._replace(asked_at=int(journal.store.note("revision", 0)) + 1)
    journal.store.set_note("open", played.question and {"attempt": inputs._asdict(), "question": played.question})
    journal.asking = (journal.state.census, to_text(inputs), played.draft) if played.question else None
    if played.changes is not None:
        deed: Deed = {"step": words, "order": inputs.order, "actor": inputs.actor}
        if played.is_private:
            deed["private"] = True
        number = journal.record(
            deed,
            played.changes,
            trace=played.trace,
            seed=seed,
            dice=played.faces,
            answers=inputs.answers,
            result=plain(played.result),
            gives=played.gives,
            seen=played.seen,
            merging=merging,
        )
        if played.character:
            journal.seat(player_of(inputs.order), played.character)
        if any(reply["faces"] for reply in inputs.replies):  # only one action's are kept, so that saves stay small
            attempt = inputs._replace(reopened=0)._asdict()
            journal.store.set_note("typed throws", {"number": number, "faces": played.faces, "attempt": attempt})
    return Outcome(played.result, played.trace, played.question, number, seed, played.seen, gives=played.gives)


def waiting_in(journal: Journal) -> tuple[Inputs, OpenPrompt] | None:
    """Its trace can be long, so it is read again only when its text has changed."""
    with journal.consulting():
        text = journal.store.note_text("open")
        if not journal.waiting or journal.waiting[0] != text:
            if not (text and (saved := json.loads(text))):
                return None
            journal.waiting = text, read_open(saved)
        inputs, question = journal.waiting[1]
        return inputs, copy(question)


def draft_of(journal: Journal, inputs: Inputs) -> Draft | None:
    """How far the open step has got. It is played again only if it or the game has changed since it was last played."""
    census, text = journal.state.census, to_text(inputs)
    if not journal.asking or journal.asking[:2] != (census, text):
        journal.asking = census, text, play(journal.state, journal.commands.ready(inputs.order), inputs).draft
    return journal.asking[2]


def newest_attempt(journal: Journal) -> Inputs | None:
    """What was given for the newest action, if its throws were asked for. An undone action's number is used again."""
    with journal.consulting():
        saved = journal.store.note("typed throws")
        if not saved or saved["number"] != journal.done():
            return None
        inputs, (entry,) = read_inputs(saved["attempt"]), journal.entries(saved["number"], saved["number"])
        is_same = (entry["order"], entry["dice"], entry["answers"]) == (inputs.order, saved["faces"], inputs.answers)
        return inputs if is_same else None


def read_open(saved: Any) -> tuple[Inputs, OpenPrompt]:
    """An open question as it was saved."""
    inputs = read_inputs(saved["attempt"])
    question: OpenPrompt = saved["question"]
    vet_trace(question["trace"])
    match saved["attempt"]["order"], saved["question"]:
        case (
            {"step": str()}
            | {"call": str(), "of": str() | None, "arguments": dict()}
            | {"set": str(), "on": str(), "value": _}
            | {"bar": str(), "on": str(), "change": int()}
            | {"put": list(), "on": str()}
            | {"lay_out": str(), "on": str()}
            | {"new": str(), "values": dict()}
            | {"grant": str(), "to": str(), "values": dict(), "time": str() | None},
            {"kind": "throw", "text": str(), "step": str(), "count": int(), "die": str()}
            | {"kind": "ask", "text": str(), "step": str(), "type": str(), "choices": list(), "by": str()},
        ):
            if question["kind"] == "ask":
                question = _completed(question)
            return inputs, question
    raise ValueError("its open question cannot be read")


def _completed(prompt: AnswerPrompt) -> AnswerPrompt:
    """The first release saved a question's type and its cells in words alone."""
    if "takes" in prompt:
        return prompt | {"takes": TypeKind(prompt["takes"]).value}  # which refuses one that is damaged
    words = prompt["type"].removesuffix(" or none")
    takes = next((kind for kind in TypeKind if words.partition(" of ")[0] == kind.value), TypeKind.TEXT)
    cells = (printed.cell(choice) if takes is TypeKind.CELL else None for choice in prompt["choices"])
    return prompt | {
        "takes": takes.value,
        "optional": words != prompt["type"],
        "cells": [list(cell) if cell else None for cell in cells],
        "has_default": prompt.get("has_default", True),
    }
