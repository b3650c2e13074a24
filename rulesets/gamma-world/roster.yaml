roster:
  artur:
    sheet: character
    name: Artur Pendragon
    text: The book gives his name and charisma. The rest is ours.
    source: Charisma
    origin: ruling
    kind: pure_strain_human
    dexterity: 16
    charisma: 17
    constitution: 13
    hit_points: 45
    weapons: [long_sword]
    armor: [cured_hide, shield]
  uruk:
    sheet: character
    name: Uruk of Meresmire
    text: The book gives his name and charisma. The rest is ours.
    source: Charisma
    origin: ruling
    kind: humanoid
    charisma: 4
    physical_strength: 16
    hit_points: 30
    mutations: [heat_generation, directional_sense]
    weapons: [club]
    armor: [furs]
  villager:
    sheet: character
    name: Villager
    origin: ruling
    kind: pure_strain_human
    hit_points: 35
    weapons: [spear]
  spark_hound:
    sheet: creature
    name: Spark Hound
    origin: ruling
    stock: dog
    carnivore: true
    intelligence: 3
    dexterity: 12
    hit_dice: 4
    hit_points: 12
    armor_class: 8
    natural_damage: 1d6
    mutations: [electrical_generation]
