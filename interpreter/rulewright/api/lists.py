"""Lists of entries, as people keep them: checking one, and making a pack of it."""

from __future__ import annotations

import os
from collections.abc import Iterable

from rulewright.api import loading
from rulewright.api.ruleset import Source, as_paths
from rulewright.problems import Error, Problem, has_errors
from rulewright.source import files


def check_list(
    file: Source, ruleset: Source, catalog: str | None = None, packs: Iterable[Source] = ()
) -> list[Problem]:
    """Every error and warning of a list, added to a ruleset after its `packs`. It raises nothing."""
    listed = loading.ListFile(os.fspath(file), catalog)
    return loading.read(os.fspath(ruleset), [*as_paths(packs), listed], caching=False).problems


def import_list(
    file: Source, ruleset: Source, output: Source, catalog: str | None = None, *, force: bool = False
) -> tuple[int, list[Problem]]:
    """Writes a list as a pack, and gives its number of entries and its warnings. With errors, it writes nothing."""
    from rulewright.exchange.names import identifier
    from rulewright.exchange.yaml_text import pack_text
    from rulewright.writing import write_file

    file, ruleset, output = os.fspath(file), os.fspath(ruleset), os.fspath(output)
    listed = loading.ListFile(file, catalog)
    problems = loading.read(ruleset, [listed], caching=False).problems
    if has_errors(problems) or listed.pack is None:
        raise Error(problems)
    base = files.locate(ruleset)
    name = identifier(os.path.splitext(os.path.basename(output))[0]) or "homebrew"
    text = pack_text(name, _extends(base, output), listed.pack)
    write_file(output, text, force, [file, *files.yaml_files(base)])
    groups = (
        group for _, catalogs in listed.pack.pairs() for _, inner in catalogs.pairs() for _, group in inner.pairs()
    )
    return sum(1 for group in groups for _ in group.pairs()), problems


def _extends(base: str, output: str) -> str:
    """A shipped game's id, or else the way to the ruleset from the pack's own folder."""
    base = os.path.realpath(base)
    for game in files.shipped():
        if os.path.realpath(files.locate(game, output)) == base:
            return game
    try:
        path = os.path.relpath(base, os.path.dirname(os.path.realpath(output))).replace(os.sep, "/")
    except ValueError:  # on another drive
        return base
    return f"./{path}" if path in files.shipped() else path
