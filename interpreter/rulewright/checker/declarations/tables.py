"""Tables, with their rows as functions."""

from __future__ import annotations

from rulewright.base.problems import Place
from rulewright.checker import keys, typenames
from rulewright.checker.context import Checker, about, is_set
from rulewright.checker.declarations import records
from rulewright.checker.expressions import lists, scalars
from rulewright.checker.literals import literal
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import Table
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind
from rulewright.values.keys import Keys, Span

Rows = list[tuple[Scalar, Node]]


def declare(checker: Checker, name: Scalar, node: Node) -> None:
    gives = typenames.declared(checker, node.get("gives")) if node.get("gives") else t.TEXT
    if node.get("columns"):
        gives = records.fill(checker, ("tables", name.text), node, "columns")
        if stated := node.get("gives"):
            checker.report("not-allowed", 'a table with "columns" gives a row', stated.place, 'remove "gives"')
    table = Table(about(name, node), gives, node.word("roll"), is_set(node, "overlap"))
    checker.rules.tables[name.text] = table
    written = node.get("rows") or node
    rows = list(written.pairs()) if node.get("rows") else []
    if isinstance(written, Sequence):
        rows = [(Scalar(str(number), row.place), row) for number, row in enumerate(written.values, 1)]
        if keyed := _keyed_items(written):
            hint = 'leave out the "-" before each row'
            checker.report("wrong-shape", "rows with keys of their own are not a list", written.place, hint)
            rows = keyed
    if not rows and not written.broken and node.get("rows"):
        checker.report("missing-key", f'"{name.text}" has no rows', name.place, 'add some under "rows"')
    scope = Scope(checker)
    found, table.key_type = keys.of_rows(scope, name.text, [key for key, _ in rows], table.overlaps)
    if checker.symbols and table.key_type.kind is TypeKind.CHOICE:
        for word, place in (part for key, _ in rows if key.text != "else" for part in key.split(",")):
            checker.define(Sort.MEMBER, word, place)
            checker.define(Sort.MEMBER, word, place, alias=(name.place, word))
    table.keys = found._replace(clamps=node.word("outside") == "clamp")
    table.rows = [(key.text, _as_typed(checker, gives, cell)) for key, cell in rows]
    checker.later(fn.TableRow(name.text), lambda: _define_rows(checker, table, node, rows))
    checker.later(fn.TableLookup(name.text), lambda: _define_lookup(checker, table))
    if roll := node.get("roll"):
        checker.later(fn.TableRoll(name.text), lambda: _define_roll(checker, table, roll, not scope.facts.flawed))


def _keyed_items(written: Sequence) -> Rows:
    """The rows, if every item is like "- 1-3: rain"."""
    rows = [pair for item in written.values for pair in item.pairs()]
    return rows if len(rows) == len(written.values) and all(printed.spans(key.text) for key, _ in rows) else []


def _define_rows(checker: Checker, table: Table, node: Node, rows: Rows) -> None:
    scope = Scope(checker)
    word, row = table.about.id, scope.temporary()
    cells, always = [], []
    for _, cell in rows:
        cells.append(_cell(scope, table.gives, cell))
        always.append(_always_consulted(cells[-1]))
    if all(isinstance(cell, c.Const) for cell in cells):
        body: c.Block = [c.Return(c.op(ops.PART, c.Const(tuple(map(c.value_of, cells))), row))]
    else:
        body = c.switch(row, [[c.Return(cell)] for cell in cells])
    scope.define(fn.TableRow(word), [row], body)
    checker.table_calls[word] = always
    for at, (_, cell) in enumerate(rows if not scope.facts.flawed else ()):
        for column, (part, type) in enumerate(_parts(checker, table.gives, cell)):
            if not isinstance(value_typed := literal(checker.rules, part, type), str):
                table.literals[at, column] = value_typed
    if table.gives.kind is TypeKind.RECORD and not scope.facts.flawed:
        _index_columns(scope, table, node, cells, [cell.place for _, cell in rows])
    scope = Scope(checker)
    key, value = scope.temporary(), scope.temporary()
    fetched = scope.call(fn.TableRow(word), [row], table.gives, table.about.place)._replace(place=None)
    checker.facts[fn.TableResult(word)] = scope.facts
    noted = c.do(ops.NOTE_ROW, c.Const(word), row, key, value)
    steps = [c.do(ops.ENTER, c.Const(table.about)), c.do(ops.NOTE_CALL, c.Const((table.about, "lookup", ())))]
    scope.define(fn.TableResult(word), [row, key], [*steps, c.Assign(value.name, fetched), noted, c.Return(value)])


def _cell(scope: Scope, gives: t.Type, node: Node) -> c.Expr:
    if gives.kind is not TypeKind.RECORD or not isinstance(node, Sequence):
        return scalars.read(scope, node, gives, in_table=True)
    columns = list(scope.rules.records[gives.path].fields)
    if not columns and gives.path[-1] in scope.checker.incomplete:
        return scope.give_up()
    if len(node.values) > len(columns):
        hint = f"the columns are {', '.join(columns)}; quote a cell that has a comma in it"
        return scope.fail("bad-row", "this row has more cells than there are columns", node.place, hint)
    pairs = [(Scalar(name, cell.place), cell) for name, cell in zip(columns, node.values, strict=False)]
    return scalars.record(scope, gives, pairs, node.place, in_table=True, keyed=False)


def _index_columns(scope: Scope, table: Table, node: Node, cells: list[c.Expr], places: list[Place]) -> None:
    for position, column in enumerate(scope.rules.records[table.gives.path].fields):
        parts = [
            cell.args[position]
            if isinstance(cell, c.Op) and cell.operation is ops.TUPLE
            else c.op(ops.PART, cell, c.Const(position))
            for cell in cells
        ]
        if not all(isinstance(part, c.Const) for part in parts):
            continue
        values = table.searchable[column] = tuple(map(c.value_of, parts))
        if roll := node.under("columns", column).get("roll"):
            spans = sorted(Span(v.start, v.stop - 1, row) for row, v in enumerate(values) if isinstance(v, range))
            if not table.overlaps:
                keys.report_overlaps(scope, spans, places)
            thrower = Scope(scope.checker)
            column_keys = Keys(f"{table.about.id}.{column}", tuple(spans), ())
            keys.report_gaps(thrower, column_keys, scalars.read(thrower, roll, t.INT), roll.place)


def _define_lookup(checker: Checker, table: Table) -> None:
    scope = Scope(checker)
    word, key, row = table.about.id, scope.temporary(), scope.temporary()
    scope.call(fn.TableRow(word), [], table.gives, table.about.place)
    value: c.Expr = c.call(fn.TableResult(word), c.op(ops.FIND_ROW, c.Const(table.keys), key), key)
    if table.overlaps:
        found = c.op(ops.FIND_ROWS, c.Const(table.keys), key)
        each = lists.Stream(row, None, lambda body, _: [c.For(row.name, found, body)])
        value = lists.gathered(scope, each, c.call(fn.TableResult(word), row, key), t.UNKNOWN, table.about.place)
    scope.define(fn.TableLookup(word), [key], [c.Return(value)])


def _define_roll(checker: Checker, table: Table, node: Node, keys_are_sound: bool) -> None:
    scope, word = Scope(checker), table.about.id
    key = scalars.read(scope, node, table.key_type if table.key_type != t.UNKNOWN else t.INT)
    if keys_are_sound and not scope.facts.flawed:
        keys.report_gaps(scope, table.keys, key, node.place)
    body: list[c.Stmt] = [
        c.do(ops.ENTER, c.Const(table.about)),
        c.do(ops.NOTE_CALL, c.Const((table.about, "table", ()))),
    ]
    thrown = scope.named(key, body)
    looked_up = scope.call(fn.TableLookup(word), [thrown], table.result, table.about.place)._replace(place=None)
    scope.define(fn.TableRoll(word), [], [*body, c.do(ops.LEAVE), c.Return(looked_up)])


def _always_consulted(cell: c.Expr) -> set[str]:
    """The tables that a cell rolls whatever the dice."""
    if isinstance(cell, c.Op | c.Call):
        own = {cell.key.name} if isinstance(cell, c.Call) and isinstance(cell.key, fn.TableRoll) else set()
        return own.union(*map(_always_consulted, cell.args))
    return set()


def _as_typed(checker: Checker, gives: t.Type, cell: Node) -> tuple[str, ...]:
    def spelled(node: Node | None) -> str:
        if isinstance(node, Mapping):
            return ", ".join(f"{key.text}: {spelled(value)}" for key, value in node.pairs())
        if isinstance(node, Sequence):
            return ", ".join(map(spelled, node.values))
        return node.text if isinstance(node, Scalar) else ""

    return tuple(spelled(part) for part, _ in _parts(checker, gives, cell))


def _parts(checker: Checker, gives: t.Type, cell: Node) -> list[tuple[Node | None, t.Type]]:
    """What a row has in each column, with the column's type."""
    if gives.path[:1] != ("tables",) or isinstance(cell, Scalar):
        return [(cell, gives)]
    columns = checker.rules.records[gives.path].fields
    parts = cell.values if isinstance(cell, Sequence) else map(cell.get, columns)
    return list(zip(parts, (column.type for column in columns.values()), strict=False))
