"""A query compiled to continuations in Python, ready to be explored with any arguments."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from rulewright.base.problems import Fault, Problem
from rulewright.codegen.linker import Linker, emit_all
from rulewright.ir.passes.cards.dealing import deal
from rulewright.ir.passes.cps import cut
from rulewright.ir.pipeline import StartAgain
from rulewright.ir.specialise import ENTRY, specialise
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.layout import Ref
from rulewright.model.rules import Field, Query, Rules
from rulewright.runtime.machine import Machine


class Compiled:
    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query) -> None:
        self.rules, self.gives, self.place = rules, query.gives, query.place
        self.whole = specialise(rules, options, query, for_odds=True)
        self.kinds = self.whole.kinds
        self.numbered: frozenset[int] = frozenset()  # kinds whose numbers, as in "goblin 2", were found to matter
        self._link(self._keep_positions)

    def _link(self, give_up: Callable[[], NoReturn] | None) -> None:
        self.dealt = deal(self.rules, self.whole.functions, ENTRY, self.whole.readers, give_up)
        self.functions = cut(self.dealt.functions, ENTRY)
        unit, self.names = emit_all(self.functions, for_odds=True)
        self.linker = Linker()
        self.linker.link(unit)
        self.entry = self.linker.namespace[self.names[ENTRY]]

    def _keep_positions(self) -> NoReturn:
        """A loop that was taken to go through a whole list has turned out not to."""
        self._link(None)
        raise StartAgain

    def reader(self, machine: Machine) -> Callable[[Field, Ref], Any]:
        return lambda field, ref: self.linker.namespace[self.names[fn.Read(field.tag)]](machine, 0, ref)

    def problem(self, fault: Fault) -> Problem:
        return self.linker.problem(fault, self.place)

    def enumerated(self) -> set[int]:
        """The kinds of sheet that `every` can find."""
        nodes = c.walk(*(step for function in self.functions.values() for step in function.body))
        listings = [node for node in nodes if isinstance(node, c.Op) and node.operation is ops.EVERY]
        return {kind for listing in listings for kind in c.value_of(listing.args[0])}
