"""Checks an expression. `want` is a hint, by which bare members and unthrown dice are recognised."""

from __future__ import annotations

from rulewright.check import calls, conditions, holdings, lists, members, names, operators, scalars, throws
from rulewright.check.scope import Scope, Spanned, common
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.problems import Place, suggest
from rulewright.syntax import nodes as n

_SPOKEN = {"int": "a whole number", "bool": "true or false", "text": "text", "dice": "unthrown dice"}
_ADVICE = {
    ("number", "int"): "say how to round it, with floor(…), ceil(…) or round(…)",
    ("dice", "int"): "throw it with roll(…)",
    ("dice", "number"): "throw it with roll(…)",
    ("int", "bool"): 'write true or false, or compare it, as in "x > 0"',
    ("int", "duration"): 'give it a unit, as in "5 minutes"',
    ("duration", "int"): 'divide it by a unit and round, as in "floor(t / 1 hour)"',
    ("duration", "number"): 'divide it by a unit, as in "t / 1 hour"',
    ("int", "text"): 'put it in text, as in "${x}"',
    ("sheet", "sheet"): 'test it first with "is"',
    ("holding", "holding"): 'test it first with "is"',
    ("list", "bool"): 'test its length, as in "len(xs) > 0"',
    ("entry", "bool"): 'ask whether it is held, as in "holder.has(ENTRY)"',
    ("range", "int"): 'a part of a list is written "xs[1:3]", and a number from a range "pick(1..3)"',
    ("optional", "bool"): 'compare it, as in "x != none"',
    ("choice", "choice"): 'give the name a wider type with "as", or list the same members in both',
}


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
            return calls.new(scope, node)
        case n.List():
            return lists.written(scope, node, wanted)
        case n.Comprehension():
            return lists.comprehension(scope, node, wanted)
        case n.Emit():
            return calls.emit(scope, node)
        case n.Grant():
            return holdings.grant(scope, node)


def value(scope: Scope, node: n.Expression, want: t.Type | None = None) -> c.Expr:
    """An expression that has to give something."""
    result = check(scope, node, want)
    if result.type == t.NOTHING:
        return scope.fail("no-value", "this gives no value", node, 'give its steps a "return" with a value')
    return result


def expect(scope: Scope, node: n.Expression, want: t.Type) -> c.Expr:
    if want == t.UNKNOWN:
        return scope.give_up()
    return coerce(scope, value(scope, node, want), want, node)


def coerce(scope: Scope, given: c.Expr, want: t.Type, where: Spanned | Place) -> c.Expr:
    converted = convert(scope, given, want, where)
    if converted is not None:
        return converted
    wanted = want.required
    hint = _ADVICE.get((given.type.kind, wanted.kind), "") or names.meant(scope, given.type)
    if isinstance(given, c.Const) and isinstance(given.value, str) and wanted.kind == "choice":
        return scope.fail(
            "unknown-member",
            f'"{given.value}" is not one of {wanted}',
            where,
            suggest(given.value, wanted.path),
        )
    if given.type.kind == "optional" and t.fits(given.type.inner, want):
        return maybe_none(scope, given, where)
    if wanted.kind == "list" and t.fits(given.type, wanted.inner):
        hint = "put it in [brackets]"
    if wanted in (t.NONE, t.list_of(t.NEVER)):
        hint = 'say the type where the name is made, as in "let foes = [] as list of monster"'
    return scope.fail("wrong-type", f"this is {a(given.type)}, but {a(want)} is needed", where, hint)


def convert(scope: Scope, given: c.Expr, want: t.Type, where: Spanned | Place) -> c.Expr | None:
    """The value as the wanted type, or None if it cannot be one."""
    if t.fits(given.type, want):
        return given
    wanted = want.required
    place = where if isinstance(where, Place) else scope.at(where)
    if isinstance(given, c.Const) and given.type.kind in ("text", "choice") and wanted.kind == "choice":
        return c.Const(given.value, wanted) if given.value in wanted.path else None
    if given.type == t.RANGE and t.fits(t.list_of(t.INT), wanted):
        return c.op("listed", given, type=t.list_of(t.INT), place=place)
    if given.type.kind == "holding" and t.fits(t.Type("entry", given.type.path), wanted):
        return c.op("kind", given, type=t.Type("entry", given.type.path))
    if given.type == t.DICE and scope.rolling and t.is_numeric(wanted):
        return throws.roll(scope, given, place)
    return None


def maybe_none(scope: Scope, given: c.Expr, where: Spanned | Place) -> c.Expr:
    hint = 'test it with "!= none" first'
    if not isinstance(given, c.Local):
        hint = 'name it with "let", then test that name with "!= none"'
    return scope.fail("maybe-none", "this may be none", where, hint)


def unify(scope: Scope, values: list[c.Expr], places: list[Place], what: str) -> tuple[list[c.Expr], t.Type]:
    """Brings values to one type."""
    shared = t.NEVER
    for item, place in zip(values, places, strict=True):
        joined = t.join(shared, item.type)
        if joined is None and convert(scope, item, shared, place) is not None:
            continue
        if joined is None and convert(scope, c.Local("", shared), item.type, place) is not None:
            joined = item.type
        if joined is None:
            summary = f"{what} must be of one type, but this is {a(item.type)} after {a(shared)}"
            scope.fail("wrong-type", summary, place, also=places[0])
        shared = joined or t.UNKNOWN
    return [coerce(scope, item, shared, place) for item, place in zip(values, places, strict=True)], shared


def a(type: t.Type | None) -> str:
    """A type as a sentence says it."""
    if type is None:
        return "a single value"
    if type.kind == "choice":
        return f'the word "{type}"' if len(type.path) == 1 else f"one of {type}"
    if type.kind == "optional":
        return f"{a(type.inner)} or none"
    if type.kind in _SPOKEN or type.kind in ("none", "nothing"):
        return _SPOKEN.get(type.kind, type.kind)
    words = {t.list_of(t.NEVER): "empty list", t.list_of(t.UNKNOWN): "list"}.get(type, str(type))
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _conditional(scope: Scope, node: n.Conditional, want: t.Type | None) -> c.Expr:
    test, if_true, if_false = conditions.test(scope, node.test)
    values: list[c.Expr] = []
    after = []
    for branch, scope.known in ((node.then, if_true), (node.otherwise, if_false)):
        result = check(scope, branch, want or (values[0].type if values and values[0].type != t.DICE else None))
        values.append((want and convert(scope, result, want, branch)) or result)
        after.append(scope.known)
    scope.known = common(*after)
    values, shared = unify(scope, values, [scope.at(node.then), scope.at(node.otherwise)], "both branches")
    if isinstance(test, c.Const) and all(isinstance(result, c.Const) for result in values):
        return values[not test.value]._replace(type=shared)
    return c.Choose(test, values[0], values[1], shared)
