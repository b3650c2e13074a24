catalogs:
  attacks:
    text: Weapons, teeth and claws. The holder's ability modifier and proficiency bonus give the printed figures.
    held_by: creature
    fields:
      damage: {type: dice, text: "The dice alone, since a critical hit throws them twice."}
      type: {type: damage_type, text: The type of the damage.}
      to_hit:
        type: int or none
        default: none
        text: The whole bonus to hit, as a stat block prints it. No ability modifier is then added to the damage.
      abilities: {type: list of ability, default: [strength], text: The best of these is used.}
      adds_modifier: {type: bool, default: true, text: The ability modifier is added to the damage.}
      fixed_damage: {type: int, default: 0, text: Added to the dice.}
      magic_bonus: {type: int, default: 0, text: Added both to hit and to the damage.}
      reach: {type: int, default: 5, text: It is 0 for a ranged weapon.}
      normal_range: {type: int, default: 0, text: How many feet it is shot or thrown without disadvantage.}
      long_range: {type: int, default: 0, text: How many feet it is shot or thrown at most.}
      heavy: {type: bool, default: false, text: "It needs 13 in Strength, or in Dexterity if it is a ranged weapon."}
      extra: {type: dice, default: 0, text: Damage of a second type.}
      extra_type: {type: damage_type or none, default: none, text: The second type.}
      topples: {type: creature_size or none, default: none, text: The largest size that a hit knocks prone.}
      whole_action: {type: bool, default: false, text: It is no part of a multiattack.}
      mastery: {type: graze | sap | slow | vex or none, default: none, text: What it does for a master of weapons.}
      recharge:
        {type: int or none, default: none, text: "Once used, it is back when a d6 at a turn's start shows this much."}
      spreads: {type: shape or none, default: none, text: "The area that it fills, with no attack roll."}
      extent: {type: int, default: 0, text: "A sphere's radius or another area's length, in feet."}
      save_halves: {type: bool, default: false, text: A save against its area only halves the damage.}
      drains: {type: drain_share or none, default: none, text: How much of the damage the attacker regains.}

      inflicts: {type: list of conditions, default: [], text: The conditions that a hit gives.}
      pushes: {type: int, default: 0, text: How many feet a hit pushes the target.}
      lowers: {type: list of statistic, default: [], text: What a hit lowers for the target.}
      ongoing: {type: dice or none, default: none, text: Damage as each of the target's turns starts.}
      ongoing_type: {type: damage_type or none, default: none, text: "Its type, if that is not the attack's."}
      chance: {type: int, default: 100, text: How many hits in a hundred do more than damage.}
      resisted_by:
        {type: ability or none, default: none, text: "The save against an area, or what a hit does besides damage."}
      save_dc:
        {type: int or none, default: none, text: "Without one, it is 8 plus the attacker's modifier and proficiency."}
      lasts_for: {type: duration or none, default: none, text: "Without one, it lasts through the target's next turn."}
      lasts_rounds: {type: dice or none, default: none, text: "The same in rounds, where dice decide."}

      raises: {type: list of statistic, default: [], text: What it raises for whoever holds it.}
      how_much: {type: dice or none, default: none, text: By how much it raises or lowers.}
      resists: {type: list of damage_type, default: [], text: The types of damage that its holder resists.}
      immune_to: {type: list of damage_type, default: [], text: The types of damage that cannot hurt its holder.}
    defaults:
      source: Equipment, Weapons
      actions:
        attack:
          tags: [turn]
          group: Attacks
          only_if: self.spreads == none
          worth: attack_worth(holder, self.entry) *
            (1 if any(holder.foes where it.standing and feet(holder, it) <= self.reach) else
            1/2 if any(targets(holder, self.long_range) where it.standing) else 0)
          requires:
            - if: can_pay(holder, an_action) if self.whole_action else can_attack(holder)
              else: ${holder.name} has no attack left.
            - must_be_charged(holder, self.entry)
          params:
            target:
              type: creature
              text: Whom does ${holder.name} attack?
              from: targets(holder, max(self.reach, self.long_range))
          reach: squares_in_range(holder, max(self.reach, self.long_range))
          steps:
            - if: self.whole_action
              then: pay(holder, an_action)
              else: spend_attack(holder)
            - discharge(holder, self.entry)
            - strike(holder, target, self.entry)
        unleash:
          tags: [turn]
          group: Attacks
          only_if: self.spreads != none
          worth: ((average(self.damage) or 1) + self.fixed_damage) * catch_worth(holder,
            caught(self.spreads, self.extent, holder.at, loosing_aim(holder, self.entry, self.spreads)) - [holder])
          requires:
            - must_have(holder, an_action)
            - must_be_charged(holder, self.entry)
          params:
            square:
              type: cell
              text: At which square?
              from: world.battlefield.cells
                where can_loose_at(holder, self.entry, self.spreads, it)
              default: loosing_aim(holder, self.entry, self.spreads)
          reach: squares_in_range(holder, self.normal_range if self.spreads == sphere else max(5, self.extent))
          covers: squares_covered(holder, self.spreads, self.extent, square)
          steps:
            - pay(holder, an_action)
            - discharge(holder, self.entry)
            - loose_upon(holder, self.entry, self.spreads, square)
      triggers:
        - only_if: self.spreads == none and
            (len(self.inflicts) + len(self.lowers) + self.pushes > 0 or self.ongoing != none)
          when: struck
          if: &landed event.attacker == holder and event.weapon == self.entry and event.landed
            and event.target.life != dead
          steps: follow_through(holder, event.target, self.entry)
        - only_if: self.spreads == none and self.drains != none
          when: holder is attacker of struck
          if: event.weapon == self.entry
          steps: feed(holder, event.taken, self.drains)
      modifies:
        - only_if: len(self.raises) > 0
          field: ${self.raises[0]}
          add: floor(average(self.how_much or 0) or 0)
        - {only_if: len(self.resists) > 0, field: resistances, add: self.resists}
        - {only_if: len(self.immune_to) > 0, field: immunities, add: self.immune_to}
    entries:
      unarmed_strike: {source: Rules Glossary, damage: 0, fixed_damage: 1, type: bludgeoning}
      dagger: {damage: 1d4, type: piercing, abilities: &finesse [strength, dexterity], normal_range: 20, long_range: 60}
      greatsword: {damage: 2d6, type: slashing, heavy: true, mastery: graze}
      javelin: {damage: 1d6, type: piercing, normal_range: 30, long_range: 120, mastery: slow}
      mace: {damage: 1d6, type: bludgeoning, mastery: sap}
      scimitar: {damage: 1d6, type: slashing, abilities: *finesse}
      shortsword: {damage: 1d6, type: piercing, abilities: *finesse, mastery: vex}
      spear: {damage: 1d6, type: piercing, normal_range: 20, long_range: 60, mastery: sap}
      shortbow:
        {damage: 1d6, type: piercing, abilities: [dexterity], reach: 0, normal_range: 80, long_range: 320, mastery: vex}
      light_crossbow: {based_on: shortbow, damage: 1d8, mastery: slow}
      pistol: {based_on: shortbow, damage: 1d10, normal_range: 30, long_range: 90}

      rat_bite: {source: "Animals, Giant Rat", damage: 1d4, type: piercing, abilities: [dexterity]}
      wolf_bite: {source: "Animals, Wolf", damage: 1d6, type: piercing, topples: medium}
      dire_wolf_bite: {source: "Animals, Dire Wolf", damage: 1d10, type: piercing, topples: large}
      zombie_slam: {source: "Monsters, Zombie", damage: 1d8, type: bludgeoning}
      ogre_zombie_slam: {source: "Monsters, Ogre Zombie", damage: 2d8, type: bludgeoning}
      ogre_greatclub: {source: "Monsters, Ogre", damage: 2d8, type: bludgeoning}
      ogre_javelin: {source: "Monsters, Ogre", based_on: javelin, damage: 2d6}
      owlbear_rend: {source: "Monsters, Owlbear", damage: 2d8, type: slashing}
      hell_hound_bite: {source: "Monsters, Hell Hound", damage: 1d8, type: piercing, extra: 1d6, extra_type: fire}
      wyrmling_rend: {source: "Monsters, Red Dragons", damage: 1d10, type: slashing, extra: 1d6, extra_type: fire}
      tree_club: {source: "Monsters, Hill Giant", damage: 3d8, type: bludgeoning, reach: 10, topples: large}
      trash_lob:
        source: Monsters, Hill Giant
        damage: 2d10
        type: bludgeoning
        reach: 0
        normal_range: 60
        long_range: 240
        inflicts: [poisoned]
      ghoul_bite:
        source: Monsters, Ghoul
        damage: 1d6
        type: piercing
        abilities: [dexterity]
        extra: 1d6
        extra_type: necrotic
      ghoul_claw:
        source: Monsters, Ghoul
        damage: 1d4
        type: slashing
        abilities: [dexterity]
        whole_action: true
        inflicts: [paralyzed]
        resisted_by: constitution
        save_dc: 10
        triggers:
          - only_if: len(self.inflicts) > 0
            when: struck
            if: *landed
            steps:
              - if: event.target.kind != undead and not event.target.elf
                then: follow_through(holder, event.target, self.entry)
      life_drain:
        source: Monsters, Specter
        damage: 2d6
        type: necrotic
        abilities: [dexterity]
        adds_modifier: false
        triggers:
          - when: struck
            if: *landed
            steps:
              - grant effects.drained(amount=event.taken) to event.target for 1 long_rest
              - if: event.target.hit_point_maximum == 0
                then: die(event.target)
      petrifying_bite:
        source: Monsters, Cockatrice
        damage: 1d4
        type: piercing
        abilities: [dexterity]
        resisted_by: constitution
        save_dc: 11
        triggers:
          - when: struck
            if: *landed
            steps:
              - let score = self.resisted_by or constitution
              - let dc = attack_dc(holder, self.entry)
              - if: not event.target.has(effects.stiffening) and not saving_throw(event.target, score, dc)
                then: grant effects.stiffening(second_save=score, second_dc=dc) to event.target until next turn ends

examples:
  - name: a greatsword needs Strength 13
    dice: [15, 1, 15, 1, 1]
    steps:
      - expect strike(new character(strength=12), ogre, greatsword) == 0
      - expect strike(new character(strength=13), ogre, greatsword) == 3
  - name: a master's mace saps and javelin slows
    dice: [15, 1, 20, 2, 15, 1]
    steps:
      - strike(brannoc, ogre, mace)
      - expect strike(ogre, brannoc, ogre_greatclub) == 0
      - strike(brannoc, ogre, javelin)
      - expect ogre.speed == 30
