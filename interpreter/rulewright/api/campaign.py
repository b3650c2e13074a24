"""A campaign's public face. Its steps, questions and history are in `campaign.session`."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from rulewright.api.binder import Binder, Bound, carried
from rulewright.api.ruleset import Ruleset
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.campaign import exporting, hints
from rulewright.campaign.commands import calling
from rulewright.campaign.commit import Outcome
from rulewright.campaign.draft import Draft
from rulewright.campaign.embedded_rules import Rulebook
from rulewright.campaign.journal import Journal
from rulewright.campaign.plain_state import name_words, sheet_values
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.campaign.saved import Command, Deed
from rulewright.campaign.session import Session
from rulewright.campaign.state import State
from rulewright.campaign.store import FORMAT, Store, newer
from rulewright.engines.play.game import Game
from rulewright.engines.play.lines import Line
from rulewright.frontend.arguments import FilePath, as_paths
from rulewright.model import functions as fn
from rulewright.model.types import Type
from rulewright.present.sheets.campaign import sheet_views
from rulewright.present.sheets.fights import FightView, fight_views
from rulewright.present.sheets.view import SheetView

if TYPE_CHECKING:
    from rulewright.campaign.chances import CommandOdds


class Campaign(Session):
    """A game that lasts, in one file. Get one from `new`, `open` or `restore`, and `close` it."""

    def __init__(self, store: Store) -> None:
        super().__init__(Journal(store, self._load))
        self._ruleset: Ruleset | None = None
        self._has_workings = False

    @classmethod
    def new(
        cls,
        path: FilePath,
        ruleset: FilePath,
        packs: Iterable[FilePath] = (),
        options: Mapping[str, object] | None = None,
        *,
        existing: str | None = None,
    ) -> Self:
        """It never takes the place of another file."""
        path = os.fspath(path)
        return cls._create(path, Binder.of_files(path, os.fspath(ruleset), as_paths(packs), existing).bound(options))

    @classmethod
    def _create(cls, path: str, bound: Bound) -> Self:
        book, record, rules, _ = bound
        state = State(rules._game, {})
        draft = Draft(state)
        try:
            if world := state.rules.sheets.get("world"):
                state.call(draft.machine, fn.New(world.index, ()))
        except Fault as fault:
            raise Error([state.game.program.problem(fault, Place(path))]) from None
        with Store.creating(path) as store:
            store.write("rulebooks", {book.digest: book.text})
            store.write("things", {"rules": record, **draft.changes({})})
        return cls.open(path)

    @classmethod
    def open(cls, path: FilePath) -> Self:
        campaign = cls(Store.open(os.fspath(path)))
        try:
            with campaign.reading():
                return campaign
        except BaseException:
            campaign.close()
            raise

    @classmethod
    def restore(cls, path: FilePath, exported: Any, name: str = "<export>") -> Self:
        """Makes a new file of what `export` gave. Problems with that are reported under its `name`."""
        if not (isinstance(exported, Mapping) and exported.get("is") == exporting.MARK):
            hint = 'make one with "rulewright campaign export"'
            raise Error([Problem("not-a-campaign", "this is not an exported campaign", Place(name), hint)])
        if isinstance(exported.get("format"), int) and exported["format"] > FORMAT:
            raise newer(name, exported["format"])
        with Store.creating(os.fspath(path)) as store:
            journal, place, store.place = cls(store)._journal, store.place, Place(name)
            with journal.trusting():
                exporting.fill(store, exported)
            journal.catch_up()
            store.place = place
        return cls.open(path)

    @property
    def ruleset(self) -> Ruleset:
        """The rules that the campaign carries."""
        with self.reading():
            assert self._ruleset
            return self._ruleset

    def update(
        self,
        ruleset: FilePath | None = None,
        packs: Iterable[FilePath] | None = None,
        options: Mapping[str, object] | None = None,
        drop: Iterable[str] = (),
        *,
        existing: str | None = None,
    ) -> Outcome:
        """Moves to edited or other rules, as an action that can be undone. What is left out stays as it was given."""
        with self._journal.writing():
            self._refuse_if_asking()
            game, others = None if ruleset is None else os.fspath(ruleset), None if packs is None else as_paths(packs)
            bound = self._binder().reread(self._store.path, game, others, existing).bound(options)
            return self._adopt(bound, f"update to {bound.rules.title}", list(drop))

    def _binder(self) -> Binder:
        with self.reading() as state, self._journal.consulting():
            record = state.records["rules"]
            return Binder.of_record(Rulebook(self._store.rulebook(json.loads(record)["rulebook"])), record)

    def _adopt(self, bound: Bound, words: str, drop: Collection[str] = ()) -> Outcome:
        from rulewright.campaign.migrate import moved

        journal, (book, record, rules, notes) = self._journal, bound
        with journal.writing() as state:
            self._refuse_if_asking()
            is_same = record == state.records["rules"] and not drop
            changes, said = ({}, []) if is_same else moved(state, rules._game, drop, self._store.place)
            trace: list[Line] = [{"kind": "say", "depth": 0, "text": note, "secret": "true"} for note in said + notes]
            if is_same:
                return Outcome(None, trace)
            self._store.write("rulebooks", {book.digest: book.text})
            deed: Deed = {"step": words, "order": {"update": rules.id}, "actor": None}
            return Outcome(None, trace, None, journal.record(deed, {"rules": record, **changes}, trace=trace))

    def export(self) -> dict[str, Any]:
        """All of it as JSON, but for the table's settings."""
        return exporting.export(self._journal, self.timer())

    # Looking

    def sheets(self) -> dict[str, dict[str, Any]]:
        """Each sheet's values by its handle, oldest first."""
        with self.reading() as state:
            return sheet_values(state)

    def names(self) -> dict[str, str]:
        """What each name that `let` made stands for: a handle, or else the value in words."""
        with self.reading() as state:
            return name_words(state)

    def odds(self, step: str) -> CommandOdds:
        """The chance of each result from the game as it stands: exact if that is quick, or else simulated."""
        return self._odds({"step": step})

    def odds_of(self, name: str, arguments: Mapping[str, Any] | None = None, of: str | None = None) -> CommandOdds:
        return self._odds(calling(name, arguments, of))

    def _odds(self, command: Command) -> CommandOdds:
        from rulewright.campaign.chances import chances

        with self.reading() as state:
            return chances(state, self._journal.commands.ready(command))

    def _gives(self, step: str) -> Type:
        with self.reading():
            return self._journal.commands.ready({"step": step}).step.gives

    def sheet_views(self, secrets: bool = True) -> list[SheetView]:
        """Each sheet in words, with its holdings' uses and time left."""
        with self.reading() as state:
            return sheet_views(state, secrets)

    def fight_views(self) -> list[FightView]:
        """Each fight in words, with its order, its round and whose turn it is."""
        with self.reading() as state:
            return fight_views(PlayerView(state, Viewer()))

    def offers(self, sheet: str | None = None) -> list[tuple[str, str]]:
        """The procedures, or the actions of the sheet with this handle, as they are typed, each with a note."""
        with self.reading() as state:
            try:
                return hints.offers(state, sheet)
            except Fault as fault:
                raise Error([fault.at(self._store.place)]) from None

    def completions(self, text: str) -> tuple[str, list[str]]:
        """The last word of an unfinished step, and what it could become."""
        with self.reading() as state:
            return hints.completions(state, text)

    def printable(self) -> str:
        """A web page with one character sheet to a printed page, without what is for the referee's eyes."""
        from rulewright.present.html import render

        return render("sheets.html", title=self.ruleset.title, sheets=self.sheet_views(secrets=False))

    def _load(self, book: Rulebook, options: Mapping[str, str]) -> Game:
        self._ruleset = carried(book, options)
        return (self._ruleset._with_workings() if self._has_workings else self._ruleset)._game

    def _keep_workings(self) -> None:
        """For `--explain`."""
        self._has_workings = True
        self._journal.forget_state()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Campaign({self._store.path!r})"
