"""Checks what a person or program asks of checked rules: an expression, or a rule with `name=value` words."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from typing import Any

from rulewright.base.problems import Error, Problem, has_errors, suggest
from rulewright.checker import habits
from rulewright.checker.audit.effects import report_readers
from rulewright.checker.context import Checker
from rulewright.checker.declarations import options
from rulewright.checker.expressions import binding, calls, expression, lookups, names, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.terms import Terms, ending
from rulewright.frontend.source import tree
from rulewright.frontend.source.tree import Node, Scalar, Sequence, typed
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.printed import folded
from rulewright.model.rules import MAIN, Query, Routine, Rules, Table
from rulewright.model.symbols import Symbols
from rulewright.model.types import TypeKind

_NO_TERMS = Terms()
_QUOTED = r""""(?:\\.|[^"\\])*"|'[^']*'"""
_WORDS = re.compile(r"\s*([^\W\d]\w*)(\s+[^\W\d]\w*=(?!=).*)?\s*", re.DOTALL)
_UNBRACKETED = re.compile(r"\s*([^\W\d]\w*)\s+(\w+)")
_WORDED_ACTION = re.compile(r"\s*([^\W\d]\w*(?:\.\w+)+)\s+(\w+)=(?!=)")
_EXPRESSION = re.compile(r"\s*([\[(]|[^\W\d]\w*(\(|\.\w))")
_PIECE = re.compile(rf"(?<=\s)([^\W\d]\w*)=(?!=)|{_QUOTED}|[()\[\]]")


def check_call(
    rules: Rules,
    call: str | Scalar,
    varied: Mapping[str, t.Type] | None = None,
    terms: Terms = _NO_TERMS,
    bound: Mapping[str, tuple[Scalar, t.Type]] | None = None,
    symbols: Symbols | None = None,
) -> Query:
    """Checks a call as a query. The `varied` names, as of a sweep, become the query's own parameters.

    Those that are `bound` are known in the same way, but are worked out as each run begins.
    """
    functions: dict[fn.Key, c.Function] = {}
    checker, body = Checker(rules, functions), list[c.Stmt]()
    scope, scalar, checker.symbols = Scope(checker), typed(call) if isinstance(call, str) else call, symbols
    params = [scope.declare(word, type) for word, type in (varied or {}).items()]
    for word, (dice, type) in (bound or {}).items():
        value = scalars.read(scope, dice, type)
        body.append(c.Assign(scope.declare(word, type).name, value, dice.place))
    implied = dict(scope.names)
    for step in terms.first:
        body += _first(scope, step)
    value, measures = called(scope, scalar, implied), dict[str, c.Expr]()
    if terms.given or terms.measures or terms.wants:
        steps, value, measures = ending(scope, value, terms)
        body += steps
    written = [*terms.written, *(each for each, _ in (bound or {}).values())]
    for node in (scalar, *terms.written):
        if isinstance(node, Scalar):
            habits.warn(checker, node)
    finish(checker)
    scope.define(MAIN, params, [*body, c.Return(value)])
    return Query(
        scalar.text,
        value.type,
        functions,
        tuple(param.type for param in params),
        tuple(checker.problems),
        checker.reads_clock,
        given=terms.given.place if terms.given else None,
        measures=tuple(measures.items()),
        tallied=tuple(scope.tallies or ()),
        answers=terms.answers,
        terms=repr((terms.answers, [(each.place, getattr(each, "text", "")) for each in written])),
        written_at=None if isinstance(call, str) else call.place,
    )


def _first(scope: Scope, step: Node) -> list[c.Stmt]:
    """Any step, or a procedure with its `name=value` words."""
    from rulewright.checker.steps import blocks

    if isinstance(step, Scalar) and called_rule(scope.rules, step.text):
        return [c.Assign("", called(scope, step, {}), step.place)]
    body = blocks.single(scope, step)
    if scope.returns:
        scope.fail(
            "not-allowed", 'a step before the call cannot "return"', scope.returns.pop()[1], 'name it with "let"'
        )
    return body


def called(scope: Scope, scalar: Scalar, implied: Mapping[str, c.Expr]) -> c.Expr:
    """Checks an expression, or a call written as `procedure name=value …`.

    In the second form, each `implied` value is passed to the parameter of the same name, if there is one.
    """
    rules, text = scope.rules, scalar.text
    words = _WORDS.fullmatch(text)
    if rule := called_rule(rules, text):
        value = _worded(scope, rule, scalar, implied)
    elif action := _WORDED_ACTION.match(text):
        hint = f'write "{action[1]}({action[2]}=…)", with commas between the values'
        value = scope.fail("syntax", "the values for an action go in brackets", scalar.at(*action.span(2)), hint)
    elif bare := _unbracketed(scope, text):
        routine = rules.procedures.get(bare[1])
        named = " ".join(f"{word}=…" for word in routine.params) if routine else ""
        hint = f'write "{bare[1]}(…)"' + (f', or "{bare[1]} {named}"' if named else "")
        if not routine:
            table = rules.tables[bare[1]]
            given = "".join(f", {word}=…" for word in table.params)
            hint = f"it is a table: look it up as in {bare[1]}({lookups.some_key(table)}{given})"
        value = scope.fail("syntax", f'the values for "{bare[1]}" go in brackets', scalar.at(*bare.span(2)), hint)
    elif words and words[2]:
        general = "only a procedure or a table is followed by name=value words"
        hint = names.whose_action(scope, words[1]) or suggest(words[1], [*rules.procedures, *rules.tables], general)
        value = scope.fail("unknown-name", f'there is no procedure "{words[1]}"', scalar.at(*words.span(1)), hint)
    else:
        rolled = words and words[1] in rules.tables and rules.tables[words[1]].roll
        parsed = scope.parse(typed(f"{text}()") if rolled else scalar, parser.expression)
        value = expression.check(scope, parsed) if parsed else scope.give_up()
    if (
        value.type.kind in (TypeKind.INT, TypeKind.NUMBER, TypeKind.DURATION)
        and isinstance(value, c.Op)
        and ops.Trait.GROWS in value.operation.traits
    ):
        value = c.op(ops.FIT, value, type=value.type, place=scalar.place)
    return value


def check_options(rules: Rules, given: Mapping[str, str]) -> dict[str, Any]:
    """An option's dice join the rules' own functions, since any rule may come to throw them."""
    checker = Checker(rules)
    pairs: list[tuple[Scalar, Node]] = []
    for name, value in given.items():
        whole = typed(f"{name}={value}", "<option>")
        written = Scalar(value, whole.at(len(name) + 1, len(whole.text)))
        meant = _as_meant(written, rules.options[name].type) if name in rules.options else written
        pairs.append((Scalar(name, whole.at(0, len(name))), meant))
    values = options.chosen(checker, pairs)
    finish(checker)
    return values


def check_value(rules: Rules, scalar: Scalar, type: t.Type | None, is_option: bool = False) -> c.Const:
    checker = Checker(rules, None if is_option else {})
    value = scalars.fixed(Scope(checker), scalar, type, "this")
    finish(checker)
    return value


def called_rule(rules: Rules, text: str) -> Routine | Table | None:
    """The procedure, or the table with a roll and parameters, that the text names in the form `rule name=value …`."""
    if not (words := _WORDS.fullmatch(text)):
        return None
    table = rules.tables.get(words[1])
    return table if table and table.roll and table.params else rules.procedures.get(words[1])


def finish(checker: Checker) -> None:
    report_readers(checker)
    if has_errors(checker.problems):
        raise Error(checker.problems)


def is_worded(scope: Scope, text: str) -> bool:
    """Whether the text is meant as `procedure name=value …`, even if it is wrongly written."""
    return bool(re.match(r"\s*[\w.]+\s+\w+=(?!=)", text) or _unbracketed(scope, text))


def _unbracketed(scope: Scope, text: str) -> re.Match[str] | None:
    """Matches a procedure or table that is followed by a value with no brackets, as in `reaction 7`."""
    bare, rules = _UNBRACKETED.match(text), scope.rules
    if not bare or bare[1] in scope.names or bare[2] in parser.KEYWORDS:
        return None
    return bare if bare[1] in rules.procedures or bare[1] in rules.tables else None


def _worded(scope: Scope, routine: Routine | Table, call: Scalar, implied: Mapping[str, c.Expr]) -> c.Expr:
    title, text = f'"{routine.about.id}"', call.text.rstrip()
    scope.refer(call.at(start := text.index(routine.about.id), start + len(routine.about.id)), routine.about.place)
    starts, depth = [], 0
    for piece in _PIECE.finditer(text):
        depth += (piece[0] in ("(", "[")) - (piece[0] in (")", "]"))
        if piece[1] and depth <= 0:
            starts.append(piece)
    values = {word: value for word, value in implied.items() if word in routine.params}
    body, complete = list[c.Stmt](), True
    for piece, end in zip(starts, [*(later.start() for later in starts[1:]), len(text)], strict=False):
        word, place = piece[1], call.at(*piece.span(1))
        if not binding.accepts(scope, routine.params, word, place, title, "parameter"):
            complete = False
        elif word in values:
            scope.fail("bad-arguments", f'"{word}" is given twice', place, "keep one")
        else:
            scope.refer(place, routine.params[word].about.place)
            given = Scalar(text[piece.end() : end].strip(), call.at(piece.end(), end))
            values[word] = scope.named(_argument(scope, given, routine.params[word].type), body)
    if complete:
        binding.require_all(scope, routine.params, values, title, call.at(0, len(routine.about.id)))
    if isinstance(routine, Table):
        return lookups.roll_with(scope, routine, values, call.place, body)
    return calls.invoke(scope, routine, values, call.place, body)


def _argument(scope: Scope, given: Scalar, type: t.Type) -> c.Expr:
    """Text is taken as it stands, so that a name with "${" in it stays a name. A list needs no brackets."""
    items = list(re.finditer(r"[^,\s][^,]*", given.text))
    is_one_list = len(items) == 1 and given.text in (*scope.rules.catalogs, *scope.rules.types, "roster", "none")
    if type.required.kind is TypeKind.LIST and items and not is_one_list and re.fullmatch(r"[\w, ]+", given.text):
        listed: list[Node] = [
            _as_member(Scalar(item[0].strip(), given.at(*item.span())), type.required.inner, scope.names)
            for item in items
        ]
        return scalars.read(scope, Sequence(listed, given.place), type)
    if type.required != t.TEXT or (given.text == "none" and type.kind is TypeKind.OPTIONAL):
        return scalars.read(scope, _as_meant(given, type, scope.names), type)
    quoted = re.fullmatch(_QUOTED, given.text)
    return c.Const(re.sub(r'\\(["\\])', r"\1", given.text[1:-1]) if quoted else given.text, t.TEXT)


def _as_meant(given: Scalar, type: t.Type, taken: Container[str] = ()) -> Node:
    """A mapping may be typed as "crows 2, bluecoats -1". What cannot be read so is left to be an expression."""
    type = type.required
    if not type.key or given.text == "none" or _EXPRESSION.match(given.text):
        return _as_member(given, type, taken)
    entries: dict[str, tuple[Scalar, Node]] = {}
    for item, cuts in printed.pairs(given.text):
        if not cuts:
            return given
        keys = [_as_member(Scalar(key.replace("${", "$${"), given.place), type.keys) for key, _ in cuts]
        best = next((place for place, key in enumerate(keys) if key.text in type.keys.path), 0)
        value = Scalar(cuts[best][1].replace("${", "$${"), given.place)
        if keys[best].text in entries:
            raise Error([Problem("repeated-key", f'"{item}" gives a key for the second time', given.place, "keep one")])
        entries[keys[best].text] = keys[best], _as_meant(value, type.inner, taken)
    return tree.Mapping(entries, given.place)


def _as_member(given: Scalar, type: t.Type, taken: Container[str] = ()) -> Scalar:
    """A choice's member may be typed in any case, with spaces or underscores. The `taken` names mean something else."""
    members = type.required.path if type.required.kind is TypeKind.CHOICE else ()
    found = [member for member in members if folded(member) == folded(given.text.strip("\"'"))]
    return Scalar(found[0], given.place) if len(found) == 1 and given.text not in taken else given
