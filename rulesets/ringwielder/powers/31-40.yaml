catalogs:
  powers:
    entries:
      flight:
        name: Flight
        number: 37
        doubles: false
        uses: 10 minutes per sequence
        text: Flies with up to half the flyer's own weight.
        source: Section 52, P37
        modifies:
          - field: lift
            add: floor(holder.weight / 2)
        actions:
          fly:
            text: Gives the top speed in miles an hour.
            params:
              time: {type: duration, text: For how long?, default: 1 minute}
              load: {type: int, text: Carrying how many pounds?, default: 0}
            steps:
              - require: time > 0 seconds
                else: A flight takes some time.
              - require: load <= holder.lift
                else: ${holder.name} can lift only ${holder.lift} pounds.
              - spend time of self
              - grant statuses.flying to holder for time
              - return at_least(30, 1d20 * 10)
          fly_away:
            origin: ruling
            tags: [fight]
            requires: holder.may_leave and uses_left(self) >= 1 minute
            worth: 4 if holder.in_danger else 0
            steps:
              - self.fly(1 minute)
              - escape(holder, "flies away")

      force_shield:
        name: Force Shield
        number: 38
        text: A shield that keeps out damage for 5 minutes, or bars a door for an hour.
        source: Section 52, P38
        actions:
          raise_shield:
            tags: [fight]
            worth: 12
            params:
              cubic_feet: {type: int, text: How many cubic feet does it cover?, default: 1000}
              sheltered: {type: list of creature, text: Who else is inside?, default: holder.allies}
            steps:
              - advanced_limit(self, cubic_feet, 4000, "cubic feet")
              - let points = at_least(50, 1d20 * 20) * self.effect
              - grant statuses.shielded(points=points, sheltered=sheltered + [holder]) to holder for 5 minutes
              - say: ${holder.name} raises a shield that will keep out ${points} points.
          bar_door:
            steps:
              - grant statuses.barring_a_door to holder for (self.effect) hours

  statuses:
    entries:
      flying:
        source: Section 52, P37
      barring_a_door:
        source: Section 52, P38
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
              - if: self.points == 0
                then: revoke self

examples:
  - name: Flight lifts half the flyer's weight, for 10 minutes in all
    dice: [2, 3, 20]
    steps:
      - let hero = new character(weight=160)
      - grant powers.flight to hero
      - refused: powers.flight.fly(hero, 1 minute, 81)
        because: 80 pounds
      - expect powers.flight.fly(hero, 9 minutes, 80) == 30
      - refused: powers.flight.fly(hero, 2 minutes)
      - start_fight([hero], [new monster(score=18)])
      - powers.flight.fly_away(hero)
      - expect not hero.fighting and not can_use(powers.flight.fly, hero)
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
      - expect hero.statuses.barring_a_door.time_left == 1 hour
