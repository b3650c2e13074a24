"""Each limit, just inside and just past, and text that must stay text."""

import json
from textwrap import dedent

import pytest

import rulewright


@pytest.fixture
def write(tmp_path):
    def write(text):
        path = tmp_path / "game.yaml"
        path.write_text("format: 1\nid: game\n" + dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def game(write):
    """A ruleset whose procedure `go(n)` has these steps, on line 3. JSON is YAML too."""

    def game(*steps, **sections):
        procedures = {"go": {"params": {"n": "int"}, "gives": "int", "steps": list(steps)}}
        sections = {"procedures": procedures, "sheets": {"rat": {"fields": {}}}, **sections}
        return rulewright.load(write("".join(f"{key}: {json.dumps(v)}\n" for key, v in sections.items())))

    return game


def problem_of(function, *args, **keywords):
    with pytest.raises(rulewright.Error) as caught:
        function(*args, **keywords)
    (problem,) = caught.value.problems
    return problem


def repeated(step):
    return {"for": "i", "in": "1..n", "do": step}


@pytest.mark.parametrize(
    ("inside", "result", "past", "code"),
    [
        ("10000d1", 10_000, "10001d1", "limit-dice"),
        ("1d999999 > 0", True, "999999d999999", "limit-dice"),
        ("100d2! >= 100", True, "10000d2!", "limit-dice"),
        ("1d2! > 0", True, "1d1!", "limit-rerolls"),
        ("1d6rr<6", 6, "1d6rr<7", "limit-rerolls"),
        (f"{2**256 - 1}", 2**256 - 1, f"{2**256}", "limit-number"),
        (f"{2**256 - 2} + 1d1", 2**256 - 1, f"{2**256 - 1} + 1d1", "limit-number"),
        (f"-{2**256 - 2} - 1d1", 1 - 2**256, f"-{2**256 - 1} - 1d1", "limit-number"),
        ("product(2 for x in 1..255)", 2**255, "product(2 for x in 1..256)", "limit-number"),
        ("product(1/2 for x in 1..255) > 0", True, "product(1/2 for x in 1..256)", "limit-number"),
        ("(x for x in 1..100000)[-1]", 100_000, "(x for x in 1..100001)[-1]", "limit-length"),
        ("(" * 64 + "1" + ")" * 64, 1, "(" * 65 + "1" + ")" * 65, "limit-nesting"),
        ("not " * 62 + "true", True, "not " * 5000 + "true", "limit-nesting"),
        (" + ".join(["1d1"] * 200), 200, " + ".join(["1d1"] * 5000), "limit-nesting"),
        (
            "sum(sum(1..1000) for x in 1..100)",
            50_050_000,
            "sum(len(sorted(1..9999 + x)) for x in 1..9999)",
            "limit-steps",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_limits_of_an_expression(inside, result, past, code):
    assert rulewright.roll(inside, seed=0).result == result
    assert problem_of(rulewright.roll, past, seed=0).code == code


@pytest.mark.parametrize(("throw", "again", "total"), [("1d2rr1", 1, 1 + 1), ("1d2!", 2, 2001), ("1d2!!", 2, 2001)])
def test_one_die_is_thrown_again_a_thousand_times_at_most(throw, again, total):
    assert rulewright.roll(throw, dice=[again] * 1000 + [3 - again]).result == total
    assert problem_of(rulewright.roll, throw, dice=[again] * 1001 + [3 - again]).code == "limit-rerolls"


@pytest.mark.parametrize("step", ["n = n", "n = 1d6", "n = 10000d6", {"say": "again"}], ids=str)
def test_an_endless_loop_is_stopped(game, step):
    problem = problem_of(game({"while": "n > 0", "do": step}, "return 0").run, "go(1)", seed=0)
    assert (problem.code, problem.line) == ("limit-steps", 3)


def test_a_long_loop_is_not(game):
    assert game("let k = 0", {"while": "k < n", "do": "k += 1"}, "return k").run("go(1000000)").result == 10**6


def test_endless_timed_triggers_are_stopped(game):
    sheets = {"rat": {"triggers": [{"every": "1 round", "steps": "return"}]}}
    rules = game("new rat()", "wait (n) rounds", "return 0", sheets=sheets, clock={"units": {"round": 1}})
    assert rules.run("go(1000)").result == 0
    assert problem_of(rules.run, "go(1000000000000)").code == "limit-steps"


def test_calls(game):
    rules = game("return 1 if n == 1 else 1 + go(n - 1)")
    assert rules.run("go(64)").result == 64
    problem = problem_of(rules.run, "go(65)")
    assert (problem.code, problem.line) == ("limit-calls", 3)


def test_a_trigger_that_sets_itself_off(game):
    sheets = {"rat": {"triggers": [{"when": "squeak", "steps": "emit squeak()"}]}}
    rules = game("new rat()", "emit squeak()", "return 0", sheets=sheets, events={"squeak": {"fields": {}}})
    assert problem_of(rules.run, "go(0)").code == "limit-calls"


@pytest.mark.parametrize("form", ["for", "while"])
def test_25_nested_loops(game, form):
    step = "n += 1"
    for depth in range(25):
        step = {"for": f"i{depth}", "in": "1..1d1", "do": step} if form == "for" else {"while": "n < 1", "do": step}
    assert game(step, "return n").run("go(0)").result == 1


def test_a_table_and_a_match_of_5000_rows(game):
    table = {"roll": "d5000", "gives": "int", "rows": {str(k): f"{k} + 1d1" for k in range(1, 5001)}}
    cases = {str(k + 1): f"return {k * 2}" for k in range(1, 5001)}
    rules = game({"match": "chart(n)", "cases": cases}, "return 0", tables={"chart": table})
    assert rules.run("[go(1), go(2500), go(5000)]").result == [2, 5000, 10_000]


@pytest.mark.parametrize(
    ("start", "doubled", "size", "most", "code"),
    [
        ("1", "x * 2", "x", 255, "limit-number"),
        ("1", "x + x", "x", 255, "limit-number"),
        ("[1]", "x + x", "len(x)", 16, "limit-length"),
        ('"a"', "x + x", "len(x)", 16, "limit-length"),
        ('"a"', '"${x}${x}"', "len(x)", 16, "limit-length"),
    ],
)
def test_doubling(game, start, doubled, size, most, code):
    rules = game(f"let x = {start}", repeated(f"x = {doubled}"), f"return {size}")
    assert rules.run(f"go({most})").result == 2**most
    problem = problem_of(rules.run, f"go({most + 1})")
    assert (problem.code, problem.line) == (code, 3)


def test_sheets(game):
    rules = game(repeated("new rat()"), "return len(every(rat))")
    assert rules.run("go(10000)").result == 10_000
    assert problem_of(rules.run, "go(10001)").code == "limit-sheets"


def test_removed_sheets_do_not_count(game):
    assert game(repeated("remove new rat()"), "return len(every(rat))").run("go(20000)").result == 0


def test_the_trace_is_cut_and_the_run_goes_on(game):
    rules = game(repeated({"say": "${i}"}), "return n")
    assert rules.run("go(9999)").trace[-1]["text"] == "9999"
    run = rules.run("go(10000)")
    assert (run.result, len(run.trace), run.trace[-1]["kind"]) == (10_000, 10_000, "cut")


def test_an_alias_bomb(write):
    levels = "".join(f"  - &a{k + 1} [{', '.join([f'*a{k}'] * 10)}]\n" for k in range(10))
    assert problem_of(rulewright.load, write(f"examples:\n  - &a0 words\n{levels}")).code == "limit-size"


def test_deep_yaml(write):
    assert problem_of(rulewright.load, write("examples: " + "[" * 5000 + "]" * 5000)).code == "limit-nesting"


@pytest.mark.parametrize(
    "text",
    ["__import__('os').getcwd()", "{0.__class__} {} {{x}}", "%s %(n)d", "\\n \\x41 \\", "'''\"\"\"\n)", "\x1b[2J"],
    ids=ascii,
)
def test_text_stays_text(game, text):
    table = {"name": text, "source": text, "rows": {"1": text + "${1}"}}
    steps = {"say": text}, {"require": "n > 0", "else": text}, "return n"
    rules = game(*steps, tables={"chart": table})
    assert rules.run("chart(1)").result == text + "1"
    assert rules.run("go(1)").trace[-1]["text"] == text
    problem = problem_of(rules.run, "go(0)")
    assert problem.summary == text
    assert "\x1b" not in str(problem)


@pytest.mark.parametrize(
    "word", ["lambda", "None", "True", "__class__", "__builtins__", "machine", "depth", "m", "f0", "v0", "ﬁre"]
)
def test_names_mean_nothing_to_python(game, word):
    sheets = {word: {"fields": {word: "int"}}}
    steps = f"let {word} = new {word}({word}=n)", f"{word}.{word} += 1d1", f"return {word}.{word}"
    assert game(*steps, sheets=sheets).run("go(1)").result == 2


def test_names_that_python_would_merge_stay_apart(game):
    assert game("let ﬁre = n", "let fire = 1d1", "return ﬁre - fire").run("go(5)").result == 4
