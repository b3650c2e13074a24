catalogs:
  effects:
    text: What lingers from a spell, a weapon or an action, and is not one of the conditions.
    held_by: creature
    state:
      cause: {type: creature or none, default: none, shown: false}
    defaults:
      stack: refresh
    entries:
      concentrating:
        source: Rules Glossary, Concentration
        state:
          spell: spells
          sustains: {type: list of holding, default: [], shown: false}
        triggers:
          - when: hurt
            if: event.target == holder
            steps:
              - if: not saving_throw(holder, constitution, clamp(floor(event.amount / 2), 10, 30))
                then: revoke self
          - when: lost
            steps: revoke self.sustains
        actions:
          stop_concentrating:
            tags: [turn]
            group: Spells
            worth: 0
            steps: revoke self
      recovering:
        shown: false
        source: Playing the Game, Stabilizing a Character
        state:
          hours_left: {type: int, default: 1, secret: true}
        triggers:
          - every: 1 hour
            steps:
              - self.hours_left -= 1
              - if: self.hours_left <= 0 and holder.life != dead
                then: heal(holder, 1)
      rested:
        shown: false
        source: Rules Glossary, Long Rest
        text: Too fresh to start another long rest.
      dodging:
        source: Rules Glossary, Dodge
        triggers:
          - when: testing
            if: event.target == holder and not holder.incapacitated and holder.speed > 0
            steps:
              - if: can_see(holder, event.roller)
                then: event.hindered = true
          - when: testing
            if: event.roller == holder and event.kind == save and event.ability == dexterity
            steps:
              - if: not holder.incapacitated and holder.speed > 0
                then: event.helped = true
      disengaged:
        source: Rules Glossary, Disengage
      distracted:
        source: Rules Glossary, Help
        stack: separate
        triggers:
          - when: testing
            if: event.target == holder and event.roller.side != holder.side and event.roller != self.cause
            steps:
              - event.helped = true
              - revoke self
      hidden:
        source: Rules Glossary, Hide
        state:
          dc: {type: int, default: 15, secret: true}
          unseen: {type: holding of conditions or none, default: none, shown: false}
        triggers:
          - when: gained
            steps: self.unseen = impose(conditions.invisible, holder)
          - when: testing
            if: event.roller == holder and event.kind == attack_roll
            priority: -1  # last, so that every other rule meets the attacker still unseen
            steps: revoke self
          - when: lost
            steps: revoke self.unseen
      blessed:
        source: Spells, Bless
        text: Each casting runs its own course, but only one adds its die.
        stack: separate
        triggers:
          - when: testing
            if: event.roller == holder and event.kind != check and holder.effects.blessed == self
            steps: event.bonus += 1d4
      shielded:
        source: Spells, Shield
        modifies:
          - {field: armor_class, add: 5}
      warded:
        source: Spells, Shield of Faith
        stack: separate
        modifies:
          - {field: armor_class, add: 2, group: shield_of_faith}
      glowing:
        source: Spells, Guiding Bolt
        triggers:
          - when: testing
            if: event.target == holder
            steps:
              - event.helped = true
              - revoke self
      chilled:
        source: Spells, Ray of Frost
        modifies:
          - {field: speed, add: -10}
      slowed:
        based_on: chilled
        source: Equipment, Mastery Properties
      sapped:
        source: Equipment, Mastery Properties
        triggers:
          - when: testing
            if: event.roller == holder and event.kind == attack_roll
            steps:
              - event.hindered = true
              - revoke self
      vexed:
        source: Equipment, Mastery Properties
        stack: separate
        triggers:
          - when: testing
            if: event.target == holder and event.roller == self.cause
            steps:
              - event.helped = true
              - revoke self
      drained:
        source: Monsters, Specter
        stack: separate
        state:
          amount: {type: int, default: 0}
        modifies:
          - {field: hit_point_maximum, add: -self.amount}
        triggers:
          # Hit points above the new maximum are lost, and do not come back with it.
          - when: gained
            steps: holder.hit_points = min(base(holder.hit_points), holder.hit_point_maximum)
      stiffening:
        source: Monsters, Cockatrice
        text: Restrained, and a second failed save turns the holder to stone for a day.
        state:
          grip: {type: holding of conditions or none, default: none, shown: false}
        triggers:
          - when: gained
            steps: self.grip = impose(conditions.restrained, holder)
          - when: lost
            steps:
              - let grip = self.grip
              - if: grip != none and holder.life != dead and grip in holder.conditions
                then:
                  - if: not saving_throw(holder, constitution, 11)
                    then: impose(conditions.petrified, holder, lasting=24 hours)
                  - revoke grip

examples:
  - name: a vex, and hiding, each help one attack
    steps:
      - grant effects.vexed(cause=pell) to ogre
      - expect roll_to_hit(pell, ogre, 0).edge == advantage and not ogre.has(effects.vexed)
      - grant effects.hidden to pell
      - expect roll_to_hit(pell, ogre, 0).edge == advantage and not pell.has(conditions.invisible)
  - name: a dodge is no use against a hidden attacker
    steps:
      - grant effects.hidden to pell
      - grant effects.dodging to ogre
      - expect roll_to_hit(pell, ogre, 0).edge == advantage
  - name: two masters each keep their own vex
    steps:
      - grant effects.vexed(cause=pell) to ogre
      - grant effects.vexed(cause=brannoc) to ogre
      - expect roll_to_hit(pell, ogre, 0).edge == advantage and roll_to_hit(brannoc, ogre, 0).edge == advantage
  - name: a drain that temporary hit points absorb still lowers hit points to the new maximum
    dice: [15, 3, 4]
    steps:
      - gain_temporary_hit_points(brannoc, 7)
      - strike(specter, brannoc, life_drain)
      - deal_damage(brannoc, 5, fire)
      - expect brannoc.hit_points == 44 - 7 - 5
  - name: hit points do not come back with the maximum
    steps:
      - grant effects.drained(amount=7) to brannoc
      - revoke effects.drained from brannoc
      - expect brannoc.hit_point_maximum == 44 and brannoc.hit_points == 44 - 7
