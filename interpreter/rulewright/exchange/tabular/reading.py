"""From a file to grids of cells, whichever kind of file it is."""

from __future__ import annotations

import os

from rulewright.base.limits import FILE_SIZE
from rulewright.base.problems import Error, Place, Problem, suggest
from rulewright.exchange.tabular import delimited, markdown
from rulewright.exchange.tabular.cells import Grid
from rulewright.frontend.source.text import decode

ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_bytes(file: str) -> bytes:
    """Raises `Error` for a file that is missing, unreadable or too large."""
    try:
        if not os.path.isfile(file):
            folder, name = os.path.split(file)
            near = os.listdir(folder or os.curdir) if os.path.isdir(folder or os.curdir) else []
            hint = "name a file in it" if os.path.isdir(file) else suggest(name, near, "check its name and folder")
            summary = f'"{file}" is a folder' if os.path.isdir(file) else f'there is no file "{file}"'
            raise Error([Problem("unreadable-file", summary, Place(file), hint)])
        with open(file, "rb") as stream:
            data = stream.read(min(FILE_SIZE.most, os.fstat(stream.fileno()).st_size) + 1)
    except OSError as error:
        summary = f'cannot read "{file}": {(error.strerror or "no reason given").lower()}'
        raise Error([Problem("unreadable-file", summary, Place(file), "check that you may open it")]) from None
    if len(data) > FILE_SIZE.most:
        raise Error([FILE_SIZE.fault().at(Place(file))])
    return data


def read_grids(file: str, data: bytes, warnings: list[Problem]) -> list[Grid]:
    """The grids of an .xlsx or .ods workbook, or a Markdown, CSV or TSV file. Contents count over endings."""
    if data.startswith(ZIP) and b"META-INF/manifest.xml" in data:  # a zip file does not pack its members' names
        from rulewright.exchange.tabular import opendocument

        return opendocument.read(file, data, warnings)
    if data.startswith(ZIP):
        from rulewright.exchange.tabular import workbook

        return workbook.read(file, data, warnings)
    if data.startswith(_OLD_OFFICE):
        summary = "this is an old .xls workbook, or one with a password"
        raise Error([Problem("bad-workbook", summary, Place(file), "save it as .xlsx or CSV, with no password")])
    text = decode(file, data)
    warnings += text.warnings
    ending = os.path.splitext(file)[1].lower()
    is_markdown = ending in (".md", ".markdown")
    if is_markdown or (ending not in (".csv", ".tsv") and "|" in text.chars):
        document = markdown.read(text)
        if document.grids or is_markdown:
            warnings += document.warnings
            return document.grids
    grid = delimited.read(text, "\t" if ending == ".tsv" and "\t" in text.chars else "")
    return [grid] if grid.rows else []
