procedures:
  fall_damage:
    text: One damage for each space fallen, and half for a fall that is broken.
    source: Falling
    params:
      height: int
      broken: {type: bool, default: false}
    steps:
      - require: height >= 0
        else: A fall cannot be of less than 0 spaces.
      - return half_damage(height) if broken else height

  half_damage:
    text: The chapter does not say how to round half the damage. We round up.
    source: Falling
    origin: ruling
    params:
      damage: int
    value: ceil(damage / 2)

  fall_difficulty:
    text: The usual difficulty of breaking a fall.
    source: Falling
    params:
      height: int
    value: ceil(height / 2)

  fall:
    group: Rulings
    text: Hurts a unit that has fallen to where it now is. The referee may allow Dexterity + Defense to halve it.
    source: Falling
    params:
      faller: unit
      height: int
    steps:
      - must_be_present(faller)
      - require: height >= 0
        else: A fall cannot be of less than 0 spaces.
      - say: ${faller.name} falls ${height} ${"space" if height == 1 else "spaces"}.
      - ask: allowed
        text: Could anything slow the fall?
        default: world.map[faller.at].breaks_falls
      - let broken = false
      - if: allowed
        then:
          - ask: difficulty
            text: How difficult is it to break the fall?
            default: fall_difficulty(height)
          - broken = passes(faller, faller.dexterity + faller.defense, difficulty)
      - if: broken
        then:
          - say: The fall is broken, which halves the damage.
      - hurt(faller, fall_damage(height, broken))

  drop:
    text: A unit goes over an edge into a lower space. One that loses its footing falls even if immobilized.
    source: Falling
    origin: ruling
    params:
      faller: unit
      landing: cell
    steps:
      - must_be_present(faller)
      - let spots = spaces_at(faller, landing)
      - require: has_room(faller, spots) and level_of(spots) < level_of(faller.spaces)
        else: ${faller.name} cannot fall to ${landing}, which must be lower and empty.
      - let height = level_of(faller.spaces) - level_of(spots)
      - step_into(faller, spots)
      - fall(faller, height)

  level_of:
    text: The height at which a unit in those spaces stands. One space of footing holds up a large unit.
    source: Multispace Units
    origin: ruling
    params:
      spots: list of cell
    steps:
      - let heights = (ground(world.map, spot).height for spot in spots if spot in world.map)
      - return max(heights) if len(heights) > 0 else 0

  push:
    group: Rulings
    text: Forces a unit straight away from a space. An obstacle or a rise stops it, and an edge drops it.
    source: Immobilize; Dangerous Terrain
    origin: ruling
    params:
      victim: unit
      away_from: cell
      length: int
    steps:
      - must_be_present(victim)
      - if: victim.immobilized
        then:
          - say: ${victim.name} is immobilized, and does not budge.
          - return
      - let start = cell(victim.at.x, victim.at.y)
      - let onward = line(start, shifted(start, away_from, start)) where it in neighbours(start)
      - require: len(onward) > 0
        else: A push must come from some other space.
      - for: pace
        in: 1..length
        do:
          - let spots = spaces_at(victim, shifted(victim.at, start, onward[-1]))
          - if: not victim.standing
            then: return
          - if: not has_room(victim, spots) or level_of(spots) > level_of(victim.spaces)
            then:
              - say: ${victim.name} can be pushed no further.
              - return
          - if: pace == 1
            then: suffer_terrain(victim)
          - say: ${victim.name} is pushed to ${ground(world.map, spots[0])}.
          - if: level_of(spots) < level_of(victim.spaces)
            then:
              - drop(victim, spots[0])
              - return
          - step_into(victim, spots)

examples:
  - name: a fall of five
    steps:
      - expect fall_damage(5, false) == 5
      - expect fall_difficulty(5) == 3
      - expect fall_damage(5, true) == 3
      - refused: fall_damage(-1, false)
        because: less than 0
  - name: pushed off a cliff of five
    steps:
      - lay_out(maps.training_ground)
      - let victim = new unit(at=cell(1, 10), health=9)
      - push(victim, cell(0, 10), 2)
      - expect victim.at == cell(2, 10) and victim.health == 4
  - name: three successes break a fall of five, and two do not
    answers: [yes, 3, yes, yes, 3, no]
    steps:
      - let victim = new unit(at=cell(0, 0), health=9)
      - fall(victim, 5)
      - expect victim.health == 6
      - fall(victim, 5)
      - expect victim.health == 1
  - name: water allows Dexterity + Defense against half the height
    dice: [4, 5, 6]
    steps:
      - lay_out(maps.training_ground)
      - let diver = new unit(at=cell(1, 4), dexterity=2, defense=1, health=9)
      - fall(diver, 5)
      - expect diver.health == 6
  - name: an immobilized unit still falls
    steps:
      - lay_out(maps.training_ground)
      - let victim = new unit(at=cell(1, 10), health=9)
      - inflict(victim, statuses.immobilize)
      - refused: drop(victim, cell(0, 10))
        because: must be lower
      - drop(victim, cell(2, 10))
      - expect victim.health == 4
  - name: a push stops at a rise
    steps:
      - lay_out(maps.training_ground)
      - let victim = new unit(at=cell(6, 12))
      - push(victim, cell(5, 12), 3)
      - expect victim.at == cell(7, 12)
      - refused: push(victim, victim.at, 1)
        because: some other space
  - name: a push ends where its victim goes down
    steps:
      - let victim = new unit(at=cell(1, 0), health=1)
      - new mine(at=cell(2, 0))
      - push(victim, cell(0, 0), 3)
      - expect victim.at == cell(2, 0)
  - name: what is wholly off the map is at level 0
    steps:
      - expect level_of([cell(20, 20)]) == 0 and level_of([]) == 0
