types:
  terrain: floor | party_start | monster_start | rubble | low_wall | pillar | wall

maps:
  ruined_hall:
    origin: ruling
    gives: terrain
    rows: |
      ################
      #....#.....~..M#
      #P.......*.~.M.#
      #.P..=.......M.#
      #.P..=..~~...M.#
      #P.......*...M.#
      #P...#........M#
      ################
    legend: &legend
      ".": floor
      P: party_start
      M: monster_start
      "~": rubble
      "=": low_wall
      "*": pillar
      "#": wall
  toe_to_toe:
    origin: ruling
    text: Two squares, for the exact odds of a duel.
    gives: terrain
    rows: |
      PM
    legend: *legend

tables:
  terrain_rules:
    source: Playing the Game, Difficult Terrain and Cover
    columns:
      difficult: bool
      solid: bool
      cover: int
    rows:
      floor, party_start, monster_start: [false, false, 0]
      rubble: [true, false, 0]
      low_wall: [true, false, 2]
      pillar, wall: [true, true, 5]

events:
  leaving:
    text: A creature is about to step to another square under its own power.
    fields:
      mover: creature
      toward: cell

procedures:
  feet:
    source: Playing the Game, Playing on a Grid
    params: {one: creature, other: creature}
    value: 5 * distance(one.at, other.at)

  solid:
    source: Playing the Game, Playing on a Grid
    params: {square: cell}
    value: square not in world.battlefield or terrain_rules(world.battlefield[square]).solid

  at_ground_level:
    origin: ruling
    text: A painted map may have heights. They count for nothing here, and everyone stands on the ground.
    params: {square: cell}
    gives: cell
    value: ground(world.battlefield, square) if square in world.battlefield else square

  occupant:
    source: Playing the Game, Moving around Other Creatures
    params: {square: cell}
    value: first(world.order where it.at == square and it.life != dead) or
      first(world.stationed where it.at == square and it.life != dead)

  between:
    source: Playing the Game, Cover
    params: {one: cell, other: cell}
    gives: list of cell
    steps:
      - return [] if distance(one, other) <= 1 else
        (ground(world.battlefield, c) for c in line(one, other)[1:-1] if c in world.battlefield)

  walled:
    source: Playing the Game, Cover
    text: Total cover.
    params: {one: cell, other: cell}
    value: any(between(one, other) where world.battlefield[it] == wall)

  cover:
    source: Playing the Game, Cover
    origin: ruling
    text: The best cover on the line between two squares. A creature gives 2, as a low wall does, and a pillar 5.
    params: {one: cell, other: cell}
    gives: int
    steps:
      - let way = between(one, other)
      - let bodies = 2 if any(world.order where it.standing and it.at in way) else 0
      - return max([bodies] + (terrain_rules(world.battlefield[c]).cover for c in way))

  step_cost:
    source: Playing the Game, Movement and Position
    text: Feet of movement for one step, or none if it cannot be taken.
    params: {who: creature, here: cell, there: cell}
    gives: int or none
    steps:
      - let ghostly = who.has(features.incorporeal_movement)
      - let corner = here.x != there.x and here.y != there.y and
        (solid(cell(here.x, there.y)) or solid(cell(there.x, here.y)))
      - if: there not in world.battlefield or (not ghostly and (corner or solid(there)))
        then: return none
      - let difficult = terrain_rules(world.battlefield[there]).difficult
      - let other = occupant(there)
      - if: other != none and other.side != who.side and other.size != tiny
        then:
          - if: not ghostly and not other.incapacitated and abs(size_rank(who.size) - size_rank(other.size)) < 2
            then: return none
          - difficult = true
      - if: any(who.conditions where it is conditions.frightened and it.cause != none
          and distance(there, it.cause.at) < distance(here, it.cause.at))
        then: return none
      - let laden = any(grips(who)
        where it.holder.size != tiny and size_rank(it.holder.size) > size_rank(who.size) - 2)
      - return 5 + (5 if difficult else 0) + (5 if who.has(conditions.prone) else 0) + (5 if laden else 0)

  way_toward:
    origin: ruling
    text: As much of the cheapest way to a foe as this turn allows, ending on a free square.
    params: {who: creature, foe: creature}
    gives: list of cell
    steps:
      - if: who.at not in world.battlefield or foe.at not in world.battlefield
        then: return []
      - let way = path(world.battlefield, who.at, foe.at,
        cost=5 if there == foe.at and occupant(here) in [none, who] else step_cost(who, here, there))
      - if: way == none
        then: return []
      - let left = movement_left(who)
      - let walked = [] as list of cell
      - let best = walked
      - for: square
        in: way[0:-1]
        do:
          - left -= step_cost(who, ([who.at] + walked)[-1], square) or 5
          - if: left < 0
            then: break
          - walked += [square]
          - if: occupant(square) == none
            then: best = walked
      - return best

  walk:
    source: Playing the Game, Movement and Position
    params: {who: creature, way: list of cell}
    steps:
      - let start = who.at
      - for: square
        in: way
        do:
          - if: not who.has(effects.disengaged)
            then: emit leaving(mover=who, toward=square)
          - let cost = step_cost(who, who.at, square)
          - if: cost == none or cost > movement_left(who)
            then: break
          - spend_movement(who, cost)
          - for: grip
            in: grips(who) where distance(it.holder.at, square) != 1
            do: grip.holder.at = who.at
          - who.at = square
      - if: who.life != alive
        then:
          - say: ${who.name} lies at column ${who.at.x}, row ${who.at.y}.
        else:
          - if: who.at != start
            then:
              - say: ${who.name} moves to column ${who.at.x}, row ${who.at.y}.
            else:
              - say: ${who.name} gets no further.
      - loosen_grips()

  stumble:
    source: Playing the Game, Moving around Other Creatures
    text: A turn that ends in a shared square topples a creature, unless it is tiny or the larger one.
    params: {who: creature}
    steps:
      - if: who.size != tiny and any(world.order where it != who and it.at == who.at and it.life != dead
          and size_rank(it.size) >= size_rank(who.size))
        then: impose(conditions.prone, who)

  push:
    source: Spells, Thunderwave
    params: {who: creature, away_from: cell, length: int}
    steps:
      - let gap = distance(away_from, who.at)
      - let way = ray(away_from, who.at, gap + floor(length / 5))[gap:] if gap > 0 else []
      - for: square
        in: (at_ground_level(c) for c in way)
        do:
          - if: solid(square) or occupant(square) != none
            then:
              - say: ${who.name} can be pushed no further.
              - break
          - who.at = square
      - if: distance(away_from, who.at) > gap
        then:
          - say: ${who.name} is pushed to column ${who.at.x}, row ${who.at.y}.
      - loosen_grips()

  drag_toward:
    origin: ruling
    text: A pull in a straight line, which stops at whatever is in the way.
    params: {who: creature, goal: cell, length: int}
    steps:
      - for: square
        in: (at_ground_level(c) for c in line(who.at, goal)[1:1 + max(0, floor(length / 5))])
        do:
          - if: solid(square) or occupant(square) != none
            then: break
          - who.at = square
      - say: ${who.name} is pulled, and is at column ${who.at.x}, row ${who.at.y}.
      - loosen_grips()

  blink_away:
    origin: ruling
    text: A teleport, to a free square behind no wall. It draws no opportunity attack.
    params: {who: creature, length: int}
    steps:
      - let squares = world.battlefield.cells where 5 * distance(who.at, it) <= length and not solid(it)
        and occupant(it) in [none, who] and not walled(who.at, it)
      - if: len(squares) == 0 or not is_on_the_map(who)
        then:
          - say: ${who.name} teleports up to ${length} feet, and the referee says where.
          - return
      - ask: square
        text: To which square does ${who.name} teleport?
        from: squares
        default: who.at if who.at in squares else squares[0]
        by: who
      - who.at = square
      - say: ${who.name} teleports to column ${who.at.x}, row ${who.at.y}.
      - loosen_grips()

  loosen_grips:
    source: Rules Glossary, Grappling
    steps:
      - revoke (g for x in world.order for g in grips(x) if feet(x, g.holder) > 5)

  show_map:
    text: Draws the battlefield, with each living creature's mark.
    group: Fight
    by: players
    steps:
      - map: world.battlefield
        text: ${first(x.mark for x in world.order + world.stationed if x.at == here and x.life != dead) or
          ("." if world.battlefield[here] in [party_start, monster_start] else "")}

examples:
  - name: leaving reach draws one opportunity attack, which uncanny dodge halves
    dice: [20, 1, 15, 3, 4]
    steps:
      - start_fight([pell], [ogre])
      - ogre.at = cell(2, 2)
      - pell.move(cell(1, 4))
      - expect pell.hit_points == 38 - 5 and not ogre.can_react and not pell.can_react
      - expect movement_left(pell) == 20
  - name: a low wall costs double and gives 2 cover, a pillar 5, and a wall all
    dice: [20, 1]
    steps:
      - start_fight([pell], [ogre])
      - expect step_cost(pell, cell(4, 3), cell(5, 3)) == 10 and step_cost(pell, cell(7, 4), cell(8, 4)) == 10
      - expect step_cost(pell, cell(4, 1), cell(5, 2)) == none
      - expect cover(cell(3, 3), cell(7, 3)) == 2 and cover(cell(7, 2), cell(11, 2)) == 5
      - expect walled(cell(3, 1), cell(7, 1))
  - name: being toppled by an opportunity attack cuts a move short
    dice: [20, 1, 15, 1]
    steps:
      - start_fight([brannoc], [wolf])
      - wolf.at = cell(1, 1)
      - brannoc.move(cell(6, 6))
      - expect brannoc.has(conditions.prone) and brannoc.at != cell(6, 6)
  - name: the frightened find no way to what they fear
    steps:
      - start_fight([brannoc], [specter])
      - impose(frightened, brannoc, specter)
      - expect way_toward(brannoc, specter) == []
  - name: a creature that is not in the fight makes no opportunity attack
    dice: [20, 1]
    steps:
      - ogre.at = cell(1, 1)
      - start_fight([pell], [wolf])
      - pell.move(cell(4, 2))
      - expect pell.hit_points == 38
  - name: a push breaks a grapple, and stops at a wall
    steps:
      - start_fight([brannoc], [ogre])
      - ogre.at = cell(1, 3)
      - impose(grappled, ogre, brannoc)
      - push(ogre, brannoc.at, 30)
      - expect ogre.at == cell(1, 6) and not ogre.has(conditions.grappled)
  - name: dragging doubles the cost of a move, unless the load is two sizes smaller
    dice: [20, 2, 1]
    steps:
      - start_fight([brannoc], [ogre, giant_rat])
      - ogre.at = cell(1, 3)
      - impose(grappled, ogre, brannoc)
      - brannoc.move(cell(4, 2))
      - expect movement_left(brannoc) == 0 and feet(brannoc, ogre) == 5 and ogre.has(conditions.grappled)
      - impose(grappled, giant_rat, ogre)
      - expect step_cost(ogre, cell(2, 5), cell(3, 5)) == 5
  - name: staying put is a move, even in a shared square
    steps:
      - start_fight([brannoc, pell], [ogre])
      - world.acting = pell
      - pell.at = brannoc.at
      - pell.move()
      - world.acting = brannoc
      - brannoc.move()
      - expect pell.at == brannoc.at and world.moved == 0
  - name: a creature off the map is not offered a move
    steps:
      - pell.at = cell(40, 40)
      - expect not any(actions(pell, turn) where it.id == "move")
  - name: whoever falls to an opportunity attack goes no further, and is still dying when the fight ends
    dice: [20, 1, 15, 3, 4]
    steps:
      - start_fight([brannoc], [ogre])
      - ogre.at = cell(2, 2)
      - brannoc.hit_points = 1
      - brannoc.move(cell(1, 5))
      - next_turn()
      - expect brannoc.at == cell(1, 3) and brannoc.life == dying and world.last_result == lost
  - name: not even a specter walks off the map
    steps:
      - walk(specter, [cell(40, 40)])
      - expect specter.at == cell(1, 2)
