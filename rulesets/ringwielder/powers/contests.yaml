# Timers, second tries and ways of overcoming a foe, which several powers share.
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

procedures:
  sustain:
    source: Section 52
    params:
      power: holding of powers
      time: duration
    steps:
      - grant statuses.sustaining(power=power.entry) to power.holder for time

  rested:
    source: Section 52
    params:
      power: holding of powers
    steps:
      - return not any(status is statuses.resting and status.power == power.entry for status in power.holder.statuses)

  retry_after:
    text: Gives back a failed use, for the few powers that allow another try.
    source: Section 52, P61, P62 and P70
    params:
      power: holding of powers
      time: duration
    steps:
      - refund power
      - grant statuses.resting(power=power.entry) to power.holder for time

  achieves:
    text: Throws for a power's chance, and then asks the Universe whether the goal is within its reach.
    source: Section 52
    params:
      power: holding of powers
      goal: text
    steps:
      - return works(power) and goal_met(power, "Is this within reach of ${power.name} - ${goal}?")

  defeat_several:
    text: Knocks out as many targets as the points pay for. Gives whether there was one.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      targets: list of creature
      points: int
    steps:
      - let beaten = spend_budget(power, targets, power.holder.fighting_on, points)
      - for: target
        in: beaten
        do: knock_out(target)
      - return len(beaten) > 0

  damage_or_kill:
    text: Damage with a percent chance of killing a living target that it reaches.
    source: Section 52, P57 and P62
    params:
      power: holding of powers
      target: creature
      points: int
      chance: int
    steps:
      - let deadly = is_life_form(target) and percent(chance)
      - let dealt = damage_foe(power, target, points, deadly or power.holder.means_to_kill)
      - if: deadly and dealt > 0 and target.points_left > 0
        then: fall(power.holder, target, true, power.entry)

  is_life_form:
    text: Robots and animated matter are not alive, and a plant counts only if it thinks.
    source: Section 52, P65 and P98
    params:
      being: creature
    steps:
      - if: robot in being.kinds or being.has(statuses.summoned)
        then: return false
      - return plant not in being.kinds or sentient in being.kinds

  slip_out:
    text: A power that carries its user off also ends that user's part in a fight.
    source: Section 52
    origin: ruling
    params:
      user: creature
      how: text
    steps:
      - if: user.fighting
        then: escape(user, how)
        else:
          - say: ${user.name} ${how}.

examples:
  - name: robots and mindless plants are not life forms
    steps:
      - expect not is_life_form(new creature(kinds=[robot])) and not is_life_form(new creature(kinds=[plant]))
      - expect is_life_form(new creature(kinds=[plant, sentient])) and is_life_form(new creature())
