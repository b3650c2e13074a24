catalogs:
  spells:
    held_by: creature
    fields:
      level: {type: int, text: "From 0, for a cantrip, to 9."}
      casting: {type: cost, default: an_action, text: What casting it takes.}
      reacts_to: {type: provocation or none, default: none, text: What it is cast in answer to. It takes the reaction.}
      slotless: {type: bool, default: false, text: It spends no spell slot.}
      hit_point_cost:
        {type: dice or none, default: none, text: "What the caster loses, though never the last hit point."}
      chance: {type: int, default: 100, text: How many times in a hundred a casting works.}
      passive: {type: bool, default: false, text: "What it raises or protects from is always on, with no casting."}
      fills_gaps:
        type: bool
        default: false
        text: What the row leaves unsaid is inferred, such as that mere good is for friends. A list in the book's
          words sets it.

      reach: {type: int, default: 0, text: "The range in feet: 0 for self, and 5 for touch."}
      area: {type: shape or none, default: none, text: The shape that it fills.}
      size: {type: int, default: 0, text: "A sphere's radius or another area's length, in feet."}
      lingers:
        type: bool or none
        default: none
        text: Its area stays, and works on whoever starts a turn in it. If this is empty, an area lingers when all its
          damage or healing comes each turn.
      foes_only: {type: bool, default: false, text: "It is for foes, and its area spares the caster's friends."}
      all_in_range: {type: bool, default: false, text: "It reaches every foe in range, or every friend."}
      targets: {type: int, default: 1, text: How many creatures it is cast at.}
      more_targets: {type: bool, default: false, text: Each higher slot level adds a target.}
      helpful: {type: bool, default: false, text: It is cast on friends.}
      needs_sight: {type: bool, default: false, text: The caster must see the target.}
      only: {type: creature_type or none, default: none, text: The one type of creature that it works on.}

      attack: {type: bool, default: false, text: It needs a spell attack roll.}
      in_melee: {type: bool, default: false, text: "The attack is a melee one, so a foe close by does not hinder it."}
      save: {type: ability or none, default: none, text: The saving throw that avoids it.}
      half: {type: bool, default: false, text: A save only halves the damage.}
      full_damage: {type: bool, default: false, text: "A save avoids the rest, but none of the damage."}
      saves_once: {type: bool, default: false, text: The save is not repeated each turn.}
      save_ends:
        {type: bool, default: false, text: "The save is repeated each turn, even if it only lowers or hampers."}
      ignores_cover: {type: bool, default: false, text: Cover adds nothing to the save.}
      worse_for: {type: creature_type or none, default: none, text: These save with disadvantage.}
      stopped_by_shield: {type: bool, default: false, text: The shield spell stops it.}

      dice: {type: dice, default: 0, text: "The damage, or how much it gives."}
      per_level: {type: dice, default: 0, text: Added for each higher slot level.}
      plus_modifier: {type: bool, default: false, text: The spellcasting modifier is added to its damage or healing.}
      type: {type: damage_type or none, default: none, text: The type of the damage.}
      dealt: {type: delivery, default: at_once, text: When its dice are dealt as damage.}
      versus: {type: list of creature_type, default: [], text: These take double damage or the extra dice.}
      versus_dice: {type: dice or none, default: none, text: "What those take in addition, in place of double."}
      more_dice: {type: dice or none, default: none, text: Damage of a second type.}
      more_type: {type: damage_type or none, default: none, text: The second type.}
      ongoing: {type: dice or none, default: none, text: Damage as each of the target's turns starts.}
      ongoing_type: {type: damage_type or none, default: none, text: "Its type, if that is not the spell's."}
      drains: {type: drain_share or none, default: none, text: How much of the damage the caster regains.}
      rider_chance:
        {type: int, default: 100, text: How many times in a hundred the target suffers more than the damage.}
      kills_at: {type: int, default: 0, text: The target dies if it is left with this many hit points or fewer.}
      push: {type: int, default: 0, text: How many feet the target is pushed.}
      pull: {type: int, default: 0, text: "How many feet the target is pulled, to the caster or a sphere's center."}
      conditions: {type: list of conditions, default: [], text: The caster picks one. The save is repeated each turn.}
      all_conditions: {type: bool, default: false, text: "The target gets all of the conditions, and not just one."}
      effect: {type: effects or none, default: none, text: One of the game's effects that the target gets.}
      leaves: {type: list of effects, default: [], text: "Effects such as halved speed, for good or ill."}
      vulnerable_to: {type: list of damage_type, default: [], text: The types of damage that it doubles for the target.}
      lowers: {type: list of statistic, default: [], text: What it lowers for the target.}
      disadvantage_on: {type: list of test_kind, default: [], text: The target makes these with disadvantage.}

      # These go to each target of a spell that is cast on friends, and otherwise to the caster.
      good_for: {type: beneficiary or none, default: none, text: Who gets the good in a spell against foes.}
      revives: {type: revival or none, default: none, text: "It makes the dying stable, or brings the dead to life."}
      teleport: {type: int, default: 0, text: "How many feet one may jump, to a free square behind no wall."}
      lessens: {type: dice or none, default: none, text: What it takes off the damage of each blow.}
      heals: {type: dice or none, default: none, text: "Hit points restored, to the caster if it is cast at foes."}
      regenerates: {type: dice or none, default: none, text: Hit points restored as each turn starts.}
      bolsters: {type: dice or none, default: none, text: Temporary hit points.}
      cures: {type: list of conditions, default: [], text: The conditions that it ends.}
      raises: {type: list of statistic, default: [], text: "What it raises, for the caster if it is cast at foes."}
      advantage_on: {type: list of test_kind, default: [], text: These are made with advantage.}
      resists: {type: list of damage_type, default: [], text: The types of damage that it halves.}
      immune_to: {type: list of damage_type, default: [], text: The types of damage that it stops.}
      wards_off: {type: list of conditions, default: [], text: The conditions that it keeps away.}

      how_much: {type: dice or none, default: none, text: By how much it raises or lowers. Dice are thrown once.}
      lowers_by: {type: dice or none, default: none, text: "By how much it lowers, if that is another amount."}
      next_roll_only:
        {type: bool, default: false, text: "What helps or hinders an attack roll, save or check counts only once."}
      gives:
        type: hit_points | temporary_hit_points or none
        default: none
        text: What the dice give the target. Hit points come with the spellcasting modifier.
      dice_alone: {type: bool, default: false, text: The hit points that it gives come with no modifier.}
      summons: {type: roster of monster or none, default: none, text: A monster that fights on the caster's side.}
      summon_count: {type: dice, default: 1, text: "How many come, up to 20."}

      lasts: {type: duration, default: 1 minute, text: How long what it leaves lasts.}
      has_duration:
        {type: bool or none, default: none, text: "Yes if the row gives a duration, and no if it says instantaneous."}
      lasts_rounds: {type: dice or none, default: none, text: "The same in rounds, where dice decide."}
      endless: {type: bool, default: false, text: What it leaves never runs out.}
      ends:
        type: on_time | next_turn_starts | next_turn_ends
        default: on_time
        text: Whether what it leaves ends with the caster's next turn.
      timed_by_target: {type: bool, default: false, text: It is the target's next turn that ends it.}
      concentration: {type: bool, default: false, text: It lasts only while the caster concentrates.}
    effects: [dice, more_dice, ongoing, drains, push, conditions, effect, lowers, disadvantage_on, heals, regenerates,
              bolsters, cures, raises, advantage_on, resists, immune_to, wards_off, summons, pull, leaves,
              vulnerable_to, revives, teleport, lessens, kills_at]
    defaults:
      source: Spells, Spell Descriptions
      actions:
        cast:
          tags: [turn]
          group: Spells
          only_if: self.area == none and not is_always_on(self.entry)
            and (self.reacts_to == a_cue or (self.reacts_to == none and self.casting != a_reaction))
          worth: spell_worth(holder, self.entry)
          requires: must_be_able_to_cast(holder, self.entry)
          params:
            target:
              type: creature
              text: At whom?
              from: spell_targets(holder, self.entry)
            slot: &slot
              type: int
              text: With which level of slot?
              from: slots_for(holder, self.entry)
          reach: squares_in_range(holder, spell_reach(self.entry))
          steps:
            - begin_casting(holder, self.entry, slot)
            - cast_at_creatures(holder, self.entry, slot, target)
        aim:
          tags: [turn]
          group: Spells
          only_if: self.area != none and (self.reacts_to == none or self.reacts_to == a_cue)
          worth: spell_worth(holder, self.entry)
          requires:
            - must_be_able_to_cast(holder, self.entry)
            - must_have_somewhere_to_aim(holder, self.entry, self.area)
          params:
            square:
              type: cell
              text: At which square?
              from: world.battlefield.cells where may_aim(holder, self.entry, self.area, it)
              default: likeliest_aim(holder, self.entry, self.area)
            slot: *slot
          reach: squares_in_range(holder, self.reach if self.area == sphere else max(5, self.size))
          covers: squares_covered(holder, self.area, self.size, square)
          steps:
            - begin_casting(holder, self.entry, slot)
            - cast_at_area(holder, self.entry, slot, self.area, square)
        answer_a_hit:
          only_if: self.reacts_to == being_hit or self.reacts_to == being_hit_in_melee
          when: hitting
          if: event.target == holder and (event.melee or self.reacts_to == being_hit)
            and can_answer(holder, self.entry, holder, event.attacker)
          worth: 1 if armor_class not in self.raises or
            (event.margin < (average(self.how_much or 0) or 0) and not event.critical) else 0
          steps:
            - let before = holder.armor_class
            - cast_in_answer(holder, self.entry, holder, event.attacker)
            - event.parried += holder.armor_class - before
        # A protection has to be in place before the damage, and anything else follows it.
        answer_a_blow:
          only_if: (self.reacts_to == being_hurt or self.reacts_to == a_friend_being_hurt) and softens_blows(self.entry)
          when: hurting
          if: (event.target == holder) == (self.reacts_to == being_hurt) and event.target.side == holder.side
            and can_answer(holder, self.entry, event.target, event.attacker)
            and (self.lessens != none or any(event.damage_types where it in self.resists + self.immune_to))
          steps: cast_in_answer(holder, self.entry, event.target, event.attacker)
        answer_a_wound:
          only_if: self.reacts_to == being_hurt and not softens_blows(self.entry)
          when: hurt
          if: event.target == holder and can_answer(holder, self.entry, holder, event.culprit)
          steps: cast_in_answer(holder, self.entry, holder, event.culprit)
        answer_for_a_friend:
          only_if: (self.reacts_to == a_friend_being_hurt and not softens_blows(self.entry))
            or self.reacts_to == a_friend_falling
          when: hurt
          if: event.target != holder and event.target.side == holder.side
            and (self.reacts_to == a_friend_being_hurt or event.target.life != alive)
            and can_answer(holder, self.entry, event.target, event.culprit)
          steps: cast_in_answer(holder, self.entry, event.target, event.culprit)
        open_the_fight:
          only_if: self.reacts_to == a_fight_starting
          when: joining_battle
          if: holder in world.order and can_answer(holder, self.entry, holder, first(spell_targets(holder, self.entry)))
          steps: cast_in_answer(holder, self.entry, holder, first(spell_targets(holder, self.entry)))
      triggers:
        - only_if: self.ongoing != none
            or len(self.lowers) + len(self.disadvantage_on) + len(self.vulnerable_to) + len(self.leaves) > 0
          when: taking_hold
          if: &its_own event.caster == holder and event.spell == self.entry
          steps: work_ill(holder, self.entry, event.target)
        - only_if: self.heals != none or self.regenerates != none or self.bolsters != none or len(self.cures) > 0
            or self.revives != none
          when: doing_good
          if: *its_own
          steps: restore(holder, self.entry, event.slot, event.target)
        - only_if: softens_blows(self.entry)
            or len(self.raises) + len(self.advantage_on) + len(self.wards_off) + len(self.leaves) > 0
          when: doing_good
          if: *its_own
          steps: strengthen(holder, self.entry, event.target)
        - only_if: is_carried(self.entry)
          when: doing_good
          if: *its_own
          steps: charge(holder, self.entry, event.slot, event.target)
        - only_if: self.dealt != at_once and self.dealt != to_melee_attackers
          when: landing
          steps: event.parts += added_to_a_hit(holder, self.entry, event.attacker, event.target, event.by_weapon,
            event.critical, first(p.type for p in event.parts) or force)
        - only_if: self.dealt == to_melee_attackers
          when: landed_in_melee
          steps: prick(holder, self.entry, event.target, event.attacker)
        - only_if: self.area != none and (self.lingers == true or self.ongoing != none or self.regenerates != none)
          when: starting_somewhere
          steps: haunt(holder, self.entry, event.who)
        - only_if: self.teleport > 0
          when: doing_good
          if: *its_own
          steps: blink_away(event.target, self.teleport)
        - only_if: self.summons != none
          when: finishing_a_spell
          if: *its_own
          steps: call_up(holder, self.entry, self.summons)
        - only_if: is_always_on(self.entry) and len(self.advantage_on) > 0
          when: holder is roller of testing
          if: event.kind in self.advantage_on
          steps: event.helped = true
        - only_if: is_always_on(self.entry) and self.lessens != none
          when: holder is target of absorbing
          steps: event.lessened += roll(self.lessens)
        - only_if: is_always_on(self.entry) and self.regenerates != none
          when: started turn
          if: holder.life == alive
          steps: mend(holder, roll(self.regenerates))
      modifies:
        - only_if: is_always_on(self.entry) and len(self.raises) > 0
          field: ${self.raises[0]}
          add: floor(average(self.how_much or 0) or 0)
        - only_if: is_always_on(self.entry) and len(self.resists) > 0
          field: resistances
          add: self.resists
        - only_if: is_always_on(self.entry) and len(self.immune_to) > 0
          field: immunities
          add: self.immune_to
        - only_if: is_always_on(self.entry) and len(self.wards_off) > 0
          field: condition_immunities
          add: self.wards_off
    entries:
      acid_splash: {level: 0, reach: 60, area: sphere, size: 5, save: dexterity, dice: 1d6, type: acid}
      fire_bolt: {level: 0, reach: 120, attack: true, dice: 1d10, type: fire}
      ray_of_frost: {level: 0, reach: 60, attack: true, dice: 1d8, type: cold, effect: chilled, ends: next_turn_starts}
      sacred_flame:
        {level: 0, reach: 60, needs_sight: true, save: dexterity, ignores_cover: true, dice: 1d8, type: radiant}

      bless: {level: 1, reach: 30, helpful: true, targets: 3, more_targets: true, effect: blessed, concentration: true}
      burning_hands:
        {level: 1, area: cone, size: 15, save: dexterity, half: true, dice: 3d6, per_level: 1d6, type: fire}
      cure_wounds: {level: 1, reach: 5, helpful: true, dice: 2d8, per_level: 2d8, gives: hit_points}
      false_life: {level: 1, helpful: true, dice: 2d4 + 4, per_level: 5, gives: temporary_hit_points}
      guiding_bolt:
        level: 1
        reach: 120
        attack: true
        dice: 4d6
        per_level: 1d6
        type: radiant
        effect: glowing
        ends: next_turn_ends
      healing_word:
        based_on: cure_wounds
        casting: a_bonus_action
        reach: 60
        needs_sight: true
        dice: 2d4
        per_level: 2d4
      magic_missile:
        level: 1
        reach: 120
        needs_sight: true
        targets: 3
        more_targets: true
        dice: 1d4 + 1
        type: force
        stopped_by_shield: true
      shield:
        text: Adds 5 to armor class until the caster's next turn, and stops magic missiles.
        level: 1
        casting: a_reaction
        actions:
          against_a_hit:
            when: hitting
            if: &ready event.target == holder and holder.can_react and not holder.has(effects.shielded)
              and len(slots_for(holder, self.entry)) > 0
            worth: 1 if event.margin < 5 and not event.critical else 0
            steps:
              - begin_casting(holder, self.entry, min(slots_for(holder, self.entry)))
              - grant effects.shielded to holder until turn starts
              - event.parried += 5
          against_missiles:
            when: darting
            if: *ready
            steps:
              - begin_casting(holder, self.entry, min(slots_for(holder, self.entry)))
              - grant effects.shielded to holder until turn starts
      shield_of_faith:
        level: 1
        casting: a_bonus_action
        reach: 60
        helpful: true
        effect: warded
        lasts: 10 minutes
        concentration: true
      thunderwave:
        level: 1
        area: cube
        size: 15
        save: constitution
        half: true
        dice: 2d8
        per_level: 1d8
        type: thunder
        push: 10

      blindness_deafness:
        name: blindness/deafness
        level: 2
        reach: 120
        needs_sight: true
        more_targets: true
        save: constitution
        conditions: [blinded, deafened]
      hold_person:
        level: 2
        reach: 60
        needs_sight: true
        only: humanoid
        more_targets: true
        save: wisdom
        conditions: [paralyzed]
        concentration: true
      scorching_ray: {level: 2, reach: 120, targets: 3, more_targets: true, attack: true, dice: 2d6, type: fire}
      shatter:
        level: 2
        reach: 60
        area: sphere
        size: 10
        save: constitution
        half: true
        worse_for: construct
        dice: 3d8
        per_level: 1d8
        type: thunder

      fireball: {based_on: burning_hands, level: 3, reach: 150, area: sphere, size: 20, dice: 8d6}
      lightning_bolt: {based_on: burning_hands, level: 3, area: line, size: 100, dice: 8d6, type: lightning}

examples:
  - name: a fireball is rolled once, halved by a save, and nothing to a hell hound
    dice: [20, 3, 2, 1, 3, 3, 3, 3, 3, 3, 3, 4, 1, 20, 1]
    steps:
      - start_fight([ysolde], [hell_hound, owlbear, ogre])
      - spells.fireball.aim(ysolde, cell(13, 3), 3)
      - expect hell_hound.hit_points == 58 and owlbear.hit_points == 59 - 12 and ogre.hit_points == 68 - 25
      - expect ysolde.slots_spent == [3]
  - name: thunderwave at level 2 deals 3d8 and pushes 10 feet
    dice: [20, 1, 1, 2, 3, 1]
    steps:
      - start_fight([ysolde], [ogre])
      - ogre.at = cell(2, 2)
      - spells.thunderwave.aim(ysolde, ogre.at, 2)
      - expect ogre.hit_points == 62 and ogre.at == cell(4, 2)
  - name: a cantrip has two dice at level 5, and ray of frost slows until the caster's next turn
    dice: [20, 1, 10, 3, 4]
    steps:
      - start_fight([ysolde], [ogre])
      - ogre.at = cell(4, 2)
      - spells.ray_of_frost.cast(ysolde, ogre, 0)
      - next_turn()
      - expect ogre.hit_points == 61 and ogre.speed == 30
      - next_turn()
      - expect ogre.speed == 40
  - name: hold person makes close hits critical, until a save at the end of a turn
    dice: [20, 1, 2, 10, 10, 1, 1, 2, 13]
    steps:
      - start_fight([odile], [bandit_captain], maps.toe_to_toe)
      - spells.hold_person.cast(odile, bandit_captain, 2)
      - expect strike(odile, bandit_captain, mace) == 4
      - next_turn()
      - next_turn()
      - expect bandit_captain.incapacitated
      - next_turn()
      - next_turn()
      - expect not bandit_captain.incapacitated and not odile.has(effects.concentrating)
  - name: bless adds 1d4, one slot is spent in a turn, and 30 damage needs a save of 15
    dice: [20, 10, 1, 1, 12, 1, 11]
    steps:
      - start_fight([odile, pell], [ogre])
      - spells.bless.cast(odile, odile, 1)
      - refused: spells.healing_word.cast(odile, pell, 1)
      - deal_damage(odile, 30, fire)
      - expect pell.has(effects.blessed)
      - heal(odile, 30)
      - deal_damage(odile, 30, fire)
      - expect not pell.has(effects.blessed) and not odile.has(effects.blessed)
  - name: shield turns a hit into a miss
    dice: [1, 20, 10]
    steps:
      - start_fight([ysolde], [ogre], maps.toe_to_toe)
      - attacks.ogre_greatclub.attack(ogre, ysolde)
      - expect ysolde.hit_points == 32 and ysolde.armor_class == 17 and ysolde.slots_spent == [1]
      - next_turn()
      - expect ysolde.armor_class == 12
  - name: a level 2 magic missile has four darts, and shield stops them
    dice: [20, 2, 1, 1, 2, 3, 4]
    steps:
      - let rival = copy(ysolde)
      - start_fight([ysolde], [rival, ogre])
      - ogre.at = cell(3, 2)
      - rival.at = cell(3, 3)
      - spells.magic_missile.cast(ysolde, ogre, 2)
      - expect ogre.hit_points == 68 - 14
      - end_fight()
      - spells.magic_missile.cast(ysolde, rival, 1)
      - expect rival.hit_points == 32
  - name: cure wounds at level 2 is 4d8 + 4, and 4 more for a disciple of life; false life adds 5 a level
    dice: [1, 2, 3, 4, 1, 1]
    steps:
      - odile.hit_points = 1
      - spells.cure_wounds.cast(odile, odile, 2)
      - expect odile.hit_points == 19
      - spells.false_life.cast(ysolde, ysolde, 2)
      - expect ysolde.temporary_hit_points == 11
  - name: guiding bolt helps the next attack only, and blindness is the caster's choice
    dice: [20, 1, 10, 1, 1, 1, 1, 1, 1, 1]
    answers: [deafened]
    steps:
      - start_fight([odile], [ogre])
      - ogre.at = cell(4, 2)
      - spells.guiding_bolt.cast(odile, ogre, 1)
      - next_turn()
      - next_turn()
      - expect roll_to_hit(odile, ogre, 0).edge == advantage and not ogre.has(effects.glowing)
      - spells.blindness_deafness.cast(odile, ogre, 2)
      - expect ogre.has(conditions.deafened)
  - name: a save avoids all of a sacred flame
    dice: [20, 1, 16]
    steps:
      - start_fight([odile], [ogre], maps.toe_to_toe)
      - spells.sacred_flame.cast(odile, ogre, 0)
      - expect ogre.hit_points == 68
  - name: a fire bolt can miss
    dice: [20, 1, 3]
    steps:
      - start_fight([ysolde], [ogre])
      - ogre.at = cell(4, 2)
      - spells.fire_bolt.cast(ysolde, ogre, 0)
      - expect ogre.hit_points == 68
