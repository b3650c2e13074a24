"""Keeps the process that plays trial fights. In a thread, they would take Python's own lock from every move."""

from __future__ import annotations

import json
import os
import pickle
import sys
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from secrets import token_hex
from subprocess import PIPE, Popen
from threading import Condition, Lock, Thread
from typing import Any, NamedTuple

from rulewright.campaign.inputs import Inputs
from rulewright.campaign.player_view import Viewer, refusal
from rulewright.campaign.saved import CallCommand
from rulewright.model.rules import Rules
from rulewright.table.messages import Findings

_LONGEST_WAIT = 2  # seconds
_READ_BY_RULES = ("rules", "clock", "roster", "row ", "map ")  # how the keys of those records begin
_LOST = "the trial fights stopped short; if Rulewright itself went wrong, the details are in its terminal"


class Job(NamedTuple):
    """A copy of the game, with the handle of a `fight` that is on, or else the call that would start one."""

    rules: Rules
    options: Mapping[str, Any]
    records: Mapping[str, str]
    fight: str | CallCommand
    played: list[str]  # the handles of the players' sheets
    first: str | None = None  # that of the sheet which the start of a fight that is on took first


class QuestionJob(NamedTuple):
    """A copy of the game and its open step, with the handles of the `fight` and of the `sheet` whose win counts."""

    rules: Rules
    options: Mapping[str, Any]
    records: Mapping[str, str]
    inputs: Inputs
    viewer: Viewer
    fight: str
    sheet: str
    answers: list[str | None]


def stamp(records: Mapping[str, str]) -> str:
    """Stands for the game, without its notes and the like. A string keeps its hash, so this is quick."""
    return str(hash(frozenset(each for each in records.items() if each[0].startswith(_READ_BY_RULES))))


class Forecast:
    """`findings` is replaced as they sharpen, and never changed."""

    def __init__(self, job: Job | QuestionJob) -> None:
        self.id, self._job = token_hex(8), job  # a page may outlast the server, so a count would not do
        self.findings: Findings = {"serial": 0, "counting": True, "problem": "", "figures": None, "stories": {}}
        self._news, self._is_wanted = Condition(), True
        # It imports just what this process would, and Ctrl-C in the terminal is for this one alone.
        command = [sys.executable, "-P", "-m", f"{__package__}.trials"]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        try:
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, env=environment, start_new_session=True)
        except OSError as error:
            raise refusal(f"the trial fights could not be started ({error.strerror})", "try again") from None
        self._follower = Thread(target=self._follow, daemon=True)
        self._follower.start()

    def after(self, serial: int) -> Findings:
        """Waits a little for newer ones."""
        with self._news:
            if self.findings["counting"] and self.findings["serial"] <= serial:
                self._news.wait(_LONGEST_WAIT)
            return self.findings

    def stop(self) -> None:
        self._is_wanted = False
        self._process.kill()
        self._follower.join()

    def _follow(self) -> None:
        process = self._process
        assert process.stdin and process.stdout
        try:
            with suppress(OSError, ValueError), process:  # it may be stopped halfway through a message
                pickle.dump(self._job, process.stdin, -1)
                process.stdin.close()
                for line in process.stdout:
                    self._tell(**json.loads(line))
        finally:
            is_lost = process.wait() != 0 and self._is_wanted
            self._tell(counting=False, problem=_LOST if is_lost else self.findings["problem"])

    def _tell(self, **news: Any) -> None:
        with self._news:
            merged: Any = {**self.findings, **news, "serial": self.findings["serial"] + 1}
            self.findings = merged
            self._news.notify_all()


class Forecaster:
    """A table has one forecast at a time."""

    def __init__(self) -> None:
        self._latest: Forecast | None = None
        self._lock = Lock()

    def begin(self, job: Job) -> Forecast:
        with self._lock:
            if self._latest:
                self._latest.stop()
            self._latest = Forecast(job)
            return self._latest

    def find(self, id: str) -> Forecast:
        if (latest := self._latest) and latest.id == id:
            return latest
        raise refusal("these trial fights have been put aside", "ask again")

    def stop(self, id: str | None = None) -> None:
        """With an `id`, only that one."""
        with self._lock:
            if self._latest and id in (None, self._latest.id):
                self._latest.stop()


class Weigher:
    """Trials of the open question's answers: one process for each viewer who asks, for as long as it is open."""

    def __init__(self) -> None:
        self._begun: dict[str | None, tuple[int, Hashable, Forecast]] = {}
        self._lock = Lock()

    def find(self, job: QuestionJob, known: Hashable) -> Forecast:
        """They start afresh when what is `known` to the viewer changes."""
        player, question = job.viewer.player, job.inputs.asked_at
        with self._lock:
            old = self._begun.get(player)
            if not old or old[:2] != (question, known):
                if old:
                    old[2].stop()
                self._begun[player] = question, known, Forecast(job)
            return self._begun[player][2]

    @property
    def is_idle(self) -> bool:
        return not self._begun

    def stop(self, unless: Callable[[str | None, int], bool] = lambda *_: False) -> None:
        """`unless` takes the player and the question."""
        with self._lock:
            for player in [player for player, begun in self._begun.items() if not unless(player, begun[0])]:
                self._begun.pop(player)[2].stop()
