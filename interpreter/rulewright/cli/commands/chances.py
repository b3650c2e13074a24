"""The commands `odds` and `simulate`. What shows their results is imported late, so that others start fast."""

from __future__ import annotations

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from rulewright.api.ruleset import Ruleset, bare
from rulewright.cli.arguments import options
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.terminal import output
from rulewright.problems import Error, Fault, Place

if TYPE_CHECKING:
    from rulewright.cli.reports.spread import Swept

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

    examples = ("4d6kh3 --seed 7", "my-game.yaml brawl foes=6 --runs 1000000 --workers 4")
    parser = options.command(commands, "simulate", _simulate, "play many times and count the results", examples)
    _add_shared(parser)
    options.add_flags(parser, "seed")
    parser.add_argument("--runs", metavar="N", default="10000", help="how often to play (default 10,000)")
    parser.add_argument("--workers", metavar="N", default="1", help="how many cores to use (default 1)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")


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
    try:
        return _answer(args, "odds", {})
    except Error as error:
        for number, problem in enumerate(error.problems):
            if problem.code == "limit-states":
                hint = f"{problem.hint or 'simulate it instead'}: {_simulate_command(args)}"
                error.problems[number] = problem._replace(hint=hint)
        raise


def _simulate(args: Namespace) -> int:
    from random import Random

    seed = options.seed(args)
    settings = {
        "runs": options.whole_number("runs", args.runs),
        "workers": options.whole_number("workers", args.workers),
        "seed": Random().getrandbits(32) if seed is None else seed,
    }
    return _answer(args, "simulate", settings)


def _answer(args: Namespace, method: str, settings: dict[str, Any]) -> int:
    _check_flags(args)
    name, call = _split(args)
    rules = bare() if name is None else options.ruleset(args, name)
    with ExitStack() as stack:
        if getattr(args, "scheduler", None) is not None:
            from rulewright.cli.commands.cluster import connected

            settings["executor"], settings["workers"] = stack.enter_context(connected(args.scheduler))
        swept = _gathered(rules, call, args.vary, method, settings)
    with _any_number_of_digits():
        _show(args, call, swept)
    last = swept.spreads[-1].counts
    finished = len(swept.spreads) == len(swept.values) and not (last is not None and last.interrupted)
    return 0 if finished else _INTERRUPTED


def _gathered(rules: Ruleset, call: str, vary: list[str], method: str, settings: dict[str, Any]) -> Swept:
    """After Ctrl-C, a sweep keeps the values that it has got to."""
    from rulewright.cli.reports.spread import Spread, Swept
    from rulewright.cli.terminal.progress import Progress
    from rulewright.simulate.counts import weighed

    with Progress() as progress:
        if not vary:
            return Swept("", [None], [Spread(getattr(rules, method)(call, progress=progress, **settings))])
        sweep, spreads, weight = rules.sweep(call, vary[0]), [], 0
        try:
            progress.label = f"1 of {len(sweep.values)}: "
            for _, found in getattr(sweep, method)(progress=progress, **settings):
                spreads.append(Spread(found))
                for value in found if method == "simulate" else ():
                    weight = weighed(value, weight)
                if getattr(found, "interrupted", False):
                    break
                progress.label = f"{len(spreads) + 1} of {len(sweep.values)}: "
        except KeyboardInterrupt:
            if not spreads:
                raise
        except Fault as fault:
            raise Error([fault.at(Place("<call>", 1, 1, len(call), call))]) from None
        return Swept(sweep.name, sweep.values, spreads)


def _show(args: Namespace, call: str, swept: Swept) -> None:
    from rulewright.cli.reports import chance_data, charts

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
    from rulewright.cli.reports.plots import plotted

    picture = plotted(call, swept)
    content = picture.png() if args.plot.lower().endswith(".png") else picture.svg().encode()
    try:
        with open(args.plot, "wb") as file:
            file.write(content)
    except OSError as error:
        summary = f"cannot write the plot: {error.strerror}"
        raise options.bad_flag("plot", args.plot, summary, "choose another file") from None


def _check_flags(args: Namespace) -> None:
    """Before the work, which may be long."""
    if args.csv and args.json:
        raise options.bad_flag("csv", "", "--csv and --json cannot both be printed", "keep one")
    if len(args.vary) > 1:
        raise options.bad_flag("vary", args.vary[1], "only one name can be varied at a time", "keep one --vary")
    if args.plot is not None:
        if not args.plot.lower().endswith((".svg", ".png")):
            raise options.bad_flag("plot", args.plot, "a plot is SVG or PNG", "end its name in .svg or .png")
        if not os.path.isdir(folder := os.path.dirname(args.plot) or "."):
            raise options.bad_flag("plot", args.plot, f'there is no folder "{folder}"', "make it first")


def _split(args: Namespace) -> tuple[str | None, str]:
    """The first word names a ruleset, perhaps a mistyped one, unless it starts an expression: `d20 + 5`."""
    from rulewright.source.files import shipped

    first, *rest = args.words
    exists = os.path.exists(first) or first in shipped()
    if _PATH.fullmatch(first) or (_NAME.fullmatch(first) and exists) or (exists and rest):
        if not rest:
            hint = f'say what to ask of it; "rulewright list {first} procedures" shows what there is'
            raise UsageError(f'a CALL is needed after the ruleset "{first}"', hint)
        return first, options.call(rest)
    if rest and _NAME.fullmatch(first) and not _JOINS.fullmatch(rest[0]):
        return first, options.call(rest)
    if args.pack or args.option:
        raise UsageError("--pack and --option need a RULESET", "name it before the call")
    return None, options.call(args.words)


def _simulate_command(args: Namespace) -> str:
    from shlex import join

    name, call = _split(args)
    words = ["rulewright", "simulate", *([] if name is None else [name]), call]
    for flag in ("pack", "option", "vary"):
        for value in getattr(args, flag):
            words += [f"--{flag}", value]
    return join(words)


@contextmanager
def _any_number_of_digits() -> Iterator[None]:
    """Exact fractions can pass Python's limit on printing them."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)
