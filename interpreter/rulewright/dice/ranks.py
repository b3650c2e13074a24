"""The odds of the dice at certain ranks once like dice are sorted, as for `kh3`: order statistics, face by face."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import comb
from operator import add, mul
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.dice.effort import DiceBudget, step_cost
from rulewright.dice.faces import kept_ranks, matching, spelled
from rulewright.dice.modifiers import is_counted
from rulewright.dice.pool import Pool, PoolModifier

# The values are all ints, or all tuples of faces from the highest.
WeightByValue = dict[Any, int]


class Reading(NamedTuple):
    """How kept dice make a value: each face gives a `piece`, and pieces are joined, the highest first."""

    empty: Any
    piece: Callable[[int], Any]
    join: Callable[[Any, Any], Any]
    repeat: Callable[[Any, int], Any]


TOTAL = Reading(0, int, add, mul)
FACES = Reading((), lambda face: (face,), add, mul)
PRODUCT = Reading(1, int, mul, pow)


def reading_of(pool: Pool) -> Reading:
    """The pool's reading, with its closing `cs` folded in."""
    plain = {"total": TOTAL, "faces": FACES, "product": PRODUCT}[pool.reading]
    if not is_counted(pool):
        return plain
    low, high = matching(pool.modifiers[-1])
    if plain is TOTAL:
        return plain._replace(piece=lambda face: int(low <= face <= high))
    return plain._replace(piece=lambda face: plain.piece(face) if low <= face <= high else plain.empty)


def ranks_after(keeps: Iterable[PoolModifier], count: int) -> range:
    """The ranks, 0 being the lowest of `count` dice, that these keeps and drops leave."""
    ranks = range(count)
    for keep in keeps:
        ranks = ranks[kept_ranks(keep, len(ranks))]
    return ranks


def ranked(die: dict[int, int], count: int, ranks: range, reading: Reading, effort: DiceBudget) -> WeightByValue:
    """The weight of each value that the dice at these ranks can give, out of `count` like dice.

    This is dynamic programming over the faces, from the highest or the lowest, deciding how many dice show each. Its
    state is the number of dice dealt a face so far, and the value of the kept ones among them. Once the last kept rank
    has its face, the other dice only multiply the weight.
    """
    rest = sum(die.values())
    if not ranks:
        return {reading.empty: rest**count}
    upward = ranks.stop < count - ranks.start
    start, stop = (ranks.start, ranks.stop) if upward else (count - ranks.stop, count - ranks.start)
    pieces = _pieces(die, reading, upward)
    bits, length = count * rest.bit_length(), len(ranks) if reading.empty == () else 0
    cost = step_cost(bits, length)
    _foresee([piece for piece, _ in pieces], start, stop, bits, reading, effort)
    join, repeat = reading.join, reading.repeat
    tables: list[WeightByValue] = [{reading.empty: 1}, *({} for _ in range(stop))]

    def deal(table: WeightByValue, dealt: int, more: int, piece: Any, ways: int) -> None:
        target = tables[dealt + more]
        run = repeat(piece, max(0, dealt + more - max(dealt, start)))
        get = target.get
        for value, weight in table.items():
            joined = join(value, run)
            target[joined] = get(joined, 0) + weight * ways

    for piece, weight in pieces:
        rest -= weight
        for dealt in range(stop - 1, -1, -1):
            if not (table := tables[dealt]):
                continue
            left, needed = count - dealt, stop - dealt
            effort.spend((len(table) + 4) * (needed if rest else 1) * cost)
            ways = short = 1
            for more in range(1, needed if rest else 0):
                ways = ways * weight * (left - more + 1) // more
                short = short * rest + ways
                deal(table, dealt, more, piece, ways)
            # Every way for the dice left to fall, but those in which too few show this face.
            deal(table, dealt, needed, piece, (weight + rest) ** left - short * rest ** (left - needed + 1))
            effort.hold(len(tables[stop]), bits, length)
        effort.hold(sum(map(len, tables)) // 2, 2 * bits, 2 * length)
    if upward and length:
        return {faces[::-1]: weight for faces, weight in tables[stop].items()}
    return tables[stop]


def _pieces(die: dict[int, int], reading: Reading, upward: bool) -> list[tuple[Any, int]]:
    """Each face's piece and weight in dealing order. Neighbours that read alike count as one face."""
    pieces: list[tuple[Any, int]] = []
    for face in sorted(die, reverse=not upward):
        piece, weight = reading.piece(face), die[face]
        if pieces and pieces[-1][0] == piece:
            weight += pieces.pop()[1]
        pieces.append((piece, weight))
    return pieces


def _foresee(pieces: list[Any], start: int, stop: int, bits: int, reading: Reading, effort: DiceBudget) -> None:
    """Raises early for a pool that is plainly too large. These are low estimates, and the real work is counted too."""
    kept, kinds = stop - start, len(set(pieces))
    effort.expect(max(0, len(pieces) - 2) * stop**2 * 2 * step_cost(bits))
    effort.expect((kinds - 1) * (kinds - 2) * (kept**3 - kept) // 12 * step_cost(bits))
    if reading.empty == ():
        effort.hold(comb(kinds + kept - 1, min(kept, kinds - 1, 30)), bits, kept)
    elif reading.join is mul and (max(map(abs, pieces)).bit_length() - 1) * kept >= limits.NUMBER.most:
        raise limits.NUMBER.fault(f"the product of {spelled(effort.pool)}")
