"""JSON, literals in cells, Markdown with headings and joined files: each gives the rows that its author meant."""

import json

import pytest

import rulewright
from helpers.homebrew import GAME, entries, found, in_a_folder, write  # noqa: F401
from rulewright.exchange.lists_in.rows.reading import read_parts
from rulewright.frontend.source.validator import plain

SPARK = {"name": "Spark", "number": "8"}
ONE = '{"name": "Spark", "number": 8}'


def read(files):
    """Each part's name and rows, and the codes of the problems."""
    problems, rules = [], rulewright.load("game.yaml")._rules
    names = {"id", "name", "title", "hero", "heroes", "power", "powers", "defect", "defects"}
    parts = read_parts({name: text.encode() for name, text in files.items()}, names, rules, problems)
    listed = [(part.name, [{h.text: plain(v) for h, v in row.values} for row in part.rows]) for part in parts]
    return listed, [problem.code for problem in problems]


def rows(name, text, warnings=()):
    parts, codes = read({name: text})
    assert codes == list(warnings)
    return [row for _, its in parts for row in its]


@pytest.mark.parametrize(
    "text",
    [
        f"[{ONE}]",
        ONE,
        f'{{"power": {ONE}}}',
        f'{{"whatever": [{ONE}]}}',
        f'{{"_meta": {{"sources": [{{"json": "Mine"}}]}}, "power": [{ONE}]}}',
        f'{{"count": 1, "next": null, "results": [{ONE}]}}',
        f'{{"name": "My list", "version": 2, "powers": [{ONE}]}}',
        f'{{"title": "My list", "mine": [{ONE}]}}',
        f'{{"data": {{"powers": [{ONE}]}}}}',
        f'{{"ok": true, "data": {{"total": 1, "items": [{ONE}]}}}}',
        '{"mine": {"Spark": {"number": 8}}}',
        '{"$schema": "list.json", "Spark": {"number": 8}}',
        f'[{{"model": "a.power", "pk": "mine_spark", "fields": {ONE}}}]',
        '[\n\t{"name": "Sp\\u0061rk", "number": 8, "weight": null, "motto": "", "tags": [], "more": {},},\n]',
        "[{name: Spark, number: 8}]  # which is YAML",
    ],
)
def test_json_however_it_is_wrapped(text):
    assert entries(text, "list.json") == {"spark": SPARK}


def test_json_lines_and_what_is_no_list():
    assert rows("a.jsonl", f'{ONE}\n{{"name": "\\ud83c\\udfb2"}}\n') == [SPARK, {"name": "🎲"}]
    assert rows("a.json", f'{{"mine": [{ONE}], "books": [{{"page": 1}}]}}', ["passed-over"]) == [SPARK]
    assert rows("a.json", '{"name": "Ape", "hp": 3, "powers": [{"name": "Claws"}]}') == [
        {"name": "Ape", "hp": "3", "powers": ["Claws"]}
    ]


@pytest.mark.parametrize(
    ("value", "cells"),
    [
        ({"walk": 30, "in": {"water": 10, "air": None}}, {"x walk": "30", "x in water": "10"}),
        ({"index": "fire", "name": "Fire", "url": "/fire"}, {"x": "Fire"}),
        ({"name": "Fire", "heat": 3}, {"x name": "Fire", "x heat": "3"}),
        ({"2": "4d4", "3": "5d4"}, {"x": "2: 4d4, 3: 5d4"}),
        ([{"name": "A", "url": "/a"}, None, "B", ""], {"x": ["A", "B"]}),
        (["A", {"type": "list", "items": ["b", "c"]}], {"x": ["A", "type: list, items: b, c"]}),
        (
            [{"name": "Bite", "hits": [{"name": "Hit", "dice": "1d6"}, {"dice": "1d4"}]}],
            {"x": [{"name": "Bite", "dice": "1d6", "other hits": "dice: 1d4"}]},
        ),
        ([True, False], {"x": ["true", "false"]}),
        (["null"], {"x": ["null"]}),
    ],
)
def test_nested_values(value, cells):
    as_json, right = json.dumps([{"name": "A", "x": value}]), [{"name": "A", **cells}]
    assert rows("a.json", as_json) == rows("a.yaml", as_json) == right
    for literal in (json.dumps(value), repr(value)):
        assert rows("a.csv", 'name,x\nA,"{}"'.format(literal.replace('"', '""'))) == right


def test_what_a_column_read_before_is_left_whole():
    assert rows("a.csv", "name,motto,beats,description\nA,['x'],[],[1]") == [
        {"name": "A", "motto": "['x']", "beats": "[]", "description": "[1]"}
    ]
    assert rows("a.csv", "name,x\nA,[see] [below]") == [{"name": "A", "x": "[see] [below]"}]
    write("game.yaml", GAME.replace("default: []", "default: [rats]"))
    listed = "- {name: A, number: 8, beats: [], actions: {go: {steps: [return 1]}}, requires: [{if: 1 < 2, else: No.}]}"
    made = entries(listed, "a.yaml")["a"]
    assert (made["beats"], made["actions"]) == ([], {"go": {"steps": ["return 1"]}})
    assert made["requires"] == [{"if": "1 < 2", "else": "No."}]


@pytest.mark.parametrize(
    ("text", "problem", "advice"),
    [
        (f"[{ONE}\n {ONE}]", ("bad-json", 2, 2), '","'),
        (f"[\n{ONE},\n", ("bad-json", 1, 1), "cut short"),
        ('[{"name": "Spark,\n "number": 8}]', ("bad-json", 1, 11), "close this quote"),
        (f"[\n // mine: all\n {ONE}]", ("bad-json", 2, 2), "no comments"),
        ('[{"name": "a \\q"}]', ("bad-json", 1, 12), "backslash"),
        ('[{"name": "A", "name": "B"}]', ("repeated-key", 1, 17), "keep one"),
        ("[" * 65, ("limit-nesting", 1, 65), "flatter"),
        (f"[{ONE}, [1]]", ("wrong-shape", 1, 34), '{"name"'),
        ('[{"name": "Spark",\n\t"number": 8, "form": "fier"}]', ("unknown-member", 2, 24), "fire"),
        ("", ("not-a-list", 1, 1), '{"name"'),
    ],
)
def test_faults_in_json(text, problem, advice):
    problems = rulewright.check_list(write("a.json", text), "game.yaml", "powers")
    assert found(problems) == [problem] and advice in problems[0].hint


def test_json_is_told_from_a_ruleset():
    write("powers.json", '{"options": {}, "powers": [{"name": "Spark", "number": 8}]}')
    assert rulewright.load("game.yaml", ["powers.json"]).run("powers.spark.number").result == 8
    assert rulewright.check(write("g.json", json.dumps({"id": "g", "format": 1}, indent=1))) == []
    assert "--ruleset" in rulewright.check("powers.json")[0].hint


@pytest.mark.parametrize(
    "lines",
    [
        "**Number:** 8\n**Form:** ice",
        "- **Number**: 8\n- **Form**: ice",
        "**Number** 8\n\n__Form__ ice",
        "Number: 8  \nForm: *ice*",
        "**Number:** 8 | **Form:** ice",
        "*Number:* 8\n***Form:*** ice",
        "> **Number** :: 8\n> ___\n> **Form** :: ice",
        "| Number | Form |\n|-|-|\n| 8 | ice |",
        "| | |\n|-|-|\n| **Number** | 8 |\n| Form | ice |",
        "**Number:** 8\n**Form:** ice\n---",
        "**Number:**\n8\n<!-- **Weight:** 2 -->\n**Form:** ice",
    ],
)
def test_labels_in_markdown(lines):
    chapters = "# Mine\n\n**Author:** Ann\n\n## First\n\nA chapter.\n\n"
    text = f"{chapters}### Spark\n\n{lines}\n\nIt **hurts**.\n\nNote: a lot.\n"
    assert rows("a.md", text) == [{"name": "Spark", "Number": "8", "Form": "ice", "text": "It hurts.\n\nNote: a lot."}]


def test_what_else_is_under_a_heading():
    text = (
        "# Powers\n*For my game*\n## Spark\n*A small one*\n\n**Beats:**\n- rats\n- bats\n\n**Motto:** on and\non\n\n"
        "Hot.\n\n**Number:** 8\n### Uses\n**Light:** a fire\n\n| d2 | Then |\n|-|-|\n| 1 | a |\n| 2 | b |\n"
        "```\n## Not this\n```\n# Defects\n## Limp\n**Number:** 2\n#### Cough\n**Number:** 3\n"
    )
    words = "Hot.\n\nUses\nLight: a fire\n\n| d2 | Then |\n|-|-|\n| 1 | a |\n| 2 | b |\n```\n## Not this\n```"
    spark = {"name": "Spark", "subtitle": "A small one", "Beats": "rats\nbats", "Motto": "on and on", "Number": "8"}
    defects = [{"name": "Limp", "Number": "2"}, {"name": "Cough", "Number": "3"}]
    assert read({"a.md": text}) == ([("powers", [spark | {"text": words}]), ("defects", defects)], [])
    assert rows("a.md", "---\nnumber: 8\ntags: x\n---\n# Spark\n") == [SPARK]


def test_a_column_is_found_below_prose():
    text = "## Spark\nHot.\n\nnumber: 8\n\n**Damage** is small.\n\n*Hit:* it burns."
    assert rows("a.md", text) == [SPARK | {"text": "Hot.\n\nDamage is small.\n\nHit: it burns."}]


def test_an_entry_is_not_taken_for_a_wrapper():
    assert rows("a.yaml", "Data: {number: 8}") == [{"name": "Data", "number": "8"}]
    assert rows("a.yaml", "ape: {name: Ape, powers: [{name: Claws}]}") == [
        {"id": "ape", "name": "Ape", "powers": ["Claws"]}
    ]


def test_nothing_in_markdown_is_lost_in_silence():
    spark, table = "## Spark\n**number:** 8\n\n", "## Others\n| name | {} |\n|-|-|\n| {} | 9 |\n"
    assert rows("a.md", f"{spark}## Lamp\nA lamp.", ["passed-over"]) == [SPARK]
    assert rows("a.md", spark + table.format("number", "Glow"), ["passed-over"]) == [{"name": "Glow", "number": "9"}]
    assert rows("a.md", spark + table.format("page", "Glow")) == [SPARK, {"name": "Glow", "page": "9"}]
    assert rows("a.md", spark + table.format("page", "Spark"), ["passed-over"]) == [SPARK]
    write("powers.md", "## Spark\n\n- **Number:** 8\n- **Form:** fier\n")
    assert found(rulewright.check_list("powers.md", "game.yaml")) == [("unknown-member", 4, 13)]


def test_a_word_for_names_does_not_make_a_list_of_what_stands_beside_one():
    assert rows("a.csv", "Title,My powers\nname,number\nSpark,8") == [SPARK]
    tables = "| name | number |\n|-|-|\n| Spark | 8 |\n\n# {}\n| d2 | Hero |\n|-|-|\n| 1 | Ann |\n"
    assert rows("a.md", tables.format("Who comes"), ["passed-over"]) == [SPARK]
    assert rows("a.md", tables.format("Heroes")) == [SPARK, {"d2": "1", "Hero": "Ann"}]


def fixture(**by_key):
    return json.dumps([{"model": "m", "pk": key, "fields": fields} for key, fields in by_key.items()])


@pytest.mark.parametrize("order", [1, -1])
def test_children_join_their_parents(order):
    files = {
        "Beast.json": fixture(w={"name": "Wolf"}, r={"name": "Rat"}),
        "BeastAction.json": fixture(b={"name": "Bite", "parent": "w"}, h={"name": "Howl", "parent": "w"}),
        "BeastActionAttack.json": fixture(a={"name": "Bite attack", "parent": "b", "bonus": 4}),
        "beast-loot.csv": "parent,coins\nRat,2\nCat,3",
    }
    wolf = {"name": "Wolf", "Action": [{"name": "Bite", "bonus": "4"}, {"name": "Howl"}]}
    right = [("", [wolf, {"name": "Rat", "loot": [{"coins": "2"}]}])]
    assert read(dict([*files.items()][::order])) == (right, ["passed-over"])


def test_entries_that_each_have_a_file_are_one_list():
    entry = "# {}\n**number:** 8".format
    files = {"powers/Spark.md": entry("Spark"), "powers/Defect Ray.md": entry("Defect Ray"), "powers/README.md": "Hi."}
    assert read(files) == ([("powers", [SPARK, SPARK | {"name": "Defect Ray"}])], ["passed-over"])
    assert len(read({"powers.md": entry("Spark"), "defects.md": entry("Limp")})[0]) == 2
