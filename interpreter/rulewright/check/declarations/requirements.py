"""What an entry or an action `requires`, and a catalog's `checks`. Each gives a reason, or None."""

from __future__ import annotations

from rulewright.check.checker import Checker
from rulewright.check.expressions import conditions
from rulewright.check.scope import Scope
from rulewright.check.steps import blocks
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Kind
from rulewright.source.tree import Node, Scalar


def define_requires(checker: Checker, kind: Kind, node: Node) -> None:
    """There is no holding yet, so `self` is the entry."""
    scope, explaining = Scope(checker), c.temporary()
    entry, holder = (
        scope.declare("self", kind.type._replace(kind="entry")),
        scope.declare("holder", kind.holder),
    )
    body = obstacles(scope, node, explaining)
    scope.define(("requires", kind.index), [entry, holder, explaining], [*body, c.Return(c.NULL)], quiet=True)


def obstacles(scope: Scope, node: Node | None, explaining: c.Expr) -> list[c.Stmt]:
    """Returns the reason of the first condition that fails. Its words are only put together if `explaining`."""
    body: list[c.Stmt] = []
    with scope.reading('"requires"'):
        for item in node.items() if node else ():
            condition = item if isinstance(item, Scalar) or item.broken else item.get("if")
            test, if_true, scope.known = conditions.read(scope, condition)
            why = blocks.reason(scope, item.get("else"), condition.text if isinstance(condition, Scalar) else "")
            body.append(c.If(c.negated(test), [c.Return(c.Choose(explaining, why, c.Const("")))]))
            scope.known = if_true
    return body


def define_check(checker: Checker, catalog: Kind, node: Node, key: c.Key) -> None:
    scope = Scope(checker)
    entry = scope.declare("self", t.Type("entry", catalog.type.path))
    with scope.reading("a catalog's check"):
        test, _, scope.known = conditions.read(scope, node if isinstance(node, Scalar) else node.get("if"))
        why = blocks.reason(scope, node.get("else"), node.text if isinstance(node, Scalar) else node.word("if"))
    for field in catalog.fields.values():
        scope.depends(("column", field.tag), node.place)
    scope.define(key, [entry], [c.Return(c.Choose(test, c.NULL, why))])
