"""What the plot of a balance shows. `present/plots/` draws it."""

from __future__ import annotations

from math import isfinite

from rulewright.analysis.balancing.standings import Balance
from rulewright.cli.reports import balance_report
from rulewright.present.chances.spread import shortened
from rulewright.present.plots.plot import Estimate, Plot, Ranking

_LONGEST_NAME = 26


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
