"""The checks that can only be made by running: a catalog's `checks`, and the sheets of the roster."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from rulewright.base import limits
from rulewright.base.problems import Fault, Problem
from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Game, play
from rulewright.engines.play.run import Failure
from rulewright.ir.lowering import START
from rulewright.model import types as t
from rulewright.model.rules import Rules, Verification
from rulewright.runtime.machine import Machine


def verify(rules: Rules, verifications: Iterable[Verification]) -> list[tuple[Verification, Problem]]:
    """Those that fail, each with its problem."""
    game, failed = Game(rules, {}), []
    for verification in _doubtful(game, verifications):
        key, args, code, severity, place, *_ = verification
        try:
            complaint = play(game.prepare_key(key, t.NOTHING, place), seed=0, args=args).result
        except Failure as failure:
            problem = failure.problems[0]
            failed.append((verification, problem._replace(code=code) if problem.code == "refused" else problem))
        else:
            if isinstance(complaint, str):
                failed.append((verification, Problem(code, complaint, place, severity=severity)))
    return failed


def _doubtful(game: Game, verifications: Iterable[Verification]) -> Iterator[Verification]:
    """Leaves out the entries that pass a catalog's check. Such checks only read, so one world serves them all."""
    machine = None
    for verification in verifications:
        if verification.place_of is None:
            yield verification
            continue
        check = None
        for entry in verification.args:
            try:
                if machine is None:
                    machine = Machine(game.rules, Seeded(Random(0)))
                    game.program.function(START)(machine, 0)
                machine.steps, machine.trace = limits.STEPS.most, []
                check = check or game.program.function(verification.key)
                if check(machine, 0, entry) is None:
                    continue
            except (Fault, RecursionError):
                pass  # a run of its own will say what went wrong
            machine = None
            yield verification._replace(args=(entry,), place=verification.place_of(entry))
