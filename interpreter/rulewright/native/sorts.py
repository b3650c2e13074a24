"""Which values are surely whole numbers or truths, so that code need not ask.

The checker's types are never taken on trust, since a whole number may be too large for a word. They only say which
way to bet, and a run that loses the bet is handed back.
"""

from __future__ import annotations

from collections.abc import Callable

from rulewright.dice.pool import Pool
from rulewright.dice.sources import MOST_SCALED_SIDES
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.types import Type, TypeKind
from rulewright.native import library
from rulewright.native.layout import Slot, is_small
from rulewright.native.library import Translated, Written
from rulewright.native.primitives import ANY, BOOL, INT, Sort

ARITHMETIC = frozenset((ops.ADD, ops.SUBTRACT, ops.NEGATE, ops.MULTIPLY, ops.ABS, ops.MIN, ops.MAX))
_KNOWN = {
    **dict.fromkeys((ops.NOT, ops.IS, ops.EQUAL, ops.UNEQUAL, ops.AMONG, ops.ALIVE), BOOL),
    **dict.fromkeys((ops.LESS, ops.AT_MOST, ops.MORE, ops.AT_LEAST), BOOL),
    **dict.fromkeys((ops.HAS, ops.CONTAINS, ops.SAME, ops.INSIDE, ops.ON_MAP), BOOL),
    **dict.fromkeys((ops.LEN, ops.KIND, ops.FIND, ops.FIND_CASE, ops.FIND_ROW, ops.RANK, ops.GRID_DISTANCE), INT),
    **dict.fromkeys((ops.FLOOR_DIVIDE, ops.CEIL_DIVIDE, ops.FLOOR, ops.CEIL, ops.NEAREST), INT),
}


class Sorts:
    """Of one function. `declared` gives the checker's type for an expression, as far as it is known."""

    def __init__(self, function: c.Function, declared: Callable[[c.Expr], Type]) -> None:
        self._declared = declared
        steps = [node for node in c.walk(*function.body) if type(node) is c.For or type(node) is c.Assign]
        found: dict[str, Sort] = dict.fromkeys(function.params, ANY)
        self.of_locals = found
        found |= {step.name: ANY for step in steps if type(step) is c.For and not c.applies(step.items, ops.SPAN)}
        found |= {step.name: INT for step in steps if type(step) is c.For and step.name not in found}
        assignments = [step for step in steps if type(step) is c.Assign and step.name]
        is_settled = False
        while not is_settled:  # each name starts with no sort, which suits any
            is_settled = True
            assignments = [step for step in assignments if found.get(step.name) is not ANY]
            for name, value, _, _ in assignments:
                if (sort := _joined(found.get(name), self.of(value))) and sort is not found.get(name):
                    found[name], is_settled = sort, False
        found |= {step.name: ANY for step in assignments if step.name not in found}

    def of(self, node: c.Expr) -> Sort | None:
        if type(node) is c.Local:
            return self.of_locals.get(node.name)
        if type(node) is c.Const:
            return (
                BOOL if type(node.value) is bool else INT if is_small(node.value) or type(node.value) is Slot else ANY
            )
        if type(node) is c.Op:
            if node.operation in ARITHMETIC:
                return INT if self.is_whole(node) else ANY
            if node.operation is ops.FIT:
                return self.of(node.args[0])
            return INT if plain_pool(node) else _KNOWN.get(node.operation, ANY)
        if type(node) is c.Call:
            if type(node.key) is Written:
                return node.key.primitive.gives or ANY
            return library.gives(node.key.function) if type(node.key) is Translated else ANY
        if type(node) is c.Choose:
            return _joined(self.of(node.then), self.of(node.otherwise))
        return self.of(node.value) if type(node) is c.Compute else ANY

    def is_whole(self, node: c.Op) -> bool:
        """Whether to bet that its arguments are whole numbers."""
        return node.type.kind is TypeKind.INT or all(map(self.seems_whole, node.args))

    def seems_whole(self, node: c.Expr) -> bool:
        sort = self.of(node)
        return sort is INT or sort is None or (type(node) is not c.Const and self.declared(node) is TypeKind.INT)

    def declared(self, node: c.Expr) -> TypeKind:
        return self._declared(node).kind


def plain_pool(node: c.Op) -> Pool | None:
    """If it throws like dice that are fixed, and only adds them up."""
    if node.operation is not ops.THROW or not isinstance(node.args[0], c.Const):
        return None
    pool: Pool = node.args[0].value
    is_plain = not (pool.modifiers or pool.die.faces or pool.die.digits) and pool.reading == "total"
    return pool if is_plain and pool.die.sides < MOST_SCALED_SIDES else None


def _joined(one: Sort | None, other: Sort | None) -> Sort | None:
    return one or other if one is None or other is None or one is other else ANY
