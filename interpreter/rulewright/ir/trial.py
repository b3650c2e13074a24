"""Rules in which one entry of a catalog is on trial. One program serves for every entry, used or left unused.

The query takes the entry, and whether its holder abstains. Where a rule grants that entry without naming it, the holder
is first given the entries that it requires, and excused its other requirements. A holder who abstains finds none of
those entries' actions and reactions available, though a rule that calls one outright is still obeyed.
"""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.ir.builtins.context import dispatch, function, locals_, perform
from rulewright.ir.rewriter import Rewriter, rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import MAIN, Kind, Query, Rules
from rulewright.model.terms import counter

WAIVED = ("trial", "waived")  # is noticed if a requirement was excused. So is each entry that was given first
# Kept where a query's counters are. "excused" is a pair of a sheet and an entry, and "shunned" is a list of such pairs.
_SLOTS = ("tried", "abstains", "excused", "shunned")
_ENTRY, _HOLDER, _ABSTAINS = locals_("entry", "holder", "abstains")


def on_trial(rules: Rules, query: Query, catalog: Kind) -> tuple[Rules, Query]:
    needs = {entry.index: _prerequisites(rules, entry) for entry in rules.entries(catalog)}
    kinds = [rules.kinds[index] for entry, others in needs.items() for index in (entry, *others)]
    obstacles = {fn.Obstacle(index) for kind in kinds for index in kind.actions.values()}
    requirements = {kind.requires for kind in kinds}

    def rewrite(key: fn.Key, own: c.Function) -> c.Function:
        own = _Preparer(catalog).function(own)
        first, second, *_ = *map(c.Local, own.params), c.NULL, c.NULL
        if key in obstacles:  # only a rule that calls an action outright asks for the reason
            pair = c.op(ops.TUPLE, c.op(ops.HOLDER, first), c.op(ops.KIND, first))
            shunned = _load(rules, "shunned")
            is_shunned = c.both(c.negated(second), c.op(ops.AMONG, pair, shunned))
            return own._replace(body=[c.If(shunned, [c.If(is_shunned, [c.Return(c.Const(""))])]), *own.body])
        if key in requirements:
            is_excused = c.op(ops.EQUAL, c.op(ops.TUPLE, second, first), _load(rules, "excused"))
            return own._replace(body=[c.If(is_excused, [c.Return(c.NULL)]), *own.body])
        return own

    functions = {key: rewrite(key, own) for key, own in query.functions.items()}
    main = functions[MAIN]
    opening = [_store(rules, "tried", c.Local(main.params[0])), _store(rules, "abstains", _ABSTAINS)]
    opening += [_store(rules, word, c.Const(())) for word in ("excused", "shunned")]
    functions[MAIN] = main._replace(params=(*main.params, _ABSTAINS.name), body=[*opening, *main.body])
    functions[fn.Prepare()] = _prepare(rules, catalog, needs)
    changed = rewritten(rules, rewrite)
    changed.counters = len(_SLOTS)
    return changed, query._replace(functions=functions, params=(*query.params, t.BOOL))


def is_tried(rules: Rules, entry: c.Expr) -> c.Expr:
    return c.op(ops.EQUAL, entry, _load(rules, "tried"), type=t.BOOL)


def _load(rules: Rules, word: str) -> c.Expr:
    return c.op(ops.LOAD, *counter(rules, _SLOTS.index(word)))


def _store(rules: Rules, word: str, value: c.Expr) -> c.Stmt:
    return c.do(ops.STORE, *counter(rules, _SLOTS.index(word)), value)


class _Preparer(Rewriter):
    """A grant that names its entry, such as a ready-made foe's, is not the trial's."""

    def __init__(self, catalog: Kind) -> None:
        self.catalog, self.named = catalog, c.Temporaries(c.Author.TRIAL).named

    def expression(self, node: c.Expr) -> c.Expr:
        match node := self.descend(node):
            case c.Call(fn.Grant(self.catalog.index), (entry, holder, *rest), type, place):
                body: list[c.Stmt] = []
                entry, holder = self.named(entry, body), self.named(holder, body)
                body.append(c.Assign("", c.call(fn.Prepare(), entry, holder, place=place), place))
                return c.Compute(body, node._replace(args=(entry, holder, *rest)), type)
        return node


def _prepare(rules: Rules, catalog: Kind, needs: dict[int, tuple[int, ...]]) -> c.Function:
    def admitting(entry: c.Expr) -> list[c.Stmt]:
        pair, shunned = c.op(ops.TUPLE, _HOLDER, entry), _load(rules, "shunned")
        is_new = c.both(_load(rules, "abstains"), c.negated(c.op(ops.AMONG, pair, shunned)))
        shunning = _store(rules, "shunned", c.op(ops.ADD, shunned, c.op(ops.TUPLE, pair)))
        return [_store(rules, "excused", pair), c.If(is_new, [shunning])]

    def giving(index: int) -> c.Stmt:
        entry, holders = c.Const(index), c.Const(frozenset(rules.family(rules.kinds[index].holder)))
        lacks = c.both(c.op(ops.AMONG, c.op(ops.KIND, _HOLDER), holders), c.negated(c.op(ops.HAS, _HOLDER, entry)))
        granting = perform(fn.Grant(index, (), True), entry, _HOLDER, c.NULL)
        return c.If(lacks, [*admitting(entry), granting, c.do(ops.NOTICE, entry)])

    is_barred = c.negated(c.is_none(c.call(fn.Barred(catalog.index), _ENTRY, _HOLDER, c.FALSE)))
    wanting = {entry: others for entry, others in needs.items() if others}
    furnishing = dispatch(_ENTRY, wanting, lambda others: [giving(index) for index in others], ())
    return function(
        [_ENTRY, _HOLDER],
        c.If(c.negated(is_tried(rules, _ENTRY)), [c.Return(c.NULL)]),
        c.If(c.both(is_barred, c.negated(c.op(ops.HAS, _HOLDER, _ENTRY))), [
            *furnishing,
            c.If(is_barred, [c.do(ops.NOTICE, c.Const(WAIVED))]),
        ]),
        *admitting(_ENTRY),
        c.Return(c.NULL),
    )  # fmt: skip


def _prerequisites(rules: Rules, entry: Kind) -> tuple[int, ...]:
    """The entries that it requires, and that those do, in an order in which they can be granted."""
    found = [entry.index]
    for index in found:  # the list is its own queue
        kind = rules.kinds[index]
        for step in rules.functions[kind.requires].body if kind.requires else ():
            match step:
                case c.If(c.Op(ops.NOT, (test,))):
                    found += [other for other in dict.fromkeys(_held(rules, kind, test)) if other not in found]
    return tuple(reversed(found[1:]))


def _held(rules: Rules, entry: Kind, test: c.Expr) -> Iterator[int]:
    """What its holder should have for a test to pass: entries that it names, or that the entry's own fields do."""
    holder = rules.functions[entry.requires].params[1] if entry.requires else ""
    match test:
        case c.Op(ops.HAS, (c.Local(name), c.Const(other))) if name == holder:
            yield other
        case c.Op(ops.HAS, (c.Local(name), c.Call(fn.Column((_, word)), (c.Local(),)))) if name == holder:
            if entry.values.get(word) is not None:
                yield entry.values[word]
        case c.Choose(left, right, c.FALSE):
            yield from (*_held(rules, entry, left), *_held(rules, entry, right))
        case c.Choose(left, c.TRUE, right):
            yield from list(_held(rules, entry, left)) or _held(rules, entry, right)
