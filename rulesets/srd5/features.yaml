catalogs:
  features:
    text: Class features and monsters' traits.
    held_by: creature
    fields:
      as_bonus_action: {type: list of maneuver, default: []}
    entries:
      second_wind:
        source: Classes, Fighter
        uses: (2 if holder.level < 4 else 3 if holder.level < 10 else 4) per long_rest
        triggers:
          - when: ended short_rest
            steps: refund 1 of self
        actions:
          recover:
            tags: [turn]
            group: Features
            worth: 50 if holder.bloodied else 0
            requires: must_have(holder, a_bonus_action)
            steps:
              - pay(holder, a_bonus_action)
              - heal(holder, 1d10 + holder.level)
      action_surge:
        source: Classes, Fighter
        actions:
          surge:
            name: action surge
            tags: [turn]
            group: Features
            uses: (1 if holder.level < 17 else 2) per short_rest
            worth: 2 if any(holder.foes where feet(holder, it) <= 5) else 0
            requires:
              - if: world.acting == holder and an_action in world.spent and not holder.incapacitated
                else: It follows ${holder.name}'s own action.
              - if: not world.surged
                else: ${holder.name} has surged in this turn already.
            steps:
              - world.spent -= [an_action]
              - world.surged = true
      improved_critical:
        source: Classes, Champion
        modifies:
          - {field: critical_on, set: 19}
      weapon_mastery:
        source: Equipment, Mastery Properties
        triggers:
          - when: holder is attacker of struck
            if: event.target.life != dead
            steps:
              - let foe = event.target
              - let mastery = event.weapon.mastery
              - if: mastery == graze and not event.landed
                then:
                  - say: The ${event.weapon.name} grazes ${foe.name} all the same.
                  - deal_damage(foe, weapon_modifier(holder, event.weapon), event.weapon.type)
              - if: mastery == sap and event.landed
                then: grant effects.sapped to foe until turn of holder starts
              - if: mastery == slow and event.taken > 0
                then: grant effects.slowed to foe until turn of holder starts
              - if: mastery == vex and event.taken > 0
                then: grant effects.vexed(cause=holder) to foe until next turn of holder ends
      sneak_attack:
        source: Classes, Rogue
        uses: 1 per any turn
        triggers:
          - when: holder is attacker of wounding
            if: dexterity in event.weapon.abilities and uses_left(self) > 0
            steps:
              - if: event.edge == advantage or (event.edge == straight and flanked(holder, event.target))
                then:
                  - say: ${holder.name} finds a weak spot.
                  - event.extra += [(ceil(holder.level / 2))d6]
                  - if: world.acting != none
                    then: spend self
      cunning_action:
        source: Classes, Rogue
        as_bonus_action: [dashing, disengaging, hiding]
      uncanny_dodge:
        source: Classes, Rogue
        actions:
          roll_with_it:
            when: hurting
            if: event.target == holder and holder.can_react
              and event.attacker != none and can_see(holder, event.attacker)
            steps:
              - pay(holder, a_reaction)
              - event.halved = true
      disciple_of_life:
        source: Classes, Life Domain
        triggers:
          - when: holder is caster of healing
            steps: event.amount += 2 + event.slot
      arcane_recovery:
        source: Classes, Wizard
        uses: 1 per long_rest
        triggers:
          - when: ended short_rest
            if: uses_left(self) > 0 and len(holder.slots_spent) > 0
            steps:
              - let levels = ceil(holder.level / 2)
              - while: any(holder.slots_spent where it <= min(levels, 5))
                do:
                  - let open = unique(holder.slots_spent where it <= min(levels, 5))
                  - ask: slot
                    text: Which level of slot does ${holder.name} recover (0 for none)?
                    from: open + [0]
                    default: max(open)
                    by: holder
                  - if: slot == 0
                    then: break
                  - holder.slots_spent -= [slot]
                  - levels -= slot
              - if: levels < ceil(holder.level / 2)
                then: spend self

      pack_tactics:
        source: Animals, Wolf
        triggers:
          - when: holder is roller of testing
            if: event.target != none and flanked(holder, event.target)
            steps: event.helped = true
      nimble_escape:
        source: Monsters, Goblins
        as_bonus_action: [disengaging, hiding]
      goblin_cunning:
        source: Monsters, Goblin Warrior
        text: Its attacks deal 1d4 more when they have advantage.
        triggers:
          - when: holder is attacker of wounding
            if: event.edge == advantage
            steps:
              - event.extra += [1d4]
      sunlight_sensitivity:
        source: Monsters, Kobold
        triggers:
          - when: holder is roller of testing
            if: world.sunlight and event.kind != save
            steps: event.hindered = true
      undead_fortitude:
        source: Monsters, Zombies
        triggers:
          - when: holder is target of dropping
            if: not event.critical and radiant not in event.types
            steps: event.spared = saving_throw(holder, constitution, 5 + event.amount)
      incorporeal_movement:
        source: Monsters, Specter
        text: Passes through creatures and walls as difficult terrain, but is hurt by stopping in a wall.
        triggers:
          - when: ended turn
            if: solid(holder.at)
            steps: deal_damage(holder, 1d10, force)
      parry:
        source: Monsters, Bandit Captain
        actions:
          turn_aside:
            when: hitting
            if: event.target == holder and event.melee and holder.can_react
            worth: 1 if event.margin < 2 and not event.critical else 0
            steps:
              - pay(holder, a_reaction)
              - event.parried += 2
      fire_breath:
        source: Monsters, Hell Hound and Red Dragons
        text: A 15-foot cone, halved by a Dexterity save. It recharges on a 5 or 6 at the start of a turn.
        state:
          dc: {type: int, default: 12, secret: true}
          dice_count: {type: int, default: 5, min: 0, secret: true}
        uses: 1 per short_rest
        triggers:
          - when: started turn
            if: uses_left(self) == 0 and holder.standing
            steps:
              - if: 1d6 >= 5
                then: refund self
        actions:
          breathe:
            tags: [turn]
            group: Attacks
            worth: 4 * self.dice_count * aim_worth(holder, cone, 15, best_aim(holder, cone, 15, 15))
            requires: must_have(holder, an_action)
            params:
              aim: {type: cell, default: "best_aim(holder, cone, 15, 15)", text: "Toward which square?"}
            reach: squares_in_range(holder, 15)
            covers: squares_covered(holder, cone, 15, aim)
            steps:
              - pay(holder, an_action)
              - let victims = victims_of(holder, cone, 15, aim)
              - let amount = (self.dice_count)d6
              - for: target
                in: victims
                do:
                  - let saved = saving_throw(target, dexterity, self.dc, cover=cover(holder.at, target.at))
                  - deal_damage(target, floor(amount / 2) if saved else amount, fire)

procedures:
  flanked:
    source: Classes, Rogue
    text: Whether a friend who can act stands beside the target.
    params: {who: creature, target: creature}
    value: any(who.friends where feet(it, target) <= 5 and not it.incapacitated)

examples:
  - name: a champion has two attacks, crits on 19, grazes on a miss, and surges once
    dice: [20, 1, 19, 1, 2, 3, 4, 1, 5]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - attacks.greatsword.attack(brannoc, ogre)
      - expect ogre.hit_points == 68 - 14
      - attacks.greatsword.attack(brannoc, ogre)
      - expect ogre.hit_points == 68 - 14 - 4
      - refused: attacks.greatsword.attack(brannoc, ogre)
      - features.action_surge.surge(brannoc)
      - expect can_attack(brannoc)
      - brannoc.hit_points = 1
      - features.second_wind.recover(brannoc)
      - expect brannoc.hit_points == 11
  - name: a rogue disengages as a bonus action, and dashes with the action
    dice: [20, 1]
    steps:
      - start_fight([pell], [ogre])
      - ogre.at = cell(2, 2)
      - pell.disengage()
      - pell.dash()
      - pell.move(cell(1, 4))
      - pell.drop_prone()
      - conditions.prone.stand_up(pell)
      - expect ogre.can_react and movement_left(pell) == 60 - 10 - 15
  - name: help gives a sneak attack of 3d6, and the shortsword vexes
    dice: [20, 10, 1, 2, 15, 1, 2, 3, 4]
    steps:
      - start_fight([brannoc, pell], [ogre])
      - ogre.at = cell(2, 2)
      - brannoc.help(ogre)
      - next_turn()
      - attacks.shortsword.attack(pell, ogre)
      - expect ogre.hit_points == 68 - 14 and ogre.has(effects.vexed) and not ogre.has(effects.distracted)
  - name: a sneak attack comes once in anybody's turn, and is not counted outside a fight
    dice: [15, 15, 1, 1, 1, 1, 20, 1, 15, 15, 1, 1, 1, 1, 15, 15, 1, 15, 15, 1, 1, 1, 1]
    steps:
      - impose(restrained, ogre)
      - expect strike(pell, ogre, dagger) == 4 + 4
      - start_fight([pell], [ogre], maps.toe_to_toe)
      - expect strike(pell, ogre, dagger) == 4 + 4 and strike(pell, ogre, dagger) == 1 + 4
      - next_turn()
      - expect strike(pell, ogre, dagger) == 4 + 4
  - name: second wind gets one use back from a short rest
    steps:
      - features.second_wind.recover(brannoc)
      - features.second_wind.recover(brannoc)
      - short_rest([brannoc])
      - expect uses_left(brannoc.features.second_wind) == 2
  - name: a wizard may keep arcane recovery for later
    answers: [0]
    steps:
      - ysolde.slots_spent = [1]
      - short_rest([ysolde])
      - expect uses_left(ysolde.features.arcane_recovery) == 1
  - name: the action of a surge casts no spell, and a fighter of level 17 surges twice but not in one turn
    dice: [20, 1]
    steps:
      - ysolde.level = 17
      - grant features.action_surge to ysolde
      - start_fight([ysolde], [ogre], maps.toe_to_toe)
      - ysolde.dodge()
      - features.action_surge.surge(ysolde)
      - refused: spells.fire_bolt.cast(ysolde, ogre, 0)
        because: no action left
      - ysolde.dash()
      - refused: features.action_surge.surge(ysolde)
        because: in this turn already
      - next_turn()
      - next_turn()
      - ysolde.dodge()
      - features.action_surge.surge(ysolde)
  - name: uncanny dodge halves the whole blow, before vulnerability
    steps:
      - pell.vulnerabilities = [cold]
      - expect suffer(pell, [damage(amount=7, type=cold)], attacker=ogre) == 6
      - expect suffer(pell, [damage(amount=5, type=piercing), damage(amount=3, type=fire)], attacker=ogre) == 4
  - name: a charmed breather does not aim at its charmer when nobody chooses
    steps:
      - start_fight([pell], [ogre], maps.toe_to_toe)
      - world.acting = ogre
      - grant features.fire_breath to ogre
      - impose(conditions.charmed, ogre, cause=pell)
      - features.fire_breath.breathe(ogre)
      - expect pell.hit_points == 38
  - name: a breath has no fewer than 0 dice
    steps:
      - hell_hound.features.fire_breath.dice_count = -1
      - expect hell_hound.features.fire_breath.dice_count == 0
