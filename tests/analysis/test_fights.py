"""The report on a fight. Its right values are worked out by hand, in the pit."""

from concurrent.futures import ThreadPoolExecutor
from math import sqrt

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.analysis.fights.report import MOST_LISTED
from rulewright.engines.simulate import counts as counting

PIT = TESTS / "samples" / "pit.yaml"
# No dice: the hound and the rat each take a point in every round, the hound first.
MORE = """
clock:
  units: {second: 1, minute: 60 seconds}
  past: {keeps: 5 minutes}
events:
  alarm: {}
catalogs:
  gear:
    held_by: creature
    entries:
      wings:
        uses: 10 minutes
        actions:
          fly: {steps: spend 2 minutes of self}
      wand:
        uses: 9
        actions:
          zap: {steps: return}
          blast: {steps: spend 2 of self}
      charm:
        modifies: [{field: vigour, add: 1}]
      bell:
        actions:
          ring: {when: alarm, uses: 2, steps: return}
roster:
  hound: {sheet: creature, name: Hound, team: good_folk, vigour: 9}
  bear: {sheet: creature, name: Bear, vigour: 9}
procedures:
  maul:
    params: {scene: brawl, one: creature, foe: creature}
    steps:
      - scene.round += 1
      - one.bite(foe)
  spending:
    steps:
      - let wand = grant gear.wand to hound
      - let wings = grant gear.wings to hound
      - grant gear.bell to hound
      - wand.zap()
      - let scene = start_brawl([hound, rat])
      - wand.zap()
      - wand.blast()
      - wings.fly()
      - for: n
        in: 1..3
        do: emit alarm()
      - maul(scene, hound, rat)
      - wand.zap()
  getting_up:
    steps:
      - let scene = start_brawl([hound, rat, bear])
      - maul(scene, hound, rat)
      - rat.health = 1
      - maul(scene, bear, hound)
      - end_brawl(scene)
  twice:
    steps:
      - let first_one = start_brawl([hound, rat])
      - maul(first_one, hound, rat)
      - hound.health = 1
      - let second = start_brawl([hound, bear])
      - maul(second, bear, hound)
  by_hand:
    steps:
      - let scene = new brawl(fighters=[hound])
      - maul(scene, hound, bear)
      - scene.fighters += [rat]
      - maul(scene, rat, hound)
      - rat.health = 0
      - remove scene
      - hound.health = 9
  rewound:
    steps:
      - let cast = [hound, bear]
      - wait 1 minute
      - wait 1 minute
      - let scene = start_brawl(cast)
      - maul(scene, bear, hound)
      - rewind 2 minutes
  summoning:
    steps:
      - let scene = start_brawl([hound, rat, copy(rat)])
      - if: 1d2 == 1
        then:
          - let imp = new creature(name="Imp")
          - scene.fighters += [imp]
          - maul(scene, imp, hound)
          - imp.health = 0
          - remove imp
          - return true
      - return false
  fussy:
    steps:
      - let idle = 1d20 + 1d20
      - grant gear.charm to ada
      - let left = fight()
      - require: 1d2 == 1
      - return left
  gnawing:
    steps:
      - for: n
        in: 1..6
        do: bear.bite(hound)
  medley:
    steps:
      - match: 1d7
        cases: {1: fussy(), 2: spending(), 3: getting_up(), 4: twice(), 5: by_hand(), 6: rewound(), 7: summoning()}
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    """The pit, with more in it, and with some of its words changed."""

    def load(*changes):
        folder, text = tmp_path_factory.mktemp("pit"), PIT.read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (folder / "pit.yaml").write_text(text, encoding="utf-8")
        (folder / "more.yaml").write_text(f"format: 1\nid: more\nextends: pit.yaml\n{MORE}", encoding="utf-8")
        return rulewright.load(folder / "more.yaml")

    return load


@pytest.fixture(scope="module")
def pit(load):
    return load()


def report(rules, call, runs=2, **more):
    return rules.simulate(call, runs, seed=1, report=True, **{"backend": "python", **more}).report


def sides(report):
    return [(side["name"] or side["why"], side["count"]) for side in report["sides"]]


def figures(report, name):
    (fighter,) = (each for each in report["fighters"] if each["name"] == name)
    means = {key: {each["name"]: each["mean"] for each in fighter[key]} for key in ("bars", "actions", "uses")}
    return {"down": fighter["down"] and fighter["down"]["chance"], **means}


def test_every_figure_follows_from_how_the_fights_ended(pit):
    """Ada is left with 2 if her first swing hits, 1 if her second does, and else 0."""
    counts = pit.simulate("fight", 4000, seed=5, report=True)
    found, (lost, late, early) = counts.report, (counts[left] for left in range(3))
    assert counts == pit.simulate("fight", 4000, seed=5) and pit.simulate("fight", 1).report is None
    assert (found["runs"], found["fights"], found["left_out"], found["story"]) == (4000, 4000, 0, None)
    assert sides(found) == [("good folk", early + late), ("vermin", lost)]
    assert found["sides"][1]["interval"] == list(counts.interval(0))
    assert [(each["value"], each["count"]) for each in found["rounds"]["outcomes"]] == [(1, early), (2, late + lost)]
    assert found["rounds"]["median"] == (1 if early >= 2000 else 2)
    swings, bites = (early + 2 * (late + lost)) / 4000, (late + 2 * lost) / 4000
    assert figures(found, "Ada") == {
        "down": lost / 4000,
        "bars": {"Health": (2 * early + late) / 4000},
        "actions": {"swing": swings},
        "uses": {},
    }
    assert figures(found, "Rat") == {
        "down": (early + late) / 4000,
        "bars": {"Health": lost / 4000},
        "actions": {"bite": bites},
        "uses": {"bite": bites},
    }
    ada, rat = found["fighters"]
    assert (ada["side"], ada["fights"], ada["bars"][0]["most"]) == ("good folk", 4000, 2)
    exact = [(ada["down"], 1 / 4), (ada["bars"][0], 5 / 4), (found["rounds"], 3 / 2), (rat["uses"][0], 3 / 4)]
    assert all(each["interval"][0] < value < each["interval"][1] for each, value in exact)
    margin = 1.959964 * sqrt(early * (late + lost) / 4000**2 / 3999)
    assert found["rounds"]["interval"] == pytest.approx([swings - margin, swings + margin])


def test_back_ends_and_workers_agree(pit):
    native = pit.simulate("medley", 300, seed=1, report=True, backend="native")
    assert (native.backend, native.replayed) == ("native", 0)
    with ThreadPoolExecutor(2) as executor:
        assert native.report == report(pit, "medley", 300) == report(pit, "medley", 300, executor=executor, workers=2)


def test_only_what_is_spent_in_the_fight_counts(pit):
    hound = figures(report(pit, "spending"), "Hound")
    assert hound["actions"] == {"bell: ring": 2, "bite": 1, "wand: blast": 1, "wand: zap": 1, "wings: fly": 1}
    assert hound["uses"] == {"wings (seconds)": 120, "wand": 1 + 1 + 2, "bell: ring": 2, "bite": 1}


def test_one_who_gets_up_has_been_down_and_a_fight_that_is_called_off_has_no_winner(pit):
    found = report(pit, "getting_up")
    assert sides(found) == [("no winner", 2), ("good folk", 0), ("vermin", 0)]
    assert (figures(found, "Rat")["down"], figures(found, "Rat")["bars"]) == (1, {"Health": 1})
    assert figures(found, "Hound")["bars"] == {"Health": 8}


def test_only_the_first_fight_counts(pit):
    found = report(pit, "twice")
    assert sides(found) == [("good folk", 2), ("vermin", 0)]
    assert [(each["name"], each["bars"][0]["mean"]) for each in found["fighters"]] == [("Hound", 9), ("Rat", 0)]


def test_a_fight_that_is_made_and_removed_by_hand(pit):
    found = report(pit, "by_hand")
    assert sides(found)[0] == ("good folk", 2)
    assert figures(found, "Hound") == {"down": 0, "bars": {"Health": 8}, "actions": {}, "uses": {}}


def test_a_turn_may_heal_everyone_once_the_fight_is_over(load):
    healing = "else: one.bite(foe)\n      - if: scene.over\n        then:\n"
    healing += "          - scene.round = 100\n          - ada.health = 2"
    tidy = load(("else: one.bite(foe)", healing), ("not scene.over", "scene.round < 100"))
    assert report(tidy, "fight", 50) == report(load(), "fight", 50)


def test_a_fight_that_seemed_over_within_a_turn_goes_on(load):
    """The rat is brought back once, and both always hit. So Ada is bitten in round 1, and wins in round 2."""
    again = "- if: scene.round == 1\n            then: rat.health = 1\n          - let foe ="
    found = report(load(("- let foe =", again), ("1d2 == 2", "true")), "fight")
    assert (found["rounds"]["mean"], figures(found, "Ada")["bars"]) == (2, {"Health": 1})


def test_rewinding_past_its_start_ends_a_fight_with_no_winner(pit):
    found = report(pit, "rewound")
    assert sides(found)[0] == ("no winner", 2)
    assert (figures(found, "Hound")["bars"], figures(found, "Bear")["actions"]) == ({"Health": 9}, {"bite": 1})


def test_namesakes_and_latecomers(pit):
    counts = pit.simulate("summoning", 40, seed=1, report=True)
    assert sides(counts.report)[0] == ("not over", 40)
    assert [(each["name"], each["fights"]) for each in counts.report["fighters"]] == [
        *(("Hound", 40), ("Rat (1)", 40), ("Rat (2)", 40), ("Imp", counts[True]))
    ]
    assert figures(counts.report, "Imp") == {
        "down": 1,
        "bars": {"Health": 0},
        "actions": {"bite": 1},
        "uses": {"bite": 1},
    }


def test_a_refused_run_is_left_out(pit):
    counts = pit.simulate("fussy", 40, seed=1, report=True)
    assert 0 < counts.report["fights"] == 40 - counts.refused < 40


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_formula_that_faults_shows_nothing(load, backend):
    rules = load(("value: health,", "value: health * health / health,"))
    counts = rules.simulate("fight", 40, seed=1, report=True, backend=backend)
    assert figures(counts.report, "Ada")["bars"] == {"Health": (2 * counts[2] + counts[1]) / (40 - counts[0])}


def test_keys_that_are_left_out(load):
    winner, side, down = "      winner: first(teams)\n", "      side: team\n", "      down: health == 0\n"
    assert report(load((winner, "")), "fight", 20) == report(load(), "fight", 20)
    bare = report(load((winner, ""), (side, ""), (down, ""), ("      round: round\n", "")), "fight", 1)
    assert (sides(bare), bare["rounds"]) == ([("winner not said", 1)], None)
    ada = bare["fighters"][0]
    assert (ada["side"], ada["down"], ada["bars"][0]["interval"]) == (None, None, None)


def test_large_and_fractional_bars_are_rounded(load):
    rules = load(("{value: health, max: vigour}", "{value: vigour / 3, max: 123456 * vigour}"))
    (bar,) = report(rules, "fight")["fighters"][0]["bars"]
    assert (bar["mean"], bar["most"]) == (0.67, 246900)


def test_random_names_do_not_make_it_endless(pit, monkeypatch):
    call = 'fight([ada, new creature(name="Rat ${n}")]) for n in [1d1000000000]'
    found = report(pit, f"({call})", 100)
    assert (len(found["fighters"]), found["left_out"], found["fighters"][0]["name"]) == (MOST_LISTED, 41, "Ada")
    monkeypatch.setattr(counting, "_MOST_NOTICED", 300)
    with pytest.raises(rulewright.Error, match="same names in every run"):
        report(pit, f"({call})", 100)


@pytest.mark.parametrize("backend", ["python", "native"])
def test_the_story_is_the_first_seed_that_loses_when_it_is_run(pit, backend):
    def left(seed):
        try:
            return pit.run("fussy", seed).result
        except rulewright.Error:
            return None

    story = report(pit, "fussy", 50, story=True, backend=backend)["story"]
    seed = next(seed for seed in range(1, 100) if left(seed) == 0)
    assert story == {"side": "good folk", "seed": seed, "lines": pit.run("fussy", seed).trace}


def test_whose_story(pit):
    for typed in ("vermin", "The Vermin", "rat"):
        story = report(pit, "fight", 50, story=typed)["story"]
        assert story["side"] == "vermin" and pit.run("fight", story["seed"]).result > 0
    assert report(pit, "twice", story=True)["story"] == {"side": "good folk", "seed": None, "lines": []}
    with pytest.raises(rulewright.Error, match='did you mean "vermin"'):
        report(pit, "fight", story="vermine")


@pytest.mark.parametrize("backend", ["python", "native"])
def test_by_default_it_is_the_story_of_the_side_that_the_start_takes_first(pit, backend):
    call = '(fight([x[1], x[0]]) for x in [[new creature(name="Old"), new creature(name="New", team=good_folk)]])'
    assert report(pit, f"first{call}", story=True, backend=backend)["story"]["side"] == "good folk"


def test_a_kind_that_players_can_make_comes_before_that(load):
    rules = load(
        ("  brawl:\n", "  hero: {extends: creature}\n  brawl:\n"),
        (
            "  start_brawl:\n",
            "  enlist: {by: players, value: 'new hero(name=\"Bo\", team=good_folk)'}\n  start_brawl:\n",
        ),
    )
    assert report(rules, "fight([rat, enlist()])", story=True)["story"]["side"] == "good folk"


def test_a_side_has_not_lost_to_itself_under_another_name(load):
    rules = load(("winner: first(teams)", 'winner: ("us" if first(teams) == good_folk else "them")'))
    found = report(rules, "twice", story=True)
    assert (sides(found), found["story"]["seed"]) == ([("us", 2)], None)


def test_with_no_sides_the_loser_must_be_named(load):
    rules = load(("      side: team\n", ""))
    with pytest.raises(rulewright.Error, match="whose side Ada is on"):
        report(rules, "fight", 20, story=True)
    assert rules.run("fight", report(rules, "fight", 20, story="good folk")["story"]["seed"]).result == 0


def test_no_fight(pit):
    for rules, call, words in ((rulewright.load(), "1d6", "do not say what a fight is"), (pit, "ada", "never has one")):
        with pytest.raises(rulewright.Error, match=words) as caught:
            report(rules, call)
        assert caught.value.problems[0].code == "no-fight"
    with pytest.raises(rulewright.Error, match="no uses left"):
        report(pit, "gnawing")


def test_a_mistyped_side_is_refused_before_the_wait(pit):
    with pytest.raises(rulewright.Error, match='did you mean "vermin"'):
        pit.simulate("fight", runs=10**9, story="vermn", backend="python")
    with pytest.raises(rulewright.Error, match="report cannot be"):
        pit.simulate("fight", report="fight.html")
