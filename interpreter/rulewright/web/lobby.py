"""What is being served: one campaign at a time, and the referee's choice of games and saved campaigns."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

from rulewright.base.problems import Error
from rulewright.campaign.player_view import Viewer, refusal
from rulewright.table.guests import serve_guest
from rulewright.table.messages import LobbyPage
from rulewright.table.players import is_invited, new_token, same_token
from rulewright.table.request import taken
from rulewright.web import homebrew
from rulewright.web.folder import listed, refereed_by
from rulewright.web.house_rules import for_the_page
from rulewright.web.reach import Reach
from rulewright.web.sitting import Sitting
from rulewright.web.starting import Starting

_GUEST = Viewer("", ())  # no seat has that name
_NO_SEAT = "this link has been withdrawn, is incomplete, or is for another campaign; ask the referee for a new one"
_NOT_OPEN = "no campaign is open yet; this page carries on once the referee opens it"
_PUT_ASIDE = "the referee has opened another campaign; this page carries on once they open yours again"
_OF_THE_LOBBY = ("lobby", "game", "start", "open")
OF_THE_RULES: dict[str, Callable[[Sitting, Mapping[str, object]], Mapping[str, object]]] = {
    each.__name__: each
    for each in (
        Sitting.settings,
        Sitting.configure,
        Sitting.pack,
        Sitting.drop_pack,
        Sitting.upgrade,
        *homebrew.REQUESTS,
    )
}


class TurnedAway(Exception):
    """The link is no good (403), or not just now (503), in which case its page keeps trying."""

    def __init__(self, status: int, words: str) -> None:
        super().__init__(words)
        self.status, self.words = status, words


class Lobby:
    """With a `file`, it offers the campaigns beside that one."""

    def __init__(self, file: str | None = None, folder: str = ".") -> None:
        self._folder = Path(file).parent if file else Path(folder)
        self._sitting = Sitting(Path(file), 0) if file else None
        self.token = self._sitting.table.token if self._sitting else new_token()
        self.reach = Reach("127.0.0.1", "127.0.0.1", 0)  # until a server listens
        self._referees = [self.token]  # of every campaign opened here, so that the referee's tabs carry on
        self._put_aside: dict[Path, list[str]] = {}  # the other tokens of those that have since been closed
        self._starting = Starting()
        self._lock, self._choosing = Lock(), Lock()  # the first is never held for long

    def viewer(self, token: str) -> Viewer:
        """Raises `TurnedAway`. After a restart, the referee's old tab opens its campaign again."""
        if self._sitting is None and token and not same_token(token, self.token):
            with self._choosing, suppress(Error):
                if self._sitting is None and (path := refereed_by(self._folder, token)):
                    self._open(path)
        with self._using() as sitting:
            return self._viewer(sitting, token)

    def tick(self) -> int:
        with self._using() as sitting:
            return sitting.version(sitting.table.tick()) if sitting else -1

    def serve(self, token: str, name: str, values: Mapping[str, object]) -> Mapping[str, object]:
        """The token is looked up afresh, so that no seat at one campaign is ever served another."""
        with self._using() as sitting:
            viewer = self._viewer(sitting, token)
            if viewer.is_referee and (name in _OF_THE_LOBBY or (name == "pack" and "game" in values)):
                with self._choosing, _worded_for_the_page():
                    return self._choose(name, values)
            if sitting:
                return self._at_table(sitting, viewer, name, values)
        if name != "state":
            raise refusal("no campaign is open", "start one, or open one")
        return {"version": -1, "lobby": True}

    def close(self) -> None:
        self._switch_to(None)

    def _viewer(self, sitting: Sitting | None, token: str) -> Viewer:
        if any(same_token(token, each) for each in self._referees):
            return Viewer()
        if sitting is None:  # nobody can tell a good link from a bad one
            raise TurnedAway(503, _NOT_OPEN)
        if viewer := sitting.table.viewer(token):
            return viewer
        if is_invited(sitting.campaign, token):
            return _GUEST
        aside = (tokens for path, tokens in self._put_aside.items() if path != sitting.path)
        if any(same_token(token, each) for tokens in aside for each in tokens):
            raise TurnedAway(503, _PUT_ASIDE)
        raise TurnedAway(403, _NO_SEAT)

    def _at_table(
        self, sitting: Sitting, viewer: Viewer, name: str, values: Mapping[str, object]
    ) -> Mapping[str, object]:
        if viewer.is_referee and name == "links":
            return sitting.links(self.reach.origin())
        if viewer.is_referee and name in OF_THE_RULES:
            with _worded_for_the_page():
                return OF_THE_RULES[name](sitting, values)
        if viewer is _GUEST:
            served = serve_guest(sitting.campaign, name, values)
        else:
            served = sitting.table.serve(viewer, name, values)
        if name != "state":
            return served
        # The lobby's link ends with this server, so the referee's tab moves to the campaign's own.
        own = {"token": sitting.table.token, "newer": sitting.is_outdated()} if viewer.is_referee else {}
        return {**served, **own, "version": sitting.version(taken(served, "version", int))}

    def _choose(self, name: str, values: Mapping[str, object]) -> Mapping[str, object]:
        match name:
            case "lobby":
                return self._page()
            case "game":
                return self._starting.options(values)
            case "pack":
                return self._starting.pack(values)
            case "start":
                self._open(self._starting.start(self._folder, values))
            case _ if any(taken(values, "file") == each["file"] for each in self._page()["campaigns"]):
                self._open(self._folder / taken(values, "file"))
            case _:
                raise refusal("there is no such campaign")
        return {}

    def _page(self) -> LobbyPage:
        games, open_file = self._starting.games, self._sitting.path.name if self._sitting else None
        titles = {game["id"]: game["name"] for game in games}
        return {"games": games, "campaigns": listed(self._folder, titles, open_file)}

    def _open(self, path: Path) -> None:
        """If it cannot be opened, the old one stays."""
        old = self._sitting
        new = Sitting(path, old.number + 1 if old else 0)
        if new.table.token not in self._referees:
            self._referees = [*self._referees, new.table.token]
        with suppress(Error):  # a file that has gone bad must not keep the referee from leaving it
            self._put_aside = self._put_aside | ({old.path: old.tokens()} if old else {})
        self._switch_to(new)

    def _switch_to(self, new: Sitting | None) -> None:
        with self._using(), self._lock:
            self._sitting = new

    @contextmanager
    def _using(self) -> Iterator[Sitting | None]:
        """The open campaign. If another takes its place meanwhile, it is closed once its last request is done."""
        with self._lock:
            if sitting := self._sitting:
                sitting.users += 1
        try:
            yield sitting
        finally:
            if sitting:
                with self._lock:
                    sitting.users -= 1
                    is_done = not sitting.users and sitting is not self._sitting
                if is_done:
                    sitting.close()


@contextmanager
def _worded_for_the_page() -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise Error(map(for_the_page, error.problems)) from None
