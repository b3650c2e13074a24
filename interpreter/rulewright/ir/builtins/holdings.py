"""Built-ins for gaining and losing holdings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulewright.ir.builtins import fields
from rulewright.ir.builtins.context import LoweringContext, dispatch, function, given_locals, locals_, perform
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Field, Kind

_HELD = "it is already held"
SELF = c.SELF
ENTRY, HOLDER, TIMER, REASON, EXPLAINING = locals_("entry", "holder", "timer", "reason", "explaining")


def grant(context: LoweringContext, index: int, given: tuple[str, ...], announced: bool) -> c.Function:
    """`index` is the entry, or its catalog if the entry is only known when this runs."""
    entries = _entries(context, index)
    context.makes(entry.index for entry in entries)
    state = given_locals(given)
    alike: dict[tuple[int, tuple[int, ...]], Kind] = {}
    variants = {entry.index: alike.setdefault((id(entry.fields), entry.triggers), entry) for entry in entries}

    def making(entry: Kind) -> c.Block:
        lacking = [w for w, f in entry.fields.items() if f.role == "stored" and f.required and w not in state]
        if lacking:
            return [c.do(ops.REFUSE, _words(t.ENTRY, f" can only be granted with its {lacking[0]}", ENTRY))]
        return [
            *fields.filled(context, entry, ENTRY, HOLDER, state),
            c.do(ops.ATTACH, SELF, TIMER),
            *fields.timers(context, entry),
        ]

    body: list[c.Stmt] = [
        c.If(c.negated(c.op(ops.ALIVE, HOLDER)), [c.do(ops.IS_GONE, HOLDER)]),
        c.Assign(REASON.name, c.call(fn.Barred(index), ENTRY, HOLDER, c.TRUE)),
        c.If(c.negated(c.is_none(REASON)), [c.do(ops.REFUSE_GRANT, ENTRY, HOLDER, REASON)]),
    ]
    known = context.rules.kinds[index].fields
    renewing: list[c.Stmt] = [c.do(ops.SET_EXPIRY, SELF, TIMER)]
    renewing += [perform(fn.Write(known[word].tag), SELF, value) for word, value in state.items()]
    renewing += [c.do(ops.NOTE_GRANT, SELF, TIMER, c.TRUE), c.Return(SELF)]
    if refreshing := frozenset(entry.index for entry in entries if entry.stack == "refresh" and not entry.named_by):
        again = [c.Assign(SELF.name, c.op(ops.HOLDING, HOLDER, ENTRY)), *renewing]
        body.append(c.If(c.both(c.op(ops.AMONG, ENTRY, c.Const(refreshing)), c.op(ops.HAS, HOLDER, ENTRY)), again))
    body += _meeting_namesakes(entries, state, renewing)
    body += dispatch(ENTRY, variants, making)
    if announced:
        body += [c.do(ops.NOTE_GRANT, SELF, TIMER, c.FALSE), _announce("gained", HOLDER)]
    if context.rules.past:
        body.append(c.If(c.both(c.op(ops.HAS_NO_PAST), c.call(fn.Remembering())), [c.do(ops.REMEMBER)]))
    return function([ENTRY, HOLDER, TIMER, *state.values()], *body, c.Return(SELF))


def _meeting_namesakes(entries: list[Kind], state: Mapping[str, c.Expr], renewing: c.Block) -> Iterator[c.Stmt]:
    """Where holdings have names of their own, only one with the same entry and name is refused or renewed."""
    alike: dict[tuple[Field, str], list[int]] = {}
    for entry in entries:
        if entry.named_by and entry.stack != "separate":
            alike.setdefault((entry.named_by, entry.stack), []).append(entry.index)
    words = c.Const((t.SHEET, " cannot gain ", t.HOLDING, f": {_HELD}"))
    for (field, stack), indexes in alike.items():
        if name := state.get(field.about.id) or field.formula:
            meeting = renewing if stack == "refresh" else [c.do(ops.REFUSE, c.op(ops.COMPOSE, words, HOLDER, SELF))]
            namesake = c.If(c.op(ops.EQUAL, c.call(fn.Base(field.tag), SELF), name), meeting)
            each = c.If(c.op(ops.EQUAL, c.op(ops.KIND, SELF), ENTRY), [namesake])
            search = c.For(SELF.name, c.op(ops.HOLDINGS, HOLDER), [each])
            yield c.If(c.op(ops.AMONG, ENTRY, c.Const(frozenset(indexes))), [search])


def barred(context: LoweringContext, index: int) -> c.Function:
    """Gives why a sheet may not gain an entry, or None."""
    entries = _entries(context, index)
    single = c.Const(frozenset(entry.index for entry in entries if entry.stack == "refuse" and not entry.named_by))
    held = c.both(c.op(ops.AMONG, ENTRY, single), c.op(ops.HAS, HOLDER, ENTRY))
    requirements = {entry.index: entry.requires for entry in entries if entry.requires}
    return function(
        [ENTRY, HOLDER, EXPLAINING],
        c.If(held, [c.Return(c.Const(_HELD))]),
        *dispatch(ENTRY, requirements, lambda key: [c.Return(c.call(key, ENTRY, HOLDER, EXPLAINING))], ()),
        c.Return(c.NULL),
    )


def revoke(context: LoweringContext) -> c.Function:
    ending = [c.do(ops.NOTE_REVOKE, SELF), c.do(ops.DETACH, SELF), _announce("lost", c.op(ops.HOLDER, SELF))]
    gone = c.If(c.negated(c.op(ops.ALIVE, c.op(ops.HOLDER, SELF))), [c.do(ops.IS_GONE, c.op(ops.HOLDER, SELF))])
    return function([SELF], c.If(c.op(ops.ALIVE, SELF), [gone, *ending]), c.Return(c.NULL))


def revoke_all(context: LoweringContext) -> c.Function:
    each = c.If(c.op(ops.EQUAL, c.op(ops.KIND, SELF), ENTRY), [perform(fn.Revoke(), SELF)])
    loop = c.For(SELF.name, c.op(ops.HOLDINGS, HOLDER), [each])
    return function([ENTRY, HOLDER], loop, c.Return(c.NULL))


def _entries(context: LoweringContext, index: int) -> list[Kind]:
    kind = context.rules.kinds[index]
    return [kind] if len(kind.type.path) > 1 else list(context.rules.entries(kind))


def _announce(event: str, holder: c.Expr) -> c.Stmt:
    return perform(fn.Emit(("built-in", event), ""), c.op(ops.TUPLE, holder, SELF))


def _words(type: t.Type, rest: str, value: c.Expr) -> c.Expr:
    return c.op(ops.COMPOSE, c.Const((type, rest)), value)
