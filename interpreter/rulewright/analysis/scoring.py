"""What a call scores: its mean if it gives a number, and otherwise the chance of one result."""

from __future__ import annotations

from typing import Any

from rulewright.base.problems import Error, Problem, some_of
from rulewright.frontend.arguments import bad_value
from rulewright.model import types as t
from rulewright.model.rules import Query
from rulewright.model.types import TypeKind


def counted_result(query: Query, count: str | None) -> Any:
    """The result whose chance is the score, or None for the mean."""
    gives = query.gives
    if t.is_numeric(gives) and count is None:
        return None
    if t.is_numeric(gives):
        raise bad_value("count", count or "", "the scenario gives a number, so its mean counts", "leave it out")
    members = {"true": True, "false": False} if gives == t.BOOL else {word: word for word in gives.path}
    if gives != t.BOOL and gives.kind is not TypeKind.CHOICE:
        hint = "make it give true or false, a number, or a choice"
        raise Error([Problem("wrong-type", f"the scenario gives {gives}, which cannot be ranked", query.place, hint)])
    count = "true" if count is None and gives == t.BOOL else count
    if count is None or count not in members:
        summary = "which result counts as a success?" if count is None else f'the scenario never gives "{count}"'
        raise bad_value("count", count or "", summary, f"give --count with one of {some_of(members)}")
    return members[count]
