sheets:
  stage:
    display:
      bars:
        The referee's fate points:
          value: world.pool
          max: max(world.pool, len(every(character)))
          damage: world.pool -= amount
          healing: world.pool += amount
      sections:
        Contest: [score]

  place:
    display:
      badges: [aspects]
      sections:
        Aspects: [aspects, hidden_aspects]

  actor:
    display:
      bars:
        Physical stress left:
          value: clear_boxes(self, physical)
          max: physical_boxes
          damage: strain(self, amount, physical)
          healing: mark_stress(self, -amount, physical)
        Mental stress left:
          value: clear_boxes(self, mental)
          max: mental_boxes
          damage: strain(self, amount, mental)
          healing: mark_stress(self, -amount, mental)
      side: ("the ${side}")
      down: not standing
      badges: [aspects.situation, aspects.boost, aspects.consequence, stances]
      sections:
        Aspects: [aspects, hidden_aspects]
        Skills and stunts: [skills, stunts]
        Harm: [physical_stress, mental_stress, consequence_slots, presence, stances]
        Optional rules: [weapon, armor, cover, scale]

  character:
    display:
      main: [fate_points, refresh]
      sections:
        About: [side, owed, full_refresh, skill_points]

  npc:
    display:
      badges: [aspects, stances]
      sections:
        About: [side, owed, major, stress_boxes, obstacle, solo_bonuses]
