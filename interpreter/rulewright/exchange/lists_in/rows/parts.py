"""What every kind of list is read into: rows, each a set of values under their headings."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.base.problems import Place, Problem, some_of
from rulewright.frontend.source.tree import Node, Scalar

Values = list[tuple[Scalar, Node]]


class ListRow(NamedTuple):
    """A value is a `Cell`, a `Sequence` of cells, or a `Sequence` of `Mapping`s, which are nested rows.

    An entry's own YAML, such as its `actions` or a record, stays as it was typed. `key` is what a database called the
    row, by which the rows of other files name it.
    """

    place: Place
    values: Values
    key: str = ""


class Part(NamedTuple):
    """One sheet or table of a list. A `loose` one had no row of headings, so it may go on in another file."""

    name: str
    place: Place
    headings: list[Scalar]
    rows: list[ListRow]
    separator: str = ""
    loose: bool = False


def headings_of(rows: list[ListRow]) -> list[Scalar]:
    """Each heading, where it is first used."""
    first: dict[str, Scalar] = {}
    for row in rows:
        for heading, _ in row.values:
            first.setdefault(heading.text, heading)
    return list(first.values())


def passed_over(names: list[str], reason: str, place: Place, hint: str) -> Problem:
    """One warning for several things that were left out for one reason."""
    listed = some_of((f'"{name}"' for name in names), 5)
    summary = f"{listed} {'was' if len(names) == 1 else 'were'} passed over, {reason}"
    return Problem("passed-over", summary, place, hint, "warning")
