"""The rules of tests/samples/cellar.yaml as a programmer would write them in Python, with its fastest die."""

from __future__ import annotations

import sys
from collections import Counter
from math import floor
from random import random

from timing import best, report, share_and_error

BRUTAL = False


class Damage:
    __slots__ = ("amount", "target")

    def __init__(self, target: Creature, amount: int) -> None:
        self.target, self.amount = target, amount


class Power:
    armor = 0

    def on_damage(self, event: Damage) -> None:
        pass

    def end_fight(self) -> None:
        pass


class Creature:
    __slots__ = ("base_armor", "might", "name", "powers")

    def __init__(self, might: int, name: str = "Nobody", armor: int = 0) -> None:
        self.name, self.might, self.base_armor = name, max(0, min(100, might)), armor
        self.powers: list[Power] = []

    def armor(self) -> int:
        armor = self.base_armor
        for power in self.powers:
            armor += power.armor
        return armor

    def hurt(self, amount: int) -> None:
        event = Damage(self, amount)
        for power in self.powers:
            power.on_damage(event)
        self.might = max(0, self.might - max(0, event.amount - self.armor()))


def blow() -> int:
    face = floor(random() * 6.0) + 1
    return face + blow() if BRUTAL and face == 6 else face


def fight(hero: Creature, foe: Creature) -> bool:
    while hero.might > 0 and foe.might > 0:
        hero.hurt(blow())
        if hero.might > 0:
            foe.hurt(blow())
    for power in hero.powers + foe.powers:
        power.end_fight()
    return hero.might > 0


runs = int(sys.argv[1])
seconds, counts = best(lambda: Counter(fight(Creature(15), Creature(14)) for _ in range(runs)), 1)
report(seconds, share_and_error(counts[True], runs))
