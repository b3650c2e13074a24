"""Joins a throw to the sum or test that is its only use, so that odds can lump its outcomes before going on.

`d100 <= 75` then has two outcomes, not a hundred. Such a throw's arguments are its pool, a function of the other
names and the outcome, and those names.
"""

from __future__ import annotations

from collections import Counter

from rulewright.base.problems import Place
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops


def fuse_throws(body: c.Block, key: fn.Key, out: dict[fn.Key, c.Function]) -> list[c.Stmt]:
    """Adds the functions that it makes to `out`."""
    return _Fuser(body, key, out).block(body)


class _Fuser(Rewriter):
    def __init__(self, body: c.Block, key: fn.Key, out: dict[fn.Key, c.Function]) -> None:
        self.key, self.out = key, out
        self.uses = Counter(node.name for node in c.walk(*body) if isinstance(node, c.Local))

    def block(self, body: c.Block) -> list[c.Stmt]:
        done: list[c.Stmt] = []
        for step in body:
            match done[-1:]:
                case [c.Assign(name, c.Op(ops.THROW, (pool,)), place)] if name:
                    if use := _lumping(step, name, self.uses[name]):
                        read = c.Local(f"{name} as read")
                        done[-1] = c.Assign(read.name, self.fused(pool, name, use, place), place)
                        step = _with_value(step, read)
            done += self.statement(step)
        return done

    def fused(self, pool: c.Expr, name: str, use: c.Expr, place: Place | None) -> c.Expr:
        others, key = sorted(c.names_in(use) - {name}), fn.Fused(self.key, len(self.out))
        self.out[key] = c.Function((*others, name), [c.Assign("read", use, place), c.Return(c.Local("read"))])
        return c.op(ops.THROW, pool, c.Closure(key, ()), *map(c.Local, others))


def _with_value(step: c.Stmt, value: c.Expr) -> c.Stmt:
    assert isinstance(step, c.If | c.Assign | c.Return)
    return step._replace(test=value) if isinstance(step, c.If) else step._replace(value=value)


def _lumping(step: c.Stmt, name: str, uses: int) -> c.Expr | None:
    """The step's expression, if it is a test that reads no state and has every use of the name."""
    value = step.test if isinstance(step, c.If) else step.value if isinstance(step, c.Assign | c.Return) else None
    if value is None:
        return None
    nodes = list(c.walk(value))
    traits = {node.operation.traits for node in nodes if isinstance(node, c.Op)}
    is_plain = all(ops.TERM in each for each in traits) and not any(
        isinstance(node, c.Call | c.Closure) for node in nodes
    )
    has_all = sum(isinstance(node, c.Local) and node.name == name for node in nodes) == uses
    return value if is_plain and has_all and any(ops.Trait.LUMPS in each for each in traits) else None
