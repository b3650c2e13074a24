catalogs:
  statuses:
    text: Passing states. One that belongs to a single power stands in that power's file.
    held_by: creature
    fields:
      boon: {type: bool, default: false, text: 'Whether a power gives it to a friend, and not to a foe.'}
      onset: {type: text, default: '', text: 'What is told of one to whom a power gives it, as in "falls asleep".'}
      saps: {type: form or none, default: none, text: The form of the damage that a power which gives it does in each turn.}
    defaults:
      stack: refresh
    entries:
      dead:
        source: Section 47
        modifies:
          - field: alive
            set: false
      defeated:
        text: Alive, but out of any fight.
        source: Section 37
        modifies:
          - field: standing
            set: false
      helpless:
        text: Does nothing, and can still be struck.
        source: Section 52
        modifies:
          - field: can_act
            set: false
      unconscious:
        based_on: defeated
        source: Sections 36 and 37
      asleep:
        based_on: defeated
        onset: falls asleep
        text: Out of the fight, until time or a blow wakes the sleeper.
        source: Section 52, P79
        triggers:
          - when: holder is target of wounded
            origin: ruling
            steps:
              - revoke self
      weakened:
        source: Section 56
        stack: separate
        state:
          ability: ability
          points: int
          made_good: {type: bool, default: false, text: Ability Raise covers it for now.}
        modifies:
          - field: ${self.ability}
            add: -self.points
            if: not self.made_good
      raised:
        source: Section 52
        stack: separate
        state:
          ability: ability
          points: int
          multiplier: {type: int, default: 1}
          raised_by: {type: powers or none, default: none}
        modifies:
          - field: ${self.ability}
            add: self.points
            if: self.points != 0
          - field: ${self.ability}
            times: self.multiplier
            if: self.multiplier != 1
        triggers:
          - when: lost
            source: Section 37
            steps:
              - fall_if_spent(holder)
      shaken:
        text: Cannot face the foes that were escaped by a bugout.
        source: Section 39
        stack: separate
        state:
          foes: list of creature

procedures:
  outlasts:
    text: Gives whether a status is held for that long already, so that granting it again would only cut it short.
    source: Section 52
    params:
      status: statuses
      victim: creature
      time: duration
    value: any(victim.statuses where it.entry == status and (it.time_left or time) >= time)

examples:
  - name: a beaten monster's bar stays empty after the fight
    steps:
      - let rat = new monster(score=10)
      - let battle = start_fight([new character(SP=15)], [rat])
      - hurt(none, rat, 10)
      - finish_fight(battle)
      - expect rat.points_shown == 0
      - end sequence
      - expect rat.points_shown == 10
  - name: a blow wakes a sleeper
    steps:
      - let rat = new monster(score=10)
      - grant statuses.asleep to rat
      - expect not rat.standing
      - hurt(none, rat, 1)
      - expect rat.standing
