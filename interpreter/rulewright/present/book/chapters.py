"""The book's chapters: options, sheets, tables, catalogs, the roster and procedures."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import zip_longest

from rulewright.checker.literals import literal
from rulewright.exchange.as_written import inherited, written
from rulewright.frontend.source.tree import Node, Scalar, typed
from rulewright.model.display import PageSection
from rulewright.model.rules import About, Field
from rulewright.model.types import INT, UNKNOWN, Type, TypeKind, list_of
from rulewright.present import rules as views
from rulewright.present.book.chances import Chances, percent
from rulewright.present.book.parts import Action, Article, Chapter, Column, Grid, Remark, listing
from rulewright.present.sheets.view import Section, layout
from rulewright.present.summary import Summaries
from rulewright.present.wording import literal_in_words
from rulewright.runtime.format import as_text, as_worded

_BEHAVIOUR = ("based_on", "requires", "stack", "state", "derived", "modifies", "triggers", "actions")
_MARKS = {"ruling": "ruling", "restored": "restored", "true": "secret", "owner": "secret"}
_ABOUT = ("name", "text", "source", "origin", "secret")


class Book:
    """`tree` is the ruleset as it was typed, and `chosen` are the options that were set, also as typed.

    `chances` gives those of a roll, if they can be worked out.
    """

    def __init__(
        self, view: views.RulesView, tree: Node, chances: Callable[[str], Chances | None], chosen: Mapping[str, str]
    ) -> None:
        self.view, self.rules, self.tree, self.chances, self.chosen = view, view.rules, tree, chances, chosen
        self.marks_used: set[str] = set()
        self.summaries = Summaries(view.game)

    def chapters(self) -> list[Chapter]:
        view = self.view
        sheets = sorted(view.sheets(), key=lambda sheet: not sheet.about.shown)
        chapters = [
            Chapter("options", "Options", [self._options(view.options())]),
            Chapter("sheets", "Sheets", [*map(self._sheet, sheets)]),
            Chapter("dice", "Dice", [*map(self._die, view.dice())]),
            Chapter("tables", "Tables", [*map(self._table, view.tables())]),
            *map(self._catalog, view.catalogs()),
            Chapter("roster", "Ready-made sheets", cards=[*map(self._ready_made, view.roster())]),
            Chapter("procedures", "Procedures", [*map(self._procedure, view.procedures())]),
        ]
        return [*filter(None, chapters)]

    def _options(self, options: list[views.OptionView]) -> Article:
        choices = (each.type.path if each.type.kind is TypeKind.CHOICE else () for each in options)
        columns = [
            _column("Option", (each.about.id for each in options), is_code=True),
            _column("Default", (self._figure(self._node(*each.path, "default"), each.type) for each in options)),
            _column("Set to", (self._figure(typed(self.chosen.get(o.about.id, "")), o.type) for o in options)),
            _column("Choices", map(", ".join, choices)),
            Column(Remark("What it does"), [self._remark(each.about) for each in options]),
        ]
        return Article(grids=[Grid(columns)])

    def _sheet(self, sheet: views.SheetKindView) -> Article:
        """The fields that it takes over from the sheet that it extends are set out only there."""
        node, sections = self._node(*sheet.path), layout(sheet.kind)
        grids: list[Grid] = []
        for part, fields in sections.items():
            if part is not Section.BOOKKEEPING:
                heading = part.name if isinstance(part, PageSection) else "Main" if part is Section.MAIN else ""
                grids += self._grids(sheet, fields, heading)
        display = node.under("display")
        facts = {"extends": node.word("extends"), "uses": node.word("uses")}
        facts |= {name.text: _bar(bar) for name, bar in display.under("bars").pairs()}
        facts |= {"side": display.word("side"), "down when": display.word("down")}
        facts["badges"] = sheet.display.get("Badges", "") if display.get("badges") else ""
        return Article(
            *self._opening(sheet.about),
            facts=_stated(facts),
            grids=grids,
            actions=[*map(self._action, sheet.actions)],
            listing=listing("Rules", node, "triggers", "actions", "fight"),
        )

    def _grids(self, sheet: views.SheetKindView, fields: list[Field], section: str) -> Iterator[Grid]:
        """One part of a sheet. The `section` heads its first column."""
        stored, derived = self._node(*sheet.path, "fields"), self._node(*sheet.path, "derived")
        yield Grid(self._fields(fields, stored, section or "Field", "Starts at"))
        yield Grid(self._fields(fields, derived, f"{section}, derived" if section else "Derived value", "Equals"))

    def _fields(self, fields: Iterable[Field], declared: Node, heading: str, value_heading: str) -> list[Column]:
        rows = [(field, node) for field in fields if (node := declared.get(field.about.id))]
        # A derived value's formula is its main part, so it takes what room it needs.
        is_narrow = all(field.role != "derived" for field, _ in rows)
        value_style, limits_style, notes_style = ("formula", "type", "notes") if is_narrow else ("", "", "")
        return [
            _column(heading, (field.about.id for field, _ in rows), is_code=True),
            _column("Type", (str(f.type) if f.role == "derived" else _type(node) for f, node in rows), "type"),
            _column(value_heading, (self._formula(field, node) for field, node in rows), value_style, is_code=True),
            _column("Limits", (self._limits(field, node) for field, node in rows), limits_style),
            Column(Remark("Notes"), [self._remark(field.about) for field, _ in rows], notes_style),
        ]

    def _die(self, view: views.DieView) -> Article:
        columns = [_column("Side", (number for number, _ in view.rows), "key"), _column("Shows", view.sides)]
        return Article(*self._opening(view.about), note=view.cancelling, grids=[Grid(columns)])

    def _table(self, view: views.TableView) -> Article:
        table, notes = view.table, []
        columns = [_column(table.roll or "Key", (as_worded(key) for key, _ in table.rows), "key")]
        if table.overlaps:
            notes.append("Rows overlap: a roll gives every row that fits.")
        if table.keys.clamps:
            notes.append(f"A key past either end takes the end row{' or column' if table.across else ''}.")
        if table.params:
            notes.append(f"It is given: {', '.join(param.about.label for param in table.params.values())}.")
        if table.roll and (chances := self.chances(table.roll)):
            columns += _odds(chances.of_rows(table), chances.exact)
        elif table.roll:
            notes.append("The odds of this roll cannot be worked out ahead of play.")
        rows = self._cells(view)
        columns += _matrix(view, rows) or self._columns(view, rows)
        if table.steps:
            columns.append(_column("Steps", (table.steps.get(at, "") for at in range(len(rows))), is_code=True))
        return Article(*self._opening(view.about), note=" ".join(notes), grids=[Grid(columns)])

    def _cells(self, view: views.TableView) -> list[list[str]]:
        """Those that a row leaves out have their column's default."""
        declared = self._node(*view.path, "columns")
        defaults = [self._value(declared.under(each.about.id).get("default"), each.type) for each in view.columns]
        rows = (zip_longest(cells, defaults, fillvalue="") for _, *cells in view.worded_rows)
        return [[cell.strip() or default for cell, default in row] for row in rows]

    def _columns(self, view: views.TableView, rows: list[list[str]]) -> Iterator[Column]:
        """One that is searched by a roll of its own is followed by that roll's odds."""
        for at, column in enumerate(view.columns):
            word = column.about.id
            roll = self._node(*view.path, "columns", word).word("roll")
            title = f"{_title(column.about)} ({roll})" if roll else _title(column.about)
            yield Column(Remark(title, self._marks(column.about)), [Remark(row[at]) for row in rows])
            if roll and word in view.table.searchable and (chances := self.chances(roll)):
                yield from _odds(chances.of_ranges(view.table.searchable[word]), chances.exact)

    def _catalog(self, catalog: views.CatalogView) -> Chapter:
        fixed = (field for field in catalog.fields if field.role == "fixed")
        fields = self._fields(fixed, self._node(*catalog.path, "fields"), "Field", "Unless stated")
        opening = Article(
            text=self._remark(catalog.about._replace(name="")),
            grids=[Grid(fields, "Fields")],
            listing=listing(
                "Rules for every entry", self._node(*catalog.path), "state", "derived", "defaults", "checks"
            ),
        )
        cards = [*map(self._entry, catalog.entries)]
        return Chapter(f"catalog-{catalog.about.id}", _title(catalog.about), [opening], cards)

    def _entry(self, entry: views.EntryView) -> Article:
        entries, id = self._node(*entry.catalog.path, "entries"), entry.about.id
        facts = {}
        for field, _ in entry.values:
            if field.about.shown and field.about.id not in _ABOUT:
                facts[field.about.label] = self._value(inherited(entries, id, field.about.id), field.type)
        facts["uses"] = written(inherited(entries, id, "uses"))
        return Article(
            *self._opening(entry.about),
            note=self.summaries.of(entry.kind),
            facts=_stated(facts),
            actions=[*map(self._action, entry.own_actions)],
            listing=listing("Rules", self._node(*entry.catalog.path, "entries", id), *_BEHAVIOUR),
        )

    def _action(self, action: views.ActionView) -> Action:
        """A limit that it shares with others is set out once, with their owner."""
        notes = ("reaction" if action.routine.reacts else "", action.limit if action.own_uses else "")
        remark = self._remark(action.about._replace(name=""))
        return Action(_title(action.about), ", ".join(filter(None, notes)), remark)

    def _ready_made(self, sheet: views.ReadyMadeView) -> Article:
        pairs = ((key.text, value) for key, value in self._node(*sheet.path).pairs() if key.text not in _ABOUT)
        kind, facts = self.rules.kind_of(sheet.type), {}
        for key, value in pairs:
            if field := kind.fields.get(key) if kind else None:
                facts[as_worded(key)] = self._value(value, field.type)
            else:  # its kind, or what it holds
                facts[as_worded(key)] = as_worded(written(value) if value.items() else self._figure(value, UNKNOWN))
        return Article(*self._opening(sheet.about), facts=_stated(facts))

    def _procedure(self, procedure: views.ProcedureView) -> Article:
        signature = []
        for word in (param.about.id for param in procedure.params):
            declared = self._node(*procedure.path, "params", word)
            default = written(declared.get("default"))
            signature.append(f"{word}: {_type(declared)} = {default}" if default else f"{word}: {_type(declared)}")
        value = self._node(*procedure.path).get("value")
        call, gives = f"{procedure.about.id}({', '.join(signature)})", self._node(*procedure.path).word("gives")
        return Article(
            *self._opening(procedure.about),
            call=f"{call} gives {gives}" if gives else call,
            params=[(param.about.id, remark) for param in procedure.params if (remark := self._remark(param.about))],
            listing=listing("Value", value) if value else listing("Steps", self._node(*procedure.path, "steps")),
        )

    def _value(self, node: Node | None, type: Type) -> str:
        return literal_in_words(self.rules, literal(self.rules, node, type), type)

    def _figure(self, node: Node | None, type: Type) -> str:
        """Its ids stay, as in an option's value, which is there to be typed."""
        return as_text(literal(self.rules, node, type))

    def _formula(self, field: Field, declared: Node) -> str:
        node = (declared.get("value") or declared) if field.role == "derived" else declared.get("default")
        return self._figure(node, field.type) if field.role == "derived" else self._value(node, field.type)

    def _limits(self, field: Field, declared: Node) -> str:
        low, high = (self._value(declared.get(key), field.type) for key in ("min", "max"))
        if low and high:
            return f"{low} to {high}"
        return f"at least {low}" if low else f"at most {high}" if high else ""

    def _node(self, *path: str) -> Node:
        node = self.tree
        for key in path:
            node = node.get(key) or Node(node.place)
        return node

    def _opening(self, about: About) -> tuple[Remark, Remark]:
        """An article's heading and its text."""
        return Remark(_title(about), self._marks(about), about.source), Remark(about.text)

    def _remark(self, about: About) -> Remark:
        return Remark(": ".join(filter(None, (about.name, about.text))), self._marks(about), about.source)

    def _marks(self, about: About) -> list[str]:
        marks = [_MARKS[word] for word in (about.origin, about.secret.value) if word in _MARKS]
        self.marks_used.update(marks)
        return marks


def _column(heading: str, cells: Iterable[str], style: str = "", is_code: bool = False) -> Column:
    return Column(Remark(heading), [*map(Remark, cells)], style, is_code)


def _stated(facts: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(label, text) for label, text in facts.items() if text]


def _bar(declared: Node) -> str:
    return f"{declared.word('value')}, out of {declared.word('max')}"


def _type(declared: Node) -> str:
    return declared.text if isinstance(declared, Scalar) else written(declared.get("type"))


def _matrix(view: views.TableView, cells: list[list[str]]) -> list[Column]:
    """Lists of numbers, all of one length, are a grid with a column for each place."""
    if view.table.across and view.table.gives == list_of(INT):
        return [
            _column(*pair, "odds") for pair in zip(view.table.across.headings, zip(*cells, strict=True), strict=True)
        ]
    rows = [row[0].split(", ") for row in cells]
    if view.table.gives != list_of(INT) or len(set(map(len, rows))) > 1 or len(rows[0]) == 1:
        return []
    return [_column(str(place), column, "odds") for place, column in enumerate(zip(*rows, strict=True), 1)]


def _odds(chances: Sequence[Fraction], exact: bool) -> list[Column]:
    fractions = [str(chance) if exact and chance else "" for chance in chances]
    return [_column("Chance", map(percent, chances), "odds"), _column("Exactly", fractions, "odds exact")]


def _title(about: About) -> str:
    return about.label[:1].upper() + about.label[1:]
