"""The fields of sheets and holdings: their slots, defaults, bounds and derived values."""

from __future__ import annotations

from functools import partial

from rulewright.checker import tasks, typenames
from rulewright.checker.context import ABOUT_KEYS, Checker, about
from rulewright.checker.expressions import coercion, scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Mapping, Node
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import layout
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import OPERATIONS, Field, Kind
from rulewright.model.types import TypeKind


def declare(checker: Checker, kind: Kind, node: Node, key: str, role: str) -> None:
    for name, item in checker.section(node, key, kind.about.id):
        stated = role != "derived" or item.get("type") is not None
        type = typenames.declared(checker, item) if stated else t.UNKNOWN
        slot = layout.FIRST_FIELD + sum(field.role == "stored" for field in kind.fields.values())
        field = Field(about(name, item), role, kind.index, type, slot if role == "stored" else -1)
        inherited = kind.fields.get(name.text)
        if inherited and not _may_restate(checker, kind, field, inherited):
            continue
        if inherited:
            checker.refer(name.place, inherited.about.place)
            field.home, field.slot, field.order = inherited.home, inherited.slot, inherited.order
            kept = [key for key in (*ABOUT_KEYS, "shown") if not item.get(key)]
            field.about = field.about._replace(**{key: getattr(inherited.about, key) for key in kept})
        kind.fields[name.text] = field
        field.required = item.get("default") is None and not item.broken
        field.order = _order(checker, item.get("order")) or field.order
        function: fn.Key
        if role == "derived":
            function = fn.Derived(field.tag, kind.index)
            checker.later(function, partial(_derive, checker, kind, field, item, function, stated))
            checker.link(fn.Read(field.tag), fn.Base(field.tag), name.place)
            checker.link(fn.Base(field.tag), function, name.place)
        elif role == "stored":
            if inherited and field.required:
                field.required = inherited.required
            function = field.default_key
            checker.later(function, partial(_default, checker, kind, field, item, inherited))
            checker.later(tasks.Bounds(kind.index, name.text), partial(_bounds, checker, kind, field, item, inherited))


def _may_restate(checker: Checker, kind: Kind, field: Field, inherited: Field) -> bool:
    word, place = field.about.id, field.about.place
    if kind.type.kind is not TypeKind.SHEET or inherited.home == kind.index or inherited.role != field.role:
        checker.report("name-taken", f'there is already a "{word}"', place, "rename one", inherited.about.place)
        return False
    if t.UNKNOWN not in (field.type, inherited.type) and field.type != inherited.type:
        summary = f'"{word}" is {coercion.a(inherited.type)} in the sheet that this extends'
        checker.report("wrong-type", summary, place, "keep its type", inherited.about.place)
        return False
    return True


def _order(checker: Checker, node: Node | None) -> tuple[str, ...]:
    if node is None:
        return ()
    words = node.words()
    if not node.broken and not set(words) <= set(OPERATIONS):
        checker.report("bad-value", "an order lists kinds of modifier", node.place, f"use {', '.join(OPERATIONS)}")
    return tuple(word for word in dict.fromkeys([*words, *OPERATIONS]) if word in OPERATIONS)


def _derive(checker: Checker, kind: Kind, field: Field, node: Node, key: fn.Key, stated: bool) -> None:
    scope, first = Scope(checker, kind), checker.rules.field(field.tag)
    if first is not field:
        checker.need(fn.Derived(field.tag, field.home))
        if stated and not t.fits(field.type, first.type):
            scope.fail("wrong-type", f"this must be {coercion.a(first.type)}", node.place, also=first.about.place)
        field.type, stated = first.type, True
    with scope.reading("a derived value"):
        value = scalars.read(
            scope, node.get("value") if isinstance(node, Mapping) else node, field.type if stated else None
        )
    field.type = field.type if stated else typenames.widened(scope, value.type)
    field.formula = scope.formula(key, value)


def _default(checker: Checker, kind: Kind, field: Field, node: Node, inherited: Field | None) -> None:
    key, scope = field.default_key, Scope(checker, kind)
    if default := node.get("default"):
        value = scalars.read(scope, default, field.type)
        if not isinstance(value, c.Const):
            field_named = c.Const((field.about, "default", ()))
            value = c.Compute(
                [c.do(ops.ENTER, c.Const(field.about)), c.do(ops.NOTE_CALL, field_named)], value, value.type
            )
        field.formula = scope.formula(key, value, quiet=False)
    elif inherited:
        scope.call(inherited.default_key, [], t.UNKNOWN, field.about.place)
        checker.facts[key], field.formula = scope.facts, inherited.formula


def _bounds(checker: Checker, kind: Kind, field: Field, node: Node, inherited: Field | None) -> None:
    if inherited:
        checker.need(tasks.Bounds(inherited.stated_by, field.about.id))
        field.low, field.high = inherited.low, inherited.high
    for word in ("unique", "resets"):
        if given := node.get(word):
            checker.report("not-allowed", f'"{word}" is for the fields of a catalog', given.place, "remove it")
    for word, attribute in (("min", "low"), ("max", "high")):
        if (bound := node.get(word)) is None:
            continue
        scope, key = Scope(checker, kind), fn.Bound(word, field.tag, kind.index)
        if field.type.kind not in (TypeKind.INT, TypeKind.NUMBER, TypeKind.DURATION, TypeKind.UNKNOWN):
            scope.fail("wrong-type", f'{coercion.a(field.type)} cannot have a "{word}"', bound.place, "remove it")
            continue
        with scope.reading(f'"{word}"'):
            value = scalars.read(scope, bound, field.type)
        setattr(field, attribute, scope.formula(key, value))
        checker.link(fn.Read(field.tag), key, bound.place)
    low, high = field.low, field.high
    if isinstance(low, c.Const) and isinstance(high, c.Const) and low.value > high.value:
        checker.report("bad-value", '"min" is above "max"', field.about.place, "swap them")
