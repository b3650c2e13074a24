format: 1
id: bestiary

maps:
  yard: {rows: ["..", ".."], legend: {".": grass}}
types:
  beast: roster of monster
sheets:
  unit:
    fields:
      at: {type: cell, default: "(3, 4)"}
      ground: {type: map of text, default: yard}
      knack: {type: sleight_of_hand | stealth, default: sleight of hand}
  monster:
    extends: unit
    fields:
      heads: {type: int, default: 1}
roster:
  ann: {sheet: unit}
  rat: {sheet: monster, at: "1, 1, 2"}
  hydra: {sheet: monster, heads: 5}
tables:
  encounter:
    roll: 1d6
    gives: roster of monster
    rows: {1-5: rat, 6: hydra}
procedures:
  spawn:
    params: {kind: roster of monster, count: int}
    steps: return (copy(roster[kind]) for each in 1..count)
examples:
  - name: cells, maps and members are read as they are shown
    steps:
      - expect (each.at for each in roster) == [cell(3, 4), cell(1, 1, 2), cell(3, 4)]
      - expect ann.ground == maps.yard and ann.knack == sleight_of_hand and roster[1] == rat
  - name: copying a ready-made sheet leaves the original out of the game, or copies it as it now is
    steps:
      - let first_copy = copy(ann)
      - expect every(unit) == [first_copy]
      - ann.at = cell(0, 1)
      - expect copy(ann).at == cell(0, 1) and first_copy.at == cell(3, 4)
      - expect len(every(unit)) == 3
  - name: a copy out of the roster is as it is written
    steps:
      - hydra.heads = 1
      - remove hydra
      - expect copy(roster.hydra).heads == 5 and spawn(hydra, 1)[0].heads == 5
  - name: a name passed along brings in only its copies
    steps:
      - let pack = spawn(hydra, 2)
      - expect every(unit) == pack and sum(each.heads for each in pack) == 10
  - name: a table names a sheet
    dice: [6]
    steps:
      - let met = roster[encounter()]
      - expect every(unit) == [met] and met == hydra and met.heads == 5
  - name: the names are a choice
    steps:
      - expect ("${each}" for each in beast) == ["rat", "hydra"] and every(unit) == []
