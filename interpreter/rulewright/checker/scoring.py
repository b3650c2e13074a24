"""How the results of a call are scored: by their mean, or by the chance of one of them."""

from __future__ import annotations

from rulewright.base.problems import Error, Place, Problem, some_of
from rulewright.frontend.source.tree import Scalar
from rulewright.model import types as t
from rulewright.model.types import TypeKind


def counted(gives: t.Type, call: Place, count: Scalar, spelling: str = "--count") -> str | bool | None:
    """The result whose chance is the score, or None for the mean. `count` has no text if none was given."""

    def refuse(summary: str, hint: str) -> Error:
        return Error([Problem("bad-value", summary, count.place, hint)])

    if t.is_numeric(gives) and not count.text:
        return None
    if t.is_numeric(gives):
        raise refuse("the scenario gives a number, so its mean counts", "leave it out")
    if gives != t.BOOL and gives.kind is not TypeKind.CHOICE:
        hint = "make it give true or false, a number, or a choice"
        if gives == t.TEXT:
            hint = 'to make it a choice, list its results in the procedure, as in "gives: win | lose"'
        raise Error([Problem("wrong-type", f"the scenario gives {gives}, which cannot be ranked", call, hint)])
    members: dict[str, str | bool] = {"true": True, "false": False} if gives == t.BOOL else {w: w for w in gives.path}
    word = count.text or ("true" if gives == t.BOOL else "")
    if word not in members:
        summary = f'the scenario never gives "{word}"' if word else "which result counts as a success?"
        raise refuse(summary, f"give {spelling} with one of {some_of(members)}")
    return members[word]
