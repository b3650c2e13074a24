"""Python's statements, and whole functions."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import cache
from heapq import heappush
from inspect import isgeneratorfunction
from typing import Any

from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.native import library
from rulewright.native import primitives as p
from rulewright.native.kernel import lasting, lists, machine, operators, ordering
from rulewright.native.kernel.twins import TWINS
from rulewright.native.layout import Fixed, Slot
from rulewright.native.library import Translated
from rulewright.native.primitives import INT, Primitive
from rulewright.native.translator.expressions import MACHINE, ROWS, Expressions, is_position
from rulewright.native.translator.frame import Frame, after, cast, perform, primitive, writes
from rulewright.runtime.machine import Refusal
from rulewright.values.geometry import MapGrid

HAND_BACK = perform(primitive(p.hand_back))
_LARGEST_INLINED = 80  # nodes of Python's syntax


@cache
def translated(key: Translated) -> c.Function:
    translator, fixed = _Translator(Frame(key.function)), dict(key.fixed)
    args: list[c.Expr] = [
        c.Const(fixed[position]) if position in fixed else c.Local(f"argument {position}")
        for position in range(len(_params(key.function)))
    ]
    params = tuple(arg.name for arg in args if isinstance(arg, c.Local))
    return c.Function(params, translator.body(args))


def call(function: Callable[..., Any], args: Sequence[c.Expr], caller: Frame | None = None) -> c.Expr:
    """What stands for a call of any function of Python's. Only a `caller` has small ones inlined."""
    if isinstance(function, Primitive):
        return primitive(function, *args)
    if function in library.AS_OPERATIONS:
        return c.op(library.AS_OPERATIONS[function], *args)
    if function in library.IN_PYTHON:
        function, args = lasting.in_python, [c.Const(function), *args]
    function = TWINS.get(function, function)
    params, defaults = _params(function), function.__defaults__ or ()
    if library.definition(function).args.vararg:
        args = [*args[: len(params) - 1], c.op(ops.TUPLE, *args[len(params) - 1 :])]
    elif len(args) < len(params):
        args = [*args, *map(c.Const, defaults[len(args) - len(params) :])]
    return _packed_call(function, args, caller)


def _packed_call(function: Callable[..., Any], args: Sequence[c.Expr], caller: Frame | None) -> c.Expr:
    """With one argument for each parameter."""
    if caller and _is_small(function) and not caller.is_inside(function):
        return _Translator(Frame(function, caller)).inlined(args)
    fixed = {n: arg.value for n, arg in enumerate(args) if isinstance(arg, c.Const) and _is_worth_fixing(arg.value)}
    return c.call(Translated(function, tuple(fixed.items())), *(arg for n, arg in enumerate(args) if n not in fixed))


def _is_worth_fixing(value: object) -> bool:
    return value is Fixed.MACHINE or isinstance(value, MapGrid)


def _params(function: Callable[..., Any]) -> list[ast.arg]:
    args = library.definition(function).args
    return [*args.args, args.vararg] if args.vararg else args.args


@cache
def _is_small(function: Callable[..., Any]) -> bool:
    """The kernel starts the names of its slow paths with an underscore, which keeps them out of its fast ones."""
    if function.__name__.startswith("_") and function.__module__.startswith(machine.__package__):
        return False
    nodes = [node for step in _reached(library.definition(function).body) for node in _nodes(step)]
    return len(nodes) <= _LARGEST_INLINED and not any(isinstance(node, ast.comprehension) for node in nodes)


def _nodes(node: ast.AST) -> list[ast.AST]:
    parts = [node.test, *_reached(node.body), *node.orelse] if isinstance(node, ast.If) else ast.iter_child_nodes(node)
    return [node, *(inner for part in parts if not isinstance(part, ast.expr_context) for inner in _nodes(part))]


def _reached(steps: list[ast.stmt]) -> list[ast.stmt]:
    return [] if _only_faults(steps) else steps


def _only_faults(steps: list[ast.stmt]) -> bool:
    """Python words the fault when it plays the run again, so the steps that lead to one are not wanted."""
    if not steps or not isinstance(steps[-1], ast.Raise):
        return False
    nodes = [node for step in steps for node in ast.walk(step)]
    refuses = any(isinstance(node, ast.Name) and node.id == Refusal.__name__ for node in nodes)
    return not refuses and not any(isinstance(node, ast.Return | ast.Break | ast.Continue) for node in nodes)


class _Translator(Expressions):
    def call(self, function: Callable[..., Any], *args: c.Expr) -> c.Expr:
        return call(function, args, self.frame)

    def spread_call(self, function: Callable[..., Any], rest: c.Expr) -> c.Expr:
        return _packed_call(function, [rest], self.frame)

    def body(self, args: Sequence[c.Expr]) -> list[c.Stmt]:
        frame, body = self.frame, list[c.Stmt]()
        for param, arg in zip(_params(frame.function), args, strict=True):
            sort = library.sort_of(param.annotation)
            if isinstance(arg, c.Local) and sort is not INT and writes(frame.function)[param.arg] == 1:
                frame.names[param.arg] = arg
            else:
                body += frame.bind(param.arg, cast(arg, INT) if sort is INT else arg)
            if isinstance(param.annotation, ast.Name) and param.annotation.id == "Cell":
                frame.names[param.arg] = frame.names[param.arg]._replace(type=t.CELL)
        if isgeneratorfunction(frame.function):
            frame.yielded = frame.temporaries.fresh()
            body.append(c.Assign(frame.yielded.name, c.op(ops.NEW_LIST)))
        body += self.block(frame.definition.body)
        return body if body and _leaves(body[-1]) else [*body, c.Return(frame.yielded or c.NULL)]

    def inlined(self, args: Sequence[c.Expr]) -> c.Expr:
        *steps, last = body = self.body(args)
        if not any(isinstance(node, c.Return) for node in c.walk(*steps)):
            if isinstance(last, c.Return):
                return after(steps, last.value)
            return after(body, c.NULL)  # it never gets that far
        block = primitive(p.inlined, c.Compute(self._leaving(body), c.NULL))
        return c.Compute([perform(block)], self.frame.result)

    def _leaving(self, body: c.Block) -> list[c.Stmt]:
        """The same, with each return made into leaving the block."""
        steps: list[c.Stmt] = []
        for step in body:
            if isinstance(step, c.Return):
                steps += c.Assign(self.frame.result.name, step.value), perform(primitive(p.leave))
            elif isinstance(step, c.If):
                steps.append(c.If(step.test, self._leaving(step.then), self._leaving(step.otherwise)))
            else:
                steps.append(step._replace(body=self._leaving(step.body)) if isinstance(step, c.For | c.Loop) else step)
        return steps

    def block(self, steps: list[ast.stmt]) -> list[c.Stmt]:
        body: list[c.Stmt] = []
        for step in _reached(steps):
            body += self.statement(step)
            if body and _leaves(body[-1]):
                break
        return [HAND_BACK] if _only_faults(steps) else body

    def statement(self, step: ast.stmt) -> c.Block:
        frame, body = self.frame, list[c.Stmt]()
        match step:
            case ast.Pass() | ast.Assert() | ast.Expr(ast.Constant()):
                return []
            case ast.Expr(ast.Yield(ast.expr() as item)) if frame.yielded:
                return [c.Assign(frame.yielded.name, self.call(lists.appended, frame.yielded, self.value(item)))]
            case ast.Expr(ast.Call(ast.Attribute(target, "append"), [item])):
                grown = self.call(lists.appended, self.value(target), self.value(item))
                return [perform(grown)] if self.value(target) == ROWS else self.assign(target, grown)
            case ast.Expr(ast.Call(ast.Name(heappush.__name__), [heap, item])):
                return self.assign(heap, self.call(ordering.pushed, self.value(heap), self.value(item)))
            case ast.Expr(value):
                return [perform(self.value(value))]
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                held = [frame.named(self.value(value), body) for value in values]
                return [*body, *(new for pair in zip(targets, held, strict=True) for new in self.assign(*pair))]
            case ast.Assign([target], value):
                return self.assign(target, self.value(value))
            case ast.Assign(targets, value):
                shared = frame.named(self.value(value), body)
                return [*body, *(new for target in targets for new in self.assign(target, shared))]
            case ast.AnnAssign(target, annotation, ast.expr() as value):
                return self.assign(target, cast(self.value(value), library.sort_of(annotation)))
            case ast.AugAssign(target, operator, value):
                return self.assign(target, self.binary(operator, self.value(target), self.value(value)))
            case ast.If(condition, then, otherwise):
                if isinstance(test := self.test(condition), c.Const):
                    return self.block(then if test.value else otherwise)
                return [c.If(test, self.block(then), self.block(otherwise))]
            case ast.For(target, items, inner, []):
                return [self.loop(target, items, lambda: self.block(inner))]
            case ast.While(condition, inner, []):
                return [c.Loop([c.If(self.test(condition), [], [c.Break()]), *self.block(inner)])]
            case ast.Break():
                return [c.Break()]
            case ast.Continue():
                return [perform(primitive(p.go_on))]
            case ast.Return(value):
                return [c.Return(cast(self.value(value), library.gives(frame.function)) if value else c.NULL)]
            case ast.Raise(ast.Call(ast.Name(Refusal.__name__), [reason])):
                return [perform(self.call(machine.refused, self.value(reason))), HAND_BACK]
            case ast.Raise():
                return [HAND_BACK]
        raise frame.outside(step)

    def assign(self, target: ast.expr, value: c.Expr) -> list[c.Stmt]:
        frame, body = self.frame, list[c.Stmt]()
        match target:
            case ast.Name(name):
                return frame.bind(name, value)
            case ast.Tuple(targets):
                held = frame.named(value, body)
                for position, part in enumerate(targets):
                    if not (isinstance(part, ast.Name) and part.id == "_"):
                        body += self.assign(part, self.item(held, c.Const(position)))
                return body
            case ast.Attribute(owner, name) if self.value(owner) == MACHINE:
                if name == "steps":
                    return [perform(primitive(p.set_steps_left, value))]
                return [perform(self.call(lasting.set_attribute, MACHINE, c.Const(Slot(name)), value))]
            case ast.Subscript(owner, position):
                held, items, key = frame.named(value, body), self.value(owner), self.value(position)
                storing = p.put if is_position(items, key) else operators.set_subscript
                return [*body, perform(self.call(storing, items, key, held))]
        raise frame.outside(target)


def _leaves(step: c.Stmt) -> bool:
    return isinstance(step, c.Return | c.Break) or step == HAND_BACK
