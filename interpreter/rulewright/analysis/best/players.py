"""Whose questions are played, and for which side."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from rulewright.base.problems import Error, suggest
from rulewright.frontend.arguments import bad_value
from rulewright.ir.passes.decisions import Decider, Test
from rulewright.ir.passes.posing import posed
from rulewright.ir.passes.questions import has_questions
from rulewright.ir.rewriter import rewritten
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import layout
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import MAIN, Query, Rules
from rulewright.model.terms import counter
from rulewright.model.types import TypeKind

_REFEREE = "referee"


class Player(NamedTuple):
    """`word` is as it was typed, or "" for everyone else. One that is not `known` can only be a sheet's own name."""

    word: str
    is_rival: bool
    test: Test
    is_known: bool = True


class Cast:
    """The `rules` and `query` with a decision for each question that is played. The query gives its measures too."""

    def __init__(self, rules: Rules, query: Query, for_: Sequence[str], against: Sequence[str]) -> None:
        if both := next((word for word in against if word in for_), None):
            raise bad_value("against", both, f'"{both}" cannot play for both sides', "keep it on one")
        rules, query = posed(rules, query)
        self._rules, main = copy(rules), query.functions[MAIN]
        *self._steps, returning = main.body
        words = sorted(dict.fromkeys([*for_, *against]), key=lambda word: word in rules.sheets)  # a kind comes last
        self.players = [self._player(word, word in against) for word in words]
        if not for_:
            self.players.append(Player("", False, lambda _: c.TRUE))
        self.reached: dict[fn.Key, c.Function] = {}  # each function, once something has asked for it
        self.decider = Decider(rules, [player.test for player in self.players])
        assert isinstance(returning, c.Return)
        results = c.Op(ops.TUPLE, (returning.value, *(value for _, value in query.measures)))
        own = query.functions | {MAIN: main._replace(body=[*self._steps, c.Return(results)])}
        self.rules = rewritten(self._rules, self._rewrite)
        functions = {key: self._rewrite(key, function) for key, function in own.items()}
        self.query = query._replace(functions=functions, gives=t.NOTHING)  # so that the results are left as they are

    def _rewrite(self, key: fn.Key, function: c.Function) -> c.Function:
        self.reached[key] = function
        return self.decider.function(function) if has_questions(function) else function

    def _player(self, word: str, is_rival: bool) -> Player:
        rules = self._rules
        if sheets := self._named_first(word):
            return Player(word, is_rival, lambda by: c.both(sheets, c.op(ops.AMONG, by, sheets)))
        if word in rules.roster:
            slot = c.Const(layout.FIRST_ROSTER + list(rules.roster).index(word))
            sheet = c.op(ops.LOAD, c.Const(layout.ENGINE), slot, c.Const("roster"))
            return Player(word, is_rival, lambda by: c.both(by, c.op(ops.EQUAL, by, sheet)))
        if word in rules.sheets:
            kinds = c.Const(tuple(rules.sheets[word].family))
            return Player(word, is_rival, lambda by: c.both(by, c.op(ops.AMONG, c.op(ops.KIND, by), kinds)))
        if word == _REFEREE:
            return Player(word, is_rival, c.is_none)

        def is_called_so(by: c.Expr) -> c.Expr:
            return c.both(by, c.op(ops.EQUAL, c.op(ops.COMPOSE, c.Const((t.SHEET,)), by), c.Const(word, t.TEXT)))

        return Player(word, is_rival, is_called_so, is_known=False)

    def _named_first(self, word: str) -> c.Expr | None:
        """The sheets that a step before the call gave this name to. They are kept where every rule can find them."""
        for position, step in enumerate(self._steps):
            if isinstance(step, c.Assign) and step.name.endswith(f"#{word}") and word:
                type, named = step.value.type.required, c.Local(step.name)
                if (type.inner if type.kind is TypeKind.LIST else type).kind is TypeKind.SHEET:
                    place = counter(self._rules, self._rules.counters)
                    self._rules.counters += 1
                    sheets = named if type.kind is TypeKind.LIST else c.op(ops.TUPLE, named)
                    self._steps.insert(position + 1, c.do(ops.STORE, *place, sheets))
                    return c.op(ops.LOAD, *place)
        return None

    def unasked(self, asked: set[int]) -> list[str]:
        """Those who had nothing to choose. If the rules do not know such a word, it is taken for a mistake."""
        idle = [player for number, player in enumerate(self.players) if number not in asked]
        for player in idle:
            if not player.is_known:
                raise self._unknown(player)
        return [player.word for player in idle if player.word]

    def _unknown(self, player: Player) -> Error:
        known = [*self._rules.roster, *self._rules.sheets, _REFEREE]
        general = "give a ready-made sheet, a name from --first, a kind of sheet, or a sheet's name as play shows it"
        summary = f'no question is put to a sheet called "{player.word}"'
        flag = "against" if player.is_rival else "for"
        return bad_value(flag, player.word, summary, suggest(player.word, known, general), "unknown-name")
