catalogs:
  powers:
    entries:
      fire:
        name: Fire
        number: 35
        chance: 75
        form: fire
        overcomes: at_least(30, 1d20 * 5)
        own_action: to_harm
        text: Sets anything alight at 3,500 degrees, and defeats a foe of up to 30 to 100 points.
        source: Section 52, P35
        actions:
          ignite:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              cubic_feet: {type: int, text: "How many cubic feet?", default: 1000}
            steps:
              - if: oversteps(self, cubic_feet, 9000, "cubic feet", advanced=true)
                then: return false
              - if: not works(self)
                then: return false
              - say: It bursts into flame.
              - if: cubic_feet <= 9000
                then: once_more(self)
              - return true
          burn:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 15
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - let beaten = works(self) and defeat_up_to(self, target, self.measured_in or target.fighting_on, roll(self.overcomes or 0))
              - if: beaten and holder.means_to_kill
                then: fall(holder, target, true, self.entry)
              - return beaten

examples:
  - name: Fire works 75% of the time, and throws again under 30 points
    dice: [75, 5, 6, 76]
    steps:
      - let flame = grant powers.fire to new character(means_to_kill=true)
      - let ogre = new monster(score=30)
      - expect flame.burn(ogre) and not ogre.alive
      - end sequence
      - expect not flame.ignite()
  - name: Fire from level 4 fills 9,000 cubic feet, and burns its user like anyone
    dice: [1]
    steps:
      - let hero = new character(level=4)
      - let flame = grant powers.fire to hero
      - refused: flame.ignite(9001)
        because: 9000 cubic feet
      - expect flame.ignite(9000) and hurt(none, hero, 3, fire) == 3
  - name: Fire, doubled, lights a second blaze
    dice: [75]
    steps:
      - let hero = new character()
      - let flame = grant powers.fire to hero
      - grant powers.double_power to hero
      - expect flame.ignite() and uses_left(flame) == 1
