"""Where each name of a ruleset is defined, and where it is used."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from rulewright.base.problems import NOWHERE, Place
from rulewright.model.rules import About, Rules


class Sort(Enum):
    OPTION = auto()
    UNIT = auto()
    PERIOD = auto()
    MAP = auto()
    DIE = auto()
    TYPE = auto()
    MEMBER = auto()
    EVENT = auto()
    SHEET = auto()
    CATALOG = auto()
    ENTRY = auto()
    FIELD = auto()
    ACTION = auto()
    TAG = auto()
    TABLE = auto()
    ROSTER = auto()
    PROCEDURE = auto()
    PARAMETER = auto()
    LOCAL = auto()


class Symbol(NamedTuple):
    """`place` is that of the name in its definition."""

    sort: Sort
    name: str
    place: Place


class Symbols:
    """A use leads to its definition by that one's place, or by an alias where the checker has only a name.

    It may lead to several, as `x.slash()` does to the action of every entry that `x` could be. What the language itself
    defines, such as `self` or `floor`, is not here.
    """

    def __init__(self) -> None:
        self._defined: defaultdict[Hashable, dict[Symbol, None]] = defaultdict(dict)
        self._used: dict[tuple[Place, Hashable], None] = {}
        self._implied: set[tuple[Hashable, Hashable]] = set()
        self._repeated: set[tuple[Place, Place]] = set()

    def define(self, sort: Sort, name: str, place: Place, alias: Hashable = None) -> None:
        if place != NOWHERE:
            for known_as in (place, alias or (sort, name)):
                self._defined[known_as][Symbol(sort, name, place)] = None

    def refer(self, place: Place, target: Hashable) -> None:
        """`target` is the place of a definition, its alias, or else its sort and name."""
        self._used[place, target] = None

    def refer_to_member(self, place: Place, word: str) -> None:
        """A choice can be made of declared members, periods, tags or the sheets of the roster."""
        for sort in (Sort.MEMBER, Sort.PERIOD, Sort.ROSTER, Sort.TAG):
            self.refer(place, (sort, word))

    def imply(self, defined: Hashable, target: Hashable) -> None:
        """A definition is also a use, as the members of `stat` name fields in `hero[stat]`."""
        self._implied.add((defined, target))

    def repeat(self, pairs: Iterable[tuple[Place, Place]]) -> None:
        """The name at the first place of each pair means whatever the one at the second does."""
        self._repeated.update(pairs)

    def define_declared(self, rules: Rules) -> None:
        for sort, about in _declared(rules):
            self.define(sort, about.id, about.place)

    def definitions(self) -> list[Symbol]:
        found = {symbol for symbols in self._defined.values() for symbol in symbols}
        return sorted(found, key=lambda symbol: symbol.place[:3])

    def references(self) -> list[tuple[Place, Symbol]]:
        implied = [(symbol.place, target) for first, target in self._implied for symbol in self._defined.get(first, ())]
        meant: defaultdict[Place, set[Symbol]] = defaultdict(set)
        for place, target in (*self._used, *implied):
            meant[place].update(self._defined.get(target, ()))
        is_settled = False
        while not is_settled:  # a key may repeat one that repeats another
            is_settled = True
            for place, first in self._repeated:
                if more := {*meant[first], *self._defined.get(first, ())} - meant[place]:
                    meant[place] |= more
                    is_settled = False
        found = {(place, symbol) for place, symbols in meant.items() for symbol in symbols if symbol.place != place}
        return sorted(found, key=lambda pair: (pair[0][:3], pair[1].place[:3]))


def _declared(rules: Rules) -> Iterator[tuple[Sort, About]]:
    yield from ((Sort.OPTION, option.about) for option in rules.options.values())
    yield from ((Sort.MAP, drawn.about) for drawn in rules.maps.values())
    yield from ((Sort.TABLE, table.about) for table in rules.tables.values())
    yield from ((Sort.ROSTER, about) for about, _ in rules.roster.values())
    yield from ((Sort.SHEET, kind.about) for kind in rules.sheets.values())
    for catalog in rules.catalogs.values():
        yield Sort.CATALOG, catalog.about
        yield from ((Sort.ENTRY, entry.about) for entry in rules.entries(catalog))
    for fields in {id(kind.fields): kind.fields for kind in rules.kinds}.values():  # most entries share theirs
        yield from ((Sort.FIELD, field.about) for field in fields.values())
    for (section, _), record in rules.records.items():
        if section != "tables":
            yield Sort.TYPE if section == "types" else Sort.EVENT, record.about
        yield from ((Sort.FIELD, field.about) for field in record.fields.values())
    for sort, routines in ((Sort.PROCEDURE, rules.procedures.values()), (Sort.ACTION, rules.actions)):
        for routine in routines:
            yield sort, routine.about
            yield from ((Sort.PARAMETER, param.about) for param in routine.params.values())
