roster:
  cockatrice:
    sheet: monster
    name: Cockatrice
    source: Monsters
    mark: c
    size: small
    kind: monstrosity
    challenge: 1/2
    armor_class: 11
    hit_point_maximum: 22
    speed: 40
    strength: 6
    dexterity: 12
    constitution: 12
    intelligence: 2
    wisdom: 13
    charisma: 5
    condition_immunities: [petrified]
    attacks: [petrifying_bite]

  dire_wolf:
    sheet: monster
    name: Dire Wolf
    source: Animals
    mark: d
    size: large
    kind: beast
    challenge: 1
    armor_class: 14
    hit_point_maximum: 22
    speed: 50
    strength: 17
    dexterity: 15
    constitution: 15
    intelligence: 3
    wisdom: 12
    charisma: 7
    skills: [stealth]
    expertise: [perception]
    features: [pack_tactics]
    attacks: [dire_wolf_bite]

  giant_rat:
    sheet: monster
    name: Giant Rat
    source: Animals
    mark: g
    size: small
    kind: beast
    challenge: 1/8
    armor_class: 13
    hit_point_maximum: 7
    speed: 30
    strength: 7
    dexterity: 16
    constitution: 11
    intelligence: 2
    wisdom: 10
    charisma: 4
    saves: [dexterity]
    skills: [perception]
    features: [pack_tactics]
    attacks: [rat_bite]

  hell_hound:
    sheet: monster
    name: Hell Hound
    source: Monsters
    mark: h
    size: medium
    kind: fiend
    challenge: 3
    armor_class: 15
    hit_point_maximum: 58
    speed: 50
    strength: 17
    dexterity: 12
    constitution: 14
    intelligence: 6
    wisdom: 13
    charisma: 6
    expertise: [perception]
    immunities: [fire]
    attacks_per_action: 2
    features: [pack_tactics, "fire_breath(dc=12, dice_count=5)"]
    attacks: [hell_hound_bite]

  owlbear:
    sheet: monster
    name: Owlbear
    source: Monsters
    mark: o
    size: large
    kind: monstrosity
    challenge: 3
    armor_class: 13
    hit_point_maximum: 59
    speed: 40
    strength: 20
    dexterity: 12
    constitution: 17
    intelligence: 3
    wisdom: 12
    charisma: 7
    expertise: [perception]
    attacks_per_action: 2
    attacks: [owlbear_rend]

  red_dragon_wyrmling:
    sheet: monster
    name: Red Dragon Wyrmling
    source: Monsters
    mark: r
    size: medium
    kind: dragon
    challenge: 4
    armor_class: 17
    hit_point_maximum: 75
    speed: 60
    strength: 19
    dexterity: 10
    constitution: 17
    intelligence: 12
    wisdom: 11
    charisma: 15
    quick: true
    saves: [dexterity, wisdom]
    skills: [stealth]
    expertise: [perception]
    immunities: [fire]
    blindsight: 10
    attacks_per_action: 2
    features: ["fire_breath(dc=13, dice_count=7)"]
    attacks: [wyrmling_rend]

  wolf:
    sheet: monster
    name: Wolf
    source: Animals
    mark: w
    size: medium
    kind: beast
    challenge: 1/4
    armor_class: 12
    hit_point_maximum: 11
    speed: 40
    strength: 14
    dexterity: 15
    constitution: 12
    intelligence: 3
    wisdom: 12
    charisma: 6
    skills: [stealth]
    expertise: [perception]
    features: [pack_tactics]
    attacks: [wolf_bite]

examples:
  - name: wolves hunt with advantage and topple, and a goblin with advantage adds 1d4
    dice: [1, 20, 10, 2, 15, 3, 2, 15, 3, 4]
    steps:
      - start_fight([brannoc], [wolf, goblin_warrior])
      - wolf.at = cell(2, 2)
      - goblin_warrior.at = cell(1, 3)
      - expect strike(wolf, brannoc, wolf_bite) == 5 and brannoc.has(conditions.prone)
      - expect strike(goblin_warrior, brannoc, scimitar) == 9
  - name: a cockatrice petrifies on the second failed save
    dice: [1, 20, 15, 1, 1, 1]
    steps:
      - start_fight([brannoc], [cockatrice], maps.toe_to_toe)
      - attacks.petrifying_bite.attack(cockatrice, brannoc)
      - next_turn()
      - expect brannoc.has(conditions.restrained)
      - next_turn()
      - expect brannoc.has(conditions.petrified) and not brannoc.has(conditions.restrained) and result() == lost
  - name: a breath recharges on a 5
    dice: [1, 20, 1, 1, 1, 1, 1, 1, 1, 1, 4, 5]
    steps:
      - start_fight([brannoc], [red_dragon_wyrmling], maps.toe_to_toe)
      - features.fire_breath.breathe(red_dragon_wyrmling, brannoc.at)
      - expect brannoc.hit_points == 37
      - next_turn()
      - next_turn()
      - expect not can_use(features.fire_breath.breathe, red_dragon_wyrmling)
      - next_turn()
      - next_turn()
      - expect can_use(features.fire_breath.breathe, red_dragon_wyrmling)
  - name: a hell hound's fire is a damage of its own, and a maximum drained to 0 kills
    dice: [15, 2, 6, 15, 3, 3]
    steps:
      - expect strike(hell_hound, red_dragon_wyrmling, hell_hound_bite) == 5
      - let victim = new character(hit_point_maximum=6)
      - strike(specter, victim, life_drain)
      - expect victim.life == dead
