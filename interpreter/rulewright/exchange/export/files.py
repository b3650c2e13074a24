"""Where an export goes, in which format, and what that format cannot hold."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import nullcontext
from typing import NamedTuple

from rulewright.base.atomic_write import making_folder, write_files
from rulewright.base.problems import Error, Place, Problem, some_of, suggest
from rulewright.exchange.export import formats, foundry, workbook
from rulewright.exchange.export.sheets import Sheet
from rulewright.frontend.source.tree import typed
from rulewright.model.rules import Rules, Table

FORMATS = {"csv": "csv", "xlsx": "xlsx", "markdown": "md", "foundry": "json"}  # each with its files' ending


class OutputFile(NamedTuple):
    path: str
    format: str
    is_folder: bool

    @staticmethod
    def of(path: str, given: str | None) -> OutputFile:
        ending = "" if os.path.isdir(path) else os.path.splitext(path)[1][1:].lower()
        by_word = {**{format: format for format in FORMATS}, **{end: format for format, end in FORMATS.items()}}
        if given is not None and given.lower() not in by_word:
            place = typed(given, "<format>").place
            raise Error([Problem("bad-flag", f'there is no format "{given}"', place, suggest(given, FORMATS))])
        if format := by_word.get((given or ending).lower()):
            return OutputFile(path, format, not ending)
        hint = f"end it in .{', .'.join(FORMATS.values())}, or add --format with one of {', '.join(FORMATS)}"
        raise Error([Problem("bad-flag", f'"{path}" does not say which format to write', Place(path), hint)])

    def write(self, sheets: list[Sheet], rules: Rules, force: bool, sources: list[str]) -> list[str]:
        """Gives the files that it wrote."""
        path, format, is_folder = self
        if len(sheets) > 1 and not is_folder and format in ("csv", "foundry"):
            summary = f"a .{FORMATS[format]} file holds one table or catalog, but there are {len(sheets)}"
            folder = f'"-o {os.path.splitext(path)[0]} --format {format}"'
            hint = f"write {folder} for a folder of them, or name one: {some_of(s.about.id for s in sheets)}"
            raise Error([Problem("several-tables", summary, Place(path), hint)])
        tables = {sheet.about.id: sheet.about.label for sheet in sheets if sheet.is_table}
        parts = _file_for_each(sheets, path, FORMATS[format], force) if is_folder else {path: sheets}
        contents = {}
        for file, part in parts.items():
            if format == "csv":
                content = formats.as_csv(part[0])
            elif format == "foundry":
                content = foundry.as_roll_table(part[0], rules.credit, tables)
            else:
                as_format = workbook.as_workbook if format == "xlsx" else formats.as_markdown
                content = as_format(part, rules.about.label, rules.credit)
            contents[file] = content
        with making_folder(path) if is_folder else nullcontext():
            write_files(contents, force, sources)
        return list(parts)

    def left_out(self, sheet: Sheet, rules: Rules) -> Iterator[Problem]:
        id, place = sheet.about.id, sheet.about.place._replace(excerpt="")
        roll = sheet.is_table and rules.tables[id].roll
        if roll and (not sheet.roll or (self.format == "foundry" and not foundry.can_roll(sheet))):
            summary = f'the roll of "{id}" has no spelling in this format'
            hint = f"its rows were written; it is rolled with {roll}"
            if self.format == "foundry":
                hint += f", but Foundry will throw {foundry.formula_of(sheet)}"
            yield Problem("left-out", summary, place, hint, "warning")
        for summary, hint in self._lost(rules.tables[id]) if sheet.is_table else ():
            yield Problem("left-out", summary, place, hint, "warning")
        if sheet.unwritten:
            keys = ", ".join(dict.fromkeys(f'"{key}"' for keys in sheet.unwritten.values() for key in keys))
            summary = f'a cell cannot hold {keys}, so "{id}" was written without those of {some_of(sheet.unwritten, 3)}'
            hint = "they stay in the ruleset, and a row that you import as a patch keeps them"
            yield Problem("left-out", summary, place, hint, "warning")

    def _lost(self, table: Table) -> Iterator[tuple[str, str]]:
        id = table.about.id
        if table.steps:
            keys = some_of([table.rows[row][0] for row in table.steps], 3)
            summary = f'a cell cannot hold "steps", so "{id}" was written without those of the rows for {keys}'
            yield summary, "they stay in the ruleset; elsewhere, carry them out by hand"
        if table.params:
            summary = f'a file cannot hold "params", so "{id}" was written without {some_of(table.params, 3)}'
            yield summary, "a cell that uses one is written as it was typed, and is not filled in"
        if table.across and self.format == "foundry":
            summary = f'a Foundry table has one key, but "{id}" has two'
            yield summary, "each result shows its whole row under the columns' keys, so pick the column by eye"
        elif table.across:
            summary = f'"{id}" was written as a grid, but the file cannot say that its headings are keys'
            yield summary, 'if you import it again, they become plain "columns" in place of "across"'


def _file_for_each(chosen: list[Sheet], folder: str, ending: str, force: bool) -> dict[str, list[Sheet]]:
    files: dict[str, list[Sheet]] = {}
    for sheet in chosen:
        name = sheet.about.id
        while (file := os.path.join(folder, f"{name}.{ending}")).casefold() in map(str.casefold, files):
            name += "_"
        if os.path.lexists(file) and not force:
            hint = "use another folder, or add --force to overwrite it"
            raise Error([Problem("file-exists", f'"{file}" already exists', Place(file), hint)])
        files[file] = [sheet]
    return files
