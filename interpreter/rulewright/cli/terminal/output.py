"""Everything that a command prints goes through here, so that a ruleset's text cannot steer the terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Mapping
from fractions import Fraction
from io import TextIOWrapper
from typing import NamedTuple, TextIO

from rulewright.base.problems import Place, Problem, inert
from rulewright.base.words import counted as counted
from rulewright.base.words import length as length

COMMAND_LINE = Place("<command>")  # the place of a problem with the command as a whole
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36"}
_NARROWEST, _WIDEST = 30, 120


class Unwritable(OSError):
    """The output cannot be written, which is no fault of the command's."""


class Styled(NamedTuple):
    """`style` is bold, dim, red, green, yellow, cyan or nothing."""

    text: str
    style: str = ""


def write(*parts: str | Styled, to: TextIO | None = None, end: str = "\n") -> None:
    """Prints one line, to standard output unless told otherwise. Text is made inert, then coloured."""
    stream = to or sys.stdout
    coloured, line = has_colour(stream), ""
    for part in parts:
        text, style = (part, "") if isinstance(part, str) else part
        line += f"\x1b[{_STYLES[style]}m{inert(text)}\x1b[0m" if coloured and style and text else inert(text)
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(line.encode(encoding, "backslashreplace").decode(encoding) + end)
    except OSError as error:
        raise Unwritable(*error.args) from None


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        raise Unwritable(*error.args) from None


def use_utf8() -> None:
    """For data. On Windows, a file or a pipe would get the local code page, which lacks most of the world's letters."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def write_json(data: object) -> None:
    """Only ASCII is printed, which any pipe can carry."""
    import json

    write(json.dumps(jsonable(data)).replace("\x7f", "\\u007f"))


def write_problems(problems: Iterable[Problem], to: TextIO | None = None) -> None:
    for problem in problems:
        heading, *rest = str(problem).split("\n")
        if problem.place == COMMAND_LINE:
            heading = "rulewright" + heading.removeprefix(str(COMMAND_LINE))
        write(Styled(heading, "red" if problem.severity == "error" else "yellow"), to=to)
        for line in rest:
            write(line, to=to)


def warn(problems: Iterable[Problem]) -> None:
    """Beside a command's result, which programs may be reading."""
    write_problems(problems, to=sys.stderr)


def write_findings(problems: Iterable[Problem]) -> None:
    """Problems that are a command's result, set apart from one another and from its last line."""
    for problem in problems:
        write_problems([problem])
        write()


def jsonable(value: object) -> object:
    """A fraction becomes text, such as "7/432", and a whole one a number. Give `str(p)` to have text always."""
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else str(value)
    if isinstance(value, Problem):
        return value.as_json()
    if isinstance(value, Mapping):
        return {str(key).lower() if type(key) is bool else str(key): jsonable(item) for key, item in value.items()}
    return [jsonable(item) for item in value] if isinstance(value, list | tuple) else value


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def width() -> int:
    """The columns that a layout may fill: the terminal's, or COLUMNS, or 80."""
    from shutil import get_terminal_size

    return max(_NARROWEST, min(_WIDEST, get_terminal_size().columns))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - length(text))


def wrapped(text: str, columns: int) -> list[str]:
    """Breaks at spaces only, and keeps the text's own line breaks."""
    lines = []
    for line in text.split("\n"):
        if len(line) <= columns:
            lines.append(line)
        else:
            from textwrap import wrap

            lines += wrap(line, columns, break_long_words=False, break_on_hyphens=False)
    return lines
