catalogs:
  spells:
    entries:
      light:
        name: Light
        text: Daylight for 24 hours. Once put out, it must be cast again.
        source: Wizard Magic
        wizard: true
        status: shining
        book_status: true
        lasts: 1440  # 24 hours
        scripted: true
        actions:
          cast:
            tags: [attack]
            only_if: self.lasts != none
            requires: must_be_castable(self)
            worth: 0
            steps:
              - if: comes_off(self)
                then:
                  - let status = statuses.shining if self.id == "light" else self.status or statuses.shining
                  - grant status to holder for (max(1, roll(self.lasts))) rounds
                  - say: ${"It is as bright as day around ${holder.name}" if status == statuses.shining else
                      "${holder.name} is ${status.name}"}.

      hold_release:
        name: Hold/Release
        text: Sticks touching things together for a point a round, or frees them.
        source: Wizard Magic
        wizard: true
        scripted: true
        actions:
          hold:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              what: {type: text, text: "Hold what?", default: the door}
              rounds: {type: int, text: "For how many rounds?", default: 1}
            steps:
              - if: comes_off(self, rounds)
                then:
                  - grant holds.things(what=what, strength=holder.mental) to holder for lasting(holder, rounds)
                  - say: The spell holds ${what} fast.
          hold_foe:
            text: Sticks a foe's boots to the floor, or a sword in its scabbard.
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              target: &a_foe
                type: creature
                text: On whom?
                from: foes_open_to(self)
                default: weakest(foes_open_to(self))
              what: {type: holds, text: "Boots or sword?", from: "[holds.boots, holds.sword]"}
              rounds: {type: int, text: "For how many rounds?", default: 1}
            reach: hexes_for_casting(self)
            steps:
              - if: comes_off(self, rounds)
                then:
                  - let held = rounds_after_save(rounds, spell_attack(holder, target, self.allows_save))
                  - if: held > 0
                    then:
                      - grant what(strength=holder.mental) to target for lasting(target, held)
                      - say: The spell holds ${target.name}'s ${what.id} fast.
          release:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              hold:
                type: holding of holds
                text: Release which hold?
                from: holds_near(holder)
            gives: bool
            steps:
              - if: comes_off(self)
                then:
                  - let breaks = holder.mental > hold.strength
                  - say: The hold ${"breaks" if breaks else "is too strong"}.
                  - if: breaks
                    then: revoke hold
                  - return breaks
              - return false
          unlock:
            text: Frees something that no spell is holding.
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              what:
                type: text
                text: Unlock what?
                default: ${"something else" if is_spellbound(holder, "the door") else "the door"}
            steps:
              - require: not is_spellbound(holder, what)
                else: A spell holds ${what}, so it needs a release.
              - if: comes_off(self)
                then:
                  - say: The spell frees ${what}.

      fire:
        name: Fire
        text: A fireball, a flaming sword, or a trick with flames.
        source: Wizard Magic
        wizard: true
        cost: 2
        damage: 2d6
        damage_type: fire
        actions:
          flame_sword:
            text: The blade does 1d6 more damage.
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              blade:
                type: holding of weapons
                text: Which weapon?
                from: blades_near(holder)
            steps:
              - if: comes_off(self)
                then:
                  - blade.fire_dice = 1
                  - say: ${blade.holder.name}'s ${blade.name} bursts into flame.
          kindle:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              trick: {type: fire_trick, text: "To do what?", default: light a fire}
            steps:
              - if: comes_off(self)
                then:
                  - say: ${holder.name} uses it to ${trick}.

      shield:
        name: Shield
        text: Adds 1 to both defenses, for a point a round.
        source: Wizard Magic
        wizard: true
        status: shielded

      death:
        name: Death Spell
        text: Kills, for as many points as the target's Physical. A caster who has too few dies instead.
        source: Wizard Magic
        wizard: true
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self, 0)
            worth: 9 if any(foes_open_to(self) where self.cost * it.physical <= holder.spell_points) else 0
            params:
              target: *a_foe
            reach: hexes_for_casting(self)
            steps:
              - let overdrawn = self.cost * target.physical > holder.spell_points
              - if: overdrawn
                then:
                  - holder.spell_points = 0
                  - say: ${holder.name} casts ${self.name} with too few spell points.
                else:
                  - if: not comes_off(self, target.physical)
                    then: return
              - if: not overdrawn or options.overdrawn_death_works
                then: slay(target, spell_attack(holder, target, self.allows_save))
                else:
                  # It is still the turn's attack, so doubles have their say.
                  - attack_roll(holder, target, magical=true)
                  - say: The spell is too weak to harm ${target.name}.
              - if: overdrawn
                then: kill(holder)

      illusion:
        name: Illusion
        text: A point fools one sense for one round. On a half effect, 2d6 under Mental sees through it.
        source: Wizard Magic; Bard Magic
        wizard: true
        bard: true
        status: fooled
        book_status: true
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              target: *a_foe
              senses: {type: int, text: "How many senses?", from: "1..min(5, most_castings(holder, self.cost))"}
              rounds: {type: int, text: "For how many rounds?", default: 1}
            reach: hexes_for_casting(self)
            steps:
              - if: comes_off(self, senses * rounds)
                then:
                  - let result = spell_attack(holder, target, self.allows_save)
                  - if: result == unharmed or (result == half and 2d6 < target.mental)
                    then:
                      - say: ${target.name} is not fooled.
                    else:
                      - let status = statuses.fooled if self.id == "illusion" else self.status or statuses.fooled
                      - impose(holder, status, target, rounds)
                      - if: status == statuses.fooled and target.has(statuses.fooled)
                        then: target.statuses.fooled.senses = senses

      charm_fear:
        name: Charm/Fear
        text: The target cooperates or flees, for as many points as its Mental.
        source: Wizard Magic
        wizard: true
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 8 if any(swayable(self, 1) where it.race.can_be_charmed) else 0
            params:
              target:
                type: creature
                text: On whom?
                from: swayable(self, 1)
                default: easiest_to_sway(swayable(self, 1))
              feeling:
                type: statuses
                text: Charmed or afraid?
                from: "[statuses.charmed, statuses.afraid]"
            reach: hexes_for_casting(self)
            steps:
              - if: comes_off(self, target.mental)
                then: sway(holder, target, feeling)

types:
  fire_trick: [light a fire, put out a fire, make fireworks, make smoke]

procedures:
  holds_near:
    text: Held things are not on the map, so any of them may be released. A held creature must be in sight.
    source: Wizard Magic
    origin: ruling
    params:
      caster: creature
    value: (x for who in every(creature) for x in who.holds if x is holds.things or in_sight(caster, who))

  is_spellbound:
    text: Whether a Hold spell is on a thing.
    origin: ruling
    params:
      caster: creature
      what: text
    value: any(holds_near(caster) where it is holds.things and it.what == what)

  blades_near:
    source: Wizard Magic
    params:
      caster: creature
    value: (x for who in in_range(caster) for x in who.weapons if not x.shoots)

examples:
  - name: Light lasts a day, and costs again once put out
    steps:
      - spells.light.cast(malkar)
      - statuses.shining.put_out(malkar)
      - expect not malkar.has(statuses.shining)
      - spells.light.cast(malkar)
      - wait 23 hours
      - expect malkar.has(statuses.shining) and malkar.spell_points == 3
      - wait 1 hour
      - expect not malkar.has(statuses.shining)
  - name: only a higher Mental releases a held door
    steps:
      - let rival = new creature(class=classes.wizard, physical=1, mental=5)
      - grant spells.hold_release to malkar
      - grant spells.hold_release to rival
      - spells.hold_release.hold(malkar, "the door", 3)
      - expect malkar.spell_points == 2
      - refused: spells.hold_release.unlock(rival, "the door")
        because: needs a release
      - spells.hold_release.unlock(malkar)
      - expect malkar.spell_points == 1
      - expect not spells.hold_release.release(rival, malkar.holds.things)
      - rival.mental = 6
      - expect spells.hold_release.release(rival, malkar.holds.things)
      - spells.hold_release.unlock(rival, "the door")
      - expect len(malkar.holds) == 0 and rival.spell_points == 2
  - name: Hold sticks boots to the floor and a sword to its scabbard
    dice: [1, 2, 1, 2]
    steps:
      - grant spells.hold_release to malkar
      - spells.hold_release.hold_foe(malkar, brigand, holds.boots, 2)
      - spells.hold_release.hold_foe(malkar, brigand, holds.sword, 1)
      - expect brigand.move == 0 and not can_use(weapons.light_weapon.strike, brigand)
      - wait 1 round
      - expect brigand.move == 0 and can_use(weapons.light_weapon.strike, brigand)
      - wait 1 round
      - expect brigand.move == 4
  - name: a fireball does the margin plus 2d6, and costs 2 even when it misses
    dice: [5, 6, 4, 5, 1, 1]
    steps:
      - spells.fire.hurl(malkar, brigand)
      - spells.fire.hurl(malkar, brigand)
      - expect brigand.physical == 4 - (10 - 9 + 2) and malkar.spell_points == 1
      - refused: spells.fire.hurl(malkar, brigand)
  - name: a player saves against a fireball for half, or for nothing
    dice: [4, 6, 2, 2, 1, 3, 4, 6, 3, 4]
    steps:
      - malkar.side = enemy
      - spells.fire.hurl(malkar, roster.warrior)
      - spells.fire.hurl(malkar, roster.warrior)
      - expect roster.warrior.physical == 5 - ceil((11 - 10 + 4) / 2)
  - name: a flaming sword adds a die
    dice: [3, 5, 1, 2]
    steps:
      - spells.fire.flame_sword(malkar, roster.warrior.weapons.medium_weapon)
      - weapons.medium_weapon.strike(roster.warrior, brigand)
      - expect brigand.physical == 4 - (8 - 8 + 1 + 2)
      - spells.fire.kindle(malkar, "make smoke")
      - expect malkar.spell_points == 1
  - name: Shield lasts a round for each point
    steps:
      - refused: spells.shield.enchant(malkar, malkar, 6)
        because: takes 6 spell points
      - refused: spells.shield.enchant(malkar, malkar, -1)
        because: at least 1
      - spells.shield.enchant(malkar, malkar, 3)
      - wait 2 rounds
      - expect [malkar.physical_defense, malkar.mental_defense, malkar.spell_points] == [3, 6, 2]
      - wait 1 round
      - expect [malkar.physical_defense, malkar.mental_defense] == [2, 5]
  - name: a short Shield does not cut a longer one short, and a longer one extends it
    steps:
      - malkar.spell_points = 6
      - spells.shield.enchant(malkar, malkar, 3)
      - spells.shield.enchant(malkar, malkar, 1)
      - wait 2 rounds
      - expect malkar.physical_defense == 3
      - spells.shield.enchant(malkar, malkar, 2)
      - expect malkar.statuses.shielded.time_left == 2 rounds
  - name: Death costs the target's Physical
    dice: [1, 2]
    steps:
      - grant spells.death to malkar
      - spells.death.cast(malkar, brigand)
      - expect not brigand.standing and malkar.standing and malkar.spell_points == 1
  - name: 8 Death Spell kills its target only if the caster has the points
    dice: [2, 4]
    steps:
      - let a = new character(class=wizard, physical=2, mental=4)
      - grant spells.death to a
      - grant spells.fire to a
      - let t = new creature(physical=6, mental=4, side=enemy)
      - spells.death.cast(a, t)
      - expect not a.standing
      - expect t.standing
  - name: Death with the last spell point spares the caster
    dice: [1, 2]
    steps:
      - grant spells.death to malkar
      - malkar.spell_points = 4
      - spells.death.cast(malkar, brigand)
      - expect not brigand.standing and malkar.standing and malkar.spell_points == 0
  - name: a half save against Death halves Physical
    options: {creatures_save: true}
    dice: [1, 2, 3, 3]
    steps:
      - grant spells.death to malkar
      - spells.death.cast(malkar, brigand)
      - expect brigand.physical == 2
  - name: on a half effect, only a roll under Mental sees through an illusion
    options: {creatures_save: true}
    dice: [1, 2, 3, 3, 1, 2, 1, 2, 3, 3, 1, 3]
    steps:
      - grant spells.illusion to malkar
      - brigand.mental = 4
      - spells.illusion.cast(malkar, brigand, 1, 1)
      - expect not brigand.has(statuses.fooled)
      - spells.illusion.cast(malkar, brigand, 2, 2)
      - expect brigand.statuses.fooled.senses == 2 and malkar.spell_points == 0
