"""Finds the loops that come to the same, with the same chances, in whatever order their items come."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping

from rulewright.base.graphs import components
from rulewright.ir.effects import is_nestable, live_names
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind

_FAULTS = (ops.NO_ITEMS, ops.NO_RESULT, ops.UNFILLED)  # they stop a run with an error, and not a refusal
_LASTING = ops.WRITES | ops.STOPS | ops.REPORTS
_PILING = "piling"
# Updates of one name can change places if they are of one family.
_FAMILIES: dict[ops.Operation, Hashable] = {
    **dict.fromkeys((ops.ADD, ops.SUBTRACT), ops.ADD),
    **dict.fromkeys((ops.APPEND, ops.JOINED), _PILING),
    **{operation: operation for operation in (ops.MULTIPLY, ops.MIN, ops.MAX, ops.WITHOUT)},
}
_EITHER_WAY = (ops.ADD, ops.MULTIPLY, ops.MIN, ops.MAX, ops.JOINED)


class Effects:
    """What steps may do, with all that they call. A loop that might never end counts as failing."""

    def __init__(self, functions: Mapping[fn.Key, c.Function]) -> None:
        self._functions, self._known = functions, dict[fn.Key, ops.Effect]()

    def of(self, body: c.Block) -> ops.Effect:
        for component in components(self._unknown(body), lambda key: self._unknown(self._functions[key].body)):
            steps = [step for key in component for step in self._functions[key].body]
            self._known |= dict.fromkeys(component, self._so_far(steps))
        return self._so_far(body)

    def _unknown(self, body: c.Block) -> list[fn.Key]:
        return [key for key in c.called(body) if key not in self._known]

    def _so_far(self, body: c.Block) -> ops.Effect:
        each = set()
        for node in c.walk(*body):
            if isinstance(node, c.Call | c.Closure):
                each.add(self._known.get(node.key, ops.PURE))
            elif isinstance(node, c.Loop) or c.applies(node, *_FAULTS):
                each.add(ops.FAILS)
            elif c.applies(node, ops.DECIDE):  # the order of questions decides what is known at each
                each.add(ops.REPORTS | ops.THROWS)
            elif isinstance(node, c.Op) and not is_nestable(node):
                each.add(node.operation.effects)
        found = ops.PURE
        for effect in each:
            found |= effect
        return found


def uses_in(body: c.Block) -> Counter[str]:
    return Counter(node.name for node in c.walk(*body) if isinstance(node, c.Local))


def piles_of(loop: c.For, uses: Counter[str], effects: Effects) -> list[str] | None:
    """The lists that take on the order of the loop's items. None if that order may matter in any other way.

    `uses` counts the names in the loop's whole function.
    """
    if not loop.place or (does := effects.of(loop.body)) & _LASTING:
        return None
    outlasting = live_names(loop.body, frozenset(), frozenset()) - {loop.name} | set(uses - uses_in(loop.body))
    carried = {node.name for node in c.walk(loop) if isinstance(node, c.Assign | c.For)} & outlasting
    if any(map(leaves, loop.body)):  # the order then decides which items are spared from failing
        return [] if not does & (ops.FAILS | ops.DIVIDES) and _is_search(loop.body, carried) else None
    updates = _Updates(carried)
    updates.block(loop.body)
    if (
        updates.read & updates.partial
        or loop.name in carried
        or any(len(found) > 1 for found in updates.families.values())
    ):
        return None
    return [name for name, found in updates.families.items() if _PILING in found]


def leaves(step: c.Stmt) -> bool:
    """Whether it can end the loop that it is in."""
    if isinstance(step, c.If):
        return any(map(leaves, (*step.then, *step.otherwise)))
    return isinstance(step, c.Break) or any(isinstance(node, c.Return) for node in c.walk(step))


def _is_search(body: c.Block, carried: set[str]) -> bool:
    """Whether nothing lasts until one place is reached, where constants are set and the loop ends."""

    def lasting(steps: c.Block) -> list[c.Stmt]:
        return [
            step
            for step in steps
            if leaves(step) or any(isinstance(n, c.Assign | c.For) and n.name in carried for n in c.walk(step))
        ]

    match lasting(body):
        case [*setting, c.Break() | c.Return(c.Const())]:
            return all(isinstance(step, c.Assign) and isinstance(step.value, c.Const) for step in setting)
        case [c.If(_, then, otherwise)] if not (lasting(then) and lasting(otherwise)):
            return _is_search([*then, *otherwise], carried)
        case [c.For(body=inner), c.If(c.Local(done), [c.Break()], [])] if done in carried and done.endswith("#"):
            return _is_search(inner, carried)  # the checker's own flag, by which a hit ends the outer loops too
    return False


class _Updates:
    """Sorts the changes to the `carried` names into families, and notes the names that are read in any other way."""

    def __init__(self, carried: set[str]) -> None:
        self.families: dict[str, set[Hashable]] = {name: set() for name in carried}
        self.read: set[str] = set()
        self.partial = set(carried)  # the names that hold what has been gathered so far

    def block(self, body: c.Block) -> None:
        body = self.without_counts(body)
        for position, step in enumerate(body):
            match step:
                case c.Assign(name, value) if name in self.families:
                    self.update(name, value)
                case c.Assign(_, value):
                    self.read |= c.names_in(value)
                case c.If(test, then, otherwise) if not self.keeps_best(step, body[position - 1] if position else None):
                    self.read |= c.names_in(test)
                    self.block(then)
                    self.block(otherwise)
                case c.For(name, items, inner):
                    self.read |= c.names_in(items) | {name} & self.families.keys()
                    self.block(inner)
                case c.Loop(inner):
                    self.block(inner)

    def without_counts(self, body: c.Block) -> c.Block:
        """Takes in each `counts[key] += more`, which is three steps, and gives the other steps."""
        for at in range(len(body) - 2):
            match body[at : at + 3]:
                case [
                    c.Assign(old, c.Op(ops.ITEM | ops.VALUE_AT, (c.Local(counts), key, *_))),
                    c.Assign(new, c.Op(ops.FIT, (c.Op(ops.ADD | ops.SUBTRACT, (c.Local(start), more)),))),
                    c.Assign(
                        name, c.Op(ops.WITH_ITEM | ops.WITH_KEY as way, (c.Local(same), same_key, c.Local(value)))
                    ),
                ] if name == counts == same and name in self.families and (start, value, key) == (old, new, same_key):
                    self.families[name].add(_PILING if way is ops.WITH_KEY else way)  # keys keep their order
                    self.read |= c.names_in(key) | c.names_in(more) | {old, new} & self.families.keys()
                    self.partial |= {old, new}
                    return [*body[:at], *self.without_counts(body[at + 3 :])]
        return body

    def update(self, name: str, value: c.Expr) -> None:
        value = value.args[0] if c.applies(value, ops.FIT) else value
        if isinstance(value, c.Const):
            self.families[name].add(repr(value.value))
            return
        if c.applies(value, *_FAMILIES) and value.type.kind is not TypeKind.TEXT:
            for own, other in (value.args, value.args[::-1])[: 2 if value.operation in _EITHER_WAY else 1]:
                if isinstance(own, c.Local) and own.name == name:
                    self.families[name].add(_FAMILIES[value.operation])
                    self.read |= c.names_in(other)
                    return
        self.read.add(name)

    def keeps_best(self, step: c.If, before: c.Stmt | None) -> bool:
        """Takes in `if key > best: best = key`, as it is written by hand or for `max` and `min`."""
        match step.test:
            case c.Op(ops.LESS | ops.MORE as way, (c.Local(key), c.Local(best))):
                pass
            case c.Choose(
                c.Op(ops.IS, (c.Local(unset), c.MISSING)), c.TRUE, c.Op(way, (c.Local(key), c.Local(best)))
            ) if unset == best:
                pass
            case _:
                return False
        keys = {key}
        if isinstance(before, c.Assign) and before.name == key and isinstance(before.value, c.Local):
            keys.add(before.value.name)
        kept = [
            s.name
            for s in step.then
            if isinstance(s, c.Assign) and isinstance(s.value, c.Local) and s.value.name in keys
        ]
        if step.otherwise or len(kept) < len(step.then) or best not in kept or not self.families.keys() >= {*kept}:
            return False
        self.read |= keys
        for name in kept:
            self.families[name].add((way, best))
        return True
