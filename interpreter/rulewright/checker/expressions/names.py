"""What a bare name means: a local, then the sheet's own field, the ruleset's things, and the built-in ones."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.base.problems import suggest
from rulewright.checker.expressions import grants, lists, lookups, members, ready_made
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import layout, printed
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Kind
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

_OTHER_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false", "null": "none", "nil": "none"}
_OWNERS = (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ENTRY)
_ELSEWHERE = {
    "self": '"self" is known only inside a sheet or an entry',
    "holder": '"holder" is known only inside a sheet or an entry',
    "event": '"event" is known only in a trigger with "when", and in a reaction\'s "if", "worth" and steps',
    "it": '"it" is each item after "where" or "by", as in "foes where it.standing"; after "for x in", write "x"',
    "options": 'name one, as in "options.brutal"',
    "roster": 'add a sheet under "roster"',
    "world": 'declare a sheet called "world"',
}


def resolve(scope: Scope, node: n.Name, want: t.Type | None) -> c.Expr:
    word, rules = node.word, scope.rules
    member = _expected(scope, word, want)
    own = scope.owner.fields.get(word) if scope.owner and scope.owner.type.kind is TypeKind.SHEET else None
    local = scope.names.get(word)
    if local and not (member and not _could_be(local.type, member.type)):
        if isinstance(local, c.Local):
            scope.refer(node, local.name)
        return local
    if own and not local and not (member and not _could_be(own.type, member.type)):
        scope.refer(node, own.about.place)
        return members.read(scope, scope.names["self"], own, scope.at(node))
    if member:
        return _member(scope, node, member)
    if word in rules.catalogs:
        scope.refer(node, (Sort.CATALOG, word))
        _warn_if_held(scope, node)
        return entries(rules.catalogs[word])
    if word in rules.tables:
        scope.refer(node, (Sort.TABLE, word))
        return lookups.all_rows(scope, rules.tables[word], scope.at(node))
    if word in rules.roster:
        scope.refer(node, (Sort.ROSTER, word))
        return ready_made.named(scope, word, scope.at(node))
    if word in rules.maps and want and want.kind is TypeKind.MAP:
        scope.refer(node, (Sort.MAP, word))
        return c.Const(word, t.Type(TypeKind.MAP, (), rules.maps[word].gives))
    if word == "roster" and rules.roster:
        sheets = [ready_made.named(scope, name, scope.at(node)) for name in rules.roster]
        return lists.literal(scope, sheets, [scope.at(node)] * len(sheets), None)
    if word in rules.types and rules.types[word].kind is TypeKind.CHOICE and word not in rules.members:
        scope.refer(node, (Sort.TYPE, word))
        return c.Const(rules.types[word].path, t.list_of(rules.types[word]))
    if word == "world" and word in rules.sheets:
        scope.refer(node, (Sort.SHEET, word))
        return c.Const(layout.WORLD, rules.sheets[word].type)
    if word in rules.members:
        return _member(scope, node, c.Const(word, t.choice([word])))
    if word == "now":
        scope.checker.reads_clock = True
        return c.op(ops.LOAD, c.Const(layout.ENGINE), c.Const(layout.NOW), c.Const("now"), type=t.DURATION)
    return _unknown(scope, node, want)


def _member(scope: Scope, node: n.Name, member: c.Const) -> c.Const:
    """Records a use of a bare member or entry."""
    if member.type.kind is TypeKind.ENTRY:
        scope.refer(node, scope.rules.kinds[member.value].about.place)
    elif symbols := scope.checker.symbols:
        symbols.refer_to_member(scope.at_word(node), node.word)
    return member


def refer_if_quoted(scope: Scope, node: n.Expression, type: t.Type | None) -> None:
    """Records a use of a member that is written in quotes."""
    if (symbols := scope.checker.symbols) and isinstance(node, n.String) and type:
        inside = node._replace(start=node.start + 1, end=node.end - 1)
        if type.required.kind is TypeKind.CHOICE and scope.words(inside) in type.required.path:
            symbols.refer_to_member(scope.at(inside), scope.words(inside))


def is_plain(scope: Scope, node: n.Expression) -> bool:
    """Whether it is a bare word that no local or field has taken."""
    if not isinstance(node, n.Name) or node.word in scope.names:
        return False
    return not (scope.owner and scope.owner.type.kind is TypeKind.SHEET and node.word in scope.owner.fields)


def none_as_member(node: n.Expression, type: t.Type) -> n.Expression:
    """Rewrites `none` as the member of that name, where `type` is a choice that has one and is not optional."""
    match node:
        case n.Literal(value=None) if type.kind is TypeKind.CHOICE and "none" in type.path:
            return n.Name(node.start, node.end, "none")
        case n.Conditional():
            return node._replace(then=none_as_member(node.then, type), otherwise=none_as_member(node.otherwise, type))
        case n.List() if type.kind is TypeKind.LIST:
            return node._replace(items=tuple(none_as_member(item, type.inner) for item in node.items))
    return node


def is_roster(scope: Scope, node: n.Expression) -> bool:
    return is_plain(scope, node) and scope.words(node) == "roster" and "roster" not in scope.rules.catalogs


def entry(kind: Kind) -> c.Const:
    return c.Const(kind.index, t.Type(TypeKind.ENTRY, kind.type.path))


def entries(catalog: Kind) -> c.Const:
    return c.Const(tuple(catalog.entries.values()), t.list_of(t.Type(TypeKind.ENTRY, catalog.type.path)))


def _warn_if_held(scope: Scope, node: n.Name) -> None:
    """Warns of a bare catalog name in a sheet's rule: it reads like the sheet's holdings, but means every entry."""
    word, owner = node.word, scope.owner
    if owner and owner.type.kind is TypeKind.SHEET and grants.can_hold(owner.type, scope.rules.catalogs[word]):
        summary = f'"{word}" is every entry of the catalog, held or not'
        hint = f'write "self.{word}" for those that are held, or "catalogs.{word}" for all'
        scope.checker.warn("whole-catalog", summary, scope.at(node), hint)


def meant(scope: Scope, *types: t.Type) -> str:
    """A hint for a bare word that was read as a member of a choice, but is also a period or some sheet's field."""
    for word in (type.path[0] for type in types if type.kind is TypeKind.CHOICE and len(type.path) == 1):
        if word in scope.rules.periods:
            return f'a period has no length: write "1 per {word}", "for 1 {word}" or "when: started {word}"'
        if hint := _whose(scope, word):
            return hint
    return ""


def written(member: str) -> str:
    """A member of a choice, as an expression has to spell it."""
    return member if member.isidentifier() else f'"{member}"'


def respelled(words: str, members: Iterable[str]) -> str:
    """A hint for a member that is written with an underscore for a space, or a space for an underscore."""
    for member in members:
        if member.replace("_", " ") == words.replace("_", " "):
            how = "with underscores" if member.isidentifier() else "in double quotes"
            return f"in an expression, write it {how}: {written(member)}"
    return ""


def whose_action(scope: Scope, word: str) -> str:
    """A hint for a sheet's action that is named without its sheet."""
    having = [kind.type for kind in scope.rules.sheets.values() if word in kind.actions]
    return f'it is an action: say whose, as in "{_one_of(scope, having)}.{word}(…)"' if having else ""


def _one_of(scope: Scope, kinds: list[t.Type]) -> str:
    anyone = "world" if any(kind.path[-1] == "world" for kind in kinds) else "hero"
    return next((name for name, value in scope.names.items() if value.type in kinds), anyone)


def _whose(scope: Scope, word: str) -> str:
    own = scope.names.get("self")
    kind = scope.rules.kind_of(own.type) if own and own.type.kind in _OWNERS else None
    if kind and word in kind.fields:
        return f'write "self.{word}"'
    each = scope.names.get("it")
    if each and each.type.kind in _OWNERS and (of := scope.rules.kind_of(each.type)) and word in of.fields:
        return f'write "it.{word}"'
    having = [kind.type for kind in scope.rules.sheets.values() if word in kind.fields]
    return f'say whose, as in "{_one_of(scope, having)}.{word}"' if having else ""


def who_holds(catalog: str, entry: str) -> str:
    """The hint for an entry that is given where a holding is needed."""
    return f'say who holds it, as in "hero.{catalog}.{entry}"'


def _expected(scope: Scope, word: str, want: t.Type | None) -> c.Const | None:
    if want and want.kind is TypeKind.CHOICE and word in want.path:
        return c.Const(word, t.choice([word]))
    if want and want.kind is TypeKind.ENTRY and want.path:
        index = scope.rules.catalogs[want.path[0]].entries.get(word)
        return None if index is None else entry(scope.rules.kinds[index])
    return None


def _could_be(given: t.Type, member: t.Type) -> bool:
    return given.required.kind in (
        (TypeKind.CHOICE, TypeKind.TEXT) if member.kind is TypeKind.CHOICE else (TypeKind.ENTRY, TypeKind.HOLDING)
    )


def _unknown(scope: Scope, node: n.Name, want: t.Type | None) -> c.Expr:
    word, rules = node.word, scope.rules
    if scope.checker.lacks_a_section or (scope.owner and scope.owner.about.id in scope.checker.incomplete):
        return scope.give_up()
    known = [*scope.names, *scope.checker.unlisted, *rules.catalogs, *rules.tables, *rules.roster, *rules.members]
    hint = _ELSEWHERE.get(word, "")
    if want and want.kind is TypeKind.CHOICE and not hint:
        hint = respelled(word, want.path) or suggest(word, [*want.path, *scope.names], f"choose from {want}")
        return scope.fail("unknown-member", f'"{word}" is not one of {want}', node, hint, unknown=word)
    if want and want.kind is TypeKind.ENTRY and want.path:
        known += rules.catalogs[want.path[0]].entries
    holders = [name for name, catalog in rules.catalogs.items() if word in catalog.entries]
    spelling = _OTHER_SPELLINGS.get(word.lower(), word.lower())
    if word in scope.unchosen:
        hint = 'a parameter is not chosen yet here: narrow its "from", or test it with a "require" step'
    elif handle := scope.checker.handle_of(word):
        hint = f'in a step, that sheet is "{handle}"; or give it this name, with "let {word} = {handle}"'
    elif word in rules.procedures:
        hint = f'call it with brackets: "{word}(…)"'
    elif scope.owner and word in scope.owner.fields:
        hint = f'write "self.{word}"'
    elif holders and want and want.required.kind is TypeKind.HOLDING:
        hint = who_holds(holders[0], word)
    elif word in rules.options or holders:
        hint = f'write "{holders[0] if holders else "options"}.{word}"'
    elif word in rules.maps:
        hint = f'write "maps.{word}"'
    elif spelling in ("true", "false", "none"):
        hint = f'write "{spelling}"'
    elif printed.singular(word, rules.units):
        hint = f'give it a number, as in "1 {word}"'
    elif scope.owner and scope.owner.type.kind is TypeKind.SHEET:
        known += scope.owner.fields
    hint = hint or respelled(word, rules.members)
    general = _whose(scope, word) or whose_action(scope, word)
    general = general or 'make it first with "let", or put it in double quotes if it is text'
    if want == t.DURATION:
        known = [name for name in known if name not in rules.members]
        general = _whose(scope, word) or f'give a length of time, as in "2 {printed.plural([*rules.units, "hour"][0])}"'
    return scope.fail(
        "unknown-name", f'nothing is called "{word}"', node, hint or suggest(word, known, general), unknown=word
    )
