"""Procedures, and what a list of steps gives."""

from __future__ import annotations

import re
from functools import partial

from rulewright.checker import typenames
from rulewright.checker.context import Checker, about
from rulewright.checker.declarations import records
from rulewright.checker.expressions import coercion, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import asks, blocks, menus
from rulewright.frontend.source.tree import Mapping, Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Routine
from rulewright.model.types import TypeKind

_RETURNS_VALUE = re.compile(r"\s*return\b\s*\S")


def declare(checker: Checker, name: Scalar, node: Node) -> None:
    if table := checker.rules.tables.get(name.text):
        hint = "tables and procedures are called alike, so rename one"
        checker.report("name-taken", f'there is a table called "{name.text}"', name.place, hint, table.about.place)
    routine = checker.rules.procedures[name.text] = signature(checker, name, node, fn.Procedure(name.text))
    vet_subject(checker, routine, node)
    checker.later(routine.key, partial(_define, checker, routine, node))


def vet_subject(checker: Checker, routine: Routine, node: Node) -> None:
    kinds = [param.type.kind for param in routine.params.values()]
    if routine.by == "players" and TypeKind.SHEET in kinds and kinds[0] not in (TypeKind.SHEET, TypeKind.UNKNOWN):
        summary = f'"{routine.about.id}" is offered to players, so its first parameter must be their own sheet'
        checker.report("not-allowed", summary, (node.get("by") or node).place, 'put it first, or write "by: referee"')


def signature(checker: Checker, name: Scalar, node: Node, key: fn.Procedure | fn.Action) -> Routine:
    routine = Routine(about(name, node), key, records.params(checker, node, "params", name.text))
    routine.group = node.word("group").strip()
    routine.by = node.word("by", "players" if isinstance(key, fn.Action) else "referee")
    written, value = node.get("steps"), node.get("value")
    if written and value:
        hint = 'keep "steps", and end them with "return"'
        checker.report("not-allowed", 'a procedure has a "value" or "steps", but not both', value.place, hint)
    if node.get("gives"):
        routine.gives = typenames.declared(checker, node.get("gives"))
    elif node.broken or (written and written.broken):
        routine.gives = t.UNKNOWN
        checker.incomplete.add(name.text)
    elif not value and not _returns_value(written):
        routine.gives = t.NOTHING
    return routine


def offer(node: Node, param: str) -> Node | None:
    """A parameter's `from`."""
    return node.under("params", param).get("from")


def body(scope: Scope, routine: Routine, node: Node) -> list[c.Stmt]:
    """Checks the steps, and infers what they give if that is not declared."""
    scope.gives, word, place = routine.gives, routine.about.id, routine.about.place
    scope.checker.inferring[routine.key] = scope.returns
    value = node.get("value")
    code = [*scope.mark("", place), *(_giving(scope, value) if value else blocks.block(scope, node.get("steps")))]
    if scope.gives is None:
        assumed, routine.gives = routine.gives, _returned(scope)
        if assumed and not t.fits(routine.gives, assumed):
            scope.fail("cycle", f'"{word}" calls itself, so it must say what it gives', place, 'add "gives: TYPE"')
    if routine.gives in (t.NOTHING, t.UNKNOWN):
        return [*code, c.Return(c.NULL)]
    for type, where in scope.returns:
        if type == t.NOTHING:
            scope.fail("missing-return", f'"{word}" gives {coercion.a(routine.gives)}', where, "return one here too")
    if not (scope.ended or scope.may_end or scope.facts.flawed):
        summary = f'"{word}" gives {coercion.a(routine.gives)}, but its steps can end without one'
        scope.fail("missing-return", summary, place, 'end every path with "return"')
    return [*code, c.do(ops.NO_RESULT, c.Const(word), place=place), c.Return(c.NULL)]


def _giving(scope: Scope, node: Node) -> list[c.Stmt]:
    value = scalars.read(scope, node, scope.gives)
    scope.returns.append((value.type, node.place))
    scope.ended = True
    return [c.Return(value)]


def _define(checker: Checker, routine: Routine, node: Node) -> None:
    scope = Scope(checker)
    scope.title = f"procedure {routine.about.id}"
    params, filling = asks.parameters(scope, routine, node)
    called = c.Const((routine.about, "procedure", tuple(routine.params.values())))
    opening = [c.do(ops.ENTER, c.Const(routine.about)), *filling, c.do(ops.NOTE_CALL, called, *params)]
    scope.define(routine.key, params, [*opening, *body(scope, routine, node)])
    define_offers(checker, routine, node)


def define_offers(checker: Checker, routine: Routine, node: Node) -> None:
    """Defines a function for each parameter's `from` that reads no parameter, so that a form can list its choices."""
    for word, param in routine.params.items():
        listed = offer(node, word)
        if listed is None or listed.broken:
            continue
        if reads_no_parameter(routine, listed):
            scope, item = Scope(checker), menus.item_type(Scope(checker), node.under("params", word), param.type)
            with scope.reading('"from"'):
                offered = asks.choices(scope, listed, t.list_of(item))
            scope.define(fn.Choices(routine.about.id, word), [], [c.Return(offered)], quiet=True)
            if (written := node.under("params", word).get("detail")) and reads_no_parameter(routine, written):
                each, text = menus.detail(scope := Scope(checker), written, item)
                scope.define(fn.Detail(routine.about.id, word), [each], [c.Return(text)], quiet=True)
            if (written := node.under("params", word).get("count")) and reads_no_parameter(routine, written):
                how_many = menus.count(scope := Scope(checker), written)
                scope.define(fn.HowMany(routine.about.id, word), [], [c.Return(how_many)], quiet=True)


def reads_no_parameter(routine: Routine, node: Node) -> bool:
    return routine.params.keys().isdisjoint(re.findall(r"(?<![.\w])\w+", " ".join(node.words()).replace("..", " ")))


def _returned(scope: Scope) -> t.Type:
    shared, first = t.NEVER, None
    for type, place in scope.returns:
        joined = shared if type == t.NOTHING else t.join(shared, type)
        if joined is None:
            summary = f"this gives {coercion.a(type)}, but an earlier step gives {coercion.a(shared)}"
            scope.fail("wrong-type", summary, place, 'say which is meant with "gives: TYPE"', first)
        shared, first = joined or t.UNKNOWN, first or place
    return t.NOTHING if shared == t.NEVER else shared


def _returns_value(node: Node | None) -> bool:
    if isinstance(node, Scalar):
        return bool(_RETURNS_VALUE.match(node.text))
    if isinstance(node, Mapping):
        return any(_returns_value(value) for key, value in node.pairs() if key.text not in ("say", "text"))
    return node is not None and not node.broken and any(map(_returns_value, node.items()))
