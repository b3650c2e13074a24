"""Finds the source of the runtime's functions, and says what stands for each in native code."""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from rulewright.dice import symbols
from rulewright.model import functions as fn
from rulewright.model import kept, shapes
from rulewright.model import operations as ops
from rulewright.native.kernel import dice, dicts, geometry, lists, machine, numbers, ordering, text  # noqa: F401 (twins)
from rulewright.native.primitives import ANY, BOOL, INT, Primitive, Sort
from rulewright.runtime import answers, format, rows, throws, uses
from rulewright.values import arithmetic

# These read no rows, and meet few different arguments. So Python works them out, and native code remembers.
IN_PYTHON = frozenset(
    (
        *(shapes.altered, shapes.dice_part, shapes.likeness, shapes.rung, symbols.symbols_in_words),
        *(kept.like_dice, kept.named_pool, kept.pool_to_keep, throws.fill_pool),
        *(answers.answer, format.spaced, rows.described, uses.action_described),
    )
)
AS_OPERATIONS: dict[object, ops.Operation] = {
    len: ops.LEN,
    abs: ops.ABS,
    arithmetic.fit: ops.FIT,
    arithmetic.multiply: ops.MULTIPLY,
}
_SORTS = {"int": INT, "Ref": INT, "bool": BOOL}


class Translated(fn.Key):
    """A function of the runtime or the kernel. It does not take the arguments that are `fixed`, by their positions."""

    function: Callable[..., Any]
    fixed: tuple[tuple[int, object], ...]


class Written(fn.Key):
    primitive: Primitive[Any]


def definition(function: Callable[..., Any]) -> ast.FunctionDef:
    return _definitions(function.__module__)[function.__name__]


def sort_of(annotation: ast.expr | None) -> Sort:
    """A value that is annotated as a whole number is checked to be one, once."""
    return _SORTS.get(annotation.id, ANY) if isinstance(annotation, ast.Name) else ANY


@cache
def gives(function: Callable[..., Any]) -> Sort:
    return sort_of(definition(function).returns)


@cache
def _definitions(module: str) -> dict[str, ast.FunctionDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
