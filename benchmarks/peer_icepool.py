"""icepool's side of the odds, each written in its own fastest terms that we know of."""

from __future__ import annotations

import functools
import gc
import sys
from typing import Any

import icepool
from timing import best, fractions, report


class Product(icepool.MultisetEvaluator):
    def next_state(self, state: int | None, order: Any, outcome: int, count: int) -> int:
        return (state or 1) * outcome**count


def die(sides: int) -> icepool.Die:
    """A new die, since each die keeps the sums that it has been asked for."""
    return icepool.Die(range(1, sides + 1))


POOLS = {
    "4d6kh3": lambda: die(6).highest(4, 3),
    "100d6": lambda: 100 @ die(6),
    "20d10kh5": lambda: die(10).highest(20, 5),
    "(3d6)d6": lambda: (3 @ die(6)) @ die(6),
    "10d10cs>=8": lambda: 10 @ (die(10) >= 8),
    "product(faces(6d6))": lambda: Product().evaluate(die(6).pool(6)),
}


def fight(hero: int, foe: int) -> icepool.Die:
    d6, won, lost = die(6), icepool.Die([True]), icepool.Die([False])

    @functools.cache
    def foe_strikes(hero: int, foe: int) -> icepool.Die:
        return d6.map(lambda blow: lost if blow >= hero else hero_strikes(hero - blow, foe)).simplify()

    @functools.cache
    def hero_strikes(hero: int, foe: int) -> icepool.Die:
        return d6.map(lambda blow: won if blow >= foe else foe_strikes(hero, foe - blow)).simplify()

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
