procedures:
  twenty_from_ten:
    text: A d20 made of a d10 and a control die, whose upper half adds 10.
    source: Dice in Gamma World
    origin: restored
    value: 1d10 + (10 if 1d6 >= 4 else 0)
  one_to_eighteen:
    text: An even chance of 1 to 18. The first die gives a base of 0, 6 or 12, and the second is added.
    source: Dice in Gamma World
    origin: restored
    value: 6 * floor((1d6 - 1) / 2) + 1d6
  averaging_dice:
    text: Six-sided dice on which a 1 counts as 3, and a 6 as 4.
    source: Dice in Gamma World
    params:
      count: {type: int, default: 1}
    value: (count)d[2,3,3,4,4,5]
  secret_roll:
    group: Hazards
    text: A throw that only the referee sees.
    source: Dice in Gamma World
    secret: true
    params:
      throw: {type: dice, default: d100}
    value: roll(throw)

examples:
  - name: the control die adds ten on its upper half
    dice: [7, 3, 7, 4]
    steps:
      - expect twenty_from_ten() == 7
      - expect twenty_from_ten() == 17
  - name: the first die gives a base of 0, 6 or 12
    dice: [2, 1, 3, 4, 5, 6]
    steps:
      - expect one_to_eighteen() == 1
      - expect one_to_eighteen() == 10
      - expect one_to_eighteen() == 18
  - name: averaging dice and secret rolls are totalled like any others
    dice: [2, 5, 8, 12]
    steps:
      - expect averaging_dice(2) == 7
      - expect secret_roll(1d8 + 1d12 + 1) == 21
