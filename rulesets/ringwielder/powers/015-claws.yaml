catalogs:
  powers:
    entries:
      claws:
        name: Claws
        number: 15
        damage: 7
        can_kill: false
        lasts: 1 minute
        needs_use_of: limbs
        text: Claws of energy that stun for 7 points, or turn solid for a minute and cut 3 inches of wood.
        source: Section 52, P15
        actions:
          attack:
            worth: 7
          cut_wood:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              inches: {type: number, text: "How many inches thick?", default: 3}
            steps:
              - if: oversteps(self, inches, 3, "inches of wood")
                then: return false
              - sustain(self, self.lasts)
              - return universe_allows("Is an ST of ${holder.ST} enough for the job?", holder.ST >= 9)

examples:
  - name: Anti-Energy, doubled, stops a robot and robs a mutant of its rays and powers
    steps:
      - let hero = new character()
      - let guard = new monster(score=15, kinds=[robot])
      - let eel = new monster(score=15, attack_form=electricity)
      - grant powers.claws to eel
      - grant powers.anti_energy to hero
      - grant powers.double_power to hero
      - powers.anti_energy.drain_creature(hero)
      - expect not guard.standing and hurt(eel, hero, 3, electricity) == 0
      - refused: powers.claws.attack(eel, hero)
        because: robbed of energy
      - wait 1 hour
      - expect hurt(eel, hero, 3, electricity) == 3
  - name: Claws stun for 7, or cut 3 inches of wood for a minute
    steps:
      - let hero = new character(means_to_kill=true)
      - let rat = new monster(score=7)
      - let claws = grant powers.claws to hero
      - claws.attack(rat)
      - expect rat.wounds == 7 and rat.alive and not rat.standing
      - refused: claws.cut_wood(1)
      - end sequence
      - refused: claws.cut_wood(4)
        because: 3 inches
      - expect claws.cut_wood(3) and hero.statuses.sustaining.time_left == 1 minute
