sheets:
  creature:
    source: Playing the Game
    fields:
      name: {type: text, default: Somebody}
      unnumbered_name: {type: text or none, default: none, shown: false, text: Its name before a fight numbered it.}
      side: {type: team, default: party}
      size: {type: creature_size, default: medium}
      kind: {type: creature_type, default: humanoid}
      elf: {type: bool, default: false, shown: false}
      strength: &score {type: int, default: 10, min: 1, max: 30}
      dexterity: *score
      constitution: *score
      intelligence: *score
      wisdom: *score
      charisma: *score
      armor_class: {type: int, default: 10}
      hit_point_maximum: {type: int, default: 10, min: 0}
      hit_points: {type: int, default: hit_point_maximum, min: 0, max: hit_point_maximum}
      temporary_hit_points: {type: int, default: 0, min: 0}
      speed: {type: int, default: 30, min: 0, order: [add, times, set, min, max]}
      level: {type: int, default: 1, min: 1, max: 20}
      saves: {type: list of ability, default: []}
      skills: {type: list of skill, default: []}
      expertise: {type: list of skill, default: []}
      resistances: {type: list of damage_type, default: []}
      vulnerabilities: {type: list of damage_type, default: []}
      immunities: {type: list of damage_type, default: []}
      condition_immunities: {type: list of conditions, default: []}
      blindsight: {type: int, default: 0}
      attacks_per_action: {type: int, default: 1}
      spellcasting: {type: ability or none, default: none}
      life: {type: alive | dying | stable | dead, default: alive}
      mark: {type: text, default: "?", shown: false, text: Its letter on the map.}
      at: {type: cell, default: "cell(1, 2)", shown: false}
      slots_spent: {type: list of int, default: [], shown: false}
      reacted: {type: bool, default: false, shown: false}
    derived:
      proficiency: 1 + ceil(level / 4)
      initiative: modifier(self, dexterity)
      spell_slots: {value: slots_of(self) - slots_spent, shown: false}
      slots_left:
        name: Spell slots
        value: ("${len(spell_slots where it == tier)} of level ${tier}" for tier in unique(spell_slots))
      bloodied: hit_points * 2 <= hit_point_maximum
      standing: {value: life == alive and not self.has(conditions.petrified), shown: false}
      incapacitated: {value: life != alive, shown: false}
      can_react: {value: not reacted and not incapacitated, shown: false}
      critical_on: {value: 20, shown: false}
      attack_rolls: &added {value: 0, shown: false, text: What spells and weapons add to these.}
      damage_rolls: *added
      saving_throws: *added
      ability_checks: *added
      foes: {value: (world.order where it.side != side and it.standing), shown: false}
      friends: {value: (world.order where it.side == side and it != self and it.life != dead), shown: false}
    triggers:
      - when: testing
        if: event.roller == self and any(self.conditions where event.kind in it.hinders)
        steps: event.hindered = true
      - when: gained
        if: self.incapacitated
        steps: lose_hold(self)
    actions:
      done:
        name: End the turn
        shown: false
        tags: [turn]
        group: Actions
        worth: 1/2
        requires: must_have_the_turn(self)
        steps: next_turn()
      move:
        source: Playing the Game, Movement and Position
        tags: [turn]
        group: Moving
        worth: 0
        requires:
          - must_have_movement(self)
          - if: at in world.battlefield
            else: ${name} is off the map, at ${at}.
        params:
          square: {type: cell, default: at, text: "To which square?"}
        reach: squares_to_move_to(self)
        steps: move_to(self, square)
      approach:
        text: Moves toward a foe, as far as it can.
        origin: ruling
        tags: [turn]
        group: Moving
        worth: urge_to_close(self)
        requires: must_have_movement(self)
        params:
          foe: {type: creature, from: foes, default: "nearest(self, foes)", text: "Toward whom?"}
        reach: squares_to_move_to(self)
        covers: way_toward(self, foe)
        steps: walk(self, way_toward(self, foe))
      drop_prone:
        source: Playing the Game, Dropping Prone
        tags: [turn]
        group: Moving
        worth: 0
        requires:
          - if: world.acting in [none, self] and life == alive and speed > 0 and not self.has(conditions.prone)
            else: ${name} cannot drop prone now.
        steps: impose(conditions.prone, self)
      dash:
        source: Rules Glossary, Dash
        tags: [turn]
        group: Actions
        worth: 3/4 if can_pay(self, an_action) and movement_left(self) < 5 and speed > 0
          and all(feet(self, x) > 5 for x in foes) else 0
        requires:
          - must_have_the_turn(self)
          - must_have(self, quickest(self, dashing))
        steps:
          - pay(self, quickest(self, dashing))
          - world.dashes += 1
      disengage:
        source: Rules Glossary, Disengage
        tags: [turn]
        group: Actions
        worth: 0
        requires: must_have(self, quickest(self, disengaging))
        steps:
          - pay(self, quickest(self, disengaging))
          - grant effects.disengaged to self for 1 turn
      dodge:
        source: Rules Glossary, Dodge
        tags: [turn]
        group: Actions
        worth: 0
        requires: must_have(self, an_action)
        steps:
          - pay(self, an_action)
          - grant effects.dodging to self until turn starts
      hide:
        source: Rules Glossary, Hide
        tags: [turn]
        group: Actions
        worth: 0
        requires:
          - must_have(self, quickest(self, hiding))
          - if: not self.has(effects.hidden)
            else: ${name} is hidden already.
          - if: all(not can_see(x, self) for x in foes)
            else: ${name} is in sight of a foe.
        steps:
          - pay(self, quickest(self, hiding))
          - let total = skill_check(self, stealth)
          - if: total >= 15
            then: grant effects.hidden(dc=total) to self
            else:
              - say: ${name} fails to hide, which takes a 15.
      search:
        source: Rules Glossary, Search
        tags: [turn]
        group: Actions
        worth: 0
        requires: must_have(self, an_action)
        steps:
          - pay(self, an_action)
          - let total = skill_check(self, perception)
          - let found = foes where it.has(effects.hidden) and total >= it.effects.hidden.dc
          - say: ${name} finds ${"nobody" if len(found) == 0 else "${found}"}.
            secret: false
          - revoke (x.effects.hidden for x in found)
      help:
        source: Rules Glossary, Help
        tags: [turn]
        group: Actions
        worth: 0
        requires: must_have(self, an_action)
        params:
          foe: {type: creature, from: "targets(self, 5)", text: "Against whom?"}
        reach: squares_in_range(self, 5)
        steps:
          - pay(self, an_action)
          - grant effects.distracted(cause=self) to foe until turn of self starts
      first_aid:
        source: Playing the Game, Stabilizing a Character
        tags: [turn]
        group: Actions
        worth: 2
        requires: must_have(self, an_action)
        params:
          friend: {type: creature, from: dying_beside(self), text: "For whom?"}
        reach: squares_in_range(self, 5)
        steps:
          - pay(self, an_action)
          - if: friend is character and skill_check(self, medicine) >= 10
            then: stabilize(friend)
            else:
              - say: ${friend.name} is still dying.
      grapple:
        source: Rules Glossary, Unarmed Strike
        tags: [turn]
        group: Actions
        worth: 0
        requires:
          - must_have_an_attack(self)
          - if: len(grips(self)) == 0
            else: ${name} is holding somebody already.
        params:
          foe: &in_grasp {type: creature, from: graspable(self), text: "Whom?"}
        reach: squares_in_range(self, 5)
        steps:
          - if: overpower(self, foe)
            then: impose(conditions.grappled, foe, cause=self, dc=unarmed_dc(self))
      let_go:
        source: Rules Glossary, Grappling
        tags: [turn]
        group: Actions
        worth: 0
        requires:
          - if: len(grips(self)) > 0
            else: ${name} is holding nobody.
        steps: revoke grips(self)
      shove:
        source: Rules Glossary, Unarmed Strike
        tags: [turn]
        group: Actions
        worth: 0
        requires: must_have_an_attack(self)
        params:
          foe: *in_grasp
          way: {type: down | away, default: down, text: "Down or away?"}
        reach: squares_in_range(self, 5)
        steps:
          - if: not overpower(self, foe)
            then: return
          - if: way == down
            then: impose(conditions.prone, foe)
            else: push(foe, at, 5)
      opportunity_attack:
        source: Playing the Game, Opportunity Attacks
        when: leaving
        if: self in world.order and event.mover.side != side and can_react
          and parting_weapon(self, event.mover, event.toward) != none
        steps:
          - let weapon = parting_weapon(self, event.mover, event.toward)
          - pay(self, a_reaction)
          - if: weapon != none
            then: strike(self, event.mover, weapon)

  character:
    extends: creature
    fields:
      class: {type: text, default: Adventurer}
      hit_die: {type: int, default: 8, min: 1}
      hit_dice: {type: int, default: level, min: 0, max: level}
      death_successes: {type: int, default: 0}
      death_failures: {type: int, default: 0}

  monster:
    extends: creature
    source: Monsters
    fields:
      side: {type: team, default: monsters}
      strength: &hidden_score {type: int, secret: true}
      dexterity: *hidden_score
      constitution: *hidden_score
      intelligence: *hidden_score
      wisdom: *hidden_score
      charisma: *hidden_score
      armor_class: {type: int, secret: true}
      hit_point_maximum: {type: int, secret: true}
      hit_points: {type: int, secret: true}
      temporary_hit_points: {type: int, secret: true}
      saves: {type: list of ability, secret: true}
      resistances: &hidden_types {type: list of damage_type, secret: true}
      vulnerabilities: *hidden_types
      immunities: *hidden_types
      condition_immunities: {type: list of conditions, secret: true}
      level: {type: int, shown: false}
      challenge: {type: number, default: 0, secret: true}
      copy_of: {type: roster of monster or none, default: none, shown: false, text: Copies share their initiative.}
      quick: {type: bool, default: false, shown: false, text: Its initiative includes its proficiency bonus.}
      initiative_bonus: &printed
        {type: int or none, default: none, secret: true, shown: false, text: The printed figure overrides the rules'.}
      strength_save: *printed
      dexterity_save: *printed
      constitution_save: *printed
      intelligence_save: *printed
      wisdom_save: *printed
      charisma_save: *printed
    derived:
      proficiency: {value: "max(2, 1 + ceil(challenge / 4))", secret: true}
      initiative: {value: "initiative_bonus or modifier(self, dexterity) + (proficiency if quick else 0)", secret: true}

tables:
  size_rank:
    source: Playing the Game, Creature Size
    gives: int
    rows: {tiny: 1, small: 2, medium: 3, large: 4, huge: 5, gargantuan: 6}

procedures:
  modifier:
    source: Playing the Game, Ability Modifiers
    params: {who: creature, score: ability}
    gives: int
    value: floor((who[score] - 10) / 2)

examples:
  - name: modifiers round down, and proficiency rises every four levels
    steps:
      - let hero = new character(strength=9, dexterity=15, level=5)
      - expect modifier(hero, strength) == -1 and modifier(hero, dexterity) == 2
      - expect hero.proficiency == 3
      - expect (size_rank(s) for s in creature_size) == [1, 2, 3, 4, 5, 6]
  - name: attack bonuses, initiative and passive Perception are as the stat blocks print them
    steps:
      - let all_of_them = [bandit, bandit_captain, cockatrice, dire_wolf, ghoul, giant_rat, goblin_minion,
        goblin_warrior, guard, hell_hound, hill_giant, kobold_warrior, ogre, ogre_zombie, owlbear,
        red_dragon_wyrmling, skeleton, specter, wolf, zombie]
      - let printed = [3, 5, 3, 5, 4, 5, 4, 4, 3, 5, 8, 4, 6, 6, 7, 6, 5, 4, 4, 3]
      - for: n
        in: 0..19
        do:
          - let it = all_of_them[n]
          - expect all(weapon_modifier(it, w.entry) + it.proficiency == printed[n] for w in it.attacks)
      - expect (m.initiative for m in all_of_them) == [1, 3, 1, 2, 2, 3, 2, 2, 1, 1, 2, 2, -1, -2, 1, 2, 3, 2, 2, -2]
      - expect (passive_perception(m) for m in all_of_them) ==
        [10, 10, 11, 15, 10, 12, 9, 9, 12, 15, 12, 8, 8, 8, 15, 14, 9, 10, 15, 8]
  - name: a hit die has at least one side
    steps:
      - pell.hit_die = 0
      - expect pell.hit_die == 1
