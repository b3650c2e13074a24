"""Which column a heading stands for, and what to say of one that stands for none."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from rulewright.base.problems import Problem, some_of, suggest
from rulewright.exchange.lists_in.cells.known import singulars
from rulewright.exchange.lists_in.wording.columns import ITEM, STRUCTURE, Column, Columns, Role
from rulewright.exchange.names import folded
from rulewright.frontend.source.schema import MARKERS
from rulewright.frontend.source.tree import Scalar

_ALSO_CALLED = {"description": "text", "prerequisite": "requires", "prerequisites": "requires"}
_COMMONLY = {"title": "name", "desc": "text", "notes": "text", "requirements": "requires"}
# Words in their own right, which are one letter from the names that columns often have.
_NO_SLIPS = {
    *("casing", "change", "charge", "chant", "coast", "crate", "dance", "drawn", "forum", "from", "health", "heath"),
    *("lats", "lees", "orange", "rage", "ranged", "ranger", "rank", "rises", "salve", "seed", "seize", "shave"),
    *("slave", "sore", "spend", "stage", "state", "tier", "tire", "user", "users", "fuses", "ruses", "wight"),
}


class Headed(NamedTuple):
    """Of two headings for one column, that with the lower `rank` is trusted."""

    column: Column
    rank: int


def squashed(heading: str) -> str:
    return folded(heading).replace("_", "")


def name_headings(word: str) -> list[str]:
    """The column of names may be headed by what they are names of: "Power", or "Powers"."""
    ones = singulars(folded(word)) or [folded(word)]
    return [folded(word), *ones, *(f"{one}_name" for one in ones)]


class Headings:
    def __init__(self, columns: Columns, words: dict[str, list[str]]) -> None:
        self.columns = columns
        self._by_text: dict[str, Headed] = {}
        for rank, (heading, word) in enumerate(self._spellings(words), 1000):
            if (column := columns.by_id.get(word)) and squashed(heading) not in self._by_text:
                listed = [squashed(one.text) for one in column.headings]
                is_listed = squashed(heading) in listed
                rank = listed.index(squashed(heading)) if is_listed else -1 if heading == word else rank
                self._by_text[squashed(heading)] = Headed(column, rank)
        self._singulars = {one: headed for text, headed in reversed(self._by_text.items()) for one in singulars(text)}

    def _spellings(self, words: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
        """Each heading with its column. Where two are alike the first counts."""
        columns = self.columns.by_id.values()
        yield from ((one.id, one.id) for one in reversed(columns) if one.role is Role.KEY)
        yield from _ALSO_CALLED.items()
        yield from ((heading, "name") for heading in name_headings(self.columns.id))
        yield from ((heading.text, one.id) for one in columns for heading in one.headings)
        yield from ((one.id, one.id) for one in columns if one.id != ITEM)
        yield from ((heading, "name") for word in self.columns.called for heading in name_headings(word))
        yield from _COMMONLY.items()
        yield from ((one.label, one.id) for one in columns if one.label)
        yield from ((other, word) for other, meant in words.items() for word in meant)

    def find(self, heading: str) -> Headed | None:
        by_id = self.columns.by_id
        if heading.startswith("#"):
            return Headed(by_id["number"], 999) if heading == "#" and "number" in by_id else None
        text = squashed(heading)
        found = self._by_text.get(text)
        if heading in by_id and by_id[heading].role is Role.KEY and not (found and found.column.id == heading):
            return Headed(by_id[heading], -1)
        if found:
            return found
        near = self._singulars.get(text) or next(filter(None, map(self._by_text.get, singulars(text))), None)
        if near is None and (numbered := self.find(stem) if (stem := text.rstrip("0123456789")) != text else None):
            near = numbered if numbered.column.role is Role.HOLDINGS else None  # as in "Attack 2"
        return Headed(near.column, 10_000) if near and _is_everyday(near.column) else None

    def slip(self, heading: str, others: Iterable[Scalar], vocabulary: Container[str]) -> Headed | None:
        """What a misspelt heading was meant for, unless another gives that. No word in the `vocabulary` is a slip."""
        text = squashed(heading)
        if text in _NO_SLIPS or text in vocabulary:
            return None
        given = {found.column for other in others if (found := self.find(other.text))}
        meant = (
            one for known, one in self._by_text.items() if _is_slip(text, known) and one.column.content is not STRUCTURE
        )
        return next((one for one in meant if one.column.role is not Role.NOTE and one.column not in given), None)

    def misspelt(self, heading: Scalar, meant: Column) -> Problem:
        hint = f'did you mean "{meant.id}"? If not, write "#{heading.text}" to keep it as private notes'
        return Problem("unknown-column", self._lacks(heading), heading.place, hint)

    def unknown(self, heading: Scalar) -> Problem:
        columns = self.columns.by_id.values()
        plain = [one for one in columns if one.role in (Role.KEY, Role.HOLDINGS)]
        # Those that only the wording has come first, since "show" does not list them among the fields.
        worded = [one for one in columns if one.headings and one.patterns and one not in plain]
        usual = [one.id for one in (*worded, *plain) if _is_everyday(one)]
        otherwise = f'the rules read {some_of(usual, 30)}; write "#{heading.text}" to leave it out'
        summary = f"{self._lacks(heading)}, so its cells are kept as notes"
        return Problem("unknown-column", summary, heading.place, suggest(heading.text, usual, otherwise), "warning")

    def _lacks(self, heading: Scalar) -> str:
        return f'a list of "{self.columns.id}" has no column "{heading.text}"'

    @property
    def vocabulary(self) -> Iterable[str]:
        return self._by_text


def _is_everyday(column: Column) -> bool:
    """Whether people could mean it by a word of their own. By "Action", nobody means an entry's YAML."""
    return column.content is not STRUCTURE and column.id not in MARKERS


def _is_slip(typed: str, known: str) -> bool:
    """Two letters swapped, or one added, lost or changed. The shorter a word, the likelier that makes another."""
    if typed[:1] != known[:1] or abs(len(typed) - len(known)) > 1 or not typed.isalpha():
        return False
    at = next((n for n, pair in enumerate(zip(typed, known, strict=False)) if pair[0] != pair[1]), len(known))
    longer, shorter = sorted((typed, known), key=len, reverse=True)
    if len(longer) > len(shorter):
        at = min(at, len(shorter))
        return len(longer) >= 5 and longer[at + 1 :] == shorter[at:]
    if typed[at : at + 2] == known[at : at + 2][::-1] and typed[at + 2 :] == known[at + 2 :]:
        return len(known) >= 4
    return len(known) >= 6 and typed[at + 1 :] == known[at + 1 :]
