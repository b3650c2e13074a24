"""The odds of a small formula of dice, such as `(3d6)d6 + 2`, for which compiling would be most of the work.

No throw in an expression is read twice, so its parts are independent. What is large or unusual goes to the explorer.
"""

from __future__ import annotations

from fractions import Fraction
from itertools import product
from math import lcm, prod
from typing import Any

from rulewright.base.problems import Fault
from rulewright.dice.distribution import distribution
from rulewright.dice.faces import EXPLOSIONS, face_count
from rulewright.dice.pool import Die, Pool
from rulewright.dice.redraws import FaceOdds
from rulewright.dice.sums import even_sum_of_some
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind
from rulewright.runtime.throws import fill_pool

_MOST_FACES, _MOST_POOLS, _MOST_CASES = 1000, 40, 50_000  # of all a pool's dice; in one throw; of one operation
_PLAIN = Pool(1, Die(1))


class _Unsuited(Exception):
    pass


def formula_odds(node: c.Expr) -> dict[Any, Fraction] | None:
    """The chance of each value, in rising order."""
    if node.type.kind not in (TypeKind.INT, TypeKind.BOOL):
        return None
    try:
        weights, total = _odds(node)
    except (_Unsuited, Fault):  # the explorer gives a fault its place
        return None
    return {value: Fraction(weights[value], total) for value in sorted(weights)}


def _odds(node: c.Expr) -> FaceOdds:
    match node:
        case c.Const(int() as value):
            return FaceOdds({value: 1}, 1)
        case c.Op(ops.THROW, (c.Const(pool),)):
            return _of_pool(pool)
        case c.Op(ops.THROW, (c.Op(ops.FILL_POOL, (c.Const(shape), *numbers)),)):
            return _of_some_pool(shape, [*map(_odds, numbers)])
        case c.Op(operation, args) if operation.fold and operation.effects is ops.PURE:
            parts, weights = [*map(_odds, args)], dict[Any, int]()
            for values, weight in _cases(parts, _MOST_CASES):
                if type(result := operation.fold(*values)) not in (int, bool):
                    raise _Unsuited
                weights[result] = weights.get(result, 0) + weight
            return FaceOdds(weights, prod(part.total for part in parts))
    raise _Unsuited


def _cases(parts: list[FaceOdds], most: int) -> zip[tuple[tuple[Any, ...], int]]:
    """Each way in which the parts can fall together, with its weight."""
    if prod(len(part.weights) for part in parts) > most:
        raise _Unsuited
    tables = [part.weights for part in parts]
    return zip(product(*tables), map(prod, product(*(table.values() for table in tables))), strict=True)


def _suited(pool: Pool) -> Pool:
    explodes = any(modifier.kind in EXPLOSIONS for modifier in pool.modifiers)
    if explodes or pool.reading != "total" or pool.size * face_count(pool.die) > _MOST_FACES:
        raise _Unsuited
    return pool


def _of_pool(pool: Pool) -> FaceOdds:
    outcomes, total, _ = distribution(_suited(pool))
    return FaceOdds(dict(outcomes), total)


def _of_some_pool(shape: Pool, numbers: list[FaceOdds]) -> FaceOdds:
    """For a pool whose `numbers` are thrown first."""
    counts, total = numbers[0], prod(number.total for number in numbers)
    if shape._replace(die=shape.die._replace(sides=1)) == _PLAIN and len(numbers[1].weights) == 1:
        (sides,) = numbers[1].weights
        for size in (min(counts.weights), max(counts.weights)):
            _suited(fill_pool(shape, size, sides))
        return FaceOdds(even_sum_of_some(sides, counts.weights), counts.total * sides ** max(counts.weights))
    each = [(_of_pool(fill_pool(shape, *values)), weight) for values, weight in _cases(numbers, _MOST_POOLS)]
    common, weights = lcm(*(odds.total for odds, _ in each)), dict[Any, int]()
    for odds, weight in each:
        weight *= common // odds.total
        for value, ways in odds.weights.items():
            weights[value] = weights.get(value, 0) + ways * weight
    return FaceOdds(weights, total * common)
