catalogs:
  powers:
    entries:
      sonar:
        name: Sonar
        number: 82
        chance: 75
        form: sound
        overcomes: 60
        per_level: 5
        own_action: to_harm
        text: A beam or spray of sound. It defeats 60 points, and 5 more for each level over the first.
        source: Section 52, P82
        actions:
          resonate:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              goal: {type: text, text: "What is the sound for?", default: crumble a rock wall}
              feet: &range {type: int, text: "How many feet away?", default: 10}
            steps:
              - if: oversteps(self, feet, by_level(holder, 100, 20), "feet", advanced=true)
                then: return false
              - return achieves(self, goal)
          blast:
            text: The book's example gives 85 at level 4, where its own rule gives 75. We follow the rule.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 15
            params:
              targets:
                type: list of creature
                text: Whom, in order?
                default: holder.foes
              feet: *range
            steps:
              - feet = figure_within(self, feet, by_level(holder, 100, 20), "feet", advanced=true)
              - return works(self) and assail(self, targets, points=roll(self.overcomes or 0))

examples:
  - name: Sonar at level 4 defeats 75 points, within 160 feet
    dice: [75, 76]
    steps:
      - let sonar = grant powers.sonar to new character(level=4)
      - let pack = [new monster(score=76), new monster(score=70), new monster(score=5)]
      - refused: sonar.blast(pack, 161)
        because: 160 feet
      - sonar.blast(pack, 160)
      - expect (each.standing for each in pack) == [true, false, false]
      - refund sonar
      - expect not sonar.resonate()
