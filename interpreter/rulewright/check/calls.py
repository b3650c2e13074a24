"""Calls of procedures, tables, actions and built-in functions, and the making of sheets, records and events."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache
from typing import TYPE_CHECKING

from rulewright.check import expressions, holdings, lists, members, names, statements, tables
from rulewright.check.checker import CHANGES
from rulewright.check.scope import Scope
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Kind, Param, Routine
from rulewright.problems import Place, suggest
from rulewright.syntax import nodes as n

if TYPE_CHECKING:
    from rulewright.check.functions import BuiltIn

Arguments = tuple[n.Argument, ...]
# What spreadsheets and other languages call the built-in functions.
_OUR_WORD = {
    **dict.fromkeys(("count", "length", "size"), "len"),
    **dict.fromkeys(("random", "choose", "choice"), "pick"),
    **dict.fromkeys(("int", "trunc", "rounddown"), "floor"),
    **dict.fromkeys(("avg", "mean"), "average"),
    "roundup": "ceil",
    "total": "sum",
}


def call(scope: Scope, node: n.Call, want: t.Type | None) -> c.Expr:
    rules, callee, place = scope.rules, node.callee, scope.at(node)
    if isinstance(callee, n.Attribute):
        return _method(scope, callee, node)
    if not isinstance(callee, n.Name):
        return scope.fail("not-callable", "this cannot be called", callee, 'to multiply, put "*" between them')
    word = callee.word
    if word in rules.procedures:
        routine = rules.procedures[word]
        body: list[c.Stmt] = []
        values = bind(scope, routine.params, node.arguments, f'"{word}"', place, body)
        return invoke(scope, routine, values, place, body)
    if word in rules.tables:
        return tables.consult(scope, rules.tables[word], node)
    if word in rules.catalogs:
        return tables.search_catalog(scope, rules.catalogs[word], node)
    if word in rules.types and rules.types[word].kind == "record":
        return _record(scope, rules.types[word], node.arguments, place)
    if scope.owner and word in scope.owner.actions:
        return holdings.act(scope, scope.names["self"], callee, node.arguments, place)
    if word in built_ins():
        return _built_in(scope, word, node, want)
    for argument in node.arguments:
        if not names.is_plain(scope, argument.value):
            expressions.check(scope, argument.value)
    if "" in scope.checker.incomplete or (word in scope.names and scope.names[word].type == t.UNKNOWN):
        return scope.give_up()
    known = [*rules.procedures, *rules.tables, *built_ins()]
    hint = suggest(_OUR_WORD.get(word.lower(), word), known, 'add it under "procedures"')
    if word in rules.sheets or ("events", word) in rules.records:
        hint = f'write "{"new" if word in rules.sheets else "emit"} {word}(…)"'
    return scope.fail("unknown-name", f'there is no procedure, table or function "{word}"', callee, hint)


@cache
def built_ins() -> Mapping[str, BuiltIn]:
    from rulewright.check import functions, grid, uses

    return functions.FUNCTIONS | uses.FUNCTIONS | grid.functions()


def invoke(scope: Scope, routine: Routine, values: dict[str, c.Expr], place: Place, body: list[c.Stmt]) -> c.Expr:
    args = [values.get(name, c.MISSING) for name in routine.params]
    result = scope.call(routine.key, args, t.UNKNOWN, place)
    return after(body, result._replace(type=gives(scope, routine, place)))


def gives(scope: Scope, routine: Routine, place: Place) -> t.Type:
    scope.checker.need(routine.key)
    if routine.gives is None and (so_far := scope.checker.inferring.get(routine.key)):
        # A rule that calls itself is taken to give what its first "return" does, and is held to that.
        routine.gives = statements.widened(scope, so_far[0][0])
    if routine.gives is None:
        hint = f'add "gives: TYPE" to "{routine.about.id}"'
        scope.fail("cycle", f'"{routine.about.id}" calls itself, so it must say what it gives', place, hint)
    return routine.gives or t.UNKNOWN


def after(body: list[c.Stmt], value: c.Expr) -> c.Expr:
    return c.Compute(body, value, value.type) if body else value


def bind(
    scope: Scope,
    params: Mapping[str, Param],
    arguments: Arguments,
    title: str,
    place: Place,
    body: list[c.Stmt],
    noun: str = "parameter",
) -> dict[str, c.Expr]:
    """Matches arguments to names. If they are written out of order, `body` works them out as written."""
    values: dict[str, c.Expr] = {}
    order, complete = list(params), True
    for position, (name, value) in enumerate(arguments):
        word = name.word if name else order[position] if position < len(order) else ""
        if name and not accepts(scope, params, word, scope.at(name), title, noun):
            complete = False
        elif not word or word in values:
            summary = f'"{word}" is given twice' if word else f"{title} takes {len(order) or 'no'} value(s)"
            scope.fail("bad-arguments", summary, value, f"it takes: {', '.join(order)}" if order else "")
        else:
            values[word] = expressions.expect(scope, value, params[word].type)
    if complete:
        require_all(scope, params, values, title, place)
    if list(values) != [word for word in order if word in values]:
        return {word: c.named(value, body) for word, value in values.items()}
    return values


def accepts(scope: Scope, known: Collection[str], word: str, place: Place, title: str, noun: str) -> bool:
    if word not in known and not scope.checker.incomplete.intersection((title.strip('"'), title.split()[-1])):
        scope.fail(f"unknown-{noun}", f'{title} has no {noun} "{word}"', place, suggest(word, known))
    return word in known


def require_all(scope: Scope, params: Mapping[str, Param], given: Collection[str], title: str, place: Place) -> None:
    if missing := [word for word, param in params.items() if param.required and word not in given]:
        hint = "add " + ", ".join(f'"{word}" ({expressions.a(params[word].type)})' for word in missing)
        scope.fail("missing-argument", f"{title} needs {', '.join(missing)}", place, hint)


def stored_fields(kind: Kind) -> dict[str, Param]:
    fields = kind.fields.items()
    return {word: Param(f.about, f.type, f.required) for word, f in fields if f.role == "stored"}


def new(scope: Scope, node: n.New) -> c.Expr:
    word, rules, place = node.kind.word, scope.rules, scope.at(node)
    if word not in rules.sheets:
        if "" in scope.checker.incomplete:
            return scope.give_up()
        hint = suggest(word, rules.sheets) or 'add it under "sheets"'
        if word in rules.types:
            hint = f'a record is made without "new": {word}(…)'
        return scope.fail("unknown-name", f'there is no kind of sheet called "{word}"', node.kind, hint)
    if word == "world":
        return scope.fail("not-allowed", "there is only one world", node, 'use it as it is: "world.FIELD"')
    kind, body = rules.sheets[word], list[c.Stmt]()
    values = bind(scope, stored_fields(kind), node.arguments, expressions.a(kind.type), place, body, "field")
    scope.effect(CHANGES, place)
    return after(body, make_sheet(scope, kind, values, place))


def make_sheet(scope: Scope, kind: Kind, values: dict[str, c.Expr], place: Place) -> c.Expr:
    for word, field in kind.fields.items():
        if field.role == "stored" and word not in values and not field.required:
            scope.call(field.default_key, [], t.UNKNOWN, place)
    return c.call(("new", kind.index, tuple(values)), *values.values(), type=kind.type, place=place)


def make_record(scope: Scope, type: t.Type, values: dict[str, c.Expr], place: Place, complete: bool) -> c.Expr:
    fields = scope.rules.records[type.path].fields
    if complete:
        require_all(scope, fields, values, f'"{type}"', place)
    parts: list[c.Expr] = []
    body: list[c.Stmt] = []
    for word in fields:
        value = values.get(word) or _record_default(scope, type, word, place)
        if word not in values and isinstance(value, c.Call):
            parts = [c.named(part, body) for part in parts]
            value = value._replace(args=tuple(parts))
        parts.append(value)
    return after(body, c.op("tuple", *map(lists.weighed, parts), type=type))


def emit(scope: Scope, node: n.Emit) -> c.Expr:
    event, place = node.event, scope.at(node)
    name = event.callee if isinstance(event, n.Call) else event
    known = [path[1] for path in scope.rules.records if path[0] == "events"]
    word = name.word if isinstance(name, n.Name) else scope.words(name)
    if word not in known:
        if "" in scope.checker.incomplete:
            return scope.give_up()
        hint = suggest(word, known) or 'add it under "events"'
        return scope.fail("unknown-event", f'there is no event "{word}" to emit', name, hint)
    type = t.Type("record", ("events", word))
    value = _record(scope, type, event.arguments if isinstance(event, n.Call) else (), place)
    scope.effect(CHANGES, place)
    return c.call(("emit", type.path), value, type=type, place=place)


def _record(scope: Scope, type: t.Type, arguments: Arguments, place: Place) -> c.Expr:
    body: list[c.Stmt] = []
    values = bind(scope, scope.rules.records[type.path].fields, arguments, f'"{type}"', place, body, "field")
    return after(body, make_record(scope, type, values, place, complete=False))


def _record_default(scope: Scope, type: t.Type, word: str, place: Place) -> c.Expr:
    key = ("default", type.path, word)
    value = scope.call(key, [], t.UNKNOWN, place)
    function = scope.checker.functions.get(key) or scope.rules.functions.get(key)
    match function and function.body:
        case [c.Return(c.Const() as fixed)]:
            return fixed
    return value if function or key in scope.checker.busy else scope.give_up()


def _method(scope: Scope, callee: n.Attribute, node: n.Call) -> c.Expr:
    word, place = callee.name.word, scope.at(node)
    subject = expressions.value(scope, callee.subject)
    if subject.type.kind in ("sheet", "holding", "entry"):
        if word == "has" and subject.type.kind == "sheet" and not holdings.variants(scope, subject.type, word):
            return holdings.has(scope, subject, node)
        return holdings.act(scope, subject, callee.name, node.arguments, place)
    if members.member(scope, subject, callee).type == t.UNKNOWN:
        return scope.give_up()
    return scope.fail("not-callable", f'"{word}" is a value, not an action', callee.name, "remove the brackets")


def _built_in(scope: Scope, word: str, node: n.Call, want: t.Type | None) -> c.Expr:
    from rulewright.check.functions import Use

    function = built_ins()[word]
    allowed = ("",) * (function.most - len(function.names)) + function.names
    named_well = all(not name or name.word in allowed[i : i + 1] for i, (name, _) in enumerate(node.arguments))
    if not (function.fewest <= len(node.arguments) <= function.most and named_well):
        return scope.fail("bad-arguments", f'"{word}" is not called like this', node, f"write {function.shape}")
    return function.check(Use(scope, word, [value for _, value in node.arguments], want, scope.at(node)))
