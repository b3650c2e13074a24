"""Each answer's chance of winning the fight. A trial finishes the open step from that answer, and then plays on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil
from threading import Thread
from time import monotonic
from typing import Any

from rulewright.analysis.fights import same_side, watched
from rulewright.base.problems import Error, Fault
from rulewright.campaign.player_view import SecretAccess
from rulewright.campaign.playing_on import as_argument, playing_on, remaining_turns
from rulewright.campaign.state import State
from rulewright.engines.play.game import Game
from rulewright.engines.simulate.counts import wilson
from rulewright.engines.simulate.plan import Simulation, identity
from rulewright.model.display import Formula
from rulewright.model.layout import ALIVE, KIND, Ref
from rulewright.model.types import TypeKind
from rulewright.model.watching import Fact
from rulewright.runtime.format import spaced, spell
from rulewright.runtime.machine import Refusal
from rulewright.runtime.watch import shown
from rulewright.secrecy.program import call
from rulewright.secrecy.taint_machine import TaintMachine
from rulewright.table.forecast.background import QuestionJob
from rulewright.table.forecast.figures import ENOUGH, percent
from rulewright.table.forecast.open_step import Answer, OpenStep
from rulewright.table.odds import SECRET_ODDS

COUNTS = (ENOUGH, 60, 120, 250, 500, 1000)  # figures are told at these, so that they never depend on the time taken
_MOST_SECONDS = 60
_WORTH_COMPILING = 1  # seconds that playing on has taken in Python
_WON, _LOST, _DRAWN, _LEFT_OUT = "won", "lost", "drawn", "left out"
_BRIEFLY = {"under 1%": "<1%", "over 99%": ">99%"}


class _Trials:
    """The referee's play on as a forecast's do. A player's stay on the machine that stops at a secret."""

    def __init__(self, job: QuestionJob) -> None:
        self._job, self._step = job, OpenStep(State(Game(job.rules, job.options), job.records), job.viewer, job.inputs)
        self._view = view = self._step.midway
        self._game = view.state.instrumented_for(frozenset())
        self._sheet, ref = view.state.refs[job.sheet], view.state.refs[job.fight]
        self._fight = next(fight for fight in view.fights if fight.ref == ref)
        self._side = self._words(view.machine, view.kind(self._sheet).display.side, self._sheet)
        self._turns = self._game.loose(remaining_turns(view.state, view.kind(ref), self._fight.keys))
        self._kinds = {row[KIND] for row in view.state.rows[1:]} | {-1}
        self._seconds = 0.0
        self._compiling: Thread | None = None

    @property
    def whose(self) -> str:
        name = self._view.name(self._sheet)
        return f"{name}'s side" if self._side else name

    def outcome(self, answer: Answer, seed: int) -> str:
        try:
            machine = self._step.finished(answer, seed)
            if self._can_simulate(machine):
                return self._simulated(machine, seed)
            call(self._turns, machine, self._fight.ref)
        except Fault as fault:
            if isinstance(fault, Refusal) or fault.code in ("bad-answer", "unanswered"):
                return _LEFT_OUT
            raise Error([self._game.program.problem(fault, self._job.rules.about.place)]) from None
        return self._ending(machine)

    def _can_simulate(self, machine: TaintMachine) -> bool:
        """A simulation tells winners by their words alone, and knows only the kinds that the fight's turns can make."""
        is_on = self._value(machine, self._fight.keys.over, self._fight.ref) is False
        if not (self._view.is_referee and self._side and is_on and machine.rows[self._fight.ref][ALIVE]):
            return False
        new = {row[KIND] for row in machine.rows[1:]} - self._kinds
        return not new or new <= self._plan.kinds

    @cached_property
    def _plan(self) -> Simulation:
        query, args, _ = playing_on(self._view.state, self._job.fight)
        known_by = identity(self._job.rules, self._job.options, query, query.functions)
        rules, query = watched(self._view.rules, query._replace(keeps_throws=True))
        plan = Simulation(rules, self._job.options, query, known_by)
        plan.choose(None, args, 0)  # native code, if that is in the cache
        return plan

    def _simulated(self, machine: TaintMachine, seed: int) -> str:
        args = as_argument(machine.rows), self._fight.ref
        batch = self._plan.runner.play(args, [(seed, 1)])
        self._seconds += batch.seconds
        if self._seconds > _WORTH_COMPILING and not self._compiling:
            self._compiling = Thread(target=self._plan.choose, args=("native", args, COUNTS[-1]), daemon=True)
            self._compiling.start()
        endings = (names for sort, _, _, names in batch.noticed if sort == Fact.ENDING)
        return next((self._judged(*names) for names in endings), _LEFT_OUT if batch.reasons else _DRAWN)

    def _ending(self, machine: TaintMachine) -> str:
        keys, fight = self._fight.keys, self._fight.ref
        if not self._value(machine, keys.over, fight):
            return _DRAWN
        order = self._value(machine, keys.order, fight) or ()
        known = (ref for ref in self._fight.order if ref in self._view.known)
        fighters = dict.fromkeys([*known, *(order if isinstance(order, tuple) else [order])])
        shows = {ref: machine.rules.kinds[machine.rows[ref][KIND]].display for ref in fighters}
        left = [ref for ref in fighters if machine.rows[ref][ALIVE] and not self._value(machine, shows[ref].down, ref)]
        if not self._side and keys.winner and isinstance(winner := self._value(machine, keys.winner, fight), Ref):
            return _WON if winner == self._sheet else _LOST
        sides = {self._words(machine, shows[ref].side, ref) for ref in left}
        last = sides.pop() if len(sides) == 1 else ""
        return self._judged(self._words(machine, keys.winner, fight) if keys.winner else last, last)

    def _judged(self, winner: str, last: str) -> str:
        """As in a report, a side that alone has anyone left has won, however the winner is worded."""
        ours = self._side or self._view.name(self._sheet)
        return _DRAWN if not winner else _WON if same_side(winner, ours) or same_side(last, ours) else _LOST

    def _value(self, machine: TaintMachine, formula: Formula | None, ref: Ref) -> Any:
        if formula is None:
            return None
        function = self._game.program.function(formula.key)
        return shown(machine, lambda ref: call(function, machine, ref)[0], ref)

    def _words(self, machine: TaintMachine, formula: Formula | None, ref: Ref) -> str:
        if formula is None or (value := self._value(machine, formula, ref)) is None:
            return ""
        return spaced(value) if formula.type.required.kind is TypeKind.CHOICE else spell(machine, value, formula.type)


def prospects(job: QuestionJob, counts: Sequence[int] = COUNTS) -> Iterator[Mapping[str, object]]:
    """Each has the keys of `Findings` that are new. Every answer gets the same seeds."""
    yield {}  # nobody waits for these, so the process gives way to play from the start
    deadline, tallies = monotonic() + _MOST_SECONDS, [Counter[str]() for _ in job.answers]
    try:
        trials = _Trials(job)
        for seed in range(counts[-1]):
            if monotonic() > deadline:
                yield {"problem": "the trial fights take too long to give any chances"} if seed < counts[0] else {}
                return
            for answer, tally in zip(job.answers, tallies, strict=True):
                if seed < ENOUGH or _fights(tally):
                    tally[trials.outcome(answer, seed)] += 1
            if seed + 1 in counts:
                yield _told(tallies, trials.whose)
    except SecretAccess:
        yield {"problem": SECRET_ODDS}
    except (Error, RecursionError) as error:
        why = f": {error.problems[0].message}" if job.viewer.is_referee and isinstance(error, Error) else ""
        yield {"problem": f"these odds cannot be worked out{why}"}


def _fights(tally: Counter[str]) -> int:
    return tally.total() - tally[_LEFT_OUT]


def _told(tallies: list[Counter[str]], whose: str) -> Mapping[str, object]:
    counted = [tally for tally in tallies if _fights(tally) >= ENOUGH]
    if not any(tally[_WON] or tally[_LOST] for tally in counted):
        return {"prospects": [], "note": "No chances are shown, since too few trial fights come to a winner."}
    chances = (percent(tally[_WON] / _fights(tally)) if tally in counted else "" for tally in tallies)
    fewest = min(map(_fights, counted))
    low, high = wilson(fewest // 2, fewest)
    return {
        "prospects": [_BRIEFLY.get(chance, chance) for chance in chances],
        "note": f"The chance that {whose} wins the fight, give or take {ceil(50 * (high - low))} points, "
        "if every later answer is the default.",
    }
