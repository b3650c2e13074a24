"""Odds, simulation and play are one semantics: on generated rulesets they must agree."""

from collections import Counter, deque
from fractions import Fraction
from math import sqrt
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, assume, given, reject, settings
from hypothesis import strategies as st

import rulewright
from helpers import cards_at_random
from helpers.rulesets_at_random import rulesets, rulesets_on_sheets
from rulewright.base import limits
from rulewright.dice.sources import OutOfDice

REFUSED = "refused"
MOST_PLAYS = 1500
RUNS = 600
QUESTIONS, MOST_DEALS = 30, 400


@patch("rulewright.dice.sources.face_count", lambda die: None)  # so that a d1 asks for its value too
def brute_force(rules, call, most=MOST_PLAYS):
    """Plays every sequence of given dice, shortest first. Gives the chances found, and the mass not yet played."""
    chances, pending = Counter(), deque([((), Fraction(1))])
    for _ in range(most):
        if not pending:
            break
        dice, chance = pending.popleft()
        try:
            chances[rules.run(call, dice=dice).result] += chance
        except rulewright.Error as error:
            if isinstance(error.__context__, OutOfDice):
                die = error.__context__.die
                faces = die.faces or range(1, die.sides + 1)
                pending += [((*dice, face), chance / len(faces)) for face in faces]
            else:
                if error.problems[0].code == "removed":  # after a rewind, a name may be of a sheet not yet made
                    reject()
                assert error.problems[0].code == "refused", error
                chances[REFUSED] += chance
    return chances, sum(chance for _, chance in pending)


def odds_within_budget(rules, call):
    """A ruleset with far more states than brute force can visit gives way to another."""
    try:
        with patch.object(limits, "STATES", limits.STATES._replace(most=10 * MOST_PLAYS)):
            return rules.odds(call)
    except rulewright.Error as error:
        assume(error.problems[0].code not in ("limit-states", "removed"))
        raise


@pytest.mark.parametrize("strategy", [rulesets, rulesets_on_sheets], ids=["all steps", "sheets"])
@settings(max_examples=60, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_odds_equal_brute_force_and_simulation_agrees(tmp_path_factory, strategy, data):
    path = tmp_path_factory.mktemp("generated") / "rules.yaml"
    path.write_text(data.draw(strategy))
    rules = rulewright.load(path)
    odds = odds_within_budget(rules, "main")
    played, unplayed = brute_force(rules, "main")
    exact = {**odds, REFUSED: odds.refused}
    assert sum(exact.values()) + odds.unresolved == 1
    assert odds.unresolved < Fraction(1, 10**12)
    if not unplayed:
        assert {value: chance for value, chance in exact.items() if chance} == dict(played)
    counts, native = (rules.simulate("main", runs=RUNS, seed=1, backend=each) for each in ("python", "native"))
    assert (list(native.items()), native.refusals, native.backend) == (list(counts.items()), counts.refusals, "native")
    counted = {**counts, REFUSED: counts.refused}
    for value in {*exact, *played, *counted}:
        chance = exact.get(value, 0)
        assert played[value] - odds.unresolved <= chance <= played[value] + unplayed
        assert chance or not counted.get(value)
        assert abs(counted.get(value, 0) - RUNS * chance) <= 5 * sqrt(RUNS * chance * (1 - chance)) + 2


@pytest.mark.parametrize("seed", range(4))
def test_odds_of_cards_and_pools_equal_brute_force(tmp_path, seed):
    (path := tmp_path / "cards.yaml").write_text(cards_at_random.ruleset(seed, QUESTIONS))
    rules, finished = rulewright.load(path), 0
    for call in (f"q{number}" for number in range(QUESTIONS)):
        odds = rules.odds(call)
        exact = Counter({**odds, REFUSED: odds.refused})
        played, unplayed = brute_force(rules, call, MOST_DEALS)
        assert not odds.unresolved
        assert all(played[value] <= exact[value] <= played[value] + unplayed for value in {*exact, *played}), call
        finished += not unplayed
    assert finished > QUESTIONS * 3 / 4
