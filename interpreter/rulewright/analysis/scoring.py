"""What a call scores: its mean if it gives a number, and otherwise the chance of one result."""

from __future__ import annotations

from typing import Any

from rulewright.checker.scoring import counted
from rulewright.frontend.source.tree import typed
from rulewright.model.rules import Query


def counted_result(query: Query, count: str | None) -> Any:
    """The result whose chance is the score, or None for the mean."""
    return counted(query.gives, query.place, typed(count or "", "<count>"))
