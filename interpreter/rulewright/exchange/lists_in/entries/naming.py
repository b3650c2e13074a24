"""Gives each row its id, and settles what becomes of one whose name the game has already."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from rulewright.base.problems import Place, Problem
from rulewright.base.tally import Finding
from rulewright.checker.likeness import spoken
from rulewright.exchange.lists_in.cells.known import Known
from rulewright.exchange.lists_in.cells.values import Unfit
from rulewright.exchange.lists_in.entries.drafts import Cells, Drafter
from rulewright.exchange.lists_in.rows.parts import ListRow
from rulewright.exchange.lists_in.wording.columns import ROSTER
from rulewright.exchange.names import folded, identifier
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.packs.shadowing import Path
from rulewright.frontend.source.schema import MARKERS
from rulewright.frontend.source.tree import Scalar
from rulewright.frontend.syntax.parser import is_name
from rulewright.model.rules import About, Rules

_EITHER_WAY = 'give it another name, or add "--existing skip" or "--existing replace"'


class Named(NamedTuple):
    """A row that `replaces` does so because of `existing`, and not by a marker of its own."""

    id: Cell
    label: str
    cells: Cells
    replaces: bool = False


def path_of(group: str, *id: str) -> Path:
    return ("roster", *id) if group == ROSTER else ("catalogs", group, "entries", *id)


class Namer:
    """A row may take one of the game's `later` names, since the list may be older than that entry."""

    def __init__(self, rules: Rules, known: Known, later: Container[Path], existing: str | None) -> None:
        self._known, self._later, self._existing = known, later, existing
        self.game = {
            word: {one.about.id: one.about for one in rules.entries(kind)} for word, kind in rules.catalogs.items()
        }
        self.game[ROSTER] = {word: about for word, (about, _) in rules.roster.items()}
        self._labels = {group: {spoken(one.label): one for one in game.values()} for group, game in self.game.items()}
        self._listed: dict[tuple[str, str], Place] = {}
        self.findings: list[Finding] = []

    def name(self, row: ListRow, drafter: Drafter) -> Named | None:
        group = drafter.columns.group
        given, name = drafter.cell_of("id", row.values), drafter.cell_of("name", row.values)
        source = given or name
        if not isinstance(source, Cell) or not identifier(source.text):
            hint = 'give it a "name" or an "id" with a letter in it, or delete the row'
            return self._refuse(Problem("missing-key", "this entry has no name", row.place, hint))
        if source.problem:
            return self._refuse(source.problem)
        word = source.text if given and is_name(source.text) else identifier(source.text)
        label, is_marked = name.text if isinstance(name, Scalar) else source.text, _is_marked(row, drafter)
        if is_marked and not given:
            word = self._known.ids[group].get(folded(source.text), word)
        rival = None if is_marked else self._rival(group, word, label)
        if rival and self._existing:
            word = rival.id
        self._known.add(group, word, label)
        if rival and self._existing == "skip":
            self._known.ids[group].setdefault(folded(source.text), word)
            return None
        first = self._listed.setdefault((group, word), source.place)
        if first is not source.place:
            return self._taken(word, source, "give it another name", first)
        if rival and not self._existing:
            hint = f'{_EITHER_WAY}; to change only some cells of that one, put "yes" in a column "patch"'
            return self._taken(word, source, hint, rival.place)
        return Named(Cell(word, source.place), label, row.values, rival is not None)

    def unused(self, group: str, word: str, place: Place) -> Cell:
        """An id for an entry that a sheet's row describes."""
        id, number = word, 1
        while id in self.game[group] or (group, id) in self._listed:
            id = f"{word}_{(number := number + 1)}"
        self._listed[group, id] = place
        return Cell(id, place)

    def _rival(self, group: str, word: str, label: str) -> About | None:
        if self._existing:
            is_shared = folded(label) in self._known.shared[group]
            return self.game[group].get(word) or (None if is_shared else self._labels[group].get(spoken(label)))
        return None if path_of(group, word) in self._later else self.game[group].get(word)

    def _taken(self, word: str, cell: Cell, hint: str, other: Place) -> Named | None:
        problem = Problem("name-taken", f'there is already an entry "{word}"', cell.place, hint, also=other)
        self.findings.append(Finding(problem, hint, cell.text))
        return None

    def _refuse(self, problem: Problem) -> Named | None:
        self.findings.append(Finding(problem, "name"))
        return None


def _is_marked(row: ListRow, drafter: Drafter) -> bool:
    for marker in MARKERS:
        if isinstance(cell := drafter.cell_of(marker, row.values), Scalar):
            found = drafter.reader.read(drafter.columns.by_id[marker], cell.text)
            if isinstance(found, Unfit) or found.values.get(marker) == "true":
                return True
    return False
