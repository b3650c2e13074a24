roster:
  bandit:
    sheet: monster
    name: Bandit
    source: Monsters
    mark: b
    size: medium
    kind: humanoid
    challenge: 1/8
    armor_class: 12
    hit_point_maximum: 11
    speed: 30
    strength: 11
    dexterity: 12
    constitution: 12
    intelligence: 10
    wisdom: 10
    charisma: 10
    attacks: [scimitar, light_crossbow]

  bandit_captain:
    sheet: monster
    name: Bandit Captain
    source: Monsters
    mark: b
    size: medium
    kind: humanoid
    challenge: 2
    armor_class: 15
    hit_point_maximum: 52
    speed: 30
    strength: 15
    dexterity: 16
    constitution: 14
    intelligence: 14
    wisdom: 11
    charisma: 14
    saves: [strength, dexterity, wisdom]
    skills: [athletics, deception]
    attacks_per_action: 2
    features: [parry]
    attacks: [scimitar, pistol]

  goblin_minion:
    sheet: monster
    name: Goblin Minion
    source: Monsters
    mark: g
    size: small
    kind: fey
    challenge: 1/8
    armor_class: 12
    hit_point_maximum: 7
    speed: 30
    strength: 8
    dexterity: 15
    constitution: 10
    intelligence: 10
    wisdom: 8
    charisma: 8
    expertise: [stealth]
    features: [nimble_escape]
    attacks: [dagger]

  goblin_warrior:
    sheet: monster
    name: Goblin Warrior
    source: Monsters
    mark: g
    size: small
    kind: fey
    challenge: 1/4
    armor_class: 15
    hit_point_maximum: 10
    speed: 30
    strength: 8
    dexterity: 15
    constitution: 10
    intelligence: 10
    wisdom: 8
    charisma: 8
    expertise: [stealth]
    features: [nimble_escape, goblin_cunning]
    attacks: [scimitar, shortbow]

  guard:
    sheet: monster
    name: Guard
    source: Monsters
    mark: g
    size: medium
    kind: humanoid
    challenge: 1/8
    armor_class: 16
    hit_point_maximum: 11
    speed: 30
    strength: 13
    dexterity: 12
    constitution: 12
    intelligence: 10
    wisdom: 11
    charisma: 10
    skills: [perception]
    attacks: [spear]

  hill_giant:
    sheet: monster
    name: Hill Giant
    source: Monsters
    mark: h
    size: huge
    kind: giant
    challenge: 5
    armor_class: 13
    hit_point_maximum: 105
    speed: 40
    strength: 21
    dexterity: 8
    constitution: 19
    intelligence: 5
    wisdom: 9
    charisma: 6
    quick: true
    skills: [perception]
    attacks_per_action: 2
    attacks: [tree_club, trash_lob]

  kobold_warrior:
    sheet: monster
    name: Kobold Warrior
    source: Monsters
    mark: k
    size: small
    kind: dragon
    challenge: 1/8
    armor_class: 14
    hit_point_maximum: 7
    speed: 30
    strength: 7
    dexterity: 15
    constitution: 9
    intelligence: 8
    wisdom: 7
    charisma: 8
    features: [pack_tactics, sunlight_sensitivity]
    attacks: [dagger]

  ogre:
    sheet: monster
    name: Ogre
    source: Monsters
    mark: o
    size: large
    kind: giant
    challenge: 2
    armor_class: 11
    hit_point_maximum: 68
    speed: 40
    strength: 19
    dexterity: 8
    constitution: 16
    intelligence: 5
    wisdom: 7
    charisma: 7
    attacks: [ogre_greatclub, ogre_javelin]

examples:
  - name: a captain parries a hit by 1, and a giant's trash poisons
    dice: [9, 15, 1, 1]
    steps:
      - expect strike(pell, bandit_captain, shortsword) == 0
      - expect strike(hill_giant, ogre, trash_lob) == 7 and ogre.has(conditions.poisoned)
