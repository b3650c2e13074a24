# Putting creatures on the map, and what they can reach from there.
procedures:
  start_on_the_map:
    name: Start fight
    group: Fights
    text: Whoever is on the map stays put. Other heroes start at its left edge, and other enemies at its right.
    source: Combat Turns
    origin: ruling
    params:
      heroes: list of creature
      enemies: list of creature
    gives: fight
    steps:
      - for: fighter
        in: heroes + enemies where not has_footing(it)
        do: find_a_hex(fighter, fighter in heroes)
      - return start_fight(heroes, enemies)

  has_footing:
    source: Movement and Time
    params:
      who: creature
    value: who.at != none and who.at in world.dungeon and not is_wall(who.at)

  is_free_for:
    text: Whether a hex has room, counting those who are in no fight or another one.
    source: Movement and Time
    params:
      who: creature
      hex: cell
    value: has_room(who, hex) and
      all(who.small and x.small for x in every(creature)
      if x.at == ground(world.dungeon, hex) and x != who and x.standing)

  find_a_hex:
    source: Movement and Time
    origin: ruling
    params:
      who: creature
      on_the_left: bool
    steps:
      - let nearest = sorted(world.dungeon.cells by it.x if on_the_left else -it.x)
      - let free = first(nearest where is_free_for(who, it))
      - require: free != none
        else: The map has no room for ${who.name}.
      - who.at = free

  put_on_hex:
    source: Movement and Time
    params:
      who: creature
      hex: cell
    steps:
      - require: is_free_for(who, hex)
        else: There is no room for ${who.name} there.
      - place(who, hex)

  enter_dungeon:
    text: Starts using a map. The dead leave it, as do those with no floor, unless a fight finds them another hex.
    source: Movement and Time
    origin: ruling
    params:
      layout: map of terrain
    steps:
      - world.dungeon = layout
      - for: who
        in: every(creature) where has_footing(it)
        do: unplace_if_astray(who)  # The new map's ground may be higher or lower.
      - for: who
        in: every(creature) where it.at != none and not (it.standing and has_footing(it))
        do:
          - who.at = none
          - if: who.standing and who.battle != none
            then: find_a_hex(who, who.side == party)

  hexes_in_sight:
    text: The hexes within a distance that no wall hides.
    source: Weapon Range
    params:
      who: creature
      hexes: int
    gives: list of cell
    steps:
      - let start = who.at
      - if: start == none
        then: return []
      - return world.dungeon.cells where distance(start, it) <= hexes and
          not any(is_wall(x) for x in line(start, it))

  hexes_for_spells:
    source: Wizard Magic; Bard Magic
    params:
      caster: creature
    gives: list of cell
    steps:
      - let start = caster.at
      - if: start == none or caster.class != classes.bard
        then: return hexes_in_sight(caster, len(world.dungeon.cells))
      - return world.dungeon.cells where distance(start, it) <= options.earshot and not is_wall(it)

examples:
  - name: a fight keeps the hexes that the referee chose, and places the rest
    steps:
      - put_on_hex(malkar, cell(0, 0))
      - refused: put_on_hex(bard, cell(0, 0))
        because: no room
      - refused: put_on_hex(bard, cell(3, 0))
        because: no room
      - start_on_the_map([bard, malkar], [brigand])
      - expect [bard.at, malkar.at, brigand.at] == [cell(0, 1), cell(0, 0), cell(7, 0)]

  - name: nobody stands in a new map's wall, and the dead are left behind
    steps:
      - start_on_the_map([malkar], [brigand])
      - kill(brigand)
      - malkar.at = cell(3, 0)
      - enter_dungeon(maps.cave)
      - expect malkar.at == cell(0, 0) and brigand.at == none

  - name: a bard's voice goes through walls, and a wizard's sight does not
    steps:
      - expect hexes_for_spells(malkar) == []
      - put_on_hex(malkar, cell(0, 0))
      - put_on_hex(bard, cell(1, 0))
      - malkar.stroll(cell(0, 1))
      - expect len(hexes_for_spells(bard)) == 36 and cell(4, 1) not in hexes_for_spells(malkar)
