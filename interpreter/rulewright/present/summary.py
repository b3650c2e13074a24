"""What an entry will do in play: its catalog's `summary`, and then its uses and requirements in the engine's words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Game
from rulewright.ir.lowering import START
from rulewright.model import functions as fn
from rulewright.model.rules import About, Condition, Field, Kind
from rulewright.model.types import TypeKind
from rulewright.runtime.format import in_words, spaced
from rulewright.runtime.machine import Machine
from rulewright.secrecy.audiences import SecretAccess

if TYPE_CHECKING:
    from rulewright.campaign.player_view import PlayerView

_NAMED = re.compile(r"\b(?:(not) )?holder\.has\((\w+)\.(\w+)\)|\b(\w+)\.(\w+)\b")
_COMPARED = re.compile(r" ?(>=|<=|==|!=|>|<) ?(-?\d+(?=$| and | or |\)))?")
_BEFORE_A_NUMBER = {">=": " {} or more", "<=": " {} or less", ">": " above {}", "<": " below {}"}
_BEFORE_THE_REST = {">=": "at least", "<=": "at most", ">": "above", "<": "below", "==": "of", "!=": "other than"}


class Summaries:
    """For one who may know everything, in a game that has just begun."""

    def __init__(self, game: Game) -> None:
        self.game, self.rules = game, game.rules

    def of(self, entry: Kind) -> str:
        """Empty if its catalog has no `summary`."""
        return self.in_any_catalog(entry) if self._catalog(entry).summary else ""

    def in_any_catalog(self, entry: Kind) -> str:
        said = [self._part(key, entry) for key in self._catalog(entry).summary]
        return " ".join(" ".join([*said, self._uses(entry), *self._requirements(entry)]).split())

    def _catalog(self, entry: Kind) -> Kind:
        return self.rules.catalogs[entry.type.path[0]]

    def _part(self, key: fn.Key, entry: Kind) -> str:
        try:
            return self._call(key, entry.index) or ""
        except SecretAccess:
            return ""
        except Fault as fault:
            return self._failure(fault)

    def _uses(self, entry: Kind) -> str:
        with suppress(SecretAccess):
            if entry.limit is not None and entry.limit >= 0 and entry.actions:
                return f"Uses: {self._reworded(entry, self.rules.limits[entry.limit].text)}."
        return ""

    def _requirements(self, entry: Kind) -> Iterator[str]:
        """Those that the whole catalog shares say nothing about this entry."""
        for condition in entry.conditions if entry.requires != self._catalog(entry).requires else ():
            with suppress(SecretAccess):
                yield self._requirement(entry, condition)

    def _requirement(self, entry: Kind, condition: Condition) -> str:
        self._admit(condition.about)
        words = self._reworded(entry, _COMPARED.sub(_comparison, condition.test))
        if "(" in _NAMED.sub("", condition.test):  # a call is no sentence, so the author's own is better
            own = condition.about.text or condition.reason
            if own and "${" not in own:
                return own.rstrip(". ") + "."
        return f"Requires {words}."

    def _reworded(self, entry: Kind, expression: str) -> str:
        """With the names of things in place of their ids, and the entry's values in place of its fields."""
        holder = self.rules.kind_of(entry.holder) if entry.holder.kind is TypeKind.SHEET else None

        def named(match: re.Match[str]) -> str:
            denied, owner, word = match[1], match[2] or match[4], match[3] or match[5]
            if owner == "self" and word in entry.values:
                return self._value(entry, entry.fields[word])
            if owner == "holder" and holder and word in holder.fields:
                return self._admit(holder.fields[word].about).label
            if (catalog := self.rules.catalogs.get(owner)) and word in catalog.entries:
                self._admit(catalog.about)
                label = self._admit(self.rules.kinds[catalog.entries[word]].about).label
                return f"no {label}" if denied else label
            return word if owner in ("self", "holder") else match[0]

        return spaced(_NAMED.sub(named, expression))

    # What differs for a viewer of a campaign

    def _call(self, key: fn.Key, *args: Any) -> Any:
        try:
            machine = self._machine
            machine.steps, machine.trace = limits.STEPS.most, []
            return self.game.program.function(key)(machine, 0, *args)
        except RecursionError:
            raise limits.CALLS.fault() from None

    @cached_property
    def _machine(self) -> Machine:
        machine = Machine(self.rules, Seeded(Random(0)))
        self.game.program.function(START)(machine, 0)
        machine.is_summarising = True
        return machine

    def _value(self, entry: Kind, field: Field) -> str:
        return in_words(Machine(self.rules, Seeded(Random(0))), entry.values[field.about.id], field.type)

    def _admit(self, about: About) -> About:
        """Raises `SecretAccess` for a thing that the reader may not know."""
        return about

    def _failure(self, fault: Fault) -> str:
        return f"(A part of the summary cannot be worked out: {fault.summary}.)"


class SeenSummaries(Summaries):
    """In a campaign as it stands. A sentence that would take a secret to work out is left out."""

    def __init__(self, view: PlayerView) -> None:
        super().__init__(view.state.game)
        self.view = view

    def _call(self, key: fn.Key, *args: Any) -> Any:
        self.view.machine.is_summarising = True
        try:
            return self.view.say(key, *args)
        finally:
            self.view.machine.is_summarising = False

    def _value(self, entry: Kind, field: Field) -> str:
        return self.view.words(entry.values[self._admit(field.about).id], field.type)

    def _admit(self, about: About) -> About:
        if not self.view.allows(about):
            raise SecretAccess
        return about

    def _failure(self, fault: Fault) -> str:
        return super()._failure(fault) if self.view.is_referee else ""


def _comparison(match: re.Match[str]) -> str:
    sign, number = match[1], match[2] or ""
    if number and sign in _BEFORE_A_NUMBER:
        return _BEFORE_A_NUMBER[sign].format(number)
    return f" {_BEFORE_THE_REST[sign]} {number}"
