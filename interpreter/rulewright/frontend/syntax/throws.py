"""Puts the tokens of one throw together, and refuses the spellings that dice rollers disagree on."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from rulewright.frontend.syntax import nodes as n

NumberReader = Callable[[str, int], n.Literal]
_MODIFIER = re.compile(r"(!+|[a-z]+)([<>=]*)(-?)([0-9]*)")
_DIGIT_DICE = {"66": 2, "666": 3}


class ThrowPart(NamedTuple):
    """A die or a modifier. `inner` is its computed number, or a die's listed faces."""

    start: int
    end: int
    text: str
    inner: n.Expression | tuple[n.Expression, ...] | None


def assemble(count: n.Expression | None, die: ThrowPart, modifiers: list[ThrowPart], number: NumberReader) -> n.Dice:
    def whole(value: int) -> n.Literal:
        return n.Literal(die.start, die.end, value)

    written, _, sides_text = die.text.lower().partition("d")
    if count and (written or count.end != die.start):
        raise n.Misread(die.start, die.end, "these dice do not touch their count", "write it as in (n)d6")
    size = count or (number(written, die.start) if written else whole(1))
    faces: tuple[n.Expression, ...] = ()
    sides: n.Expression
    if sides_text == "f" or type(die.inner) is tuple:
        faces = cast("tuple[n.Expression, ...] | None", die.inner) or (whole(-1), whole(0), whole(1))
        sides = whole(len(faces))
    elif sides_text == "%" or sides_text in _DIGIT_DICE:
        sides = whole(100 if sides_text == "%" else 6)
    else:
        sides = _computed(die) or number(sides_text, die.end - len(sides_text))
    read = tuple(_modifier(piece, die.text, number) for piece in modifiers)
    for before, piece in zip(read, modifiers[1:], strict=False):
        if before.kind == "cs":
            raise n.Misread(piece.start, piece.end, 'nothing can follow "cs"', 'put "cs" last')
    start, end = (count or die).start, (modifiers[-1] if modifiers else die).end
    return n.Dice(start, end, size, sides, faces, _DIGIT_DICE.get(sides_text, 0), read)


def _computed(part: ThrowPart) -> n.Expression | None:
    """For a part that lists no faces. Nodes are tuples too, so mypy cannot tell the two apart."""
    return cast("n.Expression | None", part.inner)


def _modifier(piece: ThrowPart, dice: str, number: NumberReader) -> n.Modifier:
    parts = _MODIFIER.fullmatch(piece.text.lower())
    assert parts is not None
    kind, compare, sign, digits = parts.groups()
    amount: n.Expression | None = _computed(piece) or (number(digits, piece.end - len(digits)) if digits else None)
    span = piece.start, piece.end
    if sign and amount:
        amount = n.Unary(piece.start, piece.end, "-", amount)
    if kind in ("kh", "kl", "dh", "dl"):
        return n.Modifier(kind, "=", amount or n.Literal(piece.start, piece.end, 1), span)
    if kind in ("rr", "ro", "cs") and amount:
        return n.Modifier(kind, "=" if compare in ("", "==") else compare, amount, span)
    if kind in ("!", "!!") and not amount:
        return n.Modifier(kind, "=", n.Literal(piece.start, piece.end, 0), span)
    raise _refusal(piece, dice, kind, bool(amount))


def _refusal(piece: ThrowPart, dice: str, kind: str, is_numbered: bool) -> n.Misread:
    """The mistake for a modifier that is not ours. `foreign/` replaces its hint if it can translate the modifier."""
    hint = "use kh, kl, dh, dl, rr, ro, cs, ! or !!"
    if kind in ("k", "d", "r", "x", "e", "!", "!!"):
        summary = f'dice rollers disagree on what "{piece.text}" means'
        return n.Misread(piece.start, piece.end, summary, hint, "ambiguous-dice")
    if kind in ("rr", "ro", "cs"):
        hint = f"as in {dice}{kind}1 or {dice}{kind}<3, with no spaces"
        return n.Misread(piece.start, piece.end, f'"{kind}" needs the faces that it is about', hint)
    if not is_numbered:
        hint += "; a unit of time needs a space before it"
    return n.Misread(piece.start, piece.end, f'"{piece.text}" is not a dice modifier', hint)
