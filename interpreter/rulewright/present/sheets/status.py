"""How a sheet stands at a glance: its bars, its side, its badges, and whether it is down."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from rulewright.campaign.player_view import PlayerView, SecretAccess
from rulewright.model.display import Formula
from rulewright.model.layout import CLOCK, EXPIRY, SPENT, Ref
from rulewright.model.printed import plural
from rulewright.model.times import length_in_words
from rulewright.model.types import TypeKind
from rulewright.present.sheets.view import BarView
from rulewright.runtime.format import lasting, spaced


class Status(NamedTuple):
    """Whatever the viewer may not know is left out."""

    bars: list[BarView]
    side: str
    is_down: bool
    badges: list[Ref]


def status(view: PlayerView, ref: Ref) -> Status:
    display = view.kind(ref).display
    is_down = view.public(display.down, ref) if display.down_is_public else view.shown(display.down, ref)
    return Status(
        bars=bars_of(view, ref),
        side=in_words(view, display.side, view.shown(display.side, ref)),
        is_down=bool(is_down),
        badges=[held for held in view.holdings(ref) if view.kind(held).index in display.badges],
    )


def bars_of(view: PlayerView, ref: Ref) -> list[BarView]:
    """Of a sheet or a holding, less those that would give away a secret."""
    pairs = ((bar, view.shown(bar.value, ref), view.shown(bar.most, ref)) for bar in view.kind(ref).display.bars)
    return [BarView(bar, value, most) for bar, value, most in pairs if value is not None and most is not None]


def badge_name(view: PlayerView, holding: Ref) -> str:
    """With any choice that it had to be given, which tells it from others of its entry: "Slowed (legs)"."""
    fields = (each for each in view.kind(holding).fields.values() if each.role == "stored" and each.about.shown)
    choices = []
    for field in fields:
        if field.type.kind is TypeKind.CHOICE and field.formula is None:
            with suppress(SecretAccess):
                choices.append(view.words(view.total(holding, field), field.type))
    return f"{view.name(holding)} ({', '.join(choices)})" if choices else view.name(holding)


def in_words(view: PlayerView, formula: Formula | None, value: object) -> str:
    with suppress(SecretAccess):
        return view.words(value, formula.type) if formula and value is not None else ""
    return ""


def returns(view: PlayerView, owner: Ref, index: int) -> str:
    """When the first of what was spent of a limit comes back. Empty if only the rules' own steps bring it back."""
    measure = view.rules.limits[index].measure
    waits = [remaining for limit, _, remaining in view.state.rows[owner][SPENT] if limit == index]
    if not (measure and waits):
        return ""
    if measure == CLOCK:
        return f"back in {length_in_words(view.rules.units, min(waits))}"
    period = spaced(measure).partition(" ")[2]
    return f"back in {min(waits)} {plural(period)}" if min(waits) > 1 else f"back when the {period} ends"


def time_left(view: PlayerView, holding: Ref) -> str:
    expiry = view.state.rows[holding][EXPIRY]
    if not (expiry and (view.is_referee or view.owns(holding))):
        return ""
    measure, left, whose = expiry
    if measure == CLOCK:
        return f"{length_in_words(view.rules.units, left)} left"
    words = lasting(view.rules, measure, left, view.name(whose) if whose in view.known else "")
    return f"{words.removeprefix('for ')} left" if words.startswith("for ") else words
