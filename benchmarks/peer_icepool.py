"""icepool's side of the odds, each written in its own fastest terms that we know of."""

from __future__ import annotations

import functools
import gc
import sys
from collections.abc import Callable
from operator import add, mul
from typing import Any

import icepool
from timing import best, fractions, report


def die(sides: int) -> icepool.Die:
    """A new die, since each die keeps the sums that it has been asked for."""
    return icepool.Die(range(1, sides + 1))


def repeated(combine: Callable[[Any, Any], icepool.Die], one: icepool.Die, times: int) -> icepool.Die:
    """By doubling, which beats `times @ one` and `math.prod`, since they take one die at a time."""
    if times == 1:
        return one
    half = repeated(combine, one, times // 2)
    return combine(combine(half, half), one) if times % 2 else combine(half, half)


POOLS = {
    "4d6kh3": lambda: die(6).pool([0, 1, 1, 1]).sum(),
    "100d6": lambda: repeated(add, die(6), 100),
    "20d10kh5": lambda: die(10).highest(20, 5),
    "(3d6)d6": lambda: repeated(add, (d6 := die(6)) @ d6, 3),
    "10d10cs>=8": lambda: repeated(add, die(10) >= 8, 10),
    "product(faces(6d6))": lambda: repeated(mul, die(6), 6),
}


def fight(hero: int, foe: int) -> icepool.Die:
    """A die of six dice is quicker than `map`, and simplifying each costs more than it saves."""
    blows, won, lost = range(1, 7), icepool.Die([True]), icepool.Die([False])

    @functools.cache
    def foe_strikes(hero: int, foe: int) -> icepool.Die:
        return icepool.Die([lost if blow >= hero else hero_strikes(hero - blow, foe) for blow in blows])

    @functools.cache
    def hero_strikes(hero: int, foe: int) -> icepool.Die:
        return icepool.Die([won if blow >= foe else foe_strikes(hero, foe - blow) for blow in blows])

    return foe_strikes(hero, foe)


def forget() -> None:
    """Empties the results that icepool keeps in its functions and its shared evaluators."""
    for thing in gc.get_objects():
        if isinstance(thing, functools._lru_cache_wrapper) and thing.__module__.startswith("icepool"):
            thing.cache_clear()
        elif type(thing).__module__.startswith("icepool") and not isinstance(thing, type):
            for name, kept in getattr(thing, "__dict__", {}).items():
                if "cache" in name and isinstance(kept, dict):
                    kept.clear()


sys.setrecursionlimit(100_000)
if sys.argv[1] == "odds":
    seconds, answer = best(POOLS[sys.argv[2]], 20, forget)
else:
    seconds, answer = best(lambda: fight(*map(int, sys.argv[2:])), 20 if int(sys.argv[2]) < 30 else 5, forget)
plain = (lambda value: value) if sys.argv[1] == "fight" else int
report(seconds, fractions({plain(value): answer.probability(value) for value in answer.outcomes()}))
