"""Lets a pack keep a name that a shipped game took after its first release.

A pack does not say which release it was written for. So wherever it declares one of those later names with no marker,
the name is the pack's own, and the game's thing is renamed throughout the game, whose rules go on using it.

If the first release never used the word, it is renamed wherever it stands. Otherwise the word also means something
older, which packs may rely on, so it is renamed only in its declaration, in `self.WORD` and in `OWNER.WORD`. A test
checks that this is enough for every shipped game.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rulewright.base.folders import data_folder
from rulewright.base.problems import Problem
from rulewright.frontend.packs.merge import SECTIONS
from rulewright.frontend.source.files import shipped
from rulewright.frontend.source.schema import MARKERS
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model.rules import SUFFIX

Path = tuple[str, ...]
_GROUPS = (("fields",), ("derived",), ("state",), ("columns",), ("actions",), ("entries",), ("defaults", "actions"))
_WHOLE_WITH = {"fields": "type", "state": "type", "columns": "type", "derived": "value", "actions": "steps"}


class Declared(NamedTuple):
    path: Path
    key: Scalar
    node: Node


def declared(tree: Node) -> Iterator[Declared]:
    """Every name that a pack could clash with, each before those inside it."""

    def under(node: Node, path: Path) -> Iterator[Declared]:
        for key, thing in node.pairs():
            yield Declared((*path, key.text), key, thing)
            if path[-1] in (*SECTIONS, "entries") and path != ("roster",):
                for group in _GROUPS:
                    if thing.get(group[0]):
                        yield from under(thing.under(*group), (*path, key.text, *group))

    for section in SECTIONS:
        yield from under(tree.under(section), (section,))


class LaterNames:
    """`paths` are those of a game's names that its first release lacked.

    A game with no first-release.txt has none: it is not shipped, or this is the release that first has it.
    """

    def __init__(self, game: Node) -> None:
        self.paths: set[Path] = set()
        self._old_words: set[str] = set()
        listing = os.path.join(data_folder("rulesets"), game.word("id"), "first-release.txt")
        if game.word("id") not in shipped() or not os.path.exists(listing):
            return
        with open(listing, encoding="utf-8") as file:
            lines = [line.split() for line in file if not line.startswith("#")]
        self._old_words = {word for _, *words in lines for word in words}
        old = {(*group.split("."), word) for group, *words in lines for word in words}
        for path, _, _ in declared(game):
            # An entry's own version of a default action is no name of its own.
            is_version = path[2::2] == ("entries", "actions") and (*path[:2], "defaults", *path[4:]) in old
            if path not in old and not is_version and not any(path[:end] in self.paths for end in range(2, len(path))):
                self.paths.add(path)

    def taken_by(self, pack: Node, problems: list[Problem]) -> list[Path]:
        """The later names that a pack declares for itself, which then count as later names no more."""
        by_word: dict[str, list[Path]] = {}
        for path in sorted(self.paths):
            by_word.setdefault(path[-1], []).append(path)
        taken = []
        for own in declared(pack) if by_word else ():
            rivals = [path for path in by_word.get(own.key.text, ()) if _are_rivals(path, own.path)]
            if rivals and _is_own(own):
                summary = f'the game now has its own "{own.key.text}", which this one hides from your rules'
                hint = 'give yours another name, or add "patch: true" or "replace: true" to change the game\'s'
                problems.append(Problem("hides-name", summary, own.key.place, hint, "warning"))
                taken += rivals
        self.paths.difference_update(taken)
        return sorted(set(taken))

    def moved_aside(self, tree: Node, paths: list[Path]) -> Node:
        """The tree with those names renamed."""
        new_words = {path[-1] for path in paths} - self._old_words
        patterns = list(map(re.escape, sorted(new_words)))
        for path in (path for path in paths if path[-1] not in new_words):
            tree = _within(tree, path[:-1], partial(_with_key_renamed, word=path[-1]))
            owner = path[: -3 if path[-3:-2] == ("defaults",) else -2] or path[:1]
            patterns.append(rf"(?<=\b{re.escape(owner[-1])}\.){re.escape(path[-1])}")
            if path[-2] not in ("entries", *SECTIONS):
                tree = _within(tree, owner, partial(_inside_owner, word=path[-1]))
        return _renamed(tree, re.compile(rf"\b(?:{'|'.join(patterns)})\b")) if patterns else tree


def _is_own(thing: Declared) -> bool:
    """Whether a pack declares this as a new thing. One that is marked or incomplete is meant to change the game's."""
    needed = _WHOLE_WITH.get(thing.path[-2])
    is_whole = not needed or isinstance(thing.node, Scalar) or thing.node.get(needed) is not None
    only_adds = thing.path[:-1] == ("catalogs",) and [key.text for key, _ in thing.node.pairs()] == ["entries"]
    return is_whole and not only_adds and not any(thing.node.word(marker) == "true" for marker in MARKERS)


def _are_rivals(one: Path, other: Path) -> bool:
    first, second = _namespace(one), _namespace(other)
    return first[: len(second)] == second[: len(first)]


def _namespace(path: Path) -> Path:
    """The scope in which a name can clash with another.

    A sheet's fields are written bare, so they share a scope with the ruleset's own names. An entry shares its
    catalog's.
    """
    match path:
        case (("options" | "studies"), _):
            return path[:1]
        case (_, _) | ("sheets", *_):
            return ("bare",)
        case "catalogs", catalog, "entries", _:
            return "entries", catalog
        case "catalogs", catalog, "entries", entry, *_:
            return "catalogs", catalog, entry
    return path[:2]


def _within(node: Node, path: Path, change: Callable[[Node], Node]) -> Node:
    if not path:
        return change(node)
    if not isinstance(node, Mapping) or path[0] not in node.entries:
        return node
    key, inner = node.entries[path[0]]
    return Mapping(node.entries | {path[0]: (key, _within(inner, path[1:], change))}, node.place)


def _with_key_renamed(node: Node, word: str) -> Node:
    if not isinstance(node, Mapping):
        return node
    pairs = ((Scalar(word + SUFFIX, key.place) if key.text == word else key, value) for key, value in node.pairs())
    return Mapping({key.text: (key, value) for key, value in pairs}, node.place)


def _inside_owner(owner: Node, word: str) -> Node:
    """Renames a field inside its owner: in `self.WORD`, and wherever a catalog names it bare."""
    bare = partial(_renamed, pattern=re.compile(rf"^{re.escape(word)}$"))
    owner = _within(owner, ("effects",), bare)
    owner = _within(
        owner,
        ("checks",),
        lambda checks: Sequence([_within(one, ("at",), bare) for one in checks.items()], checks.place),
    )
    for path in (("defaults",), *(("entries", key.text) for key, _ in owner.under("entries").pairs())):
        owner = _within(owner, path, partial(_with_key_renamed, word=word))
    return _renamed(owner, re.compile(rf"(?<=\bself\.){re.escape(word)}\b"))


def _renamed(node: Node, pattern: re.Pattern[str]) -> Node:
    if isinstance(node, Scalar):
        return _renamed_scalar(node, pattern)
    if isinstance(node, Sequence):
        return Sequence([_renamed(item, pattern) for item in node.values], node.place)
    if isinstance(node, Mapping):
        pairs = ((_renamed_scalar(key, pattern), _renamed(value, pattern)) for key, value in node.pairs())
        return Mapping({key.text: (key, value) for key, value in pairs}, node.place)
    return node


def _renamed_scalar(scalar: Scalar, pattern: re.Pattern[str]) -> Scalar:
    text = pattern.sub(rf"\g<0>{SUFFIX}", scalar.text)
    return scalar if text == scalar.text else Scalar(text, scalar.place)
