"""The patterns of a ruleset's wording, such as `up to <lasts>`, and how one is matched against a cell."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from rulewright.model.rules import SUFFIX

ANY = "..."
BLANK = re.compile(r"<(\w[\w ]*)>")
_PIECE = re.compile(rf"{BLANK.pattern}|\.\.\.|…")
# Spaces, commas, underscores and stops only part tokens. So does a hyphen, unless it could be a minus sign.
_TOKEN = re.compile(r"(?:(?<!\w)\.)?\d+(?:\.\d+|,\d{3}(?!\d))*|[^\W\d_]+|-(?= ?d?\d)|[^\w\s.,-]", re.IGNORECASE)
THROW = re.compile(r"(?<![^\W\d])(?<!\d)\d*d\d+", re.IGNORECASE)
_MINUS = re.compile(r"(?<![^\W\d])- ?$")
_LONGEST_VALUE = 48  # tokens
T = TypeVar("T")


class Part(NamedTuple):
    """Some `words`, or else a `blank`. It `is_joined` if the pattern has no space before it."""

    words: tuple[str, ...]
    blank: str
    is_joined: bool


class Tokens:
    def __init__(self, text: str) -> None:
        found = list(_TOKEN.finditer(text))
        self.text, self.spans = text, [token.span() for token in found]
        self.words = tuple(token[0].casefold() for token in found)
        self._inside = {at for throw in THROW.finditer(text) for at in range(throw.start() + 1, throw.end())}

    def between(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""

    def splits_sign(self, at: int) -> bool:
        return at < len(self.words) and self.words[at - 1] in ("+", "-") and self.words[at][0] in "0123456789d"

    def splits_dice(self, at: int) -> bool:
        return at < len(self.spans) and self.spans[at][0] in self._inside


def parse(pattern: str) -> tuple[Part, ...]:
    parts, start = [], 0
    for piece in (*_PIECE.finditer(pattern), None):
        before = pattern[start : piece.start() if piece else None].replace(SUFFIX, "")
        if words := Tokens(before).words + (("-",) if piece and piece[1] and _MINUS.search(before) else ()):
            parts.append(Part(words, "", not before[0].isspace()))
        if piece:
            parts.append(Part((), piece[1] or ANY, bool(piece[1]) and not before[-1:].isspace()))
            start = piece.end()
    return tuple(parts)


class Matcher(Generic[T]):
    """Matches one pattern against one cell. `fit` reads the text of a blank, and gives None if it will not do.

    A blank that `is_free` takes any words, and as few as it can. Any other takes as many as it can read, so that
    `<dice> ...` never stops at the "1d8" of "1d8 + 2". The work grows only in step with the cell.
    """

    def __init__(
        self, parts: tuple[Part, ...], cell: Tokens, fit: Callable[[str, str], T | None], is_free: Callable[[str], bool]
    ) -> None:
        self._parts, self._cell, self._fit, self._is_free = parts, cell, fit, is_free
        self._known: dict[tuple[int, int], list[tuple[str, T]] | None] = {}
        self._tried_from: dict[int, int] = {}  # for each free blank, the first end from which none will do

    def match(self, part: int = 0, at: int = 0) -> list[tuple[str, T]] | None:
        """Each blank with what it read, from this part and token on."""
        if part == len(self._parts):
            return [] if at == len(self._cell.words) else None
        if (part, at) not in self._known:
            self._known[part, at] = self._matched(part, at)
        return self._known[part, at]

    def _matched(self, part: int, at: int) -> list[tuple[str, T]] | None:
        (words, blank, is_joined), cell = self._parts[part], self._cell
        if not is_joined and cell.splits_dice(at):
            return None
        if words:
            return self.match(part + 1, at + len(words)) if cell.words[at : at + len(words)] == words else None
        is_free = blank == ANY or self._is_free(blank)
        ends: Iterable[int] = range(min(len(cell.words), at + _LONGEST_VALUE), at, -1)
        ends = (end for end in ends if not cell.splits_sign(end))
        if is_free:
            first, last = at + (blank != ANY), self._tried_from.get(part, len(cell.words) + 1)
            ends = range(first, last)
        for end in ends:
            rest = self.match(part + 1, end)
            if rest is not None and (read := self._fit(blank, cell.between(at, end))) is not None:
                return [(blank, read), *rest]
            if is_free and rest is not None:
                first = end + 1  # a longer text may still end here
        if is_free:
            self._tried_from[part] = min(first, last)
        return None
