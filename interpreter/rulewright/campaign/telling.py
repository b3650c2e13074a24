"""The trace of a run, as a campaign keeps it."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.model.layout import Ref
from rulewright.play.story import Line, tell
from rulewright.runtime.machine import Machine


def told(machine: Machine, handle_of: Callable[[Ref], str]) -> list[Line]:
    """The history keeps words, not rows, so whatever is to be known of a line later is worked out here."""
    return tell(machine)
