"""Checks an expression. `want` is a hint, by which bare members and unthrown dice are recognised."""

from __future__ import annotations

from rulewright.checker.expressions import (
    calls,
    coercion,
    conditions,
    grants,
    lists,
    making,
    mappings,
    members,
    names,
    operators,
    scalars,
    throws,
)
from rulewright.checker.scope import Scope, common
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import types as t


def check(scope: Scope, node: n.Expression, want: t.Type | None = None) -> c.Expr:
    wanted = want.required if want else None
    if wanted == t.DICE and not isinstance(node, n.Conditional):
        return scalars.unthrown(scope, node)
    match node:
        case n.Name():
            return scope.narrowed(names.resolve(scope, node, wanted))
        case n.Literal(value=literal):
            kinds = {bool: t.BOOL, int: t.INT, type(None): t.NONE}
            return c.Const(literal, kinds.get(type(literal), t.NUMBER))
        case n.Attribute():
            return scope.narrowed(members.attribute(scope, node))
        case n.Call():
            return calls.call(scope, node, wanted)
        case n.Binary(operator="+" | "-" | "*" | "/" | "%" | ".."):
            return operators.binary(scope, node, wanted)
        case n.Binary() | n.Unary(operator="not"):
            result, if_true, if_false = conditions.split(scope, node, want)
            scope.known = common(if_true, if_false)
            return result
        case n.Unary():
            return operators.signed(scope, node)
        case n.Dice():
            return throws.throw(scope, node)
        case n.String():
            names.refer_if_quoted(scope, node, wanted)
            return scalars.quoted(scope, node)
        case n.Conditional():
            return _conditional(scope, node, want)
        case n.Quantity():
            return operators.duration(scope, node)
        case n.Index():
            return members.index(scope, node)
        case n.Slice():
            return lists.sliced(scope, node)
        case n.New():
            return making.new(scope, node)
        case n.List():
            return lists.written(scope, node, wanted)
        case n.Comprehension():
            return lists.comprehension(scope, node, wanted)
        case n.Mapping():
            return mappings.written(scope, node, wanted)
        case n.MappingFor():
            return mappings.comprehension(scope, node, wanted)
        case n.Emit():
            return making.emit(scope, node)
        case n.Grant():
            return grants.grant(scope, node)


def value(scope: Scope, node: n.Expression, want: t.Type | None = None) -> c.Expr:
    """An expression that has to give something."""
    result = check(scope, node, want)
    if result.type == t.NOTHING:
        return scope.fail("no-value", "this gives no value", node, 'give its steps a "return" with a value')
    if result.type == t.NEVER and scope.facts.flawed:  # most likely reported already, at a step that adds to the list
        return scope.give_up()
    if result.type == t.NEVER:
        hint = 'say the type where the name is made, as in "let foes = [] as list of monster"'
        return scope.fail("empty-list", "this comes from a list that is always empty", node, hint)
    return result


def expect(scope: Scope, node: n.Expression, want: t.Type) -> c.Expr:
    if want == t.UNKNOWN:
        return scope.give_up()
    return coercion.coerce(scope, value(scope, names.none_as_member(node, want), want), want, node)


def _conditional(scope: Scope, node: n.Conditional, want: t.Type | None) -> c.Expr:
    test, if_true, if_false = conditions.test(scope, node.test)
    values: list[c.Expr] = []
    after = []
    for branch, scope.known in ((node.then, if_true), (node.otherwise, if_false)):
        result = check(scope, branch, want or (values[0].type if values and values[0].type != t.DICE else None))
        values.append((want and coercion.convert(scope, result, want, branch)) or result)
        after.append(scope.known)
    scope.known = common(*after)
    values, shared = coercion.unify(scope, values, [scope.at(node.then), scope.at(node.otherwise)], "both branches")
    if isinstance(test, c.Const) and all(isinstance(result, c.Const) for result in values):
        return values[not test.value]._replace(type=shared)
    return c.Choose(test, values[0], values[1], shared)
