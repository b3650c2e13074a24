sheets:
  creature:
    display:
      bars:
        Hit points:
          value: hit_points
          max: hit_point_maximum
          # Damage by hand has no type. Force is the one that only stone resists.
          damage: deal_damage(self, amount, force)
          healing: heal(self, amount)
        Spell slots:
          value: len(spell_slots)
          max: none if spellcasting == none else len(slots_of(self))
      side: side
      down: not standing
      badges: [conditions, effects]
      main: [armor_class, initiative, speed, proficiency]
      sections:
        Abilities: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        Attacks: [attacks_per_action, attacks]
        Spells: [spellcasting, slots_left, spells]
        Features: [features]
        Proficiencies: [saves, skills, expertise]
        Health: [life, hit_points, hit_point_maximum, temporary_hit_points, bloodied, conditions, effects]
        Defenses and senses: [resistances, vulnerabilities, immunities, condition_immunities, blindsight]
        About: [size, kind, side]
      at: at if is_on_the_map(self) else none
      put: put_on_square(self, here)
      move: move

  character:
    display:
      bars:
        Hit dice: {value: hit_dice, max: level}
      main: [class, level, armor_class, initiative, speed, proficiency]
      sections:
        Health: [life, hit_points, hit_point_maximum, temporary_hit_points, bloodied, hit_dice, hit_die,
                 death_successes, death_failures, conditions, effects]

  monster:
    display:
      main: [armor_class, initiative, speed, challenge]

  world:
    display:
      map: battlefield
      lay_out: change_battlefield(it)
    fight:
      if: acting != none or fighting or last_result != none
      order: order
      acting: acting or first(order where it not in had_turn and it.life != dead)
      round: round_number
      over: (acting == none and not fighting) or len(order) == 0
      winner: ("the party" if last_result == won else "the monsters" if last_result == lost else none)
      start: start_fight
      turn: next_turn
      play: play_turn
      end: clear_the_field
