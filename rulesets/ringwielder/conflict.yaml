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
      strikers: {type: list of creature, default: [], text: Those who share this turn's conflict throw.}
      cornered: {type: bool, default: false, text: Nobody can leave.}
      harmless: {type: bool, default: false, text: Nobody dies or takes lasting damage.}
    derived:
      party_left: (fighter for fighter in party if fighter.standing and fighter.conflict == self)
      enemies_left: (fighter for fighter in enemies if fighter.standing and fighter.conflict == self)
      over: len(party_left) == 0 or len(enemies_left) == 0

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
  group_conflict:
    text: The dice stand as they are, though the book prints higher minimums for three or more.
    source: Section 57-2
    gives: dice
    rows:
      1: 1d6
      2: 1d6 + 1d4
      3: 1d6 + 1d8
      4: 1d10 + 1d8
      5: 1d12 + 1d10

procedures:
  fight:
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
    source: Section 38
    params:
      battle: conflict
      fighter: creature
      with_party: {type: bool, default: fighter.friendly}
    steps:
      - require: fighter.standing and fighter.conflict == none
        else: ${fighter.name} is down, or in a fight already.
      - require: not dreads(fighter, battle.enemies_left if with_party else battle.party_left)
        else: ${fighter.name} bugged out, and cannot face that foe for 30 minutes.
      - fighter.conflict = battle
      - fighter.fighting_on = fighting_ability(battle.kind)
      - battle.party -= [fighter]
      - battle.enemies -= [fighter]
      - if: with_party
        then: battle.party += [fighter]
        else: battle.enemies += [fighter]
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
    source: Section 37
    params:
      battle: conflict
    steps:
      - throw_for_immediate_wins(battle)
      - while: not battle.over
        do: fight_turn(battle)

  throw_for_immediate_wins:
    text: Every fighter throws once, the faster side first, against the nearest foe.
    source: Section 36
    params:
      battle: conflict
    steps:
      - for: fighter
        in: battle.party + battle.enemies if battle.party_first else battle.enemies + battle.party
        do:
          - if: not battle.over and fighter.fighting and fighter.can_act and fighter.can_strike
            then:
              - say: ${fighter.name} tries for an Immediate Win.
              - if: 1d100 >= 99
                then: immediate_win(battle, fighter, fighter.foes[0])

  immediate_win:
    source: Section 36
    params:
      battle: conflict
      winner: creature
      loser: creature
    steps:
      - if: not gets_through(winner, loser, loser.fighting_on, winner.attack_form)
        then: return
      - if: loser is not character or battle.harmless
        then:
          - knock_out(loser, 1 hour)
          - return
      - if: saving_throw()
        then:
          - knock_out(loser, 1 hour)
          - weaken(loser, loser.fighting_on, 3)
        else: kill(loser, immediate_win=true)

  saving_throw:
    source: Section 36
    steps:
      - return 1d20 % 2 == 0

  fight_turn:
    text: Each side acts once, and ten seconds pass.
    source: Section 37
    params:
      battle: conflict
    steps:
      - side_acts(battle, battle.party if battle.party_first else battle.enemies)
      - side_acts(battle, battle.enemies if battle.party_first else battle.party)
      - wait 1 turn

  side_acts:
    text: Powers come first. Whoever strikes, or sees a power fail, shares the conflict throw that follows.
    source: Section 57-2
    params:
      battle: conflict
      side: list of creature
    steps:
      - for: fighter
        in: side
        do:
          - if: not battle.over and fighter.conflict == battle and fighter.can_act
            then: take_move(fighter)
      - let strikers = battle.strikers
      - battle.strikers = []
      - if: not battle.over
        then: strike_together((each for each in strikers if each.fighting))

  take_move:
    source: Sections 52 and 53
    params:
      fighter: creature
    steps:
      - let moves = actions(fighter, fight)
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
      - if: not use(chosen)
        then: join_the_throw(fighter)

  join_the_throw:
    source: Section 57-2
    params:
      fighter: creature
    steps:
      - let battle = fighter.conflict
      - if: battle != none and fighter.can_strike
        then: battle.strikers += [fighter]

  strike_together:
    text: One throw for all, shared evenly among the foes, with what is over going to the nearest.
    source: Sections 38 and 57-2
    params:
      strikers: list of creature
    steps:
      - let hitters = (each for each in strikers if takes_aim(each, each.foes[0], each.attack_form))
      - if: len(hitters) == 0
        then: return
      - let leader = hitters[0]
      - let targets = leader.foes
      - say: ${leader.name}${" strikes" if len(hitters) == 1 else " leads the attack"}.
      - let total = group_throw(sum(each.ability_dice for each in hitters))
      - let left = total
      - for: place
        in: 0..(len(targets) - 1)
        do:
          - let share = ceil(left / (len(targets) - place))
          - left -= share
          - if: share > 0 and targets[place].fighting
            then: hurt(leader, targets[place], share, leader.attack_form, leader.means_to_kill, thrown=total)

  strike_alone:
    text: A conflict throw of one's own, as with a weapon or a kick. Gives the points that got through.
    source: Sections 37 and 60
    params:
      source: creature
      target: creature
      die: dice
      form: form
      lethal: {type: bool, default: false}
    steps:
      - if: not takes_aim(source, target, form)
        then: return 0
      - let total = roll(die)
      - return hurt(source, target, total, form, lethal, thrown=total)

  takes_aim:
    source: Section 37
    params:
      source: creature
      target: creature
      form: form
    gives: bool
    steps:
      - let aim = emit aiming(source=source, target=target, form=form)
      - return not aim.missed

  group_throw:
    text: More than five throw as fives, and then as the rest.
    source: Section 57-2
    origin: ruling
    params:
      fighters: int
    gives: int
    steps:
      - let total = 0
      - let left = fighters
      - while: left > 0
        do:
          - total += roll(group_conflict(min(left, 5)))
          - left -= 5
      - return total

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
    text: Rewards the winners, works out lasting damage and clears the wounds.
    source: Section 53
    params:
      battle: conflict
    gives: outcome
    steps:
      - require: battle.over
        else: Both sides are still fighting.
      - let result = outcome_of(battle)
      - emit fight_over(conflict=battle)
      - if: not battle.harmless
        then: reward_victors(battle)
      - for: fighter
        in: battle.party + battle.enemies
        do:
          - if: fighter is character and fighter.alive and not battle.harmless
            then: compute_damage(fighter)
          - fighter.conflict = none
          - end fight for fighter
      - remove battle
      - return result

  reward_victors:
    source: Section 54
    params:
      battle: conflict
    steps:
      - for: hero
        in: battle.party_left
        do:
          - for: foe
            in: battle.enemies
            do:
              - if: hero is character and not foe.standing
                then: gain_credits(hero, 1d20 * 10)

  gain_credits:
    source: Section 41
    params:
      hero: character
      amount: int
    steps:
      - hero.credits += amount
      - hero.credits_won += amount
      - say: ${hero.name} ${"gains" if amount >= 0 else "loses"} ${abs(amount)} Wisdom Credits.
