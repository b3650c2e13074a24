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

  exert:
    text: Pays for a power with points of an ability. One who spends the last of them faints.
    source: Section 52, P14 and P29
    origin: ruling
    params:
      user: creature
      spent: ability
      points: int
    steps:
      - weaken(user, spent, points)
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
