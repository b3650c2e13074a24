"""The built-in functions that change dice, keep a throw, and roll dice with symbols."""

from __future__ import annotations

from rulewright.checker.context import THROWS
from rulewright.checker.expressions import binding, scalars, throws
from rulewright.checker.expressions.functions.use import BuiltInCall, BuiltInFunction
from rulewright.checker.scope import BAD, Scope
from rulewright.dice.pool import Pool
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import kept
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import About, Param, Secrecy

_INTS = t.list_of(t.INT)
_LADDER = c.Const((4, 6, 8, 10, 12), _INTS)
_AGAIN = "again(throw, FACES) or again(throw, keep=FACES)"


def _params(required: dict[str, t.Type], optional: dict[str, t.Type]) -> dict[str, Param]:
    return {word: Param(About(word), type, word in required) for word, type in (required | optional).items()}


def _part(value: c.Expr, position: int, type: t.Type = t.UNKNOWN) -> c.Expr:
    return c.op(ops.PART, value, c.Const(position), type=type)


# Dice as values


def _altered(use: BuiltInCall) -> c.Expr:
    body: list[c.Stmt] = []
    if not (given := use.bind(_params({"dice": t.DICE}, throws.PARTS), body)):
        return use.scope.give_up()
    return binding.after(body, _changed(use, given))


def _stepped(use: BuiltInCall) -> c.Expr:
    body: list[c.Stmt] = []
    if not (given := use.bind(_params({"dice": t.DICE, "steps": t.INT}, {"ladder": _INTS}), body)):
        return use.scope.give_up()
    dice = use.scope.named(given["dice"], body)
    sides = c.op(ops.RUNG, dice, given["steps"], given.get("ladder", _LADDER), type=t.INT, place=use.place)
    return binding.after(body, _changed(use, {"dice": dice, "sides": sides}))


def _changed(use: BuiltInCall, given: dict[str, c.Expr]) -> c.Expr:
    """All dice that are made in play share one function, which rolls the shape that it is given."""
    shape = c.Local("shape")
    with use.scope.apart() as facts:
        use.scope.effect(THROWS, use.place)
    rolled = c.op(ops.ADD, c.op(ops.THROW, _part(shape, 0), type=t.INT), _part(shape, 1), type=t.INT)
    key, _ = scalars.detach(use.scope, fn.Dice, rolled, [], "any shape")
    scalars.let_roll(use.scope, key, facts, use.place)
    parts = (given.get(word, c.NULL) for word in throws.PARTS)
    return c.op(ops.ALTERED, given["dice"], *parts, c.Const(key), type=t.DICE, place=use.place)


# A throw, kept


def _throw(use: BuiltInCall) -> c.Expr:
    scope, node, body = use.scope, use.args[0], list[c.Stmt]()
    if isinstance(node, n.Dice):
        pool = throws.checked_pool(scope, node, "faces")
    else:
        pool = c.op(ops.POOL_TO_KEEP, use.expect(0, t.DICE), place=use.place)
        scope.effect(THROWS, use.place)
        if isinstance(pool, c.Op) and isinstance(dice := pool.args[0], c.Const) and dice.type == t.DICE:
            hint = 'keep each kind of die apart, as in "[throw(2d6), throw(d8)]", and add any bonus to the total'
            return scope.fail("wrong-type", "only one throw of like dice can be kept", node, hint)
    if pool is BAD:
        return pool
    if len(use.args) > 1:
        pool = c.op(ops.NAMED_POOL, pool, use.expect(1, t.TEXT), c.Const(False), place=use.place)
    pool = scope.named(pool, body)
    faces = c.op(ops.THROW, pool, type=_INTS, place=use.place)
    return binding.after(body, c.op(ops.TUPLE, faces, c.op(ops.LIKE_DICE, pool, c.Const(1)), type=t.THROW))


def _again(use: BuiltInCall) -> c.Expr:
    """Only the kept faces are still needed when the dice are thrown, so odds merge all throws that keep the same."""
    scope, place, body = use.scope, use.place, list[c.Stmt]()
    if not (given := use.bind(_params({"throw": t.THROW}, {"faces": _INTS, "keep": _INTS}), body)):
        return scope.give_up()
    if ("faces" in given) == ("keep" in given):
        return scope.fail("bad-arguments", '"again" needs one list of faces', place, f"write {_AGAIN}")
    scope.effect(THROWS, place)
    throw = scope.named(given["throw"], body)
    faces, die = _part(throw, kept.FACES, _INTS), scope.named(_part(throw, kept.DIE), body)

    def others(listed: c.Expr) -> c.Expr:
        return scope.named(c.op(ops.OTHER_FACES, faces, listed, type=_INTS, place=place), body)

    staying = others(given.get("faces") or others(given["keep"]))
    going = others(staying)
    both = _text(use, "Keeps ", staying, ", and throws ", going, " again.")
    words = c.Choose(staying, both, _text(use, "Throws ", going, " again."), t.TEXT)
    body.append(c.If(faces, [_tell(scope, c.Choose(going, words, _text(use, "Keeps ", staying, "."), t.TEXT))]))
    fresh = c.op(ops.THROW, c.op(ops.LIKE_DICE, die, c.op(ops.LEN, going)), type=_INTS, place=place)
    every = c.op(ops.JOINED, staying, fresh, place=place)
    ordered = c.op(ops.BACKWARDS, c.op(ops.IN_ORDER, every, place=place), type=_INTS, place=place)
    return binding.after(body, c.op(ops.TUPLE, ordered, die, type=t.THROW))


def _text(use: BuiltInCall, *pieces: str | c.Expr) -> c.Expr:
    template = tuple(piece if isinstance(piece, str) else piece.type for piece in pieces)
    values = (piece for piece in pieces if not isinstance(piece, str))
    return c.op(ops.COMPOSE, c.Const(template), *values, type=t.TEXT, place=use.place)


def _tell(scope: Scope, words: c.Expr) -> c.Stmt:
    """A line of the story about some dice. Those of a typed step are the referee's, and so is this."""
    is_typed = scope.checker.functions is not scope.rules.functions
    return c.do(ops.NOTE_SAY, words, c.Const(Secrecy.REFEREE if is_typed else Secrecy.OPEN), c.NULL)


# Dice with symbols


def _roll_symbols(use: BuiltInCall) -> c.Expr:
    """Each kind of die is added to a running count for each symbol, which rivals share, so odds have few states."""
    scope, rules, place, body = use.scope, use.scope.rules, use.place, list[c.Stmt]()
    if not rules.dice:
        if scope.checker.lacks_a_section:
            return scope.give_up()
        return scope.fail("unknown-name", "there are no dice with symbols", place, 'add them under "dice"')
    if not use.args:
        hint = f"say how many of each, as in roll_symbols({next(iter(rules.dice))}=2)"
        return scope.fail("bad-arguments", '"roll_symbols" needs some dice', place, hint)
    params = {word: Param(die.about, t.INT, required=False) for word, die in rules.dice.items()}
    if not (given := use.bind(params, body)):
        return scope.give_up()
    scope.effect(THROWS, place)
    counts = {word: scope.named(count, body) for word, count in given.items()}
    names = tuple(rules.records[t.SYMBOLS.path].fields)
    adds_to = {word: min(word, rules.rivals.get(word, word)) for word in names}
    net: dict[str, c.Expr] = dict.fromkeys(adds_to.values(), c.Const(0, t.INT))
    for word, count in counts.items():
        die = rules.dice[word].die
        pool = throws.filled(scope, Pool(0, die, (), "symbols"), [count, c.Const(die.sides, t.INT)], place)
        if pool is BAD:
            return pool
        thrown = scope.named(c.op(ops.THROW, pool, place=place), body)
        for position, symbol in enumerate(die.symbols.names if die.symbols else ()):
            side = adds_to[symbol]
            total = c.op(ops.ADD if side == symbol else ops.SUBTRACT, net[side], _part(thrown, position), type=t.INT)
            net[side] = scope.named(total, body)
    signed = (net[word] if word in net else c.op(ops.NEGATE, net[adds_to[word]]) for word in names)
    left = (c.op(ops.MAX, count, c.Const(0), type=t.INT) for count in signed)
    result = scope.named(c.op(ops.TUPLE, *left, type=t.SYMBOLS), body)
    words = c.op(ops.SYMBOLS_IN_WORDS, c.Const(names), result, type=t.TEXT)
    body.append(_tell(scope, _text(use, "That leaves " if rules.rivals else "That makes ", words, ".")))
    return c.Compute(body, result, t.SYMBOLS)


FUNCTIONS = {
    "altered": BuiltInFunction("altered(dice, count=…, sides=…, bonus=…, explodes=…)", 1, 5, _altered, binds=True),
    "stepped": BuiltInFunction("stepped(dice, steps) or stepped(dice, steps, ladder=[…])", 2, 3, _stepped, binds=True),
    "throw": BuiltInFunction('throw(5d6) or throw(5d6, name="skill dice")', 1, 2, _throw, ("name",)),
    "again": BuiltInFunction(_AGAIN, 2, 2, _again, binds=True),
    "roll_symbols": BuiltInFunction("roll_symbols(DIE=COUNT, …)", 0, 1000, _roll_symbols, binds=True),
}
