"""What the writers of built-ins share: the rules, what is in reach, and how to choose by kind.

A built-in is the code behind reading a field, granting an entry, emitting an event and so on. It is written in the
same forms as a ruleset's own rules, so play, odds and simulation all get one meaning from one emitter.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from math import inf
from typing import TypeVar

from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.functions import Tag
from rulewright.model.rules import Kind, Modifier, Rules

K = TypeVar("K")
V = TypeVar("V", bound=Hashable)
_CASE = c.Local("case")  # last read before any variant runs, so a dispatch inside one may use it again


class Reach:
    """The kinds that a query can make, and the actions that it can hold as values."""

    def __init__(self) -> None:
        self.kinds: set[int] = set()
        self.actions: set[int] = set()
        self.denied: set[int] = set()  # kinds that code was written without
        self.fewest_actions: float = inf  # the fewest that code was written for

    def has_outgrown_its_code(self) -> bool:
        """Asking starts the count afresh."""
        outgrown = not self.denied.isdisjoint(self.kinds) or self.fewest_actions < len(self.actions)
        self.denied, self.fewest_actions = set(), inf
        return outgrown


class LoweringContext:
    """Without a `reach`, anything may exist."""

    def __init__(self, rules: Rules, dice: Callable[[], list[fn.Dice]], reach: Reach | None) -> None:
        self.rules, self.dice, self.reach = rules, dice, reach
        self.consulted = False  # whether the function being written depends on the reach

    def exists(self, kind: int) -> bool:
        self.consulted = True
        if self.reach is None or kind in self.reach.kinds:
            return True
        self.reach.denied.add(kind)
        return False

    def kinds(self, family: Iterable[int] | None = None) -> list[Kind]:
        kinds = self.rules.kinds
        return [kinds[index] for index in (range(len(kinds)) if family is None else family) if self.exists(index)]

    def actions(self) -> list[int]:
        self.consulted = True
        if self.reach is None:
            return list(range(len(self.rules.actions)))
        self.reach.fewest_actions = min(self.reach.fewest_actions, len(self.reach.actions))
        return sorted(self.reach.actions)

    def makes(self, kinds: Iterable[int] = (), actions: Iterable[int] = ()) -> None:
        if self.reach:
            self.reach.kinds.update(kinds)
            self.reach.actions.update(actions)

    def modifiers(self, tag: Tag) -> dict[int, tuple[fn.Key, ...]]:
        """For each entry that can be held, its modifiers of a field."""
        found = self._modifiers.get(tag, {})
        return {kind: tuple(m.key for m in modifiers) for kind, modifiers in found.items() if self.exists(kind)}

    @cached_property
    def _modifiers(self) -> dict[Tag, dict[int, list[Modifier]]]:
        found: dict[Tag, dict[int, list[Modifier]]] = {}
        for kind in self.rules.kinds:
            for modifier in kind.modifiers:
                for tag in modifier.targets:
                    found.setdefault(tag, {}).setdefault(kind.index, []).append(modifier)
        return found


def dispatch(
    selector: c.Expr, variants: Mapping[K, V], write: Callable[[V], c.Block], otherwise: c.Block | None = None
) -> list[c.Stmt]:
    """Runs the code of the selector's variant. Without `otherwise`, the selector always has one."""
    cases = {variant: number for number, variant in enumerate(dict.fromkeys(variants.values()))}
    blocks = [write(variant) for variant in cases]
    if not blocks or (len(blocks) == 1 and otherwise is None):
        return list(blocks[0] if blocks else otherwise or ())
    table = c.Const({key: cases[variant] for key, variant in variants.items()})
    finding, chosen = c.Assign(_CASE.name, c.op(ops.FIND, table, selector)), c.switch(_CASE, blocks)
    if otherwise is None:
        return [finding, *chosen]
    return [finding, c.If(c.op(ops.LESS, _CASE, c.Const(0)), otherwise, chosen)]


def function(params: Iterable[c.Local], *body: c.Stmt) -> c.Function:
    return c.Function(tuple(param.name for param in params), body)


def perform(key: fn.Key, *args: c.Expr) -> c.Assign:
    return c.Assign("", c.call(key, *args))


def part(value: c.Expr, position: int) -> c.Expr:
    return c.op(ops.PART, value, c.Const(position))


def locals_(*names: str) -> list[c.Local]:
    return [c.Local(name) for name in names]


def given_locals(words: Iterable[str]) -> dict[str, c.Local]:
    """Names for the values given to some fields, apart from the built-in's own."""
    return {word: c.Local(f"given {word}") for word in words}
