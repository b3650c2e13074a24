"""The story tells each thing once, whole, and in words."""

import pytest

import rulewright
from rulewright.cli import main

LONG = " ".join(f"word{number}" for number in range(100))
GAME = f"""
sheets:
  creature:
    fields: {{name: text}}
    actions:
      blast:
        params:
          targets: list of creature
          battle_cry: text
          with_fire: bool
          helper: {{type: creature or none, default: none}}
        steps: {{say: Boom.}}
tables:
  loot:
    source: Section 9
    roll: 1d2
    columns: {{find: text, is_cursed: bool, lore: text}}
    rows:
      1: [ring, true, {LONG}]
      2: [rope, false, ""]
procedures:
  throws:
    source: Section 7
    origin: ruling
    steps:
      - let pair = faces(2d6)
      - return pair[0] + 2d6 + 2d6 + len(faces(3d6kh2))
  fight:
    steps:
      - let hero = new creature(name="Ada")
      - hero.blast([new creature(name="Zok"), new creature(name="Gnoll")], "Ha", false)
"""


@pytest.fixture
def told(write, capsys):
    def told(*words):
        assert main(["run", str(write(GAME)), *words]) == 0
        return " ".join(capsys.readouterr().out.split())

    return told


def test_faces_are_told_once_and_throws_apart(told):
    story = told("throws", "--dice", "2,4,3,4,1,1,5,1,6")
    assert story == "throws: 2d6: [2, 4]; 2d6: [3, 4] = 7; [1, 1] = 2; 3d6kh2: [5, 1 dropped, 6] Result: 15"
    assert rulewright.roll("faces(2d6)", dice=[2, 4]).trace[0]["value"] == [4, 2]


def test_only_explain_cites_sources(told):
    assert "Section" not in told("throws", "--seed", "1") + told("loot", "--seed", "1")
    assert "(Section 7, ruling)" in told("throws", "--seed", "1", "--explain")
    assert "(Section 9)" in told("loot", "--seed", "1", "--explain")


def test_an_action_is_told_in_words(told):
    assert told("fight") == "Ada uses blast (targets: Zok, Gnoll; battle cry: Ha; with fire: no) Boom."


def test_a_row_is_told_whole(told):
    assert f"row 1: find: ring; is cursed: yes; lore: {LONG} " in told("loot", "--dice", "1")
    assert "row 2: find: rope; is cursed: no " in told("loot", "--dice", "2")


def test_a_huge_row_is_not_told_whole_without_end(write):
    path = write(f"tables:\n  t: {{roll: 1d1, rows: {{1: {'a' * 90_000}}}}}\n")
    trace = rulewright.load(path).run("len(t() for each in 1..200)").trace
    assert sum(len(line["text"] + line.get("words", "")) for line in trace) < 1_200_000


def test_players_are_not_told_what_an_action_was_given(write, tmp_path):
    with rulewright.Campaign.new(tmp_path / "c.rw", write(GAME)) as campaign:
        (line,) = (line for line in campaign.do("fight").trace if line["kind"] == "action")
    assert line["masked"] == "Ada uses blast"
