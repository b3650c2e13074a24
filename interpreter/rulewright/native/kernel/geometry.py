"""Maps and lines of sight, which a fight asks about again and again."""

from __future__ import annotations

from typing import Any

from rulewright.native.kernel import dicts
from rulewright.native.kernel.lasting import keep
from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import REGISTERS, Register
from rulewright.native.primitives import at, hand_back
from rulewright.runtime import maps
from rulewright.runtime.machine import Machine
from rulewright.values import geometry
from rulewright.values.geometry import Cell, MapGrid

_LONGEST_KEPT = 64


@twin_of(maps.grid_line)
def grid_line(machine: Machine, grid: MapGrid, first: Cell, second: Cell) -> Any:
    key = geometry.line, first, second  # a program has just one grid
    cells = dicts.get(REGISTERS[Register.MEMO], key)
    if cells is None:
        cells = geometry.line(grid, first, second)
        if len(cells) <= _LONGEST_KEPT:
            cells = keep(REGISTERS[Register.MEMO], key, cells)
    machine.charge(len(cells))
    return cells


@twin_of(maps.on_map)
def on_map(machine: Machine, cell: Cell, name: str) -> bool:
    if name is not REGISTERS[Register.MAP]:
        _turn_to(machine, name)
    ground = REGISTERS[Register.GROUND]
    return 0 <= cell[1] < len(ground) and 0 <= cell[0] < len(ground[0])


@twin_of(maps.map_ground)
def map_ground(machine: Machine, name: str, cell: Cell) -> Any:
    if not on_map(machine, cell, name):
        hand_back()
    return at(at(REGISTERS[Register.GROUND], cell[1]), cell[0])


@twin_of(maps.map_legend)
def map_legend(machine: Machine, name: str, cell: Cell) -> Any:
    if not on_map(machine, cell, name):
        hand_back()
    return at(at(REGISTERS[Register.TERRAIN], cell[1]), cell[0])


def _turn_to(machine: Machine, name: str) -> None:
    found = machine.rules.maps[name]
    REGISTERS[Register.GROUND], REGISTERS[Register.TERRAIN] = found.ground, found.terrain
    REGISTERS[Register.MAP] = name
