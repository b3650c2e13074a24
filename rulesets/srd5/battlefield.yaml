procedures:
  is_on_the_map:
    origin: ruling
    text: A creature has no square until the referee or a fight gives it one.
    params: {who: creature}
    value: who in world.order or who in world.stationed

  is_field_clear:
    origin: ruling
    text: Whether no fight is going on, and the last one has been cleared away.
    value: world.acting == none and not world.fighting and world.last_result == none

  put_on_square:
    origin: ruling
    text: The referee moves a creature, at no cost. A newcomer to a fight looks on until it joins.
    params: {who: creature, square: cell}
    steps:
      - require: not solid(square) or (square in world.battlefield and who.has(features.incorporeal_movement))
        else: ${who.name} cannot stand in a wall or a pillar.
      - square = at_ground_level(square)
      - let other = occupant(square)
      - require: other == none or other == who
        else: That square is taken.
      - who.at = square
      - world.stationed = unique(world.stationed + [who])
      - if: is_field_clear()
        then: world.order = unique(world.order + [who])
      - loosen_grips()

  usual_battlefield:
    origin: ruling
    text: The map in use, unless it is only what a duel left behind.
    gives: map of terrain
    steps:
      - let after_a_duel = world.battlefield == maps.toe_to_toe and len(world.stationed) == 0
      - return maps.ruined_hall if after_a_duel else world.battlefield

  clear_the_field:
    name: End the fight
    origin: ruling
    text: Ends the fight if it is going on, and takes the dead off the map. The living stay where they are.
    group: Fight
    steps:
      - if: world.acting != none or world.fighting
        then: end_fight()
      - world.last_result = none
      - world.order = unique(world.order + world.stationed where it.life != dead)
      - world.stationed = world.order

  change_battlefield:
    origin: ruling
    text: Whoever has no floor on the new map leaves it, or in a fight is found another square.
    params: {battlefield: map of terrain}
    steps:
      - if: world.acting == none and not world.fighting
        then: clear_the_field()
      - world.battlefield = battlefield
      - for: who
        in: world.order + world.stationed
        do: who.at = at_ground_level(who.at)
      - world.stationed = world.stationed where not solid(it.at)
      - if: is_field_clear()
        then: world.order = world.stationed
      - for: who
        in: world.order where it.life != dead and solid(it.at)
        do: who.at = starting_square(who)
      - loosen_grips()

  squares_to_move_to:
    source: Playing the Game, Movement and Position
    params: {who: creature}
    gives: list of cell
    steps:
      - if: not is_on_the_map(who) or who.at not in world.battlefield
        then: return []
      - let near = reachable(world.battlefield, who.at, movement_left(who), cost=step_cost(who, here, there))
      - return near where occupant(it) == none

  squares_in_range:
    source: Playing the Game, Making an Attack
    text: The squares within so many feet that no wall hides.
    params: {who: creature, limit: int}
    gives: list of cell
    value: world.battlefield.cells where is_on_the_map(who) and 5 * distance(who.at, it) <= limit
      and world.battlefield[it] != wall and not walled(who.at, it)

  squares_covered:
    source: Rules Glossary, Area of Effect
    text: The squares of an area that no wall shelters.
    params: {who: creature, form: shape, size: int, aim: cell}
    gives: list of cell
    steps:
      - let center = aim if form == sphere else who.at
      - return area(form, size, who.at, aim)
        where it in world.battlefield and world.battlefield[it] != wall and not walled(center, it)

examples:
  - name: a fight keeps the squares that the referee chose, and places the rest
    steps:
      - expect not is_on_the_map(brannoc) and squares_to_move_to(brannoc) == []
      - put_on_square(brannoc, cell(13, 2))
      - refused: put_on_square(pell, cell(13, 2))
        because: taken
      - refused: put_on_square(pell, cell(0, 0))
        because: wall
      - put_on_square(wolf, cell(14, 1))
      - start_fight([brannoc, pell], [ogre])
      - expect [brannoc.at, pell.at, ogre.at] == [cell(13, 2), cell(1, 2), cell(13, 3)]
      - expect is_on_the_map(wolf) and wolf not in world.order

  - name: clearing the field takes away the dead, and leaves the living
    steps:
      - start_fight([brannoc], [ogre, wolf])
      - die(ogre)
      - put_on_square(brannoc, cell(7, 1))
      - clear_the_field()
      - expect is_field_clear() and not is_on_the_map(ogre)
      - start_fight([brannoc], [wolf])
      - expect [brannoc.at, wolf.at] == [cell(7, 1), cell(13, 2)]

  - name: a new map has nobody in its walls
    steps:
      - duel(brannoc, wolf)
      - expect usual_battlefield() == maps.ruined_hall
      - change_battlefield(maps.ruined_hall)
      - expect world.order == []
      - start_fight([pell], [ogre])
      - change_battlefield(maps.toe_to_toe)
      - expect [pell.at, ogre.at] == [cell(0, 0), cell(1, 0)]

  - name: the squares in a corner of the hall
    steps:
      - put_on_square(pell, cell(1, 1))
      - put_on_square(odile, cell(2, 2))
      - pell.speed = 5
      - expect len(squares_to_move_to(pell)) == 2
      - expect len(squares_in_range(pell, 5)) == 4
      - expect len(squares_covered(pell, sphere, 5, cell(2, 1))) == 6
