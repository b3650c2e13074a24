"""Rules that tell `runtime.watch` when to look at a fight, by the ruleset's own `fight` and `display` keys.

It looks before and after each action, and each procedure that starts, ends or takes a fight, or gives turns. It also
looks before a sheet is removed, and at the end of the run.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from rulewright.ir.pipeline import Accepts, Pass, passed_one
from rulewright.ir.rewriter import Rewriter, rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.display import Display, Fight, Formula
from rulewright.model.rules import MAIN, Query, Routine, Rules
from rulewright.model.types import TypeKind
from rulewright.model.watching import ACTION, END, OTHER, REMOVAL, START, TURN


def probed(rules: Rules, query: Query, accepts: Accepts) -> tuple[Rules, Query]:
    roles = _roles(rules)

    def rewrite(key: fn.Key, function: c.Function) -> c.Function:
        routine = rules.procedures[key.name] if isinstance(key, fn.Procedure) else None
        role = ACTION if isinstance(key, fn.Action) else roles.get(key)
        prober = _Prober(role, partial(_named, rules, routine, role))
        if key == MAIN:
            opening = c.do(ops.BEGIN_WATCH, *_keys(rules))
            function = function._replace(body=[opening, *prober.closed_by(c.do(ops.END_WATCH), function.body)])
        else:
            function = prober.function(function)
        return passed_one(Pass.PROBE, key, function, accepts)

    functions = {key: rewrite(key, function) for key, function in query.functions.items()}
    return rewritten(rules, rewrite), query._replace(functions=functions)


def _roles(rules: Rules) -> dict[fn.Key, int]:
    """A turn is the fight's own, or a part of it. Any other procedure that gives turns may go on to clear up."""
    fights = [kind.fight for kind in rules.sheets.values() if kind.fight]
    routines: dict[fn.Key, Routine] = {routine.key: routine for routine in rules.procedures.values()}
    roles = {key: OTHER for key, each in routines.items() if each.gives_turns or _takes_fight(rules, each)}
    turns: list[fn.Key] = [fn.Procedure(fight.turn) for fight in fights if fight.turn]
    for key in turns:  # the list is its own queue
        parts = dict.fromkeys(c.called(rules.functions[key].body))
        turns += [part for part in parts if part in routines and routines[part].gives_turns and part not in turns]
    roles |= dict.fromkeys(turns, TURN)
    for fight in fights:
        roles |= {fn.Procedure(fight.start): START, fn.Procedure(fight.end): END}
    return {key: role for key, role in roles.items() if key in rules.effects}  # a formula may call one that only reads


def _takes_fight(rules: Rules, routine: Routine) -> bool:
    types = [param.type.required for param in routine.params.values()][:1]
    return any(kind.fight and kind.type in types for kind in rules.sheets.values())


def _named(rules: Rules, routine: Routine | None, role: int | None, args: Sequence[c.Expr]) -> c.Expr:
    """The fight that a procedure takes first. Of a start, it is the first fighters that it takes, as a list."""
    if routine and role == START and (word := routine.subject):
        given = args[list(routine.params).index(word)]
        return given if routine.params[word].type.required.kind is TypeKind.LIST else _tuple(given)
    return args[0] if routine and _takes_fight(rules, routine) else c.NULL


def _keys(rules: Rules) -> tuple[c.Expr, c.Expr]:
    """Those of each kind of fight, and of each kind of sheet, in the order that the runtime knows."""
    kinds = rules.sheets.values()
    return (
        _tuple(*(_tuple(c.Const(kind.index), *_of_fight(kind.fight)) for kind in kinds if kind.fight)),
        _tuple(*(_tuple(c.Const(kind.index), *_of_sheet(kind.display)) for kind in kinds)),
    )


def _of_fight(keys: Fight) -> list[c.Expr]:
    return [*map(_closure, (keys.exists, keys.order, keys.over, keys.round)), _typed(keys.winner)]


def _of_sheet(keys: Display) -> list[c.Expr]:
    bars = (
        _tuple(c.Const((position, bar.name, int(bar.fills))), _closure(bar.value), _closure(bar.most))
        for position, bar in enumerate(keys.bars)
    )
    return [_typed(keys.side), _closure(keys.down), _tuple(*bars)]


def _closure(formula: Formula | None) -> c.Expr:
    return c.Closure(formula.key, ()) if formula else c.NULL


def _typed(formula: Formula | None) -> c.Expr:
    return _tuple(_closure(formula), c.Const(formula.type)) if formula else c.NULL


def _tuple(*parts: c.Expr) -> c.Expr:
    return c.op(ops.TUPLE, *parts)


class _Prober(Rewriter):
    """For one function. `named` picks from its arguments what the watch is told of."""

    def __init__(self, role: int | None, named: Callable[[Sequence[c.Expr]], c.Expr]) -> None:
        self.role, self.named = role, named
        self.closing: c.Stmt | None = None
        self.temporaries = c.Temporaries(c.Author.PROBE)

    def block(self, body: c.Block) -> list[c.Stmt]:
        """A rule's steps follow its line in the trace, when it has its arguments and a reaction is sure to be taken."""
        for position, step in enumerate(body if self.role is not None and not self.closing else ()):
            if isinstance(step, c.Assign) and c.applies(step.value, ops.NOTE_CALL, ops.NOTE_ACTION):
                role, (called, *args) = c.Const(self.role), step.value.args
                opening = [step, c.do(ops.WATCH_BEFORE, role, self.named(args))]
                if self.role == ACTION:
                    opening.append(c.do(ops.WATCH_ACTION, _tuple(c.SELF, called)))
                steps = self.closed_by(c.do(ops.WATCH_AFTER, role), body[position + 1 :])
                return [*super().block(body[:position]), *opening, *steps]
        return super().block(body)

    def closed_by(self, closing: c.Stmt, body: c.Block) -> list[c.Stmt]:
        self.closing = closing
        steps = super().block(body)
        self.closing = None
        return steps if steps and isinstance(steps[-1], c.Return) else [*steps, closing]

    def statement(self, step: c.Stmt) -> c.Block:
        body: list[c.Stmt] = []
        match step := self.descend(step):
            case c.Return(value) if self.closing:
                value = self.temporaries.named(value, body)
                return [*body, self.closing, c.Return(value)]
        return [step]

    def expression(self, node: c.Expr) -> c.Expr:
        body: list[c.Stmt] = []
        match node := self.descend(node):
            case c.Op(ops.REMOVE, (sheet,)):
                sheet = self.temporaries.named(sheet, body)
                body.append(c.do(ops.WATCH_BEFORE, c.Const(REMOVAL), sheet))
                return c.Compute(body, node._replace(args=(sheet,)), node.type)
            case c.Call(fn.Spend(), args):
                args = tuple(self.temporaries.named(arg, body) for arg in args)
                body.append(c.do(ops.WATCH_SPENDING, *args))
                return c.Compute(body, node._replace(args=args), node.type)
        return node
