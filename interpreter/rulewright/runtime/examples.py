"""What examples expect, and what they have reached."""

from __future__ import annotations

from typing import Any, NoReturn

from rulewright.base.problems import Fault
from rulewright.model.code import Branch
from rulewright.model.layout import ALIVE
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine, Refusal, Row


def cover(machine: Machine, branch: Branch) -> None:
    machine.reached.add(branch)


def notice(machine: Machine, value: Any) -> None:
    machine.noticed.add(value)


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
