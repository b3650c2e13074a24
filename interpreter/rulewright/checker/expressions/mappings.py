"""Mappings: written out, made from lists, read, joined and compared."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.base.problems import Place
from rulewright.checker import typenames
from rulewright.checker.expressions import coercion, expression, lists, names, scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.source import tree
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind
from rulewright.values.mappings import Shape

SIDES = ("keys", "values")
Placed = tuple[c.Expr, Place]
IF_MISSING: dict[TypeKind, object] = {
    **dict.fromkeys((TypeKind.INT, TypeKind.NUMBER, TypeKind.DURATION), 0),
    **dict.fromkeys((TypeKind.LIST, TypeKind.MAPPING), ()),
    **dict.fromkeys((TypeKind.OPTIONAL, TypeKind.NONE, TypeKind.UNKNOWN), None),
    TypeKind.BOOL: False,
    TypeKind.TEXT: "",
}


# Making


def written(scope: Scope, node: n.Mapping, want: t.Type | None) -> c.Expr:
    want = want if want and want.key and not t.is_vague(want) else None
    return _literal(scope, [_pair(scope, pair, want) for pair in node.pairs], want)


def comprehension(scope: Scope, node: n.MappingFor, want: t.Type | None) -> c.Expr:
    each = lists.comprehension(scope, node.each, t.list_of(want) if want and want.key else None)
    return c.op(ops.MERGED, each, type=each.type.inner, place=scope.at(node))


def is_listed(node: tree.Node) -> bool:
    """Whether it is `[a to 1, b to 2]` without quotes, which YAML takes for a list."""
    first = node.values[0] if isinstance(node, tree.Sequence) and node.values else None
    try:
        return isinstance(first, tree.Scalar) and " to " in first.text and bool(parser.pair(first.text))
    except n.Misread:
        return False


def from_yaml(scope: Scope, node: tree.Node, want: t.Type | None, in_table: bool) -> c.Expr:
    """A YAML mapping, or a YAML list of `KEY to VALUE`."""
    pairs = []
    if want and isinstance(node, tree.Mapping):
        for key, value in node.pairs():
            read = scalars.read(scope, key, want.keys, in_table), scalars.read(scope, value, want.inner, in_table)
            pairs.append(((read[0], key.place), (read[1], value.place)))
    for item in node.values if isinstance(node, tree.Sequence) else ():
        if not isinstance(item, tree.Scalar):
            hint = 'write it as in "{a: 1, b: 2}"'
            return scope.fail("wrong-type", f"this is a list, but {coercion.a(want)} is needed", node.place, hint)
        if not (parsed := scope.parse(item, parser.pair)):
            return scope.give_up()
        pairs.append(_pair(scope, parsed, want))
    if want is None:
        return _literal(scope, pairs, None)
    fitted = [
        (
            (coercion.coerce(scope, key, want.keys, here), here),
            (coercion.coerce(scope, value, want.inner, there), there),
        )
        for (key, here), (value, there) in pairs
    ]
    return _literal(scope, fitted, want)._replace(type=want)


def _pair(scope: Scope, node: n.Pair, want: t.Type | None) -> tuple[Placed, Placed]:
    def half(part: n.Expression, type: t.Type | None) -> Placed:
        value = expression.value(scope, names.none_as_member(part, type) if type else part, type)
        return (type and coercion.convert(scope, value, type, part)) or value, scope.at(part)

    return half(node.key, want and want.key), half(node.value, want and want.item)


def _literal(scope: Scope, pairs: Sequence[tuple[Placed, Placed]], want: t.Type | None) -> c.Expr:
    if not pairs:
        return c.Const((), t.EMPTY_LIST)
    places = [key[1] for key, _ in pairs]
    keys, key_type = coercion.unify(scope, [key[0] for key, _ in pairs], places, "the keys of a mapping")
    values, value_type = coercion.unify(
        scope, [value[0] for _, value in pairs], [value[1] for _, value in pairs], "the values of a mapping"
    )
    seen: dict[object, Place] = {}
    for key, place in zip(keys, places, strict=True):
        if isinstance(key, c.Const) and key.value is not None and seen.setdefault(key.value, place) != place:
            scope.fail("repeated-key", "this key is given twice", place, "keep one", seen[key.value])
    key_type = typenames.as_key(scope, key_type, places[0])
    if want is None:
        key_type, value_type = _whole(scope, key_type), _whole(scope, value_type)
    made = (c.op(ops.TUPLE, key, lists.weighed(value)) for key, value in zip(keys, values, strict=True))
    return c.op(ops.KEYED, *made, type=t.mapping_of(key_type, value_type))


def _whole(scope: Scope, type: t.Type) -> t.Type:
    """The choice or catalog that these few are of, so that others can be added."""
    if type.kind is TypeKind.CHOICE and type.path:
        whole = scope.rules.members.get(type.path[0], type)
        return whole if t.fits(type, whole) else type
    return typenames.widened(scope, type)


# Reading


def side(subject: c.Expr, word: str, place: Place) -> c.Expr:
    """`m.keys` or `m.values`."""
    type = t.list_of(subject.type.contents[SIDES.index(word)])
    return c.op(ops.SIDE, subject, c.Const(SIDES.index(word)), type=type, place=place)


def index(scope: Scope, subject: c.Expr, node: n.Index) -> c.Expr:
    """`m[k]`. The key may be of a wider type than the mapping's own, as it need not be there."""
    wanted = subject.type.keys
    if wanted == t.UNKNOWN:
        return scope.give_up()
    key = expression.value(scope, names.none_as_member(node.position, wanted), wanted)
    if isinstance(key, c.Const) or key.type.kind != wanted.kind or not t.fits(wanted, key.type):
        key = coercion.coerce(scope, key, wanted, node.position)
    type, place = subject.type.inner, scope.at(node)
    if type.kind in IF_MISSING:
        return c.op(ops.VALUE_AT, subject, key, c.Const(IF_MISSING[type.kind]), type=type, place=place)
    return c.op(ops.REQUIRED_AT, subject, key, c.Const(subject.type.keys), type=type, place=place)


def index_of_empty(scope: Scope, subject: c.Expr, node: n.Index) -> c.Expr:
    """After `let m = []`, a key that is no position shows that a mapping was meant."""
    position = expression.value(scope, node.position, t.INT)
    if fitted := coercion.convert(scope, position, t.INT, node.position):
        return c.op(ops.ITEM, subject, fitted, type=t.NEVER, place=scope.at(node))
    hint = f'say its type where it is made, as in "let {scope.words(node.subject)} = [] as mapping of text to int"'
    return scope.fail("wrong-type", "this is an empty list, which has no keys", node.subject, hint)


def how_to_read(type: t.Type, word: str) -> str:
    """A hint for `m.word`."""
    if word in ("count", "len", "length", "size"):
        return 'count it with "len(…)"'
    if word in ("items", "pairs", "get", "has", "contains", "key", "value"):
        return 'a mapping "m" has "m.keys" and "m.values", "m[KEY]" reads one value, and "KEY in m" tests for it'
    key = f'"{word}"' if type.keys == t.TEXT else word
    return f"a key goes in square brackets: [{key}]"


# Joining and comparing


def operand_type(operator: str, mapping: t.Type) -> t.Type:
    """What is wanted after `m +` or `m -`."""
    return t.list_of(mapping.keys) if operator == "-" else mapping


def arithmetic(scope: Scope, operator: str, left: c.Expr, right: c.Expr, place: Place) -> c.Expr | None:
    """None unless it is `m + other` or `m - [k]`."""
    if operator == "+" and (type := t.join(left.type, right.type)):
        return c.op(ops.MERGED, c.op(ops.TUPLE, left, lists.weighed(right)), type=type, place=place)
    if operator == "-" and left.type.key and right.type.kind in (TypeKind.LIST, TypeKind.RANGE):
        if not t.fits(t.list_of(left.type.key), right.type):
            right = coercion.coerce(scope, right, t.list_of(left.type.key), place)
        return c.op(ops.WITHOUT_KEYS, left, right, type=left.type, place=place)
    return None


def unordered(scope: Scope, value: c.Expr, place: Place) -> c.Expr:
    """The value in a form for comparing, in which the order of a mapping's keys makes no difference."""
    found = shapes(scope.rules, value.type)
    return c.op(ops.UNORDERED, value, found, type=value.type, place=place) if found else value


def shapes(rules: Rules, type: t.Type) -> c.Const | None:
    """Where the mappings are in a value of this type, if it has any."""
    types = [type.required]
    parts: list[tuple[int | None, ...]] = []
    for each in types:  # the list is its own queue
        inside = [part.required for part in _parts(rules, each)]
        types += dict.fromkeys(part for part in inside if part not in types and _parts(rules, part))
        parts.append(tuple(types.index(part) if part in types else None for part in inside))
    found: tuple[Shape, ...] = tuple((each.kind.value, its) for each, its in zip(types, parts, strict=True))
    return c.Const(found) if any(each.key for each in types) else None


def _parts(rules: Rules, type: t.Type) -> list[t.Type]:
    if type.kind is TypeKind.RECORD and type.path in rules.records:
        return [field.type for field in rules.records[type.path].fields.values()]
    return [type.inner] if type.kind in (TypeKind.LIST, TypeKind.MAPPING) else []
