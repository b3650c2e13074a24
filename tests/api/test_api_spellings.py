"""The Python API takes its arguments as a script would give them."""

import inspect
import pickle
from fractions import Fraction

import pytest

import rulewright
from helpers.errors import problem_of
from helpers.paths import ROOT

RULES = """\
format: 1
id: spellings
options:
  blow: {type: dice, default: 1d6}
  share: {default: 1/2}
procedures:
  strike:
    steps: return roll(options.blow)
  bid:
    steps:
      - {ask: amount, type: int, default: 1}
      - return amount
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "rules.yaml").write_text(RULES)
    return tmp_path / "rules.yaml"


def test_chosen_dice_are_the_ones_thrown(path):
    rules = rulewright.load(path, options={"blow": "2d2 + 10"})
    assert rules.run("strike", dice=[1, 2]).result == 13
    assert rules.odds("strike") == {12: Fraction(1, 4), 13: Fraction(1, 2), 14: Fraction(1, 4)}
    assert set(rules.simulate("strike", runs=200, seed=1)) == {12, 13, 14}
    assert rulewright.load(path).run("strike", dice=[6]).result == 6


def test_none_leaves_an_argument_out(path):
    assert rulewright.check(path, packs=None) == []
    rules = rulewright.load(path, packs=None, options=None)
    assert rules.run("bid", seed=None, dice=None, answers=None).result == 1


def test_arguments_go_by_position_or_by_name(path):
    rules = rulewright.load(path)
    assert rules.run("strike", None, [4]).result == 4
    assert rules.simulate("bid", 5, 1, 1) == {1: 5}
    assert rulewright.roll("1d6", None, [3]).result == rulewright.roll(expr="1d6", dice=[3]).result == 3
    assert rulewright.odds(expr="1d1") == {1: 1}


def test_a_lone_text_is_one_answer(path):
    assert rulewright.load(path).run("bid", answers="12").result == 12


def test_a_small_float_is_the_decimal_that_it_shows(path):
    assert rulewright.load(path, options={"share": 1e-7}).run("options.share").result == Fraction(1, 10**7)


@pytest.mark.parametrize("seed", [-1, "7", 1.5, True])
def test_a_seed_is_a_whole_number(path, seed):
    for work in (rulewright.roll, rulewright.load(path).run, rulewright.load(path).simulate):
        assert problem_of(work, "1d6", seed=seed).code == "bad-value"


@pytest.mark.parametrize("dice", ["3", ["3"], [3.0], [None]])
def test_dice_are_whole_numbers(dice):
    assert problem_of(rulewright.roll, "1d6", dice=dice).code == "bad-dice"


def test_check_reports_a_bad_option_and_test_an_empty_choice(path):
    assert [problem.file for problem in rulewright.check(path, options={"shear": 1})] == ["<option>"]
    assert problem_of(rulewright.load(path).test, only="nothing").code == "bad-value"


def test_a_run_compares_and_pickles_with_all_that_can_be_read():
    rules = rulewright.load("ringwielder")
    run = rules.run("create_character", seed=7, answers=[None], attended=True)
    copy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(run))))
    assert run.sheets and (copy.sheets, copy.trace, copy.question) == (run.sheets, run.trace, run.question)
    assert copy == run != rules.run("create_character", seed=8, answers=[None], attended=True)
    assert len(pickle.dumps(run)) < 50_000, "the rules stay behind"
    assert repr(rulewright.roll("1d20", seed=1)) == "Run(result=3, seed=1)"


def test_other_results_pickle(path):
    rules = pickle.loads(pickle.dumps(rulewright.load(path, options={"blow": "1d2 + 10"})))
    odds, counts, report = pickle.loads(pickle.dumps((rules.odds("strike"), rules.simulate("bid", 5), rules.test())))
    assert (odds.mean, counts.runs, report.passed) == (Fraction(23, 2), 5, 0)


def spelled(name, function):
    """A signature as the docs write it."""
    parts = []
    for word, parameter in inspect.signature(function).parameters.items():
        is_any = parameter.kind == parameter.VAR_KEYWORD
        parts += ["*"] * ((parameter.kind == parameter.KEYWORD_ONLY or is_any) and "*" not in parts)
        parts += ["…" if is_any else word + "=" * (parameter.default is not parameter.empty)]
    return f"`{name}({', '.join(parts)})`"


def test_the_docs_give_every_name_and_argument():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    rules = rulewright.load()
    for owner in (rulewright, rules, rules.sweep("n", "n=1")):
        members = {name: getattr(owner, name) for name in dir(owner) if not name.startswith("_")}
        wanted = [spelled(name, each) if inspect.isroutine(each) else f"`{name}`" for name, each in members.items()]
        assert [words for words in wanted if words not in page] == []
