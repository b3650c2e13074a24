"""Catalogs and their entries. What entries take unchanged from the defaults is checked once, and shared."""

from __future__ import annotations

import re
from functools import partial

from rulewright.base import limits
from rulewright.base.problems import Place, suggest
from rulewright.checker import tasks, typenames
from rulewright.checker.context import ABOUT_KEYS, Checker, about
from rulewright.checker.declarations import behaviour, columns, fields, naming, only_if, requirements, summaries
from rulewright.frontend.packs.merge import overlay, repeated_keys, superseded
from rulewright.frontend.source.schema import conform
from rulewright.frontend.source.tree import Mapping, Node, Scalar
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.rules import Kind, Rules, Verification
from rulewright.model.symbols import Sort
from rulewright.model.types import TypeKind

_STRUCTURE = ("based_on", "state", "requires", "stack", "modifies", "actions", "triggers", "uses")
_DESCRIBING = (*ABOUT_KEYS, "shown")
_WORKED_OUT = ("derived", "display")
_ENTRY_KEYS = (*_STRUCTURE, *_DESCRIBING, *_WORKED_OUT, naming.KEY)
_RESERVED = (*_STRUCTURE, "origin", "secret", "shown", "patch", "replace", "remove")


def name_catalogs(checker: Checker, tree: Node) -> list[tuple[Kind, Node]]:
    rules, declared = checker.rules, []
    for name, node in checker.section(tree, "catalogs"):
        catalog = rules.catalogs[name.text] = Kind(
            len(rules.kinds), about(name, node), t.Type(TypeKind.HOLDING, (name.text,))
        )
        rules.kinds.append(catalog)
        if node.broken:
            checker.incomplete.add(name.text)
        for word, item in checker.section(node, "entries", name.text):
            entry = Kind(len(rules.kinds), about(word, item), t.Type(TypeKind.HOLDING, (name.text, word.text)))
            catalog.entries[word.text] = entry.index
            catalog.family.append(entry.index)
            rules.kinds.append(entry)
        declared.append((catalog, node))
    return declared


def declare(checker: Checker, catalog: Kind, node: Node) -> None:
    held_by = node.get("held_by")
    catalog.holder = typenames.declared(checker, held_by) if held_by else t.SHEET
    if held_by and catalog.holder.kind not in (TypeKind.SHEET, TypeKind.UNKNOWN):
        hint = suggest(node.word("held_by"), checker.rules.sheets)
        checker.report("wrong-type", "only a sheet can hold entries", held_by.place, hint)
        catalog.holder = t.UNKNOWN
    fields.declare(checker, catalog, node, "fields", "fixed")
    for word, field in catalog.fields.items():
        if word in _RESERVED:
            checker.report("name-taken", f'every entry has a "{word}" already', field.about.place, "rename the field")
        for item in node.under("fields", word, "resets").items():
            fixed_field(checker, catalog, item)
    fields.declare(checker, catalog, node, "state", "stored")
    defaults = node.get("defaults") or Mapping({}, node.place)
    _vet_keys(checker, catalog, defaults)
    fields.declare(checker, catalog, defaults, "state", "stored")
    _declare_worked_out(checker, catalog, node)
    _declare_worked_out(checker, catalog, _worked_out(checker, catalog, defaults))
    behaviour.declare(checker, catalog, defaults)
    naming.declare(checker, catalog, node.get(naming.KEY))
    named_by = naming.stated(catalog, defaults) or node.get(naming.KEY)
    written = {name.text: item for name, item in node.under("entries").pairs() if name.text in catalog.entries}
    merged = {word: _based(checker, node, written, word, ()) for word in written}
    shared_limits: dict[str, int | None] = {}
    for entry in checker.rules.entries(catalog):
        _vet_keys(checker, catalog, written[entry.about.id])
        if checker.symbols:
            _refer_to_base(checker, catalog, written[entry.about.id].get("based_on"))
            checker.symbols.repeat(repeated_keys(written[entry.about.id], merged[entry.about.id]))
        _declare_entry(checker, catalog, entry, merged[entry.about.id], defaults, shared_limits)
        naming.declare(checker, entry, naming.stated(catalog, merged[entry.about.id]) or named_by)

    def settle_entries() -> None:
        columns.read(checker, catalog, node, defaults, merged)
        only_if.settle(checker, catalog, written)
        for entry in checker.rules.entries(catalog):
            naming.vet(checker, entry)

    checker.later(tasks.Values(catalog.index), settle_entries)
    if effects := node.get("effects"):
        catalog.effect_fields = tuple(filter(None, (fixed_field(checker, catalog, item) for item in effects.items())))
    summaries.declare(checker, catalog, node)
    for number, check in enumerate(node.under("checks").items()):
        key = fn.CatalogCheck(catalog.index, number)
        checker.later(key, partial(requirements.define_check, checker, catalog, check, key))
        severity = check.word("severity", "error")
        blamed = fixed_field(checker, catalog, check.get("at"), "uses")
        if entries := tuple(catalog.entries.values()):
            place_of = partial(_place_of, checker.rules, written, blamed)
            verification = Verification(key, entries, "catalog-check", severity, check.place, blamed, place_of)
            checker.verifications.append(verification)


def _worked_out(checker: Checker, catalog: Kind, node: Node) -> Node:
    """An entry's `derived` and `display`. Either may be a field of the catalog, so the schema pass has let them by."""
    stated = {key.text: (key, value) for key, value in node.pairs() if key.text in _WORKED_OUT}
    own = Mapping({word: pair for word, pair in stated.items() if word not in catalog.fields}, node.place)
    if not own.entries:
        return own
    repaired, problems = conform(own, "catalogs.json#/$defs/worked_out")
    checker.problems.update(dict.fromkeys(problems))
    return repaired


def _declare_worked_out(checker: Checker, kind: Kind, node: Node) -> None:
    fields.declare(checker, kind, node, "derived", "derived")
    if display := node.get("display"):
        checker.holding_displays.setdefault(kind.index, []).append(display)


def _place_of(rules: Rules, written: dict[str, Node], word: str, index: int) -> Place:
    """Where an entry gives a field, or else where it is named."""
    entry = rules.kinds[index].about
    return (written[entry.id].get(word) or entry).place


def fixed_field(checker: Checker, catalog: Kind, node: Node | None, *others: str) -> str:
    """The fixed field that `effects`, `like`, a check's `at` or a field's `resets` names, or else nothing."""
    if not isinstance(node, Scalar):
        return ""
    known = [*(word for word, field in catalog.fields.items() if field.role == "fixed"), *others]
    if node.text not in known:
        if catalog.about.id not in checker.incomplete:
            summary = f'"{node.text}" is not one of the "fields" of "{catalog.about.id}"'
            checker.report("unknown-field", summary, node.place, suggest(node.text, known), unknown=node.text)
        return ""
    if field := catalog.fields.get(node.text):
        checker.refer(node.place, field.about.place)
    return node.text


def _vet_keys(checker: Checker, catalog: Kind, node: Node) -> None:
    for key, _ in node.pairs():
        if field := catalog.fields.get(key.text):
            checker.refer(key.place, field.about.place)
        if field and field.role == "stored" and key.text not in ABOUT_KEYS:
            hint = 'give it when granting, or make it one of the "fields"'
            checker.report("unknown-key", f'"{key.text}" is a holding\'s state', key.place, hint, unknown=key.text)
        elif field and field.role == "derived" and key.text not in _ENTRY_KEYS:
            hint = 'leave it out, or make it one of the "fields"'
            checker.report("unknown-key", f'"{key.text}" is derived from other values', key.place, hint)
        elif not field and key.text not in _ENTRY_KEYS and catalog.about.id not in checker.incomplete:
            hint = suggest(key.text, [*catalog.fields, *_ENTRY_KEYS])
            checker.report(
                "unknown-key",
                f'an entry of "{catalog.about.id}" has no "{key.text}"',
                key.place,
                hint,
                unknown=key.text,
            )
            checker.incomplete.add(f"entry at {node.place}")


def _refer_to_base(checker: Checker, catalog: Kind, base: Node | None) -> None:
    parts = list(base.split(".")) if isinstance(base, Scalar) else []
    for word, place in parts[:-1]:
        checker.refer(place, (Sort.CATALOG, word))
    for word, place in parts[-1:]:
        if word in catalog.entries:
            checker.refer(place, checker.rules.kinds[catalog.entries[word]].about.place)


def _based(checker: Checker, catalog: Node, written: dict[str, Node], word: str, waiting: tuple[str, ...]) -> Node:
    node = written[word]
    base = node.get("based_on")
    if not isinstance(base, Scalar):
        return node
    other = base.text.rpartition(".")[2]
    if other not in written:
        checker.report(
            "unknown-entry", f'there is no entry "{base.text}"', base.place, suggest(other, written), unknown=other
        )
    elif other in (*waiting, word):
        loop = (*waiting, word)[(*waiting, word).index(other) :]
        if other == min(loop):
            summary = f"entries are based on one another: {', '.join((*loop, other))}"
            checker.report("cycle", summary, base.place, "remove one link")
    elif len(waiting) >= limits.NESTING.most:
        checker.problems[limits.NESTING.fault().at(base.place)] = None
    else:
        original = _based(checker, catalog, written, other, (*waiting, word))
        return overlay(superseded(original, node, catalog), node)
    checker.incomplete.add(f"entry at {node.place}")
    return node


def _declare_entry(
    checker: Checker, catalog: Kind, entry: Kind, node: Node, defaults: Node, shared_limits: dict[str, int | None]
) -> None:
    entry.holder, entry.fields, entry.actions = catalog.holder, catalog.fields, catalog.actions
    entry.triggers, entry.modifiers, entry.limit = catalog.triggers, catalog.modifiers, catalog.limit
    entry.requires, entry.stack = catalog.requires, catalog.stack
    entry.about = about(Scalar(entry.about.id, entry.about.place), _described(node, defaults))._replace(
        name=entry.about.name
    )
    _warn_of_lost_defaults(checker, catalog, node, defaults)
    worked_out = _worked_out(checker, catalog, node)
    if node.get("state") or worked_out.get("derived"):
        entry.fields = dict(catalog.fields)
        fields.declare(checker, entry, node, "state", "stored")
    _declare_worked_out(checker, entry, worked_out)
    if node.get("actions"):
        entry.actions = dict(catalog.actions)
    behaviour.declare(checker, entry, node, defaults=defaults, shared_limits=shared_limits)
    if entry.requires:
        for index in (entry.index, catalog.index):
            checker.link(fn.Barred(index), entry.requires, entry.about.place)


def _warn_of_lost_defaults(checker: Checker, catalog: Kind, node: Node, defaults: Node) -> None:
    """Warns where an entry's own list replaces the default one, and only that made use of a field that it gives."""
    for key in ("modifies", "triggers"):
        own, replaced = node.get(key), defaults.get(key)
        if own and replaced:
            elsewhere = [value for name, value in defaults.pairs() if name.text != key]
            for word in sorted(_fields_read(replaced).difference(*map(_fields_read, (node, *elsewhere)))):
                if word in catalog.fields and (given := node.get(word)):
                    summary = f'"{word}" works through the default "{key}", which this entry replaces'
                    checker.warn("lost-default", summary, given.place, "repeat that part in its own list", own.place)


def _fields_read(node: Node) -> set[str]:
    if isinstance(node, Scalar):
        return set(re.findall(r"\bself\.(\w+)", node.text))
    inner = [value for _, value in node.pairs()] if isinstance(node, Mapping) or node.broken else node.items()
    return set().union(*map(_fields_read, inner))


def _described(node: Node, defaults: Node) -> Node:
    """The keys that describe an entry, such as `text` and `source`: its own, or else those in the defaults."""
    pairs = (*defaults.pairs(), *node.pairs())
    return Mapping({key.text: (key, value) for key, value in pairs if key.text in _DESCRIBING}, node.place)
