"""The answers at a decision, as the outcomes of a throw.

Each weighs a different power of two, so the weight of an edge says which answers lead along it.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice, permutations
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Error, Problem
from rulewright.engines.exact.explorer import Weighed
from rulewright.engines.exact.transitions import Transitions
from rulewright.ir.passes.decisions import Decision
from rulewright.model.code import Blank
from rulewright.model.types import TypeKind

_MOST_ANSWERS = 20_000


class Choices(Transitions):
    def weigh(self, throw: tuple[Any, ...]) -> Weighed:
        if type(throw[0]) is not Decision:
            return super().weigh(throw)
        answers = answers_at(throw)
        weighed = [(answer, 1 << bit) for bit, answer in enumerate(answers)], (1 << len(answers)) - 1, dict[int, int]()
        self.effort.work += len(answers) * 10
        self.effort.memory += 300 + len(answers) * (100 + len(answers) // 16)
        self.known[throw] = weighed
        return weighed


def answers_at(throw: tuple[Any, ...]) -> list[Any]:
    """The first is MISSING, which leaves the question to its default."""
    decision, _, offered, how_many = throw[:4]
    listed = offered if how_many is None else _selections(offered, how_many, decision.ordered)
    if len(answers := list(islice(listed, _MOST_ANSWERS + 1))) > _MOST_ANSWERS:
        summary = f'"{decision.topic.label}" has more than {_MOST_ANSWERS:,} answers, which is too many to try'
        hint = "offer fewer, or leave this question to its default by naming others with --for"
        raise Error([Problem(limits.STATES.code, summary, decision.topic.place, hint)])
    nothing = [None] if decision.type.kind is TypeKind.OPTIONAL else []
    return list(dict.fromkeys([Blank.MISSING, *answers, *nothing]))


def _selections(offered: tuple[Any, ...], how_many: range, ordered: bool) -> Iterator[tuple[Any, ...]]:
    """Unless their order matters, like items stand together, as they do when play takes an answer."""
    items = sorted(offered, key=offered.index)
    for count in range(max(0, how_many.start), min(how_many.stop, len(items) + 1)):
        yield from permutations(items, count) if ordered else combinations(items, count)
