"""Each answer's chance of winning. The figures are worked out by hand."""

from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from helpers.paths import TESTS
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.table.forecast import background
from rulewright.table.forecast.prospects import prospects
from rulewright.table.seats import SharedTable

GAMBIT = TESTS / "samples" / "gambit.yaml"
REFEREE, ANN, BO = Viewer(), Viewer("Ann", ("creature_1",)), Viewer("Bo", ("creature_2",))
SECRET = "these odds depend on something that only the referee knows"
ASK = "      - ask: plan\n"


@pytest.fixture
def asking(tmp_path):
    """Gives a table at which Ada is asked for her plan, in the gambit with each old text replaced by its new."""
    with ExitStack() as stack:

        def asking(*pairs, steps=(), hide=(), to="everyone", answers=(), **how):
            folder, text = tmp_path / str(len(list(tmp_path.iterdir()))), GAMBIT.read_text()
            for old, new in pairs:
                assert old in text
                text = text.replace(old, new)
            folder.mkdir()
            (folder / "rules.yaml").write_text(text)
            campaign = stack.enter_context(Campaign.new(folder / "game", folder / "rules.yaml"))
            table = stack.enter_context(closing(SharedTable(campaign)))
            for step in ('new creature(name="Ada", team=heroes)', 'new creature(name="Rat")', *steps):
                campaign.do(step)
            campaign.do("new bout(hero=creature_1, rat=creature_2)")
            for handle in hide:
                ask(table, "hide", of=[handle], hidden=True)
            ask(table, "show_prospects", to=to)
            campaign.act("exchange", {"scene": "bout_1"}, attended=True, answers=answers, **{"seed": 1, **how})
            return table

        yield asking


def ask(table, request, viewer=REFEREE, **values):
    return table.serve(viewer, request, values)


def question(table):
    return ask(table, "state")["question"]["id"]


@pytest.fixture
def found(monkeypatch):
    """Plays the trials in this process, which is quicker."""

    def found(table, viewer, runs=30):
        def played(job):
            news = {"serial": 1, "counting": False, "problem": ""}
            news |= {key: value for each in prospects(job, [runs]) for key, value in each.items()}
            return SimpleNamespace(after=lambda _: news, stop=lambda: None)

        monkeypatch.setattr(background, "Forecast", played)
        return ask(table, "prospects", viewer, question=question(table), serial=0)

    return found


def numbers(news):
    return [int(figure[:-1]) if figure else None for figure in news["figures"]]


def near(*percents):
    return [each and pytest.approx(each, abs=0 if each == 100 else 7) for each in percents]


@pytest.mark.parametrize("viewer", [REFEREE, ANN])
def test_each_answer_has_its_chance_and_a_refused_one_has_none(asking, found, viewer):
    news = found(asking(), viewer, 400)
    assert numbers(news) == near(25, 75, 50, None)
    assert news["note"].startswith("The chance that Ada's side wins the fight, give or take 5 points")


@pytest.mark.parametrize("viewer", [REFEREE, ANN])
def test_dice_so_far_are_kept_and_the_steps_own_seed_is_not_used(asking, found, viewer):
    luck = (ASK, f"      - let luck = 1d6\n{ASK}"), ("1d4 == 1", "luck == 6")
    assert [found(asking(*luck, dice=[face]), viewer)["figures"][0] for face in (5, 6)] == ["0%", "100%"]
    assert found(asking(seed=1), viewer) == found(asking(seed=2), viewer)


def test_every_answer_gets_the_same_seeds(asking, found):
    figures = found(asking(("1d4 > 1", "1d4 == 1")), REFEREE)["figures"]
    assert figures[0] == figures[1] != "0%"


def test_it_is_the_win_of_the_side_that_is_asked(asking, found):
    news = found(asking(("by: scene.hero", "by: scene.rat")), BO, 400)
    assert numbers(news) == near(75, 25, 50, None) and "Rat's side" in news["note"]


def test_namesakes_with_no_sides_are_told_apart(asking, found):
    winner = '("the heroes" if rat.health == 0 else "the rats")', "(hero if rat.health == 0 else rat)"
    table = asking(("      side: team\n", ""), winner, steps=['creature_1.name = "Rat"'])
    assert numbers(found(table, REFEREE, 400)) == near(25, 75, 50, None)


def test_a_secret_that_is_read_gives_a_player_no_figures_whatever_it_is(asking, found):
    tables = [asking(("1d4 == 1", "scene.rat.guile == 0"), steps=[f"creature_2.guile = {n}"]) for n in (0, 1)]
    assert [found(table, REFEREE)["figures"][0] for table in tables] == ["100%", "0%"]
    assert [found(table, ANN) for table in tables] == [
        {"serial": 1, "counting": False, "figures": [], "note": SECRET}
    ] * 2


def test_a_secret_that_is_not_read_changes_nothing(asking, found):
    one, other = (found(asking(steps=[f"creature_2.guile = {n}"]), ANN) for n in (0, 1))
    assert one == other and one["figures"]


@pytest.mark.parametrize(
    ("earlier", "given"),
    [
        ("{ask: luck, type: int, default: 1}", {"answers": [6]}),
        ("{ask: luck, type: int, default: 1, by: scene.hero, secret: true}", {"answers": [6]}),
        ("let luck = 1d6\n      - scene.rat.guile = luck", {"dice": [6]}),
    ],
)
def test_what_a_player_was_not_shown_of_the_step_is_not_used(asking, found, earlier, given):
    table = asking((ASK, f"      - {earlier}\n{ASK}"), ("1d4 == 1", "luck == 6"), **given)
    assert (found(table, REFEREE)["figures"][0], found(table, ANN)["note"]) == ("100%", SECRET)


def test_a_hidden_sheet_is_left_out_as_if_it_did_not_exist(asking, found):
    """It would spoil a lunge. It also comes before Cy among the choices of an earlier question."""
    ally = "      - {ask: ally, type: creature, from: every(creature), default: scene.hero, by: scene.hero}\n"
    rules = (ASK, ally + ASK), ("1d4 == 1", 'ally.name == "Cy" and len(every(creature)) == 3')
    lurker, cy = 'new creature(name="Lurker")', 'new creature(name="Cy")'
    haunted = asking(*rules, steps=[lurker, cy], hide=["creature_3"], answers=["#4"])
    plain = asking(*rules, steps=[cy], answers=["#3"])
    assert found(haunted, ANN) == found(plain, ANN)
    assert [found(haunted, viewer)["figures"][0] for viewer in (REFEREE, ANN)] == ["0%", "100%"]


def test_a_hidden_sheets_dice_are_left_out_too(asking, found):
    fidget = (
        "      down: health == 0\n",
        "      down: health == 0\n    actions: {fidget: {steps: [let jitter = 1d8]}}\n",
    )
    earlier = "      - {for: each, in: every(creature), do: [each.fidget()]}\n      - let luck = 1d6\n"
    rules = fidget, (ASK, earlier + ASK), ("1d4 == 1", "luck == 6")
    haunted = found(asking(*rules, steps=["new creature()"], hide=["creature_3"], dice=[1, 1, 1, 6]), ANN)
    assert haunted == found(asking(*rules, dice=[1, 1, 6]), ANN) and haunted["figures"][0] == "100%"


def test_hidden_cells_are_secrets(asking, found):
    table = asking(("sheets:\n", 'maps:\n  yard: {gives: text, rows: "..", legend: {".": floor}}\nsheets:\n'))
    assert found(table, ANN)["figures"]
    table.campaign.maps.set_fog("yard", ["01"])
    assert found(table, ANN)["note"] == SECRET and found(table, REFEREE)["figures"]


@pytest.mark.parametrize(("to", "served"), [("nobody", []), ("referee", [REFEREE]), ("everyone", [REFEREE, ANN])])
def test_only_those_whom_the_referee_allows_get_figures_for_their_own_question(asking, found, to, served):
    table = asking(to=to)
    for viewer in (REFEREE, ANN, BO):
        assert ask(table, "state", viewer)["question"].get("has_prospects", False) == (viewer in served)
        if viewer in served:
            assert found(table, viewer)["figures"]
        else:
            with pytest.raises(Error, match="no chances to show"):
                found(table, viewer)
    with pytest.raises(Error, match="not on offer"):
        ask(table, "show_prospects", ANN, to="everyone")
    with pytest.raises(Error, match="proper audience"):
        ask(table, "show_prospects", to="the cat")


def test_it_is_off_at_first(tmp_path):
    with Campaign.new(tmp_path / "game", GAMBIT) as campaign:
        assert ask(SharedTable(campaign), "state")["prospects"] == "nobody"


@pytest.mark.parametrize(
    "ending", [{"request": "answer", "value": "#3"}, {"request": "show_prospects", "to": "referee"}]
)
def test_the_process_stops_when_the_question_closes_or_the_leave_is_withdrawn(asking, monkeypatch, ending):
    made, start, table = [], background.Popen, asking()
    monkeypatch.setattr(background, "Popen", lambda *args, **how: made.append(start(*args, **how)) or made[-1])
    asked, news = question(table), {"serial": 0, "counting": True, "figures": []}
    while news["counting"] and not news["figures"]:
        news = ask(table, "prospects", ANN, question=asked, serial=news["serial"])
    assert len(news["figures"]) == 4
    ask(table, **ending, question=asked)
    assert [process.returncode is None for process in made] == [False]
    with pytest.raises(Error, match="no chances to show"):
        ask(table, "prospects", ANN, question=asked, serial=0)
