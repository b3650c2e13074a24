catalogs:
  powers:
    entries:
      laser_eyes:
        name: Laser Eyes
        number: 57
        form: laser
        lasts: 15 seconds
        needs_use_of: head
        damage: 1d20 + 20
        book_damage: true
        kills: 2
        own_action: to_harm
        text: Beams of 4,000 degrees for 15 seconds. In a fight they do 1d20 + 20, and kill 2 times in 100.
        source: Section 52, P57
        actions:
          cut:
            tags: [explore]
            requires:
              - must_be_able_to_use(self)
              - must_not_fear_lasers(holder)
            params:
              goal: {type: text, text: "What are the beams for?", default: cut through a lock}
              sixteenths: {type: int, text: 'How wide, in sixteenths of an inch?', default: 4}
            steps:
              - if: oversteps(self, sixteenths, 4, "sixteenths of an inch")
                then: return false
              - sustain(self, self.lasts * self.effect)
              - return achieves(self, goal)
          fire_beams:
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - must_not_fear_lasers(holder)
            worth: 19
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - if: works(self)
                then: assail(self, [target], roll(self.damage or 0))

examples:
  - name: Laser Eyes do 1d20 + 20, and kill on 2 or less
    dice: [5, 3, 5, 2]
    steps:
      - let eyes = grant powers.laser_eyes to new character()
      - let dragon = new monster(score=60)
      - eyes.fire_beams(dragon)
      - expect dragon.wounds == 25 and dragon.standing
      - refund eyes
      - eyes.fire_beams(dragon)
      - expect not dragon.alive
  - name: Laser Eyes burn for 15 seconds, a quarter of an inch wide
    steps:
      - let hero = new character()
      - let eyes = grant powers.laser_eyes to hero
      - refused: eyes.cut("cut a bar", 5)
      - expect eyes.cut() and hero.statuses.sustaining.time_left == 15 seconds
