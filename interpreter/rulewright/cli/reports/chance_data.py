"""Odds and counts for other programs, as JSON and CSV. Both list every result."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from rulewright.base.problems import inert
from rulewright.cli.terminal import output
from rulewright.engines.outcomes import is_number
from rulewright.engines.simulate.counts import Counts
from rulewright.exchange.tabular.guard import guarded
from rulewright.present.chances.spread import Spread
from rulewright.present.chances.swept import Swept
from rulewright.runtime.format import DATA, as_text

if TYPE_CHECKING:
    from rulewright.engines.exact.calculation import Odds


def as_json(swept: Swept, at_least: bool = False) -> dict[str, object]:
    answers = [_answer(spread.found, at_least) for spread in swept.spreads]
    if not swept.names:
        return answers[0]
    is_grid = len(swept.names) > 1
    results = [{"value": at if is_grid else at[0], **each} for at, each in zip(swept.points, answers, strict=True)]
    assumed = sorted({name for spread in swept.by_call().spreads for name in spread.found.assumed})
    return {"vary": swept.names if is_grid else swept.name, "results": results, "assumed": assumed}


def write_csv(answer: Swept) -> None:
    """A fraction takes two columns, because a spreadsheet reads 1/6 as a date."""
    writer = csv.writer(_Lines(), quoting=csv.QUOTE_NONNUMERIC, lineterminator="")
    own = ("count", "runs", "low", "high") if answer.spreads[0].simulated else ("numerator", "denominator")
    measures, is_compared = answer.measures(), len(answer.calls) > 1
    names = [*answer.by_call().names, *(["measure"] if measures else [])]
    writer.writerow(map(_cell, [*names, "value", "chance", "at_least", *own, "note", *["difference"] * is_compared]))
    for name, part in {"result": answer, **measures}.items():
        swept = part.by_call(answer.calls)
        first = swept.spreads[0]
        for at, (point, spread) in enumerate(zip(swept.points, swept.spreads, strict=True)):
            first = first if at % len(answer.calls) else spread
            for row in _rows(spread, first if is_compared else None):
                writer.writerow(map(_cell, [*point, *([name] if measures else []), *row]))


def _answer(found: Odds | Counts, at_least: bool) -> dict[str, object]:
    data = _measured(found, at_least)
    if found.versus:
        data["versus"] = [
            {"call": call, **_measured(other, at_least), "difference": _difference(other, found)}
            for call, other in found.versus.items()
        ]
    return data


def _measured(found: Odds | Counts, at_least: bool) -> dict[str, object]:
    data = _json(found, at_least) | {"assumed": found.assumed}
    if found.given is not None:
        data["given"] = found.given if isinstance(found, Counts) else str(found.given)
    if found.measures:
        data["measures"] = {name: _json(measure, at_least) for name, measure in found.measures.items()}
    return data


def _difference(other: Odds | Counts, first: Odds | Counts) -> dict[str, object]:
    """The other call's figures, less the first's."""
    own, base = Spread(other), Spread(first)
    written = float if own.simulated else str
    gaps = ((value, own.exactly(value) - base.exactly(value)) for value in base.results_with(own))
    data: dict[str, object] = {"outcomes": [{"value": value, "p": written(gap)} for value, gap in gaps]}
    if other.mean is not None and first.mean is not None:
        data["mean"] = written(other.mean - first.mean)
    if first.measures:
        data["measures"] = {name: _difference(other.measures[name], each) for name, each in first.measures.items()}
    return data


def _json(found: Odds | Counts, at_least: bool) -> dict[str, object]:
    data: dict[str, Any]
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
    above = sum(weight for value, weight in found.items() if is_number(value)) if at_least else 0
    for outcome in (each for each in data["outcomes"] if at_least and is_number(each["value"])):
        outcome["at_least"] = above if isinstance(found, Counts) else str(above)
        above -= found[outcome["value"]]
    return data


def _rows(spread: Spread, first: Spread | None) -> Iterator[list[Any]]:
    """Beside a `first` call, each row ends with its difference from that one's, and none of that one's is missing."""
    note = "approximate" if spread.approximate else "interrupted" if spread.interrupted else ""
    above = sum(spread.weights[value] for value in spread.numbers)
    for value in spread.results_with(first) if first else spread.weights:
        weight, at_least = spread.weight(value), spread.share(above) if is_number(value) else ""
        gap = [spread.exactly(value) - first.exactly(value)] if first else []
        yield [value, spread.share(weight), at_least, *_figures(spread, weight), note, *gap]
        above -= weight * is_number(value)
    for word, weight in (("refused", spread.refused), ("unresolved", spread.unresolved)):
        if weight:
            yield ["", spread.share(weight), "", *_figures(spread, weight), word, *([""] if first else [])]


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
