"""What the log says of throws, rows and results, and to whom."""

import pytest

from helpers.arena import Arena
from rulewright import Campaign
from rulewright.campaign.player_view import Viewer

REFEREE, ANN, BOB = Viewer(), Viewer("Ann", ("hero_1",)), Viewer("Bob", ("hero_2",))
GAME = """
sheets:
  hero:
    fields:
      name: text
      rival: {type: hero or none, default: none, secret: true}
    actions:
      leap: {steps: agility(self)}
catalogs:
  statuses:
    held_by: hero
    entries:
      prone:
        actions:
          stand_up: {steps: revoke self}
tables:
  part_struck:
    roll: 1d2
    columns: {part: text, worth: int}
    rows: {1: [rib, 1], 2: [shin, 2]}
procedures:
  test_of_skill: {steps: return 3d6cs>=4}
  agility:
    params: {who: hero}
    steps: return test_of_skill()
  race:
    steps:
      - for: runner
        in: every(hero)
        do: agility(runner)
  spite:
    params: {who: hero}
    steps:
      - let rival = who.rival
      - if: rival != none
        then: agility(rival)
  stalk:
    params: {prey: {type: hero, secret: true}}
    steps: return 1d6
  ambush: {secret: true, steps: return 1d6}
  travel: {steps: [ambush(), return 1d4]}
  smash:
    steps:
      - let struck = part_struck()
      - say: The ${struck.part} breaks.
      - return true
  peek:
    steps:
      - say: Somebody peeks.
      - return 1d2 > 0
"""


@pytest.fixture
def table(write, tmp_path):
    with Campaign.new(tmp_path / "game", write(GAME)) as campaign:
        campaign.do('[new hero(name="Ann"), new hero(name="Bob")]')
        yield Arena(campaign)


def captions(table, viewer):
    return [line.get("caption") for line in table.last(viewer)["story"] if line["kind"] == "throw"]


def test_a_throw_says_whose_it_is_and_what_it_is_for(table):
    table.campaign.do('new hero(name="Bob")')
    table.campaign.do("race()")
    wanted = [f"{name}: agility › test of skill" for name in ("Ann", "Bob", "Bob 2")]
    assert captions(table, ANN) == captions(table, REFEREE) == wanted
    table.campaign.do("hero_3.leap()")
    assert table.last(ANN)["story"][0]["text"] == "Bob 2 uses leap"


@pytest.mark.parametrize(
    ("step", "purpose"), [("spite(hero_1)", "agility › test of skill"), ("stalk(hero_2)", "stalk")]
)
def test_a_sheet_that_a_secret_chose_is_not_named(table, step, purpose):
    table.campaign.do("hero_1.rival = hero_2")
    table.campaign.do(step)
    assert captions(table, REFEREE) == [f"Bob: {purpose}"]
    assert captions(table, ANN) == captions(table, BOB) == [purpose]


def test_a_secret_rule_is_not_named(table):
    table.campaign.do("travel()")
    assert (captions(table, REFEREE), captions(table, ANN)) == (["ambush", "travel"], ["travel"])


def test_real_dice_are_asked_for_and_logged_without_notation(table):
    table.ask(REFEREE, "seat", name="Ann", sheets=["hero_1"])
    table.ask(ANN, "dice", physical=True)
    table.ask(ANN, "act", name="leap", of="hero_1", arguments={})
    asked = table.ask(ANN, "state")["question"]
    assert asked["text"] == "3d6 (counting each 4 or more) for agility › test of skill?"
    table.ask(ANN, "throw", question=asked["id"], faces=[4, 1, 6])
    assert table.last(BOB)["story"][-1]["text"] == "3d6, counting each 4 or more: [4, 1 not counted, 6] = 2"


@pytest.mark.parametrize(
    ("throw", "words"),
    [
        ("2d20kh1", "2d20, keeping the highest"),
        ("4d6dl2", "4d6, dropping the lowest 2"),
        ("1d6rr<4", "1d6, rerolling any under 4"),
        ("2d6ro1kl1", "2d6, rerolling any 1 once, keeping the lowest"),
        ("1d6!", "1d6, with another die for each top face"),
    ],
)
def test_notation_in_plain_words(table, throw, words):
    table.campaign.do(throw)
    assert table.last()["story"][0]["text"].startswith(f"{words}: ")


def test_an_action_keeps_its_heading_when_its_holding_has_gone(table):
    table.campaign.do("grant statuses.prone to hero_1")
    of = table.ask(ANN, "state")["sheet"]["offers"][-1]["of"]
    table.ask(ANN, "act", name="stand_up", of=of, arguments={})
    assert [table.last(viewer)["title"] for viewer in (ANN, BOB, REFEREE)] == ["Ann: prone: stand up"] * 3


def test_what_a_rule_has_put_in_words_is_not_dumped_too(table):
    table.campaign.do("smash()", dice=[1])
    last = table.last()
    assert ([line["text"] for line in last["story"]], last["result"]) == (["1d2: 1", "The rib breaks."], None)
    whole = [line["text"] for line in table.ask(REFEREE, "trace", number=last["number"])["lines"]]
    assert whole[-1] == "Result: yes" and any("worth 1" in line for line in whole)
    table.campaign.do("peek()")
    assert table.last()["result"] == "yes"
