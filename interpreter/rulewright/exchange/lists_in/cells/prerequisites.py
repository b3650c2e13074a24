"""A `requires` cell, which may name entries ("Claws and Ape") as well as hold a condition.

It may also have a line for each requirement, "if CONDITION; else: REASON", which is how an export writes it.
"""

from __future__ import annotations

import re

from rulewright.base.problems import Fault, suggest
from rulewright.exchange.lists_in.cells import spelling
from rulewright.exchange.lists_in.cells.known import Known
from rulewright.exchange.names import folded
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model.rules import Kind, Rules
from rulewright.model.types import TypeKind

_JOINT = re.compile(r"( ?[,;] ?(?:(?:and|or) )?| (?:and|or|&) )", re.IGNORECASE)
_DENIED = re.compile(r"(?:not?|without) (.*)", re.IGNORECASE)
_CONDITION = re.compile(r"[<>=]|\w\.\w|\w\(|^holder\b|^(?:true|false)$")
_COMPARED = re.compile(r"\w[\w ]*?(?= ?[<>=!])")
_AT_LEAST = re.compile(r"(\w[\w ]*?):? (?:of )?(?:at least )?(-?[0-9]+) ?\+?\.?", re.IGNORECASE)
_SCORE = re.compile(r"([^\W\d][\w ]*?) ?(?:[<>]=? ?[0-9]+|[0-9]+\+)")
_OR_MORE = re.compile(r"(?<=[0-9]) or (?:more|higher|better|above|greater)\b", re.IGNORECASE)
_IF, _ELSE = "if ", "; else: "
_JOINTS_IN_A_NAME = 4
_MOST_HINTS = 20  # each searches every name


def as_lines(requires: Node) -> str:
    lines = []
    for item in requires.items():
        condition, reason = item.text if isinstance(item, Scalar) else item.word("if"), item.word("else")
        lines.append(as_line(condition, reason))
    return "\n".join(lines)


def as_line(condition: str, reason: str) -> str:
    return (_IF + condition.strip() + (_ELSE if reason else "") + reason.strip()).replace("\n", " ")


def _requirement(cell: Cell, condition: str, reason: str = "") -> Node:
    if not reason:
        return Cell(condition, cell.place)
    said = (("if", condition), ("else", reason))
    return Mapping({key: (Scalar(key, cell.place), Cell(text, cell.place)) for key, text in said}, cell.place)


class Prerequisites:
    def __init__(self, rules: Rules, catalog: Kind, known: Known) -> None:
        self._catalog, self._known, self._hints = catalog.about.id, known, 0
        self._ids = {word: known.ids[word] for word in rules.catalogs}
        holder = rules.kind_of(catalog.holder) if catalog.holder.kind is TypeKind.SHEET else None
        self._others = {*catalog.fields, *rules.options}
        fields = holder.fields if holder else {}
        self._fields = {folded(field.about.name): word for word, field in fields.items() if field.about.name}
        self._fields |= {folded(word): word for word in fields}
        self._score = next((word for word, field in fields.items() if field.type.kind is TypeKind.INT), "")

    def read(self, cell: Cell, name: str) -> Node:
        """The condition, with a reason in the cell's own words. Raises `Fault` for a name that nothing has."""
        lines = [line.strip() for line in cell.text.split("\n") if line.strip()]
        if all(line.startswith(_IF) for line in lines) and not self._held(cell.text):
            return Sequence([_requirement(cell, *line[len(_IF) :].split(_ELSE, 1)) for line in lines], cell.place)
        text = spelling.plain(cell.text.replace("\n", ", ")).replace("≥", ">=").replace("≤", "<=")
        if re.search(r'\w\(|"|\[', text) and not self._held(text):
            return Cell(text, cell.place)
        pieces, terms, start = _JOINT.split(_OR_MORE.sub("+", text)), [], 0
        joints = set()
        while start < len(pieces):
            # The longest name comes first, since "Hide and Seek" may be one.
            ends = range(min(len(pieces), start + 2 * _JOINTS_IN_A_NAME + 1), start, -2)
            named = ((end, self._held("".join(pieces[start:end]))) for end in ends)
            end, term = next((pair for pair in named if pair[1]), (start + 1, ""))
            terms.append(term or self._condition(pieces[start].strip()))
            if end < len(pieces):
                joint = pieces[end].strip(" ,;").lower()
                joints.add(joint)
                terms.append("or" if joint == "or" else "and")
            start = end + 1
        condition = " ".join(terms)
        if condition == text:
            return Cell(text, cell.place)
        if "or" in joints and len(joints) > 1:
            hint = 'join all by "and" or all by "or"'
            raise Fault("bad-cell", f'"{text}" can be read in two ways', hint)
        return Sequence(
            [_requirement(cell, condition, spelling.words(f"{name} needs {text.rstrip('.')}."))], cell.place
        )

    def _held(self, words: str) -> str:
        """The test for an entry of this catalog, or else of another. It is empty if none has that name."""
        if re.search("[<>=]", words):
            return ""
        for catalog in (self._catalog, *self._ids):
            ids = self._ids[catalog]
            if word := ids.get(folded(words)) or ids.get(folded(words.removeprefix(f"{catalog}."))):
                return f"holder.has({catalog}.{word})"
        for catalog in (self._catalog, *self._ids):
            if word := next(filter(None, map(self._ids[catalog].get, self._known.forms(words))), None):
                return f"holder.has({catalog}.{word})"
        denied = _DENIED.fullmatch(words)
        held = denied and not _DENIED.match(denied[1]) and self._held(denied[1])
        return f"not {held}" if held else ""

    def _field(self, words: str) -> str | None:
        return next(filter(None, map(self._fields.get, self._known.forms(words))), None)

    def _condition(self, words: str) -> str:
        if (least := _AT_LEAST.fullmatch(words)) and (field := self._field(least[1])):
            return f"holder.{field} >= {least[2]}"
        if (compared := _COMPARED.match(words)) and (field := self._field(compared[0])):
            return f"holder.{field}{words[compared.end() :]}"
        if (score := _SCORE.fullmatch(words)) and score[1] not in self._others:
            hint = suggest(score[1], dict.fromkeys(self._fields.values()))
            raise Fault("missing-prerequisite", f'there is no score "{score[1]}" to require', hint)
        if _CONDITION.search(words):
            return words
        self._hints += 1
        hint = "add a row for it" + (f', or ask for a score, as in "{self._score} 3+"' if self._score else "")
        if self._hints <= _MOST_HINTS:
            hint = suggest(folded(words), self._ids[self._catalog].values(), hint)
        raise Fault("missing-prerequisite", f'there is no entry "{words}" to require', hint)
