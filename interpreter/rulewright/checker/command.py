"""Checks what is done in a campaign: a one-line step or a call, among names that last from one step to the next."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from rulewright.checker import query, typenames
from rulewright.checker.context import CHANGES, Checker
from rulewright.checker.expressions import expression, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import lines
from rulewright.frontend.source.tree import Scalar, typed
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.shapes import CAPTURED
from rulewright.model.types import TypeKind

Functions = dict[fn.Key, c.Function]


class KeptName(NamedTuple):
    """A name that a campaign keeps. `type` is what may be assigned to it, and `now` the type of its present value."""

    word: str
    type: t.Type
    now: t.Type
    changeable: bool


class Step(NamedTuple):
    """`main` takes the names' values. What it gives becomes the value of the name that it `binds`, if any.

    If the step is a `remove`, `removed` takes the same values and gives the sheet, the list or none.
    """

    main: c.Function
    gives: t.Type
    binds: str = ""
    changes: bool = True
    removed: c.Function | None = None


def check_step(
    rules: Rules,
    text: str,
    names: tuple[KeptName, ...],
    functions: Functions,
    others: Collection[str],
    handle_of: Callable[[str], str],
) -> Step:
    """The functions of any dice values in it are added to `functions`. `others` and `handle_of` are for hints."""
    scope, scalar = Scope(Checker(rules, functions)), typed(text)
    scope.checker.unlisted, scope.checker.handle_of = others, handle_of
    params = [scope.declare(name.word, name.type, "name" if name.changeable else "") for name in names]
    for name, local in zip(names, params, strict=True):
        if name.now != name.type:
            scope.known = scope.knowing(local, name.now)
    body, value, binds = _checked(scope, scalar)
    query.finish(scope.checker)
    main = c.Function(tuple(param.name for param in params), [*body, c.Return(value)])
    return Step(main, value.type, binds, CHANGES in scope.facts.reached, _removed(scope, text, main))


def _removed(scope: Scope, text: str, main: c.Function) -> c.Function | None:
    with suppress(n.Misread):
        node = parser.step(text)
        if isinstance(node, n.Command) and node.word == "remove" and node.first:
            return main._replace(body=[c.Return(expression.value(scope, node.first, t.SHEET))])
    return None


def check_dice(
    rules: Rules, text: str, reads: Mapping[str, t.Type], functions: Functions
) -> tuple[tuple[object, ...], list[str]]:
    """Rebuilds a `dice` value from its text, which may read the names in `reads`.

    Gives the constant parts of the value, and the names whose values must be added after them.
    """
    own = reads.get("self")
    owner = rules.kind_of(own) if own and own.kind in (TypeKind.SHEET, TypeKind.HOLDING) else None
    scope = Scope(Checker(rules, functions), owner)
    for word, type in reads.items():
        if not (owner and word == "self"):
            scope.declare(word, type)
    value = scalars.read(scope, typed(text), t.DICE)
    query.finish(scope.checker)
    if isinstance(value, c.Const):
        return value.value, []
    if not (isinstance(value, c.Op) and value.operation is ops.TUPLE):
        raise ValueError(f'"{text}" is not a throw')
    fixed = tuple(c.value_of(part) for part in value.args[:CAPTURED])
    return fixed, [word_of(part.name) for part in value.args[CAPTURED:] if isinstance(part, c.Local)]


def word_of(local: str) -> str:
    """The name that a local was typed as."""
    return local.rpartition("#")[2]


def _checked(scope: Scope, scalar: Scalar) -> tuple[list[c.Stmt], c.Expr, str]:
    text = scalar.text
    if text.strip() in scope.names or not query.called_rule(scope.rules, text):
        try:
            node = parser.step(text)
        except n.Misread:
            if not query.is_worded(scope, text) or text.split()[0] in parser.KEYWORDS:
                return lines.line(scope, scalar), c.NULL, ""
        else:
            scope.scalar = scalar
            if isinstance(node, n.Let):
                return [], _let(scope, node), node.name.word
            if isinstance(node, n.Assign | n.Command):
                return _statement(scope, scalar, node)
            if isinstance(node, n.Emit | n.Grant | n.New) or text.strip() in scope.names:
                return [], expression.check(scope, node), ""
    return [], query.called(scope, scalar, {}), ""


def _let(scope: Scope, node: n.Let) -> c.Expr:
    word = node.name.word
    scope.checker.vet_name(word, scope.at(node.name))
    taken = scope.names.get(word)
    if isinstance(taken, c.Local) and taken.name not in scope.changeable:
        scope.fail("name-taken", f'"{word}" already names a sheet or holding', node.name, "choose another name")
    if node.declared:
        type = typenames.resolve(scope, node.declared)
        return expression.expect(scope, node.value, type)._replace(type=type)
    value = expression.value(scope, node.value)
    return value._replace(type=typenames.widened(scope, value.type))


def _statement(scope: Scope, scalar: Scalar, node: n.Assign | n.Command) -> tuple[list[c.Stmt], c.Expr, str]:
    if isinstance(node, n.Command) and node.word in ("return", "expect"):
        return [], scope.fail("not-allowed", f'"{node.word}" has no use here', node, "give just the expression"), ""
    body = lines.line(scope, scalar)
    for step in body:
        if isinstance(step, c.Assign) and step.name in scope.changeable:  # whole, or one item of it
            return body, scope.names[word_of(step.name)], word_of(step.name)
    return body, c.Const(None, t.NOTHING), ""
