"""Geometry and maps, as generated code calls them. A map's value is its name."""

from __future__ import annotations

from typing import Any

from rulewright.base.problems import Fault
from rulewright.runtime.machine import Machine
from rulewright.values import geometry, paths
from rulewright.values.arithmetic import Number
from rulewright.values.geometry import Cell, MapGrid
from rulewright.values.paths import Cost

Cells = tuple[Cell, ...]


def on_map(machine: Machine, cell: Cell, name: str) -> bool:
    x, y, _ = cell
    ground = machine.rules.maps[name].ground
    return 0 <= y < len(ground) and 0 <= x < len(ground[0])


def map_ground(machine: Machine, name: str, cell: Cell) -> Cell:
    found: Cell = _looked_up(machine.rules.maps[name].ground, name, cell)
    return found


def map_legend(machine: Machine, name: str, cell: Cell) -> Any:
    return _looked_up(machine.rules.maps[name].terrain, name, cell)


def _looked_up(rows: tuple[tuple[Any, ...], ...], name: str, cell: Cell) -> Any:
    x, y, _ = cell
    if not (0 <= y < len(rows) and 0 <= x < len(rows[0])):
        size = f"x runs from 0 to {len(rows[0]) - 1}, and y from 0 to {len(rows) - 1}"
        raise Fault("off-the-map", f'({x}, {y}) is off the map "{name}"', size)
    return rows[y][x]


def map_cells(machine: Machine, name: str) -> Cells:
    return _counted(machine, tuple([cell for row in machine.rules.maps[name].ground for cell in row]))


def grid_line(machine: Machine, grid: MapGrid, first: Cell, second: Cell) -> Cells:
    return _counted(machine, geometry.line(grid, first, second))


def grid_neighbours(machine: Machine, grid: MapGrid, cell: Cell) -> Cells:
    return _counted(machine, geometry.neighbours(grid, cell))


def grid_within(machine: Machine, grid: MapGrid, cell: Cell, radius: int) -> Cells:
    return _counted(machine, geometry.within(grid, cell, radius))


def grid_cone(machine: Machine, grid: MapGrid, origin: Cell, toward: Cell, length: int) -> Cells:
    machine.charge(min(length * length, 1 << 20))
    return geometry.cone(grid, origin, toward, length)


def grid_ray(machine: Machine, grid: MapGrid, origin: Cell, toward: Cell, length: int) -> Cells:
    cells = geometry.ray(grid, origin, toward, length)
    machine.charge(len(cells) * 50)
    return cells


def grid_path(machine: Machine, grid: MapGrid, name: str, start: Cell, goal: Cell, cost: Cost) -> Cells | None:
    start, goal = map_ground(machine, name, start), map_ground(machine, name, goal)
    ground = machine.rules.maps[name].ground
    machine.charge(len(ground) * len(ground[0]))
    return paths.cheapest(grid, start, goal, ground, cost)


def grid_reachable(machine: Machine, grid: MapGrid, name: str, start: Cell, budget: Number, cost: Cost) -> Cells:
    ground = machine.rules.maps[name].ground
    return _counted(machine, paths.reachable(grid, map_ground(machine, name, start), ground, cost, budget))


def _counted(machine: Machine, cells: Cells) -> Cells:
    machine.charge(len(cells))
    return cells
