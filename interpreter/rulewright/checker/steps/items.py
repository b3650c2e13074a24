"""Changing one item of a list or mapping, or one field of a record: a changed copy of the whole is stored."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulewright.checker.expressions import coercion, lists
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.types import TypeKind

_READS = (ops.PART, ops.ITEM, ops.VALUE_AT, ops.REQUIRED_AT)
_WRITES = {TypeKind.RECORD: ops.WITH_PART, TypeKind.LIST: ops.WITH_ITEM, TypeKind.MAPPING: ops.WITH_KEY}


class Level(NamedTuple):
    """One `.field` or `[key]` on the left of an assignment, as it was written and as it was checked."""

    written: n.Attribute | n.Index
    read: c.Op

    @property
    def is_of_an_event(self) -> bool:
        whole = self.read.args[0].type
        return whole.kind is TypeKind.RECORD and whole.path[0] == "events"


def split(node: n.Expression, target: c.Expr) -> tuple[n.Expression, c.Expr, list[Level]]:
    """The whole that a target is inside, and the levels from there in to the target."""
    levels: list[Level] = []
    while (
        isinstance(node, n.Attribute | n.Index)
        and isinstance(target, c.Op)
        and target.operation in _READS
        and target.args[0].type.kind in _WRITES
    ):
        levels.insert(0, Level(node, target))
        node, target = node.subject, target.args[0]
    return node, target, levels


def changed(
    scope: Scope,
    whole: c.Expr,
    type: t.Type,
    levels: Sequence[Level],
    body: list[c.Stmt],
    new_item: Callable[[c.Expr, t.Type], c.Expr],
) -> c.Expr:
    """A copy of the `whole`, which is declared to be of this type, with what `new_item` makes of the old item.

    Each key is worked out once, and then the new item. The whole is read last, since those may have changed it.
    """
    if not levels:
        return new_item(whole, type)
    (written, read), *deeper = levels
    type, key, place = type.required, read.args[1], scope.at(written)
    if type.key and isinstance(written, n.Index):
        key = coercion.coerce(scope, key, type.key, written.position)
    key, declared = scope.named(key, body), type.inner
    if type.kind is TypeKind.RECORD:
        declared = list(scope.rules.records[type.path].fields.values())[c.value_of(key)].type
    item: c.Expr = read._replace(args=(whole, key, *read.args[2:]))
    was_tested = declared.kind is TypeKind.OPTIONAL and read.type.kind is not TypeKind.OPTIONAL
    if was_tested:  # "!= none" tested the total; what is stored may still be none under a modifier's "set"
        item = c.Choose(c.is_none(item._replace(type=declared)), read, item, read.type)
    value = changed(scope, item, declared, deeper, body, new_item)
    if was_tested and any(part is item for part in c.walk(value, *body)) and scope.path(read) not in scope.known:
        coercion.maybe_none(scope, read._replace(type=declared), written)
    value = lists.weighed(value) if deeper else scope.named(lists.weighed(value), body)
    return c.op(_WRITES[type.kind], whole, key, value, type=type, place=place)
