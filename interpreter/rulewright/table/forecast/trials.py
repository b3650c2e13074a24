"""The process that plays trial fights. It reads a job, and writes a line of JSON whenever it knows more.

It ends by itself, when it has played enough or nobody is reading.
"""

from __future__ import annotations

import json
import os
import pickle
import signal
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from threading import Thread
from time import monotonic
from typing import Any

from rulewright.analysis.fights import FightReport, report_of, watched
from rulewright.analysis.fights.losses import losses, our_side, side_meant
from rulewright.base.host import allow_depth
from rulewright.base.problems import Error
from rulewright.campaign.player_view import PlayerView, Viewer, refusal
from rulewright.campaign.playing_on import playing_on
from rulewright.campaign.state import State
from rulewright.engines.outcomes import Reasons
from rulewright.engines.play.game import Game, Prepared
from rulewright.engines.simulate.chunks import boundary_after
from rulewright.engines.simulate.plan import Simulation, identity
from rulewright.model.watching import Ending, Fact
from rulewright.present.sheets.status import bars_of
from rulewright.table import log
from rulewright.table.forecast.background import Job, QuestionJob
from rulewright.table.forecast.figures import ENOUGH, figures
from rulewright.table.forecast.names import Names
from rulewright.table.forecast.prospects import prospects
from rulewright.table.forecast.telling import told
from rulewright.table.messages import Figures, StoryLine

MOST_RUNS = 5_000
_MOST_SECONDS, _BETWEEN_NEWS = 60, 0.3
_ENOUGH_UNFINISHED = 20
_WORTH_COMPILING = 2  # seconds that the rest would take in Python
_MOST_LOSERS, _LOSSES_COMPARED = 4, 8


class _Trials:
    """Each run has its number for a seed, so the last figures are repeatable, and a lost fight can be found again."""

    def __init__(self, view: PlayerView, job: Job) -> None:
        query, self._args, fighters = playing_on(view.state, job.fight)
        self._view, self._names = view, Names(view, fighters)
        names = {view.state.handles[ref]: view.name(ref) for ref in fighters}
        self._played = [names[handle] for handle in job.played if handle in names]
        self._first = next((name for handle, name in names.items() if handle == job.first), None)
        self._rules, self._query = watched(view.rules, query._replace(keeps_throws=True))
        known_by = identity(job.rules, job.options, query, query.functions)
        self._plan = Simulation(self._rules, job.options, self._query, known_by)
        self._noticed, self._reasons = Counter[Any](), Reasons()
        self._unsearched: list[tuple[range, Counter[Any]]] = []  # each batch's seeds, and how its fights ended
        self._compiling: Thread | None = None
        self._seconds, self.runs = 0.0, 0
        self.stories: dict[str, list[StoryLine]] = {}
        self._plan.choose(None, self._args, 0)  # native code, if that is in the cache

    @property
    def is_futile(self) -> bool:
        """Whether no fight ever ends, which is slow to confirm."""
        endings = {ending for sort, _, ending, _ in self._noticed if sort == Fact.ENDING}
        return self.runs >= _ENOUGH_UNFINISHED and endings == {Ending.UNFINISHED}

    @property
    def is_compiling(self) -> bool:
        return bool(self._compiling and self._compiling.is_alive())

    def hasten(self, most: int) -> None:
        """If it will repay itself, native code is made in a thread, and Python plays on until that is there."""
        if not self._compiling and self._seconds * (most - self.runs) > _WORTH_COMPILING * self.runs:
            self._compiling = Thread(target=self._plan.choose, args=("native", self._args, most), daemon=True)
            self._compiling.start()

    def play(self, until: float, most: int) -> None:
        """At least one run."""
        first = self.runs
        while self.runs == first or (self.runs < most and monotonic() < until):
            seeds = range(self.runs, min(most, boundary_after(self.runs)))
            batch = self._plan.runner.play(self._args, [(seed, 1) for seed in seeds])
            self._noticed.update(batch.noticed)
            self._unsearched.append((seeds, Counter(fact for fact in batch.noticed if fact[0] == Fact.ENDING)))
            for reason in batch.reasons.values():
                self._reasons.note(reason)
            self.runs, self._seconds = seeds.stop, self._seconds + batch.seconds

    def figures(self) -> Figures:
        noticed = self._names.put_into(self._noticed)
        ended = {fact: n for fact, n in noticed.items() if (fact[0], fact[2]) != (Fact.ROUNDS, Ending.UNFINISHED)}
        report = report_of(self._rules, ended, self.runs)
        refused = Error(list(self._reasons.values())[:1]) if self._reasons else None
        if not report["fights"]:
            raise refused or refusal("no fight comes of that")
        ours = _worded(report, our_side(self._rules, noticed, self._played, self._first))
        sides = dict.fromkeys(each["side"] or each["name"] for each in report["fighters"])
        losers = dict.fromkeys([ours, *(_worded(report, side) for side in islice(sides, _MOST_LOSERS))])
        lost = [side for side in losers if side and losses(noticed, side)]
        bars = {name: bars_of(self._view, ref) for name, ref in self._names.sheets.items()}
        return figures(report, ours, lost, bars, log.complaint(self._view, refused) if refused else "")

    def find_stories(self, losers: list[str]) -> Iterator[str]:
        """Gives each side as it gets one: the shortest of its first few losses. A story is never replaced."""
        batches, self._unsearched = self._unsearched, []
        for side in (side for side in losers if side not in self.stories):
            seeds = (seed for seeds, endings in batches if losses(endings, side) for seed in seeds)
            fights = ((self._plan.runner.play(self._args, [(seed, 1)]).noticed, seed) for seed in seeds)
            lost = ((_length(noticed), seed) for noticed, seed in fights if losses(noticed, side))
            args = self._names.written_on(self._args[0]), *self._args[1:]
            for _, seed in sorted(islice(lost, _LOSSES_COMPARED)):
                if story := told(self._view.state, self._traced, args, side, seed):
                    self.stories[side] = story
                    yield side
                    break

    @cached_property
    def _traced(self) -> Prepared:
        return Game(self._rules, self._view.state.game.options).prepare(self._query)


def _worded(report: FightReport, side: str) -> str | None:
    """As its wins are. None if the rules do not say."""
    try:
        return side_meant(report, None, side)
    except Error:
        return None


def _length(noticed: Mapping[Any, int]) -> int:
    return sum(value for sort, _, _, value in noticed if sort in (Fact.ROUNDS, Fact.TAKEN))


def findings(job: Job, runs: int = MOST_RUNS) -> Iterator[Mapping[str, object]]:
    """Each has the keys of `Findings` that are new. Telling is slow, so stories wait until figures can be trusted."""
    view = PlayerView(State(Game(job.rules, job.options), job.records), Viewer())
    deadline = monotonic() + _MOST_SECONDS
    try:
        trials = _Trials(view, job)
        while True:
            trials.play(monotonic() + _BETWEEN_NEWS, runs)
            is_final = trials.runs >= runs or monotonic() > deadline or trials.is_futile
            yield {"figures": {**(shown := trials.figures()), "final": is_final}}
            if not is_final:
                trials.hasten(runs)
            if is_final or (trials.runs >= ENOUGH and not trials.is_compiling):
                yield from ({"stories": dict(trials.stories)} for _ in trials.find_stories(shown["losers"]))
            if is_final:
                return
    except Error as error:
        yield {"problem": log.complaint(view, error)}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Windows sends it to every process of the terminal
    allow_depth()
    try:
        job = pickle.load(sys.stdin.buffer)
        for number, news in enumerate(prospects(job) if isinstance(job, QuestionJob) else findings(job)):
            print(json.dumps(news), flush=True)
            if number == 0 and hasattr(os, "nice"):
                os.nice(10)  # the first answer was awaited, but the rest must give way to play
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):  # the server has gone
        os._exit(1)
    os._exit(0)  # with no wait for a thread that is still compiling, or for a large heap to be cleared


if __name__ == "__main__":
    main()
