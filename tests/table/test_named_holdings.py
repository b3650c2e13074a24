"""A holding's own name is what people are shown, unless it is kept from them."""

import json
from fractions import Fraction

import pytest

import rulewright
from rulewright import Campaign
from rulewright.campaign.player_view import Viewer
from rulewright.present.sheets.results import sheet_view
from rulewright.table.seats import SharedTable

ANN, BOB = Viewer("Ann", ("being_1",)), Viewer("Bob", ("being_2",))
RULES = """
format: 1
id: named
sheets:
  being:
    fields: {name: text}
    display: {badges: [marks]}
catalogs:
  marks:
    defaults:
      named_by: title
      actions:
        invoke: {steps: return 1d6}
    entries:
      aspect: {state: {title: text}}
      wish: {state: {title: {type: text, secret: owner}}}
      doom: {state: {title: {type: text, secret: true}}}
procedures:
  marked:
    steps:
      - let who = new being(name="Barn")
      - let mark = grant marks.aspect(title=pick(["On Fire", "Dark", "Dark"])) to who
      - grant marks.aspect(title="On Fire") to who
      - mark.title += "er"
      - return who
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "named.yaml").write_text(RULES)
    return tmp_path / "named.yaml"


def test_a_result_and_its_story_have_the_names(rules):
    game = rulewright.load(rules)
    run = game.run("marked()", dice=[2])
    assert [line["text"] for line in run.trace if line["kind"] == "grant"] == ["Barn gains Dark", "Barn gains On Fire"]
    assert run.result["marks"] == ["Darker", "On Fire"]
    assert sheet_view(game._rules, run.result).glance.badges == ["Darker", "On Fire"]
    odds = game.odds("len(marked().marks)")
    assert odds.refused == Fraction(1, 3)


def test_each_seat_sees_the_names_that_it_may(rules, tmp_path):
    with Campaign.new(tmp_path / "game", rules) as campaign:
        campaign.do('new being(name="Ann")')
        campaign.do('new being(name="Bob")')
        for entry, title in (("aspect", "On Fire"), ("wish", "Zanzibar"), ("doom", "Quicksand")):
            campaign.do(f'grant marks.{entry}(title="{title}") to being_1')
        campaign.do("being_1.marks.doom.invoke()")
        table = SharedTable(campaign)

        def badges(viewer):
            ann = next(each for each in table.serve(viewer, "state", {})["sheets"] if each["name"] == "Ann")
            return [badge["name"] for badge in ann["badges"]]

        def sent(viewer):
            return json.dumps(table.serve(viewer, "state", {"sheet": "being_1"}))

        assert badges(Viewer()) == ["On Fire", "Zanzibar", "Quicksand"]
        assert badges(ANN) == ["On Fire", "Zanzibar", "doom"]
        assert badges(BOB) == ["On Fire", "wish", "doom"]
        assert "Ann is given On Fire" in sent(Viewer())
        assert "Ann gains Zanzibar" in sent(ANN) and "Quicksand" not in sent(ANN)
        assert "Ann gains ?" in sent(BOB) and "Zanzibar" not in sent(BOB) and "Quicksand" not in sent(BOB)
        campaign.do('being_1.marks.aspect.title = "Ashes"')
        assert badges(BOB)[0] == "Ashes"
        assert "<b>Ashes</b>" in campaign.printable() and "Quicksand" not in campaign.printable()
        campaign.undo()
        assert badges(BOB)[0] == "On Fire"
