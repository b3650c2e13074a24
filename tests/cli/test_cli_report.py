"""`simulate --report`, in the terminal, as JSON and as a page."""

import json

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.cli import main

PIT = str(TESTS / "samples" / "pit.yaml")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")
    monkeypatch.chdir(tmp_path)

    def run(*words, code=0):
        assert main(["simulate", "--runs", "200", "--seed", "1", *words]) == code
        return "".join(capsys.readouterr())

    return run


def test_the_terminal_and_json_have_the_report(run):
    counts = rulewright.load(PIT).simulate("fight", 200, 1, story=True)
    assert json.loads(run(PIT, "fight", "--story", "--json"))["report"] == counts.report
    assert "report" not in json.loads(run(PIT, "fight", "--json"))
    shown = " ".join(run(PIT, "fight", "--story").split())
    assert f"Good folk wins {1 - counts[0] / 200:.1%} of the time" in shown and f"Ada {counts[0] / 200:.1%} (" in shown
    assert "A fight that good folk lost Ada uses swing" in shown and f"--seed {counts.report['story']['seed']}" in shown


@pytest.mark.parametrize(
    ("words", "side"),
    [
        (["--story", PIT, "fight"], "good folk"),
        ([PIT, "--story", "fight"], "good folk"),
        ([PIT, "--story", "fight", "fighters=ada,rat"], "good folk"),
        ([PIT, "fight", "--story", "fighters=ada,rat"], "good folk"),
        ([PIT, "--report", "fight()", "--story"], "good folk"),
        ([PIT, "fight", "--story", "vermin"], "vermin"),
        ([PIT, "--story", "vermin", "fight"], "vermin"),
        ([PIT, "fight", "--story", "the", "vermin"], "vermin"),
        ([PIT, "--story=Rat", "fight"], "vermin"),
    ],
)
def test_a_flag_never_swallows_the_call(run, words, side):
    assert json.loads(run(*words, "--json"))["report"]["story"]["side"] == side


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["--report", "--plot", "a.svg"], "-o FILE.html"),
        (["--report", "--csv"], "use --json"),
        (["--story", "--vary", "n=1..2"], "each value in turn"),
        (["--report", "a.txt"], "end its name in .html"),
        (["--report", "a.html", "-o", "b.html"], "keep one"),
        (["-o", "mine.html"], "is no report"),
    ],
)
def test_what_cannot_go_with_it(run, tmp_path, words, hint):
    (tmp_path / "mine.html").write_text("mine")
    assert hint in run(PIT, "fight", *words, code=1)


def test_the_page_has_charts_and_keeps_text_as_text(run, tmp_path):
    call = 'fight([ada, new creature(name="<script>\x1b[31m")])'
    assert "\x1b" not in run(PIT, call, "--story", "--report", "pit.html")
    page = (tmp_path / "pit.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 4 and "Good folk wins" in page and "A fight that good folk lost" in page
    assert "&lt;script&gt;" in page and "<script" not in page and "\x1b" not in page


def test_a_fight_that_is_only_started(run):
    shown = " ".join(run(PIT, "start_brawl([ada, rat]) == none", "--story").split())
    assert "The call ends before the fight does 100% of the time" in shown and "No fight was found" in shown
