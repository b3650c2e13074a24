catalogs:
  powers:
    entries:
      grease:
        name: Grease
        number: 44
        lasts: 5 minutes
        text: A slippery spray from the elbow.
        source: Section 52, P44
        actions:
          spray:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 5
            params:
              square_feet:
                type: int
                text: How many square feet?
                default: 200
                requires: {if: 'may_try(self, square_feet, 200)', else: 'It takes 0 to 200 square feet, or twice that if doubled.'}
              feet:
                type: int
                text: How many feet away?
                default: 10
                requires: {if: 'may_try(self, feet, 50)', else: 'It takes 0 to 50 feet, or twice that if doubled.'}
              targets:
                type: list of creature
                text: Who is standing there?
                default: holder.foes
            steps:
              - square_feet = figure_within(self, square_feet, 200, "square feet", advanced=true)
              - feet = figure_within(self, feet, 50, "feet", advanced=true)
              - for: each
                in: targets
                do:
                  - if: not outlasts(statuses.slipping, each, self.lasts * self.effect)
                    then: grant statuses.slipping to each for self.lasts * self.effect
              - say: ${holder.name} coats ${square_feet} square feet with grease.

  statuses:
    entries:
      slipping:
        text: For 5 minutes cannot run or give chase, and lands a blow only by throwing under AC.
        source: Section 52, P44
        origin: ruling
        modifies:
          - field: can_move
            set: false
        triggers:
          - when: holder is source of aiming
            if: not event.missed
            steps:
              - if: not accuracy_throw(holder)
                then:
                  - event.missed = true
                  - say: ${holder.name} slips.

examples:
  - name: Grease from level 4 covers 200 square feet at 50 feet, and trips a faster foe
    dice: [12, 11]
    steps:
      - let hero = new character(level=4)
      - let ogre = new monster(score=12)
      - let grease = grant powers.grease to hero
      - start_fight([hero], [ogre])
      - refused: grease.spray(201)
        because: 200 square feet
      - refused: grease.spray(200, 51)
        because: 50 feet
      - grease.spray(200, 50)
      - expect not takes_aim(ogre, hero, body) and takes_aim(ogre, hero, body) and can_outrun(hero)
