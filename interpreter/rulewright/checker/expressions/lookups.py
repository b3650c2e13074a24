"""Consulting a table, and searching a table or a catalog by a column."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.base.problems import Place, some_of, suggest
from rulewright.checker.expressions import binding, coercion, expression, lists, names
from rulewright.checker.scope import BAD, Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Kind, Table
from rulewright.model.types import TypeKind
from rulewright.values.keys import ENDLESS, Keys, Span


def consult(scope: Scope, table: Table, node: n.Call) -> c.Expr:
    """Keys have no names, unlike the table's parameters and a column to search."""
    word, place, body = table.about.id, scope.at(node), list[c.Stmt]()
    columns = scope.rules.records[table.gives.path].fields if table.gives.kind is TypeKind.RECORD else {}
    given = tuple(each for each in node.arguments if table.params and each.name and each.name.word not in columns)
    sought = [each for each in node.arguments if each not in given]
    if not given and (missing := [name for name, param in table.params.items() if param.required]):
        first = "" if table.roll else f"{some_key(table)}, "
        hint = f"give each by its name, as in {word}({first}{'=…, '.join(missing)}=…)"
        return scope.fail("missing-argument", f'"{word}" needs {", ".join(missing)}', node, hint)
    key: fn.Key
    gives, has_two_keys = table.result, len(sought) == 2 and not any(each.name for each in sought)
    match sought:
        case [] if table.roll:
            key, args = fn.TableRoll(word), []
        case []:
            hint = f'look it up, as in {word}({some_key(table)}{", 2" if table.across else ""}), or give it a "roll"'
            return scope.fail("missing-argument", f'"{word}" has no roll of its own', node, hint)
        case [n.Argument(name=n.Name() as column, value=value)]:
            key, args = fn.TableResult(word), [_search_table(scope, table, column, value, place), c.NULL]
            gives = t.UNKNOWN if args[0] is BAD else table.gives
        case [row]:
            key, args = fn.TableLookup(word), [_key(scope, table, table.keys, table.key_type, row.value)]
        case [row, across] if has_two_keys and table.across:
            key, gives = fn.TableCell(word), table.gives.inner
            args = [_key(scope, table, table.keys, table.key_type, row.value)]
            args.append(_key(scope, table, table.across.keys, table.across.type, across.value))
        case [row, across] if has_two_keys and table.gives.kind is TypeKind.LIST and not table.overlaps:
            whole = consult(scope, table, node._replace(arguments=(row, *given)))
            return _by_position(scope, table, whole, across.value, place)
        case _ if table.gives == t.UNKNOWN:
            return scope.give_up()
        case _ if table.across:
            return scope.fail("bad-arguments", "this table is looked up by two values", node, f"as in {word}(7, 2)")
        case _:
            hint = f"as in {word}(7)" + ('; for two, give it "across"' if has_two_keys else "")
            return scope.fail("bad-arguments", "a table is looked up by one value", node, hint)
    if table.params:
        args = [scope.named(arg, body) for arg in args]
        values = binding.bind(scope, table.params, given, f'"{word}"', place, body)
        args += _filled(scope, table, values, place, body)
    return binding.after(body, scope.call(key, args, gives, place))


def roll_with(scope: Scope, table: Table, values: Mapping[str, c.Expr], place: Place, body: list[c.Stmt]) -> c.Expr:
    """Rolls on a table, given the values of its parameters."""
    args = _filled(scope, table, values, place, body) if table.params else []
    return binding.after(body, scope.call(fn.TableRoll(table.about.id), args, table.result, place))


def some_key(table: Table) -> str:
    """A key to show in a hint."""
    return names.written(str(table.keys.words[0][0])) if table.keys.words else "7"


def _filled(scope: Scope, table: Table, values: Mapping[str, c.Expr], place: Place, body: list[c.Stmt]) -> list[c.Expr]:
    """A value for each parameter, with defaults for those that are left out."""
    passed = [values.get(name, c.MISSING) for name in table.params]
    filled = scope.named(scope.call(fn.TableParams(table.about.id), passed, t.UNKNOWN, place), body)
    return [c.op(ops.PART, filled, c.Const(at), type=param.type) for at, param in enumerate(table.params.values())]


def all_rows(scope: Scope, table: Table, place: Place) -> c.Expr:
    word, row = table.about.id, scope.temporary()
    every = lists.Stream(row, None, lambda body, _: [c.For(row.name, c.Const(range(len(table.rows))), body, place)])
    cell = scope.call(fn.TableRow(word), [row, *(c.NULL for _ in table.params)], table.gives, place)
    if table.cells_read_params:
        summary = f'the cells of "{word}" use its parameters, so its rows cannot be listed'
        return scope.fail(
            "missing-argument", summary, place, f"look each one up, as in {word}(7, {next(iter(table.params))}=…)"
        )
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


def _by_position(scope: Scope, table: Table, row: c.Expr, node: n.Expression, place: Place) -> c.Expr:
    """Rows that are lists have columns 1, 2, 3 and so on, though no `across` says so."""
    body: list[c.Stmt] = []
    row = scope.named(row, body)
    column = scope.named(expression.expect(scope, node, t.INT), body)
    from_one = Keys(table.about.id, (Span(1, ENDLESS, 0),), (), noun="column")
    body.append(c.Assign("", c.op(ops.FIND_ROW, c.Const(from_one), column, place=place), place))
    position = c.op(ops.SUBTRACT, column, c.Const(1))
    return binding.after(body, c.op(ops.ITEM, row, position, type=table.gives.inner, place=place))


def _key(scope: Scope, table: Table, keys: Keys, type: t.Type, node: n.Expression) -> c.Expr:
    key = expression.value(scope, node, type)
    if type.kind is not TypeKind.CHOICE:
        return coercion.coerce(scope, key, type, node)
    if key.type == t.BOOL or key.type.kind in (TypeKind.ENTRY, TypeKind.HOLDING):
        words = c.Choose(key, c.Const("true"), c.Const("false"), t.TEXT)
        entry = coercion.convert(scope, key, t.ENTRY, node)
        if entry and (symbols := scope.checker.symbols):
            for about in (scope.rules.kinds[index].about for index in scope.rules.family(entry.type)):
                symbols.imply((table.about.place, about.id), about.place)
        return c.op(ops.DESCRIBED, entry, c.Const("id"), type=t.TEXT) if entry else words
    lenient = keys.otherwise >= 0 or (key.type == t.TEXT and not isinstance(key, c.Const))
    return coercion.coerce(scope, key, t.TEXT if lenient else type, node)


def _sought(scope: Scope, node: n.Expression, column: t.Type) -> tuple[c.Expr, bool]:
    """A column of ranges is searched for a number inside them."""
    ranged = column.required == t.RANGE
    return expression.expect(scope, node, t.INT if ranged else column), ranged


def _search_table(scope: Scope, table: Table, column: n.Name, node: n.Expression, place: Place) -> c.Expr:
    """Gives the position of the row."""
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
    return c.op(ops.SEARCH, c.Const((f'"{word}"', column.word, cells, ranged, sought.type)), sought, place=place)
