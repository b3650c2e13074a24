# Where the book is silent or unclear, a printed rule calls one of these, so that a pack can replace it alone.
procedures:
  rounded:
    text: Halves of damage, costs and rounds go up.
    source: Combat Chart; Bard Magic
    origin: ruling
    params:
      amount: number
    value: ceil(amount)

  combined:
    text: Two damage multipliers multiply one another.
    source: Combat Chart
    origin: ruling
    params:
      one: number
      other: number
    value: one * other

  slowest_move:
    text: Armor never stops anyone from moving one hex.
    source: Movement and Time
    origin: ruling
    value: 1

  order_of_round:
    text: Initiative is worked out afresh each round, from current scores.
    source: Combat Turns
    origin: ruling
    params:
      battle: fight
    gives: list of creature
    value: initiative_order(battle.fighters where it.standing)

  parting_throws:
    name: Roll-off
    text: The 2d6 of a roll-off are thrown again for as long as they are all equal.
    source: Combat Turns
    origin: ruling
    params:
      fighters: int
    steps:
      - require: fighters >= 2
        else: A roll-off takes two fighters or more.
      - let throws = [] as list of int
      - while: len(unique(throws)) < 2
        do: throws = (2d6 for fighter in 1..fighters)
      - return throws

  raise_guard:
    text: A parry lasts until the fighter's next turn.
    source: Combat Turns
    origin: ruling
    params:
      who: creature
    steps:
      - grant statuses.parrying to who until turn starts

  after_lost_attack:
    text: A fighter who has lost the attack may still parry, or pick up a weapon.
    source: Combat Chart
    origin: ruling
    params:
      fighter: creature
    steps:
      - choose_deed(fighter, actions(fighter, instead_of_attack))

  rampage:
    text: The berserk strike the weakest one next to them, friend or foe, and never parry or cast a spell.
    source: Wizard Magic; Bard Magic
    origin: ruling
    params:
      fighter: creature
      may_attack: bool
    steps:
      - let victims = foes_within(fighter, 1)
      - if: not may_attack or len(victims) == 0
        then:
          - say: ${fighter.name} rages, and strikes nobody.
          - return
      - let victim = weakest(victims)
      - let weapon = first(fighter.weapons where it.in_hand and not it.shoots and fighter.can_use_weapons)
      - if: weapon == none
        then: fighter.punch(victim)
        else: weapon.strike(victim)

  poison_on_a_seven:
    text: The best save escapes poison altogether.
    source: Saving Throws
    origin: ruling
    params:
      victim: creature
    steps:
      - say: The poison does nothing to ${victim.name}.

  may_try:
    text: An empty pool allows no attribute check.
    source: Attribute Checks
    origin: ruling
    params:
      points: int
    value: points > 0

  score_for_the_day:
    text: A day's points follow the current score, wounds and all.
    source: Attribute Checks; Magic System
    origin: ruling
    params:
      who: creature
      attribute: attribute
    value: who[attribute]

  rounds_after_save:
    text: A half effect of a lasting spell lasts half as long.
    source: Saving Throws
    origin: ruling
    params:
      rounds: int
      result: effect
    value: rounded(rounds * share(result))

  flames_after_fight:
    text: A flaming sword goes out when the fight ends.
    source: Wizard Magic
    origin: ruling
    params:
      weapon: holding of weapons
    steps:
      - weapon.fire_dice = 0

  slay:
    text: A half effect of the Death Spell halves Physical.
    source: Wizard Magic
    origin: ruling
    params:
      victim: creature
      result: effect
    steps:
      - match: result
        cases:
          full: kill(victim)
          half: halve(victim)

  act_on_illusion:
    text: On each turn of someone fooled, the referee says whether the illusion draws their attack.
    source: Wizard Magic
    origin: ruling
    params:
      victim: creature
      senses: int
    steps:
      - ask: distracted
        text: An illusion fools ${senses} of ${victim.name}'s senses. Does it draw this turn's attack?
        type: bool
        default: true
      - if: distracted
        then:
          - victim.loses_attack = true
          - say: ${victim.name} wastes an attack on the illusion.

  confuse:
    text: Confusion needs no attack roll, and allows no save.
    source: Bard Magic
    origin: ruling
    params:
      caster: creature
      victim: creature
      rounds: int
    steps:
      - bestow(statuses.confused, victim, rounds)

  save_is_made:
    text: Where a save can only be made or missed, both a 7 and doubles make it.
    source: Bard Magic
    origin: ruling
    params:
      result: effect
    value: result != full

examples:
  - name: a berserk hero is asked nothing, and charges a friend
    # Physical 5 against 2 needs a 10. A 10 and a bonus roll of 1 do 1 damage.
    dice: [4, 6, 1]
    answers: []
    steps:
      - place(roster.warrior, cell(0, 2))
      - place(malkar, cell(3, 2))
      - place(brigand, cell(7, 2))
      - let battle = start_fight([roster.warrior, malkar], [brigand])
      - battle.waiting = [roster.warrior, brigand]
      - grant statuses.berserk to roster.warrior
      - take_turn(battle)
      - expect roster.warrior.at == cell(2, 2) and malkar.physical == 1
  - name: a berserk archer uses fists, and does not parry after a lost attack
    dice: [2, 3]
    steps:
      - let battle = start_fight([roster.bard], [brigand])
      - grant statuses.berserk to roster.bard
      - take_action(battle, roster.bard)
      - expect brigand.physical == 4 - (6 - 5) and roster.bard.spell_points == 4
      - roster.bard.loses_attack = true
      - take_action(battle, roster.bard)
      - expect not roster.bard.has(statuses.parrying)
  - name: an illusion draws its victim's attack
    dice: []
    steps:
      - let battle = start_fight([malkar], [brigand])
      - battle.waiting = [brigand, malkar]
      - grant statuses.fooled to brigand
      - take_turn(battle)
      - expect malkar.physical == 2 and brigand.has(statuses.parrying)
  - name: the referee may say that an illusion distracts nobody
    answers: [false]
    steps:
      - grant statuses.fooled to brigand
      - start turn for brigand
      - expect not brigand.loses_attack
  - name: doubles can be held to attacks that hit
    options: {doubles_on_a_miss: false}
    dice: [5, 5, 2, 2]
    steps:
      - attack(malkar, brigand)
      - attack(malkar, brigand)
      - expect not malkar.loses_attack and malkar.extra_attack
  - name: an overdrawn Death Spell can be allowed to kill both
    options: {overdrawn_death_works: true}
    dice: [1, 2]
    steps:
      - grant spells.death to malkar
      - malkar.spell_points = 3
      - spells.death.cast(malkar, brigand)
      - expect not brigand.standing and not malkar.standing
  - name: dwarves can be too big to share a hex
    options: {small_dwarves: false}
    steps:
      - place(new creature(physical=1, mental=1, race=races.fuzzy_winker), cell(0, 0))
      - refused: place(new creature(physical=1, mental=1, race=races.dwarf), cell(0, 0))
        because: no room
