"""Each limit at its real value, just inside and just past, and then the other ways to run into one."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

import pytest

import rulewright
from helpers.capped import capping
from helpers.paths import ROOT
from rulewright.base import limits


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
    with capping() as capped:
        yield capped


@pytest.fixture
def past(capped, tmp_path):
    """Runs a call, capped, in the ruleset that was last written."""
    return lambda call, **caps: capped("run", tmp_path / "game.yaml", call, **caps)


def repeated(step):
    return {"for": "i", "in": "1..n", "do": step}


def procedure(*steps):
    return f"format: 1\nid: game\nprocedures: {json.dumps({'go': {'params': {'n': 'int'}, 'steps': steps}})}\n"


def until_zero(*steps):
    """A state for each turn, since each has a throw."""
    return {"while": "n > 0", "do": [*steps, "n -= 1d1"]}


class Edge(NamedTuple):
    """`job(n)` gives a job of capped.py and its arguments, of which a `File` is written first."""

    inside: int
    stop: str | int
    job: Callable
    megabytes: int = 500


class File(NamedTuple):
    content: str
    name: str = "game.yaml"


def call(job, *steps):
    return lambda n: (job, File(procedure(*steps)), f"go({n})")


def rows(count, width, cell="x"):
    whole, rest = divmod(count, width)
    return (",".join([cell] * width) + "\n") * whole + ",".join([cell] * rest)


# The figures are written out, so that a changed limit fails here. One more than `inside` is past it.
EDGES = {
    "YAML_SIZE": Edge(20_000_000, "limit-size", lambda n: ("load", File("format: 1\nid: game\n".ljust(n, "#")))),
    "FILE_SIZE": Edge(20_000_000, "limit-size", lambda n: ("cells", File(rows(201, 1, "x" * 99_999)[:n], "a.csv"))),
    "CELLS": Edge(1_000_000, "limit-size", lambda n: ("cells", File(rows(n, 1000), "a.csv"))),
    "NESTING": Edge(64, "limit-nesting", lambda n: ("roll", "(" * n + "1" + ")" * n)),
    "CHAIN": Edge(256, "limit-nesting", lambda n: ("roll", "1" + " + 1" * n)),
    "CALLS": Edge(64, "limit-calls", call("run", {"if": "n > 1", "then": "go(n - 1)"})),
    "DICE": Edge(10_000, "limit-dice", lambda n: ("roll", f"{n}d6")),
    "REROLLS": Edge(1_000, "limit-rerolls", lambda n: ("roll", "1d2rr1", [1] * n + [2])),
    "NUMBER": Edge(2**256 - 1, "limit-number", lambda n: ("roll", f"{n - 1} + 1d1")),
    "LENGTH": Edge(100_000, "limit-length", lambda n: ("roll", f"(x for x in 1..{n})[-1]")),
    "SHEETS": Edge(
        10_000,
        "limit-sheets",
        lambda n: ("run", File(procedure(repeated("new rat()")) + "sheets: {rat: {}}"), f"go({n})"),
    ),
    # Each turn is a step, and so is the call.
    "STEPS": Edge(4_999_999, "limit-steps", call("run", "let k = 0", repeated("k += 1"), "return k")),
    # The start is a state too.
    "STATES": Edge(499_999, "limit-states", call("odds", until_zero(), "return n"), megabytes=1000),
    # The call has a line too.
    "TRACE_LINES": Edge(9_999, "cut", call("trace", repeated({"say": "again"}))),
    "SWEEP_VALUES": Edge(10_000, "bad-vary", lambda n: ("sweep", File(procedure("return n")), "go", f"n=1..{n}")),
    "LARGEST_BUDGET": Edge(1_000, "bad-value", lambda n: ("budget", File(procedure("return n")), n)),
    "LARGEST_REQUEST": Edge(65_536, 413, lambda n: ("request", File(procedure("return n")), n)),
    "LARGEST_UPLOAD": Edge(20_000_000, 413, lambda n: ("upload", File(procedure("return n")), n)),
    "PAINTED_SIDE": Edge(
        100,
        "limit-size",
        lambda n: ("paint", File(procedure("return n") + 'maps: {yard: {rows: ".", legend: {".": floor}}}'), n),
    ),
    "PIXELS": Edge(10_000, "limit-size", lambda n: ("picture", n, 5_000)),
    "PICTURE_SIDE": Edge(65_535, "limit-size", lambda n: ("picture", n, 1)),
    # Ten seconds are 100,000,000 units of work. A step is 2, and each turn has a little over 200,000 steps.
    "ODDS_SECONDS": Edge(
        249,
        "limit-states",
        call("odds", until_zero("n += len(reversed(1..100000 + n - n)) - 100000"), "return n"),
    ),
    # Each state is reckoned at 670 bytes, 9 for each of its 65,536 letters, and a few more.
    "ODDS_BYTES": Edge(
        1_100,
        "limit-states",
        call("odds", 'let s = "a"', {"for": "i", "in": "1..16", "do": "s += s"}, until_zero(), "return len(s)"),
    ),
    # Each different number is reckoned at 932 bytes, out of 95,000,000.
    "OUTCOME_BYTES": Edge(
        95_000_000 // 932, "limit-outcomes", lambda n: ("simulate", File(procedure("return n")), f"1d{2**59}", n)
    ),
}


@pytest.mark.parametrize("is_past", [False, True], ids=["inside", "past"])
@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_the_edge_of_every_limit(capped, tmp_path, name, is_past):
    assert name in EDGES, "each limit needs a job that is just inside it"
    edge = EDGES[name]
    job, *args = edge.job(edge.inside + is_past)
    if isinstance(file := args[0], File):
        args[0] = tmp_path / file.name
        args[0].write_text(file.content)
    assert capped(job, *args, megabytes=edge.megabytes)[0] == (edge.stop if is_past else "finished")


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_the_manual_gives_every_limit(name):
    manual = (ROOT / "docs" / "errors.md").read_text(encoding="utf-8")
    limit = getattr(limits, name)
    most, code = getattr(limit, "most", limit), getattr(limit, "code", "")
    spellings = f"{most:,}|{most / 10**6:g} (MB|million)|{most / 1024:g} KB"
    assert re.search(rf"{code}.* ({spellings})\b", manual.partition("## Limits")[2])


@pytest.mark.parametrize(
    ("inside", "result", "past", "code"),
    [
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
    assert past("go(0)", steps=400_000) == ("finished", 0)
    assert past("go(8000)", steps=400_000)[0] == "limit-steps"


def test_a_long_list_of_long_texts_is_not_spelled_out(game, past):
    game(*TEXTS, 'return len("${(s for x in 1..n)}")')
    assert (past("go(1)"), past("go(2000)", megabytes=100)) == (("finished", 0), ("limit-length", 3))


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
