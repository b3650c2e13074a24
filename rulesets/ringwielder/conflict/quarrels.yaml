procedures:
  quarrel:
    text: Two characters settle an argument with harmless blasts. Gives the winner.
    source: Section 49
    params:
      challenger: character
      challenged: character
      prize: {type: holding of equipment or none, default: none, text: 'The item fought over, if one of them holds it.'}
    gives: character
    steps:
      - require: challenger.has_ring and challenged.has_ring
        else: A quarrel is fought with rings.
      - require: challenger != challenged
        else: A quarrel takes two.
      - for: hero
        in: [challenger, challenged]
        do:
          - require: hero.standing and hero.conflict == none
            else: ${hero.name} is down, or in a fight already.
      - require: not dreads(challenger, [challenged])
        else: ${challenger.name} bugged out, and cannot face that foe for 30 minutes.
      - ask: kind
        text: What kind of fight does ${challenged.name} choose?
        from: attack_kind
        by: challenged
        default: max(attack_kind by challenged[fighting_ability(it)] - challenger[fighting_ability(it)])
      - let battle = start_fight([challenger], [challenged], kind)
      - battle.harmless = true
      - throw_for_immediate_wins(battle)
      - let began = now
      - while: not battle.over
        do:
          - if: now - began >= 1 hour
            then: escape(challenger, "has got nowhere in an hour, and backs down")
            else: quarrel_turn(battle, weary=now - began >= 10 minutes)
      - let winner = challenger if challenger.fighting else challenged
      - let loser = challenged if challenger.fighting else challenger
      - settle_quarrel(winner, loser, prize)
      - finish_fight(battle)
      - return winner

  quarrel_turn:
    source: Section 49
    params:
      battle: conflict
      weary: {type: bool, default: false, text: 'By default a weary fighter backs down, since both may be immune.'}
    steps:
      - for: hero
        in: battle.faster_side + battle.slower_side
        do:
          - if: not battle.over and hero.can_act and hero.conflict == battle
            then:
              - ask: willing
                text: Does ${hero.name} fight on?
                type: bool
                by: hero
                default: not weary
              - if: willing
                then: strike_together([hero])
                else: escape(hero, "backs down")
      - wait 1 turn

  settle_quarrel:
    text: A loser gets up again at once. An Immediate Win takes nobody to 0, so it costs no ability point.
    source: Section 49
    origin: ruling
    params:
      winner: character
      loser: character
      prize: holding of equipment or none
    steps:
      - say: ${winner.name} wins the quarrel.
      - if: winner not in every(character)  # A double may have blinked out meanwhile.
        then: return
      - if: prize != none and prize.holder != winner and is_carried(prize)
        then: hand_over(prize, winner)
      - if: loser not in every(character)
        then: return
      - if: loser.conflict == none
        then:
          - gain_credits(loser, -300)
          - return
      - if: loser.points_left == 0
        then: weaken(loser, loser.fighting_on, 1, 3)
      - if: len(loser.equipment) > 0
        then: hand_over(pick(loser.equipment), winner)
      - loser.conflict = none
      - revoke statuses.unconscious from loser

examples:
  - name: the loser of a quarrel is a point down for three sequences, and yields the prize and one more item
    dice: [50, 50, 6, 2]
    answers: [mental]
    steps:
      - let ann = new character(SP=15)
      - let bo = new character(WP=6, gold=20)
      - let sword = grant equipment.sword to bo
      - grant equipment.salt to bo
      - grant equipment.mirror to bo
      - expect quarrel(ann, bo, sword) == ann
      - expect ann.has(equipment.sword) and ann.has(equipment.mirror) and len(bo.equipment) == 1
      - expect bo.standing and bo.gold == 20 and ann.credits == 0
      - end sequence
      - end sequence
      - expect bo.WP == 5
      - end sequence
      - expect bo.WP == 6
  - name: when neither can be hurt, somebody backs down after ten minutes
    steps:
      - let pair = [new character(SP=15, credits=300), new character()]
      - for: hero
        in: pair
        do: grant statuses.immune(forms=[ring]) to hero
      - expect quarrel(pair[0], pair[1]) == pair[1]
      - expect pair[0].credits == 0
  - name: backing down costs the prize and 300 credits
    dice: [50, 50, 6]
    answers: [physical, true, false]
    steps:
      - let ann = new character(SP=15)
      - let bo = new character(credits=1000)
      - let sword = grant equipment.sword to bo
      - grant equipment.salt to bo
      - quarrel(ann, bo, sword)
      - expect ann.has(equipment.sword) and bo.has(equipment.salt)
      - expect bo.credits == 700 and bo.ST == 10
  - name: a quarrel that cannot be fought is refused before anybody is asked
    steps:
      - let ann = new character()
      - let bo = new character()
      - refused: quarrel(ann, ann)
        because: takes two
      - knock_out(bo)
      - refused: quarrel(ann, bo)
        because: is down
  - name: after an hour in which neither can win, the challenger backs down
    steps:
      - let pair = [new character(SP=15), new character()]
      - for: hero
        in: pair
        do: grant statuses.helpless to hero
      - expect quarrel(pair[0], pair[1]) == pair[1] and now == 1 hour
  - name: a double that blinks out loses its quarrel, and its gear goes with it
    dice: [50, 50, 1, 1]
    steps:
      - let hero = new character(SP=15)
      - let twin = new character()
      - grant statuses.double(original=hero) to twin for 1 turn
      - let sword = grant equipment.sword to twin
      - expect quarrel(twin, hero, sword) == hero and len(hero.equipment) == 0
  - name: nobody wins anything when both blink out
    dice: [50, 50, 1, 1]
    steps:
      - let hero = new character()
      - let twins = [new character(SP=15), new character()]
      - for: twin
        in: twins
        do: grant statuses.double(original=hero) to twin for 1 turn
      - quarrel(twins[0], twins[1], none)
      - expect every(character) == [hero] and len(every(conflict)) == 0
  - name: one who has left is not asked to fight on
    dice: [1, 1]
    steps:
      - let party = [new character(SP=15), new character()]
      - let battle = start_fight(party, [new character()])
      - escape(party[1], "leaves")
      - quarrel_turn(battle)
      - expect wounds_in(battle) == 2
