"""What the plot of odds, counts or a sweep shows. `present/plots/` draws it."""

from __future__ import annotations

from typing import Any

from rulewright.engines.outcomes import is_number
from rulewright.present.chances.folding import bars
from rulewright.present.chances.spread import Spread, spelled
from rulewright.present.chances.swept import Swept
from rulewright.present.plots.plot import Columns, Estimate, Lines, Plot, Rows, Series
from rulewright.present.plots.style import COLOURS

_MOST_COLUMNS, _MOST_ROWS, _MOST_SWEPT_ROWS, _MOST_POINTS = 100, 30, 200, 400
_GROUPS = "Each bar is a group of results, labelled by its lowest."
_NO_NUMBER = {"(refused)": "were refused", "(unresolved)": "were unresolved", "(others)": "gave other results"}
_WHISKERS = "Whiskers are 95% intervals."


def of_chances(answer: Swept, at_least: bool = False) -> Plot:
    """Of the result or, if the call gives none, of its first measure."""
    shown = next(iter(answer.measures().values()), answer) if answer.gives_nothing else answer
    call, swept = shown.calls[0], shown.by_call(answer.calls)
    first = swept.spreads[0]
    if at_least and swept.numeric:
        plot = _of_tails(call, swept)
    elif not swept.names:
        plot = of_spread(call, first)
    elif not answer.names and len({number for spread in swept.spreads for number in spread.numbers}) > 2:
        plot = _of_calls(call, swept)
    else:
        plot = _of_sweep(call, swept)
    return plot._replace(notes=[*plot.notes, *answer.assumptions(), *([_WHISKERS] if first.simulated else [])])


def of_spread(call: str, spread: Spread) -> Plot:
    plot = Plot(call, None, spread.summary(), spread.notes())
    if not spread.weights:
        return plot
    if len(spread.numbers) <= 2:
        shown = bars(spread, _MOST_ROWS)
        chances = Series("", [spread.chance(bar.weight) for bar in shown])
        return plot._replace(chart=Rows([bar.label for bar in shown], [chances], percent=True))
    shown = bars(spread, _MOST_COLUMNS, gaps=True)
    asides = [at for at, bar in enumerate(shown) if bar.tail or bar.at_least is None]
    labels = [bar.label if at in asides else bar.label.partition(" to ")[0] for at, bar in enumerate(shown)]
    if labels != [bar.label for bar in shown]:
        plot = plot._replace(notes=[_GROUPS, *plot.notes])
    return plot._replace(chart=Columns(labels, [spread.chance(bar.weight) for bar in shown], asides))


def _of_tails(call: str, swept: Swept) -> Plot:
    numbers, tails = swept.at_least(_MOST_POINTS)
    rows = zip(swept.labels, swept.spreads, tails, strict=True)
    series = [Series(label, list(map(spread.chance, tail))) for label, spread, tail in rows]
    subject = "The chance of at least each result" + (f", by {swept.name}" if swept.names else "")
    notes = swept.notes() if swept.names else swept.spreads[0].notes()
    return _of_lines(Plot(call, None, subject, notes), Lines("result", list(map(float, numbers)), series, True))


def _of_calls(call: str, swept: Swept) -> Plot:
    numbers = sorted({number for spread in swept.spreads for number in spread.numbers})
    if len(numbers) > _MOST_POINTS:
        return _of_tails(call, swept)
    series = [
        Series(label, [spread.chance(spread.weight(n)) for n in numbers])
        for label, spread in zip(swept.labels, swept.spreads, strict=True)
    ]
    plot = Plot(call, None, "The chance of each result, by call", swept.notes())
    return _of_lines(plot, Lines("result", list(map(float, numbers)), series, percent=True))


def _of_sweep(call: str, swept: Swept) -> Plot:
    notes, percent = swept.notes(), not swept.numeric
    if swept.numeric:
        subject, series = "The mean result", [swept.means()._replace(label="")]
        notes += _left_out_of_means(swept)
    else:
        subject, series = "The chance of each result", swept.chances()
    along = list(dict.fromkeys(point[0] for point in swept.points))
    if series and len(along) > 1 and all(map(is_number, along)):
        if len(swept.names) > 1:
            subject = f'The chance of "{series[0].label}"' if percent else subject
            series = _by_the_rest(swept, series[0], along)
        lines = Lines(swept.names[0], list(map(float, along)), series, percent)
        return _of_lines(Plot(call, None, f"{subject}, by {swept.name}", notes), lines)
    drawn = [Series(label, estimates[:_MOST_SWEPT_ROWS]) for label, estimates in series]
    if len(swept.points) > _MOST_SWEPT_ROWS:
        notes.append(f"Only the first {_MOST_SWEPT_ROWS} of {len(swept.points):,} values are drawn.")
    chart = Rows(swept.labels[:_MOST_SWEPT_ROWS], drawn, percent) if series else None
    return Plot(call, chart, f"{subject}, by {swept.name}", notes)


def _by_the_rest(swept: Swept, figure: Series, along: list[Any]) -> list[Series]:
    """A line along the first name, for each value of the others."""
    lines: dict[str, dict[Any, Estimate | None]] = {}
    for (first, *rest), estimate in zip(swept.points, figure.estimates, strict=True):
        lines.setdefault(", ".join(map(spelled, rest)), {})[first] = estimate
    return [Series(label, [line.get(value) for value in along]) for label, line in lines.items()]


def _of_lines(plot: Plot, lines: Lines) -> Plot:
    """There are only so many colours."""
    if len(lines.series) <= len(COLOURS):
        return plot._replace(chart=lines)
    kept = lines.series[:: -(-len(lines.series) // len(COLOURS))]
    note = f"Only {len(kept)} of the {len(lines.series):,} lines are drawn."
    return plot._replace(chart=lines._replace(series=kept), notes=[*plot.notes, note])


def _left_out_of_means(swept: Swept) -> list[str]:
    """A mean says nothing of the runs that gave no number."""
    notes = []
    for label, weights in swept.series():
        at, which = swept.most(weights), _NO_NUMBER.get(label, f'gave "{label}"')
        share = swept.spreads[at].small(weights[at])
        notes.append(f"The mean leaves out runs that {which}. That is most common with {swept.where(at)}: {share}.")
    return notes
