types:
  swing:
    fields:
      hits: bool
      margin: int
      times: number
      special: special or none
  condition: [standing, brain dead, dead, never found]

procedures:
  attack_roll:
    name: Attack roll
    text: Throws 2d6 against the chart, and applies the doubles that change who attacks next.
    source: Combat Turns
    params:
      attacker: creature
      target: creature
      magical: {type: bool, default: false}
    gives: swing
    steps:
      - let skill = (attacker.mental + target.armor_bonus if magical else attacker.physical) + attacker.attack_bonus
      - let defense = target.mental_defense if magical else target.physical_defense
      - let chart = read_chart(skill, defense)
      - let dice = faces(2d6)
      - let margin = chart.target - sum(dice)
      - let special = doubles(dice[0]) if dice[0] == dice[1] else none
      - if: max(skill, defense) > 6
        then:
          - say: On the chart, a score above 6 counts as 6.
      - say: With ${skill} against a defense of ${defense}, ${attacker.name} needs ${chart.target} or less, throws
          ${sum(dice)}, and ${"hits" if margin >= 0 else "misses"}.
      - let battle = attacker.battle
      - if: battle != none
        then: battle.quiet_rounds = 0
      - let result = swing(hits=margin >= 0, margin=margin, times=chart.damage, special=special)
      - if: not result.hits and not options.doubles_on_a_miss
        then: return result
      - if: special == extra_attack
        then:
          - attacker.extra_attack = true
          - say: ${attacker.name} earns an extra attack.
      - if: special == block
        then:
          - target.loses_attack = true
          - say: ${target.name} is blocked, and loses the next attack.
      - if: special == off_balance
        then:
          - attacker.loses_attack = true
          - say: ${attacker.name} is off balance, and loses the next attack.
      - return result

  attack:
    text: One blow, throw or shot, with a weapon or without.
    source: Combat Turns
    params:
      attacker: creature
      target: creature
      weapon: {type: holding of weapons or none, default: none}
    steps:
      - if: is_forestalled(attacker, target) or shrugs_off(target, blows)
        then: return
      - let swing = attack_roll(attacker, target)
      - let times = 1/2 if blows in target.resists else 1
      - if: weapon == none
        then: deal_damage(attacker, target, swing, unarmed_bonus(), times)
        else:
          - let slips = swing.special == lost_weapon and not weapon.innate
          - let sticks = slips and swing.hits
          - if: slips
            then:
              - lose_weapon(weapon, target.at if sticks else attacker.at)
              - say: ${attacker.name}'s ${weapon.name} ${"sticks in the wound" if sticks else "falls to the ground"}.
          - deal_damage(attacker, target, swing, roll(weapon.bonus_roll) + (weapon.fire_dice)d6,
              2 * times if sticks else times)
      - if: swing.hits and target.thorns > 0 and attacker.standing and hexes_between(attacker, target) <= 1 and
          (weapon == none or not weapon.shoots)
        then:
          - say: ${attacker.name} is caught on ${target.name}'s thorns.
          - hurt(attacker, target.thorns)
      - if: swing.hits
        then: emit provoked(how=being_hit, whom=target, culprit=attacker)

  deal_damage:
    name: Damage
    text: Damage is the target number, less the roll, plus the bonus roll.
    source: Weapon Damage
    params:
      attacker: creature
      target: creature
      swing: swing
      bonus_roll: dice
      times: {type: number, default: 1}
    steps:
      - if: swing.special == own_weapon
        then:
          - say: ${attacker.name} is caught by their own attack.
          - hurt(attacker, max(0, roll(bonus_roll)))
          - return
      - if: swing.special == beheading
        then:
          - say: ${target.name} is beheaded.
          - kill(target)
          - return
      - if: swing.hits
        then:
          - let bonus = roll(bonus_roll) + (attacker.extra_damage_dice)d6 + attacker.damage_bonus
          - let factor = combined(swing.times, times)
          - say: The damage is ${swing.margin} for the margin and ${bonus} for the bonus
              roll${"" if factor == 1 else ", all times ${factor}"}.
          - hurt(target, after_reduction(target, rounded((swing.margin + bonus) * factor)))

  after_reduction:
    origin: ruling
    params: {target: creature, damage: int}
    steps:
      - if: damage <= 0
        then: return 0
      - if: target.damage_reduction != 0
        then:
          - say: ${target.name} has a damage reduction of ${target.damage_reduction}.
      - let hit = emit damage_coming(whom=target, points=max(0, damage - target.damage_reduction))
      - return hit.points

  hurt:
    group: Harm
    text: Takes damage off Physical, or off Mental where the referee says so.
    source: Weapon Damage
    params:
      target: creature
      damage: int
      attribute: {type: attribute, default: physical}
    steps:
      - require: damage >= 0
        else: Damage cannot be less than 0.
      - let stood = target.standing
      - target[attribute] -= damage
      - say: ${target.name} loses ${damage} ${attribute}.
      - if: target.has(statuses.asleep) and damage > 0
        then: revoke statuses.asleep from target
      # What a monster has left is for the referee alone.
      - if: target is character and target.standing
        then:
          - say: That leaves ${target[attribute]}.
      - if: not target.standing
        then:
          - say: ${target.name} is ${target.condition}.
      - if: stood and not target.standing
        then: emit provoked(how=ally_falling, whom=target)

  halve:
    text: Takes away half of an attribute.
    source: Saving Throws
    params:
      target: creature
      attribute: {type: attribute, default: physical}
    steps:
      - hurt(target, max(0, rounded(target[attribute] / 2)), attribute)

  kill:
    source: Weapon Damage
    params:
      target: creature
    steps:
      - let stood = target.standing
      - target.physical = min(0, base(target.physical))
      - if: target.physical > 0  # by a bonus
        then: target.physical -= target.physical
      - say: ${target.name} is dead.
      - if: stood
        then: emit provoked(how=ally_falling, whom=target)

  condition_of:
    source: Weapon Damage
    params:
      who: creature
    gives: condition
    steps:
      - if: who.physical <= -20
        then: return "never found"
      - if: who.physical <= 0
        then: return dead
      - return "brain dead" if who.mental <= 0 else standing

examples:
  - name: needing 7, a roll of 5 and a bonus roll of 4 do 6 damage
    dice: [2, 3, 4]
    steps:
      - let foe = new creature(physical=5, mental=1)
      - weapons.medium_weapon.strike(roster.warrior, foe)
      - expect foe.physical == -1 and foe.condition == dead
  - name: a roll over the target misses, and one on the target hits
    dice: [2, 6, 3, 4, 1]
    steps:
      - let foe = new creature(physical=5, mental=1)
      - weapons.medium_weapon.strike(roster.warrior, foe)
      - expect foe.physical == 5
      - weapons.medium_weapon.strike(roster.warrior, foe)
      - expect foe.physical == 4
  - name: double 1 beheads the strongest foe
    dice: [1, 1]
    steps:
      - let giant = new creature(physical=30, mental=1)
      - malkar.punch(giant)
      - expect giant.condition == dead
  - name: doubles 2, 3 and 5 change who attacks next, even on a miss
    dice: [2, 2, 3, 3, 5, 5]
    steps:
      - let giant = new creature(physical=6, mental=1)
      - attack(malkar, giant)
      - expect malkar.extra_attack
      - attack(malkar, giant)
      - expect giant.loses_attack and not malkar.loses_attack
      - attack(malkar, giant)
      - expect malkar.loses_attack and giant.physical == 6
  - name: double 4 on the diamond sticks for four times the damage, and no body is found
    dice: [4, 4, 3]
    steps:
      - let rat = new creature(physical=1, mental=1)
      - roster.warrior.physical = 6
      - weapons.medium_weapon.strike(roster.warrior, rat)
      - expect rat.physical == 1 - (11 - 8 + 3) * 4
      - expect rat.condition == "never found"
      - refused: weapons.medium_weapon.strike(roster.warrior, brigand)
  - name: double 4 on a miss drops the weapon until it is picked up
    dice: [4, 4]
    steps:
      - weapons.light_weapon.strike(malkar, brigand)
      - expect brigand.physical == 4 and not malkar.weapons.light_weapon.in_hand
      - weapons.light_weapon.recover(malkar)
      - expect malkar.weapons.light_weapon.in_hand
  - name: double 6 turns the bonus roll on the attacker
    dice: [6, 6, 3]
    steps:
      - weapons.medium_weapon.strike(roster.warrior, brigand)
      - expect roster.warrior.physical == 2 and brigand.physical == 4
  - name: the spade halves damage, rounding up
    dice: [1, 2, 3, 5]
    steps:
      - let giant = new creature(physical=6, mental=1)
      - malkar.physical = 1
      - weapons.light_weapon.strike(malkar, giant)
      - expect giant.physical == 4
  - name: a parry adds 2 until the next turn
    dice: [2, 4]
    steps:
      - malkar.parry()
      - attack(brigand, malkar)
      - expect malkar.physical == 2 - (7 - 6)
      - start turn for malkar
      - expect malkar.physical_defense == 1
      - malkar.parry()
      - end fight
      - expect malkar.physical_defense == 1
  - name: no Mental left is brain death
    steps:
      - hurt(brigand, 2, mental)
      - expect brigand.condition == "brain dead" and not brigand.standing
      - expect malkar.condition == standing
      - refused: hurt(malkar, -1)
  - name: a bonus roll below 0 does no harm, to the target or the attacker
    dice: [1, 2, 6, 6]
    steps:
      - spell_damage(malkar, brigand, -30, false)
      - spell_damage(malkar, brigand, -30, false)
      - expect brigand.physical == 4 and malkar.physical == 2
