types:
  damage:
    fields:
      amount: int
      type: damage_type

events:
  hurting:
    text: Damage is about to meet the target's resistance, vulnerability and immunity.
    fields:
      target: creature
      attacker: creature or none
      halved: {type: bool, default: false}
      damage_types: {type: list of damage_type, default: []}
  absorbing:
    text: Wards may take something off a blow, and may be used up by it.
    fields:
      target: creature
      lessened: {type: int, default: 0}
      used_up: {type: list of holding, default: []}
  dropping:
    text: Damage is about to leave a creature with no hit points.
    fields:
      target: creature
      amount: int
      types: list of damage_type
      critical: bool
      spared: {type: bool, default: false}
  hurt:
    fields:
      target: creature
      amount: int
      culprit: {type: creature or none, default: none, text: "The attacker, if there was one."}

procedures:
  after_defenses:
    source: Playing the Game, Resistance and Vulnerability
    params: {target: creature, part: damage}
    gives: int
    steps:
      - if: part.type in target.immunities
        then: return 0
      - let amount = floor(part.amount / 2) if part.type in target.resistances else part.amount
      - return max(0, amount * 2 if part.type in target.vulnerabilities else amount)

  halve:
    source: Playing the Game, Order of Application
    text: Half of a whole blow, which is rounded down once however many types it has.
    params: {parts: list of damage}
    gives: list of damage
    steps:
      - let halves = (floor(sum(p.amount for p in parts[0:n]) / 2) for n in 0..len(parts))
      - return (damage(amount=halves[n + 1] - halves[n], type=parts[n].type) for n in 0..len(parts) - 1)

  lessen:
    source: Playing the Game, Order of Application
    text: Takes an amount off a whole blow, from its first type onward. This comes before resistance.
    params: {parts: list of damage, amount: int}
    gives: list of damage
    steps:
      - let left = (max(0, sum(p.amount for p in parts[0:n]) - amount) for n in 0..len(parts))
      - return (damage(amount=left[n + 1] - left[n], type=parts[n].type) for n in 0..len(parts) - 1)

  deal_damage:
    source: Playing the Game, Damage and Healing
    group: Damage and healing
    params: {target: creature, amount: int, type: damage_type}
    value: suffer(target, [damage(amount=amount, type=type)])

  suffer:
    source: Playing the Game, Damage and Healing
    text: One blow, of one or more types. Gives the damage taken.
    params:
      target: creature
      parts: list of damage
      critical: {type: bool, default: false}
      attacker: {type: creature or none, default: none}
    gives: int
    steps:
      - if: target.life == dead
        then: return 0
      - let blow = emit hurting(target=target, attacker=attacker, damage_types=(p.type for p in parts))
      - let wards = emit absorbing(target=target)
      - let left = lessen(parts, wards.lessened) if wards.lessened > 0 else parts
      - let amount = sum(after_defenses(target, p) for p in (halve(left) if blow.halved else left))
      - revoke wards.used_up
      - if: amount != sum(p.amount for p in parts)
        then:
          - say: ${target.name}'s defenses make ${amount} of ${("${p.amount} ${p.type}" for p in parts)}.
            secret: true
      - say: ${target.name} takes ${amount} damage.
        secret: false
      - if: amount == 0
        then: return 0
      - let soaked = min(amount, target.temporary_hit_points)
      - target.temporary_hit_points -= soaked
      - let beyond = amount - soaked - target.hit_points
      - if: beyond < 0
        then: target.hit_points -= amount - soaked
        else:
          - let fall = emit dropping(target=target, amount=amount, types=(p.type for p in parts), critical=critical)
          - target.hit_points = 1 if fall.spared else 0
          - if: not fall.spared
            then: drop(target, beyond, critical)
      - emit hurt(target=target, amount=amount, culprit=attacker)
      - return amount

  drop:
    source: Playing the Game, Dropping to 0 Hit Points
    params: {who: creature, beyond: int, critical: bool}
    steps:
      - if: who is character and beyond < who.hit_point_maximum
        then:
          - if: who.life == alive
            then:
              - say: ${who.name} falls, dying.
              - who.life = dying
              - impose(conditions.unconscious, who)
              - tell_if_last(who)
            else:
              - who.life = dying
              - revoke effects.recovering from who
              - fail_death_saves(who, 2 if critical else 1)
        else:
          - die(who)
          - tell_if_last(who)

  die:
    source: Playing the Game, Instant Death
    params: {who: creature}
    steps:
      - say: ${who.name} dies.
      - who.life = dead
      - who.hit_points = 0
      - revoke effects.recovering from who
      - lose_hold(who)

  heal:
    source: Playing the Game, Healing
    group: Damage and healing
    params: {who: creature, amount: int}
    steps:
      - require: who.life != dead
        else: ${who.name} is dead.
      - require: amount > 0
        else: Healing restores at least 1 hit point.
      - if: who.has(effects.festering)
        then:
          - say: ${who.name} cannot regain hit points.
          - return
      - say: ${who.name} is healed for ${amount}.
        secret: false
      - who.hit_points += amount
      - if: who is character and who.life != alive
        then: come_to(who)

  come_to:
    source: Playing the Game, Falling Unconscious
    params: {who: creature}
    steps:
      - who.life = alive
      - if: who is character
        then:
          - who.death_successes = 0
          - who.death_failures = 0
      - revoke effects.recovering from who
      - revoke conditions.unconscious from who

  dead_within:
    origin: ruling
    text: The dead friends in range, but for the summoned. Outside a fight nobody counts squares.
    params: {who: creature, limit: int}
    gives: list of creature
    value: every(creature) where it.life == dead and it.side == who.side and it.hit_point_maximum > 0
      and not it.has(effects.summoned) and not it.has(effects.sent_back)
      and (world.acting == none or (it in world.order and feet(who, it) <= limit and not walled(who.at, it.at)))

  bring_back:
    origin: ruling
    params: {who: creature}
    steps:
      - say: ${who.name} returns to life.
      - who.hit_points = 1
      - come_to(who)

  mend:
    source: Playing the Game, Healing
    text: Healing that comes to nothing, and is not refused, if there is none or the creature is dead.
    params: {who: creature, amount: int}
    steps:
      - if: amount > 0 and who.life != dead
        then: heal(who, amount)

  gain_temporary_hit_points:
    source: Playing the Game, Temporary Hit Points
    text: They never add up, so the larger amount is kept.
    group: Damage and healing
    params: {who: creature, amount: int}
    steps:
      - for: held
        in: who.effects
        do:
          - if: held is effects.bolstered and amount >= who.temporary_hit_points
            then: held.is_replaced = true
      - who.temporary_hit_points = max(who.temporary_hit_points, amount)
      - say: ${who.name} gains temporary hit points.

  must_be_dying:
    source: Playing the Game, Death Saving Throws
    params: {who: character}
    steps:
      - require: who.life == dying
        else: ${who.name} is not dying.

  death_save:
    name: Death save
    source: Playing the Game, Death Saving Throws
    params: {who: character}
    steps:
      - must_be_dying(who)
      - let thrown = d20_test(who, save, none, 0)
      - if: thrown.natural == 20
        then:
          - heal(who, 1)
          - return
      - if: thrown.natural == 1 or thrown.total < 10
        then: fail_death_saves(who, 2 if thrown.natural == 1 else 1)
        else:
          - who.death_successes += 1
          - say: ${who.name} holds on (${who.death_successes} of 3).
          - if: who.death_successes >= 3
            then: stabilize(who)

  fail_death_saves:
    source: Playing the Game, Death Saving Throws
    params: {who: character, failures: int}
    steps:
      - who.death_failures = min(3, who.death_failures + failures)
      - say: ${who.name} slips toward death (${who.death_failures} of 3).
      - if: who.death_failures == 3
        then: die(who)

  stabilize:
    source: Playing the Game, Stabilizing a Character
    params: {who: character}
    steps:
      - say: ${who.name} is stable.
      - who.life = stable
      - who.death_successes = 0
      - who.death_failures = 0
      - grant effects.recovering(hours_left=1d4) to who

  death_saves:
    source: Playing the Game, Death Saving Throws
    text: What becomes of a character at 0 hit points whom nobody helps.
    group: Damage and healing
    params:
      who: {type: character, default: 'new character(name="The fallen", hit_points=0, life=dying)'}
    gives: stable | dead | revived
    steps:
      - must_be_dying(who)
      - while: who.life == dying
        do: death_save(who)
      - return stable if who.life == stable else dead if who.life == dead else revived

  leave_to_fate:
    source: Playing the Game, Death Saving Throws
    text: After a fight, everyone who is still dying makes the rest of their death saves.
    group: Damage and healing
    params: {group: list of character}
    steps:
      - require: len(group) > 0
        else: Choose at least one character.
      - if: all(x.life != dying for x in group)
        then:
          - say: Nobody is left dying.
      - for: fallen
        in: group where it.life == dying
        do: death_saves(fallen)

examples:
  - name: resistance comes before vulnerability, and immunity stops everything
    steps:
      - let it = new monster(hit_point_maximum=50, resistances=[fire], vulnerabilities=[fire], immunities=[cold])
      - expect deal_damage(it, 23, fire) == 22
      - expect deal_damage(it, 23, cold) == 0
      - expect it.hit_points == 28
  - name: temporary hit points go first and do not add up, and healing stops at the maximum
    steps:
      - let hero = new character(hit_point_maximum=20, hit_points=16)
      - gain_temporary_hit_points(hero, 5)
      - gain_temporary_hit_points(hero, 3)
      - deal_damage(hero, 7, fire)
      - expect hero.hit_points == 14 and hero.temporary_hit_points == 0
      - heal(hero, 8)
      - expect hero.hit_points == 20
  - name: 18 damage kills a character with 6 of 12 hit points, and 17 does not
    steps:
      - let lost = new character(hit_point_maximum=12, hit_points=6)
      - let lucky = copy(lost)
      - deal_damage(lost, 18, fire)
      - deal_damage(lucky, 17, fire)
      - expect lost.life == dead and lucky.life == dying and lucky.has(conditions.unconscious)
      - expect deal_damage(lost, 1, fire) == 0
      - refused: heal(lost, 5)
        because: is dead
  - name: damage at 0 is one failure, or two from a critical hit
    steps:
      - let hero = new character()
      - deal_damage(hero, 10, fire)
      - deal_damage(hero, 1, fire)
      - expect hero.death_failures == 1
      - suffer(hero, [damage(amount=1, type=fire)], critical=true)
      - expect hero.life == dead
  - name: a 1 counts twice, and a 20 revives
    dice: [1, 9, 9, 20]
    steps:
      - expect death_saves() == dead
      - expect death_saves() == revived
  - name: three successes stabilize, and the character wakes prone 1d4 hours later
    dice: [10, 9, 19, 12, 2]
    steps:
      - let hero = new character()
      - deal_damage(hero, 10, fire)
      - leave_to_fate([hero])
      - expect hero.life == stable
      - wait 1 hour
      - expect hero.hit_points == 0
      - wait 1 hour
      - expect hero.hit_points == 1 and not hero.incapacitated and hero.has(conditions.prone)
  - name: a success on top of three stabilizes
    dice: [10, 1]
    steps:
      - let fallen = new character(hit_points=0, life=dying, death_successes=3)
      - death_save(fallen)
      - expect fallen.life == stable
  - name: nobody who is not dying makes a death save
    dice: []
    steps:
      - leave_to_fate([pell])
      - expect pell.life == alive
