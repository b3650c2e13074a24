"""Distances, areas and lines on square and hex grids, in whole numbers only.

A cell is (column, row, height). On hexes, odd rows sit half a cell to the right.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from rulewright.base import limits
from rulewright.base.problems import Fault

Cell = tuple[int, int, int]
Step = tuple[int, int]
# From one cell's centre to another's: where it starts, and how far it goes across and down.
_Aim = tuple[int, int, int, int]
T = TypeVar("T")

_LINE = "the cells of this line"
_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
_AROUND = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
_HEX_STEPS = (
    ((-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)),
    ((0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)),
)
# A cell's corners as seen from its `centre`; the others lie opposite these.
_CORNERS = {"square": ((1, 1), (1, -1)), "hex": ((0, 2), (1, 1), (1, -1))}


class MapGrid(NamedTuple):
    """A `diagonal` step counts "one", "two" or by turns ("alternate"), on squares only.

    `height` joins flat distance as the "larger" of the two, is "added" to it, or is "ignored".
    """

    shape: str = "square"
    diagonal: str = "one"
    height: str = "larger"


def distance(grid: MapGrid, a: Cell, b: Cell) -> int:
    across, down, rise = abs(a[0] - b[0]), abs(a[1] - b[1]), abs(a[2] - b[2])
    if grid.shape == "hex":
        half_cells = abs(centre(grid, a)[0] - centre(grid, b)[0])
        flat = down + max(0, half_cells - down) // 2
    elif grid.diagonal == "one":
        flat = max(across, down)
    else:
        flat = across + down if grid.diagonal == "two" else max(across, down) + min(across, down) // 2
    if grid.height == "ignored":
        return flat
    return flat + rise if grid.height == "added" else max(flat, rise)


def steps(grid: MapGrid, row: int) -> tuple[Step, ...]:
    """The ways to a neighbour from a cell of this row."""
    if grid.shape == "hex":
        return _HEX_STEPS[row & 1]
    return _SIDES if grid.diagonal == "two" else _AROUND


def neighbours(grid: MapGrid, cell: Cell) -> tuple[Cell, ...]:
    x, y, z = cell
    return tuple([(x + across, y + down, z) for across, down in steps(grid, y)])


def within(grid: MapGrid, cell: Cell, radius: int) -> tuple[Cell, ...]:
    """The cells at this height and no further than `radius`, the cell included, in reading order."""
    most = limits.LENGTH.most
    if radius > most or sum(stop - first for _, first, stop in _disc(grid, cell, radius)) > most:
        raise limits.LENGTH.fault(f"the cells within {radius:,}")
    return tuple([(x, y, cell[2]) for y, first, stop in _disc(grid, cell, radius) for x in range(first, stop)])


def line(grid: MapGrid, a: Cell, b: Cell) -> tuple[Cell, ...]:
    """Each cell that the segment between two centres crosses or touches, from `a` to `b`.

    A cell's height is the segment's where it passes nearest to the centre. Halves round up, which is the
    same from either end. A segment straight up or down gives every height on the way.
    """
    upright = a[:2] == b[:2]
    if (abs(a[2] - b[2]) if upright else max(abs(a[0] - b[0]), abs(a[1] - b[1]))) >= limits.LENGTH.most:
        raise limits.LENGTH.fault(_LINE)
    if upright:
        way = 1 if b[2] >= a[2] else -1
        return tuple([(a[0], a[1], a[2] + way * z) for z in range(abs(b[2] - a[2]) + 1)])
    aim = _aim(grid, a, b)
    length, rise = _offsets(grid, aim, b)[0], b[2] - a[2]
    placed = _up_to_the_limit(_touched(grid, aim, a, b))
    if len(placed) > limits.LENGTH.most:
        raise limits.LENGTH.fault(_LINE)
    return tuple([(x, y, a[2] + (2 * rise * along + length) // (2 * length)) for along, _, x, y in sorted(placed)])


def cone(grid: MapGrid, origin: Cell, toward: Cell, length: int) -> tuple[Cell, ...]:
    """The cells within `length` whose centres lie in a flat cone as wide as it is long, less its origin."""
    if origin[:2] == toward[:2]:
        raise Fault("bad-cell", "a cone cannot point at its own origin", "aim it at another column or row")
    if length <= 0 or length * length <= 5 * limits.LENGTH.most:  # The thinnest cone has a quarter as many.
        aim = _aim(grid, origin, toward)
        cells = ((x, y, origin[2]) for y, first, stop in _disc(grid, origin, length) for x in range(first, stop))
        found = _up_to_the_limit(cell for cell in cells if _is_in_cone(grid, aim, cell))
        if len(found) <= limits.LENGTH.most:
            return found
    raise limits.LENGTH.fault(f"the cells of a cone {length:,} long")


def ray(grid: MapGrid, origin: Cell, toward: Cell, length: int) -> tuple[Cell, ...]:
    """One cell for each step from `origin` through `toward` and on, at its height, as far as `length`."""
    if origin[:2] == toward[:2]:
        raise Fault("bad-cell", "a ray cannot point at its own origin", "aim it at another column or row")
    if length > limits.LENGTH.most:
        raise limits.LENGTH.fault(f"the cells of a ray {length:,} long")
    aim, cell = _aim(grid, origin, toward), origin
    cells: list[Cell] = []
    while True:
        gone, along = distance(grid, origin, cell), _offsets(grid, aim, cell)[0]
        further = [near for near in neighbours(grid, cell) if distance(grid, origin, near) > gone]
        ahead = [(_offsets(grid, aim, near), near) for near in further]
        cell = min((abs(aside), -forward, near) for (forward, aside), near in ahead if forward > along)[2]
        if distance(grid, origin, cell) > length:
            return tuple(cells)
        cells.append(cell)


def centre(grid: MapGrid, cell: Cell) -> tuple[int, int]:
    """A cell's centre, in units that put every corner on whole numbers too."""
    x, y, _ = cell
    return (2 * x + (y & 1), 3 * y) if grid.shape == "hex" else (2 * x, 2 * y)


def _aim(grid: MapGrid, start: Cell, end: Cell) -> _Aim:
    (x, y), (end_x, end_y) = centre(grid, start), centre(grid, end)
    return x, y, end_x - x, end_y - y


def _stretch(grid: MapGrid) -> int:
    """On hexes, a unit across is √3 times as long as a unit down. This is the square of that ratio."""
    return 3 if grid.shape == "hex" else 1


def _offsets(grid: MapGrid, aim: _Aim, cell: Cell) -> tuple[int, int]:
    """How far along the aim and how far aside a centre lies: their dot and cross products."""
    (start_x, start_y, across, down), (x, y) = aim, centre(grid, cell)
    x, y = x - start_x, y - start_y
    return _stretch(grid) * across * x + down * y, across * y - down * x


def _is_in_cone(grid: MapGrid, aim: _Aim, cell: Cell) -> bool:
    along, aside = _offsets(grid, aim, cell)
    return along > 0 and 4 * _stretch(grid) * aside * aside <= along * along


def _touched(grid: MapGrid, aim: _Aim, a: Cell, b: Cell) -> Iterator[tuple[int, int, int, int]]:
    """The offsets, column and row of each cell that is touched.

    That is so if its centre is between the ends, and a corner reaches to the line or past it.
    """
    _, _, across, down = aim
    reach = max(abs(across * y - down * x) for x, y in _CORNERS[grid.shape])
    length = _offsets(grid, aim, b)[0]
    for y in range(min(a[1], b[1]), max(a[1], b[1]) + 1):
        first, last = min(a[0], b[0]) - 1, max(a[0], b[0]) + 1
        if down:
            aside = _offsets(grid, aim, (0, y, 0))[1]
            one, other = (aside - reach) // (2 * down), (aside + reach) // (2 * down)
            first, last = max(first, min(one, other)), min(last, max(one, other))
        for x in range(first, last + 1):
            along, aside = _offsets(grid, aim, (x, y, 0))
            if abs(aside) <= reach and 0 <= along <= length:
                yield along, aside, x, y


def _disc(grid: MapGrid, cell: Cell, radius: int) -> Iterator[tuple[int, int, int]]:
    """Each row within `radius` of the cell, with the first of its columns that are, and the one after the last."""
    x, y, _ = cell
    for row in range(y - radius, y + radius + 1):
        down = abs(row - y)
        if grid.shape == "hex":
            first = x - radius + (down + (y & 1) - (row & 1)) // 2
            yield row, first, first + 2 * radius + 1 - down
            continue
        if grid.diagonal == "alternate":
            across = min(radius - down // 2, 2 * (radius - down) + 1)
        else:
            across = radius - down if grid.diagonal == "two" else radius
        yield row, x - across, x + across + 1


def _up_to_the_limit(items: Iterable[T]) -> tuple[T, ...]:
    """One more than the limit, if there are that many."""
    return tuple(islice(items, limits.LENGTH.most + 1))
