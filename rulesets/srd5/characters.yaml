roster:
  brannoc:
    sheet: character
    name: Brannoc
    origin: ruling
    mark: B
    class: Fighter
    level: 5
    hit_die: 10
    armor_class: 16
    hit_point_maximum: 44
    strength: 18
    dexterity: 14
    constitution: 14
    intelligence: 8
    wisdom: 10
    charisma: 12
    saves: [strength, constitution]
    skills: [athletics, perception]
    attacks_per_action: 2
    attacks: [greatsword, javelin, unarmed_strike]
    features: [second_wind, action_surge, improved_critical, weapon_mastery]

  pell:
    sheet: character
    name: Pell
    origin: ruling
    mark: P
    class: Rogue
    level: 5
    hit_die: 8
    armor_class: 15
    hit_point_maximum: 38
    strength: 10
    dexterity: 18
    constitution: 14
    intelligence: 12
    wisdom: 13
    charisma: 8
    saves: [dexterity, intelligence]
    skills: [acrobatics, perception]
    expertise: [stealth, sleight_of_hand]
    attacks: [shortbow, shortsword, unarmed_strike]
    features: [sneak_attack, cunning_action, uncanny_dodge, weapon_mastery]

  odile:
    sheet: character
    name: Odile
    origin: ruling
    mark: O
    class: Cleric
    level: 5
    hit_die: 8
    armor_class: 16
    hit_point_maximum: 38
    strength: 14
    dexterity: 12
    constitution: 14
    intelligence: 8
    wisdom: 18
    charisma: 10
    saves: [wisdom, charisma]
    skills: [insight, medicine]
    spellcasting: wisdom
    attacks: [mace, unarmed_strike]
    features: [disciple_of_life]
    spells: [sacred_flame, bless, cure_wounds, guiding_bolt, healing_word, shield_of_faith, blindness_deafness,
             hold_person]

  ysolde:
    sheet: character
    name: Ysolde
    origin: ruling
    mark: Y
    class: Wizard
    level: 5
    hit_die: 6
    armor_class: 12
    hit_point_maximum: 32
    strength: 8
    dexterity: 14
    constitution: 14
    intelligence: 18
    wisdom: 12
    charisma: 10
    elf: true
    saves: [intelligence, wisdom]
    skills: [arcana, history]
    spellcasting: intelligence
    attacks: [dagger, unarmed_strike]
    features: [arcane_recovery]
    spells: [acid_splash, fire_bolt, ray_of_frost, burning_hands, false_life, magic_missile, shield, thunderwave,
             scorching_ray, shatter, fireball, lightning_bolt]
