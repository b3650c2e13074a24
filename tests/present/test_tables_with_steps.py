"""Tables with steps or two keys, as they are told, shown, exported and patched."""

from fractions import Fraction

import pytest

import rulewright
from helpers.paths import TESTS

COOKBOOK = TESTS.parent / "examples" / "cookbook"
SCARS, MATRIX = COOKBOOK / "scars.yaml", COOKBOOK / "attack-matrix.yaml"
GAME = """
format: 1
id: game
tables:
  matrix:
    gives: int
    across: [1, 2]
    rows: {1: [11, 12], 2: [21, 22]}
"""


def test_the_story_and_the_odds_of_two_keys():
    game = rulewright.load(MATRIX)
    assert game.run("roll_needed(5, 3)").trace[-1]["text"] == "roll needed: 5, 3 is row 4-6, column 3-4: 11"
    assert dict(game.odds("roll_needed(9, 1d4)")) == {11: Fraction(1, 4), 10: Fraction(1, 4), 8: Fraction(1, 2)}


def test_the_odds_follow_a_rows_steps():
    odds = rulewright.load(SCARS).odds('wren.speed if scar(who=wren) != "" else 0')
    assert dict(odds) == {9: Fraction(1, 3), 10: Fraction(2, 3)}


def test_a_description_and_the_book_have_the_grid_and_the_steps(tmp_path):
    [matrix], [scar] = rulewright.load(MATRIX).describe("roll_needed"), rulewright.load(SCARS).describe("scar")
    assert matrix["across"] == ["1", "2", "3-4", "5+"] and matrix["rows"][0]["cells"] == ["17", "16", "14", "12"]
    assert scar["rows"][1] == {"key": "4-5", "cells": ["Limp"], "steps": "who.speed -= 1"}
    for path, words in ((MATRIX, ">3-4<"), (SCARS, "who.speed -= 1")):
        rulewright.book(path, tmp_path / "book.html", force=True)
        assert words in (tmp_path / "book.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("path", "file", "lost", "kept"),
    [
        (SCARS, "out.md", ['"steps"', '"params"'], "| Limp"),
        (MATRIX, "out.csv", ["headings are keys"], '"17","16","14","12"'),
        (MATRIX, "out.json", ["has two"], "3-4"),
    ],
)
def test_an_export_says_what_it_cannot_carry(tmp_path, path, file, lost, kept):
    problems = rulewright.export(path, tmp_path / file).problems
    assert [problem.code for problem in problems] == ["left-out"] * len(lost)
    assert all(words in str(problem) for words, problem in zip(lost, problems, strict=True))
    assert kept in (tmp_path / file).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("change", "call", "result", "warnings"),
    [
        ("patch: true, rows: {2: [5, 6]}", "[matrix(2, 2), matrix(2)[0]]", [6, 5], []),
        ("patch: true, gives: list of int, rows: {3: [5, 6]}", "[matrix(3, 2), matrix(1, 1)]", [6, 11], []),
        ("patch: true, rows: {2: [5, 6, 7]}", "[matrix(2, 3), matrix(1, 2)]", [7, 12], ["bad-row"]),
        ("patch: true, rows: {2: '[5] + [6]'}", "matrix(2, 2)", 6, []),
        ("replace: true, gives: list of int, rows: [[5, 6]]", "matrix(1, 2)", 6, []),
    ],
)
def test_a_pack_may_treat_numbered_columns_as_a_list(tmp_path, change, call, result, warnings):
    (tmp_path / "game.yaml").write_text(GAME)
    pack = tmp_path / "pack.yaml"
    pack.write_text(f"format: 1\nid: pack\nextends: game.yaml\ntables:\n  matrix: {{{change}}}\n")
    assert [problem.code for problem in rulewright.check(pack)] == warnings
    game = rulewright.load(pack)
    assert game.run(call).result == result
    with pytest.raises(rulewright.Error, match="no column for 0"):
        game.run("matrix(1, 1d1 - 1)")
