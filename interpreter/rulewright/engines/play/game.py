"""Runs checked rules. A run is a pure function of the rules, the dice and the answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.base.problems import Fault, Place
from rulewright.codegen.linker import LazyProgram
from rulewright.dice.sources import Given, Seeded, Source
from rulewright.engines.play.run import Failure, Run
from rulewright.ir.lowering import START, Lowering
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.rules import MAIN, Query, Rules
from rulewright.runtime.answers import Unanswered, why_refused
from rulewright.runtime.export import PLAIN, Exporter
from rulewright.runtime.machine import Machine, Refusal


class Prepared(NamedTuple):
    """Something compiled to be run."""

    function: Callable[..., Any]
    gives: t.Type
    place: Place
    game: Game


class Game:
    """Rules with their options chosen. What it has compiled serves all of its runs."""

    def __init__(
        self,
        rules: Rules,
        options: Mapping[str, Any],
        own: Mapping[fn.Key, c.Function] | None = None,
        covering: bool = False,
    ) -> None:
        self.rules, self.options = rules, options
        self.lowering = Lowering(rules, options, own, covering=covering)
        self.program = LazyProgram(self.lowering.lowered)
        self.reached: set[c.Branch] = set()

    def prepare(self, query: Query) -> Prepared:
        # Dice values that the query itself names change what `roll` can be given, so it gets a game of its own.
        game = self if len(query.functions) == 1 else Game(self.rules, self.options, query.functions)
        main = game.program.loose(game.lowering.lower(query.functions[MAIN]))
        return Prepared(main, query.gives, query.place, game)

    def add(self, functions: Mapping[fn.Key, c.Function]) -> None:
        """Takes in the functions of dice values that outlast the query that named them."""
        self.lowering.add(functions)
        for key in (fn.Roll(), fn.Quiet(fn.Roll())):
            self.program.renew(key)

    def prepare_key(self, key: fn.Key, gives: t.Type, place: Place) -> Prepared:
        return Prepared(self.program.function(key), gives, place, self)

    def exporter(self, machine: Machine) -> Exporter:
        return Exporter(machine, lambda field, ref: self.program.function(fn.Read(field.tag))(machine, 0, ref))


def play(
    ready: Prepared,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    answers: Sequence[object] = (),
    attended: bool = False,
    args: Sequence[Any] = (),
) -> Run:
    """With `dice` and no `seed`, there are no other dice. An `attended` run stops at a question with no answer."""
    game = ready.game
    if seed is None and dice is None:
        seed = Random().getrandbits(32)
    source: Source | None = None if seed is None else Seeded(Random(seed))
    source = source if dice is None else Given(dice, source)
    assert source
    machine = Machine(game.rules, source, answers, attended)
    machine.reached = game.reached
    try:
        game.program.function(START)(machine, 0)
        value = ready.function(machine, 0, *args)
        finish(machine)
        return Run(_exported(ready, machine, value), machine, seed, ready.game.exporter)
    except Unanswered as stop:
        return Run(None, machine, seed, ready.game.exporter, stop.question)
    except RecursionError:
        raise Failure(limits.CALLS.fault().at(ready.place), machine) from None
    except Fault as fault:
        retried = isinstance(fault, Refusal) or fault.code in ("bad-answer", "unanswered")
        if attended and retried and machine.answered:
            again = play(ready, seed, dice, answers[: machine.answered - 1], attended, args)
            refusal, reason = why_refused(fault, ready.place)
            again.question = again.question and again.question._replace(refusal=refusal, reason=reason)
            return again
        raise Failure(game.program.problem(fault, ready.place), machine) from None


def finish(machine: Machine) -> None:
    """Refuses dice and answers that the run did not use."""
    if isinstance(machine.source, Given):
        machine.source.finish()
    if spare := machine.answers[machine.answered :]:
        listed = ", ".join(f'"{answer}"' for answer in spare)
        summary = f"too many answers were given: {listed} left over"
        raise Fault("bad-answer", summary, f"give one for each question asked, which is {machine.answered} here")


def _exported(ready: Prepared, machine: Machine, value: Any) -> Any:
    if ready.gives.kind in PLAIN:
        return value
    lines, machine.steps = len(machine.trace), limits.STEPS.most
    result = ready.game.exporter(machine).export(value, ready.gives)
    del machine.trace[lines:]
    return result
