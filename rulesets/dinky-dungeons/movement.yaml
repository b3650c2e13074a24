types:
  terrain: floor | wall

maps:
  cave:
    text: A sample map. Each hex is six feet across.
    origin: ruling
    gives: terrain
    rows: |
      . . . # . . . .
       . . . # . . . .
      . . . . . . . .
       . . . . . # . .
      . . . . . # . .
    legend:
      ".": floor
      "#": wall

sheets:
  world:
    fields:
      dungeon: {type: map of terrain, default: maps.cave, text: The map in use.}
      dark: {type: bool, default: false, text: There is no light but what the creatures carry.}

procedures:
  place:
    text: Puts a creature on a hex of the map in use.
    source: Movement and Time
    params:
      who: creature
      hex: cell
    steps:
      - require: hex in world.dungeon
        else: ${hex} is off the map.
      - require: has_room(who, hex)
        else: There is no room for ${who.name} at ${hex}.
      - who.at = ground(world.dungeon, hex)

  unplace_if_astray:
    text: A hex can be off the map, or off its ground, after a correction or a change of map.
    source: Movement and Time
    origin: ruling
    params:
      who: creature
    steps:
      - if: who.at != none and who.at not in world.dungeon
        then:
          - say: ${who.name} is off the map, and counts as next to everyone until placed on it again.
          - who.at = none
      - if: who.at != none and who.at != ground(world.dungeon, who.at)
        then: who.at = ground(world.dungeon, who.at)

  has_room:
    text: Only creatures smaller than humans can share a hex.
    source: Movement and Time
    params:
      who: creature
      hex: cell
    steps:
      - if: hex not in world.dungeon or world.dungeon[hex] != floor
        then: return false
      - let spot = ground(world.dungeon, hex)
      - return all(who.small and x.small for x in company_of(who) if x != who and x.at == spot)

  hexes_in_reach:
    source: Movement and Time
    params:
      who: creature
      start: cell
    gives: list of cell
    steps:
      - if: start not in world.dungeon
        then: return []
      - return reachable(world.dungeon, start, who.move, cost=1 if has_room(who, there) else none)

  walk:
    text: One round's movement, around walls and other creatures.
    source: Movement and Time
    params:
      who: creature
      hex: cell
    steps:
      - require: who.at != none and who.at in world.dungeon
        else: Place ${who.name} on the map first.
      - require: who.can_act and hex in world.dungeon and ground(world.dungeon, hex) in hexes_in_reach(who, who.at)
        else: ${who.name} cannot get to ${hex} this round.
      - who.at = ground(world.dungeon, hex)
      - say: ${who.name} moves to ${hex}.

  take_move:
    text: A fighter on the map may move before acting.
    source: Movement and Time
    origin: ruling
    params:
      fighter: creature
    steps:
      - unplace_if_astray(fighter)
      - let start = fighter.at
      - if: start == none or not fighter.can_act
        then: return
      - let choices = hexes_in_reach(fighter, start)
      - let foes = foes_of(fighter) where it.at != none
      - if: fighter.has(statuses.afraid)
        then:
          - walk(fighter, max(choices by sum(distance(it, x.at or it) for x in foes)))
          - return
      - let hex = advance(fighter, start, choices)
      - if: not fighter.raging
        then:
          - ask: chosen
            text: Where does ${fighter.name} move? To stay put, choose ${fighter.name}'s own hex.
            from: choices
            by: fighter
            default: hex
          - hex = chosen
      - if: hex != start
        then: walk(fighter, hex)

  advance:
    text: A fighter whom nobody is playing closes on the nearest foe, unless it has a good attack from where it is.
    source: Movement and Time
    origin: ruling
    params:
      fighter: creature
      start: cell
      choices: list of cell
    gives: cell
    steps:
      - let foes = foes_of(fighter)
      - let in_reach = len(foes_within(fighter, 1)) > 0
      - let content = in_reach if fighter.raging else any(actions(fighter, attack) where it.worth > 1)
      - if: len(foes) == 0 or content
        then: return start
      - let goal = min(foes by hexes_between(fighter, it)).at or start
      - if: start not in world.dungeon or goal not in world.dungeon
        then: return start
      - let way = path(world.dungeon, start, goal, cost=detour_cost(fighter, there))
      - return first(reversed(way or []) where it in choices) or start

  detour_cost:
    text: In planning a route, a taken hex is dear rather than barred, so that fighters queue in a narrow passage.
    source: Movement and Time
    origin: ruling
    params:
      who: creature
      hex: cell
    gives: int or none
    value: none if is_wall(hex) else 1 if has_room(who, hex) else 4

  is_wall:
    source: Movement and Time
    params:
      hex: cell
    value: hex in world.dungeon and world.dungeon[hex] == wall

  hexes_between:
    text: Whoever is not on the map counts as next to everyone, and so do two in one shadow.
    source: Movement and Time
    origin: ruling
    params:
      one: creature
      other: creature
    gives: int
    value: 1 if one.at == none or other.at == none or share_a_shadow(one, other) else distance(one.at, other.at)

  connected:
    text: Whether walls leave any way from one creature to the other.
    source: Movement and Time
    params:
      one: creature
      other: creature
    steps:
      - if: one.at == none or other.at == none or one.at not in world.dungeon or other.at not in world.dungeon
        then: return true
      - return path(world.dungeon, one.at, other.at, cost=none if is_wall(there) else 1) != none

  show_map:
    group: Fights
    by: players
    text: Draws the map, with @ for the party and E for their enemies.
    source: Movement and Time
    steps:
      - map: world.dungeon
        text: ${first("@" if x.side == party else "E" for x in every(creature) if x.standing and x.at == here) or ""}

  skirmish:
    text: A whole fight on the map. Unplaced heroes start at its left edge, and unplaced enemies at its right.
    source: Combat Turns
    origin: ruling
    params:
      heroes: list of creature
      enemies: list of creature
    gives: side or none
    steps:
      - for: fighter
        in: heroes + enemies where it.at == none or it.at not in world.dungeon or is_wall(it.at)
        do:
          - let free = world.dungeon.cells where has_room(fighter, it)
          - require: len(free) > 0
            else: The map has no room for ${fighter.name}.
          - place(fighter, min(free by it.x if fighter in heroes else -it.x))
      - show_map()
      - let winner = combat(heroes, enemies)
      - show_map()
      - return winner

examples:
  - name: a character moves Physical less armor
    steps:
      - refused: walk(roster.warrior, cell(1, 2))
        because: on the map first
      - place(roster.warrior, cell(0, 2))
      - refused: walk(roster.warrior, cell(5, 2))
        because: cannot get to
      - walk(roster.warrior, cell(4, 2))
      - expect roster.warrior.at == cell(4, 2)
      - roster.warrior.physical = 1
      - expect roster.warrior.move == 1
  - name: one who cannot act is not asked where to move
    answers: []
    steps:
      - place(brigand, cell(0, 2))
      - kill(brigand)
      - take_move(brigand)
      - expect brigand.at == cell(0, 2)
  - name: walls must be walked around
    steps:
      - place(malkar, cell(2, 0))
      - refused: walk(malkar, cell(4, 0))
      - refused: place(malkar, cell(3, 0))
        because: no room
      - refused: place(malkar, cell(8, 0))
        because: off the map
  - name: only the small share a hex
    steps:
      - place(new creature(physical=1, mental=1, race=races.fuzzy_winker), cell(0, 0))
      - place(new creature(physical=1, mental=1, small=true), cell(0, 0))
      - place(new creature(physical=1, mental=1, race=races.dwarf), cell(0, 0))
      - refused: place(malkar, cell(0, 0))
        because: no room
  - name: a fighter closes in, and strikes on arriving
    dice: [3, 4, 3]
    steps:
      - place(roster.warrior, cell(0, 2))
      - place(brigand, cell(5, 2))
      - take_turn(start_fight([roster.warrior], [brigand]))
      - expect roster.warrior.at == cell(4, 2) and brigand.physical == 0
  - name: a bow reaches Physical plus 2, and not through walls
    steps:
      - place(roster.bard, cell(0, 2))
      - place(brigand, cell(6, 2))
      - expect not can_use(weapons.bow.shoot, roster.bard)
      - place(brigand, cell(5, 2))
      - expect can_use(weapons.bow.shoot, roster.bard)
      - place(roster.bard, cell(2, 0))
      - place(brigand, cell(4, 0))
      - expect not can_use(weapons.bow.shoot, roster.bard)
  - name: the frightened run as far as they can
    steps:
      - place(malkar, cell(0, 2))
      - place(brigand, cell(1, 2))
      - grant statuses.afraid to brigand
      - take_move(brigand)
      - expect hexes_between(malkar, brigand) == 5
  - name: a fighter who is off the map holds nobody up
    dice: [3, 4, 3]
    steps:
      - place(roster.warrior, cell(0, 2))
      - let battle = start_fight([roster.warrior], [brigand])
      - brigand.at = cell(40, 2)
      - take_turn(battle)
      - expect brigand.at == none and brigand.physical == 0
  - name: foes who can never get at each other give up
    dice: []
    steps:
      - grant holds.boots(strength=6) to roster.warrior
      - grant holds.boots(strength=6) to brigand
      - expect skirmish([roster.warrior], [brigand]) == none
  - name: a skirmish finds a new hex for someone who was left in a wall
    steps:
      - malkar.at = cell(3, 0)
      - skirmish([malkar], [brigand])
      - expect malkar.at != cell(3, 0)
  - name: no way is sought to or from a hex that is off the map
    steps:
      - place(brigand, cell(0, 2))
      - malkar.at = cell(40, 2)
      - expect connected(malkar, brigand) and connected(brigand, malkar)
      - expect hexes_in_reach(malkar, cell(40, 2)) == [] and not has_room(malkar, cell(40, 2))
      - expect advance(malkar, cell(40, 2), []) == cell(40, 2) and not can_use(malkar.stroll)
      - take_move(brigand)
      - take_move(malkar)
      - expect brigand.at == cell(0, 2) and malkar.at == none
  - name: everyone stands on the ground, whatever height a hex is named with
    steps:
      - malkar.at = cell(1, 2, 1)
      - take_move(malkar)
      - expect malkar.at == cell(1, 2)
      - walk(malkar, cell(1, 1, 1))
      - refused: place(brigand, cell(1, 1, 2))
        because: no room
      - place(brigand, cell(0, 0, 2))
      - expect malkar.at == cell(1, 1) and brigand.at == cell(0, 0)
      - brigand.at = cell(0, 0, 2)
      - enter_dungeon(maps.cave)
      - expect brigand.at == cell(0, 0)
