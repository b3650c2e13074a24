"""Cells of text with their places, which is what every kind of spreadsheet or table is read into."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from rulewright.base.problems import Place, Problem
from rulewright.frontend.source.tree import Scalar

_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
_UNSEEN = re.compile("[\xad\u200b\u2060\ufeff]")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(rf"\d\d?(?:-|\. ?){_MONTH}(?:-\d+)?|{_MONTH}-\d+|\d\d?([/.])\d\d?\1\d{{4}}|\d{{4}}-\d\d-\d\d", re.I)
_FAILED = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|Err:[0-9]{3}")


class Cell(Scalar):
    """`text` is trimmed, with ordinary spaces. Whoever uses a cell reports its `problem`, if it has one."""

    __slots__ = ("problem",)

    def __init__(self, text: str, place: Place, problem: Problem | None = None) -> None:
        self.text, self.place, self.problem = text, place, problem

    def at(self, start: int, end: int) -> Place:
        """Part of the cell where the text stands in the file as it is, and else all of it."""
        place = self.place
        as_typed = not place.cell and place.excerpt.startswith(self.text, place.column - 1)
        return super().at(start, end) if as_typed else place


class Grid(NamedTuple):
    """A file, sheet or Markdown table. Empty rows are left out, and rows may differ in length.

    `name` is that of the sheet, or the heading above the table. `separator` is empty unless it is CSV or TSV.
    """

    name: str
    rows: list[list[Cell]]
    separator: str = ""


def tidy(text: str) -> str:
    """Text without the differences that nobody can see."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", _SPACES.sub(" ", text)))
    return text.strip()


def as_date(cell: Cell) -> Problem | None:
    """For a cell that should hold no date: the problem, if it has been saved as one, such as `8-Mar`."""
    return date_problem(cell.text, cell.place) if _DATE.fullmatch(cell.text) else None


def is_failure(text: str) -> bool:
    """Whether it is what a spreadsheet shows for a formula that has no result."""
    return text.startswith(("#", "Err:")) and bool(_FAILED.fullmatch(text))


def failure_problem(shown: str, place: Place) -> Problem:
    hint = "mend the formula, or type the value in its place"
    return Problem("bad-cell", f"this cell's formula gives {shown}", place, hint)


def unworked_problem(place: Place) -> Problem:
    hint = "open the workbook in a spreadsheet program and save it, or type the value itself"
    return Problem("bad-cell", "this formula was saved without its result", place, hint)


def unit_problem(unit: str, place: Place) -> Problem:
    """For a number that only its cell's format gives a unit, as 2 may be shown as "2 miles"."""
    summary = f'"{unit}" is only in the format of this column\'s cells, so their numbers are read without it'
    hint = "type it in the cells themselves, or take it out of their format"
    return Problem("passed-over", summary, place, hint, "warning")


def date_problem(shown: str, place: Place) -> Problem:
    summary = f"this cell holds a date or time ({shown}), which is what a spreadsheet makes of 3-8 or 1/2"
    return Problem("date-cell", summary, place, 'format the column as "Text", then type the value again')
