"""What the engine tells people when something is wrong: a place, a stable code, a message and a hint."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

_EXCERPT_WIDTH = 100


class Place(NamedTuple):
    """A stretch of one line. Lines and columns count characters, from 1.

    In a workbook, `cell` is as in "Powers!B7", and `line` and `column` are that cell's row and column.
    """

    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    excerpt: str = ""
    cell: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.cell}" if self.cell else f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place("<call>")


class Case(NamedTuple):
    """One of the rows that have a problem in common, and what there is to say of that row alone."""

    row: str
    said: str = ""
    is_explained: bool = False  # and not just quoted

    def __str__(self) -> str:
        return f"{self.row}: {self.said}" if self.said else self.row


class Problem(NamedTuple):
    """One mistake or warning. `also` is the other side of a clash."""

    code: str
    summary: str
    place: Place
    hint: str = ""
    severity: str = "error"
    also: Place | None = None
    unknown: str = ""  # the name that was not found, if that is the mistake
    cases: tuple[Case, ...] = ()

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    @property
    def cell(self) -> str | None:
        return self.place.cell or None

    @property
    def message(self) -> str:
        return "\n".join([f"{self.summary}; {self.hint}" if self.hint else self.summary, *map(str, self.cases)])

    def as_json(self) -> dict[str, object]:
        keys = ("severity", "code", "file", "line", "column", "message")
        return {key: getattr(self, key) for key in keys} | ({"cell": self.cell} if self.cell else {})

    def __repr__(self) -> str:
        return f"Problem({self.severity}[{self.code}] at {self.place}: {self.message!r})"

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.severity}[{self.code}]: {self.summary}"]
        lines += _pointed_at(self.place, self.hint)
        lines += (f"      = {case}" for case in self.cases)
        if self.also:
            lines += [f"{self.also}: the other place", *_pointed_at(self.also, "")]
        return "\n".join(inert(line) for line in lines)


class Error(Exception):
    """Raised by the API with everything that was found wrong, in `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Fault(Exception):
    """A problem met by code that does not know the place. Whoever knows it calls `at`."""

    def __init__(self, code: str, summary: str, hint: str = "") -> None:
        super().__init__(code, summary, hint)
        self.code, self.summary, self.hint = code, summary, hint

    def at(self, place: Place) -> Problem:
        return Problem(self.code, self.summary, place, self.hint)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    from difflib import get_close_matches

    folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], folded, n=1, cutoff=0.7)
    return folded[close[0]] if close else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for an unknown word: the likely spelling, else `otherwise`, else what there is."""
    names = list(known)
    if close := nearest(word, names):
        return f'did you mean "{close}"?'
    return otherwise or (f"choose from {some_of(names)}" if names else "")


def some_of(names: Iterable[str], most: int = 12) -> str:
    listed = list(names)
    more = f" and {len(listed) - most} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + more


def inert(text: str) -> str:
    """Text that is safe on a terminal: control characters and direction overrides are spelled out."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _steers_terminal(char) else char for char in text)


def _steers_terminal(char: str) -> bool:
    if char in "\n\t":
        return False
    spans = (("\x00", "\x1f"), ("\x7f", "\x9f"), ("\u202a", "\u202e"), ("\u2066", "\u2069"))
    return any(low <= char <= high for low, high in spans) or "\ud800" <= char <= "\udfff"


def _pointed_at(place: Place, hint: str) -> list[str]:
    if not place.excerpt.strip():
        return [f"      = {hint}"] if hint else []
    if place.cell:
        place = place._replace(column=1, width=len(place.excerpt))
    cut = 0 if place.column < _EXCERPT_WIDTH else place.column - _EXCERPT_WIDTH // 2
    shown = place.excerpt[cut : cut + _EXCERPT_WIDTH + 20].replace("\t", " ").rstrip()
    start = place.column - 1 - cut
    carets = "^" * max(1, min(place.width, len(shown) - start))
    indent = " " * len(inert(shown[:start]).ljust(start))
    return [f"{place.line:>5} | {shown}", f"      | {indent}{carets} {hint}".rstrip()]
