"""Questions about whole decks and large pools, which odds must answer from few states. Each value is from a formula."""

from fractions import Fraction
from math import comb

import pytest

import rulewright
from helpers.paths import ROOT
from rulewright.base import limits

HANDS = comb(52, 5)
FLUSH = Fraction(4 * comb(13, 5), HANDS)
PAIR = 1 - Fraction(comb(13, 5) * 4**5, HANDS)
SIX = Fraction(1, 6) + Fraction(4, 6) * Fraction(1, 6)
THREE_SIXES = comb(12, 3) * SIX**3 * (1 - SIX) ** 9
CASES = [
    ("shuffle(1..52)[0]", 7, Fraction(1, 52)),
    ("joker_in_five", True, 1 - Fraction(comb(52, 5), comb(54, 5))),
    ('"red joker" in [pack.draw(), pack.draw(), pack.draw(), pack.draw(), pack.draw()]', True, Fraction(5, 54)),
    ("len(unique(c % 4 for c in draw(0..51, 5))) == 1", True, FLUSH),
    ("dealt_flush", True, FLUSH),
    ("pair", True, PAIR),
    ("pair_on_top", True, PAIR),
    ("max(c.rank for c in draw(whole_deck(), 5))", 13, 1 - Fraction(comb(48, 5), HANDS)),
    ("most_of_a_rank", 4, Fraction(13 * 48, HANDS)),
    ("sorted([1d6, 1d6, 1d6, 1d6, 1d6, 1d6, 1d6, 1d6])", (1,) * 7 + (2,), Fraction(8, 6**8)),
    ("aces_on_top", 1, Fraction(4 * comb(48, 2), comb(52, 3))),
    ("aces_in_hand", 2, Fraction(comb(4, 2) * comb(48, 3), HANDS)),
    ("first_ace", 10, Fraction(comb(42, 3), comb(52, 4))),
    ("aces_in_two_hands", True, 1 - 2 * Fraction(comb(48, 5), HANDS) + Fraction(comb(48, 10), comb(52, 10))),
    ("ace_after_a_reshuffle", True, Fraction(4 * 3, 52 * 51)),
    ("sixes", 3, THREE_SIXES),
    ("sixes_in_a_loop", 3, THREE_SIXES),
    ("sixes_in_place", 3, THREE_SIXES),
    ("sorted(1d4 for i in 1..10)", (1,) * 9 + (2,), Fraction(10, 4**10)),
]


@pytest.fixture(scope="module")
def cards():
    return rulewright.load(ROOT / "tests" / "samples" / "cards.yaml")


@pytest.mark.parametrize(("call", "value", "chance"), CASES, ids=[case[0] for case in CASES])
def test_a_whole_deck_takes_few_states(cards, monkeypatch, call, value, chance):
    monkeypatch.setattr(limits, "STATES", limits.STATES._replace(most=10_000))
    odds = cards.odds(call)
    assert (odds[value], odds.unresolved, odds.approximate) == (chance, 0, False)


def test_too_many_hands_are_refused_at_the_draw():
    with pytest.raises(rulewright.Error) as caught:
        rulewright.odds("sorted(draw(1..52, 13))")
    (problem,) = caught.value.problems
    assert problem.code == "limit-states"
    assert "13 cards out of 52" in problem.summary


def test_best_play_knows_the_cards_that_were_dealt(write):
    rules = rulewright.load(
        write("""
procedures:
  wager:
    steps:
      - let hand = shuffle(1..4)[:2]
      - {ask: bet, from: [0, 1], default: 0}
      - return bet * (1 if hand[0] % 2 == 0 else -1)
""")
    )
    assert rules.best("wager").value == Fraction(1, 2)


def test_taking_a_hidden_card_out_takes_the_first_like_it(write):
    """Of 112, 121 and 211, the last two start with a 2 once the last card's value is taken out."""
    rules = rulewright.load(write("procedures: {p: {steps: ['let x = shuffle([1, 1, 2])', 'return (x - x[2:])[0]']}}"))
    assert rules.odds("p")[2] == Fraction(2, 3)
