catalogs:
  attacks:
    text: Weapons, teeth and claws. The holder's ability modifier and proficiency bonus give the printed figures.
    held_by: creature
    fields:
      damage: {type: dice, text: "The dice alone, since a critical hit throws them twice."}
      type: damage_type
      abilities: {type: list of ability, default: [strength], text: The best of these is used.}
      adds_modifier: {type: bool, default: true}
      fixed_damage: {type: int, default: 0}
      reach: {type: int, default: 5, text: It is 0 for a ranged weapon.}
      normal_range: {type: int, default: 0}
      long_range: {type: int, default: 0}
      heavy: {type: bool, default: false, text: "It needs 13 in Strength, or in Dexterity if it is a ranged weapon."}
      extra: {type: dice, default: 0}
      extra_type: {type: damage_type or none, default: none}
      topples: {type: creature_size or none, default: none, text: The largest size that a hit knocks prone.}
      whole_action: {type: bool, default: false, text: It is no part of a multiattack.}
      mastery: {type: graze | sap | slow | vex or none, default: none}
    checks:
      - if: self.reach > 0 or self.normal_range > 0
        else: ${self.name} needs a reach or a range.
      - if: self.long_range >= self.normal_range
        else: The long range of ${self.name} is shorter than its normal range.
    defaults:
      source: Equipment, Weapons
      actions:
        attack:
          tags: [turn]
          group: Attacks
          worth: attack_worth(holder, self.entry) *
            (1 if any(x.standing and feet(holder, x) <= self.reach for x in holder.foes) else
            1/2 if any(x.standing for x in targets(holder, self.long_range)) else 0)
          requires:
            - if: can_pay(holder, an_action) if self.whole_action else can_attack(holder)
              else: ${holder.name} has no attack left.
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
            - strike(holder, target, self.entry)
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
        triggers:
          - when: struck
            if: &landed event.attacker == holder and event.weapon == self.entry and event.landed
              and event.target.life != dead
            steps: impose_briefly(conditions.poisoned, event.target)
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
        triggers:
          - when: struck
            if: *landed
            steps:
              - let target = event.target
              - if: target.kind != undead and not target.elf and not saving_throw(target, constitution, 10)
                then: impose_briefly(conditions.paralyzed, target)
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
        triggers:
          - when: struck
            if: *landed
            steps:
              - if: not event.target.has(effects.stiffening) and not saving_throw(event.target, constitution, 11)
                then: grant effects.stiffening to event.target until next turn ends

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
