"""Puts the notes of a run in words, as the lines of its trace.

Programs read a line's `text`, so its form never changes. What people read instead is kept beside it.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import merge
from itertools import takewhile
from operator import itemgetter
from typing import Any, Unpack

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.dice import throwing
from rulewright.dice.pool import Pool
from rulewright.engines.play.drawing import drawing
from rulewright.engines.play.lines import Details, Line, LineKind, row_result, throw_in_words, throw_result, throw_title
from rulewright.model import types as t
from rulewright.model.code import Gloss
from rulewright.model.layout import CLOCK, HOLDER, KIND, Ref
from rulewright.model.rules import About, Param, Routine, Rules, Secrecy
from rulewright.model.times import length_in_words
from rulewright.model.types import TypeKind
from rulewright.runtime.format import Labelled, as_text, duration, in_words, lasting, open_name, spell, stated
from rulewright.runtime.machine import Machine
from rulewright.runtime.modifiers import applied, part_at
from rulewright.runtime.uses import Action, limit_of
from rulewright.values.arithmetic import Number
from rulewright.values.keys import find_row
from rulewright.values.mappings import Pairs

Lines = Iterator[Line]
_LONGEST_VALUE = 300
_ROOM_FOR_ROWS = 1_000_000  # letters; a loop over a huge row must not fill the memory
_NO_RULE: Details = {}
_WORKINGS = {"let": "let {words} = {shown}", "set": "{words} is now {shown}", "return": "{words} gives {shown}"}
# People read these just as `spell` gives them.
_READ_AS_SPELLED = frozenset(
    (TypeKind.INT, TypeKind.NUMBER, TypeKind.TEXT, TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ENTRY, TypeKind.CELL)
)


def tell(machine: Machine) -> list[Line]:
    teller, lines = _Teller(machine), list[Line]()
    notes, most = machine.trace[: limits.TRACE_LINES], limits.TRACE_LINES + len(machine.workings)
    if machine.workings:
        notes = [note for _, note in merge(machine.workings, enumerate(notes), key=itemgetter(0))]
    for kind, depth, *details in notes:
        teller.depth = depth
        lines += getattr(teller, kind)(*details)
    if len(machine.trace) > limits.TRACE_LINES or len(lines) > most:
        cut = f"the trace stops here, at its limit of {limits.TRACE_LINES:,} lines"
        lines[most - 1 :] = [{"kind": "cut", "depth": 0, "text": cut}]
    return lines


class _Teller:
    """One method for each kind of note."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.depth, self.room = machine, 0, _ROOM_FOR_ROWS
        self.rules: dict[int, Details] = {}  # what each line says of the rule in progress at its depth
        self.answers: list[tuple[About, t.Type, Any]] = []  # since the last action
        self.workings = 0

    def line(self, kind: LineKind, text: str, **details: Unpack[Details]) -> Line:
        return {"kind": kind, "depth": self.depth, **self.rules.get(self.depth, _NO_RULE), "text": text, **details}

    def enter(self, rule: About, name: str) -> None:
        self.rules[self.depth] = {"rule": name, **_credits(rule)}

    def spell(self, value: Any, type: t.Type, quoting: bool = False, longest: int = _LONGEST_VALUE) -> str:
        self.machine.steps = limits.LENGTH.most
        try:
            text = spell(self.machine, value, type, quoting)
        except Fault:
            return "…"
        return _cut(text, longest)

    def words(self, value: Any, type: t.Type, spelled: str, longest: int = _LONGEST_VALUE) -> str:
        """For people, of a value that is already `spelled`."""
        kind = type.required.kind
        if kind in _READ_AS_SPELLED:
            return spelled
        if kind is TypeKind.BOOL:
            return as_text(value)
        self.machine.steps = limits.LENGTH.most
        try:
            return _cut(in_words(self.machine, value, type), longest)
        except Fault:
            return "…"

    def figure(self, value: Any, type: t.Type) -> Any:
        return value if type.required in (t.INT, t.BOOL) or value is None else self.spell(value, type)

    def figures(self, field: About, type: t.Type, old: Any, new: Any) -> Details:
        return {"field": field.id, "from": self.figure(old, type), "to": self.figure(new, type)}

    def owner(self, ref: Ref) -> str:
        holder = self.machine.rows[ref][HOLDER]
        return (f"{self.spell(holder, t.SHEET)}'s " if holder else "") + self.spell(ref, t.SHEET)

    def entry(self, ref: Ref) -> Details:
        kind = self.machine.rules.kinds[self.machine.rows[ref][KIND]]
        return {"entry": ".".join(kind.type.path), **_credits(kind.about), **_unless_shown(kind.about)}

    def arguments(self, params: tuple[Param, ...], values: tuple[Any, ...]) -> str:
        pairs = zip(params, values, strict=False)
        return ", ".join(f"{param.about.id}={self.spell(value, param.type, True)}" for param, value in pairs)

    def call(self, called: tuple[About, str, tuple[Param, ...]], *values: Any) -> Lines:
        rule, what, params = called
        self.enter(rule, rule.label)
        if what == "default":
            yield self.line("call", f"{rule.id} (default)")
        elif what != "lookup":
            yield self.line("call", f"{rule.id}({self.arguments(params, values)})")

    def working(self, gloss: Gloss, value: Any, case: int = -1) -> Lines:
        self.workings += 1
        words = " ".join(gloss.words.split())
        shown = as_text(value) if gloss.type == t.BOOL else self.spell(value, gloss.type, True)
        if value is not None and gloss.type.required.kind is TypeKind.RECORD:
            shown = f"({shown})"
        if gloss.step == "match":
            shown += " fits no case" if case < 0 else f" is case {gloss.cases[case]}"
        text = _WORKINGS.get(gloss.step, "{step} {words}: {shown}").format(step=gloss.step, words=words, shown=shown)
        if self.workings > limits.TRACE_LINES:
            text = f"the working stops here, at its limit of {limits.TRACE_LINES:,} lines"
        yield self.line("working", text)

    def action(self, index: int, owner: Ref, *values: Any) -> Lines:
        routine, sheet = self.machine.rules.actions[index], self.machine.rows[owner][HOLDER] or owner
        name = self.spell((owner, index), t.ACTION)
        self.enter(routine.about, name)
        who, words = self.spell(sheet, t.SHEET), self.words((owner, index), t.ACTION, name)
        text, told = f"{who} uses {name}", f"{who} uses {words}"
        if values and routine.params:
            spelled, worded = self.given(routine, values)
            text, told = f"{text} ({spelled})", f"{told} ({worded})" if worded else told
        line = self.line("action", text, **_unless_shown(routine.about))
        if words != name:
            line["action"] = words
        if self.answers and (repeats := self.repeats(routine, owner, sheet, values)):
            line["repeats"] = repeats
        yield _told(line, told)

    def given(self, routine: Routine, values: tuple[Any, ...]) -> tuple[str, str]:
        """An action's arguments, for programs and for people."""
        spelled, worded = [], []
        for param, value in zip(routine.params.values(), values, strict=False):
            text = self.spell(value, param.type, True)
            spelled.append(f"{param.about.id}={text}")
            is_text = param.type.required.kind is TypeKind.TEXT
            words = self.spell(value, param.type) if is_text else self.words(value, param.type, text)
            worded.append((param.about.label, None if value in (None, ()) else words))
        parts = list(stated(worded))
        return ", ".join(spelled), as_text(Labelled(parts)) if parts else ""

    def repeats(self, routine: Routine, owner: Ref, sheet: Ref, values: tuple[Any, ...]) -> int:
        """How many of the latest answers chose this action, its user, or what it is given."""
        said = [(t.ACTION, (owner, routine.index)), (t.SHEET, sheet), (t.HOLDING, owner)]
        said.append((t.ENTRY, self.machine.rows[owner][KIND]))
        asked = [param.about.place for param in routine.params.values()]
        for param, value in zip(routine.params.values(), values, strict=False):
            type = param.type.required
            if value not in (None, "", ()):
                said.append((type, value))
                said += [(type.inner, item) for item in value] if type.kind is TypeKind.LIST else []

        def is_said(answer: tuple[About, t.Type, Any]) -> bool:
            topic, type, value = answer
            if type.required == t.BOOL:
                return topic.place in asked or (value and topic.place == routine.about.place)
            return any(value == other and t.join(type, its_type) for its_type, other in said)

        answers, self.answers = self.answers, []
        return len(list(takewhile(is_said, reversed(answers))))

    def trigger(self, rule: About, owner: Ref) -> Lines:
        self.enter(rule, rule.name or _cut(open_name(self.machine, owner), _LONGEST_VALUE))
        yield self.line("trigger", f"{self.owner(owner)} is triggered: {rule.id}", entry=self.entry(owner)["entry"])

    def throw(self, pool: Pool, value: Any, detail: throwing.Detail) -> Lines:
        dice, name = throwing.shown(detail), throwing.spelled(pool)
        if pool.die.symbols:
            counts = dict(zip(pool.die.symbols.names, value, strict=True))
            yield self.line("throw", f"{name}: {throw_in_words(dice, counts)}", throw=name, dice=dice, value=counts)
            return
        total = list(value) if isinstance(value, tuple) else value
        line = self.line("throw", f"{name}: {throw_result(dice, total)}", throw=name, dice=dice, value=total)
        if pool.name:
            line["name"] = pool.name
        if isinstance(total, list):
            _told(line, f"{throw_title(name, pool.name)}: {throw_in_words(dice, total)}")
        yield line

    def row(self, word: str, row: int, key: Any, value: Any) -> Lines:
        table = self.machine.rules.tables[word]
        written, longest = table.rows[row][0], max(_LONGEST_VALUE, self.room)
        gives = table.gives
        if table.across and isinstance(key, tuple):
            heading = table.across.headings[find_row(table.across.keys, key[1])]
            both = f"{key[0]}, {key[1]}"
            key = None if both == f"{written}, {heading}" else both
            gives, written = gives.inner, f"{written}, column {heading}"
        whole = self.spell(value, gives, longest=longest)
        shown, told = _cut(whole, _LONGEST_VALUE), self.words(value, gives, whole, longest)
        self.room -= len(told)
        details: Details = {"table": word, "row": written, "value": shown, **_unless_shown(table.about)}
        if key is not None and str(key) != written:
            details["key"] = str(key)
        if told != shown:
            details["words"] = told
        yield self.line("row", f"{table.about.label}: {row_result(written, shown, details.get('key'))}", **details)

    def say(self, text: str, secret: Secrecy, place: object = None) -> Lines:
        line = self.line("say", text.rstrip("\n"))
        if place is None:  # no step of the ruleset said it
            line["of_dice"] = True
        if secret not in (Secrecy.OPEN, Secrecy.ALOUD):
            line["secret"] = secret.value
        yield line

    def answer(self, topic: tuple[About, t.Type], text: str, by: Ref | None, value: Any) -> Lines:
        shown = as_text(value) if topic[1] == t.BOOL else self.spell(value, topic[1])
        whom = "referee" if by is None else self.spell(by, t.SHEET)
        self.answers.append((*topic, value))
        line = self.line("answer", f"{text} {shown}", question=text, answer=shown, by=whom)
        yield _told(line, f"{text} {self.words(value, topic[1], shown)}")

    def change(self, field: tuple[About, t.Type], owner: Ref, old: Any, new: Any) -> Lines:
        about, type = field
        whose, before, after = self.owner(owner), self.spell(old, type, True), self.spell(new, type, True)
        details: Details = {"sheet": whose, **self.figures(about, type, old, new)}
        if type.required not in (t.INT, t.BOOL):
            if type.required.key and old is not None and new is not None:
                old, new = _what_differs(old, new, type.required)
            sides = [self.words(old, type, before), self.words(new, type, after)]
            if sides != [details["from"], details["to"]]:
                details["sides"] = sides
        line = self.line("change", f"{whose}: {about.id} from {before} to {after}", **details)
        if about.secret:
            line["secret"] = about.secret.value
        yield line

    def modifiers(self, field: tuple[About, t.Type], owner: Ref, value: Any, changes: Any, order: Any) -> Lines:
        about, type = field
        for (operation, amount, _, _, holding, at), after in applied(value, changes, order):
            what, part = about.id, type
            if at:
                what, part = f"{what}[{self.spell(at[0], type.required.keys, True)}]", type.required.inner
            by = f"{operation} {self.spell(amount, t.NUMBER if operation == 'times' else part)}"
            old, new = (self.spell(part_at(side, at), part) for side in (value, after))
            text = f"{self.owner(owner)}: {what} {old} counts as {new}"
            details: Details = {**self.figures(about, type, value, after), **self.entry(holding)}
            yield self.line("modifier", f"{text}, by {self.spell(holding, t.HOLDING)} ({by})", **details)
            value = after

    def new(self, sheet: Ref) -> Lines:
        kind = self.machine.rules.kinds[self.machine.rows[sheet][KIND]]
        if kind.about.id != "world":
            yield self.line("new", f"new {kind.about.label}: {self.spell(sheet, t.SHEET)}")

    def grant(self, holding: Ref, timer: tuple[str, Number, Ref | None] | None, again: bool, name: str) -> Lines:
        holder, rules = self.spell(self.machine.rows[holding][HOLDER], t.SHEET), self.machine.rules
        text = told = f"{holder} {'renews' if again else 'gains'} {_cut(name, _LONGEST_VALUE)}"
        if timer:
            measure, length, whose = timer
            how_long = lasting(rules, measure, length, self.spell(whose, t.SHEET) if whose else "")
            words = f"for {length_in_words(rules.units, length)}" if measure == CLOCK else how_long
            text, told = f"{text} {how_long}", f"{text} {words}"
        yield _told(self.line("grant", text, **self.entry(holding)), told)

    def revoke(self, holding: Ref) -> Lines:
        holder = self.spell(self.machine.rows[holding][HOLDER], t.SHEET)
        yield self.line("revoke", f"{holder} loses {self.spell(holding, t.HOLDING)}", **self.entry(holding))

    def spend(self, action: Action, amount: Number, refunded: bool) -> Lines:
        index = limit_of(self.machine, action)
        if index >= 0:
            limit = self.machine.rules.limits[index]
            shown = self.spell(amount, t.DURATION if limit.timed else t.INT)
            words = self.words(amount, t.DURATION, shown) if limit.timed else shown
            name, rest = self.spell(action, t.ACTION), f"{'refunded' if refunded else 'spent'}, of {limit.text}"
            line = self.line("spend", f"{name}: {shown} {rest}")
            yield _told(line, f"{self.words(action, t.ACTION, name)}: {words} {rest}")

    def emit(self, event: tuple[str, ...], values: tuple[Any, ...]) -> Lines:
        fields = tuple(self.machine.rules.records[event].fields.values())
        yield self.line("emit", f"event {event[1]}({self.arguments(fields, values)})")

    def boundary(self, word: str, period: str, sheet: Ref | None) -> Lines:
        whose = f" for {self.spell(sheet, t.SHEET)}" if sheet else ""
        yield self.line("period", f"{period.replace('_', ' ')} {word}s{whose}")

    def time(self, length: Number) -> Lines:
        if length:
            yield time_passing(self.machine.rules, length, self.line("time", ""))

    def map(self, shape: str, name: str, marks: list[str]) -> Lines:
        drawn = self.machine.rules.maps[name]
        width = len(drawn.rows[0])
        rows = [marks[start : start + width] for start in range(0, len(marks), width)]
        yield self.line("map", drawing(drawn, rows, shape == "hex"), map=name, rows=rows)


def time_passing(rules: Rules, length: Number, line: Line) -> Line:
    """The `line` of time, made to say that so much has passed."""
    opening, length = ("time goes on by ", length) if length > 0 else ("time goes back by ", -length)
    line = line.copy()
    line["text"] = opening + duration(rules, length)
    line.pop("told", None)
    return _told(line, opening + length_in_words(rules.units, length))


def _what_differs(old: Pairs, new: Pairs, type: t.Type) -> tuple[Pairs, Pairs]:
    """Only the keys whose values changed, where that tells it all. A number that is missing counts as 0."""
    before, after = dict(old), dict(new)
    if before.keys() != after.keys() and not t.is_numeric(type.inner):
        return old, new
    keys = [key for key in before | after if before.get(key, 0) != after.get(key, 0)]
    was, now = (tuple((key, side.get(key, 0)) for key in keys) for side in (before, after))
    return (was, now) if keys else (old, new)


def _told(line: Line, words: str) -> Line:
    if words != line["text"]:
        line["told"] = words
    return line


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def _credits(about: About) -> Details:
    credits: Details = {}
    if about.source:
        credits["source"] = about.source
    if about.origin:
        credits["origin"] = about.origin
    if about.secret:
        credits["secret"] = about.secret.value
    return credits


def _unless_shown(about: About) -> Details:
    return {} if about.shown else {"shown": False}
