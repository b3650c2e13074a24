# What a unit does when nobody answers for it. None of this limits a player.
procedures:
  targets:
    text: Everything within reach that an attack could be aimed at.
    origin: ruling
    params:
      attacker: unit
      reach: int
    steps:
      - let others = every(piece) where it != attacker and (it.obstacle or (it is mine and it.present))
      - return others where gap(attacker, it) <= reach

  marks:
    text: The foes worth attacking, weakest first. Each can be harmed, and has nothing but cover in front.
    origin: ruling
    params:
      attacker: unit
      reach: int
      damage: int
      using: {type: stat, default: dexterity}
      origins: {type: list of cell, default: attacker.spaces}
    gives: list of unit
    steps:
      - let found = [] as list of unit
      - if: not attacker.present
        then: return found
      - for: foe
        in: attacker.foes where reduced(it, damage) > 0 and attacker[using] + attacker.attack_skill > 0
        do:
          - let ends = first(lines_of_attack(attacker, origins, foe, reach))
          - if: ends != none
            then:
              - let struck = first_in_line(attacker, foe, ends[0], ends[1])
              - if: struck != none and (struck == foe or struck is cover)
                then: found += [foe]
      - return sorted(found by it.health)

  best_target:
    text: The weakest foe worth attacking, or else anything in reach. With nothing in reach, it is the attacker.
    origin: ruling
    params:
      attacker: unit
      reach: int
      damage: int
      using: {type: stat, default: dexterity}
    gives: piece
    value: first(marks(attacker, reach, damage, using)) or first(targets(attacker, reach)) or attacker

  has_shot:
    text: Whether the unit would have a foe worth attacking from those spaces.
    origin: ruling
    params:
      attacker: unit
      origins: list of cell
    steps:
      - if: len(marks(attacker, attacker.reach, attacker.damage, origins=origins)) > 0
        then: return true
      - let weapons = attacker.powers where it.effect == attack
      - return any(weapons where len(marks(attacker, it.reach, it.damage, it.stat, origins)) > 0)

  approach:
    text: Where a unit goes to close on the nearest foe. It stops as soon as it has a shot.
    origin: ruling
    params:
      mover: unit
    gives: cell
    steps:
      - let quarry = first(sorted(mover.foes by gap(mover, it)))
      - if: quarry == none or not mover.present
        then: return mover.space
      - let route = path(world.map, mover.space, quarry.space, cost=reluctance(mover, here, there, quarry)) or []
      - let stops = [mover.space] + within_speed(mover, route)
      - for: stop
        in: stops
        do:
          - if: has_shot(mover, (ground(world.map, spot) for spot in spaces_at(mover, stop)))
            then: return stop
      - return stops[-1]

  reluctance:
    text: How little a unit likes a step. One that it cannot take comes last, so it still gets as near as it can.
    origin: ruling
    params:
      mover: unit
      here: cell
      there: cell
      quarry: unit
    steps:
      - if: there == quarry.space and distance(here, there) == 1 and first_in_line(mover, quarry, here, there) == quarry
        then: return 1
      - let cost = step_cost(mover, here, there)
      - if: cost == none or cost > mover.current_speed + 1
        then: return 100
      - return cost + (10 if endangered(mover, spaces_at(mover, there)) else 0)

examples:
  - name: a gunner closes only until the foe is in reach
    steps:
      - let gunner = new unit(side="blue", at=cell(0, 0), reach=4)
      - expect approach(gunner) == cell(0, 0)
      - let foe = new unit(side="red", at=cell(6, 0))
      - expect approach(gunner) == cell(2, 0)
  - name: the weakest foe is the mark, unless an ally is in the way
    steps:
      - let gunner = new unit(side="blue", at=cell(0, 0))
      - let strong = new unit(side="red", at=cell(0, 3), health=5)
      - let weak = new unit(side="red", at=cell(3, 0), health=1)
      - expect best_target(gunner, 4, 1) == weak
      - let ally = new unit(side="blue", at=cell(2, 0))
      - expect best_target(gunner, 4, 1) == strong
  - name: a unit steps round a corner that would block its blow
    steps:
      - lay_out(maps.quarry)
      - let brawler = new unit(side="blue", at=cell(2, 4), move_skill=3)
      - let foe = new unit(side="red", at=cell(3, 5))
      - expect approach(brawler) == cell(3, 4)
  - name: a unit with nothing in reach has only itself to aim at
    steps:
      - expect best_target(vega, 1, 1) == vega
