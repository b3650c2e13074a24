"""A ruleset's values in its author's own words, which is how exports and the book give them."""

from __future__ import annotations

from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model.rules import Rules, Table


def table_cells(rules: Rules, table: Table, node: Node) -> tuple[list[str], list[list[str]]]:
    """The labels of its columns, and each row's cells, with the defaults of those left out."""
    if table.across:
        return list(table.across.headings), [[cell.strip() for cell in cells] for _, cells in table.rows]
    if table.gives.path[:1] != ("tables",):
        return [], [[cells[0].strip()] for _, cells in table.rows]
    fields = rules.records[table.gives.path].fields
    declared = node.get("columns") or node
    defaults = [written((declared.get(word) or node).get("default")) for word in fields]
    rows = [[*cells, *[""] * (len(fields) - len(cells))] for _, cells in table.rows]
    filled = [[cell.strip() or default for cell, default in zip(row, defaults, strict=True)] for row in rows]
    return [field.about.label for field in fields.values()], filled


def inherited(entries: Node, id: str, key: str) -> Node | None:
    entry = entries.get(id)
    while entry and not entry.get(key):
        entry = entries.get(entry.word("based_on"))
    return entry and entry.get(key)


def written(node: Node | None, nested: bool = False) -> str:
    if isinstance(node, Mapping):
        return "{" + ", ".join(f"{key.text}: {written(value, True)}" for key, value in node.pairs()) + "}"
    if isinstance(node, Sequence):
        items = ", ".join(written(item, True) for item in node.values)
        return f"[{items}]" if nested or not items else items
    return node.text.strip() if isinstance(node, Scalar) else ""
