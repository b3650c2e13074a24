catalogs:
  powers:
    entries:
      time_reversal:
        name: Time Reversal
        number: 90
        doubles: false
        uses: 1 per 2 sequences
        text: Undoes up to 5 minutes, and then sits out the next sequence as well.
        source: Section 52, P90
        actions:
          reverse_time:
            name: Time Reversal
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 6 if is_losing(holder) and back_to_second_turn(holder) > 0 seconds else 0
            params:
              time: {type: duration, text: "How far back?", default: 'max(1 turn, back_to_second_turn(holder))'}
            steps:
              - require: time > 0 seconds and time <= 5 minutes
                else: Time can be turned back by up to 5 minutes.
              - say: ${holder.name} turns back time.
              - turn_back_time(holder, time)
        triggers:
          - when: holder is fighter of joined
            steps:
              - grant statuses.fight_in_reach to holder for 5 minutes
          - when: ended fight
            steps:
              - revoke statuses.fight_in_reach from holder

  statuses:
    entries:
      fight_in_reach:
        shown: false
        text: The start of this fight is still within reach of Time Reversal.
        source: Section 52, P90

procedures:
  is_losing:
    source: Section 52, P90
    origin: ruling
    params:
      fighter: creature
    value: fighter.in_danger and fighter.points_left < sum(foe.points_left for foe in fighter.foes)

  back_to_second_turn:
    text: How far time goes back unless the player says otherwise, so that the fight is still on.
    source: Section 52, P90
    origin: ruling
    params:
      user: creature
    gives: duration
    steps:
      - if: not user.has(statuses.fight_in_reach)
        then: return 5 minutes
      - return 5 minutes - (user.statuses.fight_in_reach.time_left or 0 seconds) - 1 turn

  reach_of_reversal:
    text: Time goes back no further than the making of a character or a power. One turn never undoes the fight itself.
    source: Section 52, P90
    origin: ruling
    params:
      user: creature
      time: duration
    gives: duration
    steps:
      - let heroes = every(character) where not it.has(statuses.double)
      - forget_before(heroes)
      - if: time <= 1 turn
        then: forget_before(every(conflict) where it == user.conflict)
      - return min(time, forget_before(power for hero in heroes for power in hero.powers))

  turn_back_time:
    text: Everything is undone but the uses of Time Reversal itself, or it could be used without end.
    source: Section 52, P90
    origin: ruling
    params:
      user: creature
      time: duration
    steps:
      - let spent = every(creature) where it.has(powers.time_reversal) and uses_left(it.powers.time_reversal) == 0
      - spent += (status.original for status in user.statuses if status is statuses.double)
      - let reach = reach_of_reversal(user, time)
      - if: reach < time
        then:
          - say: Time goes back by only ${reach}.
      # A fight that had not yet begun leaves the game with this mark on it. The others lose the mark.
      - for: battle
        in: every(conflict)
        do: battle.undone = true
      - rewind reach
      - for: battle
        in: every(conflict)
        do:
          - battle.undone = false
          - battle.interrupted = true
      - for: each
        in: every(creature)
        do:
          - if: each in spent and each.has(powers.time_reversal) and uses_left(each.powers.time_reversal) > 0
            then: spend each.powers.time_reversal

examples:
  - name: Time Reversal brings a monster back, and is lost until after the next sequence
    steps:
      - let power = grant powers.time_reversal to new character()
      - let rat = new monster(score=5)
      - wait 10 minutes
      - kill(rat)
      - wait 4 minutes
      - refused: power.reverse_time(6 minutes)
      - power.reverse_time()
      - expect rat.alive and now == 9 minutes
      - end sequence
      - expect uses_left(power) == 0
      - end sequence
      - expect uses_left(power) == 1
  - name: a fighter in danger turns the fight back to its second turn
    dice: [1, 1, 6, 1, 6]
    steps:
      - let hero = new character(ST=15)
      - let ogre = new monster(score=18)
      - grant powers.time_reversal to hero
      - let battle = start_fight([hero], [ogre], cornered=true)
      - for: each
        in: 1..3
        do: fight_turn(battle)
      - expect hero.wounds == 1 and ogre.wounds == 1 and now == 1 turn
      - expect uses_left(hero.powers.time_reversal) == 0 and not battle.over
      - end fight
      - expect back_to_second_turn(hero) == 5 minutes
  - name: when the faster side turns time back, the slower does not act in that turn
    dice: [1, 2, 3, 4]
    answers: [strike, strike, reverse_time, 1 turn]
    steps:
      - let hero = new character(ST=15, SP=20)
      - let ogre = new monster(score=18)
      - grant powers.time_reversal to hero
      - let battle = start_fight([hero], [ogre], cornered=true)
      - for: each
        in: 1..3
        do: fight_turn(battle)
      - expect ogre.wounds == 1 and hero.wounds == 2 and now == 1 turn
  - name: Time Reversal to before a fight means that it never happened
    dice: [50, 50, 4]
    answers: [reverse_time, 1 minute]
    steps:
      - let hero = new character()
      - grant powers.time_reversal to hero
      - wait 5 minutes
      - expect fight([hero], [new monster(score=18)], cornered=true) == escaped
      - expect hero.wounds == 0 and not hero.fighting and now == 4 minutes and len(every(monster)) == 0
  - name: a double that reverses time spends its maker's use
    steps:
      - let hero = new character()
      - let power = grant powers.time_reversal to hero
      - grant powers.double_double to hero
      - wait 10 minutes
      - powers.double_double.make_double(hero)
      - powers.time_reversal.reverse_time(hero.allies[0], 1 minute)
      - expect every(character) == [hero] and uses_left(power) == 0
  - name: one Time Reversal does not give another back
    steps:
      - let one = grant powers.time_reversal to new character()
      - let other = grant powers.time_reversal to new character()
      - wait 10 minutes
      - one.reverse_time(1 minute)
      - other.reverse_time(1 minute)
      - expect uses_left(one) == 0 and uses_left(other) == 0
  - name: one turn back in a fight's second turn leaves the fight, and all that came before it
    dice: [2, 3]
    answers: [strike, reverse_time, 1 turn]
    steps:
      - let hero = new character(ST=15, SP=20, gold=100)
      - grant powers.time_reversal to hero
      - buy(hero, equipment.sack)
      - buy(hero, equipment.garlic)
      - let friend = new character()
      - start_sequence([hero, friend])
      - let ogre = new monster(score=18)
      - let battle = start_fight([hero], [ogre], cornered=true)
      - fight_turn(battle)
      - expect ogre.wounds == 2 and hero.wounds == 3
      - fight_turn(battle)
      - expect ogre.wounds == 0 and hero.wounds == 0 and now == 0 seconds
      - expect every(creature) == [hero, friend, ogre] and every(conflict) == [battle] and not battle.over
      - expect hero.has(equipment.garlic) and friend.has(statuses.playing)
  - name: one turn back in a fight's first turn goes to the start of the fight
    answers: [reverse_time, 1 turn]
    steps:
      - let hero = new character(SP=20)
      - grant powers.time_reversal to hero
      - wait 30 minutes
      - let battle = start_fight([hero], [new monster(score=18)], cornered=true)
      - fight_turn(battle)
      - expect now == 30 minutes and len(hero.foes) == 1 and not battle.over
  - name: time stops going back at the making of a character
    steps:
      - let power = grant powers.time_reversal to new character()
      - wait 30 minutes
      - let friend = new character()
      - grant equipment.garlic to friend
      - wait 2 minutes
      - friend.gold = 7
      - power.reverse_time(5 minutes)
      - expect now == 30 minutes and friend in every(character) and friend.has(equipment.garlic) and friend.gold == 0
  - name: a new character keeps their powers and their first shopping
    steps:
      - let hero = new character(gold=100)
      - let power = grant powers.time_reversal to hero
      - grant powers.sleep to hero
      - buy(hero, equipment.sack)
      - buy(hero, equipment.garlic)
      - power.reverse_time(5 minutes)
      - expect len(hero.powers) == 2 and hero.has(equipment.garlic)
      - expect hero.gold == 100 - equipment.sack.cost - equipment.garlic.cost
