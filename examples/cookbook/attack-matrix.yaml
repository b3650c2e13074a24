format: 1
id: attack-matrix
title: An attack matrix

tables:
  roll_needed:
    text: The row is the target's armour, and the column is the attacker's level.
    gives: int
    across: [1, 2, 3-4, 5+]
    outside: clamp
    rows:
      2-3: [17, 16, 14, 12]
      4-6: [14, 13, 11, 9]
      7-9: [11, 10, 8, 6]

procedures:
  hits:
    params: {level: int, armour: int}
    value: 1d20 >= roll_needed(armour, level)

examples:
  - name: level 3 needs 11 against armour 5
    dice: [11, 10]
    steps:
      - expect hits(3, 5)
      - expect not hits(3, 5)
  - name: a key past the end uses the end
    steps: expect roll_needed(10, 0) == 11
