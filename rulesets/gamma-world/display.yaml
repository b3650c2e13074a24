sheets:
  character:
    display:
      bars:
        Hit points:
          value: hit_points_left
          max: hit_points
          damage: hurt(self, amount)
          healing:
            - require: alive
              else: ${name} is dead.
            - mend(self, amount)
      side: first("the party" if self in battle.party else "the enemies" for battle in reversed(every(melee))
        if self in battle.party or self in battle.enemies)
      down: not able
      badges: [conditions]
      main: [mental_strength, intelligence, dexterity, charisma, constitution, physical_strength, armor_class]
      sections:
        Mutations: [mutations]
        Weapons and armor: [weapons, armor]
        Fighting: [to_hit_bonus, damage_bonus, natural_damage, speed, position, lighting]
        Health: [hit_dice, hit_points, wounds, hit_points_left, leeched_points, alive, conditions]
        Resistances: [mental_resistance, poison_resistance, radiation_resistance]
        Nature: [kind, stock, size, weight, speaks, has_hands, carnivore, artifact_adjustment]
        Following: [followers, hirelings, morale_adjustment]

  creature:
    display:
      main: [hit_dice, armor_class, speed]
      sections:
        Attributes: [mental_strength, intelligence, dexterity, charisma, constitution, physical_strength]
        Fighting: [to_hit_bonus, damage_bonus, natural_damage, position, lighting]
        Health: [hit_points, wounds, hit_points_left, leeched_points, alive, conditions]

  melee:
    shown: false
    fight:
      order: sorted(party + enemies by -it.quickness)
      acting: ([in_turn] if in_turn != none else quickest(party + enemies where it.ready))
      round: max(1, turns_begun + (0 if under_way or over else 1))
      over: over and not under_way
      winner: ("the party" if verdict == won or (verdict == none and party_stands and not enemies_stand) else
        "the enemies" if verdict == lost or (verdict == none and enemies_stand and not party_stands) else none)
      start: start_fight
      turn: melee_turn
      end: end_fight
