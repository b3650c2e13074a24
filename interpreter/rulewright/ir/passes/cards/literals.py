"""Builds a list that is written out, such as `[1d6, 1d6, 1d6]`, an item at a time, so that it can be kept sorted."""

from __future__ import annotations

from itertools import count
from typing import TypeGuard

from rulewright.ir.passes.cards.loops import uses_in
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind

_FEWEST = 3


def is_long_literal(node: c.Expr | c.Stmt) -> TypeGuard[c.Op]:
    return (
        type(node) is c.Op
        and node.operation is ops.TUPLE
        and len(node.args) >= _FEWEST
        and node.type.kind is TypeKind.LIST
    )


class PiledLiterals(Rewriter):
    def function(self, function: c.Function) -> c.Function:
        self.uses, self.numbers = uses_in(function.body), count()
        return super().function(function)

    def block(self, body: c.Block) -> list[c.Stmt]:
        done: list[c.Stmt] = []
        for step in super().block(body):
            if isinstance(step, c.For):
                step = step._replace(items=self.piled(step.items, done))
            elif isinstance(step, c.Assign):
                step = step._replace(value=self.piled(step.value, done))
            done.append(step)
        return done

    def piled(self, listed: c.Expr, done: list[c.Stmt]) -> c.Expr:
        """Adds each of the first items to a pile as soon as it is known, which ends the life of its own name."""
        if not is_long_literal(listed):
            return listed
        setting = {n.name: at for at, step in enumerate(done) for n in c.walk(step) if isinstance(n, c.Assign | c.For)}
        places: list[int] = []
        for item in listed.args:
            at = setting.get(item.name, -1) if isinstance(item, c.Local) and self.uses[item.name] == 1 else -1
            if at <= max(places, default=-1):
                break
            places.append(at)
        if len(places) < _FEWEST - 1:
            return listed
        pile = c.Local(f"written out {next(self.numbers)}#", listed.type)

        def adding(*items: c.Expr) -> c.Stmt:
            more = c.Op(ops.TUPLE, items, listed.type)
            return c.Assign(pile.name, c.Op(ops.JOINED, (pile, more), listed.type, listed.place))

        done.append(adding(*listed.args[len(places) :]))
        for at, item in reversed([*zip(places, listed.args, strict=False)]):
            done.insert(at + 1, adding(item))
        done.insert(places[0] + 1, c.Assign(pile.name, c.Const((), listed.type)))
        return pile
