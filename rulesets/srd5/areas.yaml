types:
  shape: sphere | cone | cube | line

procedures:
  area:
    source: Rules Glossary, Area of Effect
    origin: ruling
    text: The squares of an area. A sphere is centered on the square aimed at, and the rest spread toward it.
    params: {form: shape, size: int, origin: cell, aim: cell}
    gives: list of cell
    steps:
      - if: form == sphere
        then: return within(aim, floor(size / 5))
      - if: aim.x == origin.x and aim.y == origin.y
        then: return []
      - let side = max(1, floor(size / 5))
      - if: form == cone
        then: return cone(origin, aim, side)
      - if: form == line
        then: return ray(origin, aim, side)
      - let near = ray(origin, aim, 1)[0]
      - return (cell(x, y, origin.height)
        for x in cube_edge(origin.x, near.x, side) for y in cube_edge(origin.y, near.y, side))

  cube_edge:
    source: Rules Glossary, Cube
    text: The columns or rows of a cube. They run away from its maker, or else lie to both sides.
    params: {maker: int, near: int, side: int}
    gives: list of int
    steps:
      - let low = near if near > maker else near - side + 1 if near < maker else near - floor(side / 2)
      - return (low + n for n in 0..side - 1)

  caught:
    source: Rules Glossary, Area of Effect
    text: The creatures in an area that no wall shelters.
    params: {form: shape, size: int, origin: cell, aim: cell}
    gives: list of creature
    steps:
      - let squares = area(form, size, origin, aim)
      - let center = aim if form == sphere else origin
      - return world.order where it.life != dead and cell(it.at.x, it.at.y, center.height) in squares
        and not walled(center, it.at)

  victims_of:
    source: Rules Glossary, Charmed
    text: Those caught in a harmful area, which may not take in a charmer of its maker.
    params: {who: creature, form: shape, size: int, aim: cell}
    gives: list of creature
    steps:
      - let victims = caught(form, size, who.at, aim)
      - require: all(may_harm(who, x) for x in victims)
        else: ${who.name} is charmed, and cannot harm the charmer.
      - return victims

  catch_worth:
    origin: ruling
    text: A friend in a harmful area counts against two foes, or five if bloodied or likely to drop.
    params: {who: creature, victims: list of creature, mean: {type: number, default: 0}}
    value: sum(1 if x.side != who.side else -5 if x.bloodied or x.hit_points <= mean else -2 for x in victims)

  aim_worth:
    origin: ruling
    text: How good an aim is when nobody chooses.
    params: {who: creature, form: shape, size: int, aim: cell}
    steps:
      - let victims = caught(form, size, who.at, aim)
      - return catch_worth(who, victims) if all(may_harm(who, x) for x in victims) else 0

  best_aim:
    origin: ruling
    text: The square of the foe at which an area does most good.
    params: {who: creature, form: shape, size: int, reach: int}
    gives: cell
    steps:
      - let aims = (x.at for x in who.foes if feet(who, x) <= reach and not walled(who.at, x.at) and not solid(x.at))
      - if: who.has(conditions.charmed)
        then: aims = aims where all(may_harm(who, x) for x in caught(form, size, who.at, it))
      - return max(aims by aim_worth(who, form, size, it)) if len(aims) > 0 else who.at

  can_aim_at:
    source: Spells, Targets
    params: {who: creature, spell: spells, form: shape, aim: cell}
    value: aim in world.battlefield and (form != sphere or
      (5 * distance(who.at, aim) <= spell.reach and not walled(who.at, aim) and world.battlefield[aim] != wall))

  may_aim:
    source: Spells, Targets
    text: A charmed caster may not catch the charmer.
    params: {who: creature, spell: spells, form: shape, aim: cell}
    value: can_aim_at(who, spell, form, aim) and
      (not who.has(conditions.charmed) or all(may_harm(who, x) for x in caught(form, spell.size, who.at, aim)))

  must_have_somewhere_to_aim:
    source: Spells, Targets
    text: Anyone on the map can aim at their own square, unless that would catch their charmer.
    params: {who: creature, spell: spells, form: shape}
    steps:
      - if: not solid(who.at) and not who.has(conditions.charmed)
        then: return
      - require: any(world.battlefield.cells where may_aim(who, spell, form, it))
        else: ${who.name} has nowhere to aim it${", being charmed" if who.has(conditions.charmed) else ""}.

  likeliest_aim:
    origin: ruling
    params: {who: creature, spell: spells, form: shape}
    gives: cell
    steps:
      - let best = first_aim(who, spell, form)
      - return first([best] + world.battlefield.cells where may_aim(who, spell, form, it)) or best

  first_aim:
    origin: ruling
    text: A sphere with no range surrounds its caster, and an area that does good goes to the friend who is worst off.
    params: {who: creature, spell: spells, form: shape}
    gives: cell
    steps:
      - if: form == sphere and spell.reach == 0
        then: return who.at
      - if: is_for_friends(spell)
        then: return (first(spell_targets(who, spell)) or who).at
      - return best_aim(who, form, spell.size, max(5, spell.reach, spell.size))

  is_touched_by:
    origin: ruling
    text: Whether an area works on a creature in it. One that does good is for friends,
      and no blast hurts its own center.
    params: {target: creature, who: creature, spell: spells}
    steps:
      - if: not is_read_freely(spell)
        then: return true
      - if: spell.only not in [none, target.kind]
        then: return false
      - if: is_for_friends(spell)
        then: return target.side == who.side
      - return target.side != who.side
        or not (spell.foes_only or spell.good_for == friends_in_the_area or (target == who and spell.reach == 0))

  area_worth:
    origin: ruling
    text: What an area spell is worth when nobody chooses, given its mean damage.
    params: {who: creature, spell: spells, form: shape, mean: number}
    gives: number
    steps:
      - let inside = caught(form, spell.size, who.at, first_aim(who, spell, form))
      - let touched = (inside where is_touched_by(it, who, spell))
        if all(may_harm(who, x) for x in inside) else []
      - if: spell.gives != none or (spell.heals != none and is_for_friends(spell))
        then: return (mean + (average(spell.heals or 0) or 0)) * len(touched where it.bloodied)
      - let net = len(touched) if is_for_friends(spell) else catch_worth(who, touched, mean)
      - if: mean > 0
        then: return mean * net
      - let is_fresh = not any(touched where is_under(it, spell) or any(it.has(c) for c in spell.conditions))
      - return 5 * net if is_fresh and not is_only_described(spell) else 0

  cast_at_area:
    source: Playing the Game, Damage against Multiple Targets
    params: {who: creature, spell: spells, slot: int, form: shape, aim: cell}
    steps:
      - require: can_aim_at(who, spell, form, aim)
        else: ${spell.name} cannot be aimed there.
      - let victims = victims_of(who, form, spell.size, aim)
      - if: fizzles(who, spell)
        then: return
      - if: area_lingers(spell)
        then: settle(who, spell, slot, aim)
      - if: works_when_cast(spell)
        then:
          - let amount = spell_roll(who, spell, slot) if harm_done_by(spell) != none else 0
          - let more = roll(spell.more_dice or 0)
          - for: target
            in: victims
            do: work_in_area(who, spell, slot, target, aim if form == sphere else who.at, amount, more)
      - finish_casting(who, spell, slot)

  work_in_area:
    origin: ruling
    params:
      who: creature
      spell: spells
      slot: int
      target: creature
      origin: cell
      rolled: {type: int or none, default: none}
      more_rolled: {type: int or none, default: none}
      is_later: {type: bool, default: false}
    steps:
      - if: target.life != dead and is_touched_by(target, who, spell)
        then:
          - if: is_later
            then:
              - say: ${target.name} is within ${spell.name}.
          - affect(who, spell, slot, target, origin, rolled, more_rolled, is_later and spell.ongoing != none)
        else:
          - if: helps_friends_in_it(spell) and target.side == who.side and target.life != dead
            then: emit doing_good(caster=who, spell=spell, slot=slot, target=target)

examples:
  - name: left to choose, a caster burns a sturdy friend to reach four foes, but not one who may drop
    steps:
      - let band = spawn(goblin_warrior, 4)
      - start_fight([ysolde, brannoc], band, maps.ruined_hall)
      - ysolde.at = cell(1, 2)
      - brannoc.at = cell(10, 3)
      - for: n
        in: 0..3
        do: band[n].at = cell(12, 2 + n)
      - expect spell_worth(ysolde, fireball) == 28 * (4 - 2)
      - brannoc.hit_points = 28
      - expect not brannoc.bloodied and spell_worth(ysolde, fireball) == 28 * (4 - 5)
      - brannoc.hit_points = 10
      - expect aim_worth(ysolde, sphere, 20, band[0].at) == 4 - 5
  - name: nothing spreads or pushes toward a square straight below
    steps:
      - expect all(len(area(form, 15, cell(1, 2, 3), cell(1, 2))) == 0 for form in shape if form != sphere)
      - ogre.at = cell(1, 2)
      - push(ogre, cell(1, 2, 3), 10)
      - expect ogre.at == cell(1, 2)
  - name: a charmed caster is not offered a fireball that could only catch the charmer
    dice: [20, 1]
    steps:
      - start_fight([ysolde], [ogre], maps.toe_to_toe)
      - expect can_use(spells.fireball.aim, ysolde)
      - impose(charmed, ysolde, ogre)
      - expect not can_use(spells.fireball.aim, ysolde)
  - name: the charmed cannot catch the charmer in an area
    dice: [20, 1]
    steps:
      - start_fight([ysolde], [ogre], maps.toe_to_toe)
      - impose(charmed, ysolde, ogre)
      - refused: spells.burning_hands.aim(ysolde, ogre.at, 1)
        because: cannot be (1, 0)
      - refused: cast_at_area(ysolde, burning_hands, 1, cone, ogre.at)
        because: cannot harm the charmer
      - expect spell_worth(ysolde, burning_hands) == 0
  - name: areas on the grid
    steps:
      - let from_here = cell(5, 5)
      - expect len(area(sphere, 10, from_here, cell(9, 9))) == 25
      - expect area(line, 15, from_here, cell(6, 6)) == [cell(6, 6), cell(7, 7), cell(8, 8)]
      - expect all(c.x in 6..8 and c.y in 4..6 for c in area(cube, 15, from_here, cell(6, 5)))
      - expect (len(area(cube, size, from_here, cell(6, 5))) for size in [5, 10, 15, 20]) == [1, 4, 9, 16]
      - expect area(cube, 10, from_here, cell(4, 4)) == [cell(3, 3), cell(3, 4), cell(4, 3), cell(4, 4)]
      - expect cell(8, 5) in area(cone, 15, from_here, cell(6, 5))
      - expect cell(9, 5) not in area(cone, 15, from_here, cell(6, 5))
  - name: a sphere cannot be centered inside a wall
    dice: [20, 1]
    steps:
      - start_fight([ysolde], [ogre])
      - ysolde.at = cell(4, 1)
      - refused: spells.fireball.aim(ysolde, cell(5, 1), 3)
        because: cannot be (5, 1)
      - refused: cast_at_area(ysolde, fireball, 3, sphere, cell(5, 1))
        because: cannot be aimed there
