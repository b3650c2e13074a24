"""How a fight will go. The figures are worked out by hand from `tussle.yaml`."""

from contextlib import closing
from threading import Event
from types import SimpleNamespace

import pytest

from helpers.paths import TESTS
from helpers.tables import Client, serving
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.engines.simulate.plan import Simulation
from rulewright.table.forecast import background, trials
from rulewright.table.seats import SharedTable

TUSSLE = TESTS / "samples" / "tussle.yaml"
REFEREE, ANN = Viewer(), Viewer("Ann", ("creature_1",))
START = {"name": "start_tussle", "arguments": {"hero": "creature_1", "rat": "creature_2"}}
ON = {"fight": "tussle_1"}


def begun(path, ruleset=TUSSLE):
    campaign = Campaign.new(path / "game", ruleset)
    campaign.do('new creature(name="Ada", team=heroes, health=2)')
    campaign.do('new creature(name="Rat")')
    return campaign


@pytest.fixture
def table(tmp_path):
    with begun(tmp_path) as campaign, closing(SharedTable(campaign)) as table:
        yield table


def ask(table, request, viewer=REFEREE, **values):
    return table.serve(viewer, request, values)


def refused(table, request, viewer=REFEREE, **values):
    with pytest.raises(Error) as caught:
        ask(table, request, viewer, **values)
    return caught.value.problems[0].message


def followed(table, ticket, until="problem"):
    news = {"serial": 0, "counting": True}
    while news["counting"] and not news.get(until):
        news = ask(table, "follow_forecast", **ticket, serial=news["serial"])
    return news


@pytest.fixture
def found(monkeypatch):
    """Plays a few trial fights in this process, which is quicker."""

    def found(table, runs=400, **order):
        jobs = []
        with monkeypatch.context() as patch:
            patch.setattr(background.Forecaster, "begin", lambda _, job: jobs.append(job) or SimpleNamespace(id=""))
            ask(table, "forecast", **order)
        return {key: value for news in trials.findings(jobs[0], runs) for key, value in news.items()}

    return found


@pytest.fixture
def processes(monkeypatch):
    made, start = [], background.Popen
    monkeypatch.setattr(background, "Popen", lambda *args, **how: made.append(start(*args, **how)) or made[-1])
    return made


def chances(figures):
    return {each["name"]: each["p"] for each in figures["outcomes"]}


def said(news, side):
    return [line["text"] for line in news["stories"][side]]


def changed(path, *pairs):
    """The tussle, with each old text replaced by its new."""
    text = TUSSLE.read_text()
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    (path / "changed.yaml").write_text(text)
    return path / "changed.yaml"


def test_before_a_fight(table):
    """The rat must win two tosses running. Ada ends with 2, 1 or 0 health, in a half and two quarters of the fights."""
    before = table.campaign.revision
    news = followed(table, ask(table, "forecast", **START))
    figures, near = news["figures"], lambda value: pytest.approx(value, abs=0.025)
    assert (news["problem"], table.campaign.revision) == ("", before)
    assert (figures["caption"], figures["final"], figures["provisional"]) == ("From 5,000 trial fights", True, False)
    assert figures["headline"].startswith("The heroes win 7")
    assert chances(figures) == {"the heroes": near(3 / 4), "the rats": near(1 / 4)}
    assert [each["side"] for each in figures["outcomes"]] == ["heroes", "rats"]
    assert figures["rounds"]["bars"] == [{"label": "1", "p": near(1 / 2)}, {"label": "2", "p": near(1 / 2)}]
    ada, rat = figures["fighters"]
    assert (ada["name"], ada["down"], rat["name"], rat["down"]) == ("Ada", near(1 / 4), "Rat", near(3 / 4))
    assert ada["bars"][0]["share"] == near(1.25 / 3)
    assert ada["actions"] == [{"name": "hit", "mean": near(3 / 4)}]
    assert said(news, "the heroes")[1::2] == ["Rat hits Ada."] * 2 and said(news, "the heroes")[-1] == "The rats win."
    assert said(news, "the rats")[1:] == ["Ada hits Rat.", "The heroes win."]  # the shorter of the two ways


def test_during_a_fight_it_goes_on_from_where_that_stands(table, found):
    ask(table, "act", **START, of=None)
    table.campaign.do("toss(tussle_1)", dice=[2])
    figures = found(table, **ON)["figures"]
    assert chances(figures)["the heroes"] == pytest.approx(1 / 2, abs=0.08)
    assert figures["rounds"] == {"caption": "All of the fights are over in round 2.", "bars": [{"label": "2", "p": 1}]}


def test_it_is_about_the_players_side(table, found):
    ask(table, "seat", name="Bo", sheets=["creature_2"])
    news = found(table, **START)
    assert news["figures"]["headline"].startswith("The rats win 2")
    assert news["figures"]["ours"] == {"name": "the rats", "side": "rats"}
    assert news["figures"]["losers"] == ["the rats", "the heroes"]


def test_with_no_players_it_is_about_the_side_that_the_start_takes_first(tmp_path, found):
    with Campaign.new(tmp_path / "game", TUSSLE) as campaign:
        campaign.do('new creature(name="Rat")')
        campaign.do('new creature(name="Ada", team=heroes)')
        table, start = SharedTable(campaign), {**START, "arguments": {"hero": "creature_2", "rat": "creature_1"}}
        assert found(table, 4, **start)["figures"]["ours"]["side"] == "heroes"
        ask(table, "act", **start, of=None)
        assert found(table, 4, **ON)["figures"]["ours"]["side"] == "heroes"


def test_a_few_fights_are_told_as_a_count(table, found):
    for runs in (1, 29):
        figures = found(table, runs, **START)["figures"]
        won, fights = round(chances(figures)["the heroes"] * runs), "29 trial fights" if runs > 1 else "1 trial fight"
        assert (figures["headline"], figures["provisional"]) == (
            f"So far, the heroes have won {won} of {fights}.",
            True,
        )
    assert found(table, 30, **START)["figures"]["headline"].startswith("The heroes win")


def test_python_plays_on_while_native_code_is_made(table, found, monkeypatch):
    begun, finished, choose = Event(), Event(), Simulation.choose

    def slowly(plan, backend, *rest):
        return (begun.set(), finished.wait(20)) if backend else choose(plan, backend, *rest)

    monkeypatch.setattr(Simulation, "choose", slowly)
    monkeypatch.setattr(trials, "_WORTH_COMPILING", 0)
    monkeypatch.setattr(trials, "_BETWEEN_NEWS", 0)
    monkeypatch.setattr(trials._Trials, "find_stories", lambda self, _: [self.is_compiling] * self.is_compiling)
    news = found(table, 40, **START)
    finished.set()
    assert begun.wait(20) and news["figures"]["caption"] == "From 40 trial fights"
    assert "stories" in news  # it was still compiling at the end


def test_a_long_story_has_its_ending_and_no_filler(tmp_path, found):
    """Each turn says more than a trace can hold."""
    steps = """- scene.rounds += 1
      - {for: each, in: 1..10001, do: [say: Dust.]}
      - {ask: flee, text: "Flee?", type: bool, default: false}
      - {ask: ally, text: "Call whom?", type: creature or none, default: none}
      - {ask: shout, text: "Shout?", type: bool, default: true}"""
    with begun(tmp_path, changed(tmp_path, ("- scene.rounds += 1", steps))) as campaign:
        story = said(found(SharedTable(campaign), 4, **START), "the rats")
    assert story[-5:] == ["Dust.", "Shout? yes", "Ada uses hit (foe: Rat)", "Ada hits Rat.", "The heroes win."]
    assert len(story) < 1000 and sum("left out" in line for line in story) == 1


def test_namesakes_are_told_apart_in_the_story(tmp_path, found):
    with begun(tmp_path, changed(tmp_path, ("${self} hits ${foe}", "${self.name} hits ${foe.name}"))) as campaign:
        campaign.do('creature_1.name = "Rat"')
        assert said(found(SharedTable(campaign), 8, **START), "the rats")[:2] == [
            "Rat uses hit (foe: Rat 2)",
            "Rat hits Rat 2.",
        ]


def test_bars_that_never_move_are_left_out_and_a_changed_maximum_is_explained(tmp_path, found):
    """The hero's rage grows from 1 of 1 to 2 of 2 as the fight begins."""
    bars = "Health: {value: health, max: 3}\n        Luck: {value: 2, max: 5}\n        Rage: {value: rage, max: rage}"
    rules = changed(
        tmp_path,
        ("Health: {value: health, max: 3}", bars),
        ("      team:", "      rage: {type: int, default: 1}\n      team:"),
        ("- new tussle(", "- hero.rage = 2\n      - new tussle("),
    )
    with begun(tmp_path, rules) as campaign:
        ada, rat = found(SharedTable(campaign), 8, **START)["figures"]["fighters"]
    assert [[bar["name"] for bar in each["bars"]] for each in (ada, rat)] == [["Health", "Rage"], ["Health"]]
    assert [bar["note"] for bar in ada["bars"]] == ["", "The maximum is 1 now, but changes in the fight."]


def test_a_fight_with_no_winner_is_explained_and_one_that_is_not_over_has_no_length(tmp_path, found):
    rules = changed(tmp_path, ('else "the rats")', "else none)"), ("truce=truce", "truce=1d2 == 1"))
    with begun(tmp_path, rules) as campaign:
        figures = found(SharedTable(campaign), 60, **START)["figures"]
    assert {"no winner", "not over"} < chances(figures).keys() and "escapes" in figures["no_winner"]
    assert [bar["label"] for bar in figures["rounds"]["bars"]] == ["1", "2"]
    assert "of the fights that end are over by the end of round" in figures["rounds"]["caption"]


def test_a_rewind_reaches_back_into_the_campaigns_past(tmp_path, found):
    """The rat has been healed within the last minute, which the first turn undoes."""
    back = "- scene.rounds += 1\n      - if: now > 0 minutes\n        then: rewind 1 minute"
    text = TUSSLE.read_text().replace("- scene.rounds += 1", back)
    (tmp_path / "past.yaml").write_text(f"{text}clock:\n  past:\n    keeps: 1 hour\n")
    with begun(tmp_path, tmp_path / "past.yaml") as campaign:
        for step in ("start_tussle(creature_1, creature_2)", "wait 1 minute", "creature_2.health = 3"):
            campaign.do(step)
        figures = found(SharedTable(campaign), **ON)["figures"]
    assert chances(figures)["the heroes"] == pytest.approx(3 / 4, abs=0.07)


def test_an_earlier_fight_is_left_alone(table, found):
    for step in ('new creature(name="Bo", team=heroes)', "start_tussle(creature_3, new creature(health=0))"):
        table.campaign.do(step)
    assert [each["name"] for each in found(table, 4, **START)["figures"]["fighters"]] == ["Ada", "Rat"]


@pytest.mark.parametrize("name", ["", "Rat"])
def test_fighters_have_the_names_that_the_page_gives_them(table, found, name):
    for step in ("new creature()", "remove creature_3", *[f'new creature(name="{name}")'] * 2):
        table.campaign.do(step)
    names = {sheet["handle"]: sheet["name"] for sheet in ask(table, "state")["sheets"]}
    news = found(table, 4, name="start_tussle", arguments={"hero": "creature_5", "rat": "creature_4"})
    assert [each["name"] for each in news["figures"]["fighters"]] == [names["creature_4"], names["creature_5"]]


def test_a_fight_that_never_ends_is_given_up(table, found):
    news = found(table, 4, name="start_tussle", arguments={**START["arguments"], "truce": True})
    assert "still going, after 100 turns for each fighter, in 4 of 4 trial fights" in news["figures"]["headline"]
    assert news["figures"]["rounds"] is None
    assert 'give the fight a "play"' in news["figures"]["warning"]
    assert "stories" not in news


def test_trial_fights_go_by_play_where_a_turn_only_passes_on(tmp_path, found):
    text = TUSSLE.read_text().replace("turn: toss", "turn: pass_on\n      play: toss")
    (tmp_path / "passing.yaml").write_text(f"{text}  pass_on:\n    steps:\n      - say: Next.\n")
    with begun(tmp_path, tmp_path / "passing.yaml") as campaign:
        figures = found(SharedTable(campaign), **START)["figures"]
    assert chances(figures)["the heroes"] == pytest.approx(3 / 4, abs=0.07)


def test_each_turn_has_the_whole_limit_of_steps(tmp_path, found):
    """Going through a list costs a step for each item, so these 200 turns are past the limit for one run."""
    text = TUSSLE.read_text().replace("- scene.rounds += 1", "- scene.rounds += min(1, sum(1..30000 + scene.rounds))")
    (tmp_path / "slow.yaml").write_text(text)
    with begun(tmp_path, tmp_path / "slow.yaml") as campaign:
        news = found(SharedTable(campaign), 1, name="start_tussle", arguments={**START["arguments"], "truce": True})
    assert chances(news["figures"])["not over"] == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"hero": "creature_1", "rat": "creature_1"}, "Nobody fights themselves"),
        ({"hero": "creature_1"}, "needs rat"),
        ({"hero": "creature_1", "rat": "creature_9"}, "one that was chosen for rat is not in the game"),
    ],
)
def test_a_fight_that_cannot_start_says_why(table, found, arguments, words):
    assert words in found(table, 4, name="start_tussle", arguments=arguments)["problem"]


def test_what_is_no_fight_to_play_on_is_refused(table):
    assert "does not start a fight" in refused(table, "forecast", name="toss", arguments={})
    assert "lacks a proper name" in refused(table, "forecast")
    assert "no longer on" in refused(table, "forecast", **ON)
    assert "put aside" in refused(table, "follow_forecast", id="none", serial=0)
    ask(table, "act", **START, of=None)
    table.campaign.do("creature_2.health = 0")
    assert "is over" in refused(table, "forecast", **ON)
    assert not ask(table, "state")["fights"][0]["may_forecast"]


def test_a_fight_with_no_turn_does_not_offer_it(tmp_path):
    (tmp_path / "still.yaml").write_text(TUSSLE.read_text().replace("      turn: toss\n", ""))
    with begun(tmp_path, tmp_path / "still.yaml") as campaign:
        table = SharedTable(campaign)
        assert not ask(table, "form", name="start_tussle")["forecast"]
        assert "does not start a fight" in refused(table, "forecast", **START)
        ask(table, "act", **START, of=None)
        assert not ask(table, "state")["fights"][0]["may_forecast"]
        assert "do not say how this fight goes on" in refused(table, "forecast", **ON)


def test_a_player_is_refused_and_learns_nothing(table):
    assert ask(table, "form", name="start_tussle")["forecast"]
    ask(table, "act", **START, of=None)
    before = ask(table, "state", ANN)
    assert ask(table, "state")["fights"][0]["may_forecast"] and not before["fights"][0]["may_forecast"]
    ticket = ask(table, "forecast", **ON)
    for request in ("forecast", "follow_forecast", "stop_forecast"):
        assert refused(table, request, ANN, **ON, **ticket, serial=0) == refused(table, "no such request", ANN)
    assert ask(table, "state", ANN) == before


def test_it_is_out_of_date_while_the_game_differs(table):
    ticket = ask(table, "forecast", **START)
    ask(table, "stop_forecast", **ticket)
    ask(table, "note", of="creature_1", text="Brave")
    assert ask(table, "state")["game"] == ticket["game"]
    table.campaign.do("creature_1.health = 3")
    assert ask(table, "state")["game"] != ticket["game"]
    ask(table, "undo")
    assert ask(table, "state")["game"] == ticket["game"]
    assert "game" not in ask(table, "state", ANN)


def test_a_step_that_is_waiting_does_not_count_yet(tmp_path):
    asking = "truce=truce)\n      - {ask: ready, type: bool, default: true}"
    with begun(tmp_path, changed(tmp_path, ("truce=truce)", asking))) as campaign:
        table = SharedTable(campaign)
        before = ask(table, "state")["game"]
        ask(table, "act", **START, of=None)
        assert ask(table, "state")["question"] and ask(table, "state")["game"] == before
        assert "begins in the step that is waiting" in refused(table, "forecast", **ON)


def test_a_removed_sheet_in_a_list_is_refused_in_words(tmp_path):
    with Campaign.new(tmp_path / "game", TESTS / "samples" / "pit.yaml") as campaign:
        for step in ('new creature(name="Bo")', 'new creature(name="Cy")', "remove creature_2"):
            campaign.do(step)
        arguments = {"fighters": ["creature_1", "creature_2"]}
        assert refused(SharedTable(campaign), "act", name="start_brawl", arguments=arguments, of=None) == (
            "one that was chosen for fighters is not in the game; it may have been removed, so choose again"
        )


def test_one_runs_at_a_time_and_none_outlasts_the_server(tmp_path, processes):
    begun(tmp_path).close()
    with serving(tmp_path / "game") as link:
        referee = Client(link)
        first, _ = referee("forecast", **START), referee("forecast", **START)
        referee("stop_forecast", **first)
        assert [process.returncode in (None, 0) for process in processes] == [False, True]
        assert "put aside" in referee("follow_forecast", **first, serial=0)["error"]
    assert processes[1].returncode is not None


def test_a_process_that_is_lost_is_told_of(table, processes):
    ticket = ask(table, "forecast", **START)
    processes[0].kill()
    assert "stopped short" in followed(table, ticket)["problem"]


@pytest.mark.parametrize(
    ("game", "hero", "foe", "is_on"),
    [
        ("dinky-dungeons", "warrior", "brigand", False),
        ("fate", "imogen", "thug", True),
        ("gamma-world", "artur", "villager", False),
        ("plus", "create_zip()", "create_zip()", True),
        ("rings", "vega", "crawler", False),
        ("ringwielder", "new character(ST=15)", "new monster(score=5)", True),
        ("srd5", "brannoc", "dire_wolf", False),
    ],
)
def test_a_shipped_games_fight_is_played_to_its_end(tmp_path, game, hero, foe, is_on):
    with Campaign.new(tmp_path / "game", game) as campaign, closing(SharedTable(campaign)) as table:
        campaign.do(f"let hero = {hero}", seed=1)
        campaign.do(f"let foe = {foe}", seed=2)
        pair, start = [campaign.names()[word] for word in ("hero", "foe")], ask(table, "state")["starters"][0]["id"]
        sides = [param["id"] for param in ask(table, "form", name=start)["params"] if param["required"]]
        arguments = dict(zip(sides, [pair] if len(sides) == 1 else [pair[:1], pair[1:]], strict=True))
        if is_on:
            campaign.act(start, arguments, seed=1)
        page = ask(table, "state")
        order = {"fight": page["fights"][0]["handle"]} if is_on else {"name": start, "arguments": arguments}
        news = followed(table, ask(table, "forecast", **order), until="figures")
    figures = news["figures"]
    assert (news["problem"], figures["warning"]) == ("", "")
    assert {each["name"] for each in page["sheets"] if each["handle"] in pair} <= {
        each["name"] for each in figures["fighters"]
    }
    assert sum(each["p"] for each in figures["outcomes"] if each["side"]) > 0.5
