"""Starts and pauses a campaign's watch, and lets the time pass that it has counted."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from rulewright.base.problems import Error, Problem
from rulewright.campaign import running, watch
from rulewright.campaign.commit import Outcome, keep, waiting_in
from rulewright.campaign.inputs import Inputs
from rulewright.campaign.journal import Journal
from rulewright.campaign.saved import WaitCommand
from rulewright.campaign.state import State
from rulewright.campaign.values import read_number, write_number
from rulewright.engines.play.lines import Line
from rulewright.engines.play.story import time_passing
from rulewright.model.rules import Rules
from rulewright.runtime.format import duration


class Timekeeper:
    def __init__(self, journal: Journal, timer: Callable[[], float]) -> None:
        self._journal, self._store, self._timer = journal, journal.store, timer

    def read(self) -> watch.Watch:
        with self._journal.consulting():
            return watch.read(self._store.note("watch", {}))

    def start(self, unit: str | None, seconds: float | None) -> None:
        with self._journal.lock:
            self.tick()
            with self._journal.writing() as state:
                self._set(self.read().started(state.rules, unit, seconds, self._timer(), self._store.place))

    def pause(self) -> Outcome | None:
        with self._journal.lock:
            outcome = self.tick()
            with self._journal.writing():
                self._set(self.read().paused(self._timer()))
            return outcome

    def stop(self) -> None:
        """Pauses, and gives up the time that has not yet passed."""
        with self._journal.writing():
            self._set(self.read().paused(self._timer(), keeping=False))

    def tick(self) -> Outcome | None:
        with self._journal.lock:
            if not self._due():
                return None
            try:
                with self._journal.writing() as state:
                    return self._wait(state, count) if (count := self._due()) else None
            except Error as error:
                self.stop()
                paused = Problem("watch-paused", "the watch was paused, and that time did not pass", self._store.place)
                raise Error([*error.problems, paused]) from None

    def _due(self) -> int:
        count = self.read().due(self._timer())
        return count if count and not waiting_in(self._journal) else 0

    def _wait(self, state: State, count: int) -> Outcome:
        found, journal = self.read(), self._journal
        if found.unit not in state.rules.units:
            summary = f'the rules have no unit "{found.unit}"'
            raise Error([Problem("unknown-name", summary, self._store.place, "start the watch with another")])
        self._set(found.after(count))
        command: WaitCommand = {"wait": write_number(count * state.rules.units[found.unit])}
        ready = journal.commands.ready(command)
        inputs = Inputs(command, None, Random().getrandbits(32), [], "throw", [], False, [], [])
        played, done = running.play(state, ready, inputs), journal.done()
        last = journal.entries(done, done)[0] if 0 < done == self._store.length() else None
        if last and "wait" in last["order"] and _is_quiet(last["trace"]) and _is_quiet(played.trace):
            with journal.trusting():
                command, words, trace = _joined(state.rules, last["order"], command, played.trace)
            whole = played._replace(inputs=inputs._replace(order=command), trace=trace)
            return keep(journal, whole, words, merging=True)._replace(trace=played.trace)
        return keep(journal, played, ready.words)

    def _set(self, found: watch.Watch) -> None:
        self._store.set_note("watch", found._asdict() if found.unit else None)


def _is_quiet(trace: list[Line]) -> bool:
    """Whether nothing happened but time."""
    return all(line["kind"] in ("time", "modifier") for line in trace)


def _joined(
    rules: Rules, first: WaitCommand, second: WaitCommand, trace: list[Line]
) -> tuple[WaitCommand, str, list[Line]]:
    """Two quiet ticks as one: the order, its words and its trace."""
    length = read_number(first["wait"]) + read_number(second["wait"])
    words = duration(rules, length)
    lines = [time_passing(rules, length, line) for line in trace if line["kind"] == "time"]
    return {"wait": write_number(length)}, f"wait {words}", lines[:1]
