"""Cuts a grid into its tables, and tells their titles, headings, rows and notes apart."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from rulewright.exchange.tables_in import keyless, rolls, sideways, weights
from rulewright.exchange.tables_in.chart import FoundCharts, GridRow, Part
from rulewright.exchange.tabular.cells import Cell, as_date, tidy
from rulewright.frontend.source.tree import Scalar

_REMARK = re.compile(r"# ?\w+: ")  # as programs put "# Exported: 2024-03-08" above a table, which is no title


def of(found: FoundCharts, grid: Sequence[Sequence[Scalar]], name: str, headed: bool) -> list[Part]:
    lines = _squared(grid)
    if lines and all(len(line) == 1 for line in lines) and (headed or not any(map(_is_keyed, lines))):
        has_heading = headed and any(cell.text for cell in grid[0])
        parts = [keyless.column(found, [line[0] for line in lines], name, has_heading)]
    else:
        parts = _parts(found, sideways.upright(lines), name)
    return [part for part in parts if part.lines]


def _squared(grid: Sequence[Sequence[Scalar]]) -> list[GridRow]:
    """Without empty rows and columns, and with the dice in the first column."""
    lines = [[Scalar(tidy(cell.text), cell.place) for cell in line] for line in grid]
    lines = [line for line in lines if any(cell.text for cell in line)]
    used = sorted({at for line in lines for at, cell in enumerate(line) if cell.text})
    header = next((line for line in lines if sum(bool(cell.text) for cell in line) > 1), [])
    dice = [at for at, cell in enumerate(header) if rolls.dice_in(cell.text)]
    first = header[used[0]].text if header else ""
    if len(dice) == 1 and not rolls.is_key(first) and first.casefold() not in ("id", rolls.LOOKED_UP):
        below = [line[dice[0]].text for line in lines if len(line) > dice[0] and line is not header]
        if sum(map(rolls.is_key, below)) * 2 > len(below):
            used.sort(key=lambda at: at != dice[0])
    ends = [max(at for at, cell in enumerate(line) if cell.text) for line in lines]
    return [
        [line[at] if at < len(line) else Scalar("", line[-1].place) for at in _within(used, end)]
        for line, end in zip(lines, ends, strict=True)
    ]


def _within(used: list[int], end: int) -> list[int]:
    """One long row must not widen all the others."""
    return used[: bisect_right(used, end, 1)]


def _is_keyed(line: GridRow) -> bool:
    return rolls.is_key(line[0].text) or bool(as_date(Cell(line[0].text, line[0].place)))


def _parts(found: FoundCharts, lines: list[GridRow], name: str) -> list[Part]:
    wide = [line for line in lines if len(line) > 1]
    numbered = sum(map(_is_keyed, wide)) * 2 >= len(wide) - 1 and any(map(_is_keyed, wide))
    parts, captions = [Part(name)], list[str]()
    for line, below in pairwise([*lines, []]):
        part, first = parts[-1], line[0].text
        is_row = _is_keyed(line) or (bool(part.header or part.lines) and first == "else")
        if len(line) == 1 and not is_row and not rolls.is_dice(first) and (numbered or not part.header):
            if not found.credited(words := first.removeprefix("# ")):
                (part.notes if _REMARK.match(first) else captions).append(words)
            continue
        repeated = [cell.text for cell in line] == [cell.text for cell in part.header]
        restarts = bool(part.lines and below) and below[0].text == part.lines[0][0].text
        if repeated and numbered and not (captions or restarts):
            continue  # a heading printed again on a new page
        heads = (
            repeated
            or rolls.dice_in(first)
            or rolls.heads_keys(first)
            or (bool(first) and restarts and len(part.lines) > 1)
        )
        if not is_row and (not (part.header or part.lines) or (numbered and heads)):
            if part.lines:
                parts.append(part := Part(name))
            part.header = line
        elif part.lines and numbered and _runs_on(line) and not weights.is_heading(part.header):
            part.lines[-1] = _joined(part.lines[-1], line)
        else:
            part.lines.append(line)
        if captions and len(part.lines) <= (not part.header):
            part.name = captions.pop(0 if len(parts) == 1 else -1)
        part.notes += captions
        captions = []
    parts[-1].notes += captions
    return parts


def _runs_on(line: GridRow) -> bool:
    return not line[0].text and not any(rolls.is_key(cell.text) for cell in line)


def _joined(above: GridRow, below: GridRow) -> GridRow:
    """A row with no key goes on with the words of the one above."""
    both = [Scalar(f"{a.text} {b.text}".strip(), a.place) for a, b in zip(above, below, strict=False)]
    return both + above[len(both) :] + below[len(both) :]
