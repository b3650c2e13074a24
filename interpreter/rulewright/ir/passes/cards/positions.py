"""Turns a loop over the positions of a list into a loop over its items, whose order may then be forgotten.

    for i in 0..11: dice[i] = f(dice[i])      becomes      dice = (f(die) for die in dice)

That is right only if the positions are all of the list's, which is tested as the loop begins.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn

from rulewright.ir.passes.cards.loops import leaves, uses_in
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind


class WithoutPositions(Rewriter):
    """The code calls `give_up` if that test fails."""

    def __init__(self, give_up: Callable[[], NoReturn]) -> None:
        self.give_up = give_up

    def function(self, function: c.Function) -> c.Function:
        self.uses = uses_in(function.body)
        return super().function(function)

    def statement(self, step: c.Stmt) -> c.Block:
        step = step if isinstance(step, c.Assign) else self.descend(step)
        if not (isinstance(step, c.For) and step.items.type.kind is TypeKind.RANGE):
            return [step]
        by_item = _ByItem(step.name)
        body = by_item.block(step.body)
        if len(by_item.found) != 1:
            return [step]
        ((name, first),) = by_item.found
        touched = {node.name for node in c.walk(*body) if isinstance(node, c.Assign | c.For)} | set(uses_in(body))
        outlasts = any(self.uses[each] > uses_in(step.body)[each] for each in by_item.firsts)
        if touched & {name, *by_item.firsts} or outlasts or (by_item.changes and any(map(leaves, body))):
            return [step]
        listed, pile, item = c.Local(name), c.Local(f"{step.name} pile#"), by_item.item
        positions = c.op(ops.SPAN, c.Const(first), c.op(ops.ADD, c.op(ops.LEN, listed), c.Const(first - 1)))
        test = c.If(c.op(ops.UNEQUAL, step.items, positions), [c.do(ops.START_AGAIN, c.Const(self.give_up))])
        if not by_item.changes:
            return [test, c.For(item.name, listed, body, step.place)]
        loop = c.For(item.name, listed, [*body, c.Assign(pile.name, c.op(ops.APPEND, pile, item))], step.place)
        done = c.Assign(name, c.op(ops.FINISH_LIST, pile), step.place)
        return [test, c.Assign(pile.name, c.op(ops.NEW_LIST)), loop, done]


class _ByItem(Rewriter):
    """Puts `item` in the place of each list's item at the loop's position, and notes which lists those are."""

    def __init__(self, counter: str) -> None:
        self.item = c.Local(f"{counter} item#")
        self.firsts = {counter: 0}  # names that hold the position, each with the counter's value when that is 0
        self.found: set[tuple[str, int]] = set()
        self.changes = False

    def statement(self, step: c.Stmt) -> c.Block:
        match step:
            case c.Assign(name, value) if name.endswith("#") and (first := self.first(value)) is not None:
                return [] if self.firsts.setdefault(name, first) == first else [step]
            case c.Assign(name, c.Op(ops.ITEM, (c.Local() as listed, index)), place) if self.is_at(listed, index):
                return [c.Assign(name, self.item, place)] if name else []
            case c.Assign(name, c.Op(ops.WITH_ITEM, (c.Local() as listed, index, value)), place) if (
                name == listed.name and self.is_at(listed, index)
            ):
                self.changes = True
                return [c.Assign(self.item.name, value, place)]
        return [self.descend(step)]

    def is_at(self, listed: c.Local, index: c.Expr) -> bool:
        if listed.type.kind is not TypeKind.LIST or (first := self.first(index)) is None:
            return False
        self.found.add((listed.name, first))
        return True

    def first(self, index: c.Expr) -> int | None:
        match index:
            case c.Local(name):
                return self.firsts.get(name)
            case c.Op(ops.SUBTRACT, (c.Local(name), c.Const(int() as less))) if name in self.firsts:
                return self.firsts[name] + less
        return None
