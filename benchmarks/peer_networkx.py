"""networkx's side of the path: the same map, as a graph that is already built."""

import networkx
from timing import best, is_wall, report

cells = {(x, y) for x in range(100) for y in range(100) if not is_wall(x, y)}
steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
graph = networkx.Graph(((x, y), (x + dx, y + dy)) for x, y in cells for dx, dy in steps if (x + dx, y + dy) in cells)
report(*best(lambda: len(networkx.dijkstra_path(graph, (0, 0), (99, 99))) - 1, 5))
