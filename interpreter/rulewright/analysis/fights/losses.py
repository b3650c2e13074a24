"""Finds a fight that one side lost, so that its story can be told."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulewright.analysis.fights.report import FightReport, same_side
from rulewright.base.problems import suggest
from rulewright.engines.simulate.plan import Simulation
from rulewright.frontend.arguments import bad_value
from rulewright.model.watching import Fact


def side_meant(report: FightReport, typed: str | None) -> str:
    """A side, a winner or a fighter may be named, or else the first fighter is meant."""
    winners, fighters = [side["name"] for side in report["sides"] if side["name"]], report["fighters"]
    sides = {fighter["name"]: fighter["side"] for fighter in fighters if fighter["side"]}
    if {fighter["name"] for fighter in fighters}.issuperset(winners):  # each is out for itself
        sides = {fighter["name"]: fighter["side"] or fighter["name"] for fighter in fighters}
    name = typed or next((fighter["name"] for fighter in fighters), "")
    meanings = [*((side, side) for side in (*winners, *sides.values())), *sides.items()]
    if side := next((side for word, side in meanings if same_side(word, name)), None):
        return next((winner for winner in winners if same_side(winner, side)), side)
    known = [*winners, *(side for side in sides.values() if not any(same_side(side, each) for each in winners))]
    summary = f'there is no side called "{typed}"' if typed else f"these rules do not say whose side {name} is on"
    hint = suggest(typed or "", dict.fromkeys(known))
    raise bad_value("story", typed or "", summary, hint if typed else f"name the side that loses: {hint}", "bad-flag")


def losses(noticed: Mapping[Any, int], side: str) -> int:
    """Fights that another won. A side that alone has anyone left has not lost, however the winner is worded."""
    endings = ((fact[-1], count) for fact, count in noticed.items() if fact[0] == Fact.ENDING)
    return sum(count for names, count in endings if names[0] and not any(same_side(name, side) for name in names))


def losing_seeds(plan: Simulation, args: Sequence[Any], side: str, seeds: Iterable[int]) -> Iterator[int]:
    """Play throws the same dice from them if the plan's query is watched, and `keeps_throws`."""
    return (seed for seed in seeds if losses(plan.runner.play(args, [(seed, 1)]).noticed, side))
