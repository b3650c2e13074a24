"""Records what packs patch, replace and remove, so that the checker can point at the pack behind a problem."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from rulewright.base.problems import Place, Problem
from rulewright.frontend.packs.merge import SECTIONS, marker_of
from rulewright.frontend.packs.shadowing import Path
from rulewright.frontend.source.tree import Mapping, Node, Scalar


class Unplayed(Mapping):
    """An entry or a ready-made sheet from a list, whose row also states a mechanic that the rules cannot play."""

    __slots__ = ()


class ListedKey(Scalar):
    """A key that came from a list, where its value stood under a `heading` of other words."""

    __slots__ = ("heading",)

    def __init__(self, text: str, heading: Scalar) -> None:
        self.text, self.place, self.heading = text, heading.place, heading.text


class Addition(NamedTuple):
    pack: str
    is_unplayed: bool


class Changes:
    """`game` is the tree before any pack, and `later` has the names that it gained after its first release.

    `removed` has the place of each removal, by the thing's path. `additions` has each entry that packs add or change,
    by its catalog and id. For a ready-made sheet the catalog is empty.
    """

    def __init__(self, game: Node, later: Container[Path]) -> None:
        self.game, self.later = game, later
        self.removed: dict[Path, Place] = {}
        self.additions: dict[tuple[str, str], Addition] = {}
        self._latest: dict[Path, tuple[str, Place]] = {}

    def note(self, before: Node, pack: Node, name: str, extended: set[str]) -> Iterator[Problem]:
        """Warns where a pack changes what another did, unless that is among the packs that it `extended`."""
        groups = [(word.text, catalog.under("entries")) for word, catalog in pack.under("catalogs").pairs()]
        for word, group in (*groups, ("", pack.under("roster"))):
            for id, thing in group.pairs():
                self.additions[word, id.text] = Addition(name, isinstance(thing, Unplayed))
        for path, marker, place in _changed(before, pack):
            other, earlier = self._latest.get(path, ("", None))
            if earlier and other not in extended and path not in self.removed:
                hint = 'where they differ the later one wins; if that is meant, let it "extends" the other'
                yield Problem("changed-twice", f'two packs change "{path[-1]}"', place, hint, "warning", earlier)
            self._latest[path] = name, place
            if marker == "remove":
                self.removed.setdefault(path, place)


class Packed(Mapping):
    """The tree of a game with packs applied."""

    __slots__ = ("changes",)

    def __init__(self, entries: dict[str, tuple[Scalar, Node]], place: Place, changes: Changes) -> None:
        super().__init__(entries, place)
        self.changes = changes


def _changed(before: Node, pack: Node) -> Iterator[tuple[Path, str, Place]]:
    for section in SECTIONS:
        for key, thing in pack.under(section).pairs():
            marker, path = marker_of(thing), (section, key.text)
            only_entries = marker == "patch" and {inner.text for inner, _ in thing.pairs()} <= {"patch", "entries"}
            if marker and not only_entries:
                yield path, marker, key.place
            old = before.under(*path, "entries")
            for word, entry in thing.under("entries").pairs():
                if (inner := marker_of(entry)) or (marker == "patch" and old.get(word.text)):
                    yield (*path, word.text), inner or "patch", word.place
