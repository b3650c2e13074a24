"""The flags that say what is asked besides a call."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from rulewright.checker.terms import Keywords
from rulewright.cli.arguments import options

REPEATED = {
    "first": ("STEP", "a step before the call, whose names stay known (repeatable)"),
    "given": ("CONDITION", 'count only the runs where this holds at the end; it may read "result"'),
    "measure": ("NAME=EXPR", "a further result, read at the end; tally(x) counts calls or events (repeatable)"),
    "versus": ("CALL", "another call to set beside this one, with the difference (repeatable)"),
    "vary": ("NAME=VALUES", "try each value of a name or of options.NAME: 5..20, a,b or 1d6,1d8; twice for a grid"),
}


def add_terms(parser: ArgumentParser) -> None:
    for flag, (value, about) in REPEATED.items():
        parser.add_argument(f"--{flag}", metavar=value, action="append", default=[], help=about)
    options.add_flags(parser, "answer")


def keywords(args: Namespace) -> Keywords:
    """As the API takes them."""
    if len(args.given) > 1:
        raise options.bad_flag("given", args.given[1], "there can be only one condition", 'join them with "and"')
    measures: dict[str, str] = {}
    for typed in args.measure:
        name, equals, value = typed.partition("=")
        if not (equals and name.strip() and value.strip()) or value.startswith("="):
            hint = 'write it as in --measure "turns=tally(play_turn)"'
            raise options.bad_flag("measure", typed, "--measure needs a name and an expression", hint)
        if name.strip() in measures:
            raise options.bad_flag("measure", typed, f'two measures are called "{name.strip()}"', "rename one")
        measures[name.strip()] = value.strip()
    given = args.given[0] if args.given else None
    return {"first": args.first, "given": given, "measures": measures, "versus": args.versus, "answers": args.answer}
