"""The flags that ask more than a call, and how their answers are shown. The figures are worked out by hand."""

import csv
import json
import shlex
from xml.etree import ElementTree

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.cli import main

TAVERN = shlex.quote(str(TESTS / "samples" / "tavern.yaml"))


@pytest.fixture
def ask(capsys):
    def ask(line, code=0):
        assert main(shlex.split(line)) == code
        ask.out, ask.err = capsys.readouterr()
        return json.loads(ask.out) if "--json" in line else [" ".join(row.split()) for row in ask.out.splitlines()]

    return ask


def test_json_has_the_condition_the_measures_and_what_was_assumed(ask):
    data = ask("odds 1d4 --given 'result > 1' --measure 'odd=result % 2 == 1' --at-least --json")
    assert (data["given"], data["assumed"]) == ("3/4", [])
    assert [(each["p"], each["at_least"]) for each in data["outcomes"]] == [
        ("1/3", "1"),
        ("1/3", "2/3"),
        ("1/3", "1/3"),
    ]
    assert data["measures"]["odd"]["outcomes"] == [{"value": False, "p": "2/3"}, {"value": True, "p": "1/3"}]
    data = ask(
        f"simulate {TAVERN} wager --first 'let coin = 1d2' --given 'coin == 1' --measure c=coin --runs 99 --json"
    )
    assert (data["runs"], data["assumed"]) == (99, ["stake"])
    assert 30 < data["given"] == data["outcomes"][0]["count"] == data["measures"]["c"]["outcomes"][0]["count"] < 70


def test_a_default_is_named_unless_it_is_answered(ask):
    assert ask(f"odds {TAVERN} wager")[-1] == "Assumed: this question took its default: stake."
    assert ask(f"odds {TAVERN} wager --answer risky")[-1].startswith("Mean 6.5,")
    ask(f"odds {TAVERN} wager --csv")
    assert "stake" in ask.err


def test_calls_stand_side_by_side_with_their_difference(ask):
    assert ask("odds 2d2 --versus 1d4") == [
        *("A: 2d2", "B: 1d4", "", "result A B B - A", "1 0% 25.00% +25.00%", "2 25.00% 25.00% 0.00%"),
        *("3 50.00% 25.00% -25.00%", "4 25.00% 25.00% 0.00%", "mean 3 2.5 -0.5"),
    ]
    (other,) = ask("odds 2d2 --versus 1d4 --json")["versus"]
    gaps = {each["value"]: each["p"] for each in other["difference"]["outcomes"]}
    assert (other["call"], other["difference"]["mean"], gaps) == ("1d4", "-1/2", {1: "1/4", 2: "0", 3: "-1/4", 4: "0"})
    ask("odds 1d2 --versus 1 --measure x=5 --csv")
    rows = [(r["call"], r["measure"], r["value"], r["difference"]) for r in csv.DictReader(ask.out.splitlines())]
    assert rows[2:] == [("1", "result", "1", "0.5"), ("1", "result", "2", "-0.5")] + [
        (call, "x", "5", "0.0") for call in ("1d2", "1")
    ]
    assert ask("odds '1d4 <= n' --versus '1d2 <= n' --vary n=1,2")[5].startswith("1 B 50.00% 50.00% +25.00%")


def test_a_truth_is_no_number_beside_one_and_a_value_may_be_listed_twice(ask):
    gaps = ask("odds 1 --versus true --json")["versus"][0]["difference"]["outcomes"]
    assert json.dumps(gaps) == '[{"value": 1, "p": "-1"}, {"value": true, "p": "1"}]'
    assert sum(row.startswith("1 B 3 0 3 3 3 +2") for row in ask("odds n --versus 'n + 2' --vary n=1,1")) == 2


def test_two_names_make_a_grid(ask):
    line = "odds '1d4 + a >= b' --vary a=0,1 --vary b=3..5"
    title = "Chance of yes, by a (down) and b (across)"
    assert ask(line) == [title, "3 4 5", "0 50.00% 25.00% 0%", "1 75.00% 50.00% 25.00%"]
    data = ask(f"{line} --json")
    assert (data["vary"], data["results"][1]["value"]) == (["a", "b"], [0, 4])
    assert ask(f"{line} --versus '1d2 + a >= b'")[-1] == "1 -25.00% -50.00% -25.00%"


def test_a_sweep_can_show_the_chance_of_at_least_each_result(ask):
    rows = ["at least 1d2 2d2", "1 100% 100%", "2 50.00% 100%", "3 0% 75.00%", "4 0% 25.00%", "mean 1.5 3"]
    assert ask("odds x --vary x=1d2,2d2 --at-least") == ["By x", *rows]


def test_values_that_solve_are_shown_though_others_do_not(ask):
    line = "odds '1d4' --given 'result > n' --vary n=4,3"
    assert ask(line, 1)[1].startswith("3 4 0 4")
    assert "there is no answer for n 4" in ask.err
    data = ask(f"{line} --json", 1)
    assert (data["unsolved"], data["problems"][0]["code"], data["results"][0]["given"]) == ([4], "never-holds", "1/4")


@pytest.mark.parametrize("flags", ["--measure 1d6", "--measure a=1 --measure a=2", "--given true --given true"])
def test_a_flag_that_is_wrongly_written_is_refused(ask, flags):
    assert ask(f"odds 1d6 {flags} --json", 1)["problems"][0]["code"] == "bad-flag"


def test_plots_from_python_name_each_line(tmp_path):
    def texts(answer, **more):
        rulewright.plot(answer, tmp_path / "plot.svg", **more)
        return {node.text for node in ElementTree.parse(tmp_path / "plot.svg").iter()}

    assert {"2d6", "1d12", "The chance of each result, by call"} <= texts(rulewright.odds("2d6", versus="1d12"))
    grid = list(rulewright.load().sweep("x + n", ["n=1..2", "x=1d4,1d6"]).odds())
    assert {"1d4", "1d6", "The mean result, by n, x"} <= texts(grid)
    assert {"2, 1d6", "The chance of at least each result, by n, x"} <= texts(grid, at_least=True)
    for answer, name in ((grid, "plot.gif"), ([], "plot.svg"), (3, "plot.svg")):
        with pytest.raises(rulewright.Error, match="bad-value"):
            rulewright.plot(answer, tmp_path / name)
