"""`power_trial` tells powers apart, and leaves room above the best official ones."""

from fractions import Fraction

import pytest

import rulewright
from helpers.duels import first_striker_wins
from rulewright.analysis.balancing.ranking import balance

ROWS = """\
name,number,uses,lasts,raises,by,damage
Bull Might,101,once per sequence,10 minutes,ST,2,
Spark,102,hourly,,,,2d6
Sunburst,103,unlimited,,,,10d6
Doom,104,,,,,100d6
"""
# The best of each kind: shields, defeats at a stroke, charms and great damage.
STRONGEST = "force_shield,invisibility,brain_wash,density,de_mutate,sleep,odor,singer,lightning,zephyr"
IMMEDIATE, ORDINARY = Fraction(2, 100), Fraction(98, 100)


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    path = tmp_path_factory.mktemp("trial") / "powers.csv"
    path.write_text(ROWS, encoding="utf-8")
    return path


def ring_alone(strength):
    """Zok strikes first. Three blasts fell no giant, so that takes an Immediate Win, and nothing harms the robot."""
    zok = ORDINARY * (IMMEDIATE + ORDINARY * (1 - first_striker_wins(13, strength)))
    return (4 * zok + IMMEDIATE + 0) / 6


def test_a_useless_power_and_a_small_raise_have_the_odds_worked_out_by_hand(rows):
    rules = rulewright.load("ringwielder", [rows])
    odds = rules.odds("(1 if power_trial(gills) else 0) if 1d2 == 1 else (2 if power_trial(bull_might) else 0)")
    assert (odds[1] * 2, odds[2] * 2) == (ring_alone(15), ring_alone(17))
    assert Fraction(1, 3) < ring_alone(15) < ring_alone(17)


def test_modest_rows_lie_inside_the_official_spread_and_absurd_ones_above_it(rows):
    vary = f"power={STRONGEST},accuracy,winged_flyer,bull_might,spark,sunburst,doom"
    found = balance("ringwielder", "power_trial", vary, packs=[rows], seed=1)
    mine = {entry.id: entry for entry in found.having("measured") if not entry.official}
    assert {id: entry.flag for id, entry in mine.items()} == {
        "bull_might": None,
        "spark": None,
        "sunburst": "above",
        "doom": "above",
    }
    scores = [entry.score for entry in found.official]
    assert min(scores) < mine["bull_might"].score < mine["spark"].score < max(scores)
