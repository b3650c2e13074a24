"""The located tree: YAML as the author typed it, with the place of every value.

Every node answers `get`, `pairs` and `items`, with nothing when it has another shape. The schema pass has
already reported a wrong shape, so later passes need no checks of their own and add no noise.
"""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.base.problems import Place


class Node:
    """A plain `Node` stands where a value was malformed and has been reported."""

    __slots__ = ("place",)

    def __init__(self, place: Place) -> None:
        self.place = place

    @property
    def broken(self) -> bool:
        return type(self) is Node

    def get(self, key: str) -> Node | None:
        return None

    def word(self, key: str, default: str = "") -> str:
        """The text of the scalar under `key`."""
        value = self.get(key)
        return value.text if isinstance(value, Scalar) else default

    def under(self, *path: str) -> Node:
        """What lies at a path of keys, or else a node with nothing in it."""
        node = self
        for key in path:
            node = node.get(key) or Sequence([], node.place)
        return node

    def words(self) -> list[str]:
        """The texts of its items."""
        return [item.text for item in self.items() if isinstance(item, Scalar)]

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        return iter(())

    def items(self) -> list[Node]:
        """The items of a list. Anything else counts as a list of one."""
        return [self]

    def parts(self) -> Iterator[Node]:
        """Itself, and the values inside it at any depth."""
        yield self
        for part in (*(value for _, value in self.pairs()), *(item for item in self.items() if item is not self)):
            yield from part.parts()


class Scalar(Node):
    """Text as typed, never converted. `place` is that of its first character, inside any quotes."""

    __slots__ = ("text",)

    def __init__(self, text: str, place: Place) -> None:
        self.text, self.place = text, place

    def at(self, start: int, end: int) -> Place:
        """The place of `text[start:end]`. Scalars with escapes or several lines override this."""
        place = self.place
        return Place(place.file, place.line, place.column + start, max(1, end - start), place.excerpt)

    def items(self) -> list[Node]:
        return [self] if self.text else []

    def split(self, separator: str) -> Iterator[tuple[str, Place]]:
        """Each part between separators, without the spaces around it, and its place."""
        start = 0
        for part in self.text.split(separator):
            if word := part.strip():
                first = start + part.index(word)
                yield word, self.at(first, first + len(word))
            start += len(part) + len(separator)


class Sequence(Node):
    __slots__ = ("values",)

    def __init__(self, values: list[Node], place: Place) -> None:
        self.values, self.place = values, place

    def items(self) -> list[Node]:
        return self.values


class Mapping(Node):
    __slots__ = ("entries",)

    def __init__(self, entries: dict[str, tuple[Scalar, Node]], place: Place) -> None:
        self.entries, self.place = entries, place

    def get(self, key: str) -> Node | None:
        pair = self.entries.get(key)
        return pair[1] if pair else None

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        return iter(self.entries.values())


def typed(text: str, where: str = "<call>") -> Scalar:
    """A scalar for text that came from a command line or a program rather than a file."""
    return Scalar(text, Place(where, 1, 1, max(1, len(text)), text.replace("\n", " ")))
