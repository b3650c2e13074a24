"""Whether the dice that pick from a catalog still fit it, once packs have added and removed entries."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.base.problems import Problem, some_of
from rulewright.base.tally import Finding, tallied
from rulewright.checker.context import Checker
from rulewright.frontend.packs.changes import Packed
from rulewright.frontend.source.tree import Node, Scalar, Sequence
from rulewright.model.rules import Kind, Rules, Table
from rulewright.model.types import TypeKind

_LOOKUP = re.compile(r"(\w+)\( *(\w+) *= *([0-9]{0,4})[dD](?!666?\b)([0-9]{1,9}|%) *\)")
_BY_HAND = "it can still be given by hand; to have it rolled too"


def vet_tables(checker: Checker, catalog: Kind, added: list[Kind]) -> None:
    """Warns of an added entry that no table rolls, if the tables between them roll most of the catalog's others."""
    listing = {}
    for table in checker.rules.tables.values():
        if (table.roll or table.searchable) and _gives(checker.rules, table, catalog):
            words = {word for _, cells in table.rows for cell in cells for word in re.findall(r"\w+", cell)}
            listing[table.about.id] = words & catalog.entries.keys()
    listed = set().union(*listing.values())
    older = catalog.entries.keys() - {entry.about.id for entry in added}
    if 2 * len(listed & older) <= len(older):
        return
    tables = sorted(listing, key=lambda word: -len(listing[word]))
    hint = f"{_BY_HAND}, give it a row in {' or '.join(tables[:3])}, with a pack that patches the table"
    table_place, findings = checker.rules.tables[tables[0]].about.place, []
    for entry in added:
        if entry.about.id not in listed:
            summary = f'"{entry.about.label}" is in no table that rolls "{catalog.about.id}"'
            problem = Problem("never-rolled", summary, entry.about.place, hint, "warning", table_place)
            findings.append(Finding(problem, problem.file, likeness=problem.code))
    checker.problems.update(dict.fromkeys(tallied(findings)))


def _gives(rules: Rules, table: Table, catalog: Kind) -> bool:
    gives = table.gives.inner if table.overlaps or table.across else table.gives
    record = rules.records.get(gives.path) if gives.kind is TypeKind.RECORD else None
    types = [field.type.required for field in record.fields.values()] if record else [gives.required]
    return any(type.kind is TypeKind.ENTRY and type.path[:1] == catalog.type.path for type in types)


def vet_lookups(checker: Checker, tree: Packed, added: dict[str, list[Kind]]) -> None:
    """Warns where a throw such as `powers(number=1d100)` cannot reach an added entry, or can reach a removed one."""
    throws: dict[tuple[str, str], list[tuple[range, Scalar]]] = {}
    for scalar in (
        scalar for section in ("procedures", "tables", "sheets") for scalar in _scalars(tree.under(section))
    ):
        for word, field, count, sides in _LOOKUP.findall(scalar.text):
            reach = range(int(count or 1), int(count or 1) * int(sides.replace("%", "100")) + 1)
            throws.setdefault((word, field), []).append((reach, scalar))
    for (word, field), found in throws.items():
        if word not in added:
            continue
        rolled = found[0][1].place
        spans = some_of(dict.fromkeys(f"{reach.start}-{reach.stop - 1}" for reach, _ in found))
        for entry in added[word]:
            value = entry.values.get(field)
            if isinstance(value, int) and not any(value in reach for reach, _ in found):
                summary = f'"{entry.about.label}" is never rolled: its {field} is {value}, and the dice give {spans}'
                hint = f"{_BY_HAND}, write a pack that patches the rule to throw a larger die"
                checker.warn("never-rolled", summary, entry.about.place, hint, rolled)
        values = {entry.values.get(field) for entry in checker.rules.entries(checker.rules.catalogs[word])}
        for path, place in tree.changes.removed.items():
            old = tree.changes.game.under(*path[:2], "entries", path[-1]).word(field)
            is_gap = path[:2] == ("catalogs", word) and old.isdecimal() and int(old) not in values
            if is_gap and any(int(old) in reach for reach, _ in found):
                summary = f'"{path[-1]}" is removed, but its {field}, {old}, can still be rolled'
                checker.warn("still-used", summary, place, f"give that {field} to another entry", rolled)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    for inner in node.values if isinstance(node, Sequence) else (value for _, value in node.pairs()):
        yield from _scalars(inner)
