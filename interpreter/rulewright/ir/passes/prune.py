"""Drops every name, field, parameter and throw that cannot change a question's answer.

A counter that nothing reads would otherwise make the states of exact odds endless. Statements, names, fields and
results are the nodes of one graph of needs, and what the roots do not reach is swept away.

A `GLIMPSE` is a value that is only shown. It becomes MISSING if working it out would add to the states.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from rulewright.ir.effects import is_needed
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops

_ROOT = ("root",)


def prune(
    functions: dict[fn.Key, c.Function], roots: list[fn.Key], fields: Iterable[Hashable], keeps_throws: bool = False
) -> dict[fn.Key, c.Function]:
    """The `roots` keep their parameters and results, and `fields` are read by the runtime."""
    graph = _Graph(functions, keeps_throws)
    for key in roots:
        graph.add(key)
        graph.needs[_ROOT] += graph.whole(key)
    graph.needs[_ROOT] += [("field", tag) for tag in fields]
    needed = graph.reached(_ROOT, set())
    for glimpse in graph.glimpses:
        if glimpse in needed and not any(map(graph.adds_states, more := graph.reached(("shown", glimpse), needed))):
            needed |= more
    numbers = graph.numbers
    kept = (key for key in numbers if ("runs", numbers[key]) in needed)
    return {key: _Sweeper(numbers[key], graph, needed).function(functions[key]) for key in kept}


class _Graph:
    def __init__(self, functions: dict[fn.Key, c.Function], keeps_throws: bool) -> None:
        self.functions, self.kept = functions, (ops.THROW,) if keeps_throws else ()
        self.numbers: dict[fn.Key, int] = {}
        self.needs: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
        self.unread: list[fn.Key] = []
        self.glimpses: list[Hashable] = []
        self.changes = Counter[Hashable]()  # how many steps set each field, or each name that a ruleset gives
        self.throws: set[Hashable] = set()

    def reached(self, root: Hashable, known: set[Hashable]) -> set[Hashable]:
        """All that the root needs, beyond what is known."""
        found: set[Hashable] = set()
        pending = [root]
        while pending:
            node = pending.pop()
            if node not in found and node not in known:
                found.add(node)
                pending += self.needs.get(node, ())
        return found

    def adds_states(self, node: Hashable) -> bool:
        return node in self.throws or self.changes[node] > 1

    def add(self, key: fn.Key) -> None:
        self.number(key)
        while self.unread:
            key = self.unread.pop()
            self.block(self.functions[key].body, self.numbers[key], ("runs", self.numbers[key]))

    def number(self, key: fn.Key) -> int:
        if key not in self.numbers:
            self.numbers[key] = len(self.numbers)
            self.unread.append(key)
        return self.numbers[key]

    def whole(self, key: fn.Key) -> list[Hashable]:
        own = self.number(key)
        return [("runs", own), ("result", own), *((own, param) for param in self.functions[key].params)]

    def reads(self, value: c.Expr, own: int) -> list[Hashable]:
        found: list[Hashable] = []
        for node in c.walk(value):
            if isinstance(node, c.Local):
                found.append((own, node.name))
            elif isinstance(node, c.Op) and node.operation is ops.LOAD:
                found.append(("field", c.value_of(node.args[2])))
            elif isinstance(node, c.Closure):
                found += self.whole(node.key)
        return found

    def block(self, body: c.Block, own: int, parent: Hashable) -> None:
        needs = self.needs
        for step in body:
            node = (own, id(step))
            needs[node].append(parent)
            if isinstance(step, c.Assign) and not step.name.endswith("#"):
                self.changes[own, step.name] += 1
            match step:
                case c.Assign(name, c.Op(ops.GLIMPSE, (value,))):
                    needs[own, name].append(node)
                    needs["shown", node] += self.reads(value, own)
                    self.glimpses.append(node)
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
                    if c.applies(value, ops.THROW):
                        self.throws.add(node)
                    if isinstance(value, c.Op) and value.operation is ops.STORE:
                        self.changes["field", c.value_of(value.args[2])] += 1
                        needs["field", c.value_of(value.args[2])] += (node, ("acts", own))
                    elif isinstance(value, c.Op) and value.operation in (ops.CHARGE, ops.ASSUME):
                        needs[parent].append(node)
                    elif isinstance(value, c.Op) and (is_needed(value) or value.operation in self.kept):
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


class _Sweeper(Rewriter):
    def __init__(self, own: int, graph: _Graph, needed: set[Hashable]) -> None:
        self.own, self.graph, self.needed = own, graph, needed

    def function(self, function: c.Function) -> c.Function:
        params = tuple(param for param in function.params if (self.own, param) in self.needed)
        return c.Function(params, self.block(function.body))

    def statement(self, step: c.Stmt) -> c.Block:
        if (self.own, id(step)) not in self.needed:
            return []
        match step:
            case c.Assign(name, c.Op(ops.GLIMPSE, (value,)), place):
                return [c.Assign(name, value if ("shown", (self.own, id(step))) in self.needed else c.MISSING, place)]
            case c.Assign(name, value, place):
                return [c.Assign(name if (self.own, name) in self.needed else "", self.expression(value), place)]
            case c.Return() if ("result", self.own) not in self.needed:
                return [c.Return(c.NULL)]
        return [self.descend(step)]

    def expression(self, node: c.Expr) -> c.Expr:
        if not isinstance(node, c.Call):
            return node
        callee, params = self.graph.numbers[node.key], self.graph.functions[node.key].params
        pairs = zip(params, node.args, strict=True)
        return node._replace(args=tuple(arg for param, arg in pairs if (callee, param) in self.needed))
