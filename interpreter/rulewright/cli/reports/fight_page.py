"""The report on a fight as one web page, with no script and nothing to fetch."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.analysis.fights.report import BarLeft, Chance, FightReport
from rulewright.cli.reports import fight_words as words
from rulewright.engines.play.highlights import highlights
from rulewright.present.chances.plots import of_spread
from rulewright.present.chances.spread import spelled
from rulewright.present.html import render
from rulewright.present.plots.page import svg
from rulewright.present.plots.plot import Estimate, Plot, Rows, Series
from rulewright.present.wording import line_in_words

OPENING = "<!doctype html>\n<!-- rulewright fight -->\n"


def page(game: str, call: str, report: FightReport, method: Sequence[str]) -> str:
    """`method` says how the runs were played."""
    named = [(spelled(fighter["name"]), fighter) for fighter in report["fighters"]]
    rounds, story = report["rounds"], report["story"]
    bars: dict[tuple[str, bool], list[tuple[str, Estimate]]] = {}
    for name, fighter in named:
        for bar in fighter["bars"]:
            bars.setdefault((bar["name"], bar["fills"]), []).append((name, _share(bar)))
    return OPENING + render(
        "fight.html",
        title=f"{game}: how this fight goes",
        call=call,
        report=report,
        method=method,
        words=words,
        sides=_rows("Who wins", [(words.side_name(side), _chance(side)) for side in report["sides"]]),
        rounds=rounds and svg(Plot("Rounds", of_spread("", words.spread_of(rounds)).chart, shows_title=False)),
        down=_rows("Who goes down", [(name, _chance(each["down"])) for name, each in named if each["down"]]),
        bars=[(name, fills, _rows(name, rows)) for (name, fills), rows in bars.items() if _moves(rows, fills)],
        lines=[(line["kind"], line_in_words(line)) for line in highlights(story["lines"] if story else ())],
    )


def _rows(title: str, rows: list[tuple[str, Estimate]]) -> str:
    chart = Rows([label for label, _ in rows], [Series("", [each for _, each in rows])], percent=True, is_whole=True)
    return svg(Plot(title, chart, shows_title=False)) if rows else ""


def _moves(rows: list[tuple[str, Estimate]], fills: bool) -> bool:
    """A bar that no fight ever touches is not worth a chart."""
    return any(share.value != (0 if fills else 1) for _, share in rows)


def _chance(chance: Chance) -> Estimate:
    low, high = chance["interval"]
    return Estimate(chance["chance"], (low, high), words.percent(chance["chance"]))


def _share(bar: BarLeft) -> Estimate:
    most, text = bar["most"], f"{words.amount(bar['mean'])} of {words.amount(bar['most'])}"
    if not most:
        return Estimate(0 if bar["fills"] else 1, None, text)
    low, high = bar["interval"] or (bar["mean"], bar["mean"])
    return Estimate(bar["mean"] / most, (low / most, high / most), text)
