types:
  maneuver: dashing | disengaging | hiding

procedures:
  quickest:
    source: Playing the Game, Bonus Actions
    text: A maneuver takes the bonus action if a feature allows that and it is unspent.
    params: {who: creature, what: maneuver}
    gives: cost
    steps:
      - let nimble = any(who.features where what in it.as_bonus_action)
      - return a_bonus_action if nimble and can_pay(who, a_bonus_action) else an_action

  move_to:
    source: Playing the Game, Movement and Position
    params: {who: creature, square: cell}
    steps:
      - require: who.at in world.battlefield
        else: ${who.name} is off the map, at ${who.at}.
      - square = at_ground_level(square)
      - require: square in world.battlefield and (distance(square, who.at) == 0 or occupant(square) == none)
        else: That square is not free.
      - let way = path(world.battlefield, who.at, square, cost=step_cost(who, here, there))
      - require: way != none and
          square in reachable(world.battlefield, who.at, movement_left(who), cost=step_cost(who, here, there))
        else: ${who.name} cannot get there with ${movement_left(who)} feet of movement.
      - walk(who, way)

  nearest:
    origin: ruling
    params: {who: creature, others: list of creature}
    value: min(others by feet(who, it))

  urge_to_close:
    origin: ruling
    text: When nobody chooses, a creature closes in if its best weapon is for melee, or no foe is in good range.
    params: {who: creature}
    gives: number
    steps:
      - if: len(who.foes) == 0 or any(who.foes where feet(who, it) <= 5)
        then: return 0
      - let best = first(sorted(who.attacks by -attack_worth(who, it.entry)))
      - let brawler = best != none and best.reach > 0 and who.spellcasting == none
      - let near_enough = min(60, best.normal_range) if best != none and who.spellcasting == none else 60
      - if: not brawler and any(who.foes where can_see(who, it) and feet(who, it) <= near_enough)
        then: return 0
      - return 0 if len(way_toward(who, nearest(who, who.foes))) == 0 else 90 if brawler else 1

  allies_within:
    origin: ruling
    text: The living friends in range. Outside a fight nobody counts squares, so that is all of one side.
    params: {who: creature, limit: int}
    gives: list of creature
    steps:
      - if: world.acting == none
        then: return every(creature) where it.side == who.side and it != who and it.life != dead
      - return who.friends where feet(who, it) <= limit and not walled(who.at, it.at)

  dying_beside:
    source: Playing the Game, Stabilizing a Character
    params: {who: creature}
    value: allies_within(who, 5) where it.life == dying

  unarmed_dc:
    source: Rules Glossary, Unarmed Strike
    params: {who: creature}
    value: 8 + modifier(who, strength) + who.proficiency

  graspable:
    source: Rules Glossary, Unarmed Strike
    text: The foes within 5 feet that are at most one size larger.
    params: {who: creature}
    value: targets(who, 5) where size_rank(it.size) <= size_rank(who.size) + 1

  overpower:
    source: Rules Glossary, Unarmed Strike
    text: One attack spent on a grapple or a shove, which the foe resists with its better save.
    params: {who: creature, foe: creature}
    gives: bool
    steps:
      - spend_attack(who)
      - let score = strength if save_bonus(foe, strength) >= save_bonus(foe, dexterity) else dexterity
      - return not saving_throw(foe, score, unarmed_dc(who))

examples:
  - name: a failed check to hide, give first aid or escape changes nothing
    dice: [1, 1, 1]
    steps:
      - pell.hide()
      - deal_damage(odile, 38, fire)
      - pell.first_aid(odile)
      - impose(grappled, pell, dc=15)
      - conditions.grappled.escape(pell)
      - expect not pell.has(effects.hidden) and odile.life == dying and pell.speed == 0
  - name: closing on a foe who is beside one costs no movement
    dice: [20, 1]
    steps:
      - start_fight([pell], [ogre], maps.toe_to_toe)
      - pell.approach(ogre)
      - expect movement_left(pell) == 30
  - name: dodging hinders attacks and helps Dexterity saves until the next turn
    dice: [20, 1, 20, 2, 2, 20]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - brannoc.dodge()
      - next_turn()
      - expect strike(ogre, brannoc, ogre_greatclub) == 0
      - expect saving_throw(brannoc, dexterity, 20)
      - next_turn()
      - expect not brannoc.has(effects.dodging)
  - name: hiding takes a wall and a Stealth check of 15, and a search can undo it
    dice: [20, 1, 5, 17]
    steps:
      - start_fight([pell], [ogre])
      - pell.at = cell(4, 1)
      - ogre.at = cell(7, 1)
      - pell.hide()
      - expect pell.has(conditions.invisible)
      - next_turn()
      - ogre.search()
      - expect not pell.has(conditions.invisible)
  - name: a shove topples or pushes, and first aid stabilizes
    dice: [20, 10, 1, 1, 1, 10, 3]
    steps:
      - start_fight([brannoc, pell], [ogre])
      - ogre.at = cell(2, 2)
      - brannoc.shove(ogre, down)
      - brannoc.shove(ogre, away)
      - expect ogre.has(conditions.prone) and ogre.at == cell(3, 2)
      - features.action_surge.surge(brannoc)
      - deal_damage(pell, 38, fire)
      - brannoc.first_aid(pell)
      - expect pell.life == stable
