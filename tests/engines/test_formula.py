"""Small formulas of dice are worked out without compiling. Each must equal every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import rulewright


def throws(count, sides, read=sum):
    return [(read(faces), Fraction(1, sides**count)) for faces in product(range(1, sides + 1), repeat=count)]


def then(first, second):
    return [(value, chance * more) for start, chance in first for value, more in second(start)]


CASES = {
    "(2d3)d2": lambda: then(throws(2, 3), lambda n: throws(n, 2)),
    "(1d3 - 1)d4": lambda: then(throws(1, 3), lambda n: throws(n - 1, 4)),
    "(1d3)d(1)": lambda: throws(1, 3),
    "(1d2)d(1d3)": lambda: then(throws(1, 2), lambda n: then(throws(1, 3), lambda sides: throws(n, sides))),
    "(1d3)d4kh1": lambda: then(throws(1, 3), lambda n: throws(n, 4, max)),
    "2d3 - 1d4 * 2": lambda: then(throws(2, 3), lambda a: throws(1, 4, lambda b: a - b[0] * 2)),
    "1d6 + 1 > 2d3": lambda: then(throws(1, 6), lambda a: throws(2, 3, lambda b: a + 1 > sum(b))),
}


@pytest.mark.parametrize("formula", CASES)
def test_a_formula_equals_brute_force(formula, monkeypatch):
    monkeypatch.delattr("rulewright.engines.exact.calculation.Compiled")
    chances = Counter()
    for value, chance in CASES[formula]():
        chances[value] += chance
    assert list(rulewright.odds(formula).items()) == sorted(chances.items())


def test_a_fault_in_a_formula_keeps_its_place():
    with pytest.raises(rulewright.Error, match=r"<call>:1:5: error\[bad-dice\]"):
        rulewright.odds("1 + (1d3 - 2)d6")
