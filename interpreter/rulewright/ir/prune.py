"""Drops every name, field, parameter and throw that cannot change a question's answer.

A counter that nothing reads would otherwise make the states of exact odds endless. Statements, names, fields and
results are the nodes of one graph of needs, and what the roots do not reach is swept away.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable

from rulewright.ir.ops import is_needed
from rulewright.model import code as c

_ROOT = ("root",)


def prune(
    functions: dict[c.Key, c.Function], roots: list[c.Key], fields: Iterable[Hashable]
) -> dict[c.Key, c.Function]:
    """The `roots` keep their parameters and results, and `fields` are read by the runtime."""
    graph = _Graph(functions)
    for key in roots:
        graph.add(key)
        graph.needs[_ROOT] += graph.whole(key)
    graph.needs[_ROOT] += [("field", tag) for tag in fields]
    needed: set[Hashable] = set()
    pending: list[Hashable] = [_ROOT]
    while pending:
        node = pending.pop()
        if node not in needed:
            needed.add(node)
            pending += graph.needs.get(node, ())
    numbers = graph.numbers
    return {key: _sweep(key, functions, numbers, needed) for key in numbers if ("runs", numbers[key]) in needed}


class _Graph:
    def __init__(self, functions: dict[c.Key, c.Function]) -> None:
        self.functions = functions
        self.numbers: dict[c.Key, int] = {}
        self.needs: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
        self.unread: list[c.Key] = []

    def add(self, key: c.Key) -> None:
        self.number(key)
        while self.unread:
            key = self.unread.pop()
            self.block(self.functions[key].body, self.numbers[key], ("runs", self.numbers[key]))

    def number(self, key: c.Key) -> int:
        if key not in self.numbers:
            self.numbers[key] = len(self.numbers)
            self.unread.append(key)
        return self.numbers[key]

    def whole(self, key: c.Key) -> list[Hashable]:
        own = self.number(key)
        return [("runs", own), ("result", own), *((own, param) for param in self.functions[key].params)]

    def reads(self, value: c.Expr, own: int) -> list[Hashable]:
        found: list[Hashable] = []
        for node in c.walk(value):
            if isinstance(node, c.Local):
                found.append((own, node.name))
            elif isinstance(node, c.Op) and node.name == "load":
                found.append(("field", c.value_of(node.args[2])))
            elif isinstance(node, c.Closure):
                found += self.whole(node.key)
        return found

    def block(self, body: c.Block, own: int, parent: Hashable) -> None:
        needs = self.needs
        for step in body:
            node = (own, id(step))
            needs[node].append(parent)
            match step:
                case c.Assign(name, c.Call(key, args)):
                    callee = self.number(key)
                    needs[own, name] += (node, ("result", callee))
                    needs[node].append(("runs", callee))
                    needs["acts", callee] += (node, ("acts", own))
                    for param, arg in zip(self.functions[key].params, args, strict=True):
                        needs[callee, param] += self.reads(arg, own)
                case c.Assign(name, value):
                    needs[own, name].append(node)
                    needs[node] += self.reads(value, own)
                    if isinstance(value, c.Op) and value.name == "store":
                        needs["field", c.value_of(value.args[2])] += (node, ("acts", own))
                    elif isinstance(value, c.Op) and value.name == "charge":
                        needs[parent].append(node)
                    elif isinstance(value, c.Op) and is_needed(value):
                        needs[_ROOT] += (node, ("acts", own))
                case c.If(test, then, otherwise):
                    needs[node] += self.reads(test, own)
                    self.block(then, own, node)
                    self.block(otherwise, own, node)
                case c.For(_, items, inner):
                    needs[node] += self.reads(items, own)
                    self.block(inner, own, node)
                case c.Loop(inner):
                    needs[_ROOT] += (node, ("acts", own))  # it may never end
                    self.block(inner, own, node)
                case c.Return(value):
                    needs["runs", own].append(node)
                    needs["result", own] += self.reads(value, own)
                case c.Break():
                    needs["runs", own].append(node)


def _sweep(
    key: c.Key, functions: dict[c.Key, c.Function], numbers: dict[c.Key, int], needed: set[Hashable]
) -> c.Function:
    own = numbers[key]

    def block(body: c.Block) -> list[c.Stmt]:
        kept: list[c.Stmt] = []
        for step in body:
            if (own, id(step)) not in needed:
                continue
            match step:
                case c.Assign(name, value, place):
                    if isinstance(value, c.Call):
                        pairs = zip(functions[value.key].params, value.args, strict=True)
                        value = value._replace(
                            args=tuple(arg for param, arg in pairs if (numbers[value.key], param) in needed)
                        )
                    step = c.Assign(name if (own, name) in needed else "", value, place)
                case c.If(test, then, otherwise):
                    step = c.If(test, block(then), block(otherwise))
                case c.For() | c.Loop():
                    step = step._replace(body=block(step.body))
                case c.Return() if ("result", own) not in needed:
                    step = c.Return(c.NULL)
            kept.append(step)
        return kept

    function = functions[key]
    return c.Function(tuple(param for param in function.params if (own, param) in needed), block(function.body))
