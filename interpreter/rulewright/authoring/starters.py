"""Starts a ruleset or a pack that works as it stands, with a schema beside it for editors."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rulewright import compiler
from rulewright.authoring.schema import schema
from rulewright.base.atomic_write import is_vacant, making_folder, write_files
from rulewright.base.problems import Error, Place, Problem, inert, suggest
from rulewright.frontend.source import files
from rulewright.model.rules import Field, Kind, Rules
from rulewright.model.types import TypeKind

_MOST_TRIES = 3
_PLACEHOLDERS = {
    TypeKind.INT: "1",
    TypeKind.NUMBER: "1",
    TypeKind.BOOL: "false",
    TypeKind.TEXT: "Words",
    TypeKind.DICE: "1d6",
    TypeKind.LIST: "[]",
    TypeKind.MAPPING: "{}",
}

_GAME = """
# What a character is made of.
sheets:
  creature:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, default: 3d6, min: 0}
      armor: {type: int, default: 0}
    derived:
      standing: might > 0
    # How the table, the terminal and printed sheets show it.
    display:
      bars:
        Might: {value: might, max: 18}
      down: not standing
      main: [armor]

tables:
  weather:
    roll: 1d6
    rows:
      1-3: clear
      4-5: rainy
      6: stormy

catalogs:
  powers:
    held_by: creature
    fields:
      protects: {type: int, default: 0, text: How much armor it gives.}
    defaults:
      modifies:
        - field: armor
          add: self.protects
    entries:
      tough_hide:
        text: Blows glance off.
        protects: 1
      rolls_with_it:
        text: No blow does more than 3.
        triggers:
          - when: holder is target of damage
            steps:
              - event.amount = min(event.amount, 3)

# What triggers listen for.
events:
  damage:
    fields:
      target: creature
      amount: int

procedures:
  survivors:
    params:
      party: list of creature
    value: party where it.standing

  strike:
    params:
      target: creature
    steps:
      - let hit = emit damage(target=target, amount=max(0, 1d6 - target.armor))
      - target.might -= hit.amount
      - say: ${target.name} has ${target.might} might left.

  fight:
    text: Gives whether the hero is left standing.
    params:
      hero: creature
      foe: creature
    steps:
      - while: hero.standing and foe.standing
        do:
          - strike(foe)
          - if: foe.standing
            then: strike(hero)
      - return hero.standing

  demo:
    steps:
      - let hero = new creature(name="Ada")
      - grant powers.tough_hide to hero
      - let sky = weather()
      - say: On a ${sky} night, ${hero.name} meets a wolf.
      - return fight(hero, new creature(name="Wolf"))

# "rulewright test" plays these with the dice given, and tries each "expect".
examples:
  - name: a tough hide takes 1 off a blow
    dice: [4]
    steps:
      - let hero = new creature(might=10)
      - grant powers.tough_hide to hero
      - strike(hero)
      - expect hero.might == 7
  - name: rolling with a blow saves only the one who does it
    dice: [6, 6]
    steps:
      - let hero = new creature(might=4)
      - let friend = new creature(might=4)
      - grant powers.rolls_with_it to hero
      - strike(hero)
      - strike(friend)
      - expect survivors([hero, friend]) == [hero]
  - name: the hero strikes first
    dice: [6]
    steps:
      - expect fight(new creature(might=1), new creature(might=6))
"""

_TABLE = """
tables:
  NAME:
    roll: 1d6
    rows:
      1-4: Nothing happens.
      5-6: Something stirs.

examples:
  - name: a six stirs something
    dice: [6]
    steps:
      - expect NAME() == "Something stirs."
"""


class Started(NamedTuple):
    """`path` is the ruleset as commands name it, and `main` the file to edit."""

    path: str
    main: str
    schema: str


def start(name: str, extends: str | None = None, catalog: str | None = None) -> Started:
    """Makes a folder, or one file if the name ends in .yaml. Nothing is ever overwritten."""
    path = os.path.normpath(name)
    stem = re.sub(r"(?i)\.ya?ml$", "", path)
    if stem == path:
        started = Started(path, os.path.join(path, "ruleset.yaml"), os.path.join(path, "schema.json"))
    else:
        started = Started(path, path, f"{stem}.schema.json")
    words = re.findall(r"[^\W_]+", os.path.basename(stem))
    if not words or not name.isprintable():
        raise _refusal("bad-value", f'"{name}" cannot name a ruleset', name, "use a name such as my-game")
    wanted = started[1:] if stem == path and is_vacant(path) else started
    if taken := next(filter(os.path.lexists, wanted), None):
        raise _refusal("file-exists", f'"{taken}" already exists', taken, "use another name")
    title = " ".join(words)
    names = f"format: 1\nid: {'-'.join(words).lower()}\ntitle: {title[0].upper()}{title[1:]}\n"
    if extends is None:
        body, rules = _GAME, compiler.read_text(names + _GAME).rules
    else:
        body, rules = _pack(names, extends, catalog)
        game = files.locate(extends)
        if extends not in files.shipped() or game == extends:
            extends = os.path.relpath(os.path.realpath(game), os.path.realpath(os.path.dirname(started.main)))
            extends = f"./{extends}" if extends in files.shipped() else extends.replace(os.sep, "/")
        names += f"extends: {_quoted(extends)}\n"
    assert rules
    main = f"# yaml-language-server: $schema=./{os.path.basename(started.schema)}\n{names}{body}"
    with making_folder(os.path.dirname(started.main) or os.curdir):
        write_files({started.main: main, started.schema: json.dumps(schema(rules), indent=1) + "\n"}, force=None)
    return started


def _pack(names: str, extends: str, catalog: str | None) -> tuple[str, Rules]:
    """Each sample is checked against the game, since only the game knows its own design rules."""
    rules, problems = compiler.read(extends, [])
    if rules is None:
        raise Error(problems)
    if catalog is not None and catalog not in rules.catalogs:
        raise _refusal("unknown-name", f'there is no catalog "{catalog}"', extends, suggest(catalog, rules.catalogs))
    largest = sorted(rules.catalogs.values(), key=lambda kind: -len(kind.entries))
    heading = f"{names}extends: {_quoted(os.path.abspath(files.locate(extends)))}\n"
    for kind in [rules.catalogs[catalog]] if catalog else largest:
        for body in islice(_samples(rules, kind), _MOST_TRIES):
            if compiler.read_text(heading + body).rules:
                return body, rules
    if catalog:
        hint = f'leave out --catalog, then copy one of its entries ("rulewright list {extends} {catalog}")'
        raise _refusal("bad-value", f'no sample entry passes the checks of "{catalog}"', extends, hint)
    return _TABLE.replace("NAME", _unused("my_table", {*rules.tables, *rules.procedures})), rules


def _samples(rules: Rules, catalog: Kind) -> Iterator[str]:
    """An entry based on one of the game's own, the simplest of those that do something first."""
    entries = list(rules.entries(catalog))
    fields = {word: field for word, field in catalog.fields.items() if field.role == "fixed" and word != "name"}
    word = _unused("my_entry", set(catalog.entries))
    label = word.replace("_", " ").capitalize()

    def intricacy(entry: Kind) -> tuple[int, int]:
        own = (entry.actions is not catalog.actions) + len(entry.triggers) + len(entry.modifiers) + bool(entry.requires)
        return own, -sum(bool(value) and value is not True for value in entry.values.values())

    models: list[Kind | None] = [*sorted(entries, key=intricacy)] or [None]
    for model in models:
        lines = [f"name: {label}", "text: Say here what it does."]
        if model:
            lines += ["# It is like this entry, but for what you say here.", f"based_on: {model.about.id}"]
        given = {key: value for key, field in fields.items() if (value := _value(field, entries, label)) is not None}
        lines += [f"{key}: {value}" for key, value in given.items() if key != "text"]
        if others := [field for key, field in fields.items() if key not in given]:
            lines.append("# Other things that it can say:")
            lines += [inert(" ".join(f"# {f.about.id}: ({f.type}) {f.about.text}".split())) for f in others]
        entry = "".join(f"        {line}\n" for line in lines)
        yield (
            f"\ncatalogs:\n  {catalog.about.id}:\n    entries:\n      {word}:\n{entry}"
            "\nexamples:\n  - name: the new entry joins the catalog\n    steps:\n"
            f'      - expect {catalog.about.id}.{word}.name == "{label}"\n'
        )


def _value(field: Field, entries: list[Kind], label: str) -> str | None:
    """A value of its own where every entry has a different one, and a first value where there is nothing to copy."""
    type, taken = field.type.required, [entry.values[field.about.id] for entry in entries]
    if not entries:
        return type.path[0] if type.kind is TypeKind.CHOICE else _PLACEHOLDERS.get(type.kind)
    taken = [value for value in taken if value is not None]
    if not field.unique:
        return None
    if type.kind in (TypeKind.INT, TypeKind.NUMBER):
        return str(int(max(taken, default=0)) + 1)
    return label if type.kind is TypeKind.TEXT else "none" if field.type.kind is TypeKind.OPTIONAL else None


def _unused(word: str, taken: set[str]) -> str:
    return next(name for n in range(1, len(taken) + 2) if (name := f"{word}_{n}" if n > 1 else word) not in taken)


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"[\w./-]+", text) else json.dumps(text, ensure_ascii=False)


def _refusal(code: str, summary: str, path: str, hint: str) -> Error:
    return Error([Problem(code, summary, Place(path), hint)])
