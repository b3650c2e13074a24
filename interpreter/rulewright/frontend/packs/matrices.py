"""Patches of a table with two keys that treat its rows as plain lists, as a pack from before its `across` does."""

from __future__ import annotations

from rulewright.base.problems import Problem
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence


def as_patched(table: Node, patch: Node, problems: list[Problem]) -> Node:
    """The table to apply the patch to.

    Columns that are just 1, 2, 3 and so on mean the same as positions in a list. So where the patch does not fit
    them, the table goes back to rows that are lists, and every lookup by two keys keeps its meaning.
    """
    headings = table.under("across").words()
    is_positional = headings and headings == [str(place) for place in range(1, len(headings) + 1)]
    if not (is_positional and isinstance(table, Mapping)) or patch.get("across"):
        return table
    written = patch.under("rows")
    rows = written.values if isinstance(written, Sequence) else [row for _, row in written.pairs()]
    misfits = [row for row in rows if isinstance(row, Sequence) and len(row.values) != len(headings)]
    if misfits:
        summary = f"this row has {len(misfits[0].values)} cell(s), but the table has {len(headings)} columns"
        hint = 'its cells count from 1 all the same; if it is meant, give the table a new "across"'
        problems.append(Problem("bad-row", summary, misfits[0].place, hint, "warning"))
    whole_row = f"list of {table.word('gives', 'text')}"
    says_lists = patch.word("gives").startswith("list") and not table.word("gives").startswith("list")
    if not (misfits or says_lists or patch.get("overlap") or any(isinstance(row, Scalar) for row in rows)):
        return table
    entries = dict(table.entries)
    place = entries.pop("across")[0].place
    return Mapping(entries | {"gives": (Scalar("gives", place), Scalar(whole_row, place))}, table.place)
