"""The terminal, the page and paper agree on what a sheet has, and on its names."""

import re

import pytest

import rulewright
from helpers.transcript import execute
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.table import sheets

GAME = """
clock: {units: {round: 1}}
types:
  spot: {fields: {x: int, y: int, height: int}}
  prize: {fields: {power: powers, span: range}}
sheets:
  hero:
    name: Champion
    fields:
      name: {type: text, default: Ann}
      HP: {type: int, default: 6, name: Hit points}
      rival: {type: hero or none, default: none}
      tally: {type: int, default: 77, shown: false}
    derived:
      prize: prize(power=powers.iron_gut, span=2..4)
catalogs:
  powers:
    held_by: hero
    entries:
      iron_gut: {name: Iron Gut, uses: 2 per round, actions: {belch: {steps: [say: Oh]}}}
      marker: {shown: false}
procedures:
  make:
    steps: [let one = new hero(), grant powers.iron_gut to one for 3 rounds, grant powers.marker to one, return one]
"""
VALUES = [("Hit points", "6"), ("rival", "-"), ("prize", "power: Iron Gut; span: 2-4")]


@pytest.fixture
def campaign(write, tmp_path):
    with rulewright.Campaign.new(tmp_path / "c.rw", write(GAME)) as campaign:
        campaign.do("let ann = make()")
        yield campaign


def test_the_terminal(campaign, write, tmp_path):
    result, summary = (
        execute(f"rulewright run {write(GAME)} make"),
        execute(f"rulewright campaign show {tmp_path}/c.rw"),
    )
    result = result[result.index("Ann (Champion)") :]
    for text in (result, summary):
        assert all(re.search(f"{label} +{words}", text) for label, words in VALUES)
        assert re.search("powers +Iron Gut", text) and "77" not in text and "marker" not in text
    assert "; uses: 2 left of 2 per round; 3 rounds left" in summary


def test_paper(campaign):
    page = campaign.printable()
    assert re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", page) == VALUES
    assert re.findall("<b>(.*?)</b> (.*?)<small>", page) == [("Iron Gut", "uses: 2 left of 2 per round; 3 rounds left")]
    assert "Champion" in page


def test_the_page_has_the_bookkeeping_too(campaign):
    with campaign.reading() as state:
        card = sheets.sheet(PlayerView(state, Viewer()), state.refs["hero_1"], [])
    fields = [(section["role"], field) for section in card["sections"] for field in section["fields"]]
    holdings = [holding for section in card["sections"] for holding in section["holdings"]]
    assert [(field["name"], field["value"]) for _, field in fields] == [("name", "Ann"), *VALUES, ("tally", "77")]
    assert [role for role, _ in fields] == ["stored", "stored", "stored", "derived", "bookkeeping"]
    held = [(each["name"], each["shown"], each["uses"], each["time"]) for each in holdings]
    assert held == [("Iron Gut", True, "2 left", "3 rounds left"), ("marker", False, "", "")]


def test_a_record_with_the_fields_of_a_cell_is_no_cell(write):
    assert "x: 1; y: 2; height: 0" in execute(f"rulewright odds {write(GAME)} 'spot(x=1, y=2, height=0)'")
