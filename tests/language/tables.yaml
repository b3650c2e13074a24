format: 1
id: tables

types:
  mood: [very angry, calm]
tables:
  reaction:
    roll: 2d6
    rows:
      2-5: hostile
      6-8: wary, with ${1d4} friends
      9+: friendly
  printed:
    gives: int
    rows:
      -3 or less: 1
      -2..-1: 2
      0: 3
      01–04: 4
      5, 7: 5
      96-00: 6
      else: 7
  mutation:
    columns:
      name: text
      human: {type: range, roll: d100}
      cost: {type: int, default: 1}
      harm: {type: dice, default: 1d4}
    roll: d3
    rows:
      1: {name: Gills, human: 01-60}
      2: [Wings, 61-90, 5, 2d6]
      3: {name: Horns, human: 91-00, cost: 5}
  clamped:
    gives: number
    outside: clamp
    rows: {1-2: 0.5, 3: 1/3}
  both:
    overlap: true
    rows: {1-4: low, 4-6: high, 9: far}
  price:
    gives: int
    rows: {very angry: 10, calm: 1d6}
  temper:
    roll: d2
    gives: mood
    rows: {1: very angry, 2: calm}
  as_typed:
    rows: {1: 00, 2: no, 3: 57.10, 4: none}
  loot:
    roll: d2
    gives: list of text
    rows:
      1: [rope, "${1d6} coins"]
      2: loot() + loot()
  armor:
    columns: {bonus: int, next: int or none}
    rows:
      leather: [1, 2]
      chain mail: [3, none]
  ages:
    columns: {years: range}
    rows: {young: [17 or less], grown: [18+]}
procedures:
  cost_of:
    params: {row: mutation}
    steps: return row.cost
examples:
  - name: rolled and looked up
    dice: [3, 4, 2]
    steps:
      - expect reaction() == "wary, with 2 friends"
      - expect [reaction(2), reaction(50)] == ["hostile", "friendly"]
  - name: keys as books print them
    steps:
      - expect (printed(n) for n in [-9, -3, -2, -1, 0, 1, 4, 5, 6, 7, 96, 100, 101]) == [1, 1, 2, 2, 3, 4, 4, 5, 7, 5, 6, 6, 7]
  - name: rows and columns
    dice: [100, 2, 3, 4]
    steps:
      - expect mutation(human=d100).name == "Horns"
      - expect roll(mutation().harm) == 7
      - expect mutation(cost=5).name == "Wings" and mutation(name="Gills").human == 1..60
      - expect (cost_of(row) for row in mutation) == [1, 5, 5]
      - expect mutation(1) == mutation(human=60)
  - name: clamping and overlap
    steps:
      - expect [clamped(-4), clamped(99)] == [1/2, 1/3]
      - expect both(4) == ["low", "high"] and both(5) == ["high"]
  - name: words as keys, and only the row found throws
    dice: [1, 2, 6]
    steps:
      - expect price(temper()) == 10
      - expect price(temper()) == 6
      - expect armor("chain mail").next == none and armor(leather).bonus == 1
  - name: cells stay as typed
    steps:
      - expect (as_typed(n) for n in 1..4) == ["00", "no", "57.10", "none"]
  - name: a table may roll on itself
    dice: [2, 1, 4, 1, 5]
    steps:
      - expect loot() == ["rope", "4 coins", "rope", "5 coins"]
  - name: a range with an open end
    steps:
      - expect 500 in ages(grown).years and -1 in ages(young).years
      - expect "${ages(grown).years}, ${ages(young).years}" == "18+, 17 or less"
