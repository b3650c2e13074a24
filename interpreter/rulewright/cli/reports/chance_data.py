"""Odds and counts for other programs, as JSON and CSV. Both list every result."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulewright.cli.reports.spread import Spread, Swept, is_number
from rulewright.cli.terminal import output
from rulewright.exchange.tabular.guard import guarded
from rulewright.problems import inert


def as_json(swept: Swept) -> dict[str, object]:
    if not swept.name:
        return _json(swept.spreads[0])
    results = [{"value": value, **_json(s)} for value, s in zip(swept.values, swept.spreads, strict=False)]
    return {"vary": swept.name, "results": results}


def write_csv(swept: Swept) -> None:
    """A fraction takes two columns, because a spreadsheet reads 1/6 as a date."""
    writer = csv.writer(_Lines(), quoting=csv.QUOTE_NONNUMERIC, lineterminator="")
    own = ("count", "runs", "low", "high") if swept.spreads[0].simulated else ("numerator", "denominator")
    varied = [swept.name] * bool(swept.name)
    writer.writerow(map(_cell, [*varied, "value", "chance", "at_least", *own, "note"]))
    for value, spread in zip(swept.values, swept.spreads, strict=False):
        for row in _rows(spread):
            writer.writerow(map(_cell, [value, *row] if varied else row))


def _json(spread: Spread) -> dict[str, object]:
    found: dict[str, object]
    if (counts := spread.counts) is not None:
        outcomes = [{"value": v, "count": n, "interval": counts.interval(v)} for v, n in counts.items()]
        found = {"runs": counts.runs, "outcomes": outcomes, "refused": counts.refused}
        found |= {"seed": counts.seed, "interrupted": counts.interrupted}
    else:
        found = {
            "outcomes": [{"value": v, "p": str(Fraction(w, spread.total))} for v, w in spread.weights.items()],
            "unresolved": str(Fraction(spread.unresolved, spread.total)),
            "refused": str(Fraction(spread.refused, spread.total)),
            "approximate": spread.approximate,
        }
    if averages := spread.averages:
        mean = float(averages.mean) if spread.simulated else str(averages.mean)
        found |= {"mean": mean, "deviation": averages.deviation, "median": averages.median}
    return found


def _rows(spread: Spread) -> Iterator[list[Any]]:
    interrupted = spread.counts is not None and spread.counts.interrupted
    note = "approximate" if spread.approximate else "interrupted" if interrupted else ""
    above = sum(spread.weights[value] for value in spread.numbers)
    for value, weight in spread.weights.items():
        at_least = spread.share(above) if is_number(value) else ""
        yield [value, spread.share(weight), at_least, *_figures(spread, weight), note]
        above -= weight * is_number(value)
    for word, weight in (("refused", spread.refused), ("unresolved", spread.unresolved)):
        if weight:
            yield ["", spread.share(weight), "", *_figures(spread, weight), word]


def _figures(spread: Spread, weight: int) -> tuple[float, ...]:
    if spread.simulated:
        return weight, spread.total, *spread.interval(weight)
    return Fraction(weight, spread.total).as_integer_ratio()


def _cell(value: object) -> object:
    if type(value) in (int, float):
        return value
    if isinstance(value, Fraction):
        return float(value)
    return guarded(inert(output.spelled(value)))


class _Lines:
    def write(self, line: str) -> None:
        output.write(line)
