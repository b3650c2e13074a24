"""From a list's files to its parts, whichever kinds of file they are."""

from __future__ import annotations

import os

from rulewright.base.limits import CELLS
from rulewright.base.problems import Error, Place, Problem, has_errors
from rulewright.exchange.endings import JSON_ENDINGS, YAML_ENDINGS
from rulewright.exchange.lists_in.rows.grids import from_grid, from_grids, is_own
from rulewright.exchange.lists_in.rows.joining import PARENT, gathered, joined
from rulewright.exchange.lists_in.rows.markdown import Headed
from rulewright.exchange.lists_in.rows.nesting import unpacked
from rulewright.exchange.lists_in.rows.outline import Outline
from rulewright.exchange.lists_in.rows.parts import Part, passed_over
from rulewright.exchange.lists_in.rows.trees import from_json, from_yaml
from rulewright.exchange.tabular import markdown
from rulewright.exchange.tabular.cells import Grid
from rulewright.exchange.tabular.reading import ZIP, read_grids
from rulewright.frontend.source.text import decode
from rulewright.model.rules import Rules

_EXAMPLE = 'give it a row of headings, one of them "name", and then a row for each entry'
_IN_MARKDOWN = f'{_EXAMPLE}; or give each entry a heading, with lines such as "**Label:** value" under it'
_IN_A_TREE = 'write each entry with its name, as in [{"name": "Spark"}]'


def read_parts(files: dict[str, bytes], names: set[str], rules: Rules, problems: list[Problem]) -> list[Part]:
    """`names` are the headings that the column of names may have. Raises `Error` if there is nothing to read."""
    outline = Outline(rules, names)
    parts, failures, empty, cells = list[Part](), list[Problem](), list[Problem](), 0
    for file, data in files.items():
        found: list[Problem] = []
        try:
            read = _read(file, data, outline, found, is_alone=len(files) == 1)
        except Error as error:
            (empty if error.problems[0].code == "not-a-list" else failures).extend(error.problems)
            problems += found if len(files) == 1 else []
            continue
        problems += found
        parts += read
        cells += sum(len(row.values) for part in read for row in part.rows)
        if cells > CELLS.most:
            raise Error([CELLS.fault().at(Place(file))])
    if failures or (empty and not parts):
        raise Error(failures or empty[:1])
    if empty:
        left = [os.path.basename(problem.file) for problem in empty]
        problems.append(passed_over(left, "with no entries to read", Place(empty[0].file), empty[0].hint))
    return gathered(joined(parts, outline, problems), outline) if len(files) > 1 else parts


def _read(file: str, data: bytes, outline: Outline, problems: list[Problem], is_alone: bool) -> list[Part]:
    ending, hint = os.path.splitext(file)[1].lower(), _IN_A_TREE
    if ending in JSON_ENDINGS:
        parts = from_json(file, data, outline, problems)
    elif ending in YAML_ENDINGS:
        parts = from_yaml(file, data, outline, problems)
    elif ending in (".md", ".markdown") and not data.startswith(ZIP):
        parts, hint = _from_markdown(file, data, outline, problems), _IN_MARKDOWN
    else:
        grids, hint = read_grids(file, data, problems), _EXAMPLE
        read = from_grids(grids, outline, problems)
        if not is_alone:  # rows that belong to those of another file need no names
            read = [(grid, part or from_grid(grid, {PARENT}, problems)) for grid, part in read]
        parts = [unpacked(part, outline) for part in _named(read, problems, hint)]
    if not any(part.rows for part in parts) and not has_errors(problems):
        raise Error([Problem("not-a-list", "this list has no entries", Place(file), hint)])
    return parts


def _named(read: list[tuple[Grid, Part | None]], problems: list[Problem], hint: str) -> list[Part]:
    """The grids that have a column of names."""
    parts = [part for _, part in read if part]
    for grid in (grid for grid, part in read if not part):
        if not parts:
            raise Error([Problem("not-a-list", 'no column here is headed "name" or "id"', grid.rows[0][0].place, hint)])
        problems.append(_nameless(grid))
    return parts


def _nameless(grid: Grid) -> Problem:
    reason = 'because no column is headed "name" or "id"'
    return passed_over([grid.name or "this table"], reason, grid.rows[0][0].place, _EXAMPLE)


def _from_markdown(file: str, data: bytes, outline: Outline, problems: list[Problem]) -> list[Part]:
    """Tables of entries, or a heading for each. A table may also be an index of those, or part of one's text."""
    text = decode(file, data)
    document = markdown.read(text)
    problems += text.warnings + document.warnings
    headed = Headed(text, document, outline)
    tables = from_grids(document.grids, outline, [])
    listed = [(grid, part) for grid, part in tables if part and part.rows]
    if listed and all(is_own(part.headings, outline) for _, part in listed):
        headed.give_way(document.grids, problems)
    else:
        headed.take_in([grid for grid, _ in listed])
    parts = headed.parts(problems)
    outside = [grid for grid in document.grids if not headed.has(grid)]
    read = from_grids(outside, outline, problems)
    if not parts:
        return _named(read, problems, _IN_MARKDOWN)
    problems += [_nameless(grid) for grid, part in read if not part]
    for part in (part for _, part in read if part):
        if headed.is_index(part):
            reason, hint = "as an index of the entries that have headings", "put all of its cells under those headings"
            problems.append(passed_over([part.name or "this table"], reason, part.place, hint))
        else:
            parts.append(part)
    return parts
