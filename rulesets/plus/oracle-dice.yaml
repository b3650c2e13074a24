procedures:
  oracle:
    group: Rolls
    text: Answers a yes-or-no question that no rating covers. True is the answer that the players hope for.
    source: Oracle Dice
    steps:
      - let favourable = is_high(3d6)
      - say: The oracle says ${"yes" if favourable else "no"}.
      - return favourable

  is_high:
    text: The book draws no line between high and low. This one gives an even chance.
    source: Oracle Dice
    origin: ruling
    params:
      total: int
    value: total >= 11

examples:
  - name: the oracle says no on 10 and yes on 11
    dice: [3, 3, 4, 3, 4, 4]
    steps:
      - expect not oracle()
      - expect oracle()
