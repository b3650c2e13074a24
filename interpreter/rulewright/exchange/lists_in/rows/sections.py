"""What stands under each heading of a Markdown file: labelled values, and prose."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from rulewright.exchange.lists_in.rows.parts import Values
from rulewright.exchange.tabular.cells import Cell, Grid
from rulewright.exchange.tabular.markdown import Markdown
from rulewright.exchange.tabular.markdown_text import plain
from rulewright.frontend.source.text import Text
from rulewright.frontend.source.tree import Node

_MARGIN = re.compile(r"[\s>]*+(?:[-*+•]\s++)?")
_RULE = re.compile(r"[\s>]*+(?:[-_*=]\s*+){3,}|[\s>]*+")
_BOLD = r"(\*{1,3}+|_{1,3}+)([^\W_][^*_:]{0,59}+(?:_[^\W_][^*_:]{0,29}+){0,3}+)"
_WITH_COLON = re.compile(rf"{_BOLD}(?::\s*+\1|\1\s*+:(?!:))\s*+")
_WITHOUT_COLON = re.compile(rf"(?=\*\*[^*]|__[^_]){_BOLD}(?<![.!?])\1\s++(?:::\s*+)?")
_UNMARKED = re.compile(r"()([^\W\d_][\w'’/-]{0,29}+(?: [\w'’/()-]{1,30}+){0,3}+):\s++")
_ITALIC = re.compile(r"([*_])(?![*_\s])(.*)\1")
_LONGEST_VALUE = 5_000  # letters, past which further lines are prose
_BETWEEN_LABELS = " \t\xa0|;,·•\\"


@dataclass
class Section:
    """`lines` are the numbers of those up to the next heading, and `prose` of the ones among them that gave no cell."""

    name: Cell
    level: int
    lines: range
    values: Values = field(default_factory=list)
    prose: list[int] = field(default_factory=list)


def sections(text: Text, document: Markdown, is_column: Callable[[str], bool]) -> list[Section]:
    has_marks = any(heading.mark.startswith("#") for heading in document.headings.values())
    # A rule between two entries makes a heading of the line above it, which its author did not mean.
    headings = {
        number: heading
        for number, heading in document.headings.items()
        if heading.words and not (heading.mark == "-" and (has_marks or _WITH_COLON.match(text.lines[number - 1])))
    }
    tables = {grid.rows[0][0].place.line: grid for grid in document.grids}
    found = []
    for (number, heading), end in zip(headings.items(), [*headings, len(text.lines) + 1][1:], strict=True):
        line = text.lines[number - 1]
        start = len(line) - len(line.lstrip("#> \t*_"))
        name = Cell(heading.words, text.place(text.starts[number - 1] + start, len(heading.words)))
        level = {"=": 1, "-": 2}.get(heading.mark, len(heading.mark))
        found.append(Section(name, level, range(number + 1, end)))
        _fill(found[-1], text, document, tables, is_column)
    return found


def front_matter(text: Text) -> Values:
    """The `label: value` lines between two rules at the top of a file."""
    if text.lines[0] != "---" or "---" not in text.lines[1:]:
        return []
    numbers = range(2, text.lines.index("---", 1) + 1)
    pairs = (pair for number in numbers for pair in _labelled(text, number))
    return [(label, Cell(cell.text.strip("\"'"), cell.place)) for label, cell in pairs if cell.text]


def prose(text: Text, document: Markdown, numbers: list[int]) -> Cell | None:
    """These lines without their marks, with an empty line between paragraphs."""
    written = [number for number in numbers if not _RULE.fullmatch(text.lines[number - 1])]
    words = []
    for before, number in pairwise([0, *written]):
        line = text.lines[number - 1]
        if number in document.headings and line.lstrip("> ").startswith("#"):
            line = document.headings[number].words
        elif number not in document.literal:
            line = plain(line.lstrip("> \t"))
        words.append(("\n" if number == before + 1 else "\n\n") + line)
    if not (whole := "".join(words).strip()):
        return None
    return Cell(whole, text.span(text.starts[written[0] - 1], len(text.chars)))


def _fill(
    section: Section, text: Text, document: Markdown, tables: dict[int, Grid], is_column: Callable[[str], bool]
) -> None:
    taken, labels, last = 0, set[str](), 0  # `taken` is the last line of a table that gave cells
    for number in section.lines:
        line, at_top = text.lines[number - 1], not section.prose
        if number <= taken or number in document.commented or _RULE.fullmatch(line):
            continue
        if number in tables and (cells := _table_cells(tables[number])):
            section.values += cells
            taken = tables[number].rows[-1][0].place.line
        elif number in document.literal:
            section.prose.append(number)
        elif (pairs := list(_labelled(text, number))) and (at_top or _is_late_label(pairs[0][0], labels, is_column)):
            section.values += pairs
            labels.update(label.text for label, _ in pairs)
            last = number
        elif at_top and not section.values and (italic := _ITALIC.fullmatch(line.strip("> \t\\"))):
            place = text.place(text.starts[number - 1] + line.index(italic[0]) + 1, len(italic[2]))
            section.values.append((Cell("subtitle", place), Cell(plain(italic[0]), place)))
        elif last and (more := _continued(section.values[-1][1], text, number, number == last + 1)):
            section.values[-1], last = (section.values[-1][0], more), number
        else:
            section.prose.append(number)
            last = 0
    section.values = [(label, cell) for label, cell in section.values if cell.items()]


def _is_late_label(label: Cell, earlier: set[str], is_column: Callable[[str], bool]) -> bool:
    """Below some prose, a label must have a colon, and be in bold or be a column of the game's."""
    line, start = label.place.excerpt, label.place.column - 1
    has_colon = line[start + label.place.width :].lstrip("*_ ").startswith(":")
    return label.text not in earlier and has_colon and (line.endswith(("**", "__"), 0, start) or is_column(label.text))


def _labelled(text: Text, number: int) -> Iterator[tuple[Cell, Cell]]:
    """The labels of a line, with their values."""
    line, offset = text.lines[number - 1], text.starts[number - 1]
    margin = _MARGIN.match(line)
    assert margin
    forms = _WITH_COLON, _WITHOUT_COLON, _UNMARKED
    if first := next(filter(None, (form.match(line, margin.end()) for form in forms)), None):
        labels = [first, *(each for each in _WITH_COLON.finditer(line, first.end()) if each[1] == first[1])]
        for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(line)], strict=True):
            typed = line[label.end() : end].rstrip(_BETWEEN_LABELS if end < len(line) else " \t\\")
            heading = Cell(plain(label[2]), text.place(offset + label.start(2), len(label[2])))
            yield heading, Cell(plain(typed).strip(), text.place(offset + label.end(), len(typed)))


def _continued(value: Node, text: Text, number: int, is_next: bool) -> Cell | None:
    """A value with the line that it runs on into: a bullet under an empty label, or the rest of a wrapped line."""
    if not isinstance(value, Cell) or len(value.text) > _LONGEST_VALUE:
        return None
    line = text.lines[number - 1]
    margin = _MARGIN.match(line)
    assert margin
    words, is_bullet = plain(line[margin.end() :]), bool(margin[0].strip("> \t"))
    if not value.text and (is_bullet or is_next):
        return Cell(words, text.place(text.starts[number - 1] + margin.end(), len(words)))
    if is_bullet and _MARGIN.fullmatch(value.place.excerpt, 0, value.place.column - 1):
        return Cell(f"{value.text}\n{words}", value.place)
    if is_next and not is_bullet and words[:1].islower():
        return Cell(f"{value.text} {words}", value.place)
    return None


def _table_cells(grid: Grid) -> Values:
    """Of a table with one row, or one of labels and their values."""
    header, *body = grid.rows
    if len(header) == 2 and header[1].text.casefold() in ("", "value") and all(row[0].text for row in body):
        return [(Cell(label.text.rstrip(":"), label.place), value) for label, value in body]
    if len(body) == 1 and all(cell.text for cell in header):
        return list(zip(header, body[0], strict=True))
    return []
