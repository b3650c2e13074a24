"""The rules compiled with taints: which functions are secret, which keep a frame, and what each gives away."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rulewright.checker.context import REFUSES
from rulewright.codegen.linker import LazyProgram
from rulewright.dice.pool import Pool
from rulewright.engines.play.game import Game
from rulewright.ir.lowering import Lowering
from rulewright.ir.pipeline import Pass, passed_one
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import MAIN, Field, Param, Rules, Secrecy
from rulewright.model.types import Type, TypeKind
from rulewright.secrecy import taints
from rulewright.secrecy.audiences import Secrets
from rulewright.secrecy.instrument import Instrumentation, hook, instrument, taint_of
from rulewright.secrecy.taint_machine import TaintMachine

_READING = (
    *(fn.Read, fn.Base, fn.Column, fn.Search, fn.Modifiers, fn.Barred, fn.ActionValue, fn.Usable),
    *(fn.Unavailable, fn.Available, fn.UsesLeft, fn.Offered, fn.Worth, fn.Worthiest, fn.Quiet),
)
_BY_CHANCE = (
    fn.TableLookup,
    fn.TableCell,
    fn.Roll,
    fn.Pick,
    fn.Draw,
)  # what they are given decides which dice they throw

# The hooks, by name.
_OF_TAINTS = {
    name: getattr(taints, name)
    for name in ("derived", "tested", "picked", "packed", "part", "with_part", "summed", "bounded")
}
_OF_THE_MACHINE = {name: method for name, method in vars(TaintMachine).items() if callable(method)}


class InstrumentedGame(Game):
    """Its functions run on a `TaintMachine`, and are called through `call`.

    A machine that has hidden sheets needs one that is `hiding`, which is slower, since it watches every field.
    """

    def __init__(self, rules: Rules, options: Mapping[str, Any], hiding: bool = False) -> None:
        super().__init__(rules, options)
        self.secrets = Secrets(rules, hiding)
        self.lowering = _Exposing(self.secrets, options)
        self.program = LazyProgram(self._tainted)
        for name, function in _OF_TAINTS.items():
            self.program.provide(fn.Hook(name), partial(_without_machine, function))
        for name, method in _OF_THE_MACHINE.items():
            self.program.provide(fn.Hook(name), method)

    def loose(self, function: c.Function) -> Callable[..., Any]:
        return self.program.loose(self._instrumented(MAIN, self.lowering.lower(function)))

    def _tainted(self, key: fn.Key) -> c.Function:
        return self._instrumented(key, self.lowering.lowered(key))

    def _instrumented(self, key: fn.Key, function: c.Function) -> c.Function:
        needs = self._plan(key.of if isinstance(key, fn.Quiet) else key, function)
        return passed_one(Pass.INSTRUMENT, key, instrument(function, needs, self._only_reads), self._accepts)

    def _accepts(self, key: fn.Key, count: int) -> bool:
        """A function takes the depth, its values and their taints. A hook takes what Python says."""
        if not isinstance(key, fn.Hook):
            return count == 1 + 2 * self.lowering.signatures.count(key)
        from inspect import signature

        try:
            if key.name in _OF_THE_MACHINE:
                signature(_OF_THE_MACHINE[key.name]).bind(TaintMachine, *range(count))
            else:
                signature(_OF_TAINTS[key.name]).bind(*range(count))
        except TypeError:
            return False
        return True

    def _only_reads(self, key: fn.Key) -> bool:
        is_own = key in self.rules.functions and not isinstance(key, fn.Action | fn.Trigger)
        return self.rules.effects.get(key, frozenset()) <= {REFUSES} if is_own else fn.access_of(key) in _READING

    def _plan(self, key: fn.Key, function: c.Function) -> Instrumentation:
        rules, params = self.rules, function.params[1:]
        owner = c.Local(params[0]) if params else c.NULL

        def tainting(name: str, *more: c.Expr) -> Instrumentation:
            return Instrumentation(leaving=lambda value, taint: hook(name, value, taint, *more))

        def framed(
            secret: Secrecy,
            owner: c.Expr = c.NULL,
            gives_a_secret: bool = False,
            sheets: Sequence[tuple[str, Param]] = (),
        ) -> Instrumentation:
            keys = (
                params[: len(params) - len(rules.tables[key.name].params)] if isinstance(key, fn.TableRule) else params
            )
            steering = hook("tested", *map(taint_of, keys)) if isinstance(key, _BY_CHANCE) else c.NULL
            chosen = [name for name, _ in sheets] if owner is c.NULL else params[:1]
            is_secret = c.Const(any(param.about.secret for _, param in sheets))
            choice = hook("choosing", is_secret, *map(taint_of, chosen)) if chosen else c.NULL
            given = (c.Local(name) for name, _ in sheets)
            entering = c.Assign("", hook("enter", c.Const(key), c.Const(secret), owner, steering, choice, *given))
            return tainting("leave", c.Const(gives_a_secret))._replace(entering=[entering])

        match key:
            case fn.Base(tag) if self.secrets.may_cover(tag):
                return tainting("field", owner, c.Const(tag[1]))
            case fn.Column(tag) if self.secrets.may_cover(tag):
                return tainting("column", owner, c.Const(tag[1]))
            case fn.Modifiers(tag) if secret := self.secrets.on_modifiers(tag):
                return tainting("modified", owner, c.Const(secret))
            case fn.Procedure() | fn.Action():
                routine = rules.actions[key.action] if isinstance(key, fn.Action) else rules.procedures[key.name]
                names = () if routine.reacts else reversed(params)
                pairs = list(zip(names, reversed(routine.params.values()), strict=False))[::-1]
                if isinstance(key, fn.Action):
                    needs = framed(routine.about.secret, owner, not routine.reacts)
                else:
                    sheets = [(name, p) for name, p in pairs if p.type.required.kind is TypeKind.SHEET]
                    needs = framed(routine.about.secret, gives_a_secret=True, sheets=sheets)
                return needs._replace(secret_params={name: p.about.secret for name, p in pairs if p.about.secret})
            case fn.Trigger(index):
                return framed(rules.triggers[index].secret, owner)
            case fn.Default(int()):
                return framed(Secrecy.OPEN, owner)
            case fn.Roster(word) | fn.RosterCopy(word):
                return framed(rules.roster[word][0].secret)
            case fn.TableRule(word) if not isinstance(key, fn.TableResult):
                table = rules.tables[word]
                pairs = list(zip(reversed(params), reversed(table.params.values()), strict=False))[::-1]
                if isinstance(key, fn.TableParams):
                    return Instrumentation(secret_params={name: p.about.secret for name, p in pairs if p.about.secret})
                sheets = [(name, p) for name, p in pairs if p.type.required.kind is TypeKind.SHEET]
                needs = framed(table.about.secret, gives_a_secret=True, sheets=sheets)
                return needs._replace(only_picks=not isinstance(key, fn.TableSteps))
        return framed(Secrecy.OPEN)._replace(only_picks=True) if isinstance(key, _BY_CHANCE) else Instrumentation()


def call(function: Callable[..., Any], machine: TaintMachine, *args: Any) -> tuple[Any, taints.MaybeTaint]:
    """Gives the result and its taint."""
    value, taint = function(machine, 0, *args, *[None] * len(args))
    return value, taint


class _Exposing(Lowering):
    """Keeps the reading of each secret from being folded away, so that it can be tainted."""

    def __init__(self, secrets: Secrets, options: Mapping[str, Any]) -> None:
        super().__init__(secrets.rules, options)
        self.rules, self.secrets = secrets.rules, secrets
        expansion = self.target.expansion
        self.target = self.target._replace(expansion=lambda key: None if self._is_covered(key) else expansion(key))

    def lower(self, function: c.Function, quiet: bool = False, key: fn.Key = MAIN) -> c.Function:
        return super().lower(_Exposer(self.secrets).function(function), quiet, key)

    def _is_covered(self, key: fn.Key) -> bool:
        return isinstance(key, fn.Base | fn.Column) and self.secrets.may_cover(key.tag)


class _Exposer(Rewriter):
    def __init__(self, secrets: Secrets) -> None:
        self.rules, self.secrets = secrets.rules, secrets

    def expression(self, node: c.Expr) -> c.Expr:
        rules, secret = self.rules, Secrecy.OPEN
        if isinstance(node, c.Const) and isinstance(node.value, Pool) and (symbols := node.value.die.symbols):
            secret = rules.dice[symbols.id].about.secret
            return c.Op(ops.SECRET, (node, c.Const(secret))) if secret else node
        if isinstance(node, c.Const):
            is_secret = node.type.kind is TypeKind.ENTRY and node.value in self.secrets.kinds
            return c.Op(ops.SECRET, (node, c.Const(node.type)), node.type) if is_secret else node
        match node := self.descend(node):
            case c.Setting(str() as option):
                secret = rules.options[option].about.secret
            case c.Op(ops.PART, (whole, c.Const(position))) if record := rules.records.get(whole.type.required.path):
                secret = (
                    list(record.fields.values())[position].about.secret
                    if whole.type.kind is TypeKind.RECORD
                    else Secrecy.OPEN
                )
            case c.Call(fn.Column(tag) | fn.Read(tag)) if self._may_name_a_secret(rules.field(tag)):
                return c.Op(ops.SECRET, (node, c.Const(node.type)), node.type)
            case c.Op(ops.LEN, (items,)) if taints.points(items.type) and (
                self.secrets.kinds or self.secrets.of_any_kind
            ):
                return node._replace(args=(c.Op(ops.SECRET, (items, c.Const(items.type)), items.type),))
        return c.Op(ops.SECRET, (node, c.Const(secret)), node.type) if secret else node

    def _may_name_a_secret(self, field: Field) -> bool:
        """A secret entry that a column names is as secret as one that a rule does."""
        return field.role == "fixed" and bool(self.secrets.kinds) and self._has_secret_entries(field.type)

    def _has_secret_entries(self, type: Type) -> bool:
        if type.kind is TypeKind.ENTRY:
            return not self.secrets.kinds.keys().isdisjoint(self.rules.family(type))
        return type.kind is not TypeKind.MAP and any(map(self._has_secret_entries, type.contents))


def _without_machine(function: Callable[..., Any], _: TaintMachine, *args: Any) -> Any:
    return function(*args)
