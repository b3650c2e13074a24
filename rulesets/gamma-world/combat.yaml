events:
  damage:
    fields:
      target: character
      amount: int
  touch:
    fields:
      toucher: character
      target: character

procedures:
  meters_between:
    source: Combat
    origin: ruling
    params:
      one: character
      other: character
    steps:
      - return abs(one.position - other.position)
  foes_within:
    source: Combat
    origin: ruling
    params:
      who: character
      meters: int
    steps:
      - return (foe for foe in who.foes if meters_between(who, foe) <= meters)
  weapon_roll_needed:
    source: Physical Attack Matrix I
    origin: restored
    params:
      class: {type: int, from: 1..16}
      armor_class: int
    steps:
      - return weapon_matrix(armor_class)[class - 1]
  weaponless_roll_needed:
    source: Physical Attack Matrix II
    origin: restored
    params:
      hit_dice: int
      armor_class: int
    steps:
      - return weaponless_matrix(armor_class)[hit_dice_band(hit_dice) - 1]
  weapon_roll_needed_at_range:
    text: Past a weapon's effective range, the roll is 5 worse.
    source: Use of the Attack Matrices
    origin: restored
    params:
      attacker: character
      target: character
      class: int
      range: int
    steps:
      - return weapon_roll_needed(class, target.armor_class) + (5 if meters_between(attacker, target) > range else 0)
  weapon_attack:
    text: Whether a weapon of some class hits.
    source: Use of the Attack Matrices
    origin: restored
    params:
      attacker: character
      target: character
      class: int
      range: {type: int, default: 0}
    steps:
      - return roll_to_hit(attacker, weapon_roll_needed_at_range(attacker, target, class, range))
  weaponless_attack:
    text: Whether a fist, a claw or a physical mutation hits.
    source: Use of the Attack Matrices
    origin: restored
    params:
      attacker: character
      target: character
    steps:
      - return roll_to_hit(attacker, weaponless_roll_needed(attacker.hit_dice, target.armor_class))
  roll_to_hit:
    source: Use of the Attack Matrices; Dexterity
    origin: restored
    params:
      attacker: character
      needed: int
    steps:
      - if: d20 + attacker.to_hit_bonus >= needed
        then: return true
      - say: ${attacker.name} misses.
      - return false
  blow:
    text: The damage of a blow, with physical strength.
    source: Physical Strength
    params:
      attacker: character
      damage: dice
    steps:
      - return max(weakest_blow(), roll(damage) + attacker.damage_bonus)
  weakest_blow:
    text: However weak the arm, a hit does 1 point.
    source: Physical Strength
    origin: ruling
    steps:
      - return 1
  hurt:
    group: Fights
    source: Constitution
    params:
      target: character
      amount: int
    steps:
      - require: amount >= 0
        else: Damage cannot be less than 0.
      - let injury = emit damage(target=target, amount=amount)
      - target.wounds += injury.amount
      - say: ${target.name} takes ${injury.amount} damage${"" if target.alive else ", and dies"}.
        secret: false
  die:
    source: Hazards
    origin: restored
    params:
      victim: character
    steps:
      - victim.wounds = victim.hit_points
      - say: ${victim.name} dies.
  rest:
    group: Characters
    text: Each day of rest heals a hit point.
    source: Healing of Body Damage
    origin: restored
    params:
      party: list of character
      count: {type: int, default: 1, text: How many days.}
    steps:
      - require: count >= 0
        else: A rest cannot be of less than 0 days.
      - wait (count) days
      - for: one
        in: (one for one in party if one.alive)
        do:
          - one.wounds -= count
          - say: ${one.name} has ${one.hit_points_left} hit points.
  mental_roll_needed:
    text: Under 2 the attack cannot fail, and over 20 it cannot succeed.
    source: Mental Attack Matrix
    origin: restored
    params:
      attack: int
      defense: int
    steps:
      - return 10 + defense - attack
  mental_attack:
    group: Fights
    text: Whether a mental attack gets through. Five won attacks, or five won defenses, add 1 to mental strength.
    source: Mental Strength; Mental Combat
    origin: restored
    params:
      attacker: character
      defender: character
    steps:
      - require: any(held.kind == mental for held in attacker.mutations)
        else: ${attacker.name} has no mental mutation to attack with.
      - let needed = mental_roll_needed(attacker.mental_strength, defender.mental_strength)
      - if: needed < 2 or (needed <= 20 and d20 >= needed)
        then:
          - attacker.mental_attacks_won = practice(attacker, attacker.mental_attacks_won)
          - return true
      - say: ${defender.name} resists.
      - defender.mental_defenses_won = practice(defender, defender.mental_defenses_won)
      - return false
  practice:
    text: Counts one more success, and gives the new count. The fifth raises mental strength and starts it again.
    source: Mental Combat
    origin: restored
    params:
      who: character
      successes: int
    steps:
      - if: successes < 4
        then: return successes + 1
      - who.mental_strength += 1
      - say: ${who.name}'s mind grows stronger.
      - return 0

examples:
  - name: dexterity adds to the roll to hit
    dice: [7, 8]
    steps:
      - expect not weapon_attack(artur, villager, 3)
      - expect weapon_attack(artur, villager, 3)
  - name: the weakest blow does a point
    dice: [1]
    steps:
      - expect blow(new character(physical_strength=3, hit_points=30), 1d6) == 1
  - name: rest heals the living by a point a day
    steps:
      - hurt(artur, 5)
      - hurt(villager, 99)
      - rest([artur, villager], 3)
      - expect artur.wounds == 2 and not villager.alive
      - refused: rest([artur], -1)
        because: less than 0 days
  - name: a mind without mutations can only defend
    steps:
      - refused: mental_attack(artur, uruk)
        because: no mental mutation
  - name: a far stronger mind needs no roll, and grows after five attacks
    dice: []
    steps:
      - grant mutations.mental_blast to uruk
      - uruk.mental_strength = 12
      - villager.mental_strength = 3
      - expect all(mental_attack(uruk, villager) for attempt in 1..4)
      - expect uruk.mental_strength == 12
      - expect mental_attack(uruk, villager)
      - expect uruk.mental_strength == 13
  - name: a far weaker mind cannot get through, and the defender grows
    dice: []
    steps:
      - grant mutations.mental_blast to uruk
      - uruk.mental_strength = 3
      - villager.mental_strength = 14
      - expect len(attempt for attempt in 1..5 if mental_attack(uruk, villager)) == 0
      - expect villager.mental_strength == 15
