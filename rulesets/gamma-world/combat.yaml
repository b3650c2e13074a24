events:
  touch:
    fields:
      toucher: character
      target: character
  moved:
    fields:
      who: character

procedures:
  term:
    text: One part of a sum in the story, such as " + 1 for dexterity". A part that is 0 is left out.
    origin: ruling
    params:
      amount: int
      reason: text
    steps:
      - return "" if amount == 0 else " ${'+' if amount > 0 else '-'} ${abs(amount)} for ${reason}"
  sum_of:
    text: The end of a sum in the story, unless it is what the sum began with.
    origin: ruling
    params:
      begun: int
      total: int
    steps:
      - return "" if total == begun else " = ${total}"
  meters_between:
    source: Combat
    origin: ruling
    params:
      one: character
      other: character
    value: max(abs(one.position - other.position), abs(one.altitude - other.altitude))
  move_to:
    source: Combat
    origin: ruling
    params:
      who: character
      spot: int
    steps:
      - if: spot != who.position
        then:
          - who.position = spot
          - emit moved(who=who)
  foes_within:
    source: Combat
    origin: ruling
    params:
      who: character
      meters: int
    value: who.foes where meters_between(who, it) <= meters
  others_within:
    text: The living who are that near in a fight, friend and foe alike.
    source: Combat
    origin: ruling
    params:
      who: character
      meters: int
    value: unique(who.foes + who.company)
      where it.alive and it.present and meters_between(who, it) <= meters
  weapon_roll_needed:
    source: Physical Attack Matrix I
    origin: restored
    params:
      class: {type: int, from: 1..16}
      armor_class: int
    value: weapon_matrix(armor_class, class)
  weaponless_roll_needed:
    source: Physical Attack Matrix II
    origin: restored
    params:
      hit_dice: int
      armor_class: int
    value: weaponless_matrix(armor_class, hit_dice_band(hit_dice))
  weapon_roll_needed_at_range:
    text: Past a weapon's effective range, the roll is 5 worse.
    source: Use of the Attack Matrices
    origin: restored
    params:
      attacker: character
      target: character
      class: int
      range: int
    value: weapon_roll_needed(class, target.armor_class) + (5 if weapon_gap(attacker, target, class) > range else 0)
  elusiveness:
    text: What is added to the roll needed to hit someone who is tiny, or who cannot be seen.
    source: Shorter; Light Wave Manipulation
    origin: ruling
    params:
      attacker: character
      target: character
    value: target.evasion + (0 if can_see(attacker, target) else 4)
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
      - let listed = weapon_roll_needed(class, target.armor_class)
      - let for_range = weapon_roll_needed_at_range(attacker, target, class, range) - listed
      - return attack_against(attacker, target, listed, for_range)
  weaponless_attack:
    text: Whether a fist, a claw or a physical mutation hits.
    source: Use of the Attack Matrices
    origin: restored
    params:
      attacker: character
      target: character
    value: attack_against(attacker, target, weaponless_roll_needed(attacker.hit_dice, target.armor_class))
  attack_against:
    text: Works out the roll needed from the number that a matrix lists, and throws for it.
    source: Use of the Attack Matrices
    origin: restored
    params:
      attacker: character
      target: character
      listed: int
      for_range: {type: int, default: 0}
    steps:
      - let elusive = elusiveness(attacker, target)
      - let needed = listed + for_range + elusive
      - say: >-
          To hit ${target.name}, of armor class ${target.armor_class}, ${attacker.name} needs
          ${listed}${term(for_range, "the range")}${term(elusive, "a hard target")}${sum_of(listed, needed)}.
      - return roll_to_hit(attacker, needed)
  roll_to_hit:
    name: Attack roll
    source: Use of the Attack Matrices; Dexterity
    origin: restored
    params:
      attacker: character
      needed: int
    steps:
      - let thrown = d20
      - let total = thrown + attacker.to_hit_bonus
      - let deft = attribute_bonus(attacker.dexterity)
      - let bonuses = term(deft, "dexterity") + term(attacker.to_hit_bonus - deft, "mutations")
      - say: ${attacker.name} throws ${thrown}${bonuses}${sum_of(thrown, total)},
          and ${"hits" if total >= needed else "misses"}.
      - if: total < needed and 20 + attacker.to_hit_bonus >= needed and attacker.in_motion
        then: attacker.unlucky = true
      - return total >= needed
  make_contact:
    text: A bare blow touches its target, unless a field is between them.
    source: Electrical Generation; Force Field Generation
    origin: ruling
    params:
      toucher: character
      target: character
    steps:
      - if: not target.walled and not toucher.walled
        then: emit touch(toucher=toucher, target=target)
  blow_dice:
    text: The dice that mutations add to a blow. Fists and claws count as weapons that are not powered.
    source: Heightened Precision; Heightened Strength; Genius Capability; Molecular Understanding
    origin: ruling
    params:
      attacker: character
      powered: bool
    value: attacker.weapon_dice + attacker.combat_dice + (0 if powered else attacker.muscle_dice)
  land_blow:
    name: Damage
    text: The damage of a weapon, a fist or a claw that has hit, with all that adds to it.
    source: Physical Strength; Physical Mutations; Mental Mutations
    origin: restored
    params:
      attacker: character
      target: character
      damage: dice
      muscle: {type: bool, default: true, text: Whether physical strength adds to it.}
      powered: {type: bool, default: false}
      form: {type: harm_form, default: impact}
      extra: {type: int, default: 0, text: Points added to the whole.}
    steps:
      - let more = blow_dice(attacker, powered)
      - let count = dice_in(damage) + more
      - let each = attacker.die_bonus + (0 if powered else attacker.height_bonus)
      - tell_additions(attacker, more, each * count + extra, each)
      - let throw = damage as dice
      - if: more > 0
        then: throw = damage + (more)d6 + each * count + extra
        else: throw = damage + each * count + extra
      - let amount = blow(attacker, throw) if muscle else roll(throw)
      - inflict(target, amount, harm(dealer=attacker, form=form, dice_count=count))
  tell_additions:
    origin: ruling
    params:
      attacker: character
      more: {type: int, text: Dice.}
      points: int
      each: {type: int, text: How many of the points come with each die.}
    steps:
      - if: more > 0
        then:
          - say: ${attacker.name}'s mutations add ${more}d6 to the damage.
      - if: points > 0
        then:
          - say: ${attacker.name}'s mutations add ${points} to the damage${"" if each == 0 else ", at ${each} a die"}.
  blow:
    name: Damage of a blow
    text: The damage of a blow, with physical strength.
    source: Physical Strength
    params:
      attacker: character
      damage: dice
    steps:
      - let thrown = roll(damage)
      - let total = thrown + attacker.damage_bonus
      - let strong = attribute_bonus(attacker.physical_strength)
      - let bonuses = term(strong, "strength") + term(attacker.damage_bonus - strong, "mutations")
      - if: bonuses != ""
        then:
          - say: The blow is ${thrown}${bonuses} = ${total}${"" if total >= weakest_blow() else
              ", which counts as ${weakest_blow()}"}.
      - return max(weakest_blow(), total)
  weakest_blow:
    text: However weak the arm, a hit does 1 point.
    source: Physical Strength
    origin: ruling
    value: 1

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
