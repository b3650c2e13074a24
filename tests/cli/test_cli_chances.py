"""The commands `odds` and `simulate`, and their charts, CSV and plots."""

import csv
import io
import json
import os
import shlex
import signal
import subprocess
import sys
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from PIL import Image

import rulewright
from helpers.paths import TESTS
from rulewright.cli import main
from rulewright.cli.commands import cluster
from rulewright.cli.reports import charts
from rulewright.cli.terminal import progress
from rulewright.engines.exact.calculation import Odds
from rulewright.present.chances.folding import bars
from rulewright.present.chances.spread import Spread
from rulewright.present.chances.swept import Swept

SAMPLES = TESTS / "samples"
CELLAR = str(SAMPLES / "cellar.yaml")
FIGHT = "fight(new creature(might=15), new creature(might=14))"
SVG = "{http://www.w3.org/2000/svg}"
RULES = """\
format: 1
id: trial
title: Trial
types:
  stance: [bold, wary]
tables:
  omen:
    roll: 1d4
    rows:
      1: "=1+1"
      2: " @SUM(A1)"
      3: "<script>&\\e[31m"
      4: "-2, or so"
procedures:
  picky:
    steps:
      - let face = 1d4
      - require: face > 1
      - return face
  attack:
    params:
      skill: {type: int, default: 10}
      stance: {type: stance, default: wary}
    steps:
      - return 1d20 <= skill + (5 if stance == bold else 0)
"""


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")

    def run(*words, code=0):
        assert main(list(map(str, words))) == code
        out, err = capsys.readouterr()
        assert not (code == 0 and err)
        return out + err

    return run


@pytest.fixture
def trial(tmp_path):
    (tmp_path / "trial.yaml").write_text(RULES)
    return tmp_path / "trial.yaml"


def table(text):
    return [line.split() for line in text.splitlines()]


def test_the_chart_has_chances_and_averages(run):
    shown = run("odds", "2d6")
    assert table(shown)[6][:4] == ["7", "16.67%", "1/6", "58.33%"]
    assert "Mean 7, deviation 2.42, median 7" in shown
    assert shown.splitlines()[6].count("█") == max(line.count("█") for line in shown.splitlines()) > 20
    assert max(map(len, shown.splitlines())) <= 80
    assert "(15869/1296)" in run("odds", "4d6kh3")


def test_the_fight_is_exact_in_a_narrow_terminal_too(run, monkeypatch):
    for columns in ("80", "40"):
        monkeypatch.setenv("COLUMNS", columns)
        assert "448700956168991057341/1023490369077469249536" in run("odds", CELLAR, FIGHT)


def test_json_of_odds(run, trial):
    found = json.loads(run("odds", trial, "picky", "--json"))
    assert found["outcomes"] == [{"value": face, "p": "1/4"} for face in (2, 3, 4)]
    assert (found["refused"], found["unresolved"], found["mean"]) == ("1/4", "0", "3")


def test_json_of_a_simulation(run):
    found = json.loads(run("simulate", CELLAR, FIGHT, "--runs", "2,000", "--seed", 1, "--workers", 2, "--json"))
    counts = rulewright.load(CELLAR).simulate(FIGHT, runs=2000, seed=1)
    assert {row["value"]: row["count"] for row in found["outcomes"]} == dict(counts)
    assert (found["runs"], found["refused"], found["seed"]) == (2000, 0, 1)


def test_a_simulation_shows_its_intervals_and_seed(run):
    shown = run("simulate", "1d1", "--runs", 100, "--seed", 3)
    assert table(shown)[1][:4] == ["1", "100", "100%", "96.30-100.00%"]
    assert "100 runs with seed 3." in shown


@pytest.mark.parametrize("words", [["d4", "+", "1"], ["1d4 + 1"], ["max(2,", "1d4+1)"], ["-1d4", "+6"]])
def test_an_expression_needs_no_ruleset(run, words):
    assert [row["value"] for row in json.loads(run("odds", *words, "--json"))["outcomes"]] == [2, 3, 4, 5]


def test_what_is_missing_is_always_labelled(run, trial, tmp_path, capsys):
    plot = tmp_path / "plot.svg"
    assert "Refused: 25.00%" in run("odds", trial, "picky", "--plot", plot)
    assert "Refused: 25.00%" in plot.read_text()
    assert "Unresolved: under 1 in 10^" in run("odds", "1d6!")
    assert run("odds", "1d6!", "--csv").endswith('"unresolved"\n')
    rough = Spread(Odds({1: Fraction(1, 2), 2: Fraction(49, 100)}, Fraction(1, 100), approximate=True))
    charts.write_chart(rough)
    charts.write_sweep(Swept(("n",), [(1,)], [rough]))
    shown = capsys.readouterr().out
    assert shown.count("too low, by at most 1.00%") == 2
    assert "exactly" not in shown


@pytest.mark.parametrize(
    "call", ["1d6!", "100d6", "1d1000 - 500", "1d100 / 7", "faces(3d6)", "1d100 if 1d2 == 1 else none", "1d60 * 1000"]
)
@pytest.mark.parametrize("gaps", [False, True])
def test_folding_loses_no_chance(call, gaps):
    spread = Spread(rulewright.odds(call))
    shown = bars(spread, 50, gaps)
    assert len(shown) <= 54
    assert sum(bar.weight for bar in shown) + spread.unresolved == spread.total


def test_groups_and_tails_hold_what_they_say(run):
    assert table(run("odds", "1d100"))[1][:5] == ["1", "to", "2", "2.00%", "1/50"]
    # 28 or more is four sixes and then 4 or more: 1/1296 of a half.
    assert ["28", "or", "more", "0.04%", "0.04%"] in [row[:5] for row in table(run("odds", "1d6!"))]


def test_fractions_may_pass_pythons_limit_on_digits(run):
    limit = sys.get_int_max_str_digits()
    p = json.loads(run("odds", "5000d10kh1", "--json"))["outcomes"][0]["p"]
    assert p == "1/1" + "0" * 5000
    assert p[2:] in run("odds", "5000d10kh1", "--csv")
    assert ">99.99%" in run("odds", "5000d10kh1")
    assert sys.get_int_max_str_digits() == limit


def test_csv_has_numbers_that_a_spreadsheet_can_read(run):
    rows = list(csv.reader(io.StringIO(run("odds", "1d2 - 2", "--csv"))))
    assert rows == [
        ["value", "chance", "at_least", "numerator", "denominator", "note"],
        ["-1", "0.5", "1.0", "1", "2", ""],
        ["0", "0.5", "0.5", "1", "2", ""],
    ]


def test_text_stays_text(run, trial, tmp_path):
    shown = run("odds", trial, "omen", "--csv", "--plot", tmp_path / "plot.svg")
    values = {row["value"] for row in csv.DictReader(io.StringIO(shown))}
    assert values == {"'=1+1", "' @SUM(A1)", "'-2, or so", "<script>&\\x1b[31m"}
    assert "\x1b" not in run("odds", trial, "omen")
    assert "<script>&\\x1b[31m" in [text.text for text in ElementTree.parse(tmp_path / "plot.svg").iter(f"{SVG}text")]


def test_a_sweep_is_one_table(run, trial):
    assert [row[:3] for row in table(run("odds", trial, "attack", "--vary", "skill=5..6"))] == [
        ["skill", "yes", "no"],
        ["5", "25.00%", "75.00%"],
        ["6", "30.00%", "70.00%"],
    ]
    assert table(run("odds", trial, "attack", "skill=1", "--vary", "stance"))[1][:2] == ["bold", "30.00%"]
    assert [row[1] for row in table(run("odds", "(n)d6", "--vary", "n=1..3"))] == ["mean", "3.5", "7", "10.5"]
    rows = csv.DictReader(io.StringIO(run("simulate", "n + 1d1", "--vary", "n=1,5", "--runs", 9, "--csv")))
    assert [(row["n"], row["value"], row["count"]) for row in rows] == [("1", "2", "9"), ("5", "6", "9")]
    found = json.loads(run("odds", "(n)d6", "--vary", "n=1..2", "--json"))
    assert [(row["value"], row["mean"]) for row in found["results"]] == [(1, "7/2"), (2, "7")]


def test_a_plots_bars_are_in_proportion(run, tmp_path):
    run("odds", "2d4", "--plot", tmp_path / "plot.svg")
    paths = ElementTree.parse(tmp_path / "plot.svg").iter(f"{SVG}path")
    boxes = [path.get("d").split() for path in paths if "fill: #0072b2" in path.get("style", "")]
    heights = [float(box[2]) - float(box[8]) for box in boxes]  # "M x y L x y L x y", from the bottom left
    assert [height / heights[0] for height in heights] == pytest.approx([1, 2, 3, 4, 3, 2, 1], abs=0.01)


@pytest.mark.parametrize("command", ["odds", "simulate"])
@pytest.mark.parametrize(
    "words",
    [
        ["100d6"],
        ["7"],
        [f"1d4 * {10**70} + n", "--vary", "n=1..2"],
        ["omen"],
        ["1d6 if 1d2 == 1 else none"],
        ["attack", "--vary", "skill=0..20"],
        ["attack", "--vary", "stance"],
        ["picky() - n", "--vary", "n=1..5"],
        ["faces((n)d4)", "--vary", "n=1..3"],
    ],
)
def test_every_shape_of_answer_is_drawn(run, trial, tmp_path, command, words):
    run(command, trial, *words, "--plot", tmp_path / "plot.PNG", *["--runs", 200] * (command == "simulate"))
    with Image.open(tmp_path / "plot.PNG") as image:
        assert image.format == "PNG"
        assert (0x00, 0x72, 0xB2) in {colour for _, colour in image.convert("RGB").getcolors(1 << 20)}


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["odds", "1d6", "--plot", "plot.gif"], 1, "SVG or PNG"),
        (["odds", "1d6", "--plot", "no/such/plot.svg"], 1, "no folder"),
        (["odds", "1d6", "--csv", "--json"], 1, "keep one"),
        (["odds", "a + b", "--vary", "a=1", "--vary", "b=1", "--vary", "c=1"], 1, "only two names"),
        (["odds", "1d6", "--option", "a=1"], 2, "need a RULESET"),
        (["odds", CELLAR], 2, "a CALL is needed"),
        (["odds", "no-such-game", "fight"], 1, "no-such-game"),
        (["simulate", "1d6", "--runs", "0"], 1, "1 or more"),
        (["simulate", "1d6", "--workers", "many"], 1, "whole number"),
    ],
)
def test_mistakes_are_explained(run, words, code, said):
    assert said in run(*words, code=code)


def test_past_the_budget_it_gives_a_command_that_works(run):
    call = "sum(faces(1000d1000)) > 0 and 'a' != \"b\""
    words = [CELLAR, call, "--pack", str(SAMPLES / "cellar-homebrew.yaml"), "--option", "brutal=true"]
    (problem,) = json.loads(run("odds", *words, "--json", code=1))["problems"]
    assert problem["code"] == "limit-states"
    offered = shlex.split(problem["message"].partition(": rulewright ")[2])
    assert offered == ["simulate", *words]
    assert table(run(*offered, "--runs", 5))[1][:2] == ["yes", "5"]


def test_progress_is_only_for_long_work_on_a_terminal(run, monkeypatch, capsys):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "_PATIENCE", 0)
    run("simulate", "1d6")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simulate", "1d6"])
    drawn = capsys.readouterr().err
    assert "of 10,000" in drawn
    assert drawn.endswith(" \r")
    monkeypatch.setattr(progress, "_PATIENCE", 3600)
    run("simulate", "1d6")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_prints_what_it_has_and_nothing_else(workers):
    script = (
        "import signal, sys; from rulewright.cli import main; from rulewright.cli.terminal import progress;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "progress.Progress.__call__ = lambda _, done, total: done > 1000 and print('.', end='', flush=True);"
        "sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "simulate", "1d6", "--runs", str(10**12), "--workers", workers, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        os.read(process.stdout.fileno(), 1)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    found = json.loads(out.lstrip(b"."))
    assert (process.returncode, err, found["interrupted"]) == (130, b"", True)
    assert sum(row["count"] for row in found["outcomes"]) == found["runs"] > 1000


def test_a_cluster_gives_the_same_counts(run, monkeypatch, tmp_path):
    from distributed import LocalCluster

    words = ("simulate", CELLAR, FIGHT, "--runs", 5000, "--seed", 1, "--json")
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=0, threads_per_worker=1, **settings) as local:
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "_PATIENCE", 2)
            assert "has no workers" in run(*words, "--scheduler", local.scheduler_address, code=1)
        local.scale(2)
        local.wait_for_workers(2)
        assert run(*words, "--scheduler", local.scheduler_address) == run(*words)
        native = run(*words, "--backend", "native", "--scheduler", local.scheduler_address)
        assert json.loads(native) == json.loads(run(*words)) | {"backend": "native"}
        assert "division-by-zero" in run("simulate", "1 / (1d6 - 1)", "--scheduler", local.scheduler_address, code=1)


@pytest.mark.parametrize("address", ["", "8786", "tcp://", "two words:1"])
def test_a_miswritten_address_starts_no_client(run, monkeypatch, address):
    monkeypatch.setitem(sys.modules, "distributed", object())
    assert "HOST:PORT" in run("simulate", "1d6", "--scheduler", address, code=1)


def test_a_cluster_needs_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '"cluster" extra' in run("simulate", "1d6", "--scheduler", "unused", code=1)
