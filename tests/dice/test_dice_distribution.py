"""The odds of pools, against every sequence of given dice and against hand calculations."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from helpers.pools import pool
from rulewright.base.problems import Fault
from rulewright.dice.distribution import distribution
from rulewright.dice.faces import all_faces
from rulewright.dice.pool import Die, Pool, PoolModifier
from rulewright.dice.sources import Given, OutOfDice
from rulewright.dice.support import support
from rulewright.dice.throwing import throw, validate


def brute_force(dice, most_throws=4000):
    """The chance of each value over the shortest sequences of given dice, and the chance of the others."""
    chances, sequences = Counter(), [((), Fraction(1))]
    for tried, (values, chance) in enumerate(sequences):
        if tried == most_throws:
            break
        try:
            chances[throw(dice, Given(values))[0]] += chance
        except OutOfDice as short:
            faces = Counter(all_faces(short.die))
            sequences += [((*values, face), chance * n / faces.total()) for face, n in faces.items()]
    return chances, 1 - chances.total()


def chances_of(dice, cutoff=Fraction(1, 10**14)):
    outcomes, total, cut = distribution(dice, cutoff)
    assert outcomes == sorted(outcomes) and all(weight > 0 for _, weight in outcomes)
    assert sum(weight for _, weight in outcomes) + cut == total
    assert 0 <= Fraction(cut, total) < cutoff
    return Counter({value: Fraction(weight, total) for value, weight in outcomes}), Fraction(cut, total)


def mean(text):
    return sum(value * chance for value, chance in chances_of(pool(text))[0].items())


def is_valid(dice):
    try:
        validate(dice)
    except Fault:
        return False
    return True


COMPARES = st.sampled_from(["=", "<", "<=", ">", ">="])
KEEP = st.builds(PoolModifier, st.sampled_from(["kh", "kl", "dh", "dl"]), st.just("="), st.integers(0, 3))
ONCE = st.builds(PoolModifier, st.just("ro"), COMPARES, st.integers(0, 3))
AGAIN = st.builds(PoolModifier, st.just("rr"), COMPARES, st.integers(0, 3))
EXPLODE = st.sampled_from([PoolModifier("!"), PoolModifier("!!")])
COUNT = st.builds(PoolModifier, st.just("cs"), COMPARES, st.integers(0, 4))
DICE = st.sampled_from([Die(2), Die(3), Die(3, (-1, 0, 1)), Die(4, (1, 3, 3, 900)), Die(3, (-2, 2, 2))])


def pools(modifier, most_dice, most_modifiers, readings=("total", "total", "faces", "product")):
    modifiers = st.builds(
        lambda first, last: (*first, *last),
        st.lists(modifier, max_size=most_modifiers),
        st.lists(COUNT, max_size=1),
    )
    sizes = st.sampled_from([*range(most_dice, 0, -1)] * 2 + [0])
    return st.builds(Pool, sizes, DICE, modifiers, st.sampled_from(readings)).filter(is_valid)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(pools(KEEP, 5, 3) | pools(KEEP | ONCE, 2, 3))
def test_finite_pools_equal_brute_force(dice):
    assert chances_of(dice) == brute_force(dice, 10**6)


def assert_agrees_with_brute_force(dice):
    """Both are lower bounds, so brute force can pass the odds by no more than was cut."""
    chances, cut = chances_of(dice, Fraction(1, 10**6))
    found, _ = brute_force(dice, 1500)
    assert (found - chances).total() <= cut


@settings(derandomize=True, max_examples=100, deadline=None)
@given(pools(KEEP | ONCE | AGAIN | EXPLODE, 2, 3))
def test_endless_pools_agree_with_brute_force(dice):
    try:
        assert_agrees_with_brute_force(dice)
    except Fault as fault:
        assume(fault.code != "limit-states")  # coins that explode twice over are past that limit
        raise


@pytest.mark.parametrize("reading", ["total", "faces", "product"])
@pytest.mark.parametrize(
    "modifiers",
    ["!", "!!", "!kh2", "!dl1dh1", "!kl3", "!!kh1", "!cs>=2", "!!cs>3", "!kh2cs3", "ro1!", "kh1!", "!ro1kh2"],
)
def test_each_way_to_explode(modifiers, reading):
    assert_agrees_with_brute_force(pool("2d3" + modifiers, reading))


@pytest.mark.parametrize("text", ["2d66", "2d66kl1", "1d66ro<30", "4d6kh3", "3d7", "5d1"])
def test_other_dice_equal_brute_force(text):
    assert chances_of(pool(text)) == brute_force(pool(text), 10**6)


def test_known_values():
    assert mean("4d6kh3") == Fraction(15869, 1296)
    assert mean("2d20kh1") == Fraction(553, 40)
    assert mean("1d20rr<5") == Fraction(25, 2)
    assert mean("50d6ro1") == 50 * Fraction(47, 12)
    assert 0 < 42 - mean("10d6!") < Fraction(1, 10**11)
    assert chances_of(pool("10d10cs>=8"))[0][4] == Fraction(comb(10, 4) * 3**4 * 7**6, 10**10)


@pytest.mark.parametrize(("count", "sides", "total"), [(1000, 6, 3456), (100, 100, 6001)])
def test_large_sums_match_inclusion_and_exclusion(count, sides, total):
    ways = sum(
        (-1) ** over * comb(count, over) * comb(total - sides * over - 1, count - 1)
        for over in range((total - count) // sides + 1)
    )
    assert dict(distribution(Pool(count, Die(sides))).outcomes)[total] == ways


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("10000d10000", "total"),
        ("1d1000000000000kh1", "total"),
        ("1000d100kh500", "total"),
        ("30d20", "faces"),
        ("30d20kh20!", "total"),
    ],
)
def test_too_much_work_is_refused_by_name(text, reading):
    with pytest.raises(Fault) as caught:
        distribution(pool(text, reading))
    assert caught.value.code == "limit-states" and text in caught.value.summary


@settings(derandomize=True, max_examples=100, deadline=None)
@given(pools(KEEP | ONCE | AGAIN, 4, 3, readings=("total", "product")))
def test_support_is_what_can_come_up(dice):
    assert support(dice) == set(chances_of(dice)[0])


@pytest.mark.parametrize("text", ["2d3!", "2d3!!kh1", "2d3!dl1", "2d3kh1!", "2d3ro1!cs>1", "2dF!kl3"])
def test_support_of_explosions_can_come_up(text):
    assert set(brute_force(pool(text), 40)[0]) <= support(pool(text)) <= set(chances_of(pool(text))[0])


def test_support():
    assert support(pool("1d6!")) == support(pool("1d6!!")) == set(range(1, 18)) - {6, 12}
    assert support(pool("2d6!kh2")) == set(range(2, 13))
    assert support(pool("1d66")) == {tens * 10 + units for tens in range(1, 7) for units in range(1, 7)}
    assert support(pool("1000d6dl1")) == set(range(999, 5995))
    assert support(pool("2d3", "product")) == {1, 2, 3, 4, 6, 9}
    assert support(Pool(2, Die(2, (0, 10**9)))) == {0, 10**9, 2 * 10**9}
    assert len(support(pool("1d20000"))) == 20_000
    assert support(pool("1d20001")) is support(pool("10000d6")) is support(pool(f"1d{10**30}")) is None
