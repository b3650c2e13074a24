sheets:
  character:
    display:
      bars:
        Stress:
          value: stress
          max: stress_limit
          fills: true
          mark: take_stress(self, amount)
          clear: clear_stress(self, amount)
        Load: {value: load_carried, max: load_limit, fills: true}
      down: not present
      badges: [harms, traumas, absences, losses]
      main: [insight, prowess, resolve]
      sections:
        Insight: [hunt, study, survey, tinker]
        Prowess: [finesse, prowl, skirmish, wreck]
        Resolve: [attune, command, consort, sway]
        Abilities: [playbooks, abilities]
        Experience: [xp]
        Harm and trauma: [harms, healing, traumas, losses, absences]
        Gear: [loadout, armor_left, special_armor_used, items, assets]
        Means: [coin, stash, lifestyle, activities_left]
        Life: [alias, look, heritage, background, friend, rival, vice, purveyor, career]

  crew:
    display:
      bars:
        Rep: {value: rep, max: rep_needed, fills: true}
        Heat: {value: heat, max: 9, fills: true, mark: add_heat(amount), clear: add_heat(-amount)}
      main: [tier_now, hold_now, coin, wanted]
      sections:
        Factions: [status, at_war, boss]
        Abilities: [crew_types, crew_abilities]
        Holdings: [upgrades, claims, turf_held, coin_limit, holds_lair]
        Growth: [tier, hold, next_tier_cost, xp, upgrade_boxes]
        Life: [reputation, lair, grounds, operation, contact]

  faction:
    display:
      main: [tier_now, hold_now, status, attitude]

  cohort:
    display:
      down: condition >= broken
      main: [quality, size, condition]
