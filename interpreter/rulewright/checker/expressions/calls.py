"""Calls of procedures, tables, actions and built-in functions."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from rulewright.base.problems import Place, suggest
from rulewright.checker import typenames
from rulewright.checker.expressions import acting, binding, expression, grants, lookups, making, members, names, tallies
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Routine
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

if TYPE_CHECKING:
    from rulewright.checker.expressions.functions.use import BuiltInFunction

# What spreadsheets and other languages call the built-in functions.
_OUR_WORD = {
    **dict.fromkeys(("count", "length", "size"), "len"),
    **dict.fromkeys(("random", "choose", "choice"), "pick"),
    **dict.fromkeys(("avg", "mean"), "average"),
    "total": "sum",
    "reroll": "again",
}


def call(scope: Scope, node: n.Call, want: t.Type | None) -> c.Expr:
    rules, callee, place = scope.rules, node.callee, scope.at(node)
    if isinstance(callee, n.Attribute):
        return _method(scope, callee, node)
    if not isinstance(callee, n.Name):
        return scope.fail("not-callable", "this cannot be called", callee, 'to multiply, put "*" between them')
    word = callee.word
    if word in rules.procedures:
        scope.refer(callee, (Sort.PROCEDURE, word))
        routine = rules.procedures[word]
        body: list[c.Stmt] = []
        values = binding.bind(scope, routine.params, node.arguments, f'"{word}"', place, body)
        return invoke(scope, routine, values, place, body)
    if word in rules.tables:
        scope.refer(callee, (Sort.TABLE, word))
        return lookups.consult(scope, rules.tables[word], node)
    if word in rules.catalogs:
        scope.refer(callee, (Sort.CATALOG, word))
        return lookups.search_catalog(scope, rules.catalogs[word], node)
    if word in rules.types and rules.types[word].kind is TypeKind.RECORD:
        scope.refer(callee, (Sort.TYPE, word))
        return making.record(scope, rules.types[word], node.arguments, place)
    if scope.owner and word in scope.owner.actions:
        return acting.act(scope, scope.names["self"], callee, node.arguments, place)
    if word in built_ins():
        return _built_in(scope, word, node, want)
    if word == tallies.WORD:
        return tallies.tally(scope, node)
    for argument in node.arguments:
        if not names.is_plain(scope, argument.value):
            expression.check(scope, argument.value)
    if scope.checker.lacks_a_section or (word in scope.names and scope.names[word].type == t.UNKNOWN):
        return scope.give_up()
    known = [*rules.procedures, *rules.tables, *built_ins()]
    hint = _in_our_words(scope, word, node) or suggest(
        _OUR_WORD.get(word.lower(), word), known, names.whose_action(scope, word) or 'add it under "procedures"'
    )
    if word in rules.sheets or ("events", word) in rules.records:
        hint = f'write "{"new" if word in rules.sheets else "emit"} {word}(…)"'
    return scope.fail("unknown-name", f'there is no procedure, table or function "{word}"', callee, hint, unknown=word)


def _in_our_words(scope: Scope, word: str, node: n.Call) -> str:
    from rulewright.frontend.syntax.foreign import functions

    arguments = [scope.words(argument.value) for argument in node.arguments]
    return functions.hint(word, arguments, scope.line[: node.start], scope.line[node.end :])


@cache
def built_ins() -> Mapping[str, BuiltInFunction]:
    from rulewright.checker.expressions.functions import basic, dice, geometry, holdings, past

    return basic.FUNCTIONS | dice.FUNCTIONS | holdings.FUNCTIONS | geometry.FUNCTIONS | past.FUNCTIONS


def invoke(scope: Scope, routine: Routine, values: dict[str, c.Expr], place: Place, body: list[c.Stmt]) -> c.Expr:
    args = [values.get(name, c.MISSING) for name in routine.params]
    result = scope.call(routine.key, args, t.UNKNOWN, place)
    return binding.after(body, result._replace(type=gives(scope, routine, place)))


def gives(scope: Scope, routine: Routine, place: Place) -> t.Type:
    scope.checker.need(routine.key)
    if routine.gives is None and (so_far := scope.checker.inferring.get(routine.key)):
        # A rule that calls itself is taken to give what its first "return" does, and is held to that.
        routine.gives = typenames.widened(scope, so_far[0][0])
    if routine.gives is None:
        hint = f'add "gives: TYPE" to "{routine.about.id}"'
        scope.fail("cycle", f'"{routine.about.id}" calls itself, so it must say what it gives', place, hint)
    return routine.gives or t.UNKNOWN


def _method(scope: Scope, callee: n.Attribute, node: n.Call) -> c.Expr:
    word, place = callee.name.word, scope.at(node)
    subject = expression.value(scope, callee.subject)
    if subject.type.kind in (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ENTRY):
        if word == "has" and subject.type.kind is TypeKind.SHEET and not acting.variants(scope, subject.type, word):
            return grants.has(scope, subject, node)
        return acting.act(scope, subject, callee.name, node.arguments, place)
    if members.member(scope, subject, callee).type == t.UNKNOWN:
        return scope.give_up()
    return scope.fail("not-callable", f'"{word}" is a value, not an action', callee.name, "remove the brackets")


def _built_in(scope: Scope, word: str, node: n.Call, want: t.Type | None) -> c.Expr:
    from rulewright.checker.expressions.functions.use import BuiltInCall

    function = built_ins()[word]
    allowed = ("",) * (function.most - len(function.names)) + function.names
    named_well = all(not name or name.word in allowed[i : i + 1] for i, (name, _) in enumerate(node.arguments))
    if not (function.fewest <= len(node.arguments) <= function.most and (function.binds or named_well)):
        return scope.fail("bad-arguments", f'"{word}" is not called like this', node, f"write {function.shape}")
    values = [value for _, value in node.arguments]
    return function.check(BuiltInCall(scope, word, values, want, scope.at(node), node.arguments))
