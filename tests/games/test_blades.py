"""Blades in the Dark: exact odds against hand calculations, and setting up at the table."""

import json
from fractions import Fraction
from functools import partial

import pytest

import rulewright
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable


@pytest.fixture(scope="module")
def rules():
    return rulewright.load("blades")


def test_three_dice(rules):
    """Of 216 throws, 27 stay under 4, 125 stay under 6, and 75 have just one six."""
    odds = rules.odds("action_result(3)")
    assert odds["critical"] == Fraction(2, 27) and odds["bad"] == Fraction(1, 8)
    assert odds["partial"] == Fraction(125 - 27, 216) and odds["full"] == Fraction(75, 216)


def test_no_dice_are_never_a_critical(rules):
    right = {"bad": Fraction(27, 36), "partial": Fraction(8, 36), "full": Fraction(1, 36)}
    assert dict(rules.odds("action_result(0)")) == right


def test_resisting_with_two_dice(rules):
    """The higher die is n in 2n - 1 of 36 throws, and one of the eleven sixes is a critical."""
    odds = rules.odds("resistance_roll(new character(prowl=1, wreck=1), prowess)")
    assert {stress: chance * 36 for stress, chance in dict(odds).items()} == {
        -1: 1,
        0: 10,
        1: 9,
        2: 7,
        3: 5,
        4: 3,
        5: 1,
    }


def test_an_engagement_with_one_advantage(rules):
    odds = rules.odds("engagement_roll(1)")
    assert [odds[position] * 36 for position in ("desperate", "risky", "controlled")] == [9, 16, 11]


def test_a_group_fails_only_if_everyone_does(rules):
    odds = rules.odds("group_action(new character(prowl=2), prowl, [new character()])")
    assert odds["bad"] == Fraction(1, 4) * Fraction(3, 4)


def test_a_player_makes_a_character_and_the_crew_and_learns_no_goal(tmp_path):
    with rulewright.Campaign.new(tmp_path / "game.rw", "blades") as campaign:
        campaign.do("let watch = roster.the_watch")
        table = SharedTable(campaign)
        table.serve(Viewer(), "seat", {"name": "Pat", "sheets": []})
        token = table.serve(Viewer(), "state", {})["players"][-1]["token"]

        def pat(request, **values):
            return table.serve(table.viewer(token), request, values)

        blanks = {each["id"]: each["blank"] for each in pat("form", name="create_character")["params"]}
        assert (blanks["alias"], blanks["playbook"]) == ("", "as the rules say")
        for creator, name in (("create_character", "Cy"), ("create_crew", "The Owls")):
            pat("act", name=creator, arguments={"name": name})
            while question := table.serve(Viewer(), "state", {})["question"]:
                is_theirs = pat("state")["question"]["yours"]
                assert is_theirs != ("Which faction" in question["text"])
                who = table.viewer(token) if is_theirs else Viewer()
                table.serve(who, "answer", {"question": question["id"], "value": None})
        sheets = pat("state")["sheets"]
        assert {sheet["name"] for sheet in sheets if sheet["own"]} == {"Cy", "The Owls"}
        watch = next(sheet["handle"] for sheet in sheets if sheet["name"] == "The Watch")
        assert "paid twice" in json.dumps(table.serve(Viewer(), "state", {"sheet": watch}))
        assert "paid twice" not in json.dumps(pat("state", sheet=watch))


def test_the_engagement_roll_is_the_crews_and_a_resistance_roll_has_its_own_name(tmp_path):
    with rulewright.Campaign.new(tmp_path / "game.rw", "blades") as campaign:
        campaign.do('let ours = new crew(name="The Owls")')
        campaign.do("start_score(target=new faction())", physical=True)
        asked = campaign.question
        assert (asked["name"], asked["purpose"]) == ("The Owls", "Engagement roll")
        campaign.cancel()
        campaign.do("inflict(new character(), harm, 1)", answers=["resist", "prowess"], physical=True)
        assert campaign.question["within"] == ["Inflict a consequence", "Resistance roll"]


def test_the_demo_goes_on_when_its_clock_fills_at_once(rules):
    answers = []
    play = partial(rules.run, "demo", seed=1, dice=[6] * 5, attended=True)
    while question := (run := play(answers=answers)).question:
        assert not question.refusal
        answers.append("extreme" if question.text == "And the effect?" else question.default or [])
    said = " ".join(line["text"] for line in run.trace)
    assert "over the roofs with the ledger" in said and "strongroom" not in said
