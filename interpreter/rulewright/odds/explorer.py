"""Finds the states of a question, breadth first, and the weights of the steps between them.

A state is a throw about to be made, with all that can still matter: `(throw, block, names, stack, world)`.
The blocks that are run between throws come from the same IR and emitter as play.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from rulewright import limits
from rulewright.dice.distribution import Weights, distribution
from rulewright.dice.sources import Given
from rulewright.odds.chain import Row
from rulewright.odds.compiled import Compiled
from rulewright.odds.tidying import Tidier
from rulewright.problems import Error, Fault, Problem
from rulewright.runtime.export import PLAIN, Exporter
from rulewright.runtime.machine import Machine, Refusal

State = tuple[Any, ...]
REFUSED, EXPLODED, ENDLESS = -1, -2, -3
_ENDLESS_CODES = (limits.STEPS.code, limits.CALLS.code)
_FINISHED = object()
_STEPS = limits.STEPS.most

# Work is counted in tenths of a microsecond, and memory in bytes, so that no answer depends on the machine.
SECOND = 10_000_000
_BYTES_PER_STATE, _BYTES_PER_STEP, _BYTES_PER_SLOT = 620, 50, 9


class Explorer:
    def __init__(self, compiled: Compiled, args: tuple[Any, ...], cutoff: Fraction) -> None:
        self.compiled, self.cutoff = compiled, cutoff
        self.machine = Machine(compiled.rules, Given(()))
        self.tidier = Tidier(compiled)
        self.rows: list[Row] = []
        self.results: dict[Any, int] = {}
        self.past_limits: dict[Problem, int] = {}
        self.work = self.memory = 0

        def start(machine: Machine, stack: Any, _: None) -> Any:
            return compiled.entry(machine, stack, 0, *args)

        finish = (lambda machine, stack, value: (_FINISHED, value), (), None)
        self.states: list[State] = [((None,), start, (), finish, ())]
        self._numbers: dict[State, int] = {}
        self._weights: dict[tuple[Any, ...], Weights] = {(None,): Weights([(None, 1)], 1, 0)}
        self._interned: dict[tuple[Any, ...], tuple[Any, ...]] = {}

    @property
    def is_complete(self) -> bool:
        return len(self.rows) == len(self.states)

    def explore(self, until: int, most_memory: int) -> None:
        """Goes on until there is nothing left, or the work or memory is used up."""
        machine, states, numbers, done = self.machine, self.states, self._numbers, self.rows
        rows, known = machine.rows, self._weights
        while len(done) < len(states) and self.work < until and self.memory < most_memory:
            throw, block, names, stack, world = states[len(done)]
            outcomes, total, cut = known.get(throw) or self._weigh(throw)
            targets: dict[int, int] = {EXPLODED: cut} if cut else {}
            steps_left = 0
            for outcome, weight in outcomes:
                rows[:] = map(list, world)
                machine.steps, machine.sheets, machine._index = _STEPS, 0, None
                try:
                    paused = block(machine, stack, outcome, *names)
                    while paused[0] is None:
                        paused = paused[1](machine, paused[3], *paused[2])
                    if paused[0] is _FINISHED:
                        target = self._result(paused[1])
                    else:
                        state = (*paused, tuple(map(tuple, rows)))
                        target = numbers.get(state) or self._add(state, len(world))
                except Fault as fault:
                    target = self._stopped(fault)
                    self.work += _STEPS - machine.steps
                    if self.work > until + 10 * SECOND:
                        return
                steps_left += machine.steps
                targets[target] = targets.get(target, 0) + weight
            done.append((targets, total))
            steps = len(outcomes) * _STEPS - steps_left
            self.work += len(outcomes) * (14 + len(world) * 3 + sum(map(len, world)) // 4) + steps * 2
            self.memory += len(targets) * (_BYTES_PER_STEP + total.bit_length() // 8)
            if len(states) > limits.STATES.most:
                return

    def _weigh(self, throw: tuple[Any, ...]) -> Weights:
        pool, *reading = throw
        try:
            weights = self._weights.get((pool,)) or distribution(pool, self.cutoff)
            self._weights[pool,] = weights
            if reading:
                weights = self._weights[throw] = self._lumped(weights, reading[0], reading[1:])
        except Fault as fault:
            raise Error([self.compiled.problem(fault)]) from None
        self.work += len(weights.outcomes) * (10 + weights.total.bit_length() // 20)
        self.memory += len(weights.outcomes) * (100 + weights.total.bit_length() // 8)
        return weights

    def _lumped(self, weights: Weights, read: Callable[..., Any], names: list[Any]) -> Weights:
        lumps: dict[Any, int] = {}
        for outcome, weight in weights.outcomes:
            value = read(self.machine, *names, outcome)
            lumps[value] = lumps.get(value, 0) + weight
        self.work += len(weights.outcomes) * 3
        return weights._replace(outcomes=list(lumps.items()))

    def _add(self, found: State, rows_before: int) -> int:
        state = self.tidier.tidied(found, rows_before)
        if state is not found:
            self.work += 20 * len(found[4]) + 4 * sum(map(len, found[4]))
            if number := self._numbers.get(state):
                return number
        interned, world = self._interned, []
        for row in state[4]:
            shared = interned.setdefault(row, row)
            if shared is row:
                self.memory += 120 + len(row) * _BYTES_PER_SLOT
            world.append(shared)
        state = (*state[:4], tuple(world))
        self.memory += _BYTES_PER_STATE + len(world) * _BYTES_PER_SLOT
        self.memory += sum(len(name) * _BYTES_PER_SLOT for name in state[2] if type(name) in (tuple, str))
        self.work += 30
        number = self._numbers[state] = len(self.states)
        self.states.append(state)
        return number

    def _result(self, value: Any) -> int:
        compiled = self.compiled
        if compiled.gives.kind not in PLAIN:
            value = Exporter(self.machine, compiled.reader(self.machine), frozen=True).export(value, compiled.gives)
        if value not in self.results:
            self.results[value] = self._new_outcome()
            self.memory += 400 + (len(value) * 60 if isinstance(value, dict | tuple | str) else 0)
            self.work += 40
        return self.results[value]

    def _stopped(self, fault: Fault) -> int:
        """A limit may be met only on paths too unlikely to count, so it is judged once its chance is known."""
        if isinstance(fault, Refusal):
            return REFUSED
        if fault.code in _ENDLESS_CODES:
            return ENDLESS
        problem = self.compiled.problem(fault)
        if not fault.code.startswith("limit"):
            raise Error([problem]) from None
        return self.past_limits.setdefault(problem, self._new_outcome())

    def _new_outcome(self) -> int:
        return ENDLESS - 1 - len(self.results) - len(self.past_limits)
