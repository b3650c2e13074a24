"""Which questions show each answer's chance of winning, and to whom."""

from __future__ import annotations

from rulewright.campaign.player_view import PlayerView
from rulewright.campaign.session import Session
from rulewright.model.types import TypeKind
from rulewright.table.messages import PromptPanel

SETTING, AUDIENCES = "prospects", ("nobody", "referee", "everyone")


def audience(campaign: Session) -> str:
    return str(campaign.setting(SETTING, "nobody"))


def is_allowed(campaign: Session, player: str | None) -> bool:
    return audience(campaign) == "everyone" or (audience(campaign) == "referee" and player is None)


def buttons(panel: PromptPanel) -> list[object]:
    """The value of each. Cells are picked on the map, and have none."""
    control = panel.get("type")
    if not control or "choices" not in control or control["kind"] == TypeKind.CELL:
        return []
    values: list[object] = [choice["value"] for choice in control["choices"]]
    return [*values, "none"] if control["optional"] else values


def contest(campaign: Session, view: PlayerView, panel: PromptPanel) -> tuple[str, str] | None:
    """If the viewer gets figures: the handles of the fight, and of the fighter who is asked, or else is acting."""
    if len(buttons(panel)) < 2 or not is_allowed(campaign, view.viewer.player):
        return None
    handles, asked = view.state.handles, view.state.refs.get(panel.get("for") or "")
    for fight in reversed(view.fights):
        sheet = asked or next(iter(fight.acting), None)
        if sheet and sheet in fight.order and fight.ref in view.known and fight.keys.play and not fight.is_over:
            return handles[fight.ref], handles[sheet]
    return None
