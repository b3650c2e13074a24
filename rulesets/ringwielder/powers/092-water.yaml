catalogs:
  powers:
    entries:
      water:
        name: Water
        number: 92
        chance: 75
        form: water
        overcomes: 1d20 * 10
        own_action: to_harm
        text: Makes water in any form, or a flood that defeats 1d20 x 10 points.
        source: Section 52, P92
        actions:
          make_water:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              goal: {type: text, text: "What is the water for?", default: put out a fire}
              cubic_feet: {type: int, text: "How many cubic feet?", default: 100}
            steps:
              - if: oversteps(self, cubic_feet, 16000, "cubic feet", advanced=true)
                then: return false
              - return achieves(self, goal)
          flood:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 15
            params:
              targets:
                type: list of creature
                text: Whom, in order?
                default: holder.foes
            steps:
              - return works(self) and assail(self, targets, points=roll(self.overcomes or 0))

examples:
  - name: Water defeats 1d20 x 10 points, and from level 4 fills 16000 cubic feet
    dice: [75, 3, 75]
    steps:
      - let power = grant powers.water to new character(level=4)
      - let ogre = new monster(score=30)
      - expect power.flood() and not ogre.standing
      - refund power
      - refused: power.make_water("fill the hold", 16001)
      - expect power.make_water("fill the hold", 16000)
