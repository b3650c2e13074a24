"""Results as plain Python values, which no longer need the run that made them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.model import types as t
from rulewright.model.layout import HOLDINGS, KIND, Ref
from rulewright.model.rules import Field
from rulewright.model.types import TypeKind
from rulewright.runtime.format import CELL_PARTS, Keyed, hashable, spell
from rulewright.runtime.machine import Machine
from rulewright.values.arithmetic import fit
from rulewright.values.mappings import Pairs

PLAIN = frozenset(
    (TypeKind.INT, TypeKind.BOOL, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.NONE, TypeKind.NOTHING, TypeKind.MAP)
)
V = TypeVar("V")


class Values(dict[str, Any]):
    """A sheet, holding, row or record. `type` says which. It can be a key of odds, so leave it unchanged."""

    type = t.UNKNOWN

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple((key, hashable(value)) for key, value in self.items()))


class Ranked(str):
    """The words for a duration or an entry, which sort as the value does."""

    rank: Any = 0


class OwnName(str):
    """Among a sheet's holdings, one that has a name of its own. It stands where its entry's id would."""

    entry = ""


def in_order(outcomes: Mapping[Any, V], type: t.Type) -> dict[Any, V]:
    """Numbers rising, a choice's members and a catalog's entries as declared, and `none` first."""
    members = (
        {word: place for place, word in enumerate(type.required.path)} if type.required.kind is TypeKind.CHOICE else {}
    )

    def rank(value: Any) -> tuple[Any, ...]:
        if isinstance(value, Keyed):
            return 3, *sorted(map(rank, value.items()))
        if isinstance(value, dict | tuple):
            return 3, *map(rank, value.values() if isinstance(value, dict) else value)
        if isinstance(value, str):
            return (1, value.rank) if isinstance(value, Ranked) else (2, members.get(value, 0), value)
        return (0,) if value is None else (1, value)

    return {
        value: outcomes[value] for value in sorted(outcomes, key=None if type in (t.INT, t.list_of(t.INT)) else rank)
    }


class Exporter:
    """`read` gives a field's total. With `frozen`, lists are tuples, so that the result can be a key."""

    def __init__(self, machine: Machine, read: Callable[[Field, Ref], Any], frozen: bool = False) -> None:
        self.machine, self.read, self.frozen = machine, read, frozen
        self.shown: set[Ref] = set()

    def export(self, value: Any, type: t.Type, depth: int = 0) -> Any:
        kind, rules = type.required.kind, self.machine.rules
        if value is None or kind in PLAIN:
            return value
        if kind is TypeKind.THROW:
            return self.export(value[0], t.list_of(t.INT))
        if kind is TypeKind.NUMBER:
            return fit(value)
        if kind in (TypeKind.LIST, TypeKind.RANGE, TypeKind.RECORD):
            size = value.stop - value.start if kind is TypeKind.RANGE else len(value)
            if size > limits.LENGTH.most:
                return spell(self.machine, value, type)
            self.machine.charge(max(0, size))
        if kind in (TypeKind.LIST, TypeKind.RANGE):
            inner = type.required.item or t.INT
            items = value if inner.kind in PLAIN else (self.export(item, inner, depth) for item in value)
            return tuple(items) if self.frozen else list(items)
        if kind is TypeKind.RECORD:
            fields = zip(rules.records[type.required.path].fields.items(), value, strict=True)
            return typed_values(type.required, {word: self.export(part, f.type, depth) for (word, f), part in fields})
        if kind is TypeKind.MAPPING:
            return self._mapping(value, type.required, depth)
        if kind is TypeKind.CELL:
            return typed_values(t.CELL, dict(zip(CELL_PARTS, value, strict=True)))
        if kind is TypeKind.ENTRY:
            return self._ranked(rules.kinds[value].about.id, value)
        if kind is TypeKind.DURATION:
            return self._ranked(spell(self.machine, value, type), value)
        # Sheets can lead back to one another, so inside another each is given whole only once.
        if kind in (TypeKind.SHEET, TypeKind.HOLDING) and not (depth and (value in self.shown or depth > 3)):
            return self._row(value, depth + 1)
        return spell(self.machine, value, type)

    def _mapping(self, pairs: Pairs, type: t.Type, depth: int) -> Keyed:
        """A sheet, holding or cell is a key by its words. A second of the same name is "Rat (2)"."""
        self.machine.charge(len(pairs))
        is_worded = type.keys.kind in (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.CELL)
        result, seen = Keyed(), Counter[Any]()
        for key, value in pairs:
            name = own = spell(self.machine, key, type.keys) if is_worded else self.export(key, type.keys)
            while own in result:
                seen[name] += 1
                own = f"{name} ({seen[name] + 1})"
            result[own] = self.export(value, type.inner, depth)
        return result

    def _ranked(self, words: str, rank: Any) -> str:
        if not self.frozen:
            return words
        ranked = Ranked(words)
        ranked.rank = rank
        return ranked

    def _row(self, ref: Ref, depth: int) -> Values:
        rules, rows = self.machine.rules, self.machine.rows
        kind = rules.kinds[rows[ref][KIND]]
        self.shown.add(ref)
        self.machine.charge(len(kind.fields))
        values = {} if kind.type.kind is TypeKind.SHEET else {"id": kind.about.id, "name": self._name(ref)}
        values |= {word: self.export(self._total(field, ref), field.type, depth) for word, field in kind.fields.items()}
        held = [self._listed(holding) for holding in rows[ref][HOLDINGS]]
        for word, catalog in rules.catalogs.items() if kind.type.kind is TypeKind.SHEET else ():
            ids = [id for its_catalog, id in held if its_catalog == word]
            if word not in values and (ids or (catalog.holder.path and t.fits(kind.type, catalog.holder))):
                values[word] = tuple(ids) if self.frozen else ids  # type: ignore[assignment]
        return typed_values(kind.type, values)

    def _name(self, holding: Ref) -> str:
        return spell(self.machine, holding, t.HOLDING)

    def _listed(self, holding: Ref) -> tuple[str, str]:
        """Its catalog, and what stands for it in its holder's list."""
        kind = self.machine.rules.kinds[self.machine.rows[holding][KIND]]
        catalog, entry = kind.type.path
        if not kind.named_by:
            return catalog, entry
        name = OwnName(self._name(holding))
        name.entry = entry
        return catalog, name

    def _total(self, field: Field, ref: Ref) -> Any:
        """A derived value that cannot be worked out just now, such as a share of nothing, has no value to show."""
        try:
            return self.read(field, ref)
        except Fault as fault:
            if fault.code.startswith("limit"):
                raise
            return None


def typed_values(type: t.Type, values: dict[str, Any]) -> Values:
    result = Values(values)
    result.type = type
    return result
