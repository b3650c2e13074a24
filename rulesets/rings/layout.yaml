sheets:
  piece:
    text: Anything that has a place on the map. It rests on the ground, since nothing hovers.
    source: Encounter Layout; Hover; Multispace Units
    fields:
      name: {type: text, default: Something}
      symbol: {type: text, default: "?", text: Its mark on the map.}
      at: {type: cell, default: "cell(-1, -1)", shown: false, text: A new piece is off the map.}
      other_spaces: {type: list of cell, default: [], shown: false, text: The rest of a large piece.}
      tall: {type: int, default: 1, min: 1, text: How many spaces of height it blocks.}
      owner: {type: unit or none, default: none, text: Whoever controls it.}
      reduction: {type: int, default: 0, min: 0, text: Damage reduction., origin: ruling}
    derived:
      # A correction, or a change of map, can leave a piece off it. Nothing then meets it until it is put back.
      present:
        value: at in world.map and all(spot in world.map for spot in other_spaces)
        shown: false
      space:
        value: ground(world.map, at) if at in world.map else at
        shown: false
      spaces:
        value: (ground(world.map, spot) if spot in world.map else spot for spot in [at] + other_spaces)
        shown: false
      obstacle: {value: false, shown: false}

procedures:
  lay_out:
    group: Encounters
    text: Starts using a map, and sets up the cover that is drawn on it in place of the last map's.
    source: Encounter Layout
    params:
      layout: map of terrain
    steps:
      - remove (every(cover) where it.present and world.map[it.at].cover != none)
      - world.map = layout
      - for: spot
        in: layout.cells
        do:
          - let grade = layout[spot].cover
          - if: grade != none
            then: new cover(grade=grade, at=spot, symbol=layout[spot].symbol)
      - for: stray
        in: every(piece) where not it.present and it.at != cell(-1, -1)
        do:
          - say: ${stray.name} is off this map, at ${stray.spaces}.

  must_be_present:
    source: Encounter Layout
    params:
      it: piece
    steps:
      - require: it.at != cell(-1, -1)
        else: ${it.name} is off the map. Put it on the map first.
      - require: it.present
        else: ${it.name} is off the map, at ${it.spaces}. The map ends at ${world.map.cells[-1]}.

  on_map:
    text: A space that someone has named, at the map's height. One off the map is refused, so it is asked for again.
    source: Encounter Layout
    params:
      spot: cell
    steps:
      - require: spot in world.map
        else: ${spot} is off the map, which ends at ${world.map.cells[-1]}.
      - return ground(world.map, spot)

  show_map:
    group: Encounters
    by: players
    text: Draws the map with everything on it.
    source: Encounter Layout
    steps:
      - map: world.map
        text: ${mark(here)}

  mark:
    text: What the drawn map shows in a space. Cover that has been destroyed leaves open ground.
    origin: ruling
    params:
      spot: cell
    gives: text
    steps:
      - let there = every(piece) where spot in it.spaces and not (it is unit and not it.standing)
      - let top = first(there where it.obstacle) or first(there)
      - if: top != none
        then: return top.symbol
      - return "." if world.map[spot].cover != none else ""

  gap:
    text: The distance between the nearest spaces of two pieces. Height counts one for one.
    source: Height
    params:
      one: piece
      other: piece
    value: min(distance(near, far) for near in one.spaces for far in other.spaces)

  shifted:
    text: Where a space ends up when everything slides as far as from start to finish.
    source: Multispace Units
    params:
      spot: cell
      start: cell
      finish: cell
    steps:
      - let row = spot.y + finish.y - start.y
      # Odd rows of hexes lie half a space to the right.
      - let half_spaces = spot.y % 2 + finish.y % 2 - start.y % 2 - row % 2
      - let drift = floor(half_spaces / 2) if options.shape == hex else 0
      - return cell(spot.x + finish.x - start.x + drift, row)

  spaces_at:
    text: The spaces that a piece would fill if it stood somewhere else, on the map or not.
    source: Multispace Units
    params:
      mover: piece
      spot: cell
    steps:
      - return [spot] + (shifted(part, mover.at, spot) for part in mover.other_spaces)

  has_room:
    text: Whether the spaces are on the map, and free of walls, cover and other standing units.
    source: Encounter Layout
    origin: ruling
    params:
      mover: piece
      spots: list of cell
    steps:
      - for: spot
        in: spots
        do:
          - if: spot not in world.map or world.map[spot].solid
            then: return false
          - let floor_space = ground(world.map, spot)
          - if: any(every(piece) where it != mover and it.obstacle and floor_space in it.spaces)
            then: return false
      - return true

  place:
    text: Puts a piece in the spaces, with none of the effects of moving there.
    source: Encounter Layout
    params:
      mover: piece
      spots: list of cell
    steps:
      - require: len(spots) > 0
        else: ${mover.name} needs at least one space.
      - mover.at = on_map(spots[0])
      - mover.other_spaces = (on_map(spot) for spot in spots[1:])

examples:
  - name: a foe next door but six up a cliff is six away
    steps:
      - lay_out(maps.training_ground)
      - expect gap(new unit(at=cell(7, 12)), new unit(at=cell(8, 12))) == 6
  - name: height may be added to the flat distance
    options: {height: added}
    steps:
      - lay_out(maps.training_ground)
      - expect gap(new unit(at=cell(7, 12)), new unit(at=cell(8, 12))) == 7
  - name: three across and three down is three squares
    steps:
      - expect gap(new unit(at=cell(0, 0)), new unit(at=cell(3, 3))) == 3
  - name: three across and three down is five hexes
    options: {shape: hex}
    steps:
      - expect gap(new unit(at=cell(0, 0)), new unit(at=cell(3, 3))) == 5
  - name: a large unit keeps its shape on hexes
    options: {shape: hex}
    steps:
      - let frame = new unit(at=cell(1, 0), other_spaces=[cell(1, 1)])
      - expect spaces_at(frame, cell(1, 1)) == [cell(1, 1), cell(2, 2)]
  - name: cover drawn on a map is set up once, and leaves open ground
    steps:
      - lay_out(maps.quarry)
      - lay_out(maps.quarry)
      - expect len(every(cover)) == 3
      - let crate = every(cover)[0]
      - expect mark(crate.space) == "l"
      - hurt(crate, 1)
      - expect mark(crate.space) == "."
