"""Arithmetic, on numbers and durations, and the joining of lists and texts."""

from __future__ import annotations

import re

from rulewright.base.problems import NOWHERE, Place, nearest, suggest
from rulewright.checker.expressions import calls, coercion, expression, mappings, names, orders, throws
from rulewright.checker.scope import Scope, Spanned
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

_LABEL = re.compile(r"(?<=[0-9)!]) +([^\W\d]\w*)")  # as in "2d6 slashing + 1d4 fire"
_SUM_OF_DICE = re.compile(r"(?=.*[dD][0-9])[-+*/() 0-9dDkhl!]+")

_ARITHMETIC = {"+": ops.ADD, "-": ops.SUBTRACT, "*": ops.MULTIPLY, "/": ops.DIVIDE, "%": ops.REMAINDER}
_VERBS = {"+": "add {1} to {0}", "-": "take {1} from {0}", "*": "multiply {0} by {1}"}
_WITH_DURATIONS = {
    "duration + duration": t.DURATION,
    "duration - duration": t.DURATION,
    "duration % duration": t.DURATION,
    "duration * number": t.DURATION,
    "number * duration": t.DURATION,
    "duration / number": t.DURATION,
    "duration / duration": t.NUMBER,
}


def binary(scope: Scope, node: n.Binary, want: t.Type | None) -> c.Expr:
    if node.operator == "..":
        low, high = (expression.expect(scope, end, t.INT) for end in (node.left, node.right))
        return c.op(ops.SPAN, low, high, type=t.RANGE)
    left = operand(scope, node.left, want if want and want.kind in (TypeKind.LIST, TypeKind.MAPPING) else None)
    if node.operator == "/" and isinstance(node.right, n.Quantity) and t.is_numeric(left.type):
        # In "1/2 hour" the unit belongs to the whole fraction.
        share = arithmetic(scope, "/", left, operand(scope, node.right.amount), node)
        return _in_unit(scope, share, node.right)
    if node.operator == "-" and left.type.kind is TypeKind.CHOICE:
        return arithmetic(scope, "-", left, beside(scope, node.right, left), node)
    hint = (want if want and want.kind is TypeKind.LIST else left.type) if left.type.kind is TypeKind.LIST else None
    if left.type.key:
        hint = mappings.operand_type(node.operator, want if want and want.key else left.type)
    return arithmetic(scope, node.operator, left, operand(scope, node.right, hint), node)


def operand(scope: Scope, node: n.Expression, want: t.Type | None = None) -> c.Expr:
    value = expression.value(scope, node, want)
    if value.type.kind is TypeKind.OPTIONAL:
        return coercion.maybe_none(scope, value, node)
    return throws.roll(scope, value, scope.at(node)) if scope.rolling and value.type == t.DICE else value


def beside(scope: Scope, node: n.Expression, other: c.Expr) -> c.Expr:
    """An operand, in which a bare word is first taken for a member of the other operand's choice."""
    if other.type.kind is TypeKind.CHOICE and (found := orders.having(scope, other.type)):
        whole = t.choice(word for order in found for word in order)
        return orders.unquoted(scope, operand(scope, names.none_as_member(node, whole), whole), other)
    return operand(scope, node)


def arithmetic(scope: Scope, operator: str, left: c.Expr, right: c.Expr, where: Spanned) -> c.Expr:
    place, kinds = scope.at(where), (left.type.kind, right.type.kind)
    if TypeKind.UNKNOWN in kinds:
        return scope.give_up()
    if t.is_numeric(left.type) and t.is_numeric(right.type):
        result: t.Type | None = t.INT if kinds == (TypeKind.INT, TypeKind.INT) and operator != "/" else t.NUMBER
    else:
        result = _WITH_DURATIONS.get(f"{kinds[0]} {operator} {kinds[1]}".replace("int", "number"))
    if result:
        value = c.op(_ARITHMETIC[operator], left, right, type=result, place=place)
        return c.op(ops.FIT, value, type=result, place=place) if isinstance(value, c.Const) else value
    if TypeKind.MAPPING in kinds and (changed := mappings.arithmetic(scope, operator, left, right, place)):
        return changed
    if operator in "+-" and {TypeKind.LIST, TypeKind.RANGE}.issuperset(kinds):
        both = [coercion.coerce(scope, side, t.ANY_LIST, place) for side in (left, right)]
        both, shared = coercion.unify(scope, both, [place, place], "the two lists")
        if operator == "-" and (shapes := throws.item_shapes(scope, shared)):
            return c.op(ops.WITHOUT_ALIKE, *both, shapes, type=both[0].type, place=place)
        if operator == "-":
            return c.op(ops.WITHOUT, *both, type=both[0].type, place=place)
        return c.op(ops.JOINED, *both, type=shared, place=place)
    if operator == "+" and {TypeKind.TEXT, TypeKind.CHOICE}.issuperset(kinds):
        return c.op(ops.JOINED, left, right, type=t.TEXT, place=place)
    moved = orders.arithmetic(scope, operator, left, right, place)
    return moved or _mismatch(scope, operator, left.type, right.type, place)


def signed(scope: Scope, node: n.Unary) -> c.Expr:
    value = operand(scope, node.operand)
    if value.type != t.DURATION:
        value = coercion.coerce(scope, value, t.NUMBER, node.operand)
    return c.op(ops.NEGATE, value, type=value.type) if node.operator == "-" else value


def duration(scope: Scope, node: n.Quantity) -> c.Expr:
    word = node.unit.word
    if printed.singular(word, scope.rules.units):
        return _in_unit(scope, expression.expect(scope, node.amount, t.NUMBER), node)
    return _in_unit(scope, c.NULL, node)


def _in_unit(scope: Scope, amount: c.Expr, node: n.Quantity) -> c.Expr:
    word, rules = node.unit.word, scope.rules
    if unit := printed.singular(word, rules.units):
        scope.refer(node.unit, (Sort.UNIT, unit))
        return c.op(ops.MULTIPLY, amount, c.Const(rules.units[unit]), type=t.DURATION, place=scope.at(node))
    if "clock" in scope.checker.incomplete:
        return scope.give_up()
    if printed.singular(word, rules.periods):
        hint = f'a period has no length: "end" it, or use it in "uses" or "grant … for 1 {word}"'
        return scope.fail("unknown-unit", f'"{word}" is a period, not a unit of time', node.unit, hint, unknown=word)
    if hint := names.respelled(scope.words(node), rules.members):
        return scope.fail("unknown-unit", f'"{scope.words(node)}" is read as separate words', node, hint)
    units = [form for unit in rules.units for form in (printed.plural(unit), unit)]
    hint = suggest(word, units, 'remove it, or put an operator before it; a unit of time goes under "clock"')
    if isinstance(node.amount, n.Dice) and word[:2].lower() in ("kh", "kl", "dh", "dl", "rr", "ro", "cs"):
        hint = f"a modifier touches its dice: {scope.words(node.amount)}{word}"
    elif (first := scope.words(node.amount)) in rules.procedures or first in calls.built_ins():
        hint = f'call it with brackets: "{first}({word})"'
    elif word in ("d", "D") or (word[0] in "dD" and word[1:].isdigit()):
        hint = 'dice have no spaces, and need their sides, as in "2d6"'
    elif whole := next((unit for unit in units if unit.startswith(word.lower().removesuffix("s") or word)), None):
        hint = f'did you mean "{whole}"?'
    elif not nearest(word, units) and _is_label(scope, node):
        bare = _LABEL.sub("", scope.line)
        hint = f'write "{bare}"'
        return scope.fail("unknown-unit", f'dice take no label such as "{word}"', node.unit, hint, unknown=word)
    elif not nearest(word, units) and names.is_plain(scope, node.amount):
        hint = "words meant as text go in double quotes; otherwise, put an operator before it"
    return scope.fail(
        "unknown-unit", f'"{word}" is left over, and is not a unit of time', node.unit, hint, unknown=word
    )


def _is_label(scope: Scope, node: n.Quantity) -> bool:
    """Only in a typed call of nothing but dice, numbers and such words. In a ruleset a unit of time is as likely."""
    if scope.at(node).file != NOWHERE.file:
        return False
    return bool(_LABEL.match(scope.line, node.amount.end) and _SUM_OF_DICE.fullmatch(_LABEL.sub("", scope.line)))


def _mismatch(scope: Scope, operator: str, left: t.Type, right: t.Type, place: Place) -> c.Expr:
    kinds = {left.kind, right.kind}
    hints = {
        TypeKind.MAPPING: '"m + [KEY to VALUE]" adds a key, "m - [KEY]" takes one out, and "m[KEY]" is its value',
        TypeKind.DICE: "throw it first with roll(…)",
        TypeKind.THROW: 'add ".total" to the throw',
        TypeKind.LIST: "a single item goes in [brackets]",
        TypeKind.TEXT: 'put values into text with "${…}"',
        TypeKind.DURATION: "durations are added to durations, and multiplied by plain numbers",
        TypeKind.BOOL: 'write "1 if x else 0"',
        TypeKind.CHOICE: 'a choice moves by whole steps, if its type has an order, as in "bad < fair < good"',
    }
    hint = names.meant(scope, left, right) or next((hint for kind, hint in hints.items() if kind in kinds), "")
    if operator in "+-" and t.is_numeric(left) and right == t.DURATION:
        hint = 'put a sum in brackets before its unit, as in "(1d6 + 1) minutes"'
    verb = _VERBS.get(operator, "divide {0} by {1}").format(coercion.a(left), coercion.a(right))
    return scope.fail("wrong-type", f"cannot {verb}", place, hint)
