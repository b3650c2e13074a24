"""Sheets and holdings as the page is sent them, with what the viewer may do to each."""

from __future__ import annotations

from rulewright.campaign.player_view import PlayerView
from rulewright.campaign.watching import for_each, for_one
from rulewright.model import types as t
from rulewright.model.display import PageSection
from rulewright.model.layout import Ref
from rulewright.present.sheets.campaign import SheetReader
from rulewright.present.sheets.status import badge_name, status, time_left
from rulewright.present.sheets.view import BarView, FieldView, HoldingView, Section, SheetView, is_bookkeeping
from rulewright.table.messages import (
    Badge,
    CardSection,
    CastMember,
    Gauge,
    Heading,
    HoldingCard,
    Offer,
    Seat,
    SheetCard,
    ValueTile,
)
from rulewright.table.offers import actions

_UNREMARKABLE = ("0", "no", "none")


def cast(view: PlayerView, seats: list[Seat]) -> list[CastMember]:
    """The viewer's own sheets come first, and those that cannot act last."""
    refs = view.sheets(lambda kind: kind.actions) + view.sheets(lambda kind: not kind.actions)
    if view.own:
        refs.sort(key=view.own.__contains__, reverse=True)
    players = {handle: seat["name"] for seat in seats for handle in seat["sheets"]}
    members = for_each(view, _member, refs)
    return [each | {"player": players[each["handle"]]} if each["handle"] in players else each for each in members]


def sheet(view: PlayerView, ref: Ref, members: list[CastMember]) -> SheetCard:
    if _is_a_stranger(view, ref, members):
        return {**_heading(view, ref), "sections": [], "offers": [], "note": None, "grantable": False, "removal": False}
    shown, kind = for_one(view, _in_full, ref, dict(view.state.notes), dict(view.state.names)), view.kind(ref)
    may_hold = (each.entries and t.fits(kind.type, each.holder) for each in view.rules.catalogs.values())
    offers = actions(view, ref)
    return {
        **_heading(view, ref),
        "sections": _sections(view, shown, offers),
        "offers": offers,
        "note": shown.note,
        "grantable": view.is_referee and any(may_hold),
        "removal": view.is_referee and kind.about.id != "world" and f"remove {shown.handle}",
    }


def _is_a_stranger(view: PlayerView, ref: Ref, members: list[CastMember]) -> bool:
    """In a game with sides, players know only the bars and badges of those who are not on theirs."""
    if view.is_referee or view.owns(ref) or not view.kind(ref).display.side:
        return False
    member = next(each for each in members if each["handle"] == view.state.handles[ref])
    sides = {each["side"] for each in members if each["player"]}
    return bool(sides) and not member["player"] and member["side"] not in sides - {""}


def _in_full(view: PlayerView, ref: Ref, *_notes_and_names: object) -> SheetView:
    """It reads those from the state. They are arguments so that a change in them is noticed."""
    return SheetReader(view, in_full=True).sheet(ref)


def _heading(view: PlayerView, ref: Ref) -> Heading:
    kind = view.kind(ref).about.label
    return {"handle": view.state.handles[ref], "name": view.name(ref), "kind": kind, "own": view.owns(ref)}


def _member(view: PlayerView, ref: Ref) -> CastMember:
    kind, now = view.kind(ref), status(view, ref)
    badges: list[Badge] = [{"name": badge_name(view, held), "time": time_left(view, held)} for held in now.badges]
    return {
        **_heading(view, ref),
        "player": "",
        "hidden": ref in view.state.hidden,
        "bookkeeping": is_bookkeeping(kind),
        "side": now.side,
        "down": now.is_down,
        "bars": [_gauge(view, each) for each in now.bars],
        "badges": badges,
    }


def _gauge(view: PlayerView, shown: BarView) -> Gauge:
    return {
        "name": shown.bar.name,
        "words": shown.words,
        "share": float(min(max(shown.value / shown.most, 0), 1)) if shown.most > 0 else 0,
        "damage": view.is_referee and bool(shown.bar.damage),
        "healing": view.is_referee and bool(shown.bar.healing),
        "fills": shown.bar.fills,
    }


def _sections(view: PlayerView, shown: SheetView, offers: list[Offer]) -> list[CardSection]:
    """A catalog that no section names is a section of its own, before the fields that none names."""
    offered: dict[str | None, list[str]] = {}
    for offer in offers:
        offered.setdefault(offer["of"], []).append(offer["id"])
    held: dict[str, list[HoldingView]] = {}
    for holding in shown.holdings:
        held.setdefault(holding.catalog.id if holding.is_shown else "", []).append(holding)

    def section(role: str, name: str, fields: list[FieldView], catalogs: list[str]) -> CardSection:
        holdings = [_holding(view, holding, offered) for word in catalogs for holding in held.pop(word, ())]
        return {"role": role, "name": name, "fields": [_field(field) for field in fields], "holdings": holdings}

    found = []
    for part, fields in shown.sections.items():
        if part is Section.STORED:
            found += [section("named", held[word][0].catalog.label, [], [word]) for word in list(held) if word]
        if isinstance(part, PageSection):
            found.append(section("named", part.name, fields, list(part.catalogs)))
        else:
            found.append(section(part, "", fields, [""] if part is Section.BOOKKEEPING else []))
    return [each for each in found if each["fields"] or each["holdings"]]


def _holding(view: PlayerView, holding: HoldingView, offered: dict[str | None, list[str]]) -> HoldingCard:
    unsaid = (*_UNREMARKABLE, holding.about.label)  # one that is named in play has its name in its state
    state = (field for field in holding.state if not field.about.secret and field.value not in unsaid)
    return {
        "handle": holding.handle,
        "name": holding.about.label,
        "catalog": holding.catalog.label,
        "shown": holding.is_shown,
        "text": holding.about.text,
        "summary": holding.summary,
        "source": holding.about.source,
        "secret": holding.is_secret,
        "bars": [_gauge(view, each) for each in holding.bars],
        "state": [f"{field.about.label} {field.value}" for field in state],
        "uses": next((uses.brief for uses in holding.uses if not uses.action), ""),
        "time": holding.time,
        "actions": offered.get(holding.handle, []),
        "note": holding.note,
        "fields": [_field(field) for field in holding.fields],
        "removal": view.is_referee and f"revoke {holding.handle}",
    }


def _field(field: FieldView) -> ValueTile:
    about = field.about
    return {
        "id": about.id,
        "name": about.label,
        "text": about.text,
        "source": about.source,
        "role": field.role,
        "secret": bool(about.secret),
        "value": field.value,
        "base": field.base,
        "why": field.why,
        "rows": field.rows,
    }
