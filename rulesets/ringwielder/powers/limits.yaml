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

  too_late_to_refuse:
    text: In a turn, or once Double Power has been offered, a refusal would fall on an answer that is not at fault.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    gives: bool
    value: is_mid_turn(power.holder) or (power.doubles and any(power.holder.powers where it is powers.double_power
        and (it.strengthened == power.entry or uses_left(it) != 0)))

  may_try:
    text: For a figure that other questions follow. Gives false if it is sure to be refused, so that it can be refused at once.
    source: Section 52
    params:
      power: holding of powers
      wanted: int
      limit: int
    gives: bool
    steps:
      - let most = limit * (2 if power.doubles and too_late_to_refuse(power) else power.effect)
      - return is_mid_turn(power.holder) or (wanted >= 0 and (wanted <= most or not power.holder.advanced))

  figure_within:
    text: Gives a size or distance that the power can manage. One past its limit is refused, or asked for again if it is too late for that.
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
      - if: too_late_to_refuse(power) and (wanted < least or (wanted > most and (power.holder.advanced or not advanced)))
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
    text: Refuses more than a power can do. If it is too late for that, gives whether the try is given up.
    source: Section 52
    params:
      power: holding of powers
      wanted: number
      limit: int
      measure: text
      advanced: {type: bool, default: false, text: Whether the limit is an advanced clause.}
    gives: bool
    steps:
      - let binds = power.holder.advanced or not advanced
      - if: too_late_to_refuse(power) and (wanted < 0 or (wanted == 0 and not advanced) or (binds and wanted > limit * power.effect))
        then:
          - give_up(power, "${power.name} cannot manage ${wanted} ${measure}. Its limit is ${limit * power.effect}.")
          - return true
      - if: advanced
        then: advanced_limit(power, wanted, limit, measure)
        else: within_limit(power, wanted, limit, measure)
      - return false

  give_up:
    text: Gives the use back, where it is too late to refuse it.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      reason: text
    steps:
      - require: too_late_to_refuse(power)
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
      - require: not any(power.holder.statuses where it is statuses.resting and it.power == power.entry)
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
  - name: one who declines the doubling that a figure needs, or asks more than even that gives, loses neither power
    answers: [false, true, true]
    steps:
      - let hero = new character()
      - let power = grant powers.hyper_speed to hero
      - let doubling = grant powers.double_power to hero
      - let uses = uses_left(power)
      - power.dash(984)
      - power.dash(1967)
      - expect uses_left(power) == uses and uses_left(doubling) == 1
      - power.dash(1966)
      - expect uses_left(power) != uses and uses_left(doubling) == 0
  - name: a figure that other questions follow is refused before them, and asked for again if its doubling is declined
    answers: [false, 27000]
    steps:
      - let hero = new character(level=4)
      - let power = grant powers.darkness to hero
      - refused: power.darken(27001)
        because: 27000 cubic feet
      - grant powers.double_power to hero
      - refused: power.darken(54001)
        because: 27000 cubic feet
      - power.darken(54000)
      - expect uses_left(hero.powers.double_power) == 1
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
  - name: every power gives its use back when the doubling that its figure needs is declined
    answers: [false, false, false, false, false, false, false, false, false, false, false, false, false]
    steps:
      - let hero = new character(level=4, gold=500, WP=18, RI=18, PI=18, ST=18, SP=18, AC=18, IV=18, IN=18)
      - let danger = new hazard(against=RI, strength=20)
      - for: power
        in: '[powers.double_power, powers.anti_radiation, powers.claws, powers.diamond_hand, powers.dry, powers.extinguish,
          powers.fire, powers.ice, powers.laser_eyes, powers.sonar, powers.surgeon, powers.water, powers.wipe_out]'
        do: grant power to hero
      - let uses = (uses_left(power) for power in hero.powers)
      - powers.anti_radiation.clear_radiation(hero, cubic_feet=64001)
      - powers.claws.cut_wood(hero, 4)
      - powers.diamond_hand.cut_glass(hero, 2)
      - powers.diamond_hand.break_boards(hero, 7)
      - powers.dry.dry_up(hero, 64001)
      - powers.extinguish.put_out(hero, 10001)
      - powers.fire.ignite(hero, 9001)
      - powers.ice.shape_ice(hero, cubic_feet=9001)
      - powers.laser_eyes.cut(hero, sixteenths=5)
      - powers.sonar.resonate(hero, feet=161)
      - powers.surgeon.operate(hero, new character(), [ST, WP])
      - powers.water.make_water(hero, cubic_feet=16001)
      - powers.wipe_out.disintegrate(hero, cubic_feet=1001)
      - expect (uses_left(power) for power in hero.powers) == uses
