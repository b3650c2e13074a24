"""The visible sheets of an .xlsx workbook, as the text that each cell shows."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple, Protocol, cast
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl.cell.read_only import EmptyCell, ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from rulewright.base.limits import CELLS, FILE_SIZE
from rulewright.base.problems import Error, Place, Problem
from rulewright.exchange.tabular.cells import (
    Cell,
    Grid,
    date_problem,
    failure_problem,
    tidy,
    unit_problem,
    unworked_problem,
)
from rulewright.exchange.tabular.xstring import unescaped

# In its fast mode openpyxl tells of neither of these, and both would pass for empty cells.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_NO_RESULT = re.compile(rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>')
_LAST_ROW = 2**20
# In a number's format: words in quotes, an escaped letter, and then padding, colours and currencies.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]')


class _Format(NamedTuple):
    is_percentage: bool
    unit: str


@lru_cache(maxsize=256)
def _format(style: str) -> _Format:
    """What the format for positive numbers does. A "%" among its words does not multiply by 100."""
    codes = _LITERAL.sub(lambda literal: " " * len(literal[0]), style).partition(";")[0]
    last_digit = max(map(codes.rfind, "0#?"))
    after = style[last_digit + 1 : len(codes)] if last_digit >= 0 and "%" not in codes else ""
    unit = _LITERAL.sub(lambda literal: literal[1] or literal[2] or "", after).strip(" -")
    return _Format("%" in codes, unit if unit[:1].isalpha() else "")


class _Worksheet(Protocol):
    """As openpyxl's fast mode gives it, which its published types do not describe."""

    title: str
    sheet_state: str
    _worksheet_path: str

    def reset_dimensions(self) -> None: ...

    def iter_rows(self) -> Iterator[tuple[ReadOnlyCell | EmptyCell, ...]]: ...


class _Loader(ExcelReader):
    def read_strings(self) -> None:
        """As they are saved. openpyxl undoes one kind of escape, after which the others cannot be told from text."""
        if part := next((part for part in self.package.Override if part.ContentType == SHARED_STRINGS), None):
            with self.archive.open(part.PartName[1:]) as xml:
                for _, node in iterparse(xml):
                    if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                        runs = *node.findall("{*}t"), *node.findall("{*}r/{*}t")
                        self.shared_strings.append("".join(run.text or "" for run in runs))
                        node.clear()


def read(file: str, data: bytes, problems: list[Problem]) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and drop-down lists
            # No member is ever unpacked past the size that it declares.
            if (size := sum(member.file_size for member in archive.infolist())) > FILE_SIZE.most:
                raise Error([FILE_SIZE.fault(f"this workbook unpacks to {size:,}").at(Place(file))])
            loader = _Loader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            loader.read()
            reader = _Reader(file, archive)
            sheets = cast("list[_Worksheet]", loader.wb.worksheets)
            grids = [reader.grid(sheet) for sheet in sheets if sheet.sheet_state == "visible"]
    except Error:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile, the XML parser or openpyxl
        hint = "open it in your spreadsheet program, and save it as .xlsx or CSV"
        raise Error([Problem("bad-workbook", "this is not a sound .xlsx workbook", Place(file), hint)]) from None
    problems += reader.units.values()
    return [grid for grid in grids if grid.rows]


class _Reader:
    def __init__(self, file: str, archive: ZipFile) -> None:
        self.file, self.archive, self.count = file, archive, 0
        self.units: dict[tuple[str, int], Problem] = {}  # by sheet and column

    def grid(self, sheet: _Worksheet) -> Grid:
        xml = self.archive.read(sheet._worksheet_path)
        unworked = {name.decode() for name in _NO_RESULT.findall(xml)}
        sheet.reset_dimensions()  # some programs state them wrongly
        rows: dict[int, list[Cell]] = {}
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._spend(len(cells) if number <= _LAST_ROW else CELLS.most)
            row = [self._cell(sheet.title, number, column, cell, unworked) for column, cell in enumerate(cells, 1)]
            if any(cell.text for cell in row):
                rows[number] = row
        for merged in _MERGED.findall(xml):
            self._fill_down(sheet.title, rows, merged.decode())
        return Grid(sheet.title, list(rows.values()))

    def _spend(self, cells: int) -> None:
        self.count += cells
        if self.count > CELLS.most:
            raise Error([CELLS.fault().at(Place(self.file))])

    def _place(self, sheet: str, row: int, column: int, text: str) -> Place:
        return Place(self.file, row, column, 1, text.replace("\n", " "), f"{sheet}!{get_column_letter(column)}{row}")

    def _cell(self, sheet: str, row: int, column: int, cell: ReadOnlyCell | EmptyCell, unworked: set[str]) -> Cell:
        text = _shown(cell)
        place = self._place(sheet, row, column, text)
        if isinstance(cell.value, date | time | timedelta):
            return Cell(text, place, date_problem(text, place))
        if cell.data_type == "e":
            return Cell(text, place, failure_problem(text, place))
        if unworked and place.cell.rpartition("!")[2] in unworked:
            return Cell("=", place, unworked_problem(place))
        if text and cell.data_type == "n" and (unit := _format(cell.number_format or "").unit):
            self.units.setdefault((sheet, column), unit_problem(unit, place))
        return Cell(text, place)

    def _fill_down(self, sheet: str, rows: dict[int, list[Cell]], merged: str) -> None:
        """A cell that is merged down several rows speaks for each of them."""
        column, top, _, bottom = (bound or 1 for bound in range_boundaries(merged))
        if column > len(rows.get(top, ())):
            return
        self._spend((bottom - top) * column)
        for number in range(top + 1, bottom + 1):
            if row := rows.get(number):
                row += [Cell("", self._place(sheet, number, n + 1, "")) for n in range(len(row), column)]
                row[column - 1] = rows[top][column - 1]


def _shown(cell: ReadOnlyCell | EmptyCell) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return tidy(unescaped(value).replace("\r\n", "\n"))
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    style = cell.number_format or ""
    if _format(style).is_percentage:
        return f"{value * 100:.15g}%"
    # A spreadsheet shows 15 digits, which hides the error of binary fractions.
    digits = str(value) if isinstance(value, int) else f"{value:.15g}"
    return digits.zfill(len(style)) if set(style) == {"0"} and digits.isdecimal() else digits
