"""An estimate of good play, where the states are too many: each answer is played out many times, by the defaults.

What such play gains is the sum, over a run, of what each of its answers gains on the default. Those gains vary far less
than results do, so the estimate is their mean, added to the score of the defaults.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import inf, sqrt
from random import Random
from statistics import fmean, variance
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.analysis.best.advice import MOST_ADVICE, Advice, Wording
from rulewright.analysis.best.players import Cast
from rulewright.analysis.best.result import Aim, Estimate
from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.engines.exact.best.choices import answers_at
from rulewright.engines.exact.best.search import Goal
from rulewright.engines.outcomes import Progress
from rulewright.engines.simulate.counts import Z_95, take_refusals, wilson
from rulewright.engines.simulate.rollouts import Rollouts
from rulewright.model.code import Blank
from rulewright.model.terms import MEASURED
from rulewright.runtime.answers import unanswered
from rulewright.runtime.export import in_order
from rulewright.runtime.machine import Machine

if TYPE_CHECKING:
    from rulewright.analysis.inquiry import Inquiry

_TRIALS, _FOR_THE_DEFAULTS = (64, 256, 1024), 10_000  # how often to play out
_HOPEFUL, _CLEAR = 0.5, 2.5  # in standard errors
_FEWEST_RUNS, _MOST_RUNS = 30, 2_000
# In steps of the rules, which are counted so that a seed gives the same estimate on any machine.
_WORK, _WORK_TO_BEGIN = 4 * 10**9, 100_000
_PLACES = 10**6
_MOST_CHANGES = 500  # of answer in one run. The defaults come to an end, so only changes can keep it going


class _Gain(NamedTuple):
    mean: float
    doubt: float


class _Sample(NamedTuple):
    """The scores of the runs that were not refused, out of `runs`."""

    scores: Mapping[float, int]
    runs: int

    @property
    def kept(self) -> int:
        return sum(self.scores.values())

    def mean(self, if_refused: float | None = None) -> float:
        total = sum(score * count for score, count in self.scores.items())
        return total / self.kept if if_refused is None else (total + (self.runs - self.kept) * if_refused) / self.runs

    @property
    def doubt(self) -> float:
        """The variance of the mean."""
        mean = self.mean()
        return (
            sum((score - mean) ** 2 * count for score, count in self.scores.items()) / max(1, self.kept - 1) / self.kept
        )


class Estimator:
    def __init__(self, inquiry: Inquiry, cast: Cast, args: tuple[Any, ...], goal: Goal, aim: Aim) -> None:
        self.inquiry, self.cast, self.goal, self.aim = inquiry, cast, goal, aim
        self.seed = Random().getrandbits(32) if aim.seed is None else aim.seed
        self.random, self.rollouts = Random(self.seed), Rollouts(cast.rules, inquiry.options, cast.query, args)
        self.usual = self._sample((), self.random.getrandbits(64), _FOR_THE_DEFAULTS * aim.budget)
        self.asked = set[int]()
        self.gains: list[float] = []  # of each run
        self.changes = defaultdict[tuple[str, str, str, str, str | None], list[_Gain | None]](list)
        self.batches: list[int] = []  # the sizes of those that were played out in this run
        self.decisions = 0
        self.changed = 0  # how often this run has left the default

    def estimate(self, progress: Progress | None) -> Estimate:
        results, work, whole = Counter[Any](), 0, _WORK * self.aim.budget
        while (runs := len(self.gains)) < _FEWEST_RUNS or (work < whole and runs < _MOST_RUNS * self.aim.budget):
            self.gains.append(0.0)
            self.batches, self.changed = [], 0
            result, steps = self.rollouts.play(self.random, self._decide)
            results[result] += 1
            work += sum(_WORK_TO_BEGIN + size * steps for size in self.batches)
            if progress:
                progress(
                    runs + 1, max(_FEWEST_RUNS, min(_MOST_RUNS * self.aim.budget, (runs + 1) * whole // (work + 1)))
                )
        found = self._counts(results)
        kept = sum(found.values()) / runs
        value = self.usual.mean() + fmean(self.gains) / kept
        margin = Z_95 * sqrt(self.usual.doubt + variance(self.gains) / runs / kept**2)
        # Runs that all agree rule out neither a rare other result nor a rare gain.
        margin = max(margin, 3 / self.usual.kept, 3 / runs * sqrt(self.usual.doubt * self.usual.kept))
        value = min(1.0, max(0.0, value)) if self.goal.is_chance else value
        found.value, found.default, found.error = map(_decimal, (value, self.usual.mean(), margin))
        found.advice, found.decisions, found.unasked = self._advice(runs), self.decisions, self.cast.unasked(self.asked)
        found.dodges = wilson(sum(found.values()), runs)[1] < self.usual.kept / self.usual.runs
        return found

    def _sample(self, answers: tuple[Any, ...], seed: int, runs: int) -> _Sample:
        batch, scores = self.rollouts.played_out(answers, seed, runs), Counter[float]()
        refusals = take_refusals(batch.counts, batch.reasons)
        if not (batch.counts or answers):
            raise self.inquiry.without_result(refusals)
        for ends, count in batch.counts.items():
            scores[float(self.goal.score(ends))] += count
        return _Sample(scores, runs)

    def _trial(self, answers: list[Any], runs: int) -> list[_Sample]:
        """Every answer gets the same dice."""
        seed = self.random.getrandbits(64)
        self.batches += [runs] * len(answers)
        return [self._sample((answer,), seed, runs) for answer in answers]

    def _decide(self, machine: Machine, throw: tuple[Any, ...]) -> Any:
        """The default is left only for an answer that is clearly better, since luck would lead it astray."""
        answers, side, usual = answers_at(throw), self.goal.sides[throw[1]], self.usual.mean()
        self.asked.add(throw[1])
        self.decisions += 1
        if not throw[0].has_default:
            unanswered(Wording(machine.rules, throw, machine.rows).text)
        hopeful, alike = answers[1:], list[Any]()
        for runs in _TRIALS if len(hopeful) > 1 else ():
            default, *others = self._trial([Blank.MISSING, *hopeful], runs)
            samples = {answer: sample for answer, sample in zip(hopeful, others, strict=True) if sample.kept}
            alike = alike or [answer for answer, sample in samples.items() if sample == default]
            gains = {answer: (sample.mean(usual) - default.mean(usual)) * side for answer, sample in samples.items()}
            doubts = {
                answer: sqrt(each.doubt + default.doubt) if default.kept else -inf for answer, each in samples.items()
            }
            hopeful = [answer for answer in samples if gains[answer] > doubts[answer] * _HOPEFUL]
            if not hopeful:
                break
            answer = max(hopeful, key=gains.__getitem__)
            if gains[answer] > doubts[answer] * _CLEAR:
                self._note(Wording(machine.rules, throw, machine.rows), throw[1], answer, alike, runs)
                return answer
        return Blank.MISSING

    def _note(self, wording: Wording, player: int, answer: Any, alike: list[Any], runs: int) -> None:
        """Luck helped to pick the answer, so its gain is measured afresh. Those `alike` play as the default does."""
        self.changed += 1
        if self.changed > (most := _MOST_CHANGES * self.aim.budget):
            summary = (
                f'best play seems never to end: it left the default {most:,} times in one run, last at "{wording.text}"'
            )
            hint = "if going on always gains, there is no best, so give the loop an end; else allow more with --budget"
            raise Fault(limits.STEPS.code, summary, hint)
        default, chosen = self._trial([Blank.MISSING, answer], runs)
        gain = chosen.mean(usual := self.usual.mean()) - default.mean(usual)
        self.gains[-1] += gain
        if not self.cast.players[player].is_rival:
            decision = wording.decision
            words = (
                wording.words(answer, decision.type),
                wording.words(alike[0], decision.type) if len(alike) == 1 else None,
            )
            is_known = default.kept and chosen.kept
            cost = _Gain(gain * self.goal.sides[player], default.doubt + chosen.doubt) if is_known else None
            self.changes[decision.topic.id, wording.text, wording.by, *words].append(cost)

    def _counts(self, results: dict[Any, int]) -> Estimate:
        """As a simulation gives them, whose runs notice their measures."""
        rollouts, query, counts = self.rollouts, self.inquiry.query, Counter[Any]()
        refusals, noticed = take_refusals(results, rollouts.reasons), Counter(rollouts.noticed)
        if not results:
            raise self.inquiry.without_result(refusals)
        for (result, *measures), count in results.items():
            counts[result] += count
            noticed.update({(MEASURED, *pair): count for pair in enumerate(measures)})
        replayed = 0 if rollouts.is_native else None
        found = Estimate(in_order(counts, query.gives), refusals, self.seed, False, replayed, noticed)
        self.inquiry.counts(lambda _: found)
        return found

    def _advice(self, runs: int) -> list[Advice]:
        """Those that the second trial bore out."""
        found: list[Advice] = []
        for (question, text, by, answer, default), gains in sorted(self.changes.items(), key=lambda p: -len(p[1])):
            known = [gain for gain in gains if gain is not None]
            cost = _decimal(fmean(gain.mean for gain in known)) if known else None
            if cost is None or cost * len(known) > Z_95 * sqrt(sum(gain.doubt for gain in known)):
                times = len(gains) / runs
                found.append(
                    Advice(
                        question=question,
                        text=text,
                        by=by,
                        situation="",
                        answer=answer,
                        default=default,
                        cost=cost,
                        times=times,
                    )
                )
        return found[:MOST_ADVICE]


def _decimal(number: float) -> Fraction:
    return Fraction(round(number * _PLACES), _PLACES)
