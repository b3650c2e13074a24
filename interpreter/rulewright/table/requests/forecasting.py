"""Requests for how a fight will go. They change nothing, and are the referee's alone."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.campaign.commands import calling
from rulewright.campaign.player_view import refusal
from rulewright.campaign.saved import CallCommand
from rulewright.table import tracker
from rulewright.table.forecast.background import Job
from rulewright.table.messages import ForecastNews, ForecastTicket
from rulewright.table.players import seats_of
from rulewright.table.request import Handler, Request

_READ_BY_RULES = ("rules", "clock", "roster", "row ", "map ")  # how the keys of those records begin


def forecast(request: Request) -> ForecastTicket:
    """Of a `fight` that is on, or else of the one that a call would start. An open step does not count yet."""
    fight: str | CallCommand | None = request("fight", str | None)
    with request.seeing() as view:
        if isinstance(fight, str):
            tracker.vet_playing_on(view, fight)
        elif tracker.starts_playable(view, name := request("name")):
            fight = calling(name, request("arguments", dict), None)
        else:
            raise refusal("that does not start a fight which the rules can play on by themselves")
        played = [handle for seat in seats_of(request.campaign) for handle in seat["sheets"]]
        job = Job(view.rules, view.state.game.options, dict(view.state.records), fight, played)
    return {"id": request.memory.forecaster.begin(job).id}


def follow_forecast(request: Request) -> ForecastNews:
    followed = request.memory.forecaster.find(request("id"))
    findings = followed.after(request("serial", int))
    with request.campaign.reading() as state:
        now = dict(state.records)
    then = followed.job.records
    return {**findings, "outdated": now != then and _game(now) != _game(then)}


def stop_forecast(request: Request) -> None:
    request.memory.forecaster.stop(request("id"))


def _game(records: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in records.items() if key.startswith(_READ_BY_RULES)}


FOR_EVERYONE: tuple[Handler, ...] = ()
FOR_REFEREE: tuple[Handler, ...] = (forecast, follow_forecast, stop_forecast)
