"""`balance`, on a game small enough to work out by hand."""

import json
import re
from fractions import Fraction

import pytest

from helpers.transcript import execute
from rulewright import Error, balance
from rulewright.analysis.balancing import trials

GAME = """
format: 1
id: darts
events:
  aim: {fields: {bonus: int}}
  rain:
sheets:
  player:
    fields:
      skill: {type: int, default: 0}
      charm: {type: int, default: 0}
catalogs:
  gifts:
    held_by: player
    fields:
      weight: {type: int, default: 0}
    entries:
      steady: {modifies: [{field: skill, add: 1}]}
      keen: {triggers: [{when: aim, steps: event.bonus += 2}]}
      calm: {actions: {breathe: {tags: [turn], steps: holder.skill += 3}}}
      heavy: {weight: 1}
      lucky:
      famous:
      charming: {modifies: [{field: charm, add: 5}]}
      dry: {triggers: [{when: rain, steps: holder.skill += 5}]}
      sulky: {modifies: [{field: skill, add: 5, if: holder.charm > 9}]}
      royal: {requires: [{if: holder.charm > 9, else: Only for royalty.}]}
procedures:
  score:
    params: {gift: gifts}
    steps:
      - let ada = new player()
      - grant gift to ada
      - {for: move, in: "actions(ada, turn)", do: use(move)}
      - let aimed = emit aim(bonus=gift.weight + (2 if ada.has(gifts.lucky) else 0))
      - return 1d10 + ada.skill + aimed.bonus + (3 if gift == gifts.famous else 0)
  hits:
    params: {gift: gifts}
    steps: return score(gift) >= 8
  ring:
    params: {gift: gifts}
    gives: inner | outer
    steps: return inner if hits(gift) else outer
  risky:
    params: {gift: gifts}
    steps:
      - {require: 1d4 > 1, else: The dart breaks.}
      - return hits(gift)
  strict:
    params: {gift: gifts}
    steps:
      - {require: gift.weight == 0, else: Too heavy.}
      - return hits(gift)
"""
PACK = """
format: 1
id: mine
extends: darts.yaml
catalogs:
  gifts:
    entries:
      huge: {name: "<script>alert(1)</script> & {0}", modifies: [{field: skill, add: 6}]}
      fair: {modifies: [{field: skill, add: 3}]}
      awful: {modifies: [{field: skill, add: -2}]}
      idle: {triggers: [{when: rain, steps: holder.skill += 9}]}
      keen: {patch: true, triggers: [{when: aim, steps: event.bonus += 7}]}
"""
BONUSES = {"steady": 1, "keen": 2, "calm": 3, "heavy": 1, "lucky": 2, "famous": 3}
FLAGS = {"huge": "above", "keen": "above", "awful": "below"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "darts.yaml").write_text(GAME)
    (tmp_path / "mine.yaml").write_text(PACK)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def simulated(monkeypatch):
    monkeypatch.setattr(trials.Trials, "exact", lambda *_: iter(()))


def scores(found):
    return {one.id: one.score for one in found.having("measured")}


def flags(found):
    return {one.id: one.flag for one in found.entries if one.flag}


def test_each_way_of_coming_into_play_is_ranked_exactly():
    found = balance("darts.yaml", "hits", "gift")
    assert scores(found) == {word: Fraction(3 + bonus, 10) for word, bonus in BONUSES.items()}
    assert list(scores(found).values()) == sorted(scores(found).values(), reverse=True)
    assert {one.id for one in found.having("unexercised")} == {"charming", "dry", "sulky", "royal"}
    assert found.baseline.score == Fraction(3, 10)
    assert [one.id for one in found.entries if one.waived] == ["royal"]
    assert all(one.runs is None and one.official for one in found.entries)


def test_a_number_is_ranked_by_its_mean_and_a_choice_by_one_member():
    assert scores(balance("darts.yaml", "score", "gift")) == {w: Fraction(11, 2) + b for w, b in BONUSES.items()}
    outer = balance("darts.yaml", "ring", "gift", count="outer", least=True)
    assert scores(outer) == {word: Fraction(7 - bonus, 10) for word, bonus in BONUSES.items()}


def test_refused_runs_are_told_and_left_out_of_the_score():
    steady = next(one for one in balance("darts.yaml", "risky", "gift", seed=1).entries if one.id == "steady")
    assert (steady.score, steady.refused) == (Fraction(4, 10), Fraction(1, 4))
    barred = balance("darts.yaml", "strict", "gift").having("refused")
    assert [(one.id, one.score, one.reason) for one in barred] == [("heavy", None, "Too heavy.")]


@pytest.mark.parametrize(("ruleset", "packs"), [("darts.yaml", ["mine.yaml"]), ("mine.yaml", [])])
def test_added_and_patched_entries_outside_the_spread_are_flagged(ruleset, packs):
    found = balance(ruleset, "hits", "gift", packs=packs)
    assert flags(found) == FLAGS
    assert {one.id for one in found.entries if not one.official} == {"huge", "fair", "awful", "idle", "keen"}


def test_a_list_is_a_pack_too(folder):
    (folder / "list.csv").write_text("name,weight\nAnvil,5\n")
    assert flags(balance("darts.yaml", "hits", "gift", packs=["list.csv"])) == {"anvil": "above"}


@pytest.mark.parametrize(("call", "base", "step"), [("hits", 0.3, 0.1), ("score", 5.5, 1)])
def test_simulation_agrees_for_any_number_of_workers(simulated, call, base, step):
    found = balance("darts.yaml", call, "gift", packs=["mine.yaml"], runs=1000, seed=5)
    assert found == balance("darts.yaml", call, "gift", packs=["mine.yaml"], runs=1000, seed=5, workers=2)
    assert flags(found) == FLAGS
    assert {one.id for one in found.having("unexercised")} == {"charming", "dry", "sulky", "royal", "idle"}
    for one in found.official:
        assert abs(one.score - (base + step * BONUSES[one.id])) < one.high - one.low < step


def test_nothing_is_flagged_until_the_intervals_show_it(simulated):
    found = balance("darts.yaml", "hits", "gift=steady,calm,huge", packs=["mine.yaml"], runs=2, seed=1)
    assert len(found.entries) == 3 and flags(found) == {}


def test_runs_that_all_agree_still_leave_doubt(simulated):
    (heavy,) = balance("darts.yaml", "gift.weight", "gift=gifts.heavy", runs=100).entries
    assert (heavy.score, heavy.low, heavy.high) == (1, 0.97, 1.03)


def test_close_calls_are_played_again(simulated):
    found = balance("darts.yaml", "score", "gift=calm,huge", packs=["mine.yaml"], runs=8, seed=1)
    assert [(one.id, one.runs, one.flag) for one in found.entries] == [("huge", 64, "above"), ("calm", 64, None)]


def test_a_scenario_too_large_for_exact_odds_is_simulated():
    told = []
    call = "score(gift) + product(1d100 for each in 1..6) % 2"
    found = balance("darts.yaml", call, "gift=gifts.calm", runs=20, seed=1, progress=lambda *both: told.append(both))
    assert [one.runs for one in found.entries] == [20] and told[-1] == (1, 1)


@pytest.mark.parametrize(
    ("call", "vary", "count", "words"),
    [
        ("ring", "gift", None, "inner, outer"),
        ("ring", "gift", "middle", 'never gives "middle"'),
        ("score", "gift", "7", "its mean counts"),
        ("hits", "gfit", None, 'did you mean "gift"'),
        ("(n)d6", "n=1..3", None, "not an entry of a catalog"),
        ("score", "options.luck", None, "not an option"),
        ("score(gifts.calm)", "options.luck=1..3", None, "with --option luck=VALUE"),
        ("[score(gift)]", "gift=gifts.calm", None, "cannot be ranked"),
        ("1 / gift.weight", "gift=gifts.calm", None, 'with "calm"'),
    ],
)
def test_mistakes(call, vary, count, words):
    with pytest.raises(Error, match=words):
        balance("darts.yaml", call, vary, count=count)


def test_json():
    data = json.loads(execute("rulewright balance darts.yaml hits --vary gift --pack mine.yaml --json"))
    entries = {entry["id"]: entry for entry in data["entries"]}
    assert data["spread"] == [0.4, 0.6]
    assert (entries["huge"]["exact"], entries["huge"]["flag"]) == ("9/10", "above")
    assert (entries["idle"]["status"], entries["royal"]["waived"]) == ("unexercised", True)


def test_the_page_keeps_text_as_text_and_replaces_only_a_report(folder):
    command = "rulewright balance darts.yaml hits --vary gift --pack mine.yaml"
    assert "[exit" not in execute(f"{command} -o a.html") + execute(f"{command} --output a.html")
    page = (folder / "a.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; &amp; {0}" in page and "<svg" in page
    assert not re.search('<script|src=|href=(?!"#)', page)  # the plot's dots refer to a shape inside it
    (folder / "notes.html").write_text("mine")
    assert "already exists" in execute(f"{command} -o notes.html")
    assert (folder / "notes.html").read_text() == "mine"


@pytest.mark.parametrize("workers", [1, 2])
def test_both_back_ends_give_one_ranking(simulated, workers):
    asked = {"packs": ["mine.yaml"], "runs": 400, "seed": 3}
    native = balance("darts.yaml", "risky", "gift", **asked, workers=workers, backend="native")
    assert native == balance("darts.yaml", "risky", "gift", **asked, backend="python")
    assert {"dry", "sulky", "idle"} <= {one.id for one in native.having("unexercised")}
