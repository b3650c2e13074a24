"""The little that a reader must know of a game, to tell a list's layout from its contents."""

from __future__ import annotations

from collections import defaultdict

from rulewright.exchange.names import folded
from rulewright.frontend.source.schema import MARKERS
from rulewright.frontend.source.tree import Mapping, Node, Sequence
from rulewright.model.rules import Field, Rules
from rulewright.model.types import Type, TypeKind

_CONDITIONS = ("requires", "prerequisite", "prerequisites")
_STRUCTURES = {"state": Mapping, "actions": Mapping, "modifies": Sequence, "triggers": Sequence}
_WORDS = ("id", "name", "text", "source")
_COMMON = {*_WORDS, *_CONDITIONS, *_STRUCTURES, *MARKERS, "description", "uses", "basedon", "stack", "origin", "secret"}
_ABOUT_A_FILE = {
    *("name", "id", "title", "description", "source", "sources", "author", "authors", "by", "credit", "credits"),
    *("version", "date", "created", "updated", "license", "licence", "url", "meta", "metadata", "schema", "info"),
    *("count", "total", "page", "next", "previous", "tags", "aliases", "layout", "game", "system"),
}


class Outline:
    """`names` are the headings that a column of names may have, which are also what a list may be called.

    `own_names` are those that need no wording, and are no sheet's.
    """

    def __init__(self, rules: Rules, names: set[str]) -> None:
        self.names, self.own_names = names, {"id", "name"}
        for word in map(folded, rules.catalogs):
            self.own_names |= {word, word.removesuffix("s"), f"{word.removesuffix('s')}_name"}
        self._fields: dict[str, list[Field]] = defaultdict(list)
        for catalog in rules.catalogs.values():
            for word, field in catalog.fields.items():
                if field.role == "fixed":
                    self._fields[_squeezed(word)].append(field)
        self._compound = {
            _squeezed(word)
            for kind in (*rules.catalogs.values(), *rules.sheets.values())
            for word, field in kind.fields.items()
            if field.role != "derived" and _is_compound(field.type)
        }

    def is_own(self, heading: str) -> bool:
        """Whether it is a column of some catalog, without the help of any wording."""
        word = _squeezed(heading)
        return word in self._fields or word in _COMMON or folded(heading) in self.own_names or heading.startswith("#")

    def is_whole(self, heading: str, value: Node) -> bool:
        """Whether a value is an entry's own YAML, and so is not to be taken apart."""
        word = _squeezed(heading)
        if word in _CONDITIONS:
            return all(item.get("if") or not isinstance(item, Mapping) for item in value.items())
        return word in self._compound or isinstance(value, _STRUCTURES.get(word, ()))

    def holds(self, heading: str, kind: TypeKind) -> bool:
        word = _squeezed(heading)
        if kind is TypeKind.TEXT and word in _WORDS:
            return True
        return any(field.type.required.kind is kind for field in self._fields.get(word, ()))

    def takes_null(self, heading: str) -> bool:
        """Whether `null` is a word of this column: a member of its choice, or a text that it cannot do without."""
        return any(
            "null" in field.type.required.path or (field.required and field.type.required.kind is TypeKind.TEXT)
            for field in self._fields.get(_squeezed(heading), ())
        )

    def lists_named_in(self, title: str) -> frozenset[str]:
        return frozenset(folded(title).split("_")) & self.names - {"id", "name", "title"}


def is_about_the_file(key: str) -> bool:
    return key.startswith(("_", "$")) or folded(key) in _ABOUT_A_FILE


def _squeezed(heading: str) -> str:
    return folded(heading).replace("_", "")


def _is_compound(type: Type) -> bool:
    type = type.required
    if type.kind is TypeKind.LIST:
        return type.inner.required.kind is TypeKind.LIST or _is_compound(type.inner)
    return type.kind in (TypeKind.RECORD, TypeKind.MAPPING, TypeKind.MAP, TypeKind.CELL)
