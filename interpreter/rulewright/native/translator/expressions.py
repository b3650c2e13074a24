"""Python's expressions."""

from __future__ import annotations

import ast
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from heapq import heappop
from inspect import ismodule
from typing import Any

from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.native import primitives as p
from rulewright.native.kernel import dicts, lasting, lists, machine, operators, ordering, text
from rulewright.native.kernel.twins import TWINS
from rulewright.native.layout import Fixed, Form, Slot
from rulewright.native.translator.frame import Frame, after, choose, perform, primitive
from rulewright.runtime.machine import Machine

MACHINE, ROWS = c.Const(Fixed.MACHINE), c.Const(Fixed.ROWS)

_ARITHMETIC = {
    ast.Add: ops.ADD,
    ast.Sub: ops.SUBTRACT,
    ast.Mult: ops.MULTIPLY,
    ast.FloorDiv: ops.FLOOR_DIVIDE,
    ast.Mod: ops.REMAINDER,
}
_BITWISE = {
    ast.LShift: (p.shift_left, operator.lshift),
    ast.RShift: (p.shift_right, operator.rshift),
    ast.BitAnd: (p.bits_of_both, operator.and_),
    ast.BitXor: (p.bits_of_one, operator.xor),
}
_COMPARISONS = {
    ast.Eq: ops.EQUAL,
    ast.NotEq: ops.UNEQUAL,
    ast.Lt: ops.LESS,
    ast.LtE: ops.AT_MOST,
    ast.Gt: ops.MORE,
    ast.GtE: ops.AT_LEAST,
    ast.Is: ops.IS,
}
_FORMS = {"int": Form.INT, "bool": Form.BOOL, "str": Form.TEXT, "tuple": Form.TUPLE, "range": Form.RANGE}
_FORMS[Fraction.__name__] = Form.FRACTION
_OF_A_RANGE = ("start", "stop")


class Expressions(ABC):
    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    @abstractmethod
    def call(self, function: Callable[..., Any], *args: c.Expr) -> c.Expr: ...

    @abstractmethod
    def spread_call(self, function: Callable[..., Any], rest: c.Expr) -> c.Expr:
        """Of a function whose only parameter is starred."""

    @abstractmethod
    def assign(self, target: ast.expr, value: c.Expr) -> list[c.Stmt]: ...

    def value(self, node: ast.expr) -> c.Expr:
        frame, body = self.frame, list[c.Stmt]()
        match node:
            case ast.Constant(value):
                return c.Const(value)
            case ast.Name(name):
                return frame.read(name)
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(owner, ast.Slice(first, stop, None)):
                ends = [self.value(end) if end else c.NULL for end in (first, stop)]
                return self.call(operators.sliced, self.value(owner), *ends)
            case ast.Subscript(owner, position):
                return self.item(self.value(owner), self.value(position))
            case ast.Call():
                return self._called(node)
            case ast.BinOp(left, operator, right):
                return self.binary(operator, self.value(left), self.value(right))
            case ast.UnaryOp(ast.USub(), operand):
                return c.op(ops.NEGATE, self.value(operand))
            case ast.UnaryOp(ast.Not(), operand):
                return c.op(ops.NOT, self.test(operand))
            case ast.BoolOp(operator, [first, *others]):
                held = frame.named(self.value(first), body)
                rest = self.value(ast.BoolOp(operator, others) if len(others) > 1 else others[0])
                return after(
                    body, choose(held, rest, held) if isinstance(operator, ast.And) else choose(held, held, rest)
                )
            case ast.Compare(left, operators_, rights):
                return self._compared(left, operators_, rights)
            case ast.IfExp(condition, then, otherwise):
                if isinstance(test := self.test(condition), c.Const):
                    return self.value(then if test.value else otherwise)
                return c.Choose(test, self.value(then), self.value(otherwise))
            case ast.NamedExpr(target, value):
                return after(self.assign(target, self.value(value)), self.value(target))
            case ast.Tuple(items):
                return self._display(Form.TUPLE, items)
            case ast.List(items):
                return self._display(Form.LIST, items) if items else c.op(ops.NEW_LIST)
            case ast.Dict([], []):
                return self.call(dicts.empty)
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return self._gathered(item, loops)
            case ast.SetComp(item, loops):
                return self.call(set, self._gathered(item, loops))
            case ast.DictComp(key, value, loops):
                return self.call(dict, self._gathered(ast.Tuple([key, value]), loops))
            case ast.JoinedStr(parts):
                return self.call(text.formatted, *map(self.value, parts))
            case ast.FormattedValue(value, -1, None):
                return self.value(value)
        raise frame.outside(node)

    def test(self, node: ast.expr) -> c.Expr:
        """Where only its truth matters."""
        if not isinstance(node, ast.BoolOp):
            return self.value(node)
        is_and, tests = isinstance(node.op, ast.And), [self.test(each) for each in node.values]
        return reduce(lambda rest, test: choose(test, *((rest, c.FALSE) if is_and else (c.TRUE, rest))), tests[::-1])

    def binary(self, operator: ast.operator, left: c.Expr, right: c.Expr) -> c.Expr:
        if type(operator) in _ARITHMETIC:
            return c.op(_ARITHMETIC[type(operator)], left, right)
        written, fold = _BITWISE[type(operator)]
        if isinstance(left, c.Const) and isinstance(right, c.Const):
            return c.Const(fold(left.value, right.value))
        return primitive(written, left, right)

    def item(self, items: c.Expr, key: c.Expr) -> c.Expr:
        if isinstance(items, c.Const) and isinstance(key, c.Const) and not isinstance(items.value, Fixed):
            return c.Const(items.value[key.value])
        if isinstance(key, c.Const) and isinstance(key.value, int):
            part = c.Op(ops.PART, (items, key))
            return primitive(p.whole, part) if items.type == t.CELL else part
        return self.call(p.at if is_position(items, key) else operators.subscript, items, key)

    def loop(self, target: ast.expr, items: ast.expr, inner: Callable[[], list[c.Stmt]]) -> c.For:
        match items:
            case ast.Call(ast.Name("range"), [*first, stop]):
                low, high = self.value(first[0]) if first else c.Const(0), primitive(p.whole, self.value(stop))
                source: c.Expr = c.Op(ops.SPAN, (low, c.op(ops.SUBTRACT, high, c.Const(1))))
            case _:
                source = self.value(items)
        each = self.frame.temporaries.fresh()
        return c.For(each.name, source, [*self.assign(target, each), *inner()])

    def _attribute(self, owner: c.Expr, name: str) -> c.Expr:
        if owner == MACHINE and name in ("rows", "steps"):
            return ROWS if name == "rows" else primitive(p.steps_left)
        if isinstance(owner, c.Const) and owner != MACHINE:
            return c.Const(getattr(owner.value, name))
        if name in _OF_A_RANGE:
            return c.Op(ops.PART, (owner, c.Const(_OF_A_RANGE.index(name))))
        return self.call(lasting.attribute, owner, c.Const(Slot(name)), c.Const(name))

    def _called(self, node: ast.Call) -> c.Expr:
        if any(word.arg != "strict" for word in node.keywords):
            raise self.frame.outside(node)
        match node.func, node.args:
            case ast.Name("isinstance"), [value, classes]:
                return self._is_one_of(value, classes)
            case ast.Name("min" | "max" as word), [_, _, *_]:
                args = map(self.value, node.args)
                return reduce(lambda one, other: c.op(ops.MIN if word == "min" else ops.MAX, one, other), args)
            case ast.Name(heappop.__name__), [heap]:
                body: list[c.Stmt] = []
                least = self.frame.named(self.item(self.value(heap), c.Const(0)), body)
                return after(body + self.assign(heap, self.call(ordering.without_least, self.value(heap))), least)
            case ast.Attribute(left, name), _:
                owner = self.value(left)
                if owner == MACHINE and callable(method := getattr(Machine, name)):
                    return self.call(method, owner, *map(self.value, node.args))
                if name in TWINS and not (isinstance(owner, c.Const) and ismodule(owner.value)):
                    return self.call(TWINS[name], owner, *map(self.value, node.args))
        function = self.value(node.func)
        if not isinstance(function, c.Const):
            return self.call(machine.called, function, *map(self.value, node.args))
        if any(isinstance(arg, ast.Starred) for arg in node.args):
            return self.spread_call(function.value, self._display(Form.TUPLE, node.args))
        return self.call(function.value, *map(self.value, node.args))

    def _is_one_of(self, value: ast.expr, classes: ast.expr) -> c.Expr:
        forms = tuple(int(_FORMS[node.id]) for node in ast.walk(classes) if isinstance(node, ast.Name))
        return c.op(ops.AMONG, primitive(p.form_of, self.value(value)), c.Const(forms))

    def _compared(self, left: ast.expr, comparisons: list[ast.cmpop], rights: list[ast.expr]) -> c.Expr:
        match left, comparisons:
            case ast.Call(ast.Name("type"), [value]), [ast.Is()]:
                return self._is_one_of(value, rights[0])
            case _, [ast.IsNot() | ast.NotIn() as negative]:
                positive = ast.Is() if isinstance(negative, ast.IsNot) else ast.In()
                return c.op(ops.NOT, self._compared(left, [positive], rights))
            case _, [ast.In()]:
                return self._among(self.value(left), self.value(rights[0]))
            case _, [comparison]:
                return c.op(_COMPARISONS[type(comparison)], self.value(left), self.value(rights[0]))
        body: list[c.Stmt] = []
        low, middle = (self.frame.named(self.value(side), body) for side in (left, rights[0]))
        first, second = (_COMPARISONS[type(comparison)] for comparison in comparisons)
        return after(body, choose(c.op(first, low, middle), c.op(second, middle, self.value(rights[1])), c.FALSE))

    def _among(self, sought: c.Expr, items: c.Expr) -> c.Expr:
        if isinstance(items, c.Const):
            return c.op(ops.AMONG, sought, items)
        if not c.applies(items, ops.TUPLE):
            return self.call(operators.contains, items, sought)
        body: list[c.Stmt] = []
        held = self.frame.named(sought, body)
        return after(body, reduce(c.either, [c.op(ops.EQUAL, held, item) for item in items.args]))

    def _display(self, form: Form, items: list[ast.expr]) -> c.Expr:
        """A tuple or list as it is written out, in which some parts may be starred."""
        if form is Form.TUPLE and not any(isinstance(item, ast.Starred) for item in items):
            return c.op(ops.TUPLE, *map(self.value, items))
        body: list[c.Stmt] = []
        parts = [
            self.frame.named(self.value(item.value if isinstance(item, ast.Starred) else item), body) for item in items
        ]
        starts: list[c.Expr] = [c.Const(0)]
        for item, part in zip(items, parts, strict=True):
            size = c.op(ops.LEN, part) if isinstance(item, ast.Starred) else c.Const(1)
            starts.append(self.frame.named(c.op(ops.ADD, starts[-1], size), body))
        made = self.frame.named(primitive(p.new, c.Const(form), starts[-1]), body)
        for item, part, start in zip(items, parts, starts, strict=False):
            if isinstance(item, ast.Starred):
                body.append(perform(self.call(lists.copy_into, made, start, part, c.Const(0), c.op(ops.LEN, part))))
            else:
                body.append(perform(primitive(p.put, made, start, part)))
        return c.Compute(body, made)

    def _gathered(self, item: ast.expr, loops: list[ast.comprehension]) -> c.Expr:
        frame, pile = self.frame, self.frame.temporaries.fresh()

        def within(depth: int) -> list[c.Stmt]:
            if depth == len(loops):
                return [c.Assign(pile.name, self.call(lists.appended, pile, self.value(item)))]

            def tested() -> list[c.Stmt]:
                tests = [self.test(test) for test in loops[depth].ifs]
                return reduce(lambda body, test: [c.If(test, body)], reversed(tests), within(depth + 1))

            return [self.loop(loops[depth].target, loops[depth].iter, tested)]

        frame.names = frame.names.new_child()
        body = [c.Assign(pile.name, c.op(ops.NEW_LIST)), *within(0)]
        frame.names = frame.names.parents
        return c.Compute(body, pile)


def is_position(items: c.Expr, key: c.Expr) -> bool:
    """Whether this is surely a list, counted from its start. No dict is read by a number that is written out."""
    return isinstance(key.value, int) and key.value >= 0 if isinstance(key, c.Const) else items == ROWS
