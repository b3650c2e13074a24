sheets:
  creature:
    display:
      bars:
        # Wounds count against Strength, or in a mental or weapon fight against Will Power or Invulnerability.
        Fighting ability:
          value: points_shown
          max: endurance
          damage: hurt(none, self, amount)
          healing: mend_wounds(self, amount)
      side: ("the party" if (self in conflict.party if conflict != none else friendly) else "the enemies")
      down: not standing
      badges: [statuses]
      main: [WP, ST, IV, SP]
      sections:
        Other abilities: [RI, PI, AC, IN]
        Powers: [powers]
        Equipment: [gold, equipment]
        Statuses: [statuses]

  character:
    display:
      main: [WP, RI, PI, ST, SP, AC, IV, IN]
      sections:
        Other abilities: [OP, AT, AG, BA, CH, DR, EM, HL, HG, HD, MT, ML, MM, NV, OM, QT, RD, SG, SM, VR, VS]
        Defects: [defects]
        Record: [level, credits, hours_played, player, created, sex, weight, description]

  monster:
    display:
      sections:
        Nature: [score, ability_dice, kinds, immune_to]

  referee:
    shown: false

  conflict:
    shown: false
    fight:
      order: faster_side + slower_side where it.conflict == self or over
      acting: (side_in_turn if mid_turn else faster_side) where it.standing and it.conflict == self
      round: max(1, turns_begun + (0 if mid_turn or over else 1))
      over: over
      winner: (none if undone or outcome_of(self) == escaped else "the party" if outcome_of(self) == won else "the enemies")
      start: start_fight
      turn: carry_on_fighting
      end: call_off_fight
