"""A whole answer in the terminal, with its measures. Several calls, two names or tails are shown side by side."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from rulewright.cli.reports import charts
from rulewright.cli.reports.charts import Column
from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled
from rulewright.present.chances.spread import Spread, figure, shortened, spelled
from rulewright.present.chances.swept import MEAN, Swept
from rulewright.present.plots.plot import Estimate, Series

_MOST_ROWS, _LONGEST_LABEL = 40, 24


def write_answer(answer: Swept, at_least: bool = False) -> None:
    """The calls are known by letters, since they are too long for headings."""
    letters = [chr(ord("A") + at) if at < 26 else str(at + 1) for at in range(len(answer.calls))]
    if len(letters) > 1:
        for letter, call in zip(letters, answer.calls, strict=True):
            output.write(f"{letter}: {spelled(call)}")
        output.write()
    measures = answer.measures()
    parts = [*([] if measures and answer.gives_nothing else [("", answer)]), *measures.items()]
    for number, (name, swept) in enumerate(parts):
        if number:
            output.write()
        if name:
            output.write(Styled(f"Measure: {name}", "bold"))
        _write_part(swept, letters, at_least)
    for note in answer.assumptions():
        output.write(note)


def _write_part(own: Swept, letters: list[str], at_least: bool) -> None:
    swept = own.by_call(letters)
    if not swept.names:
        return charts.write_chart(swept.spreads[0])
    if at_least and swept.numeric:
        _write_rows(own, swept, "at least", _tails(swept))
    elif not own.names:
        results = _results(swept)
        _write_rows(own, swept, *(("result", results) if len(results) <= _MOST_ROWS else ("at least", _tails(swept))))
    elif len(own.names) == 1:
        return charts.write_sweep(swept, _difference_column(swept) if len(letters) > 1 else None)
    else:
        _write_grids(swept, letters)
    if notes := swept.notes() + swept.reasons():
        output.write()
    for note in notes:
        output.write(note)


def _results(swept: Swept) -> list[Series]:
    """Numbers that are too many to list make it too long, but other results are cut down to the likeliest."""
    numbers = sorted({number for spread in swept.spreads for number in spread.numbers})
    rows = [
        Series(spelled(n), [each.chance(each.weight(n)) for each in swept.spreads]) for n in numbers[: _MOST_ROWS + 1]
    ]
    return rows + swept.chances(_MOST_ROWS - 3)


def _tails(swept: Swept) -> list[Series]:
    numbers, tails = swept.at_least(_MOST_ROWS)
    rows = zip(numbers, zip(*tails, strict=True), strict=True)
    return [Series(spelled(n), list(map(Spread.chance, swept.spreads, weights))) for n, weights in rows] + [
        series._replace(label=series.label if series.label.startswith("(") else f"({series.label})")
        for series in swept.chances()
    ]


def _write_rows(own: Swept, swept: Swept, heading: str, rows: list[Series]) -> None:
    """A column for each point and call, and one for each other call's difference from the first."""
    percents = [True] * len(rows)
    if swept.numeric:
        rows, percents = [*rows, swept.means()], [*percents, False]
    columns, first = list[Column](), 0
    for at, label in enumerate(shortened(swept.labels, _LONGEST_LABEL)):
        columns.append([label, *(_text(row.estimates[at]) for row in rows)])
        if len(own.calls) == 1 or swept.points[at][-1] == "A":
            first = at
        else:
            pairs = ((row.estimates[at], row.estimates[first]) for row in rows)
            columns.append([f"{swept.points[at][-1]} - A", *map(_difference, pairs, percents)])
    if own.names:
        output.write(Styled(f"By {swept.name}", "dim"))
    _write_wrapped([heading, *shortened([row.label for row in rows], _LONGEST_LABEL)], columns)
    _write_margin(zip(rows, percents, strict=True))


def _write_grids(swept: Swept, letters: list[str]) -> None:
    """The first name goes down, and the second across. Each figure has its own grid, for each call."""
    down, across = (list(dict.fromkeys(point[axis] for point in swept.points)) for axis in (0, 1))
    figures = [(series, True) for series in swept.chances() if series.label != "no" or not swept.is_yes_or_no]
    figures = [(swept.means(), False), *figures] if swept.numeric else figures
    grids: list[tuple[str, dict[tuple[Any, ...], str]]] = []
    for series, percent in figures:
        title = f"Chance of {series.label}" if percent else "Mean"
        found = dict(zip(swept.points, series.estimates, strict=True))
        for letter in letters:
            own = {point[:2]: each for point, each in found.items() if point[2:] in ((), (letter,))}
            grids.append((title + f", {letter}" * (len(letters) > 1), {at: _text(each) for at, each in own.items()}))
            if letter != "A":
                gaps = {at: _difference((each, found[*at, "A"]), percent) for at, each in own.items()}
                grids.append((f"{title}, {letter} - A", gaps))
    for number, (title, cells) in enumerate(grids):
        if number:
            output.write()
        output.write(Styled(f"{title}, by {swept.names[0]} (down) and {swept.names[1]} (across)", "bold"))
        headings, labels = (shortened(list(map(spelled, values)), _LONGEST_LABEL) for values in (across, down))
        columns = [[head, *(cells.get((y, x), "-") for y in down)] for head, x in zip(headings, across, strict=True)]
        _write_wrapped(["", *labels], columns)
    _write_margin(figures)


def _difference_column(swept: Swept) -> Column:
    """Of the figure that the bars show."""
    series = swept.means() if swept.numeric else next(iter(swept.chances()), swept.means())
    pairs = list(zip(swept.points, series.estimates, strict=True))
    found = dict(pairs)
    gaps = (
        "" if letter == "A" else _difference((each, found[value, "A"]), series.label != MEAN)
        for (value, letter), each in pairs
    )
    return [f"{shortened([series.label], _LONGEST_LABEL)[0]} - A", *gaps]


def _difference(pair: tuple[Estimate | None, Estimate | None], percent: bool) -> str:
    own, first = pair
    if own is None or first is None:
        return ""
    gap = own.value - first.value
    size = f"{abs(gap):.2%}" if percent else figure(round(abs(gap), 9))
    return size if float(size.removesuffix("%")) == 0 else f"{'+' if gap > 0 else '-'}{size}"


def _text(estimate: Estimate | None) -> str:
    return estimate.text if estimate else ""


def _write_margin(figures: Iterable[tuple[Series, bool]]) -> None:
    """The furthest that any interval reaches."""
    reaches: dict[bool, float] = {}
    for series, percent in figures:
        for each in filter(None, series.estimates):
            for end in each.interval or ():
                reaches[percent] = max(reaches.get(percent, 0), abs(end - each.value))
    for percent, reach in reaches.items():
        what, most = ("chance", f"{max(reach, 0.0001):.2%}") if percent else ("mean", figure(reach))
        output.write(f"With 95% confidence, each {what} is off by at most {most}.")


def _write_wrapped(labels: Column, columns: Sequence[Column]) -> None:
    """Columns that do not fit go in another table below."""
    tables = [[labels]]
    for column in columns:
        if len(tables[-1]) > 1 and charts.width_of([*tables[-1], column]) > output.width():
            tables.append([labels])
        tables[-1].append(column)
    for number, table in enumerate(tables):
        if number:
            output.write()
        charts.write_table(table, "", [0] * (len(labels) - 1), 0)
