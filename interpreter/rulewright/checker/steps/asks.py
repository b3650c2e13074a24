"""Questions: the `ask` step, and the parameters of procedures and actions."""

from __future__ import annotations

import re

from rulewright.base.problems import Place
from rulewright.checker import typenames
from rulewright.checker.context import SPEAKS, about
from rulewright.checker.expressions import coercion, names, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import assignments, demands, menus
from rulewright.checker.steps.menus import Menu
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax.parser import is_name
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import About, Routine
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

_TYPED_FREELY = (TypeKind.INT, TypeKind.NUMBER, TypeKind.BOOL, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.DURATION)
_PLAIN = Menu()
_DIE = re.compile(r"1?[dD]([0-9]+)!?")


def step(scope: Scope, node: Node) -> list[c.Stmt]:
    name, body = node.get("ask"), list[c.Stmt]()
    if not isinstance(name, Scalar):
        return []
    type = typenames.declared(scope.checker, node) if node.get("type") else None
    offered = None
    if node.get("from"):
        listed = choices(scope, node.get("from"), type and t.list_of(menus.item_type(scope, node, type)))
        offered = scope.named(coercion.coerce(scope, listed, t.ANY_LIST, node.place), body)
        if type is None:
            _warn_of_dice(scope, node)
        type = type or (offered.type if node.get("count") else offered.type.inner)
    menu = menus.read(scope, node, offered, body)
    text = scalars.read(scope, node.get("text"), t.TEXT) if node.get("text") else c.Const(name.text + "?")
    by = c.NULL if node.word("by", "referee") == "referee" else scalars.read(scope, node.get("by"), t.SHEET)
    default, steady = _default(scope, node.get("default"), type)
    if type and type.required == t.TEXT:
        _warn_of_name(scope, node.under("default"))
    type = type or (default and typenames.widened(scope, default.type))
    if type is None:
        hint = 'add "from", "type" or "default"'
        type = scope.fail("missing-key", "this question does not say what an answer is", node.place, hint).type
    if offered is None and not answerable(type):
        scope.fail("wrong-type", f"nobody can type in {coercion.a(type)}", node.place, 'offer a list with "from"')
    if default is None and offered and type == t.ACTION:
        default, steady = c.call(fn.Worthiest(), offered), True
    scope.effect(SPEAKS, node.place)
    scope.facts.asks_for_action |= type == t.ACTION
    answer = assignments.introduce(scope, name.text, type, name.place)
    asked = question(scope, about(name, node), type, text, offered, by, default, steady, node.place, menu)
    return [*body, c.Assign(answer.name, asked, node.place)]


def _warn_of_dice(scope: Scope, node: Node) -> None:
    """`from: [d8, d10]` looks like a choice of dice, but without a type it throws them."""
    listed = node.under("from")
    dice = [_DIE.fullmatch(item.text) if isinstance(item, Scalar) else None for item in listed.items()]
    if all(dice) and len({die[1] for die in dice if die}) > 1:
        several = "list of " if node.get("count") else ""
        hint = f'add "type: {several}dice" to offer the dice themselves, or "type: {several}int" if this is meant'
        summary = "these dice are thrown first, and the question offers the numbers that they show"
        scope.checker.warn("thrown-choices", summary, listed.place, hint)


def _warn_of_name(scope: Scope, default: Node) -> None:
    """Where the answer is text, `default: usual` is that word, whatever `usual` holds."""
    if isinstance(default, Scalar) and (word := default.text) in scope.names and word != "none":
        hint = f'for what "{word}" holds, write "${{{word}}}"; if the word is meant, write ${{"{word}"}}'
        scope.checker.warn("not-filled-in", f'this is text, so the default is the word "{word}"', default.place, hint)


def question(
    scope: Scope,
    topic: About,
    type: t.Type,
    text: c.Expr,
    offered: c.Expr | None,
    by: c.Expr,
    default: c.Expr | None,
    steady: bool,
    place: Place,
    menu: Menu = _PLAIN,
) -> c.Expr:
    """A `steady` default throws no dice, so it can be worked out beforehand and shown."""
    answer, body = scope.temporary(type), list[c.Stmt]()
    spec, items = c.Const((topic, type)), offered or c.NULL
    if offered and type.kind is not TypeKind.OPTIONAL and not menu.how_many:
        body.append(c.If(c.negated(offered), [c.do(ops.NOTHING_TO_CHOOSE, text, place=place)]))
    fallback = default or c.op(ops.UNANSWERED, text, place=place)
    if default and offered and not (isinstance(default, c.Call) and default.key == fn.Worthiest()):
        fallback = menu.vetted(spec, default, offered, place)
    asking: list[c.Stmt] = []
    shown = scope.named(fallback, asking) if default and steady else c.MISSING
    asking.append(c.Assign(answer.name, c.op(ops.ASK, spec, text, items, by, shown, menu.as_operand(), place=place)))
    if shown is c.MISSING:
        asking.append(c.If(c.op(ops.IS, answer, c.MISSING), [c.Assign(answer.name, fallback)]))
    body.append(
        c.If(c.ATTENDED, [*asking, c.do(ops.NOTE_ANSWER, spec, text, by, answer)], [c.Assign(answer.name, fallback)])
    )
    return c.Compute(body, answer, type)


def answerable(type: t.Type) -> bool:
    type = type.required
    if type.key:  # it is typed with no menu, which for other types could name what is hidden
        return all(part.required.kind in _TYPED_FREELY for part in type.contents)
    return (
        answerable(type.inner)
        if type.kind is TypeKind.LIST
        else type.kind not in (TypeKind.DICE, TypeKind.THROW, TypeKind.RECORD, TypeKind.ACTION, TypeKind.RANGE)
    )


def choices(scope: Scope, node: Node | None, want: t.Type | None) -> c.Expr:
    """Reads a `from`. A list of plain words that name nothing else, as in `[fight, flee]`, makes a new choice."""
    if isinstance(node, Sequence) and node.values and want is None:
        words = [item.text for item in node.values if isinstance(item, Scalar) and _is_word(scope, item.text)]
        if len(words) == len(node.values):
            for word, item in zip(words, node.values, strict=True):
                scope.checker.define(Sort.MEMBER, word, item.place)
            return c.Const(tuple(words), t.list_of(t.choice(words)))
    return scalars.read(scope, node, want)


def parameters(
    scope: Scope, routine: Routine, node: Node, by: c.Expr | None = None
) -> tuple[list[c.Local], list[c.Stmt]]:
    """Gives the parameters as locals, and the steps that fill in their defaults and test them.

    For an action, `by` is the sheet whose player is asked. Its parameters may be asked for, and default to the first
    that is on offer.
    """
    params, body = [], list[c.Stmt]()
    for name, declared in node.under("params").pairs():
        param, details = routine.params[name.text], declared if isinstance(declared, Mapping) else Node(name.place)
        local, offered, is_optional = scope.temporary(param.type, name.text), None, param.type.kind is TypeKind.OPTIONAL
        scope.checker.define(Sort.PARAMETER, name.text, name.place, local.name)
        if details.get("from"):
            with scope.reading('"from"'):
                listed = choices(scope, details.get("from"), t.list_of(menus.item_type(scope, details, param.type)))
            offered = scope.named(listed, body)
        menu = menus.read(scope, details, offered, body)
        default, steady = _default(scope, details.get("default"), param.type)
        if isinstance(default, c.Const):
            routine.params[name.text] = param._replace(default=default)
        if by and offered and not default and menu.how_many:
            default = c.op(ops.SLICED, offered, c.NULL, menu.fewest(), place=name.place)
        elif by and offered and not default:
            lacking = c.op(ops.NOTHING_TO_CHOOSE, c.Const(param.about.label), place=name.place)
            default = c.Choose(offered, c.op(ops.PART, offered, c.Const(0)), c.NULL if is_optional else lacking)
        spec = c.Const((param.about, param.type))
        vetted = local.name if menu.how_many else ""  # several may come back in another order
        given: list[c.Stmt] = [c.Assign(vetted, menu.vetted(spec, local, offered))] if offered else []
        if default:
            given = [c.If(c.op(ops.IS, local, c.MISSING), [c.Assign(local.name, default)]), *given]
        if by:
            words = details.get("text")
            text = (
                scalars.read(scope, words, t.TEXT) if words else c.Const(f"{routine.about.label}: {param.about.label}?")
            )
            asked = question(scope, param.about, param.type, text, offered, by, default, steady, name.place, menu)
            given = [c.If(c.op(ops.IS, local, c.ASKED), [c.Assign(local.name, asked)], given)]
        body += given
        scope.names[name.text] = local
        scope.changeable[local.name] = "given"
        params.append(local)
        body += (demands.of_parameter(scope, item) for item in details.under("requires").items() if not item.broken)
    return params, body


def _default(scope: Scope, node: Node | None, type: t.Type | None) -> tuple[c.Expr | None, bool]:
    if node is None:
        return None, True
    with scope.apart() as facts:
        value = scalars.read(scope, node, type)
    scope.facts.absorb(facts)
    return value, not facts.reached


def _is_word(scope: Scope, text: str) -> bool:
    if not is_name(text):
        return " " in text and all(map(is_name, text.split()))
    taken = text in scope.rules.roster or text in scope.rules.catalogs or text in ("world", "now")
    return not taken and names.is_plain(scope, n.Name(0, 0, text))
