"""Best play through the API and the command. Each right value is worked out by hand, or by brute force."""

import json
import pickle
import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import rulewright
from helpers import mazes
from helpers.errors import problem_of
from helpers.paths import TESTS
from rulewright.base import limits
from rulewright.cli import main
from rulewright.engines.exact.chain import flow

PIG, CHOICES = (str(TESTS / "samples" / name) for name in ("pig.yaml", "choices.yaml"))
pig, small = rulewright.load(PIG), rulewright.load(CHOICES)


@pytest.mark.parametrize("seed", range(60))
def test_it_equals_brute_force_over_every_policy(seed, write, monkeypatch):
    """Half have a refusal among their ends, and a third are solved in floating point."""
    rooms = mazes.maze(Random(seed), refusing=seed % 2)
    rules = rulewright.load(write(mazes.as_ruleset(rooms)))
    if mazes.is_refused(rooms, 0):
        assert problem_of(rules.best, "walk").code == "refused"
        return
    if seed % 3 == 0:
        monkeypatch.setattr(flow, "EXACT_SECONDS", 0)
    best = rules.best("walk", for_=["ann"], against=["bo"])
    assert best.error < 1e-9 if seed % 3 == 0 else not (best.error or best.approximate)
    assert abs(best.value - mazes.value(rooms)) <= best.error
    usual = mazes.score(rooms, [exits[0] for _, exits in rooms])
    assert best.default is None if usual is None else abs(best.default - usual) <= best.error
    total = sum(result * chance for result, chance in best.items())
    assert float(total) == pytest.approx(best.value * (1 - best.refused), abs=1e-9)


@pytest.mark.parametrize(
    ("rules", "call", "more", "value", "default"),
    [
        (pig, "three_throws", {}, "14/3", "7/2"),
        (pig, "three_throws", {"least": True}, "7/3", "7/2"),
        (pig, "three_throws", {"against": "ann"}, "7/3", "7/2"),
        (pig, "three_throws", {"for_": "bo"}, "7/2", "7/2"),
        (pig, "three_throws", {"answers": [True]}, "17/4", "7/2"),
        (pig, "pig_turn", {}, "492303203/60466176", "492303203/60466176"),
        (small, "call_it", {"count": "right", "for_": "referee"}, "1/2", "1/2"),
        (small, "card_or_three", {}, "4", "3"),
        (small, "equip", {}, "3", "1"),
        (small, "richer", {}, "161/36", "7/2"),
        (small, "decline", {}, "5", "1"),
        (small, "arrange", {}, "32", "12"),
        (small, "buy", {"least": True}, "-2", "-1"),
        (small, "undecided", {}, "7/2", None),
        (small, "dither", {}, "3/4", "0"),
        (small, "dither", {"least": True}, "0", "0"),
        (small, "both_gamble(ann, bo)", {"for_": "player", "against": "bo"}, "19/2", "6"),
        (small, "both_gamble(new player(name='Cy'), ann)", {"for_": "Cy"}, "19/2", "6"),
        (small, "both_gamble(new player(), new player())", {"for_": "player 2"}, "19/2", "6"),
        (small, "both_gamble(cy, ann)", {"first": "let cy = new player()", "for_": "cy"}, "19/2", "6"),
        (small, "both_gamble(bo, ann)", {"first": "let all = [ann, bo]", "for_": "all"}, "13", "6"),
        (small, "luck + gamble()", {"first": "let luck = 1d4", "given": "luck > 2"}, "10", "13/2"),
    ],
)
def test_exact_values(rules, call, more, value, default):
    best = rules.best(call, **more)
    assert (best.value, best.default) == (Fraction(value), default and Fraction(default))
    assert (best.approximate, best.error, best.secrets or []) == (False, 0, [])


def test_several_may_be_chosen():
    throws = list(product(range(1, 5), repeat=3))
    assert small.best("keep_two").value == Fraction(sum(sum(each) - min(each) for each in throws), len(throws))


@pytest.mark.parametrize(("against", "value"), [((), 0.662672), ("bo", 0.567915)])
def test_pig_to_thirty(against, value):
    """The values are from a separate value iteration."""
    best = pig.best("pig(30)", for_="ann", against=against)
    assert float(best.value) == pytest.approx(value, abs=1e-6)
    assert float(best.default) == pytest.approx(0.5855, abs=1e-4)
    assert best.error < 1e-9
    assert abs(best[True] - best.value) < 1e-9
    assert all(re.fullmatch(r"Ann: score \d+(; Bo: score \d+)?", each["situation"]) for each in best.advice)
    assert best.assumed == ([] if against else ["move"])


def test_endless_states_are_followed_until_the_rest_cannot_matter():
    best = small.best("double_up")
    assert best.approximate
    assert abs(best.value - 3 * Fraction(3, 4) ** 3) <= best.error < 1e-5


def test_an_exploding_die_leaves_a_bound():
    best = small.best("gamble() + 1d6!")
    assert abs(best.value - Fraction(13, 2) - Fraction(21, 5)) <= best.error < 1e-6


def test_outcomes_measures_and_advice():
    """The last throw is worth 7/2, and the one before it 17/4."""
    best = pickle.loads(pickle.dumps(pig.best("three_throws", measures={"high": "result > 4"})))
    assert best.outcomes == {face: Fraction(n, 18) for face, n in enumerate((1, 1, 1, 3, 6, 6), 1)}
    assert best.measures["high"][True] == Fraction(2, 3)
    found = {(each["text"], each["situation"]): (each["cost"], round(1 / each["times"])) for each in best.advice}
    assert found == {
        (f"The die shows {face}. Throw again?", f"repeats left {left}"): (worth - face, once_in)
        for left, worth, once_in in ((1, Fraction(17, 4), 6), (0, Fraction(7, 2), 9))
        for face in range(1, int(worth) + 1)
    }
    assert {(each["by"], each["answer"], each["default"]) for each in best.advice} == {("Ann", "yes", "no")}


def test_a_counter_that_only_the_text_reads_is_left_out():
    (advice,) = small.best("dither").advice
    assert (advice["text"], advice["answer"], advice["cost"]) == ("Try …: now?", "leap", 0)


@pytest.mark.parametrize(
    ("call", "more", "code", "words"),
    [
        ("gamble", {"for_": "anne"}, "unknown-name", 'did you mean "ann"'),
        ("gamble", {"for_": "ann", "against": "ann"}, "bad-value", "both sides"),
        ("gamble", {"budget": 0}, "bad-value", "1 or more"),
        ("call_it", {}, "bad-value", "--count"),
        ("gamble", {"given": "result > 12"}, "never-holds", "never holds"),
        ("undecided", {"for_": "ann"}, "unanswered", "default"),
    ],
)
def test_mistakes(call, more, code, words):
    problem = problem_of(small.best, call, **more)
    assert problem.code == code
    assert words in problem.message


def test_a_budget_allows_more_states(monkeypatch, capsys):
    monkeypatch.setattr(limits, "STATES", limits.STATES._replace(most=15))
    for ask in (pig.best, pig.odds):
        assert problem_of(ask, "pig(10)").code == "limit-states"
        assert sum(ask("pig(10)", budget=200).values()) == 1
    for command in ("best", "odds"):
        assert main([command, PIG, "pig(10)"]) == 1
        assert "allow more with --budget" in capsys.readouterr().err
        assert main([command, PIG, "pig(10)", "--budget", "200"]) == 0


@pytest.mark.parametrize("command", ["best", "odds"])
def test_a_budget_is_at_most_a_thousand(command, capsys):
    assert main([command, PIG, "three_throws", "--budget", "1,000"]) == 0
    assert main([command, PIG, "three_throws", "--budget", "1001"]) == 1
    assert "from 1 to 1,000" in capsys.readouterr().err
    assert "more than 1,000" in problem_of(getattr(pig, command), "three_throws", budget=10**400).message


def test_no_hint_suggests_a_budget_that_is_refused():
    hints = [limits.try_a_larger_budget(budget, 10, "stop") for budget in (2, 200, 1000)]
    assert hints == ["allow more with --budget 20, or stop", "allow more with --budget 1000, or stop", "stop"]


def test_past_the_budget_an_estimate_plays_out_each_answer(monkeypatch):
    """With the defaults after it, a throw is worth 7/2, so it is taken on 1 to 3: (4 + 5 + 6 + 3 * 17/4) / 6."""
    monkeypatch.setattr("rulewright.analysis.best.estimating._MOST_RUNS", 300)
    assert not pig.best("three_throws", estimate=True).estimated
    monkeypatch.setattr(limits, "STATES", limits.STATES._replace(most=3))
    found = pig.best("three_throws", estimate=True, seed=1)
    assert (found.estimated, found.approximate, found.backend, found.runs) == (True, True, "native", 300)
    assert abs(found.value - Fraction(37, 8)) <= found.error < 0.25
    assert abs(found.default - Fraction(7, 2)) < 0.05
    one = next(each for each in found.advice if "shows 1" in each["text"])
    assert (one["answer"], one["default"], float(one["cost"])) == ("yes", "no", pytest.approx(2.5, abs=0.1))


def test_an_estimate_stops_when_best_play_has_no_end(monkeypatch):
    monkeypatch.setattr(limits, "STATES", limits.STATES._replace(most=3))
    monkeypatch.setattr("rulewright.analysis.best.estimating._MOST_CHANGES", 20)
    assert "seems never to end" in problem_of(small.best, "pump", estimate=True, seed=1).message


@pytest.mark.parametrize(
    ("call", "sees"),
    [
        ("card_or_three", True),
        ("shuffle(1..3)[0] + gamble()", True),
        ("gamble() + shuffle(1..3)[0]", False),
        ("pick(1..3) + gamble()", False),
        ("sum(gamble() + draw(1..2, 1)[0] for each in 1..2)", True),
    ],
)
def test_cards_are_seen_only_if_they_can_be_drawn_before_a_choice(call, sees):
    assert small.best(call).sees_cards == sees


def test_only_play_that_is_refused_more_often_is_said_to_dodge():
    assert [small.best(call).dodges for call in ("spoil", "buy", "gamble")] == [True, False, False]
    assert not small.best("spoil", least=True).dodges


def said(capsys, *words):
    assert main(["best", *words]) == 0
    return " ".join(capsys.readouterr().out.split())


def test_json(capsys):
    data = json.loads(said(capsys, PIG, "three_throws", "--json"))
    assert [data[key] for key in ("value", "default", "approximate", "error")] == ["14/3", "7/2", False, "0"]
    assert data["outcomes"][-1] == {"value": 6, "p": "1/3"}
    assert data["advice"][0]["cost"] == "13/4"
    swept = json.loads(said(capsys, CHOICES, "gamble", "--vary", "safe=6,7", "--versus", "gamble() + safe", "--json"))
    found = [(each["at"], each["value"], each["versus"][0]["value"]) for each in swept["results"]]
    assert found == [(6, "13/2", "25/2"), (7, "7", "27/2")]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["guess"], "only an upper bound, since the choices could see what may be secret from a player: hidden die"),
        (["guess", "--least"], "only a lower bound"),
        (["name_a_number"], "no list of answers to try: number."),
        (["gamble", "--for", "ann", "--for", "bo"], "No question with a list of answers is put to bo."),
        (["card_or_three"], "only an upper bound"),
        (["gamble"], "sees every die already thrown"),
        (["gamble", "--against", "bo"], "both sides take their defaults"),
        (["spoil"], "more runs are refused with this play"),
        (["gamble", "--given", "result > 3"], "no run with a default both meets the condition"),
        (["dither", "--least"], "Stalling for ever is best"),
        (["1d6"], "There was nothing to choose"),
        (["undecided"], "with the defaults no result"),
        (["richer"], '(Ann: coins 1; Bo: coins 2) Answer "Bo": "Ann" costs 1. It comes up once in 36 runs.'),
        (["dither"], '"linger" would only go round for ever'),
        (["dither", "--least"], "a loop goes round for ever"),
        (["gamble", "--vary", "safe=6,7"], "safe best play defaults difference 6 6.5 6 +0.5 7 7 7 none"),
    ],
)
def test_what_is_said(words, expected, capsys):
    assert expected in said(capsys, CHOICES, *words)
