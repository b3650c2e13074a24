"""Which catalog, or which kind of sheet, a list is of."""

from __future__ import annotations

import os

from rulewright.base.problems import Error, Problem, some_of, suggest
from rulewright.exchange.lists_in.cells.headings import Headings, name_headings, squashed
from rulewright.exchange.lists_in.rows.parts import Part
from rulewright.exchange.lists_in.wording.columns import Role
from rulewright.exchange.names import folded
from rulewright.frontend.source.tree import Scalar, typed
from rulewright.model import printed

_ANY_SHEET = "roster"


def asked_for(catalog: str, lists: list[Headings], game: str) -> list[Headings]:
    """Those that `--catalog` allows."""
    named = [one for one in lists if one.columns.id == catalog][:1]
    if found := named or [one for one in lists if one.columns.is_sheet and catalog == _ANY_SHEET]:
        return found
    hint = suggest(catalog, (one.columns.id for one in lists))
    place = typed(catalog, "<catalog>").place
    raise Error([Problem("unknown-catalog", f'"{game}" has no catalog "{catalog}"', place, hint)])


def by_sheet(part: Part, lists: list[Headings]) -> list[tuple[Part, Headings]]:
    """The rows of each kind of sheet, if every row says which it is in a column `sheet`."""
    if not any(folded(heading.text) == "sheet" for heading in part.headings):
        return []
    kinds = {folded(one.columns.id): one for one in lists if one.columns.is_sheet}
    parts: dict[str, Part] = {}
    for row in part.rows:
        cell = next((value for heading, value in row.values if folded(heading.text) == "sheet"), None)
        if not isinstance(cell, Scalar) or folded(cell.text) not in kinds:
            return []
        parts.setdefault(folded(cell.text), part._replace(rows=[])).rows.append(row)
    return [(rows, kinds[word]) for word, rows in parts.items()]


def is_only_words(part: Part, lists: list[Headings]) -> bool:
    """Whether its rows have no names, and nothing that any rule reads."""
    found = (one.find(heading.text) for one in lists for heading in part.headings)
    return all(each.column.id in ("id", "text") or each.column.role is Role.NOTE for each in found if each)


def likeliest(part: Part, lists: list[Headings], game: str) -> Headings:
    """That with the most of the headings, unless the sheet or file is named after one that has half as many."""
    if not lists:
        raise Error([Problem("unknown-catalog", f'"{game}" has no catalogs to add a list to', part.place)])
    title = f"_{folded(f'{part.name} {os.path.basename(part.place.file)}')}_"
    # Where the headings are all a catalog's own names for its columns, neither wording nor sheets have a say.
    exact = [one for one in lists if not one.columns.is_sheet and all(_is_own(one, each) for each in part.headings)]
    named = [one for one in exact if f"_{folded(one.columns.id)}_" in title]
    if len(named) == 1 or (len(exact) == 1 and _is_enough(exact[0], part)):
        return (named or exact)[0]
    fits = {one: sum(one.find(heading.text) is not None for heading in part.headings) for one in lists}
    named = [one for one in lists if _is_named(one, title) and 2 * fits[one] >= max(fits.values())]
    fits = {one: fits[one] for one in named or lists}
    best = [one for one, fit in fits.items() if fit == max(fits.values())]
    best = [one for one in best if one in exact] or [one for one in best if one.columns.called] or best
    if len(best) == 1:
        return best[0]
    words = [one.columns.id for one in best]
    hint = f'name the file or sheet after one, as in "my-{words[0]}", or give "check" or "import" --catalog {words[0]}'
    raise Error([Problem("unknown-catalog", f"these columns fit several catalogs: {some_of(words)}", part.place, hint)])


def _is_enough(headings: Headings, part: Part) -> bool:
    given = {found.column.id for heading in part.headings if (found := headings.find(heading.text))}
    return bool(given & {"based_on", "patch", "remove"}) or all(one.id in given for one in headings.columns.required)


def _is_own(headings: Headings, heading: Scalar) -> bool:
    found = headings.find(heading.text)
    if found is None:
        return heading.text.startswith("#")
    own = (found.column.id, "description", "prerequisite", "prerequisites", "#", *name_headings(headings.columns.id))
    return found.column.role is Role.KEY and squashed(heading.text) in map(squashed, own)


def _is_named(headings: Headings, title: str) -> bool:
    words = (headings.columns.id, *headings.columns.called)
    forms = (form for word in words for form in (*name_headings(word), printed.plural(folded(word))))
    return any(f"_{form}_" in title for form in forms)
