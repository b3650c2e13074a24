types:
  hindrance: difficult | climbing | swimming | underwater

catalogs:
  terrain:
    text: What a map's legend gives. A new kind of terrain is one more entry.
    source: Other Movement Stuff
    fields:
      damage: {type: int, default: 0, text: Any makes it dangerous terrain.}
      hindrance: {type: hindrance or none, default: none}
      solid: {type: bool, default: false, text: It bars moves and attacks at any height.}
      breaks_falls: {type: bool, default: false, origin: ruling}
      cover: {type: cover_grade or none, default: none, text: The cover that stands here at the start.}
      symbol: {type: text, default: "?", text: That cover's mark on the map.}
    checks:
      - if: self.damage >= 0
        else: ${self.name} cannot deal less than no damage.
    entries:
      open:
        source: Encounter Layout
      wall:
        source: Cover
        solid: true
      rubble:
        source: Difficult Terrain
        hindrance: difficult
      lava:
        text: The chapter gives no figure for the damage.
        source: Dangerous Terrain
        origin: ruling
        damage: 2
      water:
        source: Swim
        hindrance: swimming
        breaks_falls: true
      underwater:
        source: Water
        hindrance: underwater
        breaks_falls: true
      rock_face:
        text: Crossed by climbing, in any direction.
        source: Climb
        hindrance: climbing
      light_cover: {source: Cover, cover: light, symbol: l}
      heavy_cover: {source: Cover, cover: heavy, symbol: h}
      constructed_cover: {source: Cover, cover: constructed, symbol: c}

sheets:
  field:
    extends: piece
    text: Dangerous or difficult terrain that a power or the referee lays over the map.
    source: Dangerous Terrain; Difficult Terrain
    fields:
      name: {type: text, default: The field}
      symbol: {type: text, default: "!"}
      damage: {type: int, default: 0, min: 0}
      difficult: {type: bool, default: false}
      spares_owner: {type: bool, default: false, origin: ruling}
      drift: {type: int, default: 3, min: 0, text: How far its owner can move it at once., origin: ruling}

procedures:
  fields_over:
    text: The fields that would affect a unit in those spaces.
    source: Dangerous Terrain
    params:
      mover: unit
      spots: list of cell
    steps:
      - let felt = every(field) where not (it.spares_owner and it.owner == mover)
      - return felt where any(ground(world.map, spot) in it.spaces for spot in spots)

  hindered:
    text: Whether difficult terrain in those spaces makes the unit Slow. No roll removes that.
    source: Difficult Terrain
    params:
      mover: unit
      spots: list of cell
    steps:
      - let rough = any(spots where world.map[it].hindrance == difficult)
      - return (rough or any(fields_over(mover, spots) where it.difficult)) and difficult not in mover.ignores

  endangered:
    text: Whether any of those spaces is dangerous terrain to the unit.
    source: Dangerous Terrain
    params:
      mover: unit
      spots: list of cell
    steps:
      - let harsh = any(spots where world.map[it].damage > 0)
      - return harsh or any(fields_over(mover, spots) where it.damage > 0)

  suffer_terrain:
    text: Each area of dangerous terrain that the unit is in hurts it once, or after a step, each that it entered.
    source: Dangerous Terrain
    params:
      victim: unit
      came_from: {type: list of cell, default: []}
    steps:
      - if: not victim.present
        then: return
      - let left = spaces_already_felt(came_from where it in world.map)
      - let kinds = unique(world.map[spot] for spot in victim.spaces) - (world.map[spot] for spot in left)
      - for: kind
        in: kinds where it.damage > 0
        do:
          - say: ${victim.name} is in ${kind.name}.
          - hurt(victim, kind.damage)
      - let areas = fields_over(victim, victim.spaces) - fields_over(victim, left)
      - for: area
        in: areas where it.damage > 0
        do:
          - say: ${victim.name} is on dangerous ground.
          - say: ${victim.name} is caught by ${area.name}.
          - hurt(victim, area.damage)

  spaces_already_felt:
    text: We count entering once for an area, and not for each space. Give an empty list to hurt at every step.
    source: Dangerous Terrain
    origin: ruling
    params:
      came_from: list of cell
    gives: list of cell
    value: came_from

  move_field:
    text: Slides a field. A unit that it comes to cover is not hurt until its turn begins or it moves.
    source: Immobilize
    params:
      area: field
      goal: cell
    steps:
      - require: distance(area.space, on_map(goal)) <= area.drift
        else: ${area.name} can move only ${area.drift} spaces.
      - let spots = spaces_at(area, goal)
      - require: all(spot in world.map for spot in spots)
        else: Part of ${area.name} would be off the map.
      - place(area, spots)
      - say: ${area.name} moves to ${area.at}.

examples:
  - name: hurt on walking in, on staying, and on being forced about inside
    steps:
      - let walker = new unit(name="Walker", at=cell(0, 0), health=9)
      - let rival = new unit(name="Rival", at=cell(0, 5))
      - new field(at=cell(1, 0), other_spaces=[cell(2, 0), cell(3, 0)], damage=1, owner=rival)
      - move(walker, cell(1, 0))
      - expect walker.health == 8
      - start turn for walker
      - expect walker.health == 7
      - start turn for rival
      - push(walker, cell(0, 0), 2)
      - expect walker.at == cell(3, 0)
      - expect walker.health == 6
  - name: three spaces of lava are one area, and setting off from it hurts again
    steps:
      - lay_out(maps.training_ground)
      - let walker = new unit(at=cell(1, 0), health=9)
      - move(walker, cell(4, 0))
      - expect walker.health == 7
      - start turn for walker
      - move(walker, cell(6, 0))
      - expect walker.health == 3
  - name: a field hurts its creator, unless it says otherwise
    steps:
      - let maker = new unit(at=cell(0, 0), health=9)
      - new field(at=cell(0, 0), damage=1, owner=maker)
      - let glitter = new field(at=cell(0, 0), damage=4, owner=maker, spares_owner=true)
      - start turn for maker
      - expect maker.health == 8
  - name: a unit goes round danger when it has the Speed
    steps:
      - let walker = new unit(at=cell(0, 1), health=5)
      - new field(at=cell(1, 1), damage=1)
      - move(walker, cell(2, 1))
      - expect walker.at == cell(2, 1) and walker.health == 5
  - name: difficult terrain slows the whole move, does no harm, and ends on leaving
    steps:
      - lay_out(maps.training_ground)
      - let walker = new unit(at=cell(3, 2), move_skill=3, health=5)
      - move(walker, cell(9, 2))
      - expect walker.at == cell(6, 2)
      - expect walker.health == 5 and not walker.slowed
  - name: a unit that has already spent half its Speed stops on entering
    steps:
      - lay_out(maps.training_ground)
      - let walker = new unit(at=cell(0, 2), move_skill=3)
      - move(walker, cell(6, 2))
      - expect walker.at == cell(4, 2) and walker.slowed
  - name: a field can be difficult terrain
    steps:
      - let walker = new unit(at=cell(0, 0))
      - new field(at=cell(0, 0), difficult=true)
      - expect walker.current_speed == 2
  - name: a field cannot slide over the edge of the map
    steps:
      - let gas = new field(at=cell(1, 0), other_spaces=[cell(0, 0)])
      - refused: move_field(gas, cell(0, 0))
        because: would be off the map
      - refused: move_field(gas, cell(-1, 0))
        because: is off the map
