"""Rulewright's side of each row, through the public API."""

from __future__ import annotations

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from timing import best, fractions, is_wall, mean_and_error, report, share_and_error

import rulewright
from rulewright.frontend.syntax import parser

CELLAR = Path(__file__).resolve().parent.parent / "tests" / "samples" / "cellar.yaml"
FIGHT = "fight(new creature(might={}), new creature(might={}))"


def forget() -> None:
    """Odds keep no results, but lines that were parsed are remembered, and parsing is part of the work."""
    parser._parse.cache_clear()


def loaded(text: str) -> rulewright.Ruleset:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.yaml")
        path.write_text(f"format: 1\nid: benchmark\n{text}")
        return rulewright.load(path)


def roll(expression: str) -> None:
    assert rulewright.roll(expression).trace[0]["dice"]
    seconds, totals = best(lambda: [rulewright.roll(expression).result for _ in range(20_000)], 5)
    report(seconds / len(totals), mean_and_error(totals))


def odds(expression: str) -> None:
    seconds, answer = best(lambda: rulewright.odds(expression), 20, forget)
    report(seconds, fractions(answer))


def cards(call: str) -> None:
    rules = rulewright.load(CELLAR.with_name("cards.yaml"))
    seconds, answer = best(lambda: rules.odds(call), 1 if call.startswith("sorted") else 3, forget)
    report(seconds, fractions(answer))


def fight(hero: str, foe: str) -> None:
    rules = rulewright.load(CELLAR)
    seconds, answer = best(lambda: rules.odds(FIGHT.format(hero, foe)), 20 if int(hero) < 30 else 5, forget)
    report(seconds, fractions(answer))


def simulate(runs: str, workers: str) -> None:
    rules, call = rulewright.load(CELLAR), FIGHT.format(15, 14)
    seconds, counts = best(lambda: rules.simulate(call, int(runs), seed=1, workers=int(workers), backend="python"), 1)
    report(seconds, share_and_error(counts[True], int(runs)))


def path() -> None:
    rows = ["".join("#" if is_wall(x, y) else "." for x in range(100)) for y in range(100)]
    rules = loaded(f"maps: {{field: {{rows: {rows}, gives: bool, legend: {{'.': true, '#': false}}}}}}")
    call = "len(path(maps.field, cell(0, 0), cell(99, 99), cost=1 if maps.field[there] else none) or [])"
    report(*best(lambda: rules.run(call).result, 5))


def exhaust() -> None:
    """Three sums that all grow, so that the states never end."""
    rules = loaded("""
sheets: {tally: {fields: {a: int, b: int, c: int}}}
procedures:
  endless:
    steps:
      - let t = new tally(a=0, b=0, c=0)
      - while: t.a >= 0
        do: [t.a += 1d2, t.b += 1d3, t.c += 1d2]
      - return t.b + t.c
""")

    def past_the_limit() -> None:
        with suppress(rulewright.Error):
            rules.odds("endless")
            sys.exit("the limit was not reached")

    report(*best(past_the_limit, 1))


def crowd() -> None:
    report(*best(lambda: rulewright.load("ringwielder").simulate("demo().ST", 2000, seed=1, backend="python").runs, 1))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
