catalogs:
  equipment:
    entries:
      hammer: {cost: 10, weight: 3, damage: 1d4}
      wooden_staff: {cost: 20, weight: 4, damage: 1d6}
      sword: {cost: 25, weight: 6, damage: 1d6, lethal: true, good_for: 30, text: It also breaks weak doors and cuts brush.}
      silver_knife:
        cost: 75
        damage: 1d6
        lethal: true
        good_for: 30
        actions:
          cut_seal:
            tags: [explore]
            text: Silver sometimes opens a bag or lock that is sealed with PME.
            requires: must_be_able_to_act(holder)
            steps:
              - use_up(self)
              - ask: opens
                text: Does the seal give way?
                type: bool
                default: true
              - return opens
      two_knives:
        text: Each of the two lasts 30 uses.
        cost: 30
        weight: 2
        damage: 1d6
        lethal: true
        good_for: 60
        actions:
          throw:
            tags: [fight]
            requires: must_be_able_to_wield(holder)
            worth: 0
            params:
              target: {type: creature, text: "At whom?", from: holder.foes}
              feet: {type: int, text: "How many feet away?", default: 30}
            steps:
              - if: not within_reach(self)
                then: return false
              - shoot(holder, target, 1d6, feet, lethal=true)
              - ask: lost
                text: Is the knife lost?
                type: bool
                default: false
              - use_up(self, 30 - self.used % 30 if lost else 1)
              - return true
      arrows: {cost: 10, good_for: 7}
      bow:
        cost: 30
        weight: 3
        lethal: true
        actions:
          loose:
            tags: [fight]
            requires:
              - must_be_able_to_wield(holder)
              - if: not holder.has(statuses.ruined_hand) and not any_disabled(holder, [right_hand, left_hand, right_arm, left_arm])
                else: A bow needs both hands.
              - if: holder.has(equipment.arrows)
                else: A bow needs arrows.
            worth: weapon_worth(self)
            params:
              target: {type: creature, text: "At whom?", from: holder.foes}
              feet: {type: int, text: "How many feet away?", default: 30}
            steps:
              - if: not within_reach(self)
                then: return false
              - use_up(holder.equipment.arrows)
              - shoot(holder, target, 1d6, feet, lethal=true)
              - return true

procedures:
  weapon_worth:
    text: A Ringwielder draws a weapon only when the ring is no use, and then a merciful one if possible.
    source: Sections 37 and 60
    params:
      item: holding of equipment
    gives: number
    steps:
      - let foe = first(item.holder.foes)
      - if: foe == none or shrugs_off(foe, item.form)
        then: return 0
      - if: item.holder.can_strike and not shrugs_off(foe, item.holder.attack_form)
        then: return 0
      - return 1.25 if item.lethal else 1.5

  shrugs_off:
    source: Section 60
    params:
      foe: creature
      form: form
    value: foe is monster and form in foe.immune_to

  swing:
    text: One blow with a hand weapon. Gives false if the weapon could not be reached.
    source: Section 60
    params:
      item: holding of equipment
      target: creature
      aimed_at: {type: body_part or none, default: none}
    gives: bool
    steps:
      - require: item.damage != none
        else: The ${item.name} is no hand weapon.
      - if: not within_reach(item)
        then: return false
      - say: ${item.holder.name} attacks with the ${item.name}.
      - let bonus = 0 if item.has_hit else item.first_hit
      - if: strike_alone(item.holder, target, item.damage, item.form, item.lethal, aimed_at, bonus) > 0 and bonus > 0 and is_carried(item)
        then: item.has_hit = true
      - use_up(item)
      - return true

  shoot:
    text: An arrow, a knife or a rock hits on a throw under Accuracy.
    source: Sections 25 and 60
    params:
      shooter: creature
      target: creature
      die: {type: dice, default: 1d6}
      feet: {type: int, default: 30}
      lethal: {type: bool, default: false}
    steps:
      - require: feet >= 0
        else: A distance cannot be less than 0 feet.
      - if: options.probability_of_shot
        then:
          - shoot_at_range(shooter, target, die, feet, lethal)
          - return
      - if: accuracy_throw(shooter)
        then: strike_alone(shooter, target, die, weapon, lethal)
        else:
          - say: ${shooter.name} shoots wide.

examples:
  - name: a hammer stuns and a sword kills, and only the sword wears out
    dice: [4, 6]
    steps:
      - let hero = new character()
      - let rat = new monster(score=4)
      - let bat = new monster(score=6)
      - grant equipment.hammer(used=29) to hero
      - grant equipment.sword(used=29) to hero
      - equipment.hammer.wield(hero, rat)
      - equipment.sword.wield(hero, bat)
      - expect rat.alive and not rat.standing and not bat.alive
      - expect hero.has(equipment.hammer) and not hero.has(equipment.sword)
  - name: the ring comes first, then the staff, and the sword last
    dice: [3, 3]
    steps:
      - let hero = new character(SP=20)
      - let sword = grant equipment.sword to hero
      - grant equipment.wooden_staff to hero
      - expect weapon_worth(sword) == 0
      - let tree = new monster(score=3, immune_to=[ring])
      - fight_turn(start_fight([hero], [tree]))
      - expect tree.alive and not tree.standing
      - let rat = new monster(score=3)
      - expect weapon_worth(sword) == 0
      - hero.conflict = none
      - fight_turn(start_fight([hero], [rat]))
      - expect rat.alive and not rat.standing and sword.used == 0
  - name: a bow needs an arrow and a throw under Accuracy
    dice: [10, 9, 5]
    steps:
      - let hero = new character(AC=10)
      - let ogre = new monster(score=18)
      - grant equipment.bow to hero
      - grant equipment.arrows(used=5) to hero
      - equipment.bow.loose(hero, ogre)
      - equipment.bow.loose(hero, ogre)
      - expect ogre.wounds == 5
      - refused: equipment.bow.loose(hero, ogre)
        because: needs arrows
  - name: one lost knife leaves the other
    dice: [1, 4, 20]
    answers: [true, true]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - let knives = grant equipment.two_knives(used=7) to hero
      - equipment.two_knives.throw(hero, ogre, 10)
      - expect ogre.wounds == 4 and knives.used == 30
      - equipment.two_knives.throw(hero, ogre, 10)
      - expect len(hero.equipment) == 0
  - name: cutting a seal wears a silver knife
    steps:
      - let hero = new character()
      - let knife = grant equipment.silver_knife to hero
      - expect equipment.silver_knife.cut_seal(hero) and knife.used == 1
  - name: neither the ethereal nor the headless can use a weapon
    steps:
      - let ghost = new character()
      - let body = new character()
      - grant statuses.ethereal to ghost
      - grant statuses.headless to body
      - expect not ghost.can_wield and not body.can_wield
  - name: a double that kills its maker vanishes, sword and all
    dice: [6, 1]
    steps:
      - let hero = new character(ST=5)
      - let twin = new character()
      - grant statuses.double(original=hero) to twin for 5 minutes
      - let sword = grant equipment.enchanted_sword to twin
      - swing(sword, hero)
      - expect not hero.alive and every(character) == [hero]
