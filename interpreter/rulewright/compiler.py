"""From files to checked rules, by way of the cache."""

from __future__ import annotations

import os
import pickle
from collections import UserList
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sequence
from copy import copy
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from rulewright.base import cache
from rulewright.base.folders import data_folder
from rulewright.base.host import allow_depth, uncollected
from rulewright.base.problems import Fault, Place, Problem, has_errors
from rulewright.frontend.arguments import bad_value
from rulewright.frontend.source import files
from rulewright.model.code import Function
from rulewright.model.functions import Key
from rulewright.model.rules import Example, Rules, Verification

if TYPE_CHECKING:
    from rulewright.exchange.list_files import ListFile
    from rulewright.frontend.source.tree import Node
    from rulewright.model.symbols import Symbols


class Loaded(NamedTuple):
    """`rules` is None if any of the `problems` is an error."""

    rules: Rules | None
    problems: list[Problem]


class LazyExamples(UserList[Example]):
    """Only `test` wants them, and they are a fifth of all that there is to unpickle."""

    def __init__(self, examples: Iterable[Example]) -> None:
        self._pickled = pickle.dumps(list(examples), -1)

    @cached_property
    def data(self) -> list[Example]:  # type: ignore[override]
        examples: list[Example] = pickle.loads(self._pickled)
        return examples


class LazyFunctions(MutableMapping[Key, Function]):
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
def read(ruleset: str, packs: Sequence[str | ListFile], caching: bool = True, existing: str | None = None) -> Loaded:
    """`existing` says what becomes of a row of a list whose name is taken."""
    allow_depth()
    if existing not in (None, "skip", "replace"):
        hint = 'write "skip" to keep the entry that the game has, or "replace" to take the one in the list'
        return Loaded(
            None, bad_value("existing", str(existing), f'"{existing}" is not a choice', hint, "bad-flag").problems
        )
    key = _key(ruleset, packs, existing) if caching else None
    if key and (known := _recalled(key)):
        return known
    from rulewright.exchange.endings import JSON_ENDINGS, LIST_ENDINGS
    from rulewright.exchange.list_files import is_list, with_lists

    if (ruleset.lower().endswith((*LIST_ENDINGS, *JSON_ENDINGS)) or os.path.isdir(ruleset)) and is_list(ruleset):
        hint = f'check it with "--ruleset GAME", or play with it by naming the game and adding "--pack {ruleset}"'
        return Loaded(None, [Problem("not-a-ruleset", "this is a list, not a ruleset", Place(ruleset), hint)])
    return _checked(ruleset, with_lists(packs, existing), files.find, key)


@uncollected()
def read_carried(ruleset: str, packs: Sequence[str | ListFile], find: files.Finder, digest: str | None) -> Loaded:
    """For files that are not on disk. The `digest` stands for all of their contents. With none, nothing is cached."""
    allow_depth()
    key = digest and f"carried {digest}"
    return (key and _recalled(key)) or _checked(ruleset, packs, find, key)


@uncollected()
def read_text(text: str) -> Loaded:
    """For a ruleset of one file that is yet to be written. What it extends is on disk."""
    allow_depth()
    name = "unwritten.yaml"
    own = files.Found(name, name, name, {name: text.encode(errors="surrogateescape")})
    return _checked(name, [], lambda other, beside: files.find(other, beside) if beside else own, None)


@uncollected()
def audited(ruleset: str) -> Loaded:
    """A game with its own entries audited even if it is shipped, which `read` leaves to the tests. See `verdicts`."""
    allow_depth()
    return _checked(ruleset, [], files.find, None, whole=True)


def symbols(ruleset: str, packs: Sequence[str | ListFile] = ()) -> Symbols:
    """Every definition and reference, even of rules with mistakes. They are not cached."""
    from rulewright.checker.ruleset import check
    from rulewright.frontend.packs.assemble import assemble
    from rulewright.frontend.packs.merge import repeated_keys
    from rulewright.model.symbols import Symbols

    allow_depth()
    found, assembled = Symbols(), assemble(ruleset, packs, files.find)
    if assembled.tree is not None:
        check(assembled.tree, found)
        for document in assembled.documents:
            found.repeat(repeated_keys(document, assembled.tree))
    return found


def _checked(
    ruleset: str, packs: Sequence[str | ListFile], find: files.Finder, key: str | None, whole: bool = False
) -> Loaded:
    """Assembles the files and judges them. With a `key`, sound rules are kept in the cache."""
    from rulewright.frontend.packs.assemble import assemble

    tree, problems, sources, _ = assemble(ruleset, packs, find)
    if tree is None:
        return Loaded(None, in_file_order(problems))
    listed = {file for pack in packs if not isinstance(pack, str) for file in pack.fingerprints}
    loaded = _judged(tree, problems, listed, whole, lambda id: _is_shipped(id, ruleset, find))
    if key and loaded.rules:
        _keep(key, sources if find is files.find else {}, loaded.rules, loaded.problems)
    return loaded


def _judged(
    tree: Node, earlier: list[Problem], listed: set[str], whole: bool, is_shipped: Callable[[str], bool]
) -> Loaded:
    """The checker, the wording, the rules' own checks, and then the audit of cells. `listed` are the lists' files."""
    from rulewright.checker.audit.repeats import told_once
    from rulewright.checker.context import Checker
    from rulewright.checker.ruleset import check

    rules, found, verifications = check(tree, checker=(checker := Checker(Rules())))
    problems = [*earlier, *told_once(rules, listed, ((None, problem) for problem in found))]
    is_audited = bool(checker.game) or whole or not is_shipped(rules.about.id)
    if is_audited and tree.get("wording"):
        from rulewright.exchange.lists_in.vetting import vet

        problems += vet(tree)
    failed = _verified(rules, verifications, sound=not has_errors(problems)) if verifications else []
    problems += told_once(rules, listed, failed)
    if has_errors(problems):
        return Loaded(None, in_file_order(problems))
    if is_audited and (rules.catalogs or checker.game):
        from rulewright.checker.audit.cells.verdicts import audit

        found, verdicts = audit(checker, tree, [verification for verification, _ in failed])
        problems += found
        rules.verdicts = verdicts if checker.game or whole else []
    return Loaded(rules, in_file_order(problems))


def _is_shipped(id: str, ruleset: str, find: files.Finder) -> bool:
    """A campaign's own copy of a shipped game counts too."""
    if id not in files.shipped():
        return False
    return find is not files.find or os.path.samefile(files.locate(ruleset), os.path.join(data_folder("rulesets"), id))


def _verified(rules: Rules, verifications: list[Verification], sound: bool) -> list[tuple[Verification, Problem]]:
    from rulewright.engines.play.verifying import verify

    if sound:
        return verify(rules, verifications)
    # Built-ins can lead into rules that have errors. Those are reported, and these checks wait until they are mended.
    problems = []
    for group in ([v for v in verifications if v.args], *([v] for v in verifications if not v.args)):
        try:
            problems += verify(rules, group)
        except Exception:
            continue
    return problems


def _key(ruleset: str, packs: Sequence[str | ListFile], existing: str | None = None) -> str | None:
    """Problems name files as they were typed, so the spelling is part of the key."""
    names = [name for name in packs if isinstance(name, str)]
    if len(names) < len(packs):
        return None
    try:
        paths = [files.locate(name) for name in (ruleset, *names)]
        return repr([(path, os.path.abspath(path)) for path in paths]) + (existing or "")
    except (Fault, OSError, ValueError):
        return None


def _keep(key: str, sources: Mapping[str, object], rules: Rules, problems: list[Problem]) -> None:
    """The files' fingerprints come first, so that stale rules are never unpickled."""
    lazy = copy(rules)
    rules.digest = lazy.digest = sha256(ascii((key, sources)).encode()).hexdigest()
    lazy.functions, lazy.examples = LazyFunctions(rules.functions), LazyExamples(rules.examples)
    cache.keep(key, pickle.dumps(sources, -1) + pickle.dumps(Loaded(lazy, problems), -1))


def _recalled(key: str) -> Loaded | None:
    content = cache.recall(key)
    if content is None:
        return None
    sources = pickle.load(stream := BytesIO(content))
    try:
        if any(files.fingerprint(path) != fingerprint for path, fingerprint in sources.items()):
            return None
    except (Fault, OSError):
        return None
    loaded: Loaded = pickle.loads(memoryview(content)[stream.tell() :])
    return loaded


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place[:3])
