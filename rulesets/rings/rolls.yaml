# The chapter says Stat + Skill, and names no dice. So each roll asks the referee how it went, and these dice
# answer when nobody does. A pack that knows the real dice need only replace `successes`.
procedures:
  successes:
    name: Successes (each 4 or more)
    text: Throws a six-sided die for each point, and counts those that show 4 or more.
    origin: ruling
    params:
      points: int
    value: (max(0, points))d6cs>=4

  roll_for:
    name: Stat + Skill
    text: Rolls for a unit, and says how it went.
    origin: ruling
    params:
      roller: unit
      points: int
    steps:
      - let count = successes(points)
      - say: ${roller.name} rolls ${count} ${"success" if count == 1 else "successes"}.
      - return count

  dice_in_words:
    origin: ruling
    params:
      points: int
    steps:
      - return "1 die" if points == 1 else "${max(0, points)} dice"

  try_skill:
    name: Roll against a difficulty
    group: Rulings
    by: players
    text: A Stat + Skill roll, which must meet a difficulty.
    origin: ruling
    params:
      roller: unit
      using: {name: Stat, type: stat, default: dexterity}
      training: {name: Skill, type: trainable_skill or none, default: none}
      difficulty: {type: int, default: 1, text: How many successes it takes.}
    gives: bool
    steps:
      - require: difficulty >= 1
        else: A difficulty is 1 or more.
      - say: ${roller.name} tries ${using}${"" if training == none else " and ${training}"} against difficulty ${difficulty}.
      - let passed = passes(roller, roller[using] + (0 if training == none else roller[training]), difficulty)
      - say: ${roller.name} ${"succeeds" if passed else "fails"}.
      - return passed

  passes:
    name: Roll a number of dice
    group: Rulings
    by: players
    text: A roll whose Stat + Skill you have added up yourself, which must meet a difficulty.
    source: Status Effects; Falling
    origin: ruling
    params:
      roller: unit
      points: {name: Dice, type: int}
      difficulty: int
    steps:
      - ask: passed
        text: Does ${roller.name}, with ${dice_in_words(points)}, meet difficulty ${difficulty}?
          Leave it to the rules, and the dice are thrown. Answer Yes or No only for dice already thrown at the table.
        type: bool
        default: roll_for(roller, points) >= difficulty
      - return passed

  wins_contest:
    name: Roll a contest
    group: Rulings
    text: A stat + attack skill against Dexterity + Defense. The defender wins a tie.
    source: Cover
    origin: ruling
    params:
      attacker: unit
      defender: unit
      using: {type: stat, default: dexterity}
    steps:
      - let offense = attacker[using] + attacker.attack_skill
      - let guard = defender.dexterity + defender.defense
      - ask: won
        text: Does ${attacker.name}, with ${dice_in_words(offense)}, beat ${defender.name}, with
          ${dice_in_words(guard)}?
          Leave it to the rules, and the dice are thrown. Answer Yes or No only for dice already thrown at the table.
        type: bool
        default: beats(roll_for(attacker, offense), roll_for(defender, guard))
      - return won

  beats:
    origin: ruling
    params:
      offense: int
      guard: int
    steps:
      - if: offense == guard
        then:
          - say: A tie goes to the defender.
      - return offense > guard

examples:
  - name: two successes meet difficulty 2, and one does not
    dice: [4, 3, 6, 1, 3, 5]
    steps:
      - let roller = new unit(at=cell(0, 0))
      - expect passes(roller, 3, 2)
      - expect not passes(roller, 3, 2)
  - name: a roll made at the table needs no dice here
    dice: []
    answers: [yes]
    steps:
      - expect passes(new unit(at=cell(0, 0)), 0, 5)
  - name: the defender wins a tie
    dice: [6, 1, 4]
    steps:
      - expect not wins_contest(new unit(at=cell(0, 0)), new unit(at=cell(1, 0)))
  - name: a stat of 2 and a skill of 1 throw three dice, and the stat alone two
    dice: [4, 3, 6, 1, 5]
    steps:
      - let roller = new unit(at=cell(0, 0), will=2, resist=1)
      - expect try_skill(roller, will, resist, 2)
      - expect not try_skill(roller, will, none, 2)
      - refused: try_skill(roller, will, none, 0)
        because: 1 or more
