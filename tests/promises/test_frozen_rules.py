"""Stored rulesets and packs keep working: every form of the language is frozen, and so are the shipped games' names.

`PYTHONPATH=tests python tests/promises/test_frozen_rules.py FOLDER` lists the names for a new release.
"""

import json
import re
import sys
from pathlib import Path

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.checker.expressions.calls import built_ins
from rulewright.frontend.source.files import shipped

FROZEN = TESTS / "frozen"
RULESETS = sorted(path for path in FROZEN.glob("*/*.yaml") if path.stem != "trials")  # whose example fails on purpose
SCHEMAS = sorted((FROZEN.parent.parent / "schemas").glob("*.json"))


def label(path):
    return str(path.relative_to(FROZEN))


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from keys_of(part)


def names(game):
    """What a pack can patch or call, each with its parameters, fields or members."""
    rules = rulewright.load(game)._game.rules
    found = {f"{word}()": list(rule.params) for word, rule in rules.procedures.items()}
    for kind in rules.kinds:
        path = f"sheets.{kind.about.id}" if kind.type.kind == "sheet" else ".".join(("catalogs", *kind.type.path))
        found[path] = [word for word, field in kind.fields.items() if field.home == kind.index]
        found |= {f"{path}.{word}()": list(rules.actions[index].params) for word, index in kind.actions.items()}
    found |= {f"types.{word}": list(type.path) for word, type in rules.types.items() if type.kind == "choice"}
    found |= {".".join(path): list(record.fields) for path, record in rules.records.items()}
    sections = ("tables", "options", "roster", "maps", "periods", "units")
    found |= {section: list(getattr(rules, section)) for section in sections}
    return {name: [part.replace(" ", "_") for part in parts] for name, parts in found.items()}


@pytest.mark.parametrize("path", RULESETS, ids=label)
def test_a_frozen_ruleset_opens_and_passes_its_examples(path):
    report = rulewright.load(path).test()
    assert report.passed and not report.failures


def test_every_key_and_function_of_the_language_is_in_a_frozen_ruleset():
    text = "".join(path.read_text(encoding="utf-8") for path in RULESETS)
    keys = {key for path in SCHEMAS for key in keys_of(json.loads(path.read_text(encoding="utf-8")))}
    assert {key for key in keys if not re.search(rf"\b{key}:", text)} == set()
    assert {name for name in built_ins() if not re.search(rf"\b{name}\(", text)} == set()


def test_a_game_lists_its_first_names_once_it_is_released():
    released = {path.stem for path in FROZEN.glob("*/games/*.txt")}
    assert {path.parent.name for path in FROZEN.parents[1].glob("rulesets/*/first-release.txt")} == released


@pytest.mark.parametrize("game", sorted(path.stem for path in FROZEN.glob("1/games/*.txt")))
def test_a_procedure_that_only_read_in_the_first_release_still_only_reads(game):
    """A pack may call it in a derived value or a `worth`, where even a `require` would stop the pack from loading."""
    lines = (FROZEN.parent / "samples" / "read-only-procedures.txt").read_text(encoding="utf-8").splitlines()
    words = [word for its_game, *words in map(str.split, lines) if its_game == game for word in words]
    rules = rulewright.load(game)._game.rules
    assert words and [word for word in words if rules.effects.get(rules.procedures[word].key)] == []


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*/games/*.txt")), ids=label)
def test_a_shipped_game_keeps_its_names(path):
    """Parameters are given by position too, so new ones go last."""
    today = names(path.stem)
    for name, *parts in map(str.split, path.read_text(encoding="utf-8").splitlines()):
        assert name in today
        assert parts == today[name][: len(parts)] if name.endswith("()") else set(parts) <= set(today[name]), name


if __name__ == "__main__":
    folder = Path(sys.argv[1], "games")
    folder.mkdir(exist_ok=True)
    for game in shipped():
        lines = (" ".join([name, *parts]) for name, parts in names(game).items())
        (folder / f"{game}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
