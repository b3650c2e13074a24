"""Puts the parts of several files together: children under their parents, and entries that each have a file."""

from __future__ import annotations

import os
from collections import defaultdict

from rulewright.base.problems import Problem
from rulewright.exchange.lists_in.rows.nesting import nested_row
from rulewright.exchange.lists_in.rows.outline import Outline
from rulewright.exchange.lists_in.rows.parts import ListRow, Part, headings_of
from rulewright.exchange.names import folded, stem
from rulewright.exchange.tabular.cells import Cell
from rulewright.frontend.source.tree import Node, Sequence

PARENT = "parent"
_KEYS = ("id", "pk", "key", "name")


def joined(parts: list[Part], outline: Outline, problems: list[Problem]) -> list[Part]:
    """Rows whose `parent` is a row of another file become its nested rows."""
    if outline.is_own(PARENT) or len({part.place.file for part in parts}) < 2:
        return parts
    children = [at for at, part in enumerate(parts) if any(folded(each.text) == PARENT for each in part.headings)]
    keyed = [_by_key(part) for part in parts] if children else []
    parents: dict[int, int] = {}
    for child in children:
        wanted = [_cell(row, PARENT) for row in parts[child].rows]
        others = [at for at, part in enumerate(parts) if part.place.file != parts[child].place.file]
        fits = {
            at: (sum(bool(cell and cell.text.casefold() in keyed[at]) for cell in wanted), _shared(parts, child, at))
            for at in others
            if child not in _line(at, parents)
        }
        if fits and any(fits[best := max(fits, key=fits.__getitem__)]):
            parents[child] = best
    for child in sorted(parents, key=lambda child: -len(_line(child, parents))):
        _adopt(parts[parents[child]], keyed[parents[child]], parts[child], problems)
    return [
        part._replace(headings=headings_of(part.rows)) if at in parents.values() else part
        for at, part in enumerate(parts)
        if at not in parents
    ]


def gathered(parts: list[Part], outline: Outline) -> list[Part]:
    """Makes one part of those in a folder that are plainly one list, so that each column is judged once."""
    groups: dict[object, list[tuple[set[str], list[Part]]]] = defaultdict(list)
    for at, part in enumerate(parts):
        labels = {folded(heading.text) for heading in part.headings} - {"name", "id", "text"}
        kin = groups[_kind(part, outline) if part.loose else at]
        for known, members in kin:
            if 2 * len(known & labels) > min(len(known), len(labels)) or known == labels:
                members.append(part)
                known |= labels
                break
        else:
            kin.append((labels, [part]))
    return [_as_one(members, outline) for kin in groups.values() for _, members in kin]


def _kind(part: Part, outline: Outline) -> object:
    return os.path.dirname(part.place.file), folded(part.name), _title_words(part, outline)


def _title_words(part: Part, outline: Outline) -> frozenset[str]:
    """The lists that its file is named after. "Magic Weapon.md" is named after its entry instead."""
    title = stem(part.place.file)
    name = _cell(part.rows[0], "name") if len(part.rows) == 1 else None
    return frozenset() if name and folded(name.text) in folded(title) else outline.lists_named_in(title)


def _as_one(parts: list[Part], outline: Outline) -> Part:
    first, rows = parts[0], [row for part in parts for row in part.rows]
    if not first.loose:
        return first
    folder = os.path.basename(os.path.dirname(first.place.file))
    named = _title_words(first, outline) or outline.lists_named_in(folder)
    return first._replace(name=first.name or " ".join(sorted(named)), headings=headings_of(rows), rows=rows)


def _line(at: int, parents: dict[int, int]) -> list[int]:
    """A part, its parent, and so on."""
    return [at, *_line(parents[at], parents)] if at in parents else [at]


def _shared(parts: list[Part], child: int, parent: int) -> int:
    """The length of the parent file's name, if the child's goes on from it."""
    inner, outer = (stem(parts[at].place.file).casefold() for at in (child, parent))
    return len(outer) if inner != outer and inner.startswith(outer) else 0


def _cell(row: ListRow, word: str) -> Cell | None:
    return next((v for heading, v in row.values if folded(heading.text) == word and isinstance(v, Cell)), None)


def _by_key(part: Part) -> dict[str, ListRow]:
    keyed = {cell.text.casefold(): row for word in reversed(_KEYS) for row in part.rows if (cell := _cell(row, word))}
    return keyed | {row.key.casefold(): row for row in part.rows if row.key}


def _adopt(parent: Part, keyed: dict[str, ListRow], child: Part, problems: list[Problem]) -> None:
    inner, outer = stem(child.place.file), stem(parent.place.file)
    prefixes = (each for each in (outer, outer.removesuffix("s")) if inner.casefold().startswith(each.casefold()))
    heading = inner[len(next(prefixes, "")) :].strip(" -_.") or inner
    nested: dict[int, list[Node]] = {}
    orphans = []
    for row in child.rows:
        named = _cell(row, PARENT)
        if not named or not (owner := keyed.get(named.text.casefold())):
            orphans.append(named or Cell("", row.place))
            continue
        if id(owner) not in nested:
            nested[id(owner)] = []
            owner.values.append((Cell(heading, row.place), Sequence(nested[id(owner)], row.place)))
        links = (PARENT, "pk", "id") if _cell(row, "name") else (PARENT, "pk")
        nested[id(owner)].append(nested_row([p for p in row.values if folded(p[0].text) not in links], row.place))
    if orphans:
        more = f" (and those of {len(orphans) - 1:,} more)" if len(orphans) > 1 else ""
        summary = f'this row was passed over, because "{os.path.basename(parent.place.file)}" lacks its parent{more}'
        hint = 'correct its "parent", or give the file that has that row too'
        problems.append(Problem("passed-over", summary, orphans[0].place, hint, "warning"))
