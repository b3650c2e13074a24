"""What a value was made from. A value that comes of no secret and no dice has None for its taint.

Which sheet is meant is no secret merely because a secret had a say in it, or a monster that picks the weakest foe would
hide all that it then does. So the taint of a chosen sheet is `loose`: what is read from that sheet does not inherit it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright.model import types as t
from rulewright.model.layout import Ref
from rulewright.model.types import TypeKind
from rulewright.secrecy.audiences import Audience, both

_LONGEST_SUM = 16


class Taint:
    """Copies of one value share one taint, so that all are out once one is."""

    __slots__ = (
        "aimed",
        "audience",
        "aware",
        "depth",
        "dice",
        "ingredients",
        "loose",
        "parts",
        "solvable",
        "terms",
        "words",
    )

    def __init__(self, audience: Audience = True, aware: Audience = True) -> None:
        self.audience = audience
        self.aware = aware  # who knows of every hidden sheet that it came of
        self.dice = 0  # one bit for each throw that had a say in it
        self.ingredients = 0  # of those, the throws that it was worked out from
        self.aimed = False  # it points at sheets, and was itself kept in a secret field
        self.loose = False
        self.parts: Sequence[Taint | None] = ()  # a record's or an event's
        self.words: Sequence[tuple[str, Taint | None]] = ()  # a filled template's pieces
        self.terms: Sequence[
            Taint
        ] = ()  # whoever knows it, and all but one of these, knows that one, if it is solvable
        self.solvable: Sequence[Taint | None] = ()
        self.depth = 0  # of terms within terms


MaybeTaint = Taint | None


def points(type: t.Type) -> bool:
    return (
        points(type.inner)
        if type.kind in (TypeKind.LIST, TypeKind.OPTIONAL)
        else type.kind in (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ACTION)
    )


def may_point(type: t.Type) -> bool:
    """Whether a sheet, holding or action could be taken out of it."""
    return points(type) or type.kind is TypeKind.RECORD or any(map(may_point, type.contents))


def derived(value: Any, *sources: MaybeTaint) -> MaybeTaint:
    taint, is_row = None, type(value) is Ref
    for source in sources:
        if source and (is_row or not source.loose):
            taint = taint or Taint()
            taint.audience = both(taint.audience, source.audience)
            taint.aware = both(taint.aware, source.aware)
            taint.dice |= source.dice
            taint.ingredients |= source.ingredients
            taint.aimed |= source.aimed and (is_row or isinstance(value, tuple | list))
    if taint:
        taint.loose = is_row and not taint.aimed
    return taint


def tested(*tests: MaybeTaint) -> MaybeTaint:
    """What decides between values, without being part of any."""
    if taint := derived(None, *tests):
        taint.ingredients = 0
    return taint


def picked(value: Any, taint: MaybeTaint, tests: MaybeTaint) -> MaybeTaint:
    """Of a value that `tests` chose from among others."""
    if not (tests := tested(tests)):
        return taint
    whole = derived(value, taint, tests)
    if taint and whole and taint.parts:
        whole.parts = [picked(item, own, tests) for item, own in zip(value, taint.parts, strict=True)]
    elif taint and whole:
        whole.words = [(text, derived(text, own, tests)) for text, own in taint.words]
    return whole


def packed(*parts: MaybeTaint) -> MaybeTaint:
    if not any(parts):
        return None
    taint = derived((), *parts) or Taint()
    taint.parts = parts
    return taint


def part(value: Any, whole: MaybeTaint, position: int, position_taint: MaybeTaint) -> MaybeTaint:
    if whole and whole.parts and not position_taint:
        return whole.parts[position]
    return picked(value, derived(value, whole), position_taint)


def with_part(value: Sequence[Any], whole: MaybeTaint, position: int, taint: MaybeTaint) -> MaybeTaint:
    parts = [part(item, whole, place, None) for place, item in enumerate(value)]
    parts[position] = taint
    return packed(*parts)


def summed(*terms: MaybeTaint) -> MaybeTaint:
    taint = derived(None, *terms)
    if taint and taint.audience is not True:
        known = [term for term in terms if term]
        if (depth := 1 + max(term.depth for term in known)) <= _LONGEST_SUM:
            taint.terms, taint.solvable, taint.depth = known, known, depth
    return taint


def bounded(value: Any, operands: Sequence[Any], *taints: MaybeTaint) -> MaybeTaint:
    """A least or greatest value gives away only the operand that it is, and only if no other ties with that."""
    if taint := summed(*taints):
        chosen = taints[operands.index(value)]
        taint.solvable = [chosen] if operands.count(value) == 1 else ()
        taint.ingredients = chosen.ingredients if chosen and chosen.audience is not True else 0
    return taint
