"""Lists of steps, and the steps that are mappings."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.checker import keys
from rulewright.checker.context import SPEAKS
from rulewright.checker.expressions import conditions, lists, scalars
from rulewright.checker.expressions.functions import geometry
from rulewright.checker.scope import Known, Scope, common
from rulewright.checker.steps import asks, demands, lines
from rulewright.frontend.source.tree import Mapping, Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Secrecy


def block(scope: Scope, node: Node | None, what: str = "") -> list[c.Stmt]:
    """`what` names the branch, for coverage."""
    if node is None:
        return []
    body = scope.mark(what, node.place) if what else []
    scope.ended = scope.may_end = False
    with scope.nested():
        for step in node.items():
            if scope.ended and not scope.facts.flawed:
                scope.checker.warn("unreachable", "this step can never run", step.place, "the one before it leaves")
                scope.facts.flawed = False
            was_over, scope.ended, scope.may_end = scope.ended, False, False
            body += single(scope, step)
            scope.ended |= was_over
    return body


def single(scope: Scope, node: Node) -> list[c.Stmt]:
    if isinstance(node, Scalar):
        return lines.line(scope, node)
    for word, check in _FORMS.items():
        if isinstance(node, Mapping) and word in node.entries:
            return check(scope, node)
    scope.give_up()
    scope.may_end = True
    return []


def _branches(scope: Scope, branches: list[tuple[Node | None, Known, str]]) -> list[list[c.Stmt]]:
    """Checks alternative blocks. Afterwards a type stays narrowed only if it is in every block that carries on."""
    bodies, going_on, may_end = [], [], True
    for node, scope.known, what in branches:
        scope.ended = scope.may_end = False
        bodies.append(block(scope, node, what))
        if not scope.ended:
            going_on.append(scope.known)
            may_end &= scope.may_end
    scope.ended, scope.may_end = not going_on, may_end
    scope.known = common(*going_on) if going_on else {}
    return bodies


def _if(scope: Scope, node: Node) -> list[c.Stmt]:
    test, if_true, if_false = conditions.read(scope, node.get("if"))
    branches = [(node.get("then"), if_true, '"then" in'), (node.get("else"), if_false, '"else" in')]
    then, otherwise = _branches(scope, branches)
    return [c.If(test, then, otherwise, gloss=c.Gloss("if", node.word("if")))]


def _match(scope: Scope, node: Node) -> list[c.Stmt]:
    subject, before = scalars.read(scope, node.get("match")), scope.known
    cases = list(node.under("cases").pairs())
    found, complete = keys.of_cases(scope, subject, [key for key, _ in cases], node.place)
    bodies = _branches(scope, [(steps, before, f'case "{key.text}" in') for key, steps in cases])
    if not complete:
        scope.may_end = (scope.ended or scope.may_end) and complete is None
        scope.known = before if scope.ended else common(before, scope.known)
        scope.ended = False
    body: list[c.Stmt] = []
    gloss = c.Gloss("match", node.word("match"), subject.type, tuple(key.text for key, _ in cases))
    case = scope.named(c.op(ops.FIND_CASE, c.Const(found), subject), body, gloss)
    return [*body, *c.switch(case, [[], *bodies], first=-1)]


def _while(scope: Scope, node: Node) -> list[c.Stmt]:
    def turn() -> tuple[list[c.Stmt], list[Known]]:
        test, scope.known, if_false = conditions.read(scope, node.get("while"))
        scope.breaks.append([] if test == c.TRUE else [if_false])
        body = block(scope, node.get("do"), '"while" loop in')
        leaving = c.If(c.negated(test), [c.Break()], gloss=c.Gloss("while", node.word("while")))
        return [leaving, *body], scope.breaks.pop()

    body, exits = scope.repeated(turn)
    scope.ended, scope.may_end = not exits, False
    scope.known = common(*exits) if exits else {}
    return [c.Loop(body, node.place)]


def _for(scope: Scope, node: Node) -> list[c.Stmt]:
    source = node.get("in") or node
    items, item_type = lists.items_of(scope, asks.choices(scope, node.get("in"), None), source.place)
    word = node.word("for")
    scope.checker.vet_name(word or "each", (node.get("for") or node).place)
    with scope.nested():
        each = scope.declare(word, item_type, "given", (node.get("for") or node).place)
        scope.breaks.append([])
        body = scope.repeated(lambda: block(scope, node.get("do"), '"for" loop in'))
    scope.known = common(scope.known, *scope.breaks.pop())
    scope.ended = scope.may_end = False
    return [c.For(each.name, items, body, node.place)]


def _say(scope: Scope, node: Node) -> list[c.Stmt]:
    words = scalars.read(scope, node.get("say"), t.TEXT)
    scope.effect(SPEAKS, node.place)
    return [c.do(ops.NOTE_SAY, words, c.Const(Secrecy.of(node.word("secret"))), c.Const(node.place), place=node.place)]


def _refused(scope: Scope, node: Node) -> list[c.Stmt]:
    if not scope.in_example:
        scope.fail("not-allowed", '"refused" belongs in examples', node.place, 'test first with "can_use"')
    known, breaks, returns = scope.known, scope.breaks, len(scope.returns)
    scope.breaks = []
    body = block(scope, node.get("refused"))
    if len(scope.returns) > returns:
        scope.fail("not-allowed", '"return" cannot be refused', scope.returns[-1][1])
    scope.known = known if scope.ended else common(known, scope.known)
    scope.breaks, scope.ended = breaks, False
    return [c.Attempt(body, node.word("because"), node.place)]


def _map(scope: Scope, node: Node) -> list[c.Stmt]:
    """The `map` step. Its `text` marks each cell, known as `here`."""
    drawn = scalars.read(scope, node.get("map"), geometry.ANY_MAP)
    with scope.nested():
        here = scope.declare("here", t.CELL)
        mark = scalars.read(scope, node.get("text"), t.TEXT) if node.get("text") else c.Const("")
    key, captured = scalars.detach(scope, fn.Callback, mark, [here])
    scope.effect(SPEAKS, node.place)
    return [c.do(ops.NOTE_MAP, geometry.shape(scope), drawn, c.Closure(key, tuple(captured)), place=node.place)]


_FORMS: dict[str, Callable[[Scope, Node], list[c.Stmt]]] = {
    "ask": asks.step,
    "require": demands.step,
    "match": _match,
    "while": _while,
    "for": _for,
    "if": _if,
    "say": _say,
    "refused": _refused,
    "map": _map,
}
