"""The step that is asking, as far as one viewer knows it, to be finished in many ways.

For a player it runs on veiled rows, with only the dice that they were shown and their own sheets' answers. So what
comes of it, `SecretAccess` included, follows from what they know already.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random

from rulewright.base.problems import Fault
from rulewright.campaign import running
from rulewright.campaign.commands import Commands
from rulewright.campaign.hiding import strike_off_lists
from rulewright.campaign.inputs import Inputs
from rulewright.campaign.lazy_rows import Guarded
from rulewright.campaign.player_view import PlayerView, SecretAccess, Viewer, so_far
from rulewright.campaign.saved import OpenPrompt
from rulewright.campaign.state import State
from rulewright.dice.pool import Die
from rulewright.dice.sources import Given, Seeded, Source
from rulewright.model.layout import ENGINE, FIRST_ROSTER, HOLDER, PAST, WATCHERS
from rulewright.model.rules import Secrecy
from rulewright.runtime.answers import Unanswered
from rulewright.secrecy.taint_machine import TaintMachine
from rulewright.table.forecast.names import number_sheets

Answer = str | None  # as the rules are told it
_PLACES = re.compile(r"#[0-9]{1,8}(, #[0-9]{1,8})*")


class _Placed(Given):
    """Notes the place in the trace of the throw that each face is for."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(faces)
        self.trace: list[tuple[object, ...]] = []
        self.places: list[int] = []

    def face(self, die: Die) -> int:
        self.places.append(len(self.trace))
        return super().face(die)


class OpenStep:
    """It takes over the `state`. `midway` is the game as it stands at the question."""

    def __init__(self, state: State, viewer: Viewer, inputs: Inputs) -> None:
        self._ready = Commands(state).ready(inputs.order)
        played = running.play(state, self._ready, inputs)
        assert played.draft and played.question
        self.midway = PlayerView(so_far(played.draft), viewer)
        state.hidden &= played.draft.machine.hidden  # less those that have joined a fight in this step
        state.forget_census()
        self._view = view = PlayerView(state, viewer)
        self._unknown = frozenset(ref for ref in state.refs.values() if ref not in view.known)
        self._faces, self._answers = played.faces, inputs.answers[: played.used[1]]
        self._questions: tuple[Unanswered, Unanswered] | None = None  # as it is, and as a player has it
        if not viewer.is_referee:
            self._keep_what_is_known(played.question)

    def finished(self, answer: Answer, seed: int) -> TaintMachine:
        """With this answer, and then fresh dice and the defaults. No step has a text for its seed."""
        machine = self._machine(Given(self._faces, Seeded(Random(f"trial {seed}"))))
        machine.answers = [*self._answers, _among(answer, *self._questions) if self._questions else answer]
        self._ready.run(machine)
        return machine

    def _machine(self, source: Source) -> TaintMachine:
        view, machine = self._view, self._view.new_machine(source)
        number_sheets(machine, view.state)
        machine.hidden = frozenset()  # their rows are guarded, and watching for them would slow it down
        if not view.is_referee:
            engine = machine.rows[ENGINE]
            engine[PAST] = tuple((ago, roster, Guarded()) for ago, roster, _ in engine[PAST])  # it is not veiled
            engine[FIRST_ROSTER:] = [None if ref in self._unknown else ref for ref in engine[FIRST_ROSTER:]]
        if self._unknown:
            strike_off_lists(self._unknown, view.state, machine)
            for row in (machine.rows[ref] for ref in view.state.refs.values() if not machine.rows[ref][HOLDER]):
                row[WATCHERS] = tuple(ref for ref in row[WATCHERS] if ref not in self._unknown)
        return machine

    def _question(self, machine: TaintMachine, answers: Sequence[Answer]) -> Unanswered:
        """The one that comes after these answers."""
        machine.answers, machine.attended = answers, True
        try:
            self._ready.run(machine)
        except Unanswered as question:
            return question
        except Fault:
            pass
        raise SecretAccess  # it has gone another way, for want of something that the player was not shown

    def _keep_what_is_known(self, asked: OpenPrompt) -> None:
        view = self._view
        if "call" not in asked["order"] or asked.get("private"):
            raise SecretAccess
        own: list[tuple[Unanswered, Answer]] = []
        for count, answer in enumerate([*self._answers, None]):
            machine = view.state.machine(dice := _Placed(self._faces))
            number_sheets(machine, view.state)
            dice.trace = machine.trace
            question = self._question(machine, self._answers[:count])
            if question.by in view.own and question.topic[0].secret is not Secrecy.REFEREE:
                own.append((question, answer))
        throws = (place for place, note in enumerate(dice.trace) if note[0] == "throw")
        lines = (line for line in asked["trace"] if line["kind"] == "throw")
        shown = {place for place, line in zip(throws, lines, strict=False) if view.is_told(line.get("seen"))}
        self._faces = [face for face, place in zip(self._faces, dice.places, strict=True) if place in shown]
        self._answers = []
        for real, answer in own:
            theirs = self._question(self._machine(given := Given(self._faces)), self._answers)
            if (theirs.topic[0], theirs.by) != (real.topic[0], real.by):
                raise SecretAccess
            if real is question and given.used == len(self._faces):
                self._questions = real, theirs
                return
            self._answers.append(_among(answer, real, theirs))
        raise SecretAccess


def _among(answer: Answer, real: Unanswered, theirs: Unanswered) -> Answer:
    """An answer goes by its place among the choices, which may have had hidden sheets among them."""
    if not (answer and real.offered and _PLACES.fullmatch(answer)):
        return answer
    try:
        return ", ".join(f"#0{theirs.offered.index(real.offered[int(n[1:]) - 1]) + 1}" for n in answer.split(", "))
    except (ValueError, IndexError):
        raise SecretAccess from None
