"""Requests that change nothing."""

from __future__ import annotations

from rulewright.base.problems import Error
from rulewright.campaign.commands import calling
from rulewright.campaign.player_view import refusal
from rulewright.table import log, offers, tracker
from rulewright.table.aiming import aiming
from rulewright.table.messages import Aiming, Form, FoundRules, OddsChart, TableState, WholeTrace
from rulewright.table.odds import chart, copied
from rulewright.table.request import Handler, Request
from rulewright.table.rules import search
from rulewright.table.state import table_state


def state(request: Request) -> TableState:
    return table_state(request)


def form(request: Request) -> Form:
    with request.seeing() as view:
        name, of = request("name"), request("of", str | None)
        return {"params": offers.form(view, name, of), "forecast": not of and tracker.starts_playable(view, name)}


def aim(request: Request) -> Aiming:
    cell = request.cell("cell") if request("cell", list | None) else None
    with request.seeing_so_far() as view:
        return aiming(view, request("of"), request("name"), cell, request("target", str | None))


def odds(request: Request) -> OddsChart:
    command = calling(request("name"), request("arguments", dict), request("of", str | None))
    lock = request.memory.reckoning[request.viewer.is_referee]
    if not lock.acquire(blocking=False):
        raise refusal("other odds are being worked out", "try again in a moment")
    try:
        with request.seeing() as view:
            offers.permit(view, command["call"], command["of"], command["arguments"])
            copy = copied(view.state)
        return chart(copy, request.viewer, command)
    except Error as error:
        if error.problems[0].code == "not-allowed":
            raise
        with request.seeing() as view:
            raise refusal(log.complaint(view, error)) from None
    finally:
        lock.release()


def rules(request: Request) -> FoundRules:
    with request.seeing() as view:
        return search(view, request("words"))


def trace(request: Request) -> WholeTrace:
    number = max(0, min(request("number", int), request.campaign.position[0]))
    return {"lines": [line for entry in request.campaign.log(1, number + 1) for line in log.whole_trace(entry)]}


FOR_EVERYONE: tuple[Handler, ...] = (state, form, aim, odds, rules)
FOR_REFEREE: tuple[Handler, ...] = (trace,)
