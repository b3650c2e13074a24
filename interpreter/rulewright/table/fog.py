"""Keeps hidden cells out of players' moves, and out of drawings and questions, which are saved whole."""

from __future__ import annotations

import re

from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.campaign.saved import OpenPrompt
from rulewright.engines.play.drawing import drawing
from rulewright.engines.play.lines import Line
from rulewright.frontend.arguments import as_answer
from rulewright.model import printed
from rulewright.secrecy.redact import MASK

_SPELLED_CELL = re.compile(r"\((-?[0-9]{1,9}), (-?[0-9]{1,9})(?:, -?[0-9]{1,9})?\)")


def without_places(view: PlayerView, words: str) -> str:
    """A rule's words, less each hidden cell that they name.

    A rule may build its words from text that it stored long before, so a cell can be found only by its spelling.
    """
    return _SPELLED_CELL.sub(lambda at: MASK if view.fog.hides((int(at[1]), int(at[2]))) else at[0], words)


def redrawn(view: PlayerView, line: Line) -> str | None:
    """A `map` step's drawing without the cells that are hidden now, whatever was hidden then. None if none is."""
    if not (fog := view.state.fogs.get(line.get("map", ""))):
        return None
    marks, drawn = fog.blanked(line.get("rows", [])), view.rules.maps.get(line["map"])
    if not (drawn and marks):
        return ""
    cells = {spot: cell for spot, cell in drawn.cells.items() if not fog.hides(spot)}
    return drawing(drawn._replace(cells=cells), marks, view.grid_shape == "hex")


def refuse_hidden_cell(view: PlayerView, given: object) -> None:
    """Before the rules hear of it, since whether they allow it would tell what is there."""
    if (cell := printed.cell(as_answer(given).strip())) and view.fog.hides(cell):
        raise refusal("you cannot see that cell")


def without_hidden_cells(view: PlayerView, asked: OpenPrompt) -> OpenPrompt:
    """If too few of its choices are left, the question is the referee's until more is revealed."""
    if asked["kind"] != "ask" or not (shown := asked["shown"]) or not view.fog.rows:
        return asked
    cells, default = asked["cells"], shown["default"]
    kept = [place for place in shown["choices"] if not (cell := cells[place]) or not view.fog.hides(cell)]
    if kept != shown["choices"]:
        if len(kept) < max(1, asked.get("several", [1])[0]):
            return asked | {"shown": None}
        if default not in [asked["choices"][place] for place in kept]:
            default = None
    if default and (offered := printed.cell(default)) and view.fog.hides(offered):
        default = None
    text = without_places(view, shown["text"])
    return asked | {"shown": shown | {"text": text, "choices": kept, "default": default}}
