"""Rules that note which entries of a catalog come into play.

An entry does when one of its actions, triggers or modifiers runs or applies, when a rule finds that a sheet has it,
or when a rule from outside the catalog reads a field of it that is not zero, false or empty.
"""

from __future__ import annotations

from rulewright.ir.pipeline import Accepts, Pass, passed_one
from rulewright.ir.rewriter import Rewriter, rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Kind, Query, Rules


def probed(rules: Rules, query: Query, catalog: Kind, accepts: Accepts) -> tuple[Rules, Query]:
    own: set[fn.Key | None] = set()
    for entry in rules.entries(catalog):
        for index in entry.actions.values():
            own.update((fn.Action(index), fn.Obstacle(index), fn.ActionWorth(index)))
        own.update(rules.triggers[index].key for index in entry.triggers)
        own.update((entry.requires, *(modifier.key for modifier in entry.modifiers)))

    def rewrite(key: fn.Key, function: c.Function) -> c.Function:
        return passed_one(Pass.PROBE, key, _Prober(catalog, key, key in own).function(function), accepts)

    functions = {key: rewrite(key, function) for key, function in query.functions.items()}
    return rewritten(rules, rewrite), query._replace(functions=functions)


class _Prober(Rewriter):
    """For one function, which `is_own` if it belongs to an entry of the catalog."""

    def __init__(self, catalog: Kind, key: fn.Key, is_own: bool) -> None:
        self.catalog, self.is_own = catalog, is_own
        self.columns = {field.tag for field in catalog.fields.values() if field.role == "fixed"}
        self.awaits_its_steps = is_own and isinstance(key, fn.Action | fn.Trigger | fn.Modifier)
        self.fresh = c.Temporaries(c.Author.PROBE).fresh

    def statement(self, step: c.Stmt) -> c.Block:
        if self.awaits_its_steps and isinstance(step, c.Assign) and c.applies(step.value, ops.COVER):
            self.awaits_its_steps = False  # the first branch to cover is where they begin
            return [c.do(ops.NOTICE, c.op(ops.KIND, c.SELF))]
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
        noted = c.do(ops.NOTICE, c.op(ops.KIND, args[-1]) if is_holding else args[-1])
        body += [c.Assign(value.name, node._replace(args=tuple(args))), c.If(value, [noted])]
        return c.Compute(body, value, node.type)
