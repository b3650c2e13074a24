"""Numbers at the edge of a word, every kind of throw, and runs that go back to Python."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from math import ceil, floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulewright
from helpers.backends import Twins
from helpers.pools import pool
from rulewright.checker.query import check_call
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import MAIN, Query, Rules

TOP = 2**62
WHOLE = [0, 1, -1, 2, -2, 3, 7, -7, 2**31, -(2**31), 3037000500, TOP // 2, TOP - 1, TOP, -TOP, -TOP - 1, 2**63, 2**200]
FRACTIONS = [
    Fraction(1, 2),
    Fraction(-7, 2),
    Fraction(5, 3),
    Fraction(TOP - 1, 2),
    Fraction(1, TOP - 1),
    Fraction(1, TOP),
]
SUMS = {
    "a + b": lambda a, b: a + b,
    "a - b": lambda a, b: a - b,
    "a * b": lambda a, b: a * b,
    "a / b": lambda a, b: Fraction(a) / b,
    "a % b": lambda a, b: a % b,
    "floor(a / b)": lambda a, b: floor(Fraction(a) / b),
    "ceil(a / b)": lambda a, b: ceil(Fraction(a) / b),
    "floor(a / 4) - abs(b)": lambda a, b: floor(Fraction(a) / 4) - abs(b),
    "-a": lambda a, b: -a,
    "round(a)": lambda a, b: floor(abs(a) + Fraction(1, 2)) * (1 if a > 0 else -1),
    "max(a, b) + min(a, 2)": lambda a, b: max(a, b) + min(a, 2),
    "(1 if a < b else 0) + (2 if a == b else 0) + (4 if a >= b else 0)": lambda a, b: (
        (a < b) + 2 * (a == b) + 4 * (a >= b)
    ),
}
RULES = """
procedures:
  rarely_huge:
    steps:
      - let luck = 1d20
      - let omen = 1d3
      - require: luck != 2
        else: Unlucky with ${omen}.
      - let big = 2305843009213693951 * (3 if luck == 1 else 1)
      - return (big + 1d6 - 6) % 7 + 1d4
  rarely_wrong:
    value: '[1, 2, 3][floor(1d301 / 100)]'
  endless:
    steps:
      - let n = 0
      - while: n >= 0
        do: n += 1d2
      - return n
  deep:
    params: {n: int}
    gives: int
    value: 0 if n == 0 else 1 + deep(n - 1)
  hoard:
    steps:
      - let pile = 1..50000 as list of int
      - for: n
        in: 1..400
        do: pile = pile[1:] + [1d6]
      - return pile[-1]
  picky:
    steps:
      - let most = 1d4
      - {ask: chosen, from: "[1, 2, 3][:most - 1]", count: 2, default: "[1, 2][:most - 1]"}
      - return chosen
  chatter:
    steps: [let flock = 1d1000000, 'return len("${flock} sheep")']
"""


def both(ruleset, call, **settings):
    python, native = (ruleset.simulate(call, seed=5, backend=each, **settings) for each in ("python", "native"))
    assert (python.backend, python.replayed, native.backend) == ("python", 0, "native")
    assert list(native.items()) == list(python.items()) and native.refusals == python.refusals
    return native


@pytest.mark.parametrize(("type", "numbers"), [(t.INT, WHOLE), (t.NUMBER, WHOLE[:8] + WHOLE[-6:] + FRACTIONS)])
def test_sums_are_exact_or_handed_back(type, numbers):
    rules, text = Rules(), " else ".join(f"{each} if n == {n}" for n, each in enumerate(SUMS)) + " else 0"
    twins = Twins(rules, {}, check_call(rules, text, {"n": t.INT, "a": type, "b": type}))
    for (n, work), a, b in product(enumerate(SUMS.values()), numbers, numbers):
        outcome = twins.play(0, n, a, b)
        if max(abs(a.numerator), abs(b.numerator), a.denominator, b.denominator) < 8:
            assert outcome == "played" or (outcome, b) == ("fault", 0)
        if outcome != "fault" and abs(a) < 2**200 > abs(b):
            assert twins.plan.runner.play((n, a, b), [(0, 1)]).counts == {work(a, b): 1}


@pytest.fixture(scope="module")
def thrower():
    thrown = c.Local("pool")
    main = c.Function((thrown.name,), [c.Return(c.op(ops.THROW, thrown))])
    return Twins(Rules(), {}, Query("throw", t.INT, {MAIN: main}, (t.UNKNOWN,)))


MODIFIERS = st.sampled_from(["kh2", "kl1", "dh1", "dl3", "kh0", "rr1", "rr<3", "ro>=4", "ro<=0", "ro>5", "!", "!!"])


@settings(max_examples=300)
@given(
    st.integers(0, 30),
    st.sampled_from(["4", "6", "20", "F", "66", "4294967296"]),
    st.lists(MODIFIERS, max_size=3),
    st.sampled_from(["", "cs>=4", "cs1"]),
    st.sampled_from(["total", "faces", "product"]),
    st.integers(0, 2**70),
)
def test_any_pool_is_thrown_alike(thrower, size, die, modifiers, count, reading, seed):
    thrown = pool(f"{size}d{die}{'kh99'.join(modifiers)}{count}", reading)
    if not (die == "F" and "rr<3" in modifiers):  # the checker refuses that
        outcome = thrower.play(seed, thrown)
        assert outcome == "played" or reading == "product"


@pytest.mark.parametrize("workers", [1, 2])
def test_runs_that_go_back_to_python_keep_their_dice(write, workers):
    counts = both(rulewright.load(write(RULES)), "rarely_huge", runs=3000, workers=workers)
    assert 100 < counts.replayed < 200 and 100 < counts.refused < 200  # each is 1 in 20
    assert [refusal.hint for refusal in counts.refusals] == ["its words vary, and these were met first"]


@pytest.mark.parametrize(
    "call", ["1d(4294967297) % 5 + 1d6", "1d(8589934592) % 5 if 1d9 == 1 else 1d6", "1d6 * 2 * 4611686018427387904"]
)
def test_dice_and_numbers_that_only_python_can_manage(call):
    assert both(rulewright.load(), call, runs=600).replayed > 50


def test_too_few_to_choose_from(write):
    counts = both(rulewright.load(write(RULES)), "picky", runs=200)
    assert list(counts) == [(1, 2)] and "too few to choose from" in next(iter(counts.refusals)).summary


def test_a_run_that_fills_the_arena(write):
    assert both(rulewright.load(write(RULES)), "hoard", runs=2).replayed == 2


def test_more_texts_than_are_remembered(write, monkeypatch):
    monkeypatch.setattr("rulewright.native.heap._MOST_OBJECTS", 400)
    assert both(rulewright.load(write(RULES)), "chatter", runs=1500).runs == 1500


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("rarely_wrong", "bad-index"),
        ("endless", "limit-steps"),
        ("deep(60 + 1d6)", "limit-calls"),
        ("1 / (1d6 - 1)", "division-by-zero"),
    ],
)
def test_errors_read_the_same(write, call, code):
    rules, problems = rulewright.load(write(RULES)), []
    for backend in ("python", "native"):
        with pytest.raises(rulewright.Error) as caught:
            rules.simulate(call, runs=2000, seed=1, backend=backend)
        problems += caught.value.problems
    assert problems[0] == problems[1] and problems[0].code == code


@pytest.mark.parametrize("seed", [0, 2**64, 7**4000], ids=["0", "two words", "longer than the state"])
def test_any_seed(seed):
    python, native = (rulewright.load().simulate("3d6", 300, seed, backend=each) for each in ("python", "native"))
    assert native == python


def test_threads_share_a_program():
    with ThreadPoolExecutor(3) as executor:
        assert (
            both(rulewright.load(), 'first("${n}!" for n in [2d6])', runs=20_000, executor=executor, workers=3).runs
            == 20_000
        )


def test_arguments_that_pile_up_or_do_not_fit(monkeypatch):
    monkeypatch.setattr("rulewright.native.heap._MOST_OBJECTS", 1000)
    rules = Rules()
    runner = Twins(rules, {}, check_call(rules, "len(cells)", {"cells": t.list_of(t.CELL)})).plan.runner
    for height, size in enumerate([100] * 20 + [2000, 100]):
        batch = runner.play((tuple((x, 0, height) for x in range(size)),), [(0, 1)])
        assert batch.counts == {size: 1}
    assert batch.replayed == 0
