"""Sets of entries. Each is an `int`, with the bit of each entry's index, so one operation serves 10,000 rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from rulewright.base.problems import Fault
from rulewright.model import code as c
from rulewright.model.rules import Kind, Rules
from rulewright.model.types import Type, TypeKind

Entries = int
EVERY: Entries = -1
USES = "uses"  # stands for an entry's limit of use, among the names of its fields


def set_of(indexes: Iterable[int]) -> Entries:
    listed = list(indexes)
    bits = bytearray(max(listed, default=0) // 8 + 1)
    for index in listed:
        bits[index >> 3] |= 1 << (index & 7)
    return int.from_bytes(bits, "little")


def members(entries: Entries) -> Iterator[int]:
    digits, index = f"{entries:b}"[::-1], -1
    while (index := digits.find("1", index + 1)) >= 0:
        yield index


class Test(NamedTuple):
    """Met if the truth of `term` is `wanted`. Each `Local` in the term is the entry's value for that field."""

    catalog: int
    term: c.Expr
    wanted: bool

    @property
    def words(self) -> list[str]:
        return sorted(c.names_in(self.term))

    def is_met_by(self, values: dict[str, Any]) -> bool:
        """True too if it cannot be worked out, as when an earlier test keeps these values from it."""
        try:
            return bool(_worked_out(self.term, values)) == self.wanted
        except (Fault, TypeError, ValueError, LookupError):
            return True


def _worked_out(term: c.Expr, values: dict[str, Any]) -> Any:
    if isinstance(term, c.Op) and (fold := term.operation.fold_for_entries):
        return fold(*(_worked_out(arg, values) for arg in term.args))
    return values[term.name] if isinstance(term, c.Local) else c.value_of(term)


class Census:
    """The entries of the `catalogs` that are being audited, by their types and by their values."""

    def __init__(self, rules: Rules, catalogs: Sequence[Kind]) -> None:
        self.rules = rules
        self.catalogs = {catalog.index: set_of(catalog.entries.values()) for catalog in catalogs}
        self.all = sum(self.catalogs.values())
        self._types: dict[Type, Entries] = {}
        self._columns: dict[tuple[int, tuple[str, ...]], tuple[list[dict[str, Any]], str]] = {}

    def within(self, type: Type) -> Entries:
        """The entries that a value of this type might be, be a holding of, or have anywhere inside it."""
        if type not in self._types:
            self._types[type] = self._within(type, set())
        return self._types[type]

    def _within(self, type: Type, seen: set[tuple[str, ...]]) -> Entries:
        if type.kind in (TypeKind.ENTRY, TypeKind.HOLDING):
            kind = self.rules.kind_of(type)
            return self.catalogs.get(kind.index, self.all & 1 << kind.index) if kind else self.all
        found = self._within(type.item, seen) if type.item else 0
        found |= self._within(type.key, seen) if type.key else 0
        if type.kind is TypeKind.RECORD and type.path not in seen:
            seen.add(type.path)
            for field in self.rules.records[type.path].fields.values():
                found |= self._within(field.type, seen)
        return found

    def failing(self, test: Test) -> Entries:
        """The test is worked out once for each different value, and one `translate` spreads that over the rows."""
        rows, codes = self._column(test.catalog, tuple(test.words))
        digits = codes.translate(["0" if test.is_met_by(row) else "1" for row in rows])
        return int(digits, 2) << test.catalog + 1  # a catalog's entries come straight after it

    def _column(self, catalog: int, words: tuple[str, ...]) -> tuple[list[dict[str, Any]], str]:
        """The different values of these fields; and for each entry, last first, a character that says which it has."""
        if (catalog, words) not in self._columns:
            kind = self.rules.kinds[catalog]
            fields, last = [kind.fields[word] for word in words], catalog + len(kind.entries)
            stating = list(set[int]().union(*(field.stated for field in fields)))
            columns = (map(field.stated.get, stating, repeat(field.fallback)) for field in fields)
            numbers, codes = {tuple(field.fallback for field in fields): 0}, ["\0"] * len(kind.entries)
            for index, values in zip(stating, zip(*columns, strict=True), strict=True):
                codes[last - index] = chr(numbers.setdefault(values, len(numbers)))
            rows = [dict(zip(words, values, strict=True)) for values in numbers]
            self._columns[catalog, words] = rows, "".join(codes)
        return self._columns[catalog, words]
