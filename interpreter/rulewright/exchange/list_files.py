"""Tells a list of entries from a ruleset, and lets one stand among the packs."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence

from rulewright.base.limits import FILE_SIZE
from rulewright.base.problems import Error, Place, Problem
from rulewright.exchange import related_files
from rulewright.exchange.endings import JSON_ENDINGS, LIST_ENDINGS, YAML_ENDINGS
from rulewright.frontend.source import files
from rulewright.frontend.source.tree import Node
from rulewright.model.rules import Rules

_RULESET_KEY = (
    rb"(?mi)(?:^[^\s\w#-]*|[{,] *)[\"']?(?:format|extends|catalogs|sheets|tables|procedures|options|types|roster"
    rb"|events|clock|grid|maps|examples|studies)[\"']? *:|\A[^\s\w#-]*id *:|^\s*format: *1"
)
_RULESET_IN_JSON = rb"(?s)(?![^\w\[{]*+\[).*?\b(?:format[\"']?\s*+:\s*+\"?[0-9]|(?:catalogs|sheets|procedures)\"\s*+:)"


class ListFile:
    """A list of entries that is used as a pack. `pack` is its tree, once it has been read.

    It is read from its `paths`, which are files or folders, unless it is `carried`, and so has its files' contents.
    """

    def __init__(
        self,
        paths: Sequence[str],
        catalog: str | None = None,
        existing: str | None = None,
        carried: dict[str, bytes] | None = None,
    ) -> None:
        self.path, self.paths, self.catalog, self.existing = paths[0], list(paths), catalog, existing
        self.carried = carried
        self.fingerprints: dict[str, str] = {}
        self.pack: Node | None = None

    def as_pack(
        self,
        game: Node,
        later: Container[tuple[str, ...]],
        problems: list[Problem],
        following: Callable[[], Iterable[Node]] = tuple,
    ) -> Node:
        from rulewright.exchange.lists_in.pack import as_pack

        read = self.carried or contents(self.paths)
        is_part = not self.catalog and all(map(related_files.has_parents, read.values())) and not _has_parent(game)
        if is_part and not self.carried and (family := related_files.missing_family(read)):
            problems.append(related_files.reunited(list(read), family))
            read, is_part = contents(family), False
        self.fingerprints = {file: files.digest(file, {file: data}) for file, data in read.items()}
        found = [] if self.carried else list(related_files.not_given(read))
        try:
            self.pack = as_pack(read, self.catalog, game, later, found, self.existing, following)
        except Error as error:
            if is_part:
                _refuse_orphans(read, error.problems)
            problems += found
            raise
        if is_part:
            _refuse_orphans(read, found)
        problems += found
        return self.pack

    def opening(self) -> bytes:
        return self.carried.get(self.path, b"") if self.carried else related_files.opening(self.path)


def _has_parent(game: Node) -> bool:
    from rulewright.exchange.lists_in.wording.reading import Wording

    return _is_column(Wording(game).rules)


def _is_column(rules: Rules) -> bool:
    """Whether "parent" is one of the game's own columns, and so joins no files."""
    from rulewright.exchange.lists_in.rows.joining import PARENT
    from rulewright.exchange.lists_in.rows.outline import Outline

    return Outline(rules, set()).is_own(PARENT)


def _refuse_orphans(read: dict[str, bytes], faults: Iterable[Problem]) -> None:
    if cause := related_files.orphaned(next(iter(read)), faults):
        raise Error([cause]) from None


def with_relatives(packs: Sequence[str], rules: Callable[[], Rules]) -> list[str]:
    """The same packs, with the files that would be read along with any whose rows are parts of others'."""
    paths = list(packs)
    for pack in with_lists(packs):
        if isinstance(pack, ListFile) and (family := _family(pack)) and not _is_column(rules()):
            at = min(map(paths.index, pack.paths))
            paths[at:] = [*family, *(path for path in paths[at:] if path not in family)]
    return paths


def _family(listed: ListFile) -> list[str]:
    return related_files.missing_family({path: related_files.opening(path) for path in listed.paths})


def contents(paths: Sequence[str]) -> dict[str, bytes]:
    """Of these files, and of the lists in these folders, within one limit on size. Raises `Error`."""
    from rulewright.exchange.tabular.reading import read_bytes

    read, seen, size = dict[str, bytes](), set[str](), 0
    for path in paths:
        if not (inner := list(lists_in(path)) if os.path.isdir(path) else [path]):
            hint = "a list is a CSV, TSV, xlsx, ods, Markdown, JSON or YAML file"
            raise Error([Problem("not-a-list", f'the folder "{path}" has no lists in it', Place(path), hint)])
        for file in inner:
            if (identity := os.path.realpath(file)) not in seen:
                seen.add(identity)
                read[file] = read_bytes(file)
                if (size := size + len(read[file])) > FILE_SIZE.most:
                    raise Error([FILE_SIZE.fault().at(Place(file))])
    return read


def lists_in(folder: str) -> Iterator[str]:
    """At any depth, in the order of their names."""
    return filter(is_list, _files_in(folder, (*LIST_ENDINGS, *JSON_ENDINGS, *YAML_ENDINGS)))


def _files_in(folder: str, endings: tuple[str, ...]) -> Iterator[str]:
    """Without hidden ones, the locks of office programs, or links that lead out of the folder."""
    top = os.path.join(os.path.realpath(folder), "")
    for inner, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            path = os.path.join(inner, name)
            is_wanted = name.lower().endswith(endings) and not name.startswith((".", "~$"))
            if is_wanted and os.path.realpath(path).startswith(top):
                yield path


def is_list(path: str) -> bool:
    """Whether a file holds entries and not rules, or a folder holds such files and no rules."""
    if os.path.isdir(path):
        if path in files.shipped() or files.main_file(path):
            return False
        return all(map(is_list, _files_in(path, YAML_ENDINGS))) and any(lists_in(path))
    if not os.path.isfile(path):
        return path.lower().endswith(LIST_ENDINGS)
    return holds_list(path, related_files.opening(path))


def holds_list(name: str, data: bytes) -> bool:
    """The same, for a file's name and contents. YAML must have keys, but none of a ruleset's."""
    opening = data[: related_files.OPENING].replace(b"\0", b"")  # which lets UTF-16 be searched too
    if name.lower().endswith(LIST_ENDINGS):
        return not re.search(rb"(?m)^\W*format: *1", opening)
    if name.lower().endswith(JSON_ENDINGS):
        return not re.match(_RULESET_IN_JSON, opening)
    return bool(re.search(rb"(?m)^[^#\n]*:", opening)) and not re.search(_RULESET_KEY, opening)


def with_lists(packs: Sequence[str | ListFile], existing: str | None = None) -> list[str | ListFile]:
    """Packs as `assemble` takes them, with the lists among them marked."""
    marked = [ListFile([pack], None, existing) if isinstance(pack, str) and is_list(pack) else pack for pack in packs]
    return list(_with_siblings(with_children(marked)))


def _with_siblings(packs: list[str | ListFile]) -> Iterator[str | ListFile]:
    """Children of one file that was left out are one list, or each would bring that file in."""
    by_parent: dict[str, ListFile] = {}
    for pack in packs:
        if isinstance(pack, ListFile) and not pack.catalog and (family := _family(pack)):
            first = by_parent.setdefault(os.path.realpath(family[0]), pack)
            if first is not pack:
                first.paths += pack.paths
                continue
        yield pack


def with_children(packs: Sequence[str | ListFile]) -> list[str | ListFile]:
    """Each list is a pack of its own, but one whose rows belong to another's is read with that one."""
    lists = [pack for pack in packs if isinstance(pack, ListFile)]
    children = []
    for child in lists:
        elders = [other for other in lists if related_files.is_named_after(child.path, other.path)]
        if elders and not child.catalog and related_files.has_parents(child.opening()):
            eldest = min(elders, key=lambda other: len(os.path.basename(other.path)))
            eldest.paths += child.paths
            if eldest.carried and child.carried:
                eldest.carried = eldest.carried | child.carried
            children.append(child)
    return [pack for pack in packs if pack not in children]
