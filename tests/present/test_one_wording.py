"""One ruleset's values, in every output that people read."""

import html
import re

import pytest

import rulewright
from helpers.paths import TESTS
from helpers.transcript import execute
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.cli.repl import words as terminal
from rulewright.engines.play.highlights import highlights
from rulewright.table import log, menu, odds, rules, sheets

GAME = TESTS / "samples" / "values.yaml"
# Each is a field of the ogre, and a procedure that gives its value.
WORDS = {
    "load": "1.75",
    "nap": "1 hour 30 minutes",
    "feel": "very calm",
    "trick": "The Chomp",
    "purse": "gold coins: 1.75; cursed: yes",
}
ROW = "row 1: label: rope; kg: 0.5; magic: no; lasts: 1 hour 30 minutes; feel: very calm"
CELLS = ["1", "rope", "0.5", "no", "1 hour 30 minutes", "very calm"]
STORY = [
    "3d6: [4, 2, 4]",
    "Ann uses lift (by: 0.25; how long: 1 hour 30 minutes; cry: Ha; gently: no; marks: 4, 4, 2)",
    "Ann gains The Chomp for 1 hour 30 minutes",
    ROW,
    "How? very calm",
    "How long? 1 hour 30 minutes",
]


def printed(command):
    return " ".join(execute(f"COLUMNS=120 rulewright {command}").split()) + " "


def read(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


def test_values_read_the_same_in_every_output(tmp_path):
    save = tmp_path / "c.rw"
    execute(f"rulewright campaign new {save} {GAME}")
    rulewright.book(GAME, tmp_path / "book.html")
    book = read((tmp_path / "book.html").read_text(encoding="utf-8"))
    for field, words in WORDS.items():
        # A record that is the whole result is set out as a sheet.
        result = "gold coins 1.75 cursed yes " if field == "purse" else f"Result: {words} "
        assert result in printed(f"run {GAME} {field}")
        assert f" {words} 100% " in printed(f"odds {GAME} {field}")
        assert f" {words} 5 100% " in printed(f"simulate {GAME} {field} --runs 5")
        assert f"default {words} " in printed(f"show {GAME} creature")
        assert f" {words} " in printed(f"list {GAME} roster")
        assert re.search(f" {field} \\w+ {re.escape(words)} ", book)
        assert result in printed(f"campaign do {save} {field}")
        assert f" -> {words} " in printed(f"campaign log {save} 1")
        for command in (f"run {GAME} ogre", f"show {GAME} ogre", f"campaign show {save}"):
            assert f" {field} {words} " in printed(command), command
    for command in (
        f"run {GAME} story --dice 4,2,4,1",
        f"campaign do {save} story --dice 4,2,4,1",
        f"campaign log {save}",
    ):
        story = printed(command)
        assert [line for line in STORY if line not in story] == [], command
    assert ROW.removeprefix("row 1: ") in printed(f"odds {GAME} gear")
    assert " ".join(CELLS) in printed(f"show {GAME} gear") and " ".join(CELLS[1:]) in book
    assert "load: add 0.5 " in printed(f"show {GAME} big_bite")
    assert printed(f"campaign do {save} 'ogre.nap = 150 minutes'") == (
        "Ogre: nap from 1 hour 30 minutes to 2 hours 30 minutes "
    )
    execute(f"rulewright campaign undo {save}")

    with rulewright.Campaign.open(save) as campaign, campaign.reading() as state:
        assert all(f"{field} {words} " in read(campaign.printable()) for field, words in WORDS.items())
        view = PlayerView(state, Viewer())
        *results, story = log.entries(view, campaign.log())
        assert [item["result"] for item in results] == list(WORDS.values())
        assert all(any(line["text"].endswith(told) for line in story["story"]) for told in STORY)
        ogre, ann = (
            [f for part in sheets.sheet(view, ref, [])["sections"] for f in part["fields"]] for ref in view.sheets()
        )
        assert [field["value"] for field in ogre][-len(WORDS) :] == list(WORDS.values())
        assert "The Chomp: add 0.5" in str(ann)
        assert rules.search(view, "gear")["rules"][0]["rows"][1][:-1] == CELLS
        for field, words in WORDS.items():
            assert [bar["label"] for bar in odds.chart(state, Viewer(), {"step": f"{field}()"})["bars"]] == [words]


ASKING = """
clock: {units: {minute: 1, hour: 60 minutes}}
types:
  mood: angry | very_calm
  loot: {fields: {gold: number, cursed: bool}}
sheets: {creature: {fields: {name: text}}}
catalogs: {powers: {held_by: creature, entries: {claws: {actions: {claws: {steps: {say: Swipe.}}}}}}}
procedures:
  pick:
    steps:
      - let ann = new creature(name="Ann")
      - grant powers.claws to ann
      - {ask: it, QUESTION}
      - return "${it}"
"""


@pytest.mark.parametrize(
    ("question", "shown", "meant"),
    [
        ("type: mood", "very calm", "very_calm"),
        ("from: '[1 hour, 90 minutes]'", "1 hour 30 minutes", "90 minutes"),
        ("from: '[true, false]'", "no", "false"),
        (
            "from: '[loot(gold=1, cursed=true), loot(gold=2, cursed=false)]'",
            "gold: 2; cursed: no",
            "gold 2, cursed false",
        ),
        ("from: 'actions(ann)'", "claws", "claws: claws"),
    ],
)
def test_a_choice_can_be_typed_as_it_is_shown(write, tmp_path, capsys, question, shown, meant):
    with rulewright.Campaign.new(tmp_path / "c.rw", write(ASKING.replace("QUESTION", question))) as campaign:
        asked = campaign.do("pick", attended=True).question
        terminal.pose(asked)
        assert re.search(f" {shown}\\)?\n", capsys.readouterr().out)
        with campaign.reading() as state:
            assert menu.label(PlayerView(state, Viewer()), asked, -1) == shown
        assert campaign.answer(shown).result == meant


def test_an_answer_is_left_out_only_if_the_action_says_it_again(write):
    steps = "[{ask: word, default: '\"n\"', type: text}, {ask: deed, from: actions(ann)}, use(deed)]"
    path = write(ASKING.replace("{ask: it, QUESTION}", f"{{if: 'true', then: {steps}}}").replace("${it}", "done"))
    story = highlights(rulewright.load(path).run("pick", answers=["n", "claws"]).trace)
    assert [line["text"] for line in story][1:3] == ["word? n", "Ann uses claws: claws"]
