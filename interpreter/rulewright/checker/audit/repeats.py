"""Which of the checker's problems are one fault that runs down a column."""

from __future__ import annotations

from collections.abc import Container, Iterable

from rulewright.base.problems import Problem
from rulewright.base.tally import Finding, tallied
from rulewright.model.rules import Rules, Verification

_OF_COLUMNS = ("out-of-range", "not-unique", "name-taken", "catalog-check")


def told_once(
    rules: Rules, listed: Container[str], found: Iterable[tuple[Verification | None, Problem]]
) -> list[Problem]:
    """`listed` are the files that are lists. Each problem comes with the check that found it, if one did."""
    kept, findings = [], []
    for check, problem in found:
        if check and check.at and problem.code == check.code:
            entry = rules.kinds[check.args[0]].about.label
            findings.append(Finding(problem, (check.key, problem.file), likeness=check.at, entry=entry))
        elif problem.file in listed and problem.code in _OF_COLUMNS:
            field = problem.summary.split()[0] if problem.code == "out-of-range" else ""
            findings.append(Finding(problem, check.key if check and problem.code == "catalog-check" else field))
        else:
            kept.append(problem)
    return [*kept, *tallied(findings)]
