# Making units and putting them on the map, which the chapter leaves to the referee.
procedures:
  create_hand:
    name: Create a Hand
    group: Characters
    by: players
    text: The stats are 3, 2 and 1. Three skills are raised by 1, and the Ring has two powers.
    origin: ruling
    params:
      name: text
    gives: hand
    steps:
      - require: name != ""
        else: A character needs a name.
      - let made = new hand(name=name, side="the Hands")
      - ask: ranked
        text: Put ${name}'s stats in order, the best first.
        from: stat
        count: 3
        ordered: true
        by: made
        default: "[dexterity, strength, will]"
      - made[ranked[0]] = 3
      - made[ranked[1]] = 2
      - ask: trained
        text: Which three skills has ${name} trained?
        from: trainable_skill
        count: 3
        by: made
        default: "[attack_skill, defense, move_skill]"
      - for: each
        in: trained
        do: made[each] += 1
      - ask: chosen
        text: Which two powers has ${name}'s Ring?
        from: powers
        count: 2
        detail: ${power_in_brief(it)}
        by: made
        default: powers[:2]
      - for: power
        in: chosen
        do: grant power to made
      - return made

  power_in_brief:
    origin: ruling
    params:
      power: powers
    gives: text
    steps:
      - let figures = (["reach ${power.reach}"] if power.effect != passive else []) +
          (["${power.damage} damage"] if power.damage > 0 else []) +
          (["radius ${power.radius}"] if power.radius > 0 else []) +
          (["pushes ${power.push}"] if power.push > 0 else []) +
          (["inflicts ${power.inflicts}"] if power.inflicts != none else []) +
          (["gives an ally a Move"] if power.effect == grant_move else []) +
          (["${power.speed_bonus} more Speed"] if power.speed_bonus > 0 else []) +
          ("full Speed when ${going}" for going in power.ignores) + (["flies"] if power.flies else [])
      - return "${figures}"

  patch_up:
    text: Gives back health that was lost.
    origin: ruling
    params:
      patient: unit
      amount: int
    steps:
      - let regained = clamp(amount, 0, patient.health_lost)
      - patient.health += regained
      - patient.health_lost -= regained
      - say: ${patient.name} regains ${regained} health${", which is all that was lost" if regained < amount else ""},
          and has ${patient.health}.

  has_a_place:
    text: Whether a unit is drawn on the map. The fallen are until their encounter ends, and of two in one space the older.
    origin: ruling
    params:
      member: unit
    steps:
      - if: not member.present or not member.standing
        then: return member.present and any(every(encounter) where member in it.order)
      - return first(every(unit) where it.at.x == member.at.x and it.at.y == member.at.y and it.standing) == member

  put_down:
    text: The referee moves a piece, with none of the effects of moving. A mine or a field may lie under something.
    origin: ruling
    params:
      mover: piece
      spot: cell
    steps:
      - let spots = spaces_at(mover, spot)
      - require: has_room(mover, spots) if mover is unit or mover is cover else not world.map[on_map(spot)].solid
        else: There is no room for ${mover.name} there.
      - place(mover, (spots where it in world.map))

  take_off_the_map:
    origin: ruling
    params:
      mover: piece
    steps:
      - mover.other_spaces = spaces_at(mover, cell(-1, -1))[1:]
      - mover.at = cell(-1, -1)

  find_places:
    text: >-
      Places those who are new, or in a space of another unit's. They go beside their own side, or else the first side
      to the west and the others to the east.
    origin: ruling
    params:
      units: list of unit
    steps:
      - let homeless = units where it.standing and not has_a_place(it) and (it.present or it.at == cell(-1, -1))
      - for: member
        in: homeless
        do: take_off_the_map(member)
      - for: member
        in: homeless
        do:
          - let corner = world.map.cells[-1]
          - let edge = cell(0 if member.side == units[0].side else corner.x, floor(corner.y / 2))
          - let goal = first(it.at for it in units if it.side == member.side and it.obstacle) or edge
          - let nearest = sorted(world.map.cells by [abs(it.x - goal.x), abs(it.y - goal.y)])
          - let free = first(nearest where has_room(member, spaces_at(member, it))
              and not endangered(member, spaces_at(member, it)))
          - require: free != none
            else: There is no room on the map for ${member.name}.
          - place(member, spaces_at(member, free))

  change_scene:
    text: Lays out a map. The fallen leave it, as do those with no room, unless an encounter finds them another space.
    origin: ruling
    params:
      layout: map of terrain
    steps:
      - for: member
        in: every(unit) where it.present and (not it.standing or any(spot not in layout for spot in it.spaces))
        do: take_off_the_map(member)
      - lay_out(layout)
      - for: member
        in: every(unit) where it.present and not has_room(it, it.spaces)
        do: take_off_the_map(member)
      - for: battle
        in: every(encounter) where not it.decided
        do: find_places(battle.order)

  spaces_in_one_move:
    source: Encounter Layout
    params:
      mover: unit
    gives: list of cell
    steps:
      - if: not mover.obstacle or mover.immobilized
        then: return []
      - let near = reachable(world.map, mover.space, mover.current_speed + 1, cost=step_cost(mover, here, there))
      - let sure = reachable(world.map, mover.space, mover.current_speed,
          cost=wary_cost(mover, here, there, mover.space, false, true))
      - return near where it != mover.space and (it in sure or gets_there(mover, it))

  gets_there:
    source: Encounter Layout
    params:
      mover: unit
      goal: cell
    steps:
      - let route = way_to(mover, goal)
      - return route != none and within_speed(mover, route) == route

  spaces_in_one_flight:
    source: Climb/Fly
    params:
      flier: unit
    gives: list of cell
    value: spaces_in_reach(flier, flier.current_speed) where flies_there(flier, it)

  flies_there:
    source: Climb/Fly
    params:
      flier: unit
      landing: cell
    steps:
      - if: not flier.present
        then: return false
      - let level = min(flier.space.height, landing.height)
      - let route = path(world.map, flier.space, landing, cost=step_cost(flier, aloft(here, level), aloft(there, level)))
      - let way = (aloft(spot, level) for spot in route or [])
      - return len(way) > 0 and within_speed(flier, way) == way

  spaces_struck:
    text: The spaces of whatever an attack would meet first.
    source: Cover
    params:
      attacker: unit
      target: piece
      reach: int
    gives: list of cell
    steps:
      - let ends = first(lines_of_attack(attacker, attacker.spaces, target, reach))
      - let struck = none if ends == none else first_in_line(attacker, target, ends[0], ends[1])
      - return [] if struck == none else struck.spaces

  spaces_beside:
    source: Multispace Units
    params:
      member: unit
    gives: list of cell
    value: spaces_in_reach(member, 1) where it not in member.spaces and has_room(member, [it])

types:
  trainable_skill: attack_skill | defense | move_skill | stamina | resist | endure

examples:
  - name: a Hand needs a name
    steps:
      - refused: create_hand("")
        because: needs a name
  - name: a unit that is off the map has no way to anywhere
    steps:
      - let absent = new unit(at=cell(-1, -1))
      - expect way_to(absent, cell(1, 1)) == none and not flies_there(absent, cell(1, 1))
  - name: a new Hand is ready to fight
    steps:
      - let ann = create_hand("Ann")
      - expect [ann.dexterity, ann.strength, ann.will, ann.attack_skill, ann.defense, ann.resist] == [3, 2, 1, 2, 1, 0]
      - expect ann.has(powers.bolt) and ann.has(powers.shove) and not has_a_place(ann)
      - expect power_in_brief(powers.shove) == "reach 1, 1 damage, pushes 2"
      - refused: move(ann, cell(0, 0))
        because: Put it on the map first

  - name: an encounter places the new units, and leaves the others
    steps:
      - let ann = new unit(name="Ann", side="west")
      - let bo = new unit(name="Bo", side="west")
      - let cy = new unit(name="Cy", side="east")
      - put_down(bo, cell(3, 3))
      - refused: put_down(ann, cell(3, 3))
        because: no room
      - let battle = start_encounter([ann, bo, cy])
      - expect [ann.at, bo.at, cy.at] == [cell(3, 2), cell(3, 3), cell(9, 2)]
      - expect not is_between_rounds(battle)

  - name: nobody stands in a new map's wall, and the fallen are left behind
    steps:
      - let ann = new unit(name="Ann", at=cell(2, 5))
      - let bo = new unit(name="Bo", at=cell(0, 0), health=0)
      - let cy = new unit(name="Cy", at=cell(1, 0))
      - change_scene(maps.quarry)
      - expect [ann.present, bo.present, cy.present] == [false, false, true]
      - expect spaces_in_one_move(ann) == []
      - start_encounter([cy, ann])
      - change_scene(maps.training_ground)
      - expect has_room(ann, ann.spaces)

  - name: healing gives back no more than was lost
    steps:
      - let ann = new unit(name="Ann")
      - hurt(ann, 9)
      - patch_up(ann, 2)
      - expect ann.health == 2
      - patch_up(ann, 9)
      - expect ann.health == 5

  - name: rubble holds a Move of 3 to 2 spaces
    steps:
      - lay_out(maps.training_ground)
      - let ann = new unit(name="Ann", at=cell(3, 2))
      - expect sorted(spot.x for spot in spaces_in_one_move(ann)) == [0, 1, 2, 4, 5]

  - name: a flier in a corner reaches the rest of a square of 4 by 4
    steps:
      - expect len(spaces_in_one_flight(new unit(at=cell(0, 0)))) == 15

  - name: a unit grows by a space, and then stands in the way
    steps:
      - let ann = new unit(name="Ann", at=cell(0, 1))
      - let bo = new unit(name="Bo", at=cell(2, 0))
      - let cy = new unit(name="Cy", at=cell(4, 1))
      - expect spaces_struck(ann, cy, 6) == [cell(4, 1)]
      - bo.add_a_space(cell(2, 1))
      - expect spaces_struck(ann, cy, 6) == [cell(2, 0), cell(2, 1)]
