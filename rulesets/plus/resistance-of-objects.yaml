sheets:
  section:
    text: One spot of an object, which is damaged on its own.
    source: Resistance of Objects
    fields:
      body: {type: int, min: 0, secret: true}

  object:
    text: Breaking one section makes a way through. Breaking them all destroys it.
    source: Resistance of Objects
    fields:
      name: text
      material: materials
      sections: {type: list of section, shown: false}
    derived:
      body: {value: sum(part.body for part in sections), secret: true}
      breached: any(sections where it.body == 0)
      destroyed: all(part.body == 0 for part in sections)

procedures:
  build_object:
    group: Objects
    text: >-
      Makes an object and rolls the Body of each section. Size is in the material's own measure, and thickness
      is in inches. Part of a section counts as a whole one.
    source: Resistance of Objects
    origin: ruling
    params:
      material: materials
      size: {type: number, default: material.section}
      thickness: {type: number, default: material.layer}
      plies: {type: int, default: 1}
      name: {type: text, default: "${material.name}"}
    steps:
      - require: size > 0
        else: An object needs a size above 0.
      - let layers = count_layers(material, thickness, plies)
      - let sections = [] as list of section
      - for: spot
        in: 1..ceil(size / material.section)
        do: sections += [new section(body=sum(roll(material.body) for layer in 1..layers))]
      - return new object(name=name, material=material, sections=sections)

  count_layers:
    text: How many times a material's Body is rolled for each section. Part of a layer counts as a whole one.
    source: Resistance of Objects
    origin: ruling
    params:
      material: materials
      thickness: number
      plies: int
    steps:
      - require: plies == 1 or (material.has_plies and plies > 1)
        else: ${material.name} cannot have ${plies} plies.
      - if: material.layer == 0
        then:
          - require: thickness == 0
            else: ${material.name} is not measured by thickness, so leave that out.
          - return plies
      - require: thickness > 0
        else: ${material.name} needs a thickness above 0.
      - return plies * ceil(thickness / material.layer)

  damage_spot:
    text: Damages one section, counted from 1. Gives whether that section is now broken.
    source: Resistance of Objects
    params:
      thing: object
      amount: int
      spot: {type: int, default: 1}
    steps:
      - require: spot in 1..len(thing.sections)
        else: ${thing.name} has spots 1 to ${len(thing.sections)}.
      - must_not_be_negative(amount)
      - let part = thing.sections[spot - 1]
      - part.body -= amount
      - say: ${thing.name} takes ${amount} damage at spot ${spot}, and ${"holds" if part.body > 0 else "gives way"}.
        secret: false
      - return part.body == 0

  damage_whole:
    text: Damage too big for one spot, such as a crash, breaks one section after another. Gives whether all are broken.
    source: Resistance of Objects; Large Damage Factors
    origin: ruling
    params:
      thing: object
      amount: int
    steps:
      - must_not_be_negative(amount)
      - let left = amount
      - for: part
        in: thing.sections
        do:
          - let taken = min(left, part.body)
          - part.body -= taken
          - left -= taken
      - let state = "is destroyed" if thing.destroyed else "is breached" if thing.breached else "holds"
      - say: ${thing.name} takes ${amount} damage, and ${state}.
        secret: false
      - return thing.destroyed

  smash:
    group: Objects
    text: Someone's Physical roll is the damage to one spot. Gives whether that spot is now broken.
    source: Resistance of Objects
    origin: ruling
    params:
      who: being
      thing: object
    steps:
      - let spots = 1..len(thing.sections) where thing.sections[it - 1].body > 0
      - require: len(spots) > 0
        else: ${thing.name} is already destroyed.
      - ask: spot
        text: Which spot of ${thing.name} does ${who.name} strike (${spots})?
        type: int
        default: spots[0]
      - require: spot in spots
        else: Spot ${spot} is broken already, or is not part of ${thing.name}.
      - let blow = roll_for(who, who.physical)
      - let broken = damage_spot(thing, 0 if blow.toxic else max(0, blow.total), spot)
      - if: broken and thing.material.cuts
        then:
          - ask: cut
            text: Does the broken glass cut ${who.name}?
            type: bool
            default: true
          - if: cut
            then: hurt(who, knife_damage())
      - return broken

examples:
  - name: brick 8 inches thick has 4d6 in each section
    dice: [1, 2, 3, 4]
    steps:
      - expect build_object(brick, thickness=8).body == 10
  - name: part of a section or a layer counts as a whole one
    dice: [1, 2, 3, 3]
    steps:
      - let shelf = build_object(pine, size=3, thickness=3/4)
      - expect (part.body for part in shelf.sections) == [7, 10]
  - name: fibreglass is rolled for each ply of each square yard
    dice: [1, 2, 3, 4, 5, 6]
    steps:
      - expect build_object(fibreglass, size=9, plies=2).body == 21
  - name: one broken spot is a breach, and all of them is destruction
    dice: [5, 4]
    steps:
      - let door = build_object(oak, size=4)
      - expect not damage_spot(door, 3, spot=1)
      - expect not damage_spot(door, 3, spot=2)
      - expect damage_spot(door, 20, spot=1)
      - expect door.breached and not door.destroyed
      - expect damage_spot(door, 1, spot=2)
      - expect door.destroyed
  - name: a crash must beat the whole Body
    dice: [5, 4]
    steps:
      - let fence = build_object(oak, size=4)
      - expect not damage_whole(fence, 8)
      - expect fence.breached and fence.body == 1
      - expect damage_whole(fence, 1)
  - name: a smashed window cuts like a knife
    dice: [5, 2, 3, 4]
    steps:
      - let burglar = create_zip()
      - let window = build_object(plain_glass)
      - expect smash(burglar, window)
      - expect burglar.body == 6
      - refused: smash(burglar, window)
        because: already destroyed
  - name: measures that do not fit the material are refused
    answers: [2]
    steps:
      - refused: build_object(oak, size=0)
        because: size above 0
      - refused: build_object(oak, thickness=0)
        because: thickness above 0
      - refused: build_object(oak, plies=2)
        because: cannot have 2 plies
      - refused: build_object(silk, thickness=1)
        because: not measured by thickness
      - let plank = build_object(oak)
      - refused: damage_spot(plank, 1, spot=2)
        because: spots 1 to 1
      - refused: damage_spot(plank, -1)
        because: 0 or more
      - refused: damage_whole(plank, -1)
        because: 0 or more
      - refused: smash(create_zip(), plank)
        because: not part of Oak
