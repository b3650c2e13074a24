procedures:
  submerged:
    source: Water
    params:
      spots: list of cell
    value: all(spot in world.map and world.map[spot].hindrance == underwater for spot in spots)

  go_without_air:
    text: The chapter has no rule for drowning, so this only warns.
    source: Water
    origin: ruling
    params:
      diver: unit
    steps:
      - say: ${diver.name} goes under, and cannot breathe there.

  aloft:
    text: A space at the given height, or on the ground where that is higher.
    source: Climb/Fly
    params:
      spot: cell
      level: int
    value: cell(spot.x, spot.y, max(level, ground(world.map, spot).height))

  fly:
    text: A Move that keeps its height over any dip, and lands at the goal.
    source: Climb/Fly
    origin: ruling
    params:
      flier: unit
      goal: cell
    gives: bool
    steps:
      - must_be_mobile(flier)
      - let landing = on_map(goal)
      - let level = min(flier.space.height, landing.height)
      - let route = path(world.map, flier.space, landing,
          cost=step_cost(flier, aloft(here, level), aloft(there, level)))
      - require: route != none
        else: ${flier.name} has no way to ${goal}.
      - return move_along(flier, (aloft(spot, level) for spot in route))

  hurried_move:
    text: >-
      A climb or swim for which the referee wants a roll, best kept for a unit that is rushed. We roll
      Dexterity + Move, and a failure wastes the Move.
    source: Climb; Swim
    origin: ruling
    params:
      mover: unit
      goal: cell
      difficulty: {type: int, default: 1}
      modifier: {type: int, default: 0}
    gives: bool
    steps:
      - must_be_mobile(mover)
      - let landing = on_map(goal)
      - require: way_to(mover, landing) != none
        else: ${mover.name} has no way to ${landing}.
      - if: passes(mover, mover.dexterity + mover.move_skill + modifier, difficulty)
        then: return move(mover, landing)
      - say: ${mover.name} flounders, and gets nowhere.
      - return false

examples:
  - name: swimming, going underwater and climbing are at half Speed, rounded up
    steps:
      - lay_out(maps.training_ground)
      - for: lane
        in: [4, 6, 8]
        do:
          - for: skill
            in: 0..4
            do:
              - let mover = new unit(at=cell(0, lane), move_skill=skill)
              - move(mover, cell(9, lane))
              - expect mover.at.x == [2, 2, 3, 3, 4][skill]
              - remove mover
  - name: a slowed swimmer halves twice, from 7 to 4 to 2
    steps:
      - lay_out(maps.training_ground)
      - let swimmer = new unit(at=cell(0, 4), move_skill=4)
      - inflict(swimmer, statuses.slow)
      - move(swimmer, cell(9, 4))
      - expect swimmer.at.x == 2
  - name: a cliff of three takes Speed 5, since a climb must end on a surface
    steps:
      - lay_out(maps.training_ground)
      - let climber = new unit(at=cell(0, 12), move_skill=1)
      - expect not move(climber, cell(2, 12))
      - climber.move_skill = 2
      - move(climber, cell(2, 12))
      - expect climber.at == cell(1, 12, 3)
  - name: one Move mixes walking and climbing
    steps:
      - lay_out(maps.training_ground)
      - let climber = new unit(at=cell(3, 12), move_skill=1)
      - move(climber, cell(7, 12))
      - expect climber.at == cell(6, 12)
  - name: a flier crosses a chasm, but cannot stop above it
    steps:
      - lay_out(maps.training_ground)
      - let flier = new unit(at=cell(0, 10))
      - refused: fly(flier, cell(4, 10))
        because: cannot fly
      - grant powers.wings to flier
      - refused: fly(flier, cell(4, 10))
        because: must end on a surface
      - flier.move_skill = 1
      - powers.wings.take_wing(flier, cell(4, 10))
      - expect flier.at == cell(4, 10, 5)
  - name: flying over lava is no protection
    steps:
      - lay_out(maps.training_ground)
      - let flier = new unit(at=cell(1, 0), move_skill=3, health=5)
      - grant powers.wings to flier
      - move_along(flier, [cell(2, 0, 1), cell(3, 0, 1), cell(4, 0, 1), cell(5, 0)])
      - expect flier.at == cell(5, 0) and flier.health == 3
  - name: a hurried swim takes a roll, with the referee's modifier
    dice: [1, 2, 1, 4]
    steps:
      - lay_out(maps.training_ground)
      - let swimmer = new unit(at=cell(0, 4), dexterity=3)
      - expect not hurried_move(swimmer, cell(2, 4), modifier=-1)
      - expect hurried_move(swimmer, cell(2, 4), modifier=-1)
      - expect swimmer.at == cell(2, 4)
  - name: a unit can step under water from off the map
    steps:
      - lay_out(maps.training_ground)
      - let diver = new unit()
      - step_into(diver, [cell(1, 6)])
      - expect submerged(diver.spaces)
