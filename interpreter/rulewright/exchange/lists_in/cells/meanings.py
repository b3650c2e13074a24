"""What a cell means: its plain reading, or else that of the first of its column's patterns to fit."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from rulewright.base.problems import NOWHERE, Fault
from rulewright.base.tally import shortened
from rulewright.exchange.lists_in.cells import spelling
from rulewright.exchange.lists_in.cells.values import Unfit, Value, ValueReader, is_nothing
from rulewright.exchange.lists_in.wording.columns import PATTERNS, Column, Columns, Pattern, Role
from rulewright.exchange.lists_in.wording.patterns import ANY, BLANK, THROW, Matcher, Tokens
from rulewright.exchange.tabular.cells import failure_problem, is_failure
from rulewright.model import types as t

_ABSENT = ("none", "no", "false", "0")
_THROW = re.compile(r"\d+ ?\(?d\d+\)?", re.IGNORECASE)
_OUTSIDE_BRACKETS = r"(?![^()]{0,200}\))"
_JOINTS = (
    re.compile(rf"[,;\n]{_OUTSIDE_BRACKETS}(?: ?(?:and|or) )?", re.IGNORECASE),
    re.compile(rf" (?:and|or|&) {_OUTSIDE_BRACKETS}", re.IGNORECASE),
)
_MOST_TRIES, _DEEPEST = 100_000, 16  # for one cell
_TOO_LONG = "this cell is too long to work out"


class Meaning(NamedTuple):
    """The value that a cell gives to each column, whether it is kept as a note too, and why it is `unplayed`."""

    values: dict[str, Value]
    is_noted: bool = False
    unplayed: str = ""


NOTHING = Meaning({})


def together(meanings: Iterable[Meaning]) -> Meaning | None:
    """Lists join, and only their figures may repeat. It is None if they give another column different values."""
    values: dict[str, Value] = {}
    is_noted, unplayed = False, ""
    for meaning in meanings:
        is_noted, unplayed = is_noted or meaning.is_noted, unplayed or meaning.unplayed
        for word, value in meaning.values.items():
            before = values.get(word)
            if before is None:
                values[word] = value
            elif isinstance(before, tuple) and isinstance(value, tuple):
                values[word] = (*before, *(item for item in value if item not in before or _is_figure(item)))
            elif before != value:
                return None
    return Meaning(values, is_noted, unplayed)


def _is_figure(value: Value) -> bool:
    return isinstance(value, str) and value.lstrip("+-").isdigit()


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else ", ".join(map(as_text, value))


def filled_in(template: str, values: dict[str, Value]) -> str:
    return BLANK.sub(lambda blank: as_text(values.get(blank[1], "")), template).strip()


class CellReader:
    """Long lists repeat their cells, so each text is read once for each column."""

    def __init__(self, columns: Columns, values: ValueReader) -> None:
        self.columns, self.values = columns, values
        self._cells: dict[tuple[Column, str], Meaning | Unfit] = {}
        self._parts: dict[tuple[Column, str, bool], Meaning | None] = {}
        self._busy: set[tuple[Column, str, bool]] = set()
        self._telltales: dict[Column, frozenset[str] | None] = {}
        self._tries = 0

    def read(self, column: Column, text: str) -> Meaning | Unfit:
        if is_failure(text):
            failure = failure_problem(text, NOWHERE)
            return Unfit(failure.code, failure.summary, failure.hint)
        if column.is_words:
            return Meaning({column.id: text})
        found = self._cells.get((column, text))
        if found is None:
            self._tries = 0
            try:
                found = self._whole(column, text)
            except Fault as fault:
                # Prose that defeats the patterns is no worse than prose that fits none of them.
                is_prose = fault.summary == _TOO_LONG and column.unplayed
                found = Meaning({}, True, column.unplayed) if is_prose else _explained(fault, column, text)
            self._cells[column, text] = found
        return found

    def alone(self, column: Column, text: str) -> Value | None:
        """The column's own value, if the cell means that and nothing else."""
        if column.is_words and not is_failure(text):
            return text
        found = self.read(column, text)
        if isinstance(found, Unfit) or found.is_noted or len(found.values) > 1:
            return None
        return found.values.get(column.id)

    def plays(self, column: Column, text: str) -> bool:
        """Whether these words would be read in full as a part of a cell."""
        self._tries = 0
        with suppress(Fault):
            found = self._part(column, text, True) if text else None
            return found is not None and not found.unplayed
        return False

    def needs_patterns(self, column: Column, text: str) -> bool:
        return bool(column.patterns) and not is_nothing(text) and self._plain(column, text, False) is None

    def _whole(self, column: Column, text: str) -> Meaning:
        if is_nothing(text):
            return NOTHING
        # A sheet's number may be thrown, but where a pattern speaks of dice, "8d6" is more likely to count them.
        is_thrown = self.columns.is_sheet and column.type.required == t.INT and _THROW.fullmatch(text)
        if is_thrown and (found := self._worded(column, text, in_blank=False, last_resort=False)):
            return found
        try:
            value = self.values.read(column, text)
        except Fault:
            is_absent = text.casefold() in (_ABSENT if column.content is PATTERNS else _ABSENT[:1])
            if found := self._worded(column, text, in_blank=False, last_resort=not is_absent):
                return found
            if is_absent:
                return NOTHING
            if column.unplayed:
                return Meaning({}, True, column.unplayed)
            raise
        return self._as_bonus(column, text, value) or Meaning({column.id: value})

    def _as_bonus(self, column: Column, text: str, value: Value) -> Meaning | None:
        """A value drops its plus sign, so a pattern that starts with one may say more. It cannot change the value."""
        if not text.startswith("+"):
            return None
        cell = Tokens(spelling.plain(text))
        signed = (one for one in column.patterns if one.parts and one.parts[0].words == ("+",))
        found = next(filter(None, (self._matched(column, one, cell) for one in signed)), None)
        return found if found and found.values.get(column.id) == value else None

    def _part(self, column: Column, text: str, in_blank: bool) -> Meaning | None:
        """Of the text of a blank, or of one that a pattern gives."""
        self._tries += 1
        if column.is_words:
            if not in_blank:
                return Meaning({column.id: text})
            # A name with dice in it has run on into the next thing, as in "Bite +4, 1d8, Claw +2, 1d4".
            runs_on = column.id == "name" and THROW.search(text)
            return None if runs_on or not any(map(str.isalnum, text)) else Meaning({column.id: text.strip(" -:;")})
        if column.is_only_unplayed:
            return Meaning({}, True, column.unplayed)
        key = column, text, in_blank
        if key in self._busy or (in_blank and is_nothing(text)):
            return None
        if self._tries > _MOST_TRIES or len(self._busy) > _DEEPEST:
            raise Fault("bad-cell", _TOO_LONG, "shorten it, or move some to the description")
        if key not in self._parts:
            self._busy.add(key)
            try:
                self._parts[key] = self._plain(*key) or self._worded(*key, last_resort=False)
            finally:
                self._busy.remove(key)
        return self._parts[key]

    def _plain(self, column: Column, text: str, in_blank: bool) -> Meaning | None:
        with suppress(Fault):
            return Meaning({column.id: self.values.read(column, text, in_blank)})
        return None

    def _worded(self, column: Column, text: str, in_blank: bool, last_resort: bool) -> Meaning | None:
        """A pattern that takes anything is a `last_resort`: it is for no blank, and for a list's items only."""
        if column.patterns:
            cell = Tokens(spelling.plain(text))
            self._tries += len(cell.words) // 4
            for pattern in column.patterns:
                if not pattern.takes_anything and (found := self._matched(column, pattern, cell)):
                    return found
        if column.is_list and (items := _items(text)):
            read: list[Meaning | None] = []
            for item in items:
                read.append(found := self._part(column, item, in_blank) or self._rest(column, item, last_resort))
                if found and found.unplayed and not found.values and self._leads_in(column, item):
                    break
            return together(filter(None, read)) if all(read) else None
        return self._anything(column, text) if last_resort else None

    def _leads_in(self, column: Column, item: str) -> bool:
        """Whether unread words stand before a value. They may govern the next items too, as in "not red or blue"."""
        words = item.split()
        return column.role is not Role.HOLDINGS and len(words) > 1 and bool(self._plain(column, words[-1], True))

    def _rest(self, column: Column, item: str, last_resort: bool) -> Meaning | None:
        """Of an item that can be read only in part, or not at all."""
        if not last_resort:
            return None
        unplayed = Meaning({}, True, column.unplayed) if column.unplayed else None
        return self._worded(column, item, False, True) or unplayed

    def _anything(self, column: Column, text: str) -> Meaning | None:
        pattern = next((pattern for pattern in column.patterns if pattern.takes_anything), None)
        return pattern and self._matched(column, pattern, Tokens(spelling.plain(text)))

    def _matched(self, column: Column, pattern: Pattern, cell: Tokens) -> Meaning | None:
        if not all(part.words[0] in cell.words for part in pattern.parts if part.words):
            return None
        by_id = self.columns.by_id
        for part in pattern.parts:
            if part.blank in by_id and (words := self._telltale(by_id[part.blank])) and words.isdisjoint(cell.words):
                return None

        def fit(blank: str, text: str) -> tuple[str, Meaning] | None:
            found = Meaning({}, bool(text)) if blank == ANY else self._part(by_id[blank], text, True)
            return found and (text, found)

        def is_free(blank: str) -> bool:
            return by_id[blank].is_words or by_id[blank].is_only_unplayed

        blanks = Matcher(pattern.parts, cell, fit, is_free).match()
        read = None if blanks is None else together(meaning for _, (_, meaning) in blanks)
        if blanks is None or read is None:
            return None
        said: dict[str, Value] = {blank: text for blank, (text, _) in blanks}
        given = [
            self._given(column, by_id[word], filled_in(one.text, said | read.values))
            for word, one in pattern.fills.items()
        ]
        fills = together(filter(None, given)) if all(given) else None
        if fills is None:
            return None
        unplayed = pattern.unplayed or read.unplayed or fills.unplayed
        return Meaning(read.values | fills.values, bool(unplayed) or read.is_noted or fills.is_noted, unplayed)

    def _telltale(self, column: Column) -> frozenset[str] | None:
        """Words of which any text that the column reads has at least one, if it is only patterns and they are known.

        Most patterns can then be ruled out for a long cell without trying each way to split it.
        """
        if column not in self._telltales:
            self._telltales[column] = None  # for columns that lead back to it
            if column.content is PATTERNS:
                # A pattern with a blank for its own column has the words of whichever pattern fills that blank.
                bases = (one for one in column.patterns if all(part.blank != column.id for part in one.parts))
                each = [self._telltale_of(one) for one in bases]
                self._telltales[column] = frozenset().union(*each) if all(each) else None
        return self._telltales[column]

    def _telltale_of(self, pattern: Pattern) -> frozenset[str]:
        if words := [word for part in pattern.parts for word in part.words]:
            return frozenset([max(words, key=len)])
        blanks = (self.columns.by_id[part.blank] for part in pattern.parts if part.blank != ANY)
        return next(filter(None, map(self._telltale, blanks)), frozenset())

    def _given(self, own: Column, column: Column, text: str) -> Meaning | None:
        if column is own and column.content is PATTERNS:
            return Meaning({column.id: text})
        return self._part(column, text, False)


def _items(text: str) -> list[str]:
    """Nothing, unless there are several. "And" parts items only where no comma does, since a name may have one."""
    for joint in _JOINTS:
        if len(items := [item.strip() for item in joint.split(text) if item.strip()]) > 1:
            return items
    return []


def _explained(fault: Fault, column: Column, text: str) -> Unfit:
    summary = fault.summary or f'"{shortened(text)}" cannot be read as "{column.id}"'
    is_enough = fault.hint.startswith("did you") or (fault.hint and not column.patterns)
    hint = fault.hint if is_enough else "; ".join(filter(None, (fault.hint, column.hint)))
    return Unfit(fault.code, summary, hint, fault.span if isinstance(fault, Unfit) else None)
