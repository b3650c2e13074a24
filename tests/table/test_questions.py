"""Menus, real dice, backing out and taking a throw back, as the table's requests do them."""

import json

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright import Campaign, Error, load
from rulewright.campaign.player_view import Viewer
from rulewright.cli.repl import words
from rulewright.table.seats import SharedTable

REFEREE, ANN, BOB = Viewer(), Viewer("Ann", ("creature_1",)), Viewer("Bob", ("creature_2",))


class Table(SharedTable):
    def __call__(self, viewer, request, **values):
        return self.serve(viewer, request, values)

    def panel(self, viewer=REFEREE):
        return self(viewer, "state")["question"]

    def reply(self, viewer, request, **values):
        self(viewer, request, question=self.panel()["id"], **values)

    def answer(self, viewer, value, **values):
        self.reply(viewer, "answer", value=value, **values)

    def throw(self, viewer, *faces):
        self.reply(viewer, "throw", faces=list(faces) or None)

    def tick(self, *viewers):
        for viewer in viewers:
            self(viewer, "dice", physical=True)

    def turn(self, viewer=ANN):
        self(viewer, "act", name="take_turn", arguments={"who": "creature_1"})

    def strike(self, viewer=ANN):
        self(viewer, "act", name="strike", of="creature_1", arguments={"target": "creature_2"})

    def mights(self):
        return [self.campaign.do(f"creature_{number}.might").result for number in (1, 2)]

    def seat(self):
        seats = [{"name": each.name, "token": each.name, "sheets": list(each.sheets)} for each in (ANN, BOB)]
        self.campaign.set_setting("players", seats)


@pytest.fixture
def table(tmp_path):
    with Campaign.new(tmp_path / "game", TESTS / "samples" / "skirmish.yaml") as campaign:
        for step in ('new creature(name="Ann")', 'new lurker(name="Shade")', 'new creature(name="Bob")'):
            campaign.do(step)
        made = Table(campaign)
        made.seat()
        yield made


def listed(choices, *keys):
    return [tuple(choice.get(key) for key in keys) for choice in choices]


# Menus


def test_several_are_offered_with_their_details_and_no_gap_for_a_secret_one(table):
    table.turn()
    table.answer(ANN, "sweep")
    control = table.panel(ANN)["type"]
    assert (control["kind"], control["several"], control["ordered"]) == ("list", [1, 2], False)
    assert listed(control["item"]["choices"], "value", "label") == [("#1", "Ann"), ("#2", "Bob")]
    assert table.panel()["type"]["several"] == [1, 3]
    assert listed(table.panel()["type"]["item"]["choices"], "detail") == [("might 20",)] * 3
    for value in (["#3"], ["Shade"], ["lurker_1"], "Shade", ["#1, #3"], [{}]):
        with pytest.raises(Error, match=r"not one of the choices|proper value"):
            table.answer(ANN, value)
    table.answer(ANN, ["#2"])
    assert table.mights() == [20, 19]


def test_a_secret_count_or_detail_does_not_reach_a_player(table):
    table.campaign.do("remove lurker_1")
    table.turn()
    table.answer(ANN, "rob")
    assert table.panel()["type"]["several"] == [1, 1]
    assert table.panel()["type"]["item"]["choices"][0]["detail"] == "31337 gold"
    assert (table.panel(ANN)["type"]["several"], table.panel(ANN)["default"]) == ([0, 2], None)
    assert "31337" not in json.dumps([table(ANN, "state"), table(ANN, "form", name="rob", of="creature_1")])
    table.reply(REFEREE, "cancel")
    table.turn()
    table.answer(ANN, "sweep")
    assert listed(table.panel(ANN)["type"]["item"]["choices"], "detail") == [("might 20",)] * 2


def test_an_action_among_the_choices_says_what_it_is(table):
    table.turn()
    strike = table.panel(ANN)["type"]["choices"][0]
    assert (strike["detail"], strike["action"]) == ("9 left. Hits a foe.", {"of": "creature_1", "id": "strike"})


def test_any_list_of_sheets_is_a_menu_and_none_is_offered_once(table):
    table(ANN, "act", name="befriend", arguments={"who": "creature_1"})
    control = table.panel(ANN)["type"]
    assert (control["ordered"], "several" in control) == (True, False)
    assert listed(control["item"]["choices"], "label") == [("Ann",), ("Bob",)]
    table.answer(ANN, ["#2", "#1"])
    assert table.panel()["story"][-1]["text"] == "friends? Bob, Ann"
    assert table.panel(ANN)["type"]["optional"]
    table.answer(ANN, "none")
    control = table.panel(ANN)["type"]
    assert (control["optional"], listed(control["choices"], "label")) == (False, [("none",), ("rope",)])
    table.answer(ANN, "#2")
    assert table.campaign.log(1)[0]["trace"][-2]["answer"] == "rope"


def test_forms_offer_several(table):
    _, wares, haggled, _ = (each["type"] for each in table(ANN, "form", name="shop")["params"])
    assert (wares["several"], wares["ordered"]) == ([1, 2], False)
    assert listed(wares["item"]["choices"], "detail") == [("1 gold",), ("5 gold",), ("2 gold",)]
    assert listed(haggled["choices"], "detail") == [(None,)] * 3
    assert table(REFEREE, "form", name="shop")["params"][2]["type"]["choices"][0]["detail"] == "4242 gold"
    arguments = {"who": "creature_1", "wares": ["gear.lamp", "gear.pole"], "using": "Sleight of Hand"}
    table(ANN, "act", name="shop", arguments=arguments)
    assert table.mights() == [13, 20]
    targets = table(ANN, "form", name="sweep", of="creature_1")["params"][0]["type"]
    assert targets["several"] == [1, 2]
    assert listed(targets["item"]["choices"], "value", "detail") == [
        ("creature_1", "might 13"),
        ("creature_2", "might 20"),
    ]


@pytest.mark.parametrize("typed", ["Sleight of Hand", "SLEIGHT_OF_HAND", '"sleight of hand"'])
def test_a_member_is_typed_in_any_case_as_an_argument_or_an_option(typed):
    rules = load(TESTS / "samples" / "skirmish.yaml", options={"knack": typed})
    assert rules.run(f"train one={typed} more=Stealth, Sleight of hand").result == [
        *("sleight_of_hand", "sleight_of_hand", "stealth", "sleight_of_hand")
    ]


def test_the_terminal_poses_several(table, capsys):
    table.turn()
    table.campaign.answer("sweep")
    words.pose(table.campaign.question)
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  1. Ann (might 20)",
        "  2. Shade (might 20)",
        "  3. Bob (might 20)",
        "  (choose 1 to 3, with commas between)",
    ]


def test_the_terminal_says_whose_throw_it_is(table, capsys):
    words.pose(table.campaign.do("dodges(creature_2)", attended=True, physical=True).question)
    assert capsys.readouterr().out == "d12 for dodges?  (for Bob)\n"


def test_a_drag_answers_two_questions(table):
    table.turn()
    with pytest.raises(Error, match="not one of the choices"):
        table.answer(ANN, "#2", then=[0, 0])
    assert table.panel(ANN)["aim"] == {"of": "creature_1", "name": "walk"}
    table.reply(ANN, "back")
    table.answer(ANN, "#2", then="2, 0")
    assert table.campaign.do("creature_1.at == cell(2, 0)").result is True


def test_a_question_keeps_its_id_while_other_things_change(table):
    table.turn()
    first = table.panel(ANN)["id"]
    table.tick(BOB)
    assert table.panel(ANN)["id"] == first
    table.answer(ANN, "walk")
    with pytest.raises(Error, match="no longer yours"):
        table(ANN, "answer", question=first, value="#1")


# Real dice


def asked(table):
    panel = table.panel()
    return panel.get("die"), panel["whose"], panel["by"]


def test_each_throw_is_asked_of_its_own_player_whoever_began(table):
    table.tick(ANN, BOB)
    assert [table(viewer, "state")["physical"] for viewer in (ANN, REFEREE)] == [True, False]
    table.strike(REFEREE)
    assert asked(table) == ("d20", "Ann", "Ann")
    with pytest.raises(Error, match="no longer yours"):
        table.throw(BOB, 1)
    table.throw(ANN, 1)
    assert asked(table) == ("d12", "Bob", "Bob")
    table.throw(REFEREE)
    table.throw(ANN, 3)
    assert table.mights() == [20, 20]
    table(ANN, "dice", physical=False)
    table.answer(ANN, True)
    assert table.panel() is None
    assert table.mights()[1] == 17


def test_other_throws_are_the_referees_or_are_thrown(table):
    table.tick(BOB)
    table.strike()
    assert asked(table) == ("d12", "Bob", "Bob")
    table.reply(REFEREE, "cancel")
    table.tick(REFEREE)
    table.strike()
    assert asked(table) == ("d20", "Ann", "referee")
    assert not table.panel(ANN)["yours"]


def test_a_secret_throw_is_not_asked_of_a_player(table):
    table.tick(ANN)
    table(ANN, "act", name="hoard", of="creature_1", arguments={})
    assert table.panel() is None
    table.tick(REFEREE)
    table(ANN, "act", name="hoard", of="creature_1", arguments={})
    assert asked(table) == ("d777", "Ann", "referee")
    assert "777" not in json.dumps(table.panel(ANN))


def test_dice_that_nobody_owns_are_thrown_at_the_table_only(table):
    table.tick(ANN, REFEREE)
    table(ANN, "act", name="gamble", of="creature_1", arguments={})
    assert table.panel()["kind"] == "ask"
    table.campaign.cancel()
    assert table.campaign.do("creature_1.gamble()", attended=True, physical=True).question["die"] == "d3"


# Backing out


def ways(table, viewer=ANN):
    return table.panel(viewer).get("backable", False), table.panel(viewer).get("cancellable", False)


def test_a_player_backs_out_until_dice_are_thrown(table):
    table.turn()
    assert ways(table) == (False, True)
    table.answer(ANN, "strike")
    assert (ways(table), ways(table, BOB)) == ((True, True), (False, False))
    with pytest.raises(Error):
        table.reply(BOB, "back")
    table.reply(ANN, "back")
    table.answer(ANN, "gamble")
    assert (ways(table), ways(table, REFEREE)) == ((False, False), (True, True))
    for request in ("back", "cancel"):
        with pytest.raises(Error, match="too late"):
            table.reply(ANN, request)
    table.reply(REFEREE, "back")
    table.answer(ANN, "walk")
    assert not ways(table)[1], "cancelling would give a new throw"


def test_a_player_cancels_only_their_own_step(table):
    table.turn(REFEREE)
    assert ways(table) == (False, False)
    table.answer(REFEREE, "walk")
    assert ways(table) == (False, False)
    table(REFEREE, "cancel")
    table.turn()
    table.reply(ANN, "cancel")
    assert table(BOB, "state")["news"]["text"].startswith("Ann cancelled")


def test_there_is_no_backing_out_of_a_look_at_a_secret(table):
    table.turn()
    table.answer(ANN, "pry")
    assert ways(table) == (False, False)


# Taking a throw back


def struck(table):
    """Ann hits with 15 for 7 and 3. Bob's dodge, which always fails, is thrown for him."""
    table.tick(ANN)
    table.strike()
    for face in (15, 7, 3):
        table.throw(ANN, face)


def test_one_throw_of_an_open_step_is_taken_back_alone(table):
    struck(table)
    throws = table.panel(ANN)["throws"]
    assert throws[1] == {"index": 1, "text": "Ann: 1d8 for strike: 7"}
    assert "throws" not in table.panel(BOB)
    with pytest.raises(Error, match="no longer be taken back"):
        table(BOB, "retake", index=1)
    table(ANN, "retake", index=1)
    assert (asked(table), ways(table)) == (("d8", "Ann", "Ann"), (False, False))
    table.throw(ANN, 2)
    table.answer(ANN, True)
    table.throw(ANN, 6)
    assert table.mights() == [26, 15]


@pytest.fixture
def finished(table):
    struck(table)
    table.answer(ANN, True)
    table.throw(ANN, 6)
    return table.campaign.log(1)[0]


def test_the_newest_action_is_reopened(table, finished):
    assert [each["index"] for each in table(ANN, "state")["log"][-1]["throws"]] == [0, 1, 2, 4]
    table(ANN, "dice", physical=False)
    for face in range(10, 20):
        table(ANN, "retake", index=0)
        table.throw(ANN, face)
        entry = table.campaign.log(1)[0]
        assert (entry["number"], entry["dice"]) == (finished["number"], [face, *finished["dice"][1:]])
    assert table.mights() == [26, 10]


def test_it_asks_afresh_from_the_first_that_does_not_fit(table, finished):
    table(REFEREE, "retake", index=0)
    table.throw(REFEREE, 2)
    assert asked(table) == ("d4", "Ann", "Ann")
    table.throw(ANN, 1)
    table.answer(ANN, False)
    table.throw(ANN, 2)
    assert table.campaign.log(1)[0]["dice"] == [2, finished["dice"][2], 1, 2]


def test_the_programs_dice_keep_their_faces_around_a_new_one(table):
    table.tick(REFEREE)
    table.strike()
    table(REFEREE, "dice", physical=False)
    table.throw(REFEREE, 2)
    table.answer(ANN, True)
    rest = table.campaign.log(1)[0]["dice"][1:]
    table(REFEREE, "retake", index=0)
    table.throw(REFEREE, 20)
    while table.panel():
        table.throw(REFEREE) if table.panel()["kind"] == "throw" else table.answer(ANN, True)
    assert table.campaign.log(1)[0]["dice"][2:] == rest


@pytest.mark.parametrize(("viewer", "request_"), [(ANN, "cancel"), (REFEREE, "cancel"), (REFEREE, "undo")])
def test_cancelling_a_retake_puts_the_action_back(table, finished, viewer, request_):
    table(ANN, "retake", index=1)
    assert table.mights() == [20, 20]
    table.reply(viewer, request_)
    assert (table.mights(), table.campaign.log(1)) == ([26, 10], [finished])
    assert table(BOB, "state")["news"]["text"].endswith("as it was.")


def test_only_the_newest_action_can_be_reopened(table, finished):
    table.campaign.do("creature_1.might = 1")
    with pytest.raises(Error, match="no longer be taken back"):
        table(REFEREE, "retake", index=0)
    table.campaign.undo()
    assert table(REFEREE, "state")["log"][-1]["throws"]
    table.campaign.undo()
    table.campaign.do("creature_1.might = 2")
    assert "throws" not in table(REFEREE, "state")["log"][-1]


@pytest.mark.parametrize(
    ("game", "sheet", "step", "whose"),
    [
        ("dinky-dungeons", "roster.warrior", "attack_roll(one, other, false)", "one"),
        ("dinky-dungeons", "roster.warrior", "save(other)", "other"),
        ("gamma-world", "roster.artur", "roll_to_hit(one, 10)", "one"),
        ("ringwielder", "new character()", "immediate_win(fight, one, other)", "other"),
        ("srd5", "roster.goblin_warrior", "roll_to_hit(one, other, 0, true)", "one"),
        ("srd5", "roster.goblin_warrior", "saving_throw(other, dexterity, 10)", "other"),
    ],
)
def test_attackers_and_savers_throw_for_themselves_in_the_shipped_games(tmp_path, game, sheet, step, whose):
    with Campaign.new(tmp_path / "game", game) as campaign:
        for name in ("one", "other"):
            campaign.do(f"let {name} = copy({sheet})")
            campaign.do(f'{name}.name = "{name}"')
        if "fight" in step:
            campaign.do("let fight = start_fight([one], [other])")
        question = campaign.do(step, attended=True, physical=True).question
        while question["kind"] == "ask":
            question = campaign.answer(None).question
        assert question["name"] == whose


def test_a_step_saved_by_the_first_release_goes_on_at_the_table(table, tmp_path):
    table.campaign.act("strike", {"target": "creature_2"}, of="creature_1", actor="creature_1", physical=True)
    saved = table.campaign.export()
    first = ("order", "actor", "seed", "dice", "then", "answers", "attended", "stops", "thrown")
    saved["open"]["attempt"] = {key: saved["open"]["attempt"][key] for key in first} | {"attended": True}
    for key in ("fresh", "whose", "name"):
        del saved["open"]["question"][key]
    with Campaign.restore(tmp_path / "old", saved) as campaign:
        old = Table(campaign)
        for face in (15, 7, 1, 3):
            old.throw(ANN, face)
        old.answer(ANN, True)
        old.throw(ANN, 6)
        assert old.mights() == [26, 10]


def test_a_throw_says_which_rules_it_is_made_in_and_others_are_told_who_is_waited_for(tmp_path):
    rules = """
format: 1
id: purposes
sheets:
  hero:
    actions:
      leap: {steps: agility_test(self)}
procedures:
  warm_up: {steps: return 1}
  agility_test:
    params: {who: hero}
    steps: [warm_up(), return 1d20]
"""
    (tmp_path / "purposes.yaml").write_text(rules)
    with Campaign.new(tmp_path / "game", tmp_path / "purposes.yaml") as campaign:
        campaign.do("[new hero(), new hero()]")
        table, ann, bob = SharedTable(campaign), Viewer("Ann", ("hero_1",)), Viewer("Bob", ("hero_2",))
        for viewer in (ann, bob):
            table.serve(Viewer(), "seat", {"name": viewer.name, "sheets": list(viewer.sheets)})
        table.serve(ann, "dice", {"physical": True})
        table.serve(ann, "act", {"name": "leap", "of": "hero_1", "arguments": {}})
        question = table.serve(ann, "state", {})["question"]
        assert question["within"] == ["leap", "agility test"]
        assert table.serve(Viewer(), "state", {})["question"]["player"] == "Ann"
        with pytest.raises(rulewright.Error, match="Ann is being asked"):
            table.serve(bob, "act", {"name": "leap", "of": "hero_2", "arguments": {}})
        table.serve(ann, "throw", {"question": question["id"], "faces": [3]})
        table.serve(ann, "retake", {"index": 0})
        told = [item for item in table.serve(Viewer(), "state", {})["log"] if item.get("talk")]
        assert [(item["title"], item["story"][0]["text"]) for item in told] == [
            ("Ann", "Takes back a throw (hero 1: 1d20 for leap › agility test: 3).")
        ]
        assert not [item for item in table.serve(bob, "state", {})["log"] if item.get("talk")]
