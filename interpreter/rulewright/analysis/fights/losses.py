"""Finds a fight that one side lost, so that its story can be told."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from operator import or_
from typing import Any

from rulewright.analysis.fights.report import FightReport, same_side
from rulewright.base.problems import suggest
from rulewright.engines.simulate.plan import Simulation
from rulewright.frontend.arguments import bad_value
from rulewright.model.rules import Rules
from rulewright.model.terms import is_asked
from rulewright.model.types import fits
from rulewright.model.watching import Fact


def our_side(rules: Rules, noticed: Mapping[Any, int], played: Collection[str] = (), first: str | None = None) -> str:
    """The players' side, or a fighter's name where there are no sides.

    It is the side of a fighter who is `played`. Failing that, or among several, it has a kind of sheet that players can
    make; then the fighter that the fight's start took first; and then the oldest fighter. `first` names the one that
    was taken first, for a fight that started before these runs.
    """
    creators = (each for each in rules.procedures.values() if each.by == "players" and not each.subject)
    made = [each.gives.required for each in creators if each.gives]
    theirs = {kind.index for kind in rules.sheets.values() if any(fits(kind.type, type) for type in made)}
    facts = [fact for fact in noticed if not is_asked(fact)]
    claims: dict[str, list[bool]] = {}
    for _, who in sorted((place, who) for sort, who, _, place in facts if sort == Fact.PLACE):
        claims[who[1] or who[0]] = [False] * 3
    for sort, who, kind, is_first in facts:
        if sort == Fact.ORIGIN:
            side, own = who[1] or who[0], (who[0] in played, kind in theirs, bool(is_first) or who[0] == first)
            claims[side] = list(map(or_, claims[side], own))
    return max(claims, key=claims.__getitem__, default="")


def side_meant(report: FightReport, typed: str | None, ours: str = "") -> str:
    """As its wins are worded. A side, a winner or a fighter may be named, or else `ours` is meant."""
    winners, fighters = [side["name"] for side in report["sides"] if side["name"]], report["fighters"]
    sides = {fighter["name"]: fighter["side"] for fighter in fighters if fighter["side"]}
    if {fighter["name"] for fighter in fighters}.issuperset(winners):  # each is out for itself
        sides = {fighter["name"]: fighter["side"] or fighter["name"] for fighter in fighters}
    name = typed or ours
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
