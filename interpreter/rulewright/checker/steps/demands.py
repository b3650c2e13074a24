"""Conditions that refuse when they are not met: the `require` step, and a parameter's `requires`."""

from __future__ import annotations

from contextlib import nullcontext

from rulewright.checker.context import REFUSES
from rulewright.checker.expressions import conditions, scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t


def step(scope: Scope, node: Node) -> list[c.Stmt]:
    test, refusal = _demand(scope, node, node.get("require"))
    scope.ended = test == c.FALSE
    return [refusal._replace(gloss=c.Gloss("require", node.word("require")))]


def of_parameter(scope: Scope, item: Node) -> c.Stmt:
    """Refuses a value as soon as it is given, so that no later question takes the blame."""
    return _demand(scope, item, item if isinstance(item, Scalar) else item.under("if"), '"requires"')[1]


def reason(scope: Scope, node: Node, condition: Node | None) -> c.Expr:
    """The `else` of the node, or failing that the condition as it was typed."""
    if own := node.get("else"):
        return scalars.read(scope, own, t.TEXT)
    return c.Const(f"this needs: {condition.text if isinstance(condition, Scalar) else ''}", t.TEXT)


def _demand(scope: Scope, node: Node, condition: Node | None, reader: str = "") -> tuple[c.Expr, c.If]:
    """The test, and the step that refuses if it fails. `reader` names the key, if it is one that may only read."""
    with scope.reading(reader) if reader else nullcontext():
        test, if_true, scope.known = conditions.read(scope, condition)
        why = reason(scope, node, condition)
    scope.effect(REFUSES, node.place)
    scope.known = if_true
    return test, c.If(c.negated(test), [c.do(ops.REFUSE, why, place=node.place)])
