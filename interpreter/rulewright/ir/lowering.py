"""Gives the IR of any function by its key: the ruleset's own, or machinery written on demand."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Mapping
from typing import Any

from rulewright.ir import actions, chance, clock, events, fields, holdings
from rulewright.ir.flatten import Context, flatten
from rulewright.ir.workshop import Reach, Workshop
from rulewright.model import code as c
from rulewright.model.rules import Rules

START: c.Key = ("start",)

_MACHINERY: dict[str, Callable[..., c.Function]] = {
    "start": fields.start,
    "present": fields.present,
    "new": fields.new,
    "read": fields.read,
    "base": fields.base,
    "write": fields.write,
    "bounded": fields.bounded,
    "read by": lambda _, *tags: fields.picked("read", tags),
    "base by": lambda _, *tags: fields.picked("base", tags),
    "write by": lambda _, *tags: fields.picked("write", tags),
    "bounded by": lambda _, *tags: fields.picked("bounded", tags),
    "modifiers": fields.modifiers,
    "column": fields.column,
    "search": fields.search,
    "grant": holdings.grant,
    "start with": lambda shop, index, given: holdings.grant(shop, index, given, announced=False),
    "barred": holdings.barred,
    "revoke": holdings.revoke,
    "revoke all": holdings.revoke_all,
    "action value": actions.value,
    "act": actions.act,
    "usable": actions.usable,
    "unavailable": actions.unavailable,
    "available": actions.available,
    "insist": actions.insist,
    "begin": actions.begin,
    "left": actions.left,
    "spend": actions.spend,
    "refund": actions.refund,
    "offered": actions.offered,
    "worth": actions.worth,
    "worthiest": actions.worthiest,
    "use": actions.use,
    "emit": events.emit,
    "boundary": clock.boundary,
    "wait": clock.wait,
    "rewind": clock.rewind,
    "roll": chance.roll,
    "pick": chance.pick,
    "draw": chance.draw,
}


class Lowering:
    """Play is traced and attended, and anything may exist in it. With a `reach`, it is none of these."""

    def __init__(
        self,
        rules: Rules,
        options: Mapping[str, Any],
        own: Mapping[c.Key, c.Function] | None = None,
        reach: Reach | None = None,
        covering: bool = False,
    ) -> None:
        self.functions = ChainMap(dict(own or {}), rules.functions)
        self.shop = Workshop(rules, lambda: [key for key in self.functions if key[0] == "dice"], reach)
        settings = {f"option {name}": options.get(name, option.default) for name, option in rules.options.items()}
        playing = reach is None
        self.context = Context(settings | {"attended": playing}, playing, covering, self._expansion, self.shop.exists)
        self._written: dict[c.Key, tuple[c.Function, bool]] = {}

    def lowered(self, key: c.Key) -> c.Function:
        quiet = key[0] == "quiet"
        key = key[1] if quiet else key
        if key in self.functions:
            return self.lower(self.functions[key], quiet)
        return flatten(self._machinery(key), self.context, quiet, is_machinery=True)

    def lower(self, function: c.Function, quiet: bool = False) -> c.Function:
        return flatten(function, self.context, quiet or function.quiet, is_machinery=False)

    def add(self, functions: Mapping[c.Key, c.Function]) -> None:
        """More of a question's own functions. `roll` chooses among the dice values, so it is written again."""
        self.functions.update(functions)
        self._written.pop(("roll",), None)

    def forget_machinery(self) -> None:
        """For when the reach has grown."""
        self._written = {key: written for key, written in self._written.items() if not written[1]}

    def _machinery(self, key: c.Key) -> c.Function:
        shop = self.shop
        if key not in self._written:
            consulted, shop.consulted = shop.consulted, False
            self._written[key] = _MACHINERY[key[0]](shop, *key[1:]), shop.consulted
            shop.consulted = consulted
        function, consulted = self._written[key]
        shop.consulted |= consulted
        return function

    def _expansion(self, key: c.Key) -> c.Function | None:
        if key[0] not in ("read", "base", "bounded", "column"):
            return None
        function = self._machinery(key)
        return function if len(function.body) == 1 and isinstance(function.body[0], c.Return) else None
