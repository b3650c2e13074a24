"""A ruleset's own tests."""

from __future__ import annotations

import re

from rulewright.checker.context import Checker, about
from rulewright.checker.declarations import options
from rulewright.checker.expressions import scalars
from rulewright.checker.scope import Scope
from rulewright.checker.steps import blocks
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import Example, Rules
from rulewright.model.symbols import Sort, Symbols


def declare(checker: Checker, number: int, node: Node) -> None:
    key = fn.Example(number)

    def define() -> None:
        scope = Scope(checker)
        scope.in_example = True
        dice, seed = node.get("dice"), node.get("seed")
        faces = [scalars.fixed(scope, face, t.INT, "a die").value for face in _split(dice)] if dice else None
        example = Example(
            about(Scalar(f"example {number + 1}", node.place), node),
            key,
            None if faces is None else tuple(faces),
            scalars.fixed(scope, seed, t.INT, "a seed").value if seed else None,
            tuple(node.under("answers").words()),
            options.chosen(checker, list(node.under("options").pairs())),
        )
        if checker.symbols:
            _refer_to_answers(checker.symbols, checker.rules, node.under("answers"))
        checker.rules.examples.append(example)
        scope.define(key, [], [*blocks.block(scope, node.get("steps")), c.Return(c.NULL)])

    checker.later(key, define)


def _refer_to_answers(symbols: Symbols, rules: Rules, answers: Node) -> None:
    """Only a run shows which question each one meets, so it leads to all that has its name and can be chosen."""
    for answer in (item for item in answers.items() if isinstance(item, Scalar)):
        for word, place in answer.split(","):
            symbols.refer_to_member(place, word)
            for sort in (Sort.ENTRY, Sort.ACTION, Sort.MAP):
                symbols.refer(place, (sort, word))
        for unit in re.finditer(r"[0-9] *([^\W\d]\w*)", answer.text):
            symbols.refer(answer.at(*unit.span(1)), (Sort.UNIT, printed.singular(unit[1], rules.units)))


def _split(dice: Node) -> list[Node]:
    if isinstance(dice, Scalar):
        return [Scalar(face[0], dice.at(*face.span())) for face in re.finditer(r"[^\s,]+", dice.text)]
    return dice.items()
