"""What the plot of odds, counts, a sweep or a balance shows. `present/plots/` draws it."""

from __future__ import annotations

from math import isfinite

from rulewright.analysis.balancing.standings import Balance
from rulewright.cli.reports import balance_report
from rulewright.cli.reports.charts import summarised
from rulewright.cli.reports.folding import bars
from rulewright.cli.reports.spread import Spread, Swept, figure, shortened, spelled
from rulewright.engines.outcomes import is_number
from rulewright.present.plots.plot import Columns, Estimate, Lines, Plot, Ranking, Rows, Series

_MOST_COLUMNS, _MOST_ROWS, _MOST_SWEPT_ROWS = 100, 30, 200
_LONGEST_NAME = 26
_GROUPS = "Each bar is a group of results, labelled by its lowest."
_NO_NUMBER = {"(refused)": "were refused", "(unresolved)": "were unresolved", "(others)": "gave other results"}
_WHISKERS = "Whiskers are 95% intervals."


def of_chances(call: str, swept: Swept) -> Plot:
    first = swept.spreads[0]
    plot = _of_sweep(call, swept) if swept.name else of_spread(call, first)
    return plot._replace(notes=[*plot.notes, _WHISKERS]) if first.simulated else plot


def of_balance(title: str, found: Balance) -> Plot:
    measured, scores = found.having("measured"), []
    for one in measured:
        interval = (one.low, one.high) if isfinite(one.low) else None
        scores.append(Estimate(float(one.score or 0), interval, balance_report.figure(found, one.score)))
    names = shortened([one.name for one in measured], _LONGEST_NAME)
    ranking = Ranking(
        labels=[one.name if one.official else f"{name} (pack)" for one, name in zip(measured, names, strict=True)],
        scores=scores,
        stressed=[row for row, one in enumerate(measured) if not one.official],
        band=(float(found.spread[0]), float(found.spread[1])) if found.spread else None,
        baseline=float(found.baseline.score or 0) if found.baseline else None,
        percent=found.counted is not None,
    )
    return Plot(title, ranking, shows_title=False)


def of_spread(call: str, spread: Spread) -> Plot:
    plot = Plot(call, None, summarised(spread), spread.notes())
    if not spread.weights:
        return plot
    if len(spread.numbers) <= 2:
        shown = bars(spread, _MOST_ROWS)
        chances = Series("", [_chance(spread, bar.weight) for bar in shown])
        return plot._replace(chart=Rows([bar.label for bar in shown], [chances], percent=True))
    shown = bars(spread, _MOST_COLUMNS, gaps=True)
    asides = [at for at, bar in enumerate(shown) if bar.tail or bar.at_least is None]
    labels = [bar.label if at in asides else bar.label.partition(" to ")[0] for at, bar in enumerate(shown)]
    if labels != [bar.label for bar in shown]:
        plot = plot._replace(notes=[_GROUPS, *plot.notes])
    return plot._replace(chart=Columns(labels, [_chance(spread, bar.weight) for bar in shown], asides))


def _of_sweep(call: str, swept: Swept) -> Plot:
    values, notes = swept.values[: len(swept.spreads)], swept.notes()
    if swept.numeric:
        subject, series = "The mean result", [Series("", [_mean(spread) for spread in swept.spreads])]
        notes += _left_out_of_means(swept)
    else:
        subject = "The chance of each result"
        series = [Series(label, list(map(_chance, swept.spreads, weights))) for label, weights in swept.series()]
    chart: Lines | Rows
    if len(values) > 1 and all(map(is_number, values)):
        chart = Lines(swept.name, [float(value) for value in values], series, percent=not swept.numeric)
    else:
        drawn = [Series(label, estimates[:_MOST_SWEPT_ROWS]) for label, estimates in series]
        chart = Rows([spelled(value) for value in values[:_MOST_SWEPT_ROWS]], drawn, percent=not swept.numeric)
        if len(values) > _MOST_SWEPT_ROWS:
            notes.append(f"Only the first {_MOST_SWEPT_ROWS} of {len(values):,} values are drawn.")
    return Plot(call, chart if series else None, f"{subject}, by {swept.name}", notes)


def _left_out_of_means(swept: Swept) -> list[str]:
    """A mean says nothing of the runs that gave no number."""
    notes = []
    for label, weights in swept.series():
        rows = zip(swept.spreads, weights, swept.values, strict=False)
        spread, weight, value = max(rows, key=lambda row: row[0].share(row[1]))
        which, most = _NO_NUMBER.get(label, f'gave "{label}"'), f"{swept.name} {spelled(value)}"
        notes.append(f"The mean leaves out runs that {which}. That is most common with {most}: {spread.small(weight)}.")
    return notes


def _chance(spread: Spread, weight: int) -> Estimate:
    return Estimate(spread.share(weight), spread.interval(weight) if spread.simulated else None, spread.percent(weight))


def _mean(spread: Spread) -> Estimate | None:
    if spread.found.mean is None:
        return None
    mean, margin = float(spread.found.mean), spread.margin
    return Estimate(mean, None if margin is None else (mean - margin, mean + margin), figure(mean))
