"""The layout for exact odds: every function that can throw is cut into blocks at each throw.

A block is a function of the call stack and the names that are still needed. It runs until the next throw, and
gives `(throw, block, names, stack)`; the caller goes on with `block(machine, stack, outcome, *names)` once for each
outcome. With no throw it gives a plain jump, so that loops and returns do not deepen Python's own stack. A stack is
`(block, names, stack)`.

A call of a function that throws but never touches the game's state counts as one throw, `(function, *arguments)`,
so that it is solved once and not again in every state of its caller.

For best play, a decision is cut as a throw is. Its outcomes are the answers.
"""

from __future__ import annotations

from collections.abc import Callable

from rulewright.base.graphs import components
from rulewright.ir.effects import STACK, Live, is_stateless, live_names, remaining_name
from rulewright.ir.passes.fuse_throws import fuse_throws
from rulewright.ir.pipeline import Pass, passed
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import MAIN

Exit = tuple[Callable[[], c.Block], Live]  # how to leave, and the names needed after leaving
_NOTHING: Live = frozenset()


class _FixedThrow(tuple[object, ...]):
    """There is one for each place in the code, so a state can be hashed without looking inside it."""

    __hash__ = object.__hash__


def cut(functions: dict[fn.Key, c.Function], entry: fn.Key) -> dict[fn.Key, c.Function]:
    graph = {key: c.called(function.body) for key, function in functions.items()}
    throwing, closed = {entry}, set[fn.Key]()
    for component in components(graph, graph.__getitem__):
        callees = {callee for key in component for callee in graph[key]}.difference(component)
        if callees <= closed and all(is_stateless(functions[key].body) for key in component):
            closed.update(component)
        if any(_throws(functions[key].body, throwing) for key in component):
            throwing.update(component)
    result = {key: function for key, function in functions.items() if key not in throwing}
    fused = {key: f._replace(body=fuse_throws(f.body, key, result)) for key, f in functions.items() if key in throwing}
    passed(Pass.FUSE, result | fused)
    for key, (params, steps, _) in fused.items():
        # What the query itself calls is only called once, so there is nothing to share.
        cutter = _Cutter(key, throwing, set() if key in (entry, MAIN) or key in closed else closed, result)
        # A path that ends in a refusal may leave a name unset, and every block must be able to pass it on.
        unset = sorted(live_names(steps, _NOTHING, _NOTHING).difference(params))
        steps = [*(c.Assign(name, c.NULL) for name in unset), *steps]
        body = cutter.run(steps, (lambda: [_leave(c.NULL)], _NOTHING), None)
        result[key] = c.Function((STACK.name, *params), body)
    return passed(Pass.CPS, result)


def _throws(body: c.Block, throwing: set[fn.Key]) -> bool:
    for step in body:
        match step:
            case c.Assign(_, c.Op(ops.THROW | ops.DECIDE)):
                return True
            case c.Assign(_, c.Call(key)) if key in throwing:
                return True
            case c.If() if _throws(step.then, throwing) or _throws(step.otherwise, throwing):
                return True
            case c.Loop() | c.For() if _throws(step.body, throwing):
                return True
    return False


def _leave(value: c.Expr) -> c.Stmt:
    return c.Return(c.op(ops.RESUME, STACK, value))


class _Leaving(Rewriter):
    """Steps with no throw stay as they are, but for the ways in which they leave."""

    def __init__(self, at_break: Exit | None) -> None:
        self.at_break = at_break

    def statement(self, step: c.Stmt) -> c.Block:
        match step:
            case c.Return(value):
                return [_leave(value)]
            case c.Break() if self.at_break:
                return self.at_break[0]()
            case c.If():
                return [self.descend(step)]
            case c.Loop() | c.For():
                return [_Leaving(None).descend(step)]  # its breaks are its own
        return [step]


class _Cutter:
    def __init__(self, key: fn.Key, throwing: set[fn.Key], closed: set[fn.Key], out: dict[fn.Key, c.Function]) -> None:
        self.key, self.throwing, self.closed, self.out = key, throwing, closed, out
        self.blocks = 0

    def run(self, body: c.Block, then: Exit, at_break: Exit | None) -> list[c.Stmt]:
        """Works from the end, so that the steps after each cut are already a block."""
        broken = at_break[1] if at_break else _NOTHING
        rest, live = list(then[0]()), then[1]
        for step in reversed(body):
            before = live_names([step], live, broken)
            if not _throws([step], self.throwing):
                rest = [*_Leaving(at_break).statement(step), *([] if isinstance(step, c.Return | c.Break) else rest)]
            elif isinstance(step, c.Assign):
                rest = [self.paused(step, rest, live)]
            elif isinstance(step, c.If):
                after = self.exit(rest, live)
                rest = [
                    c.If(step.test, self.run(step.then, after, at_break), self.run(step.otherwise, after, at_break))
                ]
            else:
                assert isinstance(step, c.Loop | c.For)
                rest = self.looped(step, self.exit(rest, live))
            live = before
        return rest

    def paused(self, step: c.Assign, rest: list[c.Stmt], live: Live) -> c.Stmt:
        names = sorted(live - {step.name})
        key = self.new_key()
        self.out[key] = c.Function((STACK.name, step.name or "unused", *names), rest)
        resuming = c.Closure(key, ()), c.Op(ops.TUPLE, tuple(map(c.Local, names))), STACK
        if isinstance(step.value, c.Call) and step.value.key in self.closed:
            throw: c.Expr = c.Op(ops.TUPLE, (c.Closure(step.value.key, ()), *step.value.args))
            return c.Return(c.Op(ops.TUPLE, (throw, *resuming), place=step.place))
        if isinstance(step.value, c.Call):
            return c.Return(step.value._replace(args=(c.op(ops.TUPLE, *resuming), *step.value.args)))
        assert isinstance(step.value, c.Op)
        throw = c.op(ops.TUPLE, *step.value.args)
        throw = c.Const(_FixedThrow(throw.value)) if isinstance(throw, c.Const) else throw
        return c.Return(c.Op(ops.TUPLE, (throw, *resuming), place=step.place))

    def exit(self, rest: list[c.Stmt], live: Live) -> Exit:
        """Where several paths join. A block of one step is copied instead."""
        if len(rest) == 1 and isinstance(rest[0], c.Return):
            return lambda: rest, live
        key, names = self.new_key(), sorted(live)
        self.out[key] = c.Function((STACK.name, *names), rest)
        return lambda: [c.Return(c.call(key, STACK, *map(c.Local, names)))], live

    def looped(self, step: c.Loop | c.For, after: Exit) -> list[c.Stmt]:
        opening: list[c.Stmt] = []
        body, key = step.body, self.new_key()
        if isinstance(step, c.For):
            remaining = c.Local(remaining_name(step.name))
            opening = [c.Assign(remaining.name, step.items)]
            taking = c.Assign(step.name, c.op(ops.PART, remaining, c.Const(0)))
            body = [
                c.If(c.negated(remaining), [c.Break()]),
                taking,
                c.Assign(remaining.name, c.op(ops.REST, remaining)),
                *body,
            ]
        live = live_names(body, _NOTHING, after[1])
        names = tuple(map(c.Local, sorted(live)))
        # If every turn of the loop throws, going round needs no jump through the caller.
        direct: list[c.Stmt] = [c.Return(c.call(key, STACK, *names))]
        jump: list[c.Stmt] = [c.Return(c.op(ops.TUPLE, c.NULL, c.Closure(key, ()), c.Op(ops.TUPLE, names), STACK))]
        pauses = any(
            isinstance(s, c.Assign) and isinstance(s.value, c.Op) and s.value.operation is ops.THROW for s in body
        )
        looping = self.run(body, (lambda: direct if pauses else jump, live), after)
        self.out[key] = c.Function((STACK.name, *sorted(live)), looping)
        return opening + direct

    def new_key(self) -> fn.Key:
        self.blocks += 1
        return fn.Continuation(self.key, self.blocks)
