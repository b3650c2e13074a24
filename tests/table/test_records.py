"""Records in forms: each is sent field by field, and is read back as it was sent."""

import json

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright import Campaign
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable
from rulewright.web.house_rules import changed_options, option_inputs

REFEREE, ANN = Viewer(), Viewer("Ann", ("hero_1",))
RING = {"name": "Ring, bent", "gold": 5, "cursed": False}
SATCHEL = TESTS / "samples" / "satchel.yaml"
HAUL = {"of": "hero_1", "field": "haul"}


@pytest.fixture
def table(tmp_path):
    with Campaign.new(tmp_path / "game", SATCHEL) as campaign:
        campaign.do("find(new hero())", dice=[2, 6])
        yield SharedTable(campaign)


def stored(table):
    return json.loads(json.dumps(table.serve(REFEREE, "stored", HAUL)["value"]))


def test_a_correction_changes_only_the_field_that_was_changed(table):
    before = stored(table)
    assert [before[word] for word in ("best", "blow", "cup", "reach")] == [RING, "4d6kh3", "6 2 on d6", "3..5"]
    table.serve(REFEREE, "correct", HAUL | {"value": before | {"spare": RING}})
    assert stored(table) == before | {"spare": RING}


def test_a_mistake_names_its_field(table):
    with pytest.raises(rulewright.Error, match="gold cannot be lots"):
        table.serve(REFEREE, "correct", HAUL | {"value": stored(table) | {"best": RING | {"gold": "lots"}}})


def test_a_player_fills_one_in_with_only_what_is_on_offer(table):
    def boast(finder):
        find = stored(table) | {"finder": finder, "next": None}
        table.serve(ANN, "act", {"name": "boast", "of": None, "arguments": {"who": "hero_1", "find": find}})

    table.serve(REFEREE, "make", {"id": "hero", "values": {"name": "Lurker"}})
    with pytest.raises(rulewright.Error, match="not one of the choices"):
        boast("hero_2")
    boast("hero_1")
    assert stored(table)["next"] is None


def test_an_option_that_is_a_record_is_read_back():
    cup = {"name": 'A "${big}", cup', "gold": 3, "cursed": True}
    options = changed_options(rulewright.load(SATCHEL), {"options": {"start": cup}})
    assert option_inputs(rulewright.load(SATCHEL, options=options))[0]["value"] == cup
