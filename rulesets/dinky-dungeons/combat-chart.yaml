tables:
  combat_chart:
    text: >-
      Stands in for the lost chart. Look up the attacker's score less the defender's. Equal scores are known to
      need a 7, and the book's diamond (11, double damage) and spade (3, half damage) fit the two corners.
    source: Combat Chart
    origin: ruling
    columns:
      target: int
      damage: {type: number, default: 1}
    rows:
      -5: {target: 3, damage: 1/2}
      -4: {target: 3}
      -3: {target: 4}
      -2: {target: 5}
      -1: {target: 6}
      0: {target: 7}
      1: {target: 8}
      2: {target: 9}
      3: {target: 10}
      4: {target: 11}
      5: {target: 11, damage: 2}

  doubles:
    text: What doubles on an attack roll mean.
    source: Combat Chart
    gives: special
    rows:
      1: beheading
      2: extra_attack
      3: block
      4: lost_weapon
      5: off_balance
      6: own_weapon

types:
  special: beheading | extra_attack | block | lost_weapon | off_balance | own_weapon

procedures:
  read_chart:
    text: The chart runs from 1 to 6 each way, so a score beyond that counts as the nearest end.
    source: Combat Chart
    origin: ruling
    params:
      attacker: int
      defender: int
    value: combat_chart(clamp(attacker, 1, 6) - clamp(defender, 1, 6))

examples:
  - name: each point of advantage is one more on the target
    steps:
      - expect (read_chart(score, 3).target for score in 1..6) == [5, 6, 7, 8, 9, 10]
      - expect (read_chart(2, score).target for score in 1..6) == [8, 7, 6, 5, 4, 3]
      - expect read_chart(5, 1).target == 11 and read_chart(5, 1).damage == 1
  - name: the diamond and the spade
    steps:
      - expect read_chart(6, 1).target == 11 and read_chart(6, 1).damage == 2
      - expect read_chart(1, 6).target == 3 and read_chart(1, 6).damage == 1/2
  - name: scores past 6 count as 6
    steps:
      - expect read_chart(6, 9).target == 7 and read_chart(8, 6).target == 7
