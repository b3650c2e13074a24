"""Lays a ruleset on what it includes. They join as a folder's files do, but a marker changes what was included."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.base.problems import Problem
from rulewright.frontend.packs.merge import GROUPS, NAMES, SECTIONS, apply_pack, join_files, marker_of, without
from rulewright.frontend.source.tree import Mapping, Node, Scalar

_CLASH = 'give yours another name, or add "patch: true" to change the included one or "replace: true" to swap it'


def on_included(own: Node, included: Iterable[Node], problems: list[Problem]) -> Node:
    """Each of the `included` comes after those that it includes itself. The result has only `own`'s names."""
    base: Node = Mapping({}, own.place)
    for file in (*(without(piece, *NAMES) for piece in included), own):
        plain, changes = _split(without(file, "include"), base, ())
        base = join_files(apply_pack(base, changes, problems), plain, problems, _CLASH)
    return base


def _split(node: Node, base: Node, path: tuple[str, ...]) -> tuple[Node, Mapping]:
    """What a file adds, and as a pack what it changes in `base`. A marker on anything else stays where it is."""
    added, changed = {}, {}
    for key, value in node.pairs():
        old, inner = base.get(key.text), (*path, key.text)
        if old and marker_of(value) and _is_thing(inner):
            changed[key.text] = key, value
            continue
        if old and _holds_things(inner):
            value, changes = _split(value, old, inner)
            if changes.entries:
                patch = {"patch": (Scalar("patch", key.place), Scalar("true", key.place))} if _is_thing(inner) else {}
                changed[key.text] = key, Mapping(changes.entries | patch, changes.place)
        added[key.text] = key, value
    return Mapping(added, node.place) if changed else node, Mapping(changed, node.place)


def _is_thing(path: tuple[str, ...]) -> bool:
    return len(path) in (2, 4) or path in (("clock",), ("grid",))


def _holds_things(path: tuple[str, ...]) -> bool:
    """The parts that several files may add to."""
    match path:
        case (section,):
            return section in SECTIONS
        case ("sheets" | "catalogs", _):
            return True
        case (_, _, group):
            return group in GROUPS
    return False
