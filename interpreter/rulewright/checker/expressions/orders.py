"""Choices with an order, such as `bad < partial < full`.

A type does not carry its order, since tests narrow it and branches join it. The order is found by its members.
"""

from __future__ import annotations

from rulewright.base.problems import Place, some_of
from rulewright.checker.scope import Scope
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.types import TypeKind

Order = tuple[str, ...]


def having(scope: Scope, *types: t.Type) -> list[Order]:
    """The orders that have all the members of these choices. One that has no others is the only one meant."""
    if not scope.rules.orders or any(type.kind is not TypeKind.CHOICE for type in types):
        return []
    members = {word for type in types for word in type.path}
    found = [order for order in scope.rules.orders if members.issubset(order)]
    return [order for order in found if len(order) == len(members)] or found


def shared(scope: Scope, place: Place, *values: c.Expr) -> Order | None:
    """The one order of these choices. If there is none, that is reported."""
    types = [value.type for value in values]
    found, members = having(scope, *types), list(dict.fromkeys(word for type in types for word in type.path))
    if len(found) == 1:
        return found[0]
    hint = f'to give a choice an order, write its type from least to most, as in "{" < ".join(types[0].path[:3])}"'
    if found:
        hint = 'say which is meant where the name is made, as in "let x = … as TYPE"'
    elif all(having(scope, type) for type in types):
        hint = "they belong to different choices"
    scope.fail("no-order", f"there is {'more than one' if found else 'no'} order for {some_of(members)}", place, hint)
    return None


def unquoted(scope: Scope, value: c.Expr, other: c.Expr) -> c.Expr:
    """Quoted words as a member of the other value's order, if they are one. A member with spaces has to be quoted."""
    is_quoted = isinstance(value, c.Const) and value.type == t.TEXT
    if is_quoted and any(c.value_of(value) in order for order in having(scope, other.type)):
        return value._replace(type=t.choice([c.value_of(value)]))
    return value


def rank(order: Order, value: c.Expr) -> c.Expr:
    return c.op(ops.RANK, c.Const(order), value, type=t.INT)


def member(order: Order, rank: c.Expr) -> c.Expr:
    """The member of that rank, or else the one at the nearer end."""
    return c.op(ops.OF_RANK, c.Const(order), rank, type=t.choice(order))


def arithmetic(scope: Scope, operator: str, left: c.Expr, right: c.Expr, place: Place) -> c.Expr | None:
    """A member moved by some steps, or the steps between two members. None for any other sum."""
    match left.type.kind, operator, right.type.kind:
        case TypeKind.INT, "+", TypeKind.CHOICE if having(scope, right.type):
            choices = [right]
        case TypeKind.CHOICE, "+" | "-", TypeKind.INT if having(scope, left.type):
            choices = [left]
        case TypeKind.CHOICE, "-", TypeKind.CHOICE:
            choices = [left, right]
        case _:
            return None
    if not (order := shared(scope, place, *choices)):
        return scope.give_up()
    sides = (side if side.type == t.INT else rank(order, side) for side in (left, right))
    steps = c.op(ops.ADD if operator == "+" else ops.SUBTRACT, *sides, type=t.INT)
    return steps if len(choices) == 2 else member(order, steps)


def sort_key(scope: Scope, key: c.Expr, place: Place) -> c.Expr:
    """What to compare in place of a key. A choice that has no order goes by the alphabet."""
    if c.applies(key, ops.TUPLE) and key.type.kind is TypeKind.LIST and scope.rules.orders:
        return key._replace(args=tuple(sort_key(scope, part, place) for part in key.args), type=t.ANY_LIST)
    order = shared(scope, place, key) if having(scope, key.type) else None
    return rank(order, key) if order else key
