"""Whole rulesets are cut into words, and the recorded definitions and references are held to them."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright import compiler
from rulewright.checker.expressions import scalars
from rulewright.checker.expressions.calls import built_ins
from rulewright.frontend.packs.assemble import assemble
from rulewright.frontend.source.files import shipped
from rulewright.frontend.source.pieces import is_in_library
from rulewright.frontend.source.tree import Mapping, Scalar, Sequence
from rulewright.frontend.syntax.parser import KEYWORDS
from rulewright.model.printed import plural
from rulewright.model.symbols import Sort

WORD = re.compile(r"(?<!\w)[^\W\d]\w*")
PLAIN_TEXT = {"id", "extends", "title", "credit", "name", "text", "source", "origin", "group", "because", "answers"}
PLAIN_TEXT |= {"include"}
HEADINGS = {"bars", "sections"}
# A ruleset may give these names to things of its own, so spelling cannot tell which is meant. `EVERY_USE` takes none.
OF_THE_LANGUAGE = {
    *KEYWORDS,
    *built_ins(),
    *("it", "here", "there", "amount", "id", "name", "x", "y", "height", "cost", "once", "twice", "gained", "lost"),
    *("number", "dice", "range", "map", "by", "next", "start", "starts", "ends", "none", "times", "owner"),
    *("players", "referee", "square", "hex", "one", "where", "mapping", "to", "keys", "values"),
    *("uses", "down", "count", "result"),
}
PLURAL_SYMBOLS = {"success"}  # a side of a die may say "2 successes"
RULESETS = [*TESTS.glob("samples/*.yaml"), *TESTS.glob("language/*.yaml"), *TESTS.glob("frozen/*/forms.yaml")]
EVERY_USE = TESTS / "checker" / "every_use"


@cache
def schema_words():
    words = set()

    def note(schema):
        if isinstance(schema.get("properties"), dict):
            words.update(schema["properties"])
        return schema

    for file in (TESTS.parent / "schemas").glob("*.json"):
        json.loads(file.read_text(encoding="utf-8"), object_hook=note)
    return words


def scalars_in(node, path=()):
    """Each key and value, with the keys above it."""
    if isinstance(node, Scalar):
        yield node, path, False
    elif isinstance(node, Sequence):
        for item in node.values:
            yield from scalars_in(item, path)
    elif isinstance(node, Mapping):
        for key, value in node.pairs():
            yield key, path, True
            yield from scalars_in(value, (*path, key.text))


def outside_gaps(text):
    """The words of a text that are not inside `${…}`."""
    return WORD.finditer(re.sub(r"\$\{[^}]*\}", lambda gap: " " * len(gap[0]), text))


def may_hold_names(text, above, is_key):
    if above[:1] == ("wording",):  # it is people's words for lists, and no part of the rules
        return False
    if is_key:
        return text not in schema_words() and HEADINGS.isdisjoint(above[-1:])
    return above[-1] not in PLAIN_TEXT or "${" in text


def spelling(place):
    """What the file itself has at a place."""
    return lines_of(place.file)[place.line - 1][place.column - 1 :][: place[3]]


@cache
def lines_of(file):
    return Path(file).read_text(encoding="utf-8").splitlines()


def uses_in(symbols):
    return [*symbols.references(), *((symbol.place, symbol) for symbol in symbols.definitions())]


def spellings_of(symbol):
    """Units and periods have plurals and adverbs, and a member may have spaces for its underscores."""
    word = symbol.name
    if word in PLURAL_SYMBOLS:
        return {word, plural(word)}
    if symbol.sort in (Sort.UNIT, Sort.PERIOD):
        return {word, plural(word), word + "s", "daily" if word == "day" else word + "ly"}
    return {word, word.replace("_", " ")}


def misspelled(uses):
    return [(place[:3], symbol.name) for place, symbol in uses if spelling(place) not in spellings_of(symbol)]


def columns_of(uses):
    return {(place.file, place.line, place.column + offset) for place, _ in uses for offset in range(place[3])}


@pytest.mark.parametrize(
    "path", [*shipped(), *map(str, sorted(RULESETS))], ids=lambda path: "/".join(Path(path).parts[-2:])
)
def test_every_word_that_names_something_is_recorded_and_no_other(path, monkeypatch):
    prose, template = set(), scalars.template

    def watched(scope, scalar, span=None, in_table=False):
        start, end = span or (0, len(scalar.text))
        text = scalar.text[start:end]
        prose.update(scalar.at(start + word.start(), start + word.end())[:3] for word in outside_gaps(text))
        return template(scope, scalar, span, in_table)

    monkeypatch.setattr(scalars, "template", watched)
    uses = uses_in(compiler.symbols(path))
    names = {form for _, symbol in uses for form in spellings_of(symbol)}
    names, accounted_for, documents = names - OF_THE_LANGUAGE, columns_of(uses) | prose, assemble(path).documents
    # What a pack replaces in its game, or a game in the library, is no part of the rules.
    own = documents[:1] if documents[0].get("extends") else [d for d in documents if not is_in_library(d.place.file)]
    missed = [
        (place, word[0])
        for document in own
        for scalar, above, is_key in scalars_in(document)
        if may_hold_names(scalar.text, above, is_key)
        for word in WORD.finditer(scalar.text)
        if word[0] in names and (place := scalar.at(*word.span())[:3]) not in accounted_for
    ]
    assert missed == []
    assert misspelled(uses) == []


def test_each_way_to_use_a_name_is_recorded():
    """These names all start with z_, so nothing need be excused."""
    game, pack = EVERY_USE / "game", EVERY_USE / "pack.yaml"
    assert rulewright.check(game, packs=[pack]) == []
    uses = uses_in(compiler.symbols(str(game))) + uses_in(compiler.symbols(str(game), [str(pack)]))
    recorded = columns_of(uses)
    assert [
        (file.name, number, word[0])
        for file in EVERY_USE.rglob("*.yaml")
        for number, line in enumerate(lines_of(str(file)), 1)
        for word in re.finditer(r"\bz_\w+", line)
        if (str(file), number, word.start() + 1) not in recorded
    ] == []
    assert misspelled(uses) == []


@pytest.mark.parametrize(
    ("line", "word", "meant"),
    [
        ("z_stat: z_hp | z_luck", "z_luck", {"field"}),
        ("1: [1, z_calm]", "z_calm", {"member"}),
        ("rows: {z_claw: 1, z_fang: 2, else: 3}", "z_fang", {"entry"}),
        ("badges: [z_powers, z_powers.z_claw]", "z_claw", {"entry"}),
        ("- let z_picked = z_foe[z_which]", "z_which", {"parameter"}),
        ("z_fang: return 2", "z_fang", {"entry"}),
    ],
)
def test_a_use_leads_to_the_right_sort_of_thing(line, word, meant):
    assert meant == {
        symbol.sort.name.lower()
        for place, symbol in compiler.symbols(str(EVERY_USE / "game")).references()
        if lines_of(place.file)[place.line - 1].strip() == line and spelling(place) == word
    }
