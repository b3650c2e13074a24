procedures:
  attribute:
    name: Attribute score
    source: Creating Characters
    value: 4d6kh3 if options.best_of_four else 3d6
  roll_hit_points:
    name: Hit points
    text: A die for each point of constitution.
    source: Constitution
    params:
      count: int
    value: averaging_dice(count) if options.averaged_hit_points else (count)d6
  create_character:
    group: Characters
    text: Makes a player character, or any intelligent being.
    source: Creating Characters
    params:
      name: {type: text, default: Wanderer}
      kind: {type: character_type or none, default: none, text: The player is asked if this is left out.}
    gives: character
    steps:
      - let hero = roll_attributes(name, kind or choose_type())
      - while: scrapped(hero)
        do:
          - remove hero
          - hero = roll_attributes(name, hero.kind)
      - if: hero.kind == mutated_animal
        then: choose_stock(hero)
      - if: hero.kind != pure_strain_human
        then: first_mutations(hero)
      - say: ${hero.name} has ${hero.hit_points} hit points and armor class ${hero.armor_class}.
      - return hero
  create_own_character:
    name: Create a character with gear
    by: players
    text: A player rolls a character, who starts with a weapon and armor of the kinds that a village makes.
    source: Creating Characters
    origin: ruling
    params:
      name: text
      kind: {name: Type, type: character_type}
    gives: character
    steps:
      - require: name != ""
        else: A character needs a name.
      - let hero = create_character(name, kind)
      - if: not hero.has_hands
        then: return hero
      - ask: weapon
        text: Which weapon does ${name} carry?
        from: catalogs.weapons where not is_powered(it.class)
        detail: ${it.damage} damage
        by: hero
        default: first(catalogs.weapons where it.id == "spear") or catalogs.weapons[0]
      - ask: worn
        text: Which armor does ${name} wear?
        from: (catalogs.armor where it.with_shield != none) + [none]
        detail: ${"" if it == none else "armor class ${it.class}"}
        by: hero
        default: none
      - equip(hero, weapon, worn)
      - return hero

  choose_type:
    source: Character Types
    gives: character_type
    steps:
      - ask: kind
        text: Which type of character?
        type: character_type
        default: humanoid
      - return kind
  roll_attributes:
    text: The six attributes in the book's order, then hit points. A Pure Strain Human adds 3 to charisma, up to 18.
    source: Basic Attributes; Pure Strain Human
    params:
      name: text
      kind: character_type
    steps:
      - let hero = new character(name=name, kind=kind,
        mental_strength=throw_attribute("mental strength"), intelligence=throw_attribute("intelligence"),
        dexterity=throw_attribute("dexterity"), charisma=throw_attribute("charisma"),
        constitution=throw_attribute("constitution"), physical_strength=throw_attribute("physical strength"))
      - if: kind == pure_strain_human
        then: hero.charisma += 3
      - say: >-
          ${name} has mental strength ${hero.mental_strength}, intelligence ${hero.intelligence},
          dexterity ${hero.dexterity}, charisma ${hero.charisma}, constitution ${hero.constitution}
          and physical strength ${hero.physical_strength}.
      - return hero
  throw_attribute:
    name: Next attribute
    source: Basic Attributes
    params:
      which: text
    steps:
      - say: The next throw is for ${which}.
      - return attribute()
  scrapped:
    source: Hopeless Characters
    params:
      hero: character
    steps:
      - if: not hero.hopeless
        then: return false
      - ask: again
        text: Most of ${hero.name}'s attributes are weak. Start again?
        type: bool
        default: false
      - return again
  choose_stock:
    source: Mutated Animals
    params:
      hero: character
    steps:
      - ask: stock
        text: What animal is ${hero.name}?
        type: text
        by: hero
        default: badger
      - ask: speaks
        text: Can this ${stock} speak?
        type: bool
        default: true
      - ask: has_hands
        text: Can this ${stock} use its limbs as hands?
        type: bool
        default: false
      - hero.stock = stock
      - hero.speaks = speaks
      - hero.has_hands = has_hands
  create_creature:
    group: Characters
    text: A beast or plant without wits, made from a stock and some mutations. The options say if they are picked.
    source: Non-Player Characters and Creatures
    params:
      stock: {type: text, default: wolf}
      hit_dice: {type: int, default: 4}
      physical_mutations: {type: int, default: 1}
      mental_mutations: {type: int, default: 0}
      name: {type: text, default: "${stock}", text: Its stock if this is left out.}
    steps:
      - let beast = new creature(name=name, stock=stock, hit_dice=hit_dice, intelligence=3)
      - gain_mutations(beast, physical, physical_mutations)
      - gain_mutations(beast, mental, mental_mutations)
      - return beast

examples:
  - name: a player's own character is armed
    answers: [club, furs]
    seed: 1
    steps:
      - let hero = create_own_character("Ann", pure_strain_human)
      - expect hero.has(weapons.club) and hero.has(armor.furs)

  - name: an animal with no hands gets no weapon
    seed: 1
    steps:
      - expect len(create_own_character("Brock", mutated_animal).weapons) == 0

  - name: an attribute is three dice
    dice: [4, 3, 1]
    steps:
      - expect attribute() == 8
  - name: the book's three throws for the best three of four
    options: {best_of_four: true}
    dice: [4, 3, 5, 1, 4, 3, 2, 2, 3, 2, 2, 1]
    steps:
      - expect [attribute(), attribute(), attribute()] == [12, 9, 7]
  - name: the book's constitution of 13 gives 34 hit points
    dice: [4, 1, 1, 3, 6, 5, 1, 1, 2, 5, 1, 1, 3]
    steps:
      - let hero = new character(constitution=13)
      - expect hero.hit_points == 34
  - name: averaged hit points lie between 2 and 5 a die
    options: {averaged_hit_points: true}
    steps:
      - expect all(roll_hit_points(1) in 2..5 for attempt in 1..30)
  - name: a Pure Strain Human has no mutations, and charisma stops at 18
    answers: [pure_strain_human]
    dice: [3, 3, 3,  4, 4, 4,  5, 5, 5,  6, 5, 5,  1, 1, 1,  4, 3, 3,  6, 5, 4]
    steps:
      - let hero = create_character()
      - expect hero.attributes == [9, 12, 15, 18, 3, 10]
      - expect hero.hit_points == 15
      - expect len(hero.mutations) == 0
      - refused: grant mutations.wings to hero
        because: Pure Strain Human
  - name: the referee scraps a character with four weak attributes
    answers: [true]
    dice: [1, 1, 1,  1, 1, 1,  1, 1, 1,  3, 3, 3,  1, 1, 1,  3, 3, 3,  1, 1, 1,
           3, 3, 3,  3, 3, 3,  3, 3, 3,  3, 3, 3,  1, 1, 1,  3, 3, 3,  2, 2, 2]
    steps:
      - expect create_character("Hob", pure_strain_human).attributes == [9, 9, 9, 12, 3, 9]
      - expect len(every(character)) == 1
  - name: a mutated animal has a stock, and reads the animal columns
    answers: [bear, false, true]
    dice: [3, 3, 3,  3, 3, 3,  3, 3, 3,  3, 3, 3,  1, 1, 1,  3, 3, 3,  2, 2, 2,  1, 1,  84, 47]
    steps:
      - let hero = create_character("Bruin", mutated_animal)
      - expect hero.stock == "bear" and hero.has_hands and not hero.speaks
      - expect hero.has(mutations.ultravision) and hero.has(mutations.intuition)
  - name: a creature is a stock with mutations
    dice: [3, 4, 89]
    steps:
      - let beast = create_creature("rat", 2)
      - expect beast.hit_points == 7 and beast.has(mutations.wings) and beast.name == "rat"
  - name: a creature may have a name of its own
    steps:
      - expect create_creature("rat", 2, 0, name="Whiskers").name == "Whiskers"
