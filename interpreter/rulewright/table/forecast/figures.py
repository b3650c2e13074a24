"""The report on a fight, as the panel shows it. Figures are rough, and in an order that stays put as they sharpen."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil

from rulewright.analysis.fights import same_side
from rulewright.analysis.fights.report import Amount, BarLeft, Fighter, FightReport, Rounds, Side
from rulewright.base.words import counted
from rulewright.campaign.playing_on import TURNS_EACH
from rulewright.present.sheets.view import BarView
from rulewright.present.wording import is_plural, wins
from rulewright.table.messages import (
    Figures,
    ForecastBar,
    ForecastFighter,
    ForecastMean,
    ForecastOutcome,
    OddsBar,
    OddsChart,
)

ENOUGH = 30  # fights. Fewer are told as a count, and not as a chance
_MOST_COLUMNS, _TAIL = 16, 0.01  # the longest fights share the last column
_STILL_GOING = f"still going, after {TURNS_EACH} turns for each fighter"
_NO_WINNER = {  # for the key, for the headline, and for a count
    "no winner": ("no winner", "There is no winner", "there is no winner in {}"),
    "winner not said": ("over", "The fight ends, and the rules do not say who wins,", "there is an end to {}"),
    "not over": ("not over", f"The fight is {_STILL_GOING},", f"the fight is {_STILL_GOING}, in {{}}"),
    "other winners": ("others", "Someone else wins", "someone else has won {}"),
}
_WHY_NO_WINNER = "A fight can end with no winner, as when someone escapes, both sides fall, or neither can do any harm."


def figures(
    report: FightReport, ours: str | None, losers: list[str], bars: Mapping[str, list[BarView]], refusal: str
) -> Figures:
    """`bars` are the fighters' as they are now, and `refusal` is why the first run to be refused was."""
    fights = report["fights"]
    sides = [each["side"] for each in report["fighters"] if each["side"]]
    outcomes = [_outcome(each, sides) for each in report["sides"]]
    ending = {each["why"] for each in report["sides"]}
    return {
        "headline": _headline(report["sides"], ours, fights),
        "provisional": fights < ENOUGH,
        "final": False,
        "outcomes": sorted(outcomes, key=lambda each: each["name"]),
        "no_winner": _WHY_NO_WINNER if "no winner" in ending else "",
        "rounds": _histogram(report["rounds"], "not over" not in ending) if report["rounds"] else None,
        "fighters": [_fighter(each, fights, bars.get(each["name"], [])) for each in report["fighters"]],
        "left_out": report["left_out"],
        "ours": {"name": ours, "side": _as_on_sheets(ours, sides)} if ours else None,
        "losers": losers,
        "caption": f"From {_trial_fights(fights)}",
        "warning": _warning(report, refusal),
    }


def _trial_fights(count: int) -> str:
    return counted(count, "trial fight")


def _warning(report: FightReport, refusal: str) -> str:
    if refusal:
        return f"The rules refused {report['runs'] - report['fights']:,} more, which are left out: {refusal}"
    if report["sides"][0]["why"] == "not over" and not any(each["actions"] for each in report["fighters"]):
        return 'Nobody takes any action. If a turn only passes on, give the fight a "play", as docs/display.md shows.'
    return ""


def _headline(sides: list[Side], ours: str | None, fights: int) -> str:
    """Of our side, unless most fights have no winner to tell of."""
    own = (each for each in sides if ours and sides[0]["name"] and same_side(each["name"] or "", ours))
    side = next(own, sides[0])
    name, (_, usually, so_far) = side["name"], _NO_WINNER[side["why"] or "no winner"]
    if fights < ENOUGH:
        count = f"{side['count']} of {_trial_fights(fights)}"
        words = f"{name} {'have' if is_plural(name) else 'has'} won {count}" if name else so_far.format(count)
        return f"So far, {words}."
    words = wins(name) if name else usually
    low, high = (round(100 * end) for end in side["interval"])
    sureness = f" ({low} to {high}%)" if low < high else ""
    return f"{words} {percent(side['chance'])} of the time{sureness}."


def percent(chance: float) -> str:
    text = f"{chance:.0%}"
    return text if chance in (0, 1) else {"0%": "under 1%", "100%": "over 99%"}.get(text, text)


def _outcome(side: Side, sides: list[str]) -> ForecastOutcome:
    if (name := side["name"]) is None:
        return {"name": _NO_WINNER[side["why"] or "no winner"][0], "side": None, "p": side["chance"]}
    return {"name": name, "side": _as_on_sheets(name, sides), "p": side["chance"]}


def _as_on_sheets(winner: str, sides: list[str]) -> str:
    return next((each for each in sides if same_side(each, winner)), winner)


def _histogram(rounds: Rounds, all_end: bool) -> OddsChart:
    """Of the fights that end."""
    chances = {each["value"]: each["chance"] for each in rounds["outcomes"]}
    first = min(chances)
    last = min(value for value in chances if sum(p for later, p in chances.items() if later > value) < _TAIL)
    width = ceil((last - first + 1) / _MOST_COLUMNS)
    bars: list[OddsBar] = []
    for low in range(first, last + 1, width):
        end = max(chances) + 1 if low + width > last else low + width
        label = f"{low}+" if low + width > last and end > low + 1 else str(low)
        bars.append({"label": label, "p": sum(p for value, p in chances.items() if low <= value < end)})
    which, median = "the fights" if all_end else "the fights that end", rounds["median"]
    if len(chances) == 1:
        return {"caption": f"All of {which} are over in round {median}.", "bars": bars}
    share = "All" if median == max(chances) else percent(sum(p for n, p in chances.items() if n <= median))
    return {"caption": f"{share.capitalize()} of {which} are over by the end of round {median}.", "bars": bars}


def _fighter(fighter: Fighter, fights: int, bars: list[BarView]) -> ForecastFighter:
    """Its first bar is shown even if it never moves, since it is news that a fighter is never hurt."""
    now = {each.bar.name: each for each in bars}
    moving = [*fighter["bars"][:1], *(bar for bar in fighter["bars"][1:] if _moves(bar, now.get(bar["name"])))]
    return {
        "name": fighter["name"],
        "side": fighter["side"],
        "presence": fighter["fights"] / fights,
        "down": fighter["down"]["chance"] if fighter["down"] else None,
        "bars": [_bar(each, now.get(each["name"])) for each in moving],
        "actions": _means(fighter["actions"]),
        "uses": _means(fighter["uses"]),
    }


def _moves(bar: BarLeft, now: BarView | None) -> bool:
    """One that is not known now is taken to begin untouched."""
    start = float(now.value) if now else 0 if bar["fills"] else bar["most"]
    return any(end != start for end in bar["interval"] or [bar["mean"]])


def _bar(bar: BarLeft, now: BarView | None) -> ForecastBar:
    def figure(value: float) -> str:
        return f"{round(value, 1 if bar['most'] < 10 else None):g}"

    share, most = min(1, bar["mean"] / bar["most"]) if bar["most"] else 0, figure(bar["most"])
    before = figure(float(now.most)) if now else most
    note = f"The maximum is {before} now, but changes in the fight." if before != most else ""
    words = f"{figure(bar['mean'])} / {most}"
    return {"name": bar["name"], "words": words, "share": share, "fills": bar["fills"], "note": note}


def _means(amounts: list[Amount]) -> list[ForecastMean]:
    return [{"name": each["name"], "mean": each["mean"]} for each in sorted(amounts, key=lambda each: each["name"])]
