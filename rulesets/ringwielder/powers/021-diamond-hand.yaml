catalogs:
  powers:
    entries:
      diamond_hand:
        name: Diamond Hand
        number: 21
        needs_use_of: limbs
        text: Cuts an inch of glass or breaks 6 inches of board, and lets Dig go through stone and metal.
        source: Section 52, P21
        actions:
          cut_glass:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              inches: {type: number, text: "How many inches thick?", default: 1}
            steps:
              - if: oversteps(self, inches, 1, "inch of glass" if self.effect == 1 else "inches of glass")
                then: return
              - say: ${holder.name} cuts through the glass.
          break_boards:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              inches: {type: number, text: "How many inches thick?", default: 6}
            steps:
              - if: oversteps(self, inches, 6, "inches of board")
                then: return
              - say: ${holder.name} breaks the boards.

examples:
  - name: Diamond Hand cuts an inch of glass or breaks 6 of board
    steps:
      - let hand = grant powers.diamond_hand to new character()
      - refused: hand.cut_glass(1.5)
        because: 1 inch
      - refused: hand.break_boards(7)
        because: 6 inches
      - hand.cut_glass(1)
      - refused: hand.break_boards(6)
        because: no uses left
      - end sequence
      - hand.break_boards(6)
