"""Both solvers of best play, held to brute force over every policy."""

from collections import Counter
from random import Random

import pytest

from helpers import mazes
from rulewright.engines.exact.best import bounds
from rulewright.engines.exact.best.exactly import exact_values
from rulewright.engines.exact.best.graph import Graph
from rulewright.engines.exact.best.native_sweeps import NativeSweeps
from rulewright.engines.exact.chain.elimination import Budget

SEEDS = range(400)


def graph_of(rooms):
    """As the explorer does, it starts in a state that nothing leads back to."""
    rows = [(dict(Counter(to + (to >= 0) for to in exits)), len(exits)) for _, exits in rooms]
    return Graph([({1: 1}, 1), *rows], len(rows) + 1, [0, *(owner for owner, _ in rooms)], mazes.SCORES)


def achieved(rooms, policy):
    return mazes.score(rooms, [to - (to > 0) for to in policy[1:]])


@pytest.fixture(scope="module")
def cases():
    return [(rooms, mazes.value(rooms)) for rooms in (mazes.maze(Random(seed)) for seed in SEEDS)]


def test_strategy_iteration_finds_the_value_and_a_policy_that_gets_it(cases):
    for rooms, value in cases:
        graph = graph_of(rooms)
        values = exact_values(graph, Budget(1))
        assert values.low[0] == value, rooms
        assert achieved(rooms, graph.policy(values)) == value, rooms
    assert sum(bool(graph_of(rooms).traps) for rooms, _ in cases) > len(cases) / 3


def test_the_bounds_hold_the_value_and_meet(cases):
    for rooms, value in cases:
        solver = bounds.Bounds(graph := graph_of(rooms), (-1, 1))
        values = solver.values()
        low, high = (figures[0] * solver.scale for figures in values)
        assert low <= value <= high < low + 1e-11, rooms
        policy = graph.policy(values)
        assert achieved(rooms, policy) == value, rooms
        found, never, _ = solver.flow(policy)
        right = mazes.endings(rooms, [to - (to > 0) for to in policy[1:]])
        assert all(0 <= chance - found.get(end, 0) < 1e-12 for end, chance in right.items()), rooms
        assert never == pytest.approx(1 - sum(right.values()), abs=1e-12)


def test_the_bounds_hold_when_it_stops_early(cases):
    for rooms, value in cases:
        solver = bounds.Bounds(graph_of(rooms), (-1, 1))
        solver.most = 1
        low, high = (figures[0] * solver.scale for figures in solver.values())
        assert low <= value <= high, rooms


def test_native_sweeps_give_just_what_python_does(cases, monkeypatch):
    def figures(graph):
        solver = bounds.Bounds(graph, (-1, 1))
        values = solver.values()
        return type(solver.sweeps), (list(values.low), list(values.high), solver.flow(graph.policy(values)))

    graphs = [graph_of(rooms) for rooms, _ in cases[:60]]
    expected = [(NativeSweeps, figures(graph)[1]) for graph in graphs]
    monkeypatch.setattr(bounds, "_FEW_EDGES", 0)
    assert list(map(figures, graphs)) == expected
