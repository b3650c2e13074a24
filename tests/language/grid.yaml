format: 1
id: grid

options:
  shape: {type: square | hex, default: square}
  diagonal: {type: one | two | alternate, default: one}
  height: {type: larger | added | ignored, default: larger}
grid: {shape: options.shape, diagonal: options.diagonal, height: options.height}
maps:
  cellar:
    gives: open | wall
    rows: |
      . . # .
      . . # .
      . . . .
    heights: |
      0030
      00a0
      0011
    legend: {".": open, "#": wall}
procedures:
  way:
    params: {m: map of open | wall, goal: cell}
    steps: return path(m, cell(0, 0), goal, cost=1 if m[there] == open else none)
examples:
  - name: maps
    steps:
      - let m = maps.cellar
      - expect m[cell(2, 0)] == wall and m[cell(2, 2)] == open
      - expect cell(3, 2) in m and cell(4, 0) not in m and cell(0, -1) not in m
      - expect [m.cells[-1].x, m.cells[-1].y, len(m.cells)] == [3, 2, 12]
      - expect ground(m, cell(2, 1)) == cell(2, 1, 10) and sum(c.height for c in m.cells) == 15
      - map: m
        text: ${"@" if here.x == 0 else ""}
  - name: a diagonal counts one, and height is the larger
    steps:
      - expect distance(cell(0, 0), cell(3, 4)) == 4 and distance(cell(0, 0), cell(3, 4, 6)) == 6
      - expect len(neighbours(cell(0, 0))) == 8 and len(within(cell(0, 0), 2)) == 25
  - name: a diagonal counts two, and height is added
    options: {diagonal: two, height: added}
    steps: expect distance(cell(0, 0), cell(3, 4, 6)) == 13 and len(within(cell(0, 0), 2)) == 13
  - name: diagonals alternate, and height is ignored
    options: {diagonal: alternate, height: ignored}
    steps: expect distance(cell(0, 0), cell(3, 4, 60)) == 5
  - name: on hexes, odd rows lie to the right
    options: {shape: hex}
    steps:
      - expect distance(cell(1, 0), cell(0, 1)) == 1 and distance(cell(0, 0), cell(1, 1)) == 2
      - expect len(neighbours(cell(0, 0))) == 6 and len(within(cell(0, 0), 2)) == 19
  - name: lines and cones
    steps:
      - expect line(cell(0, 0), cell(2, 0, 2)) == [cell(0, 0), cell(1, 0, 1), cell(2, 0, 2)]
      - expect len(line(cell(0, 0), cell(1, 1))) == 4
      - expect cell(3, 1) in cone(cell(0, 0), cell(1, 0), 3) and cell(1, 3) not in cone(cell(0, 0), cell(1, 0), 3)
  - name: paths go round walls
    options: {height: ignored}
    steps:
      - expect ([c.x, c.y] for c in way(maps.cellar, cell(3, 0)) or []) == [[1, 1], [2, 2], [3, 1], [3, 0]]
      - expect way(maps.cellar, cell(2, 0)) == none and way(maps.cellar, cell(0, 0)) == []
      - expect len(reachable(maps.cellar, cell(0, 0), 1)) == 4
      - expect len(reachable(maps.cellar, cell(0, 0), 2, cost=1 if there.height == here.height else none)) == 6
  - name: a ray goes on past its aim, one square a step
    steps:
      - expect ray(cell(0, 0), cell(1, 1), 3) == [cell(1, 1), cell(2, 2), cell(3, 3)]
      - expect ray(cell(0, 0), cell(3, 1), 4) == [cell(1, 0), cell(2, 1), cell(3, 1), cell(4, 1)]
      - expect ray(cell(0, 0), cell(1, 0), 0) == []
  - name: on hexes a slanting ray moves a column every second row
    options: {shape: hex}
    steps:
      - expect ray(cell(0, 0), cell(0, 1), 4) == [cell(0, 1), cell(1, 2), cell(1, 3), cell(2, 4)]
