"""What a ready-made sheet holds: entries that exist, and those that its row describes, such as its attacks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from rulewright.base.problems import Fault
from rulewright.base.tally import shortened
from rulewright.exchange.lists_in.cells.meanings import Meaning
from rulewright.exchange.lists_in.cells.values import Unfit, Value, is_nothing
from rulewright.exchange.lists_in.entries.drafts import Draft, Drafter, Given, in_words
from rulewright.exchange.lists_in.wording.columns import ITEM, Column
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.source.tree import Mapping, Node, Scalar

_BETWEEN_ITEMS = re.compile(r"[;\n](?![^()]{0,200}\))")


class Holdings:
    """Reads one cell of a sheet's row. `sheets` reads that row, and `entries` reads those of the catalog."""

    def __init__(self, draft: Draft, column: Column, heading: Scalar, sheets: Drafter, entries: Drafter) -> None:
        self._draft, self._column, self._heading, self._sheets, self._entries = draft, column, heading, sheets, entries

    def described(self, node: Node) -> Iterator[tuple[Draft, list[str]]]:
        """Each new entry, with its columns that want a number. The sheet is given all else that the cell says."""
        for item in node.items():
            if isinstance(item, Mapping):
                yield from self._nested(item)
            elif isinstance(item, Cell) and item.problem:
                self._sheets.refuse(self._draft, self._column, item, Unfit())
            elif isinstance(item, Scalar):
                start = 0
                for text in filter(None, map(str.strip, _BETWEEN_ITEMS.split(item.text))):
                    start = item.text.index(text, start)
                    yield from self._item(Cell(text, item.at(start, start + len(text))))
                    start += len(text)

    def hold(self, ids: Value, cell: Node) -> None:
        before = self._draft.given.get(self._column.id)
        held = before.value if before and isinstance(before.value, tuple) else ()
        self._draft.given[self._column.id] = Given(tuple(dict.fromkeys((*held, *ids))), self._heading, cell)

    def _holds_existing(self, cell: Cell) -> bool:
        with suppress(Fault):
            self.hold(self._sheets.reader.values.read(self._column, cell.text, in_blank=True), cell)
            return True
        return False

    def _item(self, cell: Cell) -> Iterator[tuple[Draft, list[str]]]:
        if is_nothing(cell.text) or self._holds_existing(cell):
            return
        item = self._entries.columns.by_id.get(ITEM)
        described = self._entries.reader.read(item, cell.text) if item and item.patterns else None
        if item and isinstance(described, Meaning) and described.values:
            entry = Draft(cell.place)
            self._entries.take(entry, item, self._heading, cell, described)
            yield entry, self._entries.complete(entry)
            return
        found = self._sheets.reader.read(self._column, cell.text)
        if isinstance(described, Meaning) and not (isinstance(found, Meaning) and found.values):
            found = described
        if isinstance(found, Meaning):
            self._sheets.take(self._draft, self._column, self._heading, cell, found)
            return
        if item and described and not found.hint.startswith("did you"):
            summary = f'"{shortened(cell.text)}" neither names nor describes one of the "{self._column.id}"'
            found = Unfit(found.code, summary, f'put ";" between them; besides names, {item.hint}')
        self._sheets.refuse(self._draft, self._column, cell, found)

    def _nested(self, row: Mapping) -> Iterator[tuple[Draft, list[str]]]:
        cells = [(heading, _as_cell(value)) for heading, value in row.pairs() if value.items()]
        self._entries.learn([heading for heading, _ in cells])
        name = self._entries.cell_of("name", cells)
        if len(cells) == 1 and isinstance(name, Cell) and self._holds_existing(name):
            return
        entry = self._entries.draft(cells, row.place)
        numbered = self._entries.complete(entry)
        if not (lacking := self._entries.lacking(entry, numbered)):
            # A namesake with nothing but words would look like the game's entry, and do nothing.
            if entry.given.keys() == {"name", "text"} and isinstance(name, Cell) and self._holds_existing(name):
                self._draft.note(name.text, entry.given["text"].cell)
            else:
                yield entry, numbered
            return
        text = self._entries.cell_of("text", cells)
        self._draft.note(in_words(name) if name and text else self._heading.text, text or row)
        needs = " and ".join(f'"{column.id}"' for column in lacking)
        reason = f'to be one of the "{self._column.id}" it needs {needs}'
        self._sheets.set_aside(self._draft, self._column, self._heading, name or row, reason)


def _as_cell(node: Node) -> Node:
    return Cell(node.text, node.place) if isinstance(node, Scalar) and not isinstance(node, Cell) else node
