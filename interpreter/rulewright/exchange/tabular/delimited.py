"""CSV and TSV. Python's own reader cannot say where in a line a cell is, and passes over a quote left open."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rulewright.base.limits import CELLS
from rulewright.base.problems import Error, Place, Problem
from rulewright.exchange.tabular.cells import Cell, Grid, tidy
from rulewright.exchange.tabular.guard import unguarded
from rulewright.frontend.source.text import Text

_SEPARATORS = "\t;,|"  # of two that fit equally, the one that is rarer in prose
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*\n', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")  # around a block that was copied from a chat or web page
_SAMPLE = 100


def read(text: Text, separator: str = "") -> Grid:
    """Without a `separator`, it is the one that gives the most regular rows."""
    start = 0
    if declared := _DECLARED.match(text.chars):
        separator, start = declared[1], declared.end()
    separator = separator or max(_SEPARATORS, key=lambda each: _fit(text, each))
    return Grid("", list(_rows(text, separator, start)), separator)


def _fit(text: Text, separator: str) -> tuple[int, bool]:
    widths: Counter[int] = Counter()
    try:
        for row in islice(_rows(text, separator, 0), _SAMPLE):
            widths[len(row)] += 1
    except Error:
        pass
    del widths[1]
    return widths.total() + max(widths.values(), default=0), not widths and separator == ","


def _rows(text: Text, separator: str, position: int) -> Iterator[list[Cell]]:
    mark = re.escape(separator)
    field = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *(?={mark}|\n|\Z)|([^{mark}\n]*))({mark}?)')
    chars, count = text.chars, 0
    while position < len(chars):
        row, line, more = [], text.place(position), True
        line_start = position
        while more and (found := field.match(chars, position)):
            quoted, bare, more = found[1], found[2], bool(found[3])
            start = found.start(2 if quoted is None else 1)
            value = tidy(bare if quoted is None else quoted.replace('""', '"'))
            if quoted is None and bare.startswith('"') and bare.count('"') % 2:
                hint = 'close it; a " inside a quoted cell is written twice'
                raise Error([Problem("unclosed", "this quote is never closed", text.place(start), hint)])
            place = Place(line.file, line.line, start - line_start + 1, len(value) or 1, line.excerpt)
            row.append(Cell(unguarded(value), place))
            position, count = found.end(), count + 1
            if count > CELLS.most:
                raise Error([CELLS.fault().at(place)])
            if quoted and "\n" in quoted:
                line = text.place(position)
                line_start = position - line.column + 1
        position += 1
        if any(cell.text for cell in row) and not (len(row) == 1 and _FENCE.fullmatch(row[0].text)):
            yield row
