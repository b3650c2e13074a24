"""The trace of a run, as a campaign keeps it, with what players may be told of it.

A line is for the referee alone unless it has `seen`: true for every player, or the handle of the sheet whose player
may see it. They get its `masked` words, if it has them.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.campaign.view_flow import DICE, NOTHING, SECRET, Sources, Speech, flow_of, is_secret
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.layout import FIRST_ROSTER, HOLDER, KIND, Ref
from rulewright.model.rules import About
from rulewright.play.run import Line
from rulewright.play.story import tell
from rulewright.runtime.answers import Unanswered
from rulewright.runtime.machine import Machine
from rulewright.runtime.words import spell

Audience = bool | Ref
_NOTES = ("say", "action", "throw", "grant", "revoke", "time")  # each makes one line of its own kind


def told(machine: Machine, handle_of: Callable[[Ref], str]) -> list[Line]:
    """The history keeps words, not rows, so whatever is to be known of a line later is worked out here."""
    lines = tell(machine)
    verdicts = _Listener(machine).verdicts
    pairs = list(zip((line for line in lines if line["kind"] in _NOTES), verdicts, strict=False))
    assert all((line["kind"], line["depth"]) == verdict[:2] for line, verdict in pairs), "a note made no line"
    for line, verdict in pairs:
        if verdict.audience:
            line["seen"] = verdict.audience is True or handle_of(Ref(verdict.audience))
            if verdict.words is not None and verdict.words != line["text"]:
                line["masked"] = verdict.words
    return lines


def asked(machine: Machine, stop: Unanswered) -> dict[str, Any]:
    """A question may have a default that is not known beforehand, as when dice settle it."""
    listener = _Listener(machine)
    speech = listener.speech_of(stop.topic[0])
    has_default = not speech or speech.place not in listener.flow.without_default
    return {"has_default": has_default, "shown": _shown(listener, speech, stop)}


def _shown(listener: _Listener, speech: Speech | None, stop: Unanswered) -> dict[str, Any] | None:
    """What a question's own player may see of it: its `text`, its `default`, and the positions of `choices`."""
    topic, type = stop.topic
    if not (speech and stop.by) or topic.secret == "true":
        return None
    hidden = listener.hidden_in(speech.key)
    text = speech.masked(stop.question.text, hidden)
    known = (listener.knows(item, type) for item in stop.offered)
    choices = [place for place, audience in enumerate(known) if audience is True or audience == stop.by]
    if text is None or speech.offered & hidden or (stop.offered and not choices):
        return None
    is_open = not speech.default & hidden and len(choices) == len(stop.offered)
    return {"text": text, "default": stop.question.default if is_open else None, "choices": choices}


def audience_of(machine: Machine, ref: Ref) -> Audience:
    """Who may know that a sheet or holding is there."""
    rules, row = machine.rules, machine.rows[ref]
    secrets = {is_secret(rules, rules.kinds[row[KIND]])}
    joined = zip(rules.roster.values(), machine.rows[0][FIRST_ROSTER:], strict=True)
    secrets |= {about.secret for (about, _), member in joined if member == ref}
    own = _audience("true" if "true" in secrets else "owner" if "owner" in secrets else "", row[HOLDER] or ref)
    return _both(own, audience_of(machine, row[HOLDER])) if row[HOLDER] else own


def public_name(machine: Machine, ref: Ref) -> str:
    kind = machine.rules.kinds[machine.rows[ref][KIND]]
    name = kind.fields.get("name")
    return kind.about.label if name and name.about.secret else spell(machine, ref, t.SHEET)


class _Frame(NamedTuple):
    """A rule in progress. `hidden` has every source that is secret in it, its parameters among them."""

    key: c.Key
    audience: Audience
    sheet: Ref | None
    hidden: Sources
    shows_dice: bool


class _Verdict(NamedTuple):
    kind: str
    depth: int
    audience: Audience
    words: str | None = None


_OUTSIDE = _Frame((), True, None, SECRET, True)


class _Listener:
    """Goes through the notes, keeping track of the rules that they happen in."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.rules, self.flow = machine, machine.rules, flow_of(machine.rules)
        self.frames = {0: _OUTSIDE}
        self.verdicts: list[_Verdict] = []
        self.unbroken: dict[int, int] = {}  # for each depth, the first verdict since it was last returned to
        for kind, depth, *details in machine.trace:
            if kind in ("call", "action", "trigger"):
                self.enter(kind, depth, *details)
            if kind in _NOTES and (kind != "time" or details[0]):
                self.verdicts.append(_Verdict(kind, depth, *self.judge(kind, depth, details)))
            self.unbroken[depth] = len(self.verdicts)

    def frame_at(self, depth: int) -> _Frame:
        return self.frames[max(known for known in self.frames if known <= depth)]

    def enter(self, kind: str, depth: int, subject: Any, *rest: Any) -> None:
        outer, key = self.frame_at(depth - 1), c.Key()
        sheet, audience = outer.sheet, outer.audience
        if kind == "call":
            about, key = subject[0], ("procedure", subject[0].id) if subject[1] == "procedure" else ()
        else:
            owner = self.rules.kinds[self.machine.rows[rest[0]][KIND]]
            sheet = self.machine.rows[rest[0]][HOLDER] or rest[0]
            audience = _both(audience, audience_of(self.machine, rest[0]))
            if kind == "action":
                about, key = self.rules.actions[subject].about, ("action", subject)
            else:
                keys = (self.rules.triggers[index].key for index in owner.triggers)
                about, key = subject, next((key for key in keys if self.flow.summary(key).heading == subject), ())
        calls = self.flow.summary(outer.key).calls
        is_heard = kind == "trigger" or (kind == "action" and self.rules.actions[subject].reacts)
        given = [NOTHING, *calls.get(("emit",), ())] if is_heard else calls.get(key, [])
        handed = {position for position, sources in enumerate(given) if sources & outer.hidden}
        shows_dice = outer.shows_dice and not handed and not self.flow.summary(key).kept & DICE
        # Dice thrown for a call that is not yet noted would pass for those of the last call at that depth.
        shows_dice = shows_dice and depth - 1 in self.frames and not any(map(self.flow.hides_defaults, calls))
        frame = _Frame(key, _both(audience, _audience(about.secret, sheet)), sheet, SECRET | handed, shows_dice)
        self.frames = {known: each for known, each in self.frames.items() if known < depth} | {depth: frame}
        if self.flow.hides_defaults(key):
            start = max((count for known, count in self.unbroken.items() if known < depth), default=0)
            thrown = (each._replace(audience=False) if each.kind == "throw" else each for each in self.verdicts[start:])
            self.verdicts[start:] = thrown

    def judge(self, kind: str, depth: int, details: list[Any]) -> tuple[Audience, str | None]:
        frame, machine = self.frame_at(depth), self.machine
        match kind, details:
            case ("throw", _) | ("say", [_, _]):  # a say with no place stands in for a throw that is to be made
                return depth in self.frames and depth > 0 and frame.shows_dice and frame.audience, None
            case "say", [text, secret, place]:
                speech = self.flow.speeches.get(place)
                words = speech and speech.masked(text, self.hidden_in(speech.key))
                audience = _both(frame.audience, _audience(secret, frame.sheet))
                return (audience, words.rstrip("\n")) if words else (False, None)
            case "action", [index, owner, *_]:
                sheet = public_name(machine, machine.rows[owner][HOLDER] or owner)
                return frame.audience, f"{sheet} uses {spell(machine, (owner, index), t.ACTION)}"
            case "grant" | "revoke", [holding, *_]:
                verb, holder = "gains" if kind == "grant" else "loses", machine.rows[holding][HOLDER]
                words = f"{public_name(machine, holder)} {verb} {spell(machine, holding, t.HOLDING)}"
                return _both(frame.audience, audience_of(machine, holding)), words
            case "time", _:
                return True, None
        return False, None

    def hidden_in(self, key: c.Key) -> Sources:
        return SECRET.union(*(frame.hidden for frame in self.frames.values() if frame.key == key))

    def speech_of(self, topic: About) -> Speech | None:
        """An action asks for its parameters before it is noted, so its code may not have been read yet."""
        for action in self.rules.actions:
            if topic.place in (action.about.place, *(param.about.place for param in action.params.values())):
                self.flow.summary(action.key)
                if action.about.secret == "true":
                    return None
        return self.flow.speeches.get(topic.place)

    def knows(self, item: Any, type: t.Type) -> Audience:
        machine, kind = self.machine, type.required.kind
        if item is None:
            return True
        if kind == "action":
            sheet = machine.rows[item[0]][HOLDER] or item[0]
            return _both(audience_of(machine, item[0]), _audience(self.rules.actions[item[1]].about.secret, sheet))
        if kind in ("sheet", "holding"):
            return public_name(machine, item) == spell(machine, item, type) and audience_of(machine, item)
        return item not in self.flow.secret_kinds if kind == "entry" else not self.flow.may_name_a_secret(type)


def _audience(secret: str, sheet: Ref | None) -> Audience:
    return secret in ("", "false") or (secret == "owner" and sheet) or False


def _both(one: Audience, other: Audience) -> Audience:
    return other if one is True else one if other is True or one == other else False
