# What several powers share. Those that take a power apply its doubling themselves.
procedures:
  percent:
    text: Gives whether a percent roll comes off. A certainty throws no dice.
    source: Section 52
    params:
      chance: int
    steps:
      - return chance >= 100 or 1d100 <= chance

  at_least:
    text: A "minimum" in the book is read as throwing again until it is met.
    source: Section 52, P35
    origin: ruling
    params:
      minimum: int
      throw: dice
    steps:
      - let total = roll(throw)
      - while: total < minimum
        do: total = roll(throw)
      - return total

  by_level:
    text: A figure that grows with each level over the first.
    source: Section 52
    params:
      user: creature
      start: int
      step: int
    steps:
      - return start + step * (user.level - 1)

  advanced_limit:
    text: Refuses more than a power's advanced clause allows, for those whom it binds.
    source: Section 52
    params:
      power: holding of powers
      wanted: number
      limit: int
      measure: text
    steps:
      - require: wanted >= 0
        else: ${power.name} cannot reach less than 0 ${measure}.
      - require: not power.holder.advanced or wanted <= limit * power.effect
        else: ${power.name} reaches no more than ${limit * power.effect} ${measure}.

  works:
    text: Throws for a power's chance of working.
    source: Section 52
    params:
      power: holding of powers
      chance: {type: int, default: power.chance}
    steps:
      - if: percent(chance)
        then: return true
      - say: ${power.name} fails.
      - return false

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

  spend_budget:
    text: Pays for whole targets in order, passing over any that cost too much. Gives those overcome.
    source: Section 52, P79
    origin: ruling
    params:
      power: holding of powers
      targets: list of creature
      against: ability
      points: int
    gives: list of creature
    steps:
      - let left = points * power.effect
      - let overcome = [] as list of creature
      - for: target
        in: unique(targets)
        do:
          - let cost = score_against(target, against)
          - if: cost <= left
            then:
              - left -= cost
              - if: gets_through(power.holder, target, against, power.form, power.entry)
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

examples:
  - name: a percent roll comes off on its number or less
    dice: [75, 76]
    steps:
      - expect percent(75) and not percent(75) and percent(100)
  - name: a capped defeat takes a foe whole or not at all
    steps:
      - let power = grant powers.sleep to new character()
      - let ogre = new monster(score=31)
      - expect not defeat_up_to(power, ogre, WP, 30) and ogre.wounds == 0
      - expect defeat_up_to(power, ogre, WP, 31) and not ogre.standing
  - name: a power with a chance may fail
    dice: [76]
    steps:
      - let power = grant powers.sleep to new character()
      - expect not works(power, 75)
