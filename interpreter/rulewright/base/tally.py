"""Makes one problem of a fault that runs down a column."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from rulewright.base.problems import Case, Problem

FEW_ENTRIES = 30  # so many are all named
_FIRST_ENTRIES, _FIRST_PLACES = 10, 3
_FEW_FAULTS, _FEW_SLIPS = 3, 20  # so many different faults of one sort in a column are still told one by one


class Finding(NamedTuple):
    """`text` is that of the cell, and `likeness` is the same for findings that need the same mending.

    `entry` is the name of its row. `explain` says more of this one cell, and is called only if the row is shown.
    """

    problem: Problem
    column: Hashable
    text: str = ""
    likeness: str = ""
    entry: str = ""
    explain: Callable[[], str] | None = None


def tallied(findings: Iterable[Finding]) -> Iterator[Problem]:
    sorts: dict[Hashable, dict[str, list[Finding]]] = {}
    for finding in findings:
        alike = sorts.setdefault((finding.column, finding.problem.code, finding.problem.severity), {})
        alike.setdefault(finding.likeness or finding.problem.summary, []).append(finding)
    for alike in sorts.values():
        rest, slips = [], 0
        for group in alike.values():
            is_slip = group[0].problem.hint.startswith("did you") and (slips := slips + 1) <= _FEW_SLIPS
            if group[0].likeness or is_slip:
                yield _counted(group)
            else:
                rest.append(group)
        if len(rest) > _FEW_FAULTS:
            rest = [sorted((one for group in rest for one in group), key=_position)]
        yield from map(_counted, rest)


def shortened(text: str, most: int = 60) -> str:
    """On one line."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 3]}..."


def _counted(group: list[Finding]) -> Problem:
    group = list({(finding.problem.place, finding.entry): finding for finding in group}.values())
    first, count = group[0], len(group)
    problem = first.problem
    if count == 1 and not first.explain:
        return problem
    if not first.entry:
        places = [_quoted_place(one, first) for one in _telling(group, _FIRST_PLACES + 1)[1:]]
        more = ", ..." if count > len(places) + 1 else ""
        return problem._replace(summary=f"{problem.summary} ({count:,} times; also {', '.join(places)}{more})")
    shown = group if count <= FEW_ENTRIES else _telling(group, _FIRST_ENTRIES)
    cases = [_case(one, first) for one in shown]
    if count > len(shown):
        cases.append(Case(f"and {count - len(shown):,} more"))
    return problem._replace(summary=problem.summary + (f" ({count:,} times)" if count > 1 else ""), cases=tuple(cases))


def _telling(group: list[Finding], most: int) -> list[Finding]:
    """The first few, where a cell that is like an earlier one says less than one that differs."""
    firsts = {one.text: at for at, one in reversed(list(enumerate(group)))}
    order = sorted(range(len(group)), key=lambda at: firsts[group[at].text] != at)
    return [group[at] for at in sorted(order[:most])]


def _case(finding: Finding, first: Finding) -> Case:
    row = f"{_where(finding, first)}, {shortened(finding.entry)}"
    if explained := finding.explain and finding.explain():
        return Case(row, explained, is_explained=True)
    return Case(row, f'"{shortened(finding.text)}"' if finding.text else "")


def _position(finding: Finding) -> tuple[str, int, int]:
    return finding.problem.place[:3]


def _where(finding: Finding, first: Finding) -> str:
    place = finding.problem.place
    return (place.cell or f"line {place.line}") if place.file == first.problem.file else str(place)


def _quoted_place(finding: Finding, first: Finding) -> str:
    where = _where(finding, first)
    return where if finding.text == first.text else f'"{shortened(finding.text, 30)}" at {where}'
