"""Follows the first fight of a run, for `ir.passes.fight_probe`, and notices how it ended.

The watch is kept apart from the rows, so no rule can read it, and `rewind` takes nothing back. It is a list, since
native code has no objects. `model.watching` lists the facts.

Within a turn or an action, a fight that seems over may yet go on. So its facts are taken at once, before any rule can
clear up, but they stand only if it is over between turns too, or never goes on.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.model.layout import ALIVE, HOLDER, KIND, Ref
from rulewright.model.types import TypeKind
from rulewright.model.watching import ACTION, END, REMOVAL, START, TURN, Ending, Fact
from rulewright.runtime.examples import notice
from rulewright.runtime.format import row_name, spaced, spell
from rulewright.runtime.machine import Machine
from rulewright.runtime.uses import Action, limit_of
from rulewright.values.arithmetic import Number, divide, nearest

Watch = list[Any]
_FIGHT_KEYS, _SHEET_KEYS = 0, 1  # by kind, as the probe gives them
_FIGHT = 2  # its row, once it is found
_FIGHTERS = 3  # by row: its name, its side, and whether it has been down
_TALLIES = 4  # by (sort, row, what)
_DEPTH = 5  # how many turns and actions are under way
_IS_STARTING, _IS_CLOSED = 6, 7
_FACTS = 8  # None while it goes on. The first says how it ended
_FIRST = 9  # of the sheets that its `start` was given
_EXISTS, _ORDER, _OVER, _ROUND, _WINNER = 1, 2, 3, 4, 5
_SIDE, _DOWN, _BARS = 1, 2, 3
_WAS_DOWN = 2
_LEAST_ROUNDED = 10_000


def begin_watch(machine: Machine, fights: tuple[Any, ...], sheets: tuple[Any, ...]) -> None:
    fight_keys, sheet_keys = {keys[0]: keys for keys in fights}, {keys[0]: keys for keys in sheets}
    machine.watch = [fight_keys, sheet_keys, None, {}, {}, 0, False, False, None, None]


def watch_before(machine: Machine, role: int, named: Any) -> None:
    """As a rule begins. `named` is the sheet that it is about, if that may be a fight. A start names its first list."""
    watch = machine.watch
    if watch is None or watch[_IS_CLOSED] or (watch[_IS_STARTING] and role != TURN):
        return
    if watch[_FIGHT] is None and role != START:
        _find(machine, watch, named, watch[_IS_STARTING], named if role in (END, REMOVAL) else None)
    elif watch[_FIGHT] is None and named:
        watch[_FIRST] = named[0]
    if watch[_FIGHT] is not None:
        _look(machine, watch, role == TURN, False, role == END and named in (None, watch[_FIGHT]))
    watch[_IS_STARTING] = role == START
    if role in (TURN, ACTION):
        watch[_DEPTH] += 1
    elif role == START and watch[_FACTS] is not None:
        watch[_IS_CLOSED] = True


def watch_after(machine: Machine, role: int) -> None:
    watch = machine.watch
    if watch is None or watch[_IS_CLOSED] or (watch[_IS_STARTING] and role != START):
        return
    watch[_IS_STARTING] = False
    if role in (TURN, ACTION):
        watch[_DEPTH] = max(0, watch[_DEPTH] - 1)
    if watch[_FIGHT] is None:
        _find(machine, watch, None, role == START, None)
    if watch[_FIGHT] is not None:
        _look(machine, watch, role == ACTION and watch[_DEPTH] > 0, role == ACTION, False)


def watch_action(machine: Machine, action: Action) -> None:
    _tally(machine, Fact.TAKEN, action[0], action[1], 1)
    limit = limit_of(machine, action)
    if limit >= 0 and not machine.rules.limits[limit].timed:
        watch_spending(machine, action, 1)


def watch_spending(machine: Machine, action: Action, amount: Number) -> None:
    if amount and limit_of(machine, action) >= 0:
        is_own = action[1] >= 0 and machine.rules.actions[action[1]].limit is not None
        _tally(machine, Fact.SPENT, action[0], action[1] if is_own else -1, amount)


def end_watch(machine: Machine) -> None:
    watch = machine.watch
    assert watch
    if watch[_FIGHT] is None:
        _find(machine, watch, None, True, None)
    if watch[_FIGHT] is None:
        return
    if not watch[_IS_CLOSED]:
        _look(machine, watch, False, False, False)
    for fact in watch[_FACTS] or _facts(machine, watch, _ending(machine, watch, Ending.UNFINISHED)):
        notice(machine, fact)


def renew_steps(machine: Machine) -> None:
    """For a fight that is played on from a campaign, where each turn is a run of its own."""
    machine.charge(0)
    machine.steps = limits.STEPS.most


def shown(machine: Machine, formula: Callable[[Ref], Any] | None, sheet: Ref) -> Any:
    """As at the table, one that cannot be worked out just now is none. It costs no steps, and leaves no trace."""
    if formula is None:
        return None
    steps, explained, lines = machine.steps, machine.explained, len(machine.trace)
    machine.steps, machine.explained = limits.STEPS.most, {}
    try:
        return formula(sheet)
    except (Fault, RecursionError):
        return None
    finally:
        machine.steps, machine.explained = steps, explained
        del machine.trace[lines:]


def _find(machine: Machine, watch: Watch, named: Ref | None, is_due: bool, going: Ref | None) -> None:
    """The one that is named, or else the newest.

    One that seems over may be left from earlier play, or still lack a side. It counts only if one `is_due`, or if it is
    `going` now.
    """
    for fight in sorted(machine.living_of(watch[_FIGHT_KEYS])):
        keys = watch[_FIGHT_KEYS][machine.rows[fight][KIND]]
        is_wanted = is_due or fight == going or shown(machine, keys[_OVER], fight) is False
        if is_wanted and _is_there(machine, keys, fight) and shown(machine, keys[_ORDER], fight):
            watch[_FIGHT], watch[_DEPTH] = fight, 0
            if fight == named:
                return


def _is_there(machine: Machine, keys: Any, fight: Ref) -> Any:
    return machine.rows[fight][ALIVE] and (keys[_EXISTS] is None or shown(machine, keys[_EXISTS], fight))


def _look(machine: Machine, watch: Watch, may_go_on: bool, is_news: bool, is_called_off: bool) -> None:
    """Facts that were taken are dropped if it `may_go_on` and does, and are taken afresh if this `is_news`."""
    fight, fighters = watch[_FIGHT], watch[_FIGHTERS]
    keys = watch[_FIGHT_KEYS][machine.rows[fight][KIND]]
    is_there = _is_there(machine, keys, fight)
    for sheet in (is_there and shown(machine, keys[_ORDER], fight)) or ():
        if sheet not in fighters and machine.rows[sheet][ALIVE]:
            side = _in_words(machine, _keys_of(machine, watch, sheet)[_SIDE], sheet)
            fighters[sheet] = [row_name(machine, sheet), side, False]
    for sheet, fighter in fighters.items():
        if not fighter[_WAS_DOWN] and _is_down(machine, watch, sheet):
            fighter[_WAS_DOWN] = True
    if shown(machine, keys[_OVER], fight):
        ending = _ending(machine, watch, Ending.WON)
        if is_news or watch[_FACTS] is None or watch[_FACTS][0] != ending:
            watch[_FACTS] = _facts(machine, watch, ending)
        watch[_IS_CLOSED] = is_called_off or not is_there or watch[_DEPTH] == 0
    elif is_called_off or not is_there:
        watch[_FACTS] = watch[_FACTS] or _facts(machine, watch, _ending(machine, watch, Ending.NO_WINNER))
        watch[_IS_CLOSED] = True
    elif may_go_on:
        watch[_FACTS] = None


def _tally(machine: Machine, sort: int, owner: Ref, action: int, amount: Number) -> None:
    watch, row = machine.watch, machine.rows[owner]
    if watch is not None and not watch[_IS_CLOSED] and (watch[_FIGHT] is not None or watch[_IS_STARTING]):
        key = sort, row[HOLDER] or owner, (row[KIND], action)
        watch[_TALLIES][key] = watch[_TALLIES].get(key, 0) + amount


def _ending(machine: Machine, watch: Watch, ending: int) -> tuple[Any, ...]:
    """Its value is the winner, and the side that alone has anyone left. That wins if the rules name no winner."""
    fight, fighters = watch[_FIGHT], watch[_FIGHTERS].items()
    left = [
        each[_SIDE] for sheet, each in fighters if machine.rows[sheet][ALIVE] and not _is_down(machine, watch, sheet)
    ]
    last = left[0] if left and all(side == left[0] for side in left) else ""
    formula, winner = watch[_FIGHT_KEYS][machine.rows[fight][KIND]][_WINNER], ""
    if ending == Ending.WON:
        winner = last if formula is None else _in_words(machine, formula, fight)
        if not winner:
            ending = Ending.UNSAID if formula is None and left and not left[0] else Ending.NO_WINNER
    return Fact.ENDING, None, ending, (winner, last)


def _facts(machine: Machine, watch: Watch, ending: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    fight, facts = watch[_FIGHT], [ending]
    rounds = shown(machine, watch[_FIGHT_KEYS][machine.rows[fight][KIND]][_ROUND], fight)
    if rounds is not None:
        facts.append((Fact.ROUNDS, None, ending[2], rounds))
    namesakes: dict[tuple[str, str], int] = {}
    known: dict[Ref, tuple[str, str, int]] = {}
    for place, sheet in enumerate(sorted(watch[_FIGHTERS])):
        name, side, was_down = watch[_FIGHTERS][sheet]
        namesakes[name, side] = namesakes.get((name, side), 0) + 1
        who = known[sheet] = name, side, namesakes[name, side]
        keys = _keys_of(machine, watch, sheet)
        facts.append((Fact.PLACE, who, None, place))
        facts.append((Fact.ORIGIN, who, machine.rows[sheet][KIND], 1 if sheet == watch[_FIRST] else 0))
        if keys[_DOWN] is not None:
            facts.append((Fact.DOWN, who, None, 1 if was_down else 0))
        for bar, value_of, most_of in keys[_BARS]:
            value, most = shown(machine, value_of, sheet), shown(machine, most_of, sheet)
            if value is not None and most is not None:
                facts.append((Fact.LEFT, who, bar, _rounded(value)))
                facts.append((Fact.MOST, who, bar, _rounded(most)))
    for (sort, sheet, what), amount in watch[_TALLIES].items():
        if sheet in known:
            facts.append((sort, known[sheet], what, _rounded(amount)))
    return facts


def _keys_of(machine: Machine, watch: Watch, sheet: Ref) -> Any:
    return watch[_SHEET_KEYS][machine.rows[sheet][KIND]]


def _is_down(machine: Machine, watch: Watch, sheet: Ref) -> Any:
    return shown(machine, _keys_of(machine, watch, sheet)[_DOWN], sheet)


def _in_words(machine: Machine, typed: Any, sheet: Ref) -> str:
    """Of a formula that comes with its type."""
    value = None if typed is None else shown(machine, typed[0], sheet)
    if value is None:
        return ""
    return spaced(value) if typed[1].required.kind is TypeKind.CHOICE else spell(machine, value, typed[1])


def _rounded(value: Number) -> Number:
    """To hundredths and to four figures, so that different facts stay few. Nothing is less than none."""
    if isinstance(value, int) and value < _LEAST_ROUNDED:
        return max(0, value)
    unit = 1
    while value * 100 >= unit * _LEAST_ROUNDED:
        unit *= 10
    return max(0, divide(nearest(divide(value * 100, unit)) * unit, 100))
