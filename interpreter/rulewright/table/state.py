"""All that one viewer's page shows."""

from __future__ import annotations

from rulewright.campaign.player_view import PlayerView
from rulewright.model.types import DURATION
from rulewright.table import offers, prompt, real_dice, sheets, tracker
from rulewright.table.forecast.background import stamp
from rulewright.table.forecast.offering import audience, contest
from rulewright.table.map import board, layer
from rulewright.table.messages import ClockPanel, Shortcut, TableState
from rulewright.table.players import seats_of
from rulewright.table.request import Request
from rulewright.table.talk import with_talk

_MOST_ENTRIES = 500


def table_state(request: Request) -> TableState:
    campaign, viewer, ending = request.campaign, request.viewer, request.memory.ending
    last, wanted = max(1, min(request("last", int | None) or 30, _MOST_ENTRIES)), request("sheet", str | None)
    with request.seeing_so_far() as view:
        version, asked, seats = campaign.revision, campaign.question, seats_of(campaign)
        cast, entries = sheets.cast(view, seats), campaign.abridged_log(last)
        handles = [each["handle"] for each in cast]
        chosen = wanted if wanted in handles else next((e["handle"] for e in cast if not e["bookkeeping"]), None)
        attempt = campaign.attempt()
        items, is_cut = with_talk(campaign, view, entries, last)
        state: TableState = {
            "version": version,
            "name": campaign.setting("name") or view.rules.about.label,
            "title": view.rules.about.label,
            "viewer": viewer.name,
            "referee": viewer.is_referee,
            "clock": _clock(request, view),
            "sheets": cast,
            "sheet": sheets.sheet(view, view.find(chosen), cast) if chosen else None,
            "fights": tracker.panels(view),
            "starters": tracker.starters(view),
            "procedures": offers.procedures(view),
            "creators": offers.creators(view),
            "map": board(view),
            "log": items,
            "earlier": last < _MOST_ENTRIES and (is_cut or (len(entries) == last and entries[0]["number"] > 1)),
            "question": prompt.panel(view, asked, attempt) if asked and attempt else None,
            "physical": real_dice.has_tick(campaign, viewer),
            "news": ending.news(view) if ending else None,
        }
        real_dice.offer_throws(state["log"], view, entries, None if asked else attempt)
        if state["question"] and contest(campaign, view, state["question"]):
            state["question"]["has_prospects"] = True
        if viewer.is_referee:
            state["prospects"] = audience(campaign)
            done, total = campaign.position
            state["undoable"], state["redoable"] = bool(done or asked), done < total and not asked
            state["can_lay_out"] = layer(view) is not None
            state["players"], state["game"] = seats, stamp(view.state.records)
            if asked and state["question"]:
                state["question"]["player"] = prompt.asked_player(asked, seats)
        return state


def _clock(request: Request, view: PlayerView) -> ClockPanel:
    now, watch = view.words(view.state.now, DURATION), request.campaign.watch
    shown = view.rules.shows_time(view.state.now, watch["running"])
    if not view.is_referee:
        return {"now": now, "shown": shown, "running": watch["running"]}
    periods: list[Shortcut] = [{"name": word, "step": f"end {word}"} for word in view.rules.periods]
    units = sorted(view.rules.units, key=view.rules.units.__getitem__)
    return {"now": now, "shown": shown, **watch, "units": units, "periods": periods, "trouble": request.memory.trouble}
