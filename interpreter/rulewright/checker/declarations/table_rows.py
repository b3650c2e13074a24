"""A table's rows as they are written: their keys, their cells and their steps."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.checker.context import Checker
from rulewright.checker.literals import literal
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import Table
from rulewright.model.types import TypeKind


class Row(NamedTuple):
    key: Scalar
    cell: Node
    steps: Node | None = None


def read(checker: Checker, table: Table, node: Node) -> list[Row]:
    written = node.get("rows") or node
    pairs = list(written.pairs()) if node.get("rows") else []
    if isinstance(written, Sequence):
        pairs = [(Scalar(str(number), row.place), row) for number, row in enumerate(written.values, 1)]
        if keyed := _keyed_items(written):
            hint = 'leave out the "-" before each row'
            checker.report("wrong-shape", "rows with keys of their own are not a list", written.place, hint)
            pairs = keyed
    if not pairs and not written.broken and node.get("rows"):
        checker.report("missing-key", f'"{table.about.id}" has no rows', table.about.place, 'add some under "rows"')
    rows = [_with_steps(checker, table, key, cell) for key, cell in pairs]
    table.rows = [(row.key.text, tuple(_spelled(part) for part, _ in _parts(checker, table, row.cell))) for row in rows]
    table.steps = {at: "; ".join(map(_spelled, row.steps.items())) for at, row in enumerate(rows) if row.steps}
    return rows


def note_literals(checker: Checker, table: Table, rows: list[Row]) -> None:
    for at, row in enumerate(rows):
        for column, (part, type) in enumerate(_parts(checker, table, row.cell)):
            if not isinstance(value_typed := literal(checker.rules, part, type), str):
                table.literals[at, column] = value_typed


def _keyed_items(written: Sequence) -> list[tuple[Scalar, Node]]:
    """The rows, if every item is like "- 1-3: rain"."""
    rows = [pair for item in written.values for pair in item.pairs()]
    return rows if len(rows) == len(written.values) and all(printed.spans(key.text) for key, _ in rows) else []


def _with_steps(checker: Checker, table: Table, key: Scalar, row: Node) -> Row:
    """Takes a row's steps apart from its cells. Where a column or field is called "steps", that is what is meant."""
    if not isinstance(row, Mapping):
        return Row(key, row)
    gives = table.gives.required
    if gives.kind is TypeKind.RECORD:
        fields = checker.rules.records[gives.path].fields
        if "steps" in fields or "steps" not in row.entries:
            return Row(key, row)
        if gives.path[0] == "tables" or "value" in fields or "value" not in row.entries:
            cells = Mapping({word: pair for word, pair in row.entries.items() if word != "steps"}, row.place)
            steps = _conformed(checker, Mapping({"steps": row.entries["steps"]}, row.place)).get("steps")
            return Row(key, cells, steps)
    elif gives.kind is TypeKind.MAPPING:
        if row.entries.keys() != {"value", "steps"}:  # they may be its own keys
            return Row(key, row)
    elif row.entries.keys().isdisjoint(("text", "value", "steps")):
        return Row(key, row)
    parts = _conformed(checker, row)
    word, other = ("text", "value") if gives == t.TEXT else ("value", "text")
    cell = parts.get(word) or (parts.get(other) if gives == t.TEXT else None)
    if cell is None:
        checker.report("missing-key", f'this row has no "{word}"', row.place, f'write "{{{word}: …, steps: …}}"')
    elif (extra := parts.get(other)) and extra is not cell:
        checker.report("not-allowed", f'this row\'s cell is its "{word}"', extra.place, f'remove "{other}"')
    return Row(key, cell or Node(row.place), parts.get("steps"))


def _conformed(checker: Checker, row: Node) -> Node:
    from rulewright.frontend.source.schema import conform

    repaired, problems = conform(row, "row")
    checker.problems.update(dict.fromkeys(problems))
    return repaired


def _spelled(node: Node | None) -> str:
    if isinstance(node, Mapping):
        return ", ".join(f"{key.text}: {_spelled(value)}" for key, value in node.pairs())
    if isinstance(node, Sequence):
        return ", ".join(map(_spelled, node.values))
    return node.text if isinstance(node, Scalar) else ""


def _parts(checker: Checker, table: Table, cell: Node) -> list[tuple[Node | None, t.Type]]:
    """What a row has in each column, with the column's type."""
    gives = table.gives
    if table.across:
        return [(part, gives.inner) for part in cell.items()]
    if gives.path[:1] != ("tables",) or isinstance(cell, Scalar):
        return [(cell, gives)]
    columns = checker.rules.records[gives.path].fields
    parts = cell.values if isinstance(cell, Sequence) else map(cell.get, columns)
    return list(zip(parts, (column.type for column in columns.values()), strict=False))
