"""Times, titles, results, names and menus, as people at the table read and type them."""

from fractions import Fraction

import pytest

import rulewright
from helpers.arena import ANN, ARENA, BOB, REFEREE, Arena
from rulewright import Campaign
from rulewright.campaign.naming import numbered
from rulewright.model.times import length_in_words, read_length

UNITS = {"second": 1, "combat_round": 6, "turn": 10, "minute": 60, "hour": 3600}


@pytest.fixture
def table(write, tmp_path):
    with Campaign.new(tmp_path / "game", write(ARENA)) as campaign:
        yield Arena(campaign).people()


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (3780, "1 hour 3 minutes"),
        (3790, "1 hour 3 minutes 1 turn"),
        (12, "2 combat rounds"),
        (0, "0 seconds"),
        (-5400, "-1 hour 30 minutes"),
        (Fraction(121, 2), "1 minute 0.5 seconds"),
    ],
)
def test_a_length_of_time_in_words(seconds, words):
    assert length_in_words(UNITS, seconds) == words


def test_of_two_equal_units_the_later_goes_with_hours():
    units = {"round": 1, "minute": 1, "hour": 60}
    assert [length_in_words(units, n) for n in (3, 118)] == ["3 rounds", "1 hour 58 minutes"]


def test_every_length_reads_back():
    assert [n for n in range(-70, 4000) if read_length(UNITS, length_in_words(UNITS, n)) != n] == []


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("an hour", 3600),
        ("1 hour 30 minutes", 5400),
        ("One hour, and 30 minutes", 5400),
        ("an hour and a half", 5400),
        ("half an hour", 1800),
        (" 10  Minutes ", 600),
        ("1.5hours", 5400),
        ("2 combat_rounds", 12),
        *((wrong, None) for wrong in ("", "10", "hour", "1 hour 30", "2 fortnights", "1/0 hours", "1 hourglass")),
    ],
)
def test_a_length_of_time_as_it_is_typed(typed, seconds):
    assert read_length(UNITS, typed) == seconds


@pytest.mark.parametrize(
    ("typed", "words"),
    [("an hour", "1 hour"), ("1 hour 30 minutes", "1 hour 30 minutes"), ("10 Minutes", "10 minutes")],
)
def test_a_time_can_be_typed_in_a_form_a_grant_and_the_clock(table, typed, words):
    assert (
        table.ask(REFEREE, "correct", of="creature_1", field="nap", value=typed)["made"] == f"Ann: nap is now {words}."
    )
    table.ask(REFEREE, "do", step=f"wait {typed}")
    assert table.ask(ANN, "state")["clock"]["now"] == words
    assert (table.last()["title"], table.last()["story"][0]["text"]) == (f"wait {words}", f"time goes on by {words}")
    table.ask(REFEREE, "grant", id="statuses.stunned", of="creature_1", values={}, time=typed)
    assert table.last()["story"][0]["text"] == f"Ann gains stunned for {words}"


def test_what_programs_and_rules_read_keeps_its_form(table):
    table.campaign.do("wait 1 hour 30 minutes")
    assert table.campaign.now == table.campaign.do('"${now}"').result == "90 minutes"
    assert table.campaign.log(1)[0]["trace"][0]["text"] == "time goes on by 90 minutes"


def test_a_use_says_when_it_comes_back_and_its_name_once(table):
    table.campaign.do("grant powers.daze to creature_1")
    for name in ("glare", "daze"):
        table.ask(ANN, "act", name=name, of=table.ask(ANN, "state")["sheet"]["offers"][-1]["of"], arguments={})
    assert (table.last(BOB)["title"], table.last(BOB)["story"][0]["text"]) == ("Ann: Daze", "Ann uses Daze")
    table.campaign.do("wait 57 minutes")
    assert [(offer["name"], offer["uses"]) for offer in table.ask(ANN, "state")["sheet"]["offers"][-2:]] == [
        ("Daze", "used up, back in 1 hour 3 minutes"),
        ("Daze: glare", "used up, back when the scene ends"),
    ]


@pytest.mark.parametrize(
    ("request_", "given", "title"),
    [
        ("do", {"step": "let goblin_warrior = roster.goblin_warrior"}, "Goblin Warrior joins the game"),
        ("do", {"step": "remove creature_2"}, "removed: creature"),
        ("do", {"step": "start_brawl([creature_1])"}, "start brawl"),
        ("do", {"step": "creature_1.blast(cell(1, 1))"}, "Ann: blast"),
        ("do", {"step": "creature_1.at = cell(1, 1)"}, "Ann: at is changed"),
        ("correct", {"of": "creature_1", "field": "gold_coins", "value": 4}, "Ann: gold coins is set to 4"),
        ("correct", {"of": "creature_1", "field": "stock", "value": "pure_strain"}, "Ann: stock is set to pure strain"),
        ("make", {"id": "hiding_place", "values": {}}, "a new hiding place"),
        ("grant", {"id": "gear.axe", "of": "creature_1", "values": {}}, "Ann is given axe"),
        ("adjust", {"of": "creature_1", "bar": "Might", "change": -5}, "Ann: Damage 5"),
        ("adjust", {"of": "creature_1", "bar": "Calm", "change": -2}, "Ann: Damage 2 (Calm)"),
        ("do", {"step": "copy( roster.bat )"}, "another Bat joins the game"),
        (
            "do",
            {"step": 'new creature(limit=max(1, min(2, abs(3))), name="Cy (the) Red")'},
            "a new creature: Cy (the) Red",
        ),
        ("do", {"step": "grant gear.axe to creature_1 for 2 hours"}, "Ann is given axe"),
        ("do", {"step": "creature_1.gold_coins += 2"}, "Ann: gold coins is changed"),
        ("do", {"step": "start_brawl([(((creature_1)))])"}, "start brawl"),
        ("put", {"of": "creature_1", "cell": [3, 1]}, "Ann is put at (3, 1)"),
        ("lay_out", {"map": "old_pit"}, "the map is now The Pit"),
    ],
)
def test_the_log_is_in_words(table, request_, given, title):
    table.ask(REFEREE, request_, **given)
    last = table.last()
    assert (last["title"], last["result"], last["typed"]) == (title, None, False)
    assert not any("_" in line["text"] for line in last["story"])


def test_a_player_is_told_of_damage_only_to_a_bar_that_they_see(table):
    for of, bar in (("creature_1", "Might"), ("creature_1", "Calm"), ("monster_1", "Might")):
        table.ask(REFEREE, "adjust", of=of, bar=bar, change=-5)
    titles = [[item["title"] for item in table.ask(viewer, "state")["log"]] for viewer in (ANN, BOB)]
    assert titles == [["Ann: Damage 5", "Ann: Damage 5 (Calm)"], ["Ann: Damage 5"]]


def test_choices_have_no_underscores_but_a_name_keeps_its_own(table):
    table.campaign.do('creature_1.name = "Dark_Ann"')
    choices = table.ask(ANN, "form", name="breed", of="creature_1")["params"][0]["type"]["choices"]
    assert choices[0]["label"] == "pure strain"
    table.ask(ANN, "act", name="breed", of="creature_1", arguments={"stock": choices[0]["value"]})
    assert table.last()["story"][0]["text"] == "Dark_Ann uses breed (stock: pure strain)"
    table.ask(ANN, "act", name="breed", of="creature_1", arguments={})
    asked = table.ask(ANN, "state")["question"]
    assert [choice["label"] for choice in asked["type"]["choices"]] == ["pure strain", "mutant"]


def test_results_and_reasons(table):
    for step in ("share()", "0 + share()"):
        table.ask(REFEREE, "do", step=step)
        assert table.last()["result"] == "13.25"
    table.ask(REFEREE, "act", name="count_up", arguments={})
    assert table.last()["result"] == ", ".join(map(str, range(1001, 1034))) + " and 67 more"
    assert table.refusal(REFEREE, "act", name="share", arguments={"slot": 1}) == "slot cannot be 1: it can only be 3"


def test_later_sheets_of_one_name_are_numbered_with_no_gap_for_a_secret_one(table):
    table.campaign.do('new lurker(name="Ogre")')
    table.campaign.do('new monster(name="Ogre")')
    names = [{name: each["handle"] for name, each in table.cast(v).items() if "Ogre" in name} for v in (ANN, REFEREE)]
    assert names[0] == {"Ogre": "monster_1", "Ogre 2": "monster_2"}
    assert names[1] == names[0] | {"Ogre 3": "lurker_1"}


def test_a_question_tells_apart_sheets_of_one_name(table):
    table.campaign.do('new monster(name="Ogre")')
    table.ask(REFEREE, "act", name="single_out", arguments={})
    asked = table.ask(REFEREE, "state")["question"]
    assert [choice["label"] for choice in asked["type"]["choices"]] == ["Ogre", "Ogre 2"]


def test_an_answer_can_be_a_time_in_words(write):
    rules = rulewright.load(write(ARENA))
    assert rules.run("rest()", answers=["An hour and 30 Minutes"]).result == "90 minutes"


def test_a_number_is_never_one_that_a_name_has():
    assert numbered({1: "Rat", 2: "rat", 3: "Rat 2"}, {4: "Rat 3"}) == {2: "rat 3", 4: "Rat 3 2"}


def test_menus_are_grouped_and_sorted_with_bookkeeping_last(table):
    made = table.ask(REFEREE, "makeable")
    assert [(each["group"], each["name"]) for each in made["roster"]] == [
        ("creature", "Zed"),
        ("monster", "Bat"),
        ("monster", "Goblin Warrior"),
    ]
    kinds = [each["id"] for each in made["kinds"]]
    assert kinds == ["creature", "monster", "lurker", "hiding_place", "brawl", "battle", "scrum"]
    assert [(each["group"], each["name"]) for each in table.ask(REFEREE, "grantable", of="creature_1")["entries"]] == [
        ("statuses", "stunned"),
        ("powers", "Daze"),
        ("powers", "glow"),
        ("gear", "axe"),
        ("gear", "rope"),
        ("Bookkeeping", "statuses: tally"),
        ("Bookkeeping", "powers: a counter"),
    ]
