"""Named types and events: choices, and records with their fields."""

from __future__ import annotations

from functools import partial

from rulewright.checker import tasks, typenames
from rulewright.checker.context import Checker, about, is_set
from rulewright.checker.expressions import scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.rules import About, Param, Record
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

BUILT_IN = "built-in"


def name_types(checker: Checker, tree: Node) -> None:
    """Makes every type's name known, before any declaration is read."""
    rules = checker.rules
    for name, node in checker.section(tree, "types"):
        if node.get("fields"):
            rules.types[name.text] = t.Type(TypeKind.RECORD, ("types", name.text))
            rules.records["types", name.text] = Record(about(name, node), {})
            if unused := node.get("ordered"):
                checker.report("not-allowed", '"ordered" is for a choice', unused.place, "remove it")
        else:
            checker.later(tasks.NamedType(name.text), partial(_alias, checker, name, node))
    for section, key in (("events", ""), ("tables", "columns")):
        for name, node in tree.under(section).pairs():
            if not key or node.get(key):
                rules.records[section, name.text] = Record(about(name, node), {})


def declare(checker: Checker, tree: Node) -> None:
    for section in ("types", "events"):
        for name, node in checker.section(tree, section):
            checker.need(tasks.NamedType(name.text))
            if (section, name.text) in checker.rules.records:
                fill(checker, (section, name.text), node, "fields")
    period = typenames.remember_members(checker.rules, checker.rules.periods)
    for names, fields in (
        (("gained", "lost"), {"sheet": t.SHEET, "holding": t.HOLDING}),
        (("started", "ended"), {"sheet": t.optional(t.SHEET), "period": period}),
        (("using",), {"sheet": t.SHEET, "action": t.ACTION, "cancelled": t.BOOL}),
    ):
        for word in names:
            params = {field: Param(About(field), type) for field, type in fields.items()}
            checker.rules.records[BUILT_IN, word] = Record(About(word), params)


def narrow_holders(checker: Checker) -> None:
    """Narrows the `sheet` of the events `gained` and `lost` to the kinds that can hold some catalog's entries."""
    holder = t.NEVER
    for catalog in checker.rules.catalogs.values():
        holder = t.join(holder, catalog.holder) or t.SHEET
    for word in ("gained", "lost") if holder != t.NEVER else ():
        checker.rules.records[BUILT_IN, word].fields["sheet"] = Param(About("sheet"), holder)


def fill(checker: Checker, path: tuple[str, str], node: Node, key: str) -> t.Type:
    fields = checker.rules.records[path].fields
    fields.update(params(checker, node, key, path[1]))
    for word, param in fields.items():
        if not param.required:
            give_default(checker, path, word, node.under(key, word).get("default"), fields)
        for bound in ("min", "max", "order", "unique", "resets"):
            if unused := node.under(key, word).get(bound):
                checker.report("not-allowed", f'"{bound}" does nothing here', unused.place, "remove it")
    return t.Type(TypeKind.RECORD, path)


def give_default(
    checker: Checker, path: tuple[str, ...], word: str, node: Node | None, fields: dict[str, Param]
) -> None:
    function = fn.Default(path, word)
    checker.later(function, partial(_default, checker, function, node, fields))


def params(checker: Checker, node: Node, key: str, owner: str) -> dict[str, Param]:
    return {
        name.text: Param(
            about(name, item),
            typenames.declared(checker, item),
            required=item.get("default") is None,
            is_several=item.get("count") is not None,
            is_ordered=item.get("count") is None or item.word("ordered") == "true",
        )
        for name, item in checker.section(node, key, owner)
    }


def _alias(checker: Checker, name: Scalar, node: Node) -> None:
    checker.define(Sort.TYPE, name.text, name.place)
    listed = node.get("members") or node
    words, is_ordered = listed.words(), is_set(node, "ordered")
    if isinstance(listed, Scalar):
        type = checker.rules.types[name.text] = typenames.declared(checker, listed)
        if is_ordered and type.kind is TypeKind.CHOICE:
            typenames.remember_members(checker.rules, type.path, is_ordered)
    else:
        type = typenames.remember_members(checker.rules, words, is_ordered) if words else t.UNKNOWN
        checker.rules.types[name.text] = type
        for item in listed.items():
            if isinstance(item, Scalar):
                checker.define(Sort.MEMBER, item.text, item.place)
        if not words and not listed.broken:
            checker.report("missing-key", f'"{name.text}" has no members or fields', name.place, "list some")


def _default(checker: Checker, key: fn.Default, node: Node | None, fields: dict[str, Param]) -> None:
    """Defines the default of a record's field, which can read the fields before it."""
    scope, word = Scope(checker), key.name
    earlier = [scope.declare(name, fields[name].type) for name in list(fields)[: list(fields).index(word)]]
    for local, field in zip(earlier, fields.values(), strict=False):
        checker.define(Sort.FIELD, field.about.id, field.about.place, local.name)
    scope.define(key, earlier, [c.Return(scalars.read(scope, node, fields[word].type))])
