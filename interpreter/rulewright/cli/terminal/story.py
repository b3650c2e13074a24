"""Prints a trace: as a story for the table, or whole, for whoever wants to know why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled
from rulewright.play.highlights import highlights
from rulewright.play.run import Line

# The styles of the story's lines. Throws and rows are folded instead.
_TOLD = {"say": "bold", "answer": "cyan", "action": "", "grant": "", "revoke": "", "map": "", "cut": "yellow"}
_QUIET = ("throw", "row")
_OPENS_RULE = ("call", "action", "trigger")
_QUIET_INDENT = "    "
_GLUE = "\xa0"  # a space that lines are not broken at
_MOST_FOLDED = 30
_LONGEST_ROW = 70
_DEEPEST = 20


class Teller:
    """Tells a run that grows with each answer, and never tells a line twice."""

    def __init__(self, explaining: bool) -> None:
        self.explaining = explaining
        self.told: Sequence[Line] = ()

    def tell(self, trace: Sequence[Line]) -> None:
        pairs = enumerate(zip(self.told, trace, strict=False))
        known = next((index for index, (old, new) in pairs if old != new), min(len(self.told), len(trace)))
        (explain if self.explaining else narrate)(trace[known:])
        self.told = trace

    @property
    def has_spoken(self) -> bool:
        return bool(self.told if self.explaining else highlights(self.told))


def explain(trace: Iterable[Line], indent: int = 0) -> None:
    """Every line. A source is given where it first applies, and not again for each step of that rule."""
    credited: dict[int, str] = {}
    for line in trace:
        depth, credit = line["depth"], credit_of(line)
        is_new = line["kind"] in _OPENS_RULE or "entry" in line or credited.get(depth) != credit
        if "entry" not in line or line["kind"] in _OPENS_RULE:
            credited[depth] = credit
        # A rule's own heading stands at the depth of its caller's steps.
        level = min(_DEEPEST, max(0, depth - (line["kind"] in _OPENS_RULE)))
        margin = " " * (indent + 2 * level)
        text = margin + line["text"].replace("\n", f"\n{margin}")
        note = f"  ({credit})" if credit and is_new else ""
        output.write(Styled(text, _TOLD.get(line["kind"], "")), Styled(note, "dim"))


def narrate(trace: Iterable[Line]) -> None:
    for rule, lines in groupby(highlights(trace), _quiet_rule):
        if rule is not None:
            _fold(list(lines), *rule)
            continue
        for line in lines:
            margin = "" if line["kind"] in ("say", "cut") else "  "
            is_map = line["kind"] == "map"
            rows = line["text"].split("\n") if is_map else output.wrapped(line["text"], output.width() - 2)
            for row in rows:
                output.write(Styled(margin + row, _TOLD[line["kind"]]))


def _quiet_rule(line: Line) -> tuple[str, str] | None:
    return (line.get("rule", ""), credit_of(line)) if line["kind"] in _QUIET else None


def _fold(lines: list[Line], rule: str, credit: str) -> None:
    """The throws and rows of one rule as one paragraph, with a throw that is repeated named once."""
    pieces, thrown = [], None
    for throw, same in groupby(lines, lambda line: line.get("throw")):
        group = list(same)
        if throw is None:
            rows = (line["text"].removeprefix(f"{rule}: ").removeprefix(f"{thrown} is ") for line in group)
            pieces += [_shortened(row) for row, _ in groupby(rows)]
        else:
            results = [_unbroken(line["text"].removeprefix(f"{throw}: ")) for line in group]
            pieces.append(f"{throw}:{_GLUE}{_at_most(results, ', ')}")
            thrown = group[-1]["value"]
    heading = " ".join(filter(None, (rule, credit and f"({credit})")))
    text = (f"{heading}: " if heading else "") + _at_most(pieces, "; ")
    first, *rest = output.wrapped(text, output.width() - len(_QUIET_INDENT) - 2)
    for row in (first, *(f"  {row}" for row in rest)):
        output.write(Styled(_QUIET_INDENT + row.replace(_GLUE, " "), "dim"))


def _unbroken(text: str) -> str:
    return text.replace(" ", _GLUE) if len(text) <= output.width() // 2 else text


def _shortened(row: str) -> str:
    """A wide table's row is there whole under --explain."""
    return row if len(row) <= _LONGEST_ROW else row[:_LONGEST_ROW].rsplit(" ", 1)[0].rstrip(",") + " ..."


def _at_most(pieces: list[str], separator: str) -> str:
    more = f" and {len(pieces) - _MOST_FOLDED:,} more" if len(pieces) > _MOST_FOLDED else ""
    return separator.join(pieces[:_MOST_FOLDED]) + more


def credit_of(line: Line) -> str:
    """Where a rule comes from. That it is printed in the book goes without saying."""
    origin = line.get("origin", "")
    return ", ".join(filter(None, (line.get("source"), origin != "printed" and origin)))
