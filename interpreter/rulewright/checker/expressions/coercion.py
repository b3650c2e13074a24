"""Brings a value to the type that is needed, or says why it does not fit."""

from __future__ import annotations

from rulewright.base.problems import Place, suggest
from rulewright.checker.expressions import names, throws
from rulewright.checker.scope import Scope, Spanned
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.types import TypeKind

NOT_A_MAP = '"map of" is a battle map; for a value by each key, declare the type "mapping of KEY to VALUE"'
_ONE_AT_A_TIME = 'go through the list with a "for" step, or take one item, as in "xs[0]"'
_SPOKEN = {
    TypeKind.INT: "a whole number",
    TypeKind.BOOL: "true or false",
    TypeKind.TEXT: "text",
    TypeKind.DICE: "unthrown dice",
}
_ADVICE = {
    (TypeKind.NUMBER, TypeKind.INT): "say how to round it, with floor(…), ceil(…) or round(…)",
    (TypeKind.DICE, TypeKind.INT): 'throw it with roll(…), or add ".sides" for its size',
    (TypeKind.DICE, TypeKind.NUMBER): 'throw it with roll(…), or add ".sides" for its size',
    (TypeKind.THROW, TypeKind.INT): 'add ".total", ".highest" or ".lowest"',
    (TypeKind.THROW, TypeKind.NUMBER): 'add ".total", ".highest" or ".lowest"',
    (TypeKind.THROW, TypeKind.LIST): 'add ".faces"',
    (TypeKind.INT, TypeKind.THROW): 'keep the dice themselves, as in "throw(5d6)"',
    (TypeKind.LIST, TypeKind.THROW): 'keep the dice themselves, as in "throw(5d6)"',
    (TypeKind.DICE, TypeKind.THROW): "throw it with throw(…)",
    (TypeKind.LIST, TypeKind.DICE): 'take them one at a time, as in "(throw(die) for die in pool)"',
    (TypeKind.INT, TypeKind.BOOL): 'write true or false, or compare it, as in "x > 0"',
    (TypeKind.INT, TypeKind.DURATION): 'give it a unit, as in "5 minutes"',
    (TypeKind.DURATION, TypeKind.INT): 'divide it by a unit and round, as in "floor(t / 1 hour)"',
    (TypeKind.DURATION, TypeKind.NUMBER): 'divide it by a unit, as in "t / 1 hour"',
    (TypeKind.INT, TypeKind.TEXT): 'put it in text, as in "${x}"',
    (TypeKind.SHEET, TypeKind.SHEET): 'test it first with "is"',
    (TypeKind.HOLDING, TypeKind.HOLDING): 'test it first with "is"',
    (TypeKind.LIST, TypeKind.BOOL): 'test its length, as in "len(xs) > 0"',
    (TypeKind.LIST, TypeKind.ENTRY): _ONE_AT_A_TIME,
    (TypeKind.LIST, TypeKind.SHEET): _ONE_AT_A_TIME,
    (TypeKind.LIST, TypeKind.HOLDING): _ONE_AT_A_TIME,
    (TypeKind.MAPPING, TypeKind.BOOL): 'test its length, as in "len(m) > 0"',
    (TypeKind.MAPPING, TypeKind.LIST): 'take its keys or its values, as in "m.keys" or "m.values"',
    (TypeKind.MAPPING, TypeKind.INT): 'read one of its values, as in "m[KEY]"',
    (TypeKind.MAPPING, TypeKind.MAP): NOT_A_MAP,
    (TypeKind.LIST, TypeKind.MAP): NOT_A_MAP,
    (TypeKind.LIST, TypeKind.MAPPING): 'give each key a value, as in "[a to 1]" or "(k to 0 for k in xs)"',
    (TypeKind.ENTRY, TypeKind.BOOL): 'ask whether it is held, as in "holder.has(ENTRY)"',
    (TypeKind.RANGE, TypeKind.INT): 'a part of a list is written "xs[1:3]", and a number from a range "pick(1..3)"',
    (TypeKind.OPTIONAL, TypeKind.BOOL): 'compare it, as in "x != none"',
    (TypeKind.CHOICE, TypeKind.CHOICE): 'give the name a wider type with "as", or list the same members in both',
}


def coerce(scope: Scope, given: c.Expr, want: t.Type, where: Spanned | Place) -> c.Expr:
    converted = convert(scope, given, want, where)
    if converted is not None:
        return converted
    wanted = want.required
    hint = _ADVICE.get((given.type.kind, wanted.kind), "") or names.meant(scope, given.type)
    if isinstance(given, c.Const) and isinstance(given.value, str) and wanted.kind is TypeKind.CHOICE:
        return scope.fail(
            "unknown-member",
            f'"{given.value}" is not one of {wanted}',
            where,
            suggest(given.value, wanted.path),
            unknown=given.value,
        )
    if given.type.kind is TypeKind.OPTIONAL and t.fits(given.type.inner, want):
        return maybe_none(scope, given, where)
    if (
        wanted.kind is TypeKind.LIST
        and t.fits(given.type, wanted.inner)
        and not (given.type.key and t.is_vague(wanted))
    ):
        hint = "put it in [brackets]"
    if given.type.kind is TypeKind.ENTRY and wanted.kind is TypeKind.HOLDING and len(given.type.path) > 1:
        hint = names.who_holds(*given.type.path)
    if wanted in (t.NONE, t.list_of(t.NEVER)):
        hint = 'say the type where the name is made, as in "let foes = [] as list of monster"'
        if given.type.key:
            hint = f'say the type where the name is made, as in "let m = [] as {given.type}"'
    return scope.fail("wrong-type", f"this is {a(given.type)}, but {a(want)} is needed", where, hint)


def convert(scope: Scope, given: c.Expr, want: t.Type, where: Spanned | Place) -> c.Expr | None:
    """The value as the wanted type, or None if it cannot be one."""
    if t.fits(given.type, want):
        return given
    wanted = want.required
    place = where if isinstance(where, Place) else scope.at(where)
    if (
        isinstance(given, c.Const)
        and given.type.kind in (TypeKind.TEXT, TypeKind.CHOICE)
        and wanted.kind is TypeKind.CHOICE
    ):
        return c.Const(given.value, wanted) if given.value in wanted.path else None
    if given.type == t.RANGE and t.fits(t.list_of(t.INT), wanted):
        return c.op(ops.LISTED, given, type=t.list_of(t.INT), place=place)
    if given.type.kind is TypeKind.HOLDING and t.fits(t.Type(TypeKind.ENTRY, given.type.path), wanted):
        return c.op(ops.KIND, given, type=t.Type(TypeKind.ENTRY, given.type.path))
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
    if type.kind is TypeKind.CHOICE:
        return f'the word "{type}"' if len(type.path) == 1 else f"one of {type}"
    if type.kind is TypeKind.OPTIONAL:
        return f"{a(type.inner)} or none"
    if type.kind in _SPOKEN or type.kind in (TypeKind.NONE, TypeKind.NOTHING):
        return _SPOKEN.get(type.kind, type.kind)
    words = {t.list_of(t.NEVER): "empty list", t.ANY_LIST: "list", t.SYMBOLS: "roll of symbols"}.get(type, str(type))
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
