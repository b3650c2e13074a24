"""What Ringwielder's own examples cannot show: exact odds, many seeded runs, and packs."""

from fractions import Fraction
from functools import cache

import pytest

import rulewright

HOMEBREW = """\
format: 1
id: homebrew
extends: ringwielder
catalogs:
  powers:
    entries:
      bull_might: {name: Bull Might, number: 101, uses: once per sequence, lasts: 10 minutes, raises: ST, by: 2}
      spark: {name: Spark, number: 102, uses: hourly, damage: 2d6}
examples:
  - name: both are used in a fight
    dice: [3, 4, 1, 1]
    steps:
      - let hero = new character(ST=12, SP=20)
      - let ogre = new monster(score=18)
      - grant powers.bull_might to hero
      - grant powers.spark to hero
      - let battle = start_fight([hero], [ogre])
      - fight_turn(battle)
      - fight_turn(battle)
      - expect ogre.wounds == 7 and hero.ST == 14
      - wait 10 minutes
      - expect hero.ST == 12 and uses_left(hero.powers.spark) == 0
      - wait 50 minutes
      - expect uses_left(hero.powers.spark) == 1
  - name: both are rolled
    steps:
      - let rolled = (roll_power() for each in 1..1000)
      - expect powers.spark in rolled and powers.bull_might in rolled
"""


@pytest.fixture(scope="module")
def game():
    return rulewright.load("ringwielder")


@cache
def first_striker_wins(own, other):
    if own <= 0:
        return Fraction(0)
    return sum(1 - first_striker_wins(other - blow, own) for blow in range(1, 7)) / 6


def test_the_fight_with_zok_has_the_odds_worked_out_by_hand(game):
    odds = game.odds("quick_fight(15, 15, 14, 17)")
    immediate, ordinary = Fraction(2, 100), Fraction(98, 100)
    assert odds["won"] == ordinary * (immediate + ordinary * (1 - first_striker_wins(14, 15)))
    assert float(odds["won"]) == pytest.approx(0.440641967, abs=1e-9)
    assert odds["unconscious"] == Fraction(1, 100)


def test_the_demo_plays_through_with_any_seed(game):
    for seed in range(200):
        assert 4 <= game.run("len(demo().powers)", seed=seed).result <= 6


def test_plain_columns_make_working_powers(tmp_path):
    pack = tmp_path / "homebrew.yaml"
    pack.write_text(HOMEBREW, encoding="utf-8")
    report = rulewright.load(pack).test()
    assert (report.passed, report.failures) == (2, [])
