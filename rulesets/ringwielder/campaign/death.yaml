procedures:
  pay_for_cloning:
    text: Death costs all gold, and a level unless it came by an Immediate Win. A double has nothing to lose.
    source: Section 47
    params:
      hero: character
      immediate_win: bool
    steps:
      - if: hero.has(statuses.double)
        then: return
      - hero.gold = 0
      - if: hero.level >= 7 and len(hero.equipment) > 1
        then: forfeit_equipment(hero)
      - if: not immediate_win
        then: lose_level(hero)

  forfeit_equipment:
    text: From level 7 the ship takes all but one piece of equipment, as well as the level.
    source: Section 47
    params:
      hero: character
    steps:
      - ask: kept
        text: Which piece of equipment does ${hero.name} keep?
        from: hero.equipment
        by: hero
        default: max(hero.equipment by it.cost)
      - for: item
        in: hero.equipment - [kept]
        do: discard(item)

examples:
  - name: dropping to level 2 leaves 10,000 credits, no gold and all equipment
    steps:
      - let hero = new character(level=3, credits=27000, gold=90)
      - grant equipment.sword to hero
      - grant equipment.mirror to hero
      - kill(hero)
      - expect [hero.level, hero.credits, hero.gold, len(hero.equipment)] == [2, 10000, 0, 2]
  - name: death by an Immediate Win keeps the level and the credits won, but earns no bonus
    steps:
      - let hero = new character(level=2, credits=10000, credits_for_powers=10000, gold=90)
      - start_sequence([hero])
      - gain_credits(hero, 400)
      - kill(hero, immediate_win=true)
      - expect hero.gold == 0
      - end_sequence([hero], hours=3)
      - expect [hero.level, hero.credits] == [2, 10400] and hero.alive
  - name: at level 7 one piece of equipment is kept
    steps:
      - let hero = new character(level=7, credits=120000)
      - grant equipment.mirror to hero
      - grant equipment.sword to hero
      - kill(hero)
      - expect len(hero.equipment) == 1 and hero.has(equipment.sword)
      - expect [hero.level, hero.credits] == [6, 75000]
  - name: the new body has no open wound, no hangover and no need to rest after a pill
    dice: []
    steps:
      - let hero = new character(AT=8)
      - grant statuses.unbound_wound to hero
      - grant statuses.worn_out to hero
      - grant statuses.sped_up to hero for 3 minutes
      - take_drink(hero, shot)
      - take_drink(hero, shot)
      - kill(hero)
      - end sequence
      - wait 2 hours
      - expect [hero.ST, hero.WP] == [10, 10] and len(hero.statuses) == 0
