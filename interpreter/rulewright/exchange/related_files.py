"""Files whose rows belong to those of another, as far as their names and first lines show it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from rulewright.base.problems import Place, Problem, some_of

OPENING = 100_000  # bytes that are looked at
# As a key of JSON or YAML, or in a row of headings.
_PARENT = rb"""(?im)(?:^[ \t-]*+|[{,]\s*+)["']?parent["']?\s*:|(?:^\W{0,4}|[,;\t|] *+"?)parent"? *+(?:[,;\t|]|\r?$)"""
_OF_PARTS = ("not-a-list", "unknown-catalog", "missing-key", "name-taken")


def opening(path: str) -> bytes:
    """Nothing for a file that cannot be read, which is reported when it is wanted."""
    try:
        if os.path.isfile(path):
            with open(path, "rb") as stream:
                return stream.read(OPENING)
    except OSError:
        pass
    return b""


def has_parents(data: bytes) -> bool:
    return bool(re.search(_PARENT, data[:OPENING].replace(b"\0", b"")))


def is_named_after(child: str, parent: str) -> bool:
    """As "CreatureAction.json" is after "Creature.json", and "monster-attacks.csv" after "monsters.csv"."""
    inner, outer = (os.path.splitext(os.path.basename(path))[0].casefold() for path in (child, parent))
    return len(inner) > len(outer) > 1 and inner.startswith(outer.removesuffix("s"))


def not_given(given: dict[str, bytes]) -> Iterator[Problem]:
    """A warning for each file whose children, or parents, lie beside it but were left out."""
    known = {os.path.realpath(file) for file in given}
    spare = {folder: list(_others(folder, known)) for folder in {os.path.dirname(file) for file in given}}
    for file, data in given.items():
        beside = [other for other in spare[os.path.dirname(file)] if _ending(other) == _ending(file)]
        children = [other for other in beside if is_named_after(other, file) and has_parents(opening(other))]
        parents = [other for other in beside if is_named_after(file, other) and has_parents(data)]
        for missing, summary in ((children, "more about these entries is in"), (parents, "these rows belong to")):
            if missing:
                names = some_of(f'"{os.path.basename(other)}"' for other in missing)
                hint = f"give {'that file' if len(missing) == 1 else 'those files'} too, along with this one"
                yield Problem("related-files", f"{summary} {names}", Place(file), hint, "warning")


def missing_family(given: dict[str, bytes]) -> list[str]:
    """If the given rows all belong to others, which lie beside them: every file of that family, the eldest first."""
    if not all(map(has_parents, given.values())):
        return []
    file = min(given, key=lambda path: len(os.path.basename(path)))
    known = {os.path.realpath(path) for path in given}
    beside = [other for other in _others(os.path.dirname(file), known) if _ending(other) == _ending(file)]
    if not (elders := [other for other in beside if is_named_after(file, other)]):
        return []
    eldest = min(elders, key=len)
    children = [other for other in beside if is_named_after(other, eldest) and has_parents(opening(other))]
    return [eldest, *sorted([*given, *children])]


def reunited(given: list[str], family: list[str]) -> Problem:
    names = some_of(f'"{os.path.basename(other)}"' for other in family if other not in given)
    summary = f'these rows are parts of the entries in "{os.path.basename(family[0])}", so they were read with {names}'
    hint = 'to read them as entries of their own, add "--catalog NAME"; or give all of those files together'
    return Problem("related-files", summary, Place(given[0]), hint, "warning")


def orphaned(file: str, faults: Iterable[Problem]) -> Problem | None:
    """Rows that are only parts of others have many faults by themselves, and the missing file is the cause of all."""
    errors = (fault for fault in faults if fault.severity == "error")
    if not any(error.code in _OF_PARTS and not is_clash(error) for error in errors):
        return None
    summary = 'these rows each name a "parent", and cannot be read without the file that has those'
    hint = (
        'give that file first, or put it beside this one; if these are entries of their own, rename the column "parent"'
    )
    return Problem("related-files", summary, Place(file), hint)


def is_clash(problem: Problem) -> bool:
    """Whether it is an error that skipping or replacing the game's own entries would mend."""
    return problem.severity == "error" and problem.code == "name-taken" and "--existing" in problem.hint


def _others(folder: str, known: set[str]) -> Iterator[str]:
    try:
        paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder or os.curdir))]
    except OSError:
        return
    yield from (path for path in paths if os.path.realpath(path) not in known)


def _ending(path: str) -> str:
    return os.path.splitext(path)[1].lower()
