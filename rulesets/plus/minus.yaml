types:
  skill_level: ignorant | unfamiliar | familiar | experienced | seasoned
  difficulty: easy | moderate | hard
  minus_outcome: toxic | failure | success | spectacular
  chance:
    fields:
      target: int
      dice: int

tables:
  minus_chances:
    text: The number to roll under, and the dice to roll. An empty place is a task beyond that skill.
    source: Variations, MINUS
    columns:
      easy: chance or none
      moderate: chance or none
      hard: chance or none
    rows:
      ignorant: [{target: 1, dice: 5}, none, none]
      unfamiliar: [{target: 4, dice: 4}, {target: 2, dice: 5}, none]
      familiar: [{target: 8, dice: 3}, {target: 6, dice: 4}, {target: 3, dice: 5}]
      experienced: [{target: 12, dice: 2}, {target: 12, dice: 3}, {target: 6, dice: 4}]
      seasoned: [{target: 16, dice: 1}, {target: 15, dice: 2}, {target: 9, dice: 3}]

procedures:
  minus:
    name: MINUS
    text: Tries a task by rolling low. The better the skill, the fewer the dice.
    source: Variations, MINUS
    params:
      level: skill_level
      difficulty: difficulty
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
      luck: {type: int, default: 0}
    gives: minus_outcome
    steps:
      - let needed = minus_chances(level)[difficulty]
      - require: needed != none
        else: Someone ${level} has no chance at a ${difficulty} task.
      - return minus_attempt(needed.dice, needed.target, bonus, penalty, luck)

  minus_attempt:
    text: Rolls under any number, such as a characteristic.
    source: Variations, MINUS
    params:
      dice: int
      target: int
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
      luck: {type: int, default: 0}
    gives: minus_outcome
    steps:
      - let result = minus_roll(dice, bonus, penalty, luck)
      - if: result.toxic
        then: return toxic
      - say: The roll comes to ${result.total}, against a target of ${target}.
      - if: is_spectacular(result.total)
        then:
          - say: Spectacular! The referee adds some further benefit.
          - return spectacular
      - return success if is_under(result.total, target) else failure

  minus_roll:
    text: Adds up the dice and a further throw for every 6, then takes off Fate and Luck.
    source: Variations, MINUS
    params:
      dice: int
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
      luck: {type: int, default: 0}
    steps:
      - let kept = minus_throw(dice, bonus, penalty)
      - if: is_toxic(kept, 6)
        then:
          - say: Nothing but 6s. The roll is Toxic.
          - return rolled(total=sum(kept), toxic=true)
      - let sixes = len(kept where it == 6)
      - let fate = dice_for_all_ones(kept) if all(face == 1 for face in kept) else fate_dice(kept, 6)
      - let trash = throw_sixes(sixes)
      - let fated = throw_fate(fate)
      - let lucky = sum(luck_dice(luck))
      - tell_sum(sum(kept), trash, -fated, -lucky)
      - return rolled(total=sum(kept) + trash - fated - lucky)

  throw_sixes:
    name: Trash (each 6 again)
    source: Variations, MINUS
    params: {sixes: int}
    steps:
      - require: sixes >= 0
        else: Trash is a number of dice, 0 or more.
      - return (sixes)d6!

  minus_throw:
    text: >-
      A Bonus removes high dice and a Penalty low ones. That many more are thrown first, or else a Penalty
      would help.
    source: Variations, MINUS
    origin: ruling
    params:
      dice: int
      bonus: int
      penalty: int
    value: first_throw(dice, bonus=penalty, penalty=bonus)

  dice_for_all_ones:
    text: The book takes one die off a throw of all 1s. They match as well, so we take off their Fate dice too.
    source: Variations, MINUS
    origin: ruling
    params:
      kept: list of int
    value: 1 + fate_dice(kept, 6)

  is_spectacular:
    text: The book's total of zero is read as 0 or less, however it came about.
    source: Variations, MINUS
    origin: ruling
    params:
      total: int
    value: total <= 0

  is_under:
    text: A total equal to the target counts as under it.
    source: Variations, MINUS
    origin: ruling
    params:
      total: int
      target: int
    value: total <= target

  minus_characteristic:
    text: The book names 4d6 and its lowest die. We drop that die.
    source: Variations, MINUS
    origin: ruling
    value: 4d6dl1

examples:
  - name: one MINUS die fails only on 6, 6, then 5 or 6
    dice: [6, 6, 4, 6, 6, 5]
    steps:
      - expect minus(seasoned, easy) == success
      - expect minus(seasoned, easy) == failure
  - name: all 6s is Toxic, and they are not thrown again
    dice: [6, 6]
    steps:
      - expect minus(seasoned, moderate) == toxic
  - name: matching 6s are Trash and not Fate
    dice: [6, 6, 2, 3, 4]
    steps:
      - expect minus_roll(3).total == 21
  - name: MINUS takes off Fate and Luck dice
    dice: [5, 5, 4, 1, 2, 2]
    steps:
      - expect minus_roll(3, luck=1).total == 14 - 3 - 2
  - name: a MINUS Bonus removes a high die, and a Penalty a low one
    dice: [2, 3, 5, 2, 3, 5]
    steps:
      - expect minus_roll(2, bonus=1).total == 5
      - expect minus_roll(2, penalty=1).total == 8
  - name: all 1s takes off its Fate dice and one die more
    dice: [1, 1, 2, 3, 4]
    steps:
      - expect minus_roll(2).total == 2 - 5 - 4
  - name: reaching 0 is Spectacular
    dice: [2, 3, 5]
    steps:
      - expect minus(experienced, easy, luck=1) == spectacular
  - name: passing 0 is Spectacular too
    dice: [2, 3, 6]
    steps:
      - expect minus(experienced, easy, luck=1) == spectacular
  - name: the ignorant can pass an easy task by Fate
    dice: [2, 2, 3, 4, 1, 6, 5]
    steps:
      - expect minus(ignorant, easy) == success
  - name: some tasks are beyond the unskilled
    steps:
      - refused: minus(ignorant, moderate)
        because: no chance
      - refused: minus(unfamiliar, hard)
        because: no chance
      - expect minus_chances(familiar).hard == chance(target=3, dice=5)
  - name: a MINUS characteristic drops the lowest of four dice
    dice: [4, 1, 6, 3]
    steps:
      - expect minus_characteristic() == 13
  - name: Trash is never fewer than 0 dice
    steps:
      - refused: throw_sixes(-1)
        because: 0 or more
