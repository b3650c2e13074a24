catalogs:
  statuses:
    text: What a spell or a parry leaves on a creature.
    source: Magic System
    held_by: creature
    fields:
      helps: {type: bool, default: false, text: It is good for whoever has it.}
      counts_as: {type: ailment or none, default: none, text: What a cure or an immunity calls it.}
    defaults:
      stack: refresh
    entries:
      parrying:
        text: Adds 2 to Physical defense.
        helps: true
        source: Combat Turns
        modifies:
          - field: physical_defense
            add: 2
      shielded:
        text: Adds 1 to both defenses.
        helps: true
        source: Wizard Magic
        modifies:
          - field: physical_defense
            add: 1
          - field: mental_defense
            add: 1
      shining:
        helps: true
        text: Carries a light, which shows everyone in a clear line of it.
        source: Wizard Magic
        actions:
          put_out:
            requires: must_be_able_to_act(holder)
            steps:
              - say: ${holder.name} puts out the light.
              - revoke self
      fooled:
        counts_as: illusion
        text: Believes an illusion.
        source: Wizard Magic
        state:
          senses: {type: int, default: 1}
        triggers:
          - when: started turn
            if: holder.can_act
            steps:
              - act_on_illusion(holder, self.senses)
      charmed:
        counts_as: charm
        text: Goes over to the caster's side. The newest charm counts, and each runs its own course.
        source: Wizard Magic; Bard Magic
        stack: separate
        state:
          serves: {type: side, default: party}
        modifies:
          - field: allegiance
            set: self.serves
      afraid:
        counts_as: fear
        text: Runs away, and takes no more part in the fight.
        source: Wizard Magic
      berserk:
        counts_as: confusion
        text: Rushes at whoever is nearest, friend or foe. Its player has no say.
        source: Wizard Magic; Bard Magic
        origin: ruling
        stack: separate
        modifies:
          - field: raging
            set: true
      sensing_magic:
        text: Can look for magic nearby.
        helps: true
        source: Bard Magic
        actions:
          look:
            text: Finds the spellcasters in earshot. The referee adds items, traps and other beings.
            origin: ruling
            requires: must_be_able_to_act(holder)
            steps:
              - for: being
                in: in_range(holder) where it != holder and len(it.spells) > 0
                do:
                  - say: ${holder.name} senses magic in ${being.name}.
              - ask: found
                text: What magic items, beings or traps are near ${holder.name}?
                type: text
                default: nothing more
              - say: ${holder.name} senses ${found}.
      confused:
        text: Can do nothing.
        counts_as: confusion
        source: Bard Magic
        modifies:
          - field: can_act
            set: false
      empowered:
        text: Adds 1d6 to the damage of attacks.
        helps: true
        source: Bard Magic
        modifies:
          - field: extra_damage_dice
            add: 1
      shadowalking:
        helps: true
        text: Cannot be seen or touched, and meets only those in the same shadow.
        source: Bard Magic
        state:
          shadow: {type: text, default: the nearest shadow}
        modifies:
          - field: move
            set: 0
            max: 0
        actions:
          step_out:
            tags: [instead_of_attack]
            requires: must_be_able_to_act(holder)
            worth: 0
            steps:
              - say: ${holder.name} steps out of ${self.shadow}.
              - revoke self
      # No spell in the book gives the rest. They are here for new ones.
      asleep:
        text: Can do nothing, until hurt.
        origin: ruling
        counts_as: sleep
        modifies: [{field: can_act, set: false}]
      stunned:
        text: Can do nothing.
        origin: ruling
        counts_as: paralysis
        modifies: [{field: can_act, set: false}]
      rooted:
        text: Can act, but cannot move.
        origin: ruling
        counts_as: slowness
        modifies: [{field: move, max: 0}]
      slowed:
        text: Moves half as far, and has 2 less initiative.
        origin: ruling
        counts_as: slowness
        modifies: [{field: move, times: 1/2, round: up}, {field: initiative, add: -2}]
      hasted:
        text: Moves twice as far, and has 2 more initiative.
        origin: ruling
        helps: true
        modifies: [{field: move, times: 2}, {field: initiative, add: 2}]
      blinded:
        text: Attacks at 2 less on the combat chart.
        origin: ruling
        counts_as: blindness
        modifies: [{field: attack_bonus, add: -2}]
      silenced:
        text: Can cast no spell.
        origin: ruling
        counts_as: silence
      invisible:
        text: Can still be attacked, but adds 2 to both defenses.
        origin: ruling
        helps: true
        modifies: [{field: physical_defense, add: 2}, {field: mental_defense, add: 2}]

  holds:
    text: What a Hold spell has stuck together. Only a Release of higher Mental undoes it early.
    source: Wizard Magic
    held_by: creature
    state:
      strength: {type: int, text: The caster's Mental.}
    defaults:
      stack: separate
    entries:
      things:
        text: A door or any two touching things. It is noted on the caster's sheet.
        state:
          what: text
      boots:
        text: Stuck to the floor.
        modifies:
          - field: move
            set: 0
            max: 0
      sword:
        text: Stuck to its scabbard.
        modifies:
          - field: can_use_weapons
            set: false

examples:
  - name: the frightened neither attack nor cast
    steps:
      - grant statuses.afraid to malkar
      - expect len(actions(malkar, attack)) == 0
      - refused: spells.fire.hurl(malkar, brigand)
        because: running away
  - name: the berserk strike, but neither parry nor cast
    steps:
      - brigand.side = enemy
      - grant statuses.berserk to malkar
      - expect can_use(weapons.light_weapon.strike, malkar)
      - refused: spells.fire.hurl(malkar, brigand)
        because: berserk
      - refused: malkar.parry()
        because: berserk
  - name: a sleeper wakes when hurt, and one who is stunned does not
    steps:
      - grant statuses.asleep to brigand
      - grant statuses.stunned to malkar
      - hurt(brigand, 0)
      - expect not brigand.can_act
      - hurt(brigand, 1)
      - hurt(malkar, 1)
      - expect brigand.can_act and not malkar.can_act
  - name: slowed, hasted and rooted change the move
    steps:
      - grant statuses.slowed to roster.bard
      - grant statuses.hasted to brigand
      - expect [roster.bard.move, roster.bard.initiative, brigand.move, brigand.initiative] == [2, 5, 8, 8]
      - grant statuses.rooted to brigand
      - expect brigand.move == 0
  - name: the blinded and the invisible move an attack along the chart
    # Physical 5 less 2, against 4 and 2, needs a 4.
    dice: [1, 3]
    steps:
      - grant statuses.blinded to roster.warrior
      - grant statuses.invisible to brigand
      - expect attack_roll(roster.warrior, brigand).margin == 0 and brigand.mental_defense == 4
  - name: the silenced cast nothing
    steps:
      - grant statuses.silenced to malkar
      - refused: spells.light.cast(malkar)
        because: cannot utter
