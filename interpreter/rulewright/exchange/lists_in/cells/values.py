"""The plain reading of a cell: as a value of its column's type, with the ruleset's other words and units."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from rulewright.base.problems import Fault, Problem, suggest
from rulewright.checker.declarations import uses
from rulewright.checker.expressions import scalars
from rulewright.checker.scope import Scope
from rulewright.exchange.lists_in.cells import spelling
from rulewright.exchange.lists_in.cells.known import Known, singulars
from rulewright.exchange.lists_in.cells.prerequisites import Prerequisites
from rulewright.exchange.lists_in.wording.columns import (
    CONDITION,
    ROSTER,
    STRUCTURE,
    USES,
    Column,
    Columns,
    Content,
    Role,
)
from rulewright.exchange.lists_in.wording.reading import Wording
from rulewright.exchange.names import folded
from rulewright.exchange.tabular.cells import Cell, as_date
from rulewright.frontend.source.tree import typed
from rulewright.model import functions as fn
from rulewright.model import printed, times
from rulewright.model import types as t
from rulewright.model.rules import UNLIMITED
from rulewright.model.types import TypeKind

Value = str | tuple["Value", ...]  # as a ruleset would write it; a mapping is its pairs
_NOTHING = ("-", "--", "n/a", "N/A")
_FIGURE = re.compile(r"[-+]?[0-9]{1,18}")
_FRACTION = re.compile(r"[-+]?[0-9]{1,18}(?:\.[0-9]{1,18}|/[1-9][0-9]{0,17})?")
_SIMPLE_DICE = re.compile(r"[1-9][0-9]?d[1-9][0-9]{0,2}(?: ?[-+] ?[0-9]{1,6})?")
_TERM = r"(?:[0-9]*[dD](?:[0-9]|%|F)\w*|[0-9]+)"
_DICE = re.compile(rf"[-+]?{_TERM}(?: ?[-+*] ?{_TERM})*")
_MEASURED = re.compile(r"(.*[0-9])[ -]?([^0-9]+?)\.?")
_ORDINAL = re.compile(r"([0-9]+)(?:st|nd|rd|th)\.?", re.IGNORECASE)
_DOTTED = re.compile(r"\w+(?:\.\w+)+")
_GRANT = re.compile(r"\w+\(\w+ ?=.*\)")
_WORKED_OUT = re.compile(r"\((?=.* for ).*\)")
_NO_VALUE = ("syntax", "unknown-name", "unknown-unit", "wrong-type", "not-fixed", "bad-value")
_WHICH = 'write out its figures, or give the id that "rulewright list" shows for the one that you mean'
_MOST_HINTS = 20  # each searches every name


class Unfit(Fault):
    """A cell that is no value of its column's. Whoever reports it says what the column takes."""

    def __init__(self, code: str = "bad-cell", summary: str = "", hint: str = "", span: tuple[int, int] | None = None):
        super().__init__(code, summary, hint)
        self.span = span


def is_nothing(text: str) -> bool:
    return len(text) < 4 and spelling.plain(text) in _NOTHING


class ValueReader:
    """Where cells end at semicolons, 1.500 is likely to be 1500, so `points` are not taken as decimal."""

    def __init__(self, wording: Wording, columns: Columns, known: Known, points: bool) -> None:
        self._checker, self._columns, self._known, self._points = wording.checker, columns, known, points
        rules = wording.rules
        self._periods, self._hints = (*rules.units, *rules.periods), 0
        self._times = spelling.TimeWords((*self._periods, "unlimited"), wording.words)
        self.prerequisites = Prerequisites(rules, columns.kind, known)

    def read(self, column: Column, text: str, in_blank: bool = False) -> Value:
        """Raises `Fault` unless the text is such a value. A whole cell may be an expression, but a blank may not."""
        if column.type == t.INT and _FIGURE.fullmatch(text):
            return text.removeprefix("+")
        if column.content is STRUCTURE:
            hint = '"import" the list without this column, and add it to the pack'
            raise Fault("bad-cell", "this takes several lines of YAML, which a cell cannot hold", hint)
        if column.content is CONDITION:
            if text.casefold() != "none":
                self.prerequisites.read(Cell(text, typed(text).place), "")
            return text
        if column.content is USES:
            return self._timed(spelling.plain(text), USES)
        if not isinstance(column.content, t.Type):
            raise Unfit
        return self._of_type(column, column.content, text, in_blank)

    def _of_type(self, column: Column, type: t.Type, text: str, in_blank: bool) -> Value:
        wanted = type.required
        if wanted == t.TEXT:
            return text
        if wanted.kind is TypeKind.LIST and not (
            text.startswith("[") and wanted.inner.kind not in (TypeKind.CHOICE, TypeKind.ENTRY)
        ):
            items = [] if text.casefold() == "none" else map(str.strip, re.split(r"[,;\n]", text.strip("[]")))
            kept = (item for item in items if item and (wanted.inner == t.TEXT or not is_nothing(item)))
            return tuple(self._of_type(column, wanted.inner, item, in_blank) for item in kept)
        if wanted.key and not _WORKED_OUT.fullmatch(text) and (type == wanted or text.casefold() != "none"):
            return self._mapping(column, wanted, text, in_blank)
        if not in_blank and (date := as_date(Cell(text, self._columns.kind.about.place))):
            raise Fault(date.code, date.summary, date.hint)
        text = spelling.plain(text)
        if type != wanted and text.casefold() == "none":
            return "none"
        match wanted.kind:
            case TypeKind.BOOL:
                return spelling.truth(text.removesuffix("."))
            case TypeKind.INT | TypeKind.NUMBER | TypeKind.DICE:
                return self._number(column, wanted, text, in_blank)
            case TypeKind.DURATION:
                return self._timed(text, wanted, in_blank)
            case TypeKind.CHOICE:
                return self._member(text, wanted, in_blank)
            case TypeKind.ENTRY if wanted.path:
                return self._entry(column, text, wanted, in_blank)
            case TypeKind.SHEET if found := self._known.find(ROSTER, text):
                return f"roster.{found}"
        return self._vetted(text, wanted)

    def example(self, column: Column) -> str:
        """A value that the column reads. Unlike the column's own example, it may be a name or a length of time."""
        type = column.type.inner.required if column.is_list else column.type
        if type.kind is TypeKind.ENTRY and type.path:
            return next(iter(self._known.ids[type.path[0]]), column.example).replace("_", " ")
        if type.kind is TypeKind.DURATION and self._checker.rules.units:
            return f"1 {next(iter(self._checker.rules.units))}"
        return column.example

    def _mapping(self, column: Column, wanted: t.Type, text: str, in_blank: bool) -> Value:
        found: dict[Value, Value] = {}
        for item, cuts in printed.pairs(text):
            key, value = self._pair(column, wanted, cuts, in_blank)
            if key in found:
                raise Unfit("repeated-key", f'"{item}" gives a key for the second time', "keep one")
            found[key] = value
        return tuple(found.items())

    def _pair(self, column: Column, wanted: t.Type, cuts: list[tuple[str, str]], in_blank: bool) -> tuple[Value, Value]:
        faults = []
        for key, value in cuts:
            try:
                read = self._of_type(column, wanted.keys, key, in_blank)
                return read, self._of_type(column, wanted.inner, value, in_blank)
            except Fault as fault:
                faults.append(fault)
        first = faults[0] if faults else Unfit()
        raise Unfit(first.code, first.summary, first.hint)  # without its span, which is of a part of the cell

    def _number(self, column: Column, wanted: t.Type, text: str, in_blank: bool) -> str:
        worth = None
        if ordinal := _ORDINAL.fullmatch(text):
            text = ordinal[1]
        elif column.units and (measured := _MEASURED.fullmatch(text)):
            unit = measured[2].casefold()
            worth = next(filter(None, map(column.units.get, (unit, *singulars(unit)))), None)
            # Before a unit, "1,000" is a thousand, as nobody measures to three places.
            text = re.sub(r"(?<=^[1-9]),(?=000$)", "", measured[1]) if worth else text
        text = spelling.number(text, self._points and wanted == t.NUMBER)
        if worth and _FRACTION.fullmatch(text):
            text = str(Fraction(text) * worth)
        elif worth and (worth != 1 or wanted != t.DICE):
            raise Unfit
        if (_FRACTION if wanted == t.NUMBER else _FIGURE).fullmatch(text):
            return text
        text = text.removeprefix("+")
        if wanted == t.DICE and _SIMPLE_DICE.fullmatch(text):
            return text
        if in_blank and not (wanted == t.DICE and _DICE.fullmatch(text)):
            raise Unfit
        return self._vetted(text, wanted)

    def _timed(self, text: str, content: Content, in_blank: bool = False) -> str:
        faults = []
        for spelled in self._spellings(text, content, in_blank):
            try:
                return self._vetted(spelled, content)
            except Fault as fault:
                faults.append(fault)
        raise faults[0] if faults else Unfit()

    def _spellings(self, text: str, content: Content, in_blank: bool) -> Iterator[str]:
        """A length of time or a limit of use: as it stands, and then with other words put right."""
        if not in_blank:
            yield spelling.period(text, self._periods, self._points)
        worded = self._times.respelled(text)
        if content is USES:
            yield spelling.period(self._times.agreed(spelling.limit(worded)), self._periods, self._points)
        elif parts := times.quantities(worded, self._checker.rules.units):
            lengths = (f"{n} {unit}" if n.denominator == 1 else f"({n}) {unit}" for n, unit in parts)
            yield self._times.agreed(" + ".join(lengths))

    def _member(self, text: str, choice: t.Type, in_blank: bool) -> str:
        if text in choice.path:
            return text
        if found := self._known.among(text, choice.path):
            return found
        if self._known.is_roster(choice) and (found := self._known.find(ROSTER, text)):
            return found
        if "true" in choice.path:
            return spelling.truth(text)
        hint = "" if in_blank else suggest(text, choice.path, " ").strip()
        if self._known.is_roster(choice):
            hint = hint or "add a row for it to a list of such sheets, and give that list too"
            raise Unfit("unknown-member", f'there is no ready-made sheet "{text}" that will do here', hint)
        raise Unfit("unknown-member", f'"{text}" is not a word that this column knows', hint)

    def _entry(self, column: Column, text: str, wanted: t.Type, in_blank: bool) -> str:
        catalog = wanted.path[0]
        if column.role is Role.HOLDINGS and folded(text) in self._known.shared[catalog]:
            raise Unfit("bad-cell", f'several "{catalog}" are called "{text}"', _WHICH)
        if column.role is Role.HOLDINGS and _GRANT.fullmatch(text):
            return text
        if found := self._known.find(catalog, text):
            return text if text == f"{catalog}.{found}" else found
        if _DOTTED.fullmatch(text) and self._known.find(catalog, text.rpartition(".")[2]):
            return text
        hint = ""
        if not in_blank and self._hints < _MOST_HINTS:
            self._hints += 1
            hint = suggest(folded(text), self._known.ids[catalog].values(), " ").strip()
        raise Unfit("unknown-entry", f'there is no entry "{text}"', hint)

    def _vetted(self, text: str, content: Content) -> str:
        """The checker has the last word on what a value is."""
        problem = None
        with suppress(RecursionError):  # which the checker will meet again, and report
            problem = self._objection(text, content)
        if problem is None:
            return text
        if (
            problem.unknown
            and re.search(r"[.(\[]", text)
            and any(self._known.find(g, problem.unknown) for g in self._known.ids)
        ):
            return text  # it names a row, of which the checker does not know yet
        span = problem.column - 1, problem.column - 1 + problem.place.width
        if problem.code not in _NO_VALUE or "dice roller" in problem.summary:
            raise Unfit(problem.code, problem.summary, problem.hint, span)
        if problem.code == "unknown-name" and re.match(r".*[0-9] ?[-+*] ?$", text[: span[0]]):
            raise Unfit(problem.code, problem.summary, "", span)
        raise Unfit

    def _objection(self, text: str, content: Content) -> Problem | None:
        checker, node = self._checker, typed(text, "<cell>")
        checker.problems = {}
        if not isinstance(content, t.Type):
            index = uses.declare(checker, self._columns.kind, node)
            if index is not None and index != UNLIMITED:
                checker.need(fn.Limit(index))
        elif self._columns.is_sheet:
            scalars.read(Scope(checker), node, content)
        else:
            scalars.fixed(Scope(checker), node, content, "a cell")
        return next((one for one in checker.problems if one.file == "<cell>" and one.severity == "error"), None)
