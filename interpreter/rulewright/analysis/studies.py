"""Asks a ruleset's studies, and holds their figures to what is wanted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rulewright.analysis.sweep import Sweep
from rulewright.base.problems import Error, Problem, some_of
from rulewright.checker.studies import Study, Want, study, written
from rulewright.engines.exact.calculation import Odds
from rulewright.engines.play.examples import FailedExample, TestReport
from rulewright.engines.simulate.counts import Counts
from rulewright.model.rules import Rules
from rulewright.runtime.format import as_text

Found = Odds | Counts
_HAIR = Fraction(1, 10**9)


def answers(sweep: Sweep, found: Study) -> list[tuple[Any, Found]]:
    """By simulation if the study has `runs`."""
    return list(sweep.odds() if found.runs is None else sweep.simulate(runs=found.runs, seed=found.seed))


def run_studies(rules: Rules, options: Mapping[str, Any], only: str = "") -> TestReport:
    """Each of their `wants` passes or fails. `only` keeps the studies whose name or file has it."""
    passed, failures = 0, list[FailedExample]()
    for name, (about, _) in rules.studies.items():
        is_chosen = any(only in each for each in (name, about.label, about.place.file))
        if is_chosen and written(rules, name).under("wants").items():
            verdicts = _verdicts(rules, options, name)
            passed += verdicts.count(None)
            failures += (FailedExample(about.label, problem, []) for problem in verdicts if problem)
    return TestReport(passed, failures)


def _verdicts(rules: Rules, options: Mapping[str, Any], name: str) -> list[Problem | None]:
    """A study that cannot be asked fails once, with its error."""
    try:
        found = study(rules, name)
        sweep = Sweep(rules, {**options, **found.options}, found.tested)
        pairs = answers(sweep, found)
    except Error as error:
        problem = error.problems[0]
        if problem.code == "limit-states":
            problem = problem._replace(hint='give the study "runs", such as 20000, to simulate it')
        return [problem]
    if any(isinstance(answer, Counts) and answer.interrupted for _, answer in pairs):
        raise KeyboardInterrupt
    measured = zip(*(answer.measures.values() for _, answer in pairs), strict=True)
    return [_verdict(want, sweep, each) for want, each in zip(found.wants, measured, strict=True)]


def _verdict(want: Want, sweep: Sweep, measures: tuple[Found, ...]) -> Problem | None:
    if not (misses := list(_misses(want, sweep, measures))):
        return None
    summary = f"{want.subject} should be {want.wording}, but it is {some_of(misses)}"
    return Problem("study-failed", summary, want.of.place, "change the rules, or else the range that the study wants")


def _misses(want: Want, sweep: Sweep, measures: tuple[Found, ...]) -> Iterator[str]:
    for value, found in zip(sweep.values, measures, strict=True):
        where = f" with {sweep.name} {as_text(value)}" if sweep.name else ""
        if not want.is_chance and found.mean is None:
            yield f"unknown{where}, since no run gave a number"
            continue
        figure, low, high = _chance(found) if want.is_chance else _mean(found)
        if (want.low is not None and high < want.low) or (want.high is not None and low > want.high):
            ends = f" (95% interval {_worded(want, low)} to {_worded(want, high)})" if isinstance(found, Counts) else ""
            yield f"{_worded(want, figure)}{ends}{where}"


def _chance(found: Found) -> tuple[Fraction, Fraction, Fraction]:
    """With the least and the most that it may be. A run that never ends gives nothing, so it cannot add to it."""
    if isinstance(found, Counts):
        low, high = found.interval(True)
        return Fraction(found.get(True, 0), found.given or found.runs), Fraction(low), Fraction(high)
    chance = found.get(True, Fraction(0))
    return chance, chance, chance + found.unresolved - sum(found.limits.values())


def _mean(found: Found) -> tuple[Fraction, Fraction, Fraction]:
    """An exact mean is a hair off if some runs were too unlikely to follow, which must not put it out of range."""
    mean = found.mean or Fraction(0)
    if isinstance(found, Counts):
        margin = Fraction(found.margin or 0)
    else:
        unfollowed = found.unresolved - sum(found.limits.values())
        margin = unfollowed and max(unfollowed * 2 * max(map(abs, found)), _HAIR)
    return mean, mean - margin, mean + margin


def _worded(want: Want, figure: Fraction) -> str:
    """With enough digits to tell it from the ends of the range."""
    scale = 100 if want.is_chance else 1
    ends = [end * scale for end in (want.low, want.high) if end is not None and end != figure]
    digits = next((digits for digits in range(2, 12) if round(figure * scale, digits) not in ends), 12)
    return f"{float(figure * scale):.{digits}f}".rstrip("0").rstrip(".") + "%" * want.is_chance
