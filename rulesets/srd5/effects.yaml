catalogs:
  effects:
    text: What lingers from a spell, a weapon or an action, and is not one of the conditions.
    held_by: creature
    fields:
      boon: {type: bool, default: false, text: A spell that gives only this is cast on friends.}
      in_a_summary: {type: text, default: "", text: "What it does, in words that follow 'The target'."}
    state:
      cause: {type: creature or none, default: none, shown: false}
      wrought_by: {type: text, default: "", shown: false, text: The spell or attack whose columns gave it.}
    defaults:
      stack: refresh
    entries:
      concentrating:
        source: Rules Glossary, Concentration
        state:
          spell: spells
          sustains: {type: list of holding, default: [], shown: false}
        triggers:
          - when: holder is target of hurt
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
        boon: true
        triggers:
          - when: holder is target of testing
            if: not holder.incapacitated and holder.speed > 0
            steps:
              - if: can_see(holder, event.roller)
                then: event.hindered = true
          - when: holder is roller of testing
            if: event.kind == save and event.ability == dexterity
            steps:
              - if: not holder.incapacitated and holder.speed > 0
                then: event.helped = true
      disengaged:
        source: Rules Glossary, Disengage
      distracted:
        source: Rules Glossary, Help
        stack: separate
        triggers:
          - when: holder is target of testing
            if: event.roller.side != holder.side and event.roller != self.cause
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
          - when: holder is roller of testing
            if: event.kind == attack_roll
            priority: -1  # last, so that every other rule meets the attacker still unseen
            steps: revoke self
          - when: lost
            steps: revoke self.unseen
      blessed:
        source: Spells, Bless
        in_a_summary: adds 1d4 to its attack rolls and saves
        boon: true
        text: Each casting runs its own course, but only one adds its die.
        stack: separate
        triggers:
          - when: holder is roller of testing
            if: event.kind != check and holder.effects.blessed == self
            steps: event.bonus += 1d4
      shielded:
        source: Spells, Shield
        in_a_summary: has 5 more armor class
        boon: true
        modifies:
          - {field: armor_class, add: 5}
      warded:
        source: Spells, Shield of Faith
        in_a_summary: has 2 more armor class
        boon: true
        stack: separate
        modifies:
          - {field: armor_class, add: 2, group: shield_of_faith}
      glowing:
        source: Spells, Guiding Bolt
        in_a_summary: gives advantage to the next attack against it
        triggers:
          - when: holder is target of testing
            steps:
              - event.helped = true
              - revoke self
      chilled:
        source: Spells, Ray of Frost
        in_a_summary: has 10 feet less speed
        modifies:
          - {field: speed, add: -10}
      slowed:
        based_on: chilled
        source: Equipment, Mastery Properties
      sapped:
        in_a_summary: has disadvantage on its next attack roll
        source: Equipment, Mastery Properties
        triggers:
          - when: holder is roller of testing
            if: event.kind == attack_roll
            steps:
              - event.hindered = true
              - revoke self
      vexed:
        source: Equipment, Mastery Properties
        stack: separate
        triggers:
          - when: holder is target of testing
            if: event.roller == self.cause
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
          second_save: {type: ability, default: constitution, shown: false}
          second_dc: {type: int, default: 11, shown: false}
        triggers:
          - when: gained
            steps: self.grip = impose(conditions.restrained, holder)
          - when: lost
            steps:
              - let grip = self.grip
              - if: grip != none and holder.life != dead and grip in holder.conditions
                then:
                  - if: not saving_throw(holder, self.second_save, self.second_dc)
                    then: impose(conditions.petrified, holder, lasting=24 hours)
                  - revoke grip

      # What the columns of a spell or an attack leave on a creature.
      raised:
        origin: ruling
        stack: separate
        state:
          what: statistic
          amount: int
          once: &for_one_roll {type: bool, default: false, shown: false}
        modifies:
          - {field: "${self.what}", add: self.amount}
        triggers:
          - when: testing
            if: self.once and event.roller == holder and self.what ==
              (attack_rolls if event.kind == attack_roll else saving_throws if event.kind == save else ability_checks)
            steps: revoke self
      lowered:
        based_on: raised
        modifies:
          - {field: "${self.what}", add: -self.amount}
      favored:
        origin: ruling
        stack: separate
        state:
          tests: list of test_kind
          once: *for_one_roll
        triggers:
          - when: holder is roller of testing
            if: event.kind in self.tests
            steps:
              - event.helped = true
              - if: self.once
                then: revoke self
      hampered:
        based_on: favored
        triggers:
          - when: holder is roller of testing
            if: event.kind in self.tests
            steps:
              - event.hindered = true
              - if: self.once
                then: revoke self
      protected:
        origin: ruling
        stack: separate
        state:
          spell: spells
        modifies:
          - {field: resistances, add: self.spell.resists}
          - {field: immunities, add: self.spell.immune_to}
          - {field: condition_immunities, add: self.spell.wards_off}
        triggers:
          - when: holder is target of absorbing
            steps:
              - event.lessened += roll(self.spell.lessens or 0)
              - if: guards_one_blow(self.spell)
                then: event.used_up += [self]
      laid_bare:
        origin: ruling
        stack: separate
        state:
          damage_types: list of damage_type
        modifies:
          - {field: vulnerabilities, add: self.damage_types}
      bolstered:
        origin: ruling
        text: Loses its temporary hit points when this ends, unless others have taken their place.
        stack: separate
        state:
          is_replaced: {type: bool, default: false, shown: false}
        triggers:
          - when: lost
            if: not self.is_replaced
            steps: holder.temporary_hit_points = 0
      bearing_a_spell:
        origin: ruling
        text: A spell waits on the holder for a hit.
        stack: separate
        state:
          slot: &cast_with {type: int, default: 0, shown: false}
      keeping_an_area:
        origin: ruling
        text: An area of the holder's lingers. One that does not follow the holder is left behind when a fight ends.
        stack: separate
        state:
          slot: *cast_with
          cast_from: {type: cell, default: "cell(0, 0)", shown: false}
          aimed_at: {type: cell, default: "cell(0, 0)"}
          follows: {type: bool, default: false, shown: false}
        triggers:
          - when: ended fight
            if: not self.follows
            steps: revoke self
      afflicted:
        origin: ruling
        text: Takes damage as each turn starts, and then repeats any save to be rid of it.
        stack: separate
        state:
          thrown: dice
          type: damage_type
          save: {type: ability or none, default: none}
          dc: {type: int, default: 0, secret: true}
        triggers:
          - when: started turn
            if: holder.life != dead
            steps:
              - say: ${holder.name} still suffers from ${self.wrought_by}.
              - deal_damage(holder, roll(self.thrown), self.type)
              - let score = self.save
              - if: score != none and holder.life != dead and saving_throw(holder, score, self.dc)
                then: revoke self
      struggling:
        shown: false
        origin: ruling
        text: Repeats one save as each turn ends, against all that a spell has left.
        stack: separate
        state:
          imposed: {type: list of holding of conditions, default: [], shown: false}
          ills: {type: list of holding of effects, default: [], shown: false}
          save: {type: ability or none, default: none}
          dc: {type: int, default: 0, secret: true}
        triggers:
          - when: ended turn
            steps:
              - let score = self.save
              - let is_held = any(self.imposed where it in holder.conditions)
                or any(self.ills where it in holder.effects)
              - if: score != none and is_held and holder.life != dead and not saving_throw(holder, score, self.dc)
                then: return
              - for: held
                in: self.imposed
                do: shake_off(held, self.cause)
              - for: held
                in: self.ills
                do: shake_off(held, self.cause)
              - revoke self
      regenerating:
        origin: ruling
        stack: separate
        state:
          thrown: dice
        triggers:
          - when: started turn
            steps: mend(holder, roll(self.thrown))
      fading:
        shown: false
        origin: ruling
        text: Ends other holdings with somebody's next turn.
        stack: separate
        state:
          sustains: {type: list of holding, default: [], shown: false}
        triggers:
          - when: lost
            steps: revoke self.sustains
      recharging:
        source: Monsters, Limited Usage
        stack: separate
        state:
          weapon: attacks
        triggers:
          - when: started turn
            if: holder.standing
            steps:
              - if: 1d6 >= (self.weapon.recharge or 1)
                then: revoke self
      summoned:
        origin: ruling
        text: Fights for its summoner until the spell or the fight ends.
        triggers:
          - when: ended fight
            steps: revoke self
          - when: lost
            steps: send_back(holder)
      sent_back:
        shown: false
        origin: ruling
        text: Gone, but for its place in the order, by which effects may be timed.
        triggers:
          - when: ended fight
            steps: send_back(holder)

      # What a spell may name under `leaves`.
      hobbled:
        origin: ruling
        stack: separate
        in_a_summary: has its speed halved
        modifies:
          - {field: speed, times: 1/2, round: down, group: hobbled}
      held_in_place:
        origin: ruling
        stack: separate
        in_a_summary: has a speed of 0
        modifies:
          - {field: speed, set: 0}
      reeling:
        origin: ruling
        stack: separate
        in_a_summary: cannot take reactions
        modifies:
          - {field: can_react, set: false}
      festering: {origin: ruling, stack: separate, in_a_summary: cannot regain hit points except by a long rest}
      tongue_tied: {origin: ruling, stack: separate, in_a_summary: cannot cast spells}
      easy_to_hit:
        origin: ruling
        stack: separate
        in_a_summary: is attacked with advantage
        triggers:
          - when: holder is target of testing
            steps: event.helped = true
      hard_to_hit:
        origin: ruling
        stack: separate
        boon: true
        in_a_summary: is attacked with disadvantage
        triggers:
          - when: holder is target of testing
            steps: event.hindered = true
      fleet_footed:
        origin: ruling
        stack: separate
        boon: true
        in_a_summary: has its speed doubled
        modifies:
          - {field: speed, times: 2, group: fleet_footed}
      quick_handed:
        origin: ruling
        stack: separate
        boon: true
        in_a_summary: makes one more attack with each Attack action
        modifies:
          - {field: attacks_per_action, add: 1, group: quick_handed}
      defying_death:
        origin: ruling
        stack: separate
        boon: true
        in_a_summary: is left with 1 hit point the first time that it would drop to 0
        triggers:
          - when: holder is target of dropping
            if: not event.spared and holder.life == alive
            steps:
              - say: ${self.wrought_by} keeps ${holder.name} from falling.
              - event.spared = true
              - shake_off(self, self.cause)
      surging: {origin: ruling, stack: separate, boon: true, in_a_summary: has a second action each turn}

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
