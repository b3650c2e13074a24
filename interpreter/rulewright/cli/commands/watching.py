"""`--watch`: runs a command again whenever one of its files is saved."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from time import sleep, strftime

from rulewright.base.problems import Error
from rulewright.cli.arguments import options
from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled
from rulewright.frontend.arguments import as_list

_PAUSE = 0.2


def add_watch(parser: ArgumentParser, *named_by: str) -> None:
    """`named_by` are the arguments, besides --pack, that name a ruleset or file."""
    once: options.Handler = parser.get_default("handler")
    parser.add_argument("--watch", action="store_true", help="do it again whenever a file is saved, until Ctrl-C")
    parser.set_defaults(handler=lambda args: _watch(once, args, named_by) if args.watch else once(args))


def _watch(once: options.Handler, args: Namespace, named_by: tuple[str, ...]) -> int:
    from rulewright.exchange.list_files import is_list, lists_in
    from rulewright.frontend.packs.layers import chain, included_files, stamps

    names = [name for argument in named_by for name in as_list(getattr(args, argument))] + args.pack
    paths = set(names)

    def stamped() -> dict[str, tuple[int, ...]]:
        return stamps([*paths, *(file for name in names if is_list(name) for file in lists_in(name))])

    while True:
        # No path is forgotten, since a file that is broken for now cannot say what it extends.
        paths.update(file for name in names for path in chain(name) for file in (path, *included_files(path)))
        seen = stamped()
        _report(once, args)
        while (now := stamped()) == seen:
            sleep(_PAUSE)
        while now != seen:  # an editor may save in several steps
            sleep(_PAUSE)
            seen, now = now, stamped()
        if not args.json:
            output.write()


def _report(once: options.Handler, args: Namespace) -> None:
    try:
        once(args)
    except Error as error:
        if any(problem.code in ("usage", "bad-flag") for problem in error.problems):
            raise  # no edit of a file can mend the command
        if args.json:
            output.write_json({"problems": error.problems})
        else:
            output.write_problems(error.problems)
    output.flush()
    output.write(Styled(f"{strftime('%H:%M:%S')} Watching for changes. Ctrl-C stops.", "dim"), to=sys.stderr)
