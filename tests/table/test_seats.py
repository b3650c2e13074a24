"""What each viewer may see and do."""

import json
import threading

import pytest

from helpers.tables import DUELS, SECRETS
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.frontend.source.files import shipped
from rulewright.table import odds
from rulewright.table.seats import SharedTable

REFEREE, ANN, BOB = Viewer(), Viewer("Ann", ("creature_1",)), Viewer("Bob", ("creature_2",))


@pytest.fixture
def table(tmp_path):
    with Campaign.new(tmp_path / "game", SECRETS) as campaign:
        campaign.do('new creature(name="Ann", fear="moths")')
        campaign.do('new creature(name="Bob", fear="geese")')
        campaign.do('new monster(name="Ogre", might=31337)')
        yield SharedTable(campaign)


def ask(table, viewer, request, **values):
    return table.serve(viewer, request, values)


def refused(table, viewer, request, **values):
    with pytest.raises(Error) as caught:
        ask(table, viewer, request, **values)
    return caught.value.problems[0].message


def parts(sheet, key):
    return [part for section in sheet["sections"] for part in section[key]]


def values(table, viewer, handle):
    sheet = ask(table, viewer, "state", sheet=handle)["sheet"]
    return {field["id"]: field["value"] for field in parts(sheet, "fields")}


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
    at = next(field for field in parts(sheet, "fields") if field["id"] == "at")
    assert (at["base"], at["why"], at["value"]) == ("(0, 0)", [("blessing: set to (1, 1)", "(1, 1)")], "(1, 1)")
    assert [holding["time"] for holding in parts(sheet, "holdings")] == ["1 minute left"]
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
    assert other.keys() == {"title", "story", "by", "for", "yours"} and other["for"] == "creature_1"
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
    ask(table, REFEREE, "seat", name="Ann", sheets=["creature_1"])
    for viewer in (ANN, REFEREE):
        ask(table, viewer, "dice", physical=True)
    ask(table, ANN, "act", name="swing", of="creature_1", arguments={})
    ask(table, ANN, "throw", faces=[4], question=ask(table, ANN, "state")["question"]["id"])
    last = ask(table, BOB, "state")["log"][-1]
    assert story(last) == ["Ann uses swing", "1d6: 4"]
    ask(table, ANN, "act", name="wrestle", of="creature_1", arguments={"foe": "monster_1"})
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
        table = SharedTable(campaign)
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
        forms = (ask(SharedTable(campaign), who, "form", name="bet") for who in (REFEREE, Viewer("Ann", ("hero_1",))))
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
        offers = ask(SharedTable(campaign), REFEREE, "state")["procedures"]
    assert {start, turn} <= {offer["id"] for offer in offers if offer["group"] == offers[0]["group"]}


def test_the_fallen_are_marked_on_the_map(tmp_path):
    with Campaign.new(tmp_path / "game", "rings") as campaign:
        for step in ("lay_out(maps.quarry)", "let one = vega", "let other = crawler"):
            campaign.do(step)
        campaign.do("start_encounter([one, other], maps.quarry)", seed=1)
        campaign.do("other.health = 0")
        state = ask(SharedTable(campaign), Viewer("Ann", ()), "state")
        assert [each["handle"] for each in state["sheets"] if each["down"]] == [campaign.names()["other"]]
        assert campaign.names()["other"] in [piece["handle"] for piece in state["map"]["pieces"]]


WAIT = "a fight is on, so you can do only what your turn offers"


def offers_of(table, viewer):
    return ask(table, viewer, "state", sheet=viewer.sheets[0])["sheet"]["offers"]


def waits(table, viewer):
    """Whether every action of the player's sheet is held. The page and the server must agree."""
    offers = offers_of(table, viewer)
    held = [offer for offer in offers if offer["unavailable"] == WAIT]
    is_held = bool(held) and all(offer["unavailable"] for offer in offers)
    assert any(not fight["over"] and fight["asks"] for fight in ask(table, viewer, "state")["fights"]) == is_held
    if is_held:
        assert WAIT in refused(table, viewer, "act", name=held[0]["id"], of=held[0]["of"], arguments={})
    return is_held


PLAIN_START = "start_fight([hero], [foe])"
FIGHTS = [
    ("dinky-dungeons", "warrior", "brigand", PLAIN_START, "take_turn"),
    ("gamma-world", "artur", "villager", PLAIN_START, "melee_turn"),
    ("plus", "create_zip()", "create_zip()", PLAIN_START, "take_turn"),
    ("rings", "vega", "crawler", "start_encounter([hero, foe], maps.quarry)", "next_turn"),
    ("ringwielder", "new character(ST=15)", "new monster(score=5)", PLAIN_START, "fight_turn"),
]


@pytest.mark.parametrize(("game", "hero", "foe", "start", "turn"), FIGHTS)
def test_players_wait_from_the_start_of_a_fight_until_it_ends(tmp_path, game, hero, foe, start, turn):
    with Campaign.new(tmp_path / "game", game) as campaign:
        campaign.do(f"let hero = {hero}", seed=1)
        campaign.do(f"let foe = {foe}", seed=2)
        table, ann = SharedTable(campaign), Viewer("Ann", (campaign.names()["hero"],))
        assert not waits(table, ann)
        campaign.do(f"let scene = {start}", seed=3)
        assert waits(table, ann)
        ask(table, REFEREE, "undo")
        assert not waits(table, ann)
        ask(table, REFEREE, "redo")
        with Campaign.open(tmp_path / "game") as reopened:
            assert waits(SharedTable(reopened), ann)
        ask(table, REFEREE, "do", step="remove scene")
        assert not waits(table, ann)
        ask(table, REFEREE, "undo")
        for seed in range(200):
            if campaign.do("scene.over").result:
                break
            assert not ask(table, ann, "state")["fights"][0]["over"]
            campaign.do(f"{turn}(scene)", seed=seed)
        assert not waits(table, ann)


def press_remove(table, name):
    sheet = ask(table, REFEREE, "state", sheet=table.campaign.names()[name])["sheet"]
    ask(table, REFEREE, "do", step=sheet["removal"])


@pytest.mark.parametrize(("game", "hero", "foe", "start", "turn"), FIGHTS)
def test_play_goes_on_after_removing_a_fighter_or_the_fight(tmp_path, game, hero, foe, start, turn):
    with Campaign.new(tmp_path / "game", game) as campaign:
        table = SharedTable(campaign)
        campaign.do(f"let hero = {hero}", seed=1)
        campaign.do(f"let foe = {foe}", seed=2)
        campaign.do(f"let spare = {'lookout' if game == 'rings' else 'copy(foe)'}", seed=3)  # a copy has no room
        campaign.do(f"let first = {start}", seed=4)
        press_remove(table, "first")
        campaign.do(f"let second = {start.replace('foe', 'spare, foe')}", seed=5)
        press_remove(table, "spare")
        assert not campaign.do("second.over").result
        for seed in range(200):
            if not campaign.do("second.over").result:
                campaign.do(f"{turn}(second)", seed=seed)
        assert campaign.do("second.over").result


def test_where_the_rules_keep_the_turn_a_player_acts_on_their_own_and_no_other(tmp_path):
    with Campaign.new(tmp_path / "game", "srd5") as campaign:
        campaign.do("let hero = roster.brannoc")
        campaign.do("let foe = roster.ogre")
        campaign.do("start_fight([hero], [foe])", dice=[1, 20])
        table, ann = SharedTable(campaign), Viewer("Ann", (campaign.names()["hero"],))
        assert [offer["name"] for offer in offers_of(table, ann) if not offer["unavailable"]] == []
        assert "not yours" in refused(table, ann, "turn", fight="world")
        ask(table, REFEREE, "turn", fight="world")
        assert not waits(table, ann)
        ask(table, ann, "act", name="done", of=ann.sheets[0], arguments={})
        assert campaign.do("world.acting == foe").result


HERO = Viewer("Ann", ("hero_1",))


@pytest.fixture
def duels(tmp_path):
    (tmp_path / "duels.yaml").write_text(DUELS)
    with Campaign.new(tmp_path / "game", tmp_path / "duels.yaml") as campaign:
        campaign.do('new hero(name="Mira")')
        yield SharedTable(campaign)


def test_without_keys_a_fight_is_a_sheet_that_a_procedure_gives_turns_in(duels):
    ask(duels, REFEREE, "do", step="new quest()")
    assert not waits(duels, HERO)
    ask(duels, REFEREE, "do", step="new duel(who=hero_1)")
    assert waits(duels, HERO)
    ask(duels, REFEREE, "act", name="wave", of="hero_1", arguments={})
    ask(duels, REFEREE, "do", step="duel_1.over = true")
    assert not waits(duels, HERO)
    ask(duels, HERO, "act", name="wave", of="hero_1", arguments={})
    ask(duels, REFEREE, "do", step="new duel(who=hero_1)")
    assert waits(duels, HERO)
    ask(duels, REFEREE, "turn", fight="duel_2")
    ask(duels, HERO, "answer", value="wave", question=ask(duels, HERO, "state")["question"]["id"])
    assert values(duels, HERO, "hero_1")["gold"] == "13"


NONE_AMONG_CHOICES = """
procedures:
  tip:
    steps:
      - {ask: more, from: "[none, 3]"}
      - say: The tip is ${more}.
"""


def test_none_is_offered_once(write, tmp_path):
    """The page adds a "none" of its own to whatever is `optional`."""
    with Campaign.new(tmp_path / "game", write(NONE_AMONG_CHOICES)) as campaign:
        table = SharedTable(campaign)
        ask(table, REFEREE, "act", name="tip", arguments={})
        asked = ask(table, REFEREE, "state")["question"]["type"]
        assert (asked["optional"], [choice["label"] for choice in asked["choices"]]) == (False, ["none", "3"])
        ask(table, REFEREE, "answer", value="none", question=campaign.revision)
        assert "The tip is none." in ask(table, REFEREE, "state")["news"]["text"]


def test_a_form_starts_on_the_latest_fight_that_is_on(duels):
    for is_over in ("true", "false", "false", "true"):
        duels.campaign.do(f"new duel(who=hero_1, over={is_over})")
    choices = ask(duels, REFEREE, "form", name="turn")["params"][0]["type"]["choices"]
    assert [choice["value"] for choice in choices] == ["duel_3", "duel_2", "duel_4", "duel_1"]


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("plain", ["glow"]),
        ("lamp", ["price", "lasts", "glow"]),
        ("lantern", ["price", "lasts", "glow"]),
        ("lucky", ["glow", "odds"]),
    ],
)
def test_an_entry_shows_what_it_gives_and_the_defaults_that_it_reads(duels, entry, shown):
    duels.campaign.do(f"grant charms.{entry} to hero_1")
    assert [field["id"] for field in parts(ask(duels, HERO, "state")["sheet"], "holdings")[0]["fields"]] == shown
    rows = ask(duels, HERO, "rules", words=entry)["rules"][0]["rows"]
    assert [row[0] for row in rows if not row[0].startswith("Action")] == shown
    assert duels.campaign.ruleset.describe(entry)[0]["figures"] == shown


def test_sleep_does_not_seem_to_last_five_minutes(tmp_path):
    with Campaign.new(tmp_path / "game", "ringwielder") as campaign:
        campaign.do("grant powers.sleep to new character()", seed=1)
        table = SharedTable(campaign)
        card = next(
            each for each in parts(ask(table, REFEREE, "state")["sheet"], "holdings") if each["name"] == "Sleep"
        )
        assert "5 minutes" not in json.dumps(card)
        assert {"price", "raises", "rival"}.isdisjoint(field["id"] for field in card["fields"])
        assert "Sleep" not in [rule["name"] for rule in ask(table, REFEREE, "rules", words="sleep rival")["rules"]]


@pytest.mark.parametrize("name", ["Ann Lee", "ann lee", " Ann  Lee ", "AnnLee", "Ann\u00a0Lee", "referee"])
def test_a_name_in_use_is_refused(table, name):
    ask(table, REFEREE, "seat", name="Ann Lee", sheets=["creature_1"])
    before = ask(table, REFEREE, "state")["players"]
    assert "at this table already" in refused(table, REFEREE, "seat", name=name, sheets=[])
    assert ask(table, REFEREE, "state")["players"] == before
    ask(table, REFEREE, "reseat", name="Ann Lee", sheets=["creature_2"])
    assert table.viewer(before[0]["token"]).sheets == ("creature_2",)
    assert "no such player" in refused(table, REFEREE, "reseat", name="Cy", sheets=[])


def test_undo_under_the_watch_takes_back_the_last_real_action_and_says_so(duels):
    campaign, now = duels.campaign, [0]
    campaign.timer = lambda: now[0]
    ask(duels, REFEREE, "watch", running=True, unit="second", seconds=1)
    now[0] = 2
    ask(duels, HERO, "act", name="wave", of="hero_1", arguments={})
    now[0] = 7
    duels.tick()
    said = "Undid “Mira: wave”, and 5 seconds on the watch. The watch is paused."
    assert ask(duels, REFEREE, "undo") == {"made": said}
    assert (values(duels, HERO, "hero_1")["gold"], campaign.now, campaign.watch["running"]) == (
        "10",
        "2 seconds",
        False,
    )
    assert ask(duels, REFEREE, "redo") == {"made": "Redid “Mira: wave”."}
    assert ask(duels, REFEREE, "redo") == {"made": "Redid “wait 5 seconds”."}
    assert ask(duels, REFEREE, "undo") == {"made": "Undid “wait 5 seconds”."}
    assert values(duels, HERO, "hero_1")["gold"] == "11"


def test_undo_with_only_the_watch_to_take_back(duels):
    campaign, now = duels.campaign, [0]
    campaign.timer = lambda: now[0]
    campaign.undo()
    ask(duels, REFEREE, "watch", running=True, unit="second", seconds=1)
    assert "nothing to undo" in refused(duels, REFEREE, "undo")
    assert campaign.watch["running"]
    now[0] = 3
    duels.tick()
    assert ask(duels, REFEREE, "undo") == {"made": "Undid 3 seconds on the watch. The watch is paused."}


@pytest.mark.parametrize(("given", "kept"), [(-5, 0), (100, 99)])
def test_a_correction_past_the_limits_says_what_it_became(duels, given, kept):
    for _ in range(2):  # the second changes nothing, and must say so too
        said = ask(duels, REFEREE, "correct", of="hero_1", field="gold", value=given)["made"]
        assert said == f"Mira: gold is now {kept}, since {given} is past its limits."
    assert story(ask(duels, REFEREE, "state")["log"][1]) == [f"Mira: gold from 10 to {kept}"]
    assert ask(duels, REFEREE, "correct", of="hero_1", field="gold", value=4)["made"] == "Mira: gold is now 4."


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ("cancel", "The referee cancelled “Mira: beg”. None of it has happened."),
        ("undo", "The referee cancelled “Mira: beg”. None of it has happened."),
        ("answer", "Nobody spares Mira a coin."),
    ],
)
def test_a_player_is_told_of_a_step_that_ends_with_no_entry_in_the_log(duels, request_, said):
    ask(duels, HERO, "act", name="beg", of="hero_1", arguments={})
    ask(duels, REFEREE, request_, value=False, question=duels.campaign.revision)
    state = ask(duels, HERO, "state")
    assert state["question"] is None
    assert said in state["news"]["text"]


def test_the_news_of_a_cancelled_step_keeps_its_secrets(table):
    ask(table, REFEREE, "dice", physical=True)
    ask(table, REFEREE, "do", step="monster_1.might = 1d777")
    ask(table, REFEREE, "cancel")
    assert ask(table, ANN, "state")["news"]["text"] == "The referee cancelled the step. None of it has happened."


def test_the_actions_of_whoever_is_up_lead_into_their_turn(tmp_path):
    with Campaign.new(tmp_path / "game", "rings") as campaign:
        campaign.do("start_encounter([vega, crawler], maps.quarry)")
        table = SharedTable(campaign)
        (fight,) = ask(table, REFEREE, "state")["fights"]
        first, second = (Viewer("Ann", (handle,)) for handle in fight["order"])
        move = next(offer for offer in offers_of(table, first) if offer["id"] == "take_move")
        assert move["in_turn"] and move["unavailable"] == WAIT
        assert not any(offer["in_turn"] for offer in offers_of(table, second))
