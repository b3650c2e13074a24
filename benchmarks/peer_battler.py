"""DnD-battler's side of the srd5 fight, with the nearest creatures in its bestiary. It has no map and no spells."""

import random
import sys

from DnD_battler import Creature, Encounter, log
from timing import best, report

SIDES = {"won": ("knight", "spy", "priest", "mage"), "lost": ("goblin", "goblin", "goblin", "ogre", "dire wolf")}


class Quiet(Encounter):
    def __str__(self) -> str:
        """Each battle ends by describing every fighter for the log, even when that is off."""
        return ""


def fight(runs: int) -> None:
    """`go_to_war` would not reset the fighters, so all of its battles but the first are over at once."""
    for _ in range(runs):
        encounter.battle(reset=True)


log.disabled = True
fighters = [Creature.load(name, alignment=side) for side, names in SIDES.items() for name in names]
for fighter in fighters:
    fighter.alt_attack = {"name": None}  # its tactics read this, and its loader does not set it
encounter, runs = Quiet(*fighters), int(sys.argv[1])
random.seed(int(sys.argv[2]))
seconds, _ = best(lambda: fight(runs), 1)
report(seconds / runs, {"counts": encounter.tally["victories"]})
