"""The commands `odds` and `simulate`."""

from __future__ import annotations

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from rulewright.api.ruleset import Ruleset
from rulewright.base.problems import Error, Problem
from rulewright.checker.query import check_call
from rulewright.cli.arguments import options
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.reports import chance_data, charts
from rulewright.cli.reports.spread import Spread, Swept
from rulewright.cli.terminal import output
from rulewright.cli.terminal.blocks import write_text
from rulewright.cli.terminal.progress import Progress
from rulewright.frontend.source.files import shipped
from rulewright.present.wording import value_in_words

if TYPE_CHECKING:
    from rulewright.analysis.fights import FightReport
    from rulewright.analysis.sweep import Sweep
    from rulewright.engines.exact.calculation import Odds
    from rulewright.engines.simulate.counts import Counts

    _Spreader = Callable[[Odds | Counts], Spread]

_INTERRUPTED = 130
_PATH = re.compile(r"(\.\.?|~|[A-Za-z]:)?[/\\].*|.*\.ya?ml", re.IGNORECASE)
_NAME = re.compile(r"(?!(?i:d[\d%]|df\b)|not$)[^\W\d][\w/\\-]*")
_JOINS = re.compile(r"[-+*/<>=!%(].*|(and|or|if|in|not|is)\b.*", re.DOTALL)


def register(commands: options.Commands) -> None:
    examples: tuple[str, ...] = (
        "4d6kh3",
        "my-game.yaml 'fight(new creature(might=15), new creature(might=14))'",
        "my-game.yaml attack --vary skill=5..20 --plot attack.png",
    )
    _add_shared(options.command(commands, "odds", _odds, "work out the exact chance of each result", examples))

    examples = (
        "4d6kh3 --seed 7",
        "my-game.yaml brawl foes=6 --runs 1000000 --workers 4",
        "my-game.yaml brawl foes=6 --report --story -o brawl.html",
    )
    parser = options.command(commands, "simulate", _simulate, "play many times and count the results", examples)
    _add_shared(parser)
    options.add_flags(parser, "seed")
    parser.add_argument("--runs", metavar="N", default="10000", help="how often to play (default 10,000)")
    parser.add_argument("--workers", metavar="N", default="1", help="how many cores to use (default 1)")
    options.add_backend(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    about = "also say how the fight goes: who wins, who goes down, and what is spent"
    parser.add_argument("--report", metavar="FILE.html", nargs="?", const=True, help=about)
    about = "add to the report a fight that this side lost (default: the first fighter's)"
    parser.add_argument("--story", metavar="SIDE", nargs="?", const=True, help=about)
    parser.add_argument("-o", "--output", metavar="FILE.html", help="also write the report as a page with charts")


def _add_shared(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [RULESET] CALL [flags]"
    about = "an expression, or a procedure and its name=value words; before it, the ruleset that it needs"
    parser.add_argument("words", metavar="CALL", nargs="+", help=about)
    options.add_flags(parser, "pack", "option")
    about = "try each value of a name: NAME=5..20, NAME=a,b, or NAME for all that it can be"
    parser.add_argument("--vary", metavar="NAME=VALUES", action="append", default=[], help=about)
    parser.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    parser.add_argument("--plot", metavar="FILE", help="also draw a picture, as .svg or .png")


def _odds(args: Namespace) -> int:
    rules, call, sweep, spread = _question(args)
    try:
        with Progress() as progress:
            if sweep:
                swept = _gathered(sweep, sweep.odds(progress=progress), spread, progress)
            else:
                swept = Swept.of(spread(rules.odds(call, progress=progress)))
    except Error as error:
        raise Error(_pointing_to_simulate(problem, args, call) for problem in error.problems) from None
    return _report(args, call, swept)


def _simulate(args: Namespace) -> int:
    seed, runs = options.seed(args), options.whole_number("runs", args.runs)
    executor, workers = None, options.whole_number("workers", args.workers)
    is_reported = _is_reported(args)
    rules, call, sweep, spread = _question(args)
    report: FightReport | None = None
    with ExitStack() as stack:
        if args.scheduler is not None:
            from rulewright.cli.commands.cluster import connected

            executor, workers = stack.enter_context(connected(args.scheduler))
        progress = stack.enter_context(Progress())
        how = {"runs": runs, "seed": seed, "workers": workers, "executor": executor, "backend": args.backend}
        if sweep:
            swept = _gathered(sweep, sweep.simulate(**how, progress=progress), spread, progress)
        else:
            counts = rules.simulate(call, **how, progress=progress, report=is_reported, story=args.story)
            swept = Swept.of(spread(counts))
            report = counts.report
    if not (report and report["fights"]):
        return _report(args, call, swept)
    _show_fight(args, rules.title, call, swept, report)
    return 0 if swept.is_finished else _INTERRUPTED


def _is_reported(args: Namespace) -> bool:
    """A page is given to --report as readily as to --output."""
    if args.report is None and args.story is None and args.output is None:
        return False
    for flag, typed, summary, hint in (
        ("vary", args.vary and args.vary[0], "a report is on one fight", "ask for one with each value in turn"),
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


def _show_fight(args: Namespace, game: str, call: str, swept: Swept, report: FightReport) -> None:
    from rulewright.cli.reports import fight_report

    spread = swept.spreads[0]
    if not args.json:
        if list(spread.weights) == [None]:  # the call gives nothing to chart
            write_text("\n".join(spread.notes() + spread.reasons()))
        else:
            charts.write_chart(spread)
        output.write()
        fight_report.write(report)
    if args.output is not None:
        from rulewright.base.atomic_write import write_file
        from rulewright.cli.reports.fight_page import page

        text = page(game, call, report, [*spread.notes(), *_rules_in_words(args)])
        write_file(args.output, text, force=True, sources=[args.ruleset, *args.pack])
    if args.json:
        output.write_json(chance_data.as_json(swept))


def _rules_in_words(args: Namespace) -> list[str]:
    """A page that is kept must say which rules it measured."""
    chosen = {"Packs": [os.path.basename(os.path.normpath(pack)) for pack in args.pack], "Options": args.option}
    return [f"{what}: {', '.join(words)}." for what, words in chosen.items() if words]


def _question(args: Namespace) -> tuple[Ruleset, str, Sweep | None, _Spreader]:
    if args.csv and args.json:
        raise options.bad_flag("csv", "", "--csv and --json cannot both be printed", "keep one")
    if len(args.vary) > 1:
        raise options.bad_flag("vary", args.vary[1], "only one name can be varied at a time", "keep one --vary")
    if args.plot is not None:
        options.check_report("plot", args.plot, "a plot is SVG or PNG", ".svg", ".png")
    args.ruleset, words = _split(args.words)
    rules, call = options.ruleset(args), options.call(words)
    sweep = rules.sweep(call, args.vary[0]) if args.vary else None
    query = sweep._question if sweep else check_call(rules._rules, call)
    output.warn(list(query.warnings))
    return rules, call, sweep, partial(Spread, words=partial(value_in_words, rules._rules, type=query.gives))


def _gathered(
    sweep: Sweep, answers: Iterable[tuple[Any, Odds | Counts]], spread: _Spreader, progress: Progress
) -> Swept:
    """After Ctrl-C, it keeps the values that it has got to."""
    spreads = []
    try:
        progress.label = f"1 of {len(sweep.values)}: "
        for _, found in answers:
            spreads.append(spread(found))
            progress.label = f"{len(spreads) + 1} of {len(sweep.values)}: "
    except KeyboardInterrupt:
        if not spreads:
            raise
    return Swept(sweep.name, sweep.values, spreads)


def _report(args: Namespace, call: str, swept: Swept) -> int:
    with _any_number_of_digits():
        _show(args, call, swept)
    return 0 if swept.is_finished else _INTERRUPTED


def _show(args: Namespace, call: str, swept: Swept) -> None:
    # A failure prints JSON of its own, so it must come first. Elsewhere, a long wait's results do.
    if args.json:
        _plot(args, call, swept)
        return output.write_json(chance_data.as_json(swept))
    if args.csv:
        chance_data.write_csv(swept)
    elif swept.name:
        charts.write_sweep(swept)
    else:
        charts.write_chart(swept.spreads[0])
    _plot(args, call, swept)


def _plot(args: Namespace, call: str, swept: Swept) -> None:
    if args.plot is None:
        return
    from rulewright.base.atomic_write import write_file
    from rulewright.cli.reports.plots import of_chances
    from rulewright.present.plots.page import lacks_letters, png, svg

    plot, is_png = of_chances(call, swept), args.plot.lower().endswith(".png")
    write_file(args.plot, png(plot) if is_png else svg(plot), force=True)
    if is_png and lacks_letters(plot):
        hint = f'to keep them, use "--plot {args.plot[: -len(".png")]}.svg"'
        output.write(f"{args.plot} has boxes for letters that its font lacks; {hint}.", to=sys.stderr)


def _split(words: list[str]) -> tuple[str | None, list[str]]:
    """The first word names a ruleset, perhaps a mistyped one, unless it starts an expression: `d20 + 5`."""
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


def _pointing_to_simulate(problem: Problem, args: Namespace, call: str) -> Problem:
    if problem.code != "limit-states":
        return problem
    from shlex import join

    words = ["rulewright", "simulate", *([] if args.ruleset is None else [args.ruleset]), call]
    for flag in ("pack", "option", "vary"):
        for value in getattr(args, flag):
            words += [f"--{flag}", value]
    words += ["--existing", args.existing] if args.existing else []
    return problem._replace(hint=f"{problem.hint or 'simulate it instead'}: {join(words)}")


@contextmanager
def _any_number_of_digits() -> Iterator[None]:
    """Exact fractions can pass Python's limit on printing them."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)
