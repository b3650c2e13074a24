"""A query compiled for simulation, in a form that can be sent to other processes."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from typing import Any

from rulewright.codegen.linker import emit_all
from rulewright.engines.simulate.worker import BatchRunner, Program, SerialisedProgram
from rulewright.ir.specialise import ENTRY, specialise
from rulewright.model.rules import Query, Rules


class Simulation:
    def __init__(self, rules: Rules, options: Mapping[str, Any], query: Query) -> None:
        whole = specialise(rules, options, query)
        unit, names = emit_all(whole.functions)
        self.gives = query.gives
        self.place = query.place
        declarations = copy(rules)
        declarations.functions, declarations.examples, declarations.effects = {}, [], {}
        readers = {key.tag: names[key] for key in whole.readers}
        self.program = Program(declarations, unit, names[ENTRY], readers, self.gives, self.place)
        self.runner = BatchRunner(self.program)

    @cached_property
    def serialised(self) -> SerialisedProgram:
        return SerialisedProgram.of(self.program)
