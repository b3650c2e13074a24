"""Tells what kind of file each is, and gathers the tables of them all."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from rulewright.base.problems import Error, Place, Problem, has_errors
from rulewright.exchange.names import RESERVED_TAB
from rulewright.exchange.tables_in import datasworn, foundry, grids, markdown_page, reach
from rulewright.exchange.tables_in.chart import FoundCharts
from rulewright.exchange.tables_in.pages import Page
from rulewright.exchange.tabular import json_text
from rulewright.exchange.tabular.reading import read_bytes, read_grids
from rulewright.frontend.source.text import Text, decode
from rulewright.frontend.source.tree import Node


def gathered(files: Iterable[str]) -> FoundCharts:
    """Raises `Error` if any file cannot be read, or has no table."""
    found = FoundCharts()
    for file in files:
        before, problems = len(found.charts), len(found.problems)
        _read(found, file, read_bytes(file))
        if len(found.charts) == before:
            hint = 'a table has a key at the start of each row, such as "1-3 Wolves"'
            raise Error(
                [*found.problems[problems:], Problem("no-table", f'there is no table in "{file}"', Place(file), hint)]
            )
    found.problems += [warning for chart in found.charts for warning in reach.never_rolled(chart)]
    return found


def _read(found: FoundCharts, file: str, data: bytes) -> None:
    stem, ending = os.path.splitext(os.path.basename(file))
    name, ending = stem.replace("_", " "), ending.lower()
    if ending in (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods") or data.startswith(
        (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
    ):
        for grid in read_grids(file, data, found.problems):
            grids.read(
                found, grid.rows, name if re.fullmatch(r"(?i)(sheet ?[0-9]*)?", grid.name) else _title(grid.name)
            )
        return
    text = decode(file, data)
    found.problems += text.warnings
    if not text.chars.strip():
        return
    if ending in (".json", ".yaml", ".yml") or re.match(r'\s*\[?\s*\{\s*"', text.chars):
        _structured(found, text)
    elif ending in (".html", ".htm", ".xhtml"):
        page = Page(found, file, text.lines, name)
        page.take(text.chars)
        page.finish()
    else:
        markdown_page.read(found, text, name, ending in (".md", ".markdown"))


def _title(tab: str) -> str:
    return tab[:-1] if tab.casefold() == f"{RESERVED_TAB}_" else tab


def _structured(found: FoundCharts, text: Text) -> None:
    root = _tree(text)
    if datasworn.is_datasworn(root):
        return datasworn.read(found, root)
    if not (tables := foundry.tables_of(root)):
        hint = (
            'it is a ruleset already, so try "check"'
            if root.get("format")
            else 'for a list, add "--ruleset GAME --catalog NAME"'
        )
        raise Error([Problem("no-table", "this is neither a Foundry RollTable nor Datasworn", root.place, hint)])
    for table in tables:
        foundry.read(found, table)


def _tree(text: Text) -> Node:
    """What is nearly JSON, as with a comma too many, may still be YAML."""
    from rulewright.frontend.source.reader import read

    chars, refusal = text.chars, None
    ending = os.path.splitext(text.file)[1].lower()
    if ending == ".json" or chars.lstrip()[:1] in ("{", "["):
        try:
            first, *others = json_text.parse(chars, text.span, may_repeat=True)
            if not others:
                return first
            hint = 'put one "[" and "]" around it all, with commas between'
            raise Error([Problem("bad-json", "there is more here, after the end", others[0].place, hint)])
        except Error as error:
            chars, refusal = chars.replace("\t", " "), error
    root, problems, _ = read(text.file, chars.encode())
    if root is None or has_errors(problems):
        raise refusal if refusal and ending not in (".yaml", ".yml") else Error(problems)
    return root
