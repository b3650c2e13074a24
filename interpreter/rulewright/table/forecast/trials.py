"""The process that plays trial fights. It reads a `Job`, and writes a line of JSON whenever it knows more.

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
from time import monotonic
from typing import Any

from rulewright.analysis.fights import report_of, watched
from rulewright.analysis.fights.losses import losing_seeds, losses
from rulewright.base.host import allow_depth
from rulewright.base.problems import Error
from rulewright.campaign.player_view import PlayerView, Viewer, refusal
from rulewright.campaign.playing_on import playing_on
from rulewright.campaign.state import State
from rulewright.engines.outcomes import Reasons
from rulewright.engines.play.game import Game
from rulewright.engines.simulate.chunks import boundary_after
from rulewright.engines.simulate.plan import Simulation, identity
from rulewright.model.watching import Ending, Fact
from rulewright.table import log
from rulewright.table.forecast.background import Job
from rulewright.table.forecast.figures import figures
from rulewright.table.forecast.names import Names
from rulewright.table.forecast.telling import told
from rulewright.table.messages import Figures, StoryLine

MOST_RUNS = 5_000
_MOST_SECONDS, _BETWEEN_NEWS = 60, 0.3
_ENOUGH_UNFINISHED = 20


class _Trials:
    """Each run has its number for a seed, so the last figures are repeatable, and a lost fight can be found again."""

    def __init__(self, view: PlayerView, job: Job) -> None:
        query, self._args, fighters = playing_on(view.state, job.fight)
        self._view, self._names = view, Names(view, fighters, job.played)
        self._rules, self._query = watched(view.rules, query._replace(keeps_throws=True))
        known_by = identity(job.rules, job.options, query, query.functions)
        self._plan = Simulation(self._rules, job.options, self._query, known_by)
        self._noticed, self._reasons = Counter[Any](), Reasons()
        self._latest: list[tuple[range, Counter[Any]]] = []  # each batch's seeds, and what it noticed
        self.runs = 0

    @property
    def is_futile(self) -> bool:
        """Whether no fight ever ends, which is slow to confirm."""
        endings = {ending for sort, _, ending, _ in self._noticed if sort == Fact.ENDING}
        return self.runs >= _ENOUGH_UNFINISHED and endings == {Ending.UNFINISHED}

    def prepare_for(self, runs: int) -> None:
        """It goes native if that is in the cache, or will repay itself."""
        self._plan.choose(None, self._args, runs)

    def play(self, until: float, most: int) -> None:
        """At least one run."""
        first, self._latest = self.runs, []
        while self.runs == first or (self.runs < most and monotonic() < until):
            seeds = range(self.runs, min(most, boundary_after(self.runs)))
            batch = self._plan.runner.play(self._args, [(seed, 1) for seed in seeds])
            self._noticed.update(batch.noticed)
            self._latest.append((seeds, batch.noticed))
            for reason in batch.reasons.values():
                self._reasons.note(reason)
            self.runs = seeds.stop

    def figures(self) -> Figures:
        report = report_of(self._rules, self._names.put_into(self._noticed), self.runs)
        refused = Error(list(self._reasons.values())[:1]) if self._reasons else None
        if not report["fights"]:
            raise refused or refusal("no fight comes of that")
        return figures(report, self._names.side_in(report), log.complaint(self._view, refused) if refused else "")

    def story(self, side: str) -> list[StoryLine] | None:
        """Of the first fight that the side lost, among those that were just played."""
        lost = [seed for seeds, noticed in self._latest if losses(noticed, side) for seed in seeds]
        for seed in losing_seeds(self._plan, self._args, side, lost):
            ready = Game(self._rules, self._view.state.game.options).prepare(self._query)
            return told(self._view.state, ready, self._args, side, seed)
        return None


def findings(job: Job, runs: int = MOST_RUNS) -> Iterator[Mapping[str, object]]:
    """Each has the keys of `Findings` that are new. The first does not wait for native code to be compiled."""
    view = PlayerView(State(Game(job.rules, job.options), job.records), Viewer())
    deadline, story = monotonic() + _MOST_SECONDS, None
    try:
        trials = _Trials(view, job)
        while trials.runs < runs and monotonic() < deadline:
            trials.prepare_for(runs - trials.runs if trials.runs else 0)
            trials.play(monotonic() + _BETWEEN_NEWS, runs)
            yield {"figures": (shown := trials.figures())}
            if shown["losers"] and story is None and (story := trials.story(shown["losers"])) is not None:
                yield {"story": story}
            if trials.is_futile:
                return
    except Error as error:
        yield {"problem": log.complaint(view, error)}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Windows sends it to every process of the terminal
    allow_depth()
    try:
        for number, news in enumerate(findings(pickle.load(sys.stdin.buffer))):
            print(json.dumps(news), flush=True)
            if number == 0 and hasattr(os, "nice"):
                os.nice(10)  # the first answer was awaited, but the rest must give way to play
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):  # the server has gone
        os._exit(1)


if __name__ == "__main__":
    main()
