"""Making names, and changing names, fields and events."""

from __future__ import annotations

import re

from rulewright.base.problems import Place
from rulewright.checker import tasks, typenames
from rulewright.checker.context import CHANGES, FieldWrite
from rulewright.checker.expressions import coercion, expression, operators
from rulewright.checker.scope import Scope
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
    place, body = scope.at(node), list[c.Stmt]()
    if swapped := re.match(r"\s*=([-+])\s", scope.words(node)[node.target.end - node.start :]):
        scope.fail("syntax", f'"={swapped[1]}" is not a sign', node, f'write "{swapped[1]}="')
    target = expression.value(scope, node.target)
    match target:
        case c.Local() if target.name in scope.changeable and isinstance(node.target, n.Name):
            local = scope.names[node.target.word]
            assert isinstance(local, c.Local)
            value = _new_value(scope, node, target, local.type, body)
            _learn(scope, local, value)
            return [*body, c.Assign(local.name, value, place, c.Gloss("set", node.target.word, local.type))]
        case c.Op(ops.PART, (c.Local() as event, c.Const(position))) if scope.changeable.get(event.name) == "event":
            type = list(scope.rules.records[event.type.path].fields.values())[position].type
            value = _new_value(scope, node, target, type, body)
            scope.forget(scope.path(target))
            if scope.result == event:
                scope.rules.rewritten.add((event.type.path, position))
            return [*body, c.Assign(event.name, c.op(ops.WITH_PART, event, c.Const(position), value), place)]
        case c.Call(key) if fn.access_of(key) is fn.Read:
            return _write(scope, node, target)
    if target.type != t.UNKNOWN:
        is_part = isinstance(target, c.Op) and target.operation in (ops.PART, ops.ITEM)
        hint = "make a new list or record instead; an event is changed only in its trigger's own steps"
        scope.fail(
            "cannot-change",
            "this cannot be changed",
            node.target,
            hint if is_part else 'only names made by "let" and the fields of sheets and holdings can',
        )
    if not isinstance(node.value, n.Name):
        expression.check(scope, node.value)
    return []


def _new_value(scope: Scope, node: n.Assign, old: c.Expr, type: t.Type, body: list[c.Stmt]) -> c.Expr:
    """The right side is worked out first, since it may itself change what it is added to."""
    if node.operator == "=":
        value = expression.expect(scope, node.value, type)
    elif old.type.kind is TypeKind.OPTIONAL:
        return coercion.maybe_none(scope, old, node.target)
    else:
        change = scope.named(operators.operand(scope, node.value, type if type.kind is TypeKind.LIST else None), body)
        value = coercion.coerce(scope, operators.arithmetic(scope, node.operator[0], old, change, node), type, node)
    # A sum is tested against the limit on numbers only when it is stored, since only then can it grow without end.
    if isinstance(value, c.Op) and ops.Trait.GROWS in value.operation.traits:
        return c.op(ops.FIT, value, type=value.type, place=scope.at(node))
    return value


def _write(scope: Scope, node: n.Assign, target: c.Call) -> list[c.Stmt]:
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
    was_tested = (
        node.operator != "=" and fields[0].type.kind is TypeKind.OPTIONAL and target.type.kind is not TypeKind.OPTIONAL
    )
    if was_tested:  # "!= none" tested the total; the stored value may still be none under a modifier's "set"
        old = c.Choose(c.is_none(old), target._replace(args=tuple(args)), old, target.type)
    value = _new_value(scope, node, old, fields[0].type, body)
    if isinstance(value, c.Op) and value.operation is ops.FIT and all(_is_bounded(scope, field) for field in fields):
        value = value.args[0]
    if was_tested and scope.path(target) not in scope.known:
        coercion.maybe_none(scope, target._replace(type=fields[0].type), node.target)
    paths = [scope.path(arg) for arg in target.args]
    bakes = node.operator == "=" and any(
        isinstance(read, c.Call) and read.key == target.key and [scope.path(arg) for arg in read.args] == paths
        for read in c.walk(value)
    )
    if not scope.in_example:
        scope.checker.writes += [FieldWrite(field.tag, bakes, place) for field in fields]
    scope.effect(CHANGES, place)
    return [*body, c.Assign("", c.call(fn.accessing(target.key, fn.Write), *args, value, place=place), place)]


def _is_bounded(scope: Scope, field: Field) -> bool:
    """Whether the field's own bounds keep it within the limit on numbers."""
    scope.checker.need(tasks.Bounds(field.stated_by, field.about.id))
    return field.type == t.INT and isinstance(field.low, c.Const) and isinstance(field.high, c.Const)
