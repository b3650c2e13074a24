"""What the commands share: how one is declared, the common flags, and reading what was typed for them.

Flags are kept as text by the parser and read here, so that a bad value is a problem with a place (exit 1)
and not a mistake of usage (exit 2).
"""

from __future__ import annotations

import os
import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from rulewright.api.ruleset import Ruleset, load
from rulewright.base.problems import Error, Place, Problem
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.terminal import output
from rulewright.frontend.arguments import bad_value

if TYPE_CHECKING:
    from argparse import _SubParsersAction

Commands: TypeAlias = "_SubParsersAction[Any]"
Handler = Callable[[Namespace], int]

_LOST_TEXT = ("passed-over", "not-unicode")
_WHOLE = r"[-+−]?[0-9]{1,100}"
_REPEATED: dict[str, Any] = {"action": "append", "default": []}
_FLAGS: dict[str, dict[str, Any]] = {
    "pack": {"metavar": "FILE", "help": "add a pack of house rules (repeatable)", **_REPEATED},
    "existing": {"metavar": "skip|replace", "help": "what to do with a row of a list whose name the game has"},
    "option": {"metavar": "NAME=VALUE", "help": "set an option of the ruleset (repeatable)", **_REPEATED},
    "answer": {"metavar": "VALUE", "help": "answer the next question (repeatable)", **_REPEATED},
    "seed": {"metavar": "N", "help": "the same seed throws the same dice"},
    "dice": {"metavar": "3,5,1", "help": "use these dice, one value for each, in order", **_REPEATED},
    "explain": {"action": "store_true", "help": "show every step, with the rule behind it"},
    "json": {"action": "store_true", "help": "print JSON, for other programs"},
}


def command(commands: Commands, name: str, handler: Handler, summary: str, examples: Iterable[str]) -> ArgumentParser:
    """Declares a command. `handler` gives its exit code; each example is what follows the command's name."""
    parser: ArgumentParser = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="examples:\n" + "\n".join(f"  rulewright {name} {example}".rstrip() for example in examples),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(handler=handler)
    add_flags(parser, "json")
    return parser


def add_flags(parser: ArgumentParser, *names: str) -> None:
    """Any of pack, option, answer, seed, dice and explain. Every command has --json already."""
    for name in (*names, "existing") if "pack" in names else names:  # a pack may be a list
        parser.add_argument(f"--{name}", **_FLAGS[name])


def add_backend(parser: ArgumentParser) -> None:
    about = "python or native; the counts are the same (default: whichever is quicker)"
    parser.add_argument("--backend", metavar="NAME", help=about)


def add_ruleset(parser: ArgumentParser, **settings: Any) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a shipped game's id, or a YAML file or folder", **settings)


def add_list_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--ruleset", dest="game", metavar="RULESET", help="the game that a list of entries is for")
    parser.add_argument("--catalog", metavar="NAME", help="the catalog that it adds to, if its columns do not show it")


def is_for_a_game(args: Namespace) -> bool:
    """Whether the flags of a list were given."""
    if args.catalog and not args.game:
        raise UsageError("--catalog needs --ruleset", "add --ruleset with the game that the list is for")
    return bool(args.game)


def add_output(parser: ArgumentParser, about: str, required: bool = True) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", required=required, help=about)
    parser.add_argument("--force", action="store_true", help="overwrite a file that exists")


def check_report(flag: str, path: str, what: str, *endings: str) -> None:
    """Looks at the name of a file before the work for it, which may be long."""
    if not path.lower().endswith(endings):
        raise bad_flag(flag, path, what, f"end its name in {' or '.join(endings)}")
    if not os.path.isdir(folder := os.path.dirname(path) or os.curdir):
        raise bad_flag(flag, path, f'there is no folder "{folder}"', "make it first")


def check_page(flag: str, path: str, opening: str) -> None:
    """An earlier report, which has the same `opening`, is replaced, but no other file."""
    check_report(flag, path, "the report is a web page", ".html", ".htm")
    if os.path.lexists(path):
        is_report = False
        if os.path.isfile(path) and os.access(path, os.R_OK):
            with open(path, "rb") as file:
                is_report = file.read(len(opening)) == opening.encode()
        if not is_report:
            raise bad_flag(flag, path, f'"{path}" already exists, and is no report', "use another name")


def call(words: Iterable[str]) -> str:
    """The words of a CALL, as the one string that the API takes."""
    return " ".join(words)


def ruleset(args: Namespace) -> Ruleset:
    """Loads RULESET, if there is one, with the --pack and --option flags."""
    if args.ruleset is None and (args.pack or getattr(args, "option", None)):
        raise UsageError("--pack and --option need a RULESET", "name it right after the command")
    loaded = load(args.ruleset, args.pack, chosen_options(args), existing=args.existing)
    warn_of_lost_text(args, loaded)
    output.warn(each for each in loaded.warnings if each.code == "read-as-dice")  # its results are all but surely wrong
    return loaded


def warn_of_lost_text(args: Namespace, loaded: Ruleset | None = None) -> None:
    """A line for each --pack that was not read whole. Unless the rules are `loaded`, they come from the cache."""
    if args.pack:
        tell_of_lost_text(args, (loaded or load(args.ruleset, args.pack, existing=args.existing)).warnings)


def tell_of_lost_text(args: Namespace, warnings: list[Problem]) -> None:
    names = {os.path.basename(pack) for pack in args.pack}
    folders = tuple(f"{os.path.basename(os.path.abspath(pack))}/" for pack in args.pack if os.path.isdir(pack))
    lost = [
        each
        for each in warnings
        if each.code in _LOST_TEXT
        and (os.path.basename(each.file) in names or any(name in each.file.replace(os.sep, "/") for name in folders))
    ]
    for file in dict.fromkeys(each.file for each in lost):
        first, *rest = (each for each in lost if each.file == file)
        more = f" (and {output.counted(len(rest), 'more warning')})" if rest else ""
        summary = f'{first.summary}{more}; "rulewright check" says what to do'
        output.warn([Problem(first.code, summary, first.place._replace(excerpt=""), severity="warning")])


def chosen_options(args: Namespace) -> dict[str, str]:
    """Of two values for one option, the later counts."""
    chosen = {}
    for typed in getattr(args, "option", ()):
        name, equals, value = (part.strip() for part in typed.partition("="))
        if not (name and equals and value):
            hint = f"write it as --option {name or 'NAME'}={value or 'VALUE'}"
            raise bad_flag("option", typed, "--option needs a name and a value", hint)
        chosen[name] = value
    return chosen


def seed(args: Namespace) -> int | None:
    return None if args.seed is None else whole_number("seed", args.seed, least=0)


def dice(args: Namespace) -> list[int] | None:
    if not args.dice:
        return None
    typed = ",".join(args.dice)
    values = list(re.finditer(r"[^\s,\[\]]+", typed))
    for value in values:
        if not re.fullmatch(_WHOLE, value[0]):
            place = Place("<dice>", 1, value.start() + 1, len(value[0]), typed)
            hint = "give the number that each die shows, as in --dice 3,5,1"
            raise Error([Problem("bad-dice", f'"{value[0]}" is not a face of a die', place, hint)])
    return [int(value[0].replace("−", "-")) for value in values]


def whole_number(flag: str, typed: str, least: int = 1) -> int:
    """The value of a flag such as --seed. Thousands may be marked, as in 10,000 or 10_000."""
    digits = re.sub(r"(?<=[0-9])[,_](?=[0-9]{3}\b|[0-9]{3}_)", "", typed.strip())
    if not re.fullmatch(r"\+?[0-9]{1,100}", digits) or int(digits) < least:
        hint = f"give a whole number, {least} or more"
        raise bad_flag(flag, typed, f'--{flag} cannot be "{typed}"', hint)
    return int(digits)


def bad_flag(flag: str, typed: str, summary: str, hint: str) -> Error:
    return bad_value(flag, typed, summary, hint, "bad-flag")
