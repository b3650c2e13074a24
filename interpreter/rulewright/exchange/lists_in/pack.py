"""A list becomes the tree of a pack, with the places of its own cells, for the ordinary checker to judge."""

from __future__ import annotations

import os
from collections.abc import Container

from rulewright.base.problems import Place, Problem
from rulewright.exchange.lists_in.cells.headings import Headings, name_headings
from rulewright.exchange.lists_in.cells.known import Following, Known
from rulewright.exchange.lists_in.entries.building import Builder
from rulewright.exchange.lists_in.entries.choosing import asked_for, by_sheet, is_only_words, likeliest
from rulewright.exchange.lists_in.entries.naming import Namer
from rulewright.exchange.lists_in.entries.replacing import withdraw_harmful
from rulewright.exchange.lists_in.rows.parts import Part, passed_over
from rulewright.exchange.lists_in.rows.reading import read_parts
from rulewright.exchange.lists_in.wording.reading import Wording
from rulewright.exchange.names import folded
from rulewright.frontend.packs.shadowing import Path
from rulewright.frontend.source.tree import Mapping, Node


def as_pack(
    files: dict[str, bytes],
    catalog: str | None,
    game: Node,
    later: Container[Path],
    problems: list[Problem],
    existing: str | None = None,
    following: Following = tuple,
) -> Mapping:
    """Raises `Error` if the list cannot be read at all. Without a `catalog`, the list must show which it is for.

    `existing` is "skip" or "replace", for a row whose name the game has. `following` gives the packs after this one.
    """
    wording = Wording(game)
    lists = [Headings(columns, wording.words) for columns in wording.lists]
    allowed = lists if catalog is None else asked_for(catalog, lists, wording.rules.about.id)
    parts = read_parts(files, _name_headings(lists), wording.rules, problems)
    if len(files) > 1 and catalog is None:
        parts = _with_entries(parts, lists, problems)
    known = Known(wording, following)
    namer = Namer(wording.rules, known, later, existing)
    builder = Builder(wording, lists, known, namer)
    by_name = {folded(one.columns.id): one for one in reversed(lists)} if len(parts) > 1 or not catalog else {}
    named = []
    # Every row is named before any is read, since one may name another further down.
    for part, headings in (one for whole in parts for one in _sorted(whole, by_name, allowed, wording.rules.about.id)):
        drafter = builder.drafter(headings, points := part.separator != ";")
        drafter.learn(part.headings)
        rows = (namer.name(row, drafter) for row in part.rows if not drafter.is_private(row.values))
        named += [(row, drafter, points) for row in rows if row]
    for row, drafter, points in named:
        builder.add(row, drafter, points)
    builder.number()
    problems += builder.problems()
    if replacing := [(drafter.columns.group, row.id.text) for row, drafter, _ in named if row.replaces]:
        problems += withdraw_harmful(builder, game, replacing)
    return builder.pack(Place(next(iter(files))))


def _with_entries(parts: list[Part], lists: list[Headings], problems: list[Problem]) -> list[Part]:
    """A database's files may include a glossary, which is of no catalog."""
    idle = [part for part in parts if is_only_words(part, lists)]
    if not idle or len(idle) == len(parts):
        return parts
    names = [os.path.basename(part.place.file) for part in idle]
    hint = 'if these are entries, give them a column "name"'
    problems.append(passed_over(names, "with no names and nothing that the rules read", idle[0].place, hint))
    return [part for part in parts if part not in idle]


def _name_headings(lists: list[Headings]) -> set[str]:
    """All that the column of names may be headed by, folded."""
    words = (word for one in lists for word in (one.columns.id, *one.columns.called))
    listed = (heading.text for one in lists for key in ("id", "name") for heading in one.columns.by_id[key].headings)
    return {
        "id",
        "name",
        "title",
        *map(folded, listed),
        *(heading for word in words for heading in name_headings(word)),
    }


def _sorted(
    part: Part, by_name: dict[str, Headings], allowed: list[Headings], game: str
) -> list[tuple[Part, Headings]]:
    """The rows of a part, with what they are rows of."""
    named = by_name.get(folded(part.name))
    if named and not named.columns.is_sheet:
        return [(part, named)]
    if named and named not in allowed:
        allowed = [named]
    return by_sheet(part, allowed) or [(part, allowed[0] if len(allowed) == 1 else likeliest(part, allowed, game))]
