"""What an entry or an action `requires`, and a catalog's `checks`. Each gives a reason, or None."""

from __future__ import annotations

from rulewright.checker.context import REFUSES, Checker, about
from rulewright.checker.expressions import conditions, expression, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import demands
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Condition, Kind
from rulewright.model.types import TypeKind


def define_requires(checker: Checker, kind: Kind, node: Node) -> None:
    """There is no holding yet, so `self` is the entry."""
    scope = Scope(checker)
    explaining = scope.temporary()
    entry = scope.declare("self", kind.type._replace(kind=TypeKind.ENTRY))
    holder = scope.declare("holder", kind.holder)
    body = obstacles(scope, node, explaining)
    scope.define(fn.Requires(kind.index), [entry, holder, explaining], [*body, c.Return(c.NULL)], quiet=True)


def as_typed(node: Node) -> tuple[Condition, ...]:
    return tuple(
        Condition(
            about(Scalar("", item.place), item),
            item.text if isinstance(item, Scalar) else item.word("if"),
            item.word("else"),
        )
        for item in node.items()
    )


def obstacles(scope: Scope, node: Node, explaining: c.Expr) -> list[c.Stmt]:
    """Returns the reason of the first condition that fails. Its words are only put together if `explaining`."""
    return [step for item in node.items() for step in _obstacle(scope, item, '"requires"', explaining)]


def define_check(checker: Checker, catalog: Kind, node: Node, key: fn.Key) -> None:
    scope = Scope(checker)
    entry = scope.declare("self", t.Type(TypeKind.ENTRY, catalog.type.path))
    body = _obstacle(scope, node, "a catalog's check", c.TRUE)
    for field in catalog.fields.values():
        scope.depends(fn.Column(field.tag), node.place)
    scope.define(key, [entry], [*body, c.Return(c.NULL)])


def _obstacle(scope: Scope, item: Node, what: str, explaining: c.Expr) -> list[c.Stmt]:
    condition = item if isinstance(item, Scalar) or item.broken else item.get("if")
    body: list[c.Stmt] = []
    why: c.Expr | None = None
    if objection := _objection(scope, condition, what):
        why = scope.named(objection, body)
        test, if_true = c.is_none(why), scope.known
    else:
        with scope.reading(what):
            test, if_true, scope.known = conditions.read(scope, condition)
    if item.get("else") or why is None:
        with scope.reading(what):
            why = demands.reason(scope, item, condition)
    scope.known = if_true
    return [*body, c.If(c.negated(test), [c.Return(c.Choose(explaining, why, c.Const("")))])]


def _objection(scope: Scope, condition: Node | None, what: str) -> c.Expr | None:
    """For a condition that is a call such as `must_afford(holder, 5)`: code that gives its reason for refusing.

    That code gives none if the procedure does not refuse. For any other condition, this gives None.
    """
    node = scope.parse(condition, parser.expression) if isinstance(condition, Scalar) else None
    if not (isinstance(node, n.Call) and isinstance(node.callee, n.Name)):
        return None
    routine = scope.rules.procedures.get(node.callee.word)
    if routine is None or routine.gives != t.NOTHING:
        return None
    place = scope.at(node)
    with scope.reading(what, REFUSES):
        called = expression.check(scope, node)
        if not scope.facts.reached and not scope.checker.facts.get(routine.key, scope.facts).flawed:
            scope.fail("no-value", "this tests nothing", place, 'give it a "require", or a "return" with a value')
    key, captured = scalars.detach(scope, fn.Callback, called, [])
    return c.op(ops.OBJECTION, c.Closure(key, tuple(captured)), place=place)
