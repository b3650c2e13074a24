types:
  side: party | enemy
  attribute: physical | mental

sheets:
  creature:
    text: Anyone who can fight. The referee's people and monsters need no more than this.
    source: Character Generation
    fields:
      name: {type: text, default: Creature}
      full_physical: {type: int, min: 1, default: physical, text: Physical when unhurt.}
      full_mental: {type: int, min: 1, default: mental, text: Mental when unhurt.}
      physical: {type: int, text: "PHY: both skill at arms and health."}
      mental: {type: int, min: 0, text: MEN.}
      class: {type: classes, default: warrior}
      race: {type: races, default: human}
      spell_points: {type: int, min: 0, default: mental if casts_spells else 0}
      small:
        type: bool
        default: race.small or (race == races.dwarf and options.small_dwarves)
        shown: false
        text: Smaller than a human.
      side: {type: side, default: enemy}
      immune_to: {type: list of ailment, default: [], origin: ruling, text: What does nothing to it.}
      resists: {type: list of ailment, default: [], origin: ruling, text: What does half damage to it.}
      at: {type: cell or none, default: none, shown: false, text: "Its hex, when a map is in use."}
      battle: {type: fight or none, default: none, shown: false}
      loses_attack: {type: bool, default: false, shown: false}
      extra_attack: {type: bool, default: false, shown: false}
    derived:
      standing: {value: physical > 0 and mental > 0, shown: false}
      condition: {value: condition_of(self), source: Weapon Damage}
      allegiance: {value: side, shown: false, text: The side that it fights for just now.}
      raging: {value: false, shown: false, text: "Attacks anyone, and takes no orders."}
      can_act: {value: standing, shown: false}
      can_use_weapons: {value: can_act and race.uses_gear, shown: false}
      casts_spells: {value: class.casts_spells and race.casts_spells, shown: false}
      armor_bonus: {value: 0, source: Armor Chart}
      physical_defense:
        value: max(physical, min(physical + armor_bonus, 6))
        text: Armor raises it no higher than 6.
        source: Combat Turns; Armor Chart
      mental_defense: {value: mental, source: Combat Turns}
      initiative: {value: physical + mental, source: Combat Turns}
      extra_damage_dice: {value: 0, shown: false}
      attack_bonus: {value: 0, shown: false, text: Adds to its score on the combat chart.}
      damage_bonus: {value: 0, shown: false, text: Adds to its bonus rolls.}
      damage_reduction: {value: 0, shown: false, text: Comes off each blow and each spell's damage.}
      thorns: {value: 0, shown: false, text: The damage to whoever hits it hand to hand.}
      move:
        value: max(slowest_move(), physical - armor_bonus)
        text: Hexes of six feet in a round.
        source: Movement and Time
      throwing_range: {value: "clamp(physical, 0, 6)", source: Weapon Range}
      bow_range: {value: "max(0, physical + 2)", source: Weapon Range}
    actions:
      punch:
        name: Fight unarmed
        source: Combat Turns
        tags: [attack]
        requires: must_be_able_to_attack(self)
        worth: 2
        params:
          target:
            type: creature
            text: Whom?
            from: foes_within(self, 1)
            default: weakest(foes_within(self, 1))
        reach: hexes_in_sight(self, 1)
        steps:
          - say: ${self.name} goes for ${target.name} bare-handed.
          - attack(self, target)
      stroll:
        name: Move
        text: One round's movement. In a fight, a fighter is asked where it moves.
        source: Movement and Time
        requires:
          - must_be_able_to_act(self)
          - if: at != none and at in world.dungeon
            else: ${name} is not on the map.
        params:
          hex: {type: cell, text: "Where to?"}
        reach: hexes_in_reach(self, at) if at != none else []
        steps: walk(self, hex)
      parry:
        source: Combat Turns
        tags: [instead_of_attack]
        requires:
          - must_be_able_to_act(self)
          - must_be_calm(self)
        steps:
          - raise_guard(self)
          - say: ${self.name} parries.
    triggers:
      - when: ended fight
        steps:
          - self.loses_attack = false
          - self.extra_attack = false
          - revoke (self.enchantments where it.cause.lasts_through == fight)
      - when: ended adventure
        steps:
          - revoke (self.enchantments where it.cause.lasts_through != none)

  character:
    extends: creature
    text: A player's character.
    source: Character Generation
    fields:
      side: {type: side, default: party}
      silver: {name: Purse in silver, type: int, min: 0, default: 0, text: The whole purse. Ten silver make one gold.}
      idea: {type: int, min: 0, default: mental, text: Idea points left today.}
      muscle: {type: int, min: 0, default: physical, text: Muscle points left today.}
      experience: {type: int, min: 0, default: 0, text: Banked XP.}
    derived:
      gold: {name: The same in gold, value: silver / silver_for(1), text: "To change it, change the silver."}
      goods_counted: {name: In the pack, value: '("${it.name} × ${it.count}" for it in self.goods)'}

catalogs:
  classes:
    source: Character Generation
    fields:
      higher_die: {type: attribute or none, text: "Where the higher die goes, or none if the player chooses."}
      gold: dice
      casts_spells: bool
    entries:
      warrior: {higher_die: physical, gold: 2d6, casts_spells: false}
      wizard: {higher_die: mental, gold: 1d6, casts_spells: true}
      bard: {higher_die: none, gold: 1d6 + 1, casts_spells: true}

  races:
    source: Character Generation
    fields:
      classes: {type: list of classes, default: [warrior, wizard, bard]}
      physical: {type: int, default: 0}
      mental: {type: int, default: 0}
      uses_gear: {type: bool, default: true, text: May use weapons and wear armor.}
      casts_spells: {type: bool, default: true}
      can_be_charmed: {type: bool, default: true, text: Charm and Fear work on it.}
      sees_in_the_dark: {type: bool, default: false}
      small: {type: bool, default: false}
    entries:
      human:
        text: Any class, and no bonus.
      elf:
        text: Keen senses and pointed ears. Never sleeps or grows old.
        classes: [wizard, bard]
        mental: 1
        can_be_charmed: false
      dwarf:
        text: Short, and lives for 500 years.
        classes: [warrior, bard]
        physical: 1
        sees_in_the_dark: true
      fuzzy_winker:
        name: Fuzzy Winker
        text: A cowardly rodent person, one foot tall.
        physical: -1
        mental: -1
        uses_gear: false
        casts_spells: false
        small: true

procedures:
  create_character:
    group: Characters
    text: Rolls a character. The player is asked for a class and race that are not given.
    source: Character Generation
    params:
      name: {type: text, default: Adventurer}
      class: {type: classes or none, default: none}
      race: {type: races or none, default: none}
    gives: character
    steps:
      - require: options.races or race in [none, races.human]
        else: Everyone is human unless the option "races" is on.
      - let dice = throw_for_scores()
      - let calling = class or choose_class(race or races.human)
      - let people = race or choose_race(calling)
      - require: calling in people.classes
        else: No ${people.name} can be a ${calling.name}.
      - let best = calling.higher_die or choose_attribute()
      - let hero = character_from_dice(name, calling, people, dice, best)
      - choose_spells(hero)
      - return hero

  create_own_character:
    name: Create and equip a character
    by: players
    text: A player rolls a character, chooses its spells, and buys a weapon and armor.
    source: Character Generation
    params:
      name: text
      class: classes
      race: {type: races, default: human, from: (races where options.races or it == races.human)}
      best: {name: Higher die, type: attribute, default: physical, text: Only a bard may choose where it goes.}
    gives: character
    steps:
      - require: name != ""
        else: A character needs a name.
      - require: class in race.classes
        else: No ${race.name} can be a ${class.name}.
      - let hero = character_from_dice(name, class, race, throw_for_scores(), class.higher_die or best)
      - let unknown = spells where can_grant(it, hero)
      - let known = min(len(unknown), ceil(hero.mental / 2))
      - if: known > 0
        then:
          - ask: learned
            text: Which spells does ${name} know?
            from: unknown
            count: known
            detail: ${it.text}
            by: hero
            default: unknown[:known]
          - for: spell
            in: learned
            do: grant spell to hero
      - go_shopping(hero)
      - return hero

  throw_for_scores:
    name: Physical and Mental
    source: Character Generation
    value: faces(2d6)

  throw_for_gold:
    name: Starting gold
    source: Character Generation
    params:
      calling: classes
    value: roll(calling.gold)

  character_from_dice:
    source: Character Generation
    params:
      name: text
      calling: classes
      people: races
      dice: {type: list of int, text: The higher first.}
      best: attribute
    gives: character
    steps:
      - require: len(dice) == 2
        else: It takes two dice.
      - let body = starting_score(dice[0] if best == physical else dice[1], people.physical)
      - let mind = starting_score(dice[0] if best == mental else dice[1], people.mental)
      - let hero = new character(name=name, class=calling, race=people, physical=body, mental=mind)
      - hero.silver = silver_for(throw_for_gold(calling))
      - say: ${name}, ${people.name} ${calling.name}, has Physical ${body}, Mental ${mind} and ${hero.gold} gold,
          which is ${hero.silver} silver.
      - return hero

  choose_class:
    source: Character Generation
    params:
      race: races
    steps:
      - ask: class
        text: Which class?
        from: race.classes
        default: race.classes[0]
      - return class

  choose_race:
    source: Character Generation
    params:
      class: classes
    gives: races
    steps:
      - if: not options.races
        then: return races.human
      - ask: race
        text: Which race?
        from: races where class in it.classes
        default: races.human
      - return race

  choose_attribute:
    source: Character Generation
    gives: attribute
    steps:
      - ask: chosen
        text: Which attribute gets the higher die?
        type: attribute
        default: physical
      - return chosen

  starting_score:
    text: Nobody starts below 1, or a Fuzzy Winker could be born dead.
    source: Character Generation
    origin: ruling
    params:
      die: int
      racial_bonus: int
    value: max(1, die + racial_bonus)

examples:
  - name: a player's own wizard knows half as many spells as Mental, rounded up
    dice: [2, 5, 1]
    steps:
      - let hero = create_own_character("Ann", wizard)
      - expect [hero.physical, hero.mental, len(hero.spells), len(hero.weapons)] == [2, 5, 3, 1]

  - name: the dead have no negative ranges
    steps:
      - let hero = new character(physical=4, mental=2)
      - hero.physical = -6
      - expect [hero.throwing_range, hero.bow_range] == [0, 0]
  - name: a wizard with a 2 and a 5
    dice: [2, 5, 4]
    answers: [wizard, fire, shield, light]
    steps:
      - let hero = create_character()
      - expect [hero.physical, hero.mental, hero.gold] == [2, 5, 4]
      - expect len(hero.spells) == 3 and hero.spell_points == 5
      - expect [hero.initiative, hero.throwing_range, hero.bow_range] == [7, 2, 4]
      - expect hero.idea == 5 and hero.muscle == 2
  - name: a warrior puts the higher die in Physical and has 2d6 gold
    dice: [2, 5, 3, 6]
    steps:
      - let hero = create_character()
      - expect [hero.physical, hero.mental, hero.silver] == [5, 2, 90]
      - expect len(hero.spells) == 0 and hero.spell_points == 0
  - name: a bard chooses where the dice go and has 1d6+1 gold
    dice: [1, 2, 6]
    answers: [bard, mental, confusion]
    steps:
      - let hero = create_character()
      - expect [hero.physical, hero.mental, hero.gold] == [1, 2, 7]
      - expect hero.has(spells.confusion)
  - name: an elf can pass 6 in Mental
    options: {races: true}
    dice: [6, 3, 1]
    answers: [wizard, elf]
    steps:
      - let hero = create_character()
      - expect [hero.physical, hero.mental, len(hero.spells)] == [3, 7, 4]
  - name: a dwarf gains Physical but still throws only 6 hexes
    options: {races: true}
    dice: [6, 3, 1, 1]
    steps:
      - let hero = create_character(race=races.dwarf)
      - expect [hero.physical, hero.mental, hero.throwing_range, hero.bow_range] == [7, 3, 6, 9]
  - name: a Fuzzy Winker starts at 1 or more, and casts nothing
    options: {races: true}
    dice: [1, 4, 2]
    steps:
      - let hero = create_character("Pip", classes.wizard, races.fuzzy_winker)
      - expect [hero.physical, hero.mental, hero.spell_points, len(hero.spells)] == [1, 3, 0, 0]
  - name: races keep to their classes
    options: {races: true}
    steps:
      - refused: create_character(class=classes.warrior, race=races.elf)
        because: can be a
      - refused: create_character(class=classes.wizard, race=races.dwarf)
        because: can be a
  - name: races are optional
    steps:
      - refused: create_character(race=races.elf)
        because: Everyone is human
