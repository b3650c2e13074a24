"""The checker knows where every name is defined and used."""

import pytest

from helpers.paths import TESTS
from rulewright import compiler
from rulewright.checker.display.keys import Suggested
from rulewright.checker.expressions.calls import built_ins
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n

RULES = """\
clock:
  units: {round: 1, minute: 10 rounds}
  periods: [fight]
types:
  mood: calm | angry
sheets:
  being:
    fields: {hp: int, feels: mood}
  hero: {extends: being}
catalogs:
  powers:
    held_by: being
    entries:
      claws: {modifies: [{field: hp, add: 1}]}
      fangs: {based_on: claws}
procedures:
  hurt:
    params: {who: being, amount: int}
    steps:
      - let left = who.hp - amount
      - who.hp = sum(left for left in [left])
  go:
    steps:
      - let left = new hero(hp=3, feels=calm)
      - grant powers.fangs to left for 1 fight
      - hurt(left, amount=mystery)
"""
OF_THE_LANGUAGE = {
    *("self", "holder", "event", "it", "here", "there", "now", "has", "options", "roster", "maps", "catalogs"),
    *("id", "name", "text", "tags", "worth", "holding", "entry", "time_left", "x", "y", "height", "cells", "uses"),
    *("sheet", "period", "action", "cancelled", "low", "high", "count", "radius", "toward", "length", "budget", "cost"),
    *("int", "number", "bool", "dice", "duration", "range", "cell", "list", "map", *built_ins()),
    *("once", "twice", "amount", "keys", "values", "symbols"),
    *("sides", "bonus", "explodes", "ladder", "keep", "total", "highest", "lowest"),
    *("second", "minute", "hour", "day", "week", "seconds", "minutes", "hours", "days", "weeks"),
}


def test_each_use_leads_to_its_own_definition_even_beside_a_mistake(write):
    found = [
        (place.line - 2, symbol.sort.name.lower(), symbol.name, symbol.place.line - 2)
        for place, symbol in compiler.symbols(str(write(RULES))).references()
    ]
    assert found == [
        (2, "unit", "round", 2),
        (8, "type", "mood", 5),
        (9, "sheet", "being", 7),
        (12, "sheet", "being", 7),
        (14, "field", "hp", 8),
        (15, "entry", "claws", 14),
        (18, "sheet", "being", 7),
        *((20, "parameter", "who", 18), (20, "field", "hp", 8), (20, "parameter", "amount", 18)),
        *((21, "parameter", "who", 18), (21, "field", "hp", 8), (21, "local", "left", 21), (21, "local", "left", 20)),
        *((24, "sheet", "hero", 9), (24, "field", "hp", 8), (24, "field", "feels", 8), (24, "member", "calm", 5)),
        *((25, "catalog", "powers", 11), (25, "entry", "fangs", 15), (25, "local", "left", 24)),
        (25, "period", "fight", 3),
        *((26, "procedure", "hurt", 17), (26, "local", "left", 24), (26, "parameter", "amount", 18)),
    ]


def test_a_definition_is_placed_on_its_name(write):
    path = write(RULES)
    lines, definitions = path.read_text().splitlines(), compiler.symbols(str(path)).definitions()
    assert [lines[place.line - 1][place.column - 1 :][: len(name)] for _, name, place in definitions] == [
        *("round", "minute", "fight", "mood", "calm", "angry", "being", "hp", "feels", "hero", "powers", "claws"),
        *("fangs", "hurt", "who", "amount", "left", "left", "go", "left"),
    ]


def names_in(node):
    if isinstance(node, n.Name):
        yield node
    elif isinstance(node, tuple):
        for part in node:
            yield from names_in(part)


@pytest.mark.parametrize("path", ["srd5", *map(str, sorted((TESTS / "language").glob("*.yaml")))])
def test_no_name_that_is_parsed_goes_unrecorded(path, monkeypatch):
    parse, parsed = Scope.parse, {}

    def watched(scope, *args):
        node = parse(scope, *args)
        if not isinstance(scope.scalar, Suggested):
            parsed.update((scope.at_word(name)[:3], name.word) for name in names_in(node))
        return node

    monkeypatch.setattr(Scope, "parse", watched)
    symbols = compiler.symbols(path)
    known = {place[:3] for place, _ in symbols.references()} | {symbol.place[:3] for symbol in symbols.definitions()}
    assert parsed
    assert {place: word for place, word in parsed.items() if place not in known and word not in OF_THE_LANGUAGE} == {}
