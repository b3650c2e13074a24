"""Odds for one viewer, worked out on a copy of the game so that the table need not wait."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from typing import Any

from rulewright.base.problems import Fault
from rulewright.campaign.chances import chances
from rulewright.campaign.commands import Commands, PreparedCommand
from rulewright.campaign.player_view import PlayerView, SecretAccess, Viewer, refusal
from rulewright.campaign.saved import Command
from rulewright.campaign.state import State
from rulewright.engines.play.game import Game
from rulewright.engines.simulate.sampling import sample, steps_taken
from rulewright.model import types as t
from rulewright.present.rewording import result_in_words
from rulewright.present.wording import shortened
from rulewright.runtime.machine import Machine
from rulewright.table.messages import OddsChart

_MOST_BARS, _LONGEST_LABEL = 40, 80
SECRET_ODDS = "these odds depend on something that only the referee knows"


def copied(state: State) -> State:
    """It shares nothing that changes, not even compiled code."""
    return State(Game(state.rules, state.game.options), state.records)


def chart(state: State, viewer: Viewer, command: Command) -> OddsChart:
    ready = Commands(state).ready(command)
    if viewer.is_referee:
        odds = chances(state, ready)
        words = partial(result_in_words, state.rules, type=ready.step.gives, longest=_LONGEST_LABEL)
        bars = [(words(outcome["value"]), Fraction(outcome["p"])) for outcome in odds["outcomes"]]
        bars, runs = [*bars, ("refused", Fraction(odds["refused"]))], odds["runs"]
    else:
        bars, runs = _tried(PlayerView(state, viewer), ready)
    bars = [bar for bar in bars if bar[1]]
    if len(bars) > _MOST_BARS:
        likeliest = sorted(bars, key=lambda bar: -bar[1])[: _MOST_BARS - 1]
        bars = [
            *(bar for bar in bars if bar in likeliest),
            ("anything else", Fraction(1 - sum(p for _, p in likeliest))),
        ]
    caption = "Exact odds" if runs is None else f"Odds from {runs:,} trial runs"
    return {"caption": caption, "bars": [{"label": label, "p": float(p)} for label, p in bars]}


def _tried(view: PlayerView, ready: PreparedCommand) -> tuple[list[tuple[str, Any]], int]:
    """A player's odds are counted from runs that read no secret, so they can tell nothing of one."""
    gives = ready.step.gives
    try:
        shares, refused, runs = sample(view.new_machine, lambda machine: ready.run(machine)[0], _cost)
        values = sorted(shares, key=lambda value: (value is not None, value if t.is_numeric(gives.required) else 0))
        bars = [(shortened(view.words(value, gives), _LONGEST_LABEL), shares[value]) for value in values]
    except SecretAccess:
        raise refusal(SECRET_ODDS) from None
    except (Fault, RecursionError, IndexError):
        raise refusal("these odds cannot be worked out") from None
    return [*bars, ("refused", refused)], runs


def _cost(machine: Machine) -> int:
    """Each row is veiled afresh for every run."""
    return steps_taken(machine) + 10 * len(machine.rows)
