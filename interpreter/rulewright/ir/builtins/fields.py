"""Built-ins for fields: reading totals, writing stored values, and filling in a new sheet or holding."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.ir.builtins.context import LoweringContext, dispatch, function, given_locals, locals_, perform
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import layout
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.functions import Tag
from rulewright.model.rules import Field, Kind
from rulewright.model.types import TypeKind

SELF = c.SELF
VALUE, CHANGES, PICKED = locals_("value", "changes", "picked")


def read(context: LoweringContext, tag: Tag) -> c.Function:
    field, variants = context.rules.field(tag), _variants(context, tag)
    modified = bool(context.modifiers(tag))
    # A stored value was clamped when it was written, which is enough if its bounds never move.
    if all(map(_is_steady, variants.values())) and not modified:
        return function([SELF], c.Return(c.call(fn.Base(tag), SELF)))
    body: list[c.Stmt] = [c.Assign(VALUE.name, c.call(fn.Base(tag), SELF))]
    if modified:
        body += with_modifiers(context, tag, field.order, c.Const((field.about, field.type)))
    body += dispatch(c.op(ops.KIND, SELF), variants, lambda own: [c.Assign(VALUE.name, _clamped(VALUE, own))])
    return function([SELF], *body, c.Return(VALUE))


def with_modifiers(context: LoweringContext, tag: Tag, order: tuple[str, ...], shown: c.Expr) -> list[c.Stmt]:
    """Applies the modifiers of `SELF`'s field to `VALUE`."""
    total = c.Local("total")
    applying = [
        c.Assign(total.name, c.op(ops.MODIFIED, VALUE, CHANGES, c.Const(order))),
        c.do(ops.NOTE_MODIFIERS, shown, SELF, VALUE, CHANGES, c.Const(order)),
        c.Assign(VALUE.name, total),
    ]
    return [c.Assign(CHANGES.name, c.call(fn.Modifiers(tag), SELF)), c.If(CHANGES, applying)]


def modifiers(context: LoweringContext, tag: Tag) -> c.Function:
    holding = c.Local("holding")
    sheet = SELF if context.rules.kinds[tag[0]].type.kind is TypeKind.SHEET else c.op(ops.HOLDER, SELF)

    def collect(keys: tuple[fn.Key, ...]) -> c.Block:
        return [
            c.Assign(CHANGES.name, c.op(ops.ADD, CHANGES, c.call(key, holding, SELF, c.Const(tag[1])))) for key in keys
        ]

    each = dispatch(c.op(ops.KIND, holding), context.modifiers(tag), collect, otherwise=())
    loop = c.For(holding.name, c.op(ops.HOLDINGS, sheet), each)
    return function([SELF], c.Assign(CHANGES.name, c.Const(())), loop, c.Return(CHANGES))


def base(context: LoweringContext, tag: Tag) -> c.Function:
    field = context.rules.field(tag)
    if field.role == "stored":
        stored = c.op(ops.LOAD, SELF, c.Const(field.slot), c.Const(tag))
        early = [c.If(c.is_none(stored), [c.do(ops.UNFILLED, c.Const(tag[1]))])] if tag in context.rules.awaited else []
        return function([SELF], *early, c.Return(stored))
    if field.role == "fixed":
        return function([SELF], c.Return(c.call(fn.Column(tag), c.op(ops.KIND, SELF))))
    variants = _variants(context, tag)
    return function([SELF], *dispatch(c.op(ops.KIND, SELF), variants, lambda own: [c.Return(own.formula or c.NULL)]))


def column(context: LoweringContext, tag: Tag) -> c.Function:
    field = context.rules.field(tag)
    values = dict.fromkeys(context.rules.kinds[tag[0]].entries.values(), field.fallback) | field.stated
    # A column that no entry fills then costs a query nothing: the steps that test it fold away.
    if context.reach and (cells := list(values.values())) and cells.count(cells[0]) == len(cells):
        return function([SELF], c.Return(c.Const(cells[0], field.type)))
    return function([SELF], c.Return(c.op(ops.LOOKUP, c.Const(values), SELF)))


def search(context: LoweringContext, tag: Tag, ranged: bool, sought: t.Type) -> c.Function:
    catalog = context.rules.kinds[tag[0]]
    cells = tuple(entry.values[tag[1]] for entry in context.rules.entries(catalog))
    row = c.op(ops.SEARCH, c.Const((f'"{catalog.about.id}"', tag[1], cells, ranged, sought)), VALUE)
    return function([VALUE], c.Return(c.op(ops.PART, c.Const(tuple(catalog.entries.values())), row)))


def write(context: LoweringContext, tag: Tag) -> c.Function:
    field, place = context.rules.field(tag), (c.Const(context.rules.field(tag).slot), c.Const(tag))
    return function(
        [SELF, VALUE],
        c.If(c.negated(c.op(ops.ALIVE, SELF)), [c.do(ops.IS_GONE, SELF)]),
        *_bounding(context, tag),
        c.do(ops.NOTE_CHANGE, c.Const((field.about, field.type)), SELF, c.op(ops.LOAD, SELF, *place), VALUE),
        c.do(ops.STORE, SELF, *place, VALUE),
        c.Return(c.NULL),
    )


def bounded(context: LoweringContext, tag: Tag) -> c.Function:
    """What `+=` starts from: the stored value as it would be written today, so that no change is swallowed."""
    variants = _variants(context, tag).values()
    moves = not all(map(_is_steady, variants)) or (any(own.low for own in variants) and context.modifiers(tag))
    return function([SELF, VALUE], *(_bounding(context, tag) if moves else ()), c.Return(VALUE))


def by_choice(context: LoweringContext, access: type[fn.OfField], tags: tuple[Tag, ...]) -> c.Function:
    """Reads or writes the field that a choice names."""
    more = [VALUE] if access in (fn.Write, fn.Bounded) else []
    each = dispatch(PICKED, {tag[1]: tag for tag in tags}, lambda tag: [c.Return(c.call(access(tag), SELF, *more))])
    return function([SELF, PICKED, *more], *each)


def new(context: LoweringContext, index: int, given: tuple[str, ...]) -> c.Function:
    kind, params = context.rules.kinds[index], given_locals(given)
    context.makes([index])
    return function(
        params.values(),
        *filled(context, kind, c.Const(index), c.NULL, params),
        c.do(ops.ACTIVATE, SELF),
        *timers(context, kind),
        c.do(ops.NOTE_NEW, SELF),
        c.Return(SELF),
    )


def filled(
    context: LoweringContext, kind: Kind, index: c.Expr, holder: c.Expr, given: Mapping[str, c.Expr]
) -> list[c.Stmt]:
    """Makes `SELF`. Bounds that read other fields apply once all are there."""
    fields = [kind.fields[word] for word in dict.fromkeys((*given, *kind.filling))]
    blank = c.Const((None,) * len(fields))
    body: list[c.Stmt] = [c.Assign(SELF.name, c.op(ops.ALLOCATE, index, holder, blank))]
    late = []
    for field in fields:
        value = given.get(field.about.id) or field.formula or c.NULL
        place = c.Const(field.slot), c.Const(field.tag)
        if _is_steady(field):
            value = _clamped(value, field)
        else:
            late.append(c.do(ops.STORE, SELF, *place, _clamped(c.op(ops.LOAD, SELF, *place), field)))
        body.append(c.do(ops.STORE, SELF, *place, value))
        if context.reach and field.tag in context.rules.awaited:
            body.append(c.do(ops.COUNT_AS_FILLED, SELF, c.Const(field.slot)))
    return body + late


def timers(context: LoweringContext, kind: Kind) -> list[c.Stmt]:
    timed = ((index, context.rules.triggers[index].interval) for index in kind.triggers)
    return [c.do(ops.START_TIMER, SELF, c.Const(index), interval) for index, interval in timed if interval]


def start(context: LoweringContext) -> c.Function:
    """What exists before any rule runs."""
    world = context.rules.sheets.get("world")
    blank = (0, (), *[None] * len(context.rules.roster))
    making = [perform(fn.New(world.index, ()))] if world else []
    assert len(blank) == layout.FIRST_ROSTER + len(context.rules.roster)
    engine = c.Const((*blank, *[0] * context.rules.counters))
    return function([], c.do(ops.BEGIN_WORLD, engine), *making, c.Return(c.NULL))


def present(context: LoweringContext, kinds: tuple[int, ...], actions: tuple[int, ...]) -> c.Function:
    """Does nothing, but brings into reach what a game in progress already has."""
    context.makes(kinds, actions)
    return function([], c.Return(c.NULL))


def _variants(context: LoweringContext, tag: Tag) -> dict[int, Field]:
    """Kinds that extend the field's home may restate it."""
    home = context.rules.kinds[tag[0]]
    if home.type.kind is not TypeKind.SHEET:
        return {home.index: home.fields[tag[1]]}
    variants = {index: context.rules.kinds[index].fields[tag[1]] for index in home.family}
    if len(set(variants.values())) > 1:
        return {index: field for index, field in variants.items() if context.exists(index)} or variants
    return variants


def _bounding(context: LoweringContext, tag: Tag) -> list[c.Stmt]:
    """Holds `VALUE` to what may be stored."""

    def clamping(own: Field) -> c.Block:
        low = own.low
        if low and context.modifiers(tag):
            low = c.op(ops.LOWEST_WRITE, low, c.call(fn.Modifiers(tag), SELF), c.Const(context.rules.field(tag).order))
        return [c.Assign(VALUE.name, c.op(ops.CLAMP, VALUE, low or c.NULL, own.high or c.NULL))]

    return dispatch(c.op(ops.KIND, SELF), _variants(context, tag), clamping)


def _is_steady(field: Field) -> bool:
    return isinstance(field.low, c.Const | None) and isinstance(field.high, c.Const | None)


def _clamped(value: c.Expr, field: Field) -> c.Expr:
    return c.op(ops.CLAMP, value, field.low or c.NULL, field.high or c.NULL) if field.low or field.high else value
