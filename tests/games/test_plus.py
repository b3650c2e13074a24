"""P.L.U.S.: exact odds against hand calculations, whole tables, and unattended play."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

import rulewright

DUEL = "fight([new zip(combat=1, body=1)], [new zip(combat=1, body=1)])"
TINY = Fraction(1, 10**9)


@pytest.fixture(scope="module")
def rules():
    return rulewright.load("plus")


def assert_chance(odds, value, right):
    assert odds.unresolved < TINY
    assert odds[value] <= right <= odds[value] + odds.unresolved


def chances(dice, score):
    counts = Counter(score(faces) for faces in product(range(1, 7), repeat=dice))
    return {value: Fraction(count, 6**dice) for value, count in counts.items()}


def first_to_hit_wins(hit):
    return hit / (1 - (1 - hit) ** 2)


def test_the_oracle_is_even(rules):
    assert dict(rules.odds("oracle()")) == {True: Fraction(1, 2), False: Fraction(1, 2)}


def test_minus_on_one_die_fails_once_in_108(rules):
    odds = rules.odds("minus(seasoned, easy)")
    assert_chance(odds, "failure", Fraction(1, 108))
    assert_chance(odds, "spectacular", Fraction(1, 6))
    assert "toxic" not in odds


def test_x_is_the_product_of_its_dice(rules):
    assert dict(rules.odds("plus_x(4)")) == chances(4, prod)


def test_x_bonus_and_penalty(rules):
    assert dict(rules.odds("x_roll(2, bonus=2).total")) == chances(4, lambda faces: prod(sorted(faces)[2:]))
    assert dict(rules.odds("x_roll(2, penalty=1).total")) == chances(3, lambda faces: prod(sorted(faces)[:2]))


def test_a_basic_roll_of_two_dice_meets_7(rules):
    # Of the 20 throws with no 1 and no match, only 2+3 and 2+4 fall short, in either order.
    plain = 20 - 4
    # A pair adds 2d6, which only a pair of 2s can fail with, on two 1s.
    pairs = 4 + Fraction(35, 36)
    # A 1 loses at least 2, so even 6+1 falls short.
    odds = rules.odds("attempt(2, 7)")
    assert_chance(odds, "success", (plain + pairs) / 36)
    assert_chance(odds, "toxic", Fraction(1, 36))


def test_a_sedan_at_40_mph(rules):
    assert dict(rules.odds("impact(sedan, mph=40)")) == chances(3, lambda faces: 4 * sum(faces))


def test_a_bears_body(rules):
    assert dict(rules.odds("create_animal(bear).body")) == chances(4, lambda faces: 10 + sum(faces))


def test_odds_and_simulation_of_a_fight(rules):
    # One die gives 2 to 6, or else 1 less a chain of further 1s and a last face of 2 to 6.
    totals = Counter(dict.fromkeys(range(2, 7), Fraction(1, 6)))
    for ones, last in product(range(30), range(2, 7)):
        totals[1 - ones - last] += Fraction(1, 6 ** (ones + 2))
    tie = sum(chance**2 for chance in totals.values())
    right = first_to_hit_wins((1 - tie) / 2)
    assert abs(rules.odds(DUEL)[True] - right) < TINY
    assert abs(rules.simulate(DUEL, runs=4000, seed=1)[True] / 4000 - right) < 0.03


def test_odds_of_an_x_fight():
    odds = rulewright.load("plus", options={"plus_x": True}).odds(DUEL)
    assert odds[True] == first_to_hit_wins(Fraction(15, 36))


@pytest.mark.parametrize(("name", "rows"), [("creatures", 16), ("materials", 31), ("impacts", 14), ("burns", 6)])
def test_catalogs_are_whole(rules, name, rows):
    assert rules.run(f"len({name})").result == rows


def test_every_row_of_every_catalog_plays(rules):
    calls = [
        "(fight([create_zip(paragon, luck=2), create_zip()], encounter(kind)) for kind in creatures)",
        "(smash(create_zip(), build_object(material)) for material in materials)",
        "(impact(cause) for cause in impacts) + (burn(cause) for cause in burns)",
        "demo()",
    ]
    for call in calls:
        assert rules.simulate(call, runs=50, seed=2).refused == 0


def test_a_spreadsheet_row_is_a_working_creature(tmp_path):
    pack = tmp_path / "wolves.yaml"
    pack.write_text(
        "format: 1\nid: wolves\nextends: plus\ncatalogs:\n  creatures:\n    entries:\n"
        "      wolf: {name: Wolf, physical: 3, mental: 2, combat: 3, luck: 0, body: 9, bite: 2}\n"
    )
    rules = rulewright.load("plus", packs=[pack])
    # The wolf's bite of 11 beats a defence of 5 by all of the ZIP's Body.
    assert rules.run("fight([create_zip(body=6)], [create_animal(wolf)])", dice=[6, 5, 2, 3]).result is False


def test_a_fighter_takes_up_the_weapon_that_does_most(tmp_path):
    pack = tmp_path / "axes.yaml"
    pack.write_text(
        "format: 1\nid: axes\nextends: plus\ncatalogs:\n  weapons:\n    entries:\n      axe: {extra_damage: 2d6}\n"
        "procedures:\n  chop:\n    steps:\n      - let logger = create_zip()\n      - let guard = create_zip()\n"
        "      - grant weapons.knife to logger\n      - grant weapons.axe to logger\n"
        "      - take_turn(new battle(party=[logger], enemies=[guard]))\n      - return guard.body\n"
    )
    # 6 against 5 is a gap of 1, and the axe adds 3 and 4.
    assert rulewright.load("plus", packs=[pack]).run("chop()", dice=[2, 4, 2, 3, 3, 4]).result == 10 - 1 - 7


def test_replacing_standard_fate_leaves_the_printed_variant(tmp_path):
    pack = tmp_path / "fateless.yaml"
    pack.write_text(
        "format: 1\nid: fateless\nextends: plus\nprocedures:\n  standard_fate: {patch: true, steps: [return 0]}\n"
    )
    call = "fate_dice([4, 4, 4], 1)"
    assert rulewright.load("plus", packs=[pack]).run(call).result == 0
    assert rulewright.load("plus", packs=[pack], options={"fate_variant": True}).run(call).result == 2
