"""Ringwielder's equipment and optional rules: exact odds, combinations, and gear from plain columns.

To fight under all 128 combinations of the optional rules, set RINGWIELDER_ALL_COMBINATIONS=1.
"""

import json
import os
from fractions import Fraction
from itertools import combinations, product

import pytest

import rulewright

OPTIONAL_RULES = (
    "probability_of_hit",
    "probability_of_shot",
    "mighty_monsters",
    "monster_powers",
    "body_attack",
    "targeting",
    "weight_factor",
)

# Every two rules meet in all four ways, and the last row has them all on.
PAIRWISE = ["0000000", "1111000", "1100110", "1010101", "0011111", "0101011", "1111111"]

TRIALS = """\
format: 1
id: trials
extends: ringwielder
catalogs:
  equipment:
    entries:
      axe: {cost: 35, weight: 7, damage: 1d8, lethal: true, good_for: 2}
procedures:
  blow_with:
    params:
      item: equipment
    steps:
      - let hero = new character()
      - let held = grant item to hero
      - let ogre = new monster(score=50)
      - held.wield(ogre)
      - return ogre.wounds
  aimed_blow:
    steps:
      - let hero = new character()
      - let ogre = new monster(score=50)
      - start_fight([hero], [ogre])
      - hero.aim(ogre, heart)
      - return ogre.wounds
  shot:
    steps:
      - let ogre = new monster(score=50)
      - shoot(new character(AC=11), ogre, 1d6, 230)
      - return ogre.wounds
  skirmish:
    text: An archer, a swordsman and a ring meet two monsters, and then the last of them duels a third.
    steps:
      - let party = (new character(ST=20, SP=15, gold=500) for each in 1..3)
      - party[0].has_ring = false
      - party[1].has_ring = false
      - grant equipment.bow to party[0]
      - grant equipment.arrows to party[0]
      - let mule = grant equipment.mule to party[1]
      - grant equipment.sword(packed_on=mule) to party[1]
      - let eel = meet_monster(party)
      - if: options.monster_powers
        then: empower_monster(eel, powers.jump)
      - let first_result = fight(party, [eel, new monster(score=8)], cornered=true)
      - end sequence
      - return [first_result, fight([party[2]], [new monster(score=14)], cornered=true)]
"""


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    pack = tmp_path_factory.mktemp("ringwielder") / "trials.yaml"
    pack.write_text(TRIALS, encoding="utf-8")
    return pack


def odds_of(trials, call, *rules):
    return rulewright.load(trials, options=dict.fromkeys(rules, True)).odds(call)


def test_the_sample_has_every_pair_of_options_in_all_four_ways():
    for one, other in combinations(range(len(OPTIONAL_RULES)), 2):
        assert len({(row[one], row[other]) for row in PAIRWISE}) == 4


def test_fights_finish_under_combinations_of_options(tmp_path):
    every = os.environ.get("RINGWIELDER_ALL_COMBINATIONS")
    rows = list(product("01", repeat=len(OPTIONAL_RULES))) if every else PAIRWISE * 5
    # As examples, the combinations share one reading of the ruleset.
    examples = [
        {
            "name": f"combination {seed}",
            "seed": seed,
            "options": {rule: switch == "1" for rule, switch in zip(OPTIONAL_RULES, switches, strict=True)},
            "steps": ["expect escaped not in skirmish()", "expect len(every(conflict)) == 0"],
        }
        for seed, switches in enumerate(rows)
    ]
    pack = tmp_path / "combinations.yaml"
    pack.write_text(f"{TRIALS}examples: {json.dumps(examples)}\n", encoding="utf-8")
    report = rulewright.load(pack).test()
    assert (report.passed, report.failures) == (len(rows), [])


def test_plain_columns_make_a_working_weapon(trials):
    odds = odds_of(trials, "blow_with(axe)")
    assert [odds[points] for points in range(1, 9)] == [Fraction(1, 8)] * 8


def test_a_first_level_hammer_misses_half_the_time(trials):
    odds = odds_of(trials, "blow_with(hammer)", "probability_of_hit")
    assert [odds[points] for points in range(5)] == [Fraction(1, 2)] + [Fraction(1, 8)] * 4


def test_only_a_six_to_the_heart_does_nine(trials):
    assert odds_of(trials, "blow_with(sword)", "body_attack")[9] == Fraction(1, 6) * Fraction(1, 20)


@pytest.mark.parametrize(
    ("rules", "damages"),
    [(["targeting"], [0, 1, 2, 3, 4, 6]), (["targeting", "body_attack"], [0, 2, 3, 5, 6, 9])],
)
def test_an_aimed_blow_loses_a_point_under_six(trials, rules, damages):
    odds = odds_of(trials, "aimed_blow()", *rules)
    assert [odds[points] for points in damages] == [Fraction(1, 6)] * 6


def test_a_shot_at_230_feet_hits_half_the_time_and_half_of_those_are_halved(trials):
    odds = odds_of(trials, "shot()", "probability_of_shot")
    assert [odds[points] * 24 for points in range(7)] == [12, 3, 3, 3, 1, 1, 1]
