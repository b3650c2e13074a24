"""From files to checked rules, by way of the cache."""

from __future__ import annotations

import os
import pickle
from collections.abc import Iterator, MutableMapping, Sequence
from typing import NamedTuple

from rulewright import cache
from rulewright.codegen.linker import allow_depth
from rulewright.model.code import Function, Key
from rulewright.model.rules import Rules, Verification
from rulewright.problems import Fault, Problem, has_errors
from rulewright.source import files


class Loaded(NamedTuple):
    """`rules` is None if any of the `problems` is an error."""

    rules: Rules | None
    problems: list[Problem]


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


def read(ruleset: str, packs: Sequence[str], caching: bool = True) -> Loaded:
    allow_depth()
    key = _key(ruleset, packs) if caching else None
    if key and (known := _recalled(key)):
        return known
    from rulewright.check.ruleset import check
    from rulewright.model.assemble import assemble

    tree, problems, sources = assemble(ruleset, packs)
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
        cache.keep(key, pickle.dumps((sources, pickle.dumps(loaded, -1)), -1))
        rules.functions = functions
    return loaded


def _verified(rules: Rules, verifications: list[Verification], sound: bool) -> list[Problem]:
    from rulewright.play.examples import verify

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


def _key(ruleset: str, packs: Sequence[str]) -> str | None:
    """Problems name files as they were typed, so the spelling is part of the key."""
    try:
        paths = [files.locate(name) for name in (ruleset, *packs)]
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
