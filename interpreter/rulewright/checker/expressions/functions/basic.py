"""The built-in functions on numbers, lists, dice and sheets."""

from __future__ import annotations

from functools import reduce

from rulewright.checker import typenames
from rulewright.checker.context import CHANGES, THROWS
from rulewright.checker.expressions import coercion, expression, lists, mappings, operators, orders, ready_made, throws
from rulewright.checker.expressions.functions.use import BuiltInCall, BuiltInFunction
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.shapes import MEAN
from rulewright.model.types import TypeKind

MANY = 1000
_ON_NUMBERS = {"abs": ops.ABS, "clamp": ops.CLAMP, "min": ops.MIN, "max": ops.MAX}
_ROUNDINGS = {"floor": ops.FLOOR, "ceil": ops.CEIL, "round": ops.NEAREST}
_ROUNDED_DIVISIONS = {"floor": ops.FLOOR_DIVIDE, "ceil": ops.CEIL_DIVIDE}


def _plain(use: BuiltInCall) -> c.Expr:
    """`abs` and `clamp`, and `min` and `max` of several values."""
    scope, operation = use.scope, _ON_NUMBERS[use.name]
    values = [operators.operand(scope, use.args[0])]
    values += [operators.beside(scope, arg, values[0]) for arg in use.args[1:]]
    values[0] = orders.unquoted(scope, values[0], values[-1])
    order = None
    if len(values) > 1 and all(value.type.kind is TypeKind.CHOICE for value in values):
        if not (order := orders.shared(scope, use.place, *values)):
            return scope.give_up()
        values = [orders.rank(order, value) for value in values]
    shared = t.DURATION if any(value.type == t.DURATION for value in values) else t.NUMBER
    values = [coercion.coerce(scope, v, shared, arg) for v, arg in zip(values, use.args, strict=True)]
    values, shared = coercion.unify(scope, values, [use.place] * len(values), "these")
    if use.name in ("min", "max"):
        result = reduce(lambda so_far, value: c.op(operation, so_far, value, type=shared), values)
    else:
        result = c.op(operation, *values, type=shared)
    return orders.member(order, result) if order else result


def _rounded(use: BuiltInCall) -> c.Expr:
    value = use.expect(0, t.NUMBER)
    if isinstance(value, c.Op) and value.operation is ops.DIVIDE and use.name in _ROUNDED_DIVISIONS:
        return c.op(_ROUNDED_DIVISIONS[use.name], *value.args, type=t.INT, place=value.place)
    return c.op(_ROUNDINGS[use.name], value, type=t.INT)


def _orderable(use: BuiltInCall, type: t.Type) -> None:
    while type.kind is TypeKind.LIST:
        type = type.inner
    if type.kind not in (
        TypeKind.INT,
        TypeKind.NUMBER,
        TypeKind.DURATION,
        TypeKind.BOOL,
        TypeKind.TEXT,
        TypeKind.CHOICE,
        TypeKind.CELL,
        TypeKind.UNKNOWN,
        TypeKind.NEVER,
    ):
        example = "pool by it.sides" if type == t.DICE else "foes by it.speed"
        hint = f'say what to compare, as in "{use.name}({example})"'
        use.scope.fail(
            "wrong-type", f"{coercion.a(type)} {'have' if type == t.DICE else 'has'} no order", use.place, hint
        )


def _ordered(use: BuiltInCall) -> c.Expr:
    """`sorted`, and `min` and `max` of one list."""
    if len(use.args) > 1:
        return _plain(use)
    found = use.stream(keyed=True)
    _orderable(use, (found.key or found.item).type)
    type, body = found.item.type, list[c.Stmt]()
    if use.name == "sorted" and not found.key and not orders.having(use.scope, type):
        pile = lists.gathered(use.scope, found, found.item, t.ANY_LIST, use.place)
        return c.op(ops.IN_ORDER, pile, type=t.list_of(type), place=use.place)
    item = use.scope.named(found.item, body)
    key = orders.sort_key(use.scope, found.key or item, use.place)
    if use.name == "sorted":
        pile = lists.gathered(use.scope, found, c.Compute(body, c.op(ops.TUPLE, item, key)), t.ANY_LIST, use.place)
        return c.op(ops.SORTED_BY, pile, type=t.list_of(type), place=use.place)
    best, best_key = use.scope.temporary(type), use.scope.temporary()
    key = use.scope.named(lists.weighed(key), body)
    better = c.either(
        c.op(ops.IS, best_key, c.MISSING), c.op(ops.LESS if use.name == "min" else ops.MORE, key, best_key)
    )
    body.append(c.If(better, [c.Assign(best.name, item), c.Assign(best_key.name, key)]))
    start = [c.Assign(best.name, c.MISSING), c.Assign(best_key.name, c.MISSING)]
    empty = c.If(c.op(ops.IS, best_key, c.MISSING), [c.do(ops.NO_ITEMS, c.Const(use.name), place=use.place)])
    return c.Compute([*start, *found.around(body, None), empty], best, type)


def _total(use: BuiltInCall) -> c.Expr:
    """`sum` and `product`."""
    match use.args[0]:
        case n.Call(callee=n.Name(word="faces"), arguments=(n.Argument(None, n.Dice() as dice),)) if (
            "faces" not in use.scope.rules.procedures and "faces" not in use.scope.rules.tables
        ):
            thrown = throws.throw(use.scope, dice, "product" if use.name == "product" else "total")
            return c.op(ops.FIT, thrown, type=t.INT, place=use.place) if use.name == "product" else thrown
    found = use.stream()
    wanted = t.DURATION if found.item.type == t.DURATION and use.name == "sum" else t.NUMBER
    item = coercion.coerce(use.scope, found.item, wanted, use.args[0])
    type = t.INT if item.type == t.NEVER else item.type
    if use.name == "product":
        return lists.fold(
            use.scope, found, c.Const(1), lambda so_far: c.op(ops.MULTIPLY, so_far, item, place=use.place), type
        )
    return lists.fold(
        use.scope, found, c.Const(0), lambda so_far: c.op(ops.FIT, c.op(ops.ADD, so_far, item), place=use.place), type
    )


def _length(use: BuiltInCall) -> c.Expr:
    if isinstance(use.args[0], n.Comprehension):
        found = use.stream()
        counted = c.Compute([c.Assign("", found.item)], c.Const(1))
        return lists.fold(use.scope, found, c.Const(0), lambda so_far: c.op(ops.ADD, so_far, counted), t.INT)
    value = expression.value(use.scope, use.args[0])
    if value.type.key:
        value = mappings.side(value, "keys", use.place)
    if not t.fits(value.type, t.TEXT):
        value = coercion.coerce(use.scope, value, t.ANY_LIST, use.args[0])
    return c.op(ops.LEN, value, type=t.INT)


def _any_or_all(use: BuiltInCall) -> c.Expr:
    found, listed = use.stream(t.BOOL), use.args[0]
    if isinstance(listed, n.Comprehension) and not listed.element and found.item.type != t.BOOL:
        if use.name == "all":
            hint = 'write "not any(xs where not …)", or "all(x.standing for x in xs)"'
            return use.scope.fail("wrong-type", '"where" leaves out the items that fail its test', listed, hint)
        return lists.search(use.scope, found, c.TRUE, c.TRUE, c.FALSE, t.BOOL)
    test = coercion.coerce(use.scope, found.item, t.BOOL, use.args[0])
    if use.name == "any":
        return lists.search(use.scope, found, test, c.TRUE, c.FALSE, t.BOOL)
    return lists.search(use.scope, found, c.negated(test), c.FALSE, c.TRUE, t.BOOL)


def _first(use: BuiltInCall) -> c.Expr:
    found = use.stream()
    return lists.search(use.scope, found, c.TRUE, found.item, c.NULL, t.optional(found.item.type))


def _rearranged(use: BuiltInCall) -> c.Expr:
    items = use.items(use.want if use.want and use.want.kind is TypeKind.LIST else None)
    if use.name == "unique" and (shapes := throws.item_shapes(use.scope, items.type)):
        return c.op(ops.UNIQUE_ALIKE, items, shapes, type=items.type, place=use.place)
    return c.op(ops.BACKWARDS if use.name == "reversed" else ops.UNIQUE, items, type=items.type, place=use.place)


def _chance(use: BuiltInCall) -> c.Expr:
    """`pick`, `draw` and `shuffle`."""
    items = use.items(use.want and t.list_of(use.want) if use.name == "pick" else use.want)
    count = use.expect(1, t.INT) if len(use.args) > 1 else c.NULL
    use.scope.effect(THROWS, use.place)
    if use.name == "pick":
        return c.call(fn.Pick(items.type), items, type=items.type.inner, place=use.place)
    return c.call(fn.Draw(items.type), items, count, type=items.type, place=use.place)


def _roll(use: BuiltInCall) -> c.Expr:
    scope, was_rolling = use.scope, use.scope.rolling
    scope.rolling = True
    value = use.expect(0, t.INT)
    scope.rolling = was_rolling
    return value


def _average(use: BuiltInCall) -> c.Expr:
    return c.op(ops.PART, use.expect(0, t.DICE), c.Const(MEAN), type=t.optional(t.NUMBER))


def _faces(use: BuiltInCall) -> c.Expr:
    if isinstance(use.args[0], n.Dice):
        return throws.throw(use.scope, use.args[0], "faces")
    return use.scope.fail("wrong-type", '"faces" needs one throw, written out', use.args[0], "as in faces(4d6kh3)")


def _base(use: BuiltInCall) -> c.Expr:
    with use.scope.apart() as facts:
        value = expression.value(use.scope, use.args[0])
    if isinstance(value, c.Call) and fn.access_of(value.key) is fn.Read:
        for tag in fn.fields_of(value.key):
            if place := facts.calls.pop(fn.Read(tag), None):
                facts.calls[fn.Base(tag)] = place
        fields = [use.scope.rules.field(tag).type for tag in fn.fields_of(value.key)]
        type = fields[0] if len(fields) == 1 else value.type
        value = value._replace(key=fn.accessing(value.key, fn.Base), type=type)
    elif value.type != t.UNKNOWN:
        value = use.scope.fail("wrong-type", '"base" needs a field', use.args[0], "as in base(hero.might)")
    use.scope.facts.absorb(facts)
    return value


def _copy(use: BuiltInCall) -> c.Expr:
    twin = ready_made.copy(use.scope, use.args[0], use.place)
    use.scope.effect(CHANGES, use.place)
    return twin


def _every(use: BuiltInCall) -> c.Expr:
    scope, node = use.scope, use.args[0]
    if isinstance(node, n.Name):
        kind = scope.rules.sheets.get(node.word)
        type = kind.type if kind else typenames.resolve(scope, n.TypeName(node.start, node.end, "name", (node,)))
        if type.kind is TypeKind.SHEET:
            if kind:
                scope.refer(node, kind.about.place)
            return c.op(ops.EVERY, c.Const(tuple(scope.rules.family(type))), type=t.list_of(type), place=use.place)
        if type == t.UNKNOWN:
            return scope.give_up()
    return scope.fail("wrong-type", '"every" needs the name of a kind of sheet', node, "as in every(monster)")


FUNCTIONS = {
    "min": BuiltInFunction("min(a, b), min(list) or min(list by KEY)", 1, MANY, _ordered),
    "max": BuiltInFunction("max(a, b), max(list) or max(list by KEY)", 1, MANY, _ordered),
    "sorted": BuiltInFunction("sorted(list) or sorted(list by KEY)", 1, 1, _ordered),
    "abs": BuiltInFunction("abs(number)", 1, 1, _plain),
    "clamp": BuiltInFunction("clamp(value, low, high)", 3, 3, _plain, ("low", "high")),
    **{name: BuiltInFunction(f"{name}(number)", 1, 1, _rounded) for name in ("floor", "ceil", "round")},
    **{name: BuiltInFunction(f"{name}(list)", 1, 1, _total) for name in ("sum", "product")},
    **{name: BuiltInFunction(f"{name}(list)", 1, 1, _any_or_all) for name in ("any", "all")},
    **{name: BuiltInFunction(f"{name}(list)", 1, 1, _rearranged) for name in ("reversed", "unique")},
    **{name: BuiltInFunction(f"{name}(list)", 1, 1, _chance) for name in ("pick", "shuffle")},
    "draw": BuiltInFunction("draw(list, count)", 2, 2, _chance, ("count",)),
    "len": BuiltInFunction("len(list)", 1, 1, _length),
    "first": BuiltInFunction("first(list)", 1, 1, _first),
    "roll": BuiltInFunction("roll(dice)", 1, 1, _roll),
    "average": BuiltInFunction("average(dice)", 1, 1, _average),
    "faces": BuiltInFunction("faces(4d6)", 1, 1, _faces),
    "base": BuiltInFunction("base(sheet.field)", 1, 1, _base),
    "copy": BuiltInFunction("copy(sheet)", 1, 1, _copy),
    "every": BuiltInFunction("every(KIND)", 1, 1, _every),
}
