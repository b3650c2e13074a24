"""The fight of tests/samples/cellar.yaml, 15 against 14, as the leanest loops that we know of in plain Python.

Each throws a fair die for every blow, and has no rule that this one fight does not use.
"""

import sys
from itertools import chain
from math import floor
from random import randbytes, random, seed

from timing import best, report


def in_bulk(runs: int) -> int:
    """Dice are made from random bytes, many at a time. The four bytes that would favour low faces are dropped."""
    faces, unfair = bytes(byte % 6 + 1 for byte in range(256)), bytes(range(252, 256))
    dice = chain.from_iterable(iter(lambda: randbytes(65_536).translate(faces, unfair), None))
    wins = 0
    for _ in range(runs):
        hero, foe = 15, 14
        for blow in dice:
            hero -= blow
            if hero <= 0:
                break
            foe -= next(dice)
            if foe <= 0:
                wins += 1
                break
    return wins


def one_by_one(runs: int) -> int:
    """Rounding a negative number down gives -6 to -1, which saves adding one."""
    wins = 0
    for _ in range(runs):
        hero, foe = 15, 14
        while (hero := hero + floor(random() * -6.0)) > 0:
            if (foe := foe + floor(random() * -6.0)) <= 0:
                wins += 1
                break
    return wins


loop, runs = globals()[sys.argv[1]], int(sys.argv[2])
seed(int(sys.argv[3]))
seconds, wins = best(lambda: loop(runs), 1)
report(seconds / runs, {"counts": {"True": wins, "False": runs - wins}})
