catalogs:
  powers:
    entries:
      force_shield:
        name: Force Shield
        number: 38
        lasts: 5 minutes
        absorbs: at_least(50, 1d20 * 20)
        own_action: to_help
        text: A shield that keeps out damage for 5 minutes, or bars a door for an hour.
        source: Section 52, P38
        actions:
          raise_shield:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 12
            params:
              cubic_feet:
                type: int
                text: How many cubic feet does it cover?
                default: 1000
                requires: {if: 'may_try(self, cubic_feet, 4000)', else: 'It takes 0 to 4000 cubic feet, or twice that if doubled.'}
              sheltered:
                type: list of creature
                text: Who else is inside?
                default: holder.allies
            steps:
              - cubic_feet = figure_within(self, cubic_feet, 4000, "cubic feet", advanced=true)
              - let points = roll(self.absorbs or 0) * self.effect
              - grant statuses.shielded(points=points, sheltered=sheltered + [holder]) to holder for self.lasts
              - say: ${holder.name} raises a shield that will keep out ${points} points.
          bar_door:
            tags: [explore]
            requires: must_be_able_to_use(self)
            steps:
              - sustain(self, (self.effect) hours)
              - say: ${holder.name} bars the door.

  statuses:
    entries:
      shielded:
        text: Those inside can still strike out, and attacks on the mind still come in.
        source: Section 52, P38
        origin: ruling
        state:
          points: int
          sheltered: list of creature
        triggers:
          - when: blow
            if: event.target in self.sheltered and event.form != mind and event.against != WP
            priority: 15
            steps:
              - let absorbed = min(self.points, event.amount)
              - event.amount -= absorbed
              - self.points -= absorbed
              - say: The shield keeps out ${absorbed}, and has ${self.points} left.
              - if: self.points == 0
                then: revoke self

examples:
  - name: Force Shield keeps out its points for all inside, and then breaks
    dice: [2, 3]
    steps:
      - let hero = new character()
      - let friend = new character()
      - grant powers.force_shield to hero
      - powers.force_shield.raise_shield(hero)
      - expect hurt(none, friend, 55) == 0
      - expect hurt(none, hero, 8) == 3 and not hero.has(statuses.shielded)
  - name: Force Shield is limited in size from level 4, and bars a door for an hour
    steps:
      - let hero = new character(level=4)
      - grant powers.force_shield to hero
      - refused: powers.force_shield.raise_shield(hero, 4001)
        because: 4000 cubic feet
      - powers.force_shield.bar_door(hero)
      - expect hero.statuses.sustaining.time_left == 1 hour
