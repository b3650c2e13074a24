"""Studies, and how `test` holds them to their ranges. The figures are worked out by hand."""

import json
from fractions import Fraction as F

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.cli import main

TAVERN = str(TESTS / "samples" / "tavern.yaml")


@pytest.fixture
def pack(write):
    return lambda text: write(f"extends: {json.dumps(TAVERN)}\n{text}")


def failures(rules):
    return [(failure.problem.code, failure.problem.summary) for failure in rules.test().failures]


@pytest.mark.parametrize(
    ("study", "miss"),
    [
        ("call: 1d4, wants: [{chance: result == 1, from: 25%, to: 1/4}]", ""),
        ("call: 1d3, wants: [{chance: result == 1, to: 33.33%}]", "at most 33.33%, but it is 33.333%"),
        ("call: 1d6!, wants: [{mean: result, from: 4.2, to: 4.2}]", ""),
        ("call: 1d6 + n, vary: n=0..2, wants: [{mean: result, from: 5}]", "is 3.5 with n 0, 4.5 with n 1"),
        ("call: 1d6, given: result > 3, measures: {x: result * 2}, wants: [{mean: x + 1, to: 10}]", "but it is 11"),
        ("call: 1d2, runs: 100, wants: [{chance: result == 3, from: 3%}]", ""),  # Wilson's reaches 3.7%
        ("call: 1d2, runs: 100, wants: [{chance: result == 3, from: 4%}]", "it is 0% (95% interval 0% to 3.7%)"),
    ],
)
def test_a_figure_is_held_to_its_range(write, study, miss):
    rules = rulewright.load(write(f"studies: {{mine: {{{study}}}}}"))
    report = rules.test()
    assert (report.passed, report.failed) == ((0, 1) if miss else (1, 0))
    assert all(code == "study-failed" and summary.endswith(miss) for code, summary in failures(rules))


def test_a_house_rule_that_breaks_the_balance_fails(pack):
    # If every blow lands, the first swing always wins, and in three.
    (failure,) = rulewright.load(pack("options: {guard: {patch: true, default: 1}}")).test().failures
    assert failure.problem.summary == "the chance of result should be from 40% to 60%, but it is 100%"
    assert "{chance: result" in failure.problem.place.excerpt


@pytest.mark.parametrize(
    ("change", "passed", "codes"),
    [
        ("studies: {fair_brawl: {patch: true, options: {guard: 1}, wants: [{mean: swings, from: 3, to: 3}]}}", 1, []),
        ("studies: {fair_brawl: {remove: true}}", 0, []),
        ("studies: {bold: {call: wager, answers: risky, wants: [{mean: result, from: 6.5}]}}", 3, []),
        ("roster: {bob: {remove: true}}", 0, ["unknown-name"]),
    ],
)
def test_a_pack_may_change_studies_or_what_they_use(pack, change, passed, codes):
    report = rulewright.load(pack(change)).test()
    assert (report.passed, [failure.problem.code for failure in report.failures]) == (passed, codes)


@pytest.mark.parametrize(
    ("study", "code", "at"),
    [
        ("call: nobody", "unknown-name", "nobody"),
        ("call: 1, first: [let x = y]", "unknown-name", "y]"),
        ("call: 1, versus: [1 + zed]", "unknown-name", "zed"),
        ("call: 1, vary: q=1..2", "bad-vary", "q="),
        ("call: 1, options: {gone: 1}", "unknown-option", "gone"),
        ("call: 1, wants: [{mean: result > 1, to: 1}]", "wrong-type", "result"),
        ("call: 1, wants: [{chance: true, from: 40}]", "bad-study", "40"),
        ("call: 1, wants: [{mean: 1, from: 3, to: 2}]", "bad-study", "3"),
        ("call: 1, wants: [{mean: 1}]", "bad-study", "{mean"),
        ("call: 1, wants: [{to: 1}]", "bad-study", "{to"),
        ("call: 1, runs: many", "bad-value", "many"),
        ("call: 1, wants: [7]", "wrong-shape", "7"),
    ],
)
def test_a_mistake_in_a_study_has_its_place(write, study, code, at):
    (problem,) = rulewright.check(write(line := f"studies: {{mine: {{{study}}}}}"))
    assert (problem.code, problem.line, line[problem.column - 1 :][: len(at)]) == (code, 3, at)


def test_a_study_can_be_asked_listed_and_shown(capsys):
    def data(*words, code=0):
        assert main([*words, "--json"]) == code
        return json.loads(capsys.readouterr().out)

    assert rulewright.load(TAVERN).study("fair_brawl")[True] == F(16, 27)
    asked = data("odds", TAVERN, "--study", "fair_brawl", "--first", "ann.health = 1")
    assert (asked["outcomes"][1], list(asked["measures"])) == ({"value": True, "p": "2/9"}, ["swings"])
    played = data("simulate", TAVERN, "--study", "fair_brawl", "--runs", "20", "--option", "guard=1")
    assert (played["seed"], played["runs"], played["measures"]["swings"]["mean"]) == (0, 20, 3)
    assert data("odds", TAVERN, "--study", "fair", code=1)["problems"][0]["code"] == "unknown-name"
    assert data("odds", TAVERN, "wager", "--study", "fair_brawl", code=2)["problems"][0]["code"] == "usage"
    (shown,) = rulewright.load(TAVERN).describe("fair_brawl")
    assert (shown["flags"], shown["wants"][1]) == (["--measure swings=tally(swing)"], "the mean of swings is at most 6")
    assert [each["call"] for each in rulewright.load(TAVERN).contents("studies")] == ["brawl(ann, bob)"]


def test_a_typed_vary_adds_to_the_studys_unless_it_has_the_same_name(write, capsys):
    path = str(write("studies:\n  sum: {call: a + options.b, vary: a=1..2}\noptions: {b: {default: 1}}"))
    for vary, values in (("options.b=5", [[1, 5], [2, 5]]), ("a=7,8", [7, 8])):
        assert main(["odds", path, "--study", "sum", "--vary", vary, "--json"]) == 0
        assert [each["value"] for each in json.loads(capsys.readouterr().out)["results"]] == values
