procedures:
  must_leave_nobody_dying:
    source: Playing the Game, Death Saving Throws
    params: {group: list of character}
    steps:
      - require: all(x.life != dying for x in group)
        else: Somebody is dying. Heal them, or make their death saves, first.

  resters:
    source: Rules Glossary, Short Rest and Long Rest
    text: Only those with a hit point can start a rest.
    params: {group: list of character}
    steps:
      - require: len(group) > 0
        else: Choose at least one character to rest.
      - require: world.acting == none
        else: Nobody can rest during a fight.
      - must_leave_nobody_dying(group)
      - for: who
        in: group where it.life == stable
        do:
          - say: ${who.name} has no hit points, and gains nothing from this rest.
      - return group where it.hit_points > 0 and it.life != dead

  short_rest:
    source: Rules Glossary, Short Rest
    group: Rests
    params: {group: list of character}
    steps:
      - let resting = resters(group)
      - wait 1 hour
      - for: who
        in: resting
        do:
          - while: who.hit_dice > 0 and who.hit_points < who.hit_point_maximum
            do:
              - ask: another
                text: ${who.name} has ${who.hit_points} of ${who.hit_point_maximum} hit points. Spend a hit die?
                type: bool
                default: who.hit_point_maximum - who.hit_points > who.hit_die / 2
                by: who
              - if: not another
                then: break
              - who.hit_dice -= 1
              - heal(who, max(1, 1d(who.hit_die) + modifier(who, constitution)))
          - end short_rest for who
          - say: ${who.name} finishes a short rest.

  long_rest:
    source: Rules Glossary, Long Rest
    group: Rests
    params: {group: list of character}
    steps:
      - let resting = resters(group)
      - require: not any(resting where it.has(effects.rested))
        else: A long rest cannot start within 16 hours of the last.
      - wait 8 hours
      - for: who
        in: resting
        do:
          - who.slots_spent = []
          - end long_rest for who
          - who.hit_points = who.hit_point_maximum
          - who.temporary_hit_points = 0
          - who.hit_dice = who.level
          - if: who.has(conditions.exhaustion)
            then: revoke who.conditions.exhaustion
          - grant effects.rested to who for 16 hours
          - say: ${who.name} wakes with every hit point, hit die and spell slot.

  pass_time:
    source: Playing the Game, Rhythm of Play
    group: Rests
    params: {length: duration}
    steps:
      - require: world.acting == none
        else: In a fight, time passes by turns.
      - must_leave_nobody_dying(every(character))
      - wait length

examples:
  - name: a short rest spends hit dice and recovers slots, and a long rest restores all
    dice: [3]
    answers: [true, false, 3]
    steps:
      - ysolde.hit_points = 10
      - ysolde.slots_spent = [1, 3]
      - impose(exhaustion, ysolde)
      - short_rest([ysolde])
      - expect ysolde.hit_points == 15 and ysolde.hit_dice == 4 and ysolde.slots_spent == [1]
      - long_rest([ysolde])
      - expect ysolde.hit_points == 32 and ysolde.hit_dice == 5 and not ysolde.has(conditions.exhaustion)
      - expect ysolde.spell_slots == [1, 1, 1, 1, 2, 2, 2, 3, 3]
      - refused: long_rest([ysolde])
        because: 16 hours
      - pass_time(16 hours)
      - long_rest([ysolde])
  - name: a long rest brings back what a short one would
    steps:
      - spend brannoc.features.action_surge.surge
      - long_rest([brannoc])
      - expect uses_left(brannoc.features.action_surge.surge) == 1
  - name: time does not pass the dying by, and a rest needs a hit point to start
    dice: [10, 1]
    steps:
      - deal_damage(pell, 38, fire)
      - refused: pass_time(1 hour)
        because: is dying
      - odile.first_aid(pell)
      - long_rest([pell, odile])
      - expect pell.hit_points == 1
  - name: time passes for one who was stable, and is then marked dead
    steps:
      - stabilize(pell)
      - pell.life = dead
      - wait 4 hours
      - expect pell.life == dead
  - name: one who is marked dead is not asked to spend hit dice
    answers: []
    steps:
      - pell.hit_points = 5
      - pell.life = dead
      - short_rest([pell])
      - expect pell.hit_points == 5
  - name: a rest needs somebody to take it, and so do death saves
    steps:
      - refused: short_rest([])
        because: at least one character
      - refused: long_rest([])
        because: at least one character
      - refused: leave_to_fate([])
        because: at least one character
