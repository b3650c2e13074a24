"""Dice in expressions, and the totals that a table's roll can reach."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from itertools import product

from rulewright.base.problems import Fault, Place
from rulewright.checker.context import THROWS
from rulewright.checker.expressions import expression, rerolls
from rulewright.checker.scope import Scope
from rulewright.dice.pool import Die, Pool, PoolModifier
from rulewright.dice.throwing import validate
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.values.arithmetic import Number, fit

_MOST_TOTALS = 200_000
_MOST_FOR_A_MEAN = 200


def throw(scope: Scope, node: n.Dice, reading: str = "total") -> c.Expr:
    place = scope.at(node)
    parts = (node.size, node.sides, *node.faces, *(modifier.number for modifier in node.modifiers))
    numbers = [expression.expect(scope, part, t.INT) for part in parts]
    scope.effect(THROWS, place)
    if reading != "total" and any(modifier.kind == "cs" for modifier in node.modifiers):
        return scope.fail("wrong-type", '"cs" gives a count, which has no faces', node, 'remove "cs" or "faces"')
    if any(number.type == t.UNKNOWN for number in numbers):
        return scope.give_up()
    values = [number.value if isinstance(number, c.Const) else 1 for number in numbers]
    die = Die(values[1], tuple(values[2 : 2 + len(node.faces)]), node.digits)
    amounts = values[2 + len(node.faces) :]
    modifiers = tuple(
        PoolModifier(m.kind, m.compare, amount) for m, amount in zip(node.modifiers, amounts, strict=True)
    )
    if len(modifiers) > 1:
        is_fixed = [isinstance(number, c.Const) for number in numbers]
        of_die, of_amounts = is_fixed[1 : -len(amounts)], is_fixed[-len(amounts) :]
        known = [modifier if fixed else None for modifier, fixed in zip(modifiers, of_amounts, strict=True)]
        rerolls.vet(scope, node, die if all(of_die) else rerolls.ANY_DIE, known)
    pool: c.Expr = c.Const(Pool(values[0], die, modifiers, reading))
    if not all(isinstance(number, c.Const) for number in numbers):
        pool = c.op(ops.FILL_POOL, pool, *numbers, place=place)
    elif isinstance(pool, c.Const):
        try:
            validate(pool.value)
        except Fault as fault:
            return scope.fail(fault.code, fault.summary, node, fault.hint)
    return c.op(ops.THROW, pool, type=t.list_of(t.INT) if reading == "faces" else t.INT, place=place)


def roll(scope: Scope, dice: c.Expr, place: Place) -> c.Expr:
    scope.effect(THROWS, place)
    scope.depends(fn.Roll(), place)
    return c.call(fn.Roll(), dice, type=t.INT, place=place)


def mean(value: c.Expr) -> Number | None:
    """The mean of sums and products of fixed throws, which are independent of one another."""
    match value:
        case c.Const(int() as number):
            return number
        case c.Op(ops.THROW, (c.Const(pool),)):
            return _mean_of_pool(pool)
        case c.Op(operation) if ops.LINEAR in operation.traits:
            means = [mean(arg) for arg in value.args]
            folded = c.op(value.operation, *map(c.Const, means))
            return folded.value if isinstance(folded, c.Const) else None
    return None


@lru_cache(maxsize=256)
def _mean_of_pool(pool: Pool) -> Number | None:
    size, die, modifiers, reading = pool
    if reading == "total" and not (modifiers or die.faces or die.digits):
        return fit(Fraction(size * (die.sides + 1), 2))
    if size * die.sides > _MOST_FOR_A_MEAN or len(modifiers) > 1 or reading != "total":
        return None
    from rulewright.dice.distribution import distribution

    outcomes, total, _ = distribution(pool)
    return Fraction(sum(value * weight for value, weight in outcomes), total).limit_denominator(10**6)


def totals(scope: Scope, value: c.Expr, depth: int = 0) -> set[int] | None:
    """Every number that an expression can give, or None where that depends on the game."""
    from rulewright.dice.support import support

    match value:
        case c.Const():
            return None if value.type == t.UNKNOWN else {value.value}
        case c.Op(ops.THROW, (c.Const(pool),)):
            return support(pool) if pool.reading == "total" else None
        case c.Choose():
            then, otherwise = totals(scope, value.then, depth), totals(scope, value.otherwise, depth)
            return then | otherwise if then and otherwise else None
        case c.Call(fn.Procedure() as key, ()) if depth < 4 and key in scope.checker.functions:
            steps = [step for step in scope.checker.functions[key].body if not _is_opening(step)]
            return totals(scope, steps[0].value, depth + 1) if steps and isinstance(steps[0], c.Return) else None
        case c.Op() if work := value.operation.fold:
            choices = [totals(scope, arg, depth) or set() for arg in value.args]
            size = 1
            for choice in choices:
                size *= len(choice)
            try:
                return {work(*args) for args in product(*choices)} if 0 < size <= _MOST_TOTALS else None
            except Fault:
                return None
    return None


def _is_opening(step: c.Stmt) -> bool:
    return isinstance(step, c.Assign) and c.applies(step.value, ops.ENTER, ops.COVER, ops.NOTE_CALL)
