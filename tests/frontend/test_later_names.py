"""A stored pack keeps its own meaning when a shipped game later takes one of its names, and the game keeps its own."""

import json

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.checker.ruleset import check
from rulewright.engines.play.examples import run_examples
from rulewright.frontend.packs.assemble import assemble
from rulewright.frontend.packs.shadowing import LaterNames
from rulewright.frontend.source.files import shipped

FROZEN = TESTS / "frozen" / "1" / "games"

# It has the id of a shipped game, so all that the first release of that game lacked counts as later. That release had
# "sheets.being", its field "name", "catalogs.weapons" with "knife", and a parameter "target".
GAME = """
format: 1
id: plus
options:
  grim: {default: true}
sheets:
  being:
    fields:
      name: {type: text, default: Ann}
      vigour: {type: int, default: 7}
tables:
  omen: {gives: int, rows: {1: 10}}
catalogs:
  weapons:
    held_by: being
    fields:
      heft: {type: int, default: 2}
    effects: [heft]
    checks: [{if: self.heft > 0, at: heft}]
    entries:
      knife: {}
      pike: {heft: 5}
      target: {heft: 9}
procedures:
  rally:
    params: {target: being}
    steps:
      - grant weapons.pike to target
      - grant weapons.target to target
      - say: ${target.name} takes a pike to rally with ${target.weapons[0]}, and vigour.
      - return target.vigour + omen(1) + sum(w.heft for w in target.weapons) + (100 if options.grim else 0)
  muster:
    steps: return rally(new being())
"""
GAMES_OWN = 7 + 10 + 5 + 9 + 100


def load(tmp_path, pack, name="pack.yaml"):
    (tmp_path / "game.yaml").write_text(GAME)
    text = pack if name.endswith(".csv") else json.dumps({"format": 1, "id": "mine", "extends": "game.yaml", **pack})
    (tmp_path / name).write_text(text)
    return rulewright.load(tmp_path / "game.yaml", packs=[tmp_path / name])


def being(**parts):
    return {"sheets": {"being": {"patch": True, **parts}}}


def weapons(**parts):
    return {"catalogs": {"weapons": parts}}


@pytest.mark.parametrize(
    ("pack", "call", "right"),
    [
        ({"procedures": {"rally": {"steps": "return 3"}}}, "rally()", 3),
        ({"tables": {"rally": {"rows": {"1": "horns"}}}}, "rally(1)", "horns"),
        ({"procedures": {"omen": {"steps": "return true"}}}, "omen()", True),
        ({"options": {"grim": {"default": 4}}}, "options.grim", 4),
        ({"roster": {"omen": {"sheet": "being", "name": "Omen"}}}, "omen.name", "Omen"),
        (being(fields={"vigour": {"type": "text", "default": "high"}}), "(new being()).vigour", "high"),
        (being(derived={"vigour": "len(name)"}), "(new being()).vigour", 3),
        (
            {"sheets": {"elf": {"extends": "being", "fields": {"vigour": "bool"}}}},
            "(new elf(vigour=true)).vigour",
            True,
        ),
        (weapons(entries={"pike": {"text": "A fish."}}), "weapons.pike.heft", 2),
        (weapons(entries={"target": {"heft": 1}}), "weapons.target.heft", 1),
        (weapons(patch=True, entries={"pike": {"text": "A fish."}}), "weapons.pike.heft", 2),
        (weapons(patch=True, fields={"heft": {"type": "text", "default": "light"}}), "weapons.pike.heft", "light"),
    ],
)
def test_each_keeps_its_own_meaning(tmp_path, pack, call, right):
    rules = load(tmp_path, pack)
    assert [(problem.code, problem.severity) for problem in rules.warnings] == [("hides-name", "warning")]
    assert rules.run(call).result == right
    run = rules.run("muster()")
    assert run.result == GAMES_OWN
    assert "Ann takes a pike to rally with pike, and vigour." in [line["text"] for line in run.trace]


def test_the_games_modifier_follows_a_field_that_is_moved_aside(tmp_path):
    load(tmp_path, being(fields={"vigour": {"type": "int", "default": 1}}))
    (tmp_path / "game.yaml").write_text(GAME.replace("{heft: 5}", "{heft: 5, modifies: [{field: vigour, add: 20}]}"))
    assert rulewright.load(tmp_path / "pack.yaml").run("muster()").result == GAMES_OWN + 20


def test_a_row_of_a_list_keeps_its_name(tmp_path):
    rules = load(tmp_path, "name,heft\nPike,1\n", "weapons.csv")
    assert [problem.code for problem in rules.warnings] == ["hides-name"]
    assert (rules.run("weapons.pike.heft").result, rules.run("muster()").result) == (1, GAMES_OWN)


def test_an_entry_keeps_the_name_that_people_see(tmp_path):
    rules = load(tmp_path, weapons(entries={"long_spear": {"name": "Pike"}}))
    assert [(problem.code, problem.severity) for problem in rules.warnings] == [("name-taken", "warning")]


@pytest.mark.parametrize(
    ("pack", "change"),
    [
        (weapons(entries={"pike": {"patch": True, "heft": 6}}), 1),
        (weapons(entries={"pike": {"replace": True}}), -3),
        (being(fields={"vigour": {"default": 9}}), 2),
        (being(fields={"vigour": {"patch": True, "type": "int", "default": 9}}), 2),
        (weapons(entries={"sling": {"based_on": "pike"}}), 0),
    ],
)
def test_a_newer_pack_can_still_change_and_use_them(tmp_path, pack, change):
    rules = load(tmp_path, pack)
    assert (rules.warnings, rules.run("muster()").result) == ([], GAMES_OWN + change)


def test_a_name_of_the_first_release_still_clashes(tmp_path):
    with pytest.raises(rulewright.Error) as error:
        load(tmp_path, weapons(entries={"knife": {}}))
    assert [problem.code for problem in error.value.problems] == ["clash"]


def test_a_campaign_keeps_both_meanings(tmp_path):
    load(tmp_path, weapons(entries={"pike": {"heft": 1}}))
    with rulewright.Campaign.new(tmp_path / "c.rw", tmp_path / "pack.yaml") as campaign:
        campaign.do("let ann = new being()")
        assert campaign.do("rally(ann)").result == GAMES_OWN
        campaign.do("grant weapons.pike to ann")
    with rulewright.Campaign.open(tmp_path / "c.rw") as campaign:
        assert campaign.do("(w.heft for w in ann.weapons)").result == [5, 9, 1]


@pytest.mark.parametrize("game", shipped())
def test_a_shipped_game_plays_the_same_with_every_later_name_moved_aside(game):
    """If this fails, give the new thing a word that is not in the game's first-release.txt, nor one of the language."""
    tree = assemble(game).tree
    later = LaterNames(tree)
    if not later.paths:
        assert tree.word("id") == game
        return
    rules, problems, _ = check(later.moved_aside(tree, sorted(later.paths)))
    assert [str(problem) for problem in problems if problem.severity == "error"] == []
    assert [str(failure.problem) for failure in run_examples(rules, {}).failures] == []
    for name, *_ in map(str.split, (FROZEN / f"{game}.txt").read_text(encoding="utf-8").splitlines()):
        assert not name.endswith("()") or "." in name or name[:-2] in rules.procedures


@pytest.mark.parametrize("game", sorted(set(shipped()) - {path.stem for path in FROZEN.iterdir()}))
def test_a_pack_keeps_to_its_own_game_when_one_of_that_name_is_shipped(tmp_path, game):
    (tmp_path / game).mkdir()
    (tmp_path / game / "ruleset.yaml").write_text(f"format: 1\nid: {game}\nprocedures: {{mine: {{steps: return 7}}}}")
    (pack := tmp_path / "pack.yaml").write_text(f"format: 1\nid: pack\nextends: {game}")
    assert rulewright.load(pack).run("mine").result == 7
    with rulewright.Campaign.new(tmp_path / "own.rw", pack) as campaign:
        assert not campaign._binder().is_outdated
