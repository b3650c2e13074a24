"""Odds, simulation and play are one semantics: on generated rulesets they must agree."""

from collections import Counter, deque
from fractions import Fraction
from math import sqrt
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

import rulewright
from helpers.rulesets_at_random import rulesets, rulesets_on_sheets
from rulewright.base import limits
from rulewright.dice.sources import OutOfDice

REFUSED = "refused"
MOST_PLAYS = 1500
RUNS = 600


@patch("rulewright.dice.sources.face_count", lambda die: None)  # so that a d1 asks for its value too
def brute_force(rules, call):
    """Plays every sequence of given dice, shortest first. Gives the chances found, and the mass not yet played."""
    chances, pending = Counter(), deque([((), Fraction(1))])
    for _ in range(MOST_PLAYS):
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
                assume(error.problems[0].code != "removed")  # after a rewind, a name may be of a sheet not yet made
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
