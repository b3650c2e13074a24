catalogs:
  powers:
    entries:
      take_that:
        name: Take That!
        number: 85
        damage: 7
        book_damage: true
        own_action: to_harm
        text: Each living foe is convulsed on 1-10 and takes 7 on 11-20, up to 180 points in all.
        source: Section 52, P85
        actions:
          convulse:
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - if: any(holder.foes where is_life_form(it))
                else: There is no living foe.
            worth: 15
            params:
              targets:
                type: list of creature
                text: Whom, in order?
                default: holder.foes
            steps:
              - let left = 180 * self.effect
              - for: target
                in: unique(targets) where is_life_form(it)
                do:
                  - let convulsed = 1d20 <= 10
                  - let points = 0 if convulsed else roll(self.damage or 0)
                  - let cost = target.points_left if convulsed else points * self.effect
                  - if: cost <= left
                    then:
                      - left -= cost
                      - if: not convulsed
                        then: damage_foe(self, target, points)
                      - if: convulsed and gets_through(holder, target, target.fighting_on, self.form, self.entry)
                        then:
                          - grant statuses.convulsing to target for 1 sequence
                          - say: ${target.name} falls down in convulsions.

  statuses:
    entries:
      convulsing:
        based_on: defeated
        text: Harmless for the rest of the sequence, as after any defeat.
        source: Section 52, P85
        origin: ruling

examples:
  - name: Take That convulses on 10, hurts on 11, spares robots and stops at 180 points
    dice: [10, 11, 1]
    steps:
      - let power = grant powers.take_that to new character()
      - let pack = [new monster(score=170), new monster(score=9, kinds=[robot]), new monster(score=20), new monster(score=4)]
      - power.convulse()
      - expect (each.standing for each in pack) == [false, true, true, true]
      - expect (each.wounds for each in pack) == [0, 0, 7, 0]
