"""A catalog's `summary`, wherever it is shown, and what players get of it."""

import json
from contextlib import closing

import pytest

import rulewright
from rulewright import Campaign
from rulewright.cli import main
from rulewright.web.lobby import Lobby

GAME = """
format: 1
id: small
sheets:
  hero:
    fields:
      name: {type: text, default: Ann}
      might: {type: int, default: 15, name: Might}
      doom: {type: int, default: 5, secret: true}
catalogs:
  powers:
    held_by: hero
    fields:
      damage: {type: dice or none, default: none}
      chance: {type: int, default: 100}
      charges: {type: int, default: 2}
      curse: {type: int, default: 0, secret: true}
      foil: {type: powers or none, default: none}
    summary:
      - if: self.damage != none
        say: Does ${self.damage} damage.
      - if: self.chance < 100
        say: Works ${self.chance}% of the time, or 1 in ${100 / self.chance}.
      - if: self.curse > 0
        say: It is cursed.
      - if: self.foil != none
        say: Foiled by ${self.foil}.
      - if: self.foil != none
        say: Fear ${self.foil.name}.
    defaults:
      actions:
        use: {steps: holder.might += 1}
    entries:
      idle: {}
      bane: {name: Bane, secret: true}
      zap: {name: <b>Zap, damage: 2d6, chance: 25, uses: self.charges per day}
      dud: {chance: 0}
      hex:
        damage: 1d4
        curse: 3
        foil: powers.bane
        uses: self.curse per day
        requires:
          - holder.might >= 13 and not holder.has(powers.zap)
          - holder.doom < 9
          - not holder.has(powers.bane)
  gear:
    held_by: hero
    entries:
      rope: {requires: holder.might > 3}
"""
ZAP = "Does 2d6 damage. Works 25% of the time, or 1 in 4. Uses: 2 per day."
OPEN_HEX = "Does 1d4 damage. Requires Might 13 or more and no <b>Zap."
HEX = (
    "Does 1d4 damage. It is cursed. Foiled by Bane. Fear Bane. Uses: 3 per day. "
    "Requires Might 13 or more and no <b>Zap. Requires doom below 9. Requires no Bane."
)


@pytest.fixture
def game(tmp_path):
    (tmp_path / "small.yaml").write_text(GAME)
    return str(tmp_path / "small.yaml")


def described(game, name):
    (thing,) = rulewright.load(game).describe(name)
    return thing


def test_the_parts_that_apply_are_followed_by_uses_and_requirements(game):
    assert described(game, "zap")["summary"] == ZAP
    assert described(game, "hex")["summary"] == HEX


@pytest.mark.parametrize("name", ["idle", "rope"])
def test_with_nothing_to_say_or_no_summary_there_is_no_key(game, name):
    assert "summary" not in described(game, name)


def test_dice_and_members_are_worded_and_the_authors_text_is_not(tmp_path):
    (tmp_path / "worded.yaml").write_text("""
format: 1
id: worded
procedures:
  no_less_than: {params: {least: int, throw: dice}, value: "max(least, roll(throw))"}
  harm: {params: {power: powers}, value: '"${power.damage} of ${power.types}"'}
catalogs:
  powers:
    fields: {damage: dice, types: list of (deep_cold | fire), motto: text}
    summary: ["Does ${harm(self)}.", "${self.motto}", "${'Mostly ' + self.types[0]}."]
    entries:
      rime: {damage: "no_less_than(3, 1d4 * 2)", types: [deep_cold, fire], motto: Do harm(2 * 3).}
""")
    rules = rulewright.load(tmp_path / "worded.yaml")
    said = "Does 1d4 × 2 (no less than 3) of deep cold, fire. Do harm(2 * 3). Mostly deep cold."
    assert rules.describe("rime")[0]["summary"] == said
    assert rules.run("harm(powers.rime)").result == "no_less_than(3, 1d4 * 2) of deep_cold, fire"


def test_a_part_that_fails_says_so(game):
    assert "cannot be worked out" in described(game, "dud")["summary"]


def test_show_says_back_a_row_of_a_list(game, tmp_path, capsys):
    (tmp_path / "powers.csv").write_text("name,damage,uses\nSpark,1d8,3 per day\n")
    assert main(["show", game, "Spark", "--pack", str(tmp_path / "powers.csv")]) == 0
    assert "In play: Does 1d8 damage. Uses: 3 per day." in capsys.readouterr().out


def test_the_book_has_it_as_text(game, tmp_path):
    assert main(["book", game, "-o", str(tmp_path / "book.html")]) == 0
    page = (tmp_path / "book.html").read_text()
    assert ZAP in page
    assert "no &lt;b&gt;Zap." in page


@pytest.mark.parametrize(
    ("part", "code"), [("Rolls ${1d6}.", "read-only"), ("{if: self.chanse > 1, say: Hm.}", "unknown-field")]
)
def test_mistakes_are_found_by_checking(tmp_path, part, code):
    (tmp_path / "bad.yaml").write_text(GAME.replace("    summary:\n", f"    summary:\n      - {part}\n"))
    with pytest.raises(rulewright.Error) as raised:
        rulewright.load(tmp_path / "bad.yaml")
    assert [problem.code for problem in raised.value.problems if problem.severity == "error"] == [code]


def test_at_the_table_players_get_only_what_takes_no_secret(game, tmp_path):
    with Campaign.new(tmp_path / "game", game) as campaign:
        campaign.do("let ann = new hero()")
        campaign.do("grant powers.hex to ann")
    with closing(Lobby(str(tmp_path / "game"))) as lobby:
        (handle,) = (
            each["handle"] for each in lobby.serve(lobby.token, "state", {})["sheets"] if each["name"] == "Ann"
        )
        lobby.serve(lobby.token, "seat", {"name": "Pat", "sheets": [handle]})
        player = lobby.serve(lobby.token, "state", {})["players"][0]["token"]
        for token, expected in ((lobby.token, HEX), (player, OPEN_HEX)):
            found = lobby.serve(token, "rules", {"words": "hex"})
            assert [rule["summary"] for rule in found["rules"]] == [expected]
            sheet = lobby.serve(token, "state", {"sheet": handle})["sheet"]
            assert [held["summary"] for part in sheet["sections"] for held in part["holdings"]] == [expected]
        assert "Bane" not in json.dumps([found, sheet])
