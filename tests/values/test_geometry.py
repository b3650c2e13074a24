"""Grid geometry and paths, against hand-drawn cases and brute force."""

from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest

from rulewright.base.problems import Fault
from rulewright.values.geometry import MapGrid, cone, distance, line, neighbours, within
from rulewright.values.paths import cheapest, reachable

SQUARE, HEX = MapGrid(), MapGrid("hex")
GRIDS = [SQUARE, MapGrid(diagonal="two"), MapGrid(diagonal="alternate"), HEX]
ORIGIN = (0, 0, 0)
MIDDLE = (8, 8, 0)
FIELD = [[(x, y, 0) for x in range(17)] for y in range(17)]


def flat(cells):
    return [cell[:2] for cell in cells]


def test_distances():
    assert [distance(grid, ORIGIN, (5, 3, 0)) for grid in GRIDS] == [5, 8, 6, 7]
    heights = ("larger", "added", "ignored")
    assert [distance(MapGrid(height=height), ORIGIN, (2, 1, 6)) for height in heights] == [6, 8, 2]


@pytest.mark.parametrize(("grid", "start"), list(product(GRIDS, [MIDDLE, (9, 7, 0)])))
def test_areas_and_paths_agree_with_distance(grid, start):
    for radius in range(-1, 6):
        near = tuple(cell for row in FIELD for cell in row if distance(grid, start, cell) <= radius)
        assert within(grid, start, radius) == near
        assert sorted(reachable(grid, start, FIELD, lambda a, b: 1, radius)) == sorted(near)
    assert {start, *neighbours(grid, start)} == set(within(grid, start, 1))


def touches(grid, a, b, cell):
    """Whether some point of the segment is as near to this centre as to any next to it."""

    def point(at):
        return (2 * at[0] + at[1] % 2, 3 * at[1]) if grid is HEX else at[:2]

    def squared(p, q):
        return (3 if grid is HEX else 1) * (point(p)[0] - point(q)[0]) ** 2 + (point(p)[1] - point(q)[1]) ** 2

    first, last = 0, 1
    for other in neighbours(grid, cell):
        at_a, at_b = (squared(end, cell) - squared(end, other) for end in (a, b))
        if at_a > 0 and at_b > 0:
            return False
        if at_a > 0:
            first = max(first, Fraction(at_a, at_a - at_b))
        elif at_b > 0:
            last = min(last, Fraction(at_a, at_a - at_b))
    return first <= last


@pytest.mark.parametrize(("grid", "a"), list(product([SQUARE, HEX], [ORIGIN, (1, -1, 0)])))
def test_lines_hold_what_they_touch_from_either_end(grid, a):
    for x, y in set(product(range(-5, 6), repeat=2)) - {a[:2]}:
        b = (x, y, 3)
        cells = line(grid, a, b)
        assert (cells[0], cells[-1]) == (a, b) and line(grid, b, a) == cells[::-1]
        assert sorted(flat(cells)) == [at for at in product(range(-7, 8), repeat=2) if touches(grid, a, b, (*at, 0))]


def test_line_heights_and_corners():
    assert line(SQUARE, ORIGIN, (4, 0, 2)) == (ORIGIN, (1, 0, 1), (2, 0, 1), (3, 0, 2), (4, 0, 2))
    assert line(SQUARE, (0, 0, 2), ORIGIN) == ((0, 0, 2), (0, 0, 1), ORIGIN)
    assert set(flat(line(SQUARE, ORIGIN, (1, 1, 0)))) == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_cones():
    assert set(flat(cone(SQUARE, ORIGIN, (9, 0, 0), 2))) == {(1, 0), (2, -1), (2, 0), (2, 1)}
    assert set(flat(cone(HEX, ORIGIN, (9, 0, 0), 3))) == {(1, 0), (2, 0), (3, 0), (2, -1), (2, 1)}


def test_paths_are_straight_and_go_round_walls():
    assert flat(cheapest(SQUARE, ORIGIN, (3, 0, 0), FIELD, lambda a, b: 1)) == [(1, 0), (2, 0), (3, 0)]
    assert cheapest(SQUARE, ORIGIN, ORIGIN, FIELD, lambda a, b: 1) == ()
    assert cheapest(SQUARE, ORIGIN, (3, 0, 0), FIELD, lambda a, b: None if b[0] == 1 else 1) is None
    way = cheapest(SQUARE, ORIGIN, (2, 0, 0), FIELD, lambda a, b: None if b[0] == 1 and b[1] != 2 else 1)
    assert len(way) == 4 and (1, 2, 0) in way


@pytest.mark.parametrize("grid", [SQUARE, GRIDS[1], HEX])
def test_paths_cost_what_repeated_relaxation_finds(grid):
    random = Random(3)
    cells = {(x, y): (x, y, 0) for x, y in product(range(5), repeat=2)}
    edges = [(a, b) for a in cells.values() for b in neighbours(grid, a) if b[:2] in cells]
    prices = {edge: Fraction(random.randrange(6), 2) for edge in edges}
    least = dict.fromkeys(cells.values(), 999) | {ORIGIN: 0}
    for _, (a, b) in product(cells, edges):
        least[b] = min(least[b], least[a] + prices[a, b])
    for goal, expected in least.items():
        way = cheapest(grid, ORIGIN, goal, [row[:5] for row in FIELD[:5]], lambda a, b: prices[a, b])
        assert sum(prices[edge] for edge in pairwise((ORIGIN, *way))) == expected


@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (lambda: within(SQUARE, ORIGIN, 158), "limit-length"),
        (lambda: within(HEX, ORIGIN, 10**30), "limit-length"),
        (lambda: line(SQUARE, ORIGIN, (40_000, 40_000, 0)), "limit-length"),
        (lambda: line(HEX, ORIGIN, (0, 0, 10**30)), "limit-length"),
        (lambda: cone(SQUARE, ORIGIN, (1, 0, 0), 10**9), "limit-length"),
        (lambda: cone(SQUARE, ORIGIN, ORIGIN, 3), "bad-cell"),
        (lambda: cheapest(SQUARE, ORIGIN, (99, 0, 0), FIELD, lambda a, b: 1), "bad-cell"),
        (lambda: reachable(SQUARE, ORIGIN, FIELD, lambda a, b: -1, 3), "bad-cost"),
    ],
)
def test_refusals(attempt, code):
    with pytest.raises(Fault) as caught:
        attempt()
    assert caught.value.code == code


def test_a_ray_passes_through_its_aim_and_gains_on_every_step():
    from rulewright.values import geometry

    for grid in (
        geometry.MapGrid("hex"),
        *(geometry.MapGrid("square", diagonal) for diagonal in ("one", "two", "alternate")),
    ):
        for aim in set(geometry.within(grid, (0, 1, 0), 5)) - {(0, 1, 0)}:
            cells = geometry.ray(grid, (0, 1, 0), aim, 8)
            distances = [geometry.distance(grid, (0, 1, 0), cell) for cell in cells]
            assert aim in cells
            assert distances == sorted(set(distances))
            assert distances[-1] in (7, 8)
