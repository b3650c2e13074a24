"""Runs one command, and turns whatever stops it into a message and an exit code."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from argparse import Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from errno import EPIPE
from importlib import import_module
from io import StringIO

from rulewright.base.problems import Error, Problem
from rulewright.base.version import VERSION
from rulewright.cli.arguments.parsing import Parser, UsageError, parse
from rulewright.cli.terminal import output
from rulewright.frontend.source.files import shipped

# Each module of `commands`, with those that it declares.
_MODULES = {
    "playing": ("roll", "run"),
    "serving": ("serve",),
    "campaign": ("campaign", "play"),
    "chances": ("odds", "simulate", "best"),
    "balance": ("balance",),
    "checking": ("check", "test"),
    "exchanging": ("import", "export", "book"),
    "browsing": ("list", "show", "library"),
    "authoring": ("new", "schema"),
}
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals
_SHORT_COMMANDS = ("roll", "run", "check")
_OBJECTS_BETWEEN_COLLECTIONS, _IN_A_SHORT_COMMAND = 10_000, 1_000_000
_EXAMPLES = f"""examples:
  rulewright roll 4d6kh3
  rulewright list
  rulewright run {next(iter(shipped()), "my-game.yaml")} demo
  rulewright check my-game.yaml
  rulewright run --help"""


def main(argv: Sequence[str] | None = None) -> int:
    """Gives the exit code. Without `argv`, it is the whole process."""
    if argv is None:
        # Nearly all that a short command makes is kept, so looking for garbage often, or at exit, only costs time.
        gc.freeze()
        is_short = len(sys.argv) > 1 and sys.argv[1] in _SHORT_COMMANDS
        gc.set_threshold(_IN_A_SHORT_COMMAND if is_short else _OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
        sys.stdout, sys.stderr = (stream or StringIO() for stream in (sys.stdout, sys.stderr))  # if closed
    try:
        code = _reported(sys.argv[1:] if argv is None else argv)
        output.flush()
        return code
    except KeyboardInterrupt:
        output.write("\nStopped.", to=sys.stderr)
        return _INTERRUPTED
    except output.Unwritable as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == EPIPE:
            return _PIPE_CLOSED
        output.write(f"rulewright: cannot write the output: {error.strerror}", to=sys.stderr)
        return 1


def _reported(argv: Sequence[str]) -> int:
    try:
        args = _parsed(argv)
        if getattr(args, "json", False) or getattr(args, "csv", False):
            output.use_utf8()
        return int(args.handler(args))
    except SystemExit as stop:
        return int(stop.code or 0)
    except Error as error:
        problems, code = error.problems, 2 if isinstance(error, UsageError) else 1
    except output.Unwritable:
        raise
    except Exception as error:
        if os.environ.get("RULEWRIGHT_DEBUG") == "1":
            raise
        summary = f"Rulewright itself went wrong ({type(error).__name__}: {error})"
        hint = "please report it; run again with RULEWRIGHT_DEBUG=1 for the details"
        problems, code = [Problem("internal", summary, output.COMMAND_LINE, hint)], 1
    if "--json" in argv:
        output.write_json({"problems": problems})
    else:
        output.flush()
        output.write_problems(problems, to=sys.stderr)
    return code


def _parsed(argv: Sequence[str]) -> Namespace:
    top = Parser(
        prog="rulewright",
        description="Plays tabletop role-playing games from rules written in YAML.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"rulewright {VERSION}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", prog="rulewright")
    # A command starts sooner without the others.
    for module in [module for module, names in _MODULES.items() if argv and argv[0] in names] or _MODULES:
        import_module(f"rulewright.cli.commands.{module}").register(commands)
    return parse(top, commands.choices, argv)
