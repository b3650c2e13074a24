"""The rows at one moment, with what takes a look at all of them. It is worked out once, for every viewer."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from random import Random

from rulewright.campaign.naming import numbered
from rulewright.dice.sources import Seeded
from rulewright.model import types as t
from rulewright.model.layout import HOLDINGS, KIND, Ref
from rulewright.model.rules import Rules
from rulewright.runtime.format import in_words
from rulewright.runtime.machine import Machine, Row
from rulewright.secrecy import audiences
from rulewright.secrecy.audiences import Audience
from rulewright.secrecy.taint_machine import TaintMachine

Index = dict[int, dict[Ref, None]]  # the living rows of each kind, oldest first


class Census:
    """A state replaces its rows and never changes one, so these are not copied. No rule may run on them."""

    def __init__(self, rules: Rules, rows: list[Row], handles: list[str], hidden: frozenset[Ref]) -> None:
        self.rules, self.rows, self.handles, self.hidden = rules, list(rows), list(handles), hidden
        self._machine = TaintMachine(rules, Seeded(Random(0)))
        handles = self.handles
        self._machine.rows, self._machine.hidden = self.rows, hidden
        self._machine.ordinal = lambda ref: ordinal(handles[ref])
        self._numbers: dict[tuple[Ref, ...] | None, dict[Ref, str]] = {}

    @cached_property
    def index(self) -> Index:
        """It is shared, so it must not be changed."""
        return self._machine.index()

    @cached_property
    def sheets(self) -> list[Ref]:
        """The living ones, oldest first."""
        return self.of_kinds(kind.index for kind in self.rules.sheets.values())

    def of_kinds(self, kinds: Iterable[int]) -> list[Ref]:
        return sorted(chain.from_iterable(self.index.get(kind, ()) for kind in kinds))

    @cached_property
    def secret_sheets(self) -> dict[Ref, Audience]:
        """The living ones that not everybody may know of."""
        return self._secret(self.sheets)

    @cached_property
    def secret_rows(self) -> dict[Ref, Audience]:
        """The same, with holdings."""
        theirs = [held for sheet in self.secret_sheets for held in self.rows[sheet][HOLDINGS]]
        return self.secret_sheets | self._secret(theirs + self.of_kinds(audiences.secrets_of(self.rules).kinds))

    def _secret(self, refs: list[Ref]) -> dict[Ref, Audience]:
        return {ref: audience for ref in refs if (audience := audiences.of_row(self._machine, ref)) is not True}

    def numbers(self, own: Iterable[Ref] | None) -> dict[Ref, str]:
        """The names of the sheets that are told apart by a number, for the player of some sheets or for the referee.

        Those whose names everyone knows come first, so that all at the table see the same numbers on them.
        """
        secret = self.secret_sheets
        known = None if own is None else tuple(sorted(ref for ref in own if secret.get(ref)))
        if known not in self._numbers:
            if known is None:
                names = {ref: true_name(self._machine, ref) for ref in self._secretly_named}
                names = {ref: name for ref, name in names.items() if name != self._names[ref]}
                private = {ref: names.get(ref, self._names[ref]) for ref in sorted({*secret, *names})}
            else:
                private = {ref: self._names[ref] for ref in known}
            public = {ref: name for ref, name in self._names.items() if ref not in secret and ref not in private}
            self._numbers[known] = numbered(public, private) if private or known == () else self.numbers(())
        return self._numbers[known]

    @cached_property
    def _names(self) -> dict[Ref, str]:
        return {ref: audiences.public_name(self._machine, ref) for ref in self.sheets}

    @property
    def _secretly_named(self) -> list[Ref]:
        names = ((kind.index, kind.fields.get("name")) for kind in self.rules.sheets.values())
        return self.of_kinds(index for index, name in names if name and name.about.secret)

    def take_sheets_from(self, other: Census) -> None:
        """For when the other has the same sheets, with the same names and as secret."""
        self.sheets, self.secret_sheets = other.sheets, other.secret_sheets
        self._names, self._numbers = other._names, other._numbers


def true_name(machine: Machine, ref: Ref) -> str:
    """As the referee knows it."""
    kind = machine.rules.kinds[machine.rows[ref][KIND]]
    name = kind.named_by or kind.fields.get("name")
    return in_words(machine, ref, t.SHEET) if name and name.about.secret else audiences.public_name(machine, ref)


def ordinal(handle: str) -> int:
    return int(handle.rpartition("_")[2]) if handle != "world" else 1
