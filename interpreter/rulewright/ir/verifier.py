"""Checks that a pass gave sound code. The tests run it after every pass; users never pay for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from rulewright.ir.effects import is_nestable
from rulewright.ir.pipeline import Accepts, Pass
from rulewright.ir.printer import expression_text, function_text
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops

Names = frozenset[str] | None  # those that are sure to be set, or None where no run can be

_FIRST_USE = {c.Author.FLATTENER: Pass.FLATTEN, c.Author.SECRECY: Pass.INSTRUMENT}


class Unsound(AssertionError):
    pass


def verify(done: Pass, functions: Mapping[fn.Key, c.Function], accepts: Accepts) -> None:
    for key, function in functions.items():
        try:
            _check_clashes(done, function)
            _check_arities(done, function, accepts)
            # Every step that is typed is `Main`, whatever names it takes.
            _require(key == fn.Main() or accepts(key, len(function.params)), "callers expect other parameters")
            _Flow(done).block(function.body, frozenset(function.params))
        except Unsound as flaw:
            raise Unsound(f"after {done.name}, {flaw}, in\n{function_text(key, function)}") from None


def _require(holds: bool, flaw: str) -> None:
    if not holds:
        raise Unsound(flaw)


def _check_clashes(done: Pass, function: c.Function) -> None:
    _require(len(set(function.params)) == len(function.params), "two parameters have one name")
    nodes = c.walk(*function.body)
    assigned = Counter(node.name for node in nodes if isinstance(node, c.Assign | c.For))
    for author, first in _FIRST_USE.items():
        early = [name for name in assigned if done < first and name.startswith(author.value)]
        _require(not early, f"{early} could clash with the names of {first.name}")
    if done is Pass.FLATTEN:  # each of its names holds one value, which a choice may set on either branch
        assigned.subtract(node.then[-1].name for node in nodes if _is_choice(node))  # type: ignore[union-attr]
        twice = [name for name, count in assigned.items() if count > 1 and name.startswith(c.Author.FLATTENER.value)]
        _require(not twice, f"{twice} are given to two values")
    for loop in (node for node in nodes if isinstance(node, c.For)):
        inner = (node.name for node in c.walk(*loop.body) if isinstance(node, c.For))
        _require(loop.name not in inner, f"{loop.name} counts two loops at once")


def _is_choice(node: c.Expr | c.Stmt) -> bool:
    return isinstance(node, c.If) and node.chooses


def _check_arities(done: Pass, function: c.Function, accepts: Accepts) -> None:
    for node in c.walk(*function.body):
        if isinstance(node, c.Op):
            arity, given = node.operation.arity, len(node.args)
            if done >= Pass.FLATTEN and node.operation.effects is ops.TRACES:
                given -= 1  # the depth
            holds = given == arity if isinstance(arity, int) else given >= arity[0]
        elif isinstance(node, c.Call):
            holds = accepts(node.key, len(node.args))
        else:
            continue
        if not holds:
            raise Unsound(f"{expression_text(node)} has the wrong number of arguments")


class _Flow:
    """Follows which names are set, on every way through a function."""

    def __init__(self, done: Pass) -> None:
        self.is_flat = done >= Pass.FLATTEN and done is not Pass.INSTRUMENT  # whose hooks only read, and so may nest
        self.breaks: list[list[Names]] = []

    def block(self, body: c.Block, names: Names) -> Names:
        for step in body:
            if names is None:
                break
            names = self.statement(step, names)
        return names

    def statement(self, step: c.Stmt, names: Names) -> Names:
        match step:
            case c.Assign(name, value):
                names = self.expression(value, names, is_whole=True)
                return None if names is None else names | {name}
            case c.If(test, then, otherwise):
                names = self.expression(test, names)
                return _common(self.block(then, names), self.block(otherwise, names))
            case c.For(name, items, body):
                names = self.expression(items, names)
                self.loop(body, None if names is None else names | {name})
                return names
            case c.Loop(body):
                return _common(*self.loop(body, names))
            case c.Attempt(body):
                self.block(body, names)
                return names
            case c.Return(value):
                self.expression(value, names, is_whole=True)
                return None
            case c.Break():
                _require(bool(self.breaks), "there is a break outside any loop")
                self.breaks[-1].append(names)
                return None

    def loop(self, body: c.Block, names: Names) -> list[Names]:
        """Gives what is set at each break."""
        self.breaks.append([])
        self.block(body, names)
        return self.breaks.pop()

    def expression(self, node: c.Expr, names: Names, is_whole: bool = False) -> Names:
        if names is None:
            return None
        if self.is_flat and _must_be_hoisted(node, is_whole):
            raise Unsound(f"{expression_text(node)} was not hoisted")
        match node:
            case c.Local(name) if name not in names:
                raise Unsound(f"{name} is used before it is set")
            case c.Choose(test, then, otherwise):
                names = self.expression(test, names)
                return _common(self.expression(then, names), self.expression(otherwise, names))
            case c.Compute(body, value):
                return self.expression(value, self.block(body, names))
            case c.Op() | c.Call() | c.Closure():
                for arg in node.args:
                    names = self.expression(arg, names)
        return None if isinstance(node, c.Op) and ops.STOPS in node.operation.effects else names


def _must_be_hoisted(node: c.Expr, is_whole: bool) -> bool:
    has_effect = isinstance(node, c.Call) or (isinstance(node, c.Op) and not is_nestable(node))
    return isinstance(node, c.Compute | c.Setting) or (has_effect and not is_whole)


def _common(*ways: Names) -> Names:
    open_ways = [names for names in ways if names is not None]
    return frozenset.intersection(*open_ways) if open_ways else None
