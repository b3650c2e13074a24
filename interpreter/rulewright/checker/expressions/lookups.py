"""Consulting a table, and searching a table or a catalog by a column."""

from __future__ import annotations

from rulewright.base.problems import Place, some_of, suggest
from rulewright.checker.expressions import binding, coercion, expression, lists
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Kind, Table
from rulewright.model.types import TypeKind


def consult(scope: Scope, table: Table, node: n.Call) -> c.Expr:
    word, place = table.about.id, scope.at(node)
    if len(node.arguments) > 1:
        return scope.fail("bad-arguments", "a table is looked up by one value", node, f"as in {word}(7)")
    if not node.arguments:
        if not table.roll:
            hint = f'look it up, as in {word}(7), or give it a "roll"'
            return scope.fail("missing-argument", f'"{word}" has no roll of its own', node, hint)
        return scope.call(fn.TableRoll(word), [], table.result, place)
    column, argument = node.arguments[0]
    if column:
        return _search_table(scope, table, column, argument, place)
    return scope.call(fn.TableLookup(word), [_key(scope, table, argument)], table.result, place)


def all_rows(scope: Scope, table: Table, place: Place) -> c.Expr:
    row = scope.temporary()
    every = lists.Stream(row, None, lambda body, _: [c.For(row.name, c.Const(range(len(table.rows))), body, place)])
    cell = scope.call(fn.TableRow(table.about.id), [row], table.gives, place)
    return lists.gathered(scope, every, cell, t.list_of(table.gives), place)


def search_catalog(scope: Scope, catalog: Kind, node: n.Call) -> c.Expr:
    word = catalog.about.id
    fields = [name for name, field in catalog.fields.items() if field.role == "fixed"]
    column = node.arguments[0].name if len(node.arguments) == 1 else None
    if column is None:
        hint = f"as in {word}({fields[0] if fields else 'FIELD'}=7); pick({word}) takes any entry"
        return scope.fail("bad-arguments", "a catalog is searched by one of its fields", node, hint)
    if not binding.accepts(scope, fields, column.word, scope.at(column), f'"{word}"', "field"):
        return scope.give_up()
    field = catalog.fields[column.word]
    scope.refer(column, field.about.place)
    sought, ranged = _sought(scope, node.arguments[0].value, field.type)
    key = fn.Search(field.tag, ranged, sought.type)
    return c.call(key, sought, type=t.Type(TypeKind.ENTRY, (word,)), place=scope.at(node))


def _key(scope: Scope, table: Table, node: n.Expression) -> c.Expr:
    key = expression.value(scope, node, table.key_type)
    if table.key_type.kind is not TypeKind.CHOICE:
        return coercion.coerce(scope, key, table.key_type, node)
    if key.type == t.BOOL or key.type.kind in (TypeKind.ENTRY, TypeKind.HOLDING):
        words = c.Choose(key, c.Const("true"), c.Const("false"), t.TEXT)
        entry = coercion.convert(scope, key, t.ENTRY, node)
        if entry and (symbols := scope.checker.symbols):
            for about in (scope.rules.kinds[index].about for index in scope.rules.family(entry.type)):
                symbols.imply((table.about.place, about.id), about.place)
        return c.op(ops.DESCRIBED, entry, c.Const("id"), type=t.TEXT) if entry else words
    lenient = table.keys.otherwise >= 0 or (key.type == t.TEXT and not isinstance(key, c.Const))
    return coercion.coerce(scope, key, t.TEXT if lenient else table.key_type, node)


def _sought(scope: Scope, node: n.Expression, column: t.Type) -> tuple[c.Expr, bool]:
    """A column of ranges is searched for a number inside them."""
    ranged = column.required == t.RANGE
    return expression.expect(scope, node, t.INT if ranged else column), ranged


def _search_table(scope: Scope, table: Table, column: n.Name, node: n.Expression, place: Place) -> c.Expr:
    word = table.about.id
    record = scope.rules.records.get(table.gives.path) if table.gives.kind is TypeKind.RECORD else None
    fields = record.fields if record else {}
    if column.word not in fields:
        by_key = f"look it up without a name, as in {word}(7)"
        hint = suggest(column.word, fields, f"{by_key}, or search by one of {some_of(fields)}" if fields else by_key)
        return scope.fail("unknown-field", f'"{word}" has no column "{column.word}"', column, hint, unknown=column.word)
    scope.refer(column, fields[column.word].about.place)
    sought, ranged = _sought(scope, node, fields[column.word].type)
    scope.checker.need(fn.TableRow(word))
    cells = table.searchable.get(column.word)
    if cells is None:
        hint = "only a column of fixed values can be searched, and not from the table's own cells"
        return scope.fail("not-fixed", f'"{column.word}" cannot be searched', column, hint)
    row = c.op(ops.SEARCH, c.Const((f'"{word}"', column.word, cells, ranged, sought.type)), sought, place=place)
    return scope.call(fn.TableResult(word), [row, c.NULL], table.gives, place)
