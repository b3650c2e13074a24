catalogs:
  statuses:
    text: Passing states. One that belongs to a single power stands in that power's file.
    held_by: creature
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
        text: Out of the fight, until time or a blow wakes the sleeper.
        source: Section 52, P79
        triggers:
          - when: wounded
            if: event.target == holder
            origin: ruling
            steps:
              - revoke self
      weakened:
        source: Section 56
        stack: separate
        state:
          ability: ability
          points: int
        modifies:
          - field: ${self.ability}
            add: -self.points
      raised:
        source: Section 52
        stack: separate
        state:
          ability: ability
          points: int
        modifies:
          - field: ${self.ability}
            add: self.points
      shaken:
        text: Cannot face the foes that were escaped by a bugout.
        source: Section 39
        stack: separate
        state:
          foes: list of creature

examples:
  - name: a blow wakes a sleeper
    steps:
      - let rat = new monster(score=10)
      - grant statuses.asleep to rat
      - expect not rat.standing
      - hurt(none, rat, 1)
      - expect rat.standing
