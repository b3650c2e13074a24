"""Cheapest paths over a map, under a cost for each step that the ruleset supplies.

Where diagonals alternate, every second diagonal step costs double, so that paths agree with distances.
"""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from typing import Optional

from rulewright.base.problems import Fault
from rulewright.values.arithmetic import Number
from rulewright.values.geometry import Cell, MapGrid, centre, steps

Ground = Sequence[Sequence[Cell]]  # by row, and then by column
Cost = Callable[[Cell, Cell], Number | None]
# Cost so far, distance strayed from the straight line, last cell, 1 if the next diagonal costs double, path before.
_Path = tuple[Number, int, Cell, int, Optional["_Path"]]


def cheapest(grid: MapGrid, start: Cell, goal: Cell, ground: Ground, cost: Cost) -> tuple[Cell, ...] | None:
    """The cells after `start` on the cheapest way to `goal`, if any. Of equal ways, the straightest."""
    _require_on_map(ground, goal)
    path = _search(grid, start, goal, ground, cost, None)[-1]
    if path[2][:2] != goal[:2]:
        return None
    way = []
    while path[4] is not None:
        way.append(path[2])
        path = path[4]
    return tuple(reversed(way))


def reachable(grid: MapGrid, start: Cell, ground: Ground, cost: Cost, budget: Number) -> tuple[Cell, ...]:
    """The cells that cost no more than `budget` to reach, from the cheapest, which is `start`."""
    return tuple(dict.fromkeys([path[2] for path in _search(grid, start, start, ground, cost, budget)]))


def _search(grid: MapGrid, start: Cell, goal: Cell, ground: Ground, cost: Cost, budget: Number | None) -> list[_Path]:
    """Dijkstra's algorithm: the best path to each cell, cheapest first, as far as the `budget`, or else the `goal`.

    `cost` is not asked about a settled cell.
    """
    _require_on_map(ground, start)
    alternate = grid.shape == "square" and grid.diagonal == "alternate"
    (start_x, start_y), (goal_x, goal_y) = centre(grid, start), centre(grid, goal)
    across, down = goal_x - start_x, goal_y - start_y
    width, height = len(ground[0]), len(ground)
    size = width * height  # where diagonals alternate, each cell is in these lists again for paths that owe a double
    settled = [False] * (2 * size if alternate else size)
    best: list[_Path | None] = [None] * len(settled)
    heap: list[_Path] = [(0, 0, start, 0, None)]
    found = []
    while heap:
        path = spent, strayed, cell, odd, _ = heappop(heap)
        x, y, _ = cell
        if settled[odd * size + y * width + x]:
            continue
        if budget is not None and spent > budget:
            break
        found.append(path)
        if budget is None and x == goal[0] and y == goal[1]:
            break
        settled[odd * size + y * width + x] = True
        if alternate:
            settled[size + y * width + x] = True  # A costlier path here that also owes a double step cannot be better.
        here_x, here_y = centre(grid, cell)
        strayed += 1 + abs(across * (here_y - start_y) - down * (here_x - start_x))
        for step_x, step_y in steps(grid, y):
            column, row = x + step_x, y + step_y
            parity = 1 - odd if alternate and step_x and step_y else odd
            place = parity * size + row * width + column
            if not (0 <= column < width and 0 <= row < height) or settled[place]:
                continue
            target = ground[row][column]
            price = cost(cell, target)
            if price is None:
                continue
            if price < 0:
                summary = f"the step from {_named(cell)} to {_named(target)} costs {price}"
                raise Fault("bad-cost", summary, "make each step cost 0 or more, or none to bar it")
            total = spent + (2 * price if parity < odd else price)
            known = best[place]
            if known is None or total < known[0] or (total == known[0] and strayed < known[1]):
                best[place] = longer = (total, strayed, target, parity, path)
                heappush(heap, longer)
    return found


def _require_on_map(ground: Ground, cell: Cell) -> None:
    if not (0 <= cell[1] < len(ground) and 0 <= cell[0] < len(ground[0])):
        raise Fault("bad-cell", f"{_named(cell)} is off the map", "choose a cell that the map has")


def _named(cell: Cell) -> str:
    return f"cell({cell[0]}, {cell[1]})"
