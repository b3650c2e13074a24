"""From files to checked rules, by way of the cache."""

from __future__ import annotations

import os
import pickle
import re
from collections.abc import Iterator, MutableMapping, Sequence
from typing import NamedTuple

from rulewright import cache
from rulewright.host import allow_depth, uncollected
from rulewright.model.code import Function, Key
from rulewright.model.rules import Rules, Verification
from rulewright.problems import Fault, Place, Problem, has_errors
from rulewright.source import files
from rulewright.source.tree import Node

_LIST_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".md", ".markdown")
_RULESET_KEY = (
    rb"(?mi)(?:^[^\s\w#-]*|[{,] *)[\"']?(?:format|extends|catalogs|sheets|tables|procedures|options|types|roster"
    rb"|events|clock|grid|maps|examples)[\"']? *:|\A[^\s\w#-]*id *:|^\s*format: *1"
)


class Loaded(NamedTuple):
    """`rules` is None if any of the `problems` is an error."""

    rules: Rules | None
    problems: list[Problem]


class ListFile:
    """A list of entries that is used as a pack. `pack` is its tree, once it has been read."""

    def __init__(self, path: str, catalog: str | None = None, data: bytes | None = None) -> None:
        self.path, self.catalog, self.data, self.fingerprint = path, catalog, data, ""
        self.pack: Node | None = None

    def as_pack(self, game: Node, problems: list[Problem]) -> Node:
        from rulewright.exchange.lists_in.pack import as_pack
        from rulewright.exchange.tabular.reading import read_bytes

        data = read_bytes(self.path) if self.data is None else self.data
        self.fingerprint = files.digest(self.path, {self.path: data})
        self.pack = as_pack(self.path, data, self.catalog, game, problems)
        return self.pack


def is_list(path: str) -> bool:
    """Whether a file is a spreadsheet, a Markdown table, or YAML with keys but none of a ruleset's."""
    if not os.path.isfile(path):
        return path.lower().endswith(_LIST_ENDINGS) and not os.path.isdir(path)
    try:
        with open(path, "rb") as stream:
            opening = stream.read(100_000).replace(b"\0", b"")  # which lets UTF-16 be searched too
    except OSError:
        return False
    if path.lower().endswith(_LIST_ENDINGS):
        return not re.search(rb"(?m)^\W*format: *1", opening)
    return bool(re.search(rb"(?m)^[^#\n]*:", opening)) and not re.search(_RULESET_KEY, opening)


def with_lists(packs: Sequence[str | ListFile]) -> list[str | ListFile]:
    """Packs as `assemble` takes them, with the lists among them marked."""
    return [ListFile(pack) if isinstance(pack, str) and is_list(pack) else pack for pack in packs]


class Shelf(MutableMapping[Key, Function]):
    """Functions that are unpickled only when they are wanted, since most runs want few."""

    def __init__(self, functions: MutableMapping[Key, Function]) -> None:
        self._functions: dict[Key, Function | bytes] = {key: pickle.dumps(f, -1) for key, f in functions.items()}

    def __getitem__(self, key: Key) -> Function:
        found = self._functions[key]
        if isinstance(found, bytes):
            found = self._functions[key] = pickle.loads(found)
        assert isinstance(found, Function)
        return found

    def __setitem__(self, key: Key, function: Function) -> None:
        self._functions[key] = function

    def __delitem__(self, key: Key) -> None:
        del self._functions[key]

    def __contains__(self, key: object) -> bool:
        return key in self._functions

    def __iter__(self) -> Iterator[Key]:
        return iter(self._functions)

    def __len__(self) -> int:
        return len(self._functions)


@uncollected()
def read(ruleset: str, packs: Sequence[str | ListFile], caching: bool = True) -> Loaded:
    allow_depth()
    key = _key(ruleset, packs) if caching else None
    if key and (known := _recalled(key)):
        return known
    if ruleset.lower().endswith(_LIST_ENDINGS) and is_list(ruleset):
        hint = f'check it with "--ruleset GAME", or play with it by naming the game and adding "--pack {ruleset}"'
        return Loaded(None, [Problem("not-a-ruleset", "this is a list, not a ruleset", Place(ruleset), hint)])
    return _checked(ruleset, with_lists(packs), files.find, key)


@uncollected()
def read_carried(ruleset: str, packs: Sequence[str | ListFile], find: files.Finder, digest: str) -> Loaded:
    """For files that are not on disk. The `digest` stands for all of their contents."""
    allow_depth()
    key = f"carried {digest}"
    return _recalled(key) or _checked(ruleset, packs, find, key)


def _checked(ruleset: str, packs: Sequence[str | ListFile], find: files.Finder, key: str | None) -> Loaded:
    from rulewright.check.ruleset import check
    from rulewright.model.assemble import assemble

    tree, problems, sources = assemble(ruleset, packs, find)
    if tree is None:
        return Loaded(None, _in_order(problems))
    rules, found, verifications = check(tree)
    problems += found
    if verifications:
        problems += _verified(rules, verifications, sound=not has_errors(problems))
    if has_errors(problems):
        return Loaded(None, _in_order(problems))
    loaded = Loaded(rules, _in_order(problems))
    if key:
        functions, rules.functions = rules.functions, Shelf(rules.functions)
        cache.keep(key, pickle.dumps((sources if find is files.find else {}, pickle.dumps(loaded, -1)), -1))
        rules.functions = functions
    return loaded


def _verified(rules: Rules, verifications: list[Verification], sound: bool) -> list[Problem]:
    from rulewright.play.verifying import verify

    if sound:
        return verify(rules, verifications)
    # Machinery can lead into rules that have errors. Those are reported, and these checks wait until they are mended.
    problems = []
    for group in ([v for v in verifications if v.args], *([v] for v in verifications if not v.args)):
        try:
            problems += verify(rules, group)
        except Exception:
            continue
    return problems


def _key(ruleset: str, packs: Sequence[str | ListFile]) -> str | None:
    """Problems name files as they were typed, so the spelling is part of the key."""
    names = [name for name in packs if isinstance(name, str)]
    if len(names) < len(packs):
        return None
    try:
        paths = [files.locate(name) for name in (ruleset, *names)]
        return repr([(path, os.path.abspath(path)) for path in paths])
    except (Fault, OSError, ValueError):
        return None


def _recalled(key: str) -> Loaded | None:
    content = cache.recall(key)
    if content is None:
        return None
    sources, pickled = pickle.loads(content)
    try:
        if any(files.fingerprint(path) != fingerprint for path, fingerprint in sources.items()):
            return None
    except (Fault, OSError):
        return None
    loaded: Loaded = pickle.loads(pickled)
    return loaded


def _in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place[:3])
