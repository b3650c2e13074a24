"""The report on a fight in the terminal."""

from __future__ import annotations

from rulewright.analysis.fights.report import FightReport, Story
from rulewright.cli.reports import charts
from rulewright.cli.reports import fight_words as words
from rulewright.cli.terminal import output
from rulewright.cli.terminal.blocks import write_rows, write_text
from rulewright.cli.terminal.output import Styled
from rulewright.cli.terminal.story import narrate
from rulewright.present.chances.folding import bars
from rulewright.present.chances.spread import shortened, spelled

_MOST_ROUNDS, _LONGEST_NAME = 12, 30


def write(report: FightReport) -> None:
    write_text(words.headline(report), style="bold")
    _write_sides(report)
    if rounds := report["rounds"]:
        output.write()
        write_text(words.length(rounds), style="bold")
        spread = words.spread_of(rounds)
        charts.write_bars(spread, bars(spread, _MOST_ROUNDS), "rounds")
    _write_fighters(report)
    _write_spending(report)
    output.write()
    write_text("\n".join(words.notes(report)))
    if report["story"]:
        _write_story(report["story"])


def _write_sides(report: FightReport) -> None:
    sides = report["sides"]
    columns = [
        ["winner", *shortened([words.side_name(side) for side in sides], _LONGEST_NAME)],
        ["fights", *(f"{side['count']:,}" for side in sides)],
        ["chance", *(words.percent(side["chance"]) for side in sides)],
        ["95% interval", *map(words.chance_range, sides)],
    ]
    charts.write_table(columns, "", [side["chance"] for side in sides], 1)


def _write_fighters(report: FightReport) -> None:
    rows, side = [["fighter", "goes down", "left at the end"]], None
    for fighter in report["fighters"]:
        if fighter["side"] != side:
            side = fighter["side"]
            rows.append([f"{spelled(side or 'no side')}:"])
        name = ("  " if side else "") + words.fighter_name(report, fighter)
        rows.append([name, words.going_down(fighter), "\n".join(map(words.left, fighter["bars"]))])
    output.write()
    write_rows(rows, first_style="bold")


def _write_spending(report: FightReport) -> None:
    for heading, amounts in (
        ("Actions taken in a fight, on average", [fighter["actions"] for fighter in report["fighters"]]),
        ("Uses spent in a fight, on average", [fighter["uses"] for fighter in report["fighters"]]),
    ):
        pairs = zip(report["fighters"], amounts, strict=True)
        if rows := [[spelled(fighter["name"]), words.listed(own)] for fighter, own in pairs if own]:
            output.write()
            output.write(Styled(heading, "bold"))
            write_rows(rows, "  ")


def _write_story(story: Story) -> None:
    output.write()
    write_text(words.story_title(story), style="bold")
    if story["seed"] is not None:
        output.write()
        narrate(story["lines"])
        output.write(Styled(f"({words.replay(story)})", "dim"))
