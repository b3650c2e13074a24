"""Requests for how a fight will go. They change nothing, and are the referee's alone."""

from __future__ import annotations

from rulewright.campaign.commands import calling
from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.campaign.saved import CallCommand
from rulewright.table import tracker
from rulewright.table.forecast.background import Job, stamp
from rulewright.table.messages import Findings, ForecastTicket
from rulewright.table.players import seats_of
from rulewright.table.request import Handler, Request

_LONGEST_FIGHT = 200  # entries of the log, in which its start is looked for


def forecast(request: Request) -> ForecastTicket:
    """Of a `fight` that is on, or else of the one that a call would start. An open step does not count yet."""
    fight: str | CallCommand | None = request("fight", str | None)
    with request.seeing() as view:
        if isinstance(fight, str):
            if request.campaign.question and fight not in (view.state.handles[each.ref] for each in view.fights):
                raise refusal("this fight begins in the step that is waiting", "finish that step first")
            tracker.vet_playing_on(view, fight)
        elif tracker.starts_playable(view, name := request("name")):
            fight = calling(name, request("arguments", dict), None)
        else:
            raise refusal("that does not start a fight which the rules can play on by themselves")
        played = [handle for seat in seats_of(request.campaign) for handle in seat["sheets"]]
        first = _taken_first(request, view) if isinstance(fight, str) else None
        job = Job(view.rules, view.state.game.options, dict(view.state.records), fight, played, first)
    return {"id": request.memory.forecaster.begin(job).id, "game": stamp(job.records)}


def follow_forecast(request: Request) -> Findings:
    return request.memory.forecaster.find(request("id")).after(request("serial", int))


def stop_forecast(request: Request) -> None:
    request.memory.forecaster.stop(request("id"))


def _taken_first(request: Request, view: PlayerView) -> str | None:
    """The handle of the first sheet in the form that last started a fight."""
    starts = {kind.fight.start for kind in view.rules.sheets.values() if kind.fight}
    for entry in reversed(request.campaign.abridged_log(_LONGEST_FIGHT)):
        match entry["order"]:
            case {"call": str(name), "of": None, "arguments": dict(arguments)} if name and name in starts:
                given = arguments.get(view.rules.procedures[name].subject)
                return next(iter(given), None) if isinstance(given, list) else given
    return None


FOR_EVERYONE: tuple[Handler, ...] = ()
FOR_REFEREE: tuple[Handler, ...] = (forecast, follow_forecast, stop_forecast)
