format: 1
id: dice-pool
title: A dice pool

procedures:
  attempt:
    params:
      pool: {type: int, from: 1..20}
      needed: {type: int, default: 1}
    gives: success | failure | botch
    steps:
      - let thrown = faces((pool)d10)
      - let hits = len(thrown where it >= 8)
      - if: hits >= needed
        then: return success
      - return botch if hits == 0 and 1 in thrown else failure

examples:
  - name: two eights make two hits
    dice: [8, 3, 10]
    steps:
      - expect attempt(3, needed=2) == success
  - name: a one botches only if nothing hits
    dice: [1, 5, 1, 9]
    steps:
      - expect attempt(2) == botch
      - expect attempt(2, needed=2) == failure
