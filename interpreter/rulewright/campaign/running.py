"""Plays one command as far as its dice and answers go. It saves nothing."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple
from weakref import proxy

from rulewright.base import limits
from rulewright.base.problems import Fault, Problem
from rulewright.campaign import creating, hiding, prompts
from rulewright.campaign.commands import PreparedCommand
from rulewright.campaign.draft import Changes, Draft
from rulewright.campaign.inputs import Inputs
from rulewright.campaign.saved import Command, Deed, OpenPrompt, SavedType
from rulewright.campaign.state import State
from rulewright.campaign.throws import StepDice
from rulewright.campaign.values import write_result_type
from rulewright.dice.sources import OutOfDice
from rulewright.engines.play.game import finish
from rulewright.engines.play.lines import Line, Seen
from rulewright.engines.play.run import Failure
from rulewright.model.rules import Rules
from rulewright.model.types import Type, TypeKind
from rulewright.runtime.answers import Unanswered, why_refused
from rulewright.runtime.export import PLAIN
from rulewright.runtime.machine import Machine, Refusal
from rulewright.secrecy import redact
from rulewright.secrecy.taints import MaybeTaint

_SCALARS = (TypeKind.INT, TypeKind.NUMBER, TypeKind.BOOL, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.DURATION)


class Played(NamedTuple):
    """`inputs` is as it now stands. It has a `question`, or else `changes`; None if it only read."""

    inputs: Inputs
    result: Any
    trace: list[Line]
    faces: list[int]
    question: OpenPrompt | None = None
    changes: Changes | None = None
    draft: Draft | None = None  # as it stood at the question, or at the end
    seen: Seen = False  # of the result
    used: tuple[int, int] = (0, 0)  # how many of the dice and answers led to the question; the rest were given ahead
    character: str | None = None  # the handle of the sheet that a player has made for themselves
    is_private: bool = False  # see `Deed`
    gives: SavedType | None = None  # the type of the result


class Stopped(Failure):
    """`reason` is what the acting player may be told of why, if anything."""

    def __init__(self, problem: Problem, machine: Machine, reason: str = "") -> None:
        super().__init__(problem, machine)
        self.reason = reason


def play(state: State, ready: PreparedCommand, inputs: Inputs) -> Played:
    replay = partial(_play, state, ready, inputs)
    return hiding.settled(state, ready, replay(lambda _: None), replay)


def _play(state: State, ready: PreparedCommand, inputs: Inputs, setup: hiding.Setup) -> Played:
    dice = StepDice(inputs, ready.step.main)
    draft = Draft(state, dice)
    dice.draft = proxy(draft)
    setup(draft)
    machine = draft.machine
    machine.frames[0] = machine.frames[0]._replace(thrower=state.refs.get(inputs.actor or ""))
    machine.answers, machine.attended = inputs.answers, inputs.attended
    deed: Deed = {"step": ready.words, "order": inputs.order, "actor": inputs.actor}
    question: OpenPrompt
    has_ended = False
    try:
        value, taint = ready.run(machine)
        has_ended = True
        finish(machine)
        return _finished(draft, ready, _with_dice(inputs, dice), dice.faces, value, taint)
    except Unanswered as stop:
        redact.withhold_unsettled(machine, ready.step.main)
        question = prompts.asked(draft, stop, deed)
    except RecursionError:
        raise Stopped(limits.CALLS.fault().at(ready.place), machine) from None
    except Fault as fault:
        redact.withhold_unsettled(machine, ready.step.main)
        is_wrong_answer = not has_ended and (isinstance(fault, Refusal) or fault.code in ("bad-answer", "unanswered"))
        if isinstance(fault, OutOfDice) and dice.asks and fault.during:
            question = prompts.thrown(draft, fault, dice, deed)
        elif inputs.attended and machine.answered and is_wrong_answer:
            return _asked_again(draft, ready, _with_dice(inputs, dice), fault, dice.used, setup)
        else:
            reason = redact.reason(machine, fault.summary, state.refs.get(inputs.actor or "", True))
            program = state.instrumented_for(machine.hidden).program
            raise Stopped(program.problem(fault, ready.place), machine, reason) from None
    creating.mark(question, draft, inputs.order)
    inputs = _with_dice(inputs, dice)
    if dice.is_fresh and not inputs.ahead and not prompts.has_given_away(draft, question):
        question["fresh"] = True
    elif not inputs.ahead:
        inputs = inputs._replace(committed=True)
    if inputs.reopened:
        question["reopened"] = True
    return Played(
        inputs, None, question["trace"], dice.faces, question, draft=draft, used=(dice.used, machine.answered)
    )


def _with_dice(inputs: Inputs, dice: StepDice) -> Inputs:
    return inputs._replace(dice=dice.given, thrown=dice.seeded.as_saved())


def _asked_again(
    draft: Draft, ready: PreparedCommand, inputs: Inputs, fault: Fault, thrown: int, setup: hiding.Setup
) -> Played:
    """An answer that the rules refuse is taken back, with any dice that were given or used since."""
    state, taken = draft.state, draft.machine.answered - 1
    stops = [stop for stop in inputs.stops if stop[1] <= taken]
    given = stops.pop()[0] if stops and stops[-1][1] == taken else len(inputs.dice)
    played = _play(state, ready, inputs._replace(answers=inputs.answers[:taken], stops=stops), setup)
    before = played.used[0]  # these dice led to the question, even if its answer was given ahead of them
    played = played._replace(inputs=played.inputs.cut(before if thrown > before else max(before, given), taken))
    if question := played.question:
        question["refusal"], question["reason"] = why_refused(fault, ready.place)
        if question["kind"] == "ask" and question["shown"]:
            player = state.refs.get(question["for"] or "", True)
            question["shown"]["refusal"] = redact.reason(draft.machine, fault.summary, player)
    return played


def _may_be_told(rules: Rules, order: Command, gives: Type) -> bool:
    """Whether a result is plain enough for players. A table has no `say` to tell its row, so its columns count too."""
    gives = gives.required
    if "call" in order and not order["of"] and order["call"] in rules.tables:
        gives = gives.inner.required if gives.kind is TypeKind.LIST else gives
        if gives.kind is TypeKind.RECORD:
            columns = rules.records[gives.path].fields.values()
            return all(each.type.required.kind in _SCALARS and not each.about.secret for each in columns)
    return gives.kind in _SCALARS


def _finished(
    draft: Draft, ready: PreparedCommand, inputs: Inputs, faces: list[int], value: Any, taint: MaybeTaint
) -> Played:
    machine, step = draft.machine, ready.step
    trace = redact.told(machine, draft.handle_of)
    changes = draft.changes({step.binds: (step.gives, value)} if step.binds else {})
    # A sheet of the roster joins the game when it is first named, but merely looking at it is no action.
    old = draft.state.records
    only_looked = not (step.changes or step.binds) and all(
        key in ("roster", "counts") or key not in old for key in changes
    )
    machine.steps = limits.STEPS.most
    result = value if step.gives.kind in PLAIN else draft.exporter().export(value, step.gives)
    seen = _may_be_told(draft.state.rules, inputs.order, step.gives) and redact.as_saved(
        machine.audience(taint), draft.handle_of
    )
    made = creating.given(draft, inputs.order, value)
    is_action = faces or made or (changes and not only_looked)
    kept = changes if is_action else None
    gives = write_result_type(result, step.gives)
    return Played(inputs, result, trace, faces, changes=kept, draft=draft, seen=seen, character=made, gives=gives)
