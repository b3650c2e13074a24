"""Writes charts as a ruleset, and remembers where in the user's own files each of its lines came from."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Container, Iterator
from decimal import Decimal
from textwrap import wrap

from rulewright.base.problems import Place, Problem
from rulewright.exchange.names import folded, identifier
from rulewright.exchange.tables_in.chart import Cell, Chart, ChartRow, FoundCharts, InlineDice, Link
from rulewright.exchange.yaml_text import scalar
from rulewright.frontend.syntax.parser import is_name
from rulewright.model import printed

_WIDTH = 100
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}")
_KEYLESS = re.compile(r'"row [0-9]+ has no key"')  # as the checker quotes what stands in for an empty key
_POINT = re.compile(r"\.00?$")
_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]{1,17})?[eE]\+[0-9]{2}")
_FIGURES = str.maketrans("０１２３４５６７８９－−–", "0123456789---")


class TableText:
    """`text` is the ruleset. `ids` name its tables, in the order of the charts."""

    def __init__(self, found: FoundCharts, name: str, files: list[str]) -> None:
        self.found = found
        self.ids = _ids(found.charts)
        self._lines: list[str] = []
        self._origins: list[tuple[Place, Chart | None]] = []
        self._targets = {chart.name: id for chart, id in zip(found.charts, self.ids, strict=True)}
        self._targets |= {
            alias: id for chart, id in zip(found.charts, self.ids, strict=True) for alias in chart.aliases
        }
        self._charts = dict(zip(self.ids, found.charts, strict=True))
        credit = " ".join(dict.fromkeys(filter(None, found.credits)))
        top = Place(files[0]), None
        self._say("", "format", "1", top)
        self._say("", "id", _name(name, "tables"), top)
        self._say("", "title", found.title, top)
        self._say("", "credit", credit or f"From {', '.join(map(os.path.basename, files))}.", top)
        self._add(top, "", "tables:")
        for number, (id, chart) in enumerate(zip(self.ids, found.charts, strict=True)):
            if number:
                self._add(top, "")
            self._table(id, chart)
        self.text = "\n".join(self._lines) + "\n"

    def at_source(self, problem: Problem) -> Problem:
        """A problem in the ruleset, pointed at what it was made from."""
        place, chart = self._origin(problem.place)
        problem = problem._replace(place=place, also=problem.also and self._origin(problem.also)[0])
        if problem.code == "bad-key" and _KEYLESS.match(problem.summary):
            return problem._replace(summary="this row has no key", hint='give it one, such as "1-3", or delete it')
        return _run_together(problem, chart) if chart and problem.code == "table-gap" else problem

    def _origin(self, place: Place) -> tuple[Place, Chart | None]:
        return self._origins[min(place.line, len(self._origins)) - 1]

    def _add(self, origin: tuple[Place, Chart | None], *lines: str) -> None:
        self._lines += lines
        self._origins += [origin] * len(lines)

    def _say(self, margin: str, key: str, text: str, origin: tuple[Place, Chart | None], always: bool = False) -> None:
        if text or always:
            self._add(origin, *_pair(margin, key, text))

    def _table(self, id: str, chart: Chart) -> None:
        head = chart.place, chart
        columns = _column_ids(chart.columns)
        cells = [[self._template(cell, row.place) for cell in row.cells] for row in chart.rows]
        cells = [row + [""] * (max(1, len(columns)) - len(row)) for row in cells]
        whole = [all(_as_whole(row[at]) for row in cells) for at in range(max(1, len(columns)))]
        cells = [
            [_as_whole(text) if is_whole else text for text, is_whole in zip(row, whole, strict=False)] for row in cells
        ]
        self._add(head, f"  {id}:")
        self._say("    ", "name", chart.name if chart.name != id.replace("_", " ") else "", head)
        for key, text in (("text", chart.text), ("source", chart.source), ("roll", chart.roll)):
            self._say("    ", key, text, head)
        self._say("    ", "overlap", "true" if chart.overlap else "", head)
        self._say("    ", "gives", "int" if whole[0] and not columns else "", head)
        if columns:
            self._add(head, "    columns:")
        for column, label, is_whole in zip(columns, chart.columns, whole, strict=False):
            type = "int" if is_whole else "text"
            if label in ("", column.replace("_", " ")):
                self._say("      ", column, type, head)
            else:
                self._add(head, f"      {column}:", *_pair(" " * 8, "name", label), f"        type: {type}")
        self._add(head, "    rows:" if cells else "    rows: {}")
        for key, row, texts in zip(_distinct(chart.rows), chart.rows, cells, strict=True):
            if not columns:
                self._say("      ", key, texts[0], (row.place, chart), always=True)
                continue
            self._add((row.place, chart), f"      {key}:")
            for column, text in zip(columns, texts, strict=False):
                self._say(" " * 8, column, text, (row.place, chart), always=True)

    def _template(self, cell: Cell, place: Place) -> str:
        """Words are escaped only once they are joined, since a "$" and a "{" may come from different pieces."""
        template = words = ""
        for piece in cell:
            if isinstance(piece, str):
                words += piece
                continue
            calls = [piece.roll] if isinstance(piece, InlineDice) else self._calls(piece, place)
            if isinstance(piece, Link):
                words += piece.lead if calls else piece.label
            if calls:
                # A "$" right before a call would turn the call into words.
                template += words.replace("${", "$${").removesuffix("$") + ('${"$"}' if words.endswith("$") else "")
                template, words = template + "; ".join(f"${{{call}}}" for call in calls), ""
        return template + words.replace("${", "$${")

    def _calls(self, link: Link, place: Place) -> list[str]:
        if target := self._targets.get(link.target) or (link.expected and self._targets.get(link.label)):
            chart, column = self._charts[target], self._column(self._charts[target], link.column)
            if (chart.roll or link.dice) and column is not None:
                return [f"{target}({link.dice}){column}"] * link.times
            lack = "has no dice" if column is not None else f'has no column "{link.column}"'
            summary = f'this row rolls the table "{chart.name}", which {lack}'
            self.found.warn("missing-table", summary, place, "its name stands here as words")
        elif link.expected:
            summary = f'this row rolls the table "{link.label or link.target}", which is not among those imported'
            self.found.warn("missing-table", summary, place, "import both files together to link them")
        return []

    def _column(self, chart: Chart, wanted: str | int | None) -> str | None:
        """What picks a link's column from a row, or None if there is no such column."""
        if wanted is None or not chart.columns:
            return ""
        pairs = enumerate(zip(_column_ids(chart.columns), chart.columns, strict=True))
        return next(
            (f".{id}" for at, (id, label) in pairs if wanted == at or folded(str(wanted)) == folded(label)), None
        )


def _as_whole(text: str) -> str:
    """A whole number as a ruleset writes it, however a program has saved it. Empty for anything else."""
    text = text.translate(_FIGURES)
    text = _POINT.sub("", format(Decimal(text).normalize(), "f") if _EXPONENT.fullmatch(text) else text)
    return text if _WHOLE.fullmatch(text) else ""


def _pair(margin: str, key: str, text: str) -> list[str]:
    """Long words are folded, unless that would change them."""
    lines = wrap(text, _WIDTH - len(margin), break_long_words=False, break_on_hyphens=False) if len(text) > 60 else []
    if len(lines) < 2 or not text.isprintable() or " ".join(text.split()) != text:
        return [f"{margin}{key}: {text if _WHOLE.fullmatch(text) or text == 'true' else scalar(text)}"]
    return [f"{margin}{key}: >-", *(f"{margin}  {line}" for line in lines)]


def _distinct(rows: list[ChartRow]) -> Iterator[str]:
    """YAML allows a key only once, so a second row for 1 is spelled 1-1, and any more get spaces."""
    seen = Counter[str]()
    for number, row in enumerate(rows):
        key = row.key or f"row {number + 1} has no key"
        if seen[key] and key.isdigit() and key.strip("0"):
            key = f"{key}-{key}"
        before, after = divmod(seen[key], _WIDTH)  # on both sides, since YAML also limits a key's length
        seen[key] += 1
        key = " " * before + key + " " * after
        yield key if re.fullmatch(r"-?[0-9][-0-9.+]*", key) else scalar(key)


def _name(text: str, otherwise: str) -> str:
    word = identifier(text) if any(char.isalnum() for char in text) else ""
    return word if is_name(word) else next(w for w in (f"{otherwise}_{word}".strip("_"), otherwise) if is_name(w))


def _unused(word: str, taken: Container[str]) -> str:
    number, unused = 1, word
    while unused in taken:
        number += 1
        unused = f"{word}_{number}"
    return unused


def _ids(charts: list[Chart]) -> list[str]:
    wanted = [chart.id if is_name(chart.id) else _name(chart.id or chart.name, "table") for chart in charts]
    counts, ids = Counter(wanted), dict[str, None]()
    for chart, word in zip(charts, wanted, strict=True):
        ids[_unused(_name(f"{chart.group} {word}", "table") if counts[word] > 1 else word, ids)] = None
    return list(ids)


def _column_ids(labels: tuple[str, ...]) -> list[str]:
    ids: dict[str, None] = {}
    for label in labels:
        ids[_unused(_name(label, "column"), ids)] = None
    return list(ids)


def _run_together(problem: Problem, chart: Chart) -> Problem:
    """The row that a gap lacks has often run into the words of the one above."""
    for row, below in zip(chart.rows, chart.rows[1:], strict=False):
        upper, lower = printed.spans(row.key), printed.spans(below.key)
        if upper and lower and (low := upper[-1][1] + 1) <= (high := lower[0][0] - 1):
            key = rf"\b0?{low}\s?[-–—]\s?0?{high}\b" if low < high else rf"(?<=\. ){low}\b"
            if lost := re.search(key, row.place.excerpt[row.place.column :]):
                place = row.place._replace(column=row.place.column + lost.start() + 1, width=len(lost[0]))
                return problem._replace(
                    place=place, hint="it seems to have run into this row; give it a line of its own"
                )
    return problem
