catalogs:
  powers:
    entries:
      wipe_out:
        name: Wipe-Out
        number: 97
        chance: 75
        text: Disintegrates one item.
        source: Section 52, P97
        actions:
          disintegrate:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              item: {type: text, text: "Which item?", default: the door}
              cubic_feet: &size {type: int, text: "How many cubic feet is it?", default: 10}
            steps:
              - if: oversteps(self, cubic_feet, 1000, "cubic feet", advanced=true)
                then: return false
              - return achieves(self, "disintegrate ${item}")
          disintegrate_robot:
            text: A robot counts as an item.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 15
            params:
              target:
                type: creature
                text: Which robot?
                from: open_to(self, [robot])
              cubic_feet: *size
            steps:
              - cubic_feet = figure_within(self, cubic_feet, 1000, "cubic feet", advanced=true)
              - return works(self) and len(destroy(self, target, open_to(self, [robot]))) > 0

examples:
  - name: Wipe-Out works on 75, and from level 4 on 1000 cubic feet
    dice: [76, 75]
    steps:
      - let power = grant powers.wipe_out to new character(level=4)
      - let tank = new monster(score=90, kinds=[robot])
      - refused: power.disintegrate("the hull", 1001)
      - expect not power.disintegrate("the hull", 1000)
      - refund power
      - expect power.disintegrate_robot(tank) and not tank.alive
