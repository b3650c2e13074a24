"""Each limit, just inside and just past, and text that must stay text."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import rulewright


@pytest.fixture
def game(write):
    """A ruleset whose procedure `go(n)` has these steps, on line 3. JSON is YAML too."""

    def game(*steps, **sections):
        procedures = {"go": {"params": {"n": "int"}, "gives": "int", "steps": list(steps)}}
        sections = {"procedures": procedures, "sheets": {"rat": {"fields": {}}}, **sections}
        return rulewright.load(write("".join(f"{key}: {json.dumps(v)}\n" for key, v in sections.items())))

    return game


@pytest.fixture(scope="module")
def capped():
    """Gives the code and line of the problem that ends a job, in a process with little time and memory."""
    script = Path(__file__).with_name("capped.py")
    with subprocess.Popen([sys.executable, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def capped(job, *args, **lowered):
            print(json.dumps([job, args, lowered], default=str), file=server.stdin, flush=True)
            return tuple(json.loads(server.stdout.readline()))

        yield capped


@pytest.fixture
def past(capped, tmp_path):
    """Runs a call, capped, in the ruleset that was last written."""
    return lambda call, **lowered: capped("run", tmp_path / "game.yaml", call, **lowered)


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
        (" + ".join(["1"] * 257), 257, " + ".join(["1"] * 259), "limit-nesting"),
        (
            "sum(sum(1..1000) for x in 1..100)",
            50_050_000,
            "sum(len(sorted(1..9999 + x)) for x in 1..9999)",
            "limit-steps",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_limits_of_an_expression(capped, inside, result, past, code):
    assert rulewright.roll(inside, seed=0).result == result
    assert capped("roll", past)[0] == code


@pytest.mark.parametrize(("throw", "again", "total"), [("1d2rr1", 1, 1 + 1), ("1d2!", 2, 2001), ("1d2!!", 2, 2001)])
def test_one_die_is_thrown_again_a_thousand_times_at_most(capped, throw, again, total):
    assert rulewright.roll(throw, dice=[again] * 1000 + [3 - again]).result == total
    assert capped("roll", throw, [again] * 1001 + [3 - again])[0] == "limit-rerolls"


@pytest.mark.parametrize("step", ["n = n", "n = 1d6", "n = 10000d6", {"say": "again"}], ids=str)
def test_an_endless_loop_is_stopped(game, past, step):
    game({"while": "n > 0", "do": step}, "return 0")
    assert past("go(1)") == ("limit-steps", 3)


def test_steps(game, past):
    """Each turn is one step."""
    assert game("let k = 0", repeated("k += 1"), "return k").run("go(4999990)").result == 4_999_990
    assert past("go(5000001)") == ("limit-steps", 3)


NESTED = [f"let {inner} = (x for x in 1..9000)" for inner in "ab"] + [
    "let xs = (a for x in 1..20)",
    "let ys = (b for x in 1..20)",
]
TEXTS = ['let s = "a"', {"for": "i", "in": "1..16", "do": "s += s"}, 'let u = s[1:] + "b"', "let ts = [s, s, s] + [s]"]
HOLDINGS = ["let r = new rat()", {"for": "i", "in": "1..1000", "do": "grant marks.spot to new rat() for 9 fights of r"}]
HOLDINGS += [{"for": "i", "in": "1..500", "do": "grant marks.spot to r"}]


@pytest.mark.parametrize(
    ("before", "step"),
    [
        *((NESTED, f"let q = {work}") for work in ("unique(xs)", "xs - ys", "xs == ys", "b[:-1] + [0] in xs")),
        *((NESTED, f"let q = {work}") for work in ("sorted(xs + ys)", "min(xs + ys)", "[xs, xs]", "xs + xs")),
        (NESTED, "let q = (a for x in 1..9000)"),
        (TEXTS, "let q = u in ts"),
        (TEXTS, "let q = unique(ts)"),
        (HOLDINGS, "n = r.spots"),
        (HOLDINGS, "end turn for r"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_step_that_handles_much_counts_for_much(game, past, before, step):
    """Were each counted as one step, 8,000 of them would fit in this smaller budget."""
    spot = {"stack": "separate", "modifies": [{"field": "spots", "add": 1}]}
    game(
        *before,
        repeated(step),
        "return 0",
        sheets={"rat": {"fields": {"spots": {"type": "int", "default": 0}}}},
        catalogs={"marks": {"held_by": "rat", "entries": {"spot": spot}}},
        clock={"periods": ["turn", "fight"]},
    )
    assert past("go(0)", STEPS=400_000) == ("finished", 0)
    assert past("go(8000)", STEPS=400_000)[0] == "limit-steps"


def test_a_long_list_of_long_texts_is_not_spelled_out(game, past):
    game(*TEXTS, 'return len("${(s for x in 1..n)}")')
    assert (past("go(1)"), past("go(2000)", MEGABYTES=100)) == (("finished", 0), ("limit-length", 3))


def test_a_huge_range_is_never_made(game, past):
    assert game(f"return 1 if n in 1..{2**200} else 0").run("go(7)").result == 1
    game(f"return pick(1..{2**200})")
    assert past("go(0)") == ("limit-length", 3)


def test_a_long_loop_is_not(game):
    assert game("let k = 0", {"while": "k < n", "do": "k += 1"}, "return k").run("go(1000000)").result == 10**6


def test_endless_timed_triggers_are_stopped(game, past):
    sheets = {"rat": {"triggers": [{"every": "1 round", "steps": "return"}]}}
    rules = game("new rat()", "wait (n) rounds", "return 0", sheets=sheets, clock={"units": {"round": 1}})
    assert rules.run("go(1000)").result == 0
    assert past("go(1000000000000)")[0] == "limit-steps"


def test_calls(game, past):
    rules = game("return 1 if n == 1 else 1 + go(n - 1)")
    assert rules.run("go(64)").result == 64
    assert past("go(65)") == ("limit-calls", 3)


def test_a_trigger_that_sets_itself_off(game, past):
    sheets = {"rat": {"triggers": [{"when": "squeak", "steps": "emit squeak()"}]}}
    game("new rat()", "emit squeak()", "return 0", sheets=sheets, events={"squeak": {"fields": {}}})
    assert past("go(0)")[0] == "limit-calls"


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
def test_doubling(game, past, start, doubled, size, most, code):
    rules = game(f"let x = {start}", repeated(f"x = {doubled}"), f"return {size}")
    assert rules.run(f"go({most})").result == 2**most
    assert past(f"go({most + 1})") == (code, 3)


def test_sheets(game, past):
    rules = game(repeated("new rat()"), "return len(every(rat))")
    assert rules.run("go(10000)").result == 10_000
    assert past("go(10001)")[0] == "limit-sheets"


def test_removed_sheets_do_not_count(game):
    assert game(repeated("remove new rat()"), "return len(every(rat))").run("go(20000)").result == 0


def test_the_trace_is_cut_and_the_run_goes_on(game):
    rules = game(repeated({"say": "${i}"}), "return n")
    assert rules.run("go(9999)").trace[-1]["text"] == "9999"
    run = rules.run("go(10000)")
    assert (run.result, len(run.trace), run.trace[-1]["kind"]) == (10_000, 10_000, "cut")


def test_an_alias_bomb(write, capped):
    levels = "".join(f"  - &a{k + 1} [{', '.join([f'*a{k}'] * 10)}]\n" for k in range(10))
    assert capped("load", write(f"examples:\n  - &a0 words\n{levels}"))[0] == "limit-size"


@pytest.mark.parametrize(("depth", "code"), [(63, "wrong-shape"), (64, "limit-nesting"), (5000, "limit-nesting")])
def test_deep_yaml(write, capped, depth, code):
    """The file's own mapping is the first level. Inside the limit, it is read far enough to be found no example."""
    assert capped("load", write("examples: " + "[" * depth + "]" * depth))[0] == code


@pytest.mark.parametrize(("size", "code"), [(20_000_000, "finished"), (20_000_001, "limit-size")])
def test_long_yaml(write, capped, size, code):
    path = write("")
    path.write_bytes(path.read_bytes() + b"#" * (size - path.stat().st_size))
    assert capped("load", path)[0] == code


@pytest.mark.parametrize(
    ("line", "count", "code"),
    [
        (b"x" * 99_999, 200, "finished"),
        (b"x" * 100_000, 200, "limit-size"),
        (b"x," * 999 + b"x", 100, "finished"),
        (b"x," * 1000 + b"x", 100, "limit-size"),
    ],
    ids=["bytes inside", "bytes past", "cells inside", "cells past"],
)
def test_a_large_list(tmp_path, capped, line, count, code):
    """The limit on cells is a tenth of the usual one, for speed."""
    (tmp_path / "list.csv").write_bytes((line + b"\n") * count)
    assert capped("cells", tmp_path / "list.csv", CELLS=100_000)[0] == code


@pytest.mark.parametrize(("turns", "code"), [(490, "finished"), (510, "limit-states")])
def test_states(game, capped, tmp_path, turns, code):
    """There is a state before each throw. The limit is lowered for speed. benchmarks/run.py meets the real one."""
    game({"while": "n > 0", "do": "n -= 1d1 + 0 * 1d2"}, "return n")
    assert capped("odds", tmp_path / "game.yaml", f"go({turns})", STATES=1000)[0] == code


@pytest.mark.parametrize(("runs", "code"), [(100_000, "finished"), (102_000, "limit-outcomes")])
def test_outcomes(write, capped, runs, code):
    """Each different number is reckoned at 932 bytes, out of 95,000,000."""
    assert capped("simulate", write(""), "1d1000000000000", runs)[0] == code


def test_values_in_a_sweep(game):
    rules = game("return n")
    assert len(rules.sweep("go", "n=1..10000").values) == 10_000
    assert problem_of(rules.sweep, "go", "n=1..10001").code == "bad-vary"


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
