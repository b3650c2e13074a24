"""Prints a trace: as a story for the table, or whole, for whoever wants to know why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled
from rulewright.engines.play.highlights import highlights, in_full
from rulewright.engines.play.lines import OPENS_RULE, Line, throw_in_words, throw_title
from rulewright.present.wording import line_in_words, row_in_words

# The styles of the story's lines. Throws and rows are folded instead.
_TOLD = {"say": "bold", "answer": "cyan", "action": "", "grant": "", "revoke": "", "map": "", "cut": "yellow"}
_QUIET = ("throw", "row")
_QUIET_INDENT = "    "
_GLUE = "\xa0"  # a space that lines are not broken at
_MOST_FOLDED = 30
_DEEPEST = 20


class Teller:
    """Tells a run that grows with each answer, and never tells a line twice."""

    def __init__(self, explaining: bool) -> None:
        self.explaining = explaining
        self.told: Sequence[Line] = ()

    def tell(self, trace: Sequence[Line]) -> None:
        pairs = enumerate(zip(self.told, trace, strict=False))
        known = next((index for index, (old, new) in pairs if old != new), min(len(self.told), len(trace)))
        explain(trace[known:]) if self.explaining else narrate(trace[known:])
        self.told = trace

    @property
    def has_spoken(self) -> bool:
        return bool(self.told if self.explaining else highlights(self.told))


def explain(trace: Iterable[Line], indent: int = 0) -> None:
    """Every line. A source is given where it first applies, and not again for each step of that rule."""
    credited: dict[int, str] = {}
    for line, words in in_full(trace):
        depth, credit = line["depth"], credit_of(line.get("source", ""), line.get("origin", ""))
        is_new = line["kind"] in OPENS_RULE or "entry" in line or credited.get(depth) != credit
        if "entry" not in line or line["kind"] in OPENS_RULE:
            credited[depth] = credit
        # A rule's own heading stands at the depth of its caller's steps.
        level = min(_DEEPEST, max(0, depth - (line["kind"] in OPENS_RULE)))
        margin = " " * (indent + 2 * level)
        text = margin + words.replace("\n", f"\n{margin}")
        note = f"  ({credit})" if credit and is_new else ""
        output.write(Styled(text, _TOLD.get(line["kind"], "")), Styled(note, "dim"))


def narrate(trace: Iterable[Line]) -> None:
    for rule, lines in groupby(highlights(trace), _quiet_rule):
        if rule is not None:
            _fold(list(lines), rule)
            continue
        for line in lines:
            margin, style = "" if line["kind"] in ("say", "cut") else "  ", _TOLD[line["kind"]]
            if "of_dice" in line:
                margin, style = _QUIET_INDENT, ""
            text = line_in_words(line)
            rows = (
                text.split("\n")
                if line["kind"] == "map"
                else output.wrapped(text, output.width() - max(2, len(margin)))
            )
            for row in rows:
                output.write(Styled(margin + row, style))


def _quiet_rule(line: Line) -> str | None:
    return line.get("rule", "") if line["kind"] in _QUIET else None


def _fold(lines: list[Line], rule: str) -> None:
    """The throws of one rule as a paragraph, with a throw that is repeated named once. A table's row ends it."""
    paragraphs: list[list[str]] = [[]]
    thrown = None
    for (throw, name, _), same in groupby(lines, lambda it: (it.get("throw"), it.get("name", ""), type(it["value"]))):
        group = list(same)
        if throw is None:
            for row, _ in groupby(row_in_words(line, thrown) for line in group):
                paragraphs[-1].append(row)
                paragraphs.append([])
        else:
            results = [throw_in_words(line["dice"], line["value"]) for line in group]
            separator = "; " if any("[" in result for result in results) else ", "
            paragraphs[-1].append(
                f"{throw_title(throw, name)}:{_GLUE}{_at_most([*map(_unbroken, results)], separator)}"
            )
            thrown = group[-1]["value"]
    texts = [(f"{rule}: " if rule else "") + _at_most(pieces, "; ") for pieces in paragraphs if pieces]
    if (spare := len(texts) - _MOST_FOLDED) > 0:
        texts[_MOST_FOLDED:] = [f"and {spare:,} more"]
    for text in texts:
        first, *rest = output.wrapped(text, output.width() - len(_QUIET_INDENT) - 2)
        for row in (first, *(f"  {row}" for row in rest)):
            output.write(Styled(_QUIET_INDENT + row.replace(_GLUE, " "), "dim"))


def _unbroken(text: str) -> str:
    return text.replace(" ", _GLUE) if len(text) <= output.width() // 2 else text


def _at_most(pieces: list[str], separator: str) -> str:
    more = f" and {len(pieces) - _MOST_FOLDED:,} more" if len(pieces) > _MOST_FOLDED else ""
    return separator.join(pieces[:_MOST_FOLDED]) + more


def credit_of(source: str, origin: str) -> str:
    """Where a rule comes from. That it is printed in the book goes without saying."""
    return ", ".join(filter(None, (source, "" if origin == "printed" else origin)))
