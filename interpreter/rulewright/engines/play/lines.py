"""A line of a trace. It is a plain `dict` at run time, as docs/api.md promises, and is saved as JSON."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from rulewright.dice.modifiers import ShownDie

LineKind = Literal[
    "call", "action", "trigger", "throw", "row", "say", "answer", "change", "modifier",
    "new", "grant", "revoke", "spend", "emit", "period", "time", "map", "working", "cut",
]  # fmt: skip
OPENS_RULE: tuple[LineKind, ...] = ("call", "action", "trigger")
Seen = bool | str  # which players may know a thing: all, none, or the player of the sheet with this handle

Change = TypedDict("Change", {"from": Any, "to": Any}, total=False)  # `from` cannot be written in a class


class Details(Change, total=False):
    """All that only some lines have."""

    # The rule that it happened in, or the entry that it is about.
    rule: str
    source: str
    origin: str
    secret: str
    entry: str
    shown: bool
    told: str  # the whole line as people read it, where that differs. `text` keeps its form for programs
    # An action.
    action: str  # its name as people read it, where that differs from `rule`
    repeats: int  # how many of the latest answers it says again
    # A throw, or a table's row.
    throw: str
    name: str  # that a kept throw was given
    dice: list[ShownDie]
    table: str
    key: str  # what was looked up, unless the row goes by just that
    row: str
    value: Any
    words: str  # the row's value as people read it, where that differs
    of_dice: bool  # of a `say`: it is the engine's, and tells what became of some dice
    # An answer.
    question: str
    answer: str
    by: str
    # A change or a modifier.
    sheet: str
    field: str
    sides: list[str]  # `from` and `to` as people read them, where those differ
    # A map.
    map: str
    rows: list[list[str]]
    # What players may read of it, in a campaign: see `secrecy.redact`.
    seen: Seen
    masked: str
    masked_for: dict[str, str]
    # Of a throw or an action, in a campaign. `by` has the sheet's name.
    whose: str  # its handle
    whose_seen: Seen  # which players may know that a throw is that sheet's
    purpose: str
    plainly: str  # the `throw` without notation, where that differs


class Line(Details):
    kind: LineKind
    depth: int  # of calls
    text: str


def throw_title(throw: str, name: str) -> str:
    """As "2d6 (skill dice)"."""
    return f"{throw} ({name})" if name else throw


def throw_result(dice: list[ShownDie], value: int | list[int]) -> str:
    """What a throw came to, as in "[4, 1 dropped] = 4"."""
    faces = ", ".join(map(_face, dice))
    return str(value) if faces == str(value) or not dice else f"[{faces}] = {value}"


def throw_in_words(dice: list[ShownDie], value: int | list[int] | dict[str, int]) -> str:
    """The faces of a throw that is kept as a list, or of dice with symbols, are said only once."""
    return f"[{', '.join(map(_face, dice))}]" if isinstance(value, list | dict) else throw_result(dice, value)


def row_result(row: str, words: str, key: str | None) -> str:
    """What a lookup came to, as in "7 is row 6-8: rain"."""
    return f"row {row}: {words}" if key is None else f"{key} is row {row}: {words}"


def _face(die: ShownDie) -> str:
    face = die.get("shows") or str(die["face"])
    if "parts" in die:
        face = "+".join(map(str, die["parts"]))
    elif die.get("exploded"):
        face += "!"
    return face if die["kept"] else f"{face} {'not counted' if die['why'] == 'uncounted' else die['why']}"
