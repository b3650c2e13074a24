"""Tables into a ruleset from other formats, and a ruleset's tables and catalogs out to them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulewright.api import loading
from rulewright.api.ruleset import Ruleset, Source, as_paths, load
from rulewright.exchange.export import formats, foundry, sheets
from rulewright.exchange.export.sheets import Sheet
from rulewright.model.assemble import assemble
from rulewright.model.rules import Rules
from rulewright.problems import Error, Place, Problem, some_of, suggest
from rulewright.source.tree import Node
from rulewright.writing import write_file

FORMATS = {"csv": "csv", "xlsx": "xlsx", "markdown": "md", "foundry": "json"}  # each with its files' ending


class Imported(NamedTuple):
    """Each table's id, name, roll and number of rows. `problems` point at the files that were read."""

    tables: list[dict[str, object]]
    problems: list[Problem]


class Exported(NamedTuple):
    files: list[str]
    tables: list[str]
    catalogs: list[str]
    problems: list[Problem]


def import_tables(files: Iterable[Source], output: Source, force: bool = False) -> Imported:
    """Writes the tables of these files as one ruleset, even if some are faulty."""
    from rulewright.exchange.tables_in.reading import gathered
    from rulewright.exchange.tables_in.ruleset_text import Draft

    sources, path = list(dict.fromkeys(as_paths(files))), os.fspath(output)
    found = gathered(sources)
    draft = Draft(found, os.path.splitext(os.path.basename(path))[0], sources)
    write_file(path, draft.text, force, sources)
    known = {problem.place: problem for problem in reversed(found.problems) if problem.code == "date-cell"}
    checked = map(draft.at_source, loading.read(path, (), caching=False).problems)
    problems = [known.get(problem.place, problem) for problem in (*found.problems, *checked)]
    tables: list[dict[str, object]] = [
        {"id": id, "name": chart.name, "roll": chart.roll or None, "rows": len(chart.rows)}
        for id, chart in zip(draft.ids, found.charts, strict=True)
    ]
    return Imported(tables, sorted(dict.fromkeys(problems), key=lambda problem: problem.place[:3]))


def export(
    ruleset: Source,
    output: Source,
    names: Sequence[str] = (),
    format: str | None = None,
    packs: Iterable[Source] = (),
    force: bool = False,
) -> Exported:
    """With no `names`, every table and catalog. An `output` with no ending is a folder, with a file for each."""
    path = os.fspath(output)
    format, is_folder = _format(path, format)
    loaded, tree, sources = _opened(ruleset, packs, {})
    rules = loaded._rules
    chosen = _chosen(rules, tree, names, Place(os.fspath(ruleset)))
    if len(chosen) > 1 and not is_folder and format in ("csv", "foundry"):
        summary = f"a .{FORMATS[format]} file holds one table or catalog, but there are {len(chosen)}"
        folder = f'"-o {os.path.splitext(path)[0]} --format {format}"'
        hint = f"write {folder} for a folder of them, or name one: {some_of(s.about.id for s in chosen)}"
        raise Error([Problem("several-tables", summary, Place(path), hint)])
    tables = {sheet.about.id: sheet.about.label for sheet in chosen if sheet.is_table}

    def content(part: list[Sheet]) -> bytes:
        if format == "csv":
            return formats.as_csv(part[0])
        if format == "foundry":
            return foundry.as_roll_table(part[0], rules.credit, tables)
        return (formats.as_workbook if format == "xlsx" else formats.as_markdown)(part, loaded.title, rules.credit)

    parts = _file_for_each(chosen, path, FORMATS[format], force) if is_folder else {path: chosen}
    for file, part in parts.items():
        write_file(file, content(part), force, sources)
    problems = [
        Problem(
            "left-out", f'the roll of "{s.about.id}" has no spelling in this format', s.about.place, hint, "warning"
        )
        for s in chosen
        if s.is_table and (roll := rules.tables[s.about.id].roll)
        if not s.roll or (format == "foundry" and not foundry.can_roll(s))
        for hint in [f"its rows were written; it is rolled with {roll}"]
    ]
    return Exported(list(parts), list(tables), [sheet.about.id for sheet in chosen if not sheet.is_table], problems)


def book(
    ruleset: Source,
    output: Source,
    packs: Iterable[Source] = (),
    options: dict[str, str] | None = None,
    force: bool = False,
) -> None:
    """Writes a reference to the whole ruleset, as one page of HTML."""
    from rulewright.exchange.book.chances import Chances
    from rulewright.exchange.book.chapters import Book

    loaded, tree, sources = _opened(ruleset, packs, options or {})

    def chances(roll: str) -> Chances | None:
        try:
            odds = loaded.odds(roll)
        except Error:  # it needs a sheet, or is too large: the book says that it has no odds
            return None
        return Chances(odds, exact=not (odds.unresolved or odds.refused))

    write_file(os.fspath(output), Book(loaded._rules, tree, chances, options or {}).html(), force, sources)


def _opened(ruleset: Source, packs: Iterable[Source], options: dict[str, str]) -> tuple[Ruleset, Node, list[str]]:
    """The checked ruleset, the same as it was typed, and the files that it came from."""
    from rulewright.source.files import yaml_files

    paths = as_paths(packs)
    loaded = load(ruleset, paths, options)
    tree, problems, sources = assemble(os.fspath(ruleset), loading.with_lists(paths))
    if tree is None:
        raise Error(problems)
    return loaded, tree, [file for source in sources for file in yaml_files(source)]


def _format(path: str, given: str | None) -> tuple[str, bool]:
    ending = "" if os.path.isdir(path) else os.path.splitext(path)[1][1:].lower()
    by_word = {**{format: format for format in FORMATS}, **{end: format for format, end in FORMATS.items()}}
    if given is not None and given.lower() not in by_word:
        place = Place("<format>", 1, 1, len(given), given)
        raise Error([Problem("bad-flag", f'there is no format "{given}"', place, suggest(given, FORMATS))])
    if format := by_word.get((given or ending).lower()):
        return format, not ending
    hint = f"end it in .{', .'.join(FORMATS.values())}, or add --format with one of {', '.join(FORMATS)}"
    raise Error([Problem("bad-flag", f'"{path}" does not say which format to write', Place(path), hint)])


def _chosen(rules: Rules, tree: Node, names: Sequence[str], place: Place) -> list[Sheet]:
    def node(section: str, id: str) -> Node:
        return (tree.get(section) or tree).get(id) or Node(tree.place)

    every = [sheets.of_table(rules, table, node("tables", id)) for id, table in rules.tables.items()]
    every += [sheets.of_catalog(rules, catalog, node("catalogs", id)) for id, catalog in rules.catalogs.items()]
    chosen: dict[int, Sheet] = {}
    for name in names:
        fitting = {at: sheet for at, sheet in enumerate(every) if name.casefold() in _names(sheet)}
        if not fitting:
            hint = suggest(name, [sheet.about.id for sheet in every])
            place = Place("<name>", 1, 1, len(name), name)
            raise Error([Problem("unknown-name", f'there is no table or catalog "{name}"', place, hint)])
        chosen |= fitting
    if not every:
        raise Error(
            [Problem("no-table", "this ruleset has no tables or catalogs", place, "there is nothing to export")]
        )
    return list(chosen.values()) or every


def _names(sheet: Sheet) -> list[str]:
    section, about = "tables" if sheet.is_table else "catalogs", sheet.about
    return [name.casefold() for name in (section, about.id, about.label, f"{section}.{about.id}")]


def _file_for_each(chosen: list[Sheet], folder: str, ending: str, force: bool) -> dict[str, list[Sheet]]:
    """Makes the folder, unless any of its files would be refused."""
    files: dict[str, list[Sheet]] = {}
    for sheet in chosen:
        name = sheet.about.id
        while (file := os.path.join(folder, f"{name}.{ending}")).casefold() in map(str.casefold, files):
            name += "_"
        if os.path.lexists(file) and not force:
            hint = "use another folder, or add --force to overwrite it"
            raise Error([Problem("file-exists", f'"{file}" already exists', Place(file), hint)])
        files[file] = [sheet]
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        summary = f'cannot make the folder "{folder}": {(error.strerror or "no reason given").lower()}'
        raise Error([Problem("unwritable-file", summary, Place(folder), "use another name")]) from None
    return files
