"""Chooses the lines of a trace that make its story, for the terminal and the browser alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulewright.engines.play.lines import Line, LineKind

_KINDS = ("say", "answer", "action", "grant", "revoke", "map", "cut", "throw", "row")


def highlights(trace: Iterable[Line], *also: LineKind) -> list[Line]:
    """`also` names further kinds of line to keep. A throw of no dice is not worth telling."""
    kinds = {*_KINDS, *also}
    wanted = (line for line in trace if line["kind"] in kinds)
    return _without_repeats([line for line in wanted if line.get("shown", True) and line.get("dice") != []])


def in_full(trace: Iterable[Line]) -> Iterator[tuple[Line, str]]:
    """Each line with its text, for whoever wants to know why. Throws are as the story has them."""
    for line in trace:
        if line.get("dice") != []:
            yield line, line.get("told", line["text"]) if line["kind"] == "throw" else line["text"]


def abridged(trace: list[Line]) -> list[Line]:
    """Has the same highlights, with or without the time and changes. It is empty only if the trace is."""
    kinds = {*_KINDS, "time", "change"}
    return trace[:1] + [line for line in trace[1:] if line["kind"] in kinds]


def _without_repeats(lines: list[Line]) -> list[Line]:
    """Leaves out rows that are looked up in passing or twice running, and answers that the action then says again."""
    kept: list[Line] = []
    for line in lines:
        if line["kind"] == "row" and line["depth"] > 2 and not (kept and _was_thrown_for(line, kept[-1])):
            continue
        if line["kind"] == "row" and kept and _is_same_row(line, kept[-1]):
            continue
        repeats = line.get("repeats", 0)
        while repeats and kept and kept[-1]["kind"] == "answer":
            kept.pop()
            repeats -= 1
        kept.append(line)
    return kept


def _is_same_row(row: Line, before: Line) -> bool:
    return {**row, "depth": 0} == {**before, "depth": 0}


def _was_thrown_for(row: Line, before: Line) -> bool:
    is_numbered = not row["row"][:1].isalpha()
    return before["kind"] == "throw" and (is_numbered or before.get("rule") == row.get("rule"))
