"""What a list's headings mean, which catalog they belong to, and how the cells under each are read."""

from __future__ import annotations

import os
import re

from rulewright.exchange import spelling
from rulewright.exchange.cells import Cell, as_date
from rulewright.exchange.rows import Part
from rulewright.exchange.spelling import folded
from rulewright.model import types as t
from rulewright.model.rules import Kind, Rules
from rulewright.problems import Error, Fault, Problem, nearest, some_of, suggest
from rulewright.source.schema import MARKERS
from rulewright.source.tree import Node, Scalar, Sequence

WORDS, USES, CONDITION, STRUCTURE = (t.Type(kind) for kind in ("words", "uses", "condition", "structure"))
_COMMON = {
    **dict.fromkeys(("id", "name", "text", "source"), WORDS),
    "uses": USES,
    "requires": CONDITION,
    "stack": t.choice(("refuse", "refresh", "separate")),
    "origin": t.choice(("printed", "restored", "ruling")),
    "secret": t.choice(("true", "false", "owner")),
    **dict.fromkeys(MARKERS, t.BOOL),
    **dict.fromkeys(("state", "modifies", "actions", "triggers"), STRUCTURE),
}
_ALSO_CALLED = {"description": "text", "prerequisite": "requires", "prerequisites": "requires"}
_FAILED = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")
_NOTHING = ("-", "--", "n/a", "N/A")


class Columns:
    """The columns that a list of one catalog's entries may have."""

    def __init__(self, catalog: Kind) -> None:
        self.catalog = catalog.about.id
        fields = {word: field.type for word, field in catalog.fields.items() if field.role == "fixed"}
        self.types = fields | {"based_on": t.Type("entry", (self.catalog,))} | _COMMON
        self._keys = _ALSO_CALLED | dict.fromkeys(name_headings(self.catalog), "name")
        self._keys |= {folded(word).replace("_", ""): word for word in self.types}

    def key(self, heading: str) -> str | None:
        """The key that a heading stands for. It is empty for a column of private notes."""
        if heading.startswith("#"):
            return "number" if heading == "#" and "number" in self.types else ""
        if heading in self.types:
            return heading
        return self._keys.get(folded(heading).replace("_", "")) or self._keys.get(folded(heading))

    def guess(self, heading: str, headings: list[Scalar]) -> str:
        """The key that a misspelt heading was meant for, unless another column has it."""
        close = nearest(heading, self.types)
        return close if close and all(self.key(other.text) != close for other in headings) else ""

    def unknown(self, heading: Scalar) -> Problem:
        usual = [word for word, type in self.types.items() if type != STRUCTURE and word not in MARKERS]
        otherwise = f'choose from {some_of(usual, 30)}; or write "#{heading.text}" to keep it as private notes'
        summary = f'a list of "{self.catalog}" has no column "{heading.text}"'
        return Problem("unknown-column", summary, heading.place, suggest(heading.text, usual, otherwise))


def name_headings(catalog: str) -> set[str]:
    """The column of names may be headed by what they are names of: "Power", or "Powers"."""
    word = folded(catalog)
    return {word, word.removesuffix("s"), f"{word.removesuffix('s')}_name"}


def catalog_of(part: Part, rules: Rules) -> Kind:
    """The catalog with the most of the headings, or the one of those that the sheet or file is named after."""
    fits = {}
    for word, catalog in rules.catalogs.items():
        columns = Columns(catalog)
        fits[word] = sum(columns.key(heading.text) is not None for heading in part.headings)
    best = [word for word, fit in fits.items() if fit == max(fits.values())]
    title = folded(f"{part.name} {os.path.basename(part.place.file)}")
    named = [word for word in best if f"_{folded(word)}_" in f"_{title}_"]
    if len(named or best) == 1:
        return rules.catalogs[(named or best)[0]]
    if not best:
        raise Error([Problem("unknown-catalog", f'"{rules.about.id}" has no catalogs to add a list to', part.place)])
    hint = f'name the file or sheet after one, as in "my-{best[0]}", or give "check" or "import" --catalog {best[0]}'
    raise Error([Problem("unknown-catalog", f"these columns fit several catalogs: {some_of(best)}", part.place, hint)])


class Values:
    """Reads cells. `ids` gives, for each catalog, the id of every entry by its folded name or id."""

    def __init__(self, rules: Rules, ids: dict[str, dict[str, str]], separator: str) -> None:
        self._periods, self._ids = (*rules.units, *rules.periods), ids
        self._points = separator != ";"  # where cells end at semicolons, 1.500 is likely to be 1500
        self._known: dict[tuple[str, t.Type], str] = {}

    def read(self, cell: Cell, type: t.Type) -> Node | None:
        """None for a cell that is as good as empty. Raises `Fault` for one that cannot be read."""
        text, wanted = cell.text, type.required
        if text in _FAILED:
            raise Fault("bad-cell", f"this cell's formula gives {text}", "mend it")
        if type == WORDS:
            return cell
        if wanted == t.TEXT:
            return Cell(spelling.words(text), cell.place)
        if is_nothing(text):
            return None
        if wanted.kind == "list" and not (text.startswith("[") and wanted.inner.kind not in ("choice", "entry")):
            items = [] if text.casefold() == "none" else re.split(r"[,;\n]", text.strip("[]"))
            read = (self.read(Cell(item.strip(), cell.place), wanted.inner) for item in items if item.strip())
            return Sequence([item for item in read if item], cell.place)
        if (text, type) not in self._known:
            if date := as_date(cell):
                raise Fault(date.code, date.summary, date.hint)
            self._known[text, type] = self._spelled(spelling.plain(text), type)
        spelled = self._known[text, type]
        return cell if spelled == text else Cell(spelled, cell.place)

    def _spelled(self, text: str, type: t.Type) -> str:
        wanted = type.required
        if type != wanted and text.casefold() == "none":
            return "none"
        match wanted.kind:
            case "bool":
                return spelling.truth(text)
            case "int" | "number" | "dice":
                return spelling.number(text, self._points and wanted == t.NUMBER)
            case "duration" | "uses":
                return spelling.period(text, self._periods, self._points)
            case "choice":
                return _member(text, wanted)
            case "entry" if wanted.path:
                ids = self._ids[wanted.path[0]]
                return ids.get(folded(text)) or (text if "." in text else spelling.identifier(text) or text)
            case "structure":
                hint = '"import" the list without this column, and add it to the pack'
                raise Fault("bad-cell", "this takes several lines of YAML, which a cell cannot hold", hint)
        return text


def is_nothing(text: str) -> bool:
    return len(text) < 4 and spelling.plain(text) in _NOTHING


def _member(text: str, choice: t.Type) -> str:
    same = [word for word in choice.path if word == text] or [w for w in choice.path if folded(w) == folded(text)]
    if len(same) == 1:
        return same[0]
    if "true" in choice.path:
        return spelling.truth(text)
    raise Fault("unknown-member", f'"{text}" is not one of {choice}', suggest(text, choice.path))
