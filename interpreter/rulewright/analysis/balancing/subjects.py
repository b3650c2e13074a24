"""What is to be weighed: each catalog with its scenario, from what was asked and what the ruleset says."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from rulewright import compiler
from rulewright.analysis.scoring import counted_result
from rulewright.base.problems import some_of, suggest
from rulewright.checker.query import called_rule, check_call
from rulewright.checker.terms import Asked
from rulewright.checker.vary import OPTIONS, axis_of
from rulewright.exchange.list_files import ListFile
from rulewright.frontend.arguments import bad_value
from rulewright.frontend.packs import layers
from rulewright.frontend.source import files
from rulewright.frontend.source.tree import typed
from rulewright.model import types as t
from rulewright.model.rules import Kind, Query, Rules
from rulewright.model.types import TypeKind


class Request(NamedTuple):
    """Each is empty if it was left out."""

    call: str
    vary: str
    success: str  # the result to count
    catalog: str


class Subject(NamedTuple):
    """`counted` is the result whose chance is the score, or None for the mean."""

    catalog: Kind
    entries: list[int]
    query: Query
    counted: str | bool | None


def read(ruleset: str, packs: Sequence[str], catalog: str | None, existing: str | None) -> compiler.Loaded:
    """A list whose columns do not show which catalog it is for is taken to be for the one that is weighed."""
    given: list[str | ListFile] = list(packs)
    while True:
        loaded = compiler.read(ruleset, given, existing=existing)
        unsure = {problem.file for problem in loaded.problems if problem.code == "unknown-catalog"}
        if not catalog or unsure.isdisjoint(given):
            return loaded
        given = [
            ListFile([pack], catalog, existing) if isinstance(pack, str) and pack in unsure else pack for pack in given
        ]


def official_entries(rules: Rules, names: Sequence[str]) -> set[int]:
    """An entry is official if the game's own files declare it, and no pack touches it."""
    *packs, game = layers.chain(names[0])
    packs += [path for name in names[1:] for path in layers.chain(name)[:-1]]
    own = set(map(os.path.realpath, [*files.yaml_files(game), *layers.included_files(game)]))
    touched = {
        (word.text, key.text)
        for root in (root for path in packs for root in layers.roots(path))
        for word, catalog in root.under("catalogs").pairs()
        for key, _ in catalog.under("entries").pairs()
    }
    entries = [entry for catalog in rules.catalogs.values() for entry in rules.entries(catalog)]
    own = {file for file in {entry.about.place.file for entry in entries} if os.path.realpath(file) in own}
    return {entry.index for entry in entries if entry.type.path not in touched and entry.about.place.file in own}


def subjects(rules: Rules, asked: Request, officials: set[int]) -> tuple[list[Subject], list[str]]:
    """Also gives the catalogs that packs add to or change, but that have no scenario."""
    catalog = rules.catalogs.get(asked.catalog)
    if asked.catalog and not catalog:
        hint = suggest(asked.catalog, rules.catalogs)
        raise bad_value("catalog", asked.catalog, f'there is no catalog "{asked.catalog}"', hint, "unknown-name")
    word = asked.vary.partition("=")[0].strip()
    if word.startswith(OPTIONS):
        hint = f"run it once for each value, with --option {word.removeprefix(OPTIONS)}=VALUE"
        raise bad_value("vary", asked.vary, "balance varies the entries of a catalog, not an option", hint, "bad-vary")
    if asked.call:
        return [_subject(rules, asked, catalog)], []
    ready = [each for each in rules.catalogs.values() if each.scenario]
    changed = [each for each in rules.catalogs.values() if not officials.issuperset(each.entries.values())]
    wanted = [catalog] if catalog else changed or ready
    if word:
        wanted = [each for each in wanted + ready if each.scenario and each.scenario.vary == word][:1] or wanted
    chosen = [_subject(rules, _filled_in(asked, each), catalog or each) for each in wanted if each.scenario]
    lacking = [each.about.id for each in wanted if not each.scenario]
    if not chosen:
        summary = f"there is no scenario in which to weigh {some_of(lacking) if lacking else 'entries'}"
        hint = 'name a procedure that takes an entry, or give the catalog a "balance" with its "call"'
        hint += f"; the catalogs that have one are {some_of([each.about.id for each in ready])}" if ready else ""
        raise bad_value("call", "", summary, hint, "no-scenario")
    return chosen, lacking


def _filled_in(asked: Request, catalog: Kind) -> Request:
    assert catalog.scenario
    call, vary, success, _ = catalog.scenario
    return asked._replace(call=call, vary=asked.vary or vary, success=asked.success or success)


def _subject(rules: Rules, asked: Request, catalog: Kind | None) -> Subject:
    vary = asked.vary or _only_parameter(rules, asked.call, catalog)
    if catalog and vary.isidentifier() and vary in asked.call and not called_rule(rules, asked.call):
        word, type, entries = vary, t.Type(TypeKind.ENTRY, catalog.type.path), list(catalog.entries.values())
    else:
        word, sort, type, entries = axis_of(rules, Asked(asked.call), typed(vary, "<vary>"))
        type = type if sort == "argument" else t.UNKNOWN
    if type.kind is not TypeKind.ENTRY or not type.path:
        hint = 'vary a parameter whose type is a catalog; for other values, use "odds" or "simulate"'
        raise bad_value("vary", vary, f'"{word}" is not an entry of a catalog', hint, "bad-vary")
    if catalog and type.path[0] != catalog.about.id:
        summary = f'"{word}" takes an entry of "{type.path[0]}", not of "{catalog.about.id}"'
        raise bad_value("vary", vary, summary, "leave out --catalog, or name another scenario", "bad-vary")
    catalog, query = rules.catalogs[type.path[0]], check_call(rules, asked.call, {word: type})
    own = catalog.scenario
    count = asked.success or (own.success if own and own.call == asked.call else "")
    return Subject(catalog, list(dict.fromkeys(entries)), query, counted_result(query, count))


def _only_parameter(rules: Rules, call: str, catalog: Kind | None) -> str:
    routine = called_rule(rules, call)
    if not routine and call.isidentifier():
        raise bad_value(
            "call", call, f'there is no procedure "{call}"', suggest(call, rules.procedures), "unknown-name"
        )
    types = {word: param.type for word, param in routine.params.items()} if routine else {}
    words = [w for w, type in types.items() if type.kind is TypeKind.ENTRY and catalog in (None, rules.kind_of(type))]
    if len(words) != 1:
        hint = f"give --vary with one of {some_of(words)}" if words else "give --vary, with a name that the call uses"
        raise bad_value("call", call, "which name takes each entry in turn?", hint, "bad-vary")
    return words[0]
