format: 1
id: tables

tables:
  gap:
    roll: 2d6  # error[table-gap] at 11
    rows: {2-5: low, 8-12: high}
  overlap:
    rows:
      1-4: low
      4-6: high  # error[table-overlap] at 7
  keys:
    rows:
      1: one
      many: more  # error[bad-key] at 7
  wide:
    columns: {name: text, cost: int}
    rows:
      1: [rope, 1, 2]  # error[bad-row] at 10
      2: [lamp, 1d6]
  unrolled:
    gives: int
    rows:
      1: "1 > 2"  # error[wrong-type] at 11
  ping:
    roll: d2
    rows:
      1-2: ${pong()}
  pong:  # error[cycle] at 3
    roll: d2
    rows:
      1-2: ${ping()}
procedures:
  look:
    steps:
      - let a = unrolled()  # error[missing-argument] at 17
      - let b = wide(weight=1)  # error[unknown-field] at 22
      - let c = wide(cost=1)  # error[not-fixed] at 22
      - let e = wide(1, 2)  # error[bad-arguments] at 17
      - let f = wide(1).price  # error[unknown-field] at 25
      - let g = gap(true)  # error[wrong-type] at 21
