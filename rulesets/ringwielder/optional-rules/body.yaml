options:
  body_attack:
    name: Body attack
    default: false
    source: Section 66
    text: A blow from a weapon or a monster lands on a random part of the body.
  targeting:
    name: Targeting
    default: false
    source: Section 67
    text: A character may aim at each part of the body once in a fight.

types:
  body_part: [right_hand, left_hand, right_arm, left_arm, right_foot, left_foot, right_leg, left_leg, heart, head,
    chest, stomach, hip, right_eye, left_eye, right_ear, left_ear, mouth, rib, nose]

tables:
  part_struck:
    source: Section 66
    roll: 1d20
    columns:
      part: body_part
      name: text
    rows:
      1: [right_hand, right hand]
      2: [left_hand, left hand]
      3: [right_arm, right arm]
      4: [left_arm, left arm]
      5: [right_foot, right foot]
      6: [left_foot, left foot]
      7: [right_leg, right leg]
      8: [left_leg, left leg]
      9: [heart, heart]
      10: [head, head]
      11: [chest, chest]
      12: [stomach, stomach]
      13: [hip, hip]
      14: [right_eye, right eye]
      15: [left_eye, left eye]
      16: [right_ear, right ear]
      17: [left_ear, left ear]
      18: [mouth, mouth]
      19: [rib, rib]
      20: [nose, nose]

catalogs:
  statuses:
    entries:
      dizzy:
        text: The next conflict throw is halved.
        source: Section 66
      has_aimed:
        shown: false
        source: Section 67
        stack: separate
        state:
          part: body_part
      disabled:
        text: With both arms useless there are no weapons, and with both legs no running. The rest is for the Universe.
        source: Section 66
        origin: ruling
        stack: separate
        state:
          part: body_part
        modifies:
          - field: can_wield
            set: false
            if: any_disabled(holder, [right_hand, right_arm]) and any_disabled(holder, [left_hand, left_arm])
          - field: can_move
            set: false
            if: any_disabled(holder, [right_foot, right_leg]) and any_disabled(holder, [left_foot, left_leg])

procedures:
  land_throw:
    text: Brings a conflict throw, or a share of one, home. Gives the points that got through.
    source: Sections 37, 66 and 67
    params:
      source: creature
      target: creature
      points: int
      form: form
      lethal: bool
      thrown: int
      aimed_at: {type: body_part or none, default: none}
    gives: int
    steps:
      - if: aimed_at != none
        then: return hit_part(source, target, points, form, lethal, thrown, aimed_at)
      - if: options.body_attack and points > 0 and (form in [weapon, heavy_weapon] or source is monster)
        then: return hit_part(source, target, points, form, lethal, thrown, part_struck().part)
      - return hurt(source, target, points, form, lethal, thrown)

  hit_part:
    text: A throw of exactly 6 disables, whatever the dice. A half is rounded up.
    source: Section 66
    params:
      source: creature
      target: creature
      points: int
      form: form
      lethal: bool
      thrown: int
      part: body_part
    gives: int
    steps:
      - say: The blow lands on ${target.name}'s ${part_struck(part=part).name}.
      - let amount = round(points * 1.5) if options.body_attack and part == heart else points
      - if: amount != points
        then:
          - say: A blow to the heart makes ${points} into ${amount}.
      - let taken = hurt(source, target, amount, form, lethal, thrown)
      - if: taken > 0 and thrown == 6 and target.alive and not any_disabled(target, [part])
        then:
          - grant statuses.disabled(part=part) to target for 1 sequence
          - say: ${target.name}'s ${part_struck(part=part).name} is disabled.
      - if: taken > 0 and options.body_attack and part == head and target.standing
        then:
          - grant statuses.dizzy to target for 1 fight
          - say: ${target.name} reels.
      - return taken

  any_disabled:
    source: Section 66
    params:
      victim: creature
      parts: list of body_part
    value: any(victim.statuses where it is statuses.disabled and it.part in parts)

  after_dizziness:
    text: Halves each dizzy striker's share of a throw, which clears the head.
    source: Section 66
    params:
      strikers: list of creature
      points: int
    gives: int
    steps:
      - if: not options.body_attack or len(strikers) == 0
        then: return points
      - let reeling = strikers where it.has(statuses.dizzy)
      - for: each
        in: reeling
        do:
          - say: ${each.name} is dizzy, and strikes at half strength.
          - revoke statuses.dizzy from each
      - return round(points - points * len(reeling) / len(strikers) / 2)

  open_parts:
    text: The parts that a fighter has not yet aimed at in this fight.
    source: Section 67
    params:
      fighter: creature
    gives: list of body_part
    value: body_part - (aim.part for aim in fighter.statuses if aim is statuses.has_aimed)

  aiming_pays:
    text: Only the heart makes up for the point that aiming costs.
    source: Sections 66 and 67
    origin: ruling
    params:
      fighter: creature
    value: options.body_attack and heart in open_parts(fighter) and len(fighter.allies) == 0

  strike_at_part:
    name: Aimed blow
    text: An aimed blow with the ring, or with a weapon if one is chosen.
    source: Section 67
    params:
      fighter: creature
      target: creature
      part: body_part
    gives: bool
    steps:
      - let arms = fighter.equipment where it.damage != none and fighter.can_wield
      - require: fighter.can_strike or len(arms) > 0
        else: ${fighter.name} has nothing to strike with.
      - grant statuses.has_aimed(part=part) to fighter for 1 fight
      - if: len(arms) > 0
        then:
          - ask: armed
            text: Does ${fighter.name} use a weapon?
            type: bool
            by: fighter
            default: not fighter.can_strike or any(arms where weapon_worth(it) > 0)
          - if: armed or not fighter.can_strike
            then:
              - ask: item
                text: Which one?
                from: arms
                by: fighter
                default: max(arms by weapon_worth(it))
              - return swing(item, target, part)
      - strike_alone(fighter, target, 1d6, fighter.attack_form, fighter.means_to_kill, part)
      - return true

examples:
  - name: the heart takes half as much again, and a ring blast has no part
    options: {body_attack: true}
    dice: [4, 9, 3, 9, 4]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=30)
      - expect strike_alone(hero, ogre, 1d6, weapon) == 6
      - expect strike_alone(hero, ogre, 1d6, weapon) == 5
      - expect strike_alone(hero, ogre, 1d6, ring) == 4
  - name: a monster's blow to the head halves the next throw only
    options: {body_attack: true}
    dice: [1, 10, 6, 1, 11, 6]
    steps:
      - let hero = new character(ST=15)
      - let ogre = new monster(score=18)
      - let battle = start_fight([hero], [ogre])
      - fight_turn(battle)
      - expect ogre.wounds == 3
      - fight_turn(battle)
      - expect ogre.wounds == 3 + 6
  - name: a 6 disables a part for the sequence, and a 5 does not
    options: {body_attack: true}
    dice: [6, 7, 5, 8, 6, 6, 6, 1, 6, 4]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=40)
      - strike_alone(hero, ogre, 1d6, weapon)
      - strike_alone(hero, ogre, 1d6, weapon)
      - expect ogre.can_move and ogre.wounds == 11
      - for: each
        in: 1..3
        do: strike_alone(hero, ogre, 1d6, weapon)
      - expect not ogre.can_move and not ogre.can_wield
      - end sequence
      - expect ogre.can_move and ogre.can_wield
  - name: an aimed 3 does 2, a 1 does nothing and a 6 disables, at each part once in a fight
    options: {targeting: true}
    dice: [3, 1, 6]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - start_fight([hero], [ogre])
      - hero.aim(ogre, heart)
      - hero.aim(ogre, head)
      - expect ogre.wounds == 2
      - hero.aim(ogre, right_arm)
      - expect ogre.wounds == 8 and any_disabled(ogre, [right_arm])
      - expect len(open_parts(hero)) == 17 and head not in open_parts(hero)
      - end fight
      - expect len(open_parts(hero)) == 20
  - name: with both rules, a lone fighter opens by aiming at the heart
    options: {targeting: true, body_attack: true}
    dice: [5, 1, 11]
    steps:
      - let hero = new character(SP=20)
      - let tree = new monster(score=18, immune_to=[ring])
      - grant equipment.sword to hero
      - fight_turn(start_fight([hero], [tree]))
      - expect tree.wounds == 6 and hero.equipment.sword.used == 1
