"""Rules that note which entries of a catalog come into play.

An entry does when one of its actions, triggers or modifiers runs or applies, when a rule finds that a sheet has it,
or when a rule from outside the catalog reads a field of it that is not zero, false or empty.
"""

from __future__ import annotations

from collections import UserDict
from copy import copy

from rulewright.ir.pipeline import Accepts, Pass, passed_one
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Kind, Query, Rules


class Seen(set[int]):
    """The kinds noted so far. It is a constant of the compiled code, so it must equal only itself."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def probed(rules: Rules, query: Query, catalog: Kind, seen: Seen, accepts: Accepts) -> tuple[Rules, Query]:
    functions, watched = _Functions(rules, catalog, seen, accepts), copy(rules)
    watched.functions = functions
    own = {key: functions.rewritten(key, function) for key, function in query.functions.items()}
    return watched, query._replace(functions=own)


class _Functions(UserDict[fn.Key, c.Function]):
    """Each is rewritten only when it is wanted."""

    def __init__(self, rules: Rules, catalog: Kind, seen: Seen, accepts: Accepts) -> None:
        self.data = rules.functions  # type: ignore[assignment]
        self._catalog, self._seen, self._accepts = catalog, seen, accepts
        self._done: dict[fn.Key, c.Function] = {}
        self._own: set[fn.Key | None] = set()
        for entry in rules.entries(catalog):
            for index in entry.actions.values():
                self._own.update((fn.Action(index), fn.Obstacle(index), fn.ActionWorth(index)))
            self._own.update(rules.triggers[index].key for index in entry.triggers)
            self._own.update((entry.requires, *(modifier.key for modifier in entry.modifiers)))

    def __getitem__(self, key: fn.Key) -> c.Function:
        if key not in self._done:
            self._done[key] = self.rewritten(key, self.data[key])
        return self._done[key]

    def rewritten(self, key: fn.Key, function: c.Function) -> c.Function:
        noting = _Prober(self._catalog, self._seen, key, key in self._own).function(function)
        return passed_one(Pass.PROBE, key, noting, self._accepts)


class _Prober(Rewriter):
    """For one function, which `is_own` if it belongs to an entry of the catalog."""

    def __init__(self, catalog: Kind, seen: Seen, key: fn.Key, is_own: bool) -> None:
        self.catalog, self.seen, self.is_own = catalog, c.Const(seen), is_own
        self.columns = {field.tag for field in catalog.fields.values() if field.role == "fixed"}
        self.awaits_its_steps = is_own and isinstance(key, fn.Action | fn.Trigger | fn.Modifier)
        self.fresh = c.Temporaries(c.Author.PROBE).fresh

    def statement(self, step: c.Stmt) -> c.Block:
        if self.awaits_its_steps and isinstance(step, c.Assign) and c.applies(step.value, ops.COVER):
            self.awaits_its_steps = False  # the first branch to cover is where they begin
            return [c.do(ops.NOTICE, self.seen, c.op(ops.KIND, c.SELF))]
        return [self.descend(step)]

    def expression(self, node: c.Expr) -> c.Expr:
        match node := self.descend(node):
            case c.Op(ops.HAS, (_, entry)) if not isinstance(entry, c.Const) or entry.value in self.catalog.family:
                return self.noting(node, is_holding=False)
            case c.Call(fn.Read(tag) | fn.Column(tag) as key) if not self.is_own and tag in self.columns:
                return self.noting(node, is_holding=isinstance(key, fn.Read))
        return node

    def noting(self, node: c.Op | c.Call, is_holding: bool) -> c.Expr:
        """The same value. Unless that is false or empty, the entry in its last argument is noted."""
        args = [arg if isinstance(arg, c.Const) else self.fresh() for arg in node.args]
        body: list[c.Stmt] = [
            c.Assign(a.name, b) for a, b in zip(args, node.args, strict=True) if isinstance(a, c.Local)
        ]
        value = self.fresh(node.type)
        noted = c.do(ops.NOTICE, self.seen, c.op(ops.KIND, args[-1]) if is_holding else args[-1])
        body += [c.Assign(value.name, node._replace(args=tuple(args))), c.If(value, [noted])]
        return c.Compute(body, value, node.type)
