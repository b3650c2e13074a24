"""A campaign of 200 sheets, young and old. Usage: python benchmarks/campaign.py [ACTIONS]

Each sheet is a copy of a Ringwielder character, with its holdings. The peer is a bare SQLite commit to the same disk.
"""

from __future__ import annotations

import json
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from rulewright import Campaign

SHEETS, YOUNG, SAMPLES = 200, 100, 40
Work = Callable[[int], object]


def made(path: Path, actions: int) -> Campaign:
    """The history comes before the crowd, since it is quicker made so."""
    campaign = Campaign.new(path, "ringwielder")
    with campaign.together():
        campaign.do("let hero = create_character()", seed=1)
        for number in range(actions):
            campaign.do("hero.SP = 3d6", seed=number)
        campaign.do(f"let crowd = len((copy(hero) for n in 2..{SHEETS}))")
    return campaign


def works(campaign: Campaign, path: Path, peer: sqlite3.Connection) -> Iterator[tuple[str, int, int, Work]]:
    """Each with its target in milliseconds, and how many times it is timed."""
    yield "an action", 50, SAMPLES, lambda number: campaign.do(f"character_{number + 1}.SP = 3d6", seed=number)
    yield "an undo", 50, SAMPLES, lambda _: campaign.undo()
    yield "a wait", 50, SAMPLES, lambda _: campaign.do("wait 1 second")
    yield "opening", 1000, 3, lambda _: Campaign.open(path).close()
    yield "a bare SQLite commit", 0, SAMPLES, lambda number: peer.execute("INSERT INTO t VALUES (?)", (number,))


def milliseconds(work: Work, number: int) -> float:
    start = time.perf_counter()
    work(number)
    return (time.perf_counter() - start) * 1000


def main(actions: int = 100_000) -> None:
    print(f"| {SHEETS} sheets | At {YOUNG} actions | At {actions:,} | Old to young | Target |\n" + "|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "young.rw"), Path(folder, "old.rw")
        peer = sqlite3.connect(Path(folder, "peer.db"), isolation_level=None)
        peer.execute("CREATE TABLE t (n)")
        with made(paths[0], YOUNG) as young, made(paths[1], actions) as old:
            both = zip(works(young, paths[0], peer), works(old, paths[1], peer), strict=True)
            for (name, most, samples, first), (*_, second) in both:
                pairs = [(milliseconds(first, n), milliseconds(second, n)) for n in range(samples)]  # turn about
                early, late = map(statistics.median, zip(*pairs, strict=True))
                target = f"{most} ms: {'met' if max(early, late) < most else 'MISSED'}" if most else ""
                print(f"| {name} | {early:.1f} ms | {late:.1f} ms | {late / early:.2f} | {target} |")
            world, size = len(json.dumps(young.export()["things"])), os.path.getsize(paths[0])
            for number in range(SHEETS):
                young.do(f"character_{number + 1}.SP = 3d6", seed=number)
            growth = (os.path.getsize(paths[0]) - size) / SHEETS
        peer.close()
    print(f"\n- The file grows by {growth:,.0f} bytes an action, which is {growth / world:.2%} of the whole game.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
