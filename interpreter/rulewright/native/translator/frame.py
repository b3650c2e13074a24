"""The names of one function as it is translated, and the small pieces of IR that all parts of the translator make."""

from __future__ import annotations

import ast
import builtins
from collections import ChainMap, Counter
from collections.abc import Callable
from functools import cache
from typing import Any

from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.native import library
from rulewright.native import primitives as p
from rulewright.native.primitives import BOOL, INT, Primitive, Sort


class Untranslatable(Exception):
    """A mistake in the engine: native code reaches Python that is outside the subset."""


class Frame:
    """An inlined function has a frame of its own, with its `caller`, and leaves its value in `result`."""

    def __init__(self, function: Callable[..., Any], caller: Frame | None = None) -> None:
        self.function, self.caller, self.definition = function, caller, library.definition(function)
        self.temporaries: c.Temporaries = caller.temporaries if caller else c.Temporaries(c.Author.TRANSLATOR)
        self.names = ChainMap[str, c.Expr]()
        self.result = self.temporaries.fresh()
        self.yielded: c.Local | None = None  # a generator is worked out to its end, into this list

    def is_inside(self, function: object) -> bool:
        return function is self.function or (self.caller is not None and self.caller.is_inside(function))

    def read(self, name: str) -> c.Expr:
        if name in self.names:
            return self.names[name]
        known = self.function.__globals__
        return c.Const(known[name] if name in known else getattr(builtins, name))

    def bind(self, name: str, value: c.Expr) -> list[c.Stmt]:
        """A name that only ever has one constant value stands for that."""
        if isinstance(value, c.Const) and writes(self.function)[name] <= 1:
            self.names[name] = value
            return []
        local = self.names.maps[0].setdefault(name, self.temporaries.fresh())
        assert isinstance(local, c.Local)
        return [c.Assign(local.name, value)]

    def named(self, value: c.Expr, body: list[c.Stmt]) -> c.Expr:
        return self.temporaries.named(value, body)

    def outside(self, node: ast.expr | ast.stmt) -> Untranslatable:
        return Untranslatable(f"{self.function.__module__}, line {node.lineno}: {ast.unparse(node)}")


@cache
def writes(function: Callable[..., Any]) -> Counter[str]:
    """How many places give each name a value. A parameter is one."""
    nodes = list(ast.walk(library.definition(function)))
    names = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    return Counter([*names, *(node.arg for node in nodes if isinstance(node, ast.arg))])


def primitive(which: Primitive[Any], *args: c.Expr) -> c.Call:
    return c.call(library.Written(which), *args)


def perform(value: c.Expr) -> c.Assign:
    return c.Assign("", value)


def choose(test: c.Expr, then: c.Expr, otherwise: c.Expr) -> c.Expr:
    if isinstance(test, c.Const):
        return then if test.value else otherwise
    return c.Choose(test, then, otherwise)


def after(body: c.Block, value: c.Expr) -> c.Expr:
    return c.Compute(body, value) if body else value


def cast(value: c.Expr, sort: Sort) -> c.Expr:
    if sort is INT and not (isinstance(value, c.Const) and isinstance(value.value, int)):
        return primitive(p.whole, value)
    return c.op(ops.NOT, c.op(ops.NOT, value)) if sort is BOOL else value
