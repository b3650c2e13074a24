"""A campaign shared by a referee and players: who has a seat, and all that each may see and do."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from rulewright.api.campaign import Campaign
from rulewright.campaign.keeping import Outcome
from rulewright.campaign.orders import calling
from rulewright.campaign.sight import Data, Sight, Viewer, refusal, so_far
from rulewright.problems import Error
from rulewright.views import editing, log, odds, offers, rules, sheets
from rulewright.views.map import board, drawing

_FOR_PLAYERS = ("state", "form", "act", "odds", "answer", "throw", "rules")
_FOR_REFEREE = (
    *("do", "cancel", "undo", "redo", "trace", "watch", "seat", "unseat", "hold"),
    *("stored", "correct", "makeable", "make", "grantable", "grant"),
)
_MOST_ENTRIES, _MOST_PLAYERS, _LONGEST_NAME = 500, 50, 60


def new_token() -> str:
    return secrets.token_urlsafe(18)


def same_token(given: str, kept: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), kept.encode())


class Request:
    """Values from outside, each checked as it is taken."""

    def __init__(self, viewer: Viewer, values: Data) -> None:
        self.viewer, self.values = viewer, values

    def __call__(self, key: str, type: Any = str) -> Any:
        if not isinstance(self.values.get(key), type):
            raise refusal(f"the request lacks a proper {key}")
        return self.values.get(key)


class Table:
    """Each request is the method of that name. Links are kept in the campaign, so they outlast the server."""

    def __init__(self, campaign: Campaign, token: str | None = None) -> None:
        self.campaign = campaign
        self.token: str = token or campaign.setting("referee") or new_token()
        if self.token != campaign.setting("referee"):
            campaign.set_setting("referee", self.token)
        self._reckoning = {True: Lock(), False: Lock()}  # so that players' odds never hold up the referee's
        self._trouble = ""

    def viewer(self, token: str) -> Viewer | None:
        seats = (seat for seat in self._seats() if same_token(token, seat["token"]))
        found = (Viewer(seat["name"], self._present(seat["sheets"])) for seat in seats)
        return Viewer() if same_token(token, self.token) else next(found, None)

    def serve(self, viewer: Viewer, name: str, values: Data) -> Data:
        """The message of any `Error` is fit for this viewer."""
        if name not in _FOR_PLAYERS + (_FOR_REFEREE if viewer.is_referee else ()):
            raise refusal("that is not on offer to you")
        viewer = viewer._replace(must_wait=not viewer.is_referee and self._is_held())
        return getattr(self, name)(Request(viewer, values)) or {}

    def tick(self) -> int:
        """Lets the watch run, and gives the version of what there is to see."""
        try:
            self.campaign.tick()
        except Error as error:
            self._trouble = "; ".join(problem.message for problem in error.problems)
        return self.campaign.revision

    @contextmanager
    def _seeing(self, request: Request) -> Iterator[Sight]:
        with self.campaign.reading() as state:
            yield Sight(state, request.viewer)

    def _seats(self) -> list[Data]:
        return list(self.campaign.setting("players", []))

    def _is_held(self) -> bool:
        return bool(self.campaign.setting("held"))

    def _present(self, handles: list[str]) -> tuple[str, ...]:
        """A step that is still asking may have given the handle of an undone sheet to a new one."""
        with self.campaign.reading() as state:
            return tuple(handle for handle in handles if f"row {handle}" in state.records)

    def _playing(self, sight: Sight, play: Callable[[], Outcome], done: Data | None = None) -> Data:
        """What only reads is not logged, so its result is given here."""
        try:
            outcome = play()
        except Error as error:
            raise refusal(log.complaint(sight, error)) from None
        if done is None or outcome.number or outcome.question:
            return {}
        done = done | {"result": outcome.result, "seen": outcome.seen}
        story = log.story(sight, outcome.trace)
        words = filter(None, [*(line["text"] for line in story), log.result(sight, done)])
        return {"made": "\n".join(words) or "done", "drawn": any(line["kind"] == "map" for line in story)}

    # For everyone

    def state(self, request: Request) -> Data:
        campaign, viewer = self.campaign, request.viewer
        last, wanted = max(1, min(request("last", int | None) or 30, _MOST_ENTRIES)), request("sheet", str | None)
        with campaign.reading() as state:
            draft = campaign.draft()
            sight = Sight(so_far(draft) if draft else state, viewer)
            version, asked, seats = campaign.revision, campaign.question, self._seats()
            cast, entries, watch = sheets.cast(sight), campaign.log(last), campaign.watch
            handles = [each["handle"] for each in cast]
            chosen = wanted if wanted in handles else next(iter(handles), None)
            data: Data = {
                "version": version,
                "title": sight.rules.about.label,
                "viewer": viewer.name,
                "referee": viewer.is_referee,
                "clock": {"now": campaign.now, "running": watch["running"]},
                "sheets": cast,
                "sheet": chosen and sheets.sheet(sight, sight.find(chosen)),
                "procedures": offers.procedures(sight),
                "map": board(sight, {handle for seat in seats for handle in seat["sheets"]}),
                "log": log.entries(sight, entries),
                "earlier": len(entries) == last < _MOST_ENTRIES and entries[0]["number"] > 1,
                "question": asked and log.question(sight, asked, version),
            }
            if viewer.is_referee:
                done, total = campaign.position
                periods = [{"name": word, "step": f"end {word}"} for word in sight.rules.periods]
                units = sorted(sight.rules.units, key=sight.rules.units.__getitem__)
                data["clock"] |= {**watch, "units": units, "periods": periods, "trouble": self._trouble}
                data |= {"undoable": bool(done or asked), "redoable": done < total and not asked, "players": seats}
                data["held"] = self._is_held()
            return data

    def form(self, request: Request) -> Data:
        with self._seeing(request) as sight:
            return {"params": offers.form(sight, request("name"), request("of", str | None))}

    def act(self, request: Request) -> Data:
        name, of, arguments = request("name"), request("of", str | None), request("arguments", dict)
        how = {"attended": True, "physical": bool(request("physical", bool | None))}
        with self._seeing(request) as sight:
            actor = offers.permit(sight, name, of, arguments)
            done: Data = {"order": calling(name, arguments, of), "actor": actor}
            if not sight.is_referee and (trace := drawing(sight, done["order"])):
                return self._playing(sight, lambda: Outcome(None, trace), done)
            made = self._playing(sight, lambda: self.campaign.act(name, arguments, of=of, actor=actor, **how), done)
            is_turn = sight.is_referee and not of and offers.gives_turns(sight.rules, sight.rules.procedures[name].key)
            if is_turn and not self._is_held():
                self.campaign.set_setting("held", True)
            return made

    def odds(self, request: Request) -> Data:
        order = {"call": request("name"), "of": request("of", str | None), "arguments": request("arguments", dict)}
        lock = self._reckoning[request.viewer.is_referee]
        if not lock.acquire(blocking=False):
            raise refusal("other odds are being worked out", "try again in a moment")
        try:
            with self._seeing(request) as sight:
                offers.permit(sight, order["call"], order["of"], order["arguments"])
                copy = odds.copied(sight.state)
            return odds.chart(copy, request.viewer, order)
        except Error as error:
            if error.problems[0].code == "not-allowed":
                raise
            with self._seeing(request) as sight:
                raise refusal(log.complaint(sight, error)) from None
        finally:
            lock.release()

    def answer(self, request: Request) -> Data:
        value = request("value", str | int | None)
        with self._seeing(request) as sight:
            shown = self._question(sight, request)
            choices = shown.get("type", {}).get("choices")
            if choices and not sight.is_referee and value not in (None, "none", *(each["value"] for each in choices)):
                raise refusal("that is not one of the choices")
            return self._playing(sight, lambda: self.campaign.answer(value))

    def throw(self, request: Request) -> Data:
        faces = request("faces", list | None)
        if not all(type(face) is int for face in faces or ()):
            raise refusal("a face is a whole number")
        with self._seeing(request) as sight:
            self._question(sight, request)
            return self._playing(sight, lambda: self.campaign.throw(faces))

    def _question(self, sight: Sight, request: Request) -> Data:
        asked = self.campaign.question
        shown = log.question(sight, asked, self.campaign.revision) if asked else {}
        if not shown.get("yours") or shown["id"] != request("question", int):
            raise refusal("that question is no longer yours to answer")
        return shown

    def rules(self, request: Request) -> Data:
        with self._seeing(request) as sight:
            return rules.search(sight, request("words"))

    # For the referee

    def do(self, request: Request) -> Data:
        return self._step(request, lambda _: request("step"))

    def _step(self, request: Request, written: Callable[[Sight], str]) -> Data:
        how = {"attended": True, "physical": bool(request("physical", bool | None))}
        with self._seeing(request) as sight:
            step = written(sight)
            return self._playing(sight, lambda: self.campaign.do(step, **how), {"order": {}, "actor": None})

    def cancel(self, request: Request) -> None:
        self.campaign.cancel()

    def undo(self, request: Request) -> None:
        self.campaign.undo()

    def redo(self, request: Request) -> None:
        self.campaign.redo()

    def trace(self, request: Request) -> Data:
        number = max(0, min(request("number", int), self.campaign.position[0]))
        return {"lines": [line for entry in self.campaign.log(1, number + 1) for line in log.whole_trace(entry)]}

    def watch(self, request: Request) -> None:
        self._trouble = ""
        if request("running", bool):
            self.campaign.start_watch(request("unit", str | None), request("seconds", int | float | None))
        else:
            self.campaign.pause_watch()

    def seat(self, request: Request) -> None:
        """Adds a player, or changes the sheets of the one with that name."""
        name, handles = request("name").strip(), [str(handle) for handle in request("sheets", list)]
        with self.campaign.lock:
            seats = {seat["name"]: seat for seat in self._seats()}
            if not 0 < len(name) <= _LONGEST_NAME or len({*seats, name}) > _MOST_PLAYERS:
                raise refusal(
                    f"a table seats {_MOST_PLAYERS} players, each with a name of 1 to {_LONGEST_NAME} letters"
                )
            seats[name] = seats.get(name, {"name": name, "token": new_token()}) | {"sheets": handles}
            self.campaign.set_setting("players", list(seats.values()))

    def unseat(self, request: Request) -> None:
        with self.campaign.lock:
            self.campaign.set_setting("players", [seat for seat in self._seats() if seat["name"] != request("name")])

    def hold(self, request: Request) -> None:
        """Only the rules know whose turn it is, so between the turns that they give, players' actions can be held."""
        self.campaign.set_setting("held", request("held", bool))

    def stored(self, request: Request) -> Data:
        with self._seeing(request) as sight:
            return editing.stored(sight, request("of"), request("field"))

    def correct(self, request: Request) -> Data:
        given = request("of"), request("field"), request("value", object)
        return self._step(request, lambda sight: editing.correction(sight, *given))

    def makeable(self, request: Request) -> Data:
        with self._seeing(request) as sight:
            return editing.makeable(sight)

    def make(self, request: Request) -> Data:
        return self._step(request, lambda sight: editing.making(sight, request("id"), request("values", dict)))

    def grantable(self, request: Request) -> Data:
        with self._seeing(request) as sight:
            return {"entries": editing.grantable(sight, request("of"))}

    def grant(self, request: Request) -> Data:
        given = request("of"), request("id"), request("values", dict), request("time", str | None)
        return self._step(request, lambda sight: editing.granting(sight, *given))
