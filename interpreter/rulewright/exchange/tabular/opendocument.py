"""The visible sheets of an .ods spreadsheet, by OpenDocument 1.3, giving the cells that an .xlsx workbook would."""

from __future__ import annotations

import re
from io import BytesIO
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

from rulewright.base.limits import CELLS, FILE_SIZE
from rulewright.base.problems import Error, Place, Problem
from rulewright.exchange.tabular.cells import (
    Cell,
    Grid,
    date_problem,
    failure_problem,
    is_failure,
    tidy,
    unit_problem,
    unworked_problem,
)

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAWING, _DR3D = (
    f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0 "
    for name in ("office", "table", "text", "style", "drawing", "dr3d")
)
_CALC_TYPE = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0 value-type"
_SHEET, _ROW, _CELL, _COVERED = (_TABLE + name for name in ("table", "table-row", "table-cell", "covered-table-cell"))
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
# These hold text, or even tables, that no cell shows: comments, drawings, old versions and caches.
_UNSHOWN = (
    *(_DRAWING, _DR3D, f"{_OFFICE}annotation", f"{_TEXT}note", f"{_TEXT}ruby-text"),
    *(f"{_TABLE}tracked-changes", f"{_TABLE}dde-links", f"{_TABLE}content-validations"),
)
_UNIT = re.compile(r"[0-9][\s-]*([^\W\d_][^0-9]*)$")
_Attributes = dict[str, str]


def read(file: str, data: bytes, warnings: list[Problem]) -> list[Grid]:
    reader, parser = _Reader(file), ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = reader.characters, _refuse_entities
    try:
        with ZipFile(BytesIO(data)) as archive:
            if (size := sum(member.file_size for member in archive.infolist())) > FILE_SIZE.most:
                raise Error([FILE_SIZE.fault(f"this workbook unpacks to {size:,}").at(Place(file))])
            with archive.open("content.xml") as xml:
                parser.Parse(xml.read(FILE_SIZE.most), True)
    except Error:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile or the XML parser
        reader.is_spreadsheet = False
    if not reader.is_spreadsheet:
        hint = "open it in your spreadsheet program, and save it as .ods or CSV, with no password"
        raise Error([Problem("bad-workbook", "this is not a sound .ods spreadsheet", Place(file), hint)])
    warnings += reader.units.values()
    return [grid for grid in reader.grids if grid.rows]


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("a document type can declare entities, which unpack past any limit")


class _Reader:
    """Follows the XML's events. Sheets end in a million empty rows and columns, so those are only counted."""

    def __init__(self, file: str) -> None:
        self.file, self.grids, self.is_spreadsheet = file, list[Grid](), False
        self.units: dict[tuple[str, int], Problem] = {}  # by sheet and column
        self._style, self._hidden_styles = "", set[str]()
        self._skipped = self._cells = self._letters = 0
        self._row = self._column = self._repeats = 0
        self._filled: list[tuple[int, str, _Attributes]] = []  # of this row: a column, its text, its attributes
        self._merged: dict[int, tuple[int, Cell]] = {}  # by column: the last row that a cell speaks for
        self._cell: _Attributes | None = None
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = False

    def start(self, tag: str, attributes: _Attributes) -> None:
        if self._skipped or tag.startswith(_UNSHOWN):
            self._skipped += 1
        elif self._cell is not None:
            self._start_in_cell(tag, attributes)
        elif tag == _CELL:
            self._cell, self._paragraphs = attributes, []
        elif tag == _COVERED:  # it may still hold what it did before the merge, which nobody sees
            self._column += _count(attributes, "number-columns-repeated")
            self._skipped = 1
        elif tag == _ROW:
            self._column, self._filled, self._repeats = 0, [], _count(attributes, "number-rows-repeated")
        elif tag == _SHEET and attributes.get(f"{_TABLE}style-name") in self._hidden_styles:
            self._skipped = 1
        elif tag == _SHEET:
            self.grids.append(Grid(attributes.get(f"{_TABLE}name", ""), []))
            self._row, self._merged = 0, {}
        elif tag == f"{_TABLE}scenario":  # it makes its table no sheet, but other values for the one before
            self.grids.pop()
            self._skipped = 2
        elif tag == f"{_STYLE}style":
            self._style = attributes.get(f"{_STYLE}name", "")
        elif tag == f"{_STYLE}table-properties" and attributes.get(f"{_TABLE}display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == f"{_OFFICE}spreadsheet":
            self.is_spreadsheet = True

    def _start_in_cell(self, tag: str, attributes: _Attributes) -> None:
        if tag in _PARAGRAPHS:
            self._paragraphs.append([])
            self._in_paragraph = True
        elif tag in _SPACES and self._in_paragraph:
            count = max(0, int(attributes.get(f"{_TEXT}c", 1)))
            self._spend(letters=count)
            self._paragraphs[-1].append(_SPACES[tag] * count)
        elif tag == _SHEET:
            self._skipped = 1

    def characters(self, text: str) -> None:
        """The standard has white space collapsed, but LibreOffice shows it as it stands, line breaks and all."""
        if self._in_paragraph and not self._skipped:
            self._paragraphs[-1].append(text)

    def end(self, tag: str) -> None:
        if self._skipped:
            self._skipped -= 1
        elif tag in _PARAGRAPHS:
            self._in_paragraph = False
        elif tag == _CELL and self._cell is not None:
            self._end_cell(self._cell)
            self._cell = None
        elif tag == _ROW:
            if self._filled:
                letters = sum(len(text) for _, text, _ in self._filled)
                self._spend(self._repeats * self._filled[-1][0], self._repeats * letters)
                self.grids[-1].rows.extend(self._cells_of(self._row + n + 1) for n in range(self._repeats))
            self._row += self._repeats

    def _end_cell(self, attributes: _Attributes) -> None:
        shown = tidy("\n".join(map("".join, self._paragraphs)))
        text, repeats = _value(attributes, shown), _count(attributes, "number-columns-repeated")
        is_formula = f"{_TABLE}formula" in attributes
        if is_formula and is_failure(shown):  # only LibreOffice marks these, and others give them the value 0
            text, attributes = shown, attributes | {_CALC_TYPE: "error"}
        elif is_formula and not (text or self._paragraphs) and _type(attributes) != "string":
            text, attributes = "=", {_CALC_TYPE: "unworked"}
        elif _type(attributes) == "float" and text != shown and (unit := _UNIT.search(shown)):
            place = self._place(self._row + 1, self._column + 1, shown)
            self.units.setdefault((self.grids[-1].name, self._column), unit_problem(unit[1], place))
        if text:
            if self._column + repeats > CELLS.most:
                self._spend(cells=self._column + repeats)
            self._filled += [(self._column + n + 1, text, attributes) for n in range(repeats)]
        self._column += repeats

    def _cells_of(self, row: int) -> list[Cell]:
        self._merged = {column: merged for column, merged in self._merged.items() if merged[0] >= row}
        width = max([self._filled[-1][0], *self._merged])
        self._spend(cells=width - self._filled[-1][0])
        cells = {column: cell for column, (_, cell) in self._merged.items()}
        for column, text, attributes in self._filled:
            place = self._place(row, column, text)
            cells[column] = Cell(text, place, _problem(attributes, text, place))
            if (rows := _count(attributes, "number-rows-spanned")) > 1:
                self._merged[column] = row + rows - 1, cells[column]
        return [cells.get(column) or Cell("", self._place(row, column, "")) for column in range(1, width + 1)]

    def _place(self, row: int, column: int, text: str) -> Place:
        name = f"{self.grids[-1].name}!{_letters(column)}{row}"
        return Place(self.file, row, column, 1, text.replace("\n", " "), name)

    def _spend(self, cells: int = 0, letters: int = 0) -> None:
        """What is repeated counts each time."""
        self._cells, self._letters = self._cells + cells, self._letters + letters
        for limit, spent in ((CELLS, self._cells), (FILE_SIZE, self._letters)):
            if spent > limit.most:
                raise Error([limit.fault().at(Place(self.file))])


def _count(attributes: _Attributes, name: str) -> int:
    return max(1, int(attributes.get(_TABLE + name, 1)))


def _type(attributes: _Attributes) -> str:
    return attributes.get(_CALC_TYPE) or attributes.get(f"{_OFFICE}value-type", "")


def _value(attributes: _Attributes, shown: str) -> str:
    """A number is taken from its value, since what is `shown` is rounded, and spelled in its author's language."""
    match kind := _type(attributes):
        case "float" | "currency" | "percentage" if f"{_OFFICE}value" in attributes:
            number = float(attributes[f"{_OFFICE}value"])
            if kind == "percentage":
                return f"{number * 100:.15g}%"
            digits = f"{number:.15g}"
            return shown if shown.isdecimal() and shown == digits.zfill(len(shown)) else digits  # 00 stays 00
        case "boolean":
            return attributes.get(f"{_OFFICE}boolean-value", shown)
        case "date" | "time":
            return shown or attributes.get(f"{_OFFICE}{kind}-value", "")
        case "string":
            return tidy(attributes.get(f"{_OFFICE}string-value", "")) or shown
    return shown


def _problem(attributes: _Attributes, text: str, place: Place) -> Problem | None:
    match _type(attributes):
        case "date" | "time":
            return date_problem(text, place)
        case "error":
            return failure_problem(text, place)
        case "unworked":
            return unworked_problem(place)
    return None


def _letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)
