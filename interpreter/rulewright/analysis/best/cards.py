"""Whether cards can be drawn before a decision. Best play then sees them, though they may lie face down."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from rulewright.engines.exact.best.graph import reaching
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops


def draws_before_deciding(functions: Mapping[fn.Key, c.Function]) -> bool:
    """It goes by the order of the steps, and not by which branches can be taken together."""
    draws: set[fn.Key] = {key for key in functions if isinstance(key, fn.Draw)}
    if not draws:
        return False
    callers, decides = defaultdict[fn.Key, list[fn.Key]](list), set[fn.Key]()
    for key, function in functions.items():
        for called in c.called(function.body):
            callers[called].append(key)
        if any(c.applies(node, ops.DECIDE) for node in c.walk(*function.body)):
            decides.add(key)
    draws, decides = reaching(callers, draws), reaching(callers, decides)
    return any(_Order(draws, decides).holds_in(functions[key]) for key in draws & decides)


class _Order(Rewriter):
    """Goes through one function as it runs. It is given the functions that may draw, and those that may decide."""

    def __init__(self, draws: set[fn.Key], decides: set[fn.Key]) -> None:
        self.draws, self.decides = draws, decides
        self.drawn = self.decided = 0
        self.holds = False

    def holds_in(self, function: c.Function) -> bool:
        self.function(function)
        return self.holds

    def statement(self, step: c.Stmt) -> c.Block:
        drawn, decided = self.drawn, self.decided
        self.descend(step)
        if isinstance(step, c.Loop | c.For) and self.drawn > drawn and self.decided > decided:
            self.holds = True  # the next time round
        return [step]

    def expression(self, node: c.Expr) -> c.Expr:
        self.descend(node)
        key = node.key if isinstance(node, c.Call | c.Closure) else None
        if key in self.decides or c.applies(node, ops.DECIDE):
            self.decided += 1
            self.holds |= self.drawn > 0
        if key in self.draws:
            self.drawn += 1
        return node
