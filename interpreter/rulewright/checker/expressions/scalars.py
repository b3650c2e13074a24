"""Reads a piece of YAML as its declared type says: a template, a throw not yet made, a list or an expression."""

from __future__ import annotations

import re

from rulewright.base import limits
from rulewright.base.problems import Place
from rulewright.checker.context import THROWS, Facts, Reader
from rulewright.checker.expressions import binding, coercion, expression, lists, making, mappings, throws
from rulewright.checker.literals import TRUTHS
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import SUFFIX
from rulewright.model.types import TypeKind

_ESCAPE = re.compile(r"""\\(["'\\n])""")
_ALMOST_TEMPLATE = re.compile(r"(?<![$\w])(\$|(\{))(?P<name>\w+)(?P<rest>(\.\w+)*)(?(2)\})")
_ALMOST_EXPRESSION = re.compile(r'(?P<called>\w+)\((?!.*\$\{).*[)"]|(?P<read>\w+)(\.\w+)+')
# A spreadsheet's "3.0", like its "yes", counts only as a whole value, where that type is declared.
_WHOLE = re.compile(r"(-?[0-9]+)\.0{1,2}")


def read(scope: Scope, node: Node | None, want: t.Type | None = None, in_table: bool = False) -> c.Expr:
    """With no `want`, scalars are expressions and the type is inferred."""
    if node is None or node.broken or want == t.UNKNOWN:
        return scope.give_up()
    wanted = want.required if want else None
    if isinstance(node, Scalar):
        return _scalar(scope, node, want, in_table)
    if wanted.key if wanted else mappings.is_listed(node):
        return mappings.from_yaml(scope, node, wanted, in_table)
    if isinstance(node, Sequence) and (wanted is None or wanted.kind is TypeKind.LIST):
        items = [read(scope, item, wanted and wanted.inner, in_table) for item in node.values]
        return lists.literal(scope, items, [item.place for item in node.values], wanted and wanted.inner)
    if isinstance(node, Mapping) and wanted and wanted.kind is TypeKind.RECORD:
        return record(scope, wanted, list(node.pairs()), node.place, in_table, keyed=True)
    shape = "a list" if isinstance(node, Sequence) else "a mapping"
    hint = 'put the value in quotes if it has ": " in it, or starts with [ or {'
    if isinstance(node, Mapping) and (wanted is None or wanted.kind in (TypeKind.MAP, TypeKind.LIST)):
        hint = f'for a value by each key, declare the type "mapping of KEY to VALUE"; otherwise, {hint}'
    return scope.fail("wrong-type", f"this is {shape}, but {coercion.a(want)} is needed", node.place, hint)


def record(
    scope: Scope, type: t.Type, given: list[tuple[Scalar, Node]], place: Place, in_table: bool, keyed: bool
) -> c.Expr:
    """Unless it is `keyed`, the names are not written, as in a row that lists its cells."""
    fields = scope.rules.records[type.path].fields
    values = {}
    for name, value in given:
        if binding.accepts(scope, fields, name.text, name.place, f'"{type}"', "field"):
            if keyed:
                scope.refer(name.place, fields[name.text].about.place)
            values[name.text] = read(scope, value, fields[name.text].type, in_table)
    return making.make_record(scope, type, values, place, complete=len(values) == len(given))


def fixed(scope: Scope, node: Node | None, want: t.Type | None, what: str) -> c.Const:
    """A value that is the same whenever it is read."""
    with scope.apart() as facts:
        value = read(scope, node, want)
    if isinstance(value, c.Const) or facts.flawed or node is None:
        return value if isinstance(value, c.Const) else scope.give_up()
    hint = "write the value itself" + (', since only the type "dice" holds a throw' if THROWS in facts.reached else "")
    return scope.fail("not-fixed", f"{what} must be a fixed value", node.place, hint)


def template(scope: Scope, scalar: Scalar, span: tuple[int, int] | None = None, in_table: bool = False) -> c.Expr:
    """`span` picks out the inside of quotes in an expression."""
    offset, text = (span[0], scalar.text[slice(*span)]) if span else (0, scalar.text)
    if len(text) > limits.LENGTH.most:
        fault = limits.LENGTH.fault()
        return scope.fail(fault.code, fault.summary, scalar.place, fault.hint)
    for slip in _ALMOST_TEMPLATE.finditer(text) if scope.names else ():
        if slip["name"] in scope.names:
            place = scalar.at(offset + slip.start(), offset + slip.end())
            hint = f'to fill it in, write "${{{slip["name"]}{slip["rest"]}}}"'
            scope.checker.warn("not-filled-in", "this will be shown just as it stands", place, hint)
    if "${" not in text:
        return c.Const(_as_read(text, span), t.TEXT)
    pieces: list[str | t.Type] = []
    values = []
    for piece in scope.parse(scalar, parser.template, span) or ():
        if isinstance(piece, str):
            pieces.append(_as_read(piece, span))
            continue
        parsed = scope.parse(scalar, parser.expression, (offset + piece[0], offset + piece[1]))
        if parsed and in_table:
            values.append(expression.value(scope, parsed))
        elif parsed:
            with scope.reading("a template"):
                values.append(expression.value(scope, parsed))
        pieces += [values[-1].type] if parsed else []
    if not values:
        return c.Const("".join(map(str, pieces)), t.TEXT)
    return c.op(ops.COMPOSE, c.Const(tuple(pieces)), *values, type=t.TEXT, place=scalar.place)


def quoted(scope: Scope, node: n.String) -> c.Expr:
    scalar, shift = scope.scalar, scope.shift
    value = template(scope, scalar, (shift + node.start + 1, shift + node.end - 1))
    scope.scalar, scope.shift = scalar, shift
    return value


def unthrown(scope: Scope, node: n.Expression) -> c.Expr:
    """Makes a `dice` value of an `int` expression: a function to call at `roll`, and the locals that it captures."""
    known, was_rolling = scope.known, scope.rolling
    scope.forget()
    scope.rolling = True
    with scope.apart() as facts:
        value = expression.value(scope, node)
    scope.rolling = was_rolling
    if value.type != t.INT:
        scope.facts.absorb(facts)
        return value
    scope.known = known
    scope.checker.readers.append(Reader("a dice value", facts, (THROWS,)))
    plain = all(isinstance(part, c.Const | c.Op) for part in c.walk(value))
    is_number = isinstance(node, n.Name) and isinstance(value, c.Local)  # see `shapes.text_of`
    key, captured = detach(scope, fn.Dice, value, [], scope.words(node) if plain or is_number else "")
    let_roll(scope, key, facts, scope.at(node))
    scope.facts.flawed |= facts.flawed
    known_of_it = (key, scope.words(node), throws.mean(value), throws.shape(value))
    return c.op(ops.TUPLE, *map(c.Const, known_of_it), *captured, type=t.DICE)


def let_roll(scope: Scope, key: fn.Key, facts: Facts, place: Place) -> None:
    """Notes that `roll` may call the function of a `dice` value."""
    scope.checker.facts[key] = facts
    scope.checker.link(fn.Roll(), key, place)


def detach(
    scope: Scope, sort: type[fn.Detached], value: c.Expr, params: list[c.Local], shared_as: str = ""
) -> tuple[fn.Key, list[c.Local]]:
    """Makes a function of an expression. It takes the names that the expression reads, then `params`."""
    nodes = list(c.walk(value))
    own = {node.name for node in nodes if isinstance(node, c.Assign | c.For)} | {param.name for param in params}
    free = {node.name: node for node in nodes if isinstance(node, c.Local) and node.name not in own}
    in_ruleset = scope.checker.functions is scope.rules.functions
    key = sort(in_ruleset, shared_as or len(scope.checker.functions), len(free))
    names = (*free, *(param.name for param in params))
    scope.checker.functions[key] = c.Function(names, [c.Return(value)], quiet=sort is fn.Callback)
    return key, list(free.values())


def _scalar(scope: Scope, node: Scalar, want: t.Type | None, in_table: bool) -> c.Expr:
    text, wanted = node.text.strip(), want.required if want else t.UNKNOWN
    if want and want.kind is TypeKind.OPTIONAL and text in ("none", ""):
        return c.NULL
    if wanted == t.TEXT:
        _warn_if_expression(scope, node)
        return template(scope, node, in_table=in_table)
    member = text if text in wanted.path else text.replace(" ", "_")
    if wanted.kind is TypeKind.CHOICE and member in wanted.path and member not in scope.names:
        if symbols := scope.checker.symbols:
            start = node.text.index(text)
            symbols.refer_to_member(node.at(start, start + len(text)), member)
        return c.Const(member, wanted)
    if wanted == t.CELL and (numbers := printed.cell(text)):
        return c.Const(numbers, t.CELL)
    if wanted == t.RANGE and (spans := printed.spans(text)) and len(spans) == 1 and spans[0][0] <= spans[0][1]:
        return c.Const(range(spans[0][0], spans[0][1] + 1), t.RANGE)
    if wanted == t.BOOL and text.lower() in TRUTHS and not _is_taken(scope, text):
        return c.Const(TRUTHS[text.lower()], t.BOOL)
    if wanted in (t.INT, t.DICE) and (whole := _WHOLE.fullmatch(text)):
        node = Scalar(whole[1], node.place)
    parsed = scope.parse(node, parser.expression)
    if parsed is None:
        return scope.give_up()
    return expression.expect(scope, parsed, want) if want else expression.value(scope, parsed)


def _warn_if_expression(scope: Scope, node: Scalar) -> None:
    """Where text is declared, `omen()` and `hero.name` are only those characters."""
    slip, rules = _ALMOST_EXPRESSION.fullmatch(node.text.strip()), scope.rules
    if slip and (slip["called"] in rules.procedures or slip["called"] in rules.tables or slip["read"] in scope.names):
        hint = 'to work it out, put it in "${…}", or in a step such as "let" or "return"'
        scope.checker.warn("not-filled-in", "this is text, so it will be shown just as it stands", node.place, hint)


def _is_taken(scope: Scope, word: str) -> bool:
    return word in scope.names or word in scope.rules.members or bool(scope.owner and word in scope.owner.fields)


def _as_read(text: str, quotes: tuple[int, int] | None) -> str:
    text = text.replace(SUFFIX, "")
    return _ESCAPE.sub(lambda escape: "\n" if escape[1] == "n" else escape[1], text) if quotes else text
