"""Rules that note how the entry on trial comes into play."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.ir.pipeline import Accepts, Pass, passed_one
from rulewright.ir.rewriter import Rewriter, rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Kind, Query, Rules

IsTried = Callable[[c.Expr], c.Expr]  # gives the test of whether an entry is the one on trial


class Usage:
    """What is noticed."""

    TAKEN = "usage", "taken"  # one of its actions or reactions
    RAN = "usage", "ran"  # one of its triggers, or a modifier applied
    READ = "usage", "read"  # a rule found that a sheet has it, or one from outside read a field that is not empty or 0


def probed(rules: Rules, query: Query, catalog: Kind, is_tried: IsTried, accepts: Accepts) -> tuple[Rules, Query]:
    own: set[fn.Key | None] = set()
    for entry in rules.entries(catalog):
        for index in entry.actions.values():
            own.update((fn.Action(index), fn.Obstacle(index), fn.ActionWorth(index)))
        own.update(rules.triggers[index].key for index in entry.triggers)
        own.update((entry.requires, *(modifier.key for modifier in entry.modifiers)))

    def rewrite(key: fn.Key, function: c.Function) -> c.Function:
        return passed_one(Pass.PROBE, key, _Prober(catalog, is_tried, key, key in own).function(function), accepts)

    functions = {key: rewrite(key, function) for key, function in query.functions.items()}
    return rewritten(rules, rewrite), query._replace(functions=functions)


class _Prober(Rewriter):
    """For one function, which `is_own` if it belongs to an entry of the catalog."""

    def __init__(self, catalog: Kind, is_tried: IsTried, key: fn.Key, is_own: bool) -> None:
        self.catalog, self.is_tried, self.is_own = catalog, is_tried, is_own
        self.usage = Usage.TAKEN if isinstance(key, fn.Action) else Usage.RAN
        self.columns = {field.tag for field in catalog.fields.values() if field.role == "fixed"}
        self.awaits_its_steps = is_own and isinstance(key, fn.Action | fn.Trigger | fn.Modifier)
        self.fresh = c.Temporaries(c.Author.PROBE).fresh

    def statement(self, step: c.Stmt) -> c.Block:
        if self.awaits_its_steps and isinstance(step, c.Assign) and c.applies(step.value, ops.COVER):
            self.awaits_its_steps = False  # the first branch to cover is where they begin
            return [self.notice(self.usage, c.op(ops.KIND, c.SELF))]
        return [self.descend(step)]

    def expression(self, node: c.Expr) -> c.Expr:
        match node := self.descend(node):
            case c.Op(ops.HAS, (_, entry)) if not isinstance(entry, c.Const) or entry.value in self.catalog.family:
                return self.noting(node, is_holding=False)
            case c.Call(fn.Read(tag) | fn.Column(tag) as key) if not self.is_own and tag in self.columns:
                return self.noting(node, is_holding=isinstance(key, fn.Read))
        return node

    def notice(self, usage: tuple[str, str], entry: c.Expr) -> c.Stmt:
        return c.If(self.is_tried(entry), [c.do(ops.NOTICE, c.Const(usage))])

    def noting(self, node: c.Op | c.Call, is_holding: bool) -> c.Expr:
        """The same value. Unless that is false or empty, the entry in its last argument is noted."""
        args = [arg if isinstance(arg, c.Const) else self.fresh() for arg in node.args]
        body: list[c.Stmt] = [
            c.Assign(a.name, b) for a, b in zip(args, node.args, strict=True) if isinstance(a, c.Local)
        ]
        value = self.fresh(node.type)
        noted = self.notice(Usage.READ, c.op(ops.KIND, args[-1]) if is_holding else args[-1])
        body += [c.Assign(value.name, node._replace(args=tuple(args))), c.If(value, [noted])]
        return c.Compute(body, value, node.type)
