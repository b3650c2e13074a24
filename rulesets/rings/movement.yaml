procedures:
  speed:
    text: How many spaces one Move covers. Slow halves it, rounding up.
    source: Encounter Layout; Slow
    params:
      move_skill: int
      slowed: {type: bool, default: false}
    value: ceil((3 + move_skill) / 2) if slowed else 3 + move_skill

  step_cost:
    text: The Speed that one step uses, or none if there is no room. Climbing and water are at half Speed.
    source: Climb/Fly; Climb; Swim; Water
    params:
      mover: unit
      here: cell
      there: cell
      last: {type: bool, default: false}
    gives: int or none
    steps:
      - let spots = spaces_at(mover, there)
      - if: not has_room(mover, spots)
        then: return none
      - let rise = abs(there.height - here.height)
      - if: len(spots) > 1
        then: rise = abs(max(there.height, level_of(spots)) - max(here.height, level_of(spaces_at(mover, here))))
      - let going = (world.map[spot].hindrance for spot in spots)
      - let halved = any(going where it != none and it != difficult and it not in mover.ignores)
      - if: halved or (rise > 0 and climbing not in mover.ignores)
        then: return half_speed_cost(max(1, rise), last)
      - return max(1, rise)

  half_speed_cost:
    text: >-
      So that one Move can mix paces, a space at half Speed costs 2. An odd point left over pays for the
      last one, which is the same as rounding up.
    source: Climb/Fly; Climb; Swim; Water
    origin: ruling
    params:
      length: int
      last: bool
    value: 2 * length - (1 if last else 0)

  speed_once_hindered:
    text: From its first difficult space on, the whole of a Move is held to Slow's limit.
    source: Difficult Terrain
    origin: ruling
    params:
      mover: unit
    value: speed(mover.move_skill + mover.speed_bonus, slowed=true)

  step_length:
    text: How many steps one step counts as. Where diagonals alternate, every second one counts double.
    origin: ruling
    params:
      walked: {type: list of cell, text: "The way so far, from its start to the end of this step."}
    steps:
      - if: options.shape == hex or options.diagonal != alternate or len(walked) < 2
        then: return 1
      - let slants = (walked[n].x != walked[n - 1].x and walked[n].y != walked[n - 1].y for n in 1..len(walked) - 1)
      - return 2 if slants[-1] and len(slants where it) % 2 == 0 else 1

  within_speed:
    text: As much of a route as one Move covers.
    source: Encounter Layout; Difficult Terrain
    params:
      mover: unit
      route: list of cell
    gives: list of cell
    steps:
      - let walked = [mover.space]
      - let limit = mover.current_speed
      - let spent = 0
      - for: there
        in: route
        do:
          - let length = step_length(walked + [there])
          - let least = step_cost(mover, walked[-1], there, last=true)
          - if: least == none or spent + least * length > limit
            then: break
          - spent += (step_cost(mover, walked[-1], there) or 0) * length
          - walked += [there]
          - if: hindered(mover, spaces_at(mover, there))
            then: limit = speed_once_hindered(mover)
      - return walked[1:]

  way_to:
    text: >-
      The route that a unit takes when given only a goal. If one Move gets there, it keeps out of danger where
      it can, and failing that out of difficult terrain. Otherwise it is the shortest.
    origin: ruling
    params:
      mover: unit
      goal: cell
    gives: list of cell or none
    steps:
      - if: not mover.present
        then: return none
      - for: avoiding
        in: [[true, true], [true, false], [false, true]]
        do:
          - let route = path(world.map, mover.space, goal,
              cost=wary_cost(mover, here, there, goal, avoiding[0], avoiding[1]))
          - if: route != none and within_speed(mover, route) == route
            then: return route
      - return path(world.map, mover.space, goal, cost=step_cost(mover, here, there, there == goal))

  wary_cost:
    text: The cost of a step to a unit that will not cross dangerous terrain, or difficult terrain.
    origin: ruling
    params:
      mover: unit
      here: cell
      there: cell
      goal: cell
      shuns_danger: bool
      shuns_difficulty: bool
    gives: int or none
    steps:
      - let cost = step_cost(mover, here, there, there == goal)
      - if: cost == none or there == goal
        then: return cost
      - let spots = spaces_at(mover, there)
      - let shunned = (shuns_danger and endangered(mover, spots)) or (shuns_difficulty and hindered(mover, spots))
      - return none if shunned else cost

  move:
    text: A Move toward a goal, as far as Speed allows. Gives whether the unit moved.
    source: Encounter Layout
    params:
      mover: unit
      goal: cell
    gives: bool
    steps:
      - must_be_present(mover)
      - let route = way_to(mover, on_map(goal))
      - require: route != none
        else: ${mover.name} has no way to ${goal}.
      - return move_along(mover, route)

  must_be_mobile:
    source: Immobilize
    params:
      mover: unit
    steps:
      - require: mover.standing and not mover.immobilized
        else: ${mover.name} is ${"immobilized" if mover.standing else "down"}, and cannot move.
      - must_be_present(mover)

  move_along:
    text: >-
      A Move by a chosen route, space by space. Only a flier's route may leave the ground, and it must stop
      on a surface. Speed that is not used is lost.
    source: Encounter Layout; Climb/Fly
    params:
      mover: unit
      route: list of cell
    gives: bool
    steps:
      - must_be_mobile(mover)
      - let way = (aloft(on_map(spot), spot.height) for spot in route)
      - let previous = mover.space
      - for: spot
        in: way
        do:
          - require: cell(spot.x, spot.y, previous.height) in neighbours(previous)
            else: ${spot} is not next to ${previous}.
          - require: mover.flies or spot == ground(world.map, spot)
            else: ${mover.name} cannot fly.
          - previous = spot
      - let covered = within_speed(mover, way)
      - if: len(covered) == 0
        then:
          - say: ${mover.name} stays at ${mover.space}.
          - return false
      - require: covered[-1] == ground(world.map, covered[-1])
        else: ${mover.name} would stop in the air at ${covered[-1]}, but a Move must end on a surface.
      - say: ${mover.name} moves from ${mover.space} ${"to" if covered == way else "toward"} ${way[-1]}.
      - suffer_terrain(mover)
      - for: spot
        in: covered
        do:
          - if: not mover.standing
            then: break
          - step_into(mover, spaces_at(mover, spot))
      - if: mover.space != way[-1]
        then:
          - say: ${mover.name} gets as far as ${mover.space}.
      - return true

  step_into:
    text: One step, willing or not, and all that the new spaces do to the unit. Fliers are not spared.
    source: Hover; Dangerous Terrain; Water; Mine
    params:
      mover: unit
      spots: list of cell
    steps:
      - let left = mover.spaces
      - place(mover, spots)
      - if: submerged(mover.spaces) and not submerged(left) and not mover.can_breathe_underwater
        then: go_without_air(mover)
      - suffer_terrain(mover, came_from=left)
      - trip_mines(mover, mover.spaces - left)

examples:
  - name: Speed by Move skill, plain and slowed
    steps:
      - expect (speed(skill, false) for skill in 0..4) == [3, 4, 5, 6, 7]
      - expect (speed(skill, true) for skill in 0..4) == [2, 2, 3, 3, 4]
  - name: a Move covers from none to Speed spaces, and the rest is lost
    steps:
      - let walker = new unit(at=cell(0, 0), move_skill=1)
      - expect not move(walker, cell(0, 0))
      - move(walker, cell(1, 0))
      - move(walker, cell(9, 0))
      - expect walker.at == cell(5, 0)
  - name: alternating diagonals cost 1, 2, 1
    options: {diagonal: alternate}
    steps:
      - let walker = new unit(at=cell(0, 0), move_skill=1)
      - move(walker, cell(5, 5))
      - expect walker.at == cell(3, 3)
  - name: walls and units are in the way
    steps:
      - lay_out(maps.training_ground)
      - let walker = new unit(at=cell(0, 2))
      - let guard = new unit(at=cell(1, 2))
      - refused: move(walker, cell(2, 2))
        because: no way
  - name: a goal off the map is refused, however the unit would get there
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1)])
      - grant powers.wings to giant
      - refused: move(giant, cell(40, 2))
        because: off the map
      - refused: move_along(giant, [cell(-1, 0)])
        because: off the map
      - refused: fly(giant, cell(40, 2))
        because: off the map
      - refused: hurried_move(giant, cell(40, 2), difficulty=9)
        because: off the map
      - refused: giant.adjust(cell(0, 1), cell(-1, 1))
        because: off the map
  - name: a route has no gaps
    steps:
      - refused: move_along(new unit(at=cell(0, 0)), [cell(2, 0)])
        because: not next to
  - name: a unit that is downed by lava goes no further
    steps:
      - lay_out(maps.training_ground)
      - let walker = new unit(at=cell(1, 0), health=2)
      - move(walker, cell(4, 0))
      - expect walker.at == cell(2, 0)
  - name: a way with no step in it has no diagonal to count
    options: {diagonal: alternate}
    steps:
      - expect step_length([cell(0, 0)]) == 1 and step_length([]) == 1
