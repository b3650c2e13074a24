tables:
  group_conflict:
    name: Conflict die
    text: The dice stand as they are, though the book prints higher minimums for three or more.
    source: Section 57-2
    gives: int
    rows:
      1: 1d6
      2: 1d6 + 1d4
      3: 1d6 + 1d8
      4: 1d10 + 1d8
      5: 1d12 + 1d10

procedures:
  join_the_throw:
    text: One who is robbed of energy strikes apart, and so neither spoils the group's throw nor hides in it.
    source: Section 57-2
    params:
      fighter: creature
    steps:
      - if: fighter.conflict != none and fighter.can_strike
        then:
          - if: not fighter.strikes_apart and not fighter.has(statuses.quenched)
            then: fighter.striking = true
            else: strike_together([fighter])

  strike_together:
    text: One throw for all, shared evenly among the foes, with what is over going to the nearest.
    source: Sections 38 and 57-2
    params:
      strikers: list of creature
    steps:
      - let hitters = [] as list of creature
      - for: each
        in: strikers
        do:
          - let foe = nearest_foe(each)
          - if: foe != none and takes_aim(each, foe, each.attack_form)
            then: hitters += [each]
      - if: len(hitters) == 0
        then: return
      - let leader = hitters[0]
      - let battle = leader.conflict
      - if: len(hitters) == 1 or battle == none
        then: share_out(hitters)
        else:
          - say: ${names_of(hitters)} attack together.
          - battle.striking_group = hitters
          - share_out(hitters)
          - battle.striking_group = []

  share_out:
    text: A group's throw takes the form of its first fighter's attack, and all of them answer for it.
    source: Sections 38 and 57-2
    params:
      hitters: list of creature
    steps:
      - require: len(hitters) > 0
        else: A conflict throw needs somebody to make it.
      - let leader = hitters[0]
      - let targets = leader.foes
      - let total = conflict_throw(leader, sum(each.ability_dice for each in hitters if each.attack_dice == none))
      - for: each
        in: hitters
        do:
          - if: each.attack_dice != none
            then: total += own_throw(each)
      - let left = after_dizziness(hitters, total)
      - if: len(targets) > 1
        then:
          - say: That is ${left}, shared among ${len(targets)} foes.
      - for: place
        in: 0..(len(targets) - 1)
        do:
          - let share = ceil(left / (len(targets) - place))
          - left -= share
          - if: share > 0 and targets[place].fighting
            then: land_throw(leader, targets[place], share, leader.attack_form, leader.means_to_kill, total)

  strikers_with:
    text: All who are behind a fighter's blow.
    source: Section 38
    params:
      fighter: creature
    gives: list of creature
    steps:
      - let battle = fighter.conflict
      - if: battle == none or len(battle.striking_group) == 0
        then: return [fighter]
      - return battle.striking_group if fighter in battle.striking_group else [fighter]

  strike_alone:
    name: Lone strike
    text: A conflict throw of one's own, as with a weapon or a kick. Gives the points that got through.
    source: Sections 37 and 60
    params:
      source: creature
      target: creature
      die: dice
      form: form
      lethal: {type: bool, default: false}
      aimed_at: {type: body_part or none, default: none, text: Aiming takes 1 off any throw under 6.}
      bonus: {type: int, default: 0}
    gives: int
    steps:
      - if: not takes_aim(source, target, form)
        then: return 0
      - let total = roll(die)
      - let lost_in_aiming = 1 if aimed_at != none and total < 6 else 0
      - if: lost_in_aiming > 0
        then:
          - say: Aiming takes 1 off the ${total}.
      - let points = after_dizziness([source], total - lost_in_aiming) + bonus
      - if: bonus != 0
        then:
          - say: A bonus of ${bonus} makes it ${points}.
      - return land_throw(source, target, points, form, lethal, total, aimed_at)

  takes_aim:
    source: Section 37
    params:
      source: creature
      target: creature
      form: form
    gives: bool
    steps:
      - let aim = emit aiming(source=source, target=target, form=form, missed=options.probability_of_hit and misses(source))
      - return not aim.missed

  conflict_throw:
    name: Strike
    text: The dice are the striker's to throw, or the first striker's in a group.
    source: Sections 37 and 57-2
    params:
      striker: creature
      fighters: int
    gives: int
    value: group_throw(fighters)

  own_throw:
    name: Strike
    text: One who has attack dice adds them to the throw of the others.
    source: Section 57-2
    origin: ruling
    params:
      striker: creature
    gives: int
    value: max(0, roll(striker.attack_dice or 0))

  group_throw:
    name: Conflict throw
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
          - total += group_conflict(min(left, 5))
          - left -= 5
      - return total

examples:
  - name: without a ring a character has no blast, and is hit unanswered
    dice: [4]
    steps:
      - let hero = new character(has_ring=false)
      - let rat = new monster(score=5)
      - fight_turn(start_fight([hero], [rat], cornered=true))
      - expect rat.wounds == 0 and hero.wounds == 4
  - name: a monster's own dice take the place of its share of the conflict throw
    dice: [7, 2, 8]
    steps:
      - let hero = new character(ST=20)
      - let pack = [new monster(score=5, attack_dice=1d8 + 1), new monster(score=5)]
      - start_fight([hero], pack)
      - pack[0].strike()
      - strike_together(pack)
      - expect hero.wounds == 8 + 2 + 9
  - name: in a turn, a fighter who strikes joins the side's conflict throw
    dice: []
    steps:
      - let hero = new character()
      - let battle = start_fight([hero], [new monster(score=5)])
      - battle.mid_turn = true
      - hero.strike()
      - expect (battle.party where it.striking) == [hero]
  - name: between turns, a strike lands at once
    dice: [4]
    steps:
      - let hero = new character()
      - let rat = new monster(score=4)
      - start_fight([hero], [rat])
      - hero.strike()
      - expect rat.wounds == 4
      - refused: hero.strike()
        because: no foe left
  - name: all of a group answer for harming an innocent
    dice: [1, 1, 2, 3, 1]
    steps:
      - let party = (new character(SP=15, credits=500) for each in 1..2)
      - fight_turn(start_fight(party, [new monster(score=12, innocent=true)]))
      - expect (hero.credits for hero in party) == [460, 440]
  - name: one whose ring is drained does not spoil a companion's blast
    dice: [6, 4, 1]
    steps:
      - let party = (new character(SP=15) for each in 1..2)
      - let ogre = new monster(score=12)
      - drain_energy(party[0])
      - fight_turn(start_fight(party, [ogre]))
      - expect ogre.wounds == 4
