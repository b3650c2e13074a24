"""Explores as far as it takes, and solves what was found."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, NamedTuple, NoReturn

from rulewright.base import limits
from rulewright.base.problems import Error, Fault
from rulewright.engines.exact.chain.escape import escaping
from rulewright.engines.exact.chain.flow import solve
from rulewright.engines.exact.chain.graph import Row
from rulewright.engines.exact.effort import SECOND
from rulewright.engines.exact.explorer import CUT, Explorer, Stop

_STRETCH = SECOND // 4


class Settled(NamedTuple):
    """The chance of each result, and of each refusal or limit. `cut` is the chance of explosions not followed.

    Whatever is still missing from 1 either never ends, or was too unlikely to explore.
    """

    chances: dict[Any, Fraction]
    stopped: dict[Stop, Fraction]
    cut: Fraction
    approximate: bool


def settle(explorer: Explorer, negligible: Fraction, first_look: int = _STRETCH) -> Settled:
    """Explores and solves. After `first_look` work, it begins to test whether the unexplored states are negligible."""
    masses, _, approximate = solve(_enough_rows(explorer, negligible, first_look), explorer.effort.times)
    chances = {value: masses[outcome] for value, outcome in explorer.results.items() if outcome in masses}
    stopped = {stop: masses[outcome] for stop, outcome in explorer.transitions.stops.items() if outcome in masses}
    return Settled(chances, stopped, masses.get(CUT, Fraction(0)), approximate)


def _enough_rows(explorer: Explorer, negligible: Fraction, stretch: int) -> list[Row]:
    """The transitions of every state or, if the states seem endless, of enough that the rest are negligible."""
    effort, could_stop = explorer.effort, False
    began = effort.work
    while True:
        explorer.explore(min(effort.work + _STRETCH, began + stretch, effort.budget))
        if explorer.is_complete:
            return explorer.rows
        if effort.progress:
            effort.progress(len(explorer.rows), None)
        is_spent = effort.is_spent or len(explorer.states) > effort.most_states
        if effort.work >= began + stretch or is_spent:
            # Once the rest is negligible it explores for one more stretch, in case that finds every state.
            is_enough = could_stop or escaping(explorer.rows) < negligible
            if could_stop or (is_enough and is_spent):
                return _fewest(explorer.rows, negligible)
            could_stop, stretch = is_enough, stretch * (3 if is_enough else 4)
        if is_spent:
            give_up(explorer)


def give_up(explorer: Explorer, hint: str = limits.STATES.hint) -> NoReturn:
    from rulewright.engines.exact.growth import what_grew

    if explorer.runaway:
        raise Error([explorer.runaway])
    limit = f"{explorer.effort.most_states:,} states, within a budget of work and memory"
    raise Fault(limits.STATES.code, f"this is past the limit of exact odds ({limit}): {what_grew(explorer)}", hint)


def _fewest(rows: list[Row], negligible: Fraction) -> list[Row]:
    """Nearly the shortest prefix of the rows that leaves a negligible chance, since more rows make huge fractions."""
    enough = 16
    while enough < len(rows) and escaping(rows[:enough]) >= negligible:
        enough *= 2
    step = enough // 4
    for _ in range(3):
        enough -= step if escaping(rows[: enough - step]) < negligible else 0
        step //= 2
    return rows[:enough]
