"""Reads the command line. Flags may stand anywhere, and words and values may start with a minus.

argparse allows neither, so the flags are sorted from the words here, and it is given them in an order it likes.
"""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from typing import NoReturn

from rulewright.base.problems import Error, Problem, nearest, suggest
from rulewright.cli.arguments.shared_flags import SHARED, pass_over
from rulewright.cli.terminal.output import COMMAND_LINE

# "-1d6", "-d6" and "-dF" are dice.
_FLAG = re.compile(r"--[A-Za-z][\w-]*(=.*)?|-(?![dD][fF])[A-Za-z]+", re.DOTALL)
_NAMED, _OF_A_CALL = re.compile(r"\w+=(?!=)"), re.compile(r"[=\[]|\w\(")


class UsageError(Error):
    """An unknown command or flag, or a missing argument."""

    def __init__(self, summary: str, hint: str) -> None:
        super().__init__([Problem("usage", summary, COMMAND_LINE, hint)])


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        missing = message.removeprefix("the following arguments are required: ")
        summary = message if missing == message else f'"{self.prog}" needs {missing.replace(", ", " and ")}'
        raise UsageError(summary, _see_help(self))


def parse(top: ArgumentParser, commands: Mapping[str, ArgumentParser], argv: Sequence[str]) -> Namespace:
    """Help and the version are printed here, and end with SystemExit."""
    valued = {flag for parser in commands.values() for flag, takes in _flags(parser).items() if takes}
    actions = (action for parser in commands.values() for action in parser._actions)
    open_ended = {flag for action in actions if action.nargs == "?" for flag in action.option_strings}
    flags, words = _sorted_out(argv, valued | {f"--{flag}" for flag in SHARED}, open_ended)
    if words[:1] == ["help"]:
        flags, words = ["--help"], words[1:2]
    if "--version" in flags:
        top.parse_args(["--version"])
    if not words:
        if "--help" in flags or "-h" in flags or not argv:
            top.print_help()
            top.exit(0 if argv else 2)
        _refuse_unknown(top, flags, [*_flags(top), *(flag for p in commands.values() for flag in _flags(p))])
        raise UsageError("a command is needed", suggest("", commands))
    name, *words = words
    if name not in commands:
        raise UsageError(f'there is no command "{name}"', suggest(name, commands))
    parser = commands[name]
    idle = {f"--{flag}": True for flag in SHARED if f"--{flag}" not in _flags(parser)}
    known = _flags(parser) | idle
    _refuse_unknown(parser, flags, list(known))
    for flag in flags:
        if known.get(bare := flag.removesuffix("=--")):  # argparse would drop a value of "--"
            raise UsageError(f"{bare} needs a value", _see_help(parser))
    used = [flag for flag in flags if flag.partition("=")[0] not in idle]
    args, spare = parser.parse_known_args([*used, "--", *words] if words else used)
    for flag in flags:
        if flag not in used:
            pass_over(name, flag[2:].partition("=")[0])
    if spare := [word for word in spare if word != "--"]:
        summary = f'"{parser.prog}" has no use for "{" ".join(spare)}"'
        raise Error([Problem("extra-words", summary, COMMAND_LINE, _see_help(parser))])
    return args


def _sorted_out(argv: Sequence[str], valued: set[str], open_ended: set[str]) -> tuple[list[str], list[str]]:
    """The flags, each joined to its value, and the other words. The `open_ended` flags may have a value or none."""
    flags, words, left = list[str](), list[str](), list(reversed(argv))
    maybe: list[tuple[int, int]] = []  # where such a flag is, and the word after it
    while left:
        word = left.pop()
        if word == "--":
            words += reversed(left)
            break
        if not _FLAG.fullmatch(word):
            words.append(word)
        elif word in valued and left and not (left[-1].startswith("--") and _is_flag(left[-1])):
            flags.append(f"{word}={left.pop()}")
        else:
            if word in open_ended and left and not _is_flag(left[-1]):
                maybe.append((len(flags), len(words)))
            flags.append(word)
    for flag, first in reversed(maybe):
        _take_value(flags, flag, words, first)
    return flags, words


def _take_value(flags: list[str], flag: int, words: list[str], first: int) -> None:
    """The word after a flag is its value if the command, its RULESET and its CALL can do without it."""
    end = first + (2 if words[first].lower() == "the" else 1)
    value, others = " ".join(words[first:end]), words[:first] + words[end:]
    if not _OF_A_CALL.search(value) and sum(not _NAMED.match(word) for word in others) >= 3:
        flags[flag] += f"={value}"
        del words[first:end]


def _is_flag(word: str) -> bool:
    return word == "--" or bool(_FLAG.fullmatch(word))


def _refuse_unknown(parser: ArgumentParser, flags: list[str], known: list[str]) -> None:
    for name in (flag.partition("=")[0] for flag in flags):
        if name not in known:
            close = nearest(name.lstrip("-"), (flag.lstrip("-") for flag in known if flag.startswith("--")))
            hint = f'did you mean "--{close}"?' if close else _see_help(parser)
            raise UsageError(f'"{parser.prog}" has no flag "{name}"', hint)


def _flags(parser: ArgumentParser) -> dict[str, bool]:
    """Each flag, and whether it needs a value."""
    return {flag: action.nargs not in (0, "?") for action in parser._actions for flag in action.option_strings}


def _see_help(parser: ArgumentParser) -> str:
    return f'see "{parser.prog} --help"'
