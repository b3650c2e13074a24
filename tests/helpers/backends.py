"""Holds native code to Python one run at a time: its result, its dice, its steps, and every row that it leaves."""

from random import Random

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.dice.sources import Seeded
from rulewright.engines.simulate.plan import Simulation
from rulewright.ir.rewriter import Rewriter, rewritten
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import MAIN, Query
from rulewright.native.layout import Fixed
from rulewright.runtime.machine import Machine, Refusal


class Twins:
    def __init__(self, rules, options, query):
        self.plan = Simulation(rules, options, query)
        self.plan.choose("native", (), 1)
        self.instance = self.plan.runner.new_instance()

    def play(self, seed, *args):
        """Gives "played", "refused" or "fault"; or "handed back", if Python can finish what native code could not."""
        python, generator, instance = self.plan.python, Random(seed), self.instance
        machine = Machine(self.plan.subject.rules, Seeded(generator))
        instance.load([(seed, 2)])
        played = instance.play(args, 0)
        try:
            outcome, result = "played", python._linker.namespace[python._program.entry](machine, 0, *args)
        except Refusal as refusal:
            outcome, result = "refused", python._linker.problem(refusal, self.plan.subject.place)
        except Fault as fault:
            assert played.handed_back, fault
            return "fault"
        if played.handed_back:
            return "handed back"
        ((native, count),) = played.results
        if type(native) is tuple and native[:1] == (Fixed.REFUSED,):
            native = Refusal(native[2]).at(self.plan.runner.module.places[native[1]] or self.plan.subject.place)
        assert (_typed(native), count) == (_typed(result), 1)
        assert _typed(instance.rows()) == _typed(machine.rows)
        assert dict(played.noticed) == dict.fromkeys(machine.noticed, 1)
        assert limits.STEPS.most - machine.steps <= instance.steps_taken
        instance.play(args, 0)  # the second run starts where the first has left the dice
        instance.wind_on(native_dice := Random(seed))
        assert native_dice.random() == generator.random()
        return outcome


def _typed(value):
    """So that True is not 1."""
    return [_typed(item) for item in value] if type(value) in (tuple, list) else (type(value) is bool, value)


class _Carefree(Rewriter):
    """With dice at random, most expectations fail. Each that does is noticed, and the example goes on."""

    def statement(self, step):
        if isinstance(step, c.Attempt):
            return []
        if isinstance(step, c.Assign) and c.applies(step.value, ops.DISAPPOINT):
            sides = (c.op(ops.LIKENESS, side) for side in step.value.args[1:])
            return [c.do(ops.NOTICE, c.op(ops.TUPLE, c.Const(step.value.args[0].value[0]), *sides))]
        return [self.descend(step)]

    def expression(self, node):
        return self.descend(node)


def examples_as_query(ruleset, examples):
    """Its argument says which of them to play."""
    which, carefree = c.Local("which", t.INT), _Carefree()
    body = c.switch(which, [[c.Assign("", c.call(example.key))] for example in examples])
    query = Query("examples", t.NOTHING, {MAIN: c.Function((which.name,), [*body, c.Return(c.NULL)])}, (t.INT,))
    return rewritten(ruleset._rules, lambda _, function: carefree.function(function)), ruleset._options, query
