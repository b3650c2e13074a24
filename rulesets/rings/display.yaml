sheets:
  world:
    display:
      map: map
      lay_out: change_scene(it)
      terrain: ("." if map[here].cover != none and not any(every(cover) where it.space == here) else "")

  piece:
    display:
      at: at if present else none
      put: put_down(self, here)

  unit:
    display:
      bars:
        Health:
          value: health
          max: health + health_lost
          damage: hurt(self, amount)
          healing: patch_up(self, amount)
      side: side
      down: not standing
      badges: [statuses, benefits, bombs]
      main: [strength, dexterity, will, current_speed]
      sections:
        Skills: [attack_skill, defense, move_skill, stamina, resist, endure]
        Fighting: [side, health, damage, reach, reduction]
        Powers: [powers]
        Status effects: [statuses, benefits, bombs]
        Moving: [speed_bonus, slowed, immobilized, flies, breathes_water, breather, can_breathe_underwater]
      at: at if has_a_place(self) else none
      put: put_down(self, here)
      move: take_move

  cover:
    display:
      bars:
        Hits:
          value: hits_left
          max: max(hits_left, cover_hits(grade))
          damage:
            - for: blow
              in: 1..min(amount, hits_left)
              do: hurt(self, 1)
      main: [grade]

  mine:
    display:
      main: [damage, blast]

  field:
    display:
      main: [damage, difficult]

  encounter:
    shown: false
    fight:
      # The stored order begins with whoever is next. This turns it back to the top of the round.
      order: order[max(0, len(order) - turns_gone):] + order[:max(0, len(order) - turns_gone)]
      acting: in_turn or first(order where it.standing)
      round: round_number + (1 if is_between_rounds(self) else 0)
      over: decided or announced
      winner: sides[0] if len(sides) == 1 else none
      start: start_encounter
      turn: next_turn
      end: end_encounter
