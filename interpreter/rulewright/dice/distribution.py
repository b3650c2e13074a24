"""The exact odds of a pool, by the cheapest method that its modifiers allow."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import takewhile
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.dice import symbols
from rulewright.dice.effort import DiceBudget, step_cost
from rulewright.dice.faces import EXPLOSIONS, KEEPS, spelled
from rulewright.dice.modifiers import is_counted
from rulewright.dice.pool import Pool, PoolModifier
from rulewright.dice.ranks import FACES, TOTAL, Reading, WeightByValue, ranked, ranks_after, reading_of
from rulewright.dice.redraws import FaceOdds, fresh_die, modified_hands, redrawn_die, top_runs, without_top
from rulewright.dice.sums import even_sum, summed
from rulewright.dice.throwing import validate


class Weights(NamedTuple):
    """Values in rising order, with their weights. Those weights plus `cut` (explosions not followed) make `total`."""

    outcomes: list[tuple[Any, int]]
    total: int
    cut: int


def distribution(pool: Pool, cutoff: Fraction = Fraction(1, 10**14)) -> Weights:
    """Every value that the pool can give, leaving less than `cutoff` of its explosions unfollowed."""
    validate(pool)
    size, die, modifiers, reading = pool[:4]
    if size and reading == "total" and not (modifiers or die.faces or die.digits):
        return Weights(even_sum(die.sides, size, DiceBudget(pool, cutoff)), die.sides**size, 0)
    explosions = sum(modifier.kind in EXPLOSIONS for modifier in modifiers)
    weights, total = odds_of(pool, DiceBudget(pool, cutoff / explosions if explosions else cutoff))
    if reading == "product" and max(map(abs, weights)).bit_length() > limits.NUMBER.most:
        raise limits.NUMBER.fault(f"the product of {spelled(pool)}")
    return Weights(sorted(weights.items()), total, total - sum(weights.values()))


def odds_of(pool: Pool, effort: DiceBudget) -> FaceOdds:
    """The odds of a valid pool."""
    if pool.die.symbols:
        return FaceOdds(symbols.weights(pool.die.symbols, pool.size, effort), pool.die.sides**pool.size)
    reading = reading_of(pool)
    if not pool.size:
        return FaceOdds({reading.empty: 1}, 1)
    modifiers = pool.modifiers[:-1] if is_counted(pool) else pool.modifiers
    kinds = [modifier.kind for modifier in modifiers]
    fresh = fresh_die(pool.die, effort)
    if kinds == ["!!"] and reading is TOTAL:
        kinds = ["!"]  # The same total, and far fewer cases.
    if kinds[:1] == ["!"] and all(kind in KEEPS for kind in kinds[1:]):
        return _exploded(fresh, pool.size, modifiers[1:], reading, effort)
    if "!" in kinds and pool.size > 1 and pool.reading == "total" and set(kinds).isdisjoint(KEEPS):
        effort.cutoff /= pool.size
        one = odds_of(pool._replace(size=1), effort)
        return FaceOdds(summed(one.weights, pool.size, effort), one.total**pool.size)

    # The dice stay independent and alike until a keep compares them, or "!" adds to their number.
    die = fresh
    redraws = list(takewhile(lambda modifier: modifier.kind in ("rr", "ro", "!!"), modifiers))
    for modifier in redraws:
        die = redrawn_die(die, modifier, fresh, pool.size, effort)
    keeps = list(takewhile(lambda modifier: modifier.kind in KEEPS, modifiers[len(redraws) :]))
    ranks, later = ranks_after(keeps, pool.size), modifiers[len(redraws) + len(keeps) :]
    effort.spend(step_cost(pool.size * die.total.bit_length()))
    weights = _read_ranks(die.weights, pool.size, ranks, FACES if later else reading, effort)
    odds = FaceOdds(weights, die.total**pool.size)
    for modifier in later:
        odds = modified_hands(odds, modifier, fresh, effort)
    return _read_hands(odds, reading, effort) if later else odds


def _read_ranks(die: dict[int, int], count: int, ranks: range, reading: Reading, effort: DiceBudget) -> WeightByValue:
    if reading.empty != 0 or len(ranks) < count:
        return ranked(die, count, ranks, reading, effort)
    scores: WeightByValue = {}
    for face, weight in die.items():
        score = reading.piece(face)
        scores[score] = scores.get(score, 0) + weight
    return summed(scores, count, effort)


def _exploded(
    fresh: FaceOdds, count: int, keeps: Sequence[PoolModifier], reading: Reading, effort: DiceBudget
) -> FaceOdds:
    """Exploding dice end as some number of top faces, above exactly `count` dice that show other faces."""
    top, others = reading.piece(max(fresh.weights)), without_top(fresh)
    runs = top_runs(fresh, count, effort)
    cases: dict[range, dict[int, int]] = {}
    for tops, ways in runs.weights.items():
        ranks = ranks_after(keeps, count + tops)
        kept_others = range(ranks.start, min(ranks.stop, count))
        by_tops, kept_tops = cases.setdefault(kept_others, {}), len(ranks) - len(kept_others)
        by_tops[kept_tops] = by_tops.get(kept_tops, 0) + ways
    weights: WeightByValue = {}
    for ranks, by_tops in cases.items():
        table = _read_ranks(others, count, ranks, reading, effort)
        bits, length = runs.total.bit_length(), len(ranks) + max(by_tops) if reading.empty == () else 0
        effort.spend(len(table) * len(by_tops) * step_cost(bits, length))
        for tops, ways in by_tops.items():
            run = reading.repeat(top, tops)
            for value, weight in table.items():
                joined = reading.join(run, value)
                weights[joined] = weights.get(joined, 0) + ways * weight
            effort.hold(len(weights), bits, length)
    return FaceOdds(weights, runs.total)


def _read_hands(hands: FaceOdds, reading: Reading, effort: DiceBudget) -> FaceOdds:
    if reading is FACES:
        return hands
    effort.spend(150 * sum(map(len, hands.weights)))
    weights: WeightByValue = {}
    for hand, weight in hands.weights.items():
        value = reduce(reading.join, map(reading.piece, hand), reading.empty)
        weights[value] = weights.get(value, 0) + weight
    return FaceOdds(weights, hands.total)
