"""The grid's shape, and maps typed as rows of characters with a legend."""

from __future__ import annotations

from functools import partial

from rulewright.base import limits
from rulewright.base.problems import Place
from rulewright.checker import tasks, typenames
from rulewright.checker.context import Checker, about
from rulewright.checker.expressions import scalars
from rulewright.checker.expressions.functions import geometry
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import PAINTED, Map


def declare(checker: Checker, tree: Node) -> None:
    for name, item in checker.section(tree, "maps"):
        if name.text.endswith(PAINTED):
            summary = f'a name that ends in "{PAINTED}" is kept for maps that are painted at the table'
            checker.report("bad-map", summary, name.place, "choose another name")
        gives = typenames.declared(checker, item.get("gives")) if item.get("gives") else t.TEXT
        checker.rules.maps[name.text] = Map(about(name, item), gives, (), {}, {})
        checker.later(tasks.Map(name.text), partial(_read_map, checker, name.text, item))


def _read_map(checker: Checker, word: str, node: Node) -> None:
    found, scope = checker.rules.maps[word], Scope(checker)
    rows, heights = _rows(node.under("rows")), _rows(node.under("heights"))
    legend = node.under("legend")
    for key, value in legend.pairs():
        if len(key.text) != 1:
            scope.fail("bad-map", "a legend's keys are single characters", key.place, 'quote it, as in "#"')
        found.legend[key.text] = scalars.fixed(scope, value, found.gives, "what a symbol stands for").value
    if not rows or sum(map(len, rows)) > limits.LENGTH.most:
        fault = limits.LENGTH.fault()
        problem = (fault.code, fault.summary) if rows else ("bad-map", "this map has no rows")
        scope.fail(*problem, found.about.place, "type it as rows of characters" if not rows else fault.hint)
        return
    if heights and len(heights) != len(rows):
        scope.fail("bad-map", f"there are {len(heights)} rows of heights for {len(rows)} rows", heights[0][0][1])
    for row in (*rows, *heights):
        if len(row) != len(rows[0]):
            summary = f"this row has {len(row)} cells, but the first has {len(rows[0])}"
            scope.fail("ragged-map", summary, row[0][1], "make every row as long; spaces do not count")
    unknown = {symbol: place for row in rows[::-1] for symbol, place in row[::-1] if symbol not in found.legend}
    for symbol, place in unknown.items() if not legend.broken else ():
        scope.fail("bad-map", f'"{symbol}" is not in the legend', place, "add it, in quotes")
    for symbol, place in (cell for row in heights for cell in row):
        if not (symbol.isascii() and (symbol.isalnum() or symbol == ".")):
            scope.fail("bad-map", f'"{symbol}" is not a height', place, 'use 0-9, a-z for 10-35, or "." for 0')
    if not scope.facts.flawed:
        for y, row in enumerate(rows):
            for x in range(len(row)):
                found.cells[x, y] = x, y, int(heights[y][x][0].replace(".", "0"), 36) if heights else 0
        checker.rules.maps[word] = found._replace(rows=tuple("".join(symbol for symbol, _ in row) for row in rows))


def _rows(node: Node) -> list[list[tuple[str, Place]]]:
    """Spaces are skipped, so that a map can be spread out, and hexes offset."""
    rows: list[list[tuple[str, Place]]] = []
    for item in node.items():
        if isinstance(item, Scalar):
            rows.append([])
            for offset, symbol in enumerate(item.text[: limits.LENGTH.most * 3]):
                if symbol == "\n":
                    rows.append([])
                elif not symbol.isspace():
                    rows[-1].append((symbol, item.at(offset, offset + 1)))
    return [row for row in rows if row]


def declare_grid(checker: Checker, tree: Node) -> None:
    if node := tree.get("grid"):
        scope = Scope(checker)
        parts = [
            scalars.read(scope, node.get(word), t.choice(members)) if node.get(word) else c.Const(members[0])
            for word, members in geometry.SHAPE.items()
        ]
        fixed = [part for part in parts if isinstance(part, c.Const | c.Setting)]
        if len(fixed) == len(parts):
            checker.rules.grid, checker.rules.grid_shape = c.op(ops.GRID, *fixed), fixed[0]
        else:
            checker.report(
                "not-fixed", "the grid must be fixed, or set by options", node.place, 'as in "options.shape"'
            )
