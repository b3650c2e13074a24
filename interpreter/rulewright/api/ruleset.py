"""A loaded ruleset, and the functions that need none."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, Unpack

from rulewright import compiler
from rulewright.api.findings import Findings
from rulewright.base.host import allow_depth, uncollected
from rulewright.base.problems import Error, Fault, Problem
from rulewright.checker.query import check_call, check_options
from rulewright.checker.terms import Asked, Keywords
from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Game, Prepared, play
from rulewright.engines.play.run import Failure, Run
from rulewright.frontend.arguments import (
    FilePath,
    as_budget,
    as_dice,
    as_list,
    as_options,
    as_paths,
    as_seed,
    bad_value,
)
from rulewright.frontend.source.files import locate
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind
from rulewright.runtime.machine import Machine

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rulewright.analysis.best.result import Best, Estimate
    from rulewright.analysis.sweep import Sweep
    from rulewright.checker.studies import Study
    from rulewright.engines.exact.calculation import Odds
    from rulewright.engines.outcomes import Progress
    from rulewright.engines.play.examples import TestReport
    from rulewright.engines.simulate.counts import Counts
    from rulewright.exchange.list_files import ListFile
    from rulewright.present.descriptions import Description

_UNSEEDED = Seeded(Random())
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _UNSEEDED.__init__(Random()))  # type: ignore[misc]


class Ruleset:
    """A checked ruleset, with its packs applied and its options chosen. Get one from `load`."""

    def __init__(self, rules: Rules, options: Mapping[str, object] | None, warnings: Sequence[Problem] = ()) -> None:
        self._rules, self._chosen, self.warnings = rules, as_options(options), list(warnings)
        self._options = check_options(rules, self._chosen)
        self._game = Game(rules, self._options)
        self._prepared = lru_cache(maxsize=256)(self._prepare)

    @property
    def id(self) -> str:
        return self._rules.about.id

    @property
    def title(self) -> str:
        return self._rules.about.label

    def run(
        self,
        call: str,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        answers: Iterable[object] | None = None,
        *,
        attended: bool = False,
    ) -> Run:
        """Plays a call once. Unless it is `attended`, a question with no answer takes its default."""
        return play(self._prepared(call), as_seed(seed), as_dice(dice), as_list(answers), attended)

    def warnings_for(self, call: str) -> list[Problem]:
        """What may be a mistake in a call that can be run all the same."""
        return list(check_call(self._rules, call).warnings)

    def odds(self, call: str, *, budget: int = 1, progress: Progress | None = None, **more: Unpack[Keywords]) -> Odds:
        """The exact chance of each result. A question with no answer takes its default."""
        if not more:  # a sweep would double the time of a plain throw
            from rulewright.analysis.inquiry import Inquiry

            inquiry = Inquiry(self._rules, self._options, check_call(self._rules, call))
            return inquiry.odds((), progress, as_budget(budget))
        ((_, odds),) = self.sweep(call, (), **more).odds(budget=budget, progress=progress)
        return odds

    def best(
        self,
        call: str,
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
    ) -> Best | Estimate:
        """The odds when each question is answered so as to raise the score, with that score and advice."""
        ((_, best),) = self.sweep(call, (), **more).best(
            count=count,
            least=least,
            for_=for_,
            against=against,
            budget=budget,
            estimate=estimate,
            seed=seed,
            progress=progress,
        )
        return best

    def simulate(
        self,
        call: str,
        runs: int = 10_000,
        seed: int | None = None,
        workers: int = 1,
        *,
        executor: Executor | None = None,
        progress: Progress | None = None,
        backend: str | None = None,
        report: bool = False,
        story: bool | str | None = None,
        **more: Unpack[Keywords],
    ) -> Counts:
        """How often each result comes up. The same seed gives the same counts, however the work is shared.

        With `report`, the counts have one on the first fight of each run. `story` adds to it a fight that a side lost.
        """
        ((_, counts),) = self.sweep(call, (), **more).simulate(
            runs=runs,
            seed=seed,
            workers=workers,
            executor=executor,
            progress=progress,
            backend=backend,
            report=report,
            story=story,
        )
        return counts

    def sweep(self, call: str, vary: str | Iterable[str], **more: Unpack[Keywords]) -> Sweep:
        """The call for each value of a name, as in `vary="strength=5..20"`, or for each pair of values of two."""
        from rulewright.analysis.sweep import Sweep

        return Sweep(self._rules, self._options, Asked(call).with_typed(vary=vary, **more))

    def study(self, name: str) -> Odds | Counts | list[tuple[Any, Odds | Counts]]:
        """Asks one of the ruleset's studies. One that varies anything gives each value with its answer."""
        from rulewright.analysis.studies import answers

        sweep, found = self._study(name)
        pairs = answers(sweep, found)
        return pairs if sweep.name else pairs[0][1]

    def test(self, *, coverage: bool = False, only: str = "") -> TestReport:
        """Runs the examples and the studies, or `only` those with that text in their name or file."""
        from rulewright.engines.play.examples import run_examples

        report = run_examples(self._rules, self._options, coverage, only)
        if self._rules.studies:
            from rulewright.analysis.studies import run_studies

            passed, failures, _ = run_studies(self._rules, self._options, only)
            report = report._replace(passed=report.passed + passed, failures=report.failures + failures)
        if only and not (report.passed or report.failed):
            summary = f'no example has "{only}" in its name or file'
            raise bad_value("only", only, summary, "capitals count; leave this out to run them all")
        return report

    def contents(self, section: str | None = None) -> list[dict[str, Any]]:
        """What is in a catalog, or in a section such as "tables"; or else which of those there are."""
        from rulewright.present.index import contents

        return contents(self._game, section)

    def describe(self, name: str) -> list[Description]:
        """An account of each thing that has this id or name."""
        from rulewright.present.descriptions import description
        from rulewright.present.index import find

        return [description(self._game, thing) for thing in find(self._game, name)]

    def schema(self) -> dict[str, Any]:
        """A JSON Schema for this game's files and packs, which knows the fields of its catalogs."""
        from rulewright.authoring.schema import schema

        return schema(self._rules)

    def _study(self, name: str, vary: Iterable[str] = (), **more: Unpack[Keywords]) -> tuple[Sweep, Study]:
        """With more that was typed. An option that was chosen comes before the study's own."""
        from rulewright.analysis.sweep import Sweep
        from rulewright.checker.studies import study

        found = study(self._rules, name)
        return Sweep(self._rules, found.options | self._options, found.asked.with_typed(vary=vary, **more)), found

    def _with_workings(self) -> Ruleset:
        """The same rules, for `--explain`."""
        from rulewright.ir.passes.workings import with_workings

        rules = with_workings(self._rules, self._game.lowering.signatures.checked)
        return Ruleset(rules, self._chosen, self.warnings)

    def _prepare(self, call: str) -> Prepared:
        return self._game.prepare(check_call(self._rules, call))

    def __reduce__(self) -> tuple[object, ...]:
        """What has been compiled is left behind."""
        return _unpickled, (self._rules, self._chosen, self.warnings)

    def __repr__(self) -> str:
        return f"Ruleset({self.id!r})"


def load(
    ruleset: FilePath | None = None,
    packs: Iterable[FilePath] | None = (),
    options: Mapping[str, object] | None = None,
    *,
    existing: str | None = None,
) -> Ruleset:
    """Loads a shipped game by its id, or a file or folder by its path. With neither, it has only the dice."""
    if ruleset is None:
        if paths := as_paths(packs):
            raise bad_value("pack", paths[0], "a pack needs a ruleset", "name the game that it is for")
        return Ruleset(_no_rules(), options)
    rules, problems = compiler.read(os.fspath(ruleset), as_paths(packs), existing=existing)
    if rules is None:
        raise Error(problems)
    return Ruleset(rules, options, problems)


def check(
    ruleset: FilePath,
    packs: Iterable[FilePath] | None = (),
    options: Mapping[str, object] | None = None,
    *,
    existing: str | None = None,
) -> list[Problem]:
    """Every error and warning, in the order of the files. It raises nothing."""
    return list(findings_of(os.fspath(ruleset), as_paths(packs), options, existing))


@uncollected()
def findings_of(
    ruleset: str,
    packs: Sequence[str | ListFile] = (),
    options: Mapping[str, object] | None = None,
    existing: str | None = None,
    since: int | None = None,
) -> Findings:
    """With `since`, the entries are only those of the packs from that position on."""
    rules, problems = compiler.read(ruleset, packs, caching=False, existing=existing)
    if rules is None:
        return Findings(problems)
    try:
        if options:
            check_options(rules, as_options(options))
    except Error as error:
        return Findings([*problems, *error.problems])
    if since is None:
        return Findings(problems, rules.verdicts)
    paths = {os.path.realpath(locate(pack) if isinstance(pack, str) else pack.path) for pack in packs[since:]}
    return Findings(problems, (verdict for verdict in rules.verdicts if verdict.pack in paths))


def roll(expr: str, seed: int | None = None, dice: Iterable[int] | None = None) -> Run:
    """Works out an expression that needs no ruleset."""
    ready, is_whole_number = _prepared_roll(expr)
    if seed is not None or dice is not None or not is_whole_number:
        return play(ready, as_seed(seed), as_dice(dice))
    machine = Machine(ready.game.rules, _UNSEEDED)
    try:
        return Run(ready.function(machine, 0), machine)
    except Fault as fault:
        raise Failure(ready.game.program.problem(fault, ready.place), machine) from None


def odds(expr: str, **more: Unpack[Keywords]) -> Odds:
    """The exact chance of each value of an expression that needs no ruleset."""
    return _bare().odds(expr, **more)


def _unpickled(rules: Rules, options: Mapping[str, str], warnings: Sequence[Problem]) -> Ruleset:
    allow_depth()
    return Ruleset(rules, options, warnings)


@cache
def _bare() -> Ruleset:
    return Ruleset(_no_rules(), {})


@cache
def _no_rules() -> Rules:
    allow_depth()
    return Rules()


@lru_cache(maxsize=1024)
def _prepared_roll(expression: str) -> tuple[Prepared, bool]:
    """A plain total needs no world and no seed of its own, which is most of the cost of a small roll."""
    question = check_call(_no_rules(), expression)
    return Game(_no_rules(), {}).prepare(question), question.gives.kind is TypeKind.INT and not question.reads_clock
