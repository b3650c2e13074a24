"""Finds the states of a query, breadth first, and the weights of the transitions between them.

A state is a throw about to be made, with all that can still matter: `(throw, block, names, stack, world)`. The block is
the continuation that takes the throw's outcome, and comes from the same IR and emitter as play.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn, Protocol

from rulewright.base import limits
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.dice.sources import Given
from rulewright.engines.exact.canonicalise import Canonicaliser, Dropped, State, ordinal
from rulewright.engines.exact.chain.graph import Row
from rulewright.engines.exact.compiled import Compiled
from rulewright.engines.exact.effort import Effort, heft
from rulewright.ir.pipeline import StartAgain
from rulewright.model.layout import KIND, Ref
from rulewright.runtime.export import PLAIN, Exporter
from rulewright.runtime.machine import Machine, Refusal

Block = Callable[..., Any]
Stop = Place | Problem  # where the rules refuse, or the limit that they pass
# The outcomes with their weights, the total, and the weights of the ways to stop without an outcome.
Weighed = tuple[list[tuple[Any, int]], int, dict[int, int]]

# Outcomes have numbers below 0: CUT, ENDLESS, then the results. Refusals and limits count down from FIRST_STOP.
CUT, ENDLESS, FIRST_STOP = -1, -2, -(10**9)
NO_THROW = (None,)
_FINISHED = object()
_STEPS = limits.STEPS.most
_FEW_STEPS = _STEPS - 10_000  # each outcome starts with nearly the whole limit, without the cost of resetting it

_WORK_PER_CALL = 8
_BETWEEN_WEIGHINGS, _USUAL_HEFT = 64, 100  # the usual work of a state covers so much, and 2 for each slot
_BYTES_PER_STATE, _BYTES_PER_STEP, _BYTES_PER_SLOT, _BYTES_PER_DROP = 620, 50, 9, 100


class NumberShown(StartAgain):
    """A sheet's number has got into a value, so the states must be found again with that kind's numbers kept."""


class Throws(Protocol):
    """Where the outcomes of each throw come from. Some are found by exploring a rule in its turn."""

    effort: Effort
    known: dict[tuple[Any, ...], Weighed]
    stops: dict[Stop, int]

    def begin(self, state: State) -> tuple[Weighed, Block]: ...

    def stop(self, problem: Problem) -> int: ...


class Explorer:
    """Explores `function(*args)`. The query's results become plain values, but a called rule's stay as they are."""

    def __init__(
        self, compiled: Compiled, function: Callable[..., Any], args: tuple[Any, ...], transitions: Throws
    ) -> None:
        self.compiled, self.transitions, self.effort = compiled, transitions, transitions.effort
        self.exports = function is compiled.entry and compiled.gives.kind not in PLAIN
        self.machine = Machine(compiled.rules, Given(()))
        self.machine.ordinal = self._ordinal
        self.canonicaliser = Canonicaliser(compiled)
        self.rows: list[Row] = []
        self.results: dict[Any, int] = {}
        self.runaway: Problem | None = None  # a loop without a throw that used up a run's steps
        finish = (lambda machine, stack, value: (_FINISHED, value), (), None)
        self.states: list[State] = [
            (NO_THROW, lambda machine, stack, _: function(machine, stack, *args), (), finish, ())
        ]
        self._dropped: dict[int, Dropped] = {}  # by state
        self._heft = 0
        self._numbers: dict[State, int] = {}
        self._interned: dict[tuple[Any, ...], tuple[Any, ...]] = {}

    @property
    def is_complete(self) -> bool:
        return len(self.rows) == len(self.states)

    def explore(self, until: int) -> None:
        """Goes on until there is nothing left, or the work or memory is used up."""
        machine, states, numbers, done = self.machine, self.states, self._numbers, self.rows
        rows, known, effort = machine.rows, self.transitions.known, self.effort
        while len(done) < len(states) and effort.work < until and effort.memory < effort.most_memory:
            throw, block, names, stack, world = states[len(done)]
            if not (weighed := known.get(throw)):
                weighed, block = self.transitions.begin(states[len(done)])
            outcomes, total, stopped = weighed
            targets = stopped.copy()
            machine.steps, machine.calls, machine.thawed = _STEPS, 0, True
            for outcome, weight in outcomes:
                rows[:] = world
                if machine.thawed:  # what it has worked out about the rows no longer holds
                    machine.thawed, machine.sheets, machine._index = False, 0, None
                if machine.steps < _FEW_STEPS:
                    effort.work, machine.steps = effort.work + (_STEPS - machine.steps) * 2, _STEPS
                    if effort.is_spent:
                        return
                try:
                    paused = block(machine, stack, outcome, *names)
                    while paused[0] is None:
                        paused = paused[1](machine, paused[3], *paused[2])
                    if paused[0] is _FINISHED:
                        target = self._result(paused[1])
                    else:
                        state = (*paused, tuple(map(tuple, rows)) if machine.thawed else tuple(rows))
                        target = numbers.get(state) or self._add(state, len(world))
                    if machine.numbered:
                        self._keep_numbers()
                except Fault as fault:
                    target = self._stopped(fault)
                targets[target] = targets.get(target, 0) + weight
            done.append((targets, total))
            steps = _STEPS - machine.steps
            slots = sum(map(len, world))
            if len(done) % _BETWEEN_WEIGHINGS == 0:
                self._heft = max(0, heft((names, world)) - _USUAL_HEFT - 2 * slots)
            usual = len(outcomes) * (14 + self._heft + len(world) * 3 + slots // 4) + steps * 2
            effort.work += max(usual, machine.calls * _WORK_PER_CALL)  # long rules between throws cost more
            effort.memory += len(targets) * (_BYTES_PER_STEP + total.bit_length() // 8)
            if len(states) > effort.most_states:
                return

    def _add(self, found: State, rows_before: int) -> int:
        # Only the runtime adds or removes rows, and it sets `thawed`, so most states need no canonicalising.
        state, dropped = found, self._dropped.get(len(self.rows))
        if self.machine.thawed or self.canonicaliser.has_seen_dead:
            state, dropped = self.canonicaliser.canonical(found, rows_before, dropped)
        if state is not found:
            self.effort.work += 20 * len(found[4]) + 4 * sum(map(len, found[4]))
            if number := self._numbers.get(state):
                return number
        interned, world = self._interned, []
        for row in state[4]:
            known = len(interned)
            shared = interned.setdefault(row, row)
            if len(interned) > known:
                self.effort.memory += 120 + len(row) * _BYTES_PER_SLOT
            world.append(shared)
        state = (*state[:4], tuple(world))
        slots = len(world)
        for name in state[2]:
            slots += len(name) if type(name) in (tuple, str) else 0
        self.effort.memory += _BYTES_PER_STATE + slots * _BYTES_PER_SLOT
        self.effort.work += 30
        number = self._numbers[state] = len(self.states)
        self.states.append(state)
        if dropped:
            self._dropped[number] = dropped
            self.effort.memory += _BYTES_PER_DROP
        return number

    def _result(self, value: Any) -> int:
        compiled = self.compiled
        if self.exports:
            value = Exporter(self.machine, compiled.reader(self.machine), frozen=True).export(value, compiled.gives)
        if value not in self.results:
            self.results[value] = ENDLESS - 1 - len(self.results)
            self.effort.memory += 400 + (len(value) * 60 if isinstance(value, dict | tuple | str) else 0)
            self.effort.work += 40
        return self.results[value]

    def _ordinal(self, ref: Ref) -> int:
        machine = self.machine
        if (kind := machine.rows[ref][KIND]) not in self.compiled.numbered:
            machine.numbered |= {kind}
        return ordinal(machine.rows, ref, self._dropped.get(len(self.rows)))

    def _keep_numbers(self) -> NoReturn:
        self.compiled.numbered |= self.machine.numbered
        raise NumberShown

    def _stopped(self, fault: Fault) -> int:
        """The outcome number for a refusal or a limit. Any other fault is raised.

        A limit is not an error yet, since the paths that meet it may turn out too unlikely to count.
        """
        self.machine.numbered = frozenset()
        problem = self.compiled.problem(fault)
        if not (isinstance(fault, Refusal) or fault.code.startswith("limit")):
            raise Error([problem]) from None
        if fault.code == limits.STEPS.code:
            self.runaway = self.runaway or problem
        return self.transitions.stop(problem)
