"""The rows of a sheet or table, under its row of headings."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.base.problems import Problem
from rulewright.exchange.lists_in.rows.outline import Outline
from rulewright.exchange.lists_in.rows.parts import ListRow, Part
from rulewright.exchange.names import folded
from rulewright.exchange.tabular.cells import Cell, Grid
from rulewright.frontend.source.tree import Node, Scalar

_TITLE_ROWS = 30
_TOTALS = ("total", "totals", "sum", "grand_total", "average")


def from_grids(grids: list[Grid], outline: Outline, problems: list[Problem]) -> list[tuple[Grid, Part | None]]:
    """Beside a list in the game's own columns, a word such as "Title" makes a list only of a grid named for one."""
    tops = [_top(grid, outline.own_names) for grid in grids]
    own = [top is not None and is_own(grid.rows[top], outline) for grid, top in zip(grids, tops, strict=True)]
    is_strict, read = any(own), []
    for grid, top, is_plain in zip(grids, tops, own, strict=True):
        is_narrow = is_plain or (is_strict and top is None and not outline.lists_named_in(grid.name))
        read.append((grid, from_grid(grid, outline.own_names if is_narrow else outline.names, problems)))
    return read


def is_own(headings: Iterable[Scalar], outline: Outline) -> bool:
    """Whether they are all a catalog's own words for its columns."""
    return all(outline.is_own(heading.text) for heading in headings if heading.text)


def from_grid(grid: Grid, names: set[str], problems: list[Problem]) -> Part | None:
    """None if no column has one of the `names` for its heading."""
    top = _top(grid, names)
    if top is None:
        return None
    header, rows = grid.rows[top], []
    for row in grid.rows[:top]:
        if _filled(row) > max(2, _filled(header) // 2):
            summary = "this row was passed over, because it is above the headings"
            problems.append(Problem("passed-over", summary, row[0].place, "move it below, or delete it", "warning"))
    texts = [cell.text for cell in header]
    for row in grid.rows[top + 1 :]:
        if [cell.text for cell in row] == texts:
            continue  # the headings again on a new page
        if row is grid.rows[-1] and folded(row[0].text) in _TOTALS:
            summary, hint = "this row was passed over as a sum of the others", "if it is an entry, move it up"
            problems.append(Problem("passed-over", summary, row[0].place, hint, "warning"))
            continue
        stray = next((cell for n, cell in enumerate(row) if cell.text and (n >= len(texts) or not texts[n])), None)
        if stray:
            hint = "give its column a heading"
            if grid.separator.strip():
                hint += f' or, if a cell before it has a "{grid.separator}" in it, put that cell in "double quotes"'
            problems.append(Problem("no-heading", f'"{stray.text}" is under no heading', stray.place, hint))
        else:
            values: list[tuple[Scalar, Node]] = [pair for pair in zip(header, row, strict=False) if pair[1].text]
            rows.append(ListRow(values[0][1].place, values))
    headings: list[Scalar] = [cell for cell in header if cell.text]
    return Part(grid.name, headings[0].place, headings, rows, grid.separator)


def _top(grid: Grid, names: set[str]) -> int | None:
    """The index of the row of headings."""
    opening = grid.rows[:_TITLE_ROWS]
    headed = [n for n, row in enumerate(opening) if any(folded(cell.text) in names for cell in row)]
    if not headed:
        return None
    # Above the headings may stand a pair such as "Title, My powers".
    widest = max(_filled(opening[n]) for n in headed)
    headed = [n for n in headed if _filled(opening[n]) != 2 or widest == 2]
    # A title may be "Powers" too, but it stands alone in its row.
    alone = all(_filled(row) == 1 for row in opening)
    return next((n for n in headed if _filled(opening[n]) > 1 or (alone and n == headed[-1])), headed[0])


def _filled(row: list[Cell]) -> int:
    return sum(bool(cell.text) for cell in row)
