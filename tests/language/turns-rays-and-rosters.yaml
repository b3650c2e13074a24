format: 1
id: turns-rays-and-rosters

options:
  shape: {type: square | hex, default: square}
grid: {shape: options.shape}
clock: {periods: [turn]}
maps:
  yard: {rows: ["..", ".."], legend: {".": grass}}

sheets:
  unit:
    fields:
      at: {type: cell, default: "(3, 4)"}
      ground: {type: map of text, default: yard}
      knack: {type: sleight_of_hand | stealth, default: sleight of hand}
roster:
  ann: {sheet: unit}
  bob: {sheet: unit, at: "1, 1, 2"}
catalogs:
  statuses:
    held_by: unit
    entries:
      marked: {}

examples:
  - name: the next turn is one that has yet to start
    steps:
      - start turn for ann
      - grant statuses.marked to bob until next turn of ann ends
      - end turn for ann
      - start turn for bob
      - end turn for bob
      - start turn for ann
      - expect bob.has(statuses.marked)
      - end turn for ann
      - expect not bob.has(statuses.marked)
  - name: cells, maps and members are read as they are shown
    steps:
      - expect (each.at for each in roster) == [cell(3, 4), cell(1, 1, 2)]
      - expect ann.ground == maps.yard and ann.knack == sleight_of_hand
  - name: a ray goes on past its aim, one square a step
    steps:
      - expect ray(cell(0, 0), cell(1, 1), 3) == [cell(1, 1), cell(2, 2), cell(3, 3)]
      - expect ray(cell(0, 0), cell(3, 1), 4) == [cell(1, 0), cell(2, 1), cell(3, 1), cell(4, 1)]
      - expect ray(cell(0, 0), cell(1, 0), 0) == []
  - name: on hexes a slanting ray moves a column every second row
    options: {shape: hex}
    steps:
      - expect ray(cell(0, 0), cell(0, 1), 4) == [cell(0, 1), cell(1, 2), cell(1, 3), cell(2, 4)]
  - name: copying a ready-made sheet leaves the original out of the game, or copies it as it now is
    steps:
      - let first_copy = copy(ann)
      - expect every(unit) == [first_copy]
      - ann.at = cell(0, 1)
      - expect copy(roster.ann).at == cell(0, 1) and first_copy.at == cell(3, 4)
      - expect len(every(unit)) == 3
