"""Tests, and what each outcome shows about the types of the values tested."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rulewright.base.problems import Place
from rulewright.checker import typenames
from rulewright.checker.expressions import (
    coercion,
    expression,
    mappings,
    names,
    operators,
    orders,
    overlap,
    scalars,
    throws,
)
from rulewright.checker.scope import Known, Scope, common
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.types import TypeKind

Split = tuple[c.Expr, Known, Known]
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
_COMPARISONS = {"==": ops.EQUAL, "!=": ops.UNEQUAL, "<": ops.LESS, "<=": ops.AT_MOST, ">": ops.MORE, ">=": ops.AT_LEAST}
_SHORT = 16
_SOUGHT_IN = {TypeKind.RANGE: t.NUMBER, TypeKind.TEXT: t.TEXT, TypeKind.CHOICE: t.TEXT, TypeKind.MAP: t.CELL}


class Comparison(NamedTuple):
    left: c.Expr
    right: c.Expr
    build: Callable[[c.Expr, c.Expr], c.Expr]


def read(scope: Scope, node: Node | None) -> Split:
    """A condition under a YAML key."""
    if not isinstance(node, Scalar):
        return scalars.read(scope, node, t.BOOL), scope.known, scope.known
    parsed = scope.parse(node, parser.expression)
    return test(scope, parsed) if parsed else (scope.give_up(), scope.known, scope.known)


def test(scope: Scope, node: n.Expression) -> Split:
    value, if_true, if_false = split(scope, node, t.BOOL)
    return coercion.coerce(scope, value, t.BOOL, node), if_true, if_false


def split(scope: Scope, node: n.Expression, want: t.Type | None) -> Split:
    """Checks an expression. Gives its code, and the narrowed types that hold if it is true and if it is false."""
    match node:
        case n.Unary(operator="not"):
            value, if_true, if_false = test(scope, node.operand)
            return c.negated(value), if_false, if_true
        case n.Binary(operator="and"):
            left, scope.known, left_false = test(scope, node.left)
            right, if_true, if_false = test(scope, node.right)
            return c.both(left, right), if_true, common(left_false, if_false)
        case n.Binary(operator="or"):
            return _either(scope, node, want)
        case n.Binary(operator="is"):
            return _is(scope, node)
        case n.Binary() if node.operator in COMPARISONS:
            left, right, build = comparison(scope, node)
            return build(left, right), *shown_by(scope, node.operator, left, right)
    value = expression.value(scope, node, want)
    return value, scope.known, scope.known


def comparison(scope: Scope, node: n.Binary) -> Comparison:
    operator, place = node.operator, scope.at(node)
    if operator == "in":
        return _membership(scope, node)
    if operator in ("==", "!="):
        return _equality(scope, node)
    left = operators.operand(scope, node.left)
    right = operators.beside(scope, node.right, left)
    left = orders.unquoted(scope, left, right)
    if left.type.kind is TypeKind.CHOICE and right.type.kind is TypeKind.TEXT and orders.having(scope, left.type):
        right = coercion.coerce(scope, right, left.type, node.right)
    if left.type.kind is TypeKind.CHOICE and right.type == t.UNKNOWN:
        return Comparison(left, right, lambda *_: scope.give_up())
    if left.type.kind is right.type.kind is TypeKind.CHOICE:
        if not (order := orders.shared(scope, place, left, right)):
            return Comparison(left, right, lambda *_: scope.give_up())
        ranks, compare = partial(orders.rank, order), _COMPARISONS[operator]
        return Comparison(left, right, lambda a, b: c.op(compare, ranks(a), ranks(b), type=t.BOOL))
    shared = t.DURATION if t.DURATION in (left.type, right.type) else t.TEXT if left.type == t.TEXT else t.NUMBER
    left = coercion.coerce(scope, left, shared, node.left)
    if left.type != t.UNKNOWN:
        right = coercion.coerce(scope, right, shared, node.right)
    return Comparison(left, right, lambda a, b: c.op(_COMPARISONS[operator], a, b, type=t.BOOL, place=place))


def shown_by(scope: Scope, operator: str, left: c.Expr, right: c.Expr) -> tuple[Known, Known]:
    if left.type == t.NONE:
        left, right = right, left
    if operator not in ("==", "!=") or left.type.kind is not TypeKind.OPTIONAL or right.type != t.NONE:
        return scope.known, scope.known
    if not isinstance(right, c.Const):  # a call that gives none may have changed the other side
        return scope.known, scope.known
    present = scope.knowing(left, left.type.inner)
    return (scope.known, present) if operator == "==" else (present, scope.known)


def _either(scope: Scope, node: n.Binary, want: t.Type | None) -> Split:
    left, left_true, scope.known = split(scope, node.left, None if want == t.DICE else want)
    is_chain = isinstance(node.left, n.Binary) and node.left.operator == "or" and left.type != t.UNKNOWN
    was_optional = left.type == t.NONE or (left.type != t.BOOL and (is_chain or scope.path(left) in scope.known))
    if (left.type.kind is TypeKind.OPTIONAL or was_optional) and want != t.BOOL:
        present = t.NEVER if left.type == t.NONE else left.type.required
        right = expression.value(scope, node.right, want or present)
        body: list[c.Stmt] = []
        held = scope.named(left, body)
        places = [scope.at(node.left), scope.at(node.right)]
        values, shared = coercion.unify(scope, [held._replace(type=present), right], places, "both sides")
        chosen = c.Choose(c.is_none(held), values[1], values[0], shared)
        return c.Compute(body, chosen, shared), scope.known, scope.known
    if left.type == t.UNKNOWN:
        expression.value(scope, node.right)
        return left, scope.known, scope.known
    left = coercion.coerce(scope, left, t.BOOL, node.left)
    right, if_true, if_false = test(scope, node.right)
    return c.either(left, right), common(left_true, if_true), if_false


def _sides(scope: Scope, node: n.Binary, hint: Callable[[t.Type], t.Type]) -> tuple[c.Expr, c.Expr]:
    """Checks both sides of a comparison. A bare word, such as a member, is read by the type of the other side."""
    if _is_bare(scope, node.left) and not _is_bare(scope, node.right):
        right = expression.value(scope, node.right)
        sought = _SOUGHT_IN.get(right.type.kind, right.type.key or right.type.inner)
        other = sought if node.operator == "in" else right.type
        return _beside(scope, node.left, other), right
    left = expression.value(scope, node.left)
    right = _beside(scope, node.right, hint(_as_entry(left.type)))
    if scope.checker.symbols:
        names.refer_if_quoted(scope, node.left, right.type.inner if right.type.kind is TypeKind.LIST else right.type)
    return left, right


def _is_bare(scope: Scope, node: n.Expression) -> bool:
    """Even "none" may be a member of a choice."""
    return names.is_plain(scope, node) or (isinstance(node, n.Literal) and node.value is None)


def _beside(scope: Scope, node: n.Expression, other: t.Type) -> c.Expr:
    if t.is_vague(other) and (names.is_plain(scope, node) or isinstance(node, n.List | n.Mapping)):
        return scope.give_up()
    if other.required == t.DICE and throws.is_written(node) and not scope.rolling:
        return expression.value(scope, node, t.DICE)
    if other.required == t.DICE or t.is_vague(other):
        return expression.value(scope, node)
    return expression.value(scope, names.none_as_member(node, other), _as_entry(other))


def _as_entry(type: t.Type) -> t.Type:
    return (
        t.Type(TypeKind.ENTRY, type.required.path[:1])
        if type.required.kind in (TypeKind.HOLDING, TypeKind.ENTRY)
        else type
    )


def _equality(scope: Scope, node: n.Binary) -> Comparison:
    left, right = _sides(scope, node, lambda type: type)
    place, alike = scope.at(node), partial(_comparable, scope, scope.at(node))
    overlap.warn(scope, node, left.type, right.type)
    if t.NONE not in (left.type, right.type):
        for text, other, where in ((left, right, node.left), (right, left, node.right)):
            if isinstance(text, c.Const) and isinstance(text.value, str) and not isinstance(other, c.Const):
                wanted = other.type if other.type.required.kind is TypeKind.CHOICE else t.UNKNOWN
                coercion.coerce(scope, text, wanted, where)
        if t.join(left.type, right.type) is None:
            if converted := coercion.convert(scope, left, _loosened(right.type), place):
                left = converted
            elif converted := coercion.convert(scope, right, _loosened(left.type), place):
                right = converted
            else:
                summary = f"cannot compare {coercion.a(left.type)} with {coercion.a(right.type)}"
                hint = 'to compare dice, put the name first, as in "hero.die == 1d8"; to throw them, use roll(…)'
                is_dice = t.DICE in (left.type.required, right.type.required)
                scope.fail("wrong-type", summary, place, hint if is_dice else "they could never be equal")

    def build(first: c.Expr, second: c.Expr) -> c.Expr:
        if t.NONE in (first.type, second.type):
            same = c.op(ops.IS, first, second, type=t.BOOL)
        elif first.type.required.kind in (TypeKind.LIST, TypeKind.RECORD, TypeKind.THROW, TypeKind.MAPPING):
            same = c.op(ops.SAME, alike(first), alike(second), type=t.BOOL, place=place)
        else:
            return c.op(_COMPARISONS[node.operator], alike(first), alike(second), type=t.BOOL)
        return same if node.operator == "==" else c.negated(same)

    return Comparison(left, right, build)


def _comparable(scope: Scope, place: Place, value: c.Expr) -> c.Expr:
    """The value without what makes no difference to a comparison."""
    return throws.likeness(scope, place, mappings.unordered(scope, value, place))


def _loosened(type: t.Type) -> t.Type:
    return t.ENTRY if type.required.kind is TypeKind.ENTRY else type


def _membership(scope: Scope, node: n.Binary) -> Comparison:
    left, right = _sides(scope, node, t.list_of)
    place, test = scope.at(node), ops.CONTAINS
    if right.type.key:
        right = mappings.side(right, "keys", place)
    if right.type == t.RANGE:
        left, test = coercion.coerce(scope, left, t.NUMBER, node.left), ops.INSIDE
    elif right.type == t.TEXT:
        left = coercion.coerce(scope, left, t.TEXT, node.left)
    elif right.type.kind is TypeKind.MAP:
        left, test = coercion.coerce(scope, left, t.CELL, node.left), ops.ON_MAP
    else:
        right = coercion.coerce(scope, right, t.ANY_LIST, node.right)
        item = right.type.inner
        overlap.warn(scope, node, left.type, item)
        if left.type.kind is TypeKind.ENTRY and item.kind is TypeKind.HOLDING:
            right = c.op(ops.ENTRIES_OF, right, type=t.list_of(t.Type(TypeKind.ENTRY, item.path)))
        elif t.join(left.type, item) is None:
            left = coercion.coerce(scope, left, _loosened(item), node.left)
        if isinstance(right, c.Const) and right.type.kind is TypeKind.LIST and len(right.value) <= _SHORT:
            test = ops.AMONG
    alike = partial(_comparable, scope, scope.at(node))
    return Comparison(left, right, lambda a, b: c.op(test, alike(a), alike(b), type=t.BOOL, place=place))


def _is(scope: Scope, node: n.Binary) -> Split:
    subject = expression.value(scope, node.left)
    match node.right:
        case n.Name() as word:
            words: tuple[n.Name, ...] = (word,)
        case n.Attribute(subject=n.Name() as catalog, name=entry):
            words = (catalog, entry)
        case _:
            words = ()
    hint = '"is" asks for a kind of sheet, a catalog or an entry; compare values, and none, with "==" or "!="'
    actual = subject.type.required
    if actual.kind not in (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ENTRY, TypeKind.UNKNOWN) or not words:
        return (scope.fail("wrong-type", 'this cannot be tested with "is"', node, hint), scope.known, scope.known)
    tested = typenames.resolve(scope, n.TypeName(node.right.start, node.right.end, "name", words))
    if t.UNKNOWN in (actual, tested):
        return scope.give_up(), scope.known, scope.known
    if tested.kind is TypeKind.ENTRY and actual.kind is TypeKind.HOLDING:
        tested = t.Type(TypeKind.HOLDING, tested.path)
    if not (t.fits(tested, actual) or t.fits(actual, tested)):
        summary = f"{coercion.a(actual)} is never {coercion.a(tested)}"
        return scope.fail("wrong-type", summary, node, hint), scope.known, scope.known
    body: list[c.Stmt] = []
    held = scope.named(subject, body)
    kind = held if actual.kind is TypeKind.ENTRY else c.op(ops.KIND, held)
    value = c.op(ops.AMONG, kind, c.Const(frozenset(scope.rules.family(tested))), type=t.BOOL)
    if subject.type.kind is TypeKind.OPTIONAL:
        value = c.both(c.negated(c.is_none(held)), value)
    narrow = tested if t.fits(tested, actual) else actual
    return c.Compute(body, value, t.BOOL), scope.knowing(subject, narrow), scope.known
