"""Playing a campaign: steps, open questions, undo, and the watch."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from random import Random
from typing import Any, NamedTuple

from rulewright import limits
from rulewright.campaign import running, watch
from rulewright.campaign.draft import Draft
from rulewright.campaign.journal import Entry, Journal, vet_trace
from rulewright.campaign.orders import Order
from rulewright.campaign.running import Attempt, Played
from rulewright.campaign.state import State
from rulewright.campaign.values import plain, write_number
from rulewright.campaign.watch import Watch
from rulewright.model import types as t
from rulewright.play.run import Line
from rulewright.problems import Error, Problem, suggest
from rulewright.runtime.words import duration, spell

Dice = Iterable[int | None]


class Outcome(NamedTuple):
    """It has a `question` if it stopped to ask, and its `number` in the history if it was added there."""

    result: Any
    trace: list[Line]
    question: dict[str, Any] | None = None
    number: int | None = None
    seed: int | None = None


class Session:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._store, self.lock = journal, journal.store, journal.lock
        self.timer: Callable[[], float] = time.time  # what the watch follows

    def reading(self) -> AbstractContextManager[State]:
        return self._journal.reading()

    def together(self) -> AbstractContextManager[object]:
        """What is done inside is saved all at once, or not at all. Each step is still an action of its own."""
        return self._journal.writing()

    def close(self) -> None:
        with self.lock:
            self._store.close()

    # Doing

    def do(self, step: str, **how: Any) -> Outcome:
        """Plays a one-line step or a call. The keywords are `seed`, `dice`, `answers`, `attended` and `physical`."""
        return self._begin({"step": step}, None, **how)

    def act(
        self,
        name: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        of: str | None = None,
        actor: str | None = None,
        **how: Any,
    ) -> Outcome:
        """Calls a procedure, or an action `of` a sheet or holding. The arguments are plain values, never steps."""
        return self._begin({"call": name, "of": of, "arguments": plain(arguments or {})}, actor, **how)

    def forget(self, name: str) -> None:
        """Drops a name that `let` made."""
        with self._journal.writing() as state:
            self._refuse_if_asking()
            if name not in state.names:
                raise self._error("unknown-name", f'nothing is called "{name}"', suggest(name, state.names))
            self._journal.record(
                {"step": f"forget {name}", "order": {"forget": name}}, Draft(state).changes({name: None})
            )

    def _begin(
        self,
        order: Order,
        actor: str | None,
        seed: int | None = None,
        dice: Dice | None = None,
        answers: Iterable[object] = (),
        attended: bool = False,
        physical: bool = False,
    ) -> Outcome:
        then = "ask" if physical else "throw" if dice is None or seed is not None else "ask" if attended else "fail"
        seed = Random().getrandbits(32) if seed is None else seed
        attempt = Attempt(order, actor, seed, list(dice or ()), then, list(map(_typed, answers)), attended, [])
        journal = self._journal
        with self.lock:
            self.tick()
            # It is played first with the file left free, since most of what only reads need never lock it.
            with journal.reading() as state:
                revision = journal.seen
                ready = journal.orders.ready(order)
                played = running.play(state, ready, attempt)
            if played.changes is None and not played.question:
                return Outcome(played.result, played.trace)
            with journal.writing() as state:
                self._refuse_if_asking()
                if journal.seen != revision:
                    ready = journal.orders.ready(order)
                    played = running.play(state, ready, attempt)
                return self._keep(played, ready.words)

    def _keep(self, played: Played, words: str, merging: bool = False) -> Outcome:
        attempt, number = played.attempt, None
        seed = attempt.seed if played.faces and (attempt.then == "throw" or None in attempt.dice) else None
        waiting = played.question and {"attempt": attempt._asdict(), "question": played.question}
        self._store.set_note("open", waiting)
        if played.changes is not None:
            entry: Entry = {
                "step": words,
                "order": attempt.order,
                "actor": attempt.actor,
                "seed": seed,
                "dice": played.faces,
            }
            entry |= {"answers": attempt.answers, "result": plain(played.result), "trace": played.trace}
            number = self._journal.record(entry, played.changes, merging)
        return Outcome(played.result, played.trace, played.question, number, seed)

    # An open question

    @property
    def question(self) -> dict[str, Any] | None:
        waiting = self._waiting()
        return waiting and waiting[1]

    def draft(self) -> Draft | None:
        """How far the step that is asking has got. None of that is part of the game yet."""
        with self.reading() as state:
            waiting = self._waiting()
            return waiting and running.play(state, self._journal.orders.ready(waiting[0].order), waiting[0]).draft

    def answer(self, *values: object) -> Outcome:
        """None takes the default."""
        with self._journal.writing():
            if self._asking()[1]["kind"] == "throw":
                raise self._error("bad-answer", f"dice are wanted: {self._asking()[1]['text']}", "give their faces")
            return self.resume(answers=values)

    def throw(self, faces: Iterable[int] | None = None) -> Outcome:
        """Gives the faces of the dice that were asked for, or has them thrown."""
        with self._journal.writing():
            question = self._asking()[1]
            if question["kind"] != "throw":
                raise self._error("bad-dice", f"an answer is wanted: {question['text']}", "give that first")
            given = [None] * question["count"] if faces is None else list(faces)
            if not 0 < len(given) <= question["count"]:
                summary = f"{len(given)} faces were given for {question['count']}{question['die']}"
                raise self._error("bad-dice", summary, "give the face of each die, not the total")
            return self.resume(dice=given)

    def resume(self, answers: Iterable[object] = (), dice: Dice = (), attended: bool = True) -> Outcome:
        """Goes on. Unless it is `attended`, further questions take their defaults and further dice are thrown."""
        with self._journal.writing():
            old = self._asking()[0]
            more, faces = list(map(_typed, answers)), list(dice)
            if faces and old.then == "throw":
                raise self._error("bad-dice", "this step throws its own dice", "cancel it, and start it with yours")
            stops = [*old.stops, [len(old.dice), len(old.answers)]] if more or faces else old.stops
            attempt = old._replace(dice=old.dice + faces, answers=old.answers + more, stops=stops, attended=attended)
            return self._go_on(attempt if attended else attempt._replace(then="throw"))

    def cancel(self) -> None:
        """Gives up the step that is asking. Nothing of it has happened."""
        with self._journal.writing():
            if self._journal.note("open") is None:
                self._asking()
            self._store.set_note("open", None)

    def _go_on(self, attempt: Attempt) -> Outcome:
        ready = self._journal.orders.ready(attempt.order)
        return self._keep(running.play(self._journal.state, ready, attempt), ready.words)

    def _waiting(self) -> tuple[Attempt, dict[str, Any]] | None:
        with self._journal.consulting():
            saved = self._store.note("open")
            return saved and read_open(saved)

    def _asking(self) -> tuple[Attempt, dict[str, Any]]:
        if waiting := self._waiting():
            return waiting
        raise self._error("no-question", "no question is open", "give a step to do")

    def _refuse_if_asking(self) -> None:
        if question := self.question:
            summary = f'"{question["step"]}" is waiting for an answer: {question["text"]}'
            raise self._error("open-question", summary, "answer it or cancel it first")

    # The history

    def undo(self) -> Entry | None:
        """Gives the action that was undone. With a question open, it takes back the last thing given for it."""
        with self._journal.writing():
            if waiting := self._waiting():
                attempt = waiting[0]
                if attempt.stops:
                    *stops, (dice, answers) = attempt.stops
                    self._go_on(
                        attempt._replace(dice=attempt.dice[:dice], answers=attempt.answers[:answers], stops=stops)
                    )
                else:
                    self.cancel()
                return None
            self._set_watch(self._watch().paused(self.timer(), keeping=False))  # or its next tick would end the redo
            return self._journal.step(forward=False)

    def redo(self) -> Entry:
        with self._journal.writing():
            self._refuse_if_asking()
            return self._journal.step(forward=True)

    def log(self, last: int | None = 20, before: int | None = None) -> list[Entry]:
        """The `last` actions, or all with None, oldest first; only those `before` a number, if that is given."""
        with self._journal.consulting():
            end = self._journal.done() if before is None else min(self._journal.done(), before - 1)
            return self._journal.entries(1 if last is None else max(1, end - last + 1), end)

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
    def watch(self) -> dict[str, Any]:
        """Whether it is `running`, and the real `seconds` that one `unit` of game time takes."""
        found = self._watch()
        return {"running": found.since is not None, "unit": found.unit, "seconds": found.seconds}

    def start_watch(self, unit: str | None = None, seconds: float | None = None) -> None:
        with self.lock:
            self.tick()
            with self._journal.writing() as state:
                self._set_watch(self._watch().started(state.rules, unit, seconds, self.timer(), self._store.place))

    def pause_watch(self) -> Outcome | None:
        with self.lock:
            outcome = self.tick()
            with self._journal.writing():
                self._set_watch(self._watch().paused(self.timer()))
            return outcome

    def tick(self) -> Outcome | None:
        """Waits for as long as the watch has run. Ticks in which nothing happens are one action together."""
        with self.lock:
            if not self._watch().due(self.timer()) or self.question:
                return None
            try:
                with self._journal.writing() as state:
                    return self._tick(state)
            except Error as error:
                with self._journal.writing():
                    self._set_watch(self._watch().paused(self.timer(), keeping=False))
                paused = Problem("watch-paused", "the watch was paused, and that time did not pass", self._store.place)
                raise Error([*error.problems, paused]) from None

    def _tick(self, state: State) -> Outcome | None:
        found, journal = self._watch(), self._journal
        count = found.due(self.timer())
        if not count or self.question:
            return None
        if found.unit not in state.rules.units:
            raise self._error("unknown-name", f'the rules have no unit "{found.unit}"', "start the watch with another")
        self._set_watch(found.after(count))
        order = {"wait": write_number(count * state.rules.units[found.unit])}
        ready = journal.orders.ready(order)
        played = running.play(state, ready, Attempt(order, None, Random().getrandbits(32), [], "throw", [], False, []))
        done, total = self.position
        last = journal.entries(done, done)[0] if 0 < done == total else None
        if last and watch.is_quiet(last["order"], last["trace"]) and watch.is_quiet(order, played.trace):
            with journal.trusting():
                order, words, trace = watch.joined(state.rules, last["order"], order, played.trace)
            whole = played._replace(attempt=played.attempt._replace(order=order), trace=trace)
            return self._keep(whole, words, merging=True)._replace(trace=played.trace)
        return self._keep(played, ready.words)

    def _watch(self) -> Watch:
        with self._journal.consulting():
            return watch.read(self._store.note("watch", {}))

    def _set_watch(self, found: Watch) -> None:
        self._store.set_note("watch", found._asdict() if found.unit else None)

    # Looking

    @property
    def now(self) -> str:
        with self.reading() as state:
            return duration(state.rules, state.now)

    def sheets(self) -> dict[str, dict[str, Any]]:
        """Each sheet's values by its handle, oldest first."""
        with self.reading() as state:
            exporter, found = Draft(state).exporter(), {}
            for ref in state.living_sheets():
                exporter.machine.steps = limits.STEPS.most
                found[state.handles[ref]] = exporter.export(ref, t.SHEET)
            return found

    def names(self) -> dict[str, str]:
        """What each name that `let` made stands for: a handle, or else the value in words."""
        with self.reading() as state:
            machine = state.machine()
            return {
                word: state.handles[value]
                if value and type.required.kind in ("sheet", "holding")
                else spell(machine, value, type, True)
                for word, (type, value) in sorted(state.names.items())
            }

    def odds(self, step: str) -> dict[str, Any]:
        """The chance of each result from the game as it stands: exact if that is quick, or else simulated."""
        return self._odds({"step": step})

    def odds_of(self, name: str, arguments: Mapping[str, Any] | None = None, of: str | None = None) -> dict[str, Any]:
        return self._odds({"call": name, "of": of, "arguments": plain(arguments or {})})

    def _odds(self, order: Order) -> dict[str, Any]:
        from rulewright.campaign.chances import chances

        with self.reading() as state:
            return chances(state, self._journal.orders.ready(order))

    def setting(self, key: str, default: Any = None) -> Any:
        """Settings belong to the table and not to the game, so they are neither undone nor exported."""
        return self._journal.note(f"setting {key}", default)

    def set_setting(self, key: str, value: Any) -> None:
        with self._journal.writing():
            self._store.set_note(f"setting {key}", value)

    def _error(self, code: str, summary: str, hint: str) -> Error:
        return Error([Problem(code, summary, self._store.place, hint)])


def read_open(saved: Any) -> tuple[Attempt, dict[str, Any]]:
    """An open question as it was saved."""
    attempt, question = Attempt(**saved["attempt"]), saved["question"]
    vet_trace(question["trace"])
    match attempt.order, question:
        case (
            {"step": str()} | {"call": str(), "of": str() | None, "arguments": dict()},
            {"kind": "throw", "text": str(), "step": str(), "count": int(), "die": str()}
            | {"kind": "ask", "text": str(), "step": str(), "type": str(), "choices": list(), "by": str()},
        ) if isinstance(attempt.seed, int) and isinstance(attempt.dice, list) and isinstance(attempt.answers, list):
            return attempt._replace(stops=[[int(dice), int(answers)] for dice, answers in attempt.stops]), question
    raise ValueError("its open question cannot be read")


def _typed(answer: object) -> str | None:
    if isinstance(answer, list | tuple):
        return ", ".join(map(str, answer))
    return None if answer is None else str(answer)
