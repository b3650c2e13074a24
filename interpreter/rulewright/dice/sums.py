"""The sum of many like dice: a power of the polynomial whose coefficients are one die's weights."""

from itertools import accumulate
from math import comb, gcd
from operator import sub

from rulewright.dice.effort import DiceBudget, step_cost


def summed(die: dict[int, int], count: int, effort: DiceBudget) -> dict[int, int]:
    """The weight of each total of `count` dice."""
    if count <= 1:
        return die if count else {0: 1}
    lowest = min(die)
    stride = gcd(*[face - lowest for face in die]) or 1
    terms = sorted(((face - lowest) // stride, weight) for face, weight in die.items())
    length = terms[-1][0] * count + 1
    bits = count * sum(die.values()).bit_length()
    if terms[-1][0] + 1 == len(die) and max(die.values()) == 1:
        weights = _even_power(len(die), count, effort)
    elif min(count, len(die)) > 40 or length <= count * comb(count + len(die) - 2, count - 1):
        effort.hold(length, bits)
        effort.spend(length * len(die) * (100 + bits // 8 + bits * (bits // count) // 900))
        weights = _power(terms, count, length)
    else:
        return _convolved(die, count, bits, effort)
    totals = range(lowest * count, lowest * count + length * stride, stride)
    return {total: weight for total, weight in zip(totals, weights, strict=True) if weight}


def even_sum(sides: int, count: int, effort: DiceBudget) -> list[tuple[int, int]]:
    """Each total of `count` ordinary dice, with its weight."""
    return list(enumerate(_even_power(sides, count, effort), count))


def even_sum_of_some(sides: int, counts: dict[int, int]) -> dict[int, int]:
    """The weight of each total, where `counts` weighs how many ordinary dice there are.

    It is Horner's rule, in which adding a die is a running sum. Each weight is scaled as if all the dice were thrown.
    """
    most, gap = max(counts), [0] * sides
    weights = [counts[most]]
    for count in range(most - 1, -1, -1):
        steps = map(sub, weights + gap[1:], gap + weights)
        weights = [counts.get(count, 0) * sides ** (most - count), *accumulate(steps)]
    return {total: weight for total, weight in enumerate(weights) if weight}


def _even_power(sides: int, count: int, effort: DiceBudget) -> list[int]:
    """Coefficients of P = ((1 - x^sides) / (1 - x))^count, three products each, by equating those of P'/P."""
    length = (sides - 1) * count + 1
    bits = count * sides.bit_length()
    effort.hold(length, bits // 2)
    effort.spend(length * (250 + bits // 4))
    weights = [0] * sides + [1]
    for k in range((length - 1) // 2):
        weight = (count + k) * weights[-1]
        weight += (k + 1 - sides - count * sides) * weights[k + 1] + (length - 1 + sides - k) * weights[k]
        weights.append(weight // (k + 1))
    half = weights[sides:]
    return half + half[: length // 2][::-1]


def _power(terms: list[tuple[int, int]], count: int, length: int) -> list[int]:
    """Coefficients of any polynomial's power, each from those before it (J. C. P. Miller's recurrence)."""
    (_, first), *rest = terms
    weights = [first**count]
    for k in range(1, length):
        parts = [((count + 1) * j - k) * weight * weights[k - j] for j, weight in rest if j <= k]
        weights.append(sum(parts) // (k * first))
    return weights


def _convolved(die: dict[int, int], count: int, bits: int, effort: DiceBudget) -> dict[int, int]:
    """One die at a time, for faces so far apart that most totals between them cannot come up."""
    totals = die
    for _ in range(count - 1):
        effort.spend(len(totals) * len(die) * step_cost(bits))
        grown: dict[int, int] = {}
        for face, weight in die.items():
            for total, ways in totals.items():
                grown[total + face] = grown.get(total + face, 0) + ways * weight
            effort.hold(len(grown), bits)
        totals = grown
    return totals
