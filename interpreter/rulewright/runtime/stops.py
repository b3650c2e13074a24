"""Refusals and failures that generated code raises, and the steps of examples that expect them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

from rulewright import limits
from rulewright.model import types as t
from rulewright.model.code import Branch
from rulewright.model.layout import ALIVE, Ref
from rulewright.model.rules import About
from rulewright.problems import Fault
from rulewright.runtime.machine import Machine, Refusal, Row
from rulewright.runtime.words import spell


def refuse(reason: str) -> NoReturn:
    raise Refusal(reason)


def objection(trial: Callable[[], object]) -> str | None:
    """Why rules that only read would refuse, if they would."""
    try:
        trial()
    except Refusal as refusal:
        return refusal.summary
    return None


def refuse_grant(machine: Machine, entry: int, holder: Ref, reason: str) -> NoReturn:
    raise Refusal(f"{spell(machine, holder, t.SHEET)} cannot gain {spell(machine, entry, t.ENTRY)}: {reason}")


def refuse_action(machine: Machine, action: tuple[Ref, int], reason: str) -> NoReturn:
    raise Refusal(f"{spell(machine, action, t.ACTION)} cannot be used: {reason}")


def exhausted() -> NoReturn:
    raise limits.STEPS.fault()


def too_deep(rule: About) -> NoReturn:
    raise limits.CALLS.fault(f'"{rule.id}" is still being called')


def is_gone(machine: Machine, ref: Ref) -> NoReturn:
    raise Fault(
        "removed",
        f"{spell(machine, ref, t.SHEET)} is gone, and cannot be changed",
        "change it before it ends",
    )


def unfilled(word: str) -> NoReturn:
    hint = "give it a plain default, or declare it before the field whose default needs it"
    raise Fault("cycle", f'"{word}" is needed before its default has been worked out', hint)


def no_result(word: str) -> NoReturn:
    raise Fault("no-result", f'"{word}" ended without a result, since no case fitted', 'add an "else" case')


def no_items(function: str) -> NoReturn:
    raise Fault("empty-list", f'"{function}" was given an empty list', 'test "len(…) > 0" first')


def negative_time() -> NoReturn:
    raise Fault("bad-value", "this time is less than zero", 'hold it to zero with "max"')


def as_given(machine: Machine, field: tuple[About, t.Type], given: Any, kept: Any) -> None:
    if given != kept:
        nearest = spell(machine, kept, field[1])
        raise Fault(
            "out-of-range",
            f'"{field[0].id}" cannot be {spell(machine, given, field[1])}',
            f"the nearest that it can be is {nearest}",
        )


def mark(machine: Machine, branch: Branch) -> None:
    machine.reached.add(branch)


def notice(seen: set[int], kind: int) -> None:
    seen.add(kind)


def disappoint(machine: Machine, expectation: tuple[Any, ...], *sides: Any) -> NoReturn:
    text, outcome, *types = expectation
    shown = [spell(machine, side, type, quoting=True) for side, type in zip(sides, types, strict=True)]
    hint = f"the left side is {shown[0]}, and the right side is {shown[1]}" if shown else outcome
    raise Fault("expect-failed", f"expected {text}", hint)


def saved(machine: Machine) -> list[Row]:
    machine.charge(len(machine.rows))
    return [list(row) for row in machine.rows]


def undo(machine: Machine, rows: list[Row], refusal: Refusal, because: str) -> None:
    if because.casefold() not in refusal.summary.casefold():
        raise Fault("expect-failed", f'expected a refusal because "{because}"', f"the reason is: {refusal.summary}")
    # Rows made since are kept, though dead, because the trace names them.
    made = machine.rows[len(rows) :]
    for row in made:
        row[ALIVE] = False
    machine.replace_rows(rows + made)


def not_refused() -> NoReturn:
    raise Fault("expect-failed", "expected this to be refused", "it went through")
