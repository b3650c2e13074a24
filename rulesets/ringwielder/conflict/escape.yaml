procedures:
  may_leave:
    source: Section 39
    params:
      fighter: creature
    value: fighter.conflict != none and not fighter.conflict.cornered and not fighter.conflict.sealed and fighter.can_move

  is_cornered:
    text: A corner stops every way out, where a sealed room stops only those that need an opening.
    source: Section 39
    params:
      fighter: creature
    value: fighter.fighting and fighter.conflict != none and fighter.conflict.cornered

  breach:
    text: With a hole in its wall, a room is sealed no longer.
    source: Section 39, and section 52, P70 and P72
    params:
      fighter: creature
    steps:
      - if: fighter.conflict != none
        then: fighter.conflict.sealed = false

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
      - require: len(fighter.foes) > 0
        else: ${fighter.name} has no foe to bribe.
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
        else:
          - say: ${taker.name} will not be bought.

  halt_time:
    source: Section 39
    params:
      hero: character
    steps:
      - ask: clear
        text: Can ${hero.name} get away in 30 seconds, disturbing nothing solid and no energy?
        type: bool
        default: true
      - if: clear
        then:
          - grant statuses.shaken(foes=hero.foes) to hero for 30 minutes
          - escape(hero, "halts time and slips away")
        else:
          - say: Time starts again before ${hero.name} can get away.
      - tire(hero)

  dreads:
    source: Section 39
    params:
      fighter: creature
      foes: list of creature
    value: any(status is statuses.shaken and foe in status.foes for status in fighter.statuses for foe in foes)

examples:
  - name: a bribe needs a foe
    steps:
      - refused: offer_bribe(new character(gold=20), 14)
        because: no foe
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
  - name: a bugout with one point left is no death, unless it fails
    answers: [true, false]
    steps:
      - let party = [new character(), new character()]
      - start_fight(party, [new monster(score=12)])
      - for: hero
        in: party
        do:
          - hurt(none, hero, 9)
          - hero.bug_out()
      - expect party[0].standing and not party[1].alive
  - name: there is nobody to bribe once the foes are down, and a bribe may be turned down
    steps:
      - let hero = new character(gold=150)
      - let friend = new character(gold=150)
      - let troll = new monster(score=12)
      - start_fight([hero, friend], [troll])
      - friend.bribe(1)
      - expect friend.fighting and friend.gold == 150
      - knock_out(troll)
      - refused: hero.bribe(10)
        because: no foe
  - name: a sealed room stops running, Bugout and Run, but not Teleport or a bribe
    steps:
      - let hero = new character(SP=18)
      - let friend = new character(gold=150)
      - grant powers.run to hero
      - grant powers.teleport to hero
      - let battle = start_fight([hero, friend], [new monster(score=12)], sealed=true)
      - refused: hero.run()
      - refused: hero.bug_out()
      - refused: powers.run.sprint(hero)
      - powers.teleport.teleport(hero)
      - friend.bribe(120)
      - expect battle.sealed and finish_fight(battle) == escaped
  - name: Rage and Portal open a sealed room for everybody
    dice: [50]
    steps:
      - for: power
        in: [powers.rage, powers.portal]
        do:
          - let hero = new character()
          - let friend = new character(SP=18)
          - grant power to hero
          - let battle = start_fight([hero, friend], [new monster(score=12)], sealed=true)
          - use(actions(hero, explore)[0])
          - friend.run()
          - expect finish_fight(battle) == escaped
  - name: a corner stops Rage, Portal, Teleport and Ether Form too
    steps:
      - let hero = new character(SP=18, gold=150)
      - for: power
        in: [powers.rage, powers.portal, powers.teleport, powers.ether_form]
        do: grant power to hero
      - start_fight([hero], [new monster(score=12)], cornered=true)
      - expect (move.id for move in actions(hero, fight)) == ["strike", "turn_ethereal"]
  - name: a ring that is robbed of energy cannot halt time
    steps:
      - let hero = new character()
      - start_fight([hero], [new monster(score=20)])
      - grant statuses.powerless to hero for 1 hour
      - refused: hero.bug_out()
        because: robbed of energy
