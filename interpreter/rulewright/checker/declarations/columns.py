"""The fixed values that entries give to their catalog's fields."""

from __future__ import annotations

from collections import defaultdict

from rulewright.checker.context import Checker, is_set
from rulewright.checker.expressions import scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.rules import Field, Kind
from rulewright.model.types import TypeKind
from rulewright.values.arithmetic import Number


def read(checker: Checker, catalog: Kind, node: Node, defaults: Node, entries: dict[str, Node]) -> None:
    scope, rows = Scope(checker), [(entry, entries[entry.about.id]) for entry in checker.rules.entries(catalog)]
    givers: defaultdict[str, list[tuple[Kind, Node]]] = defaultdict(list)
    for row in rows:
        for key, _ in row[1].pairs():
            givers[key.text].append(row)
    fallbacks: dict[str, object] = {}
    for word, field in catalog.fields.items():
        if field.role != "fixed" or field.type == t.UNKNOWN:
            continue
        declared = node.under("fields", word)
        low, high = (
            scalars.fixed(scope, bound, field.type.required, "a bound").value if bound else None
            for bound in (declared.get("min"), declared.get("max"))
        )
        field.low, field.high = (None if bound is None else c.Const(bound) for bound in (low, high))
        field.unique = is_set(declared, "unique")
        fallback = defaults.get(word) or declared.get("default")
        default = scalars.fixed(scope, fallback, field.type, f'"{word}"') if fallback else None
        field.fallback = default.value if default else None
        taken: dict[object, Node] = {}
        known: dict[str, c.Const] = {}
        owners: dict[object, str] = {}
        is_needed = field.type.kind is not TypeKind.OPTIONAL
        is_bounded = t.is_numeric(field.type.required) and (low, high) != (None, None)
        is_sound = field.fallback is not None and not (is_bounded and _is_outside(field.fallback, low, high))
        may_be_empty = not field.unique and (is_sound or (field.fallback is None and not is_needed))
        fallbacks[word] = field.fallback
        for entry, item in givers[word] if may_be_empty else rows:  # most cells of a wide catalog are empty
            if given := item.get(word):
                entry.given.add(word)
            value = _fixed(scope, given, field, known) if given else default
            if value is None and is_needed and f"entry at {item.place}" not in checker.incomplete and not item.broken:
                hint = f'add "{word}", or give the field a default'
                checker.report("missing-key", f'"{entry.about.id}" has no "{word}"', entry.about.place, hint)
            entry.values[word] = field.stated[entry.index] = result = value.value if value else None
            if result is None:
                if is_needed:
                    checker.facts.setdefault(fn.Column(field.tag), scope.facts).flawed = True
                continue
            if not (is_bounded or field.unique):
                continue
            where = given or Node(entry.about.place)
            if is_bounded and _is_outside(result, low, high):
                bounds = " and ".join(f"at {side} {b}" for side, b in (("least", low), ("most", high)) if b is not None)
                checker.report("out-of-range", f'"{word}" must be {bounds}', where.place, f"it is {result}")
            if field.unique:
                if result in taken:
                    inherited = taken[result] is where
                    summary = f'"{entry.about.id}" has the same "{word}" as "{owners[result]}"'
                    place = entry.about.place if inherited else where.place
                    checker.report("not-unique", summary, place, "give it one of its own", taken[result].place)
                taken.setdefault(result, where)
                owners.setdefault(result, entry.about.id)
    for entry, _ in rows:
        entry.values = fallbacks | entry.values


def _is_outside(value: Number, low: Number | None, high: Number | None) -> bool:
    return (low is not None and value < low) or (high is not None and value > high)


def _fixed(scope: Scope, node: Node, field: Field, known: dict[str, c.Const]) -> c.Const:
    """Reads an entry's fixed value. Long lists repeat their values, so `known` keeps each that had no problem.

    Where references are recorded, each must be read at its own place.
    """
    if isinstance(node, Scalar) and node.text in known and not scope.checker.symbols:
        return known[node.text]
    problems = len(scope.checker.problems)
    value = scalars.fixed(scope, node, field.type, f'an entry\'s "{field.about.id}"')
    if isinstance(node, Scalar) and value.value is not None and len(scope.checker.problems) == problems:
        known[node.text] = value
    return value
