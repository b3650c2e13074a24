"""The commands `campaign` and `play`."""

import io
import json

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from helpers import transcript
from helpers.paths import TESTS
from rulewright import Campaign
from rulewright.cli import main
from rulewright.cli.repl.line_editor import LineEditor, Words


@pytest.fixture
def game():
    with transcript.inside_copy(TESTS / "samples"), Campaign.new("g.rw", "cellar.yaml") as campaign:
        campaign.do('let hero = new creature(name="Ann", might=10)')
        yield campaign


def test_json_and_usage(game):
    assert json.loads(transcript.execute("rulewright campaign do g.rw hero.might / 4 --json"))["result"] == "5/2"
    assert json.loads(transcript.execute("rulewright campaign show g.rw --json"))["names"] == {"hero": "creature_1"}
    for wrong in ("campaign undo g.rw --ask", "campaign do g.rw", "campaign new h.rw", "campaign shw g.rw"):
        assert transcript.execute(f"rulewright {wrong}").endswith("[exit 2]\n")
    assert "nothing to redo" in transcript.execute("rulewright campaign redo g.rw")


def test_a_conversation(game, monkeypatch, capsys):
    lines = "help|help hurt|actions|dice on|hurt(hero, 2d6)|7|x|1 2|why|undo|redo|odds 1d10 <= hero.might|show|log|1d6"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.replace("|", "\n").encode()), "utf-8"))
    assert main(["play", "g.rw"]) == 0
    printed = capsys.readouterr().out
    for words in ("2d6?", "a d6 cannot show 7", "Ann is down to 7.", "Undone: 2. hurt(hero, 2d6)", "70.0%"):
        assert words in printed
    assert game.question["text"] == "d6?"


def test_the_prompt_remembers_and_completes(game):
    assert [found.text for found in Words(game, ["help"]).get_completions(Document("he"), None)] == ["help", "hero"]
    game.start_watch()
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        prompt = LineEditor(game, [], game.tick)
        keys.send_text("hero.might\r")
        assert prompt.listen("> ") == "hero.might"
        assert prompt.steps.history.get_strings()[0].startswith("let hero")


def test_showing_a_roster_sheet_that_is_not_in_the_game_says_how_to_bring_it(tmp_path):
    with transcript.inside_copy(tmp_path), Campaign.new("g.rw", "srd5"):
        assert '"let ogre = roster.ogre" brings it' in transcript.execute("rulewright campaign show g.rw ogre")
        transcript.execute("rulewright campaign do g.rw let ogre = roster.ogre")
        assert transcript.execute("rulewright campaign show g.rw ogre").startswith("Ogre")


def played(rules, lines, tmp_path, monkeypatch, capsys):
    """What `play` prints, and the question that it leaves open."""
    with Campaign.new(tmp_path / "p.rw", rules) as campaign:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode()), "utf-8"))
        main(["play", str(tmp_path / "p.rw")])
        return "".join(capsys.readouterr()), campaign.question


def test_a_refused_step_says_that_its_story_did_not_happen(tmp_path, monkeypatch, capsys):
    lines = ["let g = new character(physical=5, mental=2, silver=8)", "buy_armor(g, heavy_armor)"]
    printed, _ = played("dinky-dungeons", lines, tmp_path, monkeypatch, capsys)
    assert "None of that happened" in printed.partition("gains heavy armor")[2]
    main(["campaign", "do", str(tmp_path / "p.rw"), lines[1]])
    assert "None of that happened" in capsys.readouterr().out.partition("gains heavy armor")[2]


def test_a_wrong_die_says_that_the_step_still_waits(write, tmp_path, capsys):
    with Campaign.new(tmp_path / "p.rw", write("")) as campaign:
        campaign.do("1d10", physical=True)
        main(["campaign", "do", str(tmp_path / "p.rw"), "--dice", "0"])
        assert "still waiting" in capsys.readouterr().out
        assert campaign.throw([10]).result == 10


def test_quit_leaves_a_question_open_unless_it_is_a_choice(write, tmp_path, monkeypatch, capsys):
    steps = "[{ask: a, text: Go on, type: stay | quit}, {say: 'You ${a}.'}, {ask: b, text: Name, type: text}]"
    rules = write(f"procedures:\n  p:\n    steps: {steps}\n")
    printed, question = played(rules, ["p()", "quit", "quit", "cancel"], tmp_path, monkeypatch, capsys)
    assert "You quit." in printed and printed.count("\nanswer > quit") == 2 and question["text"] == "Name"


def test_a_sequence_is_told_without_bookkeeping(tmp_path, monkeypatch, capsys):
    lines = ['let p = [new character(name="Ada"), new character(name="Bo")]', "start_sequence(p)"]
    lines += ["end_sequence(p, 2.5)", ":defaults"]
    printed, _ = played("ringwielder", lines, tmp_path, monkeypatch, capsys)
    assert "from 0 to 0" not in printed and "from [] to []" not in printed
    assert "Bo began with 0 gold and 0 credits, and now has" in printed
    assert printed.count("\nhours  2.5\n") == 2
