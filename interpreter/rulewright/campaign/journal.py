"""Keeps the state in step with the file: transactions, the history, undo and redo."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any

from rulewright.base.problems import Error, Fault
from rulewright.campaign.census import Census
from rulewright.campaign.commands import Commands
from rulewright.campaign.draft import Draft
from rulewright.campaign.embedded_rules import Rulebook
from rulewright.campaign.inputs import Inputs
from rulewright.campaign.saved import Deed, LogEntry, OpenPrompt, SavedType, Typed
from rulewright.campaign.state import State
from rulewright.campaign.store import Records, Store
from rulewright.engines.play.game import Game
from rulewright.engines.play.highlights import abridged
from rulewright.engines.play.lines import Line, Seen

Loader = Callable[[Rulebook, Mapping[str, str]], Game]
# What reading JSON of the wrong shape can raise.
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError, StopIteration, OverflowError, Fault)
MOST_ABRIDGED = 500
_ENTRY = {"step": str, "order": dict, "when": int, "dice": list, "answers": list, "trace": list}
# Those that a line may have.
_WORDS = (
    "rule",
    "source",
    "origin",
    "throw",
    "name",
    "key",
    "words",
    "told",
    "action",
    "masked",
    "by",
    "whose",
    "purpose",
    "plainly",
)


class Journal:
    def __init__(self, store: Store, load: Loader) -> None:
        self.store, self.lock, self._load = store, RLock(), load
        self._state: State | None = None
        self._commands: Commands | None = None
        self.seen: int | None = None  # the revision that the state is of
        self._depth = 0
        self.waiting: tuple[str, tuple[Inputs, OpenPrompt]] | None = None  # the open question's text, and as read
        self.asking: tuple[Census, str, Draft | None] | None = None  # the open step's start, inputs and progress
        self._abridged: dict[int, LogEntry] = {}  # by number

    @property
    def state(self) -> State:
        assert self._state
        return self._state

    @property
    def commands(self) -> Commands:
        if self._commands is None or self._commands.state is not self._state:
            self._commands = Commands(self.state)
        return self._commands

    @contextmanager
    def reading(self) -> Iterator[State]:
        """The latest state, which stays as it is meanwhile. Other programs are not kept waiting."""
        with self.lock:
            if not self._depth:
                with self.store.transaction(writing=False):
                    self.catch_up()
            yield self.state

    @contextmanager
    def consulting(self) -> Iterator[None]:
        """For reading the file itself."""
        with self.lock, self.trusting():
            if self.store.is_busy:
                yield
            else:
                with self.store.transaction(writing=False):
                    yield

    @contextmanager
    def writing(self) -> Iterator[State]:
        """All of it is saved, or none of it."""
        with self.lock:
            if self._depth:
                if self._state is None or not self.store.is_busy:  # a failure was caught, and SQLite has given up
                    raise Error([Fault("unwritable-file", "an earlier step could not be saved").at(self.store.place)])
                yield self.state
                return
            seen = None
            try:
                with self.store.transaction(writing=True):
                    self.catch_up()
                    self._depth, seen = 1, self.seen or 0
                    start = self.store.edits
                    yield self.state
                    if self.store.edits == start:
                        return
                    self.store.set_note("revision", seen + 1)
                self.seen = seen + 1
            except BaseException:
                if self.seen is None:
                    self._state = None  # it has moved on, and the file has not
                raise
            finally:
                self._depth = 0

    @contextmanager
    def trusting(self) -> Iterator[None]:
        """Around whatever takes the file's JSON to be of the right shape."""
        try:
            yield
        except MISSHAPEN as error:
            is_worded = isinstance(error, ValueError) and type(error).__name__ in ("Misfit", "ValueError")
            raise self.store.damaged(str(error) if is_worded else "part of it cannot be read") from None

    def note(self, key: str, default: Any = None) -> Any:
        with self.consulting():
            return self.store.note(key, default)

    def done(self) -> int:
        with self.consulting():
            done = int(self.store.note("done", 0))
            if not 0 <= done <= self.store.length():
                raise ValueError("part of its history is missing")
            return done

    def entries(self, first: int, last: int) -> list[LogEntry]:
        with self.consulting():
            return [read_entry(saved) for saved in self.store.entries(first, last)]

    def abridged(self, last: int) -> list[LogEntry]:
        """The latest entries, with only the lines that can be in a story. They are shared, and must not be changed.

        A trace can run to a megabyte, so each is read once.
        """
        with self.reading(), self.consulting():
            kept, done = self._abridged, self.done()
            numbers = range(max(1, done - last + 1), done + 1)
            for number in numbers:
                if number not in kept:
                    (entry,) = self.entries(number, number)
                    kept[number] = entry | {"trace": abridged(entry["trace"])}
            self._abridged = {number: entry for number, entry in kept.items() if abs(done - number) < MOST_ABRIDGED}
            return [kept[number] for number in numbers]

    def record(
        self,
        deed: Deed,
        changes: Records,
        *,
        trace: Sequence[Line] = (),
        seed: int | None = None,
        dice: Sequence[int] = (),
        answers: Sequence[str | None] = (),
        result: Any = None,
        gives: SavedType | None = None,
        seen: Seen = False,
        merging: bool = False,
    ) -> int:
        """Adds an action, or with `merging` makes it one with the last. Gives its number."""
        number = self.done() + (not merging)
        before: dict[str, str | None] = {key: self.state.records.get(key) for key in changes}
        after = dict(changes)
        if merging:
            with self.trusting():
                earlier, later = self.store.changes(number)
            before, after = before | dict(earlier), dict(later) | after
            after = {key: text for key, text in after.items() if text != before[key]}
        typed: Typed = {"gives": gives} if gives else {}
        entry: LogEntry = {
            "number": number,
            **deed,
            **typed,
            "seed": seed,
            "dice": list(dice),
            "answers": list(answers),
            "result": result,
            "seen": seen,
            "trace": list(trace),
            "when": int(time.time()),
        }
        self._abridged = {old: kept for old, kept in self._abridged.items() if old < number}
        self.store.add_action(number, entry, before, after)
        self.store.set_note("done", number)
        self._unseat({key for key in changes if key not in self.state.records})
        self._change(changes)
        return number

    def seat(self, player: str | None, handle: str) -> None:
        """Gives a sheet to the player of that name, unless they have left."""
        with self.trusting():
            seats = self.store.note("setting players", [])
            kept = [each | {"sheets": [*each["sheets"], handle]} if each["name"] == player else each for each in seats]
        self.store.set_note("setting players", kept)

    def _unseat(self, new_keys: set[str]) -> None:
        """Undoing a sheet's creation frees its handle. A redo keeps its player, but another sheet must not get them."""
        seats = self.store.note("setting players", []) if new_keys else []
        with self.trusting():
            kept = [seat | {"sheets": [h for h in seat["sheets"] if f"row {h}" not in new_keys]} for seat in seats]
        if kept != seats:
            self.store.set_note("setting players", kept)

    def step(self, forward: bool) -> LogEntry:
        """Redoes or undoes one action, by putting its records in place."""
        done = self.done()
        if done == (self.store.length() if forward else 0):
            fault = Fault("nothing-to-redo", "there is nothing to redo")
            raise Error(
                [(fault if forward else Fault("nothing-to-undo", "there is nothing to undo")).at(self.store.place)]
            )
        number = done + forward
        with self.trusting():
            before, after = self.store.changes(number)
            old, new = (before, after) if forward else (after, before)
            if any(self.state.records.get(key) != text for key, text in old.items()):
                raise ValueError(f"action {number} does not fit the game as it stands")
            self._change(new)
            self.state.vet()
        self.store.set_note("done", number - (not forward))
        return self.entries(number, number)[0]

    def _change(self, changes: Records) -> None:
        self.store.write("things", changes)
        self.seen = None
        self._follow(changes)

    def _follow(self, changes: Records) -> None:
        state, self._state = self._state, None
        if state is None or any(key == "rules" or key.startswith("map ") for key in changes):
            records = self.store.records("things")
            rules = json.loads(records["rules"])
            options = {str(name): str(value) for name, value in rules["options"].items()}
            state = State(self._load(Rulebook(self.store.rulebook(rules["rulebook"])), options), records)
        else:
            state.apply(changes)
        self._state = state

    def forget_state(self) -> None:
        """It is read again, with its rules, when it is next wanted."""
        self._state = None

    def catch_up(self) -> None:
        with self.trusting():
            revision = int(self.store.note("revision", 0))
            if self._state is None or revision != self.seen:
                old = self._state.records if self._state else {}
                new = self.store.records("things") if self._state else {}
                self.seen, self._abridged = None, {}
                self._follow({key: new.get(key) for key in old.keys() | new.keys() if old.get(key) != new.get(key)})
                state, self._state = self.state, None
                state.vet()
                self._state, self.seen = state, revision


def read_entry(saved: Any) -> LogEntry:
    if not all(isinstance(saved[key], type) for key, type in _ENTRY.items()) or "result" not in saved:
        raise ValueError("part of its history cannot be read")
    entry: LogEntry = saved
    vet_trace(entry["trace"])
    return entry


def vet_trace(trace: list[Any]) -> None:
    for line in trace:
        words = (
            line["kind"],
            line["text"],
            *(line.get(key, "") for key in _WORDS),
            *line.get("masked_for", {}).values(),
            *line.get("sides", ()),
        )
        figures = (line["depth"], line.get("repeats", 0))
        if not (all(isinstance(word, str) for word in words) and all(isinstance(each, int) for each in figures)):
            raise ValueError("part of its history cannot be read")
