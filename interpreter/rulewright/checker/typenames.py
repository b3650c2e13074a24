"""Reads declared types."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.base.problems import Place, suggest
from rulewright.checker import tasks
from rulewright.checker.context import Checker
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Mapping, Node, Scalar
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

_ELSEWHERE = {"string": "text", "str": "text", "integer": "int", "boolean": "bool", "float": "number"}
_ELSEWHERE |= dict.fromkeys(("mapping", "dict", "dictionary"), "mapping of KEY to VALUE")
_KEYS = (
    *(TypeKind.INT, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.BOOL, TypeKind.CELL),
    *(TypeKind.ENTRY, TypeKind.SHEET, TypeKind.HOLDING, TypeKind.UNKNOWN),
)


def declared(checker: Checker, node: Node | None) -> t.Type:
    """The type in `x: TYPE`, or in `x: {type: TYPE}`."""
    if isinstance(node, Mapping):
        node = node.get("type")
    if not isinstance(node, Scalar):
        return t.UNKNOWN
    if known := t.BUILT_IN.get(node.text):
        _refer(checker, node.text, node.place)
        return named(checker, node.text) or known
    scope = Scope(checker)
    parsed = scope.parse(node, parser.type_name)
    return resolve(scope, parsed) if parsed else t.UNKNOWN


def resolve(scope: Scope, node: n.TypeName, is_optional: bool = False) -> t.Type:
    if node.form in ("choice", "order"):
        for word in node.words:
            scope.checker.define(Sort.MEMBER, word.word, scope.at(word))
        return remember_members(scope.rules, (word.word for word in node.words), node.form == "order")
    if node.inner is None:
        return _by_name(scope, node)
    if node.key:
        return t.mapping_of(as_key(scope, resolve(scope, node.key), scope.at(node.key)), resolve(scope, node.inner))
    container = node.words[0].word if node.words else "optional"
    inner = resolve(scope, node.inner, container == "optional")
    if container == "optional":
        return t.optional(inner)
    if container in ("list", "map"):
        return t.Type(TypeKind(container), (), inner)
    if inner.kind is TypeKind.ENTRY and container in ("holding", "entry"):
        return t.Type(TypeKind(container), inner.path)
    if inner.kind is TypeKind.SHEET and container == "roster":
        if words := [word for word, (_, type) in scope.rules.roster.items() if t.fits(type, inner)]:
            return t.choice(words)
        if is_optional:  # a pack may add some. Until then the choice has no members, and remembers its kind of sheet
            return t.Type(TypeKind.CHOICE, (), inner)
        return scope.fail("unknown-type", f"the roster has no {inner}", node, 'add one under "roster"').type
    if inner != t.UNKNOWN:
        hint = 'write "list of TYPE", "mapping of KEY to VALUE", "holding of CATALOG" or "roster of SHEET"'
        scope.fail("unknown-type", f'"{scope.words(node)}" is not a type', node, hint)
    return t.UNKNOWN


def as_key(scope: Scope, type: t.Type, place: Place) -> t.Type:
    """The type, if a mapping's keys can be of it."""
    if type.kind in _KEYS:
        return type
    hint = "a key is a whole number, text, a choice, an entry, a sheet, a holding, a cell, or true or false"
    return scope.fail("wrong-type", f'the keys of a mapping cannot be of the type "{type}"', place, hint).type


def named(checker: Checker, word: str) -> t.Type | None:
    rules = checker.rules
    checker.need(tasks.NamedType(word))
    if word in rules.types:
        return rules.types[word]
    if word in rules.sheets:
        return rules.sheets[word].type
    if word in rules.catalogs:
        return t.Type(TypeKind.ENTRY, (word,))
    for section in ("events", "tables"):
        if (section, word) in rules.records:
            return t.Type(TypeKind.RECORD, (section, word))
    return t.BUILT_IN.get(word)


def _refer(checker: Checker, word: str, place: Place) -> None:
    """Records a use of a type's name, as a reference to the declaration that `named` would find."""
    rules = checker.rules
    sections = ((Sort.TYPE, rules.types), (Sort.SHEET, rules.sheets), (Sort.CATALOG, rules.catalogs))
    otherwise = Sort.EVENT if ("events", word) in rules.records else Sort.TABLE
    checker.refer(place, (next((sort for sort, known in sections if word in known), otherwise), word))


def remember_members(rules: Rules, words: Iterable[str], is_ordered: bool = False) -> t.Type:
    """Makes a choice, whose members can then stand bare anywhere."""
    choice = t.choice(words)
    if is_ordered and choice.path not in rules.orders:
        rules.orders.append(choice.path)
    for word in choice.path:
        alone = t.choice([word])
        rules.members[word] = choice if rules.members.get(word, choice) == choice else alone
    return choice


def _by_name(scope: Scope, node: n.TypeName) -> t.Type:
    rules, first = scope.rules, node.words[0]
    found = named(scope.checker, first.word)
    _refer(scope.checker, first.word, scope.at(first))
    if found is None and tasks.NamedType(first.word) in scope.checker.busy:
        scope.fail("cycle", f'the type "{first.word}" is defined by itself', first, "say what it stands for")
    elif found is None and not scope.checker.lacks_a_section:
        known = [*rules.types, *rules.sheets, *rules.catalogs, *t.BUILT_IN]
        hint = suggest(first.word, known)
        if first.word in ("list", "map") or first.word in _ELSEWHERE:
            hint = f'write "{_ELSEWHERE.get(first.word, first.word + " of TYPE")}"'
        if first.word == "map":
            hint += ' for a battle map, or "mapping of KEY to VALUE" for a value by each key'
        scope.fail("unknown-type", f'there is no type "{first.word}"', first, hint, unknown=first.word)
    if found is None or len(node.words) == 1:
        return found or t.UNKNOWN
    entry = node.words[1]
    entries = rules.catalogs[first.word].entries if first.word in rules.catalogs else {}
    if entry.word in entries:
        scope.refer(entry, rules.kinds[entries[entry.word]].about.place)
        return t.Type(TypeKind.ENTRY, (first.word, entry.word))
    scope.fail(
        "unknown-entry",
        f'"{first.word}" has no entry "{entry.word}"',
        entry,
        suggest(entry.word, entries),
        unknown=entry.word,
    )
    return t.UNKNOWN


def widened(scope: Scope, type: t.Type) -> t.Type:
    """The type for a name that starts as one member or entry: the whole choice or catalog, so that it can change."""
    if type.kind is TypeKind.CHOICE and len(type.path) == 1:
        return scope.rules.members.get(type.path[0], type)
    return t.Type(TypeKind.ENTRY, type.path[:1]) if type.kind is TypeKind.ENTRY else type
