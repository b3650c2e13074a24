"""Copies small functions into their callers, since a call costs Python more than most rules do."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count

from rulewright.base.problems import Place
from rulewright.ir.effects import is_nestable, is_stateless
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops

_DEEPEST = 12


def inline(
    functions: dict[fn.Key, c.Function], order: list[fn.Key], kept: set[fn.Key], largest: int
) -> dict[fn.Key, c.Function]:
    """`order` has callees before their callers. `largest` counts statements and expressions. None `kept` is copied."""
    inliner, done = _Inliner(), {}
    for key in order:
        function = done[key] = inliner.function(functions[key])
        nodes = c.walk(*function.body)
        # A loop that throws is left in a function of its own, which exact odds may be able to solve on its own.
        is_small = key not in kept and len(nodes) < largest
        stays_whole = is_small and any(isinstance(node, c.Loop) for node in nodes) and is_stateless(function.body)
        if is_small and not stays_whole:
            body = _returning_last(function.body)
            if body is not None:
                inliner.small[key] = function._replace(body=body)
    return done


class _Inliner(Rewriter):
    def __init__(self) -> None:
        self.small: dict[fn.Key, c.Function] = {}
        self.copies, self.depth = count(), 0

    def statement(self, step: c.Stmt) -> c.Block:
        match step:
            case c.Assign(name, c.Call(key, args), place) if key in self.small and self.depth < _DEEPEST:
                return _copy(self.small[key], args, name, f"{next(self.copies)}:", place)
            case c.If() | c.Loop() | c.For():
                self.depth += 1
                step = self.descend(step)
                self.depth -= 1
        return [step]


def _returning_last(body: c.Block) -> list[c.Stmt] | None:
    """The same steps with every `Return` at the end of its path, if that needs no step twice."""
    for position, step in enumerate(body):
        if isinstance(step, c.Return):
            return list(body[: position + 1])
        if not _has_return([step]):
            continue
        if not isinstance(step, c.If):
            return None
        branches = [list(step.then), list(step.otherwise)]
        going_on = [branch for branch in branches if not _always_returns(branch)]
        if len(going_on) > 1:
            return None
        for branch in going_on:
            branch += body[position + 1 :]
        then, otherwise = map(_returning_last, branches)
        return None if then is None or otherwise is None else [*body[:position], c.If(step.test, then, otherwise)]
    return [*body, c.Return(c.NULL)]


def _has_return(body: c.Block) -> bool:
    return any(isinstance(node, c.Return) for node in c.walk(*body))


def _always_returns(body: c.Block) -> bool:
    last = body[-1] if body else None
    return isinstance(last, c.Return) or (
        isinstance(last, c.If) and _always_returns(last.then) and _always_returns(last.otherwise)
    )


def _copy(
    function: c.Function, args: tuple[c.Expr, ...], result: str, prefix: str, place: Place | None
) -> list[c.Stmt]:
    nodes = list(c.walk(*function.body))
    assigned = {node.name for node in nodes if isinstance(node, c.Assign | c.For)}
    has_calls = any(isinstance(node, c.Call) for node in nodes)
    bound, out = {}, list[c.Stmt]()
    for param, arg in zip(function.params, args, strict=True):
        if isinstance(arg, c.Const | c.Local) and param not in assigned:
            bound[param] = arg
        else:
            out.append(c.Assign(prefix + param, arg, place))

    first, body = function.body[0], function.body
    if isinstance(first, c.Assign) and c.applies(first.value, ops.CHARGE) and not has_calls:
        body = body[1:]  # it is too little to count
    return out + _Renamer(bound, prefix, result, place).block(body)


class _Renamer(Rewriter):
    """Fits a function's body into its caller, and folds what its constant arguments settle."""

    def __init__(self, bound: Mapping[str, c.Expr], prefix: str, result: str, place: Place | None) -> None:
        self.bound, self.prefix, self.result, self.place = bound, prefix, result, place

    def statement(self, step: c.Stmt) -> c.Block:
        match step:
            case c.Assign(name, value, place):
                return [c.Assign(name and self.prefix + name, self.expression(value), place or self.place)]
            case c.Return(value):
                return [c.Assign(self.result, self.expression(value), self.place)] if self.result else []
            case c.For(name):
                return [self.descend(step)._replace(name=self.prefix + name)]
        step = self.descend(step)
        if isinstance(step, c.If) and isinstance(step.test, c.Const):
            return step.then if step.test.value else step.otherwise
        return [step]

    def expression(self, node: c.Expr) -> c.Expr:
        if isinstance(node, c.Const):
            return node
        if isinstance(node, c.Local):
            return self.bound.get(node.name) or c.Local(self.prefix + node.name, node.type)
        match node := self.descend(node):
            case c.Op(operation, args, type, place) if is_nestable(node):
                return c.op(operation, *args, type=type, place=place)
            case c.Choose(c.Const(test), then, otherwise):
                return then if test else otherwise
        return node
