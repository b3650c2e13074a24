"""Which of an entry's fixed values say something about it. A default that none of its rules reads would mislead."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Kind, Rules

Branch = TypeVar("Branch")
_UNKNOWN = object()


@lru_cache(maxsize=4096)
def figures(rules: Rules, entry: Kind) -> frozenset[str]:
    """The fields that it gives, and the defaults that are read by its own actions, triggers, modifiers and limits."""
    reader = _Reader(rules, entry)
    actions = [rules.actions[index] for index in entry.actions.values()]
    triggers = [rules.triggers[index] for index in entry.triggers]
    keys: list[fn.Key] = [action.key for action in actions]
    keys += [fn.Obstacle(index) for index in entry.actions.values()]
    keys += [trigger.key for trigger in triggers] + [modifier.key for modifier in entry.modifiers]
    for key in (*keys, entry.requires):
        reader.enter(key, (0,))
    limits = (entry.limit, *(action.limit for action in actions))
    formulas = [rules.limits[index].amount for index in limits if index is not None and index >= 0]
    formulas += filter(None, (trigger.interval for trigger in triggers))
    formulas += filter(None, (part for f in entry.fields.values() for part in (f.formula, f.low, f.high)))
    for formula in formulas:
        reader.value(formula, {c.SELF.name})
    return frozenset(entry.given | {word for word in reader.read if entry.values[word] not in (None, (), "")})


class _Reader:
    """Follows the entry into the rules that it is handed to, but not down the branches that its values rule out.

    `own` are the names that stand for the entry, or for a holding of it.
    """

    def __init__(self, rules: Rules, entry: Kind) -> None:
        self.rules, self.entry = rules, entry
        self.read: set[str] = set()
        self.entered: set[tuple[fn.Key, tuple[int, ...]]] = set()

    def enter(self, key: fn.Key | None, places: tuple[int, ...]) -> None:
        """`places` are those of the parameters that take the entry."""
        if key and key in self.rules.functions and (key, places) not in self.entered:
            self.entered.add((key, places))
            function = self.rules.functions[key]
            self.steps(function.body, {name for place, name in enumerate(function.params) if place in places})

    def steps(self, block: c.Block, own: set[str]) -> bool:
        """Gives whether they are sure to return."""
        for step in block:
            match step:
                case c.Assign(name, value):
                    self.value(value, own)
                    if _is_own(value, own):
                        own.add(name)
                case c.Return(value):
                    self.value(value, own)
                    return True
                case c.If(test, then, otherwise):
                    ends = [self.steps(branch, own) for branch in _open(self.value(test, own), then, otherwise)]
                    if all(ends):
                        return True
                case c.For(_, items, body):
                    if self.value(items, own) != ():
                        self.steps(body, own)
                case c.Loop(body) | c.Attempt(body):
                    self.steps(body, own)
        return False

    def value(self, node: c.Expr, own: set[str]) -> Any:
        """Gives what it comes to, if it only compares the entry's fixed values."""
        match node:
            case c.Const(value):
                return value
            case c.Call(fn.Read((_, word)) | fn.Column((_, word)), (owner,)) if word in self.entry.values and _is_own(
                owner, own
            ):
                self.read.add(word)
                return self.entry.values[word]
            case c.Compute(body, result):
                self.steps(body, own)
                return self.value(result, own)
            case c.Choose(test, then, otherwise):
                values = [self.value(branch, own) for branch in _open(self.value(test, own), then, otherwise)]
                return values[0] if values[0] is values[-1] else _UNKNOWN
            case c.Op(operation, args):
                return _folded(operation, [self.value(arg, own) for arg in args])
            case c.Call(key, args) | c.Closure(key, args):
                for arg in args:
                    self.value(arg, own)
                if places := tuple(place for place, arg in enumerate(args) if _is_own(arg, own)):
                    self.enter(key, places)
        return _UNKNOWN


def _open(test: Any, then: Branch, otherwise: Branch) -> list[Branch]:
    return [then, otherwise] if test is _UNKNOWN else [then if test else otherwise]


def _folded(operation: ops.Operation, values: list[Any]) -> Any:
    fold = operation.fold_for_entries
    if fold and ops.CONDITION in operation.traits and not any(value is _UNKNOWN for value in values):
        with suppress(TypeError):  # the entry leaves out an optional value, and an earlier test guards this one
            return fold(*values)
    return _UNKNOWN


def _is_own(value: c.Expr, own: set[str]) -> bool:
    match value:
        case c.Local(name):
            return name in own
        case c.Op(ops.KIND, (holding,)):
            return _is_own(holding, own)
    return False
