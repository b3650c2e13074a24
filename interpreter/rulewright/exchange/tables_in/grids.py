"""From rows of located cells to charts."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulewright.exchange.tables_in import halves, parts, rolls, situations, weights
from rulewright.exchange.tables_in.chart import Chart, ChartRow, FoundCharts, GridRow, Link, Part
from rulewright.exchange.tabular.cells import Cell, as_date, failure_problem, is_failure
from rulewright.frontend.source.tree import Scalar

_MORE_THAN_A_LABEL = re.compile(r"[(0-9…]|\.\.\.|(?:\S+\s+){3}")


def read(
    found: FoundCharts,
    grid: Sequence[Sequence[Scalar]],
    name: str,
    text: str = "",
    source: str = "",
    headed: bool = False,
) -> None:
    """`name` serves for a table that has no title of its own. `headed` says that the first row is its headings."""
    faults = {cell.place: cell.problem for line in grid for cell in line if isinstance(cell, Cell) and cell.problem}
    for part in parts.of(found, grid, name, headed):
        if part.header and part.header[0].text.casefold() == "id":
            hint = 'import it with "--ruleset GAME --catalog NAME"'
            found.warn(
                "not-a-table", f'"{part.name}" is a list of entries, so it is left out', part.header[0].place, hint
            )
            continue
        for cell in (cell for line in (part.header, *part.lines) for cell in line):
            if cell.place in faults or is_failure(cell.text):
                found.problems.append(faults.get(cell.place) or failure_problem(cell.text, cell.place))
        weights.give_keys(found, part)
        for chart in _charts(found, part) if part.lines else ():
            notes = " ".join(filter(None, (text, *part.notes, chart.text)))
            found.charts.append(chart._replace(text=notes, source=source))


def _charts(found: FoundCharts, part: Part) -> list[Chart]:
    if each := situations.of(found, part):
        return _by_situation(found, part, each)
    groups = halves.unfolded(part)
    return [
        _chart(
            found,
            header[1].text if len(groups) > 1 and len(header) > 1 and header[1].text else part.name,
            header,
            lines,
        )
        for header, lines in groups
    ]


def _by_situation(found: FoundCharts, part: Part, each: list[situations.Situation]) -> list[Chart]:
    """A table for each, after one that is looked up by the situation and rolls its table."""
    name, charts, rows = rolls.without_dice(part.name), [], []
    for label, header, lines in each:
        alias = repr((*label.place[:3], label.place.cell))
        charts.append(_chart(found, f"{name}: {label.text}", header, lines)._replace(aliases=(alias,)))
        rows.append(ChartRow(rolls.tidy_key(label.text), ((Link(alias, label.text),),), label.place))
    if each[0].label is part.header[0] and len(each[0].lines) == len(part.lines):  # it can be rolled as it stands
        return [_chart(found, part.name, part.header, part.lines), *charts[1:]]
    return charts if charts[0].columns else [Chart(name, part.header[0].place, "", rows), *charts]


def _chart(found: FoundCharts, name: str, header: GridRow, lines: list[GridRow]) -> Chart:
    heading = header[0].text if header else ""
    place = (header or lines[0])[0].place
    width = max(2, *(len(line) for line in (header, *lines)))
    for line in lines:
        if len(header) > 1 and len(line) > len(header):
            hint = "it was given a column of its own; quote a cell that has a comma in it, or add a heading"
            found.fail("bad-row", "this cell has no heading above it", line[len(header)].place, hint)
        if date := as_date(Cell(line[0].text, line[0].place)):
            found.problems.append(date)
    keys = rolls.with_ten([rolls.tidy_key(line[0].text) for line in lines])
    rows = [
        ChartRow(key, tuple((cell.text,) for cell in line[1:]), line[0].place)
        for key, line in zip(keys, lines, strict=True)
    ]
    heads = [cell.text for cell in header[1:]] + [""] * (width - max(1, len(header)))
    columns = tuple(heads) if width > 2 else ()
    overlap = heading.endswith(rolls.OVERLAPPING)
    heading = heading.removesuffix(rolls.OVERLAPPING).strip()
    said = [heads[0]] if not columns and heads[0] != name and _MORE_THAN_A_LABEL.search(heads[0]) else []
    chart = Chart(name, place, "", rows, columns, " ".join(said), overlap=overlap)
    if heading.casefold() == rolls.LOOKED_UP or not any(map(rolls.is_key, keys)):
        if rolls.is_dice(heading):
            summary = f'"{name}" has no keys that {heading} can give, so it can only be looked up'
            found.warn("guessed-dice", summary, lines[0][0].place, 'write each key as a number or a range, as in "1-3"')
        return chart
    if rolls.dice_in(heading) and not rolls.heads_keys(heading) and not rolls.as_digits(heading, keys):
        chart = chart._replace(text="; ".join([heading, *said]))
    return chart._replace(roll=_roll(found, chart, heading, keys))


def _roll(found: FoundCharts, chart: Chart, heading: str, keys: list[str]) -> str:
    if digits := rolls.as_digits(heading or chart.name, keys):
        return digits
    if roll := rolls.dice_in(heading) or ("" if heading else rolls.dice_in(chart.name)):
        if re.search(rf"(?i)d[0-9%]+\s*(?:\+|\s[{rolls.DASHES}])\s*(?!d[0-9])[^\W\d]", heading):
            hint = "to add something to the throw, throw it yourself and look up the total"
            found.warn("guessed-dice", f'"{chart.name}" is rolled with {roll} alone', chart.place, hint)
        return rolls.fitted(roll, keys)
    roll, sure = rolls.inferred(keys)
    if not sure:
        guess = f"so it is rolled with {roll}" if roll else "so it can only be looked up"
        hint = f'head the keys with their dice, as in "2d6", or with "{rolls.LOOKED_UP}" for a table that is looked up'
        found.warn("guessed-dice", f'"{chart.name}" does not say which dice it takes, {guess}', chart.place, hint)
    return roll
