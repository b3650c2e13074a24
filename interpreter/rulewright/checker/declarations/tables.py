"""Tables, with their rows as functions."""

from __future__ import annotations

from rulewright.base.problems import Place
from rulewright.checker import keys, typenames
from rulewright.checker.context import Checker, about, is_set
from rulewright.checker.declarations import procedures, records, table_rows
from rulewright.checker.declarations.table_rows import Row
from rulewright.checker.expressions import lists, lookups, scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import asks, blocks
from rulewright.frontend.source.tree import Node, Scalar, Sequence
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Across, Routine, Table
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind
from rulewright.values.keys import Keys, Span


def declare(checker: Checker, name: Scalar, node: Node) -> None:
    word, gives = name.text, typenames.declared(checker, node.get("gives")) if node.get("gives") else t.TEXT
    if node.get("columns"):
        gives = records.fill(checker, ("tables", word), node, "columns")
        if stated := node.get("gives"):
            checker.report("not-allowed", 'a table with "columns" gives a row', stated.place, 'remove "gives"')
    table = checker.rules.tables[word] = Table(about(name, node), gives, node.word("roll"), is_set(node, "overlap"))
    _declare_across(checker, table, node)
    _declare_params(checker, table, node)
    rows, scope = table_rows.read(checker, table, node), Scope(checker)
    table.keys, table.key_type = _keys(scope, table, node, [row.key for row in rows], "row")
    checker.later(fn.TableRow(word), lambda: _define_rows(checker, table, node, rows))
    checker.later(fn.TableResult(word), lambda: _define_result(checker, table))
    checker.later(fn.TableLookup(word), lambda: _define_lookup(checker, table))
    if table.steps:
        checker.later(fn.TableSteps(word), lambda: _define_steps(checker, table, rows))
    if table.across:
        checker.later(fn.TableCell(word), lambda: _define_cell(checker, table))
    if roll := node.get("roll"):
        checker.later(fn.TableRoll(word), lambda: _define_roll(checker, table, roll, not scope.facts.flawed))
    _declare_offer(checker, table, node)


def _declare_offer(checker: Checker, table: Table, node: Node) -> None:
    if (written := node.get("by") or node.get("group")) is None:
        return
    if not node.get("roll"):
        hint = 'give it a "roll", or look it up in a procedure and offer that'
        checker.report("missing-key", "only a table that is rolled can be offered", written.place, hint)
        return
    offer = table.offer = Routine(table.about, fn.OfferedTable(table.about.id), table.params)
    offer.group, offer.by, offer.gives = node.word("group").strip(), node.word("by", "referee"), table.result
    procedures.vet_subject(checker, offer, node)

    def define() -> None:
        scope, params = _opened(checker, table)
        given = dict(zip(table.params, params, strict=True))
        scope.define(offer.key, params, [c.Return(lookups.roll_with(scope, table, given, table.about.place, []))])
        procedures.define_offers(checker, offer, node)

    checker.later(offer.key, define)


def _keys(scope: Scope, table: Table, node: Node, written: list[Scalar], noun: str) -> tuple[Keys, t.Type]:
    checker = scope.checker
    found, type = keys.of_rows(scope, table.about.id, written, table.overlaps, noun)
    if checker.symbols and type.kind is TypeKind.CHOICE:
        for word, place in (part for key in written if key.text != "else" for part in key.split(",")):
            checker.define(Sort.MEMBER, word, place)
            checker.define(Sort.MEMBER, word, place, alias=(table.about.place, word))
    return found._replace(clamps=node.word("outside") == "clamp"), type


def _declare_across(checker: Checker, table: Table, node: Node) -> None:
    if (written := node.get("across")) is None:
        return
    headings = [key for key in written.items() if isinstance(key, Scalar)]
    if node.get("columns") or table.overlaps:
        other = "overlap" if table.overlaps else "columns"
        checker.report("not-allowed", f'a table has "across" or "{other}", but not both', written.place, "remove one")
    elif not written.items():
        checker.report("missing-key", '"across" lists no columns', written.place, 'write "across: [1, 2, 3-4, 5+]"')
    elif len(headings) == len(written.items()):
        scope = Scope(checker)
        found, type = _keys(scope, table, node, headings, "column")
        if not scope.facts.flawed:
            keys.report_holes(scope, found, written.place)
        table.across, table.gives = Across(found, type, tuple(key.text for key in headings)), t.list_of(table.gives)
        return
    table.gives = t.UNKNOWN


def _declare_params(checker: Checker, table: Table, node: Node) -> None:
    table.params = records.params(checker, node, "params", table.about.id)
    if not table.params:
        return
    table.cells_read_params = True  # until they have been checked
    columns = checker.rules.records[table.gives.path].fields if table.gives.kind is TypeKind.RECORD else {}
    for word in table.params.keys() & columns.keys():
        place, other = table.params[word].about.place, columns[word].about.place
        checker.report("name-taken", f'the table has a column called "{word}"', place, "rename one", other)

    def define() -> None:
        scope, as_a_procedure = Scope(checker), Routine(table.about, fn.Procedure(table.about.id), table.params)
        params, filling = asks.parameters(scope, as_a_procedure, node)
        scope.define(fn.TableParams(table.about.id), params, [*filling, c.Return(c.op(ops.TUPLE, *params))])

    checker.later(fn.TableParams(table.about.id), define)


def _opened(checker: Checker, table: Table, changeable: str = "") -> tuple[Scope, list[c.Local]]:
    """A scope for one of the table's functions, with its parameters."""
    scope = Scope(checker)
    params = [scope.declare(word, param.type, changeable) for word, param in table.params.items()]
    for local, param in zip(params, table.params.values(), strict=True):
        checker.define(Sort.PARAMETER, param.about.id, param.about.place, local.name)
    return scope, params


def _define_rows(checker: Checker, table: Table, node: Node, rows: list[Row]) -> None:
    scope, params = _opened(checker, table)
    word, row = table.about.id, scope.temporary()
    if across := table.across:
        grid = [_cells_across(scope, across, table.gives.inner, each.cell) for each in rows]
        scope.define(fn.TableCells(word), [row, *params], _picking(row, [cell for cells in grid for cell in cells]))
        places = ([each.cell.place] * len(across.headings) for each in rows)
        cells = [lists.literal(scope, *pair, table.gives.inner) for pair in zip(grid, places, strict=True)]
    else:
        cells = [_cell(scope, table.gives, each.cell) for each in rows]
        checker.table_calls[word] = list(map(_always_consulted, cells))
    scope.define(fn.TableRow(word), [row, *params], _picking(row, cells))
    if names := {param.name for param in params}:
        table.cells_read_params = any(isinstance(part, c.Local) and part.name in names for part in c.walk(*cells))
    if not scope.facts.flawed:
        table_rows.note_literals(checker, table, rows)
    if table.gives.kind is TypeKind.RECORD and not scope.facts.flawed:
        _index_columns(scope, table, node, cells, [each.cell.place for each in rows])


def _picking(position: c.Local, cells: list[c.Expr]) -> c.Block:
    """Works out and returns just the cell at that position."""
    if all(isinstance(cell, c.Const) for cell in cells):
        return [c.Return(c.op(ops.PART, c.Const(tuple(map(c.value_of, cells))), position))]
    return c.switch(position, [[c.Return(cell)] for cell in cells])


def _cells_across(scope: Scope, across: Across, type: t.Type, node: Node) -> list[c.Expr]:
    width = len(across.headings)
    if isinstance(node, Sequence) and len(node.values) == width:
        return [scalars.read(scope, cell, type, in_table=True) for cell in node.values]
    if not node.broken:
        hint = f"write one cell for each of {', '.join(across.headings)}, between [ and ]; quote one that has a comma"
        summary = f'this row has {len(node.items())} cell(s), but "across" has {width}'
        scope.fail("bad-row", summary if isinstance(node, Sequence) else "this row must be a list", node.place, hint)
    return [scope.give_up()] * width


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


def _define_steps(checker: Checker, table: Table, rows: list[Row]) -> None:
    scope, params = _opened(checker, table, "name")
    scope.title, scope.gives, scope.result = f"table {table.about.id}", t.NOTHING, c.NULL
    row, bodies = scope.temporary(), []
    for each in rows:
        scope.known = {}
        bodies.append(blocks.block(scope, each.steps, f'row "{each.key.text}" in'))
    scope.define(fn.TableSteps(table.about.id), [row, *params], [*c.switch(row, bodies), c.Return(c.NULL)])


def _consulting(scope: Scope, table: Table, row: c.Expr, key: c.Expr, fetched: c.Expr) -> list[c.Stmt]:
    """Fetches the value, tells of it, runs the row's steps, and then returns the value."""
    word, value = table.about.id, scope.temporary()
    body = [c.do(ops.ENTER, c.Const(table.about)), c.do(ops.NOTE_CALL, c.Const((table.about, "lookup", ())))]
    body += [c.Assign(value.name, fetched), c.do(ops.NOTE_ROW, c.Const(word), row, key, value)]
    if table.steps:
        body.append(c.Assign("", _calling(scope, table, fn.TableSteps, t.NOTHING, row)))
    return [*body, c.Return(value)]


def _calling(scope: Scope, table: Table, sort: type[fn.TableRule], gives: t.Type, *args: c.Expr) -> c.Call:
    """From one of the table's functions to another, with no place, so that a fault is shown where it was consulted."""
    params = (scope.names[word] for word in table.params)
    return scope.call(sort(table.about.id), [*args, *params], gives, table.about.place)._replace(place=None)


def _define_result(checker: Checker, table: Table) -> None:
    scope, params = _opened(checker, table)
    row, key = scope.temporary(), scope.temporary()
    body = _consulting(scope, table, row, key, _calling(scope, table, fn.TableRow, table.gives, row))
    scope.define(fn.TableResult(table.about.id), [row, key, *params], body)


def _define_lookup(checker: Checker, table: Table) -> None:
    scope, params = _opened(checker, table)
    key, row = scope.temporary(), scope.temporary()
    value: c.Expr
    if table.overlaps:
        found = c.op(ops.FIND_ROWS, c.Const(table.keys), key)
        each = lists.Stream(row, None, lambda body, _: [c.For(row.name, found, body)])
        result = _calling(scope, table, fn.TableResult, t.UNKNOWN, row, key)
        value = lists.gathered(scope, each, result, t.UNKNOWN, table.about.place)
    else:
        value = _calling(scope, table, fn.TableResult, t.UNKNOWN, c.op(ops.FIND_ROW, c.Const(table.keys), key), key)
    scope.define(fn.TableLookup(table.about.id), [key, *params], [c.Return(value)])


def _define_cell(checker: Checker, table: Table) -> None:
    assert table.across
    scope, params = _opened(checker, table)
    word, key, column_key, body = table.about.id, scope.temporary(), scope.temporary(), list[c.Stmt]()
    row = scope.named(c.op(ops.FIND_ROW, c.Const(table.keys), key), body)
    column = scope.named(c.op(ops.FIND_ROW, c.Const(table.across.keys), column_key), body)
    position = c.op(ops.ADD, c.op(ops.MULTIPLY, row, c.Const(len(table.across.headings))), column)
    scope.call(fn.TableRow(word), [], table.gives, table.about.place)  # the cells are checked with the rows
    fetched = _calling(scope, table, fn.TableCells, table.gives.inner, position)
    body += _consulting(scope, table, row, c.op(ops.TUPLE, key, column_key), fetched)
    scope.define(fn.TableCell(word), [key, column_key, *params], body)


def _define_roll(checker: Checker, table: Table, node: Node, keys_are_sound: bool) -> None:
    scope, params = _opened(checker, table)
    key = scalars.read(scope, node, table.key_type if table.key_type != t.UNKNOWN else t.INT)
    if keys_are_sound and not scope.facts.flawed:
        keys.report_gaps(scope, table.keys, key, node.place)
    body: list[c.Stmt] = [
        c.do(ops.ENTER, c.Const(table.about)),
        c.do(ops.NOTE_CALL, c.Const((table.about, "table", tuple(table.params.values()))), *params),
    ]
    looked_up = _calling(scope, table, fn.TableLookup, table.result, scope.named(key, body))
    scope.define(fn.TableRoll(table.about.id), params, [*body, c.do(ops.LEAVE), c.Return(looked_up)])


def _always_consulted(cell: c.Expr) -> set[str]:
    """The tables that a cell rolls whatever the dice."""
    if isinstance(cell, c.Op | c.Call):
        own = {cell.key.name} if isinstance(cell, c.Call) and isinstance(cell.key, fn.TableRoll) else set()
        return own.union(*map(_always_consulted, cell.args))
    return set()
