procedures:
  may_leave:
    source: Section 39
    params:
      fighter: creature
    steps:
      - return fighter.conflict != none and not fighter.conflict.cornered and fighter.can_move

  can_outrun:
    text: At equal speeds, the side that won the tie is the faster.
    source: Section 24
    params:
      fighter: creature
    steps:
      - let battle = fighter.conflict
      - let won_tie = battle != none and battle.party_first == (fighter in battle.party)
      - return all(foe.SP < fighter.SP or (foe.SP == fighter.SP and won_tie) for foe in fighter.foes if foe.can_move)

  escape:
    text: Leaves the fight. Lasting damage is still worked out when it ends.
    source: Section 37
    params:
      fighter: creature
      how: text
    steps:
      - fighter.conflict = none
      - say: ${fighter.name} ${how}.

  offer_bribe:
    text: The Universe decides. By default, 10 gold for each point that the foes have left will do.
    source: Section 37
    origin: ruling
    params:
      fighter: creature
      offer: int
    steps:
      - require: offer in 1..fighter.gold
        else: ${fighter.name} can offer from 1 to ${fighter.gold} gold.
      - let taker = fighter.foes[0]
      - ask: accepted
        text: Does ${taker.name} take ${offer} gold?
        type: bool
        default: offer >= 10 * sum(foe.points_left for foe in fighter.foes)
      - if: accepted
        then:
          - fighter.gold -= offer
          - taker.gold += offer
          - escape(fighter, "pays and walks away")

  halt_time:
    source: Section 39
    params:
      hero: character
    steps:
      - tire(hero)
      - ask: clear
        text: Can ${hero.name} get away in 30 seconds, disturbing nothing solid and no energy?
        type: bool
        default: true
      - if: clear
        then:
          - grant statuses.shaken(foes=hero.foes) to hero for 30 minutes
          - escape(hero, "halts time and slips away")

  dreads:
    source: Section 39
    params:
      fighter: creature
      foes: list of creature
    steps:
      - return any(status is statuses.shaken and foe in status.foes for status in fighter.statuses for foe in foes)

examples:
  - name: a speed of 11 cannot run from 12
    steps:
      - let slow = new character(SP=11)
      - let quick = new character(SP=13)
      - let battle = start_fight([slow, quick], [new monster(score=12)])
      - refused: slow.run()
      - quick.run()
      - expect battle.party_left == [slow]
  - name: a character in danger runs, and still takes lasting damage
    dice: [50, 50, 1, 6]
    steps:
      - let hero = new character(ST=12, SP=15)
      - expect fight([hero], [new monster(score=12)]) == escaped
      - expect hero.ST == 11
  - name: a bribe that is big enough buys a way out
    steps:
      - let hero = new character(gold=150)
      - let troll = new monster(score=12)
      - start_fight([hero], [troll])
      - hero.bribe(120)
      - expect not hero.fighting and hero.gold == 30 and troll.gold == 120
  - name: a bugout costs three abilities a point, and bars that foe for 30 minutes
    steps:
      - let hero = new character()
      - let troll = new monster(score=12)
      - let battle = start_fight([hero], [troll])
      - hero.bug_out()
      - expect finish_fight(battle) == escaped
      - expect [hero.WP, hero.ST, hero.IV] == [9, 9, 9]
      - refused: start_fight([hero], [troll])
        because: 30 minutes
      - wait 30 minutes
      - start_fight([hero], [troll])
      - refused: hero.bug_out()
        because: no uses left
