types:
  zip_level: average | professional | advanced | hero | paragon
  characteristic: physical | mental | combat

tables:
  zip_levels:
    name: ZIP levels
    text: Dice in each rating, and whether Bonus dice go with them.
    source: ZIPs
    columns:
      physical: int
      mental: int
      combat: int
      special: int
      bonus_dice: bool
    rows:
      average: [2, 2, 2, 3, false]
      professional: [2, 3, 3, 4, false]
      advanced: [3, 4, 5, 5, false]
      hero: [4, 5, 5, 6, false]
      paragon: [5, 6, 6, 6, true]

sheets:
  being:
    text: Anyone who rolls dice. Each rating is a number of d6.
    source: ZIPs; Creatures
    fields:
      name: {type: text, default: Somebody}
      physical: {type: int, default: 2, min: 1, max: 6}
      mental: {type: int, default: 2, min: 1, max: 6}
      combat: {type: int, default: 2, min: 1, max: 6}
      bonus_dice: {type: bool, default: false}
      luck: {type: int, default: 0, min: 0, secret: owner}
      luck_spent: {type: int, default: 0, min: 0, shown: false, secret: owner}
      body: {type: int, default: usual_body(physical), min: 0, secret: owner}
      body_lost: {type: int, default: 0, shown: false, secret: owner}
      foes: {type: list of being, default: [], shown: false, text: Those whom it may attack.}
    derived:
      standing: {value: body > 0, shown: false}
      luck_left: {value: "max(0, luck - luck_spent)", secret: owner}

  zip:
    name: ZIP
    text: A person whom the referee plays.
    source: ZIPs
    extends: being
    fields:
      special: {type: int, default: 3, min: 1, max: 6}
      skills: {type: list of text, default: []}
    actions:
      strike:
        text: A bare-handed attack with Combat.
        source: ZIPs
        origin: ruling
        tags: [fight]
        params:
          target: {type: being, text: "Who is attacked?", from: foes}
        steps:
          - attack(self, target, combat, "a blow")
      use_a_skill:
        name: Skill roll
        text: Rolls the Special dice against a target.
        source: ZIPs
        params:
          skill: {type: text, text: "Which skill?", from: skills}
          target: {type: int, text: "What must the roll come to?"}
          bonus: {type: int, text: "How many Bonus dice?", default: 0}
          penalty: {type: int, text: "How many Penalty dice?", default: 0}
        steps:
          - return try_skill(self, skill, target, bonus, penalty)

procedures:
  create_zip:
    name: Create a ZIP
    group: Characters
    text: Makes a ZIP of one of the five levels. Its skills, Luck and Body are the referee's to choose.
    source: ZIPs
    params:
      level: {type: zip_level, default: average}
      name: {type: text, default: "The ${level} ZIP"}
      skills: {type: list of text, default: []}
      luck: {type: int, default: 0}
      body: {type: int, default: usual_body(zip_levels(level).physical)}
    steps:
      - require: body >= 1 and luck >= 0
        else: A ZIP needs a Body of 1 or more, and Luck of 0 or more.
      - let row = zip_levels(level)
      - return new zip(name=name, skills=skills, luck=luck, body=body, bonus_dice=row.bonus_dice,
          physical=row.physical, mental=row.mental, combat=row.combat, special=row.special)

  create_character:
    group: Characters
    by: players
    text: A player's character is a ZIP with 2 dice of Luck, and perhaps a weapon.
    source: ZIPs
    origin: ruling
    params:
      name: text
      level: {type: zip_level, default: professional}
      skills: {type: list of text, default: [], text: "What the character is good at, in your own words."}
    gives: zip
    steps:
      - require: name != ""
        else: A character needs a name.
      - let made = create_zip(level, name, skills, luck=2)
      - ask: weapon
        text: Which weapon does ${name} carry?
        from: weapons + [none]
        by: made
        default: first(weapons)
      - if: weapon != none
        then: grant weapon to made
      - return made

  usual_body:
    text: The Body of a ZIP who is given none.
    source: ZIPs
    origin: ruling
    params:
      physical: int
    value: 5 * physical

  try_characteristic:
    group: Characters
    by: players
    text: Rolls someone's Physical, Mental or Combat against a target.
    source: ZIPs
    params:
      who: being
      characteristic: characteristic
      target: int
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
    steps:
      - say: ${who.name} tries a ${characteristic} roll.
      - return judge(roll_for(who, who[characteristic], bonus, penalty), target)

  try_skill:
    text: Rolls a ZIP's Special dice, for one of its own skills.
    source: ZIPs
    params:
      who: zip
      skill: {type: text, default: "", text: Leave it blank to choose among the ZIP's skills.}
      target: int
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
    steps:
      - must_be_numbers_of_dice(bonus + own_bonus(who, who.special), penalty)  # No choice of skill could mend these.
      - if: skill == ""
        then:
          - {ask: chosen, text: "Which skill does ${who.name} use?", from: who.skills, by: who}
          - skill = chosen
      - require: skill in who.skills
        else: ${who.name} has no skill in ${skill}. Try a characteristic instead.
      - say: ${who.name} tries ${skill}.
      - return judge(roll_for(who, who.special, bonus, penalty), target)

  roll_for:
    name: Roll
    text: Rolls for someone, with their own Bonus dice and any Luck that they spend.
    source: ZIPs
    params:
      who: being
      dice: number
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
    steps:
      # Checked before Luck is asked for, since no answer could mend these.
      - must_be_a_rating(dice)
      - let own = own_bonus(who, dice)
      - must_be_numbers_of_dice(bonus + own, penalty)
      - return roll_rating(dice, bonus + own, penalty, spend_luck(who))

  own_bonus:
    text: A Paragon has one Bonus die for each die of the rating rolled.
    source: ZIPs
    origin: ruling
    params:
      who: being
      dice: number
    value: ceil(dice) if who.bonus_dice else 0

  spend_luck:
    text: Luck is a supply of dice, each good for one roll.
    source: ZIPs
    origin: ruling
    params:
      who: being
    steps:
      # An early "return 0" would be a value picked by a secret. Players would then lose the totals of the luckless,
      # and so learn who they are.
      - let added = 0
      # So would a choice from a secret range. The usual supplies have their own lists, which become buttons.
      - match: who.luck_left
        cases:
          1:
            - {ask: spent, text: "How many Luck dice does ${who.name} add?", from: 0..1, by: who, default: 1}
            - added = spent
          2:
            - {ask: spent, text: "How many Luck dice does ${who.name} add?", from: 0..2, by: who, default: 1}
            - added = spent
          3+:
            - ask: spent
              text: How many Luck dice does ${who.name} add (0 to ${who.luck_left}, or 1 if left blank)?
              type: int
              by: who
              default: 1
            - require: spent in 0..who.luck_left
              else: ${who.name} can add 0 to ${who.luck_left} Luck dice.
            - added = spent
      - who.luck_spent += added
      - return added

  restore_luck:
    group: Characters
    text: Spent Luck comes back when the referee says so.
    source: ZIPs
    origin: ruling
    params:
      who: being
    steps:
      - who.luck_spent = 0
      - say: ${who.name} gets back all spent Luck.

  restore_party_luck:
    name: Restore luck to several
    group: Characters
    source: ZIPs
    origin: ruling
    params:
      party: list of being
    steps:
      - for: who
        in: party
        do: restore_luck(who)

examples:
  - name: a player's character is ready to fight, and picks a skill from its own
    answers: [knife, 0]
    dice: [2, 3, 4, 5]
    steps:
      - let ann = create_character("Ann", skills=["sailing"])
      - expect ann.combat == 3 and ann.body == 10 and ann.luck == 2 and ann.has(weapons.knife)
      - expect ann.use_a_skill(target=14) == success

  - name: each ZIP level has its dice
    steps:
      - let people = (create_zip(level) for level in zip_level)
      - expect (who.physical for who in people) == [2, 2, 3, 4, 5]
      - expect (who.mental for who in people) == [2, 3, 4, 5, 6]
      - expect (who.combat for who in people) == [2, 3, 5, 5, 6]
      - expect (who.special for who in people) == [3, 4, 5, 6, 6]
      - expect (who.body for who in people) == [10, 10, 15, 20, 25]
      - refused: create_zip(body=0)
        because: Body of 1 or more
  - name: a Paragon throws twice the dice and keeps the best half
    dice: [6, 5, 4, 3, 2, 1, 1, 1, 1, 1]
    steps:
      - expect try_characteristic(create_zip(paragon), physical, 20) == success
  - name: a ZIP has Special dice only for its own skills
    dice: [2, 4, 6]
    steps:
      - let clerk = create_zip(average, skills=["filing"])
      - expect try_skill(clerk, "filing", 12) == success
      - refused: try_skill(clerk, "fencing", 12)
        because: no skill in fencing
  - name: a skill that is left blank is chosen
    dice: [2, 4, 6]
    answers: [FILING]
    steps: expect try_skill(create_zip(average, skills=["typing", "filing"]), target=12) == success
  - name: Luck is spent until it is restored
    dice: [2, 3, 4, 4, 2, 3]
    answers: [2]
    steps:
      - let gambler = create_zip(luck=2)
      - expect try_characteristic(gambler, mental, 13) == success
      - expect try_characteristic(gambler, mental, 6) == failure
      - restore_party_luck([gambler])
      - expect gambler.luck_left == 2
  - name: no more Luck is spent than is left
    answers: [1, 3, 4]
    steps:
      - expect spend_luck(create_zip(luck=1)) == 1 and spend_luck(create_zip(luck=3)) == 3
      - refused: spend_luck(create_zip(luck=3))
        because: 0 to 3
  - name: Luck that falls below what was spent leaves none
    steps:
      - expect new zip(luck=1, luck_spent=2).luck_left == 0
  - name: no skill is asked for when the roll could not be made
    answers: []
    steps:
      - refused: try_skill(create_zip(skills=["juggling"]), target=10, penalty=-1)
        because: 0 or more
