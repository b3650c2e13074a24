# Ways of overcoming a foe. Each applies the doubling of the power that it is given.
procedures:
  damage_foe:
    text: Gives the points that got through.
    source: Section 52
    params:
      power: holding of powers
      target: creature
      points: int
      lethal: {type: bool, default: power.holder.means_to_kill}
    gives: int
    steps:
      - if: target not in every(creature)  # A double blinks out when the same attack has killed its maker.
        then: return 0
      - return hurt(power.holder, target, points * power.effect, power.form, lethal, power=power.entry)

  damage_or_kill:
    text: Damage with a percent chance of killing a living target that it reaches.
    source: Section 52, P57 and P62
    params:
      power: holding of powers
      target: creature
      points: int
      chance: int
    steps:
      - let deadly = is_life_form(target) and comes_about("${power.name} kills", chance)
      - let dealt = damage_foe(power, target, points, deadly or power.holder.means_to_kill)
      - if: deadly and dealt > 0 and target.points_left > 0
        then: fall(power.holder, target, true, power.entry)

  spend_budget:
    text: Pays for whole targets in order, passing over any that cost too much. Gives those overcome.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      targets: list of creature
      against: ability
      points: int
    gives: list of creature
    steps:
      - let left = points * power.effect
      - say: ${power.name} can overcome ${left} points of ${against}.
      - let overcome = [] as list of creature
      - for: target
        in: unique(targets)
        do:
          - let cost = score_against(target, against)
          - if: cost <= left
            then:
              - left -= cost
              - if: gets_through(power.holder, target, against, comes_by(power.entry), power.entry)
                then: overcome += [target]
      - return overcome

  defeat_up_to:
    text: Knocks out a target whose score is within the points, and leaves a stronger one unhurt. Gives which.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      target: creature
      against: ability
      points: int
      time: {type: duration or none, default: none}
    gives: bool
    steps:
      - if: len(spend_budget(power, [target], against, points)) == 0
        then:
          - say: ${target.name} is unaffected.
          - return false
      - knock_out(target, time)
      - return true

  defeat_several:
    text: Knocks out as many targets as the points pay for. Gives whether there was one.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      targets: list of creature
      points: int
      against: {type: ability, default: power.holder.fighting_on}
    steps:
      - let beaten = spend_budget(power, targets, against, points)
      - for: target
        in: beaten
        do: knock_out(target)
      - return any_overcome(beaten)

  afflict:
    text: Puts a status on as many targets as the points pay for. Gives whether there was one.
    source: Section 52
    params:
      power: holding of powers
      targets: list of creature
      against: ability
      points: int
      status: statuses
      time: duration
      how: text
    gives: bool
    steps:
      - let victims = spend_budget(power, targets, against, points)
      - for: victim
        in: victims
        do:
          - if: impose(power, status, victim, time)
            then:
              - say: ${victim.name} ${how}.
      - return any_overcome(victims)

  any_overcome:
    text: Gives whether a power overcame anybody, and says so if it did not.
    source: Section 52
    params:
      victims: list of creature
    gives: bool
    steps:
      - if: len(victims) == 0
        then:
          - say: Nobody is affected.
      - return len(victims) > 0

  overwhelm:
    text: Knocks out a target of any strength, or two when doubled. Gives whether one fell.
    source: Section 52, P27 and P28
    origin: ruling
    params:
      power: holding of powers
      target: creature
      among: {type: list of creature, default: power.holder.foes}
    gives: bool
    steps:
      - let one_fell = false
      - for: each
        in: one_or_two(power, target, among)
        do:
          - if: gets_through(power.holder, each, each.fighting_on, power.form, power.entry)
            then:
              - knock_out(each)
              - one_fell = true
            else:
              - say: ${each.name} is unaffected.
      - return one_fell

  destroy:
    text: Kills a target at a stroke, or two when doubled. Gives those that the power reached.
    source: Section 52, P23, P97 and P98
    params:
      power: holding of powers
      target: creature
      among: {type: list of creature, default: power.holder.foes}
    gives: list of creature
    steps:
      - let reached = [] as list of creature
      - for: each
        in: one_or_two(power, target, among)
        do:
          - if: gets_through(power.holder, each, each.fighting_on, power.form, power.entry)
            then:
              - fall(power.holder, each, true, power.entry)
              - reached += [each]
      - return reached

  lose_belongings:
    source: Section 52, P20 and P23
    params:
      owner: creature
    steps:
      - owner.gold = 0
      - for: item
        in: owner.equipment
        do: discard(item)
      - say: All that ${owner.name} carried is lost.

  last_resort:
    text: Gives whether a fighter who is left to itself would use a power that kills.
    source: Section 52
    origin: ruling
    params:
      fighter: creature
    gives: bool
    value: (fighter.means_to_kill or fighter.in_danger) and not (fighter.conflict != none and fighter.conflict.harmless)

  is_life_form:
    text: Robots and animated matter are not alive, and a plant counts only if it thinks.
    source: Section 52, P65 and P98
    params:
      being: creature
    steps:
      - if: robot in being.kinds or being.has(statuses.summoned)
        then: return false
      - return plant not in being.kinds or sentient in being.kinds

  is_close_up:
    text: Gives whether a blow is struck by hand. Quills, webs and winds come from afar.
    source: Section 52, P48 and P50
    origin: ruling
    params:
      power: powers or none
    gives: bool
    value: power == none or power in [powers.hammer_hand, powers.hyper_strength]

catalogs:
  statuses:
    entries:
      immune:
        text: Unharmed by these forms of attack.
        source: Section 52, P27 and P36
        stack: separate
        state:
          forms: list of form
        triggers:
          - when: holder is target of blow
            if: event.form in self.forms
            priority: 20
            steps:
              - event.amount = 0
      quenched:
        text: Can do no harm with these forms of attack.
        source: Section 52, P10 and P33
        stack: separate
        state:
          forms: list of form
        triggers:
          - when: holder is source of blow
            if: event.form in self.forms
            priority: 20
            steps:
              - event.amount = 0

examples:
  - name: a capped defeat takes a foe whole or not at all
    steps:
      - let power = grant powers.sleep to new character()
      - let ogre = new monster(score=31)
      - expect not defeat_up_to(power, ogre, WP, 30) and ogre.wounds == 0
      - expect defeat_up_to(power, ogre, WP, 31) and not ogre.standing
  - name: robots and mindless plants are not life forms
    steps:
      - expect not is_life_form(new creature(kinds=[robot])) and not is_life_form(new creature(kinds=[plant]))
      - expect is_life_form(new creature(kinds=[plant, sentient])) and is_life_form(new creature())
