"""The odds of a command from the game as it stands, within a budget small enough for a table to wait on."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypedDict

from rulewright.base import limits
from rulewright.base.problems import Error, Fault
from rulewright.campaign.commands import PreparedCommand
from rulewright.campaign.draft import Draft
from rulewright.campaign.playing_on import bringing_into_reach
from rulewright.campaign.state import State
from rulewright.campaign.values import plain
from rulewright.engines.exact.calculation import Calculation
from rulewright.engines.simulate.sampling import sample, steps_taken
from rulewright.ir.lowering import START
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.layout import ENGINE, PAST
from rulewright.model.rules import MAIN, Query
from rulewright.runtime.export import in_order

_EFFORT = 0.04  # of the usual budget of exact odds
_FEWEST_RUNS = 20


class Chance(TypedDict):
    value: Any
    p: str  # a fraction, as all of these chances are


class CommandOdds(TypedDict):
    exact: bool
    runs: int | None  # if it is not exact
    outcomes: list[Chance]
    refused: str
    unresolved: str


def chances(state: State, ready: PreparedCommand) -> CommandOdds:
    """Every question takes its default."""
    calculation = Calculation(state.rules, state.game.options, _question(state, ready))
    try:
        if not (state.rows[ENGINE][PAST] and _rewinds(calculation)):
            odds = calculation.odds(ready.args, effort=_EFFORT)
            # A campaign numbers its sheets by their handles, which exact odds do not know.
            if odds.unresolved < Fraction(1, 10**6) and not calculation.shows_numbers:
                return _described(odds, odds.refused, odds.unresolved, None)
    except Error as error:
        if not all(problem.code.startswith("limit") for problem in error.problems):
            raise
    return _simulated(state, ready)


def _question(state: State, ready: PreparedCommand) -> Query:
    """It starts from the rows as they are, without the past, which is too large to be part of every state."""
    rows = [(*state.rows[ENGINE][:PAST], (), *state.rows[ENGINE][PAST + 1 :]), *map(tuple, state.rows[1:])]
    start: c.Block = [
        bringing_into_reach(state),
        *(c.do(ops.BEGIN_WORLD, c.Const(row)) for row in rows),
        c.Return(c.NULL),
    ]
    functions = {**state.codec.functions, START: c.Function((), start), MAIN: ready.step.main}
    return Query(ready.words, ready.step.gives, functions, (c.NULL.type,) * len(ready.args))


def _rewinds(calculation: Calculation) -> bool:
    steps = (step for function in calculation.compiled.functions.values() for step in function.body)
    return any(isinstance(node, c.Op) and node.operation is ops.GO_BACK for node in c.walk(*steps))


def _simulated(state: State, ready: PreparedCommand) -> CommandOdds:
    def play(draft: Draft) -> Any:
        value, _ = ready.run(draft.machine)
        exporter = draft.exporter()
        exporter.frozen = True
        return exporter.export(value, ready.step.gives)

    def cost(draft: Draft) -> int:
        return steps_taken(draft.machine) + len(draft.machine.rows) + len(draft.machine.trace)

    try:
        shares, refused, runs = sample(lambda source: Draft(state, source), play, cost, _FEWEST_RUNS)
    except RecursionError:
        raise Error([limits.CALLS.fault().at(ready.place)]) from None
    except Fault as fault:
        raise Error([state.instrumented.program.problem(fault, ready.place)]) from None
    return _described(in_order(shares, ready.step.gives), refused, Fraction(0), runs)


def _described(odds: Mapping[Any, Fraction], refused: Fraction, unresolved: Fraction, runs: int | None) -> CommandOdds:
    # The terms of an exact chance can be too long to print.
    def spelled(chance: Fraction) -> str:
        return str(chance.limit_denominator(10**200))

    return {
        "exact": runs is None,
        "runs": runs,
        "outcomes": [{"value": plain(value), "p": spelled(chance)} for value, chance in odds.items()],
        "refused": spelled(refused),
        "unresolved": spelled(unresolved),
    }
