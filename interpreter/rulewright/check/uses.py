"""Limits of use, and the built-in functions that ask what a sheet can gain or do."""

from __future__ import annotations

from rulewright.check import expressions, holdings, names
from rulewright.check.checker import CHANGES, Checker
from rulewright.check.functions import BuiltIn, Use
from rulewright.check.scope import Scope
from rulewright.model import code as c
from rulewright.model import layout, printed
from rulewright.model import types as t
from rulewright.model.rules import Kind, UseLimit
from rulewright.source.tree import Node, Scalar
from rulewright.syntax import nodes as n
from rulewright.syntax import parser
from rulewright.values.arithmetic import Number

UNLIMITED = -1
_COUNTS = {"once": 1, "twice": 2}
_NO_LIMIT = ("unlimited", "at will", "always", "constant", "permanent", "passive", "infinite", "no limit")


def declare(checker: Checker, owner: Kind, node: Node | None) -> int | None:
    """The index of the limit that `uses:` states."""
    if not isinstance(node, Scalar) or not node.text:
        return None
    if node.text == "unlimited":
        return UNLIMITED
    if node.text.lower().replace("-", " ") in _NO_LIMIT and node.text not in owner.fields:
        checker.report("bad-value", f'"{node.text}" is not a limit of use', node.place, 'write "unlimited"')
        return UNLIMITED
    index, limits = len(checker.rules.limits), checker.rules.limits
    limits.append(UseLimit(node.text, c.Const(1)))

    def define() -> None:
        scope = Scope(checker, owner)
        if parsed := scope.parse(node, parser.uses):
            with scope.reading('"uses"'):
                amount, measure, length = _limit(scope, parsed)
            timed = amount.type == t.DURATION
            limits[index] = UseLimit(node.text, scope.formula(("limit", index), amount), timed, measure, length)

    checker.later(("limit", index), define)
    checker.link(("left",), ("limit", index), node.place)
    return index


def _limit(scope: Scope, uses: n.Uses) -> tuple[c.Expr, str, Number]:
    rules = scope.rules
    word = uses.amount.word if isinstance(uses.amount, n.Name) and names.is_plain(scope, uses.amount) else ""
    unit = "day" if word == "daily" else word.removesuffix("ly")
    if word.endswith("ly") and not uses.per and (unit in rules.units or unit in rules.periods):
        return c.Const(1), *_per(scope, n.Name(uses.amount.start, uses.amount.end, unit))
    amount = c.Const(_COUNTS[word], t.INT) if word in _COUNTS else expressions.value(scope, uses.amount)
    if amount.type != t.DURATION:
        amount = expressions.coerce(scope, amount, t.INT, uses.amount)
    return amount, *(_per(scope, uses.per) if uses.per else ("", 0))


def _per(scope: Scope, node: n.Expression) -> tuple[str, Number]:
    if isinstance(node, n.Name):
        node = n.Quantity(node.start, node.end, n.Literal(node.start, node.end, 1), node)
    if isinstance(node, n.Quantity) and not printed.singular(node.unit.word, scope.rules.units):
        measure, length = (
            f"end {holdings.period(scope, node.unit, or_unit=True)}",
            expressions.expect(scope, node.amount, t.INT),
        )
    else:
        measure, length = layout.CLOCK, expressions.expect(scope, node, t.DURATION)
    if isinstance(length, c.Const) and (length.type == t.UNKNOWN or length.value > 0):
        return measure, length.value or 0
    scope.fail("not-fixed", "the time until a use comes back must be fixed, and above zero", node, 'as in "per hour"')
    return measure, 0


def _limited(scope: Scope, node: n.Expression) -> tuple[c.Expr, t.Type]:
    """The owner and action (-1 for the shared limit) that a step means, and the type of its amounts."""
    subject, rules = expressions.value(scope, node), scope.rules
    word, owner = "", subject.type
    if owner == t.UNKNOWN:
        return subject, t.UNKNOWN
    if subject.type.kind in ("sheet", "holding"):
        subject = c.op("tuple", subject, c.Const(-1))
    elif isinstance(subject, c.Call) and subject.key[0] == "action value":
        _, owner, word = subject.key
    else:
        return expressions.coerce(scope, subject, t.ACTION, node), t.optional(t.INT)
    found = set()
    for kind in (rules.kinds[index] for index in rules.family(owner)):
        if not kind.entries and (not word or word in kind.actions):
            own = rules.actions[kind.actions[word]].limit if word else None
            found.add(kind.limit if own is None else own)
    limits = {index for index in found if index is not None and index != UNLIMITED}
    if not limits:
        return scope.fail("not-allowed", "this has no limit of use", node, 'give it "uses"'), t.UNKNOWN
    for index in limits:
        scope.checker.need(("limit", index))
    type = t.DURATION if all(rules.limits[index].timed for index in limits) else t.INT
    return subject, type if limits == found else t.optional(type)


def account(scope: Scope, node: n.Command) -> c.Expr:
    """`spend` and `refund`."""
    assert node.first
    place = scope.at(node)
    subject, type = _limited(scope, node.second or node.first)
    amount = expressions.expect(scope, node.first, type.required) if node.second else c.Const(1)
    if not node.second and type.required == t.DURATION:
        scope.fail("wrong-type", "this is a pool of time", node, f'write "{node.word} 1 minute of …"')
    scope.effect(CHANGES, place)
    return c.call((node.word,), subject, amount, place=place)


def _uses_left(use: Use) -> c.Expr:
    subject, type = _limited(use.scope, use.args[0])
    use.scope.depends(("left",), use.place)
    return c.call(("left",), subject, type=type)


def _can_grant(use: Use) -> c.Expr:
    entry, kind = holdings.entry_of(use.scope, use.args[0])
    if kind is None:
        return use.scope.give_up()
    use.scope.depends(("barred", kind.index), use.place)
    return c.is_none(c.call(("barred", kind.index), entry, use.expect(1, kind.holder), c.FALSE))


def _can_use(use: Use) -> c.Expr:
    scope, node = use.scope, use.args[0]
    key: c.Key
    if len(use.args) == 1:
        action = use.expect(0, t.ACTION)
        named = isinstance(action, c.Call) and action.key[0] == "action value"
        found = holdings.variants(scope, *action.key[1:]) if named and isinstance(action, c.Call) else None
        for key in [("why", routine.key[1]) for routine in found] if found else [("why",)]:
            scope.depends(key, use.place)
        scope.depends(("left",), use.place)
        return c.call(("available",), action, type=t.BOOL)
    if not isinstance(node, n.Attribute) or scope.words(node.subject) in scope.rules.catalogs:
        return scope.fail("wrong-type", "this is not an entry's action", node, "as in powers.claws.slash")
    entry, kind = holdings.entry_of(scope, node.subject)
    found = holdings.known_variants(scope, entry.type, node.name) if kind else []
    for key in (("left",), *(("why", routine.key[1]) for routine in found)):
        scope.depends(key, use.place)
    if not found:
        return scope.give_up()
    holding = holdings.usable(scope, entry, node.name.word, use.args[1], refusing=False, place=use.place)
    return c.negated(c.is_none(holding))


def _actions(use: Use) -> c.Expr:
    scope, sheet = use.scope, use.expect(0, t.SHEET)
    tag = use.expect(1, holdings.tags(scope)) if len(use.args) > 1 else c.Const("")
    if not isinstance(tag, c.Const):
        return scope.fail("not-fixed", "a tag must be written out", use.args[1], "as in actions(hero, fight)")
    scope.depends(("why", tag.value) if tag.value else ("why",), use.place)
    scope.depends(("left",), use.place)
    return c.call(("offered", tag.value), sheet, type=t.list_of(t.ACTION), place=use.place)


def _use(use: Use) -> c.Expr:
    action = use.expect(0, t.ACTION)
    use.scope.effect(CHANGES, use.place)
    return c.call(("use",), action, type=t.BOOL, place=use.place)


FUNCTIONS = {
    "uses_left": BuiltIn("uses_left(self) or uses_left(self.ACTION)", 1, 1, _uses_left),
    "can_grant": BuiltIn("can_grant(ENTRY, sheet)", 2, 2, _can_grant),
    "can_use": BuiltIn("can_use(ENTRY.ACTION, sheet) or can_use(action)", 1, 2, _can_use),
    "actions": BuiltIn("actions(sheet, TAG)", 1, 2, _actions),
    "use": BuiltIn("use(action)", 1, 1, _use),
}
