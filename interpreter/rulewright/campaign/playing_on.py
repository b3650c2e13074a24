"""The query that plays a fight to its end, from the game as it stands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright.campaign.commands import Commands
from rulewright.campaign.fights import fights_in
from rulewright.campaign.saved import CallCommand
from rulewright.campaign.state import State
from rulewright.checker.display.fights import takes_fight
from rulewright.ir.builtins.context import function, locals_, perform
from rulewright.ir.lowering import START
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.display import Fight
from rulewright.model.layout import ENGINE, KIND, PAST, Ref
from rulewright.model.rules import MAIN, Kind, Query
from rulewright.runtime.machine import Row

TURNS_EACH = 100  # for each fighter. A fight that takes more is left unfinished
_ROWS, _ROW, _FIGHT, _EACH, _LEFT = locals_("rows", "row", "fight", "each", "left")


class PlayingOn(NamedTuple):
    """The rows are among the `args`, so one compiled query serves for as long as the same kinds are in the game."""

    query: Query
    args: tuple[Any, ...]
    fighters: list[Ref]  # those that are known beforehand


def playing_on(state: State, fight: str | CallCommand) -> PlayingOn:
    """From the handle of a fight that is on, or the call that starts one. Every question takes its default."""
    if isinstance(fight, str):
        status = next(each for each in fights_in(state, state.reader()) if state.handles[each.ref] == fight)
        params, args, fighters = [_FIGHT], (status.ref,), list(status.order)
        kind = state.rules.kinds[state.rows[status.ref][KIND]]
        return _from_the_rows(state, params, args, fighters, _turns(state, kind, status.keys))
    routine, given = state.rules.procedures[fight["call"]], Commands(state).ready(fight).args
    named = {word: c.Local(f"given {word}") for word in routine.params if word in fight["arguments"]}
    body: list[c.Stmt] = [perform(routine.key, *(named.get(word, c.MISSING) for word in routine.params))]
    for kind in state.rules.sheets.values():
        if (keys := kind.fight) and keys.start == fight["call"] and keys.play:
            newest = c.If(_is_on(keys, _EACH), [c.Assign(_FIGHT.name, _EACH)])
            body += [
                c.Assign(_FIGHT.name, c.NULL),
                c.For(_EACH.name, c.op(ops.EVERY, c.Const((kind.index,))), [newest]),
                c.If(c.is_none(_FIGHT), (), _turns(state, kind, keys)),
            ]
    return _from_the_rows(state, list(named.values()), given, list(dict.fromkeys(_refs(given))), body)


def bringing_into_reach(state: State) -> c.Assign:
    """A query that starts from the game's rows is compiled for all that they hold."""
    kinds = sorted({row[KIND] for row in state.rows[1:]} - {-1})
    return perform(fn.Present(tuple(kinds), tuple(sorted(state.codec.actions_read))))


def remaining_turns(state: State, kind: Kind, keys: Fight) -> c.Function:
    """For a machine that has the rows already. It takes the fight."""
    return function([_FIGHT], *_turns(state, kind, keys), c.Return(c.TRUE))


def as_argument(rows: list[Row]) -> tuple[tuple[Any, ...], ...]:
    engine = list(rows[ENGINE])
    engine[PAST] = tuple(
        (ago, roster, tuple((ref, tuple(row)) for ref, row in moment)) for ago, roster, moment in engine[PAST]
    )
    return tuple(map(tuple, (engine, *rows[1:])))


def _from_the_rows(
    state: State, params: list[c.Local], args: tuple[Any, ...], fighters: list[Ref], body: c.Block
) -> PlayingOn:
    rows = as_argument(state.rows)
    laying_out = c.For(_ROW.name, _ROWS, [c.do(ops.BEGIN_WORLD, _ROW)])
    functions = {
        **state.codec.functions,
        START: function([], bringing_into_reach(state), c.Return(c.NULL)),
        MAIN: function([_ROWS, *params], laying_out, *body, c.Return(c.TRUE)),
    }
    return PlayingOn(Query("", t.BOOL, functions, (t.UNKNOWN,) * (1 + len(params))), (rows, *args), fighters)


def _turns(state: State, kind: Kind, keys: Fight) -> c.Block:
    """Each has the whole limit of steps, as it would have if it were pressed."""
    routine = state.rules.procedures[keys.play]
    args: list[c.Expr] = [_FIGHT] if takes_fight(routine, kind) else []
    args += [c.MISSING] * (len(routine.params) - len(args))
    most = c.op(ops.MULTIPLY, c.op(ops.LEN, c.call(keys.order.key, _FIGHT)), c.Const(TURNS_EACH))
    turn: c.Block = [
        c.If(c.both(c.op(ops.MORE, _LEFT, c.Const(0)), _is_on(keys, _FIGHT)), (), [c.Break()]),
        c.Assign(_LEFT.name, c.op(ops.SUBTRACT, _LEFT, c.Const(1))),
        c.do(ops.RENEW_STEPS),
        perform(routine.key, *args),
    ]
    return [c.Assign(_LEFT.name, most), c.Loop(turn)]


def _is_on(keys: Fight, fight: c.Expr) -> c.Expr:
    exists = c.call(keys.exists.key, fight) if keys.exists else c.TRUE
    return c.both(c.op(ops.ALIVE, fight), c.both(exists, c.negated(c.call(keys.over.key, fight))))


def _refs(value: object) -> Iterator[Ref]:
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _refs(part)
