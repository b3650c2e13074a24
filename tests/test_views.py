"""What each viewer may see and do."""

import json
import threading
from pathlib import Path

import pytest

from rulewright import Campaign, Error
from rulewright.campaign.sight import Viewer
from rulewright.source.files import shipped
from rulewright.views import odds
from rulewright.views.table import Table

SECRETS = Path(__file__).parent / "samples" / "secrets.yaml"
REFEREE, ANN, BOB = Viewer(), Viewer("Ann", ("creature_1",)), Viewer("Bob", ("creature_2",))


@pytest.fixture
def table(tmp_path):
    with Campaign.new(tmp_path / "game", SECRETS) as campaign:
        campaign.do('new creature(name="Ann", fear="moths")')
        campaign.do('new creature(name="Bob", fear="geese")')
        campaign.do('new monster(name="Ogre", might=31337)')
        yield Table(campaign)


def ask(table, viewer, request, **values):
    return table.serve(viewer, request, values)


def refused(table, viewer, request, **values):
    with pytest.raises(Error) as caught:
        ask(table, viewer, request, **values)
    return caught.value.problems[0].message


def values(table, viewer, handle):
    return {field["id"]: field["value"] for field in ask(table, viewer, "state", sheet=handle)["sheet"]["fields"]}


def story(entry):
    return [line["text"] for line in entry["story"]]


def test_a_player_sees_neither_secrets_nor_what_is_worked_out_from_them(table):
    assert values(table, REFEREE, "creature_1")["edge"] == str(10 - 31337)
    common = {"at": "(0, 0)", "mood": "calm", "foes": "Ogre"}
    assert values(table, ANN, "monster_1") == {"name": "Ogre", **common}
    assert values(table, ANN, "creature_2") == {"name": "Bob", "might": "10", "twice": "20", **common}
    assert values(table, ANN, "creature_1")["fear"] == "moths"


def test_secret_sheets_and_holdings_leave_no_mark(table):
    before = ask(table, ANN, "state")
    table.campaign.do('new lurker(name="Shade")')
    table.campaign.do("grant marks.doom(weight=2) to creature_1")
    assert values(table, REFEREE, "creature_1")["at"] == "(2, 0)"
    assert ask(table, ANN, "state") | {"version": 0} == before | {"version": 0}
    assert "doom" not in json.dumps(ask(table, ANN, "rules", words=""))
    assert [rule["name"] for rule in ask(table, REFEREE, "rules", words="DOOM")["rules"]] == ["doom"]


def test_a_value_says_why_and_a_holding_what_is_left(table):
    table.campaign.do("grant marks.blessing to creature_1 for 90 seconds")
    table.campaign.do("wait 30 seconds")
    ask(table, ANN, "act", name="swing", of="creature_1", arguments={})
    sheet = ask(table, ANN, "state")["sheet"]
    at = next(field for field in sheet["fields"] if field["id"] == "at")
    assert (at["base"], at["why"], at["value"]) == ("(0, 0)", [("blessing: set to (1, 1)", "(1, 1)")], "(1, 1)")
    assert [holding["time"] for holding in sheet["holdings"]] == ["1 minute left"]
    assert sheet["offers"][0]["uses"] == "1 left"
    ask(table, ANN, "act", name="swing", of="creature_1", arguments={})
    assert ask(table, ANN, "state")["sheet"]["offers"][0]["unavailable"] == "there are no uses left"


def test_words_made_from_a_secret_are_masked(table):
    ask(table, ANN, "act", name="wrestle", of="creature_1", arguments={"foe": "monster_1"})
    question, other = (ask(table, viewer, "state")["question"] for viewer in (ANN, BOB))
    assert (question["text"], question["default"]) == ("Hold on against ??", None)
    assert story(other)[:2] == ["Ann uses wrestle", "The crowd shouts ?."]
    assert story(other)[3:] == ["Ann grabs Ogre, whose might is ?."]
    assert story(question) == [*story(other), "Ann trembles."]
    assert other.keys() == {"title", "story", "by", "yours"}
    assert "no longer yours" in refused(table, BOB, "answer", value=1, question=question["id"])
    ask(table, ANN, "answer", value=0, question=question["id"])
    assert "no longer yours" in refused(table, ANN, "answer", value=1, question=question["id"])
    question = ask(table, ANN, "state")["question"]
    assert question["refusal"] == "Ann needs more than ?."
    ask(table, ANN, "answer", value=None, question=question["id"])
    question = ask(table, ANN, "state")["question"]
    assert (question["by"], story(question)[-1]) == ("the referee", "Ann holds with ?, for 3 breaths.")
    table.campaign.answer("yes")
    last = ask(table, ANN, "state")["log"][-1]
    assert last["result"] is None
    assert "throw" not in [line["kind"] for line in last["story"]]


def test_dice_that_become_a_secret_are_not_shown(table):
    table.campaign.do("summon()")
    table.campaign.do("new monster(might=1d6)")
    table.campaign.do("new monster()")
    assert [story(entry) for entry in ask(table, ANN, "state")["log"]] == [["Something comes."]]


def test_a_player_throws_only_open_dice(table):
    ask(table, ANN, "act", name="swing", of="creature_1", arguments={}, physical=True)
    ask(table, ANN, "throw", faces=[4], question=ask(table, ANN, "state")["question"]["id"])
    last = ask(table, BOB, "state")["log"][-1]
    assert story(last) == ["Ann uses swing", "1d6: 4"]
    ask(table, ANN, "act", name="wrestle", of="creature_1", arguments={"foe": "monster_1"}, physical=True)
    table.campaign.answer(1, "yes")
    for die in ("d80000", "d70000"):
        assert table.campaign.question["die"] == die
        assert not ask(table, ANN, "state")["question"]["yours"]
        table.campaign.throw([1])


@pytest.mark.parametrize(
    ("request_", "given"),
    [
        ("do", {"step": "creature_1.might = 99"}),
        ("undo", {}),
        ("trace", {"number": 1}),
        ("correct", {"of": "creature_1", "field": "might", "value": 99}),
        ("seat", {"name": "Ann", "sheets": ["monster_1"]}),
        ("tick", {}),
        ("act", {"name": "swing", "of": "creature_2", "arguments": {}}),
        ("act", {"name": "scheme", "of": "creature_1", "arguments": {}}),
        ("act", {"name": "summon", "arguments": {}}),
        ("act", {"name": "cheer", "arguments": {"who": "creature_2"}}),
        ("act", {"name": "cheer", "arguments": {"who": "creature_1", "whom": "lurker_1"}}),
        ("act", {"name": "cheer", "arguments": {"who": ["creature_1"]}}),
        ("odds", {"name": "swing", "of": "monster_1", "arguments": {}}),
        ("form", {"name": "fate"}),
    ],
)
def test_a_player_does_only_what_is_offered_for_their_own_sheets(table, request_, given):
    table.campaign.do("new lurker()")
    revision = table.campaign.revision
    refused(table, ANN, request_, **given)
    assert table.campaign.revision == revision


def test_odds_are_exact_for_the_referee_and_never_rest_on_a_secret_for_a_player(table):
    swing = {"name": "swing", "of": "creature_1", "arguments": {}}
    assert ask(table, REFEREE, "odds", **swing)["bars"] == [{"label": str(n), "p": 1 / 6} for n in range(11, 17)]
    bars = ask(table, ANN, "odds", **swing)["bars"]
    assert [bar["label"] for bar in bars] == [str(n) for n in range(11, 17)]
    assert all(abs(bar["p"] - 1 / 6) < 0.04 for bar in bars)
    assert "only the referee knows" in refused(table, ANN, "odds", name="fumble", of="creature_1", arguments={})


def test_play_goes_on_while_odds_are_worked_out(table, monkeypatch):
    began, may_end, chances = threading.Event(), threading.Event(), odds.chances

    def slowly(*args):
        began.set()
        assert may_end.wait(30)
        return chances(*args)

    monkeypatch.setattr(odds, "chances", slowly)
    swing, found = {"name": "swing", "of": "creature_1", "arguments": {}}, []
    thread = threading.Thread(target=lambda: found.append(ask(table, REFEREE, "odds", **swing)))
    thread.start()
    assert began.wait(30)
    ask(table, REFEREE, "correct", of="creature_1", field="might", value=50)
    assert "other odds" in refused(table, REFEREE, "odds", **swing)
    may_end.set()
    thread.join()
    assert found[0]["bars"][0]["label"] == "11"


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        ("name", 'a" + "${1d6} \\ <b>', 'a" + "${1d6} \\ <b>'),
        ("name", "cost: $$ ${ \\n", "cost: $$ ${ \\n"),
        ("mood", "very angry", "very angry"),
        ("at", "2, 1", "(2, 1)"),
        ("might", -3, "-3"),
    ],
)
def test_a_correction_keeps_what_was_typed(table, field, value, shown):
    ask(table, REFEREE, "correct", of="creature_1", field=field, value=value)
    assert values(table, REFEREE, "creature_1")[field] == shown


@pytest.mark.parametrize("game", shipped())
def test_every_shipped_game_has_a_table(tmp_path, game):
    with Campaign.new(tmp_path / "game", game) as campaign:
        table = Table(campaign)
        for member in ask(table, REFEREE, "makeable")["roster"]:
            ask(table, REFEREE, "do", step=member["step"])
        assert all(each["name"].startswith("another") for each in ask(table, REFEREE, "makeable")["roster"])
        campaign.do("demo()", seed=1)
        state = ask(table, REFEREE, "state")
        assert 4 <= sum(bool(offer["group"]) for offer in state["procedures"]) <= 25
        for viewer in (REFEREE, Viewer("Ann", tuple(sheet["handle"] for sheet in state["sheets"]))):
            assert ask(table, viewer, "rules", words="")["rules"]
            offers = ask(table, viewer, "state")["procedures"]
            for sheet in state["sheets"]:
                offers += (ask(table, viewer, "state", sheet=sheet["handle"])["sheet"] or {}).get("offers", [])
            for offer in offers:
                ask(table, viewer, "form", name=offer["id"], of=offer["of"])


def test_a_seat_comes_back_with_a_redo_but_does_not_pass_to_another_sheet(table):
    campaign = table.campaign
    campaign.do('new creature(name="Cy")')
    ask(table, REFEREE, "seat", name="Cy", sheets=["creature_1", "creature_3"])
    token = ask(table, REFEREE, "state")["players"][0]["token"]
    campaign.undo()
    assert table.viewer(token).sheets == ("creature_1",)
    campaign.redo()
    assert table.viewer(token).sheets == ("creature_1", "creature_3")
    campaign.undo()
    campaign.do('new creature(name="Spy", fear="light")')
    assert values(table, REFEREE, "creature_3")["name"] == "Spy"
    assert table.viewer(token).sheets == ("creature_1",)


OFFERS = """
format: 1
id: offers
title: Offers
sheets:
  hero:
    fields: {name: text, luck: {type: int, default: 2, secret: true}}
procedures:
  bet:
    by: players
    params:
      who: {type: hero, from: (x for x in every(hero) if x.name != "Cy")}
      stake: {type: int, from: 2..4}
      call: {type: text, from: [odd, even]}
      bonus: {type: int, from: 1..stake}
      pot: {type: int, from: 1..100000}
      charm: {type: int, from: (x.luck for x in every(hero))}
    steps:
      - say: ${who.name} bets ${stake + bonus + pot + charm} on ${call}.
"""


def test_a_procedures_form_offers_what_its_parameters_come_from(tmp_path):
    (tmp_path / "offers.yaml").write_text(OFFERS)
    with Campaign.new(tmp_path / "game", tmp_path / "offers.yaml") as campaign:
        for name in ("Ann", "Bob", "Cy"):
            campaign.do(f'new hero(name="{name}")')
        forms = (ask(Table(campaign), who, "form", name="bet") for who in (REFEREE, Viewer("Ann", ("hero_1",))))
        referee, player = ([[c["label"] for c in p["type"].get("choices", ())] for p in f["params"]] for f in forms)
    assert referee == [["Ann", "Bob"], ["2", "3", "4"], ["odd", "even"], [], [], ["2", "2", "2"]]
    assert player == [["Ann"], ["2", "3", "4"], ["odd", "even"], [], [], []]


@pytest.mark.parametrize(
    ("game", "start", "turn"),
    [
        ("dinky-dungeons", "start_fight", "take_turn"),
        ("gamma-world", "start_fight", "melee_turn"),
        ("plus", "start_fight", "take_turn"),
        ("rings", "start_encounter", "next_turn"),
        ("ringwielder", "start_fight", "fight_turn"),
        ("srd5", "start_fight", "play_turn"),
    ],
)
def test_the_first_buttons_start_a_fight_and_take_a_turn(tmp_path, game, start, turn):
    with Campaign.new(tmp_path / "game", game) as campaign:
        offers = ask(Table(campaign), REFEREE, "state")["procedures"]
    assert {start, turn} <= {offer["id"] for offer in offers if offer["group"] == offers[0]["group"]}


def test_players_wait_while_the_rules_give_turns_and_the_fallen_are_marked(tmp_path):
    with Campaign.new(tmp_path / "game", "rings") as campaign:
        for step in ("lay_out(maps.quarry)", "let one = vega", "let other = crawler", "start_encounter([one, other])"):
            campaign.do(step)
        table, own, other = Table(campaign), campaign.names()["one"], campaign.names()["other"]
        ann, stay = Viewer("Ann", (own,)), {"name": "stay", "of": own, "arguments": {}}
        ask(table, ann, "act", **stay)
        ask(table, REFEREE, "act", name="next_turn", arguments={"battle": "encounter_1"})
        ask(table, ann, "answer", value="Stay", question=campaign.revision)
        campaign.resume(attended=False)
        assert ask(table, REFEREE, "state")["held"]
        assert "turns are being taken" in refused(table, ann, "act", **stay)
        assert all(offer["unavailable"] for offer in ask(table, ann, "state")["sheet"]["offers"])
        refused(table, ann, "hold", held=False)
        ask(table, REFEREE, "act", **stay)
        ask(table, REFEREE, "hold", held=False)
        ask(table, ann, "act", **stay)
        campaign.do("other.health = 0")
        assert [piece["handle"] for piece in ask(table, ann, "state")["map"]["pieces"] if piece["down"]] == [other]
