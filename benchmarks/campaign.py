"""A campaign of 200 sheets, young and old. Usage: python benchmarks/campaign.py [ACTIONS]

Each sheet is a copy of a Ringwielder character, with its holdings. The peer is a bare SQLite commit to the same disk.
"""

from __future__ import annotations

import os
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rulewright import Campaign

SHEETS, YOUNG, SAMPLES = 200, 100, 60
GAME, HERO = "ringwielder", "copy(hero)"


def median(work: Callable[[int], object], samples: int = SAMPLES) -> float:
    """In milliseconds."""
    times = []
    for number in range(samples):
        start = time.perf_counter()
        work(number)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def act(campaign: Campaign, heroes: list[str], number: int) -> None:
    campaign.do(f"{heroes[number % SHEETS]}.SP = 3d6", seed=number)


def measured(campaign: Campaign, heroes: list[str], path: Path, peer: sqlite3.Connection) -> dict[str, float]:
    return {
        "an action": median(lambda number: act(campaign, heroes, number)),
        "an undo": median(lambda _: campaign.undo()),
        "a wait": median(lambda _: campaign.do("wait 1 second")),
        "opening": median(lambda _: Campaign.open(path).close(), 5),
        "a bare SQLite commit": median(lambda number: peer.execute("INSERT INTO t VALUES (?)", (number,))),
    }


def main(actions: int = 100_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, peer = Path(folder, "game.rw"), sqlite3.connect(Path(folder, "peer.db"), isolation_level=None)
        peer.execute("CREATE TABLE t (n)")
        with Campaign.new(path, GAME) as campaign:
            with campaign.together():
                campaign.do("let hero = create_character()", seed=1)
                campaign.do(f"let party = len(({HERO} for n in 1..{SHEETS}))")
                heroes = [sheet.handle for sheet in campaign.summaries()][-SHEETS:]
                for number in range(YOUNG):
                    act(campaign, heroes, number)
            world = sum(map(len, map(str, campaign.export()["things"].values())))
            young, size = measured(campaign, heroes, path, peer), os.path.getsize(path)
            with campaign.together():
                for number in range(actions - YOUNG):
                    act(campaign, heroes, number)
            growth = (os.path.getsize(path) - size) / (actions - YOUNG)
            old = measured(campaign, heroes, path, peer)
        peer.close()
    print(
        f"| Campaign of {SHEETS} sheets | At {YOUNG} actions | At {actions:,} | Old to young | Target |\n"
        + "|---" * 5
        + "|"
    )
    for name, most in (
        ("an action", 50),
        ("an undo", 50),
        ("a wait", 50),
        ("opening", 1000),
        ("a bare SQLite commit", 0),
    ):
        target = most and f"{most} ms: {'met' if max(young[name], old[name]) < most else 'MISSED'}"
        print(
            f"| {name} | {young[name]:.1f} ms | {old[name]:.1f} ms | {old[name] / young[name]:.2f} | {target or ''} |"
        )
    print(f"\n- The file grows by {growth:,.0f} bytes an action, which is {growth / world:.2%} of the whole game.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
