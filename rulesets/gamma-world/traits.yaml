# What mutations change about a character. The rest of the rules read these values and never name a mutation, so a
# pack can remove or replace any mutation, or give one of its own the same effect with a line of `modifies`.
types:
  light_level: [daylight, half light, darkness]

sheets:
  character:
    fields:
      weight: {type: number, default: 70, min: 0, origin: ruling, text: In kilograms.}
      usual_strikes: {type: int, default: 1, min: 1, shown: false, text: Blows in a turn without mutations.}
      lighting: {type: light_level, default: half light, origin: ruling, text: The light where it stands.}
    derived:
      mental_resistance:
        text: What a mental attack must overcome. Mutations raise it to 18 at most.
        value: max(mental_strength, min(18, mental_strength + mental_guard))

      # Body
      attribute_limit: {value: 18, shown: false, text: It is lifted while an attribute is doubled.}
      present: {value: true, shown: false, text: "Not after running away, or while in another place or time."}
      altitude: {value: 0, shown: false, text: Meters above the ground.}
      disguise: {value: none, type: text or none, shown: false}
      guise: {value: disguise or stock, shown: false, text: What it looks like.}
      healing_rate: {value: 1, shown: false, text: Hit points for each day of rest.}
      lasting_wounds: {value: 0, shown: false, text: Wounds that nothing heals for now.}
      leeched_points: {name: Stolen hit points, value: 0, text: They are lost first.}
      immune_to: {value: none, type: harm_form or none, shown: false}
      immunities: {value: "[] if immune_to == none else [immune_to]", type: list of harm_form, shown: false}
      stops_lasers: {value: false, shown: false}
      walled: {value: false, shown: false, text: Whether a field keeps it from being touched.}
      numb: {value: false, shown: false}
      driven: {value: false, shown: false, text: "Whether it ignores pain, bleeding and fatigue."}

      # Fighting
      strikes_per_turn: {value: usual_strikes, shown: false}
      weapon_dice: {value: 0, shown: false, text: Dice added to a blow with any weapon or none.}
      muscle_dice: {value: 0, shown: false, text: Dice added unless the weapon is powered.}
      combat_dice: {value: 0, shown: false, text: "Dice added to any attack, a mutation's too."}
      die_bonus: {value: 0, shown: false, text: Added to each die of a physical attack.}
      height_bonus: {value: 0, shown: false, text: Added to each die of a blow unless the weapon is powered.}
      damage_reduction: {value: 0, shown: false, text: Taken off each harm that does not come from within.}
      evasion: {value: 0, shown: false, text: Added to the roll needed to hit it.}
      recharging: {value: false, shown: false, text: Whether an attack of its own is about to come back.}
      arm_spot: {value: none, type: int or none, shown: false, text: Where a powered weapon can also hit it.}

      # Mind
      mindless: {value: false, shown: false}
      mental_guard: {value: 0, shown: false}
      mental_saves: {value: 1, shown: false, text: How many rolls a mental attack on it must win.}
      spare_brain: {value: false, shown: false}
      mind_busy: {value: false, shown: false, text: Whether it is keeping up a mental power.}
      study_pace: {value: 1, type: number, shown: false, text: What the time to work out an artifact is multiplied by.}
      knows_simple_artifacts: {value: false, shown: false}
      commanded_by: {value: none, type: character or none, shown: false}
      entranced: {value: false, shown: false, text: Whether its mind is in another body.}
      enraged_at: {value: none, type: character or none, shown: false}
      overlooks: {value: none, type: text or none, shown: false, text: The stock that it cannot perceive.}
      deluded: {value: false, shown: false}

      # Senses. Distances are in meters.
      invisible: {value: false, shown: false}
      glows: {value: false, shown: false}
      dark_spot: {value: none, type: int or none, shown: false, text: The middle of a patch of darkness that it made.}
      in_the_dark:
        value: lighting == darkness or any([self] + company where darkens(it, position))
        shown: false
      sees_in_dark: {value: false, shown: false}
      sees_invisible: {value: false, shown: false}
      sees_radiation: {value: false, shown: false}
      bears_daylight: {value: false, shown: false}
      sure_sight: {value: 0, shown: false}
      sight_limit: {value: none, type: int or none, shown: false}
      sure_smell: {value: 0, shown: false}
      sonar: {value: 0, shown: false}
      mind_sense: {value: 0, shown: false}
      tastes_poison: {value: false, shown: false}
      never_lost: {value: false, shown: false}
      hears_lies: {value: false, shown: false}
  creature:
    derived:
      mindless: {value: intelligence <= 3, origin: ruling}

examples:
  - name: only a creature of the lowest intelligence is without wits
    steps:
      - uruk.intelligence = 3
      - expect spark_hound.mindless and not uruk.mindless
