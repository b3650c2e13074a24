"""What both sides of a row share. It needs only the standard library."""

from __future__ import annotations

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any


def best(work: Callable[[], Any], repeats: int, before: Callable[[], object] = lambda: None) -> tuple[float, Any]:
    """`before` empties any cache, and is not timed."""
    times = []
    for _ in range(repeats):
        before()
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
    return min(times), answer


def report(seconds: float, answer: Any) -> None:
    json.dump([seconds, answer], sys.stdout)


def fractions(odds: Mapping[Any, Any]) -> list[tuple[Any, str]]:
    return sorted((value, str(chance)) for value, chance in odds.items() if chance)


def mean_and_error(values: Iterable[float]) -> tuple[float, float]:
    sample = list(values)
    return statistics.fmean(sample), statistics.stdev(sample) / len(sample) ** 0.5


def share_and_error(wins: int, runs: int) -> tuple[float, float]:
    return wins / runs, (wins * (runs - wins) / runs**3) ** 0.5


def is_wall(x: int, y: int) -> bool:
    """The benchmark's map: broken walls every tenth column."""
    return x % 10 == 5 and (y + x * 3) % 17 > 2
