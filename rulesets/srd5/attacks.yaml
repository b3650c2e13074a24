types:
  attack_result: miss | hit | critical
  attack_throw:
    fields:
      result: attack_result
      edge: edge

events:
  hitting:
    text: An attack roll would hit. A reaction may still raise the armor class that it must reach.
    fields:
      attacker: creature
      target: creature
      melee: bool
      margin: {type: int, text: By how much the roll beats the armor class.}
      critical: bool
      parried: {type: int, default: 0}
  wounding:
    text: A weapon has hit, and features may add dice to its damage.
    fields:
      attacker: creature
      target: creature
      weapon: attacks
      edge: edge
      extra: {type: list of dice, default: []}
  landing:
    text: A weapon or a spell attack has hit, and spells may add damage of their own types.
    fields: {attacker: creature, target: creature, by_weapon: bool, critical: bool, parts: list of damage}
  landed_in_melee:
    text: A melee hit has done its damage.
    fields: {attacker: creature, target: creature}
  struck:
    text: A weapon attack is over.
    fields:
      attacker: creature
      target: creature
      weapon: attacks
      landed: bool
      taken: int

procedures:
  targets:
    source: Playing the Game, Making an Attack
    text: The foes within a distance that may be attacked, nearest first. The fallen come last.
    params: {who: creature, limit: int}
    gives: list of creature
    value: sorted(world.order where it.side != who.side and it.life != dead and feet(who, it) <= limit
      and may_harm(who, it) and not walled(who.at, it.at) by [0 if it.standing else 1, feet(who, it)])

  can_attack:
    source: Rules Glossary, Attack
    params: {who: creature}
    value: can_pay(who, an_action) or (world.acting == who and world.attacks_left > 0 and not who.incapacitated)

  must_have_an_attack:
    source: Rules Glossary, Attack
    params: {who: creature}
    steps:
      - require: can_attack(who)
        else: ${who.name} has no attack left.

  spend_attack:
    source: Rules Glossary, Attack
    params: {who: creature}
    steps:
      - if: world.acting == none
        then: return
      - if: world.attacks_left <= 0
        then:
          - pay(who, an_action)
          - world.attacks_left = who.attacks_per_action
      - world.attacks_left -= 1

  roll_to_hit:
    name: Attack roll
    source: Playing the Game, Making an Attack
    params:
      attacker: creature
      target: creature
      bonus: int
      melee: {type: bool, default: true}
      long_range: {type: bool, default: false}
      critical_on: {type: int, default: 20}
      too_heavy: {type: bool, default: false}
    gives: attack_throw
    steps:
      - let helped = not can_see(target, attacker) or any(target.conditions where it.exposes)
      - let crowded = not melee and
        any(attacker.foes where feet(attacker, it) <= 5 and not it.incapacitated and can_see(it, attacker))
      - let hindered = long_range or too_heavy or crowded or not can_see(attacker, target)
      - let thrown = d20_test(attacker, attack_roll, none, bonus, helped, hindered, target)
      - let shelter = cover(attacker.at, target.at)
      - let margin = thrown.total - target.armor_class - shelter
      - say: The armor class is ${target.armor_class}${"" if shelter == 0 else ", and ${shelter} more for cover"}.
        secret: true
      - let sure = thrown.natural >= critical_on
      - if: sure
        then:
          - say: A roll so high hits any armor class, whatever is added to it.
      - if: sure or (thrown.natural > 1 and margin >= 0)
        then:
          - let blow = emit hitting(attacker=attacker, target=target, melee=melee, margin=margin, critical=sure)
          - if: sure or margin >= blow.parried
            then:
              - let deadly = sure or
                (feet(attacker, target) <= 5 and any(target.conditions where it.critical_up_close))
              - say: ${attacker.name} hits ${target.name}${" critically" if deadly else ""}.
                secret: false
              - return attack_throw(result=critical if deadly else hit, edge=thrown.edge)
      - say: ${attacker.name} misses ${target.name}.
      - return attack_throw(result=miss, edge=thrown.edge)

  damage_roll:
    name: Damage or healing
    source: Playing the Game, Damage Rolls
    text: A critical hit throws the dice twice.
    params: {thrown: dice, twice: bool}
    value: roll(thrown) + (roll(thrown) if twice else 0)

  tell_sum:
    source: Playing the Game, Damage Rolls
    text: Shows the referee what was added to the dice, for damage or for healing.
    params: {thrown: int, added: int}
    steps:
      - if: added != 0
        then:
          - say: That is ${thrown} ${signed(added)} = ${thrown + added}.
            secret: true

  weapon_modifier:
    source: Playing the Game, Attack Rolls
    params: {who: creature, weapon: attacks}
    value: max(modifier(who, score) for score in weapon.abilities)

  damage_added:
    source: Playing the Game, Damage Rolls
    text: What is added to a weapon's dice. Where the bonus to hit is printed, so is the damage.
    params: {who: creature, weapon: attacks}
    steps:
      - let own = weapon_modifier(who, weapon) if weapon.adds_modifier and weapon.to_hit == none else 0
      - return own + weapon.fixed_damage + weapon.magic_bonus + who.damage_rolls

  attack_worth:
    origin: ruling
    params: {who: creature, weapon: attacks}
    gives: number
    steps:
      - let each = (average(weapon.damage) or 1) + (average(weapon.extra) or 0) + weapon.magic_bonus
        + (weapon_modifier(who, weapon) if weapon.to_hit == none else weapon.fixed_damage)
      - return max(1, each * (1 if weapon.whole_action else who.attacks_per_action))

  strike:
    name: Weapon attack
    source: Playing the Game, Making an Attack
    text: One attack with a weapon, whoever's turn it is. Gives the damage taken.
    params: {attacker: creature, target: creature, weapon: attacks}
    gives: int
    steps:
      - let away = feet(attacker, target)
      - let melee = weapon.reach > 0 and away <= weapon.reach
      - let bonus = (weapon.to_hit or weapon_modifier(attacker, weapon) + attacker.proficiency) + weapon.magic_bonus
      - let too_heavy = weapon.heavy and (attacker.strength if weapon.reach > 0 else attacker.dexterity) < 13
      - let thrown = roll_to_hit(attacker, target, bonus, melee,
        not melee and away > weapon.normal_range, attacker.critical_on, too_heavy)
      - let twice = thrown.result == critical
      - let taken = 0
      - if: thrown.result != miss
        then:
          - let wound = emit wounding(attacker=attacker, target=target, weapon=weapon, edge=thrown.edge)
          - let amount = sum(damage_roll(d, twice) for d in [weapon.damage] + wound.extra)
          - let added = damage_added(attacker, weapon)
          - if: attacker is character and added != 0
            then:
              - say: That is ${amount} ${signed(added)} = ${amount + added}.
            else: tell_sum(amount, added)
          - amount += added
          - let parts = [damage(amount=amount, type=weapon.type)]
          - if: weapon.extra_type != none
            then: parts += [damage(amount=damage_roll(weapon.extra, twice), type=weapon.extra_type)]
          - taken = land_blow(attacker, target, parts, twice, melee, true)
          - if: weapon.topples != none and target.life != dead and size_rank(target.size) <= size_rank(weapon.topples)
            then: impose(conditions.prone, target)
      - emit struck(attacker=attacker, target=target, weapon=weapon, landed=thrown.result != miss, taken=taken)
      - return taken

  land_blow:
    source: Playing the Game, Making an Attack
    text: The damage of a hit. Gives the damage taken.
    params: {attacker: creature, target: creature, parts: list of damage, twice: bool, melee: bool, by_weapon: bool}
    gives: int
    steps:
      - let blow = emit landing(attacker=attacker, target=target, by_weapon=by_weapon, critical=twice, parts=parts)
      - let taken = suffer(target, blow.parts, twice, attacker)
      - if: melee
        then: emit landed_in_melee(attacker=attacker, target=target)
      - return taken

  parting_weapon:
    source: Playing the Game, Opportunity Attacks
    text: The first melee weapon whose reach the mover is leaving. Nobody leaves one whom they drag.
    params: {who: creature, mover: creature, toward: cell}
    gives: attacks or none
    steps:
      - if: any(who.conditions where it is conditions.grappled and it.cause == mover)
        then: return none
      - return first(w.entry for w in who.attacks if w.reach > 0 and feet(who, mover) <= w.reach
        and 5 * distance(who.at, toward) > w.reach and w.spreads == none and w.recharge == none
        and mover.standing and can_see(who, mover) and may_harm(who, mover))

  impose_briefly:
    source: Monsters, Ghoul
    text: A condition that wears off once its holder has had another turn.
    params: {condition: conditions, target: creature}
    steps:
      - if: not immune(target, condition)
        then: grant condition to target until next turn ends

  attack_dc:
    source: Monsters, Saving Throw Effects
    params: {who: creature, weapon: attacks}
    value: weapon.save_dc or 8 + weapon_modifier(who, weapon) + who.proficiency

  follow_through:
    source: Monsters, Attack Notation
    text: What a hit does besides damage, if its chance comes up and the target fails any save.
    params: {who: creature, target: creature, weapon: attacks}
    steps:
      - if: weapon.chance < 100 and d100 > weapon.chance
        then: return
      - if: weapon.resisted_by == none or not saving_throw(target, weapon.resisted_by, attack_dc(who, weapon))
        then: leave_marks(who, target, weapon)

  leave_marks:
    source: Monsters, Attack Notation
    origin: ruling
    text: With no duration, what an attack leaves lasts through the target's next turn. A fall or a grip has no end.
    params: {who: creature, target: creature, weapon: attacks}
    steps:
      - if: weapon.pushes > 0
        then: push(target, who.at, weapon.pushes)
      - let span = weapon.lasts_for if weapon.lasts_rounds == none else (max(1, roll(weapon.lasts_rounds))) rounds
      - let is_brief = span == none or span <= 1 round
      - let dc = attack_dc(who, weapon)
      - for: condition
        in: weapon.inflicts
        do:
          - if: condition in [conditions.prone, conditions.grappled]
            then: impose(condition, target, cause=who, dc=dc)
            else:
              - if: is_brief and condition not in [conditions.charmed, conditions.frightened]
                then: impose_briefly(condition, target)
                else:
                  - let held = impose(condition, target, who, span, none if is_brief else weapon.resisted_by, dc)
                  - if: is_brief and held != none
                    then: fade([held], target, target, true)
      - if: len(weapon.lowers) > 0
        then:
          - let weakened = lower(target, weapon.lowers, roll(weapon.how_much or 0), weapon.name,
            none if is_brief else span)
          - if: is_brief
            then: fade(weakened, target, target, true)
      - if: weapon.ongoing != none
        then: afflict(target, weapon.ongoing, weapon.ongoing_type or weapon.type, weapon.name, span or 1 round,
          weapon.resisted_by, dc)

  must_be_charged:
    source: Monsters, Limited Usage
    params: {who: creature, weapon: attacks}
    steps:
      - require: weapon.recharge == none or not any(who.effects where it is effects.recharging and it.weapon == weapon)
        else: ${weapon.name} has not recharged.

  discharge:
    source: Monsters, Limited Usage
    params: {who: creature, weapon: attacks}
    steps:
      - if: weapon.recharge != none
        then: grant effects.recharging(weapon=weapon) to who for 1 short_rest

  can_loose_at:
    source: Rules Glossary, Area of Effect
    params: {who: creature, weapon: attacks, form: shape, aim: cell}
    value: (form != sphere or (5 * distance(who.at, aim) <= weapon.normal_range and not walled(who.at, aim)))
      and (not who.has(conditions.charmed) or all(may_harm(who, x) for x in caught(form, weapon.extent, who.at, aim)))

  loosing_aim:
    origin: ruling
    params: {who: creature, weapon: attacks, form: shape}
    gives: cell
    steps:
      - let best = best_aim(who, form, weapon.extent, weapon.normal_range if form == sphere else max(5, weapon.extent))
      - return first([best] + world.battlefield.cells where it in world.battlefield
        and can_loose_at(who, weapon, form, it)) or best

  loose_upon:
    source: Playing the Game, Damage against Multiple Targets
    text: An attack that fills an area, such as a breath. It needs no attack roll, and spares its maker.
    params: {who: creature, weapon: attacks, form: shape, aim: cell}
    steps:
      - let victims = victims_of(who, form, weapon.extent, aim) - [who]
      - let parts = [damage(amount=roll(weapon.damage) + weapon.fixed_damage, type=weapon.type)]
      - if: weapon.extra_type != none
        then: parts += [damage(amount=roll(weapon.extra), type=weapon.extra_type)]
      - for: target
        in: victims
        do:
          - let saved = weapon.resisted_by != none and saving_throw(target, weapon.resisted_by, attack_dc(who, weapon),
            cover=cover(aim if form == sphere else who.at, target.at))
          - let taken = 0 if saved and not weapon.save_halves else suffer(target, halve(parts) if saved else parts)
          - if: weapon.drains != none
            then: feed(who, taken, weapon.drains)
          - if: not saved and target.life != dead and (weapon.chance >= 100 or d100 <= weapon.chance)
            then: leave_marks(who, target, weapon)

examples:
  - name: outside a fight, attacks and reactions are not counted
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - impose_briefly(poisoned, ogre)
      - brannoc.dodge()
      - end_fight()
      - expect not ogre.has(conditions.poisoned) and not brannoc.has(effects.dodging)
      - attacks.unarmed_strike.attack(brannoc, ogre)
      - expect can_attack(brannoc) and can_pay(brannoc, a_reaction) and brannoc.spell_slots == []
  - name: an attack takes the action, even from one whose sheet allows no attacks
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - world.acting = brannoc
      - brannoc.attacks_per_action = 0
      - spend_attack(brannoc)
      - features.action_surge.surge(brannoc)
      - spend_attack(brannoc)
      - expect not can_attack(brannoc)
