"""Granting and revoking entries, and calling the actions of holdings and sheets."""

from __future__ import annotations

from rulewright.check import calls, expressions, names
from rulewright.check.checker import CHANGES
from rulewright.check.scope import Scope
from rulewright.model import code as c
from rulewright.model import layout, printed
from rulewright.model import types as t
from rulewright.model.rules import Kind, Routine
from rulewright.problems import Place, suggest
from rulewright.syntax import nodes as n


def can_hold(sheet: t.Type, catalog: Kind) -> bool:
    return t.fits(sheet, catalog.holder) or t.fits(catalog.holder, sheet)


def entry_of(scope: Scope, node: n.Expression) -> tuple[c.Expr, Kind | None]:
    """An entry of a catalog that the checker can name, and its kind."""
    entry = expressions.expect(scope, node, t.ENTRY)
    kind = scope.rules.kind_of(entry.type) if entry.type.kind == "entry" else None
    if kind is None and entry.type != t.UNKNOWN:
        scope.fail("wrong-type", "this could be of any catalog", node, 'test it first with "is"')
    return entry, kind


def has(scope: Scope, sheet: c.Expr, node: n.Call) -> c.Expr:
    if len(node.arguments) != 1:
        return scope.fail("bad-arguments", '"has" takes one entry', node, "as in hero.has(powers.claws)")
    return c.op("has", sheet, expressions.expect(scope, node.arguments[0].value, t.ENTRY), type=t.BOOL)


def grant(scope: Scope, node: n.Grant) -> c.Expr:
    place, body = scope.at(node), list[c.Stmt]()
    target, arguments = with_state(scope, node.entry)
    entry, kind = entry_of(scope, target)
    if kind is None:
        expressions.value(scope, node.holder)
        return scope.give_up()
    entry = c.named(entry, body)
    title = f'"{".".join(kind.type.path)}"'
    state = calls.bind(scope, calls.stored_fields(kind), arguments, title, scope.at(node.entry), body, "field")
    state = {word: c.named(value, body) for word, value in state.items()}
    holder = expressions.expect(scope, node.holder, kind.holder)
    timer = _timer(scope, node.lasting) if node.lasting else c.NULL
    scope.effect(CHANGES, place)
    key = ("grant", kind.index, tuple(state))
    return calls.after(body, c.call(key, entry, holder, timer, *state.values(), type=kind.type, place=place))


def with_state(scope: Scope, node: n.Expression) -> tuple[n.Expression, calls.Arguments]:
    """Splits `statuses.drained(amount=5)`, but not a call that gives an entry, such as `pick(powers)`."""
    if isinstance(node, n.Call):
        callee = node.callee
        if isinstance(callee, n.Name):
            gives_entry = names.is_plain(scope, callee)
        else:
            listed = isinstance(callee, n.Attribute) and isinstance(callee.subject, n.Name)
            in_catalog = listed and scope.words(callee).partition(".")[0] in scope.rules.catalogs
            gives_entry = not in_catalog and not (node.arguments and all(name for name, _ in node.arguments))
        if not gives_entry:
            return callee, node.arguments
    return node, ()


def revoke(scope: Scope, node: n.Command) -> c.Expr:
    assert node.first
    place = scope.at(node)
    if node.second:
        entry = expressions.expect(scope, node.first, t.ENTRY)
        result = c.call(("revoke all",), entry, expressions.expect(scope, node.second, t.SHEET), place=place)
    else:
        holding = expressions.value(scope, node.first)
        if holding.type.kind == "entry":
            return scope.fail("wrong-type", "this does not say whose holding to end", node, 'add "from SHEET"')
        result = c.call(("revoke",), expressions.coerce(scope, holding, t.HOLDING, node.first), place=place)
    scope.effect(CHANGES, place)
    return result


def period(scope: Scope, node: n.Expression, or_unit: bool = False) -> str:
    word = scope.words(node)
    found = printed.singular(word, scope.rules.periods)
    if found is None and "clock" not in scope.checker.incomplete:
        known = [*scope.rules.periods, *(scope.rules.units if or_unit else ())]
        hint = suggest(word, known) or 'list it under "periods" in the "clock"'
        scope.fail("unknown-period", f'there is no period{" or unit of time" * or_unit} "{word}"', node, hint)
    return found or ""


def _timer(scope: Scope, lasting: n.Lasting) -> c.Expr:
    length, place = lasting.length, scope.at(lasting.length)
    count: c.Expr
    if lasting.until:
        measure, count = f"{lasting.until} {period(scope, length)}", c.Const(1)
    elif isinstance(length, n.Quantity) and printed.singular(length.unit.word, scope.rules.periods):
        measure, count = f"end {period(scope, length.unit)}", expressions.expect(scope, length.amount, t.INT)
    elif isinstance(length, n.Name) and names.is_plain(scope, length) and length.word in scope.rules.periods:
        return scope.fail("wrong-type", "this does not say how many", length, f'write "for 1 {length.word}"')
    else:
        if lasting.whose:
            scope.fail("not-allowed", "time is the same for everyone", lasting.whose, '"of" goes with a period')
        time = expressions.expect(scope, length, t.optional(t.DURATION))
        return c.op("timer", c.Const(layout.CLOCK), time, c.NULL, place=place)
    whose = expressions.expect(scope, lasting.whose, t.SHEET) if lasting.whose else c.NULL
    return c.op("timer", c.Const(measure), count, whose, place=place)


def tags(scope: Scope) -> t.Type:
    return t.choice(tag for action in scope.rules.actions for tag in action.tags)


def variants(scope: Scope, owner: t.Type, word: str) -> list[Routine]:
    """The actions of this name that a value of the type may turn out to have."""
    rules = scope.rules
    found = {rules.kinds[index].actions.get(word) for index in rules.family(owner)}
    return [rules.actions[index] for index in sorted(index for index in found if index is not None)]


def action_value(scope: Scope, owner: c.Expr, word: str, place: Place) -> c.Expr | None:
    if not variants(scope, owner.type, word):
        return None
    return c.call(("action value", owner.type, word), owner, type=t.ACTION, place=place)


def act(scope: Scope, subject: c.Expr, name: n.Name, arguments: calls.Arguments, place: Place) -> c.Expr:
    """`holding.slash(foe)`, or `powers.claws.slash(hero, foe)`."""
    word, body = name.word, list[c.Stmt]()
    found = known_variants(scope, subject.type, name)
    if not found:
        return scope.give_up()
    first = found[0]
    if first.reacts:
        return scope.fail("not-callable", f'"{word}" is a reaction', name, "it is offered when its event happens")
    shapes = {(tuple(p[1:] for p in r.params.values()), *r.params, calls.gives(scope, r, place)) for r in found}
    if len(shapes) > 1:
        summary = f'the actions called "{word}" differ in their parameters or results'
        return scope.fail("wrong-type", summary, name, 'test which it is with "is"', found[-1].about.place)
    if subject.type.kind == "entry":
        if not arguments or (arguments[0].name and arguments[0].name.word != "holder"):
            return scope.fail("missing-argument", f'"{word}" needs the sheet that uses it', place, "put that first")
        holding = usable(scope, c.named(subject, body), word, arguments[0].value, refusing=True, place=place)
        subject, arguments = c.named(holding, body), arguments[1:]
    else:
        subject = c.named(subject, body)
    values = calls.bind(scope, first.params, arguments, f'"{word}"', place, body)
    scope.effect(CHANGES, place)
    args = [values.get(param, c.MISSING) for param in first.params]
    gives = first.gives or t.UNKNOWN
    return calls.after(body, c.call(("act", subject.type, word), subject, *args, type=gives, place=place))


def known_variants(scope: Scope, owner: t.Type, name: n.Name) -> list[Routine]:
    found = variants(scope, owner, name.word)
    if not found and not scope.checker.incomplete.intersection(owner.path):
        kind = scope.rules.kind_of(owner)
        known = [*(kind.actions if kind else ()), *(["has"] if owner.kind == "sheet" else [])]
        hint = "it is a value: remove the brackets" if kind and name.word in kind.fields else suggest(name.word, known)
        scope.fail("unknown-action", f'{expressions.a(owner)} has no action "{name.word}"', name, hint)
    return found


def usable(scope: Scope, entry: c.Expr, word: str, sheet: n.Expression, refusing: bool, place: Place) -> c.Expr:
    """The sheet's holding of the entry that can take this action. If none can, its oldest, or else none."""
    kind, type = scope.rules.kind_of(entry.type), t.Type("holding", entry.type.path)
    holder = expressions.expect(scope, sheet, kind.holder if kind else t.SHEET)
    return c.call(("usable", type, word, refusing), entry, holder, type=type, place=place)
