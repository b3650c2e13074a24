"""Dice in expressions, and the totals that a table's roll can reach."""

from __future__ import annotations

from itertools import product

from rulewright.base.problems import Fault, Place
from rulewright.checker.context import THROWS
from rulewright.checker.expressions import expression, lists, mappings, rerolls
from rulewright.checker.scope import BAD, Scope
from rulewright.dice.pool import Die, Pool, PoolModifier
from rulewright.dice.throwing import validate
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.kept import FACES
from rulewright.model.shapes import Shape, mean_of_pool
from rulewright.model.types import TypeKind
from rulewright.values.arithmetic import Number

PARTS = {"count": t.INT, "sides": t.INT, "bonus": t.INT, "explodes": t.BOOL}
MEMBERS = {TypeKind.DICE: tuple(PARTS), TypeKind.THROW: ("faces", "total", "highest", "lowest")}
_MOST_TOTALS = 200_000


def throw(scope: Scope, node: n.Dice, reading: str = "total") -> c.Expr:
    dice, type = checked_pool(scope, node, reading), t.list_of(t.INT) if reading == "faces" else t.INT
    return dice if dice is BAD else c.op(ops.THROW, dice, type=type, place=scope.at(node))


def checked_pool(scope: Scope, node: n.Dice, reading: str) -> c.Expr:
    """Of dice that are about to be thrown."""
    place = scope.at(node)
    _warn_if_named(scope, node)
    parts = (node.size, node.sides, *node.faces, *(modifier.number for modifier in node.modifiers))
    numbers = [expression.expect(scope, part, t.INT) for part in parts]
    scope.effect(THROWS, place)
    if reading != "total" and any(modifier.kind == "cs" for modifier in node.modifiers):
        return scope.fail(
            "wrong-type",
            '"cs" gives a count, which has no faces',
            node,
            'remove "cs", and count the faces with "where"',
        )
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
    return filled(scope, Pool(values[0], die, modifiers, reading), numbers, node)


def _warn_if_named(scope: Scope, node: n.Dice) -> None:
    """`d[0]` is a die with one face, and `d(6)` one with six, whatever else is called `d`."""
    rules, written = scope.rules, scope.words(node).lstrip("( ")
    word, bracket = written[:1], written[1:2]
    if word not in ("d", "D"):
        return
    fields = scope.owner.fields if scope.owner and scope.owner.type.kind is TypeKind.SHEET else ()
    if bracket == "[" and len(node.faces) == 1:
        die, meant, known = "a die with one face", "an item", (scope.names, fields, rules.tables, rules.catalogs)
        is_taken = any(word in names for names in known)
    else:
        die, meant = "a die", "a call"
        is_taken = bracket == "(" and (word in rules.procedures or word in rules.tables)
    if is_taken:
        place, hint = scope.at(node), f'give your "{word}" another name'
        scope.checker.warn("read-as-dice", f'this is read as {die}, and not as {meant} of your "{word}"', place, hint)
        scope.checker.misread[place] = f'"{word}{bracket}" always begins a die, so {hint}'


def filled(scope: Scope, blank: Pool, numbers: list[c.Expr], where: n.Dice | Place) -> c.Expr:
    """The pool with these numbers, as `fill_pool` takes them. It has the fixed ones already, but for its size."""
    if not all(isinstance(number, c.Const) for number in numbers):
        return c.op(
            ops.FILL_POOL, c.Const(blank), *numbers, place=where if isinstance(where, Place) else scope.at(where)
        )
    fixed = blank._replace(size=c.value_of(numbers[0]))
    try:
        validate(fixed)
    except Fault as fault:
        return scope.fail(fault.code, fault.summary, where, fault.hint)
    return c.Const(fixed)


def member(scope: Scope, subject: c.Expr, word: str, place: Place) -> c.Expr:
    """One of the `MEMBERS` of a `dice` value or a throw. A throw of no dice has 0 for each of its numbers."""
    if subject.type == t.DICE:
        return c.op(ops.DICE_PART, subject, c.Const(word), type=PARTS[word], place=place)
    faces = c.op(ops.PART, subject, c.Const(FACES), type=t.list_of(t.INT))
    if word == "faces":
        return faces
    if word == "total":
        each = scope.temporary(t.INT)
        found = lists.Stream(each, None, lambda body, _: [c.For(each.name, faces, body, place)])
        return lists.fold(
            scope, found, c.Const(0), lambda so_far: c.op(ops.FIT, c.op(ops.ADD, so_far, each), place=place), t.INT
        )
    body: list[c.Stmt] = []
    held = scope.named(faces, body)
    end = c.op(ops.PART, held, c.Const(0 if word == "highest" else -1), type=t.INT)
    return c.Compute(body, c.Choose(held, end, c.Const(0, t.INT), t.INT), t.INT)


def shape(value: c.Expr) -> Shape | None:
    """Of an expression that is one fixed throw, with fixed numbers added or taken away."""
    match value:
        case c.Op(ops.THROW, (c.Const(Pool(reading="total") as fixed),)):
            return Shape(fixed, 0)
        case c.Op(ops.ADD, (rest, c.Const(int() as number)) | (c.Const(int() as number), rest)):
            found = shape(rest)
            return found and Shape(found.pool, found.bonus + number)
        case c.Op(ops.SUBTRACT, (rest, c.Const(int() as number))):
            return shape(c.Op(ops.ADD, (rest, c.Const(-number))))
    return None


def is_written(node: n.Expression) -> bool:
    """Whether it is dice that are written out, alone or in a sum."""
    if isinstance(node, n.Binary) and node.operator in ("+", "-"):
        return is_written(node.left) or is_written(node.right)
    return isinstance(node, n.Dice)


def likeness(scope: Scope, place: Place, value: c.Expr) -> c.Expr:
    """The value as it is compared: dice of one shape are equal, however they were written or made."""
    return c.op(ops.LIKENESS, value, type=value.type, place=place) if _has_dice(scope, value.type, set()) else value


def item_shapes(scope: Scope, type: t.Type) -> c.Const | None:
    """What `UNIQUE_ALIKE` and `WITHOUT_ALIKE` take for such a list. None if its items are equal only when identical."""
    return mappings.shapes(scope.rules, type) or (c.Const(()) if _has_dice(scope, type, set()) else None)


def _has_dice(scope: Scope, type: t.Type, seen: set[t.Type]) -> bool:
    if type.kind is TypeKind.RECORD and type not in seen:
        seen.add(type)
        return any(_has_dice(scope, field.type, seen) for field in scope.rules.records[type.path].fields.values())
    return type in (t.DICE, t.THROW) or (
        type.kind is not TypeKind.MAP and type.item is not None and _has_dice(scope, type.item, seen)
    )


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
            return mean_of_pool(pool)
        case c.Op(operation) if ops.LINEAR in operation.traits:
            means = [mean(arg) for arg in value.args]
            folded = c.op(value.operation, *map(c.Const, means))
            return folded.value if isinstance(folded, c.Const) else None
    return None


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
