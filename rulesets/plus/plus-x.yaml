procedures:
  plus_x:
    name: P.L.U.S. X
    text: The product of 1 to 6 dice, with no Bonus or Luck.
    source: Variations, P.L.U.S. X
    params:
      dice: int
    value: x_roll(dice).total

  x_roll:
    name: X roll
    text: Multiplies the dice, Luck dice too. Matches earn nothing, and a 1 is merely a wasted die.
    source: Variations, P.L.U.S. X
    params:
      dice: number
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
      luck: {type: int, default: 0}
    steps:
      - let total = product(first_throw(dice, bonus, penalty))
      - if: total == 1
        then:
          - say: Nothing but 1s. The roll is Toxic.
          - return rolled(total=total, toxic=true)
      - let lucky = product(luck_dice(luck))
      - say: The dice multiply to ${total}${"" if luck == 0 else ", times ${lucky} for Luck = ${total * lucky}"}.
      - return rolled(total=total * lucky)

examples:
  - name: six X dice run from 2 to 46,656
    dice: [1, 1, 1, 1, 1, 2, 6, 6, 6, 6, 6, 6]
    steps:
      - expect plus_x(6) == 2
      - expect plus_x(6) == 46656
      - refused: plus_x(7)
        because: 1 to 6
  - name: an X Bonus drops the lowest dice, and a Penalty the highest
    dice: [2, 5, 3, 2, 5, 3]
    steps:
      - expect x_roll(2, bonus=1).total == 15
      - expect x_roll(2, penalty=1).total == 6
  - name: X Luck dice multiply in
    dice: [3, 3, 4, 2]
    steps:
      - expect x_roll(2, luck=2).total == 72
  - name: Luck cannot save a Toxic X roll
    options: {plus_x: true}
    dice: [1, 1, 1]
    steps:
      - expect attempt(3, 1, luck=2) == toxic
