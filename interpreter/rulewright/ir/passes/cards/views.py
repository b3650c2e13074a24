"""All that the rules read of a card, as functions. Two cards on which those agree can stand for each other."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.ir.effects import is_stateless
from rulewright.ir.passes.cards.flow import Look
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import operations as ops

CARD = c.Local("card")


def views_of(looks: Iterable[Look], sought: Iterable[c.Const]) -> list[c.Function] | None:
    """None if some look needs the card itself."""
    found: list[c.Expr] = [c.Op(ops.EQUAL, (CARD, value)) for value in sought]
    for look in looks:
        if look.is_equality:
            continue
        if (view := _widest(look)) is None:
            return None
        if view not in found:
            found.append(view)
    return [c.Function((CARD.name,), [c.Assign("read", view), c.Return(c.Local("read"))]) for view in found]


def _widest(look: Look) -> c.Expr | None:
    """The largest expression around the look that depends on the card alone, since that has the fewest values."""
    widest = None
    for parent in reversed(look.path.parents):
        naming = _Naming(look.value)
        view = naming.expression(parent)
        if not naming.is_alone or not is_stateless([c.Return(view)]):
            break
        widest = view
    return widest


class _Naming(Rewriter):
    """Puts `CARD` in the place of one expression, and notes whether all else is fixed."""

    def __init__(self, card: c.Expr) -> None:
        self.card, self.is_alone = card, True

    def expression(self, node: c.Expr) -> c.Expr:
        card = self.card
        if node is card or (isinstance(node, c.Local) and isinstance(card, c.Local) and node.name == card.name):
            return CARD
        if isinstance(node, c.Op):
            self.is_alone &= not node.operation.effects & (ops.THROWS | ops.STOPS)
        else:
            self.is_alone &= isinstance(node, c.Const | c.Choose)
        return self.descend(node)
