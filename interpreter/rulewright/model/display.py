"""What a ruleset says that its sheets, fights and actions mean to people. No rule reads any of it."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.model.functions import Key
from rulewright.model.types import Type


class Formula(NamedTuple):
    """A function that only reads, and takes the sheet first. If it is just one of its fields, `field` names that."""

    key: Key
    type: Type
    field: str = ""


class Bar(NamedTuple):
    """`damage` and `healing` take the sheet and an amount. Without them, a bar cannot be changed by hand.

    They lower and raise it. For one that `fills`, such as a clock, they are written and shown as "clear" and "mark".
    """

    name: str
    value: Formula
    most: Formula
    damage: Key | None = None
    healing: Key | None = None
    fills: bool = False


class PageSection(NamedTuple):
    name: str
    fields: tuple[str, ...]
    catalogs: tuple[str, ...]


class Display(NamedTuple):
    """Where a ruleset says nothing of a sheet, its fields suggest the keys. Holdings have only bars."""

    bars: tuple[Bar, ...] = ()
    side: Formula | None = None
    down: Formula | None = None
    down_is_public: bool = False  # whether the ruleset gave `down`, and so lets everyone see it
    badges: frozenset[int] = frozenset()  # entries
    main: tuple[str, ...] = ()
    sections: tuple[PageSection, ...] = ()
    at: Formula | None = None
    put: Key | None = None  # takes the sheet and a cell
    move: str = ""  # an action
    map: Formula | None = None
    lay_out: Key | None = None  # takes the sheet and a map
    terrain: Formula | None = None  # also takes a cell


class Fight(NamedTuple):
    """Of a kind of sheet that is a fight. `start`, `turn`, `end` and `play` name procedures."""

    order: Formula
    over: Formula
    exists: Formula | None = None
    acting: Formula | None = None
    round: Formula | None = None
    winner: Formula | None = None
    start: str = ""
    turn: str = ""
    end: str = ""
    play: str = ""  # for trial fights, in which nobody acts by hand


class Aim(NamedTuple):
    """The cells of an action. `reach` takes its owner, and `covers` also takes the value of `param`."""

    param: str  # its first that takes a cell, or else its first that takes a sheet
    reach: Key | None
    covers: Key | None
