"""Reads a ruleset's `wording` into the columns of its lists. What is mistaken in it is noted, and left out."""

from __future__ import annotations

import re
from fractions import Fraction

from rulewright.base.problems import Problem, suggest
from rulewright.checker import typenames
from rulewright.checker.ruleset import declarations
from rulewright.exchange.lists_in.wording import patterns
from rulewright.exchange.lists_in.wording.columns import PATTERNS, WORDS, Column, Columns, Pattern, Role
from rulewright.exchange.names import folded
from rulewright.frontend.source.tree import Mapping, Node, Scalar
from rulewright.model import types as t
from rulewright.model.rules import SUFFIX, Kind

NEXT = "next"
_WORTH = re.compile(r"[0-9]{1,20}(?:\.[0-9]{1,20}|/[1-9][0-9]{0,20})?")
_MOST_PARTS = 40


class Wording:
    """`words` gives what each folded word is another name for. `lists` has the catalogs, and then the sheets."""

    def __init__(self, tree: Node) -> None:
        self.tree, self.checker = tree, declarations(tree)
        self.rules = rules = self.checker.rules
        self.problems: list[Problem] = []
        self.words: dict[str, list[str]] = {}
        for word, others in tree.under("wording", "words").pairs():
            for other in _scalars(others):
                self.words.setdefault(folded(other.text), []).append(word.text)
        self._measures = {key.text: self._units(node) for key, node in tree.under("wording", "units").pairs()}
        sheets = (kind for word, kind in rules.sheets.items() if word != "world")
        self.lists = [self._list(kind) for kind in (*rules.catalogs.values(), *sheets)]
        self.catalogs = {columns.id: columns for columns in self.lists if not columns.is_sheet}
        self.sheets = {columns.id: columns for columns in self.lists if columns.is_sheet}

    def report(self, summary: str, node: Node, hint: str, severity: str = "error") -> None:
        self.problems.append(Problem("bad-wording", summary, node.place, hint, severity))

    def _units(self, measure: Node) -> dict[str, Fraction]:
        units = {}
        for unit, worth in measure.pairs():
            if isinstance(worth, Scalar) and _WORTH.fullmatch(worth.text) and Fraction(worth.text):
                units[unit.text.replace(SUFFIX, "").casefold().rstrip(".")] = Fraction(worth.text)
            elif not worth.broken:
                self.report(f'"{unit.text}" must be worth a number above zero', worth, 'as in "mile: 5280"')
        return units

    def _list(self, kind: Kind) -> Columns:
        """A kind of sheet also has the wording of those that it extends, after its own."""
        lists = self.tree.under("wording", "lists")
        columns = Columns(self.rules, kind, self.tree.under("catalogs", kind.about.id, "defaults"))
        nodes = [node for word in reversed(kind.type.path) if (node := lists.get(word))]
        for key, node in self.tree.under("catalogs", columns.id, "fields").pairs():
            if key.text in columns.by_id:
                columns.by_id[key.text].default = node.word("default")
        columns.is_worded = lists.get(columns.id) is not None
        columns.called = [word.text for word in _scalars(lists.under(columns.id, "called"))]
        declared = [pair for node in nodes for pair in node.under("columns").pairs()]
        for key, node in declared:
            self._declare(columns, key, node)
        for note in (note for node in nodes for note in _scalars(node.under("notes"))):
            column = columns.by_id.setdefault(folded(note.text), Column(folded(note.text), WORDS, Role.NOTE))
            if column.role is Role.NOTE:
                column.label = note.text
            elif note.text in lists.under(columns.id, "notes").words():
                self.report(f'"{note.text}" is a column, so it is no note', note, "remove it", "warning")
        for key, node in declared:
            for written, meaning in node.under("patterns").pairs():
                columns.by_id[key.text].patterns += self._patterns(columns, key.text, written, meaning)
        for key, values in (pair for node in nodes for pair in node.under("otherwise").pairs()):
            if self._has(columns, key.text, key):
                usable = [value for value in _scalars(values, True) if self._has_blanks(columns, value)]
                columns.otherwise.setdefault(key.text, []).extend(usable)
        return columns

    def _declare(self, columns: Columns, key: Scalar, node: Node) -> None:
        if key.text not in columns.by_id:
            is_patterns = node.get("patterns") or node.get("unplayed")
            columns.by_id[key.text] = column = Column(key.text, PATTERNS if is_patterns else WORDS, Role.SPARE)
            if node.get("type"):
                self.checker.problems = {}
                column.hold(typenames.declared(self.checker, node))
                self.problems += self.checker.problems
        column = columns.by_id[key.text]
        if column.role is not Role.SPARE and (type := node.get("type")):
            self.report(f'"{key.text}" has a type already', type, "remove this one")
        column.headings += _scalars(node.under("headings"))
        column.unplayed = column.unplayed or node.word("unplayed").replace(SUFFIX, "")
        if isinstance(unit := node.get("unit"), Scalar):
            if unit.text not in self._measures:
                hint = suggest(unit.text, self._measures, 'add it under "units"')
                self.report(f'there is no measure "{unit.text}"', unit, hint)
            elif (column.type.item or column.type) not in (t.INT, t.NUMBER, t.DICE):
                self.report(f'"{key.text}" holds no number, so it has no unit', unit, 'remove it, or give a "type"')
            else:
                column.units = column.units or self._measures[unit.text]

    def _patterns(self, columns: Columns, own: str, written: Scalar, meaning: Node) -> list[Pattern]:
        given = list(meaning.under("fills").pairs())
        if not isinstance(meaning, Mapping) and meaning.items():
            given.append((Scalar(own, written.place), meaning))
        fills = {
            key.text: Scalar(", ".join(value.words()), value.place)
            for key, value in given
            if self._has(columns, key.text, key) and not value.broken
        }
        wanted = {blank for value in fills.values() for blank in patterns.BLANK.findall(value.text)}
        found = []
        for text, place in written.split("|"):
            one, parts = Scalar(text, place), patterns.parse(text)
            if not 0 < len(parts) <= _MOST_PARTS:
                self.report(f"a pattern has from 1 to {_MOST_PARTS} blanks and runs of words", one, "reword it")
            elif missing := sorted(wanted - {part.blank for part in parts}):
                self.report(f"this pattern has no blank <{missing[0]}>, which its value uses", one, "add it")
            elif self._has_blanks(columns, one):
                example = patterns.BLANK.sub(lambda blank: columns.by_id[blank[1]].example, text)
                found.append(Pattern(one, example, parts, fills, meaning.word("unplayed").replace(SUFFIX, "")))
        return found

    def _has_blanks(self, columns: Columns, text: Scalar) -> bool:
        blanks = patterns.BLANK.finditer(text.text)
        return all(self._has(columns, blank[1], Node(text.at(*blank.span(1)))) for blank in blanks)

    def _has(self, columns: Columns, word: str, where: Node) -> bool:
        if word not in columns.by_id:
            hint = suggest(word, columns.by_id, 'add it under "columns"')
            self.report(f'a list of "{columns.id}" has no column "{word}"', where, hint)
        return word in columns.by_id


def _scalars(node: Node, as_written: bool = False) -> list[Scalar]:
    """What people write has no mark of a name that was moved aside for a pack's."""
    found = [item for item in node.items() if isinstance(item, Scalar)]
    return found if as_written else [Scalar(item.text.replace(SUFFIX, ""), item.place) for item in found]
