"""A holding's line of state and its bars, and tables that are offered as procedures are."""

import json
from fractions import Fraction

import pytest

import rulewright
from rulewright import Campaign
from rulewright.campaign.player_view import Viewer
from rulewright.cli.entry import main
from rulewright.present.sheets.campaign import sheet_views
from rulewright.table.seats import SharedTable

REFEREE, ANN = Viewer(), Viewer("Ann", ("hero_1",))
RULES = """
format: 1
id: iron
sheets:
  hero:
    fields:
      name: text
      bonds: {type: mapping of text to list of text, default: {kin: [Pim, Oda], foes: [Ulf]}}
catalogs:
  vows:
    named_by: words
    state:
      words: text
      ticks: {type: int, default: 9}
      rests: {type: int, default: 0}
      doom: {type: int, default: 731, secret: true}
    derived:
      progress: floor(self.ticks / 4)
      left: 40 - self.ticks
      dread: self.doom + 1
      fate: {value: 733, secret: true}
    display:
      bars:
        Progress: {value: self.progress, max: 10, healing: self.ticks += 4 * amount}
    entries:
      vow:
        display:
          bars:
            Doom: {value: self.doom, max: 999}
            Fate: {value: self.fate, max: 999}
tables:
  oracle: {roll: 1d2, by: players, group: Oracles, rows: [Storm, Storm]}
  price:
    by: players
    params: {who: hero, extra: {type: int, default: 2, from: 1..3}}
    roll: 1d2
    rows: {1-2: "${who.name} pays ${extra}"}
  place: {roll: 1d2, by: players, columns: {name: text, size: int}, rows: {1-2: [Fen, 3]}}
  peek:
    by: players
    params: {sworn: holding of vows}
    roll: 1d2
    columns: {doom: int}
    rows: {1-2: [sworn.doom]}
  twist: {roll: 1d2, group: Oracles, rows: [a, b]}
  plot: {roll: 1d2, by: players, secret: true, rows: [a, b]}
  plain: {roll: 1d2, rows: [a, b]}
  ticks_for: {gives: int, shown: false, rows: {troublesome: 12, epic: 1}}
procedures:
  chance:
    steps:
      - let sworn = grant vows.vow(words="x", ticks=1d8) to new hero(name="Bo")
      - return sworn.progress
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "iron.yaml").write_text(RULES)
    return tmp_path / "iron.yaml"


@pytest.fixture
def campaign(rules, tmp_path):
    with Campaign.new(tmp_path / "game", rules) as campaign:
        campaign.do('new hero(name="Ann")')
        campaign.do('grant vows.vow(words="Find Pim") to hero_1')
        yield campaign


def state(campaign, viewer):
    return SharedTable(campaign).serve(viewer, "state", {})


def card(campaign, viewer):
    return next(held for part in state(campaign, viewer)["sheet"]["sections"] for held in part["holdings"])


def test_a_holdings_line_has_its_state_and_bars_less_secrets(campaign):
    mine, whole = card(campaign, ANN), card(campaign, REFEREE)
    assert mine["state"] == ["ticks 9", "left 31"]
    assert [(bar["name"], bar["words"], bar["healing"]) for bar in mine["bars"]] == [("Progress", "2 / 10", False)]
    assert not any(secret in json.dumps(mine) for secret in ("731", "732", "733"))
    assert whole["state"] == ["ticks 9", "left 31", "dread 732"]
    assert [bar["words"] for bar in whole["bars"]] == ["2 / 10", "731 / 999", "733 / 999"]
    SharedTable(campaign).serve(REFEREE, "adjust", {"of": whole["handle"], "bar": "Progress", "change": 3})
    assert card(campaign, ANN)["bars"][0]["words"] == "5 / 10"


def test_the_terminal_and_print_have_them_too(campaign):
    for secrets, notes in ((False, []), (True, ["Doom 731 / 999", "Fate 733 / 999"])):
        with campaign.reading() as now:
            (vow,) = sheet_views(now, secrets)[0].holdings
        assert vow.notes == ["Progress 2 / 10", *notes, "ticks 9", "rests 0", "left 31"] + ["dread 732"] * secrets


def test_odds_follow_a_derived_value(rules):
    assert rulewright.load(rules).odds("chance() == 1")[True] == Fraction(4, 8)


def test_a_table_is_offered_and_rolled_as_a_procedure_is(campaign):
    def offered(viewer):
        return [each["id"] for each in state(campaign, viewer)["procedures"]]

    assert offered(ANN) == ["oracle", "price", "place", "peek"]
    assert offered(REFEREE) == ["oracle", "price", "place", "peek", "twist", "plot", "chance"]
    table = SharedTable(campaign)
    for name, arguments, words in (("oracle", {}, "Storm"), ("price", {"who": "hero_1"}, "Ann pays 2")):
        table.serve(ANN, "act", {"name": name, "arguments": arguments})
        last = state(campaign, ANN)["log"][-1]
        assert (last["title"], last["result"]) == (f"Ann: {name}", words)
        last = state(campaign, REFEREE)["log"][-1]
        assert words in last["story"][-1]["text"]
        assert last["result"] is None
    table.serve(ANN, "act", {"name": "place", "arguments": {}})
    assert state(campaign, ANN)["log"][-1]["result"] == "name: Fen; size: 3"
    table.serve(ANN, "act", {"name": "peek", "arguments": {"sworn": card(campaign, ANN)["handle"]}})
    assert "doom" not in json.dumps(state(campaign, ANN)["log"])
    assert "doom: 731" in json.dumps(state(campaign, REFEREE)["log"])
    assert "Storm" in json.dumps(table.serve(ANN, "odds", {"name": "oracle", "arguments": {}}))
    extra = table.serve(ANN, "form", {"name": "price"})["params"][1]
    assert [choice["value"] for choice in extra["type"]["choices"]] == [1, 2, 3]
    for name in ("twist", "plot", "plain"):
        with pytest.raises(rulewright.Error, match="not on offer"):
            table.serve(ANN, "act", {"name": name, "arguments": {}})


def test_a_table_that_is_not_shown_stays_out_of_the_story(rules, capsys):
    main(["run", str(rules), "ticks_for(epic)"])
    assert capsys.readouterr().out == "Result: 1\n"


def test_a_table_with_no_roll_is_listed_with_its_keys(rules, capsys):
    main(["run", str(rules), "ticks_for"])
    assert capsys.readouterr().out.split()[-4:] == ["troublesome", "12", "epic", "1"]


def test_the_time_is_shown_once_some_has_passed(campaign):
    assert not state(campaign, ANN)["clock"]["shown"]
    campaign.do("wait 1 hour")
    assert state(campaign, ANN)["clock"]["shown"]


def test_lists_in_a_mapping_have_no_brackets(campaign, rules, capsys):
    fields = (field for part in state(campaign, ANN)["sheet"]["sections"] for field in part["fields"])
    bonds = next(field for field in fields if field["id"] == "bonds")
    assert bonds["rows"] == [("kin", "Pim, Oda"), ("foes", "Ulf")]
    assert bonds["value"] == "kin: Pim, Oda; foes: Ulf"
    main(["run", str(rules), 'new hero(name="Bo")'])
    assert bonds["value"] in capsys.readouterr().out


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("shown: false", "by: players", "only a table that is rolled"),
        ("      vow:\n", "      vow:\n        progress: 3\n", "is derived from other values"),
        ("      vow:\n", "      vow:\n        derived: 3\n", '"derived" takes'),
        ("      vow:\n", "      vow:\n        derived: {left: 3}\n", 'already a "left"'),
        ("max: 10, healing", "max: 10, fills: true, healing", '"healing" is for a bar that runs down'),
        ("max: 10, healing", "max: 10, mark", '"mark" is for a bar that fills'),
        ("          bars:", "          barz:", 'has no key "barz"'),
        ("40 - self.ticks", "self.left", "depends on itself"),
        ("value: self.doom", "value: doom", "self.doom"),
    ],
)
def test_a_slip_is_explained(rules, right, wrong, message):
    rules.write_text(RULES.replace(right, wrong))
    with pytest.raises(rulewright.Error, match=message):
        rulewright.load(rules)
