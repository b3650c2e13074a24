"""Draws each kind of chart on its axes: numbers run along the bottom, and words down the side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, pairwise

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator

from rulewright.present.plots.lettering import fitted, fitted_apart, width
from rulewright.present.plots.plot import Chart, Columns, Estimate, Lines, Ranking, Rows
from rulewright.present.plots.style import BAND, COLOURS, FAINT, INK, LINE, PALE, STRESSED, WIDTH

_HEIGHT, _ROW, _RANKED_ROW, _AXIS = 280, 18, 15, 20
_COLUMNS_WIDTH, _LABEL_WIDTH = WIDTH - 110, 220  # the least that the columns get, and the most that a label does
_MOST_DOTS = 60
_DASHES = 9  # from the start of one to the next, in widths of the line
_CLOSE = 0.005  # of the chart's height: lines this near hide one another


def height(chart: Chart) -> float:
    match chart:
        case Rows():
            return _ROW * len(chart.labels) + _AXIS
        case Ranking():
            return _RANKED_ROW * len(chart.labels) + 2 * _AXIS
    return _HEIGHT


def draw(axes: Axes, chart: Chart) -> None:
    match chart:
        case Columns():
            _columns(axes, chart)
        case Rows():
            _rows(axes, chart)
        case Lines():
            _lines(axes, chart)
        case Ranking():
            _ranking(axes, chart)


def _columns(axes: Axes, chart: Columns) -> None:
    places = range(len(chart.labels))
    colours = [PALE if at in chart.asides else COLOURS[0] for at in places]
    axes.bar(places, [chance.value for chance in chart.chances], color=colours, snap=False)
    _whiskers(axes, [(at, chance.interval) for at, chance in enumerate(chart.chances)], upright=True)
    _scale(axes.yaxis, percent=True)
    axes.set_xlim(-0.7, len(places) - 0.3)
    _label_columns(axes, fitted_apart(chart.labels, _LABEL_WIDTH), chart.asides)


def _label_columns(axes: Axes, labels: list[str], asides: Sequence[int]) -> None:
    """As many as there is room for. An aside that is too wide for its column gets a line of its own below."""
    pitch = _COLUMNS_WIDTH / len(labels)
    needs = [(width(label) + 8) / pitch for label in labels]
    lowered = [at for at in asides if needs[at] > 1]
    need = max(need for at, need in enumerate(needs) if at not in lowered)
    every = next(step for power in count() for step in (10**power, 2 * 10**power, 5 * 10**power) if step >= need)
    first = max(range(every), key=lambda first: sum(label.endswith("0") for label in labels[first::every]))
    shown = {*range(first, len(labels), every), *asides}
    ticks = [at for at in sorted(shown) if all(abs(at - other) > needs[at] / 2 for other in lowered)]
    axes.set_xticks(ticks, [labels[at] for at in ticks], color=INK)
    for depth, at in enumerate(at for at in lowered if at):
        _label_below(axes, labels[at], at, depth, "right")
    if 0 in lowered:
        _label_below(axes, labels[0], 0, 0, "left")


def _label_below(axes: Axes, label: str, at: int, depth: int, side: str) -> None:
    leader = {"arrowstyle": "-", "color": PALE, "relpos": (int(side == "right"), 1), "shrinkA": 0, "shrinkB": 0}
    below = (0, -_AXIS - LINE * depth)
    box = {"pad": 0, "visible": False}
    axes.annotate(
        label, (at, 0), below, textcoords="offset points", ha=side, va="top", color=FAINT, arrowprops=leader, bbox=box
    )


def _rows(axes: Axes, chart: Rows) -> None:
    stacked, starts = len(chart.series) > 1, [0.0] * len(chart.labels)
    for series, colour in zip(chart.series, COLOURS, strict=False):
        parts = [(row, starts[row], part) for row, part in enumerate(series.estimates) if part]
        rows, lengths = [row for row, _, _ in parts], [part.value for _, _, part in parts]
        axes.barh(rows, lengths, 0.72, [start for _, start, _ in parts], color=colour)
        # A whisker is about the end of its own part. The last part of a stack ends at 100% for certain.
        intervals = [
            (row, (start + part.interval[0], min(start + part.interval[1], 1)) if stacked else part.interval)
            for row, start, part in parts
            if part.interval and (not stacked or 0 < part.value < 1 - start - 1e-9)
        ]
        _whiskers(axes, intervals, upright=False)
        for row, _, part in parts:
            starts[row] += part.value
            if not stacked:
                _figure_at(axes, part.text, (max(0, part.value, *(part.interval or ())), row), "data")
    if stacked:
        axes.set_xlim(0, 1)
    elif chart.is_whole:
        axes.set_xlim(0, max(1, *starts))
    _scale(axes.xaxis, chart.percent)
    _label_rows(axes, chart.labels)


def _lines(axes: Axes, chart: Lines) -> None:
    marker = "o" if len(chart.values) <= _MOST_DOTS else ""
    for series, colour, depth in zip(chart.series, COLOURS, _depths(chart), strict=False):
        points = sorted((at, point) for at, point in zip(chart.values, series.estimates, strict=True) if point)
        values = [point.value for _, point in points]
        (line,) = axes.plot([at for at, _ in points], values, color=colour, marker=marker, markersize=4, clip_on=False)
        if depth:  # shorter dashes and wider rings than any line below it, so that those still show
            dash = _DASHES / (depth + 1)
            line.set(dashes=(dash, _DASHES - dash), markersize=4 + 3 * depth, markerfacecolor="none")
        _whiskers(axes, [(at, point.interval) for at, point in points], upright=True)
    axes.update_datalim([(chart.values[0], 0)])
    axes.lines[0].sticky_edges.y.append(0)
    axes.margins(x=0.02)
    axes.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=all(at % 1 == 0 for at in chart.values)))
    axes.set_xlabel(fitted(chart.name, _COLUMNS_WIDTH))
    _scale(axes.yaxis, chart.percent)


def _depths(chart: Lines) -> list[int]:
    """For each series, how many lines deep it lies on earlier ones, anywhere along its length."""
    order = sorted(range(len(chart.values)), key=chart.values.__getitem__)
    lines = [[series.estimates[at] for at in order] for series in chart.series]
    close = _CLOSE * max((abs(point.value) for line in lines for point in line if point), default=0)

    def overlap(one: list[Estimate | None], other: list[Estimate | None]) -> bool:
        meets = (a and b and abs(a.value - b.value) <= close for a, b in zip(one, other, strict=True))
        return any(map(all, pairwise(meets)))

    depths: list[int] = []
    for line in lines:
        below = (depth for depth, other in zip(depths, lines, strict=False) if overlap(line, other))
        depths.append(max(below, default=-1) + 1)
    return depths


def _ranking(axes: Axes, chart: Ranking) -> None:
    rows, stressed = range(len(chart.labels)), set(chart.stressed)
    colours = [STRESSED if row in stressed else COLOURS[0] for row in rows]
    if chart.band:
        axes.axvspan(*chart.band, color=BAND, zorder=0)
    if chart.baseline is not None:
        axes.axvline(chart.baseline, color=FAINT, linewidth=1)
    _whiskers(axes, [(row, score.interval) for row, score in enumerate(chart.scores)], upright=False)
    sizes = [50 if row in stressed else 25 for row in rows]
    axes.scatter([score.value for score in chart.scores], rows, sizes, colours, linewidths=0, zorder=3)
    axes.use_sticky_edges = False
    axes.tick_params(labeltop=True)
    _scale(axes.xaxis, chart.percent)
    _label_rows(axes, chart.labels)
    for row, (label, score) in enumerate(zip(axes.get_yticklabels(), chart.scores, strict=True)):
        label.set_color(STRESSED if row in stressed else INK)
        _figure_at(axes, score.text, (1, row), ("axes fraction", "data"))


def _scale(axis: Axis, percent: bool) -> None:
    axis.grid(True)
    axis.set_tick_params(length=0, pad=5)
    axis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    if percent:
        axis.set_major_formatter(lambda chance, _: f"{round(chance * 100, 10) + 0:g}%")


def _label_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), fitted_apart(labels, _LABEL_WIDTH), color=INK)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.spines.bottom.set_visible(False)


def _figure_at(axes: Axes, text: str, point: tuple[float, float], units: str | tuple[str, str]) -> None:
    words = fitted(text, _LABEL_WIDTH / 2)
    axes.annotate(words, point, (5, 0), units, "offset points", annotation_clip=False, va="center", color=FAINT)


def _whiskers(axes: Axes, intervals: Sequence[tuple[float, tuple[float, float] | None]], upright: bool) -> None:
    if spans := [(at, *interval) for at, interval in intervals if interval]:
        places, lows, highs = zip(*spans, strict=True)
        (axes.vlines if upright else axes.hlines)(places, lows, highs, INK, linewidth=0.8, zorder=2.5)
