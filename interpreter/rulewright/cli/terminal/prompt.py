"""Asks a run's questions at the terminal. Each answer plays the run again from its start, with the same dice."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable

from rulewright.cli.terminal import layout, output
from rulewright.cli.terminal.output import Styled
from rulewright.cli.terminal.story import Teller
from rulewright.engines.play.run import Run
from rulewright.model.types import TypeKind
from rulewright.runtime.answers import Prompt

_FORMS = {
    TypeKind.BOOL: "yes or no",
    TypeKind.INT: "a whole number",
    TypeKind.NUMBER: "a number",
    TypeKind.DURATION: "a length of time",
    TypeKind.CELL: "x, y",
    TypeKind.LIST: "items, with commas between",
    TypeKind.MAPPING: "each key and its value, with commas between",
}
_FIGURES = re.compile(r"\s*-?[0-9]+\s*")
_UNNUMBERED = (TypeKind.BOOL, TypeKind.INT, TypeKind.NUMBER, TypeKind.DURATION)


def converse(run: Run, play: Callable[..., Run], teller: Teller) -> Run:
    """Gives the finished run. Once the input ends, the remaining questions take their defaults."""
    is_first = True
    while run.question:
        teller.tell(run.trace)
        output.write()
        if is_first:
            end = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
            output.write(Styled(f"(Enter takes the default, and {end} all of them. Ctrl-C stops.)", "dim"))
        is_first = False
        pose(run.question)
        try:
            answer = _listen(run.question)
        except EOFError:
            output.write()
            return play(answers=run.answers)
        run = play(answers=[*run.answers, answer], attended=True)
    return run


def pose(question: Prompt) -> None:
    if question.refusal:
        output.write(Styled(f"That will not do: {question.reason}", "yellow"))
    whom = "the referee" if question.by == "referee" else question.by
    output.write(Styled(question.text, "bold"), Styled(f"  (for {whom})", "dim"))
    choices, takes = question.labels, TypeKind(question.takes)
    details = [f" ({detail})" if detail else "" for detail in question.details] or [""] * len(choices)
    detailed = [choice + detail for choice, detail in zip(choices, details, strict=True)]
    # Where a number is itself an answer, it cannot also stand for a place in the list.
    if takes in _UNNUMBERED or any(_FIGURES.fullmatch(choice) for choice in choices):
        offer = ", ".join(detailed) or _FORMS[takes]
    else:
        digits = len(str(len(choices)))
        numbered = [f"{number:>{digits}}. {choice}" for number, choice in enumerate(detailed, 1)]
        for line in layout.columns(numbered, output.width() - 2) if len(numbered) > 9 else numbered:
            output.write(f"  {line}")
        offer = "" if choices else _FORMS.get(takes, "")
    if question.is_list and choices:
        offer = "; ".join(filter(None, (offer, _how_many(question))))
    may_be_none = question.optional or (question.several and not question.several[0])
    lacks_none = may_be_none and "none" not in map(str.casefold, choices)
    if offer := ", or ".join(filter(None, (offer, "none" if lacks_none else ""))):
        output.write(f"  ({offer})")


def _how_many(question: Prompt) -> str:
    fewest, most = question.several or (0, None)
    if most is None:
        count = "any"
    else:
        count = str(most) if fewest == most else f"{fewest} to {most}" if fewest else f"up to {most}"
    if most is not None and most < 2:
        return f"choose {count}"
    return f"choose {count}{', in order' if question.ordered else ''}, with commas between"


def _listen(question: Prompt) -> str | None:
    """None asks for the default. One that is still to be thrown for is not shown, but can be taken."""
    default = "" if question.default is None else f"[{question.default_label}] "
    output.write(Styled(f"{default}> ", "cyan"), end="")
    output.flush()
    if not (typed := sys.stdin.buffer.readline()):
        raise EOFError
    return typed.decode(sys.stdin.encoding, "replace").strip() or None
