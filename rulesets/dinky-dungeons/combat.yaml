sheets:
  fight:
    text: A fight in progress. Make one with start_fight, and call take_turn until it is over.
    source: Combat Turns
    fields:
      fighters: list of creature
      waiting: {type: list of creature, default: [], text: "Who has yet to act this round, in order."}
    derived:
      over: not any(len(foes_of(x)) > 0 for x in fighters if in_the_fight(x))

procedures:
  start_fight:
    group: Fights
    source: Combat Turns
    params:
      heroes: list of creature
      enemies: list of creature
    gives: fight
    steps:
      - let battle = new fight(fighters=[])
      - for: hero
        in: heroes
        do: join_fight(battle, hero, party)
      - for: foe
        in: enemies
        do: join_fight(battle, foe, enemy)
      - return battle

  join_fight:
    group: Fights
    text: A latecomer first acts in the next round.
    source: Combat Turns
    params:
      battle: fight
      fighter: creature
      side: side
    steps:
      - require: fighter.battle == none
        else: ${fighter.name} is already in a fight. Use copy(...) for a second one of the same kind.
      - require: all(connected(fighter, x) for x in battle.fighters)
        else: Walls cut ${fighter.name} off from the fight.
      - fighter.side = side
      - fighter.battle = battle
      - battle.fighters += [fighter]

  take_turn:
    group: Fights
    text: The next fighter moves and acts.
    source: Combat Turns
    params:
      battle: fight
    steps:
      - require: not battle.over
        else: This fight is over. Call end_fight.
      - if: len(battle.waiting) == 0
        then: battle.waiting = order_of_round(battle)
      - let fighter = battle.waiting[0]
      - battle.waiting = battle.waiting[1:]
      - start turn for fighter
      - if: fighter.can_act
        then:
          - take_move(fighter)
          - take_action(battle, fighter)
      - end turn for fighter
      - battle.waiting = (x for x in battle.waiting if x.standing)
      - if: len(battle.waiting) == 0
        then: wait 1 round

  take_action:
    text: One attack, or something in its place, such as a parry.
    source: Combat Turns
    params:
      battle: fight
      fighter: creature
    steps:
      - let may_attack = not fighter.loses_attack
      - fighter.loses_attack = false
      - while: fighter.can_act and in_the_fight(fighter) and not battle.over
        do:
          - fighter.extra_attack = false
          - if: fighter.raging
            then: rampage(fighter, may_attack)
            else:
              - if: may_attack
                then: choose_deed(fighter, actions(fighter, attack) + actions(fighter, instead_of_attack))
                else: after_lost_attack(fighter)
          - if: not fighter.extra_attack
            then: break

  must_be_able_to_act:
    source: Combat Turns
    params:
      who: creature
    steps:
      - require: who.can_act
        else: ${who.name} cannot act.

  choose_deed:
    source: Combat Turns
    params:
      fighter: creature
      deeds: list of action
    steps:
      - ask: deed
        text: What does ${fighter.name} do?
        from: deeds
        by: fighter
      - use(deed)

  end_fight:
    group: Fights
    text: Gives the side that holds the field, or none if both or neither are left.
    source: Combat Turns
    params:
      battle: fight
    gives: side or none
    steps:
      - let sides = unique(x.allegiance for x in battle.fighters if in_the_fight(x) and shadow_of(x) == none)
      - let winner = sides[0] if len(sides) == 1 else none
      - say: ${"Nobody" if winner == none else "The ${winner}"} wins the fight.
      - for: fighter
        in: battle.fighters
        do:
          - fighter.battle = none
          - end fight for fighter
      - remove battle
      - return winner

  combat:
    group: Fights
    text: A whole fight. Fighters who have not been placed on the map are all within reach of one another.
    source: Combat Turns
    params:
      heroes: list of creature
      enemies: list of creature
    gives: side or none
    steps:
      - let battle = start_fight(heroes, enemies)
      - while: not battle.over
        do: take_turn(battle)
      - return end_fight(battle)

  initiative_order:
    source: Combat Turns
    params:
      fighters: list of creature
    gives: list of creature
    steps:
      - let order = [] as list of creature
      - for: score
        in: reversed(sorted(unique(x.initiative for x in fighters)))
        do: order += roll_off(x for x in fighters if x.initiative == score)
      - return order

  roll_off:
    text: Tied fighters throw 2d6, and the highest goes first.
    source: Combat Turns
    params:
      tied: list of creature
    gives: list of creature
    steps:
      - if: len(tied) == 1
        then: return tied
      - let throws = parting_throws(len(tied))
      - let order = [] as list of creature
      - for: throw
        in: reversed(sorted(unique(throws)))
        do: order += roll_off(tied[n] for n in 0..len(tied) - 1 if throws[n] == throw)
      - return order

  in_the_fight:
    source: Combat Turns
    params:
      who: creature
    steps:
      - return who.standing and not who.has(statuses.afraid)

  company_of:
    text: Everyone that a creature could affect, itself included. In a fight, that is the fighters.
    source: Combat Turns
    params:
      who: creature
    gives: list of creature
    steps:
      - let everyone = every(creature) if who.battle == none else who.battle.fighters
      - return (x for x in everyone if x.standing and shadow_of(x) == shadow_of(who))

  foes_of:
    text: Whom a creature means to fight.
    source: Combat Turns
    params:
      who: creature
    gives: list of creature
    steps:
      - let others = (x for x in company_of(who) if x != who and in_the_fight(x))
      - return (x for x in others if x.allegiance != who.allegiance or who.raging)

  weakest:
    text: The target of a fighter whom nobody is playing.
    source: Combat Turns
    origin: ruling
    params:
      targets: list of creature
    steps:
      - return min(x for x in targets by x.physical)

examples:
  - name: the highest Mental plus Physical goes first, and ties roll off until they part
    dice: [3, 4, 5, 2, 1, 2, 6, 6]
    steps:
      - expect initiative_order([brigand, malkar, roster.bard]) == [roster.bard, malkar, brigand]
  - name: a fight to the death
    # The warrior misses; the brigand needs 5 and does 2; the warrior, now 3 against 4, goes second and does 5.
    dice: [4, 5, 1, 3, 1, 6, 5, 6, 1, 2, 2]
    steps:
      - expect combat([roster.warrior], [brigand]) == party
      - expect roster.warrior.physical == 3 and brigand.physical == -1
      - expect now == 2 minutes
  - name: an extra attack is made in the same turn
    dice: [2, 2, 5, 6]
    answers: [punch, giant, punch, giant]
    steps:
      - let giant = new creature(name="giant", physical=6, mental=1)
      - malkar.mental = 6
      - let battle = start_fight([malkar], [giant])
      - take_turn(battle)
      - expect battle.waiting == [giant] and not malkar.extra_attack
  - name: a fighter who lost an attack parries, and attacks again next round
    dice: []
    steps:
      - let battle = start_fight([roster.warrior], [brigand])
      - roster.warrior.loses_attack = true
      - take_turn(battle)
      - expect roster.warrior.has(statuses.parrying) and not roster.warrior.loses_attack
  - name: a latecomer joins once, and a finished fight has no more turns
    steps:
      - let battle = start_fight([malkar], [])
      - refused: take_turn(battle)
        because: is over
      - join_fight(battle, brigand, enemy)
      - expect not battle.over
      - refused: join_fight(battle, brigand, party)
        because: already in a fight
      - expect end_fight(battle) == none
