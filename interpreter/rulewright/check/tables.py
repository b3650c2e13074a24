"""Tables: their rows as functions, and the ways to consult them."""

from __future__ import annotations

from rulewright.check import calls, expressions, keys, lists, records, scalars, typenames
from rulewright.check.checker import Checker, about, is_set
from rulewright.check.scope import Scope
from rulewright.model import code as c
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import Kind, Table
from rulewright.problems import Place, some_of, suggest
from rulewright.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.syntax import nodes as n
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
    table.keys = found._replace(clamps=node.word("outside") == "clamp")
    table.rows = [(key.text, _as_typed(checker, gives, cell)) for key, cell in rows]
    checker.later(("row", name.text), lambda: _define_rows(checker, table, node, rows))
    checker.later(("table", name.text), lambda: _define_lookup(checker, table))
    if roll := node.get("roll"):
        checker.later(("rolled", name.text), lambda: _define_roll(checker, table, roll, not scope.facts.flawed))


def consult(scope: Scope, table: Table, node: n.Call) -> c.Expr:
    word, place = table.about.id, scope.at(node)
    if len(node.arguments) > 1:
        return scope.fail("bad-arguments", "a table is looked up by one value", node, f"as in {word}(7)")
    if not node.arguments:
        if not table.roll:
            hint = f'look it up, as in {word}(7), or give it a "roll"'
            return scope.fail("missing-argument", f'"{word}" has no roll of its own', node, hint)
        return scope.call(("rolled", word), [], _result(table), place)
    column, argument = node.arguments[0]
    if column:
        return _search_table(scope, table, column, argument, place)
    return scope.call(("table", word), [_key(scope, table, argument)], _result(table), place)


def all_rows(scope: Scope, table: Table, place: Place) -> c.Expr:
    row = c.temporary()
    every = lists.Stream(row, None, lambda body, _: [c.For(row.name, c.Const(range(len(table.rows))), body, place)])
    cell = scope.call(("row", table.about.id), [row], table.gives, place)
    return lists.gathered(every, cell, t.list_of(table.gives), place)


def search_catalog(scope: Scope, catalog: Kind, node: n.Call) -> c.Expr:
    word = catalog.about.id
    fields = [name for name, field in catalog.fields.items() if field.role == "fixed"]
    column = node.arguments[0].name if len(node.arguments) == 1 else None
    if column is None:
        hint = f"as in {word}({fields[0] if fields else 'FIELD'}=7); pick({word}) takes any entry"
        return scope.fail("bad-arguments", "a catalog is searched by one of its fields", node, hint)
    if not calls.accepts(scope, fields, column.word, scope.at(column), f'"{word}"', "field"):
        return scope.give_up()
    field = catalog.fields[column.word]
    sought, ranged = _sought(scope, node.arguments[0].value, field.type)
    key = ("search", field.tag, ranged, sought.type)
    return c.call(key, sought, type=t.Type("entry", (word,)), place=scope.at(node))


def _keyed_items(written: Sequence) -> Rows:
    """The rows, if every item is like "- 1-3: rain"."""
    rows = [pair for item in written.values for pair in item.pairs()]
    return rows if len(rows) == len(written.values) and all(printed.spans(key.text) for key, _ in rows) else []


def _result(table: Table) -> t.Type:
    return t.list_of(table.gives) if table.overlaps else table.gives


def _key(scope: Scope, table: Table, node: n.Expression) -> c.Expr:
    key = expressions.value(scope, node, table.key_type)
    if table.key_type.kind != "choice":
        return expressions.coerce(scope, key, table.key_type, node)
    if key.type == t.BOOL or key.type.kind in ("entry", "holding"):
        words = c.Choose(key, c.Const("true"), c.Const("false"), t.TEXT)
        entry = expressions.convert(scope, key, t.ENTRY, node)
        return c.op("described", entry, c.Const("id"), type=t.TEXT) if entry else words
    lenient = table.keys.otherwise >= 0 or (key.type == t.TEXT and not isinstance(key, c.Const))
    return expressions.coerce(scope, key, t.TEXT if lenient else table.key_type, node)


def _sought(scope: Scope, node: n.Expression, column: t.Type) -> tuple[c.Expr, bool]:
    """A column of ranges is searched for a number inside them."""
    ranged = column.required == t.RANGE
    return expressions.expect(scope, node, t.INT if ranged else column), ranged


def _search_table(scope: Scope, table: Table, column: n.Name, node: n.Expression, place: Place) -> c.Expr:
    word = table.about.id
    record = scope.rules.records.get(table.gives.path) if table.gives.kind == "record" else None
    fields = record.fields if record else {}
    if column.word not in fields:
        by_key = f"look it up without a name, as in {word}(7)"
        hint = suggest(column.word, fields, f"{by_key}, or search by one of {some_of(fields)}" if fields else by_key)
        return scope.fail("unknown-field", f'"{word}" has no column "{column.word}"', column, hint)
    sought, ranged = _sought(scope, node, fields[column.word].type)
    scope.checker.need(("row", word))
    cells = table.searchable.get(column.word)
    if cells is None:
        hint = "only a column of fixed values can be searched, and not from the table's own cells"
        return scope.fail("not-fixed", f'"{column.word}" cannot be searched', column, hint)
    row = c.op("search", c.Const((f'"{word}"', column.word, cells, ranged, sought.type)), sought, place=place)
    return scope.call(("looked up", word), [row, c.NULL], table.gives, place)


def _define_rows(checker: Checker, table: Table, node: Node, rows: Rows) -> None:
    scope, word, row = Scope(checker), table.about.id, c.temporary()
    cells, always = [], []
    for _, cell in rows:
        cells.append(_cell(scope, table.gives, cell))
        always.append(_always_consulted(cells[-1]))
    if all(isinstance(cell, c.Const) for cell in cells):
        body: c.Block = [c.Return(c.op("part", c.Const(tuple(map(c.value_of, cells))), row))]
    else:
        body = c.switch(row, [[c.Return(cell)] for cell in cells])
    scope.define(("row", word), [row], body)
    checker.table_calls[word] = always
    if table.gives.kind == "record" and not scope.facts.flawed:
        _index_columns(scope, table, node, cells, [cell.place for _, cell in rows])
    scope, key, value = Scope(checker), c.temporary(), c.temporary()
    fetched = scope.call(("row", word), [row], table.gives, table.about.place)._replace(place=None)
    checker.facts["looked up", word] = scope.facts
    noted = c.do("note_row", c.Const(word), row, key, value)
    steps = [c.do("enter", c.Const(table.about)), c.do("note_call", c.Const((table.about, "lookup", ())))]
    scope.define(("looked up", word), [row, key], [*steps, c.Assign(value.name, fetched), noted, c.Return(value)])


def _cell(scope: Scope, gives: t.Type, node: Node) -> c.Expr:
    if gives.kind != "record" or not isinstance(node, Sequence):
        return scalars.read(scope, node, gives, in_table=True)
    columns = list(scope.rules.records[gives.path].fields)
    if not columns and gives.path[-1] in scope.checker.incomplete:
        return scope.give_up()
    if len(node.values) > len(columns):
        hint = f"the columns are {', '.join(columns)}; quote a cell that has a comma in it"
        return scope.fail("bad-row", "this row has more cells than there are columns", node.place, hint)
    pairs = [(Scalar(name, cell.place), cell) for name, cell in zip(columns, node.values, strict=False)]
    return scalars.record(scope, gives, pairs, node.place, in_table=True)


def _index_columns(scope: Scope, table: Table, node: Node, cells: list[c.Expr], places: list[Place]) -> None:
    for position, column in enumerate(scope.rules.records[table.gives.path].fields):
        parts = [
            cell.args[position]
            if isinstance(cell, c.Op) and cell.name == "tuple"
            else c.op("part", cell, c.Const(position))
            for cell in cells
        ]
        if not all(isinstance(part, c.Const) for part in parts):
            continue
        values = table.searchable[column] = tuple(map(c.value_of, parts))
        declared = (node.get("columns") or node).get(column)
        if declared and (roll := declared.get("roll")):
            spans = sorted(Span(v.start, v.stop - 1, row) for row, v in enumerate(values) if isinstance(v, range))
            if not table.overlaps:
                keys.report_overlaps(scope, spans, places)
            thrower = Scope(scope.checker)
            column_keys = Keys(f"{table.about.id}.{column}", tuple(spans), ())
            keys.report_gaps(thrower, column_keys, scalars.read(thrower, roll, t.INT), roll.place)


def _define_lookup(checker: Checker, table: Table) -> None:
    scope, word, key, row = Scope(checker), table.about.id, c.temporary(), c.temporary()
    scope.call(("row", word), [], table.gives, table.about.place)
    value: c.Expr = c.call(("looked up", word), c.op("find_row", c.Const(table.keys), key), key)
    if table.overlaps:
        found = c.op("find_rows", c.Const(table.keys), key)
        each = lists.Stream(row, None, lambda body, _: [c.For(row.name, found, body)])
        value = lists.gathered(each, c.call(("looked up", word), row, key), t.UNKNOWN, table.about.place)
    scope.define(("table", word), [key], [c.Return(value)])


def _define_roll(checker: Checker, table: Table, node: Node, keys_are_sound: bool) -> None:
    scope, word = Scope(checker), table.about.id
    key = scalars.read(scope, node, table.key_type if table.key_type != t.UNKNOWN else t.INT)
    if keys_are_sound and not scope.facts.flawed:
        keys.report_gaps(scope, table.keys, key, node.place)
    body: list[c.Stmt] = [
        c.do("enter", c.Const(table.about)),
        c.do("note_call", c.Const((table.about, "table", ()))),
    ]
    thrown = c.named(key, body)
    looked_up = scope.call(("table", word), [thrown], table.gives, table.about.place)._replace(place=None)
    scope.define(("rolled", word), [], [*body, c.do("leave"), c.Return(looked_up)])


def _always_consulted(cell: c.Expr) -> set[str]:
    """The tables that a cell rolls whatever the dice."""
    if isinstance(cell, c.Op | c.Call):
        own = {cell.key[1]} if isinstance(cell, c.Call) and cell.key[0] == "rolled" else set()
        return own.union(*map(_always_consulted, cell.args))
    return set()


def _as_typed(checker: Checker, gives: t.Type, cell: Node) -> tuple[str, ...]:
    def spelled(node: Node | None) -> str:
        if isinstance(node, Mapping):
            return ", ".join(f"{key.text}: {spelled(value)}" for key, value in node.pairs())
        if isinstance(node, Sequence):
            return ", ".join(map(spelled, node.values))
        return node.text if isinstance(node, Scalar) else ""

    if gives.path[:1] != ("tables",) or isinstance(cell, Scalar):
        return (spelled(cell),)
    columns = checker.rules.records[gives.path].fields
    return tuple(map(spelled, cell.values if isinstance(cell, Sequence) else map(cell.get, columns)))
