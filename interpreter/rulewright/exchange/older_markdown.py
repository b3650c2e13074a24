"""Migrates the Markdown lists that older campaigns carry. Never change what it finds in one.

They were read more loosely than GitHub reads them: a table went on past empty lines, for one. A campaign may hold an
entry from any of those rows, so its list is rewritten, on opening, as Markdown that still gives the same cells.
"""

from __future__ import annotations

import re
from html import unescape

from rulewright.base.limits import CELLS
from rulewright.base.problems import Error, Place
from rulewright.exchange.tabular.cells import tidy
from rulewright.frontend.source.text import decode

HeadedRows = tuple[str, list[list[str]]]  # the heading above it, and its rows

_NEVER_MARKDOWN = (".csv", ".tsv", ".yaml", ".yml", ".json")
_RULE = re.compile(r"\s*+\|?(?:\s*+:?[-–—]++:?\s*+(?:\||$))++\s*")
_HEADING = re.compile(r" {0,3}#{1,6}\s+(.*)")
_CELL = re.compile(r"\s*+((?:\\.|[^|])*+)(?:\||$)")
_MARKED = re.compile(r"(\*\*|__|[*_`])([^*_`]+)\1")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|<br ?/?>|&#?\w+;", re.IGNORECASE)
_SPECIAL = re.compile(r"[\\|*_`\[<&#\n]")


def migrated(file: str, data: bytes) -> bytes:
    """A list of any other kind is given back as it is."""
    if file.lower().endswith(_NEVER_MARKDOWN) or data.startswith(b"PK\x03\x04"):
        return data
    lines, cells = list[str](), 0
    for heading, rows in _tables(decode(file, data).lines):
        width = max(map(len, rows))
        cells += width * len(rows)
        if cells > CELLS.most:
            raise Error([CELLS.fault().at(Place(file))])
        header, *body = (f"|{'|'.join(map(_escaped, row))}|{'|' * (width - len(row))}" for row in rows)
        lines += [f"# {_escaped(heading)}", header, "|-" * width, *body]
    return "\n".join(lines).encode() or data


def _tables(lines: list[str]) -> list[HeadedRows]:
    tables: list[HeadedRows] = []
    heading, inside = "", False
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        rows = len(tables[-1][1]) if inside else 0
        if title := _HEADING.match(line):
            heading, inside = _plain(title[1].rstrip("# ")), False
        elif "|" not in line:
            inside = inside and not line.strip()
        elif not (_is_rule(line) and rows == 1):
            if _is_rule(below) and not (rows > 1 and lines[number - 1].strip()):
                tables.append((heading, [_row(line)]))
                inside = True
            elif inside and any(row := _row(line)):
                tables[-1][1].append(row)
    return tables


def _is_rule(line: str) -> bool:
    return "|" in line and bool(_RULE.fullmatch(line))


def _row(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    return [_plain(cell[1]) for cell in _CELL.finditer(line) if cell.start() < len(line)] or [""]


def _plain(text: str) -> str:
    text = tidy(text)
    if marked := _MARKED.fullmatch(text):
        text = marked[2]
    return _ESCAPE.sub(lambda found: found[1] or (unescape(found[0]) if found[0][0] == "&" else "\n"), text)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", text)
