"""An entry's `modifies`: each becomes a function that gives its changes to a field, or none."""

from __future__ import annotations

import re
from itertools import product

from rulewright.base.problems import suggest
from rulewright.checker import tasks
from rulewright.checker.context import Checker
from rulewright.checker.declarations import only_if
from rulewright.checker.expressions import coercion, conditions, expression, mappings, members, names, scalars
from rulewright.checker.literals import literal
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import OPERATIONS, Kind, Modifier
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

USES = "uses"
_ONLY_WHOLE = "a modifier can change one key of a mapping, but no other part of a field; give it a field of its own"
_ONE_KEY = 'name one of its keys, as in "field: skills[move]"'
_KEYED = re.compile(r"(?P<whole>[^\[\]]+)\[\s*(?P<filled>\$\{)?(?P<key>.+?)(?(filled)\})\s*\]")
_MOST_NAMES = 1000


def declare(checker: Checker, kind: Kind, nodes: list[Node]) -> None:
    found = (_modifier(checker, kind, node, fn.Modifier(kind.index, i)) for i, node in enumerate(nodes))
    shared, kind.modifiers = kind.modifiers, tuple(modifier for modifier in found if modifier)
    entries, fits = checker.rules.entries(kind), only_if.Sieve(checker).fits
    heirs = [one for one in entries if one.modifiers is shared and not checker.expects(tasks.Modifies(one.index))]
    for entry in heirs if len(kind.type.path) == 1 else [kind]:
        entry.modifiers = tuple(modifier for modifier in kind.modifiers if fits(modifier.key, entry))


def _modifier(checker: Checker, kind: Kind, node: Node, key: fn.Key) -> Modifier | None:
    scope, field = Scope(checker, kind), node.get("field")
    subject = _subject(scope, kind, node.get("holdings"))
    if subject is None or not isinstance(field, Scalar):
        return None
    only_if.declare(checker, kind, key, node)
    scope.known = only_if.shows(checker, key)
    scope.title = f"modifier of {field.text} in {'.'.join(kind.type.path)}"
    modified, asked = scope.temporary(subject.type), scope.temporary()
    if node.get("holdings"):
        scope.names["it"] = modified
    keyed, body = _KEYED.fullmatch(field.text), list[c.Stmt]()
    whole = Scalar(keyed["whole"], field.at(*keyed.span("whole"))) if keyed else field
    with scope.reading("a modifier"):
        # Reading a plain name as a template would strip the suffix that `packs/shadowing.py` may have given it.
        name = scalars.template(scope, whole) if "${" in whole.text else c.Const(whole.text, t.TEXT)
        targets, type = _targets(scope, subject, name, whole)
        test, scope.known, _ = conditions.read(scope, node.get("if")) if node.get("if") else (c.TRUE, scope.known, {})
        at, type = _key(scope, field, keyed.span("key"), type, body) if keyed else (c.NULL, type)
        changes = [change for word in OPERATIONS if (change := _change(scope, node, word, type, at))]
    if not any(node.get(word) for word in OPERATIONS):
        scope.fail("missing-key", "this modifier does nothing", node.place, f"add one of {', '.join(OPERATIONS)}")
    if isinstance(name, c.Op):
        plain = name.args[1] if len(c.value_of(name.args[0])) == 1 else name
        test = c.both(c.op(ops.EQUAL, plain, asked), test)
    applies = c.If(test, [*body, *scope.mark("", node.place), c.Return(c.op(ops.TUPLE, *changes))])
    scope.define(key, [c.SELF, modified, asked], [applies, c.Return(c.Const(()))], quiet=True)
    for target in targets:
        checker.link(
            fn.UsesLeft() if target[1] == USES and target[1] not in subject.fields else fn.Read(target),
            key,
            field.place,
        )
    summary = ", ".join(f"{word} {node.word(word)}" for word in (*OPERATIONS, "if") if node.get(word))
    types = dict.fromkeys(OPERATIONS, type) | {"times": t.NUMBER, "if": t.UNKNOWN}
    terms = tuple((word, literal(scope.rules, node.get(word), of), of) for word, of in types.items() if node.get(word))
    sets = node.get("set") is not None and not keyed  # what is written to the other keys still shows
    return Modifier(key, targets, sets, node.place, f"{field.text}: {summary}", field.text, terms)


def _subject(scope: Scope, kind: Kind, catalog: Node | None) -> Kind | None:
    rules = scope.rules
    if isinstance(catalog, Scalar) and catalog.text not in rules.catalogs:
        scope.fail(
            "unknown-name",
            f'there is no catalog "{catalog.text}"',
            catalog.place,
            suggest(catalog.text, rules.catalogs),
            unknown=catalog.text,
        )
    if isinstance(catalog, Scalar):
        scope.refer(catalog.place, (Sort.CATALOG, catalog.text))
    if catalog:
        return rules.catalogs.get(catalog.text) if isinstance(catalog, Scalar) else None
    if kind.holder == t.SHEET:
        scope.fail(
            "missing-key", "a modifier needs to know what holds it", kind.about.place, 'give the catalog a "held_by"'
        )
    return rules.kind_of(kind.holder) if kind.holder.kind is TypeKind.SHEET else None


def _targets(scope: Scope, subject: Kind, name: c.Expr, field: Scalar) -> tuple[tuple[tuple[int, str], ...], t.Type]:
    """Every field that a modifier's `field` can name once it is filled in, and the type that they must share."""
    pieces = c.value_of(name.args[0]) if isinstance(name, c.Op) else (c.value_of(name),)
    options, size = [], 1
    for piece in pieces:
        if isinstance(piece, t.Type) and piece.required.kind is not TypeKind.CHOICE:
            if piece != t.UNKNOWN:
                scope.fail(
                    "wrong-type", "a field's name can only be filled in from a choice", field.place, 'as in "ST | WP"'
                )
            return (), t.UNKNOWN
        options.append(piece.required.path if isinstance(piece, t.Type) else (piece or "",))
        size *= len(options[-1])
    targets, types = [], []
    for word in map("".join, product(*options)) if size <= _MOST_NAMES else [field.text]:
        if word in subject.fields:
            if word == field.text:
                scope.refer(field.place, subject.fields[word].about.place)
            elif len(pieces) == 1 and scope.checker.symbols:
                scope.checker.symbols.imply((Sort.MEMBER, word), subject.fields[word].about.place)
            targets.append(subject.fields[word].tag)
            types.append(members.type_of(scope, subject.fields[word]))
        elif word == USES and subject.type.kind is TypeKind.HOLDING:
            targets.append((subject.index, USES))
            types.append(t.INT)
        else:
            if not scope.checker.incomplete.intersection(subject.type.path):
                summary = f'{coercion.a(subject.type)} has no field "{word}"'
                is_part = re.split(r"[.\[]", word)[0] in subject.fields
                hint = _ONLY_WHOLE if is_part else suggest(word, subject.fields)
                scope.fail("unknown-field", summary, field.place, hint, unknown=word)
            return (), t.UNKNOWN
    if len(set(types)) > 1:
        return (), scope.fail("wrong-type", "the fields that this can name differ in type", field.place).type
    return tuple(targets), types[0] if types else t.UNKNOWN


def _key(scope: Scope, field: Scalar, span: tuple[int, int], type: t.Type, body: list[c.Stmt]) -> tuple[c.Expr, t.Type]:
    """The `At` of `skills[move]`, and the type of what is there. While the key is none, `body` gives no changes."""
    mapping = type.required
    if type != t.UNKNOWN and not mapping.key:
        scope.fail("wrong-type", f"this is {coercion.a(type)}, which has no keys", field.place, _ONLY_WHOLE)
    if not (mapping.key and (parsed := scope.parse(field, parser.expression, span))):
        return c.NULL, t.UNKNOWN
    key = expression.value(scope, names.none_as_member(parsed, mapping.key), mapping.key)
    if key.type.kind is TypeKind.OPTIONAL:
        key = scope.named(key, body)
        body.append(c.If(c.is_none(key), [c.Return(c.Const(()))]))
        key = key._replace(type=key.type.inner)
    key = coercion.coerce(scope, key, mapping.key, parsed)
    return c.op(ops.TUPLE, key, c.Const(mappings.IF_MISSING.get(mapping.inner.kind))), mapping.inner


def _change(scope: Scope, node: Node, word: str, field: t.Type, at: c.Expr) -> c.Expr | None:
    """Gives a `Change`, as `runtime/modifiers.py` has it."""
    amount, rounding = node.get(word), node.word("round")
    if amount is None:
        return None
    type = field.required
    allowed = (
        TypeKind.INT,
        TypeKind.NUMBER,
        TypeKind.DURATION,
        TypeKind.UNKNOWN,
        *((TypeKind.LIST, TypeKind.TEXT) if word == "add" else ()),
    )
    if word != "set" and type.kind not in allowed:
        hint = {TypeKind.MAPPING: _ONE_KEY, TypeKind.RECORD: _ONLY_WHOLE}.get(type.kind, 'use "set"')
        return scope.fail("wrong-type", f'"{word}" cannot change {coercion.a(type)}', amount.place, hint)
    if word == "times" or (word != "set" and type == t.INT):
        type = t.NUMBER if type != t.UNKNOWN else type
    value = scalars.read(scope, amount, type)
    if field.required == t.INT and value.type == t.NUMBER and not rounding:
        scope.fail(
            "needs-rounding",
            "this can make a fraction of a whole number",
            amount.place,
            'add "round: down", "up" or "nearest"',
        )
    rounding = rounding if t.is_numeric(type) or type == t.DURATION else ""
    return c.op(ops.TUPLE, c.Const(word), value, c.Const(node.word("group")), c.Const(rounding), c.SELF, at)
