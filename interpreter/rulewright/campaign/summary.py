"""Sheets and names in words, for the terminal and for paper, or as plain values."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright import limits
from rulewright.campaign.draft import Draft
from rulewright.campaign.state import State
from rulewright.model import types as t
from rulewright.model.layout import CLOCK, EXPIRY, HOLDINGS, KIND, Ref
from rulewright.model.rules import About, Field
from rulewright.problems import Fault
from rulewright.runtime.words import duration, lasting, spell


class Held(NamedTuple):
    handle: str
    catalog: str
    name: str
    notes: list[str]
    text: str


class Summary(NamedTuple):
    """`names` are those that `let` gave it. `values` are labels with their words, the stored before the derived."""

    handle: str
    names: list[str]
    name: str
    kind: str
    values: list[tuple[str, str]]
    notes: list[str]
    holdings: list[Held]


def summaries(state: State, secrets: bool) -> list[Summary]:
    teller = _Summariser(state, secrets)
    return [teller.sheet(ref) for ref in state.living_sheets() if teller.shows(teller.about(ref))]


def sheet_values(state: State) -> dict[str, dict[str, Any]]:
    exporter, found = Draft(state).exporter(), {}
    for ref in state.living_sheets():
        exporter.machine.steps = limits.STEPS.most
        found[state.handles[ref]] = exporter.export(ref, t.SHEET)
    return found


def name_words(state: State) -> dict[str, str]:
    machine = state.machine()
    return {
        word: state.handles[value]
        if value and type.required.kind in ("sheet", "holding")
        else spell(machine, value, type, True)
        for word, (type, value) in sorted(state.names.items())
    }


class _Summariser:
    def __init__(self, state: State, secrets: bool) -> None:
        self.state, self.rules, self.secrets, self.machine = state, state.rules, secrets, Draft(state).machine

    def about(self, ref: Ref) -> About:
        return self.rules.kinds[self.state.kinds[ref]].about

    def shows(self, about: About) -> bool:
        return about.shown and (self.secrets or about.secret != "true")

    def sheet(self, ref: Ref) -> Summary:
        state, kind = self.state, self.rules.kinds[self.state.kinds[ref]]
        names = [word for word, (type, value) in state.names.items() if type.required.kind == "sheet" and value == ref]
        fields = sorted(kind.fields.values(), key=lambda field: field.role != "stored")
        values = [(f.about.label, self.value(f, ref)) for f in fields if self.shows(f.about) and f.about.id != "name"]
        held = (self.holding(holding) for holding in state.rows[ref][HOLDINGS])
        name = spell(self.machine, ref, t.SHEET)
        return Summary(
            state.handles[ref], sorted(names), name, kind.about.label, values, self.uses(ref), [*filter(None, held)]
        )

    def holding(self, ref: Ref) -> Held | None:
        row = self.state.rows[ref]
        kind = self.rules.kinds[row[KIND]]
        catalog = self.rules.catalogs[kind.type.path[0]].about
        if not (self.shows(kind.about) and self.shows(catalog)):
            return None
        stored = (field for field in kind.fields.values() if field.role == "stored" and self.shows(field.about))
        notes = [f"{field.about.label} {words}" for field in stored if (words := self.value(field, ref)) != "-"]
        notes += [*self.uses(ref), *([self.lasting(*row[EXPIRY])] if row[EXPIRY] else [])]
        return Held(self.state.handles[ref], catalog.label, kind.about.label, notes, kind.about.text)

    def value(self, field: Field, ref: Ref) -> str:
        value = self.call(("read", field.tag), ref)
        if isinstance(value, bool):
            return "yes" if value else "no"
        words = "-" if value in (None, "", ()) else spell(self.machine, value, field.type)
        is_modified = field.role == "stored" and value != self.state.rows[ref][field.slot]
        return (
            f"{words} (base {spell(self.machine, self.state.rows[ref][field.slot], field.type)})"
            if is_modified
            else words
        )

    def uses(self, ref: Ref) -> list[str]:
        kind, notes = self.rules.kinds[self.state.kinds[ref]], []
        for word, index in self.state.row_codec.shape(kind.index).limits.items():
            action, limit = kind.actions.get(word, -1), self.rules.limits[index]
            if not word or self.shows(self.rules.actions[action].about):
                left = spell(self.machine, self.call(("left",), (ref, action)), t.DURATION if limit.timed else t.INT)
                notes.append(
                    f"{self.rules.actions[action].about.label if word else 'uses'}: {left} left of {limit.text}"
                )
        return notes

    def lasting(self, measure: str, left: Any, whose: Ref | None) -> str:
        if measure == CLOCK:
            return f"ends in {duration(self.rules, left)}"
        return lasting(self.rules, measure, left, spell(self.machine, whose, t.SHEET) if whose else "")

    def call(self, key: tuple[Any, ...], *args: Any) -> Any:
        """What cannot be worked out just now, such as a share of nothing, has no value to show."""
        self.machine.steps = limits.STEPS.most
        try:
            return self.state.call(self.machine, key, *args)
        except Fault:
            return None
