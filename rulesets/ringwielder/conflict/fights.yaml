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
      sealed: {type: bool, default: false, text: 'The only ways out are through the walls, or by Teleport.', source: Section 39}
      harmless: {type: bool, default: false, text: Nobody dies or takes lasting damage.}
      undone: {type: bool, default: false, text: Time has been turned back to before it began.}
      interrupted: {type: bool, default: false, text: Time has been turned back in this turn.}
      bad_luck: {type: int, default: 0, text: Misses less hits in this turn., source: Section 62, shown: false}
      lining_up: {type: bool, default: false, text: It is not yet settled who is faster., shown: false}
      ties_won: {type: list of int, default: [], text: The speeds at which the party has won a tie., source: Section 24, shown: false}
      ties_lost: {type: list of int, default: [], text: The speeds at which it has lost one., source: Section 24, shown: false}
      mid_turn: {type: bool, default: false, text: The fighters are making their moves., shown: false}
      idle_turns: {type: int, default: 0, min: 0, text: Turns since anybody was hurt., shown: false}
      striking_group: {type: list of creature, default: [], text: The group whose throw is landing just now., shown: false}
      turns_begun: {type: int, default: 0, shown: false}
      opened: {type: bool, default: false, text: The throws for an Immediate Win have been made., shown: false}
      side_in_turn: {type: list of creature, default: [], shown: false}
    derived:
      party_left: party where it.standing and it.conflict == self
      enemies_left: enemies where it.standing and it.conflict == self
      faster_side: party if party_first else enemies
      slower_side: enemies if party_first else party
      over: undone or first_left(self, party) == none or first_left(self, enemies) == none

events:
  joined:
    text: A fighter has entered a conflict. For those who begin it, this comes before it is settled who is faster.
    fields:
      fighter: creature
      conflict: conflict
  lined_up:
    text: Both sides are there, and it is settled who is faster.
    fields:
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
    name: Play a whole fight
    group: Fights
    text: A whole fight, from the first throw to the lasting damage.
    source: Section 53
    params:
      party: list of creature
      enemies: list of creature
      kind: {type: attack_kind, default: physical}
      cornered: {type: bool, default: false, text: Nobody can leave.}
      sealed: {type: bool, default: false, text: 'In a sealed room nobody can run or bug out, but Rage, Portal and Teleport work.'}
    gives: outcome
    steps:
      - let battle = start_fight(party, enemies, kind, cornered, sealed)
      - fight_it_out(battle)
      - return finish_fight(battle)

  start_fight:
    group: Fights
    text: Lines up the sides and settles which is faster. Start a sequence first, whose end totals the rewards and heals.
    source: Section 53
    params:
      party: list of creature
      enemies: list of creature
      kind: {type: attack_kind, default: physical}
      cornered: {type: bool, default: false, text: Nobody can leave.}
      sealed: {type: bool, default: false, text: 'In a sealed room nobody can run or bug out, but Rage, Portal and Teleport work.'}
    gives: conflict
    steps:
      - require: len(party) > 0 and len(enemies) > 0
        else: A fight needs somebody on each side.
      - let battle = new conflict(kind=kind, cornered=cornered, sealed=sealed, lining_up=true)
      - for: fighter
        in: enemies
        do: join_fight(battle, fighter, with_party=false)
      - for: fighter
        in: party
        do: join_fight(battle, fighter, with_party=true)
      - settle_order(battle)
      - battle.lining_up = false
      - emit lined_up(conflict=battle)
      - if: not battle.over
        then:
          - say: The first blow goes to ${names_of(battle.party_left if battle.party_first else battle.enemies_left)}.
      - begin_moment()
      - return battle

  join_fight:
    group: Fights
    source: Section 38
    params:
      battle: conflict
      fighter: creature
      with_party: {type: bool, default: fighter.friendly}
    steps:
      - require: fighter.standing and not is_enlisted(fighter)
        else: ${fighter.name} is down, or in a fight already.
      - require: not (fighter.has(statuses.shaken) and dreads(fighter, battle.enemies_left if with_party else battle.party_left))
        else: ${fighter.name} bugged out, and cannot face that foe for 30 minutes.
      - if: fighter.embattled or fighter.wounds > 0
        then: close_old_wounds(fighter, fighting_ability(battle.kind))
      - fighter.conflict = battle
      - fighter.embattled = true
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

  is_enlisted:
    text: A copy of a fighter, or one whom the Universe has taken off a side, names a fight without being in it.
    source: Section 38
    params:
      fighter: creature
    gives: bool
    steps:
      - let battle = fighter.conflict
      - return battle != none and fighter in battle.party + battle.enemies

  close_old_wounds:
    text: Wounds count against one ability, and not at all once their fight's sheet has been removed.
    source: Sections 35 and 56
    origin: ruling
    params:
      fighter: creature
      fighting_on: ability
    steps:
      - if: fighter.embattled and not any(every(conflict) where fighter in it.party + it.enemies)
        then: end fight for fighter
      - if: fighter is character and fighter.fighting_on != fighting_on
        then:
          - compute_damage(fighter)
          - fighter.wounds = 0

  outcome_of:
    text: How the fight has gone for the party.
    source: Section 37
    params:
      battle: conflict
    gives: outcome
    steps:
      - if: len(battle.party_left) > 0
        then: return won
      - if: len(battle.party) == 0 or any(battle.party where it.standing)
        then: return escaped
      - return unconscious if any(battle.party where it.alive) else killed

  finish_fight:
    group: Fights
    text: Rewards the winners, works out lasting damage and clears the wounds.
    source: Section 53
    params:
      battle: conflict
    gives: outcome
    steps:
      - require: battle.over
        else: Both sides are still fighting. Play another turn, or call the fight off.
      - if: battle.undone and battle not in every(conflict)  # Time Reversal has left nothing to clear up.
        then: return escaped
      - let result = escaped if battle.undone else outcome_of(battle)
      - emit fight_over(conflict=battle)
      - if: not battle.harmless
        then: reward_victors(battle)
      - for: fighter
        in: battle.party + battle.enemies where it.conflict == none or it.conflict == battle
        do:
          - if: fighter is character and fighter.alive and not battle.harmless
            then: compute_damage(fighter)
          - fighter.conflict = none
          - end fight for fighter
      - for: stray
        in: every(creature) where it.conflict == battle
        do:
          - stray.conflict = none
          - end fight for stray
      - remove battle
      - return result

  call_off_fight:
    name: End the fight
    group: Fights
    text: Ends a fight as it stands. The party counts as having escaped, even from a corner.
    source: Section 37
    origin: ruling
    params:
      battle: conflict
    gives: outcome
    steps:
      - if: not battle.over
        then: walk_away(battle)
      - return finish_fight(battle)

examples:
  - name: a fight can be called off at any time, and its damage still counts
    steps:
      - let hero = new character(ST=15)
      - let ogre = new monster(score=18)
      - let battle = start_fight([hero], [ogre], cornered=true)
      - hurt(ogre, hero, 14)
      - refused: finish_fight(battle)
        because: call the fight off
      - expect call_off_fight(battle) == escaped
      - expect hero.standing and hero.points_left == 13 and not ogre.fighting
  - name: wounds to Strength do not follow a character into a mental fight
    steps:
      - let hero = new character(ST=15, WP=10)
      - hurt(none, hero, 12)
      - start_fight([hero], [new monster(score=5)], mental)
      - expect hero.points_left == 10 and hero.ST == 13
  - name: a fight whose sheet is removed leaves no wounds for the next
    steps:
      - let hero = new character(ST=15)
      - let ogre = new monster(score=18)
      - let battle = start_fight([hero], [ogre])
      - hurt(ogre, hero, 9)
      - remove battle
      - hero.conflict = none
      - start_fight([hero], [new monster(score=5)])
      - expect hero.points_left == 15
  - name: a copy of a fighter can join the fight, and is free after it if it does not
    steps:
      - let hero = new character(SP=15)
      - let rat = new monster(score=5)
      - let battle = start_fight([hero], [rat])
      - let copies = [copy(rat), copy(rat)]
      - join_fight(battle, copies[0])
      - expect hero.foes == [rat, copies[0]]
      - call_off_fight(battle)
      - expect not any(copies where it.fighting)
  - name: a fight that the Universe marks as undone still frees its fighters
    steps:
      - let hero = new character()
      - let battle = start_fight([hero], [new monster(score=5)])
      - battle.undone = true
      - expect finish_fight(battle) == escaped and not hero.fighting
  - name: a fight with nobody left on either side can be finished
    steps:
      - let battle = start_fight([new character()], [new monster(score=5)])
      - battle.party = []
      - battle.enemies = []
      - throw_for_immediate_wins(battle)
      - fight_turn(battle)
      - expect finish_fight(battle) == escaped
