"""Follows secrets through a ruleset's code, to learn which of the words that it speaks are made from one.

A value's `Sources` are what it is computed from: secrets, dice, and its function's parameters by position. What a rule
chooses to *do* because of a secret is the game itself, and is not followed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import About, Field, Kind, Rules
from rulewright.problems import Place

Sources = frozenset[str | int]
NOTHING: Sources = frozenset()
# A stored secret; a secret rule, or a value that it works out; such a value that its owner may see; a throw.
STORED, RULE, OWNERS, DICE = (NOTHING | {word} for word in ("stored", "rule", "owners", "dice"))
SECRET = STORED | RULE | OWNERS
MASK = "?"
_POINTERS = ("sheet", "holding", "action")
_LONGEST_MASKED = 600


class Speech(NamedTuple):
    """Words that a rule may speak. `pieces` are a template's, and `values` has the sources of each gap in it."""

    key: c.Key
    pieces: tuple[str | t.Type, ...]
    values: tuple[Sources, ...]
    offered: Sources = NOTHING
    default: Sources = NOTHING
    place: Place | None = None

    def masked(self, text: str, hidden: Sources) -> str | None:
        """None unless there is just one way in which the text fits the template."""
        if not any(sources & hidden for sources in self.values):
            return text
        shortest, longest = (self.fitted(text, gap) for gap in ("(.*?)", "(.*)"))
        if not (shortest and longest and shortest.groups() == longest.groups()):
            return None
        gaps = iter(MASK if of & hidden else words for of, words in zip(self.values, shortest.groups(), strict=True))
        return "".join(piece if isinstance(piece, str) else next(gaps) for piece in self.pieces)

    def fitted(self, text: str, gap: str = "(.*?)") -> re.Match[str] | None:
        pattern = "".join(re.escape(piece) if isinstance(piece, str) else gap for piece in self.pieces)
        return re.fullmatch(pattern, text, re.DOTALL) if len(text) <= _LONGEST_MASKED else None


class Summary:
    """Of one function. `kept` is what it makes secrets of, and `calls` has what it hands each function."""

    def __init__(self) -> None:
        self.gives = self.kept = NOTHING
        self.consults_secret_rule = self.throws_defaults = False
        self.calls: dict[c.Key, list[Sources]] = {}
        self.heading: About | None = None  # a trigger's


def is_secret(rules: Rules, kind: Kind) -> str:
    """An entry is as secret as its catalog, and a sheet as the kinds that it extends."""
    path = kind.type.path
    above = [rules.sheets[word] for word in path] if kind.type.kind == "sheet" else [rules.catalogs[path[0]]]
    secrets = {each.about.secret for each in (kind, *above)}
    return "true" if "true" in secrets else "owner" if "owner" in secrets else ""


class Flow:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.speeches: dict[Place, Speech] = {}
        self.refusals: list[Speech] = []
        self.without_default: set[Place | None] = set()  # questions, by their speeches' places
        self._summaries: dict[c.Key, Summary] = {}
        self._fields: dict[tuple[int, Field], Sources] = {}
        self.secret_kinds = {kind.index for kind in rules.kinds if is_secret(rules, kind)}
        self.secret_rules = {routine.key for routine in rules.procedures.values() if routine.about.secret}
        self.secret_rules |= {action.key for action in rules.actions if action.about.secret}
        tables = [word for word, table in rules.tables.items() if table.about.secret]
        self.secret_rules |= {(way, word) for word in tables for way in ("table", "rolled", "row")}

    def summary(self, key: c.Key) -> Summary:
        if key not in self._summaries:
            self._summaries[key] = unfinished = Summary()
            unfinished.gives = STORED  # to be safe, where functions call one another
            if key in self.rules.functions:
                self._summaries[key] = _Reader(self, key).read(self.rules.functions[key])
        return self._summaries[key]

    def hides_defaults(self, key: c.Key) -> bool:
        """Whether a procedure throws secret dice for its parameters, which happens before its call is noted."""
        summary = self.summary(key)
        return summary.throws_defaults and (key in self.secret_rules or bool(summary.kept & DICE))

    def field(self, kind: Kind, field: Field) -> Sources:
        """The secrets in a field's total."""
        if (kind.index, field) not in self._fields:
            found = NOTHING
            if secret := field.about.secret:
                found = STORED if field.role == "stored" else OWNERS if secret == "owner" else RULE
            self._fields[kind.index, field] = found
            formulas = (field.formula if field.role == "derived" else None, field.low, field.high)
            found |= _Reader(self, ()).of(*filter(None, formulas))
            for entry in self.rules.kinds:
                for modifier in (each for each in entry.modifiers if field.tag in each.targets):
                    found |= STORED if entry.index in self.secret_kinds else self.summary(modifier.key).gives
            self._fields[kind.index, field] = found & SECRET
        return self._fields[kind.index, field]

    def may_name_a_secret(self, type: t.Type) -> bool:
        """Whether a value of this type may be, when put in words, the name of something secret."""
        rules = self.rules
        while type.kind in ("list", "optional"):
            type = type.inner
        if type.kind == "record":
            record = rules.records[type.path]
            return any(part.about.secret or self.may_name_a_secret(part.type) for part in record.fields.values())
        if type.kind == "action":
            return any(key[0] == "action" for key in self.secret_rules)
        family = rules.family(type) if type.kind in ("sheet", "holding", "entry") else ()
        names = (rules.kinds[index].fields.get("name") for index in family)
        return not self.secret_kinds.isdisjoint(family) or any(name and name.about.secret for name in names)


flow_of = lru_cache(maxsize=8)(Flow)


class _Reader:
    """Goes over one function until its names gain no more sources."""

    def __init__(self, flow: Flow, key: c.Key) -> None:
        self.flow, self.rules, self.key, self.found = flow, flow.rules, key, Summary()
        self.names: dict[str, Sources] = {}
        self.tests = NOTHING
        self.refusals: list[Speech] = []

    def read(self, function: c.Function) -> Summary:
        self.names = {name: NOTHING | {position} for position, name in enumerate(function.params)}
        before = None
        while before != (self.names, self.found.gives, self.found.kept):
            before, self.refusals = (dict(self.names), self.found.gives, self.found.kept), []
            self.steps(function.body)
            if not self.rules.effects.get(self.key):  # all that its branches do is to pick what it gives
                self.found.gives |= self.tests
        self.flow.refusals += self.refusals
        return self.found

    def steps(self, block: c.Block) -> None:
        for step in block:
            match step:
                case c.Assign(name, value):
                    self.bind(name, self.of(value))
                case c.If(test, then, otherwise):
                    self.tests |= self.of(test)
                    self.steps((*then, *otherwise))
                case c.For(name, items, body):
                    self.bind(name, self.of(items))
                    self.steps(body)
                case c.Loop(body) | c.Attempt(body):
                    self.steps(body)
                case c.Return(value):
                    self.found.gives |= self.of(value)

    def bind(self, name: str, sources: Sources) -> None:
        self.names[name] = self.names.get(name, NOTHING) | sources

    def of(self, *values: c.Expr) -> Sources:
        sources = NOTHING.union(*map(self.value, values))
        self.found.consults_secret_rule |= bool(sources & RULE)
        return sources

    def value(self, value: c.Expr) -> Sources:
        match value:
            case c.Const(int(index), t.Type("entry")) if index in self.flow.secret_kinds:
                return STORED
            case c.Setting(name) if option := self.rules.options.get(name.removeprefix("option ")):
                return RULE if option.about.secret else NOTHING
            case c.Local(name):
                return self.names.get(name, NOTHING)
            case c.Choose(test, then, otherwise):
                tested = self.of(test)
                return self.of(then, otherwise) | (NOTHING if _points(value.type) else tested)
            case c.Compute(body, result):
                outer, self.tests = self.tests, NOTHING
                self.steps(body)
                inner, self.tests = self.tests, outer | self.tests
                return self.of(result) | (NOTHING if _points(value.type) else inner)
            case c.Op(name, args, _, place):
                return self.operation(name, args, place)
            case c.Call(key, args) | c.Closure(key, args):
                return self.call(key, args, value.type)
        return NOTHING

    def operation(self, name: str, args: Sequence[c.Expr], place: Place | None) -> Sources:
        match name, args:
            case "note_say", (words, _, c.Const(where)):
                self.flow.speeches[where] = self.speech(words)
            case "note_call", (_, *params):
                self.found.throws_defaults = bool(self.of(*params) & DICE)
            case "note_trigger", (c.Const(about), _):
                self.found.heading = about
            case "refuse", (words,):
                self.refusals.append(self.speech(words))
            case "ask", (c.Const((topic, type)), words, offered, _, default):
                speech = self.speech(words)._replace(offered=self.of(offered), default=self.of(default), place=place)
                self.flow.speeches[topic.place] = speech
                return (
                    speech.offered
                    | (NOTHING if _points(type) else speech.default)
                    | (RULE if topic.secret else NOTHING)
                )
            case "unanswered", _:
                self.flow.without_default.add(place)
            case "compose", _:
                return NOTHING.union(*self.speech(c.Op(name, tuple(args))).values)
            case "throw", _:
                size = self.of(*args)
                self.found.kept |= DICE if size & SECRET else NOTHING
                return size | DICE
        return self.of(*args)

    def speech(self, words: c.Expr) -> Speech:
        match words:
            case c.Const(str(text)):
                return Speech(self.key, (text,), ())
            case c.Op("compose", (c.Const(pieces), *values)):
                types = [piece for piece in pieces if not isinstance(piece, str)]
                named = (STORED if self.flow.may_name_a_secret(type) else NOTHING for type in types)
                return Speech(self.key, pieces, tuple(self.of(v) | n for v, n in zip(values, named, strict=True)))
        return Speech(self.key, (t.TEXT,), (self.of(words),))

    def call(self, key: c.Key, args: Sequence[c.Expr], gives: t.Type) -> Sources:
        given, kinds = [self.of(arg) for arg in args], self.rules.kinds
        everything, way = NOTHING.union(*given), key[0].removesuffix(" by")
        if way in ("read", "base", "column"):
            fields = self.fields(args[0], key[1:])
            if _points(gives):
                return everything | (STORED if any(field.about.secret for _, field in fields) else NOTHING)
            return everything.union(*(self.flow.field(kind, field) for kind, field in fields))
        if way == "write":
            # A secret that is only adjusted, as by a blow, does not make the blow a secret.
            if any(field.about.secret for _, field in self.fields(args[0], key[1:])) and not given[-1] & SECRET:
                self.found.kept |= given[-1]
            return NOTHING
        if way in ("new", "grant", "start with"):
            for word, sources in zip(reversed(key[2]), reversed(given), strict=False):
                if kinds[key[1]].fields[word].about.secret or key[1] in self.flow.secret_kinds:
                    self.found.kept |= sources
            return NOTHING
        if way == "act":
            owners = (kinds[index].actions for index in self.rules.family(key[1]))
            return NOTHING.union(*(self.enter(("action", own[key[2]]), given) for own in owners if key[2] in own))
        if way == "emit":
            self.handing(("emit",), given)
        if key not in self.rules.functions:
            thrown = way in ("roll", "pick", "draw")
            self.found.kept |= DICE if thrown and everything & SECRET else NOTHING
            is_rated = way in ("worthiest", "worth")
            worths = (self.flow.summary(("worth", i)).gives for i in range(len(self.rules.actions) * is_rated))
            return everything.union(DICE if thrown else NOTHING, *(worth & SECRET for worth in worths))
        result = self.enter(key, given) | (NOTHING if way == "procedure" else everything)
        return NOTHING if _points(gives) else result

    def enter(self, key: c.Key, given: list[Sources]) -> Sources:
        summary = self.found if key == self.key else self.flow.summary(key)
        self.handing(key, given)
        self.found.consults_secret_rule |= summary.consults_secret_rule or key in self.flow.secret_rules
        self.found.kept |= passed(summary.kept - DICE, given)
        return passed(summary.gives, given) | (RULE if key in self.flow.secret_rules else NOTHING)

    def handing(self, key: c.Key, given: list[Sources]) -> None:
        earlier = self.found.calls.get(key, given)
        self.found.calls[key] = [one | other for one, other in zip(earlier, given, strict=False)]

    def fields(self, owner: c.Expr, tags: Iterable[Any]) -> list[tuple[Kind, Field]]:
        """Only the kinds that the owner can be, since one may keep secret what another does not."""
        kinds, type = self.rules.kinds, owner.type.required
        narrowed = self.rules.family(type) if type.kind in ("sheet", "holding", "entry") else None
        found = [(kinds[index], word) for home, word in tags for index in narrowed or kinds[home].family]
        return [(kind, kind.fields[word]) for kind, word in found if word in kind.fields]


def passed(sources: Sources, given: Sequence[Sources]) -> Sources:
    """With each parameter replaced by what was given for it."""
    each = (NOTHING | {s} if isinstance(s, str) else given[s] if s < len(given) else NOTHING for s in sources)
    return NOTHING.union(*each)


def _points(type: t.Type) -> bool:
    """Which sheet is meant is no secret merely because a secret had a say in it."""
    return _points(type.inner) if type.kind in ("list", "optional") else type.kind in _POINTERS
