"""The view of a campaign's sheet, with only what one viewer may know of it."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from rulewright.base.problems import Fault
from rulewright.campaign.player_view import PlayerView, SecretAccess, Viewer
from rulewright.campaign.state import State
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.figures import figures
from rulewright.model.layout import Ref
from rulewright.model.rules import Field
from rulewright.model.types import TypeKind
from rulewright.present.sheets.status import badge_name, bars_of, returns, status, time_left
from rulewright.present.sheets.view import (
    BLANK,
    FieldView,
    Glance,
    HoldingView,
    SheetView,
    UsesView,
    filled,
    is_blank,
    is_bookkeeping,
)
from rulewright.present.summary import SeenSummaries
from rulewright.runtime.format import spaced
from rulewright.runtime.modifiers import applied
from rulewright.runtime.uses import limit_of

_OPERATIONS = {"set": "set to", "add": "add", "times": "times", "min": "at least", "max": "at most"}


def sheet_views(state: State, secrets: bool) -> list[SheetView]:
    """Every sheet that is printed. Without `secrets`, each is as its own player sees it."""
    view = PlayerView(state, Viewer() if secrets else Viewer("Player", ()))
    reader, sheets = SheetReader(view), state.living_sheets() if secrets else view.as_each_player()
    printed = (ref for ref in sheets if secrets or ref not in state.hidden)
    return [reader.sheet(ref) for ref in printed if ref in view.known and view.kind(ref).about.shown]


def glance(view: PlayerView, ref: Ref) -> Glance:
    now = status(view, ref)
    timed = ((badge_name(view, held), time_left(view, held)) for held in now.badges)
    badges = [f"{name} ({time})" if time else name for name, time in timed]
    return Glance([(each.bar.name, each.words) for each in now.bars], now.side, now.is_down, badges)


def uses_left(view: PlayerView, owner: Ref, action: int) -> UsesView | None:
    """Of an action, or with -1 of the sheet or holding as a whole. None if it has no limit that the viewer may know."""
    rules, index = view.rules, limit_of(view.machine, (owner, action))
    if index >= 0 and (view.is_referee or view.owns(owner)):
        with suppress(Fault, SecretAccess):
            limit, left = rules.limits[index], view.call(fn.UsesLeft(), (owner, action))
            label = rules.actions[action].about.label if action >= 0 else ""
            words = view.words(left, t.DURATION if limit.timed else t.NUMBER)
            return UsesView(label, words, spaced(limit.text), not left, "" if left else returns(view, owner, index))
    return None


class SheetReader:
    """`in_full` adds what is only seen by opening a part of the page, and takes more rules to be run.

    That is the bookkeeping, the steps to each value, and a holding's summary and the values that are not its own state.
    """

    def __init__(self, view: PlayerView, in_full: bool = False) -> None:
        self.view, self.state, self.rules, self.in_full = view, view.state, view.rules, in_full
        self.names: dict[Ref, list[str]] = {}
        for word, (type, value) in sorted(self.state.names.items()):
            if type.required.kind is TypeKind.SHEET:
                self.names.setdefault(value, []).append(word)

    def sheet(self, ref: Ref) -> SheetView:
        kind = self.view.kind(ref)
        return SheetView(
            name=self.view.name(ref),
            kind=kind.about.label,
            sections=filled(kind, partial(self._field, ref)),
            holdings=[self._holding(holding) for holding in self.view.holdings(ref)],
            uses=self._uses(ref),
            handle=self.state.handles[ref],
            names=self.names.get(ref, []),
            glance=glance(self.view, ref),
            is_bookkeeping=is_bookkeeping(kind),
            note=self.view.note(ref),
        )

    def _holding(self, ref: Ref) -> HoldingView:
        kind = self.view.kind(ref)
        fields = [field for field in kind.fields.values() if field.about.shown]
        if self.in_full:
            fields = [field for field in fields if field.role != "fixed" or field.about.id in figures(self.rules, kind)]
        else:
            fields = [field for field in fields if field.role != "fixed" and field is not kind.named_by]
        return HoldingView(
            about=kind.about._replace(name=self.view.name(ref)) if kind.named_by else kind.about,
            catalog=self.rules.catalogs[kind.type.path[0]].about,
            handle=self.state.handles[ref],
            fields=[*filter(None, (self._field(ref, field) for field in fields))],
            uses=self._uses(ref),
            time=time_left(self.view, ref),
            is_secret=kind.index in self.view.secret_kinds,
            note=self.view.note(ref),
            summary=SeenSummaries(self.view).of(kind) if self.in_full else "",
            bars=bars_of(self.view, ref),
        )

    def _field(self, ref: Ref, field: Field) -> FieldView | None:
        if not (self.in_full or field.about.shown):
            return None
        try:
            total = self.view.total(ref, field)
            value = base = self._words(total, field.type)
            if field.role == "stored":
                base = self._words(self.view.machine.rows[ref][field.slot], field.type)
            rows = self.view.rows(total, field.type.required) if total and field.type.required.key else ()
            found = FieldView(field.about, field.type, field.role, value, base, rows=rows)
            return self._explained(found, ref, field) if self.in_full else found
        except SecretAccess:
            return None

    def _explained(self, found: FieldView, ref: Ref, field: Field) -> FieldView:
        view, base = self.view, found.base
        why: list[tuple[str, str]] = []
        with suppress(Fault):
            start = view.call(fn.Base(field.tag), ref)
            base = last = self._words(start, field.type)
            is_modified = self.state.game.lowering.context.modifiers(field.tag)
            changes = view.call(fn.Modifiers(field.tag), ref) if is_modified else ()
            for (operation, amount, _, _, holding, at), after in applied(start, changes, field.order):
                part = field.type.required.inner if at else field.type
                by = view.words(amount, t.NUMBER if operation == "times" else part)
                by += f" for {view.words(at[0], field.type.required.keys)}" if at else ""
                last = self._words(after, field.type)
                why.append((f"{view.name(holding)}: {_OPERATIONS[operation]} {by}", last))
            if last != found.value:
                why.append(("Held within its limits", found.value))
        return found._replace(base=base, why=why)

    def _words(self, value: object, type: t.Type) -> str:
        return BLANK if is_blank(value) else self.view.words(value, type)

    def _uses(self, ref: Ref) -> list[UsesView]:
        kind, found = self.view.kind(ref), []
        for word in self.state.row_codec.contents(kind.index).limits:
            action = kind.actions.get(word, -1)
            about = self.rules.actions[action].about if word else None
            if not about or (about.shown and self.view.allows(about, ref)):
                found.append(uses_left(self.view, ref, action))
        return [*filter(None, found)]
