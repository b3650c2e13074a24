sheets:
  being:
    display:
      bars:
        Body:
          value: body
          max: body + body_lost
          damage: hurt(self, amount)
          healing: restore_body(self, amount)
      side: first("the party" if self in scene.party else "the enemies" for scene in reversed(every(battle))
        if self in scene.party or self in scene.enemies)
      down: not standing
      main: [physical, mental, combat]
      sections:
        Body and Luck: [body, luck, luck_left, bonus_dice]
        Weapons: [weapons]

  zip:
    display:
      main: [physical, mental, combat, special]
      sections:
        Skills: [skills]

  animal:
    display:
      sections:
        Nature: [scared, creatures]

  section:
    shown: false

  battle:
    shown: false
    fight:
      order: sorted(party + enemies by -it.combat)
      acting: in_turn or first(yet_to_act) or first(turn_order(party + enemies))
      round: max(1, rounds_begun + (1 if in_turn == none and len(yet_to_act) == 0 and not over else 0))
      over: over
      winner: (none if party_stands == enemies_stand else "the party" if party_stands else "the enemies")
      start: start_fight
      turn: take_turn
      end: end_fight
