format: 1
id: grid

grid: {shape: square}
maps:
  ragged:
    gives: bool
    legend: {".": true}
    rows: |
      ...
      ..
# above: error[ragged-map] at 7
  unexplained:
    gives: bool
    legend: {".": true}
    rows: |
      ...
      . ? .
# above: error[bad-map] at 9
  steep:
    gives: bool
    legend: {".": true}
    rows: ..
    heights: 0!  # error[bad-map] at 15
procedures:
  wander:
    steps: return path(maps.steep, cell(0, 0), cell(1, 0), cost=1d6)  # error[read-only] at 65
