catalogs:
  weapons:
    held_by: character
    source: Weapons Damage Table
    origin: restored
    fields:
      class: {type: int, text: Its column of the weapon matrix.}
      damage: dice
      damage_to_large: {type: dice or none, default: none, text: "Against a foe larger than a human, if it differs."}
      range: {type: int, default: 0, text: "Effective range in meters, if it can be thrown or shot."}
      pierces: {type: bool, default: true, origin: ruling, text: Whether it needs a point or an edge to get through.}
      muscle: {type: bool, default: true, origin: ruling, text: Whether physical strength adds to its damage.}
    state:
      workmanship: {type: int, default: 0, shown: false, text: Added to its damage.}
      out_of_hand: {type: bool, default: false, shown: false}
    checks:
      - if: self.class in 1..16
        else: ${self.name} needs a weapon class from 1 to 16.
      - if: self.range >= 0
        else: ${self.name} cannot have a range below 0.
    defaults:
      source: Weapons Damage Table
      origin: restored
      actions:
        attack:
          tags: [fight, striking]
          requires:
            - if: holder.has_hands
              else: ${holder.name} has no hands.
            - if: not self.out_of_hand
              else: It is out of ${holder.name}'s reach.
          worth: blow_worth(holder, self.damage, weapon_marks(self), is_powered(self.class))
          params:
            target:
              type: character
              text: At whom?
              from: weapon_targets(self)
              default: first(weapon_marks(self)) or weapon_targets(self)[0]
          steps:
            - if: weapon_attack(holder, target, self.class, self.range)
              then:
                - land_blow(holder, target, damage_against(self, target), muscle=self.muscle,
                  powered=is_powered(self.class), form=weapon_form(self.class), extra=self.workmanship)
    entries:
      battle_axe:
        class: 2
        damage: 1d8
      bow:
        class: 9
        damage: 1d6
        range: 100
        muscle: false
      club:
        class: 1
        damage: 1d6
        damage_to_large: 1d3
        range: 10
        pierces: false
      crossbow:
        class: 9
        damage: 1d4
        range: 120
        muscle: false
      dagger:
        class: 2
        damage: 1d4
        damage_to_large: 1d3
        range: 20
      flail:
        class: 2
        damage: 1d6 + 1
        damage_to_large: 2d4
        pierces: false
      hand_axe:
        class: 2
        damage: 1d6
        damage_to_large: 1d4
        range: 20
      javelin:
        class: 8
        damage: 1d6
        range: 40
      lance:
        class: 1
        damage: 1d6
        damage_to_large: 1d10
      long_sword:
        class: 3
        damage: 1d8
        damage_to_large: 1d12
      mace:
        class: 1
        damage: 1d6 + 1
        damage_to_large: 1d6
        pierces: false
      morning_star:
        class: 2
        damage: 2d4
        damage_to_large: 1d6 + 1
        pierces: false
      pole_arm:
        class: 3
        damage: 1d8
        damage_to_large: 1d12
      short_sword:
        class: 3
        damage: 1d6
        damage_to_large: 1d8
      sling_with_bullets:
        class: 9
        damage: 1d4 + 1
        damage_to_large: 1d6 + 1
        range: 100
        pierces: false
        muscle: false
      sling_with_stones:
        class: 9
        damage: 1d4
        range: 80
        pierces: false
        muscle: false
      spear:
        class: 1
        damage: 1d6
        damage_to_large: 1d8
        range: 20
      two_handed_sword:
        name: two-handed sword
        class: 3
        damage: 1d10
        damage_to_large: 3d6
      vibro_dagger:
        source: Artifacts and Equipment
        class: 4
        damage: 10
        pierces: false
        muscle: false
      vibro_blade:
        source: Artifacts and Equipment
        class: 5
        damage: 25
        pierces: false
        muscle: false
      energy_mace:
        source: Artifacts and Equipment
        class: 5
        damage: 30
        pierces: false
        muscle: false

tables:
  weapon_form:
    text: The form of the damage, by weapon class.
    source: Weapon Class Table
    origin: ruling
    gives: harm_form
    rows: {12: paralysis, 13: light, else: impact}

procedures:
  is_powered:
    text: Whether a class of weapons is one of the Ancients' powered ones.
    source: Weapon Class Table
    origin: ruling
    params:
      class: int
    value: class not in [1, 2, 3, 8, 9]
  damage_against:
    source: Weapons Damage Table
    origin: restored
    params:
      weapon: holding of weapons
      target: character
    value: (weapon.damage_to_large or weapon.damage) if target.size > 1 else weapon.damage
  weapon_gap:
    text: How far a weapon must carry. A powered one may strike a telekinetic arm instead of its owner.
    source: Telekinetic Arm
    origin: restored
    params:
      attacker: character
      target: character
      class: int
    steps:
      - let arm = target.arm_spot
      - let gap = meters_between(attacker, target)
      - return min(gap, abs(arm - attacker.position)) if arm != none and is_powered(class) else gap
  weapon_targets:
    text: The foes that a weapon can reach and harm. It carries to twice its effective range.
    source: Use of the Attack Matrices; Density Control
    origin: restored
    params:
      weapon: holding of weapons
    steps:
      - let wielder = weapon.holder
      - return wielder.foes
        where weapon_gap(wielder, it, weapon.class) <= 2 * weapon.range and (it.can_be_pierced or not weapon.pierces)

examples:
  - name: a long sword does a d8 and strength, or a d12 to the large
    dice: [9, 8, 9, 12]
    steps:
      - let giant = new character(hit_points=50, size=2)
      - face([artur], [villager, giant])
      - artur.physical_strength = 17
      - weapons.long_sword.attack(artur, villager)
      - weapons.long_sword.attack(artur, giant)
      - expect [villager.wounds, giant.wounds] == [10, 14]
  - name: a bow is 5 worse past 100 meters, stops at 200, and owes nothing to strength
    dice: [12, 13, 4]
    steps:
      - let archer = new character(hit_points=30, physical_strength=18)
      - grant weapons.bow to archer
      - face([archer], [villager])
      - villager.position = 101
      - weapons.bow.attack(archer, villager)
      - expect villager.wounds == 0
      - weapons.bow.attack(archer, villager)
      - expect villager.wounds == 4
      - villager.position = 201
      - expect len(weapon_targets(archer.weapons.bow)) == 0
