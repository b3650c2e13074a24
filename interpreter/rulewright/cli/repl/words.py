"""Prints what happens in a campaign, and asks its questions. `campaign` and `play` share all of it."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable

from rulewright.api.campaign import Campaign
from rulewright.base.problems import Error, Problem, suggest
from rulewright.campaign.commit import Outcome
from rulewright.campaign.saved import LogEntry, OpenPrompt, SavedType
from rulewright.cli.terminal import output, prompt, sheet, story
from rulewright.cli.terminal.output import COMMAND_LINE, Styled
from rulewright.cli.terminal.result import write_result
from rulewright.engines.play.lines import Line
from rulewright.engines.play.run import Failure
from rulewright.model.times import length_in_words
from rulewright.model.types import UNKNOWN, Type, TypeKind
from rulewright.present.rewording import result_in_words
from rulewright.present.sheets.view import SheetView
from rulewright.present.wording import line_in_words, sides
from rulewright.runtime.answers import Prompt
from rulewright.runtime.format import as_worded

Listener = Callable[[str, OpenPrompt], str]  # given the prompt and the question; raises EOFError at the end


class Quit(Exception):
    """The user leaves at a question, which stays open."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def refusal(code: str, summary: str, hint: str) -> Error:
    return Error([Problem(code, summary, COMMAND_LINE, hint)])


def pose(question: OpenPrompt) -> str:
    """Gives the prompt to go with it."""
    if question["kind"] == "throw":
        whose = f"  (for {question['name']})" if question.get("name") else ""
        output.write(Styled(question["text"], "bold"), Styled(whose, "dim"))
        for number, side in enumerate(question.get("sides", ()), 1):
            output.write(f"  {number}. {side}")
        return "[throw for me] > "
    worded = as_worded if question["takes"] == TypeKind.BOOL else str  # the first release saved no labels
    asked = Prompt(
        question["text"],
        question["type"],
        tuple(question["choices"]),
        question["default"],
        question["by"],
        question["refusal"],
        question["takes"],
        question["optional"],
        (several[0], several[1]) if (several := question.get("several")) else None,
        question.get("ordered", False),
        tuple(question.get("details", ())),
        tuple(question.get("labels") or map(worded, question["choices"])),
        question.get("default_label", question["default"] and worded(question["default"])),
        question.get("reason", question["refusal"]),
    )
    prompt.pose(asked)
    return "answer > " if asked.default is None else f"[{asked.default_label}] > "


def read_line(words: str, question: OpenPrompt | None = None) -> str:
    """Without editing or completion. What is piped in is echoed, so that the output reads as a conversation."""
    output.write(Styled(words, "cyan"), end="")
    output.flush()
    if not (typed := sys.stdin.buffer.readline() if sys.stdin else b""):
        raise EOFError
    line = typed.decode(sys.stdin.encoding, "replace").strip()
    if not sys.stdin.isatty():
        output.write(line)
    return line


def converse(campaign: Campaign, outcome: Outcome, teller: story.Teller, listen: Listener) -> Outcome:
    """Asks until the step is done, or given up. If the input ends first, the question stays open."""
    while question := outcome.question:
        _tell(outcome, teller)
        outcome = outcome._replace(dropped="")
        try:
            typed = listen(pose(question), question).strip()
        except EOFError:
            output.write()
            break
        if _means_quit(typed, question):
            raise Quit(outcome)
        try:
            if typed in (":cancel", ":undo"):
                campaign.cancel() if typed == ":cancel" else campaign.undo()
                if not (earlier := campaign.question):
                    return Outcome(None, [{"kind": "say", "depth": 0, "text": "Cancelled: nothing of it happened."}])
                outcome = Outcome(None, earlier["trace"], earlier)
            elif typed == ":defaults":
                outcome = campaign.resume(attended=False)
            elif question["kind"] == "throw":
                outcome = campaign.throw(_faces(typed) if typed else None)
            else:
                outcome = campaign.answer(typed or None)
        except Error as error:
            if not (current := campaign.question):
                raise
            output.write(Styled(f"That will not do: {error.problems[0].message}", "yellow"))
            outcome = Outcome(None, current["trace"], current)
    return outcome


def _means_quit(typed: str, question: OpenPrompt) -> bool:
    choices = [choice.casefold() for choice in question["choices"]] if question["kind"] == "ask" else []
    return typed.removeprefix(":") in ("quit", "exit") and typed not in choices


def _tell(outcome: Outcome, teller: story.Teller) -> None:
    teller.tell(outcome.trace)
    if outcome.dropped:
        output.write(Styled(outcome.dropped, "yellow"))


def write_failure(failure: Failure, teller: story.Teller, is_open: bool = False) -> None:
    """The story as far as it got shows why the step stopped, but must not be taken for fact."""
    teller.tell(failure.trace)
    if is_open:
        output.write(Styled("That was not taken, and the step is still waiting:", "yellow"))
    elif teller.has_spoken:
        output.write(Styled("None of that happened, because the step could not be finished:", "yellow"))


def _faces(typed: str) -> list[int]:
    words = typed.replace(",", " ").replace("−", "-").split()
    if not all(re.fullmatch(r"[-+]?[0-9]{1,80}", word) for word in words):
        raise refusal("bad-dice", f'"{typed}" is not what dice show', "give each die's number, as in 3 5 1")
    return list(map(int, words))


def write_outcome(campaign: Campaign, outcome: Outcome, teller: story.Teller) -> None:
    _tell(outcome, teller)
    if outcome.question:
        return
    if outcome.result is not None:
        write_result(outcome.result, _result_type(campaign, outcome.gives) or UNKNOWN, campaign.ruleset)
    elif outcome.number and not teller.has_spoken:
        changes = [line_in_words(line) for line in outcome.trace if _is_news(line)]
        for text in changes[:10] or ["Done."]:
            output.write(text)
    elif not teller.has_spoken:
        output.write("Result: none")


def _result_type(campaign: Campaign, saved: SavedType | None) -> Type | None:
    if not saved:
        return None
    with campaign.reading() as state:
        return state.codec.result_type(saved)


def _is_news(line: Line) -> bool:
    if line["kind"] == "change":
        return len(set(sides(line))) > 1
    return line["kind"] in ("time", "period", "spend")


def write_overview(campaign: Campaign) -> None:
    done, total = campaign.position
    undone = f", {total - done:,} undone" if total > done else ""
    output.write(Styled(campaign.ruleset.title, "bold"), f": {output.counted(done, 'action')}{undone}")
    with campaign.reading() as state:
        rules, now = state.rules, state.now
    if rules.shows_time(now, campaign.watch["running"]):
        write_watch(campaign)
    sheets = campaign.sheet_views()
    for fight in campaign.fight_views():
        output.write()
        sheet.write_fight(fight, next((each.names for each in sheets if each.handle == fight.handle), ()))
    for summary in sheets:
        if summary.values if summary.handle == "world" else not summary.is_bookkeeping:
            output.write()
            sheet.write_summary(summary)
    named = {word for summary in sheets for word in summary.names}
    if others := [f"{word} = {words}" for word, words in campaign.names().items() if word not in named]:
        output.write("\n" + "\n".join(others))
    if question := campaign.question:
        output.write(Styled(f'\n"{question["step"]}" is waiting for an answer: {question["text"]}', "yellow"))


def find_sheet(campaign: Campaign, word: str) -> SheetView:
    """By a name that `let` made, a handle, or its own name."""
    sheets = campaign.sheet_views()
    found = [s for s in sheets if word in (*s.names, s.handle)] or [s for s in sheets if s.name.lower() == word.lower()]
    if not found:
        known = [name for summary in sheets for name in (*summary.names, summary.handle)]
        is_waiting = word in campaign.completions("roster.")[1]
        hint = f'"let {word} = roster.{word}" brings it into the game' if is_waiting else suggest(word, known)
        raise refusal("unknown-name", f'no sheet is called "{word}"', hint)
    return found[0]


def time_now(campaign: Campaign) -> str:
    with campaign.reading() as state:
        return length_in_words(state.rules.units, state.now)


def write_watch(campaign: Campaign) -> None:
    watch = campaign.watch
    pace = f"1 {watch['unit']} every {watch['seconds']:g} s"
    state = f"; the watch is {'running' if watch['running'] else 'paused'}, at {pace}" if watch["unit"] else ""
    output.write(f"Time: {time_now(campaign)}{state}")


def set_watch(campaign: Campaign, words: list[str]) -> None:
    match words:
        case []:
            pass
        case ["pause"]:
            campaign.pause_watch()
        case ["start"] | ["start", _]:
            campaign.start_watch(*words[1:])  # type: ignore[arg-type]
        case ["start", unit, seconds] if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", seconds):
            campaign.start_watch(unit, float(seconds))
        case _:
            hint = 'say "start", "pause", or a unit and its real seconds, as in "start round 6"'
            raise refusal("bad-value", f'the watch cannot "{" ".join(words)}"', hint)


def log_length(words: list[str]) -> int | None:
    if words and not re.fullmatch("all|[0-9]{1,9}", words[0]):
        raise refusal("bad-value", f'"{words[0]}" is not a number of actions', 'give a number, or "all"')
    return 20 if not words else None if words[0] == "all" else int(words[0])


def write_log(campaign: Campaign, entries: list[LogEntry], explaining: bool) -> None:
    rules = campaign.ruleset._rules
    for entry in entries:
        gives = _result_type(campaign, entry.get("gives"))
        result = "" if entry["result"] is None else f" -> {result_in_words(rules, entry['result'], gives, 60)}"
        output.write(Styled(f"{entry['number']}. {entry['step']}", "cyan"), result)
        story.Teller(explaining).tell(entry["trace"])
    if not entries:
        output.write("Nothing has been done yet.")


def write_moved(verb: str, entry: LogEntry | None, campaign: Campaign) -> None:
    """After an undo or a redo."""
    if entry:
        output.write(f"{verb}: {entry['number']}. {entry['step']}")
    elif question := campaign.question:
        output.write(f"Taken back. It asks again: {question['text']}")
    else:
        output.write("Cancelled: nothing of it happened.")
