"""Turns the questions that best play is to answer into decisions, at which exact odds stop as at a throw.

The arguments of `DECIDE` are its `Decision`, the number of the player that it is put to, the items on offer, how many
of them to take, the sheet that is asked, and the values in its text. It gives MISSING to take the default.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulewright.ir.passes.questions import Question, QuestionRewriter
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind

Test = Callable[[c.Expr], c.Expr]  # whether a question is for some player, given the sheet that is asked


class Decision:
    """What is fixed about a question. `pieces` are its text, with a type for each gap. It is equal only to itself."""

    def __init__(self, found: Question, pieces: tuple[str | t.Type, ...]) -> None:
        self.topic, self.type, self.ordered, self.pieces = found.topic, found.type, found.ordered, pieces
        self.has_default = not c.applies(found.fallback, ops.UNANSWERED)


class Decider(QuestionRewriter):
    """A question goes to the first of the `players` that fits. `endless` gathers those with no list of answers."""

    def __init__(self, rules: Rules, players: Sequence[Test]) -> None:
        self.rules, self.players = rules, players
        self.endless: set[str] = set()
        self.temporaries = c.Temporaries(c.Author.PROBE)

    def question(self, found: Question) -> c.Block:
        offered = found.offered or self._every(found.type.required)
        if offered is None:
            self.endless.add(found.topic.id)
            return [found.step]
        body: list[c.Stmt] = []
        by, number = self.temporaries.named(found.by, body), self.temporaries.fresh(t.INT)
        whose: c.Expr = c.NULL
        for position, player in reversed(list(enumerate(self.players))):
            whose = c.Choose(player(by), c.Const(position), whose)
        pieces, gaps = _template(found.text)
        decision, answer = Decision(found, pieces), c.Local(found.answer, found.type)
        shown = (c.Op(ops.GLIMPSE, (gap,), gap.type) for gap in gaps)
        args = c.Const(decision), number, offered, found.how_many or c.NULL, by, *shown
        unanswered = c.op(ops.REFUSE, c.Const("this question has no default"), place=found.place)
        default = c.Assign(answer.name, found.fallback if decision.has_default else unanswered)
        deciding: c.Block = [
            c.Assign(answer.name, c.Op(ops.DECIDE, args, found.type, found.place), found.place),
            c.If(c.op(ops.IS, answer, c.MISSING), [default]),
        ]
        return [*body, c.Assign(number.name, whose), c.If(c.is_none(number), [found.step], deciding)]

    def _every(self, type: t.Type) -> c.Expr | None:
        rules = self.rules
        match type.kind:
            case TypeKind.BOOL:
                return c.Const((True, False))
            case TypeKind.CHOICE:
                return c.Const(type.path)
            case TypeKind.ENTRY:
                return c.Const(tuple(index for index in rules.family(type) if len(rules.kinds[index].type.path) > 1))
            case TypeKind.MAP:
                return c.Const(tuple(name for name, found in rules.maps.items() if t.fits(found.gives, type.inner)))
            case TypeKind.SHEET | TypeKind.HOLDING:
                return c.op(ops.EVERY, c.Const(tuple(rules.family(type))))
        return None


def _template(text: c.Expr) -> tuple[tuple[str | t.Type, ...], tuple[c.Expr, ...]]:
    """The words are put together only for the few decisions that advice is given on."""
    if isinstance(text, c.Const):
        return (text.value,), ()
    return (c.value_of(text.args[0]), text.args[1:]) if c.applies(text, ops.COMPOSE) else ((t.TEXT,), (text,))
