roster:
  ghoul:
    sheet: monster
    name: Ghoul
    source: Monsters
    mark: g
    size: medium
    kind: undead
    challenge: 1
    armor_class: 12
    hit_point_maximum: 22
    speed: 30
    strength: 13
    dexterity: 15
    constitution: 10
    intelligence: 7
    wisdom: 10
    charisma: 6
    immunities: [poison]
    condition_immunities: [charmed, exhaustion, poisoned]
    attacks_per_action: 2
    attacks: [ghoul_bite, ghoul_claw]

  ogre_zombie:
    sheet: monster
    name: Ogre Zombie
    source: Monsters
    mark: o
    size: large
    kind: undead
    challenge: 2
    armor_class: 8
    hit_point_maximum: 85
    speed: 30
    strength: 19
    dexterity: 6
    constitution: 18
    intelligence: 3
    wisdom: 6
    charisma: 5
    saves: [wisdom]
    immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    features: [undead_fortitude]
    attacks: [ogre_zombie_slam]

  skeleton:
    sheet: monster
    name: Skeleton
    source: Monsters
    mark: s
    size: medium
    kind: undead
    challenge: 1/4
    armor_class: 14
    hit_point_maximum: 13
    speed: 30
    strength: 10
    dexterity: 16
    constitution: 15
    intelligence: 6
    wisdom: 8
    charisma: 5
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    attacks: [shortsword, shortbow]

  specter:
    sheet: monster
    name: Specter
    source: Monsters
    mark: s
    size: medium
    kind: undead
    challenge: 1
    armor_class: 12
    hit_point_maximum: 22
    speed: 50
    strength: 1
    dexterity: 14
    constitution: 11
    intelligence: 10
    wisdom: 10
    charisma: 11
    resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
    immunities: [necrotic, poison]
    condition_immunities:
      [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    features: [incorporeal_movement, sunlight_sensitivity]
    attacks: [life_drain]

  zombie:
    sheet: monster
    name: Zombie
    source: Monsters
    mark: z
    size: medium
    kind: undead
    challenge: 1/4
    armor_class: 8
    hit_point_maximum: 15
    speed: 20
    strength: 13
    dexterity: 6
    constitution: 16
    intelligence: 3
    wisdom: 6
    charisma: 5
    saves: [wisdom]
    immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    features: [undead_fortitude]
    attacks: [zombie_slam]

examples:
  - name: a zombie saves against 5 plus the damage, unless it is radiant
    dice: [17]
    steps:
      - deal_damage(zombie, 15, fire)
      - expect zombie.hit_points == 1
      - deal_damage(zombie, 1, radiant)
      - expect zombie.life == dead
  - name: a ghoul's claw paralyzes its victim for one whole turn
    dice: [1, 20, 15, 1, 1]
    steps:
      - start_fight([brannoc], [ghoul], maps.toe_to_toe)
      - attacks.ghoul_claw.attack(ghoul, brannoc)
      - refused: attacks.ghoul_bite.attack(ghoul, brannoc)
      - next_turn()
      - expect brannoc.incapacitated
      - next_turn()
      - expect not brannoc.incapacitated
  - name: a specter drains the maximum until a long rest, and fares badly in sun and stone
    dice: [15, 3, 4, 20, 2, 6]
    steps:
      - specter.at = cell(0, 1)
      - strike(specter, brannoc, life_drain)
      - expect brannoc.hit_point_maximum == 37
      - long_rest([brannoc])
      - expect brannoc.hit_points == 44
      - world.sunlight = true
      - expect strike(specter, brannoc, life_drain) == 0
      - end turn for specter
      - expect specter.hit_points == 16
