"""Adds up the facts that watched runs noticed. Every interval is 95%: Wilson's for a chance, the normal for a mean."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import Any, Literal, NamedTuple, TypedDict

from rulewright.engines.play.lines import Line
from rulewright.engines.simulate.counts import Z_95, wilson
from rulewright.model.printed import plural
from rulewright.model.rules import Rules
from rulewright.model.terms import is_asked
from rulewright.model.types import TypeKind
from rulewright.model.watching import Ending, Fact
from rulewright.runtime.format import action_name
from rulewright.values.arithmetic import Number

MOST_LISTED = 60  # fighters, and winners
Why = Literal["no winner", "winner not said", "not over", "other winners"]
_WHY: dict[int, Why] = {Ending.NO_WINNER: "no winner", Ending.UNSAID: "winner not said", Ending.UNFINISHED: "not over"}


class Chance(TypedDict):
    count: int
    chance: float
    interval: list[float]


class Side(Chance):
    """A row with no `name` has a `why`."""

    name: str | None
    why: Why | None


class Mean(TypedDict):
    """One fight alone gives no `interval`."""

    mean: float
    interval: list[float] | None


class Length(Chance):
    value: int


class Rounds(Mean):
    median: int
    outcomes: list[Length]


class Amount(Mean):
    name: str


class BarLeft(Amount):
    """`most` is a mean too, since it may be rolled."""

    most: float
    fills: bool


class Fighter(TypedDict):
    """All of it is over the `fights` that it was in. `side` and `down` are None where the rules do not say."""

    name: str
    side: str | None
    fights: int
    down: Chance | None
    bars: list[BarLeft]
    actions: list[Amount]
    uses: list[Amount]


class Story(TypedDict):
    """If no fight was found that the side lost, there is no `seed`, and there are no `lines`."""

    side: str
    seed: int | None
    lines: list[Line]


class FightReport(TypedDict):
    """`fighters` are by side, each in their order of making. Beyond `MOST_LISTED`, the rarest are `left_out`."""

    runs: int
    fights: int
    sides: list[Side]
    rounds: Rounds | None
    fighters: list[Fighter]
    left_out: int
    story: Story | None


class _Who(NamedTuple):
    name: str
    side: str
    number: int


Tally = Counter[Number]
_Facts = defaultdict[int, defaultdict[Any, Tally]]  # of one fighter: by sort, and then by what


def report_of(rules: Rules, noticed: Mapping[Any, int], runs: int) -> FightReport:
    """The order in which things were noticed makes no difference. With no fight at all, its lists are empty."""
    endings, rounds = Counter[tuple[int, str]](), Counter[int]()
    facts = defaultdict[_Who, _Facts](lambda: defaultdict(lambda: defaultdict(Counter)))
    for (sort, who, what, value), count in (pair for pair in noticed.items() if not is_asked(pair[0])):
        if sort == Fact.ENDING:
            endings[what, value[0]] += count
        elif sort == Fact.ROUNDS:
            rounds[value] += count
        else:
            facts[_Who(*who)][sort][what][value] += count
    listed = _listed({who: each[Fact.PLACE][None] for who, each in facts.items()})
    shared = {who[:2] for who in listed if who.number > 1}
    return {
        "runs": runs,
        "fights": endings.total(),
        "sides": _sides(endings, list(dict.fromkeys(who.side for who in listed if who.side))),
        "rounds": _rounds(rounds) if rounds else None,
        "fighters": [_fighter(rules, who, who[:2] in shared, facts[who]) for who in listed],
        "left_out": len(facts) - len(listed),
        "story": None,
    }


def same_side(one: str, other: str) -> bool:
    """A ruleset words its winners apart from its sides, as in "the party" and "party"."""
    return one.casefold().removeprefix("the ") == other.casefold().removeprefix("the ")


def _listed(places: Mapping[_Who, Tally]) -> list[_Who]:
    commonest = sorted(places, key=lambda who: (-places[who].total(), min(places[who]), who))[:MOST_LISTED]
    made = sorted(commonest, key=lambda who: min(places[who]))
    sides = [who.side for who in made]
    return sorted(made, key=lambda who: sides.index(who.side))


def _sides(endings: Counter[tuple[int, str]], sides: list[str]) -> list[Side]:
    fights = endings.total()
    wins = sorted(((name, count) for (_, name), count in endings.items() if name), key=lambda won: (-won[1], won[0]))
    rows: list[tuple[str | None, Why | None, int]] = [(name, None, count) for name, count in wins[:MOST_LISTED]]
    rows += [(None, why, endings[ending, ""]) for ending, why in _WHY.items() if endings[ending, ""]]
    if wins[MOST_LISTED:]:
        rows.append((None, "other winners", sum(count for _, count in wins[MOST_LISTED:])))
    # A side is known never to have won only if the winners are worded as the sides are.
    if all(any(same_side(name, side) for side in sides) for name, _ in wins):
        article = "the " if any(name.startswith("the ") and name not in sides for name, _ in wins) else ""
        rows += [(article + side, None, 0) for side in sides if not any(same_side(name, side) for name, _ in wins)]
    rows.sort(key=lambda row: -row[2])
    return [{"name": name, "why": why, **_chance(count, fights)} for name, why, count in rows]


def _rounds(tally: Counter[int]) -> Rounds:
    values, fights = sorted(tally), tally.total()
    so_far = accumulate(tally[value] for value in values)
    return {
        **_mean(tally, fights),
        "median": next(value for value, count in zip(values, so_far, strict=True) if 2 * count >= fights),
        "outcomes": [{"value": value, **_chance(tally[value], fights)} for value in values],
    }


def _fighter(rules: Rules, who: _Who, is_numbered: bool, facts: _Facts) -> Fighter:
    fights, down = facts[Fact.PLACE][None].total(), facts[Fact.DOWN][None]
    bars: list[BarLeft] = []
    for bar, left in sorted(facts[Fact.LEFT].items()):
        most = _mean(facts[Fact.MOST][bar], left.total())["mean"]
        bars.append({"name": bar[1], "most": most, "fills": bool(bar[2]), **_mean(left, left.total())})
    actions = [(_action(rules, *what), tally) for what, tally in facts[Fact.TAKEN].items()]
    return {
        "name": f"{who.name} ({who.number})" if is_numbered else who.name,
        "side": who.side or None,
        "fights": fights,
        "down": _chance(down[1], down.total()) if down else None,
        "bars": bars,
        "actions": _amounts(actions, fights),
        "uses": _amounts(
            [_use(rules, kind, action, tally) for (kind, action), tally in facts[Fact.SPENT].items()], fights
        ),
    }


def _amounts(tallies: list[tuple[str, Tally]], fights: int) -> list[Amount]:
    amounts: list[Amount] = [{"name": name, **_mean(tally, fights)} for name, tally in tallies]
    return sorted(amounts, key=lambda each: (-each["mean"], each["name"], each["interval"]))


def _action(rules: Rules, kind: int, action: int) -> str:
    owner = rules.kinds[kind]
    if action < 0:
        return owner.about.label
    label = rules.actions[action].about.label
    return label if owner.type.kind is TypeKind.SHEET else action_name(owner.about.label, label)


def _use(rules: Rules, kind: int, action: int, tally: Tally) -> tuple[str, Tally]:
    """Time is counted in the game's smallest unit."""
    name, limit = _action(rules, kind, action), (rules.kinds[kind] if action < 0 else rules.actions[action]).limit
    if limit is None or not rules.limits[limit].timed:
        return name, tally
    unit, size = min(rules.units.items(), key=lambda unit: unit[1])
    return f"{name} ({plural(unit)})", Counter({Fraction(value) / size: count for value, count in tally.items()})


def _chance(count: int, fights: int) -> Chance:
    return {"count": count, "chance": count / fights, "interval": list(wilson(count, fights))}


def _mean(tally: Mapping[Any, int], fights: int) -> Mean:
    """Fights that are not in the tally count as 0."""
    mean = Fraction(sum(value * count for value, count in tally.items()), fights)
    if fights < 2:
        return {"mean": float(mean), "interval": None}
    variance = Fraction(sum(value * value * count for value, count in tally.items()), fights) - mean * mean
    margin = Z_95 * sqrt(variance / (fights - 1))
    return {"mean": float(mean), "interval": [max(0.0, mean - margin), mean + margin]}
