"""Finds the questions in checked code, for the passes that answer them in some other way than by default."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.base.problems import Place
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.rules import About
from rulewright.model.types import Type


class Question(NamedTuple):
    """The parts of what `checker.steps.asks.question` writes. The `step` sets the name `answer`.

    `offered` and `how_many` are names or constants, so they can be read again. `by` is NULL for the referee.
    With `how_many`, which is a range, the answer is a list of that many of those on offer.
    """

    step: c.If
    answer: str
    topic: About
    type: Type
    text: c.Expr
    offered: c.Expr | None
    by: c.Expr
    how_many: c.Expr | None
    ordered: bool
    fallback: c.Expr
    place: Place | None

    @property
    def spec(self) -> c.Const:
        """The topic as the runtime takes it."""
        return c.Const((self.topic, self.type))


def as_question(step: c.Stmt) -> Question | None:
    match step:
        case c.If(c.ATTENDED, asking, [c.Assign(answer, fallback)]):
            ask = next(each.value for each in asking if isinstance(each, c.Assign) and c.applies(each.value, ops.ASK))
            spec, text, offered, by, _, menu = ask.args
            how_many, ordered = _menu(menu)
            topic, type = c.value_of(spec)
            return Question(
                step, answer, topic, type, text, _given(offered), by, _given(how_many), ordered, fallback, ask.place
            )
    return None


class QuestionRewriter(Rewriter):
    """A pass overrides `question`. A question stands inside an expression, so this enters those too."""

    def question(self, found: Question) -> c.Block:
        """Gives the statements that take its place. They must set its `answer`."""
        return [found.step]

    def statement(self, step: c.Stmt) -> c.Block:
        step = self.descend(step)
        return self.question(found) if (found := as_question(step)) else [step]

    def expression(self, node: c.Expr) -> c.Expr:
        return self.descend(node)


def has_questions(function: c.Function) -> bool:
    """Few functions have, and looking is quicker than rewriting."""
    return any(type(node) is c.Setting and node.option is None for node in c.walk(*function.body))


def _menu(menu: c.Expr) -> tuple[c.Expr, bool]:
    if isinstance(menu, c.Op):
        return menu.args[0], c.value_of(menu.args[1])
    how_many, ordered, _ = c.value_of(menu) or (None, False, None)
    return c.Const(how_many), ordered


def _given(value: c.Expr) -> c.Expr | None:
    return None if isinstance(value, c.Const) and value.value is None else value
