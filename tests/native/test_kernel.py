"""The kernel's lists, dicts and texts, on data that is long enough for its indexes and merges."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulewright
from helpers.backends import Twins
from rulewright.checker.query import check_call
from rulewright.model import types as t

EXPRESSIONS = [
    "sorted(xs)",
    "sorted(xs by it % 3)",
    "sorted(xs by [it % 2, -it / 3])",
    "sorted(xs by it > a)",
    'sorted("n${x}" for x in xs)',
    "[unique(xs), xs - ys, reversed(xs) + ys, xs[a:b], xs[a:], xs[:b]]",
    "unique(x / 4 for x in xs)",
    "unique(cell(x % 5, x % 7) for x in xs) - (cell(y % 5, y % 7) for y in ys)",
    "unique(x..x + abs(a) for x in xs)",
    "[a in xs, cell(a, b) in (cell(x, b) for x in xs), xs == ys, [xs[:2]] == [ys[:2]], a..b == b..a, a / 2 in b..9]",
    "[] in (xs[:x] for x in ys)",
    "(x to x * a for x in xs) + (y to 0 for y in ys) - [a, b]",
    "(x to 1 for x in xs) == (x to 1 for x in reversed(xs))",
    '["${xs}"[a:b], "${ys} and ${a / 7}" + "!", "ünï😀"[a:]]',
    '"${a}" in "${xs}"',
    "[sum(x for x in a..b), len(x for x in xs if x in a..b)]",
    "line(cell(a, b), cell(len(xs), len(ys), a))",
    "within(cell(a, b), len(xs) % 4) + cone(cell(a, b), cell(99, len(ys)), 4) + ray(cell(a, b), cell(len(xs), 99), 5)",
]
NUMBERS = st.lists(st.integers(-60, 60), max_size=80).map(tuple)


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Each is put in words, so that one program can hold them all."""
    path = tmp_path_factory.mktemp("kernel") / "game.yaml"
    steps = "".join(
        f"      - if: n == {n}\n        then:\n          - |-\n            let found = {each}\n"
        '          - return "${found}"\n'
        for n, each in enumerate(EXPRESSIONS)
    )
    path.write_text(
        "format: 1\nid: game\ngrid: {shape: hex}\nprocedures:\n  worded:\n"
        f"    params: {{n: int, a: int, b: int, xs: list of int, ys: list of int}}\n"
        f'    steps:\n{steps}      - return ""\n',
        encoding="utf-8",
    )
    rules, numbers = rulewright.load(path)._rules, t.list_of(t.INT)
    varied = {"n": t.INT, "a": t.INT, "b": t.INT, "xs": numbers, "ys": numbers}
    return Twins(rules, {}, check_call(rules, "worded", varied))


@settings(max_examples=60)
@given(st.integers(-9, 9), st.integers(-9, 9), NUMBERS, NUMBERS, st.booleans())
def test_it_gives_what_python_does(twins, a, b, xs, ys, is_long):
    xs = (*xs, *range(a, 50, 2), *ys) if is_long else xs
    for number, expression in enumerate(EXPRESSIONS):
        assert twins.play(0, number, a, b, xs, ys) == "played", expression


def test_empty_ranges_are_equal_but_read_differently():
    call = 'first(["${r}", "${r == 9..0}"] for r in [1d3..0])'
    python, native = (rulewright.load().simulate(call, 50, 1, backend=each) for each in ("python", "native"))
    assert native == python and len(native) == 3 and {same for _, same in native} == {"true"}
