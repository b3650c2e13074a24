"""Rewrites a function of the IR so that each value has its taint. It takes its parameters' taints after them, and gives
its result together with that one's.

A test taints the values that it picks between. What a rule *does* because of a secret is the game, and is not followed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rulewright.ir.effects import is_nestable
from rulewright.ir.passes.flatten import DEPTH
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.operations import TaintRule
from rulewright.model.rules import Secrecy

_DEEDS = (TaintRule.STORE, TaintRule.ASK, TaintRule.THROW, TaintRule.SAY, TaintRule.ACT, TaintRule.DEED)


class Instrumentation(NamedTuple):
    """What one function needs besides its taints.

    `entering` makes it a frame. `leaving` is a hook that takes its result and taint, and gives the taint to return.
    """

    entering: Sequence[c.Stmt] = ()
    leaving: Callable[[c.Expr, c.Expr], c.Expr] = lambda _, taint: taint
    only_picks: bool = False  # even if it throws dice
    secret_params: Mapping[str, Secrecy] = {}


def hook(name: str, *args: c.Expr) -> c.Expr:
    """A function of `taints`, or a method of the `TaintMachine`."""
    return c.Call(fn.Hook(name), args)


def taint_of(name: str) -> c.Expr:
    return c.NULL if name == DEPTH.name else c.Local(f"taint of {name}")


def instrument(function: c.Function, needs: Instrumentation, only_reads: Callable[[fn.Key], bool]) -> c.Function:
    return _Instrumenter(function, needs, only_reads).function(function)


class _Instrumenter(Rewriter):
    def __init__(self, function: c.Function, needs: Instrumentation, only_reads: Callable[[fn.Key], bool]) -> None:
        self.needs, self.only_reads = needs, only_reads
        self.temporaries = c.Temporaries(c.Author.SECRECY)
        self.named = self.temporaries.named
        nodes = c.walk(*function.body)
        self.reads = Counter(node.name for node in nodes if isinstance(node, c.Local))
        self.without_default = {
            node.place for node in nodes if isinstance(node, c.Op) and node.operation is ops.UNANSWERED
        }
        self.blank: dict[str, None] = {}  # names that a branch may leave unset
        self.picking: list[c.Local] = []  # each gathers the taints of the tests around the statement in hand

    def function(self, function: c.Function) -> c.Function:
        params, body = function.params, function.body
        if self.needs.only_picks or self.is_idle(body):
            self.picking.append(self.fresh())
        secret = [self.conceal(name) for name in self.needs.secret_params]
        body = [*self.needs.entering, *secret, *self.block([*body, c.Return(c.NULL)])]
        taints = [_name(taint_of(name)) for name in params[1:]]
        blanks = [c.Assign(name, c.NULL) for name in self.blank if name not in (*params, *taints)]
        return c.Function((*params, *taints), [*blanks, *body])

    def fresh(self) -> c.Local:
        local = self.temporaries.fresh()
        self.blank[local.name] = None
        return local

    def is_idle(self, body: c.Block) -> bool:
        """Whether all that it can do is work out values."""
        return not any(
            node.operation.taint in _DEEDS if isinstance(node, c.Op) else not self.only_reads(node.key)
            for node in c.walk(*body)
            if isinstance(node, c.Op | c.Call)
        )

    # Statements

    def block(self, body: c.Block) -> list[c.Stmt]:
        last = next((position for position, step in enumerate(body) if isinstance(step, c.Return)), len(body))
        return super().block(body[: last + 1])

    def statement(self, step: c.Stmt) -> c.Block:
        out: list[c.Stmt] = []
        if isinstance(step, c.Assign):
            self.assign(step, out)
        elif isinstance(step, c.Return):
            value = self.named(step.value, out)
            taint = self.named(self.picked(value, self.taint(step.value), *self.picking[:1]), out)
            out.append(c.Return(c.Op(ops.TUPLE, (value, self.needs.leaving(value, taint)))))
        elif isinstance(step, c.Break):
            out.append(step)
        elif not self.picking and (self.is_idle([step]) or (isinstance(step, c.If) and step.chooses)):
            self.pick(step, out)
        else:
            self.branch(step, out)
        return out

    def pick(self, step: c.If | c.For | c.Loop | c.Attempt, out: list[c.Stmt]) -> None:
        """Whatever it might have set is tainted by its tests, whichever way they went."""
        tests, nodes = self.fresh(), c.walk(step)
        self.picking.insert(0, tests)
        out.append(c.Assign(tests.name, c.NULL))
        self.branch(step, out)
        self.picking.pop(0)
        inside = Counter(node.name for node in nodes if isinstance(node, c.Local))
        lasting = (node for node in nodes if isinstance(node, c.Assign) and self.reads[node.name] > inside[node.name])
        tainting: list[c.Stmt] = []
        for name, position in dict.fromkeys((node.name, _changed_part(node)) for node in lasting):
            value, taint = c.Local(name), taint_of(name)
            if name != DEPTH.name:
                self.blank |= {name: None, _name(taint): None}
                if position is None:
                    tainted = hook("picked", value, taint, tests)
                else:
                    item = c.Op(ops.PART, (value, position))
                    own = hook("picked", item, hook("part", item, taint, position, c.NULL), tests)
                    tainted = hook("with_part", value, taint, position, own)
                tainting.append(c.Assign(_name(taint), tainted))
        out.append(c.If(tests, tainting))

    def branch(self, step: c.If | c.For | c.Loop | c.Attempt, out: list[c.Stmt]) -> None:
        if isinstance(step, c.For):
            items = self.named(self.taint(step.items), out)
            self.test(items, out)
            each = c.Assign(_name(taint_of(step.name)), _guarded([items], hook("derived", c.Local(step.name), items)))
            out.append(step._replace(body=[each, *self.block(step.body)]))
            return
        if isinstance(step, c.If):
            self.test(self.taint(step.test), out)
        out.append(self.descend(step))

    def test(self, taint: c.Expr, out: list[c.Stmt]) -> None:
        if self.picking and taint != c.NULL:
            tests, taint = self.picking[0], self.named(taint, out)
            out.append(c.If(taint, [c.Assign(tests.name, hook("tested", tests, taint))]))

    def assign(self, step: c.Assign, out: list[c.Stmt]) -> None:
        name, node, place, _ = step
        value: c.Expr = self.temporaries.fresh()
        taint: c.Expr
        if name == DEPTH.name:
            return out.append(step)
        if isinstance(node, c.Call):
            both = c.call(node.key, *node.args, *map(self.taint, node.args[1:]), place=node.place)
            out.append(c.Assign(_name(value), both, place))
            value, taint = c.Op(ops.PART, (value, c.Const(0))), c.Op(ops.PART, (value, c.Const(1)))
        elif isinstance(node, c.Op) and not is_nestable(node):
            node, taint = self.operation(node, value, out)
            out.append(c.Assign(_name(value) if name else "", node, place))
        elif isinstance(node, c.Op) and node.operation.taint is TaintRule.APPEND:  # it adds to its list in place
            out.append(step)
            value, taint = c.Local(name), self.worked_out(c.Local(name), node.args)
        else:
            out.append(c.Assign(_name(value), node, place))
            taint = self.taint(node)
        if name:
            out += [c.Assign(_name(taint_of(name)), taint), c.Assign(name, value)]
            out += [self.conceal(name)] if name in self.needs.secret_params else []

    def conceal(self, name: str) -> c.Stmt:
        secret = c.Const(self.needs.secret_params[name])
        return c.Assign(_name(taint_of(name)), hook("concealed", c.Local(name), taint_of(name), secret))

    def operation(self, node: c.Op, value: c.Expr, out: list[c.Stmt]) -> tuple[c.Expr, c.Expr]:
        """Tells the machine what is about to happen. Gives the operation to do, and then its result's taint."""

        def first(name: str, *args: c.Expr) -> c.Expr:
            return self.named(hook(name, *args), out)

        taint = self.taint
        match node.operation.taint, node.args:
            case TaintRule.CONCEAL, (kept, c.Const(Secrecy()) as secret):
                return kept, hook("concealed", value, taint(kept), secret)
            case TaintRule.CONCEAL, (kept, type):
                return kept, hook("named", value, taint(kept), type)
            case TaintRule.TEXT, (pieces, *values):
                return node, hook("composed", pieces, c.Op(ops.TUPLE, tuple(values)), *map(taint, values))
            case TaintRule.THROW, (depth, pool):
                return node, first("throwing", depth, taint(pool))
            case TaintRule.NAME, (pool, name, _):
                return node._replace(args=(pool, name, first("may_be_secret", taint(name)))), taint(pool)
            case TaintRule.ASK, (c.Const((topic, _)), words, offered, _, default, menu):
                has_default = c.Const(node.place not in self.without_default)
                origin = first(
                    "asking",
                    c.Const(topic.secret),
                    taint(words),
                    taint(offered),
                    taint(default),
                    taint(menu),
                    has_default,
                )
                return node, hook("derived", value, origin)
            case TaintRule.CHOSEN, (_, chosen, _):
                return node, taint(chosen)
            case TaintRule.STORE, (ref, _, c.Const((_, word)), kept) if (own := taint(kept)) != c.NULL:
                first("stored", kept, own, ref, c.Const(word))
            case TaintRule.REFUSE, (words,):
                first("refusing", words, taint(words))
            case TaintRule.SAY, (_, words, secret, *_):
                first("saying", words, taint(words), secret)
            case TaintRule.ACT, (_, index, owner, *_):
                first("acting", index, owner)
            case TaintRule.HOLD, (_, holding, *_):
                first("holding", holding, c.Const("gains" if node.operation is ops.NOTE_GRANT else "loses"))
            case _, (*args, c.Closure(_, captured) as closure):
                gathered = first("gatherer", *map(taint, (*args, *captured)))
                if node.operation.taint is TaintRule.DRAW:
                    first("drawing", args[-1], gathered)
                wrapped = hook("closure", closure, c.Const(len(captured) - 1), gathered)
                return node._replace(args=(*args, wrapped)), gathered
        return node, self.worked_out(value, node.args)

    # Taints of expressions. These only read, so they can be worked out again where their values are wanted.

    def taint(self, node: c.Expr) -> c.Expr:
        taint = self.inner_taint(node)
        return taint if isinstance(taint, c.Local | c.Const) else _guarded(_taints_in(node), taint)

    def inner_taint(self, node: c.Expr) -> c.Expr:
        taint = self.inner_taint
        if not _taints_in(node):
            return c.NULL
        match node:
            case c.Local(name):
                return taint_of(name)
            case c.Choose(test, then, otherwise):
                return self.picked(node, c.Choose(test, taint(then), taint(otherwise)), taint(test))
        assert isinstance(node, c.Op)
        match node.operation.taint, node.args:
            case TaintRule.PACK, args:
                return hook("packed", *map(taint, args))
            case TaintRule.PART, (whole, position):
                return hook("part", node, taint(whole), position, taint(position))
            case TaintRule.WITH_PART, (whole, position, item):
                return hook("with_part", node, taint(whole), position, taint(item))
            case TaintRule.SUM, args:
                return hook("summed", *map(taint, args))
            case TaintRule.BOUND, args:
                return hook("bounded", node, c.Op(ops.TUPLE, args), *map(taint, args))
        return hook("derived", node, *map(taint, node.args))

    def worked_out(self, value: c.Expr, args: Sequence[c.Expr]) -> c.Expr:
        return _guarded(_taints_in(*args), hook("derived", value, *map(self.inner_taint, args)))

    def picked(self, value: c.Expr, taint: c.Expr, tests: c.Expr = c.NULL) -> c.Expr:
        return taint if tests == c.NULL else hook("picked", value, taint, tests)


def _name(local: c.Expr) -> str:
    assert isinstance(local, c.Local)
    return local.name


def _taints_in(*nodes: c.Expr) -> list[c.Expr]:
    names = dict.fromkeys(node.name for node in c.walk(*nodes) if isinstance(node, c.Local))
    return [taint_of(name) for name in names if name != DEPTH.name]


def _guarded(taints: Sequence[c.Expr], taint: c.Expr) -> c.Expr:
    """Most values have no taint, and then nothing is called."""
    taints = [each for each in taints if each != c.NULL]
    return c.Choose(_any(taints), taint, c.NULL) if taints else c.NULL


def _any(taints: Sequence[c.Expr]) -> c.Expr:
    half = len(taints) // 2
    return c.Choose(_any(taints[:half]), c.TRUE, _any(taints[half:])) if half else taints[0]


def _changed_part(step: c.Assign) -> c.Expr | None:
    match step.value:
        case c.Op(ops.WITH_PART, (c.Local(step.name), position, _)):
            return position
    return None
