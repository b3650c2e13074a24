"""A table or a catalog as rows of text, which every format is written from."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.exchange.as_written import inherited, table_cells, written
from rulewright.exchange.lists_in.cells.prerequisites import as_lines
from rulewright.exchange.lists_in.wording.columns import STRUCTURES
from rulewright.exchange.tables_in import rolls
from rulewright.frontend.source.tree import Node
from rulewright.model import printed
from rulewright.model.rules import About, Kind, Rules, Table
from rulewright.values.keys import ENDLESS, Keys

_ENTRY_COLUMNS = ("uses", "requires", "stack", "text", "source", "origin", "secret")


class Sheet(NamedTuple):
    """Each row is a key or an id, then its cells. `columns` is empty for a table with one cell in a row.

    Cells are as typed, so in a table a `${…}` is still worked out, and `$${` is words.
    """

    about: About
    is_table: bool
    columns: list[str]
    rows: list[list[str]]
    roll: str = ""
    overlaps: bool = False
    unwritten: dict[str, list[str]] | None = None  # by entry, the keys that no cell can hold

    @property
    def title(self) -> str:
        return self.about.label if self.is_table else self.about.id

    @property
    def as_list(self) -> Sheet:
        """A catalog's rows are marked as patches, so that its own game takes them back."""
        if self.is_table:
            return self
        return self._replace(columns=[*self.columns, "patch"], rows=[[*row, "yes"] for row in self.rows])

    @property
    def grid(self) -> list[list[str]]:
        """With a header, and with words as people read them."""
        first = (self.roll or rolls.LOOKED_UP) if self.is_table else "id"
        header = [f"{first} {rolls.OVERLAPPING}" if self.overlaps else first, *(self.columns or ["result"])]
        return [header, *([cell.replace("$${", "${") for cell in row] for row in self.rows)]


def of_table(rules: Rules, table: Table, node: Node) -> Sheet:
    """A roll that needs the game is left out. Where the table clamps, its end rows and columns are left open."""
    keys = _keys(table.keys, [key for key, _ in table.rows])
    columns, cells = table_cells(rules, table, node)
    if table.across:
        columns = _keys(table.across.keys, columns)
    roll = table.roll.strip() if rolls.is_dice(table.roll) else ""
    rows = [[key, *row] for key, row in zip(keys, cells, strict=True)]
    return Sheet(table.about, True, columns, rows, roll, table.overlaps)


def _keys(keys: Keys, typed: list[str]) -> list[str]:
    tidied = [rolls.tidy_key(key) if keys.spans else key.strip() for key in typed]
    if keys.clamps and (spans := keys.spans):
        top = max(span.high for span in spans)
        for row in {span.row for span in spans if span.low == spans[0].low or span.high == top}:
            own = [span for span in spans if span.row == row]
            opened = [(-ENDLESS if s.low == spans[0].low else s.low, ENDLESS if s.high == top else s.high) for s in own]
            tidied[row] = ", ".join(_stretch(*span) for span in opened)
    return tidied


def of_catalog(rules: Rules, catalog: Kind, node: Node) -> Sheet:
    """An empty cell is the catalog's default. What an entry is based on is filled in."""
    entries = node.get("entries") or node
    fields = [word for word, field in catalog.fields.items() if field.role == "fixed"]
    words = list(dict.fromkeys([*fields, *_ENTRY_COLUMNS]))
    cells = {id: {word: _cell(word, inherited(entries, id, word)) for word in words} for id in catalog.entries}
    words = [word for word in words if word != "name" and (word in fields or any(row[word] for row in cells.values()))]
    rows = [[e.about.id, e.about.label, *(cells[e.about.id][word] for word in words)] for e in rules.entries(catalog)]
    own = {id: [key for key in STRUCTURES if inherited(entries, id, key)] for id in catalog.entries}
    return Sheet(catalog.about, False, ["name", *words], rows, unwritten={id: keys for id, keys in own.items() if keys})


def _cell(column: str, node: Node | None) -> str:
    """A reason is read back as a template, so the marks that keep its words as words must outlast `grid`."""
    return as_lines(node).replace("$${", "$$${") if node and column == "requires" else written(node)


def _stretch(low: int, high: int) -> str:
    return "else" if (low, high) == (-ENDLESS, ENDLESS) else printed.stretch(low, high)
