"""What a run gives."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rulewright.base import limits
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.engines.play.lines import Line
from rulewright.model import types as t
from rulewright.model.layout import HOLDER
from rulewright.runtime.machine import Machine

if TYPE_CHECKING:
    from rulewright.runtime.answers import Prompt
    from rulewright.runtime.export import Exporter


class Run:
    """`result`, and the `trace` that says why. `seed` plays it again.

    A run that stopped to ask has a `question` and no result. Run it again with the same seed and dice, and with
    one more answer after `answers`.
    """

    __slots__ = ("_exporter", "_machine", "_trace", "question", "result", "seed")

    def __init__(
        self,
        result: Any,
        machine: Machine,
        seed: int | None = None,
        exporter: Callable[[Machine], Exporter] | None = None,
        question: Prompt | None = None,
    ) -> None:
        self.result, self._machine, self.seed, self._exporter, self.question = (
            result,
            machine,
            seed,
            exporter,
            question,
        )

    @property
    def trace(self) -> list[Line]:
        """It is put in words only when it is asked for."""
        if not hasattr(self, "_trace"):
            self._trace = _told(self._machine)
        return self._trace

    @property
    def answers(self) -> list[object]:
        """The answers that were taken."""
        return list(self._machine.answers)

    @property
    def sheets(self) -> list[dict[str, Any]]:
        """Every sheet as the run left it."""
        machine = self._machine
        if self._exporter is None:
            return []
        lines, machine.steps = len(machine.trace), limits.STEPS.most
        refs = sorted(ref for ref in machine.living() if machine.rows[ref][HOLDER] is None)
        try:
            return [self._exporter(machine).export(ref, t.SHEET) for ref in refs]
        except Fault as fault:
            raise Error([fault.at(Place("<call>"))]) from None
        finally:
            del machine.trace[lines:]

    def __eq__(self, other: object) -> bool:
        return self._seen() == other._seen() if isinstance(other, Run) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return _Copy, (*self._seen(), self.sheets)

    def __repr__(self) -> str:
        outcome = f"question={self.question.text!r}" if self.question else f"result={self.result!r}"
        return f"Run({outcome})" if self.seed is None else f"Run({outcome}, seed={self.seed})"

    def _seen(self) -> tuple[object, ...]:
        return self.result, self.seed, self.question, self.trace, self.answers


class _Copy(Run):
    """A run that was pickled. It has all that can be read of one, and none of the rules."""

    __slots__ = ("answers", "sheets")
    answers: list[object]
    sheets: list[dict[str, Any]]

    def __init__(
        self,
        result: Any,
        seed: int | None,
        question: Prompt | None,
        trace: list[Line],
        answers: list[object],
        sheets: list[dict[str, Any]],
    ) -> None:
        self.result, self.seed, self.question, self._trace = result, seed, question, trace
        self.answers, self.sheets = answers, sheets


class Failure(Error):
    """A run that was refused or went wrong, with its `trace` up to there."""

    def __init__(self, problem: Problem, machine: Machine) -> None:
        super().__init__([problem])
        self._machine = machine

    @property
    def trace(self) -> list[Line]:
        return _told(self._machine)

    def __reduce__(self) -> tuple[object, ...]:
        return Error, (self.problems,)


def _told(machine: Machine) -> list[Line]:
    from rulewright.engines.play.story import tell

    return tell(machine)
