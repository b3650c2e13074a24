"""Builds the entries and ready-made sheets of a list's pack, row by row."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count

from rulewright.base.problems import Place, Problem
from rulewright.base.tally import Finding, tallied
from rulewright.exchange.lists_in.cells.headings import Headings, squashed
from rulewright.exchange.lists_in.cells.known import Known, singulars
from rulewright.exchange.lists_in.cells.meanings import CellReader
from rulewright.exchange.lists_in.cells.values import ValueReader
from rulewright.exchange.lists_in.entries.drafts import Draft, Drafter, Given
from rulewright.exchange.lists_in.entries.holdings import Holdings
from rulewright.exchange.lists_in.entries.naming import Named, Namer, path_of
from rulewright.exchange.lists_in.wording.columns import ROSTER
from rulewright.exchange.lists_in.wording.reading import Wording
from rulewright.exchange.names import identifier
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.source.tree import Mapping, Node, Scalar

Pairs = dict[str, tuple[Scalar, Node]]


class _Next(Cell):
    """A number that was given out, and that no one chose."""

    __slots__ = ()


class Builder:
    """`things` has those of each catalog and of the roster. `described` has the entries that each sheet's row made."""

    def __init__(self, wording: Wording, lists: list[Headings], known: Known, namer: Namer) -> None:
        self._wording, self._known, self._namer = wording, known, namer
        self._catalogs = {one.columns.id: one for one in lists if not one.columns.is_sheet}
        self._vocabulary = {text for one in lists for text in one.vocabulary}
        self._drafters: dict[tuple[Headings, bool], Drafter] = {}
        self._unknown: dict[tuple[str, str], Problem] = {}
        self._findings: list[Finding] = []
        self._unnumbered: list[tuple[str, str, Mapping]] = []
        self.things: dict[str, Pairs] = {}
        self.described: dict[str, list[tuple[str, str]]] = {}

    def drafter(self, headings: Headings, points: bool) -> Drafter:
        if (headings, points) not in self._drafters:
            reader = CellReader(headings.columns, ValueReader(self._wording, headings.columns, self._known, points))
            self._drafters[headings, points] = Drafter(headings, reader, self._vocabulary)
        return self._drafters[headings, points]

    def add(self, row: Named, drafter: Drafter, points: bool) -> None:
        draft, group = drafter.draft(row.cells, row.id.place), drafter.columns.group
        for column, heading, cell in draft.held:
            entries = self.drafter(self._catalogs[column.id], points)
            holdings = Holdings(draft, column, heading, drafter, entries)
            for entry, numbered in holdings.described(cell):
                holdings.hold((self._add_described(row, entry, numbered, entries),), cell)
        numbered = drafter.complete(draft)
        if row.replaces:
            _put(draft, "replace", "true")
            for word in numbered:
                if number := self._wording.tree.under(*path_of(group, row.id.text)).word(word):
                    _put(draft, word, number)
        thing = self._finish(row.id, row.label, draft, numbered, drafter)
        if group == ROSTER and not (draft.says("patch") or draft.says("remove")):
            kind = Cell(drafter.columns.id, row.id.place)
            thing.entries = {"sheet": (Scalar("sheet", kind.place), kind), **thing.entries}

    def _add_described(self, sheet: Named, entry: Draft, numbered: list[str], drafter: Drafter) -> str:
        group, name = drafter.columns.group, entry.given.get("name")
        label = name.value if name and isinstance(name.value, str) else (singulars(group) or [group])[0].capitalize()
        id = self._namer.unused(group, identifier(f"{sheet.id.text} {label}"), entry.place)
        entry.given = {"name": Given(label, Scalar("name", entry.place), Node(entry.place))} | entry.given
        self._finish(id, label, entry, numbered, drafter)
        self.described.setdefault(sheet.id.text, []).append((group, id.text))
        return id.text

    def _finish(self, id: Cell, label: str, draft: Draft, numbered: list[str], drafter: Drafter) -> Mapping:
        columns = drafter.columns
        for column in drafter.lacking(draft, numbered):
            summary, hint = f'"{label}" has no "{column.id}"', f'give it one under "{column.id}"; {column.hint}'
            draft.findings.append(Finding(Problem("missing-key", summary, id.place, hint), column.id, "", column.id))
            draft.given[column.id] = Given(Node(id.place), Scalar(column.id, id.place), id)
        self._findings += (one._replace(column=(columns.id, one.column), entry=label) for one in draft.findings)
        for heading in draft.unknown:
            if (key := (columns.id, squashed(heading.text))) not in self._unknown:
                self._unknown[key] = drafter.headings.unknown(heading)
        base = id.text if draft.says("patch") else draft.given["based_on"].value if "based_on" in draft.given else ""
        inherited = self._namer.game[columns.group].get(base) if isinstance(base, str) else None
        thing = drafter.written(draft, label, inherited.text if inherited else "")
        self._unnumbered += ((columns.group, word, thing) for word in numbered if word not in draft.given)
        self.things.setdefault(columns.group, {})[id.text] = id, thing
        return thing

    def number(self) -> None:
        free: dict[tuple[str, str], Iterator[int]] = {}
        for group, word, thing in self._unnumbered:
            if (group, word) not in free:
                free[group, word] = self._free_numbers(group, word)
            thing.entries[word] = Scalar(word, thing.place), _Next(str(next(free[group, word])), thing.place)

    def _free_numbers(self, group: str, word: str) -> Iterator[int]:
        """Those after the highest that the game or the list has, except any that a later pack gives by hand."""
        things = (*self._wording.tree.under(*path_of(group)).pairs(), *self.things[group].values())
        highest = max(_numbers(thing.under(word) for _, thing in things), default=0)
        later = (
            thing.under(word) for pack in self._known.later_packs for _, thing in pack.under(*path_of(group)).pairs()
        )
        claimed = _numbers(cell for cell in later if not isinstance(cell, _Next))
        return (number for number in count(highest + 1) if number not in claimed)

    def problems(self) -> Iterator[Problem]:
        for drafter in self._drafters.values():
            yield from drafter.problems
        yield from self._unknown.values()
        yield from tallied(self._namer.findings + self._findings)

    def pack(self, top: Place) -> Mapping:
        groups = {group: Mapping(things, top) for group, things in self.things.items() if things}
        roster = {"roster": groups.pop(ROSTER)} if ROSTER in groups else {}
        catalogs = _mapping(top, {word: _mapping(top, {"entries": entries}) for word, entries in groups.items()})
        return _mapping(top, ({"catalogs": catalogs} if groups else {}) | roster)


def _numbers(cells: Iterable[Node]) -> set[int]:
    texts = (cell.text for cell in cells if isinstance(cell, Scalar))
    return {int(text) for text in texts if text.isdecimal() and len(text) < 19}


def _put(draft: Draft, word: str, value: str) -> None:
    draft.given[word] = Given(value, Scalar(word, draft.place), Node(draft.place))


def _mapping(place: Place, values: dict[str, Mapping]) -> Mapping:
    return Mapping({key: (Scalar(key, place), value) for key, value in values.items()}, place)
