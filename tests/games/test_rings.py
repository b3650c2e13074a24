"""RINGS: exact odds against hand calculations, and fights on every kind of grid."""

import re
from fractions import Fraction
from functools import cache
from math import comb
from random import Random

import pytest

import rulewright
from helpers.paths import ROOT
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable

GRIDS = [{}, {"shape": "hex"}, {"diagonal": "alternate"}, {"diagonal": "two", "height": "added"}]
POWERS = ["bolt", "shove", "frost", "grapple", "sticky_bomb", "fleet", "sure_footed", "wall_crawler", "fins"]
TRIALS = """
format: 1
id: trials
extends: rings
procedures:
  armed:
    params: {fighter: unit, power: powers}
    steps:
      - grant power to fighter
      - return fighter
  dive:
    steps:
      - lay_out(maps.training_ground)
      - let diver = new unit(at=cell(1, 4), dexterity=2, defense=2, health=9)
      - fall(diver, 5)
      - return 9 - diver.health
  one_way_lines:
    steps:
      - lay_out(maps.quarry)
      - let one = new unit(at=cell(0, 0))
      - let other = new unit(at=cell(0, 0))
      - let spots = (spot for spot in world.map.cells if has_room(one, [spot]))
      - let lopsided = 0
      - for: a
        in: spots
        do:
          - for: b
            in: (spot for spot in spots if spot.x > a.x)
            do:
              - one.at = a
              - other.at = b
              - if: (first_in_line(one, other, a, b) == other) != (first_in_line(other, one, b, a) == one)
                then: lopsided += 1
      - return lopsided
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    pack = tmp_path_factory.mktemp("rings") / "trials.yaml"
    pack.write_text(TRIALS)
    return cache(lambda **options: rulewright.load("rings", packs=[pack], options=options))


def duel(health, apart):
    blue = f'new unit(name="Blue", at=cell(0, 0), health={health})'
    return f'fight([{blue}, new unit(name="Red", at=cell({apart}, 0), health={health})])'


@cache
def striker_wins(own, other):
    """Two dice beat one half the time. A miss hands the same position to the other side."""
    if other == 0:
        return Fraction(1)
    after_own_hit = 1 - striker_wins(other - 1, own) if other > 1 else 1
    after_their_hit = striker_wins(own - 1, other) if own > 1 else 0
    return Fraction(2, 3) * after_own_hit + Fraction(1, 3) * after_their_hit


def test_speed_and_fall_damage(load):
    rules = load()
    assert [rules.run(f"speed({skill}, false)").result for skill in range(5)] == [3, 4, 5, 6, 7]
    assert [rules.run(f"speed({skill}, true)").result for skill in range(5)] == [2, 2, 3, 3, 4]
    assert [rules.run(f"fall_damage(5, {broken})").result for broken in ("false", "true")] == [5, 3]


def test_stand_in_dice_are_binomial(load):
    assert dict(load().odds("successes(4)")) == {k: Fraction(comb(4, k), 16) for k in range(5)}


def test_three_successes_of_four_break_a_fall_of_five(load):
    assert dict(load().odds("dive()")) == {3: Fraction(5, 16), 5: Fraction(11, 16)}


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize(("apart", "striker"), [(4, "Blue"), (5, "Red")])
def test_whoever_closes_the_gap_strikes_first(load, shape, apart, striker):
    odds = load(shape=shape).odds(duel(3, apart))
    assert odds[striker] == striker_wins(3, 3)
    assert odds["Blue"] + odds["Red"] == 1


def test_light_cover_costs_the_first_shot(load):
    blue = 'new unit(name="Blue", at=cell(2, 1), health=1, reach=2)'
    red = 'new unit(name="Red", at=cell(4, 1), health=1, reach=2)'
    assert load().odds(f"fight([{blue}, {red}])")["Blue"] == Fraction(2, 3)
    assert load().odds(f"fight([{blue}, {red}], maps.quarry)")["Blue"] == Fraction(1, 3)


def test_simulation_agrees_with_the_odds(load):
    counts = load().simulate(duel(1, 4), runs=400, seed=1)
    assert counts["Blue"] + counts["Red"] == 400
    assert abs(counts["Blue"] - 400 * 2 / 3) < 38  # Four standard deviations.


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_cover_goes_both_ways(load, shape):
    assert load(shape=shape).run("one_way_lines()").result == 0


@pytest.mark.parametrize("options", GRIDS, ids=str)
def test_mixed_fights_come_to_an_end(load, options):
    chance = Random(5)
    starts = [(0, 0), (1, 3), (4, 1), (5, 3), (9, 0), (8, 2), (9, 5), (4, 5)]
    for _ in range(4):
        units = ", ".join(
            f'armed(new unit(side="{side}", at=cell{start}, health=3), powers.{chance.choice(POWERS)})'
            for side, start in zip(["blue", "red"] * 2, chance.sample(starts, 4), strict=True)
        )
        for seed in range(2):
            assert load(**options).run(f"fight([{units}], maps.quarry)", seed=seed).result in ("blue", "red", "nobody")


def test_a_goal_off_the_map_is_a_clear_error(load):
    with pytest.raises(rulewright.Error, match="off the map"):
        load().run("move(vega, cell(40, 2))")


@pytest.mark.parametrize(("asking", "answer"), [("way_to", None), ("gets_there", False), ("flies_there", False)])
def test_a_unit_that_is_off_the_map_gets_nowhere(load, asking, answer):
    assert load().run(f"{asking}(new unit(), cell(1, 1))").result is answer


def test_a_unit_can_step_onto_the_map_from_off_it(load):
    assert not load().run("step_into(new unit(), [cell(1, 1)])").question


@pytest.mark.parametrize(("goal", "reason"), [("40, 2", "off the map"), ("2, 5", "no way"), ("3, 1", "no way")])
def test_a_goal_that_cannot_be_reached_is_asked_for_again(load, goal, reason):
    question = load().run("fight([vega, lookout], maps.quarry)", answers=["move", goal], attended=True).question
    assert question.text == "Where does Vega move?"
    assert reason in question.refusal


def test_the_pack_on_the_referees_page_plays(tmp_path):
    page = (ROOT / "docs/games/rings.md").read_text()
    pack = tmp_path / "pack.yaml"
    pack.write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    call = 'fight([new unit(name="Blue", at=cell(2, 0), health=1), new unit(name="Red", at=cell(5, 1))], maps.bridge)'
    assert dict(rulewright.load("rings", packs=[pack]).odds(call)) == {"Red": 1}


def test_a_contest_is_told_in_dice_and_successes(load):
    run = load().run("wins_contest(vega, crawler)", dice=[6, 4, 3, 1, 5])
    assert [line["text"] for line in run.trace if line["kind"] in ("say", "answer")] == [
        "Vega rolls 2 successes.",
        "Crawler rolls 1 success.",
        "Does Vega, with 4 dice, beat Crawler, with 1 die? Leave it to the rules, and the dice are thrown. "
        "Answer Yes or No only for dice already thrown at the table. yes",
    ]


def test_next_turn_means_the_second_encounter_and_passes_over_a_unit_off_the_map(tmp_path):
    with rulewright.Campaign.new(tmp_path / "game", "rings") as campaign:
        for step in ("start_encounter([vega, crawler])", "crawler.health = 0", "start_encounter([lookout, orrin])"):
            campaign.do(step)
        campaign.do("lookout.at = cell(40, 2)")
        table, referee, press = SharedTable(campaign), Viewer(), {"name": "next_turn", "arguments": {}}
        table.serve(referee, "act", press)
        story = table.serve(referee, "state", {})["log"][-1]["story"]
        assert [line["text"] for line in story] == ["Lookout is off the map, at (40, 2), and is passed over."]
        table.serve(referee, "act", press)
        assert campaign.question["text"] == "What does Orrin do?"
