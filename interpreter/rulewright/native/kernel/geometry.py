"""Lines of sight, which a fight asks for again and again."""

from __future__ import annotations

from typing import Any

from rulewright.native.kernel import dicts
from rulewright.native.kernel.lasting import keep
from rulewright.native.kernel.twins import twin_of
from rulewright.native.layout import REGISTERS, Register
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
