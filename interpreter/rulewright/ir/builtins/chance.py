"""Built-ins for `roll`, `pick`, `draw` and `shuffle`.

Each type of list has its own `pick` and `draw`, so that no function is given values of two types. Exact odds remember
calls by their arguments, and to Python a sheet's number, a whole number and a truth can all be equal.
"""

from __future__ import annotations

from rulewright.dice.pool import Die, Pool
from rulewright.ir.builtins.context import LoweringContext, dispatch, function, locals_, part
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.shapes import CAPTURED
from rulewright.model.types import Type

DICE, ITEMS, COUNT, DRAWN, FACE = locals_("dice", "items", "count", "drawn", "face")


def roll(context: LoweringContext) -> c.Function:
    """A `dice` value starts with the key of its function, and ends with the values that the function reads."""

    def throwing(key: fn.Dice) -> c.Block:
        return [c.Return(c.call(key, *(part(DICE, CAPTURED + position) for position in range(key.captures))))]

    return function([DICE], *dispatch(part(DICE, 0), {key: key for key in context.dice()}, throwing))


def pick(context: LoweringContext, _: Type) -> c.Function:
    empty = c.If(c.negated(ITEMS), [c.do(ops.NO_ITEMS, c.Const("pick"))])
    return function([ITEMS], empty, _throw_for_one(), c.Return(c.op(ops.PART, ITEMS, FACE)))


def draw(context: LoweringContext, _: Type) -> c.Function:
    """With no count, it draws them all."""
    once = [
        c.If(c.op(ops.EQUAL, c.op(ops.LEN, DRAWN), COUNT), [c.Break()]),
        _throw_for_one(),
        c.Assign(DRAWN.name, c.op(ops.APPEND, DRAWN, c.op(ops.PART, ITEMS, FACE))),
        c.Assign(ITEMS.name, c.op(ops.TAKEN_FROM, ITEMS, FACE)),
    ]
    return function(
        [ITEMS, COUNT],
        c.Assign(COUNT.name, c.op(ops.DRAW_COUNT, ITEMS, COUNT)),
        c.Assign(DRAWN.name, c.op(ops.NEW_LIST)),
        c.Loop(once),
        c.Return(c.op(ops.FINISH_LIST, DRAWN)),
    )


def _throw_for_one() -> c.Stmt:
    pool = c.op(ops.FILL_POOL, c.Const(Pool(1, Die(1))), c.Const(1), c.op(ops.LEN, ITEMS))
    return c.Assign(FACE.name, c.op(ops.SUBTRACT, c.op(ops.THROW, pool), c.Const(1)))
