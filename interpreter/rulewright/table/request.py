"""One request to the table, and what the table remembers between them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from threading import Lock
from typing import Any

from rulewright.campaign.commit import Outcome
from rulewright.campaign.creating import player_of
from rulewright.campaign.draft import Draft
from rulewright.campaign.player_view import PlayerView, Viewer, refusal, so_far
from rulewright.campaign.saved import OpenPrompt
from rulewright.campaign.session import Session
from rulewright.campaign.state import State
from rulewright.table.forecast.background import Forecaster, Weigher
from rulewright.table.history import Ending
from rulewright.table.picture_cache import PictureCache


class TableMemory:
    """What is not worth saving."""

    def __init__(self) -> None:
        self.reckoning = {True: Lock(), False: Lock()}  # so that players' odds never hold up the referee's
        self.forecaster, self.weigher = Forecaster(), Weigher()
        self.pictures = PictureCache()
        self.trouble = ""  # why the watch has stopped
        self.midway: tuple[Draft, State] | None = None  # the step that is asking, and the game as it has it
        self.ending: Ending | None = None
        self.talked: dict[str, list[float]] = {}  # when each voice has lately spoken

    def so_far(self, draft: Draft) -> State:
        """One for all the seats, so that they share its census."""
        if self.midway is None or self.midway[0] is not draft:
            self.midway = draft, so_far(draft)
        return self.midway[1]


class Request:
    """Its values come from outside, so each is checked as it is taken."""

    def __init__(self, campaign: Session, memory: TableMemory, viewer: Viewer, values: Mapping[str, object]) -> None:
        self.campaign, self.memory, self.viewer, self.values = campaign, memory, viewer, values

    def __call__(self, key: str, type: Any = str) -> Any:
        return taken(self.values, key, type)

    def cell(self, key: str) -> tuple[int, int]:
        match self.values.get(key):
            case [int(x), int(y)]:
                return x, y
        raise refusal(f"the request lacks a proper {key}")

    @contextmanager
    def seeing(self) -> Iterator[PlayerView]:
        with self.campaign.reading() as state:
            yield PlayerView(state, self.viewer)

    @contextmanager
    def seeing_so_far(self) -> Iterator[PlayerView]:
        """With what the step that is asking has done until now. A character in the making is its player's."""
        with self.campaign.reading() as state:
            draft, asked, viewer = self.campaign.draft(), self.campaign.question, self.viewer
            if draft and asked and viewer.sheets is not None and player_of(asked["order"]) == viewer.name:
                viewer = viewer._replace(sheets=(*viewer.sheets, *asked.get("made", ())))
            shown = self.memory.so_far(draft) if draft else state
            shown.memo.follow(shown.census)
            yield PlayerView(shown, viewer)

    def note_ending(self, asked: OpenPrompt | None, outcome: Outcome | None = None) -> None:
        """If the step that was asking has ended with no entry in the log, those who waited on it must still be told."""
        if asked and not self.campaign.question and not (outcome and outcome.number):
            self.memory.ending = Ending(self.campaign.revision, asked, outcome, self.viewer.player)


Handler = Callable[[Request], Mapping[str, object] | None]


def taken(values: Mapping[str, object], key: str, type: Any = str) -> Any:
    if not isinstance(values.get(key), type):
        raise refusal(f"the request lacks a proper {key}")
    return values.get(key)
