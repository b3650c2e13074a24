"""The rules compiled with marks: which functions are secret, which keep a frame, and what each gives away."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from rulewright.campaign.secrecy import marks
from rulewright.campaign.secrecy.audiences import secrets_of
from rulewright.campaign.secrecy.marking import Plan, hook, mark_of, with_marks
from rulewright.campaign.secrecy.witness import Witness
from rulewright.check.checker import REFUSES
from rulewright.codegen.linker import LazyProgram
from rulewright.ir.lowering import Lowering
from rulewright.model import code as c
from rulewright.model.rules import About, Rules
from rulewright.play.game import Game

_READING = frozenset(
    (
        *("read", "base", "read by", "base by", "column", "search", "modifiers", "barred", "action value", "usable"),
        *("unavailable", "available", "left", "offered", "worth", "worthiest", "quiet"),
    )
)
_BY_CHANCE = ("table", "roll", "pick", "draw")  # what they are given decides which dice they throw
_BRANCHES = ("args", "test", "then", "otherwise", "body", "value", "items")


class MarkedGame(Game):
    """Its functions run on a `Witness`, and are called through `call`."""

    def __init__(self, rules: Rules, options: Mapping[str, Any]) -> None:
        super().__init__(rules, options)
        self.secrets, self.lowering = secrets_of(rules), _Exposing(rules, options)
        self.program = LazyProgram(self._marked)
        for name in ("derived", "tested", "picked", "packed", "part", "with_part", "summed", "bounded"):
            self.program.provide(("hook", name), partial(_without_machine, getattr(marks, name)))
        for name, method in vars(Witness).items():
            if callable(method):
                self.program.provide(("hook", name), method)

    def loose(self, function: c.Function) -> Any:
        return self.program.loose(with_marks(self.lowering.lower(function), Plan(), self._only_reads))

    def _marked(self, key: c.Key) -> c.Function:
        function = self.lowering.lowered(key)
        return with_marks(function, self._plan(key[1] if key[0] == "quiet" else key, function), self._only_reads)

    def _only_reads(self, key: c.Key) -> bool:
        is_own = key in self.rules.functions and key[0] not in ("action", "trigger")
        return self.rules.effects.get(key, frozenset()) <= {REFUSES} if is_own else key[0] in _READING

    def _plan(self, key: c.Key, function: c.Function) -> Plan:
        rules, params = self.rules, function.params[1:]
        owner = c.Local(params[0]) if params else c.NULL

        def marking(name: str, *more: c.Expr) -> Plan:
            return Plan(leaving=lambda value, mark: hook(name, value, mark, *more))

        def framed(secret: str, owner: c.Expr = c.NULL, gives_a_secret: bool = False) -> Plan:
            steering = hook("tested", *map(mark_of, params)) if key[0] in _BY_CHANCE else c.NULL
            entering = c.Assign("", hook("enter", c.Const(key), c.Const(secret), owner, steering))
            return marking("leave", c.Const(gives_a_secret))._replace(entering=[entering])

        match key:
            case "base", tag if self.secrets.may_cover(tag):
                return marking("field", owner, c.Const(tag[1]))
            case "column", tag if self.secrets.may_cover(tag):
                return marking("column", owner, c.Const(tag[1]))
            case "modifiers", tag if secret := self.secrets.on_modifiers(tag):
                return marking("modified", owner, c.Const(secret))
            case "procedure" | "action", name:
                routine = rules.procedures[name] if key[0] == "procedure" else rules.actions[name]
                names = () if routine.reacts else reversed(params)
                pairs = zip(names, reversed(routine.params.values()), strict=False)
                plan = framed(routine.about.secret, owner if key[0] == "action" else c.NULL, not routine.reacts)
                return plan._replace(secret_params={name: p.about.secret for name, p in pairs if p.about.secret})
            case "trigger", _:
                return framed(_heading(rules.functions[key]).secret, owner)
            case "default", int(), _:
                return framed("", owner)
            case "roster" | "roster copy", word:
                return framed(rules.roster[word][0].secret)
            case "table" | "rolled" | "row", word:
                return framed(rules.tables[word].about.secret, gives_a_secret=True)._replace(only_picks=True)
        return framed("")._replace(only_picks=True) if key[0] in _BY_CHANCE else Plan()


def call(function: Callable[..., Any], machine: Witness, *args: Any) -> tuple[Any, marks.Marked]:
    """Gives the result and its mark."""
    value, mark = function(machine, 0, *args, *[None] * len(args))
    return value, mark


class _Exposing(Lowering):
    """Keeps the reading of each secret from being folded away, so that it can be marked."""

    def __init__(self, rules: Rules, options: Mapping[str, Any]) -> None:
        super().__init__(rules, options)
        self.rules, self.secrets = rules, secrets_of(rules)
        expansion = self.context.expansion
        self.context = self.context._replace(expansion=lambda key: None if self._is_covered(key) else expansion(key))

    def lower(self, function: c.Function, quiet: bool = False) -> c.Function:
        return super().lower(self._exposed(function), quiet)

    def _is_covered(self, key: c.Key) -> bool:
        return key[0] in ("base", "column") and self.secrets.may_cover(key[1])

    def _exposed(self, node: Any) -> Any:
        rules, secret = self.rules, ""
        if type(node) in (list, tuple):
            return tuple(map(self._exposed, node))
        if isinstance(node, c.Const):
            is_secret = node.type.kind == "entry" and node.value in self.secrets.kinds
            return c.Op("secret", (node, c.Const(node.type)), node.type) if is_secret else node
        node = node._replace(**{f: self._exposed(getattr(node, f)) for f in node._fields if f in _BRANCHES})
        match node:
            case c.Setting(name) if option := rules.options.get(name.removeprefix("option ")):
                secret = option.about.secret
            case c.Op("part", (whole, c.Const(position))) if record := rules.records.get(whole.type.required.path):
                secret = list(record.fields.values())[position].about.secret if whole.type.kind == "record" else ""
            case c.Op("len", (items,)) if marks.points(items.type) and (self.secrets.kinds or self.secrets.roster):
                return node._replace(args=(c.Op("secret", (items, c.Const(items.type)), items.type),))
        return c.Op("secret", (node, c.Const(secret)), node.type) if secret else node


def _heading(trigger: c.Function) -> About:
    notes = (node for node in c.walk(*trigger.body) if isinstance(node, c.Op) and node.name == "note_trigger")
    about: About = c.value_of(next(notes).args[0])
    return about


def _without_machine(function: Callable[..., Any], _: Witness, *args: Any) -> Any:
    return function(*args)
