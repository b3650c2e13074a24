"""A campaign shared by a referee and players: who a link is for, and which requests each may make."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.base.problems import Error
from rulewright.campaign.player_view import Viewer, refusal
from rulewright.campaign.session import Session
from rulewright.table.forecast.offering import is_allowed
from rulewright.table.players import new_token, same_token, seats_of
from rulewright.table.request import Handler, Request, TableMemory
from rulewright.table.requests import answering, editing, forecasting, looking, mapping, playing, preparing, seating

_MODULES = (answering, editing, forecasting, looking, mapping, playing, preparing, seating)
FOR_EVERYONE: dict[str, Handler] = {each.__name__: each for module in _MODULES for each in module.FOR_EVERYONE}
FOR_REFEREE: dict[str, Handler] = {each.__name__: each for module in _MODULES for each in module.FOR_REFEREE}


class SharedTable:
    def __init__(self, campaign: Session, token: str | None = None) -> None:
        self.campaign, self._memory = campaign, TableMemory()
        self.token: str = token or campaign.setting("referee") or new_token()
        if self.token != campaign.setting("referee"):
            campaign.set_setting("referee", self.token)

    def viewer(self, token: str) -> Viewer | None:
        seats = (seat for seat in seats_of(self.campaign) if same_token(token, seat["token"]))
        found = (Viewer(seat["name"], self._present(seat["sheets"])) for seat in seats)
        return Viewer() if same_token(token, self.token) else next(found, None)

    def serve(self, viewer: Viewer, name: str, values: Mapping[str, object]) -> Mapping[str, object]:
        """The message of any `Error` is fit for this viewer."""
        handler = FOR_EVERYONE.get(name) or (FOR_REFEREE.get(name) if viewer.is_referee else None)
        if handler is None:
            raise refusal("that is not on offer to you")
        reply = handler(Request(self.campaign, self._memory, viewer, values))
        self._stop_stale_trials()
        return reply or {}

    def tick(self) -> int:
        """Lets the watch run, and gives the version of what there is to see."""
        try:
            self.campaign.tick()
        except Error as error:
            self._memory.trouble = "; ".join(problem.message for problem in error.problems)
        self._stop_stale_trials()  # the question may have been answered in a terminal
        return self.campaign.revision

    def close(self) -> None:
        """Stops the work that it does in the background. The campaign stays open."""
        self._memory.forecaster.stop()
        self._memory.weigher.stop()

    def _stop_stale_trials(self) -> None:
        if not self._memory.weigher.is_idle:
            with self.campaign.lock:
                attempt = self.campaign.question and self.campaign.attempt()
                current = attempt.asked_at if attempt else None
                self._memory.weigher.stop(lambda player, asked: asked == current and is_allowed(self.campaign, player))

    def _present(self, handles: list[str]) -> tuple[str, ...]:
        """A step that is still asking may have given the handle of an undone sheet to a new one."""
        with self.campaign.reading() as state:
            return tuple(handle for handle in handles if f"row {handle}" in state.records)
