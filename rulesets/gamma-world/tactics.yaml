# What a fighter does when nobody answers for it. None of this limits a player.
procedures:
  attack_worth:
    text: An attack's average damage, or nothing if it can hit nobody. A fighter takes the highest.
    origin: ruling
    params:
      damage: dice or none
      marks: list of character
    gives: number
    value: 0 if damage == none or len(marks) == 0 else (average(damage) or 5)
  blow_worth:
    text: The worth of a blow, with the dice that mutations add.
    origin: ruling
    params:
      who: character
      damage: dice
      marks: list of character
      powered: {type: bool, default: false}
    gives: number
    value: attack_worth(damage, marks) + (3.5 * blow_dice(who, powered) if len(marks) > 0 else 0)
  area_worth:
    text: The worth of an attack on everyone around. A friend who is caught counts against two foes.
    origin: ruling
    params:
      who: character
      caught: list of character
      each: number
    gives: number
    value: max(0, sum(each if one in who.foes else -2 * each for one in caught if one.able))
  unarmed_marks:
    text: The foes within reach whom a roll of 20 would hit without a weapon.
    origin: ruling
    params:
      who: character
      meters: {type: int, default: 0}
    value: foes_within(who, meters)
      where weaponless_roll_needed(who.hit_dice, it.armor_class) + elusiveness(who, it) <= 20 + who.to_hit_bonus
  weapon_marks:
    text: The foes whom a roll of 20 would hit with a weapon.
    origin: ruling
    params:
      weapon: holding of weapons
    steps:
      - let who = weapon.holder
      - return weapon_targets(weapon)
        where weapon_roll_needed_at_range(who, it, weapon.class, weapon.range) + elusiveness(who, it)
        <= 20 + who.to_hit_bonus and weapon_form(weapon.class) not in it.immunities
        and not (it.stops_lasers and weapon_form(weapon.class) == light)
  mutation_marks:
    text: The foes whom a roll of 20 would hit with a mutation, and whom it could harm.
    origin: ruling
    params:
      held: holding of mutations
    steps:
      - let who = held.holder
      - if: held.kind == physical
        then: return unarmed_marks(who, attack_range(held)) where held.energy not in it.immunities
      - return foes_within(who, attack_range(held))
        where mental_roll_needed(who.mental_strength, it.mental_resistance) <= 20
        and held.energy not in it.immunities and psychic not in it.immunities
  effort_worth:
    text: >-
      The worth of a mutation that has more columns than damage. What does no damage is chosen three times in a fight
      at most, so that two healers finish.
    origin: ruling
    params:
      held: holding of mutations
      target: character
    gives: number
    steps:
      - let who = held.holder
      - let fresh = len(who.conditions where it is conditions.called_on and it.granted_by == held) < 3
      - let gain = 0 as number
      - if: harms_others(held) and (target != who or surrounds(held))
        then: gain = max(0, sum(harm_worth(held, one, fresh) * (1 if one in who.foes else -2)
          for one in caught_by(held, target) if one.able))
      - if: fresh and helps(held) and not harms_others(held) and not held.defect and len(who.foes) > 0
        then: gain = sum(help_worth(held, one) for one in favored_by(held, target))
      - return max(0, gain * held.chance / 100 - (average(held.cost or 0) or 1) / 2)
        / (1 + max(0, average(held.recovery or 0) or 1))
  harm_worth:
    origin: ruling
    params: {held: holding of mutations, victim: character, fresh: bool}
    gives: number
    steps:
      - let who = held.holder
      - let decider = roll_for(held)
      - if: held.energy in victim.immunities or (decider == "mental attack" and (psychic in victim.immunities
          or mental_roll_needed(who.mental_strength, victim.mental_resistance) > 20))
          or (decider == "attack roll" and weaponless_roll_needed(who.hit_dice, victim.armor_class)
          + elusiveness(who, victim) > 20 + who.to_hit_bonus)
        then: return 0
      - let suffering = any(victim.conditions where it.granted_by == held or it is conditions.dying
        or (it is conditions.festering and it.cause == held.entry))
      - let wounding = fresh or not held.drains or victim.leeched_points == 0
      - return ((average(held.damage or 0) or 5) if held.damage != none and wounding else 0)
        + (8 if fresh and has_riders(held) and not suffering else 0)
  help_worth:
    origin: ruling
    params: {held: holding of mutations, who: character}
    gives: number
    steps:
      - let in_place = any(who.conditions where it.granted_by == held and it is not conditions.called_on)
      - let readied = not in_place and (held.barrier != none or (has_wards(held) and not wards_always(held))
        or (not is_always_on(held) and ("invisibility" in held.grants
        or any(held.raises
        where it not in ["charisma", "intelligence", "healing", "artifact skill", "study speed"]))))
      - let alone = not any(one is conditions.summoned and one.master == who and other.able
        for other in who.company for one in other.conditions)
      - return (2 * min(who.wounds, average(held.heals or 0) or 5) if held.heals != none
        and who.wounds * 2 > who.hit_points else 0) + (20 if len(ailments_of(held, who)) > 0 else 0)
        + (8 if readied else 0) + (12 if held.summons != none and alone else 0)
  best_victim:
    text: The foe in reach on whom a mutation is worth most, or else the mutant.
    origin: ruling
    params: {held: holding of mutations}
    gives: character
    value: first(sorted(foes_in_reach(held) by -effort_worth(held, it))) or held.holder
  neediest_friend:
    origin: ruling
    params: {held: holding of mutations}
    gives: character
    value: max(friends_in_reach(held) by [help_worth(held, it), it.wounds if held.heals != none
      else 0])

examples:
  - name: a fighter attacks the first foe that it can hit
    dice: [20, 4]
    steps:
      - let clumsy = new character(dexterity=3, hit_points=5)
      - grant weapons.club to clumsy
      - face([clumsy], [new character(hit_points=5, armor_class=1), villager])
      - act(clumsy)
      - expect villager.wounds == 4
  - name: claws that do more than a dagger are used instead
    dice: [20, 6, 6]
    steps:
      - let clawed = new character(hit_points=5, natural_damage=2d6)
      - grant weapons.dagger to clawed
      - face([clawed], [villager])
      - act(clawed)
      - expect villager.wounds == 12
  - name: a fighter with nobody in reach closes in at its speed
    steps:
      - start_fight([artur], [villager], meters=30)
      - face([artur], [villager])
      - act(artur)
      - expect artur.position == 12
