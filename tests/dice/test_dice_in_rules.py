"""Kept throws, changed dice and dice with symbols: their odds, their story, and how a campaign keeps and hides them."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from unittest.mock import patch

import pytest

import rulewright
from helpers.transcript import execute
from rulewright import Campaign
from rulewright.base import limits
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable

REFEREE, ANN = Viewer(), Viewer("Ann", ("hero_1",))
RULES = """
format: 1
id: cups
dice:
  boost: {sides: [blank, blank, success, success + advantage, 2 advantage, advantage]}
  setback: {sides: [blank, blank, failure, failure, threat, threat], cancels: {failure: success, threat: advantage}}
  skill: {sides: [blank, success, success, 2 success, advantage, advantage, success + advantage, 2 advantage]}
  peril: {sides: [blank, failure, 2 failure, threat, threat, threat, 2 threat, failure + threat]}
  doom: {secret: true, sides: [blank, threat]}
sheets:
  hero:
    fields:
      name: {type: text, default: Ann}
      cup: {type: throw, default: throw(0d6)}
      sleeve: {type: throw, default: throw(0d6), secret: true}
      die: {type: dice, default: d6}
      tries: {type: int, default: 0}
      curse: {type: text, default: weasel, secret: true}
procedures:
  push:
    params: {cup: throw}
    value: again(cup, cup.faces where it < 6)
  play:
    by: players
    params: {who: hero}
    steps:
      - let cup = throw(4d6)
      - {ask: kept, text: "Keep?", from: cup.faces, count: 0..4, by: who}
      - who.cup = again(cup, keep=kept)
  test:
    by: players
    params: {who: hero}
    steps:
      - who.cup = throw(1d6, name="${who.curse} dice")
      - who.tries += push(throw(2d6, name="skill dice")).total + throw(0d6).total
  press:
    by: players
    params: {who: hero}
    steps: who.cup = again(who.cup, keep=[])
  cheat:
    params: {who: hero}
    steps: who.sleeve = push(throw(2d6))
  train:
    params: {who: hero}
    steps: who.die = altered(stepped(who.die, 1), explodes=true, bonus=1)
  attempt:
    by: players
    params: {who: hero}
    steps:
      - who.tries += 1
      - return roll_symbols(boost=2, setback=1).success > 0
  tempt:
    params: {who: hero}
    steps: who.tries += 1 + roll_symbols(boost=2, setback=1, doom=1).failure
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("cups") / "cups.yaml"
    path.write_text(RULES)
    return path


@pytest.fixture(scope="module")
def rules(path):
    return rulewright.load(path)


@pytest.fixture
def table(path, tmp_path):
    with Campaign.new(tmp_path / "game", path) as campaign:
        campaign.do("new hero()")
        table = SharedTable(campaign)
        table.serve(REFEREE, "seat", {"name": "Ann", "sheets": ["hero_1"]})
        yield table


def told(table, viewer):
    return [line["text"] for item in table.serve(viewer, "state", {})["log"][-1:] for line in item["story"]]


def reply(table, request, **given):
    table.serve(ANN, request, {"question": table.serve(ANN, "state", {})["question"]["id"], **given})
    return table.serve(ANN, "state", {})["question"]


def test_ten_dice_are_pushed_in_few_states(rules):
    """Each die ends as a six with 1/6 + 5/6 × 1/6. There are 3,003 hands, and 60 million orders."""
    with patch.object(limits, "STATES", limits.STATES._replace(most=5000)):
        odds = rules.odds("len(push(throw(10d6)).faces where it == 6)")
    six = Fraction(11, 36)
    assert dict(odds) == {count: comb(10, count) * six**count * (1 - six) ** (10 - count) for count in range(11)}


def test_the_odds_of_a_throw_go_by_its_faces(rules):
    assert dict(rules.odds("throw(2d2)")) == {(1, 1): Fraction(1, 4), (2, 1): Fraction(1, 2), (2, 2): Fraction(1, 4)}
    assert set(rules.simulate("throw(2d2)", runs=100, seed=1)) == {(1, 1), (2, 1), (2, 2)}


def test_a_changed_die_has_the_odds_of_one_that_is_written(rules):
    """A d8 with 1 added reaches 11 by an 8, and then anything but a 1."""
    chance = rules.odds("roll(altered(stepped(d6, 1), explodes=true, bonus=1)) >= 11")[True]
    assert abs(chance - Fraction(7, 64)) < Fraction(1, 10**12)


def test_symbols_have_the_odds_of_every_way_to_fall(rules):
    boost, setback = ["", "", "s", "sa", "aa", "a"], ["", "", "f", "f", "t", "t"]
    ways = Counter()
    for sides in product(boost, boost, boost, setback, setback):
        s, a, f, t = map("".join(sides).count, "saft")
        ways[max(0, s - f), max(0, a - t), max(0, f - s), max(0, t - a)] += Fraction(1, 6**5)
    odds = rules.odds("roll_symbols(boost=3, setback=2)")
    assert {tuple(left.values()): chance for left, chance in odds.items()} == ways


def test_twelve_dice_with_symbols_take_few_states(rules):
    with patch.object(limits, "STATES", limits.STATES._replace(most=1000)):
        odds = rules.odds("roll_symbols(skill=4, boost=2, peril=4, setback=2).success")
    assert odds[10] == Fraction(1, 8) ** 4 * Fraction(2, 6) ** 2 * Fraction(5, 8) ** 4 * Fraction(4, 6) ** 2


def test_a_player_keeps_equal_faces_and_throws_only_the_rest(table):
    table.serve(ANN, "dice", {"physical": True})
    table.serve(ANN, "act", {"name": "play", "arguments": {"who": "hero_1"}})
    choices = reply(table, "throw", faces=[3, 5, 3, 3])["type"]["item"]["choices"]
    assert [choice["label"] for choice in choices] == ["5", "3", "3", "3"]
    question = reply(table, "answer", value=[choice["value"] for choice in choices[2:]])
    assert (question["count"], question["die"]) == (2, "d6")
    reply(table, "throw", faces=[1, 6])
    assert told(table, ANN) == ["4d6: [3, 5, 3, 3]", "Keeps 3, 3, and throws 5, 3 again.", "2d6: [1, 6]"]


def test_a_player_gives_a_side_by_its_symbols(table):
    table.serve(ANN, "dice", {"physical": True})
    table.serve(ANN, "act", {"name": "attempt", "arguments": {"who": "hero_1"}})
    assert reply(table, "throw", faces=[4, 5])["sides"] == ["blank", "blank", "failure", "failure", "threat", "threat"]
    reply(table, "throw", faces=[5])
    assert told(table, ANN) == [
        "2 boost: [success + advantage, 2 advantage]",
        "1 setback: [threat]",
        "That leaves 1 success, 2 advantage.",
    ]
    assert table.serve(ANN, "state", {})["log"][-1]["result"] == "yes"


def test_a_throw_is_asked_for_and_told_by_its_name_unless_that_is_secret(table):
    def page():
        state = table.serve(ANN, "state", {})
        assert "weasel" not in str(state)
        return state

    table.serve(ANN, "dice", {"physical": True})
    table.serve(ANN, "act", {"name": "test", "arguments": {"who": "hero_1"}})
    assert (page()["question"]["text"], table.campaign.question["text"]) == (
        "d6 for test?",
        "d6 for test: weasel dice?",
    )
    assert reply(table, "throw", faces=[4])["text"] == "2d6 for test › skill dice?"
    assert reply(table, "throw", faces=[6, 2])["text"] == "d6 for push › skill dice?"
    reply(table, "throw", faces=[3])
    assert told(table, ANN)[:2] == ["1d6 (?): [4]", "2d6 (skill dice): [6, 2]"] and page()
    table.serve(ANN, "act", {"name": "press", "arguments": {"who": "hero_1"}})
    assert page()["question"]["text"] == "d6 for press?"
    reply(table, "throw", faces=[5])
    assert (told(table, ANN)[-1], told(table, REFEREE)[-1]) == ("1d6 (?): [5]", "1d6 (weasel dice): [5]") and page()


def test_a_name_is_saved_with_its_secrecy(path, tmp_path):
    with Campaign.new(tmp_path / "game", path) as campaign:
        campaign.do("test(new hero())", dice=[4, 6, 6])
    with Campaign.open(tmp_path / "game") as campaign:
        line = next(line for line in campaign.do("press(hero_1)", dice=[5]).trace if line["kind"] == "throw")
    assert (line["text"], line["name"], line["masked"]) == ("1d6: [5] = [5]", "weasel dice", "1d6 (?): [5]")


@pytest.mark.parametrize("flag", ["", "--explain"])
def test_the_terminal_names_throws_and_says_their_faces_once(path, flag):
    story = execute(f"rulewright run {path} 'test(new hero())' --dice 4,6,2,3 {flag}")
    assert "2d6 (skill dice): [6, 2]" in story and "1d6 (skill dice): [3]\n" in story
    assert "0d6:" not in story and "] = [" not in story


def test_secret_dice_stay_secret(table):
    for step in ("cheat(hero_1)", "hero_1.cup = again(throw(2d6), [])"):
        table.campaign.do(step, dice=[6, 2, 4] if "cheat" in step else [6, 2])
        assert any(line.startswith("Keeps 6") for line in told(table, REFEREE))
        assert told(table, ANN) == []
    table.campaign.do("tempt(hero_1)", dice=[1, 3, 1, 2])
    assert told(table, REFEREE)[2:] == ["1 doom: [threat]", "That leaves 1 success, 1 threat."]
    assert told(table, ANN) == ["2 boost: [blank, success]", "1 setback: [blank]", "That leaves ?."]
    assert [rule["name"] for rule in table.serve(ANN, "rules", {"words": "threat"})["rules"]] == ["setback", "peril"]


def test_throws_and_changed_dice_are_saved_undone_and_printed(path, tmp_path):
    with Campaign.new(tmp_path / "game", path) as campaign:
        campaign.do("new hero()")
        campaign.do("hero_1.cup = throw(2d4!!)", dice=[4, 1, 2])
        campaign.do("train(hero_1)")
        campaign.do("let spare = stepped(hero_1.die, 1)")
    with Campaign.open(tmp_path / "game") as campaign:
        assert "6, 1" in campaign.printable() and "1d8!+1" in campaign.printable()
        assert campaign.do("again(hero_1.cup, [1])", dice=[4, 3]).result == [7, 6]
        assert campaign.do("[roll(hero_1.die), roll(spare)]", dice=[8, 2, 9]).result == [11, 10]
        campaign.do("train(hero_1)")
        assert campaign.do("hero_1.die == spare").result is True
        campaign.undo()
        assert campaign.do("hero_1.die").result == "1d8!+1"


def test_the_referee_corrects_them(table):
    def correct(field, value):
        table.serve(REFEREE, "correct", {"of": "hero_1", "field": field, "value": value})
        return table.serve(REFEREE, "stored", {"of": "hero_1", "field": field})["value"]

    assert correct("cup", "2, 6, 5 on d6") == "6 5 2 on d6"
    assert correct("cup", "1 -1 on dF") == "1 -1 on dF"
    assert correct("cup", "nothing on d8!") == "nothing on d8!"
    assert correct("die", "1d10!+2") == "1d10!+2"
    for wrong in ("7 on d6", "6 5 2", "6 on d", "1 on d0"):
        with pytest.raises(rulewright.Error, match="6 5 2 on d6"):
            correct("cup", wrong)


def test_a_pack_changes_a_die_and_it_is_described(path, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        f"format: 1\nid: loaded\nextends: {path}\ndice:\n  setback: {{patch: true, sides: [2 threat, failure]}}"
    )
    (described,) = rulewright.load(pack).describe("dice.setback")
    assert (described["sides"], described["cancels"]) == (
        ["2 threat", "failure"],
        {"failure": "success", "threat": "advantage"},
    )


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        ("max([new hero().die])", "by it.sides"),
        ("new hero().die > 6", '".sides"'),
        ("throw(d8 + d10)", "each kind of die apart"),
        ("throw([new hero().die])", "one at a time"),
        ("len([d6] as list of dice)", 'end of a "let"'),
    ],
)
def test_a_slip_with_a_mixed_pool_says_what_to_write(rules, call, hint):
    with pytest.raises(rulewright.Error, match=hint):
        rules.run(call)
