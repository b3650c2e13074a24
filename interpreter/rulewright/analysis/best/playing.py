"""Finds the best play for one query, and gathers what there is to say of it."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, Any

from rulewright.analysis.best.advice import Adviser
from rulewright.analysis.best.cards import draws_before_deciding
from rulewright.analysis.best.players import Cast
from rulewright.analysis.best.result import Aim, Best, Estimate
from rulewright.analysis.best.secrets import secrets_read
from rulewright.analysis.scoring import counted_result
from rulewright.base import limits
from rulewright.base.host import uncollected
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.engines.exact.best.graph import LOWERS, RAISES
from rulewright.engines.exact.best.search import AllRefused, Course, Goal, Search, search
from rulewright.engines.exact.calculation import NEGLIGIBLE
from rulewright.engines.exact.compiled import Compiled
from rulewright.engines.exact.effort import Effort
from rulewright.engines.outcomes import Progress
from rulewright.engines.simulate.program import Subject
from rulewright.runtime.export import in_order

if TYPE_CHECKING:
    from rulewright.analysis.inquiry import Inquiry

_PLACES = 10**15


def best_play(inquiry: Inquiry, args: tuple[Any, ...], aim: Aim, progress: Progress | None) -> Best | Estimate:
    query, own = inquiry.query, LOWERS if aim.least else RAISES
    counted, cast = counted_result(query, aim.counting), Cast(inquiry.rules, query, aim.for_, aim.against)
    sides = [-own if player.is_rival else own for player in cast.players]
    goal = Goal(lambda ends: Fraction(ends[0] if counted is None else ends[0] == counted), counted is not None, sides)
    best: Best | Estimate | None = None
    try:
        with uncollected():
            compiled = Compiled(cast.rules, inquiry.options, cast.query)
            best = _solved(inquiry, cast, search(compiled, args, goal, Effort(aim.budget, progress)), own)
    except AllRefused as refused:
        raise inquiry.without_result(refused.reasons.values()) from None
    except (Fault, Error) as failure:
        error = failure if isinstance(failure, Error) else Error([failure.at(query.place)])
        if not (aim.estimate and error.problems[0].code == limits.STATES.code):
            raise error from None
        del error  # its traceback holds every state
    if best is None:
        from rulewright.analysis.best.estimating import Estimator

        best = Estimator(inquiry, cast, args, goal, aim).estimate(progress)
    best.counted, best.least = counted, aim.least
    best.unlisted = sorted(cast.decider.endless.intersection(best.assumed))
    if best.decisions:
        best.secrets = secrets_read(inquiry.rules, cast.reached, compiled.functions, compiled.kinds)
        best.sees_cards = draws_before_deciding(compiled.whole.functions)
    return best


def _solved(inquiry: Inquiry, cast: Cast, found: Search, own: int) -> Best:
    states, graph = found.explorer.states, found.graph
    decisions = [state for state, side in enumerate(graph.sides) if side]
    unasked = cast.unasked({states[state][0][1] for state in decisions})
    policy = found.counted.policy(found.values)
    played, usual = found.courses(policy, graph.defaults())
    odds = _odds(inquiry, found, played)
    best = inquiry.finished(odds, found.explorer.machine.noticed)
    best.stalls = odds[0].stalls
    lacks_default = any(usual.visits[state] and not states[state][0][0].has_default for state in decisions)
    best.value, best.error = _rounded(*found.worth(0))
    best.default = None
    if not lacks_default and (mean := found.mean(usual)):
        best.default, error = _rounded(*mean)
        best.error = max(best.error, error)
        best.dodges = found.refused(played) > found.refused(usual) + usual.unknown
    best.approximate |= bool(best.error)
    adviser = Adviser(found, policy, played.visits, own)
    best.advice, best.decisions, best.unasked = adviser.advice(), len(decisions), unasked
    for advice in best.advice if not found.is_exact else ():
        advice["cost"] = advice["cost"] and Fraction(round(advice["cost"] * _PLACES), _PLACES)
    return best


def _odds(inquiry: Inquiry, found: Search, course: Course) -> list[Best]:
    """Of the result, and then of each measure."""
    query, masses, choices = inquiry.query, course.masses, found.choices
    stopped = {stop: masses[outcome] for stop, outcome in choices.stops.items() if outcome in masses}
    refusals = choices.reasons.weighed({stop: mass for stop, mass in stopped.items() if isinstance(stop, Place)})
    ended = {ends: masses[outcome] for ends, outcome in found.explorer.results.items() if outcome in masses}
    unresolved = 1 - sum(ended.values(), Fraction(0)) - sum(refusals.values())
    past = {stop: mass for stop, mass in stopped.items() if isinstance(stop, Problem) and mass > NEGLIGIBLE}
    if (circling := unresolved - course.unknown - sum(past.values())) > NEGLIGIBLE:
        past[limits.STEPS.fault("a loop goes round for ever").at(query.place)] = circling
    every = []
    for position, type in enumerate([query.gives, *(value.type for _, value in query.measures)]):
        raw = defaultdict[Any, Any](Fraction)
        for ends, mass in ended.items():
            raw[ends[position]] += mass
        chances: dict[Any, Any] = Subject(inquiry.rules, type, query.place).exported(dict(raw))
        every.append(Best(in_order(chances, type), unresolved, refusals, bool(course.unknown), past))
    if circling > NEGLIGIBLE:
        every[0].stalls = circling
    return every


def _rounded(value: Fraction, error: Fraction) -> tuple[Fraction, Fraction]:
    """What is not exact is given in decimals, with an error that covers their rounding."""
    if not error:
        return value, error
    return Fraction(round(value * _PLACES), _PLACES), Fraction(ceil(error * _PLACES) + 1, _PLACES)
