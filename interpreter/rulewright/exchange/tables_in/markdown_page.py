"""The tables of a Markdown or text file: pipe tables, HTML ones, lists, or else rows that were pasted."""

from __future__ import annotations

import re
from bisect import bisect_right

from rulewright.base.problems import Place
from rulewright.exchange.tables_in import grids, keyless, markdown_lists, obsidian, pasted, rolls
from rulewright.exchange.tables_in.chart import FoundCharts, GridRow
from rulewright.exchange.tables_in.pages import Page
from rulewright.exchange.tabular import markdown
from rulewright.exchange.tabular.markdown_text import plain
from rulewright.frontend.source.text import Text
from rulewright.frontend.source.tree import Scalar

_BOLD = re.compile(r"\s*(?:\*\*|__)([^*_|]+)(?:\*\*|__)\s*")
_NOTE = re.compile(r"(Note|Source): (.*)")  # as our own export writes them, under a table's heading
_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(?:.*\n)*?---$", re.M)


def read(found: FoundCharts, text: Text, name: str, is_markdown: bool) -> None:
    first = len(found.charts)
    _Reader(found, text, name, is_markdown).read()
    in_order = sorted(found.charts[first:], key=lambda chart: chart.place.line)
    found.charts[first:] = obsidian.with_dice(found, in_order, text)


class _Reader:
    def __init__(self, found: FoundCharts, text: Text, name: str, is_markdown: bool) -> None:
        self.found, self.text, self.name, self.is_markdown = found, text, name, is_markdown
        self.document = markdown.read(text)
        front = _FRONT_MATTER.match(text.chars)
        self.settings = range(1, front[0].count("\n") + 2) if front else range(0)
        self.lists = markdown_lists.read(text, {*self.document.literal, *self.settings}, is_markdown)
        self.sections = sorted(self.document.headings)
        self.passed_over: list[Place] = []
        self.headings: dict[int, tuple[int, str]] = {}  # by a list's first line: its heading's line, and the name

    def read(self) -> None:
        found, chars, first = self.found, self.text.chars, len(self.found.charts)
        found.problems += self.document.warnings
        self._tables()
        has_tables = len(found.charts) > first or bool(re.search(r"(?m)^ *\||<table", chars))
        lines = [] if has_tables else self._as_pasted()
        bulleted = {line for each in self.lists if each.items[0].number is None for line in each.lines}
        has_keys = any(pasted.keyed(line) for number, line in enumerate(lines, 1) if number not in bulleted)
        is_listed = self.is_markdown or len(bulleted) * 2 > sum(bool(line.strip()) for line in lines)
        tabled, before_lists = sorted(chart.place.line for chart in found.charts[first:]), len(found.charts)
        for each in self.lists:
            if has_tables or each.items[0].number is None:
                taken = self._list(each, tabled, is_listed and not (has_tables or has_keys))
                lines[taken.start - 1 : taken.stop - 1] = [""] * len(taken)
        if self.passed_over:
            more = f", and {len(self.passed_over) - 1} more" if len(self.passed_over) > 1 else ""
            hint = 'if it is a table, name its dice in its heading, as in "Smells (d4)"'
            found.warn("passed-over", f"this list was passed over{more}", self.passed_over[0], hint)
        if not has_tables and (has_keys or (not self.is_markdown and len(found.charts) == before_lists)):
            pasted.read(found, self.text.file, lines, self.name)

    def _tables(self) -> None:
        """Pipe tables and HTML ones. It also notes the credit, and the heading above each list."""
        found, text, document = self.found, self.text, self.document
        piped = {grid.rows[0][0].place.line: grid for grid in document.grids}
        starts = {each.lines.start for each in self.lists}
        page, notes, title = Page(found, text.file, text.lines, self.name), dict[str, str](), ""
        html: list[str] = []
        depth = headed_at = 0
        for number, line in enumerate(text.lines, 1):
            if number in starts:
                self.headings[number] = headed_at, page.name
            if grid := piped.get(number):
                rows = [row for row in grid.rows if not obsidian.BLOCK_ID.fullmatch(row[0].place.excerpt)]
                grids.read(found, rows, page.name, notes.pop("Note", ""), notes.pop("Source", ""), headed=True)
            elif html or ("<table" in line.lower() and number not in document.literal):
                html.append(line)
                depth += line.lower().count("<table") - line.lower().count("</table")
                if depth <= 0 or number == len(text.lines):
                    page.take("\n".join(html), number - len(html))
                    html, depth = [], 0
            elif heading := document.headings.get(number) or _bold_heading(line):
                notes = {}
                if heading.mark.startswith("#") or not found.credited(heading.words):
                    page.heading(heading.words)
                    headed_at = number
                title = title or (heading.words if heading.mark == "#" else "")
            elif note := _NOTE.fullmatch(line):
                notes[note[1]] = plain(note[2], addresses=True)
                if note[1] == "Source" and number + 2 not in piped:
                    found.credited(plain(line, addresses=True))
            elif not line.lstrip("> \t").startswith("|"):
                found.credited(plain(line.lstrip("> "), addresses=True))
        page.finish()
        found.title = found.title or title

    def _words(self, line: str) -> str:
        return plain(line) if self.is_markdown else line

    def _as_pasted(self) -> list[str]:
        """The lines as a reader sees them: with the numbers that Markdown gives a list, and without its marks."""
        lines = list(self.text.lines)
        for each in self.lists:
            for item, number in zip(each.items, each.numbers(self.is_markdown), strict=False):
                if number != item.number or item.place.excerpt.startswith(">"):
                    lines[item.place.line - 1] = f"{number}. {item.lines[0]}"
        for at, line in enumerate(lines):
            if at + 1 in self.settings or obsidian.BLOCK_ID.fullmatch(line) or re.match("```|~~~|(=+|-{3,})$", line):
                lines[at] = ""
            elif at + 1 not in self.document.literal and (words := self._words(line)) != line.strip():
                lines[at] = words
        return lines

    def _list(self, listed: markdown_lists.List, tabled: list[int], is_alone: bool) -> range:
        """Gives the lines that it took. Among other tables, a list is one only if it has keys or fits its dice."""
        start, place = listed.lines.start, listed.items[0].place
        headed_at, name = self.headings[start]
        above = next((at for at in range(start - 1, headed_at, -1) if self.text.lines[at - 1].strip("=-> ")), 0)
        is_prose = above and above not in self.document.literal and above not in self.settings
        lead = self._words(self.text.lines[above - 1]).strip() if is_prose else ""
        cells = [Scalar(self._words(" ".join(item.lines)), item.place) for item in listed.items]
        dice = next((dice for dice in map(rolls.dice_in, (lead, name)) if keyless.fits(dice, len(cells))), "")
        rows = _with_keys(cells)
        if not (dice or rows or is_alone):
            if headed_at and not above and not self._has_table_below(start, tabled):
                self.passed_over.append(place)
            return range(1, 1)
        is_title = not (headed_at and self.is_markdown) and len(lead) < 60 and not lead.endswith(".")
        if lead and is_title and not rolls.heads_keys(lead.strip(":")) and not self.found.credited(lead):
            name, lead = lead.strip(":"), ""
        rows = rows or keyless.numbered(cells, Scalar(dice or rolls.dice_in(name), place))[1:]
        header = Scalar(dice or rolls.dice_in(name) or ("" if _with_keys(cells) else rolls.one_die(len(cells))), place)
        grids.read(self.found, [[header], *rows], name, "" if rolls.heads_keys(lead.strip(":.")) else lead)
        has_prose = any(line.strip("=-> ") for line in self.text.lines[headed_at : max(above - 1, 0)])
        return range(above if has_prose else headed_at or above or start, listed.lines.stop)

    def _has_table_below(self, start: int, tabled: list[int]) -> bool:
        """In the same section."""
        table, heading = bisect_right(tabled, start), bisect_right(self.sections, start)
        return table < len(tabled) and (heading == len(self.sections) or tabled[table] < self.sections[heading])


def _with_keys(cells: GridRow) -> list[GridRow]:
    """The rows of a list such as "- 1-3: Sun". In "- 1 rope" and "- 2 torches", the numbers are no keys."""
    matches = [match for cell in cells if (match := pasted.keyed(cell.text))]
    keys = [rolls.tidy_key(match[1]) for match in matches]
    is_marked = all(match[0].strip() != match[1] for match in matches)
    if len(matches) < len(cells) or not (is_marked or (rolls.has_range(keys) and rolls.extent(keys))):
        return []
    pairs = zip(cells, matches, strict=True)
    return [[Scalar(match[1], cell.place), Scalar(cell.text[match.end() :], cell.place)] for cell, match in pairs]


def _bold_heading(line: str) -> markdown.Heading | None:
    """A line that is all bold serves as one."""
    bold = _BOLD.fullmatch(line)
    return markdown.Heading(plain(bold[1]), "**") if bold else None
