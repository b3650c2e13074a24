procedures:
  clear_line:
    text: A wall blocks any line that touches it. Creatures block nothing.
    source: Wizard Magic
    origin: ruling
    params:
      one: creature
      other: creature
    steps:
      - if: one.at == none or other.at == none or share_a_shadow(one, other)
        then: return true
      - return not any(line(one.at, other.at) where is_wall(it))

  is_lit:
    text: In the dark, a light shows everyone whom no wall hides from it.
    source: Wizard Magic
    origin: ruling
    params:
      who: creature
    value: not world.dark or any(every(creature) where it.has(statuses.shining) and clear_line(it, who))

  in_sight:
    text: Sight takes a clear line, and either light or eyes for the dark.
    source: Wizard Magic; Character Generation
    params:
      one: creature
      other: creature
    value: one == other or (clear_line(one, other) and (one.race.sees_in_the_dark or is_lit(other)))

  can_aim:
    text: A foe in the next hex can be fought unseen. One further off must be in sight.
    source: Weapon Range
    origin: ruling
    params:
      who: creature
      target: creature
    value: hexes_between(who, target) <= 1 or in_sight(who, target)

  foes_within:
    source: Weapon Range
    params:
      who: creature
      hexes: int
    value: foes_of(who) where hexes_between(who, it) <= hexes and can_aim(who, it)

examples:
  - name: in the dark, spells and arrows wait for Light
    steps:
      - world.dark = true
      - place(malkar, cell(0, 2))
      - place(roster.bard, cell(1, 2))
      - place(brigand, cell(4, 2))
      - expect in_range(malkar) == [malkar] and not can_use(weapons.bow.shoot, roster.bard)
      - spells.light.cast(malkar)
      - expect foes_in_range(malkar) == [brigand] and can_use(weapons.bow.shoot, roster.bard)
  - name: a light does not shine through a wall
    steps:
      - world.dark = true
      - place(malkar, cell(2, 0))
      - place(brigand, cell(4, 0))
      - spells.light.cast(malkar)
      - expect is_lit(malkar) and not is_lit(brigand)
  - name: a dwarf sees in the dark, and anyone can fight a neighbour there
    steps:
      - world.dark = true
      - expect in_sight(new creature(physical=1, mental=1, race=races.dwarf), malkar)
      - expect not in_sight(brigand, malkar) and can_aim(brigand, malkar)
  - name: a torch gives an hour of light, and is used up
    steps:
      - world.dark = true
      - grant goods.torch to malkar
      - goods.torch.light(malkar)
      - expect is_lit(brigand) and not malkar.has(goods.torch)
      - wait 1 hour
      - expect not is_lit(brigand)
