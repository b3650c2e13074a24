"""A question with all that goes with it, asked for each of its calls and each value of what it varies."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack
from weakref import WeakKeyDictionary

from rulewright.analysis.inquiry import Found, Inquiry
from rulewright.base.problems import Error, Fault, Place, Problem, some_of
from rulewright.checker.terms import Asked, Keywords
from rulewright.checker.vary import OPTIONS, Axis, axes_of, check_point
from rulewright.dice.sources import Given
from rulewright.frontend.arguments import as_backend, as_budget, as_list, as_seed, as_typed, as_whole, bad_value
from rulewright.model.rules import Rules
from rulewright.runtime.export import Exporter
from rulewright.runtime.format import as_text
from rulewright.runtime.machine import Machine

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rulewright.analysis.best.result import Best, Estimate
    from rulewright.engines.exact.calculation import Odds
    from rulewright.engines.outcomes import Progress
    from rulewright.engines.simulate.counts import Counts

_MOST_KEPT = 16  # sets of compiled queries
_OF_THE_MACHINE = ("worker-lost", "limit-outcomes")  # later values would fare no better


class _Point(NamedTuple):
    """One value of each axis. `args` are those that the queries take."""

    values: tuple[Any, ...]
    args: tuple[Any, ...]


class Sweep:
    """Its `values` are those of the one name that it varies, or else pairs. With no name, it has just `()`."""

    def __init__(self, rules: Rules, options: Mapping[str, Any], asked: Asked) -> None:
        self._rules, self._options, self._asked = rules, options, asked
        self._axes = axes = axes_of(rules, asked)
        self.name = ", ".join(axis.name for axis in axes)
        shown = list(product(*map(self._shown, axes)))
        self.values = [values[0] for values in shown] if len(axes) == 1 else shown
        self._points = [
            _Point(values, tuple(value for axis, value in zip(axes, values, strict=True) if axis.sort == "argument"))
            for values in product(*(axis.values for axis in axes))
        ]
        self._inquiries: dict[tuple[int, ...], list[Inquiry]] = {}
        self.warnings = [warning for each in self._at(self._points[0]) for warning in each.query.warnings]

    def odds(
        self, *, budget: int = 1, progress: Progress | None = None, **more: Unpack[Keywords]
    ) -> Iterator[tuple[Any, Odds]]:
        """Each value with its odds. The error of any that cannot be solved is raised after all that can."""
        budget = as_budget(budget)
        return self._with(more)._each(lambda inquiry, args: inquiry.odds(args, progress, budget))

    def best(
        self,
        *,
        count: str | bool | None = None,
        least: bool = False,
        for_: Iterable[str] | None = None,
        against: Iterable[str] | None = None,
        budget: int = 1,
        estimate: bool = False,
        seed: int | None = None,
        progress: Progress | None = None,
        **more: Unpack[Keywords],
    ) -> Iterator[tuple[Any, Best | Estimate]]:
        """Each value with the best play for it."""
        from rulewright.analysis.best.playing import best_play
        from rulewright.analysis.best.result import Aim

        sweep, counted = self._with(more), None if count is None else as_typed(count)
        own, rivals = ([str(word).strip() for word in as_list(words)] for words in (for_, against))
        aim = Aim(counted, least, own, rivals, as_budget(budget), estimate, as_seed(seed))
        if estimate and (sweep._axes or sweep._asked.versus):
            summary = "an estimate is of one call, so it cannot go with other values or calls"
            raise Error([Problem("bad-flag", summary, sweep._place, "ask for one with each in turn")])
        return sweep._each(lambda inquiry, args: best_play(inquiry, args, aim, progress))

    def simulate(
        self,
        *,
        runs: int = 10_000,
        seed: int | None = None,
        workers: int = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
        backend: str | None = None,
        report: bool = False,
        story: bool | str | None = None,
        **more: Unpack[Keywords],
    ) -> Iterator[tuple[Any, Counts]]:
        """Every value and call gets the same seed, which makes their differences steadier."""
        from rulewright.engines.simulate.counts import weighed
        from rulewright.engines.simulate.running import simulate

        runs, seed, workers = as_whole("runs", runs, 1), as_seed(seed), as_whole("workers", workers, 1)
        sweep, chosen = self._with(more), as_backend(backend)
        weight = 0  # of all the values' results, since they are usually kept together
        uses = WeakKeyDictionary[Inquiry, int]()
        each_serves = len({point.args for point in sweep._points})
        if not (isinstance(report, bool) and isinstance(story, bool | str | None)):
            name, given = ("story", story) if isinstance(report, bool) else ("report", report)
            hint = "give True for a report, and True or the name of a side for a story"
            raise bad_value(name, str(given), f"{name} cannot be {given!r}", hint)
        if (report or story) and (sweep._axes or sweep._asked.versus):
            summary = "a report is on one fight, so it cannot go with other values or calls"
            raise Error([Problem("bad-flag", summary, sweep._place, "ask for one with each in turn")])

        def counted(inquiry: Inquiry, args: tuple[Any, ...]) -> Counts:
            nonlocal seed, weight
            playing = partial(
                simulate, args=args, runs=runs, seed=seed, workers=workers, executor=executor, progress=progress
            )
            if report or story:
                from rulewright.analysis.fights.reporting import Reporter

                told = story if isinstance(story, str) and story else bool(story)
                reporter = Reporter(inquiry.rules, inquiry.options, inquiry.simulated, chosen)
                return reporter.counts(runs, partial(inquiry.counts, playing), told)
            done = uses[inquiry] = uses.get(inquiry, -1) + 1
            if done.bit_count() < 2:  # now and then, since later values may be slower and choosing takes time
                inquiry.plan.choose(chosen, args, runs * max(1, each_serves - done))
            counts = inquiry.counts(playing)
            try:
                for result in counts if sweep._axes else ():
                    weight = weighed(result, weight)
            except Fault as fault:
                raise Error([fault.at(sweep._place)]) from None
            seed = counts.seed
            return counts

        return sweep._each(counted)

    def __repr__(self) -> str:
        return f"Sweep({self.name!r}, {self.values!r})"

    @property
    def _place(self) -> Place:
        return self._at(self._points[0])[0].query.place

    def _with(self, more: Keywords) -> Sweep:
        return Sweep(self._rules, self._options, self._asked.with_typed(**more)) if more else self

    def _shown(self, axis: Axis) -> list[Any]:
        if axis.sort == "dice":
            return [value.text for value in axis.values]
        exporter = Exporter(Machine(self._rules, Given(())), lambda field, ref: None, frozen=True)
        return [exporter.export(value, axis.type) for value in axis.values]

    def _at(self, point: _Point) -> list[Inquiry]:
        """One for each call. Points that differ only in their arguments share them."""
        fixed = [(axis, value) for axis, value in zip(self._axes, point.values, strict=True) if axis.sort != "argument"]
        key = tuple(axis.values.index(value) for axis, value in fixed)
        if key not in self._inquiries:
            chosen = {axis.name.removeprefix(OPTIONS): value for axis, value in fixed if axis.sort == "option"}
            queries = check_point(self._rules, self._asked, self._axes, point.values)
            if len(self._inquiries) >= _MOST_KEPT:
                self._inquiries.popitem()
            self._inquiries[key] = [Inquiry(self._rules, {**self._options, **chosen}, query) for query in queries]
        return self._inquiries[key]

    def _each(self, solve: Callable[[Inquiry, tuple[Any, ...]], Found]) -> Iterator[tuple[Any, Found]]:
        failed: list[tuple[Any, Error]] = []
        answered = 0
        for value, point in zip(self.values, self._points, strict=True):
            try:
                found = self._compared(self._at(point), point.args, solve)
            except Error as error:
                if error.problems[0].code in _OF_THE_MACHINE:
                    raise
                failed.append((value, error))
                continue
            calls = [found, *found.versus.values()]
            answered = max(answered, *(each._answered for each in calls))
            yield value, found
            if any(map(_is_interrupted, calls)):
                return
        if failed:
            raise failed[0][1] if len(failed) == len(self.values) else Error(self._problems(failed))
        if spare := self._asked.terms.answers[answered:]:
            listed = ", ".join(f'"{answer}"' for answer in spare)
            summary = f"too many answers were given: {listed} left over in every run"
            hint = f"give one for each question asked, which is at most {answered} here"
            raise Error([Problem("bad-answer", summary, self._place, hint)])

    def _compared(
        self, inquiries: list[Inquiry], args: tuple[Any, ...], solve: Callable[[Inquiry, tuple[Any, ...]], Found]
    ) -> Found:
        found = last = solve(inquiries[0], args)
        found._varied = tuple(axis.name for axis in self._axes)
        for inquiry in inquiries[1:]:
            if not _is_interrupted(last):
                found.versus[inquiry.query.text] = last = solve(inquiry, args)
                for name, measure in found.measures.items():
                    measure.versus[inquiry.query.text] = last.measures[name]
        return found

    def _problems(self, failed: list[tuple[Any, Error]]) -> Iterator[Problem]:
        """One for each way of failing, which names its values."""
        alike: dict[tuple[str, Place], list[tuple[Any, Problem]]] = {}
        for value, error in failed:
            alike.setdefault((error.problems[0].code, error.problems[0].place), []).append((value, error.problems[0]))
        for pairs in alike.values():
            problem, values = pairs[0][1], some_of(as_text(value) for value, _ in pairs)
            yield problem._replace(summary=f"there is no answer for {self.name} {values}: {problem.summary}")


def _is_interrupted(found: object) -> bool:
    return getattr(found, "interrupted", False)
