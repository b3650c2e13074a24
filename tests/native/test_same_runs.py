"""Native code plays each run just as Python does, in the whole language and in every shipped game."""

from collections import Counter

import pytest

import rulewright
from helpers.backends import Twins, examples_as_query
from helpers.paths import TESTS
from rulewright.checker.query import check_call

LANGUAGE = sorted((TESTS / "language").glob("*.yaml"))
FIGHT = "fight([brannoc, pell, odile, ysolde], spawn(goblin_warrior, 3) + [ogre, dire_wolf])"
SCENARIOS = [*((game["id"], "demo") for game in rulewright.games()), ("srd5", FIGHT)]
HANDED_BACK = {"a range is a list"}  # it has a number of 67 bits


def twins(ruleset, call, varied=None):
    return Twins(ruleset._rules, ruleset._options, check_call(ruleset._rules, call, varied))


def handed_back(native, runs):
    return native.plan.runner.play((), [("many", runs)]).replayed


@pytest.mark.parametrize("path", LANGUAGE, ids=lambda path: path.stem)
def test_the_examples_of_the_language(path):
    ruleset = rulewright.load(path)
    examples = list(ruleset._rules.examples)
    both = Twins(*examples_as_query(ruleset, examples))
    outcomes = {(e.about.label, both.play(seed, number)) for number, e in enumerate(examples) for seed in range(3)}
    assert any(outcome == "played" for _, outcome in outcomes)
    assert not {name for name, outcome in outcomes if outcome == "handed back"} - HANDED_BACK


@pytest.mark.parametrize(("game", "call"), SCENARIOS, ids=lambda word: word[:14])
def test_a_shipped_game(game, call):
    both = twins(rulewright.load(game), call)
    assert {both.play(seed) for seed in range(4)} <= {"played", "refused"}
    assert handed_back(both, 200) == 0


def test_every_power_of_ringwielder():
    ruleset = rulewright.load("ringwielder")
    powers = ruleset._rules.catalogs["powers"]
    both = twins(ruleset, "power_trial", {"power": ruleset._rules.procedures["power_trial"].params["power"].type})
    outcomes = Counter(both.play(seed, entry) for entry in powers.entries.values() for seed in range(2))
    assert outcomes.keys() == {"played"}
