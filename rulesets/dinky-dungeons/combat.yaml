sheets:
  fight:
    text: A fight in progress. Start fight makes one, and Take turn plays it until it is over.
    source: Combat Turns
    fields:
      fighters: list of creature
      waiting: {type: list of creature, default: [], text: "Who has yet to act this round, in order."}
      begun_round: {type: bool, default: false, shown: false}
      quiet_rounds: {type: int, default: 0, shown: false, text: Rounds since the last attack.}
      announced: {type: bool, default: false, shown: false, text: Its end has been told.}
      rounds_begun: {type: int, default: 0, shown: false}
      lineup: {type: list of creature, default: [], shown: false, text: The whole order of this round.}
      in_turn: {type: creature or none, default: none, shown: false}
    derived:
      between_rounds: {value: in_turn == none and not any(waiting where it.standing), shown: false}
      in_round: {value: begun_round or len(waiting) > 0, shown: false}
      over: not any(fighters where in_the_fight(it) and len(foes_of(it)) > 0)

procedures:
  start_fight:
    name: Start a fight without the map
    group: Fights
    text: Fighters who are not on the map are all within reach of one another.
    source: Combat Turns
    params:
      heroes: list of creature
      enemies: list of creature
    gives: fight
    steps:
      - require: len(heroes + enemies) > 0
        else: Choose who is in the fight.
      - for: earlier
        in: every(fight) where any(who.battle == it for who in heroes + enemies) and it.over
        do: end_fight(earlier)
      - let battle = new fight(fighters=[])
      - say: A fight begins.
      # Any who were summoned have vanished with the earlier fight.
      - let present = every(creature)
      - for: hero
        in: heroes where it in present
        do: join_fight(battle, hero, party)
      - for: foe
        in: enemies where it in present
        do: join_fight(battle, foe, enemy)
      - for: fighter
        in: battle.fighters
        do: emit provoked(how=fight_starting, whom=fighter)
      - return battle

  current_fight:
    source: Combat Turns
    gives: fight
    steps:
      - require: len(every(fight)) > 0
        else: No fight is going on. Start one first.
      - return every(fight)[-1]

  join_fight:
    group: Fights
    text: A latecomer first acts in the next round.
    source: Combat Turns
    params:
      battle: &current {type: fight, default: current_fight()}
      fighter: creature
      side: side
    steps:
      - require: not any(every(fight) where fighter.battle == it and fighter in it.fighters)
        else: ${fighter.name} is already in a fight. End that one first, or add another ${fighter.name}.
      - unplace_if_astray(fighter)
      - for: other
        in: battle.fighters
        do: unplace_if_astray(other)
      - require: all(connected(fighter, x) for x in battle.fighters)
        else: Walls cut ${fighter.name} off from the fight.
      - tell_apart(fighter, battle.fighters)
      - fighter.side = side
      - fighter.battle = battle
      - battle.fighters = unique(battle.fighters + [fighter])
      - battle.announced = false
      - say: ${fighter.name} joins the fight, for the ${side}.

  tell_apart:
    text: Numbers a newcomer who has another fighter's name.
    source: Combat Turns
    origin: ruling
    params:
      fighter: creature
      others: list of creature
    steps:
      - if: any(others where it.name == fighter.name)
        then:
          - let taken = (x.name for x in every(creature))
          - let names = ("${fighter.name} ${n}" for n in 2..len(taken) + 1)
          - let name = (names - taken)[0]
          - say: Another ${fighter.name} fights as ${name}.
          - fighter.name = name

  take_turn:
    group: Fights
    text: The next fighter moves and acts.
    source: Combat Turns
    params:
      battle: *current
    steps:
      - require: not battle.over
        else: This fight is over. End it, or start another.
      - battle.announced = false
      - for: other
        in: battle.fighters
        do: unplace_if_astray(other)
      - end_round_if_done(battle)
      - if: len(battle.waiting) == 0
        then:
          # Spells can fell or dismiss the last fighters as a round ends.
          - if: not any(battle.fighters where it.standing)
            then:
              - announce_end(battle)
              - return
          - battle.waiting = order_of_round(battle)
          - battle.lineup = battle.waiting
          - battle.rounds_begun += 1
          - say: "A round begins, in order of initiative: ${('${x.name} (${x.initiative})' for x in battle.waiting)}."
      - battle.begun_round = true
      - let fighter = battle.waiting[0]
      - battle.waiting = battle.waiting[1:]
      - battle.in_turn = fighter
      - start turn for fighter
      - if: not (fighter.can_act and in_the_fight(fighter))
        then:
          - say: ${fighter.name} ${"runs away" if fighter.can_act else "can do nothing"}.
      - if: fighter.can_act
        then:
          - take_move(fighter)
          - take_action(battle, fighter)
      - end turn for fighter
      - battle.in_turn = none
      - end_round_if_done(battle)
      - if: battle.over
        then: announce_end(battle)

  end_round_if_done:
    text: Whoever has fallen or left the fight loses their place in the round.
    source: Combat Turns
    params:
      battle: fight
    steps:
      - battle.waiting = battle.waiting where it.standing and it in battle.fighters
      - if: battle.begun_round and len(battle.waiting) == 0
        then:
          - battle.begun_round = false
          - battle.quiet_rounds += 1
          - wait 1 round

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

  announce_end:
    text: Says once who has won. Gives the side that holds the field, or none if both or neither are left.
    source: Combat Turns
    params:
      battle: fight
    gives: side or none
    steps:
      - let sides = unique(x.allegiance for x in battle.fighters if in_the_fight(x) and shadow_of(x) == none)
      - let winner = sides[0] if len(sides) == 1 else none
      - if: not battle.announced
        then:
          - say: The fight is over, and ${"nobody" if winner == none else "the ${winner}"} wins.
            secret: false
      - battle.announced = true
      - return winner

  end_fight:
    group: Fights
    text: Ends a fight, won or not. Gives the side that holds the field, or none if both or neither are left.
    source: Combat Turns
    params:
      battle: *current
    gives: side or none
    steps:
      - let winner = announce_end(battle)
      - for: fighter
        in: unique(battle.fighters + (every(creature) where it.battle == battle))
        do:
          - fighter.battle = none
          - end fight for fighter
      - remove battle
      - return winner

  combat:
    name: Play a whole fight
    group: Fights
    text: >-
      A whole fight. Fighters who have not been placed on the map are all within reach of one another. They give
      up after 100 rounds with no attack.
    source: Combat Turns
    params:
      heroes: list of creature
      enemies: list of creature
    gives: side or none
    steps:
      - let battle = start_fight(heroes, enemies)
      - while: not battle.over and battle.quiet_rounds <= 100
        do: take_turn(battle)
      - return end_fight(battle)

examples:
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
  - name: foes of one name are numbered
    steps:
      - let battle = start_fight([malkar], [copy(brigand), copy(brigand), copy(brigand)])
      - expect (x.name for x in battle.fighters) == ["Malkar", "Brigand", "Brigand 2", "Brigand 3"]
  - name: a second fight puts a finished one away, and has the next turn
    dice: [1, 1, 1, 1]
    steps:
      - refused: take_turn()
        because: No fight is going on
      - start_fight([roster.warrior], [copy(brigand)])
      - take_turn()
      - let battle = start_fight([roster.warrior], [copy(brigand)])
      - expect every(fight) == [battle]
      - take_turn()
      - expect end_fight() == party
  - name: the round ends when the last one waiting leaves the fight
    dice: [5, 6, 5, 6]
    steps:
      - let idler = new creature(physical=5, mental=1)
      - let battle = start_fight([roster.warrior], [brigand, idler])
      - battle.waiting = [roster.warrior, idler]
      - take_turn(battle)
      - battle.fighters -= [idler]
      - take_turn(battle)
      - expect now == 1 round and battle.waiting == [brigand]
  - name: whoever is struck off the list of fighters can join again, and is freed when the fight ends
    steps:
      - let battle = start_fight([malkar], [brigand])
      - battle.fighters = []
      - join_fight(battle, malkar, party)
      - end_fight()
      - expect brigand.battle == none and malkar.battle == none
  - name: fighters who can do nothing give up
    dice: []
    steps:
      - grant statuses.confused to malkar
      - grant statuses.confused to brigand
      - expect combat([malkar], [brigand]) == none
