"""Lists: written out, sliced, made from other lists, and folded into one value.

A fold over a comprehension keeps a running value instead of the list, so that it can stop early, and so that
exact odds can merge states that differ only in the order of their throws.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rulewright.base.problems import Place
from rulewright.checker.expressions import coercion, conditions, expression, mappings
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.types import TypeKind


class Stream(NamedTuple):
    """`around` wraps statements in the loops and tests under which `item` and `key` are worked out."""

    item: c.Expr
    key: c.Expr | None
    around: Callable[[list[c.Stmt], c.Expr | None], list[c.Stmt]]


def written(scope: Scope, node: n.List, want: t.Type | None) -> c.Expr:
    wanted = want.inner if want and want.kind is TypeKind.LIST and want.inner not in (t.UNKNOWN, t.NEVER) else None
    items = [expression.value(scope, item, wanted) for item in node.items]
    places = [scope.at(item) for item in node.items]
    if wanted:
        items = [coercion.convert(scope, i, wanted, p) or i for i, p in zip(items, places, strict=True)]
    return literal(scope, items, places, None)


def literal(scope: Scope, items: list[c.Expr], places: list[Place], item_type: t.Type | None) -> c.Expr:
    if item_type is None:
        items, item_type = coercion.unify(scope, items, places, "the items of a list")
    return c.op(ops.TUPLE, *map(weighed, items), type=t.list_of(item_type))


def weighed(value: c.Expr) -> c.Expr:
    """Charges steps for the size of a list or record that may be large, as it is put inside another or compared."""
    is_written_out = isinstance(value, c.Const) or (isinstance(value, c.Op) and value.operation is ops.TUPLE)
    holds_others = value.type.required.kind in (TypeKind.LIST, TypeKind.RECORD, TypeKind.THROW, TypeKind.MAPPING)
    if not holds_others or is_written_out:
        return value
    return c.op(ops.WEIGHED, value, type=value.type)


def sliced(scope: Scope, node: n.Slice) -> c.Expr:
    subject = expression.value(scope, node.subject)
    if subject.type != t.TEXT:
        subject = coercion.coerce(scope, subject, t.ANY_LIST, node.subject)
    ends = [expression.expect(scope, end, t.INT) if end else c.NULL for end in (node.first, node.stop)]
    return c.op(ops.SLICED, subject, *ends, type=subject.type, place=scope.at(node))


def items_of(scope: Scope, value: c.Expr, where: n.Expression | Place) -> tuple[c.Expr, t.Type]:
    """Something to loop over, and the type of its items. A range need not become a list. A mapping gives its keys."""
    if value.type == t.RANGE:
        return value, t.INT
    if value.type.key:
        value = mappings.side(value, "keys", where if isinstance(where, Place) else scope.at(where))
    value = coercion.coerce(scope, value, t.ANY_LIST, where)
    return value, value.type.inner


def comprehension(scope: Scope, node: n.Comprehension, want: t.Type | None) -> c.Expr:
    if node.key:
        return scope.fail("syntax", '"by" needs sorted, min or max', node.key, 'write "sorted(… by KEY)"')
    found = stream(scope, node, want.inner if want and want.kind is TypeKind.LIST and not t.is_vague(want) else None)
    return gathered(scope, found, found.item, t.list_of(found.item.type), scope.at(node))


def gathered(scope: Scope, found: Stream, item: c.Expr, type: t.Type, place: Place) -> c.Expr:
    pile = scope.temporary()
    loop = found.around([c.Assign(pile.name, c.op(ops.APPEND, pile, item))], None)
    return c.Compute(
        [c.Assign(pile.name, c.op(ops.NEW_LIST)), *loop], c.op(ops.FINISH_LIST, pile, type=type, place=place), type
    )


def fold(scope: Scope, found: Stream, start: c.Expr, step: Callable[[c.Local], c.Expr], type: t.Type) -> c.Expr:
    running = scope.temporary(type)
    loop = found.around([c.Assign(running.name, step(running))], None)
    return c.Compute([c.Assign(running.name, start), *loop], running, type)


def search(scope: Scope, found: Stream, test: c.Expr, if_found: c.Expr, otherwise: c.Expr, type: t.Type) -> c.Expr:
    """Stops at the first item for which `test` holds."""
    result, done = scope.temporary(type), scope.temporary()
    hit = c.If(test, [c.Assign(result.name, if_found), c.Assign(done.name, c.TRUE), c.Break()])
    start = [c.Assign(result.name, otherwise), c.Assign(done.name, c.FALSE)]
    return c.Compute([*start, *found.around([hit], done)], result, type)


def stream(scope: Scope, node: n.Expression, want: t.Type | None = None) -> Stream:
    """The items of a comprehension, or of any list."""
    place = scope.at(node)
    if not isinstance(node, n.Comprehension):
        items = expression.value(scope, node, want and t.list_of(want))
        if items.type.key:  # "sum(m)" could mean its keys or its values
            items = coercion.coerce(scope, items, t.ANY_LIST, node)
        items, item_type = items_of(scope, items, node)
        each = scope.temporary(item_type)
        return Stream(each, None, lambda body, _: [c.For(each.name, items, body, place)])
    with scope.nested():
        return _comprehended(scope, node, 0, want)


def _comprehended(scope: Scope, node: n.Comprehension, depth: int, want: t.Type | None) -> Stream:
    """Checks a comprehension from its `for` number `depth` inwards.

    Each `for` is checked as a loop, since its body may outdate a type that was narrowed before it.
    """
    if depth == len(node.sources):
        item = expression.value(scope, node.element, want) if node.element else scope.narrowed(scope.names["it"])
        item = (want and coercion.convert(scope, item, want, node.element or node)) or item
        key = expression.value(scope, node.key) if node.key else None
        if node.key and key and not node.element:
            _must_vary(scope, key, node.key)
        return Stream(item, key, lambda body, _: body)
    source, place = node.sources[depth], scope.at(node)
    items, item_type = items_of(scope, expression.value(scope, source.items), source.items)
    word, written = (source.name.word, scope.at(source.name)) if source.name else ("it", None)
    each = scope.declare(word, item_type, place=written)

    def turn() -> tuple[list[c.Expr], Stream]:
        tests = []
        for condition in source.tests:
            test, scope.known, _ = conditions.test(scope, condition)
            tests.append(test)
            if not source.name:
                _must_vary(scope, test, condition)
        with scope.nested():
            return tests, _comprehended(scope, node, depth + 1, want)

    tests, inner = scope.repeated(turn)

    def around(body: list[c.Stmt], done: c.Expr | None) -> list[c.Stmt]:
        body = inner.around(body, done)
        if done and depth + 1 < len(node.sources):
            body = [*body, c.If(done, [c.Break()])]
        for test in reversed(tests):
            body = [c.If(test, body)]
        return [c.For(each.name, items, body, place)]

    return inner._replace(around=around)


def _must_vary(scope: Scope, value: c.Expr, node: n.Expression) -> None:
    """In `foes where might > 3`, the bare `might` could be the sheet's own, and every item would fare alike."""
    each = scope.names["it"]
    assert isinstance(each, c.Local)
    may_throw = any(c.applies(part, ops.THROW) for part in c.walk(value))
    if not (each.name in c.names_in(value) or may_throw or scope.facts.flawed):
        hint = f'say "it" for the item, as in "it.{scope.words(node) if isinstance(node, n.Name) else "might"}"'
        scope.fail("same-for-all", "this is the same for every item", node, hint)
