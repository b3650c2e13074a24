"""The grid: its shape, the step that draws it, and the built-in functions of geometry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.check import expressions, scalars
from rulewright.check.checker import SPEAKS, Checker
from rulewright.check.scope import Scope
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.problems import Place
from rulewright.source.tree import Node

if TYPE_CHECKING:
    from rulewright.check.functions import BuiltIn, Use

MEMBERS = {"cell": ("x", "y", "height"), "map": ("cells",)}
_SHAPE = {
    "shape": ("square", "hex"),
    "diagonal": ("one", "two", "alternate"),
    "height": ("larger", "added", "ignored"),
}
_ANY_MAP, _CELLS = t.Type("map", (), t.UNKNOWN), t.list_of(t.CELL)


def declare(checker: Checker, tree: Node) -> None:
    if node := tree.get("grid"):
        scope = Scope(checker)
        parts = [
            scalars.read(scope, node.get(word), t.choice(members)) if node.get(word) else c.Const(members[0])
            for word, members in _SHAPE.items()
        ]
        if all(isinstance(part, c.Const | c.Setting) for part in parts):
            checker.rules.grid = c.op("tuple", *parts)
        else:
            checker.report(
                "not-fixed", "the grid must be fixed, or set by options", node.place, 'as in "options.shape"'
            )


def member(subject: c.Expr, word: str, place: Place) -> c.Expr:
    if subject.type == t.CELL:
        return c.op("part", subject, c.Const(MEMBERS["cell"].index(word)), type=t.INT)
    return c.op("map_cells", subject, type=_CELLS, place=place)


def draw(scope: Scope, node: Node) -> list[c.Stmt]:
    """The `map` step. Its `text` marks each cell, known as `here`."""
    drawn = scalars.read(scope, node.get("map"), _ANY_MAP)
    with scope.nested():
        here = scope.declare("here", t.CELL)
        mark = scalars.read(scope, node.get("text"), t.TEXT) if node.get("text") else c.Const("")
    key, captured = scalars.detach(scope, "marker", mark, [here])
    scope.effect(SPEAKS, node.place)
    return [c.do("note_map", _shape(scope), drawn, c.Closure(key, tuple(captured)), place=node.place)]


def _shape(scope: Scope) -> c.Expr:
    return scope.rules.grid or c.Const(tuple(members[0] for members in _SHAPE.values()))


def _cell(use: Use) -> c.Expr:
    numbers = [use.expect(position, t.INT) for position in range(len(use.args))]
    return c.op("tuple", *numbers, *[c.Const(0)] * (3 - len(numbers)), type=t.CELL)


def _ground(use: Use) -> c.Expr:
    return c.op("map_ground", use.expect(0, _ANY_MAP), use.expect(1, t.CELL), type=t.CELL, place=use.place)


def _measured(use: Use) -> c.Expr:
    wanted = (t.CELL, t.INT) if use.name == "within" else (t.CELL, t.CELL, t.INT)
    args = [use.expect(position, wanted[position]) for position in range(len(use.args))]
    type = t.INT if use.name == "distance" else _CELLS
    return c.op(f"grid_{use.name}", _shape(use.scope), *args, type=type, place=use.place)


def _travel(use: Use) -> c.Expr:
    """The cost of each step is an expression of `here` and `there`; none bars the step."""
    scope = use.scope
    args = [
        use.expect(0, _ANY_MAP),
        use.expect(1, t.CELL),
        use.expect(2, t.CELL if use.name == "path" else t.NUMBER),
    ]
    with scope.nested(), scope.reading("a cost"):
        ends = [scope.declare("here", t.CELL), scope.declare("there", t.CELL)]
        cost = expressions.expect(scope, use.args[3], t.optional(t.NUMBER)) if len(use.args) > 3 else c.Const(1)
    key, captured = scalars.detach(scope, "cost", cost, ends)
    type = t.optional(_CELLS) if use.name == "path" else _CELLS
    return c.op(f"grid_{use.name}", _shape(scope), *args, c.Closure(key, tuple(captured)), type=type, place=use.place)


def functions() -> dict[str, BuiltIn]:
    from rulewright.check.functions import BuiltIn

    return {
        "cell": BuiltIn("cell(x, y) or cell(x, y, height)", 2, 3, _cell, ("x", "y", "height")),
        "ground": BuiltIn("ground(map, cell)", 2, 2, _ground),
        "distance": BuiltIn("distance(cell, cell)", 2, 2, _measured),
        "line": BuiltIn("line(cell, cell)", 2, 2, _measured),
        "neighbours": BuiltIn("neighbours(cell)", 1, 1, _measured),
        "within": BuiltIn("within(cell, radius)", 2, 2, _measured, ("radius",)),
        "cone": BuiltIn("cone(origin, toward, length)", 3, 3, _measured, ("toward", "length")),
        "ray": BuiltIn("ray(origin, toward, length)", 3, 3, _measured, ("toward", "length")),
        "path": BuiltIn("path(map, start, goal, cost=COST)", 3, 4, _travel, ("cost",)),
        "reachable": BuiltIn("reachable(map, start, budget, cost=COST)", 3, 4, _travel, ("budget", "cost")),
    }
