"""Gives the IR of any function by its key: the ruleset's own, or a built-in written on demand."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Mapping
from typing import Any

from rulewright.ir.builtins import actions, chance, clock, events, fields, holdings
from rulewright.ir.builtins.context import LoweringContext, Reach
from rulewright.ir.passes.flatten import Target, flatten
from rulewright.ir.pipeline import Pass, passed_one
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model.rules import MAIN, Rules

START: fn.Key = fn.Start()

# Each writer takes the fields of its key.
_BUILT_INS: dict[type[fn.BuiltIn], Callable[..., c.Function]] = {
    fn.Start: fields.start,
    fn.Present: fields.present,
    fn.New: fields.new,
    fn.Read: fields.read,
    fn.Base: fields.base,
    fn.Write: fields.write,
    fn.Bounded: fields.bounded,
    fn.ByChoice: fields.by_choice,
    fn.Modifiers: fields.modifiers,
    fn.Column: fields.column,
    fn.Search: fields.search,
    fn.Grant: holdings.grant,
    fn.Barred: holdings.barred,
    fn.Revoke: holdings.revoke,
    fn.RevokeAll: holdings.revoke_all,
    fn.ActionValue: actions.value,
    fn.Act: actions.act,
    fn.Usable: actions.usable,
    fn.Unavailable: actions.unavailable,
    fn.Available: actions.available,
    fn.Insist: actions.insist,
    fn.Begin: actions.begin,
    fn.UsesLeft: actions.left,
    fn.Spend: actions.spend,
    fn.Refund: actions.refund,
    fn.Offered: actions.offered,
    fn.Worth: actions.worth,
    fn.Worthiest: actions.worthiest,
    fn.Use: actions.use,
    fn.Emit: events.emit,
    fn.Boundary: clock.boundary,
    fn.Wait: clock.wait,
    fn.Rewind: clock.rewind,
    fn.BeginMoment: clock.begin_moment,
    fn.Roll: chance.roll,
    fn.Pick: chance.pick,
    fn.Draw: chance.draw,
}


class Signatures:
    """How many arguments each function takes, for the verifier.

    It writes built-ins for itself, so that asking changes nothing in the program.
    """

    def __init__(self, rules: Rules, functions: Mapping[fn.Key, c.Function]) -> None:
        self._rules, self._functions = rules, functions
        self._of_built_ins: dict[fn.Key, int] = {}

    def count(self, key: fn.Key) -> int:
        """As the checker calls it."""
        key = key.of if isinstance(key, fn.Quiet) else key
        if key in self._functions or not isinstance(key, fn.BuiltIn):
            return len(self._functions[key].params)
        if key not in self._of_built_ins:
            context = LoweringContext(self._rules, list, None)
            self._of_built_ins[key] = len(_BUILT_INS[type(key)](context, *key.parts).params)
        return self._of_built_ins[key]

    def checked(self, key: fn.Key, count: int) -> bool:
        return count == self.count(key)

    def flattened(self, key: fn.Key, count: int) -> bool:
        """The depth of calls comes first."""
        return count == 1 + self.count(key)


class Lowering:
    """Play is traced and attended, and anything may exist in it. With a `reach`, it is none of these."""

    def __init__(
        self,
        rules: Rules,
        options: Mapping[str, Any],
        own: Mapping[fn.Key, c.Function] | None = None,
        reach: Reach | None = None,
        covering: bool = False,
    ) -> None:
        self.functions = ChainMap(dict(own or {}), rules.functions)
        self.signatures = Signatures(rules, self.functions)
        self.context = LoweringContext(
            rules, lambda: [key for key in self.functions if isinstance(key, fn.Dice)], reach
        )
        playing = reach is None
        settings = {c.ATTENDED.option: playing}
        settings |= {name: options.get(name, option.default) for name, option in rules.options.items()}
        self.target = Target(settings, playing, covering, self._expansion, self.context.exists)
        self._written: dict[fn.Key, tuple[c.Function, bool]] = {}

    def lowered(self, key: fn.Key) -> c.Function:
        quiet = isinstance(key, fn.Quiet)
        key = key.of if isinstance(key, fn.Quiet) else key
        if key in self.functions:
            return self.lower(self.functions[key], quiet, key)
        return self._flattened(key, self._built_in(key), quiet)

    def lower(self, function: c.Function, quiet: bool = False, key: fn.Key = MAIN) -> c.Function:
        return self._flattened(key, function, quiet or function.quiet)

    def _flattened(self, key: fn.Key, function: c.Function, quiet: bool) -> c.Function:
        passed_one(Pass.CHECK, key, function, self.signatures.checked)
        flat = flatten(function, self.target, quiet, isinstance(key, fn.BuiltIn))
        return passed_one(Pass.FLATTEN, key, flat, self.signatures.flattened)

    def add(self, functions: Mapping[fn.Key, c.Function]) -> None:
        """More of a query's own functions. `roll` chooses among the dice values, so it is written again."""
        self.functions.update(functions)
        self._written.pop(fn.Roll(), None)

    def forget_built_ins(self) -> None:
        """For when the reach has grown."""
        self._written = {key: written for key, written in self._written.items() if not written[1]}

    def _built_in(self, key: fn.Key) -> c.Function:
        assert isinstance(key, fn.BuiltIn), key
        context = self.context
        if key not in self._written:
            consulted, context.consulted = context.consulted, False
            self._written[key] = _BUILT_INS[type(key)](context, *key.parts), context.consulted
            context.consulted = consulted
        function, consulted = self._written[key]
        context.consulted |= consulted
        return function

    def _expansion(self, key: fn.Key) -> c.Function | None:
        if not isinstance(key, fn.Read | fn.Base | fn.Bounded | fn.Column):
            return None
        function = self._built_in(key)
        return function if len(function.body) == 1 and isinstance(function.body[0], c.Return) else None
