"""Every shipped game that has fights gives a report that adds up, by native code and by Python alike."""

import pytest

import rulewright
from helpers.backends import Twins
from rulewright.analysis.fights import report_of, same_side, watched
from rulewright.checker.query import check_call
from rulewright.engines.simulate.running import simulate

RUNS = 200
# A call, its fighters who are always there, and the result that means that the first of them has won, if one does.
FIGHTS = {
    "dinky-dungeons": ("demo", ["Brenna", "Malkar", "Brigand"], None),
    "fate": ("demo", ["Imogen", "Tobias", "Thug"], None),
    "gamma-world": ("fight([artur], [spark_hound])", ["Artur Pendragon", "Spark Hound"], "won"),
    "plus": ("demo", ["Vera", "The yard dog"], None),
    "rings": ("demo", ["Orrin", "Vega", "Crawler", "Lookout"], "the Hands"),
    "ringwielder": ("power_trial(ice, zok)", ["Starchild", "Zok"], True),
    "srd5": ("fight([pell], [ogre])", ["Pell", "Ogre"], "won"),
}


def test_every_game_with_fights_is_listed():
    assert {game["id"] for game in rulewright.games()} - FIGHTS.keys() == {"blades"}


@pytest.mark.parametrize("game", FIGHTS)
def test_its_report(game):
    (call, names, won), ruleset = FIGHTS[game], rulewright.load(game)
    rules, query = watched(ruleset._rules, check_call(ruleset._rules, call))
    both = Twins(rules, ruleset._options, query)
    assert {both.play(seed) for seed in range(2)} == {"played"}
    counts = simulate(both.plan, runs=RUNS, seed=1)
    report = report_of(rules, counts._noticed, RUNS)
    assert (counts.replayed, report["fights"]) == (0, RUNS)
    assert 1 <= report["rounds"]["mean"] < 10 and not any(side["why"] == "not over" for side in report["sides"])
    regulars = [fighter for fighter in report["fighters"] if fighter["fights"] == RUNS]
    assert [fighter["name"] for fighter in regulars] == names
    (wins,) = (side["count"] for side in report["sides"] if same_side(side["name"] or "", regulars[0]["side"]))
    assert won is None or wins == counts[won]
    assert regulars[0]["actions"] and regulars[-1]["down"]["count"] > wins / 2
    assert all(0 <= bar["mean"] <= bar["most"] for fighter in regulars for bar in fighter["bars"])


def test_only_a_caster_has_a_bar_of_spell_slots():
    report = rulewright.load("srd5").simulate("fight([pell, odile], [guard])", runs=2, seed=1, report=True).report
    slots = {
        each["name"]: [bar["most"] for bar in each["bars"] if bar["name"] == "Spell slots"]
        for each in report["fighters"]
    }
    assert slots == {"Pell": [], "Odile": [4 + 3 + 2], "Guard": []}  # at level 5


def test_only_a_caster_has_a_bar_of_spell_points():
    report = rulewright.load("dinky-dungeons").simulate("combat([bard, warrior], [brigand])", 2, 1, report=True).report
    assert ["Spell points" in [bar["name"] for bar in each["bars"]] for each in report["fighters"]] == [
        True,
        False,
        False,
    ]
