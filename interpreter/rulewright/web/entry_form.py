"""The form of one entry, built from its catalog, and the row of a list that it comes to once it is filled in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import Any

from rulewright.campaign.player_view import refusal
from rulewright.dice.sources import Seeded
from rulewright.exchange.lists_in.cells.prerequisites import as_line
from rulewright.exchange.names import folded, identifier
from rulewright.model import types as t
from rulewright.model.rules import Field, Kind, Rules
from rulewright.model.types import TypeKind
from rulewright.runtime.format import as_text, spaced, spell
from rulewright.runtime.machine import Machine
from rulewright.table.request import taken
from rulewright.web.entry_messages import CellChoice, CellProblem, EntryColumn, EntryPage
from rulewright.web.made_list import MadeList, Row

_LONGEST_NAME = 80
_MOST_UNSORTED = 12  # a short menu often has an order of its own, as sizes do
_UNWRITABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_EXAMPLES = {TypeKind.DICE: "such as 2d6+1", TypeKind.DURATION: "such as 10 minutes"}
_USES = "How often it can be used, such as once per day."
_REQUIRES = "What its holder must have first, such as another entry's name."


def singular(catalog: Kind) -> str:
    """What one of its entries is called."""
    words = catalog.about.label
    words = words[0].lower() + words[1:] if words[1:].islower() else words
    if " and " in words or words.endswith(("ss", "us", "is", "species", "goods")):
        return words
    return re.sub(r"(?<=[^aeiou])ies$", "ys", re.sub(r"(ss|x|ch|sh|[^aeo]us)es$", r"\1s", words)).removesuffix("s")


class EntryForm:
    """A request names a `catalog`, and then the `id` of an entry to edit, or the `base` to copy, or neither.

    A copy, or a change to an entry that was not made here, shows the original's values, and keeps only what differs.
    """

    def __init__(self, rules: Rules, made: MadeList, values: Mapping[str, object]) -> None:
        word, self.id, base = (taken(values, key, str | None) or "" for key in ("catalog", "id", "base"))
        catalog, named = rules.catalogs.get(word), self.id or base
        if catalog is None or (named and named not in catalog.entries):
            raise refusal("the rules have no such catalog or entry", "it may have been deleted")
        self.rules, self.catalog, self.noun = rules, catalog, singular(catalog)
        self.entry = rules.kinds[catalog.entries[named]] if named else None
        self.saved = made.row(word, self.id)
        self._start = self.saved or ({"id": self.id, "patch": "yes"} if self.id else {"based_on": base} if base else {})
        self._original = self.entry if "patch" in self._start or "based_on" in self._start else None
        self._machine = Machine(rules, Seeded(Random(0)))
        self.columns = {column["id"]: column for column in self._columns()}

    def page(self) -> EntryPage:
        label = self.entry.about.label if self.entry else ""
        title = f"Edit {label}" if self.id else f"Copy {label}" if label else f"New {self.noun}"
        suggested = {} if self.id else dict(self._suggested())
        columns = [each | {"value": suggested.get(word, each["value"])} for word, each in self.columns.items()]
        removal = "" if not self.saved else "Restore the original" if "patch" in self.saved else "Delete"
        return {"title": title, "columns": columns, "removal": removal}

    def row(self, cells: Mapping[str, object], is_final: bool) -> tuple[Row, list[CellProblem]]:
        """A cell that is left out stays as it is shown. Until it `is_final`, it need have no name."""
        row, problems = dict(self._start), list[CellProblem]()
        for word in cells:
            if word not in self.columns:
                raise refusal(f'a {self.noun} has no column "{word:.60}"', "the rules may have changed; open it again")
            column, cell = self.columns[word], _tidied(taken(cells, word), is_one_line=word == "name")
            if cell == column["value"].strip():
                continue
            row.pop(word, None)
            if cell := cell or (self._reset(word) if self._original else ""):
                row[word] = cell
            elif self._original and word != "name":
                message = "left empty, this stays as in the original; type something in its place"
                problems.append({"column": word, "severity": "warning", "message": message})
        name = _tidied(str(cells.get("name", self.columns["name"]["value"])), is_one_line=True)
        if (name or is_final) and (complaint := self._about_name(name)):
            problems.append({"column": "name", "severity": "error", "message": complaint})
        if not self.id:
            row["name"] = name if identifier(name) else f"this {self.noun}"
        return {"id": self.id or self._free_id(row["name"]), **row}, problems

    def _about_name(self, name: str) -> str:
        if self.id and name == self.columns["name"]["value"]:
            return ""
        if not identifier(name) or len(name) > _LONGEST_NAME:
            return f"give it a name of 1 to {_LONGEST_NAME} letters"
        others = (entry.about for entry in self.rules.entries(self.catalog) if entry.about.id != self.id)
        same = next((about.label for about in others if folded(about.label) == folded(name)), "")
        return same and f'there is already "{same}"; choose another name, or edit that one'

    def _free_id(self, name: str) -> str:
        """An entry keeps its id when it is renamed, so that those who hold it still do."""
        word = identifier(name)
        ids = (f"{word}_{number}" if number > 1 else word for number in count(1))
        return next(id for id in ids if id not in self.catalog.entries)

    # The columns

    @property
    def _fields(self) -> list[Field]:
        fields = self.catalog.fields.items()
        return [field for word, field in fields if field.role == "fixed" and word not in ("id", "name", "text")]

    def _columns(self) -> Iterator[EntryColumn]:
        fields, original = {field.about.id: field for field in self._fields}, self._original
        effects = fields if self.catalog.effect_fields is None else self.catalog.effect_fields
        yield self._column("name", "name", "", original.about.label if original else "")
        yield from [self._field(fields.pop(word)) for word in list(dict.fromkeys(effects)) if word in fields]
        has_own = original and original.limit != self.catalog.limit
        uses = self._column("uses", "uses", _USES, self._uses(original) if original and has_own else "")
        yield uses | {"blank": self._uses(self.catalog)}
        yield from (self._field(field) | {"folded": True} for field in fields.values())
        has_own = original and original.requires != self.catalog.requires
        requires = self._column("requires", "requires", _REQUIRES, _requires(original) if original and has_own else "")
        yield requires | {"control": "lines"}
        yield self._column("text", "description", "", original.about.text if original else "") | {"control": "lines"}

    def _column(self, word: str, name: str, text: str, inherited: str) -> EntryColumn:
        return {
            "id": word,
            "name": name,
            "text": text,
            "control": "line",
            "value": self.saved.get(word, inherited),
            "blank": "",
            "choices": [],
            "folded": False,
        }

    def _field(self, field: Field) -> EntryColumn:
        word, type, original = field.about.id, field.type, self._original
        inherited = self._cell(original.values[word], type) if original and word in original.given else ""
        column, default = self._column(word, field.about.label, field.about.text, inherited), self._reset(word)
        if type == t.BOOL:
            return column | {"control": "tick", "value": column["value"] or default}
        if choices := self._choices(type, column["value"]):
            blank = next((each["label"] for each in choices if each["value"] == default), "")
            return column | {"control": "menu", "choices": choices, "blank": blank}
        if type.required.kind is TypeKind.LIST:
            inner = type.required.inner
            members = ", ".join(map(spaced, inner.path)) if inner.kind is TypeKind.CHOICE else ""
            how = f"Any of these, with commas between: {members}." if members else "Put commas between several."
            column["text"] = f"{column['text']} {how}".strip()
        elif keys := type.required.key:
            members = f" The names are {', '.join(map(spaced, keys.path))}." if keys.kind is TypeKind.CHOICE else ""
            column["text"] = f"{column['text']} Each name and its value, with commas between.{members}".strip()
        example = _EXAMPLES.get(type.required.kind, "")
        return column | {"blank": example if example and default in ("", "none") else default}

    def _choices(self, type: t.Type, chosen: str) -> list[CellChoice]:
        wanted = type.required
        if wanted.kind is TypeKind.ENTRY and wanted.path:
            every = self.rules.entries(self.rules.catalogs[wanted.path[0]])
            entries = (each for each in every if each.about.shown or each.about.id == chosen)
            labels = {each.about.id: each.about.label for each in sorted(entries, key=lambda e: folded(e.about.label))}
        elif wanted.kind is TypeKind.CHOICE or wanted == t.BOOL:
            words = sorted(wanted.path, key=folded) if len(wanted.path) > _MOST_UNSORTED else wanted.path
            labels = {word: spaced(word) for word in words or ("yes", "no")}
        else:
            return []
        labels = labels if type == wanted else {"none": "none"} | labels
        return [{"value": value, "label": label} for value, label in labels.items()]

    def _suggested(self) -> Iterator[tuple[str, str]]:
        """For a new entry, the cells that cannot be the same as another's."""
        yield "name", f"Copy of {self.entry.about.label}" if self.entry else ""
        for field in (field for field in self._fields if field.unique):
            word = field.about.id
            if field.type == t.INT:
                yield word, str(1 + max((each.values[word] for each in self.rules.entries(self.catalog)), default=0))
            elif self._reset(word) == "none":
                yield word, ""

    # Values as cells

    def _reset(self, word: str) -> str:
        """The cell that says what an empty one would mean with no original. Empty if there is no such cell."""
        if word in ("uses", "requires"):
            return self._uses(self.catalog) if word == "uses" else _requires(self.catalog) or "true"
        field = self.catalog.fields.get(word)
        if field is None or (field.fallback is None and field.type == field.type.required):
            return ""
        return self._cell(field.fallback, field.type)

    def _uses(self, kind: Kind) -> str:
        return "unlimited" if kind.limit is None or kind.limit < 0 else self.rules.limits[kind.limit].text

    def _cell(self, value: Any, type: t.Type) -> str:
        if value is None or isinstance(value, bool):
            return as_text(value)
        match type.required.kind:
            case TypeKind.LIST:
                return ", ".join(self._cell(item, type.required.inner) for item in value) or "none"
            case TypeKind.MAPPING:
                keys, values = type.required.contents
                nested = "[{}]" if values.required.kind in (TypeKind.LIST, TypeKind.MAPPING) else "{}"
                pairs = (f"{self._cell(key, keys)}: {nested.format(self._cell(item, values))}" for key, item in value)
                return ", ".join(pairs) or "none"
            case TypeKind.ENTRY:
                path = self.rules.kinds[value].type.path
                return path[1] if type.required.path else ".".join(path)
        return spell(self._machine, value, type)


def _requires(kind: Kind) -> str:
    return "\n".join(as_line(condition.test, condition.reason) for condition in kind.conditions)


def _tidied(cell: str, is_one_line: bool) -> str:
    cell = _UNWRITABLE.sub(" ", cell.replace("\r\n", "\n"))
    return " ".join(cell.split()) if is_one_line else cell.strip()
