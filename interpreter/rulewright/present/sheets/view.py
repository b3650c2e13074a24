"""A sheet in words, from which the terminal, the page and printed sheets all draw.

`layout` alone decides where a field goes, for them and for the book.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rulewright.model.display import Bar, PageSection
from rulewright.model.rules import About, Field, Kind
from rulewright.model.types import Type, TypeKind
from rulewright.runtime.format import PEOPLE, as_text
from rulewright.values.arithmetic import Number

BLANK = "-"  # in place of a value that is none, or an empty text


class Section(StrEnum):
    """The parts of a sheet, in the order that they are shown."""

    MAIN = auto()  # the ruleset's own sections come after this one
    STORED = auto()  # with what an entry gives its holdings
    DERIVED = auto()
    BOOKKEEPING = auto()  # `shown: false`


class FieldView(NamedTuple):
    """`base` is the value before modifiers. `why` has each step from there, with what it came to.

    `rows` are a mapping's keys and values, for where there is room for a line each.
    """

    about: About
    type: Type
    role: str
    value: str
    base: str
    why: Sequence[tuple[str, str]] = ()
    rows: Sequence[tuple[str, str]] = ()

    @property
    def with_base(self) -> str:
        return self.value if self.base == self.value else f"{self.value} (base {self.base})"

    @property
    def is_empty(self) -> bool:
        is_list = self.type.required.kind in (TypeKind.LIST, TypeKind.MAPPING)
        return self.with_base == BLANK or (is_list and self.with_base == PEOPLE.empty_list)


Part = Section | PageSection
Sections = dict[Part, list[FieldView]]


class UsesView(NamedTuple):
    """What is `left` of a `limit`, which is one action's, or with no `action` is shared by all."""

    action: str
    left: str
    limit: str
    is_used_up: bool
    returns: str = ""  # when it is used up

    @property
    def brief(self) -> str:
        return ", ".join(filter(None, ("used up", self.returns))) if self.is_used_up else f"{self.left} left"

    @property
    def note(self) -> str:
        return f"{self.action or 'uses'}: {self.left} left of {self.limit}" + (self.returns and f", {self.returns}")


class BarView(NamedTuple):
    bar: Bar
    value: Number
    most: Number

    @property
    def words(self) -> str:
        return f"{as_text(self.value)} / {as_text(self.most)}"


class HoldingView(NamedTuple):
    """A run's result names only the entries that are held, so there the rest is empty."""

    about: About
    catalog: About
    handle: str = ""
    fields: Sequence[FieldView] = ()
    uses: Sequence[UsesView] = ()
    time: str = ""
    is_secret: bool = False
    note: str | None = None
    summary: str = ""
    bars: Sequence[BarView] = ()

    @property
    def is_shown(self) -> bool:
        return self.about.shown and self.catalog.shown

    @property
    def state(self) -> list[FieldView]:
        """Its stored and derived values, less those that are empty or that a bar shows."""
        in_bars = {formula.field for each in self.bars for formula in (each.bar.value, each.bar.most)}
        own = (field for field in self.fields if field.role != "fixed" and not field.is_empty)
        return [field for field in own if field.about.id not in in_bars]

    @property
    def notes(self) -> list[str]:
        """Its bars, state, uses and time, each in a few words."""
        notes = [f"{each.bar.name} {each.words}" for each in self.bars]
        notes += [f"{field.about.label} {field.with_base}" for field in self.state]
        return [*notes, *(uses.note for uses in self.uses), *filter(None, [self.time])]


class Glance(NamedTuple):
    """How a sheet stands, by its `display`. Each bar is its name and its figures."""

    bars: Sequence[tuple[str, str]] = ()
    side: str = ""
    is_down: bool = False
    badges: Sequence[str] = ()

    @property
    def notes(self) -> list[str]:
        return [*filter(None, (self.side, "down" if self.is_down else "", *self.badges))]

    @property
    def words(self) -> str:
        return "; ".join([*(f"{name} {figures}" for name, figures in self.bars), *self.notes])


class Group(NamedTuple):
    """What is printed under one heading, which may be empty. Holdings are under their catalogs' names."""

    heading: str
    blocks: list[list[FieldView]]
    catalogs: dict[str, list[HoldingView]]

    @property
    def values(self) -> list[FieldView]:
        return [field for block in self.blocks for field in block]


class SheetView(NamedTuple):
    """Also serves for a record, an entry or a holding that is shown alone. `names` are those that `let` gave it."""

    name: str
    kind: str
    sections: Sections
    holdings: Sequence[HoldingView] = ()
    uses: Sequence[UsesView] = ()
    handle: str = ""
    names: Sequence[str] = ()
    glance: Glance = Glance()
    is_bookkeeping: bool = False
    note: str | None = None  # None for a viewer who may not read it

    def groups(self, under_name: bool = True) -> list[Group]:
        """The main fields, the ruleset's own sections, and then the rest. None is empty."""
        blocks = dict(zip(self.sections, self.blocks(under_name), strict=False))
        left = [holding for holding in self.holdings if holding.is_shown]
        found = [Group("", [blocks.pop(Section.MAIN, [])], {})]
        for part in (part for part in self.sections if isinstance(part, PageSection)):
            held = [holding for word in part.catalogs for holding in left if holding.catalog.id == word]
            left = [holding for holding in left if holding.catalog.id not in part.catalogs]
            found.append(Group(part.name, [blocks.pop(part)], _by_catalog(held)))
        heading = "Other" if any(group.values or group.catalogs for group in found[1:]) else ""
        found.append(Group(heading, list(blocks.values()), _by_catalog(left)))
        return [group for group in found if group.values or group.catalogs]

    def blocks(self, under_name: bool = True) -> list[list[FieldView]]:
        """The fields of each section that is printed. `under_name` leaves out the one that a heading has given."""
        return [
            [field for field in fields if not (under_name and self._is_name(field))]
            for section, fields in self.sections.items()
            if section is not Section.BOOKKEEPING
        ]

    @property
    def values(self) -> list[FieldView]:
        return [field for block in self.blocks() for field in block]

    def _is_name(self, field: FieldView) -> bool:
        return field.about.id == "name" and field.value in (self.name, BLANK)


def _by_catalog(holdings: Iterable[HoldingView]) -> dict[str, list[HoldingView]]:
    grouped: dict[str, list[HoldingView]] = {}
    for holding in holdings:
        grouped.setdefault(holding.catalog.label, []).append(holding)
    return grouped


def layout(kind: Kind) -> dict[Part, list[Field]]:
    """Each field is in one part: the first that names it, or else the one for its role."""
    display, rest = kind.display, dict(kind.fields)
    parts: dict[Part, list[Field]] = {Section.MAIN: [rest.pop(word) for word in display.main if word in rest]}
    for section in display.sections:
        parts[section] = [rest.pop(word) for word in section.fields if word in rest]
    parts |= {Section.STORED: [], Section.DERIVED: [], Section.BOOKKEEPING: []}
    for field in rest.values():
        shown = Section.DERIVED if field.role == "derived" else Section.STORED
        parts[shown if field.about.shown else Section.BOOKKEEPING].append(field)
    return parts


def filled(kind: Kind, read: Callable[[Field], FieldView | None]) -> Sections:
    """A kind's layout with its values. `read` gives None for a field that is to be left out."""
    return {section: [*filter(None, map(read, fields))] for section, fields in layout(kind).items()}


def is_bookkeeping(kind: Kind) -> bool:
    """Whether its sheets are folded away. A fight has a tracker instead."""
    return not kind.about.shown or bool(kind.fight) or kind.about.id == "world"


def is_blank(value: object) -> bool:
    return value in (None, "")
