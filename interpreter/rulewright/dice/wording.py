"""Throws in plain words, for those who do not read dice notation."""

from __future__ import annotations

from rulewright.dice.faces import KEEPS, spelled
from rulewright.dice.pool import Pool, PoolModifier

_FACES = {"=": "{}", "<": "under {}", "<=": "{} or less", ">": "over {}", ">=": "{} or more"}
_MODIFIERS = {
    "kh": "keeping the highest{}",
    "kl": "keeping the lowest{}",
    "dh": "dropping the highest{}",
    "dl": "dropping the lowest{}",
    "rr": "rerolling any {}",
    "ro": "rerolling any {} once",
    "cs": "counting each {}",
    "!": "with another die for each top face",
    "!!": "throwing each top face again and adding it",
}


def pool_in_words(pool: Pool) -> str:
    """As "4d6, keeping the highest 3"."""
    return ", ".join([spelled(pool._replace(modifiers=())), *map(_modifier_in_words, pool.modifiers)])


def _modifier_in_words(modifier: PoolModifier) -> str:
    if modifier.kind in KEEPS:
        return _MODIFIERS[modifier.kind].format("" if modifier.number == 1 else f" {modifier.number}")
    return _MODIFIERS[modifier.kind].format(_FACES[modifier.compare].format(modifier.number))
