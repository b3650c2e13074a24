"""Which official entries a row is weighed against: those nearest to it in what its catalog's `like` lists."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from math import inf

from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import UNLIMITED, Kind, Rules

_FEWEST = 3  # that make a spread


def peers(
    rules: Rules, like: Sequence[str], entry: Kind, officials: Iterable[int], unused: Container[int]
) -> list[int]:
    """The nearest few, and any that are as near. Those that are best left `unused` do not count towards the few."""
    # Lists compare by their first difference, so an earlier field matters more than all later ones.
    gaps = {index: [_gap(rules, word, entry, rules.kinds[index]) for word in like] for index in officials}
    telling = sorted(gap for index, gap in gaps.items() if index not in unused)
    return [index for index, gap in gaps.items() if len(telling) < _FEWEST or gap <= telling[_FEWEST - 1]]


def unmatched(rules: Rules, like: Sequence[str], entry: Kind, others: Sequence[int]) -> tuple[str, ...]:
    """The fields in which none of the others is the same as the entry."""
    return tuple(word for word in like if all(_gap(rules, word, entry, rules.kinds[i]) for i in others))


def _gap(rules: Rules, word: str, one: Kind, other: Kind) -> float | Fraction:
    if word == "uses":
        return abs(_scarcity(rules, one) - _scarcity(rules, other))
    mine, its, type = one.values[word], other.values[word], one.fields[word].type.required
    is_measured = (t.is_numeric(type) or type == t.DURATION) and None not in (mine, its)
    return abs(mine - its) if is_measured else 0 if mine == its else inf


def _scarcity(rules: Rules, entry: Kind) -> Fraction:
    """1 for one use at a stretch, 1/3 for three, and 0 for no limit, by the most generous of its actions.

    A limit that is worked out in play, or is a length of time, counts as one use.
    """
    own, most = [rules.actions[index].limit for index in entry.actions.values()] or [None], 1
    for index in (entry.limit if limit is None else limit for limit in own):
        if index is None or index == UNLIMITED:
            return Fraction(0)
        if isinstance(amount := rules.limits[index].amount, c.Const) and not rules.limits[index].timed:
            most = max(most, amount.value)
    return Fraction(1, most)
