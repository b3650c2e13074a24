"""A query compiled to continuations in Python, ready to be explored with any arguments."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from rulewright.base.problems import Fault, Problem
from rulewright.codegen.linker import Linker, emit_all
from rulewright.ir.passes.cps import cut
from rulewright.ir.specialise import ENTRY, specialise
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.layout import Ref
from rulewright.model.rules import Field, Query, Rules
from rulewright.runtime.machine import Machine

# Most of the time goes on handling states, not on running rules, so only small functions are worth inlining.
_LARGEST_INLINED = 25


class Compiled:
    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query) -> None:
        self.rules, self.gives, self.place = rules, query.gives, query.place
        whole = specialise(rules, options, query, _LARGEST_INLINED)
        self.functions, self.kinds = cut(whole.functions, ENTRY), whole.kinds
        self.numbered: frozenset[int] = frozenset()  # kinds whose numbers, as in "goblin 2", were found to matter
        unit, self.names = emit_all(self.functions, for_odds=True)
        self.linker = Linker()
        self.linker.link(unit)
        self.entry = self.linker.namespace[self.names[ENTRY]]

    def reader(self, machine: Machine) -> Callable[[Field, Ref], Any]:
        return lambda field, ref: self.linker.namespace[self.names[fn.Read(field.tag)]](machine, 0, ref)

    def problem(self, fault: Fault) -> Problem:
        return self.linker.problem(fault, self.place)

    def enumerated(self) -> set[int]:
        """The kinds of sheet that `every` can find."""
        nodes = c.walk(*(step for function in self.functions.values() for step in function.body))
        listings = [node for node in nodes if isinstance(node, c.Op) and node.operation is ops.EVERY]
        return {kind for listing in listings for kind in c.value_of(listing.args[0])}
