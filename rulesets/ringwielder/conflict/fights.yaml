types:
  attack_kind: mental | physical | weapon
  outcome: won | unconscious | killed | escaped

sheets:
  conflict:
    text: One fight. Each side is listed with those nearest the other side first.
    source: Sections 35 to 38
    fields:
      kind: {type: attack_kind, default: physical}
      party: {type: list of creature, default: []}
      enemies: {type: list of creature, default: []}
      party_first: {type: bool, default: true}
      cornered: {type: bool, default: false, text: Nobody can leave.}
      harmless: {type: bool, default: false, text: Nobody dies or takes lasting damage.}
      undone: {type: bool, default: false, text: Time has been turned back to before it began.}
      interrupted: {type: bool, default: false, text: Time has been turned back in this turn.}
      bad_luck: {type: int, default: 0, text: Misses less hits in this turn., source: Section 62, shown: false}
    derived:
      party_left: (fighter for fighter in party if fighter.standing and fighter.conflict == self)
      enemies_left: (fighter for fighter in enemies if fighter.standing and fighter.conflict == self)
      faster_side: party if party_first else enemies
      slower_side: enemies if party_first else party
      over: undone or first_left(self, party) == none or first_left(self, enemies) == none

events:
  joined:
    text: A fighter has entered a conflict.
    fields:
      fighter: creature
      conflict: conflict
  fight_over:
    text: Comes before rewards and lasting damage, while wounds are still on the sheets.
    fields:
      conflict: conflict

tables:
  fighting_ability:
    source: Section 35
    gives: ability
    rows:
      mental: WP
      physical: ST
      weapon: IV

procedures:
  fight:
    group: Fights
    text: A whole fight, from the first throw to the lasting damage.
    source: Section 53
    params:
      party: list of creature
      enemies: list of creature
      kind: {type: attack_kind, default: physical}
      cornered: {type: bool, default: false}
    gives: outcome
    steps:
      - let battle = start_fight(party, enemies, kind, cornered)
      - fight_it_out(battle)
      - return finish_fight(battle)

  start_fight:
    group: Fights
    text: Lines up the sides and settles which is faster.
    source: Section 53
    params:
      party: list of creature
      enemies: list of creature
      kind: {type: attack_kind, default: physical}
      cornered: {type: bool, default: false}
    gives: conflict
    steps:
      - require: len(party) > 0 and len(enemies) > 0
        else: A fight needs somebody on each side.
      - let battle = new conflict(kind=kind, cornered=cornered)
      - for: fighter
        in: enemies
        do: join_fight(battle, fighter, with_party=false)
      - for: fighter
        in: party
        do: join_fight(battle, fighter, with_party=true)
      - battle.party_first = is_faster(max(each.SP for each in party), max(each.SP for each in enemies))
      - return battle

  join_fight:
    group: Fights
    source: Section 38
    params:
      battle: conflict
      fighter: creature
      with_party: {type: bool, default: fighter.friendly}
    steps:
      - require: fighter.standing and fighter.conflict == none
        else: ${fighter.name} is down, or in a fight already.
      - require: not (fighter.has(statuses.shaken) and dreads(fighter, battle.enemies_left if with_party else battle.party_left))
        else: ${fighter.name} bugged out, and cannot face that foe for 30 minutes.
      - fighter.conflict = battle
      - fighter.fighting_on = fighting_ability(battle.kind)
      - if: fighter in battle.party or fighter in battle.enemies
        then: strike_off(battle, fighter)
      - if: with_party
        then: battle.party += [fighter]
        else: battle.enemies += [fighter]
      - if: fighter is character
        then: feel_the_weight(fighter)
      - if: fighter.ability_dice > 1
        then:
          - say: ${fighter.name} has ${fighter.ability_dice}d20 of fighting ability!
      - emit joined(fighter=fighter, conflict=battle)

  is_faster:
    source: Section 24
    params:
      speed: int
      other_speed: int
    steps:
      - let lead = speed - other_speed
      - while: lead == 0
        do: lead = 1d20 - 1d20
      - return lead > 0

  fight_it_out:
    text: A turn is idle if it hurts nobody, unless that is because most of the throws to hit missed.
    source: Section 37
    params:
      battle: conflict
    steps:
      - throw_for_immediate_wins(battle)
      - let idle_turns = 0
      - while: not battle.over
        do:
          - let before = wounds_in(battle)
          - fight_turn(battle)
          - if: wounds_in(battle) != before
            then: idle_turns = 0
            else: idle_turns += 0 if battle.bad_luck > 0 else 1
          - if: not battle.over and (idle_turns) turns >= 10 minutes
            then:
              - offer_truce(battle)
              - idle_turns = 0

  wounds_in:
    source: Section 37
    params:
      battle: conflict
    steps:
      - return sum(fighter.wounds for fighter in battle.party + battle.enemies)

  offer_truce:
    text: Each side may be immune to the other. The party counts as having escaped, even from a corner.
    source: Section 37
    origin: ruling
    params:
      battle: conflict
    steps:
      - ask: called_off
        text: Nobody has been hurt for ten minutes. Is the fight called off?
        type: bool
        default: true
      - if: called_off
        then:
          - for: fighter
            in: battle.party_left
            do: escape(fighter, "gives up and walks away")

  fight_turn:
    group: Fights
    text: Each side acts once, and ten seconds pass.
    source: Section 37
    params:
      battle: conflict
    steps:
      - battle.interrupted = false
      - battle.bad_luck = 0
      - side_acts(battle, battle.faster_side)
      - side_acts(battle, battle.slower_side)
      - if: not battle.undone and not battle.interrupted
        then: wait 1 turn

  side_acts:
    text: Powers come first. Whoever strikes, or sees a power fail, shares the conflict throw that follows.
    source: Section 57-2
    params:
      battle: conflict
      side: list of creature
    steps:
      - if: battle.over or battle.interrupted
        then: return
      - for: fighter
        in: (each for each in side if each.conflict == battle)
        do: fighter.striking = false
      - for: fighter
        in: side
        do:
          - if: not battle.over and fighter.conflict == battle and fighter.can_act
            then: take_move(fighter)
          - if: battle.interrupted
            then: return
      - if: not battle.over
        then: strike_together(each for each in side if each.striking and each.fighting and each.conflict == battle)

  take_move:
    source: Sections 52 and 53
    params:
      fighter: creature
    steps:
      - let moves = moves_of(fighter)
      - if: len(moves) == 0
        then: return
      - let chosen = moves[0]
      - if: len(moves) > 1
        then:
          - ask: move
            text: What does ${fighter.name} do?
            from: moves
            by: fighter
          - chosen = move
      - if: chosen.id == "strike" or not use(chosen)
        then: join_the_throw(fighter)

  moves_of:
    text: Powers need a ring. Between turns the Universe may have a monster run or bribe, and so is not asked each time.
    source: Sections 32 and 53
    params:
      fighter: creature
    gives: list of action
    steps:
      - let moves = actions(fighter, fight)
      - if: fighter is character
        then: return moves if fighter.has_ring else (move for move in moves if not is_a_power(fighter, move))
      - return (move for move in moves if move.id not in ["run", "bribe"])

  outcome_of:
    text: How the fight has gone for the party.
    source: Section 37
    params:
      battle: conflict
    gives: outcome
    steps:
      - if: len(battle.party_left) > 0
        then: return won
      - if: any(each.standing for each in battle.party)
        then: return escaped
      - return unconscious if any(each.alive for each in battle.party) else killed

  finish_fight:
    group: Fights
    text: Rewards the winners, works out lasting damage and clears the wounds.
    source: Section 53
    params:
      battle: conflict
    gives: outcome
    steps:
      - require: battle.over
        else: Both sides are still fighting.
      - if: battle.undone
        then: return escaped
      - let result = outcome_of(battle)
      - emit fight_over(conflict=battle)
      - if: not battle.harmless
        then: reward_victors(battle)
      - for: fighter
        in: (each for each in battle.party + battle.enemies if each.conflict == none or each.conflict == battle)
        do:
          - if: fighter is character and fighter.alive and not battle.harmless
            then: compute_damage(fighter)
          - fighter.conflict = none
          - end fight for fighter
      - remove battle
      - return result

examples:
  - name: Zok's 5 leaves Starchild 10, and Starchild's 3 leaves Zok 11
    dice: [54, 87, 5, 3]
    steps:
      - let starchild = new character(ST=15, SP=15)
      - let zok = new monster(score=14, SP=17)
      - let battle = start_fight([starchild], [zok])
      - throw_for_immediate_wins(battle)
      - fight_turn(battle)
      - expect [starchild.points_left, zok.points_left] == [10, 11]
  - name: a fight that nobody can win is called off after ten minutes, unless the Universe lets it run
    answers: [false, true]
    steps:
      - let hero = new character(SP=15, has_ring=false)
      - grant statuses.immune(forms=[body]) to hero
      - expect fight([hero], [new monster(score=5)], cornered=true) == escaped
      - expect now == 20 minutes and len(every(conflict)) == 0
  - name: a hopeless fight is called off even though half the blows miss
    options: {probability_of_hit: true}
    steps:
      - let hero = new character(SP=15)
      - grant statuses.immune(forms=[body]) to hero
      - expect fight([hero], [new monster(score=5, immune_to=[ring])], cornered=true) == escaped
