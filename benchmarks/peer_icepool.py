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


def sixes() -> icepool.Die:
    return repeated(add, die(6).reroll([2, 3, 4, 5], depth=1) == 6, 12)


# Here the person who asks has already merged the cards that the question cannot tell apart.
CARDS = {
    "shuffle(1..52)[0]": lambda: die(52),
    "joker_in_five": lambda: icepool.Deck({0: 52, 1: 2}).deal(5).sum() > 0,
    "len(unique(c % 4 for c in draw(0..51, 5))) == 1": lambda: most_alike(4, 13) == 5,
    "pair": lambda: most_alike(13, 4) >= 2,
    "aces_on_top": lambda: icepool.Deck({0: 48, 1: 4}).deal(3).sum(),
    "sixes": sixes,
    "sixes_kept": sixes,
    "sorted(4d6kh3 for i in 1..6)": lambda: die(6).pool([0, 1, 1, 1]).sum().pool(6).expand(),
}


def most_alike(kinds: int, copies: int) -> icepool.Die:
    """Among five cards."""
    return icepool.Deck(range(kinds), times=copies).deal(5).largest_count()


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
elif sys.argv[1] == "cards":
    seconds, answer = best(CARDS[sys.argv[2]], 1 if sys.argv[2].startswith("sorted") else 3, forget)
else:
    seconds, answer = best(lambda: fight(*map(int, sys.argv[2:])), 20 if int(sys.argv[2]) < 30 else 5, forget)
plain = int if sys.argv[1] == "odds" else lambda value: value
report(seconds, fractions({plain(value): answer.probability(value) for value in answer.outcomes()}))
