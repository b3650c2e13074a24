"""The one way to make changed code from old."""

from __future__ import annotations

from collections import UserDict
from collections.abc import Callable, Mapping
from copy import copy
from typing import TypeVar

from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model.rules import Rules

Node = TypeVar("Node", bound=c.Expr | c.Stmt)
Rewrite = Callable[[fn.Key, c.Function], c.Function]


class Rewriter:
    """As it is, it changes nothing. A pass overrides `statement` or `expression` for the nodes that it cares about.

    It calls `descend` to rewrite a node's parts: before its own change to work from the leaves up, or after it to work
    from the top down. Expressions are not entered unless a pass does so, since most passes only arrange statements.
    """

    def function(self, function: c.Function) -> c.Function:
        return function._replace(body=self.block(function.body))

    def block(self, body: c.Block) -> list[c.Stmt]:
        return [new for step in body for new in self.statement(step)]

    def statement(self, step: c.Stmt) -> c.Block:
        """Gives the statements that take its place, if any."""
        return [self.descend(step)]

    def expression(self, node: c.Expr) -> c.Expr:
        return node

    def descend(self, node: Node) -> Node:
        """The same node, with its parts rewritten in the order in which they run."""
        expression, block = self.expression, self.block
        rebuilt: c.Expr | c.Stmt
        match node:
            case c.Assign(name, value, place):
                rebuilt = c.Assign(name, expression(value), place)
            case c.Op(operation, args, type_, place):
                rebuilt = c.Op(operation, tuple(map(expression, args)), type_, place)
            case c.Call(key, args, type_, place):
                rebuilt = c.Call(key, tuple(map(expression, args)), type_, place)
            case c.If(test, then, otherwise, chooses):
                rebuilt = c.If(expression(test), block(then), block(otherwise), chooses)
            case c.Return(value):
                rebuilt = c.Return(expression(value))
            case c.Choose(test, then_value, otherwise_value, type_):
                rebuilt = c.Choose(expression(test), expression(then_value), expression(otherwise_value), type_)
            case c.For(name, items, body, place):
                rebuilt = c.For(name, expression(items), block(body), place)
            case c.Loop(body, place):
                rebuilt = c.Loop(block(body), place)
            case c.Attempt(body, because, place):
                rebuilt = c.Attempt(block(body), because, place)
            case c.Closure(key, args, type_):
                rebuilt = c.Closure(key, tuple(map(expression, args)), type_)
            case c.Compute(body, value, type_):
                rebuilt = c.Compute(block(body), expression(value), type_)
            case _:
                rebuilt = node
        return rebuilt  # type: ignore[return-value]


def rewritten(rules: Rules, rewrite: Rewrite) -> Rules:
    """A copy of the rules, in which each function is rewritten when it is first wanted."""
    changed = copy(rules)
    changed.functions = _Rewritten(rules.functions, rewrite)
    return changed


class _Rewritten(UserDict[fn.Key, c.Function]):
    def __init__(self, functions: Mapping[fn.Key, c.Function], rewrite: Rewrite) -> None:
        self.data = functions  # type: ignore[assignment]
        self._rewrite = rewrite
        self._done: dict[fn.Key, c.Function] = {}

    def __getitem__(self, key: fn.Key) -> c.Function:
        if key not in self._done:
            self._done[key] = self._rewrite(key, self.data[key])
        return self._done[key]
