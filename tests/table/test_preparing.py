"""Hidden sheets, notes and talk."""

import json
import re

import pytest

from helpers.paths import TESTS
from rulewright import Campaign, Error
from rulewright.campaign import talk
from rulewright.campaign.player_view import PlayerView, Viewer
from rulewright.cli.entry import main
from rulewright.table import tracker
from rulewright.table.seats import SharedTable

AMBUSH = TESTS / "samples" / "ambush.yaml"
REFEREE, ANN, BOB = Viewer(), Viewer("Ann", ("creature_1",)), Viewer("Bob", ("creature_2",))
OGRE = "creature_3"


@pytest.fixture
def table(tmp_path):
    with Campaign.new(tmp_path / "game", AMBUSH) as campaign:
        campaign.do('new creature(name="Ann")')
        campaign.do('new creature(name="Bob")')
        yield SharedTable(campaign)


def ask(table, viewer, request, /, **values):
    return table.serve(viewer, request, values)


def refused(table, viewer, request, /, **values):
    with pytest.raises(Error) as caught:
        ask(table, viewer, request, **values)
    return caught.value.problems[0].message


def act(table, viewer, name, of=None, **arguments):
    return ask(table, viewer, "act", name=name, of=of, arguments=arguments)


def answer(table, viewer, value):
    ask(table, viewer, "answer", value=value, question=page(table, viewer)["question"]["id"])


def page(table, viewer, **values):
    return ask(table, viewer, "state", **values) | {"version": 0}


def hidden(table):
    return [each["name"] for each in page(table, REFEREE)["sheets"] if each["hidden"]]


def said(table, viewer):
    return [line["text"] for item in page(table, viewer)["log"] for line in item["story"] if line["kind"] == "say"]


def has_canary(reply):
    return bool(re.search(r"canary|\b3133\d\b", json.dumps(reply), re.IGNORECASE))


def make_ogre(table):
    ask(table, REFEREE, "make", id="creature", values={"name": "Canaryogre", "health": 31337})


# Hidden sheets


def test_what_the_referee_prepares_leaves_no_mark(table):
    before = page(table, ANN)
    make_ogre(table)
    ask(table, REFEREE, "do", step="let wolf = roster.wolf")
    ask(table, REFEREE, "do", step="copy(roster.wolf)")
    ask(table, REFEREE, "grant", id="gear.rope", of=OGRE, values={})
    act(table, REFEREE, "summon", OGRE)
    assert hidden(table) == ["Canaryogre", "Canarywolf", "Canarywolf 2", "Familiar"]
    assert table.campaign.position == (7, 7)
    assert page(table, ANN) == before
    assert not has_canary(ask(table, ANN, "form", name="strike", of="creature_1"))
    assert "Canary" not in table.campaign.printable()
    odds = ask(table, ANN, "odds", name="count", of="creature_1", arguments={})
    assert odds["bars"] == [{"label": "2", "p": 1}]
    strike = {"name": "strike", "of": "creature_1"}
    assert refused(table, ANN, "act", **strike, arguments={"foe": OGRE}) == refused(
        table, ANN, "act", **strike, arguments={"foe": "creature_99"}
    )


def test_what_does_not_start_hidden(table):
    table.campaign.do('new creature(name="Typed")')
    act(table, ANN, "summon", "creature_1")
    act(table, REFEREE, "summon", "creature_1")
    ask(table, REFEREE, "do", step="creature_2.summon()")
    act(table, REFEREE, "start_brawl", fighters=["creature_1"])
    for _ in range(2):
        ask(table, REFEREE, "turn", fight="brawl_1")
    assert "Latecomer" in [each["name"] for each in page(table, ANN)["sheets"]]
    assert hidden(table) == []


def test_a_players_own_step_says_nothing_of_a_hidden_sheet(table):
    make_ogre(table)
    act(table, ANN, "shout", "creature_1")
    assert said(table, ANN) == ["Ann flinches.", "Bob flinches."]
    assert said(table, REFEREE)[-1] == "Canaryogre flinches."
    assert "3" not in json.dumps([act(table, ANN, "count", "creature_1"), page(table, ANN)["log"][-1]["result"]])
    table.campaign.do(f"creature_1.quarry = {OGRE}")
    act(table, ANN, "stalk", "creature_1")
    act(table, ANN, "lunge", "creature_1")
    assert [each["label"] for each in page(table, ANN)["question"]["type"]["choices"]] == ["Ann", "Bob"]
    assert not has_canary(page(table, ANN))


def test_a_hidden_sheet_that_makes_no_difference_takes_nothing_from_players(table):
    make_ogre(table)
    act(table, ANN, "walk", "creature_1")
    assert [each["label"] for each in page(table, ANN)["question"]["type"]["choices"]] == ["1", "2", "3"]
    assert page(table, ANN)["question"]["cancellable"]
    answer(table, ANN, "2")
    assert said(table, BOB) == ["Ann walks to 2."]


def test_a_choice_that_needs_a_hidden_sheet_is_not_offered(table):
    make_ogre(table)
    act(table, ANN, "listen", "creature_1")
    for viewer, labels in (ANN, ["1", "2"]), (REFEREE, ["1", "2", "3"]):
        assert [each["label"] for each in page(table, viewer)["question"]["type"]["choices"]] == labels


def test_a_step_about_a_hidden_sheet_is_the_referees_but_a_fights_turn_is_not(table):
    make_ogre(table)
    act(table, REFEREE, "heal_all")
    act(table, REFEREE, "strike", "creature_1", foe=OGRE)
    act(table, REFEREE, "strike", OGRE, foe="creature_1")
    assert page(table, ANN)["log"] == []
    act(table, REFEREE, "start_brawl", fighters=["creature_2"])
    ask(table, REFEREE, "turn", fight="brawl_1")
    assert said(table, ANN) == ["Bob joins with 11.", "The brawl goes on."]


def test_what_was_done_to_a_hidden_sheet_stays_untold_once_it_is_revealed(table):
    make_ogre(table)
    ask(table, REFEREE, "adjust", of=OGRE, bar="Health", change=-3)
    ask(table, REFEREE, "hide", of=[OGRE], hidden=False)
    assert page(table, ANN)["log"] == []


def test_real_dice_are_asked_for_as_a_hidden_sheet_joins_a_fight(table):
    make_ogre(table)
    ask(table, REFEREE, "dice", physical=True)
    act(table, REFEREE, "charge", foe=OGRE)
    assert not has_canary(page(table, ANN))
    ask(table, REFEREE, "throw", faces=[4], question=page(table, REFEREE)["question"]["id"])
    assert (hidden(table), said(table, ANN)) == ([], ["Canaryogre joins with 4."])


def test_a_private_step_still_asks_players(table):
    act(table, REFEREE, "lay_canary_trap", victim="creature_1")
    question = page(table, ANN)["question"]
    assert (question["yours"], question["text"], question["story"]) == (True, "Do you notice ??", [])
    assert not has_canary([page(table, ANN), page(table, BOB)])
    assert "still being made" in refused(table, REFEREE, "hide", of=[OGRE], hidden=False)
    answer(table, ANN, None)
    assert (hidden(table), page(table, ANN)["log"]) == (["Canarylurker"], [])
    act(table, REFEREE, "lay_canary_trap", victim="creature_1")
    ask(table, REFEREE, "cancel", question=page(table, REFEREE)["question"]["id"])
    assert not has_canary(page(table, ANN))


def test_a_fight_reveals_in_the_same_action(table):
    make_ogre(table)
    ask(table, REFEREE, "do", step="let wolf = roster.wolf")
    act(table, REFEREE, "start_brawl", fighters=["creature_1", OGRE])
    assert said(table, BOB) == ["Ann joins with 10.", "Canaryogre joins with 31337."]
    assert hidden(table) == ["Canarywolf"]
    assert "is in a fight" in refused(table, REFEREE, "hide", of=[OGRE], hidden=True)
    assert "not something" in refused(table, REFEREE, "hide", of=["brawl_1"], hidden=True)
    table.campaign.undo()
    assert hidden(table) == ["Canaryogre", "Canarywolf"]
    ask(table, REFEREE, "do", step='start_brawl([new creature(name="Imp")])')
    assert said(table, BOB) == ["Imp joins with 10."]


def test_one_who_was_seen_in_a_whole_fight_stays_revealed(table):
    make_ogre(table)
    act(table, REFEREE, "skirmish", hero="creature_1", foe=OGRE)
    assert page(table, ANN)["question"]["text"] == "Face Canaryogre?"
    answer(table, ANN, None)
    assert (hidden(table), said(table, BOB)) == ([], ["Canaryogre yields."])


def test_a_seat_reveals_and_its_player_is_never_locked_out(table):
    make_ogre(table)
    ask(table, REFEREE, "seat", name="Cy", sheets=[OGRE])
    assert hidden(table) == []
    assert "played by Cy" in refused(table, REFEREE, "hide", of=[OGRE], hidden=True)
    table.campaign.undo()
    cy = Viewer("Cy", (OGRE,))
    assert page(table, cy)["sheet"]["name"] == "Canaryogre"
    act(table, cy, "strike", OGRE, foe="creature_1")
    assert said(table, cy) == ["Canaryogre strikes Ann."]
    assert not has_canary(page(table, ANN))
    ask(table, REFEREE, "reseat", name="Cy", sheets=[OGRE])
    assert hidden(table) == []


def test_hiding_while_a_question_is_open_changes_its_choices(table):
    table.campaign.do('new creature(name="Canaryogre")')
    act(table, ANN, "lunge", "creature_1")
    assert "not on offer" in refused(table, ANN, "hide", of=[OGRE], hidden=True)
    asked = page(table, ANN)["question"]["id"]
    ask(table, REFEREE, "hide", of=[OGRE], hidden=True)
    assert not has_canary(page(table, ANN))
    assert page(table, ANN)["question"]["id"] == asked
    ask(table, REFEREE, "hide", of=[OGRE], hidden=False)
    answer(table, ANN, "Canaryogre")
    assert said(table, BOB) == ["Ann strikes Canaryogre."]


def test_what_is_hidden_noted_and_said_lasts(table, tmp_path):
    make_ogre(table)
    ask(table, REFEREE, "note", of=OGRE, text="hungry")
    ask(table, ANN, "talk", text="d6 for luck", private=False)
    edited = tmp_path / "edited.yaml"
    edited.write_text(AMBUSH.read_text().replace("rope: {}", "rope: {}\n      lamp: {}"))
    table.campaign.update(edited)
    exported = json.loads(json.dumps(table.campaign.export()))
    with Campaign.restore(tmp_path / "copy", exported) as campaign:
        copy = SharedTable(campaign)
        assert (hidden(copy), page(copy, REFEREE, sheet=OGRE)["sheet"]["note"]) == (["Canaryogre"], "hungry")
        assert said(copy, BOB) == ["d6 for luck"]
        campaign.do(f"remove {OGRE}")
        assert not [key for key in campaign.export()["things"] if OGRE in key]
        campaign.undo()
        assert hidden(copy) == ["Canaryogre"]


@pytest.mark.parametrize(
    "damage",
    [
        {"things": {"hidden creature_9": True}},
        {"things": {"note creature_9": "lost"}},
        {"things": {"note creature_1": 7}},
        {"talk": [{"text": "who?"}]},
    ],
)
def test_damaged_records_are_refused(table, tmp_path, damage):
    exported = table.campaign.export()
    exported |= damage | {"things": exported["things"] | damage.get("things", {})}
    with pytest.raises(Error, match="damaged"):
        Campaign.restore(tmp_path / "copy", exported)


@pytest.mark.parametrize(
    ("game", "start", "sheets"),
    [
        ("srd5", "start_fight([a], [b])", ["roster.brannoc", "roster.wolf", "roster.owlbear"]),
        ("rings", "start_encounter([a, b])", ["roster.vega", "roster.lookout", "roster.orrin"]),
        ("dinky-dungeons", "start_fight([a], [b])", ["roster.warrior", "roster.brigand", "roster.bard"]),
        ("ringwielder", "start_fight([a], [b])", [f'new creature(name="{name}")' for name in ("Ann", "Orc", "Spy")]),
    ],
)
def test_a_hidden_bystander_changes_nothing_of_a_fight_for_players(tmp_path, game, start, sheets):
    def fought(file, has_bystander):
        with Campaign.new(tmp_path / file, game) as campaign:
            table, pages = SharedTable(campaign), []
            for name, sheet in zip("ab", sheets, strict=False):
                campaign.do(f"let {name} = {sheet}", seed=1)
            if has_bystander:
                ask(table, REFEREE, "do", step=f"let c = {sheets[2]}")
                assert len(hidden(table)) == 1
            player = Viewer("Ann", (campaign.names()["a"],))
            campaign.do(start, seed=2)
            for seed in range(4):
                if campaign.question:
                    campaign.answer(None)
                elif fights := [fight for fight in page(table, REFEREE)["fights"] if not fight["over"]]:
                    with campaign.reading() as state:
                        command, _ = tracker.press(PlayerView(state, REFEREE), fights[0]["handle"], ending=False)
                    campaign.perform(command, seed=seed, attended=True)
                shown = page(table, player)
                asked = {key: (shown["question"] or {}).get(key) for key in ("title", "story", "yours", "text", "type")}
                pages.append((asked, [item["story"] for item in shown["log"]], shown["sheets"], shown["fights"]))
            return pages

    alone = fought("alone", False)
    assert any(asked["yours"] or any(stories) for asked, stories, *_ in alone)
    assert fought("watched", True) == alone


# Notes


def test_a_note_is_for_its_player_and_the_referee(table):
    table.campaign.do("grant gear.rope to creature_1")
    before = page(table, BOB, sheet="creature_1")
    ask(table, ANN, "note", of="creature_1", text="owes <b>Bob</b>")
    ask(table, REFEREE, "note", of="rope_1", text="frayed")
    for viewer, notes in (
        (ANN, ["owes <b>Bob</b>", "frayed"]),
        (REFEREE, ["owes <b>Bob</b>", "frayed"]),
        (BOB, [None] * 2),
    ):
        sheet = page(table, viewer, sheet="creature_1")["sheet"]
        assert [sheet["note"], *(held["note"] for part in sheet["sections"] for held in part["holdings"])] == notes
    assert page(table, BOB, sheet="creature_1") == before
    assert "only on your own" in refused(table, BOB, "note", of="rope_1", text="mine")
    assert "at most 5,000" in refused(table, ANN, "note", of="rope_1", text="x" * 5001)
    ask(table, ANN, "note", of="rope_1", text="x" * 5000)
    assert "owes &lt;b&gt;Bob" in table.campaign.printable()


def test_a_run_of_edits_is_one_action_even_at_a_question(table):
    act(table, ANN, "lunge", "creature_1")
    for viewer, text in (ANN, "a"), (ANN, "ab"), (REFEREE, "abc"), (REFEREE, "abcd"), (REFEREE, "abcd"):
        ask(table, viewer, "note", of="creature_1", text=text)
    assert table.campaign.position == (4, 4)
    answer(table, ANN, "Bob")
    notes = []
    for _ in range(3):
        table.campaign.undo()
        notes.append(page(table, ANN)["sheet"]["note"])
    assert notes == ["abcd", "ab", ""]


def test_the_terminal_shows_notes(table, tmp_path, capsys):
    ask(table, ANN, "note", of="creature_1", text="owes Bob\n\x1b[31mand Cy")
    main(["campaign", "show", str(tmp_path / "game"), "creature_1"])
    shown = capsys.readouterr().out
    assert re.search(r"note +owes Bob", shown)
    assert "and Cy" in shown
    assert "\x1b" not in shown


# Talk


def say(table, viewer, text, private=False):
    ask(table, viewer, "talk", text=text, private=private)
    return page(table, viewer)["log"][-1]


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [
        ("2d6+1", 3, 13),
        ("d20 + 30 to spot the ambush", 31, 50),
        ("d20 + 30, to hide", 31, 50),
        ("d20 - stealth", 1, 20),
        ("/r 4d6kh3", 3, 18),
        ("/roll 3d1 * 2 for damage", 6, 6),
        ("max(d1, 2d1)", 2, 2),
        ("200d1", 200, 200),
    ],
)
def test_a_throw_is_rolled(table, text, lowest, highest):
    item = say(table, ANN, text)
    assert (item["title"], item["talk"], item["story"][-1]["kind"]) == ("Ann", True, "throw")
    assert lowest <= int(item["result"]) <= highest


@pytest.mark.parametrize(
    "text",
    [
        "hello",
        "I roll 2d6",
        "2 + 2",
        "d20s are round",
        "d20?",
        "3d maps!",
        "/run",
        "${1d6}",
        "creature_1.health",
        "<i>",
    ],
)
def test_words_stay_words(table, text):
    item = say(table, ANN, text)
    assert (item["story"], item["result"]) == ([{"kind": "say", "text": text}], None)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("/r 2d", "need their sides"),
        ("2d6 +", "stops too soon"),
        ("2d0", "cannot have 0 sides"),
        ("d20 + creature_1.health", "dice and numbers alone"),
        ("/r sum(x for x in 1..9)", "dice and numbers alone"),
        ("/r", "dice and numbers alone"),
        ("201d1", "at most 200 dice"),
        ("d6 / 0", "zero"),
        ("d6" + " + d6" * 30, "at most 100 characters"),
        (" ", "nothing to say"),
        ("x" * 1001, "at most 1,000"),
    ],
)
def test_wrong_talk_gets_a_hint(table, text, hint):
    assert hint in refused(table, ANN, "talk", text=text, private=False)


def test_talk_is_in_the_log_and_not_in_the_history(table):
    revision = table.campaign.revision
    say(table, ANN, "one")
    assert table.campaign.revision > revision
    act(table, ANN, "lunge", "creature_1")
    say(table, BOB, "two")
    answer(table, ANN, "Bob")
    keys = [item["key"] for item in page(table, BOB)["log"]]
    table.campaign.undo()
    say(table, REFEREE, "three")
    assert said(table, BOB) == ["one", "two", "three"]
    table.campaign.redo()
    say(table, BOB, "four")
    assert [words for words in said(table, BOB) if words != "three"] == ["one", "two", "Ann strikes Bob.", "four"]
    later = [item["key"] for item in page(table, BOB)["log"]]
    assert set(keys) < set(later)
    assert len(set(later)) == 5
    cut = page(table, BOB, last=1)
    assert ([item["key"] for item in cut["log"]], cut["earlier"]) == (later[-1:], True)


def test_private_talk_is_for_its_speaker_and_the_referee(table):
    ask(table, REFEREE, "seat", name="Ann", sheets=["creature_1"])
    before = page(table, BOB)
    assert say(table, ANN, "psst", private=True)["private"]
    say(table, REFEREE, "hmm", private=True)
    assert (said(table, ANN), said(table, REFEREE), page(table, BOB)) == (["psst"], ["psst", "hmm"], before)
    ask(table, REFEREE, "unseat", name="Ann")
    ask(table, REFEREE, "seat", name="Ann", sheets=[])
    assert said(table, ANN) == []


def test_a_flood_is_slowed_and_washes_away_only_itself(table, monkeypatch):
    monkeypatch.setattr(talk, "MOST_KEPT", 3)
    table.campaign.timer = lambda: 0
    say(table, BOB, "first")
    for count in range(20):
        ask(table, ANN, "talk", text=f"spam {count}", private=False)
    assert "too many" in refused(table, ANN, "talk", text="more", private=False)
    table.campaign.timer = lambda: 10
    say(table, ANN, "more")
    assert said(table, BOB) == ["first", "spam 18", "spam 19", "more"]
