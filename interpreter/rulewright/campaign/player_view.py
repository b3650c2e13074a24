"""The campaign as one viewer may see it. Everything that a player is shown is read through a `PlayerView`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, KeysView
from contextlib import suppress
from copy import copy
from functools import cached_property, partial
from random import Random
from typing import Any, NamedTuple
from weakref import proxy

from rulewright.base import limits
from rulewright.base.problems import NOWHERE, Error, Fault, Problem
from rulewright.campaign.census import Index, true_name
from rulewright.campaign.draft import Draft
from rulewright.campaign.fights import FightStatus, fights_in, worked_out
from rulewright.campaign.lazy_rows import Guarded, Lazy, LazyWary, Wary
from rulewright.campaign.map_layers import Fog
from rulewright.campaign.state import State
from rulewright.dice.sources import Seeded, Source
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.display import Formula
from rulewright.model.layout import ALIVE, ENGINE, HOLDER, HOLDINGS, KIND, Ref
from rulewright.model.rules import About, Field, Kind, Secrecy
from rulewright.model.types import TypeKind
from rulewright.runtime.format import PEOPLE, as_text, in_words, pair_as_text
from rulewright.runtime.machine import Row
from rulewright.secrecy import audiences
from rulewright.secrecy.audiences import Audience
from rulewright.secrecy.audiences import SecretAccess as SecretAccess
from rulewright.secrecy.program import call
from rulewright.secrecy.taint_machine import TaintMachine
from rulewright.secrecy.taints import MaybeTaint
from rulewright.values.mappings import Pairs

_MOST_ITEMS = 200
_DICE = Seeded(Random())  # for every view, since seeding takes longer than all the rest of making one


class Viewer(NamedTuple):
    """`sheets` are the handles of those that a player plays."""

    name: str = "Referee"
    sheets: tuple[str, ...] | None = None

    @property
    def is_referee(self) -> bool:
        return self.sheets is None

    @property
    def player(self) -> str | None:
        """Their name, unless they are the referee."""
        return None if self.is_referee else self.name


def refusal(summary: str, hint: str = "") -> Error:
    return Error([Problem("not-allowed", summary, NOWHERE, hint)])


def so_far(draft: Draft) -> State:
    """The game in the middle of a step, for looking at: one who has moved is seen there when picking a target."""
    state = copy(draft.state)
    state.rows, state.hidden = draft.machine.rows, draft.machine.hidden
    made = {draft.handle_of(Ref(ref)): Ref(ref) for ref in range(len(draft.state.rows), len(state.rows))}
    state.handles, state.refs = [*state.handles, *made], state.refs | made
    state.forget_census()
    return state


class _Known(KeysView[Ref]):
    """The sheets and holdings, living or not, that a viewer may know of."""

    def __init__(self, view: PlayerView) -> None:
        self._view = view

    def __contains__(self, ref: object) -> bool:
        view = self._view
        if not (isinstance(ref, int) and 0 < ref < len(view.census.rows) and view.whole.rows[ref][KIND] >= 0):
            return False
        return view.is_referee or view.may_know(audiences.of_row(view.whole, Ref(ref)))

    def __iter__(self) -> Iterator[Ref]:
        return (Ref(ref) for ref in range(len(self._view.census.rows)) if ref in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class PlayerView:
    """For a player, the rules run on rows that lack the secret sheets and holdings, and guard the secret values.

    Making one costs the same in a campaign of any size: a row is copied and veiled only when it is read.
    """

    def __init__(self, state: State, viewer: Viewer) -> None:
        self.state, self.rules, self.viewer, self.is_referee = state, state.rules, viewer, viewer.is_referee
        self.census, self.secret_kinds = state.census, audiences.secrets_of(state.rules).kinds
        self.own = self._own_sheets()
        self._me: PlayerView = proxy(self)  # with no cycle, the rows that it has copied are freed along with it
        self.known: KeysView[Ref] = _Known(self._me)
        self.whole = self._unveiled()
        self.machine = self._for_reading()

    def new_machine(self, source: Source | None = None) -> TaintMachine:
        """With a copy of every row, for rules that may change them."""
        if self.is_referee:
            return self.state.machine(source)
        machine = self.state.machine(source, partial(Wary, own=self.own))
        machine.rows[:] = [self._veiled(Ref(ref)) for ref in range(len(self.census.rows))]
        return machine

    def as_each_player(self) -> Iterator[Ref]:
        """Gives each sheet, and meanwhile sees as its player does. For a viewer who plays none."""
        self._numbered = self.census.numbers(())
        for sheet in self.census.sheets:
            self.own.add(sheet)
            self.machine = self._for_reading()
            yield sheet
            self.own.remove(sheet)
        self.machine = self._for_reading()

    def _own_sheets(self) -> set[Ref]:
        return {self.state.refs[handle] for handle in self.viewer.sheets or () if handle in self.state.refs}

    def _for_reading(self) -> TaintMachine:
        if self.is_referee:
            return self._unveiled()
        me = self._me
        machine = LazyWary(self.rules, _DICE, self.own)
        return machine.load(self.census, lambda ref: me._veiled(Ref(ref)), lambda: me._veiled_index())

    def _unveiled(self) -> TaintMachine:
        me = self._me
        return Lazy(self.rules, _DICE).load(self.census, self._copier(), lambda: me._index())

    def _copier(self) -> Callable[[int], Row]:
        rows = self.census.rows
        return lambda ref: rows[ref].copy()

    def _veiled(self, ref: Ref) -> Row:
        row = list(self.census.rows[ref])
        if ref == ENGINE or row[KIND] < 0:
            return row
        is_known = ref in self.known
        row[ALIVE] = row[ALIVE] and is_known
        row[HOLDINGS] = tuple([holding for holding in row[HOLDINGS] if holding in self.known])
        stored = audiences.secrets_of(self.rules).stored(row[KIND], only_secret=is_known)
        if secrets := frozenset([field.slot for field in stored if not (is_known and self.allows(field.about, ref))]):
            row = Guarded(row)
            row.secrets = secrets
        return row

    def _index(self) -> Index:
        return self.census.index

    def _veiled_index(self) -> Index:
        index, rows = self._index(), self.census.rows
        unknown = {ref for ref, audience in self.census.secret_rows.items() if not self.may_know(audience)}
        kinds = {rows[ref][KIND] for ref in unknown}
        return index | {kind: {ref: None for ref in index[kind] if ref not in unknown} for kind in kinds}

    def may_know(self, audience: Audience) -> bool:
        return self.is_referee or audience is True or audience in self.own

    def is_told(self, seen: object) -> bool:
        """Of a saved line's or result's `seen`."""
        return self.is_referee or seen is True or seen in (self.viewer.sheets or ())

    def kind(self, ref: Ref) -> Kind:
        return self.rules.kinds[self.state.rows[ref][KIND]]

    def owns(self, ref: Ref) -> bool:
        return (self.state.rows[ref][HOLDER] or ref) in self.own

    def note(self, ref: Ref) -> str | None:
        """None if it is not for this viewer."""
        return self.state.notes.get(self.state.handles[ref], "") if self.is_referee or self.owns(ref) else None

    def allows(self, about: About, ref: Ref | None = None) -> bool:
        return (
            self.is_referee
            or not about.secret
            or (about.secret is Secrecy.OWNER and ref is not None and self.owns(ref))
        )

    def living(self) -> list[Ref]:
        return sorted(ref for refs in self._veiled_index().values() for ref in refs)

    def sheets(self, having: Callable[[Kind], object] | None = None) -> list[Ref]:
        """Oldest first. `having` is a test of their kind."""
        kinds = (kind.index for kind in self.rules.sheets.values() if having is None or having(kind))
        sheets, secret = self.census.of_kinds(kinds), self.census.secret_sheets
        return [ref for ref in sheets if ref not in secret or self.may_know(secret[ref])] if secret else sheets

    def holdings(self, sheet: Ref) -> list[Ref]:
        return list(self.machine.rows[sheet][HOLDINGS])

    def find(self, handle: str | None) -> Ref:
        """Something secret is refused in the same words as something that is not there."""
        ref = self.state.refs.get(handle or "")
        if ref is None or ref not in self.known or not self.state.rows[ref][ALIVE]:
            raise refusal("there is no such sheet or holding", "it may have been removed")
        return ref

    def name(self, ref: Ref) -> str:
        if ref in self.known:
            own = self.kind(ref).named_by
            named = true_name if self.is_referee or (own and self.allows(own.about, ref)) else audiences.public_name
            return self._numbered.get(ref) or named(self.whole, ref)
        if not self.is_referee:
            raise SecretAccess
        return in_words(self.machine, ref, t.SHEET)

    @cached_property
    def _numbered(self) -> dict[Ref, str]:
        return self.census.numbers(None if self.is_referee else self.own)

    def call(self, key: fn.Key, *args: Any) -> Any:
        return self._tainted(key, *args)[0]

    def say(self, key: fn.Key, *args: Any) -> Any:
        """For a rule that composes words, which may name a secret thing without reading anything of it."""
        words, taint = self._tainted(key, *args)
        if taint and not self.may_know(taint.audience):
            raise SecretAccess
        return words

    def _tainted(self, key: fn.Key, *args: Any) -> tuple[Any, MaybeTaint]:
        self.machine.steps = limits.STEPS.most
        del self.machine.trace[:], self.machine.frames[1:]
        try:
            if self.is_referee:
                return self.state.call(self.machine, key, *args), None
            return call(self.state.instrumented.program.function(key), self.machine, *args)
        except RecursionError:
            raise limits.CALLS.fault() from None

    def shown(self, formula: Formula | None, *args: Any) -> Any:
        """A key of a sheet's display. It is none if it is secret, or cannot be worked out just now."""
        with suppress(Fault, SecretAccess):
            return formula and self.call(formula.key, *args)
        return None

    def public(self, formula: Formula | None, *args: Any) -> Any:
        """The same for a key that everyone can tell, whatever secrets go into it."""
        return worked_out(self.state, self.whole, formula, *args)

    @cached_property
    def fights(self) -> list[FightStatus]:
        return fights_in(self.state, self.whole)

    @property
    def grid_shape(self) -> str:
        shape, settings = self.rules.grid_shape, self.state.game.lowering.target.settings
        return str(shape.value if isinstance(shape, c.Const) else settings[shape.option])

    @cached_property
    def fog(self) -> Fog:
        """What is hidden from this viewer on the map in use, whether or not they may know which map that is."""
        if self.is_referee or not self.state.fogs:
            return Fog()
        keepers = self.census.of_kinds(kind.index for kind in self.rules.sheets.values() if kind.display.map)
        named = (self.public(self.kind(ref).display.map, ref) for ref in keepers)
        return self.state.fogs.get(next(filter(None, named), None) or next(iter(self.rules.maps), ""), Fog())

    def _is_own_cell(self, cell: tuple[int, ...]) -> bool:
        places = (self.shown(self.kind(ref).display.at, ref) for ref in self.own if self.state.rows[ref][ALIVE])
        return any(at and at[:2] == cell[:2] for at in places)

    def total(self, ref: Ref, field: Field) -> Any:
        """Raises `SecretAccess` if it is not for this viewer. A value that cannot be worked out just now is none."""
        if not self.allows(field.about, ref):
            raise SecretAccess
        try:
            return self.call(fn.Read(field.tag), ref)
        except Fault:
            return None

    def words(self, value: Any, type: t.Type, inner: bool = False) -> str:
        """Raises `SecretAccess` if they would name something secret."""
        type = type.required
        if value is None:
            return as_text(None)
        if type.kind is TypeKind.LIST:
            items = [self.words(item, type.inner, inner=True) for item in value[:_MOST_ITEMS]]
            return as_text([*items, "…"] if len(value) > _MOST_ITEMS else items, inner=inner)
        if type.kind is TypeKind.MAPPING:
            texts = [pair_as_text(*row).rstrip() for row in self.rows(value, type, inner)]
            is_bare = texts and not inner and type.inner.required.kind is TypeKind.LIST
            return PEOPLE.between_parts.join(texts) if is_bare else as_text(texts, inner=inner)
        if type.kind in (TypeKind.SHEET, TypeKind.HOLDING) and value in self.known:
            return self.name(value)
        if not self.may_know(audiences.of_words(self.whole, value, type)):
            raise SecretAccess
        if type.kind is TypeKind.CELL and self.fog.hides(value) and not self._is_own_cell(value):
            raise SecretAccess
        if type.kind is TypeKind.MAP:
            return self.rules.maps[value].about.label
        return in_words(self.machine, value, type, inner)

    def rows(self, pairs: Pairs, type: t.Type, inner: bool = False) -> list[tuple[str, str]]:
        """The `words` of each key of a mapping, and of its value."""
        inner = inner or type.inner.required.kind is not TypeKind.LIST
        rows = [(self.words(key, type.keys), self.words(item, type.inner, inner)) for key, item in pairs[:_MOST_ITEMS]]
        return [*rows, ("…", "")] if len(pairs) > _MOST_ITEMS else rows
