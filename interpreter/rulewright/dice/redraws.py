"""The odds of dice that are thrown again or explode, for one die and for whole handfuls."""

from __future__ import annotations

from collections import Counter
from math import gcd
from typing import NamedTuple

from rulewright.dice.effort import DiceBudget, step_cost
from rulewright.dice.faces import KEEPS, all_faces, face_count, matching
from rulewright.dice.pool import Die, PoolModifier
from rulewright.dice.ranks import FACES, WeightByValue, ranked, ranks_after


class FaceOdds(NamedTuple):
    """Weights out of `total`. If they add up to less, the rest is explosions that were not followed."""

    weights: WeightByValue
    total: int


def fresh_die(die: Die, effort: DiceBudget) -> FaceOdds:
    effort.hold(face_count(die))
    effort.spend(face_count(die) * 300)
    faces = all_faces(die)
    return FaceOdds(dict(Counter(faces)) if die.faces else dict.fromkeys(faces, 1), face_count(die))


def without_top(fresh: FaceOdds) -> dict[int, int]:
    top = max(fresh.weights)
    return {face: weight for face, weight in fresh.weights.items() if face != top}


def top_runs(fresh: FaceOdds, chains: int, effort: DiceBudget, begun: int = 0, sharers: int = 1) -> FaceOdds:
    """Weights for how many top faces come up before `chains` other faces have: a negative binomial.

    They are yet to be multiplied by the weights of those other faces. `begun` is how many times each
    chain has exploded already, and `sharers` how many such throws share the cutoff.
    """
    top = fresh.weights[max(fresh.weights)]
    ending = (fresh.total - top) ** chains
    runs, total = [1], fresh.total**chains
    left = total - ending
    allowed, out_of = effort.cutoff.numerator, effort.cutoff.denominator * sharers
    deepest = (effort.levels - begun) * chains
    while len(runs) <= deepest if effort.levels else left * out_of >= total * allowed:
        effort.spend(8 * step_cost(total.bit_length()))
        runs.append(runs[-1] * top * (chains + len(runs) - 1) // len(runs))
        total *= fresh.total
        left = left * fresh.total - runs[-1] * ending
    return FaceOdds({tops: ways * fresh.total ** (len(runs) - 1 - tops) for tops, ways in enumerate(runs)}, total)


def redrawn_die(die: FaceOdds, modifier: PoolModifier, fresh: FaceOdds, count: int, effort: DiceBudget) -> FaceOdds:
    """One of `count` like dice after rr, ro or !!."""
    low, high = _redrawn_faces(modifier, fresh)
    redrawn = sum(weight for face, weight in die.weights.items() if low <= face <= high)
    if not redrawn:
        return die
    new = _replacement(modifier, fresh, count, effort)
    effort.spend((len(die.weights) + len(new.weights)) * 3 * step_cost((die.total * new.total).bit_length()))
    weights = {face: weight * new.total for face, weight in die.weights.items() if not low <= face <= high}
    for face, weight in new.weights.items():
        weights[face] = weights.get(face, 0) + redrawn * weight
    common = gcd(die.total * new.total, *weights.values())
    return FaceOdds({face: weight // common for face, weight in weights.items()}, die.total * new.total // common)


def modified_hands(hands: FaceOdds, modifier: PoolModifier, fresh: FaceOdds, effort: DiceBudget) -> FaceOdds:
    """Whole handfuls, as tuples from the highest, after one modifier. Slow, but right in any order."""
    longest = max(map(len, hands.weights))
    effort.spend(len(hands.weights) * 8 * step_cost(0, longest))
    if modifier.kind in KEEPS:
        return _kept_hands(hands, modifier)
    low, high = _redrawn_faces(modifier, fresh)
    staying: dict[int, WeightByValue] = {}
    for hand, weight in hands.weights.items():
        stays = tuple(face for face in hand if not low <= face <= high)
        table = staying.setdefault(len(hand) - len(stays), {})
        table[stays] = table.get(stays, 0) + weight
    arriving = {count: _replacements(modifier, fresh, count, effort) for count in staying}
    total = max(new.total for new in arriving.values())  # Powers of one number, so a common multiple.
    bits = (hands.total * total).bit_length()
    longest += max(len(hand) for new in arriving.values() for hand in new.weights)
    pairs = sum(len(staying[count]) * len(new.weights) for count, new in arriving.items())
    effort.spend(pairs * (400 + step_cost(bits, longest)))
    weights: WeightByValue = {}
    for count, new in arriving.items():
        for stays, weight in staying[count].items():
            weight *= total // new.total
            for arrives, ways in new.weights.items():
                hand = tuple(sorted(stays + arrives, reverse=True))
                weights[hand] = weights.get(hand, 0) + weight * ways
            effort.hold(len(weights), bits, longest)
    return FaceOdds(weights, hands.total * total)


def _kept_hands(hands: FaceOdds, keep: PoolModifier) -> FaceOdds:
    weights: WeightByValue = {}
    for hand, weight in hands.weights.items():
        ranks = ranks_after([keep], len(hand))
        kept = hand[len(hand) - ranks.stop : len(hand) - ranks.start]
        weights[kept] = weights.get(kept, 0) + weight
    return FaceOdds(weights, hands.total)


def _redrawn_faces(modifier: PoolModifier, fresh: FaceOdds) -> tuple[float, float]:
    if modifier.kind in ("rr", "ro"):
        return matching(modifier)
    top = max(fresh.weights)
    return top, top


def _replacement(modifier: PoolModifier, fresh: FaceOdds, count: int, effort: DiceBudget) -> FaceOdds:
    """What a die becomes once rr, ro or !! has picked it."""
    if modifier.kind == "ro":
        return fresh
    if modifier.kind == "rr":
        low, high = matching(modifier)
        stops = {face: weight for face, weight in fresh.weights.items() if not low <= face <= high}
        return FaceOdds(stops, sum(stops.values()))
    top, others = max(fresh.weights), without_top(fresh)
    runs = top_runs(fresh, 1, effort, begun=1, sharers=count)
    effort.hold(len(runs.weights) * len(others), runs.total.bit_length())
    weights: WeightByValue = {}
    for tops, ways in runs.weights.items():
        for face, weight in others.items():
            value = (tops + 1) * top + face
            weights[value] = weights.get(value, 0) + ways * weight
    return FaceOdds(weights, runs.total)


def _replacements(modifier: PoolModifier, fresh: FaceOdds, count: int, effort: DiceBudget) -> FaceOdds:
    """The handfuls that `count` picked dice become."""
    if not count:
        return FaceOdds({(): 1}, 1)
    if modifier.kind != "!":
        new = _replacement(modifier, fresh, count, effort)
        return FaceOdds(ranked(new.weights, count, range(count), FACES, effort), new.total**count)
    top, runs = max(fresh.weights), top_runs(fresh, count, effort, begun=1)
    endings = ranked(without_top(fresh), count, range(count), FACES, effort)
    size, bits, length = len(runs.weights) * len(endings), runs.total.bit_length(), len(runs.weights) + count
    effort.hold(size, bits, length)
    effort.spend(size * step_cost(bits, length))
    weights = {
        (top,) * (count + tops) + ending: ways * weight
        for tops, ways in runs.weights.items()
        for ending, weight in endings.items()
    }
    return FaceOdds(weights, runs.total)
