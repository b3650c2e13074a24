"""Triggers: steps that run on an event, or every so often."""

from __future__ import annotations

import re
from functools import partial
from typing import NamedTuple

from rulewright.base.problems import suggest
from rulewright.checker.context import Checker, about
from rulewright.checker.declarations import only_if
from rulewright.checker.declarations.records import BUILT_IN
from rulewright.checker.expressions import coercion, conditions, grants, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import blocks
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import About, Kind, Trigger
from rulewright.model.types import TypeKind

_SHEET, _HOLDING = 0, 1  # positions in the built-in events


class _Heard(NamedTuple):
    """What `when` says. Each position is that of one of the event's fields."""

    path: tuple[str, ...] = ()
    subject: int | None = None  # where a built-in event names the trigger's owner or holder
    period: str = ""
    role: int | None = None  # where the holder must be, as in "holder is target of damage"


def declare(checker: Checker, kind: Kind, node: Node) -> int:
    index = len(checker.rules.triggers)
    checker.rules.triggers.append(Trigger(fn.Trigger(index), 0))
    only_if.declare(checker, kind, fn.Trigger(index), node)
    checker.later(fn.Trigger(index), partial(_define, checker, kind, node, index))
    return index


def listen(scope: Scope, node: Node, index: int) -> tuple[c.Local, c.Expr]:
    """Files the trigger under its event, and gives the event's name and the test that must hold."""
    rules, when = scope.rules, node.get("when")
    assert scope.owner
    path, subject, period, role = _heard(scope, when) if isinstance(when, Scalar) else _Heard()
    event = scope.declare("event", t.Type(TypeKind.RECORD, path) if path else t.UNKNOWN, "event")
    scope.result = event
    test: c.Expr = c.TRUE
    if node.get("if"):
        test, scope.known, _ = conditions.read(scope, node.get("if"))
    if role is not None:
        is_holders = c.op(ops.EQUAL, _part(scope, event, role), scope.names["holder"], type=t.BOOL)
        test = is_holders if test is c.TRUE else c.both(is_holders, test)
    if subject is None:
        subject = _subject(scope, test, event)
    text = f"when {node.word('when')}" + (f", if {node.word('if')}" if node.get("if") else "")
    rules.triggers[index] = Trigger(
        rules.triggers[index].key, _priority(scope, node), path, subject, None, text, period
    )
    return event, test


def _define(checker: Checker, kind: Kind, node: Node, index: int) -> None:
    scope, key, owner = (
        Scope(checker, kind),
        fn.Trigger(index),
        ".".join(kind.type.path[-2 if kind.type.kind is TypeKind.HOLDING else -1 :]),
    )
    scope.known = only_if.shows(checker, key)
    params = [c.SELF]
    test: c.Expr = c.TRUE
    if every := node.get("every"):
        timing = Scope(checker, kind)
        timing.known = scope.known
        with timing.reading('"every"'):
            interval = scalars.read(timing, every, t.DURATION)
        if isinstance(interval, c.Const) and interval.type != t.UNKNOWN and interval.value <= 0:
            timing.fail("bad-value", "a trigger cannot fire with no time in between", every.place, "make it longer")
        text = f"every {node.word('every')}"
        formula = timing.formula(fn.Interval(index), interval)
        checker.rules.triggers[index] = Trigger(key, _priority(scope, node), interval=formula, text=text)
        scope.result = c.NULL
        if node.get("if"):
            test, scope.known, _ = conditions.read(scope, node.get("if"))
    else:
        event, test = listen(scope, node, index)
        params.append(event)
    cause = checker.rules.triggers[index].text.partition(", if ")[0]
    scope.title = f'trigger "{cause}" of {owner}'
    own = inherit(about(Scalar(cause, node.place), node), kind.about)
    checker.rules.triggers[index] = checker.rules.triggers[index]._replace(secret=own.secret)
    entering = [c.do(ops.ENTER, c.Const(kind.about)), c.do(ops.NOTE_TRIGGER, c.Const(own), c.SELF)]
    body = [*scope.mark("", node.place), *blocks.block(scope, node.get("steps"))]
    scope.define(key, params, [c.If(test, [*entering, *body]), c.Return(scope.result or c.NULL)])


def inherit(own: About, owner: About) -> About:
    """A rule inside an entry comes from where the entry does, unless it says otherwise."""
    return own._replace(
        source=own.source or owner.source, origin=own.origin or owner.origin, secret=own.secret or owner.secret
    )


def _priority(scope: Scope, node: Node) -> int:
    stated = node.get("priority")
    return (scalars.fixed(scope, stated, t.INT, "a priority").value or 0) if stated else 0


def _heard(scope: Scope, when: Scalar) -> _Heard:
    assert scope.owner
    words = [n.Name(*match.span(), match[0]) for match in re.finditer(r"\S+", when.text)]
    said = [word.word for word in words]
    anybody = len(words) > 1 and said[0] == "any"
    is_holders = len(words) > 1 and said[0] in ("holder", "holder's", "holder’s")
    words = words[anybody + is_holders + (is_holders and len(words) > 2 and said[1] == "is") :]
    role = None
    if len(words) == 3 and words[1].word == "of" and is_holders:
        role, _, *words = words
    name, *rest = words or [n.Name(0, 1, "")]
    scope.scalar, scope.shift = when, 0
    known = {path[1]: path for section in (BUILT_IN, "events") for path in scope.rules.records if path[0] == section}
    path = known.get(name.word)
    periodic = path in ((BUILT_IN, "started"), (BUILT_IN, "ended"))
    if path is None or len(rest) > periodic:
        if not scope.checker.lacks_a_section:
            hint = 'a condition goes under "if"' if path else suggest(name.word, known)
            if "holder" in said[1:]:
                hint = 'write "holder is FIELD of EVENT", as in "holder is target of damage"'
            elif not path and (named := [word.word for word in words if word.word in scope.rules.periods]):
                hint = f'write "started {named[0]}" or "ended {named[0]}"'
            scope.fail("unknown-event", f'there is no event "{when.text}"', when.place, hint, unknown=when.text)
        return _Heard()
    scope.refer(name, scope.rules.records[path].about.place)
    period = grants.period(scope, rest[0]) if rest else ""
    if is_holders:
        return _Heard(path, None, period, _role(scope, path, role, name))
    if anybody or path[0] != BUILT_IN:
        return _Heard(path, None, period)
    about_itself = name.word in ("gained", "lost") and scope.owner.type.kind is TypeKind.HOLDING
    return _Heard(path, _HOLDING if about_itself else _SHEET, period)


def _role(scope: Scope, path: tuple[str, ...], role: n.Name | None, event: n.Name) -> int | None:
    """The position of the event's field that must be the holder: the one that is named, or else its first sheet."""
    fields = scope.rules.records[path].fields
    sheets = [word for word, field in fields.items() if field.type.required.kind in (TypeKind.SHEET, TypeKind.UNKNOWN)]
    word = role.word if role else next(iter(sheets), "")
    if word not in sheets:
        summary = f'"{word}" is not a sheet of "{event.word}"' if word else f'"{event.word}" names no sheet'
        hint = suggest(word, sheets, f'write "when: {event.word}", and test it under "if"')
        scope.fail("unknown-field", summary, role or event, hint, unknown=word)
        return None
    if role:
        scope.refer(role, fields[word].about.place)
    holder = scope.names["holder"].type
    if not (t.fits(holder, fields[word].type) or t.fits(fields[word].type.required, holder)):
        summary = f'its "{word}" is {coercion.a(fields[word].type)}, which the holder never is'
        scope.checker.warn("never-equal", summary, scope.at(role or event), "so the trigger never runs")
    return list(fields).index(word)


def _part(scope: Scope, event: c.Local, position: int) -> c.Expr:
    field = list(scope.rules.records[event.type.path].fields.values())[position]
    return c.op(ops.PART, event, c.Const(position), type=field.type)


def _subject(scope: Scope, test: c.Expr, event: c.Local) -> int | None:
    """For a test that starts with `event.FIELD == holder`, that field's position: the trigger is indexed by it."""
    while isinstance(test, c.Choose) and test.otherwise == c.FALSE:
        test = test.test
    if not (isinstance(test, c.Op) and test.operation is ops.EQUAL) or event.type.path[:1] == (BUILT_IN,):
        return None
    paths = [scope.path(arg) for arg in test.args]
    for one, other in (paths, paths[::-1]):
        match one:
            case (event.name, ops.PART, int() as position) if other == scope.path(scope.names["holder"]):
                return position
    return None
