"""Making names, and changing names, fields and events."""

from __future__ import annotations

import re
from functools import partial

from rulewright.base.problems import Place
from rulewright.checker import tasks, typenames
from rulewright.checker.context import CHANGES, FieldWrite
from rulewright.checker.expressions import coercion, expression, mappings, operators
from rulewright.checker.scope import Scope
from rulewright.checker.steps import items
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Field
from rulewright.model.types import TypeKind


def introduce(scope: Scope, word: str, type: t.Type, place: Place, changeable: str = "name") -> c.Local:
    scope.checker.vet_name(word, place)
    if word in scope.names:
        hint = f'to change it, write "{word} = …" without "let"; else choose another name'
        scope.fail("name-taken", f'there is already a "{word}" here', place, hint)
    return scope.declare(word, type, changeable, place)


def let(scope: Scope, node: n.Let) -> list[c.Stmt]:
    if node.declared:
        type = typenames.resolve(scope, node.declared)
        value = expression.expect(scope, node.value, type)
    else:
        value = expression.value(scope, node.value)
        type = typenames.widened(scope, value.type)
    word = node.name.word
    if scope.owner and scope.owner.type.kind is TypeKind.SHEET and (field := scope.owner.fields.get(word)):
        hint = 'to change the field, leave out "let"; else choose another name'
        scope.checker.warn(
            "hidden-field", f'this name hides the field "{word}"', scope.at(node.name), hint, field.about.place
        )
    changeable = "event" if isinstance(node.value, n.Emit) else "name"
    local = introduce(scope, word, type, scope.at(node.name), changeable)
    _learn(scope, local, value)
    return [c.Assign(local.name, value, scope.at(node), c.Gloss("let", word, type))]


def _learn(scope: Scope, local: c.Local, value: c.Expr) -> None:
    scope.forget((local.name,))
    narrower = local.type.kind in (TypeKind.OPTIONAL, TypeKind.ENTRY, TypeKind.CHOICE) and value.type != local.type
    if narrower and value.type.kind not in (TypeKind.NONE, TypeKind.UNKNOWN, TypeKind.NEVER, TypeKind.OPTIONAL):
        keeps_detail = value.type.kind is TypeKind.ENTRY
        scope.known = scope.knowing(local, value.type if keeps_detail else local.type.required)


def assign(scope: Scope, node: n.Assign) -> list[c.Stmt]:
    if swapped := re.match(r"\s*=([-+])\s", scope.words(node)[node.target.end - node.start :]):
        scope.fail("syntax", f'"={swapped[1]}" is not a sign', node, f'write "{swapped[1]}="')
    checked = expression.value(scope, node.target)
    written, target, levels = items.split(node.target, checked)
    role = scope.changeable.get(target.name) if isinstance(target, c.Local) and isinstance(written, n.Name) else None
    hint = 'only names made by "let" and the fields of sheets and holdings can, with all that is inside them'
    if any(level.is_of_an_event for level in (levels[1:] if role == "event" else levels)):
        hint = "an event is changed only in its trigger's own steps"
    elif levels and role == "given":
        hint = (
            f'"{scope.words(written)}" is only a copy, so change it where it is kept, '
            f'or work on a copy of your own: "let changed = {scope.words(written)}"'
        )
    elif role and isinstance(written, n.Name):
        return _set_name(scope, node, written.word, target, levels)
    elif isinstance(target, c.Call) and fn.access_of(target.key) is fn.Read:
        return _write(scope, node, target, levels)
    elif isinstance(target, c.Compute) and isinstance(written, n.Index):
        hint = 'name the field of the record, or keep these values in a "mapping of KEY to VALUE"'
    if checked.type != t.UNKNOWN:
        scope.fail("cannot-change", "this cannot be changed", node.target, hint)
    if not isinstance(node.value, n.Name):
        expression.check(scope, node.value)
    return []


def _set_name(scope: Scope, node: n.Assign, word: str, old: c.Expr, levels: list[items.Level]) -> list[c.Stmt]:
    local, body = scope.names[word], list[c.Stmt]()
    assert isinstance(local, c.Local)
    value = items.changed(scope, old, local.type, levels, body, partial(_new_value, scope, node, body))
    if not levels:
        _learn(scope, local, value)
    elif path := scope.path(levels[-1].read):
        scope.forget(path)
    is_an_event = bool(levels) and levels[0].is_of_an_event
    if is_an_event and scope.result == old:
        scope.rules.rewritten.add((local.type.path, c.value_of(levels[0].read.args[1])))
    gloss = None if is_an_event else c.Gloss("set", word, local.type)
    return [*body, c.Assign(local.name, value, scope.at(node), gloss)]


def _new_value(scope: Scope, node: n.Assign, body: list[c.Stmt], old: c.Expr, type: t.Type) -> c.Expr:
    """The right side is worked out first, since it may itself change what it is added to."""
    if node.operator == "=":
        value = expression.expect(scope, node.value, type)
    elif old.type.kind is TypeKind.OPTIONAL:
        return coercion.maybe_none(scope, old, node.target)
    else:
        want = type if type.kind is TypeKind.LIST else None
        if type.required.key:
            want = mappings.operand_type(node.operator[0], type.required)
        change = scope.named(operators.operand(scope, node.value, want), body)
        value = coercion.coerce(scope, operators.arithmetic(scope, node.operator[0], old, change, node), type, node)
    # A sum is tested against the limit on numbers only when it is stored, since only then can it grow without end.
    if isinstance(value, c.Op) and ops.Trait.GROWS in value.operation.traits:
        return c.op(ops.FIT, value, type=value.type, place=scope.at(node))
    return value


def _write(scope: Scope, node: n.Assign, target: c.Call, levels: list[items.Level]) -> list[c.Stmt]:
    place, body = scope.at(node), list[c.Stmt]()
    fields = [scope.rules.field(tag) for tag in fn.fields_of(target.key)]
    for field in fields:
        if field.role != "stored":
            why = "is derived from other values" if field.role == "derived" else "is fixed by the entry"
            hint = "change those, or modify it" if field.role == "derived" else 'what changes goes under "state"'
            scope.fail("cannot-change", f'"{field.about.id}" {why}', node.target, hint, field.about.place)
            return []
        if field.type != fields[0].type:
            scope.fail("wrong-type", "the fields picked differ in type", node.target, also=field.about.place)
    args = [scope.named(arg, body) for arg in target.args]
    old: c.Expr = c.call(fn.accessing(target.key, fn.Base), *args, type=target.type)
    if fields[0].type.kind in (
        TypeKind.INT,
        TypeKind.NUMBER,
        TypeKind.DURATION,
    ):  # its bounds may have moved since it was stored
        old = c.call(fn.accessing(target.key, fn.Bounded), *args, old, type=target.type)
    reads_old = bool(levels) or node.operator != "="
    was_tested = reads_old and fields[0].type.kind is TypeKind.OPTIONAL and target.type.kind is not TypeKind.OPTIONAL
    if was_tested:  # "!= none" tested the total; the stored value may still be none under a modifier's "set"
        old = c.Choose(c.is_none(old), target._replace(args=tuple(args)), old, target.type)
    value = items.changed(scope, old, fields[0].type, levels, body, partial(_new_value, scope, node, body))
    if isinstance(value, c.Op) and value.operation is ops.FIT and all(_is_bounded(scope, field) for field in fields):
        value = value.args[0]
    if was_tested and scope.path(target) not in scope.known:
        coercion.maybe_none(scope, target._replace(type=fields[0].type), node.target)
    paths = [scope.path(arg) for arg in target.args]
    bakes = node.operator == "=" and any(
        isinstance(read, c.Call) and read.key == target.key and [scope.path(arg) for arg in read.args] == paths
        for read in c.walk(value, *(body if levels else ()))
    )
    if not scope.in_example:
        scope.checker.writes += [FieldWrite(field.tag, bakes, place) for field in fields]
    scope.effect(CHANGES, place)
    return [*body, c.Assign("", c.call(fn.accessing(target.key, fn.Write), *args, value, place=place), place)]


def _is_bounded(scope: Scope, field: Field) -> bool:
    """Whether the field's own bounds keep it within the limit on numbers."""
    scope.checker.need(tasks.Bounds(field.stated_by, field.about.id))
    return field.type == t.INT and isinstance(field.low, c.Const) and isinstance(field.high, c.Const)
