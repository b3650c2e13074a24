# Who can act, and against whom.
procedures:
  must_be_able_to_act:
    source: Combat Turns
    params:
      who: creature
    steps:
      - require: who.can_act
        else: ${who.name} cannot act.

  must_be_able_to_attack:
    source: Combat Turns; Wizard Magic
    params:
      who: creature
    steps:
      - must_be_able_to_act(who)
      - require: not who.has(statuses.afraid)
        else: ${who.name} is running away in fear.

  must_be_calm:
    source: Wizard Magic; Bard Magic
    origin: ruling
    params:
      who: creature
    steps:
      - require: not who.raging
        else: ${who.name} is berserk, and can only strike.

  in_the_fight:
    source: Combat Turns
    params:
      who: creature
    value: who.standing and not who.has(statuses.afraid)

  company_of:
    text: Everyone that a creature could affect, itself included. In a fight, that is the fighters.
    source: Combat Turns
    params:
      who: creature
    gives: list of creature
    steps:
      # A copy of a fighter, or one who was struck off the list, still names the fight.
      - let everyone = every(creature) if who.battle == none or who not in who.battle.fighters else who.battle.fighters
      - return everyone where it.standing and shadow_of(it) == shadow_of(who)

  foes_of:
    text: Whom a creature means to fight.
    source: Combat Turns
    params:
      who: creature
    gives: list of creature
    steps:
      - let others = company_of(who) where it != who and in_the_fight(it)
      - return others where it.allegiance != who.allegiance or who.raging

  weakest:
    text: The target of a fighter whom nobody is playing.
    source: Combat Turns
    origin: ruling
    params:
      targets: list of creature
    value: min(targets by it.physical)
