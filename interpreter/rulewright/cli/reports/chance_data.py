"""Odds and counts for other programs, as JSON and CSV. Both list every result."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from rulewright.base.problems import inert
from rulewright.cli.reports.spread import Spread, Swept
from rulewright.cli.terminal import output
from rulewright.engines.outcomes import is_number
from rulewright.engines.simulate.counts import Counts
from rulewright.exchange.tabular.guard import guarded
from rulewright.runtime.format import DATA, as_text

if TYPE_CHECKING:
    from rulewright.engines.exact.calculation import Odds


def as_json(swept: Swept) -> dict[str, object]:
    if not swept.name:
        return _json(swept.spreads[0].found)
    results = [{"value": value, **_json(s.found)} for value, s in zip(swept.values, swept.spreads, strict=False)]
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


def _json(found: Odds | Counts) -> dict[str, object]:
    data: dict[str, object]
    if isinstance(found, Counts):
        data = {
            "runs": found.runs,
            "outcomes": [{"value": v, "count": n, "interval": found.interval(v)} for v, n in found.items()],
            "refused": found.refused,
            "refusals": [{**refusal.as_json(), "count": n} for refusal, n in found.refusals.items()],
            "seed": found.seed,
            "interrupted": found.interrupted,
            "backend": found.backend,
            "replayed": found.replayed,
            **({"report": found.report} if found.report else {}),
        }
    else:
        data = {
            "outcomes": [{"value": value, "p": str(p)} for value, p in found.items()],
            "unresolved": str(found.unresolved),
            "limits": [{**limit.as_json(), "p": str(p)} for limit, p in found.limits.items()],
            "refused": str(found.refused),
            "refusals": [{**refusal.as_json(), "p": str(p)} for refusal, p in found.refusals.items()],
            "approximate": found.approximate,
        }
    if found.mean is not None:
        mean = float(found.mean) if isinstance(found, Counts) else str(found.mean)
        data |= {"mean": mean, "deviation": found.deviation, "median": found.median}
    return data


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
    return guarded(inert(as_text(value, DATA)))


class _Lines:
    def write(self, line: str) -> None:
        output.write(line)
