"""Odds and counts in the terminal: a bar chart of one question, or a table of a sweep."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from fractions import Fraction

from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled
from rulewright.present.chances.folding import Bar, bars
from rulewright.present.chances.spread import Spread, figure, shortened, spelled
from rulewright.present.chances.swept import Swept

Column = list[str]  # its heading, then its cells

_MOST_BARS = 50
_SHORTEST_BAR, _LONGEST_BAR = 12, 50
_EIGHTHS = " ▏▎▍▌▋▊▉█"
_FEW_FRACTIONS, _LONGEST_FRACTION = 6, 300
_GAP = "  "


def write_chart(spread: Spread) -> None:
    shown = bars(spread, _MOST_BARS)
    notes = spread.notes() + spread.reasons()
    summary = spread.summary()
    if shown:
        notes += write_bars(spread, shown)
        if summary or notes:
            output.write()
    if summary:
        output.write(Styled(summary, "bold"))
    if len(shown) < len(spread.weights):
        notes.append(f"Some of the {len(spread.weights):,} results are grouped; --csv lists each one.")
    _write_notes(notes)


def write_sweep(swept: Swept, last: Column | None = None) -> None:
    """A row for each point. The `last` column goes before the bars."""
    spreads, series = swept.spreads, swept.series()
    values = zip(*swept.points, strict=True)
    columns = [[name, *shortened(list(map(spelled, own)), 30)] for name, own in zip(swept.names, values, strict=True)]
    notes = swept.notes() + swept.reasons()
    if swept.numeric:
        columns += _average_columns(spreads)
        lengths = [max(0.0, float(spread.found.mean or 0)) for spread in spreads]
        full = max(lengths)
    else:
        lengths = [spread.share(series[0][1][row]) if series else 0.0 for row, spread in enumerate(spreads)]
        full = 1.0
    labels = [label for label, _ in series]
    for label, (_, weights) in zip(shortened(labels, 20), series, strict=True):
        columns.append([label, *map(Spread.percent, spreads, weights)])
    if spreads[0].simulated and series:
        columns.append(["give or take", *(_margin(s, [w[row] for _, w in series]) for row, s in enumerate(spreads))])
    if spreads[0].simulated:
        notes.append('"Give or take" holds with 95% confidence.')
    if swept.numeric and series:
        notes.append("Averages are of the results that are numbers.")
    heading = "mean" if swept.numeric else shortened(labels, _SHORTEST_BAR)[0] if series else ""
    write_table([*columns, last] if last else columns, heading, lengths, full)
    if notes:
        output.write()
    _write_notes(notes)


def write_bars(spread: Spread, shown: list[Bar], heading: str = "result") -> list[str]:
    """Gives what must be said below the chart."""
    weights = [bar.weight for bar in shown]
    columns = [["chance", *map(spread.percent, weights)]]
    if spread.simulated:
        intervals = map(spread.interval, weights)
        columns = [["runs", *(f"{weight:,}" for weight in weights)], *columns]
        columns.append(["95% interval", *(f"{low * 100:.2f}-{high:.2%}" for low, high in intervals)])
    if spread.numbers:
        above = ("" if bar.at_least is None else spread.percent(bar.at_least) for bar in shown)
        columns.append(["at least", *above])
    room = max(20, output.width() - width_of(columns) - _SHORTEST_BAR)
    columns.insert(0, [heading, *shortened([bar.label for bar in shown], room - len(_GAP))])
    cut = [bar.label for bar in shown] != columns[0][1:]
    notes = ["Long results are cut short; --csv and --json give them whole."] * cut
    if not (spread.simulated or spread.approximate or (spread.unresolved and spread.found.given)):
        # What was not followed may belong to a tail, whose fraction would then not be exact.
        exact = ["exactly"]
        exact += ["" if bar.tail and spread.unresolved else str(Fraction(bar.weight, spread.total)) for bar in shown]
        if width_of([*columns, exact]) + _SHORTEST_BAR <= output.width():
            columns.insert(2, exact)
        elif len(shown) <= _FEW_FRACTIONS and max(map(len, exact)) <= _LONGEST_FRACTION:
            notes += [f"{label}: exactly {p}" for label, p in zip(columns[0][1:], exact[1:], strict=True) if p]
    lengths = [spread.share(weight) for weight in weights]
    write_table(columns, "", lengths, max(lengths))
    return notes


def _average_columns(spreads: Sequence[Spread]) -> list[Column]:
    margin = ["give or take"] * spreads[0].simulated
    rows = [["mean", *margin, "deviation", "median", "lowest", "highest"]]
    for spread in spreads:
        if (found := spread.found).mean is not None:
            margin = ["" if spread.margin is None else figure(spread.margin)] * spread.simulated
            ends = map(spelled, (found.median, spread.numbers[0], spread.numbers[-1]))
            rows.append([figure(found.mean), *margin, figure(found.deviation or 0), *ends])
        else:
            rows.append([""] * len(rows[0]))
    columns = [list(column) for column in zip(*rows, strict=True)]
    # Where some chance was not followed, the ends that were seen are not the true ones.
    return columns[:-2] if any(spread.unresolved for spread in spreads) else columns


def _margin(spread: Spread, weights: list[int]) -> str:
    """The furthest that any of the row's intervals reaches."""
    reach = max(abs(end - spread.share(weight)) for weight in weights for end in spread.interval(weight))
    return f"{max(reach, 0.0001):.2%}"


def write_table(columns: list[Column], heading: str, lengths: list[float], full: float) -> None:
    """Each row ends in a bar, if there is room for one."""
    widths = [max(map(output.length, column)) for column in columns]
    room = min(_LONGEST_BAR, output.width() - width_of(columns))
    ends = [heading, *(_bar(length / full * room) if full else "" for length in lengths)]
    for number, (cells, end) in enumerate(zip(zip(*columns, strict=True), ends, strict=True)):
        text = _GAP.join(" " * (w - output.length(cell)) + cell for cell, w in zip(cells, widths, strict=True))
        end = _GAP + end if end and room >= _SHORTEST_BAR // 2 else ""
        output.write(Styled(text, "" if number else "dim"), Styled(end, "cyan" if number else "dim"))


def width_of(columns: list[Column]) -> int:
    return sum(max(map(output.length, column)) + len(_GAP) for column in columns)


def _bar(cells: float) -> str:
    if not (sys.stdout.encoding or "utf").lower().startswith("utf"):
        return "#" * round(cells)
    whole, eighths = divmod(round(max(0, cells) * 8), 8)
    return (_EIGHTHS[8] * whole + _EIGHTHS[eighths]).rstrip()


def _write_notes(notes: list[str]) -> None:
    for note in notes:
        output.write(note)
