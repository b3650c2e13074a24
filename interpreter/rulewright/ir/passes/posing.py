"""Rules that do what a query asks besides its call: keep its tallies, take its answers, and note each default.

Counts are kept at the end of the engine's row, each under a tag of its own, so one that nothing reads is pruned.
"""

from __future__ import annotations

from rulewright.ir.passes.questions import Question, QuestionRewriter, has_questions
from rulewright.ir.rewriter import rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Query, Rules
from rulewright.model.terms import ANSWERED, IN_GAME, counter
from rulewright.model.types import TypeKind

_ONE = c.Const(1)


def posed(rules: Rules, query: Query) -> tuple[Rules, Query]:
    """The query that it gives has nothing left to ask of this, and its questions can still be found."""
    counters = len(query.tallied) + bool(query.answers)
    if not counters:
        return rules, query

    def rewrite(key: fn.Key, function: c.Function) -> c.Function:
        poser = _Poser(rules, query, counters)
        return function._replace(body=[*poser.counting(key), *poser.block(function.body)])

    changed = rewritten(rules, rewrite)
    changed.counters = counters
    functions = {key: rewrite(key, function) for key, function in query.functions.items()}
    return changed, query._replace(functions=functions, tallied=(), answers=())


def noting_defaults(rules: Rules, query: Query) -> tuple[Rules, Query]:
    """Each question that takes its default, where there was another answer, has its name noticed."""

    def rewrite(_: fn.Key, function: c.Function) -> c.Function:
        return _Noter().function(function) if has_questions(function) else function

    functions = {key: rewrite(key, function) for key, function in query.functions.items()}
    return rewritten(rules, rewrite), query._replace(functions=functions)


class _Poser(QuestionRewriter):
    def __init__(self, rules: Rules, query: Query, counters: int) -> None:
        self.rules, self.query = rules, query
        self.counters = [counter(rules, number) for number in range(counters)]
        self.temporaries = c.Temporaries(c.Author.POSER)

    def counting(self, key: fn.Key) -> c.Block:
        return [self.one_more(self.query.tallied.index(key))] if key in self.query.tallied else []

    def count(self, number: int) -> c.Expr:
        return c.op(ops.LOAD, *self.counters[number], type=t.INT)

    def one_more(self, number: int) -> c.Stmt:
        return c.do(ops.STORE, *self.counters[number], c.op(ops.ADD, self.count(number), _ONE, type=t.INT))

    def expression(self, node: c.Expr) -> c.Expr:
        body: list[c.Stmt] = []
        match node := self.descend(node):
            case c.Call(fn.Emit() as key) if key in self.query.tallied:
                return c.Compute(self.counting(key), node, node.type)
            case c.Call(fn.Rewind(), (length,)):  # it puts back the engine's row, but what was counted did happen
                length = self.temporaries.named(length, body)
                kept = [self.temporaries.named(self.count(number), body) for number in range(len(self.counters))]
                went = self.temporaries.named(node._replace(args=(length,)), body)
                body += (c.do(ops.STORE, *place, count) for place, count in zip(self.counters, kept, strict=True))
                return c.Compute(body, went, node.type)
        return node

    def question(self, found: Question) -> c.Block:
        """The last counter is of the answers that have been used. An answer of None leaves the default."""
        if not (answers := self.query.answers):
            return [found.step]
        body: list[c.Stmt] = []
        used = self.temporaries.named(self.count(-1), body)
        given = self.temporaries.named(c.op(ops.PART, c.Const((*answers, None)), used), body)
        using = [self.one_more(-1), c.do(ops.NOTICE, c.op(ops.TUPLE, c.Const(ANSWERED), used))]
        # Words that are put together would keep all that they read from being pruned.
        text = found.text if isinstance(found.text, c.Const) else c.Const(f"{found.topic.label}?")
        read = ops.ANSWER_IN_GAME if self.rules.may_hold(found.type, IN_GAME) else ops.ANSWER
        menu = c.op(ops.TUPLE, found.offered or c.NULL, found.how_many or c.NULL, c.Const(found.ordered))
        answering = [
            c.Assign(found.answer, c.op(read, found.spec, text, given, menu, place=found.place), found.place),
            c.do(ops.NOTE_ANSWER, found.spec, found.text, found.by, c.Local(found.answer, found.type)),
        ]
        is_left = c.op(ops.LESS, used, c.Const(len(answers)))
        return [*body, c.If(is_left, using), c.If(c.is_none(given), [found.step], answering)]


class _Noter(QuestionRewriter):
    def question(self, found: Question) -> c.Block:
        return [c.do(ops.ASSUME, c.Const(found.topic.id, t.TEXT), _has_several_answers(found)), found.step]


def _has_several_answers(found: Question) -> c.Expr:
    if found.offered is None:
        return c.Const(found.type.kind is not TypeKind.CHOICE or len(found.type.path) > 1)

    def more_than(number: c.Expr) -> c.Expr:
        assert found.offered
        return c.op(ops.MORE, c.op(ops.LEN, found.offered), number, type=t.BOOL)

    if found.how_many is None:
        return more_than(c.Const(0) if found.type.kind is TypeKind.OPTIONAL else _ONE)
    fewest = c.Choose(found.how_many, c.op(ops.PART, found.how_many, c.Const(0)), c.Const(0))
    return more_than(c.op(ops.MIN, fewest, _ONE) if found.ordered else fewest)
