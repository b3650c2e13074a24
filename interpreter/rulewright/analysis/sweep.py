"""One question asked for each value of a parameter."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rulewright.base.limits import SWEEP_VALUES
from rulewright.base.problems import Error, Fault, Problem, suggest
from rulewright.checker.query import called_rule, check_call, check_value
from rulewright.dice.sources import Given
from rulewright.frontend.arguments import as_backend, as_seed, as_whole
from rulewright.frontend.source.tree import Scalar, typed
from rulewright.frontend.syntax.parser import is_name
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind
from rulewright.runtime.export import Exporter
from rulewright.runtime.machine import Machine

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rulewright.engines.exact.calculation import Calculation, Odds
    from rulewright.engines.outcomes import Progress
    from rulewright.engines.simulate.counts import Counts
    from rulewright.engines.simulate.plan import Simulation


class Sweep:
    """`vary` is "NAME=5..20", "NAME=a,b", or a bare NAME for all the members of a choice or entries of a catalog."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], call: str, vary: str) -> None:
        self._rules, self._options = rules, options
        self.name, type, self._args = varied(rules, call, typed(vary, "<vary>"))
        self._question = check_call(rules, call, {self.name: type})
        self.warnings = list(self._question.warnings)
        exporter = Exporter(Machine(rules, Given(())), lambda field, ref: None, frozen=True)
        self.values = [exporter.export(value, type) for value in self._args]

    def odds(self, *, progress: Progress | None = None) -> Iterator[tuple[Any, Odds]]:
        for value, arg in zip(self.values, self._args, strict=True):
            yield value, self._calculation.odds((arg,), progress)

    def simulate(
        self,
        *,
        runs: int = 10_000,
        seed: int | None = None,
        workers: int = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
        backend: str | None = None,
    ) -> Iterator[tuple[Any, Counts]]:
        """Every value gets the same seed, which makes their differences steadier."""
        from rulewright.engines.simulate.counts import weighed
        from rulewright.engines.simulate.running import simulate

        runs, seed, workers = as_whole("runs", runs, 1), as_seed(seed), as_whole("workers", workers, 1)
        weight = 0  # of all the values' results, since they are usually kept together
        for done, (value, arg) in enumerate(zip(self.values, self._args, strict=True)):
            if done.bit_count() < 2:  # now and then, since later values may be slower and choosing takes time
                self._plan.choose(as_backend(backend), (arg,), runs * (len(self._args) - done))
            counts = simulate(
                self._plan, (arg,), runs=runs, seed=seed, workers=workers, executor=executor, progress=progress
            )
            try:
                for result in counts:
                    weight = weighed(result, weight)
            except Fault as fault:
                raise Error([fault.at(self._question.place)]) from None
            seed = counts.seed
            yield value, counts
            if counts.interrupted:
                return

    def __repr__(self) -> str:
        return f"Sweep({self.name!r}, {self.values!r})"

    @cached_property
    def _calculation(self) -> Calculation:
        from rulewright.engines.exact.calculation import Calculation

        return Calculation(self._rules, self._options, self._question)

    @cached_property
    def _plan(self) -> Simulation:
        from rulewright.engines.simulate.plan import Simulation, identity

        asked = self._rules, self._options, self._question
        return Simulation(*asked, identity(*asked))


def varied(rules: Rules, call: str, vary: Scalar) -> tuple[str, t.Type, list[Any]]:
    name, equals, listed = vary.text.partition("=")
    word, routine = name.strip(), called_rule(rules, call)

    def refuse(summary: str, hint: str) -> Error:
        return Error([Problem("bad-vary", summary, vary.place, hint)])

    if routine and word not in routine.params:
        raise refuse(f'"{routine.about.id}" has no parameter "{word}"', suggest(word, routine.params))
    if not routine and not (is_name(word) and word in call):
        raise refuse(f'the call does not use "{word}"', 'name it in the call, as in "(n)d6" with n=1..5')
    type = routine.params[word].type if routine else None
    if not equals:
        type = (
            type or rules.types.get(word) or (t.Type(TypeKind.ENTRY, (word,)) if word in rules.catalogs else t.UNKNOWN)
        )
        if every := _all_of(rules, type.required):
            return word, type, every
        raise refuse(f'which values of "{word}"?', f"write {word}=5..20, or {word}=1,2,5")
    values, offset = list[Any](), len(name) + 1
    for piece in listed.split(","):
        is_range = ".." in piece or piece.strip() in rules.catalogs
        value = check_value(rules, Scalar(piece, vary.at(offset, offset + len(piece))), None if is_range else type)
        item = (value.type.item or t.INT) if is_range else value.type
        type = type if routine else t.join(type or item, item)
        if type and type.required == t.DICE:
            raise refuse("dice cannot be varied", 'vary a number in them, as in "f((n)d6)" with n=1..5')
        if type is None or not t.fits(item, type):
            raise refuse(
                f'"{piece.strip()}" is not of the type of "{word}"',
                f"it takes {type}" if type else "keep to one type",
            )
        values += value.value[: SWEEP_VALUES + 1] if is_range else [value.value]
        offset += len(piece) + 1
    if not 0 < len(values) <= SWEEP_VALUES:
        raise refuse(f"a sweep takes from 1 to {SWEEP_VALUES:,} values", "put the lower end first")
    assert type
    return word, type, values


def _all_of(rules: Rules, type: t.Type) -> list[Any]:
    if type.kind is TypeKind.ENTRY and type.path:
        return list(rules.catalogs[type.path[0]].entries.values())
    return [False, True] if type == t.BOOL else list(type.path) if type.kind is TypeKind.CHOICE else []
