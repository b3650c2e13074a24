"""Fate Condensed: exact odds against counts of the dice, and what players are told of a hidden aspect."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import rulewright
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable

THROWS = Counter(map(sum, product((-1, 0, 1), repeat=4)))


@pytest.fixture(scope="module")
def rules():
    return rulewright.load("fate")


def chance_of_a_lead(test):
    """That one throw less another passes the test."""
    return Fraction(sum(THROWS[a] * THROWS[b] for a in THROWS for b in THROWS if test(a - b)), 81**2)


def test_an_even_roll_ties_with_19_in_81(rules):
    """The totals from 0 to 4 come up in 19, 16, 10, 4 and 1 ways."""
    odds = rules.odds("overcome_result(2, 2)")
    assert [odds[outcome] * 81 for outcome in ("fail", "tie", "success", "style")] == [31, 19, 26, 5]


def test_a_free_invoke_rescues_a_roll_that_is_not_ahead(tmp_path):
    """It adds 2 to a throw of -1 or 0, which then succeeds, and throws -3 or -4 again. 31 throws succeed unaided."""
    steps = [
        "let ann = new character()",
        'give_boost(ann, "Opening")',
        "return against_difficulty(ann, lore, overcome, 0) > 0",
    ]
    pack = {"format": 1, "id": "boosted", "extends": "fate", "procedures": {"boosted": {"steps": steps}}}
    (tmp_path / "pack.yaml").write_text(json.dumps(pack))
    right = Fraction(31 + 19 + 16, 81) + Fraction(5, 81) * Fraction(31, 81)
    assert rulewright.load(tmp_path / "pack.yaml").odds("boosted()")[True] == right


def test_an_opposed_roll_is_one_throw_less_another(rules):
    odds = rules.odds("outcome_of(against_defense(new npc(fight=3), fight, attack, new npc(athletics=2), athletics))")
    assert odds["tie"] == chance_of_a_lead(lambda lead: lead + 1 == 0)
    assert odds["style"] == chance_of_a_lead(lambda lead: lead + 1 >= 3)


def test_players_learn_a_hidden_aspect_only_by_discovering_it(tmp_path):
    with rulewright.Campaign.new(tmp_path / "game.rw", "fate") as campaign:
        campaign.do('let ann = new character(name="Ann", empathy=20)')
        campaign.do('let spy = new npc(name="Spy")')
        campaign.do('hide_aspect("Cannot Swim", spy)')
        table, player = SharedTable(campaign), Viewer(name="Pat", sheets=("character_1",))
        assert "Cannot Swim" not in json.dumps(table.serve(player, "state", {"sheet": "npc_1"}))
        campaign.do("ann.discover_aspect(spy, empathy)", answers=[None, None])
        assert "Cannot Swim has 2 free invokes for the heroes." in json.dumps(table.serve(player, "state", {}))


def test_a_player_can_concede_out_of_turn(tmp_path):
    with rulewright.Campaign.new(tmp_path / "game.rw", "fate") as campaign:
        campaign.do("let ann = new character()")
        campaign.do("start_conflict([ann], [thug], thug)")
        player = Viewer(name="Pat", sheets=("character_1",))
        SharedTable(campaign).serve(player, "act", {"name": "concede", "arguments": {"who": "character_1"}})
        assert campaign.do("ann.owed").result == 1


def test_an_attacks_form_offers_only_the_skills_that_attack(tmp_path):
    with rulewright.Campaign.new(tmp_path / "game.rw", "fate") as campaign:
        campaign.do("let ann = new character(shoot=3, fight=1)")
        campaign.do("start_conflict([ann], [thug], ann)")
        player = Viewer(name="Pat", sheets=("character_1",))
        form = SharedTable(campaign).serve(player, "form", {"name": "attack", "of": "character_1"})
        skill = next(each for each in form["params"] if each["id"] == "skill")
        assert [(each["value"], each["detail"]) for each in skill["type"]["choices"]] == [
            ("shoot", "Good (+3)"),
            ("fight", "Average (+1)"),
            ("provoke", "Mediocre (+0)"),
        ]
