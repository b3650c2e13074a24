"""What players may be told of a run: its trace, its question, and why it was refused.

A line is for the referee alone unless it has `seen`: true for every player, or the handle of the sheet whose player
may see it. They get its `masked` words, if it has them, or those in `masked_for` one of their sheets.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulewright.dice.pool import Pool
from rulewright.dice.wording import pool_in_words
from rulewright.engines.play.lines import Line, Seen, throw_in_words, throw_title
from rulewright.engines.play.story import tell
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model.layout import Ref
from rulewright.model.rules import Secrecy
from rulewright.runtime.answers import Unanswered
from rulewright.secrecy import audiences, purposes
from rulewright.secrecy.audiences import Audience, both, includes
from rulewright.secrecy.static_flow import flow_of
from rulewright.secrecy.taint_machine import Frame, Heard, TaintMachine
from rulewright.secrecy.taints import MaybeTaint, part, points

MASK = "?"
HEARD = ("say", "action", "throw", "grant", "revoke", "map")  # each of these notes makes one line of its own kind


class Revealed(NamedTuple):
    """What a question's own player may see of it. `choices` are positions among all of them."""

    text: str
    default: str | None
    choices: list[int]
    has_details: bool
    several: tuple[int, int] | None


def told(machine: TaintMachine, handle_of: Callable[[Ref], str]) -> list[Line]:
    """The history keeps words, not rows, so whatever is to be known of a line later is worked out here."""
    lines = tell(machine)
    notes = ((note, machine.heard[place]) for place, note in enumerate(machine.trace) if note[0] in HEARD)
    for line in lines:
        if line["kind"] == "time":
            line["seen"] = True
        elif line["kind"] in HEARD:
            note, heard = next(notes)
            _redact(machine, line, heard, handle_of)
            if line["kind"] == "throw":
                _explain(machine, line, note[2], heard.frames, handle_of)
            elif line["kind"] == "action":
                sheet = audiences.sheet_of(machine, note[3])
                line["whose"], line["by"] = handle_of(sheet), audiences.public_name(machine, sheet)
    return lines


def _explain(
    machine: TaintMachine, throw: Line, pool: Pool, frames: Sequence[Frame], handle_of: Callable[[Ref], str]
) -> None:
    if pool.hides_name and "name" in throw and "seen" in throw:
        throw["masked"] = f"{throw_title(throw['throw'], MASK)}: {throw_in_words(throw['dice'], throw['value'])}"
    if pool.modifiers:
        throw["plainly"] = pool_in_words(pool)
    if purpose := purposes.purpose(machine, frames):
        throw["purpose"] = purpose
    if owner := purposes.owner(machine, frames):
        sheet, audience = owner
        throw["whose"], throw["by"] = handle_of(sheet), audiences.public_name(machine, sheet)
        throw["whose_seen"] = as_saved(audience, handle_of)


def withhold(line: Line) -> None:
    """Leaves it for the referee alone."""
    line.pop("seen", None)
    line.pop("masked", None)
    line.pop("masked_for", None)


def withhold_unsettled(machine: TaintMachine, step: c.Function) -> None:
    """For a run that has stopped to ask: hides the dice that a rule in progress may yet make a secret of."""
    if keeping := keeping_dice(machine, step):
        machine.withhold(-1 << keeping.throws, False)


def keeping_dice(machine: TaintMachine, step: c.Function) -> Frame | None:
    """The outermost rule in progress that may make a secret of its dice."""
    flow = flow_of(machine.rules)
    rules = (frame for frame in machine.frames if not frame.key or frame.key in machine.rules.functions)
    return next((frame for frame in rules if flow.keeps_dice(frame.key or step)), None)


def revealed(machine: TaintMachine, stop: Unanswered) -> Revealed | None:
    topic, type = stop.topic[0], stop.choice_type
    asked, frame, player = machine.asked, machine.frames[-1], stop.by
    if (
        not player
        or topic.secret is Secrecy.REFEREE
        or (isinstance(frame.key, fn.Action) and not includes(frame.own, player))
    ):
        return None
    known = (audiences.of_words(machine, item, type) for item in stop.offered)
    choices = [place for place, audience in enumerate(known) if includes(audience, player)]
    is_chosen = points(type) and not (asked.offered and asked.offered.aimed)
    if not (is_chosen or includes(machine.audience(asked.offered), player)) or (stop.offered and not choices):
        return None
    is_open = includes(machine.audience(asked.default), player) and len(choices) == len(stop.offered)
    text = _masked(machine, stop.question.text, asked.words, player)
    counted, detailed = (includes(machine.audience(part(None, asked.menu, place, None)), player) for place in (0, 2))
    if several := stop.question.several:
        several = (several[0], min(several[1], len(choices))) if counted else (0, len(choices))
        if several[0] > len(choices):
            return None
    return Revealed(text, stop.question.default if is_open and counted else None, choices, detailed, several)


def reason(machine: TaintMachine, refusal: str, player: Audience) -> str:
    """A player gets only a reason that the ruleset wrote, less whatever in it comes of a secret."""
    audience, words, taint = machine.refused[:3]
    masked = _masked(machine, refusal, taint, player) if words == refusal and includes(audience, player) else ""
    return "" if masked == MASK else masked


def throw_audience(machine: TaintMachine) -> Audience:
    """Of the throw in hand."""
    return _audience(machine, machine.heard[len(machine.trace)])


def as_saved(audience: Audience, handle_of: Callable[[Ref], str]) -> Seen:
    return audience if isinstance(audience, bool) else handle_of(audience)


def _audience(machine: TaintMachine, heard: Heard) -> Audience:
    return both(heard.audience, heard.words is not None or machine.audience(heard.taint))


def _redact(machine: TaintMachine, line: Line, heard: Heard, handle_of: Callable[[Ref], str]) -> None:
    if not (audience := _audience(machine, heard)):
        return
    common, own = line["text"], {}
    if heard.words is not None:
        owners = {few for _, few in _pieces(machine, heard.words, heard.taint) if isinstance(few, Ref)}
        for hidden in owners & machine.hidden:  # even a mask would show that it is there
            if not (audience := both(audience, hidden)):
                return
        if heard.is_aloud:
            if not (audience := both(audience, heard.taint.aware if heard.taint else True)):
                return
        else:
            common = _masked(machine, heard.words, heard.taint, audience)
            own = {handle_of(owner): _masked(machine, heard.words, heard.taint, owner) for owner in sorted(owners)}
            if common == MASK and not own:
                return
    line["seen"] = as_saved(audience, handle_of)
    if common != line["text"]:
        line["masked"] = common
    if own and audience is True:
        line["masked_for"] = own


def _masked(machine: TaintMachine, text: str, taint: MaybeTaint, reader: Audience) -> str:
    runs = groupby(_pieces(machine, text, taint), key=lambda piece: includes(piece[1], reader))
    return "".join("".join(words for words, _ in run) if is_open else MASK for is_open, run in runs).rstrip("\n")


def _pieces(machine: TaintMachine, text: str, taint: MaybeTaint) -> Iterator[tuple[str, Audience]]:
    if taint and taint.words:
        for piece in taint.words:
            yield from _pieces(machine, *piece)
    else:
        yield text, machine.audience(taint)
