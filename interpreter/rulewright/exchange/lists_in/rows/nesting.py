"""Makes nested values into cells, lists of cells and nested rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rulewright.base.problems import Error, Place
from rulewright.exchange.lists_in.rows.outline import Outline
from rulewright.exchange.lists_in.rows.parts import Part, Values, headings_of
from rulewright.exchange.names import folded
from rulewright.exchange.tabular import json_text
from rulewright.exchange.tabular.cells import Cell, tidy
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model.types import TypeKind

_LABELS = {"name", "index", "url", "id", "pk", "key", "slug", "href", "uuid"}
_LONGEST_HEADING = 200  # since it is copied for each key within
_QUOTED = re.compile(r"""[\[{\s]*+["']""")


def flattened(pairs: Iterable[tuple[Scalar, Node]], outline: Outline) -> Values:
    """A row's values, without the empty ones."""
    values: Values = []
    for heading, value in pairs:
        if isinstance(value, Scalar):
            if value.text.strip() and (not json_text.is_null(value) or outline.takes_null(heading.text)):
                values.append((heading, _cell(value)))
        elif value.broken or outline.is_whole(heading.text, value):
            values.append((heading, value))
        elif isinstance(value, Mapping):
            values += _spread(heading, value, outline)
        elif (items := _items(value, outline)) or _may_be_empty(heading.text, value, outline):
            values.append((heading, Sequence(items, value.place)))
    return values


def nested_row(values: Values, place: Place) -> Mapping:
    """A row inside another. Its own first nested row is merged into it, and any others become words."""
    own = [(heading, value) for heading, value in values if not _has_rows(value)]
    taken = {folded(heading.text) for heading, _ in own}
    for heading, value in values:
        if _has_rows(value):
            first, *others = value.items()
            merged = [pair for pair in first.pairs() if folded(pair[0].text) not in taken]
            taken |= {folded(key.text) for key, _ in merged}
            own += merged
            if others:
                words = Cell("; ".join(map(_in_words, others)), others[0].place)
                own.append((Cell(f"other {heading.text}", heading.place), words))
    return Mapping({heading.text: (heading, value) for heading, value in own}, place)


def unpacked(part: Part, outline: Outline) -> Part:
    """With the cells that a program wrote as JSON or Python taken apart, unless their columns read them as they are."""
    is_foreign = not all(outline.is_own(heading.text) for heading in part.headings)
    rows, changed = [], False
    for row in part.rows:
        values: Values = []
        for heading, cell in row.values:
            literal = isinstance(cell, Cell) and _literal(cell)
            if literal and _is_packed(heading.text, cell, literal, outline, is_foreign):
                values += flattened([(heading, literal)], outline)
                changed = True
            else:
                values.append((heading, cell))
        rows.append(row._replace(values=values))
    return part._replace(headings=headings_of(rows), rows=rows) if changed else part


def _literal(cell: Cell) -> Node | None:
    if cell.text[:1] + cell.text[-1:] not in ("[]", "{}"):
        return None
    try:
        first, *others = json_text.parse(cell.text, cell.at)
    except Error:
        return None
    return None if others else first


def _is_packed(heading: str, cell: Node, literal: Node, outline: Outline, is_foreign: bool) -> bool:
    """A list `is_foreign` if it was not written to the game's own columns."""
    assert isinstance(cell, Cell)
    if outline.is_whole(heading, literal) or heading.startswith("#") or folded(heading) in outline.names:
        return cell.text == "[]" and is_foreign and not outline.holds(heading, TypeKind.LIST)
    if outline.holds(heading, TypeKind.LIST):
        return any(isinstance(item, Mapping) for item in literal.items())
    has_words = bool(_QUOTED.match(cell.text))  # "[1]" is more likely a footnote
    if outline.holds(heading, TypeKind.TEXT):
        return is_foreign and (has_words or not _is_filled(literal))
    return has_words or is_foreign or folded(heading) != "description"


def _spread(heading: Scalar, inner: Mapping, outline: Outline) -> Values:
    if name := _name_of(inner):
        return [(heading, name)]
    pairs = list(inner.pairs())
    if pairs and all(key.text.isdecimal() and isinstance(value, Scalar) for key, value in pairs):
        return [(heading, Cell(words, inner.place))] if (words := _in_words(inner)) else []
    outer = heading.text[:_LONGEST_HEADING]
    return flattened(((Cell(f"{outer} {key.text}", key.place), value) for key, value in pairs), outline)


def _items(listed: Node, outline: Outline) -> list[Node]:
    """All cells, or all nested rows."""
    items = [item for item in listed.items() if _is_filled(item)]
    if all(isinstance(item, Mapping) for item in items) and not all(map(_name_of, items)):
        rows = (nested_row(flattened(item.pairs(), outline), item.place) for item in items)
        return [row for row in rows if row.entries]
    return [
        _cell(item) if isinstance(item, Scalar) else _name_of(item) or Cell(_in_words(item), item.place)
        for item in items
    ]


def _may_be_empty(heading: str, listed: Node, outline: Outline) -> bool:
    """For a field that is a list, `[]` is a value, and may differ from its default."""
    return not listed.items() and outline.holds(heading, TypeKind.LIST)


def _name_of(node: Node) -> Cell | None:
    """The name in a mapping that only points to something, such as `{"name": "Fire", "url": "/fire"}`."""
    names = [value for key, value in node.pairs() if folded(key.text) == "name" and isinstance(value, Scalar)]
    only_labels = all(folded(key.text) in _LABELS for key, _ in node.pairs())
    return _cell(names[0]) if names and only_labels and _is_filled(names[0]) else None


def _in_words(node: Node) -> str:
    return ", ".join(_phrases(node))


def _phrases(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield tidy(node.text)
    elif name := _name_of(node):
        yield name.text
    elif isinstance(node, Sequence):
        yield from (_in_words(item) for item in node.values if _is_filled(item))
    else:
        yield from (f"{key.text}: {_in_words(value)}" for key, value in node.pairs() if _is_filled(value))


def _has_rows(value: Node) -> bool:
    return isinstance(value, Sequence) and bool(value.values) and all(isinstance(i, Mapping) for i in value.values)


def _is_filled(node: Node) -> bool:
    if isinstance(node, Scalar):
        return bool(node.text.strip()) and not json_text.is_null(node)
    return bool(node.entries if isinstance(node, Mapping) else node.items())


def _cell(value: Scalar) -> Cell:
    return Cell(tidy(value.text.replace("\r\n", "\n")), value.place)
