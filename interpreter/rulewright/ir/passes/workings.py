"""Rules that also trace their working: what names came to, which way tests went, and what procedures gave."""

from __future__ import annotations

from rulewright.ir.pipeline import Accepts, Pass, passed_one
from rulewright.ir.rewriter import Rewriter, rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Rules


def with_workings(rules: Rules, accepts: Accepts) -> Rules:
    def rewrite(key: fn.Key, function: c.Function) -> c.Function:
        result = None
        if isinstance(key, fn.Procedure) and (gives := rules.procedures[key.name].gives) and gives != t.NOTHING:
            result = c.Gloss("return", key.name, gives)
        return passed_one(Pass.PROBE, key, _Noter(result).function(function), accepts)

    return rewritten(rules, rewrite)


class _Noter(Rewriter):
    def __init__(self, result: c.Gloss | None) -> None:
        self.result = result
        self.named = c.Temporaries(c.Author.PROBE).named

    def statement(self, step: c.Stmt) -> c.Block:
        body: list[c.Stmt] = []
        match step:
            case c.Assign(name, c.Op(args=(keys, subject)) as case, _, c.Gloss("match") as gloss):
                subject = self.named(subject, body)
                finding = step._replace(value=case._replace(args=(keys, subject)))
                return [*body, finding, _note(gloss, subject, c.Local(name))]
            case c.Assign(name, gloss=c.Gloss() as gloss):
                return [step, _note(gloss, c.Local(name))]
            case c.If(test, then, otherwise, gloss=c.Gloss() as gloss) if not isinstance(test, c.Const):
                # "while" and "require" have steps for when their test fails.
                yes, no = (_note(gloss, c.Const(is_met == (gloss.step == "if"))) for is_met in (True, False))
                return [c.If(test, [yes, *self.block(then)], [no, *self.block(otherwise)])]
            case c.Return(value) if self.result:
                value = self.named(value, body)
                return [*body, _note(self.result, value), c.Return(value)]
        return [self.descend(step)]


def _note(gloss: c.Gloss, *values: c.Expr) -> c.Stmt:
    return c.do(ops.NOTE_WORKING, c.Const(gloss), *values)
