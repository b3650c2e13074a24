"""What Gamma World's examples cannot show: exact odds, whole fights, packs, and many seeded runs."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import rulewright

DUEL = "fight([new character(hit_points=4, dexterity=16)], [new character(hit_points=5, armor_class=8)])"


@pytest.fixture(scope="module")
def game():
    return rulewright.load("gamma-world")


def chances(game, call):
    return dict(game.odds(call).items())


def best_three(count):
    totals = Counter(sum(sorted(faces)[-3:]) for faces in product(range(1, 7), repeat=count))
    return {total: Fraction(ways, 6**count) for total, ways in totals.items()}


@cache
def quick_one_wins(quick, slow):
    """Fists do 1d3. With ten hit dice they need 6 against armor class 10, and 8 (less 1 for dexterity) against 8."""
    if slow <= 0 or quick <= 0:
        return Fraction(slow <= 0)
    hit, hit_back = Fraction(14, 20), Fraction(15, 20)
    blows = [(0, 1 - hit)] + [(damage, hit / 3) for damage in (1, 2, 3)]
    replies = [(0, 1 - hit_back)] + [(damage, hit_back / 3) for damage in (1, 2, 3)]
    progress = sum(
        p * q * quick_one_wins(quick - taken, slow - dealt)
        for (dealt, p), (taken, q) in product(blows, replies)
        if dealt or taken
    )
    return progress / (1 - (1 - hit) * (1 - hit_back))


def test_attributes_match_brute_force(game):
    assert chances(game, "attribute()") == best_three(3)
    assert chances(rulewright.load("gamma-world", options={"best_of_four": True}), "attribute()") == best_three(4)


@pytest.mark.parametrize(("call", "sides"), [("twenty_from_ten()", 20), ("one_to_eighteen()", 18)])
def test_made_up_dice_are_flat(game, call, sides):
    assert chances(game, call) == dict.fromkeys(range(1, sides + 1), Fraction(1, sides))


def test_25d4_peaks_at_62_and_63(game):
    odds = chances(game, "secret_roll(25d4)")
    assert {total for total in odds if odds[total] == max(odds.values())} == {62, 63}


@pytest.mark.parametrize(
    ("meeting", "ways"), [("reaction(artur, villager)", 26), ("reaction(uruk, new character(hit_points=1))", 3)]
)
def test_friendly_or_better(game, meeting, ways):
    odds = chances(game, meeting)
    assert odds["friendly"] + odds.get("loyal", 0) == Fraction(ways, 36)


@pytest.mark.parametrize(("chart", "column"), list(product(["physical", "mental"], ["human", "animal"])))
def test_each_chart_column_reaches_its_49_mutations_in_order(game, chart, column):
    found = f"({chart}_chart({column}=percent).mutation for percent in 1..100)"
    numbers = game.run(f'(one.number for one in {found} if one != none and one.kind == "{chart}")').result
    assert list(numbers) == sorted(numbers)
    assert set(numbers) == set(range(1, 50))


def test_strong_radiation_kills_four_in_five(game):
    assert chances(game, "radiation(villager, 10)") == {"death": Fraction(4, 5), "defect": Fraction(1, 5)}


def test_random_poison_follows_3d6(game):
    # Of the 216 throws of 3d6, 20 are 6 or less, and 61 are 7 to 9.
    expected = {"unharmed": Fraction(20, 216), "injury": Fraction(61, 216), "death": Fraction(135, 216)}
    assert chances(game, "poison(villager)") == expected


def test_odds_of_a_fight(game):
    won = quick_one_wins(4, 5)
    assert chances(game, DUEL) == {"won": won, "lost": 1 - won}


def test_simulation_of_a_fight(game):
    counts = dict(game.simulate(DUEL, runs=1000, seed=1).items())
    assert counts["won"] / 1000 == pytest.approx(float(quick_one_wins(4, 5)), abs=0.05)


@pytest.mark.parametrize("picked", [False, True])
def test_random_mutants_fight_to_an_end(picked):
    game = rulewright.load("gamma-world", options={"pick_mutations": picked})
    call = 'fight([create_character()], [create_character("Bruin", mutated_animal), create_creature()], meters=20)'
    results = {game.run(call, seed=seed).result for seed in range(100)}
    assert {"won", "lost"} <= results <= {"won", "lost", "drawn"}


def test_a_pack_makes_an_attack_from_plain_columns(tmp_path):
    pack = tmp_path / "spit.yaml"
    pack.write_text(
        "format: 1\nid: spit\nextends: gamma-world\n"
        "catalogs:\n  mutations:\n    entries:\n"
        "      acid_spit: {name: Acid Spit, damage: 2d6, range: 5}\n"
        "procedures:\n  spit:\n    steps:\n"
        "      - grant mutations.acid_spit to spitter\n"
        "      - melee_turn(start_fight([spitter], [new character(hit_points=9, dexterity=3)], 5))\n"
        "      - return spitter.foes[0].wounds\n"
        "roster:\n  spitter: {sheet: character, hit_points: 9}\n"
    )
    assert rulewright.load("gamma-world", packs=[pack]).run("spit()", dice=[6, 3, 4]).result == 7


def test_a_fight_that_nobody_can_win_is_drawn(game):
    # With one hit die they need 20 against armor class 1, and dexterity 3 takes 3 off the roll.
    clumsy = "new character(dexterity=3, hit_dice=1, hit_points=5, armor_class=1)"
    assert chances(game, f"fight([{clumsy}, {clumsy}], [{clumsy}, {clumsy}], meters=30)") == {"drawn": 1}


def test_a_mutation_that_never_comes_back_is_waited_for_only_a_minute(tmp_path):
    pack = tmp_path / "sting.yaml"
    pack.write_text(
        "format: 1\nid: sting\nextends: gamma-world\n"
        "catalogs: {mutations: {entries: {sting: {kind: mental, damage: 1, uses: 1}}}}\n"
        "roster:\n  wasp: {sheet: character, dexterity: 3, hit_dice: 1, hit_points: 5, armor_class: 1}\n"
        "procedures:\n  swarm:\n    steps:\n"
        "      - let other = copy(wasp)\n"
        "      - grant mutations.sting to wasp\n"
        "      - return fight([wasp], [other]) == drawn and other.wounds == 1 and now == 1 turn + 1 minute\n"
    )
    assert rulewright.load("gamma-world", packs=[pack]).run("swarm()", dice=[20]).result is True


def test_a_new_mutation_cannot_take_a_number_on_the_chart(tmp_path):
    pack = tmp_path / "gills.yaml"
    pack.write_text(
        "format: 1\nid: gills\nextends: gamma-world\n"
        "catalogs:\n  mutations:\n    entries:\n      gills: {name: Gills, number: 7}\n"
    )
    (problem,) = (problem for problem in rulewright.check(pack) if problem.code == "catalog-check")
    assert "Gills has the number of another physical mutation" in str(problem)


def test_a_pack_replaces_a_ruling_and_keeps_the_printed_rule(tmp_path):
    pack = tmp_path / "mild.yaml"
    pack.write_text(
        "format: 1\nid: mild\nextends: gamma-world\n"
        "procedures:\n  attribute_minus: {replace: true, params: {score: int}, steps: return 1}\n"
    )
    game = rulewright.load("gamma-world", packs=[pack])
    assert [game.run(f"attribute_bonus({score})").result for score in (3, 6, 18)] == [-1, 0, 3]
