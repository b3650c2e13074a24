"""A value reads the same wherever people meet it, and keeps its older forms where programs and rules do."""

import json
import re

import pytest

import rulewright
from helpers.transcript import execute
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.cli.terminal import output
from rulewright.table import log, odds, rules, sheets

GAME = """
types:
  coin: {fields: {gold: number, cursed: bool}}
sheets:
  box:
    derived:
      content: {type: TYPE, value: 'VALUE'}
roster:
  chest: {sheet: box}
procedures:
  told: {steps: 'return "${chest.content}"'}
"""
# A type and a value; then that value for people, in a template, and in JSON.
VALUES = [
    ("number", "7/4", "1.75", "1.75", "7/4"),
    ("number", "1/3", "1/3", "1/3", "1/3"),
    ("bool", "true", "yes", "true", True),
    ("text", "7/4", "7/4", "7/4", "7/4"),
    ("text", "true", "true", "true", "true"),
    ("cell", "cell(2, 3)", "(2, 3)", "(2, 3)", {"x": 2, "y": 3, "height": 0}),
    ("list of bool", "[true, false]", "yes, no", "true, false", [True, False]),
    ("list of int", "[]", "nothing", "", []),
    ("list of list of int", "[[1, 2], [3]]", "[1, 2], [3]", "1, 2, 3", [[1, 2], [3]]),
    ("coin", "coin(gold=1/2, cursed=false)", "gold: 0.5; cursed: no", "gold 0.5, cursed false", None),
    ("list of coin", "[coin(gold=2, cursed=true)]", "(gold: 2; cursed: yes)", "gold 2, cursed true", None),
]


@pytest.mark.parametrize(("type", "value", "words", "composed", "data"), VALUES)
def test_a_value_reads_the_same_everywhere(write, tmp_path, type, value, words, composed, data):
    path, save = write(GAME.replace("TYPE", type).replace("VALUE", value)), tmp_path / "c.rw"
    with rulewright.Campaign.new(save, path) as campaign:
        campaign.do("let it = chest")
        assert f"<dd>{words}</dd>" in campaign.printable()
        with campaign.reading() as state:
            view = PlayerView(state, Viewer())
            sections = sheets.sheet(view, view.sheets()[0], [])["sections"]
            assert [field["value"] for section in sections for field in section["fields"]] == [words]
    for command in (f"run {path} chest", f"show {path} chest", f"campaign show {save}"):
        assert re.search(rf"content +{re.escape(words)}\n", execute(f"rulewright {command}")), command
    for command in (f"odds {path} chest.content", *([f"list {path} roster"] if data != [] else [])):
        assert re.search(rf"(^| ){re.escape(words)}( |$)", execute(f"rulewright {command}"), re.MULTILINE), command
    assert rulewright.load(path).run("told").result == composed
    if data is not None:
        assert execute(f"rulewright run {path} chest.content") == f"Result: {words}\n"
        assert json.loads(execute(f"rulewright run {path} chest.content --json"))["result"] == data


@pytest.mark.parametrize(
    ("steps", "words"), [("return 7 / (1d1 + 3)", "1.75"), ('return "7/4" if 1d1 == 1 else ""', "7/4")]
)
def test_the_table_tells_a_fraction_from_text_that_looks_like_one(write, tmp_path, steps, words):
    with rulewright.Campaign.new(tmp_path / "c.rw", write(f"procedures: {{share: {{steps: '{steps}'}}}}")) as campaign:
        campaign.act("share")
        assert [outcome["value"] for outcome in campaign.odds("share()")["outcomes"]] == ["7/4"]
        with campaign.reading() as state:
            assert [item["result"] for item in log.entries(PlayerView(state, Viewer()), campaign.log())] == [words]
            for viewer in (Viewer(), Viewer("Player", ())):
                assert [bar["label"] for bar in odds.chart(state, viewer, {"step": "share()"})["bars"]] == [words]


def test_a_tables_cells_read_the_same_everywhere(write, tmp_path):
    path = write("tables: {doors: {columns: {word: text, open: bool}, rows: [['true', true]]}}")
    assert re.search(r"1 +true +yes\n", execute(f"rulewright show {path} doors"))
    rulewright.book(path, tmp_path / "book.html")
    assert "<td>true</td><td>yes</td>" in (tmp_path / "book.html").read_text(encoding="utf-8")
    with rulewright.Campaign.new(tmp_path / "c.rw", path) as campaign, campaign.reading() as state:
        assert rules.search(PlayerView(state, Viewer()), "doors")["rules"][0]["rows"][1] == ["1", "true", "yes"]


TYPED = """
types: {coin: {fields: {gold: number, cursed: bool}}}
options: {rate: {type: number, default: 11/4}}
sheets: {box: {fields: {content: {type: TYPE, default: VALUE}, size: {type: number, default: 1, max: 5/2}}}}
catalogs: {gear: {fields: {part: TYPE}, entries: {axe: {part: VALUE}}}}
tables:
  loot: {columns: {n: int, part: TYPE}, rows: [[7, VALUE]]}
  plain: {gives: TYPE, rows: [VALUE]}
roster: {chest: {sheet: box, content: VALUE}}
"""


@pytest.mark.parametrize(
    ("type", "typed", "words"),
    [
        ("number", "9/4", "2.25"),
        ("number", "1.750", "1.75"),
        ("number", "1 + 1/2", "1 + 1/2"),
        ("text", "9/4", "9/4"),
        ("bool", "true", "yes"),
        ("list of bool", "[true, false]", "yes, no"),
        ("list of number", "[1/2, 2/3]", "0.5, 2/3"),
        ("list of int", "[]", "nothing"),
        ("list of list of int", "[[1, 2], []]", "[1, 2], []"),
        ("coin", "{gold: 1/2, cursed: false}", "gold: 0.5; cursed: no"),
    ],
)
def test_the_book_words_fixed_values_and_keeps_expressions(write, tmp_path, type, typed, words):
    path = write(TYPED.replace("TYPE", type).replace("VALUE", typed))
    rulewright.book(path, tmp_path / "book.html")
    page = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert f"<code>{words}</code>" in page and page.count(f"<td>{words}</td>") == 2
    assert f"<i>part</i> {words} <" in page and f"<i>content</i> {words} <" in page
    assert ">2.75<" in page and ">at most 2.5<" in page
    for table in ("loot", "plain"):
        assert execute(f"rulewright show {path} {table}").endswith(f"  {words}\n")


def test_list_gives_every_name_and_says_that_a_list_is_empty(write):
    entries = "{龍の爪: {name: 龍の爪, slots: []}, axe: {name: Big Axe, slots: [1]}}"
    path = write(f"catalogs: {{gear: {{fields: {{slots: list of int}}, entries: {entries}}}}}")
    assert execute(f"rulewright list {path} gear").splitlines()[1].split() == ["龍の爪", "龍の爪", "nothing"]


def test_csv_keeps_the_words_that_programs_read():
    assert re.findall(r'^"(.*?)"', execute("rulewright odds '1d2 == 1' --csv"), re.MULTILINE)[1:] == ["false", "true"]
    assert '"[1, 1]"' in execute("rulewright odds '[1d1, 1]' --csv")


@pytest.mark.parametrize(
    ("text", "columns"),
    [("Zoë", 3), ("Zoe\u0308", 3), ("漢字", 4), ("a\u200bb", 2), ("👩\u200d🚀", 2), ("é\x1b", len("é\\x1b"))],
)
def test_text_is_as_wide_as_a_terminal_prints_it(text, columns):
    assert output.length(text) == columns
