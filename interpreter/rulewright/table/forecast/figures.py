"""The report on a fight, as the panel shows it. Figures are rough, and in an order that stays put as they sharpen."""

from __future__ import annotations

from math import ceil

from rulewright.analysis.fights import same_side
from rulewright.analysis.fights.report import Amount, BarLeft, Fighter, FightReport, Rounds, Side
from rulewright.campaign.playing_on import TURNS_EACH
from rulewright.present.wording import wins
from rulewright.table.messages import (
    Figures,
    ForecastBar,
    ForecastFighter,
    ForecastMean,
    ForecastOutcome,
    OddsBar,
    OddsChart,
)

_MOST_COLUMNS, _TAIL = 16, 0.01  # the longest fights share the last column
_NO_WINNER = {  # for the key, and for the headline
    "no winner": ("nobody", "Nobody wins"),
    "winner not said": ("over", "The fight ends, and the rules do not say who wins,"),
    "not over": ("not over", f"The fight is still going, after {TURNS_EACH} turns for each fighter,"),
    "other winners": ("others", "Someone else wins"),
}


def figures(report: FightReport, ours: str | None, refusal: str) -> Figures:
    """`ours` is the side that the referee cares for most, and `refusal` why the first run to be refused was."""
    fights = report["fights"]
    sides = [each["side"] for each in report["fighters"] if each["side"]]
    outcomes = [_outcome(each, sides) for each in report["sides"]]
    return {
        "headline": _headline(report["sides"], ours),
        "outcomes": sorted(outcomes, key=lambda each: each["name"]),
        "rounds": _histogram(report["rounds"]) if report["rounds"] else None,
        "fighters": [_fighter(each, fights) for each in report["fighters"]],
        "left_out": report["left_out"],
        "losers": ours,
        "caption": f"From {fights:,} trial fight{'' if fights == 1 else 's'}",
        "warning": _warning(report, refusal),
    }


def _warning(report: FightReport, refusal: str) -> str:
    if refusal:
        return f"The rules refused {report['runs'] - report['fights']:,} more, which are left out: {refusal}"
    if report["sides"][0]["why"] == "not over" and not any(each["actions"] for each in report["fighters"]):
        return 'Nobody takes any action. If a turn only passes on, give the fight a "play", as docs/display.md shows.'
    return ""


def _headline(sides: list[Side], ours: str | None) -> str:
    """Of our side, unless most fights have no winner to tell of."""
    own = (each for each in sides if ours and sides[0]["name"] and same_side(each["name"] or "", ours))
    side = next(own, sides[0])
    words = wins(side["name"]) if side["name"] else _NO_WINNER[side["why"] or "no winner"][1]
    low, high = (round(100 * end) for end in side["interval"])
    sureness = f" ({low} to {high}%)" if low < high else ""
    return f"{words} {_percent(side['chance'])} of the time{sureness}."


def _percent(chance: float) -> str:
    text = f"{chance:.0%}"
    return text if chance in (0, 1) else {"0%": "under 1%", "100%": "over 99%"}.get(text, text)


def _outcome(side: Side, sides: list[str]) -> ForecastOutcome:
    if (name := side["name"]) is None:
        return {"name": _NO_WINNER[side["why"] or "no winner"][0], "side": None, "p": side["chance"]}
    return {"name": name, "side": next((each for each in sides if same_side(each, name)), name), "p": side["chance"]}


def _histogram(rounds: Rounds) -> OddsChart:
    chances = {each["value"]: each["chance"] for each in rounds["outcomes"]}
    first = min(chances)
    last = min(value for value in chances if sum(p for later, p in chances.items() if later > value) < _TAIL)
    width = ceil((last - first + 1) / _MOST_COLUMNS)
    bars: list[OddsBar] = []
    for low in range(first, last + 1, width):
        end = max(chances) + 1 if low + width > last else low + width
        label = f"{low}+" if low + width > last and end > low + 1 else str(low)
        bars.append({"label": label, "p": sum(p for value, p in chances.items() if low <= value < end)})
    return {"caption": f"Half of them go no further than round {rounds['median']}.", "bars": bars}


def _fighter(fighter: Fighter, fights: int) -> ForecastFighter:
    return {
        "name": fighter["name"],
        "side": fighter["side"],
        "presence": fighter["fights"] / fights,
        "down": fighter["down"]["chance"] if fighter["down"] else None,
        "bars": [_bar(each) for each in fighter["bars"]],
        "actions": _means(fighter["actions"]),
        "uses": _means(fighter["uses"]),
    }


def _bar(bar: BarLeft) -> ForecastBar:
    left, most = (f"{round(each, 1 if bar['most'] < 10 else None):g}" for each in (bar["mean"], bar["most"]))
    share = min(1, bar["mean"] / bar["most"]) if bar["most"] else 0
    return {"name": bar["name"], "words": f"{left} / {most}", "share": share, "fills": bar["fills"]}


def _means(amounts: list[Amount]) -> list[ForecastMean]:
    return [{"name": each["name"], "mean": each["mean"]} for each in sorted(amounts, key=lambda each: each["name"])]
