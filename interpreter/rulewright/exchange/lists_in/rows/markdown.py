"""Markdown with a heading for each entry: tells entries from the chapters above them and the headings within them."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from rulewright.base.limits import CELLS
from rulewright.base.problems import Error, Place, Problem
from rulewright.exchange.lists_in.rows.outline import Outline, is_about_the_file
from rulewright.exchange.lists_in.rows.parts import ListRow, Part, headings_of, passed_over
from rulewright.exchange.lists_in.rows.sections import Section, front_matter, prose, sections
from rulewright.exchange.names import folded
from rulewright.exchange.tabular.cells import Cell, Grid
from rulewright.exchange.tabular.markdown import Markdown
from rulewright.frontend.source.text import Text


class _Entry(NamedTuple):
    """`chapter` is the word for its list in a heading above it."""

    row: ListRow
    section: Section
    lines: range
    chapter: str


class Headed:
    """The entries of one file."""

    def __init__(self, text: Text, document: Markdown, outline: Outline) -> None:
        self._entries: list[_Entry] = []
        self._text, self._document, self._outline = text, document, outline
        self._sections = found = sections(text, document, outline.is_own)
        if sum(len(section.values) + 1 for section in found) > CELLS.most:
            raise Error([CELLS.fault().at(Place(text.file))])
        if found and sum(section.level <= found[0].level for section in found) == 1:
            found[0].values[:0] = [pair for pair in front_matter(text) if not is_about_the_file(pair[0].text)]
        self._labels = [_labels(section) for section in found]
        self._uses = Counter((s.level, label) for s, its in zip(found, self._labels, strict=True) for label in its)
        self._unread: list[Section] = []
        self._walk()

    def has(self, table: Grid) -> bool:
        return self._holder(table) is not None

    def _holder(self, table: Grid) -> _Entry | None:
        line = table.rows[0][0].place.line
        before = bisect_right(self._entries, line, key=lambda entry: entry.lines.start)
        return self._entries[before - 1] if before and line in self._entries[before - 1].lines else None

    def take_in(self, lists: list[Grid]) -> None:
        """These tables have names. One is part of an entry only if that has two labels of its own, or more."""
        chapters = set()
        for table in lists:
            if entry := self._holder(table):
                header = {folded(cell.text) for cell in table.rows[0]}
                if len(_labels(entry.section) - header) < 2:
                    chapters.add(entry.lines)
        self._entries = [entry for entry in self._entries if entry.lines not in chapters]

    def give_way(self, tables: list[Grid], problems: list[Problem]) -> None:
        """To tables that are written to the game's own columns, beside which a heading is only a heading."""
        holders = {entry.lines for entry in map(self._holder, tables) if entry}
        left = [e.section.name for e in self._entries if e.lines not in holders and _labels(e.section)]
        if left:
            reason, hint = "because this file's entries are in tables", "move what has a heading to a file of its own"
            problems.append(passed_over([name.text for name in left], reason, left[0].place, hint))
        self._entries = []

    def is_index(self, table: Part) -> bool:
        """Whether each of its rows names an entry."""
        return all(
            any(isinstance(cell, Cell) and folded(cell.text) in self._names for _, cell in row.values)
            for row in table.rows
        )

    @cached_property
    def _names(self) -> set[str]:
        return {folded(entry.section.name.text) for entry in self._entries}

    def parts(self, problems: list[Problem]) -> list[Part]:
        """One for each list that the chapters name."""
        by_chapter: dict[str, list[ListRow]] = {}
        for entry in self._entries:
            by_chapter.setdefault(entry.chapter, []).append(entry.row)
        if by_chapter and self._unread:
            names, place = [section.name.text for section in self._unread], self._unread[0].name.place
            hint = 'an entry has a line such as "**Label:** value" under its heading, and no entries within it'
            problems.append(passed_over(names, "as no entry", place, hint))
        return [Part(name, rows[0].place, headings_of(rows), rows, loose=True) for name, rows in by_chapter.items()]

    def _walk(self) -> None:
        above: list[Section] = []
        bare: list[Section] = []  # headings with only prose
        index = 0
        while index < len(self._sections):
            section = self._sections[index]
            above = [each for each in above if each.level < section.level]
            if self._is_entry(index):
                within = list(takewhile(self._belongs_to(index), self._below(index)))
                self._add(section, [self._sections[each] for each in within], above)
                index += len(within)
            else:
                if self._labels[index]:
                    self._unread.append(section)
                elif section.prose and not any(self._sections[each].values for each in self._below(index)):
                    bare.append(section)
                above.append(section)
            index += 1
        levels = {entry.section.level for entry in self._entries}
        self._unread += [section for section in bare if section.level in levels]

    def _below(self, index: int) -> Iterator[int]:
        level = self._sections[index].level
        return takewhile(lambda each: self._sections[each].level > level, range(index + 1, len(self._sections)))

    def _is_entry(self, index: int) -> bool:
        """A chapter may have a label or a motto too, but it has less to say than the entries in it."""
        section, labels = self._sections[index], self._labels[index]
        if all(is_about_the_file(label.text) and not self._outline.is_own(label.text) for label, _ in section.values):
            return False
        if len(labels) > 1 and all(self._uses[section.level, label] > 1 for label in sorted(labels)[:2]):
            return True
        inner = (each for each in self._below(index) if self._sections[each].values)
        return all(self._weight(each) < self._weight(index) or self._is_alike(each, index) for each in inner)

    def _weight(self, index: int) -> tuple[int, int]:
        return sum(map(self._outline.is_own, self._labels[index])), len(self._labels[index])

    def _is_alike(self, one: int, other: int) -> bool:
        ours, theirs = self._labels[one], self._labels[other]
        return 2 * len(ours & theirs) > max(len(ours), len(theirs))

    def _belongs_to(self, entry: int) -> Callable[[int], bool]:
        """A smaller heading is part of an entry's text, unless it has the same labels, and so is the next entry."""
        return lambda index: not self._is_alike(index, entry)

    def _add(self, section: Section, within: list[Section], above: list[Section]) -> None:
        end, name = (within or [section])[-1].lines.stop, section.name
        lines = [*section.prose, *(n for n in range(section.lines.stop, end) if n not in self._document.commented)]
        values = list(section.values)
        if not any(folded(label.text) == "name" for label, _ in values):
            values.insert(0, (Cell("name", name.place), name))
        if words := prose(self._text, self._document, lines):
            given = next((pair for pair in values if folded(pair[0].text) in ("text", "description")), None)
            if given and isinstance(given[1], Cell):
                values.remove(given)
                words = Cell(f"{given[1].text}\n\n{words.text}", given[1].place)
            values.append((Cell("text", words.place), words))
        titles = (each.name.text for each in reversed(above))
        chapter = next((" ".join(sorted(word)) for word in map(self._outline.lists_named_in, titles) if word), "")
        self._entries.append(_Entry(ListRow(name.place, values), section, range(section.lines.start, end), chapter))


def _labels(section: Section) -> set[str]:
    return {folded(label.text) for label, _ in section.values if not is_about_the_file(label.text)} - {"subtitle"}
