"""From the cells of one row to the keys of an entry or a ready-made sheet, with its notes."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import partial
from typing import NamedTuple

from rulewright.base.problems import Place, Problem
from rulewright.base.tally import Finding
from rulewright.exchange.lists_in.cells import spelling
from rulewright.exchange.lists_in.cells.advice import Adviser
from rulewright.exchange.lists_in.cells.headings import Headed, Headings, squashed
from rulewright.exchange.lists_in.cells.meanings import CellReader, Meaning, as_text, filled_in
from rulewright.exchange.lists_in.cells.values import Unfit, Value, is_nothing
from rulewright.exchange.lists_in.wording.columns import CONDITION, PATTERNS, STRUCTURE, Column, Role
from rulewright.exchange.lists_in.wording.patterns import BLANK
from rulewright.exchange.lists_in.wording.reading import NEXT
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.packs.changes import ListedKey, Unplayed
from rulewright.frontend.source.schema import IF_WORDED, MARKERS
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model import types as t
from rulewright.model.types import TypeKind
from rulewright.runtime.format import as_worded

Cells = list[tuple[Scalar, Node]]
KEY, HOLDINGS, SPARE, NOTE = Role  # Python 3.11 is slow to find an enum's member
_AS_WRITTEN = (
    *(TypeKind.TEXT, TypeKind.RECORD, TypeKind.LIST, TypeKind.MAPPING),
    *(TypeKind.MAP, TypeKind.CELL, TypeKind.RANGE),
)


class Given(NamedTuple):
    """A column's value, and where it came from. A `Node` goes into the pack as it is."""

    value: Value | Node
    heading: Scalar
    cell: Node
    is_own: bool = True


class Draft:
    """`answered` has the columns for which the row has a cell, even one that gave them no value."""

    __slots__ = ("answered", "cells", "findings", "given", "held", "is_unplayed", "notes", "place", "unknown", "unused")

    def __init__(self, place: Place) -> None:
        self.place, self.is_unplayed = place, False
        self.given: dict[str, Given] = {}
        self.cells: Cells = []
        self.answered: set[str] = set()
        self.held: list[tuple[Column, Scalar, Node]] = []
        self.notes: dict[str, None] = {}
        self.unknown: list[Scalar] = []
        self.unused: dict[str, Given] = {}
        self.findings: list[Finding] = []

    def note(self, heading: str, cell: Node) -> None:
        if (text := in_words(cell)) and not is_nothing(text):
            self.notes[f"{heading}: {text}"] = None

    def says(self, marker: str) -> bool:
        return marker in self.given and self.given[marker].value == "true"

    @property
    def is_whole(self) -> bool:
        """Whether it takes nothing from another entry."""
        return not ("based_on" in self.given or self.says("patch") or self.says("remove"))


def in_words(node: Node) -> str:
    if isinstance(node, Mapping):
        return ", ".join(f"{key.text} {text}" for key, value in node.pairs() if (text := in_words(value)))
    if isinstance(node, Sequence):
        joint = ", " if all(isinstance(item, Scalar) for item in node.values) else "; "
        return joint.join(filter(None, map(in_words, node.values)))
    return node.text if isinstance(node, Scalar) else ""


def _if_bracketed(column: Column, cell: Cell) -> list[Finding]:
    """To a spreadsheet (2) is minus 2, and to the rules it is 2."""
    if not (figure := cell.text[1:-1]).replace(".", "").isdecimal():
        return []
    summary, hint = f'"{cell.text}" is read as {figure}', f"write {figure}, or -{figure} if it is below zero"
    return [Finding(Problem("unclear-number", summary, cell.place, hint, "warning"), column.id, cell.text, "brackets")]


class Drafter:
    """Reads the rows of one catalog, or of one kind of sheet."""

    def __init__(self, headings: Headings, reader: CellReader, vocabulary: Container[str]) -> None:
        self.headings, self.reader, self.columns, self._vocabulary = headings, reader, headings.columns, vocabulary
        self._headed: dict[str, Headed | None] = {}
        self._adviser = Adviser(reader)
        self.problems: list[Problem] = []
        keys = {word for word, one in self.columns.by_id.items() if one.role is KEY and one.content is not CONDITION}
        self._as_typed = keys - {"id", "sheet", *MARKERS}  # whose cells can go into the pack unchanged
        self._otherwise = {  # each value, with its blanks
            word: [(one, set(BLANK.findall(one.text))) for one in values]
            for word, values in self.columns.otherwise.items()
        }
        wanted = {word for values in self._otherwise.values() for _, blanks in values for word in blanks}
        # These serve only the pattern that they are a blank of, so two cells need not agree on them.
        self._passing = {word for word, one in self.columns.by_id.items() if one.role is SPARE} - wanted
        self._ranks: dict[str, dict[str, int]] = {}  # of the headings that have been met, by their column

    def learn(self, headings: list[Scalar]) -> None:
        """A misspelt column is read all the same, so that nothing goes on to miss it in every row."""
        for heading in headings:
            if heading.text not in self._headed:
                found = self.headings.find(heading.text)
                is_unknown = found is None and not heading.text.startswith("#")
                if is_unknown and (found := self.headings.slip(heading.text, headings, self._vocabulary)):
                    self.problems.append(self.headings.misspelt(heading, found.column))
                self._headed[heading.text] = found
                if found:
                    self._ranks.setdefault(found.column.id, {})[heading.text] = found.rank

    def cell_of(self, column: str, cells: Cells) -> Node | None:
        ranks = self._ranks.get(column)
        found = (
            [(ranks[key.text], n, cell) for n, (key, cell) in enumerate(cells) if key.text in ranks] if ranks else ()
        )
        return min(found)[2] if found else None

    def is_private(self, cells: Cells) -> bool:
        return all(heading.text.startswith("#") and not self._headed[heading.text] for heading, _ in cells)

    def draft(self, cells: Cells, place: Place) -> Draft:
        draft, by_column = Draft(place), dict[Column, list[tuple[int, Scalar, Node]]]()
        draft.cells = cells
        for heading, cell in cells:
            headed = self._headed[heading.text]
            if headed is None:
                if not heading.text.startswith("#"):
                    draft.unknown.append(heading)
                    draft.note(heading.text, cell)
            elif headed.column.role is NOTE:
                draft.note(heading.text, cell)
            elif headed.column.role is HOLDINGS:
                draft.held.append((headed.column, heading, cell))
            else:
                by_column.setdefault(headed.column, []).append((headed.rank, heading, cell))
        for column, rivals in by_column.items():
            if len(rivals) == 1:
                self._read(draft, column, *rivals[0][1:])
            else:
                self._settle(draft, column, [rival[1:] for rival in sorted(rivals, key=lambda rival: rival[0])])
        return draft

    def _settle(self, draft: Draft, column: Column, rivals: Cells) -> None:
        """Of several cells for one column the first is read, and another that says something else is a note."""
        (heading, cell), *others = [pair for pair in rivals if not is_nothing(in_words(pair[1]))] or rivals[:1]
        if column.id == "text":
            texts = dict.fromkeys(one.text for _, node in rivals for one in self._cells(column, node))
            cell, others = Cell("\n\n".join(texts), cell.place), []
        self._read(draft, column, heading, cell)
        for other, node in others:
            if squashed(other.text) == squashed(heading.text):
                summary = f'two columns are headed "{other.text}", so it is not clear which to read'
                problem = Problem("repeated-key", summary, other.place, "rename or delete one", also=heading.place)
                draft.findings.append(Finding(problem, column.id))
                continue
            meanings = [self.reader.read(column, one.text) for one in self._cells(column, node)]
            if not meanings or not all(isinstance(one, Meaning) and _is_said(draft, one) for one in meanings):
                draft.note(other.text, node)

    def _cells(self, column: Column, node: Node) -> list[Cell]:
        """What there is to read in a value of a row. There is nothing in one that is a ruleset's own YAML."""
        if isinstance(node, Cell):
            return [node]
        if column.content is CONDITION and all(isinstance(one, Cell) and not _is_code(one) for one in node.items()):
            return [Cell(in_words(node), node.place)] if node.items() else []
        if node.broken:
            return []
        inner = column.type.inner.required if column.is_list else column.type
        if column.content in (STRUCTURE, CONDITION) or (inner.kind in _AS_WRITTEN and not column.is_words):
            return []
        cells = [item for item in node.items() if isinstance(item, Cell)]
        if len(cells) < len(node.items()):
            return [Cell(in_words(node), node.place)]
        if column.is_list or len(cells) == 1:
            return cells
        return [Cell(("\n\n" if column.id == "text" else ", ").join(cell.text for cell in cells), node.place)]

    def _read(self, draft: Draft, column: Column, heading: Scalar, node: Node) -> None:
        if isinstance(node, Cell) and not node.problem and column.role is KEY and column.id not in draft.given:
            # Most cells are just their column's value, and need none of the rest.
            value = self.reader.alone(column, node.text)
            if value is not None:
                draft.given[column.id] = Given(value, heading, node)
                if value[:1] == "(" and column.type.required in (t.INT, t.NUMBER):
                    draft.findings += _if_bracketed(column, node)
                return
        cells = self._cells(column, node)
        if not cells:
            draft.given[column.id] = Given(node, heading, node)
        for cell in cells:
            found = self.reader.read(column, cell.text)
            if cell.problem or isinstance(found, Unfit):
                draft.given[column.id] = Given(Node(cell.place), heading, cell)
                self.refuse(draft, column, cell, found)
            elif cell.text:
                self.take(draft, column, heading, cell, found)

    def refuse(self, draft: Draft, column: Column, cell: Cell, fault: Meaning | Unfit) -> None:
        problem = cell.problem
        if problem is None and isinstance(fault, Unfit):
            problem = fault.at(cell.at(*fault.span) if fault.span and fault.span[1] <= len(cell.text) else cell.place)
        if problem:
            is_worded = column.content is PATTERNS and not cell.problem
            explain = partial(self._adviser.explained, column, cell.text) if is_worded else None
            draft.findings.append(Finding(problem, column.id, cell.text, explain=explain))

    def take(self, draft: Draft, column: Column, heading: Scalar, cell: Cell, meaning: Meaning) -> None:
        if meaning.is_noted:
            draft.note(heading.text, cell)
        if meaning.unplayed:
            self.set_aside(draft, column, heading, cell, meaning.unplayed, not meaning.values.keys() <= self._passing)
        elif not is_nothing(cell.text):
            draft.answered.add(column.id)
        for word, value in meaning.values.items():
            if word != column.id and word in self._passing:
                continue
            given = Given(value, heading, cell, word == column.id)
            draft.given[word] = self._one_of(draft, word, draft.given[word], given) if word in draft.given else given
        if column.role is SPARE and meaning.values.keys() == {column.id}:
            draft.unused[column.id] = draft.given[column.id]

    def set_aside(
        self, draft: Draft, column: Column, heading: Scalar, cell: Node, reason: str, is_partly_read: bool = False
    ) -> None:
        draft.is_unplayed, text = True, in_words(cell)
        # One item of a cell, or what `otherwise` made of it, does not speak for all of that cell.
        is_whole = not is_partly_read and any(cell is node for _, node in draft.cells)
        played = "not played, and is only" if is_whole else "not played in full, and is"
        summary = f'this "{heading.text}" is {played} kept as a note'
        problem = Problem("unplayed", summary, cell.place, reason, "warning")
        explain = partial(self._adviser.explained, column, text) if column.is_last_resort(reason) else None
        draft.findings.append(Finding(problem, column.id, text, f"{played} {reason}", explain=explain))

    def _one_of(self, draft: Draft, word: str, old: Given, new: Given) -> Given:
        """A row's own cell beats what a pattern fills in, and else the earlier wins."""
        kept, lost = (new, old) if new.is_own and not old.is_own else (old, new)
        if isinstance(kept.value, tuple) and isinstance(lost.value, tuple):
            more = [item for item in lost.value if item not in kept.value or lost.is_own]
            if kept.is_own == lost.is_own or not more or self.columns.by_id[word].role is HOLDINGS:
                return kept._replace(value=(*kept.value, *more))
        if isinstance(kept.value, Node) or isinstance(lost.value, Node) or _is_same(kept.value, lost.value):
            return kept
        draft.note(lost.heading.text, lost.cell)
        column = self.columns.by_id[word]
        if column.role is not NOTE and not column.is_words:
            draft.is_unplayed = True
            ours, theirs = as_worded(as_text(lost.value)), as_worded(as_text(kept.value))
            both = f'"{lost.heading.text}" and "{kept.heading.text}" both set one thing'
            what = column.label or as_worded(word)
            summary = f'{both} ({what}), but this makes it "{ours}" and the other "{theirs}"'
            hint = f'"{theirs}" is used, and this is kept as a note; make them agree, or take one out'
            problem = Problem("cells-disagree", summary, lost.cell.place, hint, "warning", kept.cell.place)
            draft.findings.append(
                Finding(problem, word, in_words(lost.cell), f"{lost.heading.text} {kept.heading.text}")
            )
        return kept

    def complete(self, draft: Draft) -> list[str]:
        """Fills in what the row left empty, by `otherwise`. Gives the columns that want the next free number."""
        numbered, filled = [], draft.given.keys()
        for word, values in self._otherwise.items() if not draft.says("remove") else ():
            if not (templates := [template for template, blanks in values if filled >= blanks]):
                continue
            column = self.columns.by_id[word]
            if word in draft.given or (word in draft.answered and not column.is_required):
                continue
            if any(template.text == IF_WORDED for template in templates):
                if not draft.says("patch") and any(self._is_worded(*pair) for pair in draft.cells):
                    draft.given[word] = Given("true", Scalar(word, draft.place), Node(draft.place))
            elif not self._fill(draft, column, templates) and not draft.says("patch"):
                numbered += [word] if any(template.text == NEXT for template in templates) else []
        for given in draft.unused.values():
            draft.note(given.heading.text, given.cell)
        return numbered

    def _is_worded(self, heading: Scalar, node: Node) -> bool:
        """Whether it takes one of the wording's columns, headings or patterns to read this cell."""
        if (headed := self._headed[heading.text]) is None:
            return False
        column = headed.column
        others = {squashed(one.text) for one in column.headings} - {squashed(column.id)}
        if column.role in (SPARE, NOTE) or squashed(heading.text) in others:
            return True
        return any(self.reader.needs_patterns(column, cell.text) for cell in self._cells(column, node))

    def _fill(self, draft: Draft, column: Column, templates: list[Scalar]) -> bool:
        refused = None
        for template in templates:
            blanks = BLANK.findall(template.text)
            if template.text == NEXT or not (blanks or draft.is_whole):
                continue
            sources = {blank: draft.given[blank] for blank in blanks}
            values = {blank: one.value for blank, one in sources.items() if not isinstance(one.value, Node)}
            first = next(iter(sources.values()), Given("", Scalar(column.id, draft.place), Node(draft.place)))
            if len(values) < len(sources):  # it rests on a cell that has been refused
                draft.given[column.id] = first._replace(value=Node(first.cell.place))
                return True
            cell = Cell(filled_in(template.text, values), first.cell.place)
            found = self.reader.read(column, cell.text)
            if isinstance(found, Unfit):
                refused = refused or (cell, Unfit(found.code, found.summary, found.hint))
                continue
            for blank in blanks:
                draft.unused.pop(blank, None)
            new = {word: value for word, value in found.values.items() if word not in draft.given}
            is_noted = found.is_noted and "text" not in blanks  # the text is kept as it is
            self.take(draft, column, first.heading, cell, found._replace(values=new, is_noted=is_noted))
            draft.unused.pop(column.id, None)
            return True
        if refused:
            draft.given[column.id] = Given(Node(refused[0].place), Scalar(column.id, draft.place), refused[0])
            self.refuse(draft, column, *refused)
        return bool(refused)

    def lacking(self, draft: Draft, numbered: Container[str]) -> list[Column]:
        required = self.columns.required if draft.is_whole else ()
        return [one for one in required if one.id not in draft.given and one.id not in numbered]

    def written(self, draft: Draft, label: str, inherited_text: str = "") -> Mapping:
        """The keys of the pack. Notes end the `text`, which without one of the row's own is the `inherited_text`."""
        pairs: dict[str, tuple[Scalar, Node]] = {}
        for word, (value, heading, cell, _) in draft.given.items():
            column = self.columns.by_id[word]
            key = heading if heading.text == word else ListedKey(word, heading)
            if word in self._as_typed and isinstance(cell, Cell) and cell.text == value and "${" not in cell.text:
                pairs[word] = key, cell
                continue
            if column.role is NOTE and not isinstance(value, Node):
                draft.notes[f"{column.label}: {as_text(value)}"] = None
            if column.role in (SPARE, NOTE) or word == "id" or (word == "sheet" and self.columns.is_sheet):
                continue
            if (word in MARKERS and value == "false") or (column.content is CONDITION and _is_none(value)):
                continue
            pairs[word] = key, value if isinstance(value, Node) else self._node(column, column.type, value, cell, label)
        if draft.notes:
            key, text = pairs.get("text", (Scalar("text", draft.place), Cell(inherited_text, draft.place)))
            notes = as_text(self._escaped(self.columns.by_id["text"].type, "\n".join(draft.notes)))
            pairs["text"] = key, Cell(f"{in_words(text)}\n\n{notes}".strip(), text.place)
        if "remove" in pairs:
            pairs = {key: pairs[key] for key in ("remove", *MARKERS) if key in pairs}
        return (Unplayed if draft.is_unplayed else Mapping)(pairs, draft.place)

    def _node(self, column: Column, type: t.Type, value: Value, cell: Node, label: str) -> Node:
        if isinstance(value, tuple):
            inner = type.inner.required
            if not type.key:
                return Sequence([self._node(column, inner, item, cell, label) for item in value], cell.place)
            keys = [Cell(self._escaped(type.key, as_text(pair[0])), cell.place) for pair in value]
            items = [self._node(column, inner, pair[1], cell, label) for pair in value]
            return Mapping({key.text: (key, item) for key, item in zip(keys, items, strict=True)}, cell.place)
        text = self._escaped(type, value)
        node = cell if isinstance(cell, Cell) and cell.text == text else Cell(text, cell.place)
        return self.reader.values.prerequisites.read(node, label) if column.content is CONDITION else node

    def _escaped(self, type: t.Type, text: str) -> str:
        is_template = "${" in text and t.TEXT in (type, type.inner.required)
        return spelling.words(text) if is_template else text


def _is_code(cell: Scalar) -> bool:
    return any(sign in cell.text for sign in "<>=.(") or cell.text in ("true", "false")


def _is_none(value: Value | Node) -> bool:
    return isinstance(value, str) and value.casefold() == "none"


def _is_same(one: Value, other: Value) -> bool:
    return as_text(one).replace(" ", "").casefold() == as_text(other).replace(" ", "").casefold()


def _is_said(draft: Draft, meaning: Meaning) -> bool:
    """Whether the row has all of this already."""

    def has(given: Given | None, value: Value) -> bool:
        if given is None or isinstance(given.value, Node):
            return False
        both: Iterable[Value] = given.value if isinstance(given.value, tuple) else ()
        return _is_same(given.value, value) or (isinstance(value, tuple) and set(value) <= set(both))

    return not meaning.is_noted and all(has(draft.given.get(word), value) for word, value in meaning.values.items())
