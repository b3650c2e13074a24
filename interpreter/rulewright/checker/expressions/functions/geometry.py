"""The built-in functions of geometry."""

from __future__ import annotations

from functools import partial

from rulewright.checker.expressions import expression, scalars
from rulewright.checker.expressions.functions.use import BuiltInCall, BuiltInFunction
from rulewright.checker.scope import Scope
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.types import TypeKind
from rulewright.values.geometry import MapGrid

SHAPE = {"shape": ("square", "hex"), "diagonal": ("one", "two", "alternate"), "height": ("larger", "added", "ignored")}
ANY_MAP = t.Type(TypeKind.MAP, (), t.UNKNOWN)
_CELLS = t.list_of(t.CELL)


def shape(scope: Scope) -> c.Expr:
    return scope.rules.grid or c.Const(MapGrid())


def _cell(use: BuiltInCall) -> c.Expr:
    numbers = [use.expect(position, t.INT) for position in range(len(use.args))]
    return c.op(ops.TUPLE, *numbers, *[c.Const(0)] * (3 - len(numbers)), type=t.CELL)


def _ground(use: BuiltInCall) -> c.Expr:
    return c.op(ops.MAP_GROUND, use.expect(0, ANY_MAP), use.expect(1, t.CELL), type=t.CELL, place=use.place)


def _measured(operation: ops.Operation, use: BuiltInCall) -> c.Expr:
    wanted = (t.CELL, t.INT) if use.name == "within" else (t.CELL, t.CELL, t.INT)
    args = [use.expect(position, wanted[position]) for position in range(len(use.args))]
    type = t.INT if use.name == "distance" else _CELLS
    return c.op(operation, shape(use.scope), *args, type=type, place=use.place)


def _travel(operation: ops.Operation, use: BuiltInCall) -> c.Expr:
    """The cost of each step is an expression of `here` and `there`; none bars the step."""
    scope = use.scope
    args = [use.expect(0, ANY_MAP), use.expect(1, t.CELL), use.expect(2, t.CELL if use.name == "path" else t.NUMBER)]
    with scope.nested(), scope.reading("a cost"):
        ends = [scope.declare("here", t.CELL), scope.declare("there", t.CELL)]
        cost = expression.expect(scope, use.args[3], t.optional(t.NUMBER)) if len(use.args) > 3 else c.Const(1)
    key, captured = scalars.detach(scope, fn.Callback, cost, ends)
    type = t.optional(_CELLS) if use.name == "path" else _CELLS
    return c.op(operation, shape(scope), *args, c.Closure(key, tuple(captured)), type=type, place=use.place)


FUNCTIONS = {
    "cell": BuiltInFunction("cell(x, y) or cell(x, y, height)", 2, 3, _cell, ("x", "y", "height")),
    "ground": BuiltInFunction("ground(map, cell)", 2, 2, _ground),
    "distance": BuiltInFunction("distance(cell, cell)", 2, 2, partial(_measured, ops.GRID_DISTANCE)),
    "line": BuiltInFunction("line(cell, cell)", 2, 2, partial(_measured, ops.GRID_LINE)),
    "neighbours": BuiltInFunction("neighbours(cell)", 1, 1, partial(_measured, ops.GRID_NEIGHBOURS)),
    "within": BuiltInFunction("within(cell, radius)", 2, 2, partial(_measured, ops.GRID_WITHIN), ("radius",)),
    "cone": BuiltInFunction(
        "cone(origin, toward, length)", 3, 3, partial(_measured, ops.GRID_CONE), ("toward", "length")
    ),
    "ray": BuiltInFunction("ray(origin, toward, length)", 3, 3, partial(_measured, ops.GRID_RAY), ("toward", "length")),
    "path": BuiltInFunction("path(map, start, goal, cost=COST)", 3, 4, partial(_travel, ops.GRID_PATH), ("cost",)),
    "reachable": BuiltInFunction(
        "reachable(map, start, budget, cost=COST)", 3, 4, partial(_travel, ops.GRID_REACHABLE), ("budget", "cost")
    ),
}
