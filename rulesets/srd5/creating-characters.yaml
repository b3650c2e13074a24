types:
  adventurer_class: fighter | rogue | cleric | wizard

tables:
  class_basics:
    source: Classes; Character Creation
    origin: ruling
    text: As much of each class as this game has. Gear, features and spells that a pack takes away are passed over.
    columns:
      title: text
      hit_die: int
      saves: list of ability
      usual_order: {type: list of ability, text: Where the standard array goes unless the player says otherwise.}
      skill_count: {type: int, default: 2}
      skills: list of skill
      armor: {type: int, text: Armor class before Dexterity.}
      most_dexterity: {type: int, default: 10}
      weapons: list of text
      spellcasting: {type: ability or none, default: none}
      spells: {type: list of text, default: []}
      features: {type: list of list of text, text: Those gained at each level.}
    rows:
      fighter:
        title: Fighter
        hit_die: 10
        saves: [strength, constitution]
        usual_order: [strength, dexterity, constitution, charisma, wisdom, intelligence]
        skills: [athletics, perception, acrobatics, animal_handling, history, insight, intimidation, persuasion,
                 survival]
        armor: 16
        most_dexterity: 0
        weapons: [greatsword, javelin]
        features: [[second_wind, weapon_mastery], [action_surge], [improved_critical]]
      rogue:
        title: Rogue
        hit_die: 8
        saves: [dexterity, intelligence]
        usual_order: [dexterity, intelligence, constitution, strength, wisdom, charisma]
        skill_count: 4
        skills: [stealth, sleight_of_hand, acrobatics, perception, athletics, deception, insight, intimidation,
                 investigation, persuasion]
        armor: 11
        weapons: [shortsword, shortbow, dagger]
        features: [[sneak_attack, weapon_mastery], [cunning_action], [], [], [uncanny_dodge]]
      cleric:
        title: Cleric
        hit_die: 8
        saves: [wisdom, charisma]
        usual_order: [wisdom, strength, constitution, charisma, intelligence, dexterity]
        skills: [insight, medicine, history, persuasion, religion]
        armor: 15
        most_dexterity: 2
        weapons: [mace]
        spellcasting: wisdom
        spells: [sacred_flame, bless, cure_wounds, guiding_bolt, healing_word, shield_of_faith, blindness_deafness,
                 hold_person]
        features: [[], [], [disciple_of_life]]
      wizard:
        title: Wizard
        hit_die: 6
        saves: [intelligence, wisdom]
        usual_order: [intelligence, wisdom, constitution, dexterity, charisma, strength]
        skills: [arcana, history, insight, investigation, medicine, nature, religion]
        armor: 10
        weapons: [dagger]
        spellcasting: intelligence
        spells: [acid_splash, fire_bolt, ray_of_frost, burning_hands, false_life, magic_missile, shield, thunderwave,
                 blindness_deafness, hold_person, scorching_ray, shatter, fireball, lightning_bolt]
        features: [[arcane_recovery]]

procedures:
  create_character:
    source: Character Creation
    origin: ruling
    text: Makes a character with the standard array, fixed hit points and the class's starting gear.
    group: Characters
    by: players
    params:
      name: text
      calling: {name: Class, type: adventurer_class}
      level: {type: int, default: 1, from: 1..5}
    gives: character
    steps:
      - require: name != ""
        else: A character needs a name.
      - let basics = class_basics(calling)
      - let hero = new character(name=name, class=basics.title, level=level, hit_die=basics.hit_die,
        saves=basics.saves, spellcasting=basics.spellcasting, mark="@")
      - assign_scores(hero, basics.usual_order)
      - let hardiness = modifier(hero, constitution)
      - hero.hit_point_maximum = hero.hit_die + hardiness + (level - 1) * (floor(hero.hit_die / 2) + 1 + hardiness)
      - hero.hit_points = hero.hit_point_maximum
      # Heavy armor takes no account of Dexterity, good or bad.
      - let agility = 0 if basics.most_dexterity == 0 else min(basics.most_dexterity, modifier(hero, dexterity))
      - hero.armor_class = basics.armor + agility
      - hero.attacks_per_action = 2 if calling == fighter and level >= 5 else 1
      - ask: trained
        text: Which ${basics.skill_count} skills has ${name}?
        from: basics.skills
        count: basics.skill_count
        detail: ${skill_ability(it)}
        by: hero
        default: basics.skills[:basics.skill_count]
      - hero.skills = trained
      - if: calling == rogue
        then:
          - ask: mastered
            text: In which two is ${name} an expert?
            from: trained
            count: 2
            by: hero
            default: trained[:2]
          - hero.expertise = mastered
      - for: weapon
        in: (w for id in basics.weapons + ["unarmed_strike"] for w in catalogs.attacks if w.id == id)
        do: grant weapon to hero
      - for: feature
        in: (f for gained in basics.features[:level] for f in catalogs.features if f.id in gained)
        do: grant feature to hero
      - prepare_spells(hero, (catalogs.spells where it.id in basics.spells))
      - say: ${name}, level ${level} ${hero.class}, has ${hero.hit_points} hit points and armor class ${hero.armor_class}.
      - return hero

  assign_scores:
    source: Character Creation
    origin: ruling
    text: The standard array. A background adds 2 to the best score and 1 to the next, and level 4 adds 2 to the best.
    params: {hero: character, usual: list of ability}
    steps:
      - require: len(usual) == 6 and len(unique(usual)) == 6
        else: List each of the six abilities once.
      - let scores = [19 if hero.level >= 4 else 17, 15, 13, 12, 10, 8]
      - ask: ranked
        text: Put ${hero.name}'s abilities in order, the best first. They get ${scores}.
        from: usual
        count: 6
        ordered: true
        by: hero
        default: usual
      - for: n
        in: 0..5
        do: hero[ranked[n]] = scores[n]

  prepare_spells:
    source: Classes, Cleric and Wizard
    text: A caster has all of the class's cantrips here, and chooses the other spells.
    params: {hero: character, listed: list of spells}
    steps:
      - let castable = listed where it.level in slots_of(hero) and not hero.has(it)
      - let chosen = castable
      - let most = 9 if hero.level >= 5 else hero.level + 3
      - if: len(castable) > most
        then:
          - ask: prepared
            text: Which ${most} spells has ${hero.name} prepared?
            from: castable
            count: most
            detail: level ${it.level}
            by: hero
            default: castable[len(castable) - most:]
          - chosen = prepared
      - for: spell
        in: unique(listed where (it.level == 0 or it in chosen) and not hero.has(it))
        do: grant spell to hero

examples:
  - name: a fighter of level 5
    steps:
      - let hero = create_character("Ann", fighter, 5)
      - expect [hero.strength, hero.constitution, hero.armor_class, hero.attacks_per_action] == [19, 13, 16, 2]
      - expect hero.hit_points == 11 + 4 * 7 and hero.has(features.improved_critical) and len(hero.attacks) == 3

  - name: a rogue of level 1
    steps:
      - let hero = create_character("Bo", rogue)
      - expect hero.hit_points == 9 and hero.armor_class == 14 and skill_bonus(hero, stealth) == 7
      - expect not hero.has(features.cunning_action)

  - name: a wizard of level 1 has three cantrips and four spells
    steps:
      - let hero = create_character("Cy", wizard)
      - expect hero.hit_points == 7 and hero.armor_class == 11 and spell_dc(hero) == 13
      - expect sorted(s.level for s in hero.spells) == [0, 0, 0, 1, 1, 1, 1]

  - name: scores need all six abilities, and a spell that is known already is not offered again
    steps:
      - refused: assign_scores(pell, [strength])
        because: each of the six
      - prepare_spells(odile, [spells.sacred_flame, spells.bless, spells.shatter])
      - expect len(odile.spells) == 8 + 1
