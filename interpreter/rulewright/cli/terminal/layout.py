"""Arranges text in columns that fit a width."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.cli.terminal.output import length, padded, wrapped

_GAP, _WIDE_GAP = 2, 4
_NARROWEST_CELL = 16


def columns(cells: Sequence[str], width: int) -> list[str]:
    """Reads downwards, in as few lines as fit."""
    return labelled([(cell, "") for cell in cells], width)


def labelled(pairs: Sequence[tuple[str, str]], width: int, fewest: int = 1) -> list[str]:
    """Labels beside their values, reading downwards, in as few lines as fit but `fewest` at least."""
    sizes = [(length(label), length(value)) for label, value in pairs]
    for height in range(min(fewest, len(pairs)) or 1, len(pairs) + 1):
        starts = range(0, len(pairs), height)
        widths = [tuple(map(max, zip(*sizes[start : start + height], strict=True))) for start in starts]
        if sum(left + (right and right + _GAP) + _WIDE_GAP for left, right in widths) - _WIDE_GAP <= width:
            break
    lines = [""] * height if pairs else []
    for index, (label, value) in enumerate(pairs):
        left, right = widths[index // height]
        cell = padded(label, left + (right and _GAP)) + padded(value, right)
        lines[index % height] += cell + " " * _WIDE_GAP
    return [line.rstrip() for line in lines]


def table(rows: Sequence[Sequence[str]], width: int) -> list[list[str]]:
    """The lines of each row. The widest columns are wrapped, as far as that helps, until the table fits."""
    count = max(map(len, rows), default=0)
    cells = [[*row, *[""] * (count - len(row))] for row in rows]
    widths = [max(length(line) for cell in column for line in cell.split("\n")) for column in zip(*cells, strict=True)]
    room, most = width - _GAP * (count - 1), max(width, _NARROWEST_CELL)
    while most > _NARROWEST_CELL and sum(min(size, most) for size in widths) > room:
        most -= 1
    broken = [[wrapped(cell, most) for cell in row] for row in cells]
    widths = [max(length(line) for cell in column for line in cell) for column in zip(*broken, strict=True)]
    return [
        [
            "".join(
                padded(cell[line] if line < len(cell) else "", size and size + _GAP)
                for cell, size in zip(row, widths, strict=True)
            ).rstrip()
            for line in range(max(map(len, row)))
        ]
        for row in broken
    ]
