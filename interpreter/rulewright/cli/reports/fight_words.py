"""The report on a fight in words, for the terminal and the page."""

from __future__ import annotations

from rulewright.analysis.fights.report import Amount, BarLeft, Chance, Fighter, FightReport, Mean, Rounds, Side, Story
from rulewright.cli.terminal.output import counted
from rulewright.engines.simulate.counts import Counts
from rulewright.present.chances.spread import Spread, figure, spelled
from rulewright.present.wording import wins

_NO_NAME = {
    "no winner": "(no winner)",
    "winner not said": "(over)",
    "not over": "(not over)",
    "other winners": "(others)",
}
_OUTCOMES = {
    "no winner": "Nobody wins",
    "winner not said": "The fight comes to an end",
    "not over": "The call ends before the fight does",
    "other winners": "Someone else wins",
}
_ADVICE = {
    "winner not said": 'These rules do not say who wins. Give the fight a "winner", or its fighters a "side".',
    "not over": "A fight that is not over when the call ends is reported as it stands then.",
}


def headline(report: FightReport) -> str:
    side = report["sides"][0]
    outcome = wins(spelled(side["name"])) if side["name"] else _OUTCOMES[side["why"] or "no winner"]
    return f"{outcome} {percent(side['chance'])} of the time ({chance_range(side)})."


def side_name(side: Side) -> str:
    return spelled(side["name"]) if side["name"] else _NO_NAME[side["why"] or "no winner"]


def percent(chance: float) -> str:
    """Only what never happened is 0%, and only what always did 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    text = f"{chance:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def chance_range(chance: Chance) -> str:
    low, high = map(percent, chance["interval"])
    return f"{low.removesuffix('%')} to {high}"


def mean_range(mean: Mean) -> str:
    return " to ".join(map(amount, mean["interval"] or ()))


def amount(value: float) -> str:
    return "<0.01" if 0 < value < 0.005 else figure(round(value, 2))


def with_margin(mean: Mean) -> str:
    margin = round(mean["interval"][1] - mean["mean"], 2) if mean["interval"] else 0
    return amount(mean["mean"]) + (f" ±{amount(margin)}" if margin else "")


def going_down(fighter: Fighter) -> str:
    down = fighter["down"]
    return f"{percent(down['chance'])} ({chance_range(down)})" if down else "not said"


def left(bar: BarLeft) -> str:
    return f"{spelled(bar['name'])} {with_margin(bar)} of {amount(bar['most'])}{' marked' if bar['fills'] else ''}"


def listed(amounts: list[Amount]) -> str:
    return "; ".join(f"{spelled(each['name'])} {with_margin(each)}" for each in amounts)


def fighter_name(report: FightReport, fighter: Fighter) -> str:
    share = fighter["fights"] / report["fights"]
    return spelled(fighter["name"]) + ("" if share == 1 else f" (in {percent(share)})")


def length(rounds: Rounds) -> str:
    sureness = f" ({mean_range(rounds)})" if rounds["interval"] else ""
    unit = "round" if amount(rounds["mean"]) == "1" else "rounds"
    return f"It lasts {amount(rounds['mean'])} {unit} on average{sureness}, and the median is {rounds['median']}."


def spread_of(rounds: Rounds) -> Spread:
    return Spread(Counts({each["value"]: each["count"] for each in rounds["outcomes"]}, {}, 0))


def notes(report: FightReport) -> list[str]:
    """All that a reader must know, to take the figures rightly."""
    found = [_ADVICE[side["why"]] for side in report["sides"] if side["why"] in _ADVICE]
    if report["fights"] < report["runs"]:
        others = counted(report["runs"] - report["fights"], "run")
        found.append(f"This leaves out {others} that the rules refused, that had no fight, or that missed --given.")
    if any(fighter["fights"] < report["fights"] for fighter in report["fighters"]):
        found.append("A fighter who is in only some of the fights is reported over those.")
    if report["left_out"]:
        found.append(f"Only the commonest fighters are listed, and not the other {report['left_out']:,}.")
    return [*found, "Only the first fight of each run counts. A question with no answer takes its default."]


def story_title(story: Story) -> str:
    if story["seed"] is None:
        return f"No fight was found that {spelled(story['side'])} lost, so there is none to tell."
    return f"A fight that {spelled(story['side'])} lost"


def replay(story: Story) -> str:
    return f'Play it again with "rulewright run", the same call, packs and options, and --seed {story["seed"]}.'
