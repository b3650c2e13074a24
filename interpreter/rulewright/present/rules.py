"""The named things of a ruleset, from which `list` and `show`, the page's search and the book all draw.

A view works out its details only when they are read, since a search for one name passes over all the rest.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rulewright.dice.symbols import sides_in_words
from rulewright.engines.play.game import Game
from rulewright.model.figures import figures
from rulewright.model.rules import About, Field, Kind, Map, Param, Routine, Rules, SymbolDie, Table
from rulewright.model.types import NOTHING, Type, TypeKind
from rulewright.present.wording import literal_in_words
from rulewright.runtime.format import as_worded


@dataclass(frozen=True)
class Thing:
    """`path` is where it is in the ruleset, and `noun` what one of its sort is called."""

    noun: ClassVar[str]
    path: tuple[str, ...]
    about: About


@dataclass(frozen=True)
class ProcedureView(Thing):
    noun = "procedure"
    routine: Routine

    @property
    def params(self) -> list[Param]:
        return list(self.routine.params.values())

    @property
    def gives(self) -> Type | None:
        return None if self.routine.gives == NOTHING else self.routine.gives


@dataclass(frozen=True)
class ActionView(ProcedureView):
    noun = "action"
    owner: KindView

    @property
    def own_uses(self) -> str:
        return _uses(self.owner.rules, self.routine.limit)

    @property
    def limit(self) -> str:
        """The one that applies, which is its owner's unless it has its own. Empty if it has no limit."""
        index = self.owner.kind.limit if self.routine.limit is None else self.routine.limit
        return "" if index is None or index < 0 else _uses(self.owner.rules, index)


@dataclass(frozen=True)
class KindView(Thing):
    rules: Rules
    kind: Kind

    @property
    def fields(self) -> list[Field]:
        return list(self.kind.fields.values())

    @property
    def uses(self) -> str:
        return _uses(self.rules, self.kind.limit)

    @property
    def actions(self) -> list[ActionView]:
        owner = self.path if self.kind.type.kind is TypeKind.SHEET else self.kind.type.path
        actions = ((word, self.rules.actions[index]) for word, index in self.kind.actions.items())
        return [ActionView((*owner, word), action.about, action, self) for word, action in actions]

    @property
    def triggers(self) -> list[str]:
        return [self.rules.triggers[index].text for index in self.kind.triggers]


class SheetKindView(KindView):
    noun = "sheet"

    @property
    def extends(self) -> str:
        lineage = self.kind.type.path
        return lineage[-2] if len(lineage) > 1 else ""

    @property
    def display(self) -> dict[str, str]:
        """What its `display` and `fight` name, in words, under a heading for each."""
        rules, kind, display = self.rules, self.kind, self.kind.display
        badges = []
        for catalog in rules.catalogs.values():
            entries = list(rules.entries(catalog))
            chosen = [entry for entry in entries if entry.index in display.badges]
            is_whole = chosen and chosen == [entry for entry in entries if entry.about.shown]
            badges += [each.about.label for each in ([catalog] if is_whole else chosen)]
        parts = {
            "Bars": [bar.name for bar in display.bars],
            "Badges": badges,
            "Main": [kind.fields[word].about.label for word in display.main],
        }
        for section in display.sections:
            things = [kind.fields[word].about for word in section.fields]
            things += [rules.catalogs[word].about for word in section.catalogs]
            parts[f"Under {section.name}"] = [about.label for about in things]
        if fight := kind.fight:
            for heading, word in (("Started by", fight.start), ("Turns by", fight.turn), ("Ended by", fight.end)):
                parts[heading] = [rules.procedures[word].about.label] if word else []
        return {heading: ", ".join(words) for heading, words in parts.items() if words}


class CatalogView(KindView):
    noun = "catalog"

    @property
    def entries(self) -> list[EntryView]:
        entries = self.rules.entries(self.kind)
        return [EntryView((self.about.id, entry.about.id), entry.about, self.rules, entry, self) for entry in entries]


@dataclass(frozen=True)
class EntryView(KindView):
    noun = "entry"
    catalog: CatalogView

    @property
    def values(self) -> list[tuple[Field, Any]]:
        """What it gives each fixed field."""
        return [(field, self.kind.values[field.about.id]) for field in self.fields if field.role == "fixed"]

    @property
    def figures(self) -> list[str]:
        """The ids of the values that say something about it."""
        return [word for word in self.kind.values if word in figures(self.rules, self.kind)]

    @property
    def state(self) -> list[Field]:
        return [field for field in self.fields if field.role != "fixed"]

    @property
    def modifies(self) -> list[str]:
        """Each of its modifiers, in words."""

        def words(terms: Iterable[tuple[str, object, Type]]) -> str:
            return ", ".join(f"{word} {literal_in_words(self.rules, value, type)}" for word, value, type in terms)

        return [f"{modifier.field}: {words(modifier.terms)}" for modifier in self.kind.modifiers]

    @property
    def own_actions(self) -> list[ActionView]:
        """Less those that every entry of its catalog has."""
        return [action for action in self.actions if action.routine.index not in self.catalog.kind.actions.values()]


class Column(NamedTuple):
    about: About
    type: Type


@dataclass(frozen=True)
class TableView(Thing):
    noun = "table"
    rules: Rules
    table: Table

    @property
    def has_columns(self) -> bool:
        return self.table.gives.path[:1] == ("tables",)

    @property
    def columns(self) -> list[Column]:
        """A table that declares none has one, for its result."""
        if across := self.table.across:
            return [Column(About(heading), self.table.gives.inner) for heading in across.headings]
        if not self.has_columns:
            return [Column(About("result"), self.table.gives)]
        return [Column(part.about, part.type) for part in self.rules.records[self.table.gives.path].fields.values()]

    @property
    def cells(self) -> list[list[object]]:
        """Of each row: a plain value, or else the text that was typed."""
        literals, rows = self.table.literals, enumerate(self.table.rows)
        return [[literals.get((row, at), typed) for at, typed in enumerate(cells)] for row, (_, cells) in rows]

    @property
    def worded_rows(self) -> list[list[str]]:
        """Each is its key, and then its cells."""
        types, words = [column.type for column in self.columns], partial(literal_in_words, self.rules)
        rows = zip(self.table.rows, self.cells, strict=True)
        return [[as_worded(key), *map(words, cells, types)] for (key, _), cells in rows]

    def with_steps(self, header: list[str]) -> list[list[str]]:
        """The header and the worded rows, with a last column for steps if any row has some."""
        if not (steps := self.table.steps):
            return [header, *self.worded_rows]
        padded = (row + [""] * (len(header) - len(row)) for row in self.worded_rows)
        return [[*header, "steps"], *([*row, steps.get(at, "")] for at, row in enumerate(padded))]


@dataclass(frozen=True)
class OptionView(Thing):
    noun = "option"
    type: Type
    default: Any
    chosen: Any


@dataclass(frozen=True)
class RecordView(Thing):
    noun = "type"
    fields: list[Param]


class EventView(RecordView):
    noun = "event"


@dataclass(frozen=True)
class ChoiceView(Thing):
    noun = "type"
    members: tuple[str, ...]


@dataclass(frozen=True)
class MapView(Thing):
    noun = "map"
    map: Map


@dataclass(frozen=True)
class DieView(Thing):
    noun = "die"
    die: SymbolDie

    @property
    def sides(self) -> list[str]:
        assert self.die.die.symbols
        return sides_in_words(self.die.die.symbols)

    @property
    def rows(self) -> list[list[str]]:
        return [[str(number), side] for number, side in enumerate(self.sides, 1)]

    @property
    def cancelling(self) -> str:
        return " ".join(
            f"Each {as_worded(one)} cancels one {as_worded(other)}." for one, other in self.die.cancels.items()
        )


@dataclass(frozen=True)
class ReadyMadeView(Thing):
    noun = "ready-made sheet"
    type: Type


@dataclass(frozen=True)
class StudyView(Thing):
    noun = "study"
    rules: Rules


class RulesView:
    """A ruleset with its options chosen. Each list is in the order of its files."""

    def __init__(self, game: Game) -> None:
        self.game, self.rules = game, game.rules

    def things(self) -> Iterator[Thing]:
        for catalog in self.catalogs():
            yield from (catalog, *catalog.entries)
        yield from (*self.procedures(), *self.tables(), *self.sheets(), *self.options())
        for section, view in (("events", EventView), ("types", RecordView)):
            for path, record in self.rules.records.items():
                if path[0] == section:
                    yield view(path, record.about, list(record.fields.values()))
        yield from (MapView(("maps", word), drawn.about, drawn) for word, drawn in self.rules.maps.items())
        yield from (*self.dice(), *self.roster())
        yield from (StudyView(("studies", word), about, self.rules) for word, (about, _) in self.rules.studies.items())
        for word, type in self.rules.types.items():
            if type.kind is TypeKind.CHOICE:
                yield ChoiceView(("types", word), About(word), type.path)
        for kind in self.kinds():
            yield from kind.actions

    def kinds(self) -> list[KindView]:
        catalogs = (view for catalog in self.catalogs() for view in (catalog, *catalog.entries))
        return sorted((*self.sheets(), *catalogs), key=lambda view: view.kind.index)

    def catalogs(self) -> list[CatalogView]:
        catalogs = self.rules.catalogs.items()
        return [CatalogView(("catalogs", word), kind.about, self.rules, kind) for word, kind in catalogs]

    def sheets(self) -> list[SheetKindView]:
        sheets = self.rules.sheets.items()
        return [SheetKindView(("sheets", word), kind.about, self.rules, kind) for word, kind in sheets]

    def procedures(self) -> list[ProcedureView]:
        return [ProcedureView(("procedures", word), each.about, each) for word, each in self.rules.procedures.items()]

    def tables(self) -> list[TableView]:
        return [TableView(("tables", word), each.about, self.rules, each) for word, each in self.rules.tables.items()]

    def options(self) -> list[OptionView]:
        return [
            OptionView(("options", word), about, type, default, self.game.options.get(word, default))
            for word, (about, type, default) in self.rules.options.items()
        ]

    def dice(self) -> list[DieView]:
        return [DieView(("dice", word), die.about, die) for word, die in self.rules.dice.items()]

    def roster(self) -> list[ReadyMadeView]:
        return [ReadyMadeView(("roster", word), about, type) for word, (about, type) in self.rules.roster.items()]


def _uses(rules: Rules, limit: int | None) -> str:
    """Empty if none is stated."""
    return "" if limit is None else "unlimited" if limit < 0 else rules.limits[limit].text
