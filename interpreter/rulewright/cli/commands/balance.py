"""The command `balance`. What does the work is imported late, so that other commands start fast."""

from __future__ import annotations

import os
from argparse import Namespace

from rulewright.cli.arguments import options
from rulewright.cli.terminal import output


def register(commands: options.Commands) -> None:
    examples = (
        "my-game.yaml --pack mine.csv",
        "my-game.yaml trial --vary power --pack mine.yaml",
        "my-game.yaml duel --vary gear --count won -o a.html",
    )
    parser = options.command(commands, "balance", _balance, "rank a catalog's entries by what they achieve", examples)
    options.add_ruleset(parser)
    about = "the scenario: a procedure, or an expression (default: the catalog's own)"
    parser.add_argument("words", metavar="CALL", nargs="*", help=about)
    parser.add_argument("--catalog", metavar="NAME", help="the catalog to weigh (default: each that the packs change)")
    parser.add_argument("--vary", metavar="PARAM", help="the parameter that takes each entry in turn")
    parser.add_argument("--count", metavar="RESULT", help="if the scenario gives a choice, the result that counts")
    parser.add_argument("--least", action="store_true", help="a lower score is the better")
    options.add_flags(parser, "pack", "option", "seed")
    parser.add_argument("--runs", metavar="N", help="how often to play each entry that is simulated")
    parser.add_argument("--workers", metavar="N", help="how many cores to use (default: all)")
    options.add_backend(parser)
    parser.add_argument("-o", "--output", metavar="FILE.html", help="also write a report with a chart")


def _balance(args: Namespace) -> int:
    from rulewright.analysis.balancing.ranking import RUNS, balance
    from rulewright.analysis.balancing.subjects import read
    from rulewright.cli.reports import balance_report
    from rulewright.cli.terminal.progress import Progress

    if args.output is not None:
        from rulewright.cli.reports.balance_page import OPENING

        options.check_page("output", args.output, OPENING)
    if args.pack and (loaded := read(args.ruleset, args.pack, args.catalog, args.existing)).rules:
        options.tell_of_lost_text(args, loaded.problems)
    with Progress() as progress:
        found = balance(
            args.ruleset,
            options.call(args.words),
            args.vary,
            catalog=args.catalog,
            packs=args.pack,
            existing=args.existing,
            options=options.chosen_options(args),
            count=args.count,
            least=args.least,
            runs=RUNS if args.runs is None else options.whole_number("runs", args.runs, least=2),
            seed=options.seed(args),
            workers=(os.cpu_count() or 1) if args.workers is None else options.whole_number("workers", args.workers),
            progress=progress,
            backend=args.backend,
        )
    # A failure prints JSON of its own, so it must come first. Elsewhere, a long wait's results do.
    if not args.json:
        balance_report.write(found)
    if args.output is not None:
        from rulewright.base.atomic_write import write_file
        from rulewright.cli.reports.balance_page import page

        write_file(args.output, page(found), force=True, sources=[args.ruleset, *args.pack])
    if args.json:
        output.write_json(balance_report.as_json(found))
    return 0
