"""The Python API takes its arguments as a script would give them."""

from fractions import Fraction

import pytest

import rulewright

RULES = """\
format: 1
id: spellings
options:
  blow: {type: dice, default: 1d6}
  share: {default: 1/2}
procedures:
  strike:
    steps: return roll(options.blow)
  bid:
    steps:
      - {ask: amount, type: int, default: 1}
      - return amount
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "rules.yaml").write_text(RULES)
    return tmp_path / "rules.yaml"


def test_chosen_dice_are_the_ones_thrown(path):
    rules = rulewright.load(path, options={"blow": "2d2 + 10"})
    assert rules.run("strike", dice=[1, 2]).result == 13
    assert rules.odds("strike") == {12: Fraction(1, 4), 13: Fraction(1, 2), 14: Fraction(1, 4)}
    assert set(rules.simulate("strike", runs=200, seed=1)) == {12, 13, 14}
    assert rulewright.load(path).run("strike", dice=[6]).result == 6


def test_none_leaves_an_argument_out(path):
    assert rulewright.check(path, packs=None) == []
    rules = rulewright.load(path, packs=None, options=None)
    assert rules.run("bid", seed=None, dice=None, answers=None).result == 1


def test_arguments_go_by_position_or_by_name(path):
    rules = rulewright.load(path)
    assert rules.run("strike", None, [4]).result == 4
    assert rules.simulate("bid", 5, 1, 1) == {1: 5}
    assert rulewright.roll("1d6", None, [3]).result == rulewright.roll(expr="1d6", dice=[3]).result == 3
    assert rulewright.odds(expr="1d1") == {1: 1}


def test_a_lone_text_is_one_answer(path):
    assert rulewright.load(path).run("bid", answers="12").result == 12


def test_a_small_float_is_the_decimal_that_it_shows(path):
    assert rulewright.load(path, options={"share": 1e-7}).run("options.share").result == Fraction(1, 10**7)
