"""Playing a campaign: its steps, the question that one may leave open, and their history."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from random import Random
from typing import Any, TypedDict, Unpack

from rulewright.base.problems import Error, Problem, some_of, suggest
from rulewright.campaign import retaking, running
from rulewright.campaign.cartographer import Cartographer
from rulewright.campaign.commands import calling
from rulewright.campaign.commit import Outcome, draft_of, keep, waiting_in
from rulewright.campaign.draft import Draft
from rulewright.campaign.hands import hands
from rulewright.campaign.inputs import Inputs
from rulewright.campaign.journal import Journal
from rulewright.campaign.running import Stopped
from rulewright.campaign.saved import Command, Deed, LogEntry, OpenPrompt
from rulewright.campaign.state import State
from rulewright.campaign.timekeeper import Timekeeper
from rulewright.campaign.watch import WatchStatus
from rulewright.runtime.format import duration

GivenFaces = Iterable[int | None]


class Manner(TypedDict, total=False):
    """How a command is played: see `Session.perform`."""

    seed: int | None
    dice: GivenFaces | None
    answers: Iterable[object]
    attended: bool
    physical: bool


class Session:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._store, self.lock = journal, journal.store, journal.lock
        self.timer: Callable[[], float] = time.time  # what the watch follows
        self._timekeeper = Timekeeper(journal, lambda: self.timer())
        self.maps = Cartographer(journal, self._refuse_if_asking)

    def reading(self) -> AbstractContextManager[State]:
        return self._journal.reading()

    def together(self) -> AbstractContextManager[object]:
        """What is done inside is saved all at once, or not at all. Each step is still an action of its own."""
        return self._journal.writing()

    def close(self) -> None:
        with self.lock:
            self._store.close()

    # Doing

    def do(self, step: str, **how: Unpack[Manner]) -> Outcome:
        """Plays a one-line step or a call."""
        return self.perform({"step": step}, None, **how)

    def act(
        self,
        name: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        of: str | None = None,
        actor: str | None = None,
        **how: Unpack[Manner],
    ) -> Outcome:
        """Calls a procedure, or an action `of` a sheet or holding. The arguments are plain values, never steps."""
        return self.perform(calling(name, arguments, of), actor, **how)

    def forget(self, name: str) -> None:
        """Drops a name that `let` made."""
        with self._journal.writing() as state:
            self._refuse_if_asking()
            if name not in state.names:
                raise self._error("unknown-name", f'nothing is called "{name}"', suggest(name, state.names))
            deed: Deed = {"step": f"forget {name}", "order": {"forget": name}, "actor": None}
            self._journal.record(deed, Draft(state).changes({name: None}))

    def perform(
        self,
        command: Command,
        actor: str | None = None,
        seed: int | None = None,
        dice: GivenFaces | None = None,
        answers: Iterable[object] = (),
        attended: bool = False,
        physical: bool = False,
    ) -> Outcome:
        """An `attended` command stops at a question with no answer, and a `physical` one at each throw."""
        then = "ask" if physical else "throw" if dice is None or seed is not None else "ask" if attended else "fail"
        seed = Random().getrandbits(32) if seed is None else seed
        inputs = Inputs(command, actor, seed, list(dice or ()), then, list(map(_typed, answers)), attended, [], [])
        return self._begin(inputs)

    def perform_at_table(self, command: Command, actor: str | None, by: str | None) -> Outcome:
        """It stops at each question, and for those who throw real dice. `by` names the player who begins it."""
        seed, asked = Random().getrandbits(32), hands(self._journal)
        inputs = Inputs(command, actor, seed, [], "ask", [], True, [], [], hands=asked, starter=by, hides=by is None)
        return self._begin(inputs)

    def _begin(self, inputs: Inputs) -> Outcome:
        journal, command = self._journal, inputs.order
        with self.lock:
            self._timekeeper.tick()
            # It is played first with the file left free, since most of what only reads need never lock it.
            with journal.reading() as state:
                revision = journal.seen
                ready = journal.commands.ready(command)
                played = running.play(state, ready, inputs)
            if played.changes is None and not played.question:
                return Outcome(played.result, played.trace, seen=played.seen, gives=played.gives)
            with journal.writing() as state:
                self._refuse_if_asking()
                if journal.seen != revision:
                    ready = journal.commands.ready(command)
                    played = running.play(state, ready, inputs)
                return keep(self._journal, played, ready.words)

    # An open question

    @property
    def question(self) -> OpenPrompt | None:
        waiting = waiting_in(self._journal)
        return waiting and waiting[1]

    def attempt(self) -> Inputs | None:
        """What has been given for the step that is asking, or else for the newest action if dice were asked for."""
        return retaking.attempt(self._journal)

    def draft(self) -> Draft | None:
        """How far the step that is asking has got, if it can still be played. None of that is part of the game yet."""
        with self.reading():
            waiting = waiting_in(self._journal)
            with suppress(Error):  # answering it will say why not, and it can be cancelled
                return waiting and draft_of(self._journal, waiting[0])
            return None

    def answer(self, *values: object, by: str | None = None) -> Outcome:
        """None takes the default. `by` names the player who gives it."""
        with self._journal.writing():
            if self._asking()[1]["kind"] == "throw":
                raise self._error("bad-answer", f"dice are wanted: {self._asking()[1]['text']}", "give their faces")
            return self.resume(answers=values, by=by)

    def throw(self, faces: Iterable[int] | None = None, by: str | None = None) -> Outcome:
        """Gives the faces of the dice that were asked for, or has them thrown."""
        with self._journal.writing():
            question = self._asking()[1]
            if question["kind"] != "throw":
                raise self._error("bad-dice", f"an answer is wanted: {question['text']}", "give that first")
            given = [None] * question["count"] if faces is None else list(faces)
            if not 0 < len(given) <= question["count"]:
                summary = f"{len(given)} faces were given for {question['count']}{question['die']}"
                raise self._error("bad-dice", summary, "give the face of each die, not the total")
            return self.resume(dice=given, by=by)

    def resume(
        self, answers: Iterable[object] = (), dice: GivenFaces = (), attended: bool = True, by: str | None = None
    ) -> Outcome:
        """Goes on. Unless it is `attended`, further questions take their defaults and further dice are thrown."""
        with self._journal.writing():
            old, question = self._asking()
            more, faces = list(map(_typed, answers)), list(dice)
            if faces and old.then == "throw":
                raise self._error("bad-dice", "this step throws its own dice", "cancel it, and start it with yours")
            try:
                return self._go_on(
                    old.noting(question, faces, more, by).extended(faces, more, attended), bool(faces or more)
                )
            except Stopped as stop:
                # What was given ahead is saved, so it would stop the step again whatever was given next.
                thrown, taken = running.play(self._journal.state, self._journal.commands.ready(old.order), old).used
                if not (ahead := [*old.dice[thrown:], *old.answers[taken:]]):
                    raise
                sound = old.cut(thrown, taken)._replace(then="ask" if old.dice[thrown:] else old.then)
                outcome = self._go_on(sound.extended(faces, more, attended))
                listed = some_of("the default" if each is None else str(each) for each in ahead)
                return outcome._replace(
                    dropped=f"What was given ahead ({listed}) is dropped: {stop.problems[0].message}"
                )

    def cancel(self) -> None:
        """Gives up the step that is asking. Nothing of it has happened, but an action that was reopened is put back."""
        with self._journal.writing():
            if self._journal.note("open") is None:
                self._asking()
            reopened = 0
            with suppress(Error):  # even a damaged question can be cancelled
                reopened = self._asking()[0].reopened
            self._store.set_note("open", None)
            if reopened:
                retaking.put_back(self._journal, reopened)

    def retake(self, index: int, by: str | None = None) -> Outcome:
        """Asks again for one typed throw of the `attempt`. The player named `by` can take back only their own."""
        with self._journal.writing():
            inputs = self.attempt()
            reply = inputs and retaking.typed_throws(inputs).get(index)
            if not (inputs and reply and by in (None, reply["by"])):
                raise self._error("not-allowed", "that throw can no longer be taken back", "")
            return retaking.retake(self._journal, inputs, index, by)

    def _go_on(self, inputs: Inputs, has_reply: bool = False) -> Outcome:
        """The reply to a throw that was taken back is followed by those that followed it before."""
        journal, later = self._journal, inputs.ahead[1:] if has_reply else ()
        if has_reply:
            inputs = inputs._replace(ahead=())
        if has_reply and inputs.hands is not None and not later:
            inputs = inputs._replace(hands=hands(journal))  # a tick counts from the next reply
        ready = journal.commands.ready(inputs.order)
        played = running.play(journal.state, ready, inputs)
        return keep(journal, retaking.caught_up(journal, played, later) if later else played, ready.words)

    def _asking(self) -> tuple[Inputs, OpenPrompt]:
        if waiting := waiting_in(self._journal):
            return waiting
        raise self._error("no-question", "no question is open", "give a step to do")

    def _refuse_if_asking(self) -> None:
        if question := self.question:
            summary = f'"{question["step"]}" is waiting for an answer: {question["text"]}'
            raise self._error("open-question", summary, "answer it or cancel it first")

    # The history

    def undo(self) -> LogEntry | None:
        """Gives the action that was undone. With a question open, it takes back the last thing given for it."""
        with self._journal.writing():
            if waiting := waiting_in(self._journal):
                inputs = waiting[0]
                if inputs.stops and (inputs.committed or not inputs.reopened):
                    self._go_on(inputs.backed())
                else:
                    self.cancel()
                return None
            self._timekeeper.stop()  # or its next tick would end the redo
            return self._journal.step(forward=False)

    def redo(self) -> LogEntry:
        with self._journal.writing():
            self._refuse_if_asking()
            return self._journal.step(forward=True)

    def log(self, last: int | None = 20, before: int | None = None) -> list[LogEntry]:
        """The `last` actions, or all with None, oldest first; only those `before` a number, if that is given."""
        with self._journal.consulting():
            end = self._journal.done() if before is None else min(self._journal.done(), before - 1)
            return self._journal.entries(1 if last is None else max(1, end - last + 1), end)

    def abridged_log(self, last: int) -> list[LogEntry]:
        """The same for looking at only, with just the lines that a story can have."""
        return self._journal.abridged(last)

    @property
    def position(self) -> tuple[int, int]:
        """How many actions are done, and how many there are with those that can be redone."""
        with self._journal.consulting():
            return int(self._store.note("done", 0)), self._store.length()

    @property
    def revision(self) -> int:
        """It grows with every change to the file, whoever makes it."""
        with self._journal.consulting():
            return int(self._store.note("revision", 0))

    # The watch

    @property
    def now(self) -> str:
        with self.reading() as state:
            return duration(state.rules, state.now)

    @property
    def watch(self) -> WatchStatus:
        found = self._timekeeper.read()
        return {"running": found.since is not None, "unit": found.unit, "seconds": found.seconds}

    def start_watch(self, unit: str | None = None, seconds: float | None = None) -> None:
        self._timekeeper.start(unit, seconds)

    def pause_watch(self) -> Outcome | None:
        return self._timekeeper.pause()

    def tick(self) -> Outcome | None:
        """Waits for as long as the watch has run. Ticks in which nothing happens are one action together."""
        return self._timekeeper.tick()

    # Settings belong to the table and not to the game, so they are neither undone nor exported.

    def setting(self, key: str, default: Any = None) -> Any:
        return self._journal.note(f"setting {key}", default)

    def set_setting(self, key: str, value: object) -> None:
        with self._journal.writing():
            self._store.set_note(f"setting {key}", value)

    def _error(self, code: str, summary: str, hint: str) -> Error:
        return Error([Problem(code, summary, self._store.place, hint)])


def _typed(answer: object) -> str | None:
    if isinstance(answer, list | tuple):
        return ", ".join(map(str, answer))
    return None if answer is None else str(answer)
