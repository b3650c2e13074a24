"""What can be asked besides a call. Every right value is worked out by hand, or by listing the throws."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.base import limits
from rulewright.cli import main
from rulewright.engines.exact import transitions

RULES = """\
format: 1
id: asking
clock: {units: {round: 1}, past: {keeps: 5 rounds}}
options:
  blade: {type: dice, default: 1d4}
sheets:
  imp:
    fields: {name: text, age: {type: int, default: 0}}
roster:
  pip: {sheet: imp, name: Pip}
  tod: {sheet: imp, name: Tod}
procedures:
  tick: {steps: [pip.age += 1]}
  cut: {value: roll(options.blade)}
  best_of: {params: {die: dice}, value: "max(roll(die), roll(die))"}
  doubled: {params: {n: int}, value: n * 2}
  picky: {steps: [let face = 1d4, require: face > 1, return face]}
  undone:
    steps: [wait 1 round, tick(), wait 1 round, tick(), rewind 2 rounds, return pip.age]
  add:
    steps:
      - {ask: amount, type: int, default: 1}
      - return amount
  rarely:
    params: {least: int}
    steps:
      - {ask: forced, from: [5], default: 5}
      - if: 1d6 >= least
        then:
          - {ask: bonus, from: [1, 2], default: 1}
          - return bonus + forced
      - return forced
  several:
    params: {n: int}
    steps:
      - {ask: taken, from: [1, 2], count: n, default: "[1, 2][:n]"}
      - return sum(taken)
  whom:
    steps:
      - {ask: chosen, from: [pip, tod], default: pip}
      - return chosen.name
  until_six:
    steps:
      - let throws = 1
      - {ask: goal, type: int, default: 6}
      - {while: 1d6 < goal, do: [throws += 1]}
      - return goal
  until_ace:
    steps:
      - {for: card, in: shuffle(1..5), do: [{if: card == add(), then: [return true]}]}
      - return false
  twice: {steps: [tick(), let first = until_six(), tick(), return first + until_six() + pip.age]}
"""
BACKENDS = pytest.mark.parametrize("backend", ["python", "native"])


@pytest.fixture(scope="module")
def tavern():
    return rulewright.load(TESTS / "samples" / "tavern.yaml")


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    path = tmp_path_factory.mktemp("asking") / "game.yaml"
    path.write_text(RULES, encoding="utf-8")
    return rulewright.load(path)


def chances(results):
    counts = Counter(results)
    return {value: F(count, counts.total()) for value, count in counts.items()}


def problem_of(ask, *args, **more):
    with pytest.raises(rulewright.Error) as caught:
        ask(*args, **more)
    return caught.value.problems[0]


def test_first_steps_change_the_game_and_keep_their_names(tavern):
    # At one health each, whoever swings first wins 1/2 + 1/8 + 1/32 + …
    first = ["let cat = new brawler(name='Cat', health=1)", "bob.health -= 1"]
    assert tavern.odds("brawl(cat, bob)", first=first) == {False: F(1, 3), True: F(2, 3)}
    assert tavern.odds("bob.health", first="swing target=bob") == {1: F(1, 2), 2: F(1, 2)}


def test_a_condition_and_measures_agree_with_every_throw():
    throws = [(a, b) for a, b in product(range(1, 7), repeat=2) if a + b >= 9]
    more = {"given": "result >= 9", "measures": {"a": "a", "double": "a == b", "half": "result / 2"}}
    odds = rulewright.odds("a + b", first=["let a = 1d6", "let b = 1d6"], **more)
    assert (odds, odds.given, odds.refused) == (chances(map(sum, throws)), F(10, 36), 0)
    assert odds.measures["a"] == chances(a for a, _ in throws)
    assert odds.measures["double"] == chances(a == b for a, b in throws)
    assert odds.measures["half"] == chances(F(a + b, 2) for a, b in throws)


def test_refused_runs_are_not_among_those_that_are_given(rules):
    odds = rules.odds("picky", given="result < 4")
    assert (odds, odds.given, odds.refused) == ({2: F(1, 2), 3: F(1, 2)}, F(1, 2), 0)
    assert rules.odds("picky", measures={"odd": "result % 2"}).measures["odd"].refused == F(1, 4)


def test_what_is_not_followed_still_adds_up_with_a_condition():
    odds = rulewright.odds("1d6!", given="result > 6")
    assert sum(odds.values()) + odds.unresolved == 1
    assert 0 <= F(1, 6) - odds[7] <= odds.unresolved < 1e-10


def test_a_tally_counts_calls_and_events_and_leaves_the_result_exact(tavern):
    measures = {"swings": "tally(swing)", "hits": "tally(hit)", "left": "ann if result else bob"}
    odds = tavern.odds("brawl(ann, bob)", first=["ann.health = 1", "bob.health = 1"], measures=measures)
    assert (odds[True], odds.unresolved) == (F(2, 3), 0)
    assert [odds.measures["swings"][n] for n in (1, 2, 9)] == [F(1, 2), F(1, 4), F(1, 512)]
    assert odds.measures["swings"].unresolved < 1e-12
    assert odds.measures["hits"] == {1: 1}
    assert odds.measures["left"] == {"Ann": F(2, 3), "Bob": F(1, 3)}
    # Ann lands both of her first two swings, and Bob's one between them cannot fell her.
    assert tavern.odds("brawl(ann, bob)", given="tally(swing) == 3").given == F(1, 4)


@BACKENDS
def test_a_rewind_takes_back_no_count(rules, backend):
    counts = rules.simulate("undone", 3, backend=backend, measures={"ticks": "tally(tick)"})
    assert (counts, counts.measures["ticks"], counts.replayed) == ({0: 3}, {2: 3}, 0)


def test_a_rulesets_own_tally_hides_the_built_in(write):
    own = rulewright.load(write("procedures: {tally: {params: {n: int}, value: n + 1}}"))
    assert own.odds("1", measures={"x": "tally(result)"}).measures["x"] == {2: 1}


def test_both_back_ends_count_the_same_runs_for_the_result_and_its_measures(tavern):
    measures = {"hits": "tally(hit)", "health": "ann.health", "who": "ann"}
    python, native = (
        tavern.simulate("brawl(ann, bob)", 3000, 1, backend=backend, given="result", measures=measures)
        for backend in ("python", "native")
    )
    assert (python, python.measures, native.backend, native.replayed) == (native, native.measures, "native", 0)
    assert (python.runs, python.refused, python) == (3000, 0, {True: python.given})
    # Ann lands the first hit 2 times in 3. She then wins 7/9, and otherwise 2/9, which makes 16/27.
    assert abs(python.given / 3000 - 16 / 27) < 0.03
    health = python.measures["health"]
    assert python.measures["hits"] == {2: health[2], 3: health[1]}
    assert python.measures["who"] == {"Ann": python.given}
    low, high = health.interval(2)
    assert low < (2 / 3 * 1 / 3) / (16 / 27) < high  # she lands the first hit, and then the second


@pytest.mark.parametrize(
    ("call", "assumed"),
    [("rarely(6)", ["bonus"]), ("rarely(7)", []), ("several(1)", ["taken"]), ("several(2)", []), ("twice", ["goal"])],
)
def test_only_questions_that_are_reached_and_open_are_assumed(rules, call, assumed):
    assert rules.odds(call).assumed == assumed
    assert rules.simulate(call, 200, 1, backend="python").assumed == assumed


def test_native_code_notes_defaults_for_each_value(rules):
    found = rules.sweep("rarely", "least=6,7,1").simulate(runs=200, seed=1, backend="native")
    assert [(counts.assumed, counts.replayed) for _, counts in found] == [(["bonus"], 0), ([], 0), (["bonus"], 0)]


def test_a_rule_that_asks_is_still_pruned_and_solved_apart(rules, monkeypatch):
    solved, solve = [], transitions.Transitions._solved
    monkeypatch.setattr(transitions.Transitions, "_solved", lambda *args: solved.append(1) or solve(*args))
    odds = rules.odds("twice")
    assert (odds, odds.unresolved, solved) == ({14: 1}, 0, [1])


@pytest.mark.parametrize(
    ("call", "answers", "result", "assumed"),
    [
        ("add() * 100 + add() * 10 + add()", [7, 5], 751, ["amount"]),
        ("add() * 10 + add()", [None, "4"], 14, ["amount"]),
        ("several(1)", ["2"], 2, []),
        ("whom", ["tod"], "Tod", []),
    ],
)
def test_answers_go_to_the_questions_in_order(rules, call, answers, result, assumed):
    odds = rules.odds(call, answers=answers)
    assert (odds, odds.assumed) == ({result: 1}, assumed)
    for backend in ("python", "native"):
        counts = rules.simulate(call, 5, answers=answers, backend=backend)
        assert (counts, counts.assumed) == ({result: 5}, assumed)
        assert counts.replayed == (5 if backend == "native" and call == "whom" else 0)


def test_cards_that_are_dealt_as_they_are_read_keep_their_tallies_and_defaults(rules):
    odds = rules.odds("until_ace", measures={"cards": "tally(add)"})
    assert (odds, odds.assumed) == ({True: 1}, ["amount"])
    assert odds.measures["cards"] == dict.fromkeys(range(1, 6), F(1, 5))


def test_an_answer_may_be_left_over_in_some_runs(rules):
    assert rules.odds("rarely(5)", answers=[5, 2]) == {5: F(2, 3), 7: F(1, 3)}


def test_other_calls_are_asked_in_the_same_way():
    odds = rulewright.odds("2d2", versus=["1d4"], given="result > 2", measures={"odd": "result % 2"})
    assert (odds, odds.versus) == ({3: F(2, 3), 4: F(1, 3)}, {"1d4": {3: F(1, 2), 4: F(1, 2)}})
    assert odds.versus["1d4"].measures["odd"] == {0: F(1, 2), 1: F(1, 2)}


def test_a_grid_over_an_option_and_a_name_in_a_first_step(tavern):
    sweep = tavern.sweep("bob.health", ["options.guard=3,6", "n=1..2"], first=["bob.health = n", "swing(bob)"])
    found = {point: odds.mean for point, odds in sweep.odds()}
    assert found == {(guard, n): n - F(7 - guard, 6) for guard in (3, 6) for n in (1, 2)}
    assert [odds.given for _, odds in sweep.odds(given="result < n")] == [F(2, 3), F(2, 3), F(1, 6), F(1, 6)]


@pytest.mark.parametrize(
    ("call", "vary", "means"),
    [
        ("x + 1", "x=1d4, max(1d2, 1d2),3", {"1d4": F(7, 2), "max(1d2, 1d2)": F(11, 4), "3": 4}),
        ("x - x", "x=1d4", {"1d4": 0}),
        ("best_of(x)", "x=1d2,1d3", {"1d2": F(7, 4), "1d3": F(22, 9)}),
        ("best_of", "die=1d2,1d3", {"1d2": F(7, 4), "1d3": F(22, 9)}),
        ("doubled", "n=1d2,2d6", {"1d2": 3, "2d6": 14}),
        ("cut", "options.blade=1d6,2d6 + 1", {"1d6": F(7, 2), "2d6 + 1": 8}),
    ],
)
def test_dice_can_be_varied(rules, call, vary, means):
    assert {value: odds.mean for value, odds in rules.sweep(call, vary).odds()} == means


def test_values_that_solve_are_given_before_the_error_of_those_that_do_not(monkeypatch):
    monkeypatch.setattr(limits, "STATES", limits.STATES._replace(most=300))
    found = {}
    sweep = rulewright.load().sweep("(1d6 for i in 1..n)", "n=1,9,2")
    problem = problem_of(found.update, sweep.odds())
    assert {n: len(odds) for n, odds in found.items()} == {1: 6, 2: 36}
    assert (problem.code, problem.summary.partition(":")[0]) == ("limit-states", "there is no answer for n 9")


@pytest.mark.parametrize(
    ("call", "more", "code", "file"),
    [
        ("1d6", {"given": "result > 6"}, "never-holds", "<given>"),
        ("1d6", {"given": "resul > 6"}, "unknown-name", "<given>"),
        ("1d6", {"first": ["return 1"]}, "not-allowed", "<first>"),
        ("1d6", {"measures": {"x": "tally(tock)"}}, "unknown-name", "<measure>"),
        ("1d6", {"measures": {"x": "tally(tick())"}}, "bad-arguments", "<measure>"),
        ("1d6", {"measures": {"x": "undone()"}}, "read-only", "<measure>"),
        ("1d6", {"measures": {"result": "1"}}, "bad-name", "<measure>"),
        ("1d6", {"measures": ["x=1"]}, "bad-value", "<measures>"),
        ("1d6", {"versus": ["1 +"]}, "syntax", "<versus>"),
        ("tally(tick)", {}, "unknown-name", "<call>"),
        ("add", {"answers": [1, 2]}, "bad-answer", "<call>"),
        ("add", {"answers": ["many"]}, "bad-answer", "game.yaml"),
    ],
)
def test_mistakes_have_their_places(rules, call, more, code, file):
    for ask in (rules.odds, lambda *args, **more: rules.simulate(*args, 50, **more)):
        problem = problem_of(ask, call, **more)
        assert (problem.code, problem.file.endswith(file)) == (code, True)


@pytest.mark.parametrize("vary", [["a=1", "b=1", "c=1"], ["a=1", "a=2"], ["a=1..200", "b=1..200"], "options.no", "z=1"])
def test_what_cannot_be_varied_is_refused(rules, vary):
    assert problem_of(rules.sweep, "a + b + c", vary).code == "bad-vary"


def test_a_report_and_its_story_keep_to_the_condition():
    pit = rulewright.load(TESTS / "samples" / "pit.yaml")
    counts = pit.simulate("fight", 300, 1, story=True, given="tally(fight) == 1 and 1d2 == 1", measures={"one": "1"})
    assert 100 < counts.given == counts.report["fights"] == counts.measures["one"][1] < 200
    assert counts.report["story"]["lines"]


@pytest.mark.parametrize(("step", "code"), [("d[0]", 0), ("d[:1]", 1), ("d[0] = 2", 1), ('let s = "${d[0]}"', 1)])
def test_a_list_called_d_is_said_to_clash_with_dice(step, code, capsys):
    assert main(["odds", "1", "--first", "let d = [1, 2]", "--first", step if code else f"let x = {step}"]) == code
    assert ('"d[" always begins a die' if code else "read as a die with one face") in capsys.readouterr().err


def test_a_clash_with_dice_in_a_ruleset_is_told_without_a_check(write, capsys):
    assert main(["odds", str(write("procedures: {top: {steps: ['let d = [1]', 'return d[0]']}}")), "top"]) == 0
    assert "read-as-dice" in capsys.readouterr().err
