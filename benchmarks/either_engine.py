"""One side of a row of simulation.py. It keeps to the public API that today's engine shares with the earlier one."""

from __future__ import annotations

import sys
from collections import Counter
from time import perf_counter

from timing import best, report

import rulewright

WARM_UP = 0.3  # seconds after the first answer, in which batches grow to their full size


def watched(ruleset: str, call: str, seconds: float, **settings: object) -> tuple[list[tuple[float, int]], dict]:
    """Simulates for `seconds` past the first answer. Gives the time and the runs at each report, and what was found."""
    rules, reports = rulewright.load(ruleset), []

    def progress(done: int, _: int | None) -> None:
        reports.append((perf_counter() - start, done))
        if reports[-1][0] - reports[0][0] >= seconds:
            raise KeyboardInterrupt  # the simulation gives what it has

    start = perf_counter()
    counts = rules.simulate(call, workers=1, progress=progress, **settings)
    found = {"counts": {str(value): count for value, count in counts.items()} | {"refused": counts.refused}}
    if getattr(counts, "backend", "python") == "native":
        found["replayed"] = counts.replayed
    return reports, found


def check(ruleset: str) -> None:
    report(*best(lambda: bool(rulewright.load(ruleset)), 1))


def steady(ruleset: str, seed: str, call: str, seconds: str, backend: str = "") -> None:
    """Reports the seconds that a run takes."""
    chosen = {"backend": backend} if backend else {}
    reports, found = watched(ruleset, call, WARM_UP + float(seconds), runs=10**12, seed=int(seed), **chosen)
    if backend == "native" and "replayed" not in found:
        sys.exit("native code cannot be had here")
    wait, (end, runs) = reports[0][0], reports[-1]
    start, untimed = [(time, done) for time, done in reports if time <= wait + WARM_UP][-1]
    report((end - start) / (runs - untimed), found | {"wait": wait})


def ready(ruleset: str, seed: str, call: str) -> None:
    """The number of runs and the back end are left to the engine."""
    reports, found = watched(ruleset, call, 0, seed=int(seed))
    report(reports[0][0], found)


def balance(ruleset: str, seed: str, runs: str) -> None:
    seconds, ranking = best(
        lambda: rulewright.balance(ruleset, "power_trial", "power", runs=int(runs), seed=int(seed), workers=1), 1
    )
    counts = Counter[str]()
    for entry in ranking.entries:
        if entry.runs not in (None, int(runs)):
            sys.exit(f"{entry.name} was played {entry.runs} times, so the two sides' work may differ")
        played = round(int(runs) * (1 - entry.refused))
        if_used = getattr(entry, "if_used", None)  # the earlier engine always used a power
        won = round(played * ((entry.score or 0) if if_used is None else if_used))
        counts.update({f"{entry.id} won": won, f"{entry.id} lost": played - won, "refused": int(runs) - played})
    report(seconds, {"counts": counts})


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
