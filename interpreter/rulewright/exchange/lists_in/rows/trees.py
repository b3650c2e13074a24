"""The rows of a JSON or YAML file: bare, under their names, wrapped, or one alone."""

from __future__ import annotations

from rulewright.base.problems import Error, Place, Problem
from rulewright.exchange.lists_in.rows.nesting import flattened
from rulewright.exchange.lists_in.rows.outline import Outline, is_about_the_file
from rulewright.exchange.lists_in.rows.parts import ListRow, Part, Values, headings_of, passed_over
from rulewright.exchange.names import folded
from rulewright.exchange.tabular import json_text
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.source import reader
from rulewright.frontend.source.text import decode
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.frontend.syntax.parser import is_name

_WRAPPERS = ("entries", "results", "data", "items", "rows", "records", "list")
_FIXTURE = {"model", "pk", "fields"}


def from_json(file: str, data: bytes, outline: Outline, problems: list[Problem]) -> list[Part]:
    text = decode(file, data)
    try:
        values = json_text.parse(text.chars, text.span)
    except Error as error:
        if error.problems[0].code == "bad-json" and reader.is_yaml(text.chars):
            root, found, _ = reader.read(file, data)
            if isinstance(root, Mapping | Sequence) and found == text.warnings:  # YAML, whatever its ending says
                problems += found
                return _Reader(outline, problems).parts(root)
        raise
    problems += text.warnings
    return _Reader(outline, problems).parts(values[0] if len(values) == 1 else Sequence(values, Place(file)))


def from_yaml(file: str, data: bytes, outline: Outline, problems: list[Problem]) -> list[Part]:
    root, found, _ = reader.read(file, data)
    if root is None:
        raise Error(found)
    problems += found
    return _Reader(outline, problems).parts(root)


class _Reader:
    def __init__(self, outline: Outline, problems: list[Problem]) -> None:
        self.outline, self.problems = outline, problems

    def parts(self, root: Node, name: str = "") -> list[Part]:
        if self._is_one_entry(root):
            rows = [self._row(None, root)]
        elif lists := [(key, value) for key, value in root.pairs() if self._is_list(key.text, value, root, name)]:
            return self._unwrapped(root, lists)
        else:
            keyed = [pair for pair in root.pairs() if not self._is_preamble(*pair)]
            items: list[tuple[Scalar | None, Node]] = [*keyed] or [(None, item) for item in root.items()]
            rows = [self._row(key, item, isinstance(root, Sequence)) for key, item in items]
        read = [row for row in rows if row]
        return [Part(name, root.place, headings_of(read), read, loose=True)]

    def _unwrapped(self, root: Node, lists: Values) -> list[Part]:
        parts = [part for key, value in lists for part in self.parts(value, key.text)]
        kept = list(filter(self._has_names, parts)) or parts
        others = [part for part in parts if kept is not parts and not self._has_names(part)]
        wrappers = {key.text for key, _ in lists}
        left = [(part.name, part.place) for part in others] + [
            (key.text, key.place)
            for key, value in root.pairs()
            if key.text not in wrappers and isinstance(value, Mapping) and not is_about_the_file(key.text)
        ]
        if left:
            hint = 'if it holds entries, give each a "name"; if not, start its key with "_"'
            self.problems.append(passed_over([name for name, _ in left], "as no list of entries", left[0][1], hint))
        return kept

    def _has_names(self, part: Part) -> bool:
        """Or else should have, by what it is called."""
        return self._is_called(part.name) or any(folded(each.text) in self.outline.names for each in part.headings)

    def _is_called(self, key: str) -> bool:
        """Whether it is a word for a list."""
        return folded(key) in _WRAPPERS or folded(key) in self.outline.names - {"id", "name", "title"}

    def _is_one_entry(self, root: Node) -> bool:
        """A wrapper may have a name too, but has nothing else that an entry would."""
        if _is_fixture(root):
            return True
        scalars = [key.text for key, value in root.pairs() if isinstance(value, Scalar) and value.text]
        if not any(folded(key) in self.outline.names for key in scalars):
            return False
        return not (all(map(is_about_the_file, scalars)) and any(self._has_entries(*pair) for pair in root.pairs()))

    def _has_entries(self, key: Scalar, value: Node) -> bool:
        named = [item for item in _members(value) if any(folded(k.text) == "name" for k, _ in item.pairs())]
        if self._is_called(key.text):
            return bool(named)
        words = (heading.text for item in named for heading, _ in item.pairs())
        has_cells = any(self.outline.is_own(word) and not is_about_the_file(word) for word in words)
        return has_cells and not self.outline.is_own(key.text)

    def _is_list(self, key: str, value: Node, root: Node, outer: str) -> bool:
        """Whether the value under a key holds entries, rather than being one, or telling of the file."""
        is_called = self._is_called(key)
        if isinstance(value, Sequence):
            has_rows = any(isinstance(item, Mapping) for item in value.values)
            return is_called or (has_rows and not is_about_the_file(key))
        if is_about_the_file(key) and not is_called:
            return False
        inner = [pair for pair in value.pairs() if not is_about_the_file(pair[0].text)]
        is_named = isinstance(value.get("name"), Scalar)
        if is_called:
            is_alone = not outer and all(self._is_called(other.text) for other, _ in root.pairs())
            has_preamble = any(isinstance(other, Scalar) and other.text for _, other in root.pairs())
            has_cells = any(isinstance(cell, Scalar) and cell.text for _, cell in inner)
            if (is_alone or (has_preamble and inner)) and (is_named or not has_cells):
                return True
        return not (outer or is_named) and bool(inner) and all(self._is_inside_a_wrapper(*pair) for pair in inner)

    def _is_inside_a_wrapper(self, key: Scalar, value: Node) -> bool:
        is_column = self.outline.is_own(key.text) and not self._is_called(key.text)
        return not is_column and any(isinstance(item, Mapping) for item in value.items())

    def _is_preamble(self, key: Scalar, value: Node) -> bool:
        is_entry = all(self.outline.is_own(inner.text) for inner, _ in value.pairs()) and isinstance(value, Mapping)
        return key.text.startswith(("_", "$")) and not is_entry and bool(value.items())

    def _row(self, key: Scalar | None, item: Node, may_be_a_name: bool = False) -> ListRow | None:
        if isinstance(item, Scalar) and may_be_a_name:
            values = flattened([(Scalar("name", item.place), item)], self.outline)
            return ListRow(item.place, values or [(Scalar("name", item.place), item)])
        if not isinstance(item, Mapping) and not (key and not item.items()):
            if not item.broken:
                is_json = not item.place.file.lower().endswith((".yaml", ".yml"))
                hint = 'write each as {"name": "…"}' if is_json else 'start each entry with "- name: …"'
                shape = "keys with values" if is_json else '"key: value" lines'
                self.problems.append(Problem("wrong-shape", f"an entry takes {shape}", item.place, hint))
            return None
        is_fixture = _is_fixture(item)
        values = flattened((item.under("fields") if is_fixture else item).pairs(), self.outline)
        if key:
            is_named = any(folded(heading.text) == "name" for heading, _ in values)
            is_id = is_named or (is_name(key.text) and key.text == key.text.lower())
            values[:0] = flattened([(Scalar("id" if is_id else "name", key.place), _word(key))], self.outline)
        return ListRow(key.place if key else item.place, values, item.word("pk") if is_fixture else "")


def _word(key: Scalar) -> Scalar:
    """A key is never empty for being called "null"."""
    return Cell(key.text, key.place)


def _members(value: Node) -> list[Node]:
    return [inner for _, inner in value.pairs()] or value.items()


def _is_fixture(node: Node) -> bool:
    """A row as a database dumps it: `{model, pk, fields: {…}}`."""
    return isinstance(node.get("fields"), Mapping) and all(key.text in _FIXTURE for key, _ in node.pairs())
