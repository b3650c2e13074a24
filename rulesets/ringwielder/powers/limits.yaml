# How far a power reaches, how long it lasts, and when it may be tried again.
procedures:
  within_limit:
    text: Refuses more than a power can do at any level.
    source: Section 52
    params:
      power: holding of powers
      wanted: number
      limit: int
      measure: text
    steps:
      - require: wanted > 0 and wanted <= limit * power.effect
        else: ${power.name} takes more than 0 and no more than ${limit * power.effect} ${measure}.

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

  figure_within:
    text: Gives a size or distance that the power can manage. One past its limit is asked for again in a turn, and refused between turns.
    source: Section 52
    params:
      power: holding of powers
      wanted: int
      limit: int
      measure: text
      advanced: {type: bool, default: false, text: Whether the limit is an advanced clause.}
    gives: int
    steps:
      - let least = 0 if advanced else 1
      - let most = limit * power.effect
      - require: most >= 1
        else: A limit is 1 or more.
      # A plain refusal would bring back the last question, which may be about something else.
      - if: is_mid_turn(power.holder) and (wanted < least or (wanted > most and (power.holder.advanced or not advanced)))
        then:
          - ask: figure
            text: ${power.name} cannot manage ${wanted} ${measure}. How many, from ${least} to ${most}?
            type: int
            by: power.holder
            default: clamp(wanted, least, most)
          - wanted = figure
      - if: advanced
        then: advanced_limit(power, wanted, limit, measure)
        else: within_limit(power, wanted, limit, measure)
      - return wanted

  oversteps:
    text: Between turns, refuses more than a power can do. In a turn, gives whether the try is given up for that.
    source: Section 52
    params:
      power: holding of powers
      wanted: int
      limit: int
      measure: text
      advanced: {type: bool, default: false, text: Whether the limit is an advanced clause.}
    gives: bool
    steps:
      - let binds = power.holder.advanced or not advanced
      - if: is_mid_turn(power.holder) and (wanted < (0 if advanced else 1) or (binds and wanted > limit * power.effect))
        then:
          - give_up(power, "${power.name} cannot manage ${wanted} ${measure}. Its limit is ${limit * power.effect}.")
          - return true
      - if: advanced
        then: advanced_limit(power, wanted, limit, measure)
        else: within_limit(power, wanted, limit, measure)
      - return false

  give_up:
    text: A refusal in a turn would only ask the last question again, when an earlier answer may be at fault. So the use is given back instead.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      reason: text
    steps:
      - require: is_mid_turn(power.holder)
        else: ${reason}
      - say: ${reason}
      - refund power
      - for: doubling
        in: power.holder.powers
        do:
          - if: doubling is powers.double_power and doubling.strengthened == power.entry
            then: refund doubling

  exert:
    text: Pays for a power with points of an ability. One who spends the last of them faints.
    source: Section 52, P14 and P29
    origin: ruling
    params:
      user: creature
      spent: ability
      points: int
    steps:
      - take_points(user, spent, points)
      - if: score_against(user, spent) == 0
        then: knock_out(user, 1 hour)

  sustain:
    source: Section 52
    params:
      power: holding of powers
      time: duration
    steps:
      - grant statuses.sustaining(power=power.entry) to power.holder for time

  must_have_points_of:
    source: Section 52, P29 and P63
    params:
      user: creature
      spent: ability
    steps:
      - require: user[spent] > 0
        else: ${user.name} has no ${spent} left.

  must_have_a_use_left:
    text: For an action with a limit of its own, which spends the power's ordinary use as well.
    source: Section 52
    params:
      power: holding of powers
    steps:
      - require: uses_left(power) != 0
        else: This power is used up.

  must_be_used_up:
    source: Section 52, P17 and P22
    params:
      power: holding of powers
    steps:
      - require: uses_left(power) == 0
        else: This comes only after the power's ordinary use is spent.

  must_be_rested:
    source: Section 52
    params:
      power: holding of powers
    steps:
      - require: not any(status is statuses.resting and status.power == power.entry for status in power.holder.statuses)
        else: This power needs a rest first.

  retry_after:
    text: Gives back a failed use, for the few powers that allow another try.
    source: Section 52, P61, P62 and P70
    params:
      power: holding of powers
      time: duration
    steps:
      - refund power
      - grant statuses.resting(power=power.entry) to power.holder for time

catalogs:
  statuses:
    entries:
      sustaining:
        shown: false
        text: Keeps a power's work in being until its time is up.
        source: Section 52
        stack: separate
        state:
          power: powers
        triggers:
          - when: lost
            steps:
              - say: ${holder.name}'s ${self.power.name} ends.
      resting:
        text: One power must be left alone for a while.
        source: Section 52
        stack: separate
        state:
          power: powers

examples:
  - name: a try that is given up costs neither the power nor its doubling
    steps:
      - let hero = new character()
      - let grease = grant powers.grease to hero
      - let doubling = grant powers.double_power to hero
      - let battle = start_fight([hero], [new monster(score=12)])
      - battle.mid_turn = true
      - spend grease
      - spend doubling
      - doubling.strengthened = powers.grease
      - give_up(grease, "It is too much.")
      - expect uses_left(grease) == 1 and uses_left(doubling) == 1
  - name: between turns, one who is bound by an advanced limit is refused more
    steps:
      - let power = grant powers.darkness to new character(level=4)
      - refused: oversteps(power, 11, 10, "feet", advanced=true)
        because: no more than 10 feet
  - name: in a turn, too much is asked for again, up to the doubled limit
    seed: 1
    answers: [spray, 401, 10, the monster, true, 400]
    steps:
      - let hero = new character(level=4, SP=15)
      - let ogre = new monster(score=12)
      - let grease = grant powers.grease to hero
      - let doubling = grant powers.double_power to hero
      - fight_turn(start_fight([hero], [ogre]))
      - expect uses_left(grease) == 0 and uses_left(doubling) == 0
  - name: in a turn, a figure past a limit is asked for again, and a second one is refused
    answers: [2, 4]
    steps:
      - let hero = new character(level=4)
      - let portal = grant powers.portal to hero
      - let battle = start_fight([hero], [new monster(score=12)])
      - battle.mid_turn = true
      - expect figure_within(portal, 9, 3, "feet") == 2
      - refused: figure_within(portal, 9, 3, "feet")
        because: no more than 3 feet
  - name: no figure that a player gives in a turn holds that turn up
    steps:
      - let hero = new character(level=4)
      - let friend = new character()
      - let tank = new monster(score=12, kinds=[robot])
      - let battle = start_fight([hero, friend], [tank])
      - let jump = grant powers.teleport to hero
      - battle.mid_turn = true
      - expect figure_within(jump, 9, 3, "feet") == 3 and figure_within(jump, -1, 3, "feet", advanced=true) == 0
      - jump.teleport(true, [friend, tank])
      - expect uses_left(jump) == 2 and hero.fighting
