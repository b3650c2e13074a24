"""The commands `odds`, `simulate` and `best`."""

from __future__ import annotations

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.api.ruleset import Ruleset
from rulewright.base import limits
from rulewright.base.problems import Error, Problem
from rulewright.cli.arguments import options, terms
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.reports import chance_data, comparing
from rulewright.cli.terminal import output
from rulewright.cli.terminal.blocks import write_text
from rulewright.cli.terminal.progress import Progress
from rulewright.frontend.source.files import shipped
from rulewright.present.chances.swept import Swept
from rulewright.present.wording import value_in_words

if TYPE_CHECKING:
    from rulewright.analysis.fights import FightReport
    from rulewright.analysis.sweep import Sweep
    from rulewright.checker.studies import Study
    from rulewright.engines.exact.calculation import Odds
    from rulewright.engines.simulate.counts import Counts

_Writer = Callable[[Swept, bool], None]
_AsJson = Callable[[Swept, bool], dict[str, object]]
_INTERRUPTED, _RUNS = 130, 10_000
_PATH = re.compile(r"(\.\.?|~|[A-Za-z]:)?[/\\].*|.*\.ya?ml", re.IGNORECASE)
_NAME = re.compile(r"(?!(?i:d[\d%]|df\b)|not$)[^\W\d][\w/\\-]*")
_JOINS = re.compile(r"[-+*/<>=!%(].*|(and|or|if|in|not|is)\b.*", re.DOTALL)


def register(commands: options.Commands) -> None:
    examples: tuple[str, ...] = (
        "4d6kh3",
        "my-game.yaml 'fight(new creature(might=15), new creature(might=14))'",
        "my-game.yaml attack --vary skill=5..20 --plot attack.png",
        "2d6 --versus 1d12 --at-least",
        "my-game.yaml 'duel(ann, rat)' --first 'ann.health -= 2' --given result --measure 'blows=tally(strike)'",
    )
    parser = options.command(commands, "odds", _odds, "work out the exact chance of each result", examples)
    _add_shared(parser)
    _add_budget(parser)

    examples = (
        "4d6kh3 --seed 7",
        "my-game.yaml brawl foes=6 --runs 1000000 --workers 4",
        "my-game.yaml brawl foes=6 --report --story -o brawl.html",
    )
    parser = options.command(commands, "simulate", _simulate, "play many times and count the results", examples)
    _add_shared(parser)
    options.add_flags(parser, "seed")
    parser.add_argument("--runs", metavar="N", help="how often to play (default 10,000)")
    parser.add_argument("--workers", metavar="N", default="1", help="how many cores to use (default 1)")
    options.add_backend(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    about = "also say how the fight goes: who wins, who goes down, and what is spent"
    parser.add_argument("--report", metavar="FILE.html", nargs="?", const=True, help=about)
    about = "add to the report a fight that this side lost (default: the players')"
    parser.add_argument("--story", metavar="SIDE", nargs="?", const=True, help=about)
    parser.add_argument("-o", "--output", metavar="FILE.html", help="also write the report as a page with charts")
    _register_best(commands)


def _register_best(commands: options.Commands) -> None:
    examples = ("my-game.yaml three_throws", "my-game.yaml 'duel(ann, bo)' --for ann --against bo --count won")
    parser = options.command(commands, "best", _best, "find the best answer to each question", examples)
    _add_shared(parser)
    parser.add_argument("--count", metavar="RESULT", help="if the call gives a choice, the result that counts")
    parser.add_argument("--least", action="store_true", help="lower the score, instead of raising it")
    about = "play only the questions that are put to this sheet (repeatable)"
    parser.add_argument("--for", dest="for_", metavar="SHEET", action="append", default=[], help=about)
    about = "play this sheet's questions as well as possible for the other side (repeatable)"
    parser.add_argument("--against", metavar="SHEET", action="append", default=[], help=about)
    _add_budget(parser)
    parser.add_argument("--estimate", action="store_true", help="past the budget, play out each answer many times")
    options.add_flags(parser, "seed")


def _add_budget(parser: ArgumentParser) -> None:
    about = f"allow N times the usual states and work, up to {limits.LARGEST_BUDGET:,}"
    parser.add_argument("--budget", metavar="N", default="1", help=about)


def _add_shared(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [RULESET] CALL [flags]\n       %(prog)s RULESET --study NAME [flags]"
    about = "an expression, or a procedure and its name=value words; before it, the ruleset that it needs"
    parser.add_argument("words", metavar="CALL", nargs="*", help=about)
    parser.add_argument("--study", metavar="NAME", help="in place of a CALL, ask one of the ruleset's studies")
    options.add_flags(parser, "pack", "option")
    terms.add_terms(parser)
    about = "with --vary, --versus or --plot, show the chance of at least each result"
    parser.add_argument("--at-least", action="store_true", help=about)
    parser.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    parser.add_argument("--plot", metavar="FILE", help="also draw a picture, as .svg or .png")


class _Answer(NamedTuple):
    """The `problems` are of the values that are `unsolved`."""

    swept: Swept
    problems: list[Problem]
    unsolved: list[Any]


def _odds(args: Namespace) -> int:
    budget = options.whole_number("budget", args.budget)
    rules, sweep, _ = _question(args)
    try:
        with Progress() as progress:
            answer = _gathered(rules, sweep, sweep.odds(budget=budget, progress=progress), progress)
    except Error as error:
        raise Error(_pointing_to_simulate(problem, args) for problem in error.problems) from None
    return _report(args, answer._replace(problems=[_pointing_to_simulate(each, args) for each in answer.problems]))


def _best(args: Namespace) -> int:
    from rulewright.cli.reports import best_report

    how = {flag: getattr(args, flag) for flag in ("count", "least", "for_", "against", "estimate")}
    how |= {"budget": options.whole_number("budget", args.budget), "seed": options.seed(args)}
    rules, sweep, _ = _question(args)
    with Progress() as progress:
        answer = _gathered(rules, sweep, sweep.best(**how, progress=progress), progress)
    return _report(args, answer, partial(best_report.write, has_rival=bool(args.against)), best_report.as_json)


def _simulate(args: Namespace) -> int:
    seed, runs = options.seed(args), None if args.runs is None else options.whole_number("runs", args.runs)
    executor, workers = None, options.whole_number("workers", args.workers)
    is_reported = _is_reported(args)
    rules, sweep, study = _question(args)
    if study:
        runs, seed = runs or study.runs, study.seed if seed is None else seed
    with ExitStack() as stack:
        if args.scheduler is not None:
            from rulewright.cli.commands.cluster import connected

            executor, workers = stack.enter_context(connected(args.scheduler))
        progress = stack.enter_context(Progress())
        how = {"runs": runs or _RUNS, "seed": seed, "workers": workers, "executor": executor, "backend": args.backend}
        found = sweep.simulate(**how, progress=progress, report=is_reported, story=args.story)
        answer = _gathered(rules, sweep, found, progress)
    counts = answer.swept.spreads[0].counts
    if counts is None or not (counts.report and counts.report["fights"]):
        return _report(args, answer)
    _show_fight(args, rules.title, answer.swept, counts.report)
    return 0 if answer.swept.is_finished else _INTERRUPTED


def _is_reported(args: Namespace) -> bool:
    """A page is given to --report as readily as to --output."""
    if args.report is None and args.story is None and args.output is None:
        return False
    for flag, typed, summary, hint in (
        ("vary", args.vary and args.vary[0], "a report is on one fight", "ask for one with each value in turn"),
        ("versus", args.versus and args.versus[0], "a report is on one fight", "ask for one with each call in turn"),
        ("csv", args.csv and "csv", "a report is no single table", "use --json, or leave out the report"),
        ("plot", args.plot, "a report has its charts on a page", "use -o FILE.html, or leave out the report"),
    ):
        if typed:
            raise options.bad_flag(flag, typed, f"{summary}, so it cannot go with --{flag}", hint)
    flag = "output"
    if isinstance(args.report, str):
        if args.output is not None:
            raise options.bad_flag("report", args.report, "two files are named for the report", "keep one")
        flag, args.output = "report", args.report
    if args.output is not None:
        from rulewright.cli.reports.fight_page import OPENING

        options.check_page(flag, args.output, OPENING)
    return True


def _show_fight(args: Namespace, game: str, swept: Swept, report: FightReport) -> None:
    from rulewright.cli.reports import fight_report

    spread = swept.spreads[0]
    if not args.json:
        if swept.gives_nothing and not swept.measures():
            write_text("\n".join(spread.notes() + spread.reasons() + swept.assumptions()))
        else:
            comparing.write_answer(swept)
        output.write()
        fight_report.write(report)
    if args.output is not None:
        from rulewright.base.atomic_write import write_file
        from rulewright.cli.reports.fight_page import page

        text = page(game, swept.calls[0], report, spread.notes() + swept.assumptions() + _rules_in_words(args))
        write_file(args.output, text, force=True, sources=[args.ruleset, *args.pack])
    if args.json:
        output.write_json(chance_data.as_json(swept))


def _rules_in_words(args: Namespace) -> list[str]:
    """A page that is kept must say which rules it measured."""
    chosen = {"Packs": [os.path.basename(os.path.normpath(pack)) for pack in args.pack], "Options": args.option}
    chosen |= {"First": args.first, "Condition": args.given, "Answers": args.answer}
    return [f"{what}: {', '.join(words)}." for what, words in chosen.items() if words]


def _question(args: Namespace) -> tuple[Ruleset, Sweep, Study | None]:
    if args.csv and args.json:
        raise options.bad_flag("csv", "", "--csv and --json cannot both be printed", "keep one")
    if args.plot is not None:
        options.check_report("plot", args.plot, "a plot is SVG or PNG", ".svg", ".png")
    keywords = terms.keywords(args)
    args.ruleset, args.words = _split(args.words) if args.study is None else _only_a_ruleset(args.words)
    rules, study = options.ruleset(args), None
    if args.study is None:
        sweep = rules.sweep(options.call(args.words), args.vary, **keywords)
    else:
        sweep, study = rules._study(args.study, args.vary, **keywords)
    output.warn(dict.fromkeys(sweep.warnings))
    return rules, sweep, study


def _gathered(rules: Ruleset, sweep: Sweep, found: Iterable[tuple[Any, Odds | Counts]], progress: Progress) -> _Answer:
    """After Ctrl-C or an error, it keeps the values that it has got to."""
    answers: list[tuple[Any, Odds | Counts]] = []
    problems, count = list[Problem](), len(sweep.values)
    try:
        progress.label = f"1 of {count}: " if sweep.name else ""
        for pair in found:
            answers.append(pair)
            progress.label = f"{len(answers) + 1} of {count}: " if len(answers) < count else ""
    except KeyboardInterrupt:
        if not answers:
            raise
    except Error as error:
        if len(answers) in (0, count):
            raise
        problems = error.problems
    solved = {value for value, _ in answers}
    unsolved = [value for value in sweep.values if value not in solved] if problems else []
    swept = Swept.of(answers, partial(value_in_words, rules._rules), 0 if problems else count - len(answers))
    return _Answer(swept, problems, unsolved)


def _report(
    args: Namespace, answer: _Answer, write: _Writer = comparing.write_answer, as_json: _AsJson = chance_data.as_json
) -> int:
    with _any_number_of_digits():
        _show(args, answer, write, as_json)
    return 1 if answer.problems else 0 if answer.swept.is_finished else _INTERRUPTED


def _show(args: Namespace, answer: _Answer, write: _Writer, as_json: _AsJson) -> None:
    swept, problems, unsolved = answer
    # A failure prints JSON of its own, so it must come first. Elsewhere, a long wait's results do.
    if args.json:
        _plot(args, swept)
        failures = {"unsolved": unsolved, "problems": problems} if problems else {}
        return output.write_json(as_json(swept, args.at_least) | failures)
    if args.csv:
        chance_data.write_csv(swept)
        for note in swept.assumptions():
            output.write(note, to=sys.stderr)
    else:
        write(swept, args.at_least)
    output.flush()
    output.warn(problems)
    _plot(args, swept)


def _plot(args: Namespace, swept: Swept) -> None:
    if args.plot is None:
        return
    from rulewright.base.atomic_write import write_file
    from rulewright.present.chances.plots import of_chances
    from rulewright.present.plots.page import lacks_letters, png, svg

    plot, is_png = of_chances(swept, args.at_least), args.plot.lower().endswith(".png")
    write_file(args.plot, png(plot) if is_png else svg(plot), force=True)
    if is_png and lacks_letters(plot):
        hint = f'to keep them, use "--plot {args.plot[: -len(".png")]}.svg"'
        output.write(f"{args.plot} has boxes for letters that its font lacks; {hint}.", to=sys.stderr)


def _split(words: list[str]) -> tuple[str | None, list[str]]:
    """The first word names a ruleset, perhaps a mistyped one, unless it starts an expression: `d20 + 5`."""
    if not words:
        raise UsageError("a CALL is needed", 'say what to ask, such as "2d6 + 1", or a ruleset and one of its rules')
    first, *rest = words
    exists = os.path.exists(first) or first in shipped()
    if _PATH.fullmatch(first) or (_NAME.fullmatch(first) and exists) or (exists and rest):
        if not rest:
            hint = f'say what to ask of it; "rulewright list {first} procedures" shows what there is'
            raise UsageError(f'a CALL is needed after the ruleset "{first}"', hint)
        return first, rest
    if rest and _NAME.fullmatch(first) and not _JOINS.fullmatch(rest[0]):
        return first, rest
    return None, words


def _only_a_ruleset(words: list[str]) -> tuple[str | None, list[str]]:
    if len(words) != 1:
        raise UsageError("--study goes with a RULESET and no CALL", "the study has a call of its own")
    return words[0], []


def _pointing_to_simulate(problem: Problem, args: Namespace) -> Problem:
    if problem.code != "limit-states":
        return problem
    from shlex import join

    words = ["rulewright", "simulate", *([] if args.ruleset is None else [args.ruleset])]
    words += [options.call(args.words)] if args.study is None else ["--study", args.study]
    for flag in ("pack", "option", *terms.REPEATED, "answer"):
        for value in getattr(args, flag):
            words += [f"--{flag}", value]
    words += ["--existing", args.existing] if args.existing else []
    larger = limits.try_a_larger_budget(options.whole_number("budget", args.budget), 5, limits.STATES.hint)
    hint = larger if problem.hint == limits.STATES.hint else problem.hint or limits.STATES.hint
    return problem._replace(hint=f"{hint}: {join(words)}")


@contextmanager
def _any_number_of_digits() -> Iterator[None]:
    """Exact fractions can pass Python's limit on printing them."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)
