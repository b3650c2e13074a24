"""What the checker, the passes and the analysis agree on, for a query that asks for more than its call."""

from __future__ import annotations

from rulewright.model import code as c
from rulewright.model import layout
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind

# Values of these kinds can point into the rows, and so mean nothing once their run is over.
IN_GAME = (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ACTION, TypeKind.DICE)
# A run notices `(ANSWERED, position)` and `(MEASURED, position, value)`. A default is noticed as its question's name.
ANSWERED, MEASURED = "answered", "measured"


def is_asked(noticed: object) -> bool:
    """Whether it is one of those, and not something that a probe noticed."""
    return type(noticed) is str or (type(noticed) is tuple and noticed[0] in (ANSWERED, MEASURED))


def counter(rules: Rules, number: int) -> tuple[c.Const, c.Const, c.Const]:
    """The row, slot and tag of one of a query's counts."""
    return c.Const(layout.ENGINE), c.Const(layout.FIRST_ROSTER + len(rules.roster) + number), c.Const(("count", number))
