"""Copies small functions into their callers, since a call costs Python more than most rules do."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count

from rulewright.ir.ops import is_nestable, is_stateless
from rulewright.model import code as c
from rulewright.problems import Place

_DEEPEST = 12


def inline(
    functions: dict[c.Key, c.Function], order: list[c.Key], recursive: set[c.Key], largest: int
) -> dict[c.Key, c.Function]:
    """`order` has callees before their callers. `largest` counts statements and expressions."""
    small: dict[c.Key, c.Function] = {}
    done, copies = {}, count()

    def block(body: c.Block, depth: int) -> list[c.Stmt]:
        out: list[c.Stmt] = []
        for step in body:
            match step:
                case c.Assign(name, c.Call(key, args), place) if key in small and depth < _DEEPEST:
                    out += _copy(small[key], args, name, f"{next(copies)}:", place)
                case c.If(test, then, otherwise):
                    out.append(c.If(test, block(then, depth + 1), block(otherwise, depth + 1)))
                case c.Loop() | c.For():
                    out.append(step._replace(body=block(step.body, depth + 1)))
                case _:
                    out.append(step)
        return out

    for key in order:
        function = done[key] = functions[key]._replace(body=block(functions[key].body, 0))
        nodes = c.walk(*function.body)
        # A loop that throws is left in a function of its own, which exact odds may be able to solve on its own.
        is_small = key not in recursive and len(nodes) < largest
        stays_whole = is_small and any(isinstance(node, c.Loop) for node in nodes) and is_stateless(function.body)
        if is_small and not stays_whole:
            body = _returning_last(function.body)
            if body is not None:
                small[key] = function._replace(body=body)
    return done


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

    def block(body: c.Block) -> list[c.Stmt]:
        copied: list[c.Stmt] = []
        for step in body:
            match step:
                case c.Assign(name, value, own):
                    copied.append(c.Assign(name and prefix + name, _renamed(value, bound, prefix), own or place))
                case c.Return(value) if result:
                    copied.append(c.Assign(result, _renamed(value, bound, prefix), place))
                case c.If(test, then, otherwise):
                    test = _renamed(test, bound, prefix)
                    if isinstance(test, c.Const):
                        copied += block(then if test.value else otherwise)
                    else:
                        copied.append(c.If(test, block(then), block(otherwise)))
                case c.For(name, items, inner, own):
                    copied.append(c.For(prefix + name, _renamed(items, bound, prefix), block(inner), own))
                case c.Loop(inner, own):
                    copied.append(c.Loop(block(inner), own))
                case c.Break():
                    copied.append(step)
        return copied

    first = function.body[0]
    counts_steps = isinstance(first, c.Assign) and isinstance(first.value, c.Op) and first.value.name == "charge"
    return out + block(function.body[counts_steps and not has_calls :])


def _renamed(value: c.Expr, bound: Mapping[str, c.Expr], prefix: str) -> c.Expr:
    match value:
        case c.Local(name):
            return bound.get(name) or value._replace(name=prefix + name)
        case c.Op(name, args):
            args = tuple(_renamed(arg, bound, prefix) for arg in args)
            return (
                c.op(name, *args, type=value.type, place=value.place)
                if is_nestable(value)
                else value._replace(args=args)
            )
        case c.Call() | c.Closure():
            return value._replace(args=tuple(_renamed(arg, bound, prefix) for arg in value.args))
        case c.Choose(test, then, otherwise):
            test = _renamed(test, bound, prefix)
            if isinstance(test, c.Const):
                return _renamed(then if test.value else otherwise, bound, prefix)
            return c.Choose(test, _renamed(then, bound, prefix), _renamed(otherwise, bound, prefix), value.type)
    return value
