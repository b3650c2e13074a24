"""Requests for how a fight will go. They change nothing of the game."""

from __future__ import annotations

from rulewright.campaign.commands import calling
from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.campaign.saved import CallCommand
from rulewright.table import menu, prompt, tracker
from rulewright.table.fog import without_hidden_cells
from rulewright.table.forecast import offering
from rulewright.table.forecast.background import Job, QuestionJob, stamp
from rulewright.table.messages import Findings, ForecastTicket, Prospects
from rulewright.table.odds import SECRET_ODDS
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


def show_prospects(request: Request) -> None:
    if (to := request("to")) not in offering.AUDIENCES:
        raise refusal("the request lacks a proper audience")
    request.campaign.set_setting(offering.SETTING, to)


def prospects(request: Request) -> Prospects:
    """Begins the trials of the open question if need be, and waits a little for figures newer than `serial`."""
    campaign, viewer, serial = request.campaign, request.viewer, request("serial", int)
    with request.seeing_so_far() as view:
        asked, attempt = campaign.question, campaign.attempt()
        panel = prompt.panel(view, asked, attempt) if asked and attempt else None
        contest = panel and panel.get("id") == request("question", int) and offering.contest(campaign, view, panel)
        if not (contest and panel and attempt and asked):
            raise refusal("there are no chances to show for that question")
        if view.fog.rows:  # the rules read hidden cells like any others
            return {"serial": serial, "counting": False, "figures": [], "note": SECRET_ODDS}
        state, shown = view.state, without_hidden_cells(view, asked)
        assert shown["kind"] == "ask"
        answers = [menu.meant(view, shown, value) for value in offering.buttons(panel)]
        job = QuestionJob(view.rules, state.game.options, dict(state.records), attempt, viewer, *contest, answers)
        known = viewer, tuple(view.sheets())
    news = request.memory.weigher.find(job, known).after(serial)
    figures, note = ([], news["problem"]) if news["problem"] else (news.get("prospects", []), news.get("note", ""))
    return {"serial": news["serial"], "counting": news["counting"], "figures": figures, "note": note}


def _taken_first(request: Request, view: PlayerView) -> str | None:
    """The handle of the first sheet in the form that last started a fight."""
    starts = {kind.fight.start for kind in view.rules.sheets.values() if kind.fight}
    for entry in reversed(request.campaign.abridged_log(_LONGEST_FIGHT)):
        match entry["order"]:
            case {"call": str(name), "of": None, "arguments": dict(arguments)} if name and name in starts:
                given = arguments.get(view.rules.procedures[name].subject)
                return next(iter(given), None) if isinstance(given, list) else given
    return None


FOR_EVERYONE: tuple[Handler, ...] = (prospects,)
FOR_REFEREE: tuple[Handler, ...] = (forecast, follow_forecast, stop_forecast, show_prospects)
