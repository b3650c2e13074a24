tables:
  group_conflict:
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
    source: Section 57-2
    params:
      fighter: creature
    steps:
      - if: fighter.conflict != none and fighter.can_strike
        then:
          - if: fighter.cooperates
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
      - if: len(hitters) > 1
        then:
          - say: ${leader.name} leads ${len(hitters)} fighters in one attack.
      - let targets = leader.foes
      - let total = group_throw(sum(each.ability_dice for each in hitters))
      - let left = after_dizziness(hitters, total)
      - for: place
        in: 0..(len(targets) - 1)
        do:
          - let share = ceil(left / (len(targets) - place))
          - left -= share
          - if: share > 0 and targets[place].fighting
            then: land_throw(leader, targets[place], share, leader.attack_form, leader.means_to_kill, total)

  strike_alone:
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
      - let points = after_dizziness([source], total - 1 if aimed_at != none and total < 6 else total) + bonus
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
  - name: a fighter who strikes joins the next conflict throw
    steps:
      - let hero = new character()
      - let battle = start_fight([hero], [new monster(score=5)])
      - hero.strike()
      - expect (each for each in battle.party if each.striking) == [hero]
