"""The log, results and errors, for one viewer."""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256
from itertools import zip_longest
from typing import Any

from rulewright.base.problems import Error
from rulewright.campaign.commit import Outcome
from rulewright.campaign.creating import player_of
from rulewright.campaign.player_view import PlayerView
from rulewright.campaign.running import Stopped
from rulewright.campaign.saved import Deed, LogEntry, SavedType, is_edit
from rulewright.engines.play.highlights import highlights, in_full
from rulewright.engines.play.lines import OPENS_RULE, Line, Seen
from rulewright.model import functions as fn
from rulewright.model.types import SYMBOLS, TypeKind
from rulewright.present.rewording import result_in_words, reworded
from rulewright.present.wording import line_in_words, shortened
from rulewright.table import titles
from rulewright.table.fog import redrawn, without_places
from rulewright.table.messages import LogItem, StoryLine
from rulewright.table.offers import is_everyones

REFUSED = "the rules do not allow that; the referee can find out why"
_TELLING = ("say", "grant")
_LONGEST_STORY, _LONGEST_RESULT = 300, 200


def entries(view: PlayerView, log: Iterable[LogEntry]) -> list[LogItem]:
    found = []
    for entry in log:
        is_by_hand, words = is_edit(entry["order"]), titles.title(view, entry)
        item: LogItem = {
            "key": key(entry),
            "when": entry["when"],
            "title": words or title(view, entry),
            "story": story(view, entry["trace"], with_changes=view.is_referee and is_by_hand),
            "result": result(view, entry, entry["result"], entry.get("seen", False), entry.get("gives")),
        }
        if item["result"] and _is_told_by_its_rule(view, entry):
            item["result"] = None
        if view.is_referee:
            item |= {"number": entry["number"], "traced": bool(entry["trace"]), "typed": is_by_hand and not words}
        is_theirs = entry["actor"] in (view.viewer.sheets or ()) or ("bar" in entry["order"] and words)
        is_theirs = is_theirs or player_of(entry["order"]) == view.viewer.name
        if view.is_referee or item["story"] or item["result"] or is_theirs:
            found.append(item)
    return found


def key(entry: LogEntry) -> str:
    """With the time, since an undo frees the number."""
    return opaque(f"{entry['number']} {entry['when']}")


def opaque(words: str) -> str:
    """A key that does not show a player the gaps in their log."""
    return sha256(words.encode()).hexdigest()[:16]


def story(view: PlayerView, trace: list[Line], with_changes: bool = False) -> list[StoryLine]:
    """`with_changes` adds what the step itself stored, which a field's limits may make other than what was typed."""
    lines = highlights(trace, "time", "change") if with_changes else highlights(trace, "time")
    lines = [line for line in lines if line["kind"] != "change" or line["depth"] == 0]
    lines = [line for place, line in enumerate(lines) if not _is_looked_up(line, lines[place - 1] if place else None)]
    lines = [line for line, after in zip_longest(lines, lines[1:]) if not _is_retold(view, line, after)]
    told = [_told(view, line) for line in lines if view.is_told(line.get("seen"))]
    spare = len(told) - _LONGEST_STORY
    return [{"kind": "cut", "text": f"… after {spare:,} earlier lines"}, *told[spare:]] if spare > 0 else told


def _is_looked_up(line: Line, before: Line | None) -> bool:
    """A row that a rule only reads for its figures is no part of the story, unlike one that is thrown or asked for."""
    return line["kind"] == "row" and line["depth"] > 1 and not (before and before["kind"] == "throw")


def _is_retold(view: PlayerView, line: Line, after: Line | None) -> bool:
    """Whether it is a row of several columns, and the rules at once say what came of it."""
    table = view.rules.tables.get(line.get("table", ""))
    return bool(table and table.gives.required.kind is TypeKind.RECORD and after and after["kind"] in _TELLING)


def _told(view: PlayerView, line: Line) -> StoryLine:
    told = _line(line) | {"text": line_in_words(line)} if view.is_referee else _masked(view, line)
    if line["kind"] == "action" and "by" in line and told["text"].startswith(line["by"]):
        told["text"] = titles.whose(view, line) + told["text"].removeprefix(line["by"])
    if line["kind"] == "throw":
        if "plainly" in line:
            told["text"] = line["plainly"] + told["text"].removeprefix(line["throw"])
        whose = titles.whose(view, line) if view.is_told(line.get("whose_seen")) else ""
        if caption := ": ".join(filter(None, (whose, line.get("purpose")))):
            told["caption"] = caption
    return told


def _is_told_by_its_rule(view: PlayerView, entry: LogEntry) -> bool:
    """Whether the rule ended by saying how it went, which a bare "yes" or a record's parts would not make clearer."""
    routine, _ = titles.called(view, entry)
    if routine and isinstance(routine.key, fn.OfferedTable):  # its row is its result
        return routine.about.shown and any(line["kind"] == "row" for line in story(view, entry["trace"]))
    gives = routine.gives.required if routine and routine.gives else None
    kind = gives and (gives.inner.required if gives.kind is TypeKind.LIST else gives).kind
    if kind not in (TypeKind.BOOL, TypeKind.RECORD):
        return False
    last = next((line for line in reversed(entry["trace"]) if line["kind"] in ("say", "throw")), None)
    if last and "of_dice" in last and gives != SYMBOLS:
        return False
    return last is not None and last["kind"] == "say" and view.is_told(last.get("seen"))


def unlogged(view: PlayerView, done: Deed, outcome: Outcome) -> str:
    """All that a step said and gave, if it changed nothing and so has no entry."""
    said = [line["text"] for line in story(view, outcome.trace)]
    return "\n".join(filter(None, [*said, result(view, done, outcome.result, outcome.seen, outcome.gives)]))


def whole_trace(entry: LogEntry) -> list[StoryLine]:
    """For the referee. A rule's own heading stands at the depth of its caller's steps."""
    lines: list[StoryLine] = [
        _line(line) | {"depth": max(0, line["depth"] - 1), "credit": line.get("source", "")}
        if line["kind"] in OPENS_RULE
        else _line(line) | {"text": words, "depth": line["depth"], "credit": ""}
        for line, words in in_full(entry["trace"])
    ]
    if entry["result"] is not None:
        words = shortened(entry["result"], _LONGEST_RESULT)
        lines.append({"kind": "say", "text": f"Result: {words}", "depth": 0, "credit": ""})
    return lines


def result(view: PlayerView, done: Deed, value: Any, seen: Seen, saved: SavedType | None) -> str | None:
    """A player gets a plain result of what a player did, unless it is made from a secret."""
    routine, _ = titles.called(view, done)
    is_players = routine and "call" in done["order"] and (done["actor"] or is_everyones(routine))
    if value is None or not (view.is_referee or (is_players and view.is_told(seen))):
        return None
    if not routine and titles.title(view, done):
        return None  # the title says what was made or given
    fights = (kind.fight for kind in view.rules.sheets.values() if kind.fight)
    if routine and isinstance(value, bool) and any(routine.about.id in (fight.turn, fight.end) for fight in fights):
        return None  # the story says how it went, and a bare "yes" would not
    gives = routine.gives if routine else None
    if gives and gives.required.kind is TypeKind.SHEET and isinstance(value, dict) and not value.get("name"):
        return None  # such as a fight, which the page shows in its own way
    gives = view.state.codec.result_type(saved) or gives
    return without_places(view, result_in_words(view.rules, value, gives, _LONGEST_RESULT))


def complaint(view: PlayerView, error: Error) -> str:
    if view.is_referee and error.problems[0].code != "open-question":
        return "\n".join(reworded(view.rules, p.message) if p.code == "refused" else p.message for p in error.problems)
    problem = error.problems[0]
    if problem.code == "open-question":
        return "a question is open, and it comes first"
    if problem.code == "bad-arguments":
        return problem.summary
    if problem.code == "bad-dice":  # its summary might tell of a secret throw that comes later
        return "that is not what those dice can show"
    return (without_places(view, reworded(view.rules, error.reason)) if isinstance(error, Stopped) else "") or REFUSED


def _masked(view: PlayerView, line: Line) -> StoryLine:
    if line["kind"] == "map" and (text := redrawn(view, line)) is not None:
        return {"kind": "map", "text": text}
    own = (words for handle, words in line.get("masked_for", {}).items() if view.is_told(handle))
    text = line_in_words(line, next(own, line.get("masked")))
    return {"kind": line["kind"], "text": without_places(view, text)}


def _line(line: Line) -> StoryLine:
    is_withheld = line["kind"] in ("say", "throw") and line.get("seen") is not True
    return {"kind": line["kind"], "text": line["text"], "rule": line.get("rule"), "secret": is_withheld}


def title(view: PlayerView, done: Deed, otherwise: str = "the referee") -> str:
    """`otherwise` is for a step that the viewer may not know by name."""
    return titles.title(view, done) or (done["step"] if view.is_referee else otherwise)
